"""Puts a warband's members into a battle: a fair skirmish, or its campaign's next."""

from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.board.space import Direction, Spot, footprint
from game.campaign.camp import Camp
from game.campaign.foes import NEAR, foes_of
from game.engine.battle import Battle
from game.engine.components import AsksReactions, Component, Facing, Identity, Position, Sides
from game.engine.problems import InputError, Problem
from game.engine.setup import Profile, Recruit
from game.engine.world import BATTLE
from game.files.library import Field
from game.files.scenarios import Scenario
from game.files.sheets import stock_sheet
from game.files.warbands.contents import battle_of
from game.files.warbands.layout import Checkpoint, Sortie
from game.play.match import HUMAN, Match, fresh_dice, seated
from game.play.skirmishing.balance import squad_strength
from game.play.skirmishing.deployment import arrange, fits, ground_around
from game.play.skirmishing.skirmish import Skirmish
from game.play.skirmishing.squads import MOST_UNITS, Member, Squad, name_members

ODDS = {70: "Weaker", 100: "Even", 130: "Stronger"}
"""An enemy's strength, in percent of the warband's."""


class Foray(Skirmish):
    """A skirmish whose first squad is a warband, against a random enemy of about its strength."""

    def __init__(self, camp: Camp, field: Field, chance: Random) -> None:
        super().__init__(camp.rules, field)
        self._camp, self._places, self._chance = camp, _marchers(camp, MOST_UNITS), chance
        self.squads[0].members = _members(camp, self._places)
        self.draw_enemy(100)

    def draw_enemy(self, odds: int) -> None:
        self.odds, self._wanted = odds, self._camp.strength(self._places) * odds // 100
        self.fill(self.squads[1], foes_of(self.rules, self._wanted, self._chance, len(self._places)))

    @property
    def mismatch(self) -> str:
        """A warning, if no enemy has the strength that was asked for."""
        found = squad_strength(self, self.squads[1])
        if abs(found - self._wanted) <= 2 * NEAR * self._wanted:
            return ""
        mend = "Recruit another member." if found > self._wanted else "Leave some members in camp."
        return f"No enemy is nearer to a strength of {self._wanted} than this one, of {found}. {mend}"

    def scenario(self, name: str = "") -> Scenario:
        """A scenario can name only files, so it is read with stand-ins."""
        real = [(squad, squad.members) for squad in self.squads]
        for squad, members in real:
            squad.members = [Member(stock_sheet(self.rules), m.profile, m.id, m.spot) for m in members]
        try:
            scenario = super().scenario(name)
        finally:
            for squad, members in real:
                squad.members = members
        profiles = {member.id: member.profile for member in self.members}
        units = (replace(unit, profile=profiles.get(unit.id, unit.profile)) for unit in scenario.units)
        return scenario._replace(units=tuple(units))

    def begin(self) -> Match:
        units = {member.id: place for member, place in zip(self.squads[0].members, self._places, strict=True)}
        return _depart(self._camp, self.scenario(), self.squads[0].side, units, is_chapter=False)


class Episode:
    """The campaign's next battle, with the members in the places of its stand-ins. Raises InputError."""

    def __init__(self, camp: Camp) -> None:
        assert camp.band.chapter is not None
        self._camp, self.chapter = camp, camp.band.chapter
        scenario, side = _scenario_of(battle_of(self.chapter, camp.ledger.path)), self.chapter.side
        stand_ins = [unit for unit in scenario.units if unit.side == side]
        others = [unit for unit in scenario.units if unit.side != side]
        places = _marchers(camp, len(stand_ins))
        members = _members(camp, places)
        _name_apart(members, others)
        _place(members, stand_ins, others, scenario)
        heirs = {
            old.id: Recruit(new.id, side, new.profile, new.spot, _facing(old, new), old.asks_reactions)
            for old, new in zip(stand_ins, members, strict=False)
            if new.spot
        }
        # A goal that names a stand-in whom nobody replaces falls to the leader.
        ids = {old.id: heirs.get(old.id, members[0]).id for old in stand_ins}
        goals = tuple(replace(goal, unit=ids.get(goal.unit or "", goal.unit)) for goal in scenario.setup.goals)
        units = tuple(heirs.get(unit.id, unit) for unit in scenario.units if unit.side != side or unit.id in heirs)
        self.scenario = scenario._replace(units=units, setup=replace(scenario.setup, goals=goals))
        self.units, self.room = {m.id: place for m, place in zip(members, places, strict=True)}, len(stand_ins)
        self.level = next(
            (seat for other, seat in self.chapter.seats.items() if other != side and seat != HUMAN), "normal"
        )

    def begin(self) -> Match:
        seats = {side.name: self.level for side in self.scenario.sides} | {self.chapter.side: HUMAN}
        return _depart(
            self._camp, self.scenario._replace(players=seats), self.chapter.side, self.units, is_chapter=True
        )


