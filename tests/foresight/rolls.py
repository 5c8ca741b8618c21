"""Giving an order with many seeds, and holding what comes of it against what was shown.

A share or a mean may be out by four standard errors, and a share by one roll more. What is shown as certain or as
impossible must be so in every roll. The seeds are fixed, so a test that passes always does.
"""

import math
import statistics
from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.components import Out
from game.engine.dice import Dice
from game.engine.events import Harmed
from game.engine.orders import End

ROLLS, ERRORS = 1000, 4


class Result(NamedTuple):
    """What one roll did to one unit."""

    events: list
    loss: int
    is_killed: bool

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def trials(battle, act, victim="b"):
    """`act` is given a function that submits an order, and the events so far."""
    before, found, events = battle.snapshot(), [], []

    def submit(order):
        events.extend(entry.event for entry in battle.submit(order))

    for seed in range(ROLLS):
        battle.restore(replace(before, dice=Dice(seed)))
        events = []
        act(submit, events)
        harms = (event for event in events if isinstance(event, Harmed) and event.unit == victim)
        loss = sum(event.blame(events, events).points for event in harms)
        found.append(Result(events, loss, battle.view().has(victim, Out)))
    battle.restore(before)
    return found


def results(battle, line, victim="b", is_over=lambda events: True):
    """One that takes seconds is waited for."""
    order = battle.read(line)

    def act(submit, events):
        submit(order)
        while not is_over(events):
            submit(End(battle.decision.unit))

    return trials(battle, act, victim)


def assert_share(chance, happened):
    spread = math.sqrt(chance * (1 - chance) / ROLLS)
    assert abs(sum(happened) / ROLLS - chance) <= (ERRORS * spread + 1 / ROLLS if spread else 0)


def assert_strip(chances, labels):
    shown, rolled = Counter(), Counter(labels)
    for label, chance in chances:
        shown[label] += chance
    for label in shown | rolled:
        assert_share(shown[label], [rolled[label]])


def assert_blow(blow, rolled):
    losses = [each.loss for each in rolled]
    assert_share(blow.chance, [each.loss > 0 or each.is_killed for each in rolled])
    assert_share(blow.kill, [each.is_killed for each in rolled])
    assert abs(statistics.fmean(losses) - blow.harm) <= ERRORS * statistics.stdev(losses) / math.sqrt(ROLLS) + 1e-9
