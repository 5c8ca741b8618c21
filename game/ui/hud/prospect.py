"""The order that the player is considering, wherever it is pointed at, and how the board shows it."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from game.board.space import Spot
from game.draw.scene import Mark, Scene
from game.engine.orders import Aimed, End
from game.engine.refusals import Refusal
from game.engine.showing.panels import Preview
from game.ui import theme
from game.ui.battle.commander import Commander, Offer
from game.ui.battle.director import Director
from game.ui.battle.pointer import Pointed


class Prospect(NamedTuple):
    offer: Offer
    title: str
    preview: Preview

    @property
    def target(self) -> str | None:
        order = self.offer.order
        return order.target if isinstance(order, Aimed) and isinstance(order.target, str) else None


def offer_at(director: Director, pointed: Pointed) -> Offer | Refusal | None:
    """What a click would do: on the entry of an open list, on a control, or else on the board."""
    commander, subject, hotspot = director.commander, director.subject, pointed.control
    if commander is None:
        return None
    if commander.listed:
        return Offer(commander.listed.orders[commander.entry], commander.listed)
    if action := next((action for action in commander.actions if action.name == hotspot), None):
        return commander.on_button(action, subject)
    if hotspot == director.wording.ending:
        ending = Offer(End(commander.unit))
        return ending if commander.preview(ending.order).lands is not None else None
    kind, _, name = hotspot.partition(" ")
    if kind == "part" and subject and subject in commander.targets():
        return commander.on_unit(subject, name if director.tableau.units[subject].takes_aim else None)
    if kind == "target" and name in commander.targets():
        return commander.on_unit(name)
    if pointed.unit and commander.is_target(pointed.unit):
        return commander.on_unit(pointed.unit)
    return commander.on_tile(pointed.spot) if pointed.spot else None


def prospect_of(director: Director, offer: Offer | Refusal | None) -> Prospect | None:
    if director.commander is None or not isinstance(offer, Offer):
        return None
    order, action = offer
    if action and isinstance(order, Aimed) and order.target:
        title = f"{action.name} on {order.target}" + (f"'s {order.aim}" if order.aim else "")
    elif action or isinstance(order, End):
        title = action.name if action else director.wording.ending
    else:
        title = f"{order.verb().title()} to {order.arguments()}"
    return Prospect(offer, title, director.commander.preview(order))


def board_scene(director: Director, targets: Collection[str] | None = None) -> Scene:
    """The board and its figures, with no marks. The targets are those in range now, unless others are given."""
    commander, actor = director.commander, None if director.is_between_rounds else director.tableau.actor
    if targets is None:
        targets = commander.in_range() if commander else []
    scenery, standing = director.tableau.scenery, director.animator.figures
    ghosts = [ghost for ghost in scenery.figures if ghost.id not in standing]
    figures = [
        figure._replace(active=unit == actor, targeted=unit in targets) if unit == actor or unit in targets else figure
        for unit, figure in standing.items()
    ]
    return scenery._replace(board=director.animator.board, figures=[*ghosts, *figures])


def marked_scene(director: Director, preview: Preview | None, pointed: Spot | None) -> Scene:
    """With what is in reach, and what the order being considered would do."""
    commander, path = director.commander, preview.path if preview else ()
    marks: dict[Spot, Mark] = {}
    bands: tuple[Mark, ...] = ()
    if commander and commander.armed:
        area = tuple(Mark(spot, theme.RANGE, sign="ring") for spot in commander.armed.area)
        bands, marks = (area, {}) if director.wording.banded else ((), {mark.spot: mark for mark in area})
    elif commander and director.wording.banded:
        bands, marks = commander.bands, _milestones(commander, path, pointed)
    elif commander:
        marks = {mark.spot: mark for mark in commander.bands}
        marks |= {at: marks[at]._replace(colour=theme.RISK, sign="warning") for at in commander.risky if at in marks}
    if preview:
        marks |= {spot: Mark(spot, theme.BLAST, strong=True, sign="cross") for spot in preview.area}
        marks |= {peril.spot: Mark(peril.spot, theme.BLAST, strong=True, sign="cross") for peril in preview.perils}
    if pointed:
        marks[pointed] = marks.get(pointed, Mark(pointed, theme.CURSOR))._replace(strong=pointed in marks)
    scene = board_scene(director, preview.targets if preview and (path or (preview.area and preview.targets)) else None)
    return scene._replace(
        marks=list(marks.values()), bands=bands, path=path, threats=scene.threats if commander else ()
    )


def _milestones(commander: Commander, path: tuple[Spot, ...], pointed: Spot | None) -> dict[Spot, Mark]:
    """Among bands, only the tile pointed at is marked, and the last of the path in each band."""
    reach = commander.reach
    on_way = [spot for spot in path if spot in reach]
    spots = [*(spot for spot, after in pairwise(on_way) if reach[spot] != reach[after]), *on_way[-1:], pointed]
    return {spot: Mark(spot, theme.REACH, reach[spot]) for spot in spots if spot and spot in reach}
