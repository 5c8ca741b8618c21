"""A battle being set up: map, sides, units, goal and options, with no window.

It is played by writing it as a scenario and reading that back, so a saved set-up cannot play differently.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from game.board.space import Spot, footprint
from game.engine.goals import Goal
from game.engine.mechanics.fog import FOG
from game.engine.problems import InputError, Problem
from game.engine.ruleset import Ruleset
from game.files import library
from game.files.home import home
from game.files.library import Candidate, Field
from game.files.making import writing
from game.files.making.generated import SEEDS, generated_map, passing_map
from game.files.scenarios import Scenario, read_scenario
from game.files.shipped import shipped_maps
from game.play.match import HUMAN, Match, fresh_dice
from game.play.skirmishing.aims import ROUNDS, Aim
from game.play.skirmishing.deployment import arrange, fits, landmark_of, zones_of
from game.play.skirmishing.fairness import fair_squad, total_strength
from game.play.skirmishing.squads import CALL_SIGNS, MOST_UNITS, USUAL_SQUAD, Member, Squad, draw_lots, name_members

SIDES = tuple(CALL_SIGNS)
ROUND_LIMITS = (10, 15, 20, 30, 50, None)
_NEW_MAPS = 0.4
"""The share of quick battles that are on a generated map."""


class Skirmish:
    """A change of map, sides or units deploys everyone afresh."""

    def __init__(self, rules: Ruleset, field: Field) -> None:
        self.rules, self.field = rules, field
        self.squads = [Squad(SIDES[0], HUMAN, 0), Squad(SIDES[1], "normal", 1)]
        self.aim = Aim()
        self._turn_order = ""
        self.round_limit: int | None = 30
        self.options: set[str] = set()
        self.region = ""
        """One of the ruleset's regions, in place of the map's own."""
        self.passing: int | None = None
        """The seed of a generated map that is not yet in the player's folder."""
        self._survey()

    @classmethod
    def stocked(cls, rules: Ruleset, field: Field, chance: Random, size: int = USUAL_SQUAD) -> "Skirmish":
        """Two sides with the same random units, since no other squads are sure to be even under every ruleset."""
        skirmish, lots = cls(rules, field), draw_lots(library.shipped_candidates(rules), size, chance)
        for squad in skirmish.squads:
            skirmish.fill(squad, lots)
        return skirmish

    @property
    def has_secrets(self) -> bool:
        """Whether people must look away for each other."""
        return FOG in self.options and len({squad.team for squad in self.squads if squad.seat == HUMAN}) > 1

    @property
    def turn_order(self) -> str:
        """Until one is picked, people with secrets get the one with the fewest hand-overs."""
        usual = next(iter(self.rules.turn_orders), "")
        return self._turn_order or self.rules.secret_turn_order * self.has_secrets or usual

    @turn_order.setter
    def turn_order(self, picked: str) -> None:
        self._turn_order = picked

    @property
    def members(self) -> list[Member]:
        return [member for squad in self.squads for member in squad.members]

    @property
    def goals(self) -> list[Goal]:
        return self.aim.goals(self.squads, self.zones, self.landmark)

    def move_to(self, field: Field) -> None:
        self.field, self.passing = field, None
        self._survey()

    def generate(self, seed: int) -> None:
        """Move to a generated map, which is not kept unless the player asks or saves. Raises InputError."""
        self.move_to(library.read_field(passing_map(seed)))
        self.passing = seed

    def keep_map(self) -> None:
        """Put a generated map in the player's folder. Raises InputError."""
        if self.passing is None:
            return
        field = library.read_field(generated_map(self.passing))
        kept, passing = ((each.board.columns, each.areas) for each in (field.map, self.field.map))
        if kept != passing:  # it was kept before, and has been edited
            self.move_to(field)
        self.field, self.passing = field, None

    def add_side(self) -> None:
        """It starts with the first side's units, on a team of its own."""
        side = next(side for side in SIDES if side not in self.zones)
        team = next(team for team in range(len(SIDES)) if all(squad.team != team for squad in self.squads))
        copies = [Member(member.sheet, member.profile) for member in self.squads[0].members]
        self.squads.append(Squad(side, "normal", team, copies))
        self._survey()

    def remove_side(self, squad: Squad) -> None:
        self.squads.remove(squad)
        if len(self.squads) == 2:  # two sides are always enemies
            self.squads[0].team, self.squads[1].team = 0, 1
        if self.aim.side == squad.side:
            self.aim = Aim.usual(self.aim.kind, self.squads[0].side)
        self._survey()

    def enlist(self, squad: Squad, candidate: Candidate) -> None:
        """Raises InputError for a broken sheet. A full squad stays as it is."""
        if candidate.profile is None:
            raise InputError(*candidate.problems)
        if len(squad.members) < MOST_UNITS:
            squad.members.append(Member(candidate.path, candidate.profile))
            self.deploy()

    def dismiss(self, squad: Squad, member: Member) -> None:
        squad.members.remove(member)
        self.deploy()

    def fill(self, squad: Squad, candidates: Sequence[Candidate]) -> None:
        squad.members = [Member(path, profile) for path, profile, _ in candidates[:MOST_UNITS] if profile]
        self.deploy()

    def deploy(self, only: Squad | None = None) -> None:
        """Put every squad, or only one, in its automatic places."""
        name_members(self.squads)
        squads = [only] if only else self.squads
        for member in (member for squad in squads for member in squad.members):
            member.spot = None
        for squad in squads:
            taken = {spot for member in self.members for spot in member.footprint}
            profiles = [member.profile for member in squad.members]
            places = arrange(self.field.map.board, self.zones[squad.side], profiles, taken)
            for member, spot in zip(squad.members, places, strict=True):
                member.spot = spot

    def place(self, squad: Squad, member: Member, spot: Spot) -> str | None:
        """Move a unit within its side's area, changing places with a comrade who is there. Returns why not."""
        if spot not in self.zones[squad.side]:
            return f"{member.id} must start in {squad.side}'s area."
        other = next((other for other in squad.members if other is not member and spot in other.footprint), None)
        moves = {member: spot} | ({other: member.spot} if other and member.spot else {})
        taken = {under for still in self.members if still not in moves for under in still.footprint}
        for mover, to in moves.items():
            if not fits(self.field.map.board, mover.profile, to, taken):
                return f"{mover.id} needs more free, level ground than there is at {to}."
            taken.update(footprint(to, mover.profile.size))
        for mover, to in moves.items():
            mover.spot = to
        return None

    def fault(self) -> str | None:
        """Why it cannot be played yet, and the mend."""
        for squad in self.squads:
            if not squad.members:
                return f"{squad.side.capitalize()} has no units. Add one."
            if homeless := next((member for member in squad.members if member.spot is None), None):
                return f"This map has no room for {homeless.id}. Remove a unit, or pick a larger map."
        if len({squad.team for squad in self.squads}) < 2:
            return "Every side is on one team. Move one to another."
        if self.aim.kind in ROUNDS and self.round_limit and self.aim.rounds > self.round_limit:
            return f"The goal takes {self.aim.rounds} rounds. Raise the round limit."
        return None

    def scenario(self, name: str = "") -> Scenario:
        """The files are read again, so that edits made since show. Raises InputError."""
        return read_scenario(*self.draft(name))

    def draft(self, name: str = "") -> tuple[str, Path]:
        """The scenario's text, and the file that it is read as. Raises InputError."""
        return self.text(name or self.field.name, home()), home() / "skirmish"

    def begin(self) -> Match:
        """A rematch has the same set-up, whatever is changed here meanwhile."""
        scenario = self.scenario()
        return Match.begin(lambda: scenario.begin(fresh_dice()), scenario.players)

    def save(self, name: str, *, replace: bool = False) -> Path:
        """Write it to the player's folder. Raises FileExistsError or InputError, with nothing written."""
        self.scenario(name)
        path = writing.own_scenario_path(name)
        if self.passing is not None and (replace or not path.exists()):
            self.keep_map()
        writing.write_scenario(path, self.text(name, path.parent), replace=replace)
        return path

    def text(self, name: str, folder: Path) -> str:
        """The scenario, for a file in this folder. Raises InputError."""
        if fault := self.fault():
            raise InputError(Problem(fault))
        values: dict[str, object] = {
            "name": name,
            "description": self.aim.sentence(self.goals),
            "ruleset": self.rules.name,
            "map": writing.reference(self.field.path, folder),
            "turn_order": self.turn_order,
            "round_limit": self.round_limit,
            "region": self.region,
            "options": {option: True for option in self.rules.options if option in self.options},
            "side": [self._side_table(squad) for squad in self.squads],
            "goal": [_goal_table(goal) for goal in self.goals],
            "unit": [
                {"id": m.id, "side": squad.side, "sheet": writing.reference(m.sheet, folder), "at": _at(m.spot)}
                for squad in self.squads
                for m in squad.members
                if m.spot
            ],
        }
        return writing.scenario_text(_given(values))

    def _survey(self) -> None:
        self.zones = zones_of(self.field.map, [squad.side for squad in self.squads])
        self.landmark = landmark_of(self.field.map)
        self.deploy()

    def _side_table(self, squad: Squad) -> dict[str, object]:
        allies = [other.side for other in self.squads if other is not squad and other.team == squad.team]
        return _given({"name": squad.side, "player": squad.seat, "allies": allies})


