"""The rolls that count towards a side's luck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from game.engine.events import Entry, Event
from game.engine.luck import Draw, pass_or_fail
from game.engine.view import View
from game.rules.darkorder.events import Changed, Check, Checked, HarmCast, Swung
from game.rules.darkorder.model import DIE, Stat


def draws(view: View, entries: Sequence[Entry[Event]]) -> Iterator[Draw]:
    for event in (entry.event for entry in entries):
        match event:
            case Swung(swing=swing):
                ways = Counter(hit.damage for hit in swing.faces)
                odds = {damage: Fraction(count, DIE) for damage, count in ways.items()}
                yield Draw(event.unit, "Weapon damage", swing.on(event.roll).damage, odds)
            case Checked(check=Check(stat=Stat.PERCEPTION)):
                pass  # no side sees a failed glance, so those that it sees would make any side look lucky
            case HarmCast(check=Check() as check) | Changed(check=Check() as check):
                chance = Fraction(min(max(check.target, 0), DIE), DIE)
                yield pass_or_fail(event.unit, "Checks passed", check.passed, chance)
