"""Seeded, entered and typed dice."""

from collections import Counter

import pytest

from game.engine.components import Side
from game.engine.dice import Dice, ImpossibleDieError, mix
from game.engine.refusals import OrderError
from game.files.saves import encode
from game.play.record import state_json
from tests.engine.toy import give, reloaded, skirmish, staged, wizard
from tests.engine.toy_steps import Struck

INITIATIVE = ["roll 5"] * 6


def rolls(dice, count, sides=6):
    values = []
    for _ in range(count):
        value, dice = dice.roll(sides, "a test")
        values.append(value)
    return values


def duel(typed=False):
    battle = staged(wizard("a", "blue", 0, 0), wizard("b", "red", 0, 1), typed=typed)
    give(battle, *INITIATIVE * typed)
    return battle


def jab_dice(battle):
    return [entry.event.dice for entry in battle.log if isinstance(entry.event, Struck)]


def test_seeded_dice_are_the_same_in_every_release():
    assert mix(1, 0) == 2964727883954193085
    assert rolls(Dice(1), 8) == [2, 6, 2, 2, 1, 5, 4, 1]


def test_seeded_dice_show_every_face_about_equally():
    counts = Counter(rolls(Dice(3), 6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())


def test_entered_dice_come_first_and_leave_the_seeded_ones_as_they_were():
    assert rolls(Dice(1, entered=(6, 1)), 7) == [6, 1, *rolls(Dice(1), 5)]


@pytest.mark.parametrize("entered", [(7,), (0,), (6, 7)])
def test_an_impossible_entered_die_refuses_the_order_and_changes_nothing(entered):
    battle = duel()
    battle.enter_dice(entered)
    before = encode(battle)
    with pytest.raises(OrderError, match=f"the d6 for a's jab cannot show {entered[-1]}"):
        give(battle, "a: do Jab on b")
    assert encode(battle) == before
    assert give(battle, "a: end") == []


def test_an_impossible_die_for_the_first_initiative_stops_the_battle_from_beginning():
    with pytest.raises(ImpossibleDieError, match="cannot show 13"):
        skirmish().begin(Dice(1, entered=(13,)))


def test_a_step_leaves_no_trace_until_its_last_die_is_typed():
    battle = duel(typed=True)
    give(battle, "a: move 1,0", "b: move 0,0")
    before = battle.snapshot().entities
    assert give(battle, "a: do Jab on b", "roll 3") == []
    assert battle.decision.prompt() == "Roll a d6 for a's jab."
    assert battle.snapshot().entities == before
    assert [entry.event.kind for entry in give(battle, "roll 4")] == ["face", "attack", "damage"]
    assert jab_dice(battle) == [(3, 4)]


def test_a_save_made_between_two_dice_keeps_the_first():
    battle = duel(typed=True)
    give(battle, "a: do Jab on b", "roll 3")
    twin = reloaded(battle)
    assert give(twin, "roll 4") == give(battle, "roll 4")
    assert jab_dice(twin) == [(3, 4)]


def test_a_die_already_typed_is_neither_waiting_nor_replaced_by_entered_dice():
    battle = duel(typed=True)
    give(battle, "a: do Jab on b", "roll 3")
    assert state_json(battle, None)["dice_left"] == 0
    battle.enter_dice([1, 2])
    give(battle, "roll 4", "b: do Jab on a")
    assert jab_dice(battle) == [(3, 4), (1, 2)]


def test_entered_dice_are_used_before_any_is_asked_for():
    battle = duel(typed=True)
    battle.enter_dice([2])
    give(battle, "a: do Jab on b", "roll 6")
    assert jab_dice(battle) == [(2, 6)]


@pytest.mark.parametrize("line", ["roll 0", "roll 7", "a: end"])
def test_only_a_face_of_the_die_answers_for_it(line):
    battle = duel(typed=True)
    give(battle, "a: do Jab on b")
    with pytest.raises(OrderError, match="N from 1 to 6"):
        give(battle, line)


def test_each_player_rolls_for_their_own_units_and_the_first_for_those_with_no_player():
    sides = (Side("wolves", seated=False), Side("blue"), Side("red"))
    units = wizard("b", "red", 0, 0), wizard("wolf", "wolves", 5, 0), wizard("a", "blue", 9, 0)
    battle, rollers = staged(*units, sides=sides, typed=True), []
    while battle.decision.kind == "dice":
        rollers.append(battle.decision.side)
        give(battle, "roll 5")
    assert rollers == ["red"] * 3 + ["blue"] * 6
