"""A small ruleset that is unlike any shipped one, to show that the engine, the AI and the window need no other.

This is its record, and ways to begin a battle. Its rules are in `toy_steps`.
"""

from fractions import Fraction
from pathlib import Path

from msgspec.structs import replace

from game.board.space import Spot, distance
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.events import Event
from game.engine.foresight.arms import Arm, Odds
from game.engine.foresight.exchanges import Exchanges
from game.engine.foresight.spans import Span
from game.engine.mechanics import timeline
from game.engine.mechanics.roaming import gait_on_squares
from game.engine.orders import End, Move, React
from game.engine.rounds import last_side_fighting
from game.engine.ruleset import Ruleset, SheetReading
from game.engine.saved import saved_types
from game.engine.setup import Profile, Recruit, Setup
from game.engine.showing.citations import Citations
from game.engine.showing.panels import Action, Card, Chance, Gauge, Note, Phases, Preview, Turn
from game.engine.tactics.plans import Plan
from game.files import saves
from game.files.scenarios import Scenario
from tests.boards import FIELD, board
from tests.engine import toy_steps
from tests.engine.toy_steps import DEEDS, HEALTH, MANA, STRIDE, Do, Heaving, ToyRound, Wizard

FOG, SIGHT = "fog", 4
TWO_SIDES = (Side("blue"), Side("red"))
_JAB_ODDS = Fraction(21, 36)


def sees(view, side, unit):
    if FOG not in view.setup.options:
        return True
    watchers = (own for own in view.standing() if not view.are_hostile(side, view.controller(own)))
    return any(view.distance(own, unit) <= SIGHT and view.has_line(own, unit) for own in watchers)


def unit_fields(components):
    wizard = next(component for component in components if isinstance(component, Wizard))
    return {"health": wizard.health, "mana": wizard.mana}


def coming(view):
    return [Turn(unit, start.second, view.get(unit, Wizard).resting) for unit, start in timeline.acting_order(view)]


def card(view, unit):
    wizard = view.get(unit, Wizard)
    gauges = (
        Gauge("Health", wizard.health, HEALTH, f"{wizard.health}/{HEALTH}", "health"),
        Gauge("Mana", wizard.mana, MANA, f"{wizard.mana}/{MANA}", "energy"),
    )
    return Card(Fraction(wizard.health, HEALTH), (*gauges, *([Note("Heaving")] if view.has(unit, Heaving) else [])))


def reach(view, unit):
    return {spot: str(STRIDE + 1 - len(path)) for spot, path in toy_steps.routes(view, unit).items()}


def actions(view, unit):
    def action(name, deed):
        orders = tuple(toy_steps.uses(view, unit, name))
        lack = "too little mana" if view.get(unit, Wizard).mana < deed.mana else "no target in reach"
        area = tuple(spot for spot in view.board.all_surfaces() if 0 < distance(spot, view.spot(unit)) <= deed.reach)
        return Action(name, f"{deed.mana} mana", deed.help, orders, "" if orders else lack, area)

    return [action(name, deed) for name, deed in DEEDS.items()]


def preview(view, order):
    match order:
        case Move():
            return Preview(f"Walk to {order.to}", path=toy_steps.path_of(view, order))
        case Do():
            strip = (Chance("Miss", 1 - _JAB_ODDS, "none"), Chance("Hit", _JAB_ODDS, "some"))
            area = (order.target,) if isinstance(order.target, Spot) else view.footprint(order.target)
            chances = strip if order.deed == "Jab" else ()
            return Preview(order.arguments(), (DEEDS[order.deed].help,), chances=chances, area=area)
    return Preview(str(order))


class ToyExchanges(Exchanges):
    """Only a jab from where a wizard stands counts."""

    def arms_now(self, unit, spot):
        return self.arms_next(unit)

    def arms_next(self, unit):
        far = DEEDS["Jab"].reach
        return [Arm("Jab", None, Span(distance, far, lambda board, a, b: distance(a, b) <= far, is_straight=False))]

    def odds(self, then, striker, arm, target, origin):
        return Odds(Fraction(), _JAB_ODDS, _JAB_ODDS)


def plans(view, decision, seed, style):
    """Jab if possible, or else walk towards the nearest foe."""
    unit = decision.unit
    yield Plan((End(unit),), -1000)
    for order in toy_steps.uses(view, unit, "Jab"):
        yield Plan((order,), 1)
    for order in (order for order in decision.options(view) if isinstance(order, Move)):
        for foe in view.enemies(unit):
            yield Plan((order,), -distance(Spot(*order.to), view.spot(foe)))


TOY = Ruleset(
    name="toy",
    title="Toy",
    saved_types=saved_types(toy_steps),
    verbs=(Move, Do, End, React),
    options=(FOG,),
    is_sheet=lambda text: text.startswith("wizard"),
    read_sheet=lambda text, shelf=(): SheetReading(Profile("Wizard", (Wizard(),)), ()),
    stock_unit="wizard",
    opening=lambda setup: [ToyRound()],
    sees=sees,
    gait=gait_on_squares,
    outcome=lambda view: last_side_fighting(view, lambda view, unit: True),
    unit_fields=unit_fields,
    coming=coming,
    phases=lambda view, unit: Phases(("Act",), "Act"),
    card=card,
    reach=reach,
    actions=actions,
    preview=preview,
    outlook=ToyExchanges.outlook,
    menace=ToyExchanges.menace,
    cite=Citations("adding-a-ruleset", {Event: "What must hold"}),
    plans=plans,
)


def wizard(unit, side, x, y, *, h=0, size=(1, 1), asks=False, **stats):
    return Recruit(unit, side, Profile("Wizard", (Wizard(**stats),), size), Spot(x, y, h), asks_reactions=asks)


def skirmish():
    """A scenario for two seated sides, blue and red."""
    units = (
        wizard("Ada", "blue", 1, 1),
        wizard("Bo", "blue", 1, 3, asks=True),
        wizard("Cy", "red", 6, 1),
        wizard("Old Ogre", "red", 5, 3, size=(2, 2)),
    )
    ground = board("eeeeeeee eeee#eee eeeheeee eeeeeeee ewweeeee")
    return Scenario(TOY, Setup("Toy skirmish", round_limit=20), ground, TWO_SIDES, units)


def toy_battle(seed=1):
    """A battle for two seated sides, blue and red, at its first decision."""
    return skirmish().begin(Dice(seed))


def staged(*units, drawing=FIELD, sides=TWO_SIDES, fog=False, typed=False, round_limit=None):
    """A battle in which every unit starts on second 0 of each round, and they act in the order given."""
    ranked = []
    for rank, unit in enumerate(units):
        stats = replace(unit.profile.components[0], initiative=1000 * (len(units) - rank))
        ranked.append(replace(unit, profile=replace(unit.profile, components=(stats,))))
    setup = Setup("Staged", round_limit=round_limit, options=(FOG,) * fog)
    return Scenario(TOY, setup, board(drawing), sides, tuple(ranked)).begin(Dice(1, typed=typed))


def give(battle, *lines):
    """Give orders, and return their entries."""
    return [entry for line in lines for entry in battle.submit(battle.read(line))]


def reloaded(battle):
    """A twin, by way of a save."""
    return saves.decode(saves.encode(battle), Path("twin.json"), {battle.rules.name: battle.rules})
