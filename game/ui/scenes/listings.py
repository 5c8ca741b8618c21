"""The battles that the menu offers, grouped by ruleset."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.draw.scene import Scene
from game.draw.still import colours_of, scene_of
from game.engine.battle import Battle
from game.engine.goals import goal_lines
from game.engine.problems import InputError, Problem
from game.engine.ruleset import Ruleset
from game.files.library import MAP, headline, own_maps, scenario_paths
from game.files.resuming import own_saves
from game.files.saves import is_save, open_save
from game.files.scenarios import Scenario
from game.files.shipped import is_shipped
from game.files.sources import Kind, identify
from game.files.trail import Trail, following
from game.play.match import Match, fresh_dice, seats_for, wild_sides
from game.play.opening import open_named, scenario_named
from game.rules import TITLES

YOURS, SAVES = "Yours", "Saves"
GROUPS = (*TITLES.values(), YOURS, SAVES)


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
        # The picture gives away no hidden unit, and of a battle between people with secrets, no unit at all.
        match = Match(battle, self.seats)
        known = battle.view(match.viewer() or min(self.seats, key=self.wild.__contains__)) if battle.decision else view
        self.picture, self.goals = scene_of(known), goal_lines(known, None)
        if match.has_secrets and self.kind is Kind.SAVE:
            self.picture = Scene(view.base, art=view.setup.art)
        self.turn_order = self._own_turn_order = view.setup.turn_order
        self.turn_orders = () if self.kind is Kind.SAVE else view.rules.turn_orders

    def scenario(self) -> Scenario:
        """The files are read again, so that edits made since show."""
        scenario = scenario_named(self.path, self._seed, self.rules, fill=True)
        if self.turn_order == self._own_turn_order or self.turn_order not in scenario.rules.turn_orders:
            return scenario
        return scenario._replace(setup=replace(scenario.setup, turn_order=self.turn_order))

    def begin(self) -> Battle:
        return self.scenario().begin(fresh_dice())

    def resume(self) -> Match:
        """Of a save."""
        return Match(open_save(self.path).battle, self.seats, sitting=self.sitting)


class Listing:
    """A line of the menu. Its battle is read only when it is chosen, so a slow or broken one holds up nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.offer: Offer | None = None
        self.rules: Ruleset | None = None
        """The ruleset whose stock squads play it, if it is a map and the player has picked one."""
        self.title, self.summary, ruleset = headline(path)
        self.trail = Trail()
        self.group = _group_of(path, ruleset)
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
        self.title = self.title if self.group == SAVES else self.offer.title
        if earlier and earlier.seats.keys() == self.offer.seats.keys():
            self.offer.seats = earlier.seats


def paths_at_hand() -> list[Path]:
    return [*scenario_paths(), *own_maps(), *own_saves()]


def listings_at_hand() -> list[Listing]:
    return sorted(map(Listing, paths_at_hand()), key=lambda listing: GROUPS.index(listing.group))


def _group_of(path: Path, ruleset: str) -> str:
    if is_shipped(path):
        return TITLES.get(ruleset, YOURS)
    with suppress(InputError):
        if is_save(path):
            return SAVES
    return YOURS
