"""A skirmish's map as a picture: its starting areas, its goal and its units."""

from collections.abc import Collection

from game.board.space import towards
from game.draw.scene import Colour, Figure, Mark, Scene, side_colours
from game.engine.goals import middle
from game.play.skirmishing.skirmish import SIDES, Skirmish
from game.play.skirmishing.squads import Member, Squad
from game.ui import theme

COLOURS: dict[str, Colour] = side_colours(SIDES)


def board_scene(
    skirmish: Skirmish, shown: Collection[Squad], chosen: Member | None = None, *, named: bool = False
) -> Scene:
    """With the units of only the `shown` squads."""
    centre = middle(skirmish.landmark.spots)
    figures = [
        Figure(
            member.id,
            member.spot,
            towards(member.spot, centre),
            COLOURS[squad.side],
            member.profile.size,
            active=member is chosen,
            label=member.id if named else "",
            look=member.profile.look,
            picture=member.profile.picture,
            floats=member.profile.floats,
        )
        for squad in shown
        for member in squad.members
        if member.spot
    ]
    zones = {spot: Mark(spot, COLOURS[side]) for side, zone in skirmish.zones.items() for spot in zone}
    for goal in skirmish.goals:
        labels = {middle(goal.spots): goal.kind.capitalize()} if goal.spots else {}
        for spot in goal.spots:  # a camp that is also a goal keeps its side's colour
            zones[spot] = zones.get(spot, Mark(spot, theme.GOLD))._replace(label=labels.get(spot, ""))
    return Scene(skirmish.field.map.board, figures, zones=list(zones.values()), art=skirmish.field.map.art)
