"""The battles that the menu offers, grouped by ruleset."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.draw.still import colours_of, scene_of
from game.engine.battle import Battle
from game.engine.goals import goal_lines
from game.engine.problems import InputError, Problem
from game.engine.ruleset import Ruleset
from game.engine.tables import parse_table
from game.files.disk import read_text
from game.files.library import MAP, headline, own_maps, scenario_paths
from game.files.scenarios import Scenario
from game.files.shipped import is_shipped
from game.files.sources import Kind, identify, open_source
from game.files.trail import Trail, following
from game.play.match import fresh_dice, seats_for, wild_sides
from game.play.opening import open_named, scenario_named
from game.rules import RULESETS

YOURS = "Yours"
GROUPS = (*(rules.title for rules in RULESETS.values()), YOURS)


class Offer:
    """A battle that has been read, with the choices made for it."""

    def __init__(self, path: Path, rules: Ruleset | None = None) -> None:
        """With `rules`, stock squads play the map at `path`."""
        self.path, self.rules, self.kind, dice = path, rules, identify(path).kind, fresh_dice()
        self._seed = dice.seed
        opened = open_named(path, dice, rules, fill=True)
        battle, self.description, self.warnings = opened.battle, opened.description, opened.warnings
        self.sitting = opened.sitting
        view = battle.view()
        self.title, self.ruleset, self.colours = view.setup.name, view.rules.title, colours_of(view)
        self.seats = seats_for(opened)
        self.wild = wild_sides(battle)
        # The picture shows what the first side knows, so that it gives away no hidden unit.
        known = battle.view(min(self.seats, key=self.wild.__contains__))
        self.picture, self.goals = scene_of(known), goal_lines(known, None)
        self.turn_order = self._own_turn_order = view.setup.turn_order
        self.turn_orders = () if self.kind is Kind.SAVE else view.rules.turn_orders

    def scenario(self) -> Scenario:
        """The files are read again, so that edits made since show."""
        scenario = scenario_named(self.path, self._seed, self.rules, fill=True)
        if self.turn_order == self._own_turn_order or self.turn_order not in scenario.rules.turn_orders:
            return scenario
        return scenario._replace(setup=replace(scenario.setup, turn_order=self.turn_order))

    def begin(self) -> Battle:
        if self.kind is Kind.SAVE:
            return open_source(self.path, fresh_dice()).battle
        return self.scenario().begin(fresh_dice())


class Listing:
    """A line of the menu. Its battle is read only when it is chosen, so a slow or broken one holds up nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.offer: Offer | None = None
        self.rules: Ruleset | None = None
        """The ruleset whose stock squads play it, if it is a map and the player has picked one."""
        self.title, self.summary = headline(path)
        self.trail = Trail()
        self.group = _group_of(path)
        self.problems: tuple[Problem, ...] = ()

    @property
    def is_map(self) -> bool:
        return self.offer.kind is Kind.MAP if self.offer else self.rules is not None or self.summary == MAP

    def read(self) -> None:
        """Again, if it was broken or has been edited."""
        if self.offer and self.offer.rules is self.rules and not self.trail.is_stale():
            return
        earlier, self.trail = self.offer, Trail()
        try:
            with following(self.trail):
                self.offer, self.problems = Offer(self.path, self.rules), ()
        except InputError as error:
            self.offer, self.problems = None, error.problems
            return
        self.title = self.offer.title
        if earlier and earlier.seats.keys() == self.offer.seats.keys():
            self.offer.seats = earlier.seats


def paths_at_hand() -> list[Path]:
    return [*scenario_paths(), *own_maps()]


def listings_at_hand() -> list[Listing]:
    return sorted(map(Listing, paths_at_hand()), key=lambda listing: GROUPS.index(listing.group))


def _group_of(path: Path) -> str:
    with suppress(InputError):
        if is_shipped(path) and (
            rules := RULESETS.get(parse_table(read_text(path), str(path), []).text("ruleset") or "")
        ):
            return rules.title
    return YOURS
