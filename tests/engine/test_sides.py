"""Who gives orders, who fights whom, and who wins."""

from game.engine.components import Identity, Out, Outcome, Side
from game.play.match import seated_sides
from tests.engine.toy import give, staged, wizard
from tests.engine.toy_steps import HEALTH, Wizard

ALLIANCE = (Side("blue", allies=("green",)), Side("green"), Side("red"))
WITH_WOLVES = (Side("wolves", seated=False), Side("blue"), Side("red"))


def jab(battle, unit, target):
    battle.enter_dice([6, 6])
    give(battle, f"{unit}: do Jab on {target}")


def test_a_charmed_unit_obeys_its_controller_and_fights_its_owner():
    battle = staged(wizard("a", "blue", 0, 0), wizard("b", "red", 1, 0), wizard("c", "red", 2, 0))
    give(battle, "a: do Charm on b")
    assert battle.view().get("b", Identity) == Identity("Wizard", owner="red", controller="blue")
    assert (battle.decision.side, battle.decision.unit) == ("blue", "b")
    assert battle.view().enemies("b") == ["c"]


def test_a_charmed_unit_keeps_its_owner_in_the_battle():
    battle = staged(wizard("a", "blue", 0, 0), wizard("b", "red", 1, 0))
    give(battle, "a: do Charm on b")
    assert battle.view().outcome is None


def test_an_alliance_that_one_side_names_holds_for_both():
    view = staged(wizard("a", "blue", 0, 0), wizard("r", "red", 1, 0), sides=ALLIANCE).view()
    assert not view.are_hostile("blue", "green")
    assert not view.are_hostile("green", "blue")
    assert view.are_hostile("green", "red")


def test_allies_win_together():
    units = wizard("g", "green", 0, 0), wizard("a", "blue", 0, 1), wizard("r", "red", 1, 0, health=1)
    battle = staged(*units, sides=ALLIANCE)
    jab(battle, "g", "r")
    assert (battle.view().outcome.winner, battle.view().outcome.winners) == ("blue", ("blue", "green"))


def test_a_side_with_no_seat_is_never_asked_and_follows_its_standing_orders():
    units = wizard("a", "blue", 0, 0), wizard("wolf", "wolves", 1, 0, asks=True), wizard("b", "red", 9, 0)
    battle = staged(*units, sides=WITH_WOLVES)
    battle.enter_dice([6, 6, 6, 6])
    give(battle, "a: do Jab on wolf")
    assert seated_sides(battle) == ["blue", "red"]
    assert battle.decision.unit == "b"
    assert [battle.view().get(unit, Wizard).health for unit in ("a", "wolf")] == [HEALTH - 2] * 2


def test_a_side_with_no_seat_does_not_win_alone():
    units = wizard("a", "blue", 0, 0, health=1), wizard("wolf", "wolves", 1, 0)
    battle = staged(*units, sides=WITH_WOLVES)
    battle.enter_dice([6, 6])
    give(battle, "a: end")
    assert battle.view().outcome == Outcome(None, (), "no player has a unit able to fight")


def test_the_winner_is_a_player_and_not_its_seatless_ally():
    sides = (Side("dogs", allies=("blue",), seated=False), Side("blue"), Side("red"))
    units = wizard("a", "blue", 0, 0), wizard("dog", "dogs", 9, 0), wizard("b", "red", 1, 0, health=1)
    battle = staged(*units, sides=sides)
    jab(battle, "a", "b")
    assert (battle.view().outcome.winner, battle.view().outcome.winners) == ("blue", ("dogs", "blue"))


def test_blows_due_in_the_same_second_all_land_before_victory_is_checked():
    battle = staged(wizard("a", "blue", 0, 0), wizard("b", "red", 1, 0))
    give(battle, "a: do Heave on b", "b: do Heave on a")
    assert [unit for unit, _ in battle.view().each(Out)] == ["a", "b"]
    assert battle.view().outcome.winner is None


def test_a_blow_due_a_second_later_never_lands():
    battle = staged(wizard("a", "blue", 0, 0), wizard("b", "red", 1, 0))
    give(battle, "a: do Heave on b", "b: move 2,0", "b: do Heave on a")
    assert battle.view().outcome.winner == "blue"
    assert battle.snapshot().stack == ()


def test_the_round_limit_ends_a_battle_in_a_draw_once_that_round_is_played():
    battle = staged(wizard("a", "blue", 0, 0), wizard("b", "red", 1, 0), round_limit=2)
    give(battle, "a: end", "b: end", "a: end")
    assert battle.view().outcome is None
    give(battle, "b: end")
    assert battle.view().outcome == Outcome(None, (), "round 2 was the last")
