"""Every die that a battle rolls is in the reasons of a line of its log.

A numbered die prints with a mark of its own, so that no other number can pass for it. A die of icons is looked for
among the faces that the next line gives.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

import pytest

from game.engine.orders import End
from game.engine.state import State
from tests.contract.cases import CASES, begin, each, orders
from tests.foresight.stage import play, stage, until


class Marked(int):
    """`mark` is taken away after the test, in case a cache has kept the number."""

    mark = ""

    def __repr__(self):
        return f"{int(self)}{self.mark}"

    def __format__(self, spec):
        return format(int(self), spec) + self.mark


class Roll(NamedTuple):
    why: str
    value: Marked
    face: str
    told: int
    """How many lines the log had."""


@pytest.fixture
def traced(monkeypatch):
    """Gives the list in which the rolls of the latest battle to begin are noted."""
    rolls, roll, tell, lines = [], State.roll, State.tell, []

    def marked(state, sides, why, unit=None, die=None):
        value = Marked(roll(state, sides, why, unit, die))
        value.mark = f"<{len(rolls)}>"
        rolls.append(Roll(why, value, str(die.faces[value - 1]) if die else "", len(lines)))
        return value

    def counted(state, event, sides):
        lines.extend([event] * bool(event.text()))
        tell(state, event, sides)

    def trace():
        monkeypatch.setattr(State, "roll", marked)
        monkeypatch.setattr(State, "tell", counted)
        return rolls

    yield trace
    for each_roll in rolls:
        each_roll.value.mark = ""


def untold(battle, rolls):
    reasons, faces = [entry.event.why() for entry in battle.log], defaultdict(list)
    whole = " ".join(reason for line in reasons for reason in line)
    missing = [roll.why for roll in rolls if not roll.face and roll.value.mark not in whole]
    for roll in (roll for roll in rolls if roll.face):
        faces[roll.told].append(roll)
    for told, thrown in faces.items():
        line = next((line for line in reasons[told:] if line), ())
        given = Counter(face for reason in line for face in reason.partition(": ")[2].split(", "))
        missing += [thrown[0].why] * bool(Counter(roll.face for roll in thrown) - given)
    return missing


@each([case for case in CASES if "toy" not in case])
def test_in_every_scenario_and_under_every_option(case, traced):
    given, rolls = orders(case), traced()
    battle = begin(case)
    for order in given:
        battle.submit(order)
    assert untold(battle, rolls) == []


def asked(rolls, words):
    return any(words in roll.why for roll in rolls)


def test_where_a_dragon_breathes_and_who_takes_its_odd_points(traced):
    rolls, around = (
        traced(),
        [f"a{n} mammoth-rider {x},{y}" for n, (x, y) in enumerate([(4, 2), (5, 2), (6, 2), (7, 2), (5, 5)])],
    )
    battle = stage("dragon-dice", *around, "b drake 4,3", options=["dragon_stays"], seed=2)
    while battle.decision and battle.view().clock.round < 8:
        battle.submit(next((order for order in battle.options() if isinstance(order, End)), battle.options()[0]))
    assert asked(rolls, "breathes") and asked(rolls, "a point more") and untold(battle, rolls) == []


def test_a_throw_that_strays(traced):
    rolls, battle = traced(), stage("pvp-rp", "a soldier 1,3", "b soldier 5,3", options=["scatter"])
    battle.enter_dice([1, 1, 1])
    play(battle, "a: use Grenade on b")
    assert asked(rolls, "strays") and untold(battle, rolls) == []


def test_a_glance_that_finds_nothing_is_logged_and_told_to_no_side(traced):
    rolls = traced()
    battle = until(stage("dark-order", "a rogue 0,0", "b zealot 2,0"), "a")
    battle.enter_dice([1, 20])
    play(battle, "a: hide")
    assert asked(rolls, "to search") and untold(battle, rolls) == []
    assert [entry.seen_by for entry in battle.log if "notices nothing" in entry.event.text()] == [()]
