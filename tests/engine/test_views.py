"""What a side knows. Under fog, the toy's units see four tiles."""

import pytest

from game.board.space import Spot
from game.engine.components import Hidden, Identity, Side
from game.engine.dice import Dice
from game.engine.refusals import OrderError
from game.play.record import state_json
from tests.engine.toy import TOY, give, reloaded, staged, wizard
from tests.engine.toy_steps import Do


def apart(distance=9):
    return staged(wizard("a", "blue", 0, 0), wizard("b", "red", distance, 0), fog=True)


def round_a_corner(x=2, y=1):
    """`a` cannot see round the wall to `b`."""
    return staged(wizard("a", "blue", 1, 0), wizard("b", "red", x, y), drawing="ccTc cTcc cccc", fog=True)


def test_an_unseen_unit_is_only_a_placeholder():
    view = apart().view("blue")
    assert view.known_units() == ["a"]
    assert set(view.components("b")) == {Identity("", "red", "red"), Hidden()}


def test_a_side_sees_what_its_allies_see():
    sides = (Side("blue", allies=("green",)), Side("green"), Side("red"))
    units = wizard("a", "blue", 0, 0), wizard("g", "green", 9, 0), wizard("b", "red", 10, 0)
    assert staged(*units, sides=sides, fog=True).view("blue").known_units() == ["a", "g", "b"]


def test_a_view_is_made_afresh_after_each_order():
    battle = apart(6)
    assert battle.view("blue").known_units() == ["a"]
    give(battle, "a: move 2,0")
    assert battle.view("blue").known_units() == ["a", "b"]


def test_each_event_records_who_saw_it_when_it_happened():
    entries = give(apart(6), "a: move 2,0")
    assert [entry.seen_by for entry in entries] == [("blue",), ("blue", "red")]


def test_meeting_a_unit_does_not_reveal_what_it_did_unseen():
    battle = apart(6)
    give(battle, "a: move 2,0")
    assert [entry["unit"] for entry in state_json(battle, "blue")["log"]] == [None, "a"]
    assert [entry["unit"] for entry in state_json(reloaded(battle), "red")["log"]] == [None, "b"]


def test_the_state_does_not_name_an_unseen_unit_that_is_to_act():
    battle = apart()
    give(battle, "a: end")
    assert state_json(battle, "blue")["to_act"] == {"side": "red", "unit": None, "kind": "order"}
    assert battle.view("blue").decision is None


def test_an_unseen_unit_is_refused_in_the_same_words_as_one_that_does_not_exist():
    def refusal(name):
        with pytest.raises(OrderError) as refused:
            round_a_corner().read(f"a: do Jab on {name}")
        return str(refused.value).replace(f"'{name}'", "")

    assert refusal("b") == refusal("q")
    assert round_a_corner().refusal(Do("a", "Jab", target="b"))


def test_options_and_previews_do_not_depend_on_where_an_unseen_unit_is():
    def shown(battle):
        view = battle.view("blue")
        return [(order, TOY.preview(view, order)) for order in battle.options()], TOY.reach(view, "a")

    assert shown(round_a_corner(2, 1)) == shown(round_a_corner(3, 2))


def test_a_move_onto_an_unseen_unit_is_legal_and_stops_short():
    units = wizard("a", "blue", 0, 0), wizard("b", "red", 2, 0)
    battle = staged(*units, drawing="c#c", fog=True)
    give(battle, "a: move 2,0")
    assert battle.view().spot("a") == Spot(1, 0, 2)


def test_a_fork_keeps_placeholders_in_their_places_and_does_not_think_it_has_won():
    units = wizard("a", "blue", 0, 0), wizard("far", "red", 9, 0), wizard("near", "red", 1, 0, health=1)
    fork = staged(*units, fog=True).fork("blue", 1)
    fork.enter_dice([6, 6])
    give(fork, "a: do Jab on near")
    assert [unit for unit, _ in fork.view().each(Identity)] == ["a", "far", "near"]
    assert fork.view().standing() == ["a"]
    assert fork.view().outcome is None


def test_a_fork_knows_no_coming_roll_and_leaves_the_battle_alone():
    battle = apart(2)
    battle.enter_dice([6, 6])
    before, fork = battle.snapshot(), battle.fork("blue", 42)
    assert fork.snapshot().dice == Dice(42)
    give(fork, "a: do Heave on b", "b: end")
    assert fork.view().outcome.winner == "blue"
    assert battle.snapshot() == before
