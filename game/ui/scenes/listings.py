"""The battles that the menu offers, grouped by ruleset."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.draw.still import colours_of, scene_of
from game.engine.battle import Battle
from game.engine.goals import goal_lines
from game.engine.problems import InputError, Problem
from game.engine.tables import parse_table
from game.files.disk import read_text
from game.files.library import Headline, headline, scenario_paths
from game.files.shipped import is_shipped
from game.files.sources import Kind, identify, open_scenario, open_source
from game.play.match import default_seats, fresh_dice, wild_sides
from game.rules import RULESETS

YOURS = "Yours"
GROUPS = (*(rules.title for rules in RULESETS.values()), YOURS)


class Offer:
    """A battle that has been read, with the choices made for it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        battle, self.description, self.warnings, players = open_source(path, fresh_dice())
        view = battle.view()
        self.title, self.ruleset, self.colours = view.setup.name, view.rules.title, colours_of(view)
        self.seats = {**default_seats(battle), **players}
        self.wild = wild_sides(battle)
        # The picture shows what the first side knows, so that it gives away no hidden unit.
        known = battle.view(min(self.seats, key=self.wild.__contains__))
        self.picture, self.goals = scene_of(known), goal_lines(known, None)
        self.is_save = identify(path).kind is Kind.SAVE
        self.turn_order = view.setup.turn_order
        self.turn_orders = () if self.is_save else view.rules.turn_orders

    def begin(self) -> Battle:
        """The files are read again, so that edits made since show."""
        if self.is_save:
            return open_source(self.path, fresh_dice()).battle
        scenario = open_scenario(identify(self.path))
        return scenario._replace(setup=replace(scenario.setup, turn_order=self.turn_order)).begin(fresh_dice())


class Listing:
    """A line of the menu. Its battle is read only when it is chosen, so a slow or broken one holds up nothing."""

    def __init__(self, path: Path, offer: Offer | None = None) -> None:
        self.path, self.offer = path, offer
        self.title, self.summary = Headline(offer.title) if offer else headline(path)
        self.group = _group_of(path)
        self.problems: tuple[Problem, ...] = ()

    def read(self) -> None:
        try:
            self.offer, self.problems = self.offer or Offer(self.path), ()
        except InputError as error:
            self.problems = error.problems


def listings_at_hand() -> list[Listing]:
    return sorted(map(Listing, scenario_paths()), key=lambda listing: GROUPS.index(listing.group))


def _group_of(path: Path) -> str:
    with suppress(InputError):
        if is_shipped(path) and (
            rules := RULESETS.get(parse_table(read_text(path), str(path), []).text("ruleset") or "")
        ):
            return rules.title
    return YOURS
