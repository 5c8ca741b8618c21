"""The rolls that count towards a side's luck. Where a blow lands is neither good nor bad."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache

from game.engine.events import Entry, Event
from game.engine.luck import Draw, initiative_draw, pass_or_fail
from game.engine.mechanics.chance import chance_at_most
from game.engine.mechanics.timeline import InitiativeRolled
from game.engine.view import View
from game.rules.threed.events import Checked, DeathChecked, Rolled, Struck
from game.rules.threed.options import GROUP_INITIATIVE
from game.rules.threed.random_damage import outcomes

_CHECKS = "Skill checks made"


def draws(view: View, entries: Sequence[Entry[Event]]) -> Iterator[Draw]:
    """A side's one initiative roll, and a spell's one check, are logged for every unit that they touch."""
    counted: set[object] = set()

    def is_new(*roll: object) -> bool:
        before = len(counted)
        counted.add(roll)
        return len(counted) > before

    for entry in entries:
        match event := entry.event:
            case InitiativeRolled():
                if GROUP_INITIATIVE not in view.setup.options or is_new(entry.round, event.roll, event.initiative):
                    yield initiative_draw(event)
            case Struck():
                if event.check is None:
                    yield _tried(event.unit, "Attack rolls made", event.attack)
                elif is_new(entry.round, entry.second, event.unit, event.blow.means, event.attack):
                    yield _tried(event.unit, _CHECKS, event.attack)
                if event.defense:
                    yield _tried(event.target, "Defense rolls made", event.defense)
                if event.impact:
                    yield Draw(event.unit, "Random Damage", event.impact.roll.amount, _damage_odds())
            case Checked():
                yield _tried(event.unit, _CHECKS, event.rolled)
            case DeathChecked():
                yield _tried(event.unit, "Death checks passed", event.rolled)


def _tried(unit: str | None, measure: str, rolled: Rolled) -> Draw:
    return pass_or_fail(unit, measure, rolled.passed, chance_at_most(rolled.target))


@cache
def _damage_odds() -> dict[int, Fraction]:
    odds = defaultdict[int, Fraction](Fraction)
    for _, amount, chance in outcomes():
        odds[amount] += chance
    return dict(odds)