def quick_battle(rules: Ruleset, chance: Random) -> Skirmish:
    """A random map, shipped or new, and unlike random squads of one strength, against the AI."""
    skirmish = fair_battle(rules, library.read_field(chance.choice(shipped_maps())), chance)
    if chance.random() < _NEW_MAPS:
        with suppress(InputError):  # with nowhere to write one, the shipped map serves
            skirmish.generate(chance.choice(SEEDS))
    return skirmish


def fair_battle(rules: Ruleset, field: Field, chance: Random) -> Skirmish:
    """Two sides of one strength, with no unit in common."""
    skirmish, roster = Skirmish(rules, field), library.shipped_candidates(rules)
    own = draw_lots(roster, chance.choice((3, 4)), chance)
    strength, others = total_strength(rules, (each.profile for each in own)), [e for e in roster if e not in own]
    skirmish.fill(skirmish.squads[0], own)
    skirmish.fill(skirmish.squads[1], fair_squad(rules, others, strength, chance, len(own)))
    return skirmish


def _goal_table(goal: Goal) -> dict[str, object]:
    rounds = goal.rounds if goal.kind in ROUNDS else None
    ground = {"name": goal.name, "at": [_at(spot) for spot in goal.spots]}
    return _given({"kind": str(goal.kind), "side": goal.side, "unit": goal.unit, "rounds": rounds, **ground})


def _at(spot: Spot) -> list[float]:
    return [spot.x, spot.y, spot.z]


def _given(values: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}