def _marchers(camp: Camp, most: int) -> list[int]:
    if not camp.marchers:
        raise InputError(Problem("nobody is ready to march; recruit someone, or call a member who stays in camp"))
    return camp.marchers[: min(most, MOST_UNITS)]


def _members(camp: Camp, places: Sequence[int]) -> list[Member]:
    """With a path that is no shipped unit's, each keeps its own name."""
    return [Member(Path(camp.ledger.path.name), camp.profiles[place]) for place in places]


def _name_apart(members: list[Member], others: Sequence[Recruit]) -> None:
    name_members([Squad("blue", HUMAN, 0, members)])
    taken = {unit.id.casefold() for unit in others}
    for member in members:
        ids = (f"{member.id} {number}" if number > 1 else member.id for number in count(1))
        member.id = next(unit for unit in ids if unit.casefold() not in taken)
        taken.add(member.id.casefold())


def _place(members: list[Member], stand_ins: Sequence[Recruit], others: Sequence[Recruit], scenario: Scenario) -> None:
    """One that is too large for its stand-in's place takes the nearest that will do."""
    board, taken = scenario.board, set[Spot]()
    taken.update(spot for unit in others for spot in footprint(unit.spot, unit.profile.size_facing(unit.facing)))
    for member, old in zip(members, stand_ins, strict=False):
        is_free = fits(board, member.profile, old.spot, taken)
        member.spot = (
            old.spot if is_free else arrange(board, ground_around(board, (old.spot,)), [member.profile], taken)[0]
        )
        if member.spot is None:
            raise InputError(Problem(f"this battle's map has no room for {member.id}; leave that member in camp"))
        taken.update(member.footprint)


def _facing(old: Recruit, new: Member) -> Direction | None:
    """Facing along its width would turn a long body across ground that was not cleared for it."""
    return old.facing if new.profile.size_facing(old.facing) == new.profile.size else None


def _scenario_of(battle: Battle) -> Scenario:
    """As it stood before its first step."""
    view = battle.view()
    units = tuple(_recruit(unit, components) for unit, components in battle.history.origin.entities if unit != BATTLE)
    sides = next(each.sides for _, has in battle.history.origin.entities for each in has if isinstance(each, Sides))
    return Scenario(battle.rules, view.setup, view.base, sides, units)


def _recruit(unit: str, components: Sequence[Component]) -> Recruit:
    identity, position, facing = (
        next(c for c in components if type(c) is kind) for kind in (Identity, Position, Facing)
    )
    assert isinstance(identity, Identity) and isinstance(position, Position) and isinstance(facing, Facing)
    own = tuple(each for each in components if not isinstance(each, Identity | Position | Facing | AsksReactions))
    profile = Profile(identity.name, own, position.size)
    profile = replace(profile, size=profile.size_facing(facing.way))
    return Recruit(unit, identity.owner, profile, position.spot, facing.way, AsksReactions() in components)


def _depart(camp: Camp, scenario: Scenario, side: str, units: Mapping[str, int], is_chapter: bool) -> Match:
    band, dice = camp.band, fresh_dice()
    battle, journey = scenario.begin(dice), band.journey
    if is_chapter and journey and journey.chapter and (journey.chapter.is_checkpoint or not journey.checkpoint):
        journey = replace(journey, checkpoint=Checkpoint(journey.reached, band.fellows, band.stores))
    sortie = Sortie(scenario.setup.name, dice.seed, side, dict(units), is_chapter)
    camp.keep(replace(band, journey=journey, sortie=sortie), must_save=True)  # or the battle could not find it
    return Match(battle, seated(battle, scenario.players))
