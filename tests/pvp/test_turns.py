"""Team turns, the timeline, and how a battle ends."""

import pytest

from tests.pvp.table import BUTCHER, DUEL, Table, altered

SQUADS = ("a red 0,0 east", "b blue 5,0 west", "c red 0,2 east", "d blue 5,2 west")


def movers(table, count):
    """The second and unit of each of the next moves."""
    seen = []
    for _ in range(count):
        state = table.state()
        seen.append((state["second"], state["to_act"]["unit"]))
        table.play(f"{state['to_act']['unit']}: end")
    return seen


def test_the_side_named_first_starts_and_picks_any_unit():
    table = Table(*SQUADS)
    assert (table.state()["to_act"], table.state()["second"]) == ({"side": "red", "unit": None, "kind": "order"}, None)
    assert table.refusal("b: end") == "not-your-turn"
    assert table.play("c: end", "a: end").state()["to_act"]["side"] == "blue"


def test_a_move_once_begun_is_finished_first():
    assert Table(*SQUADS).play("a: move 1,0").refusal("c: move 1,2") == "not-your-turn"


def test_a_unit_moves_once_a_round():
    table = Table(*SQUADS).play("a: end")
    assert table.refusal("a: move 1,0") == "not-your-turn"
    assert table.play("c: end", "d: end", "b: end").state()["round"] == 2


def test_a_side_that_is_wiped_out_is_passed_over():
    table = Table(*DUEL, "c green 9,0 west", a=BUTCHER).play("a: use Sever on b at Head", "a: end")
    assert (table.state()["outcome"], table.state()["to_act"]["side"]) == (None, "green")


def test_the_timeline_orders_the_moves():
    table = Table(turn_order="timeline", dice=[8, 7, 1, 3, 5, 9])  # 151 and 89, against 130
    assert table.refusal("a: end") == "not-your-turn"
    assert movers(table, 2) == [(3, "b"), (5, "a")]


@pytest.mark.parametrize(
    ("initiative", "second"),
    [(100, 5), (76, 5), (75, 6), (0, 9), (101, 4), (126, 4), (127, 3), (201, 1), (202, 0), (900, 0)],
)
def test_each_twenty_five_points_of_margin_is_a_second(initiative, second):
    sheet = altered({"FOV: 5": f"FOV: 5\nInitiative: {initiative}"})
    table = Table(turn_order="timeline", dice=[5, 5, 1, 12, 12, 9], a=sheet)  # a rolls 101
    assert movers(table, 1) == [(second, "a")]


def test_within_a_second_the_better_margin_goes_first_and_then_scenario_order():
    table = Table(*SQUADS, turn_order="timeline", dice=[6, 6, 5, 6, 6, 2, 6, 6, 5, 6, 6, 2])
    assert movers(table, 4) == [(4, "b"), (4, "d"), (4, "a"), (4, "c")]


def test_a_ten_is_rolled_on_before_the_next_unit_rolls():
    table = Table(turn_order="timeline", dice=[6, 6, 10, 10, 3, 1, 2, 4])
    assert [text.split()[5] for text in table.logged("initiative")] == ["143", "26"]


def test_initiative_is_rolled_again_each_round():
    table = Table(turn_order="timeline", dice=[2, 2, 1, 9, 9, 1, 9, 9, 1, 2, 2, 1])
    assert [unit for _, unit in movers(table, 4)] == ["a", "b", "b", "a"]


def test_a_unit_killed_before_its_second_neither_moves_nor_rolls_again():
    table = Table(*DUEL, "c blue 9,0 west", turn_order="timeline", dice=[2, 2, 1, 6, 6, 1, 9, 9, 1], a=BUTCHER)
    table.play("a: use Sever on b at Head", "a: end", "c: end")
    assert [text[0] for text in table.logged("initiative")] == list("abcac")


def test_on_the_timeline_wounds_tell_at_the_units_own_second():
    table = Table(turn_order="timeline", dice=[2, 2, 1, 9, 9, 1], a=BUTCHER)
    table.play("a: use Sever on b at Left Foot", "a: use Sever on b at Left Hand")
    assert (table["b"]["mp"], table["b"]["stamina"]) == (4, 100)
    table.play("a: end")
    assert (table["b"]["mp"], table["b"]["stamina"]) == (3, 90)


def test_a_finished_battle_takes_no_orders():
    table = Table(a=BUTCHER).play("a: use Sever on b at Head")
    assert (table.state()["to_act"], table.legal_orders(), table.refusal("a: end")) == (None, [], "battle-over")


def test_a_side_with_no_one_able_to_fight_has_lost():
    table = Table(a=BUTCHER).play("a: use Sever on b at Left Hand", "a: use Sever on b at Right Hand")
    assert (table["b"]["out"], table.state()["outcome"]["winner"]) == (False, "red")


def test_the_last_unit_to_bleed_out_loses_the_battle():
    table = Table(a=BUTCHER, b=altered({"100/100 (+10/turn)": "10/100"}))
    assert table.play("a: use Sever on b at Left Foot", "a: end").state()["outcome"]["winner"] == "red"


def test_a_blast_that_kills_everyone_is_a_draw():
    bomber = altered({"Range: 3-4": "Range: 1-4", "40DP": "900DP", "of 20DP": "of 900DP"})
    table = Table("a red 0,0 east", "b blue 2,0 west", a=bomber, dice=[9]).play("a: use Grenade on b")
    assert table.state()["outcome"] == {"winner": None, "winners": []}


@pytest.mark.parametrize("turn_order", ["teams", "timeline"])
def test_the_last_round_is_played_out_and_then_it_is_a_draw(turn_order):
    table = Table(turn_order=turn_order, round_limit=2).next_round()
    assert table.state()["outcome"] is None
    state = table.next_round().state()
    assert (state["round"], state["outcome"]) == (2, {"winner": None, "winners": []})
