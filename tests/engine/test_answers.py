"""What a view remembers is what it would work out afresh."""

import pytest

from game import ai
from game.engine.components import Facing, Identity, Out, Position
from game.engine.dice import Dice
from game.engine.index import reads, reads_unit
from game.engine.tactics.sandbox import Sandbox
from game.play.opening import open_named
from tests.engine.toy import toy_battle
from tests.secrecy.twins import FOGGED

asked = []


@reads(Out)
def fallen(view):
    asked.append("fallen")
    return [unit for unit, _ in view.each(Out)]


@reads_unit
def way_of(view, unit):
    asked.append(unit)
    return view.get(unit, Facing).way


@pytest.fixture
def box():
    asked.clear()
    return Sandbox(toy_battle().view())


def test_an_answer_lasts_until_a_kind_that_it_reads_is_written(box):
    assert fallen(box) == []
    box.put("Ada", Position(box.spot("Ada")._replace(x=9)))
    assert (fallen(box), asked) == ([], ["fallen"])
    box.put("Ada", Out())
    assert fallen(box) == ["Ada"]
    box.drop("Ada", Out)
    assert fallen(box) == []


def test_an_answer_about_a_unit_lasts_until_that_unit_is_written(box):
    way, other = way_of(box, "Ada"), box.each(Identity)[-1][0]
    box.put(other, Out())
    assert (way_of(box, "Ada"), asked) == (way, ["Ada"])
    box.turn("Ada", way.opposite)
    assert way_of(box, "Ada") == way.opposite


def test_a_trial_takes_its_answers_with_it_and_leaves_the_earlier_ones(box):
    fallen(box)
    with box.trial():
        box.put("Ada", Out())
        assert fallen(box) == ["Ada"]
    assert (fallen(box), len(asked)) == ([], 2)


def remembered(view):
    for key, answers in view.answers.items():
        for about, answer in answers.items():
            yield (about[0], (key, *about[1]), answer) if isinstance(key, str) else (key, about, answer)


@pytest.mark.parametrize("name", FOGGED.values())
def test_no_answer_goes_stale_in_a_battle(name):
    checked = set()

    def check(battle, entries):
        view = battle.view()
        fresh = Sandbox(view)
        for question, about, answer in list(remembered(view)):
            if not callable(answer):
                checked.add(question)
                assert question(fresh, *about) == answer, question

    battle = open_named(name, Dice(1)).battle
    while battle.decision and len(battle.history.orders) < 60:
        battle.submit(ai.decide(battle, "random"), check)
    assert len(checked) > 5
