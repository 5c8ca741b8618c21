"""Hiding and searching, and a map's doors, traps and ledges."""

import pytest
from msgspec.structs import replace

from game.board.space import Spot
from game.engine.mechanics.obstacles import Obstacle, Trial
from game.rules.darkorder import RULESET
from game.rules.darkorder.model import Aim, Boon, Do, Effect, Stats
from tests.darkorder.table import PLATE, Table, ability, cultist, grant, ranger

LANE = "c" * 14
DOOR = Obstacle("Door", (Spot(2, 0, 0),), Trial(("fortitude",), 3), once=True)
TRAP = Obstacle("Trap", (Spot(5, 0, 0),), Trial(("dexterity",)), stops=False, damage=5, hidden=True)


def hidden(at=6, **terms):
    return Table("a red 0,0", f"b blue {at},0", on=LANE, **terms).play("a: hide", dice=[12])


def is_seen(table):
    return "a" in table.state("blue")["units"]


def test_hiding_is_an_action_and_a_dexterity_check_and_works_without_fog():
    table = hidden()
    assert (is_seen(table), table.asked, table.state("blue")["last_seen"]["a"]["at"]) == (False, "b", [0, 0, 0])
    assert table.refuses("b: attack a") == "unknown-name"
    assert is_seen(Table("a red 0,0", "b blue 6,0").play("a: hide", dice=[13]))


def test_nobody_hides_in_heavy_armour_beside_an_enemy_or_twice():
    assert Table("a red 0,0", "b blue 6,0", a=ranger(armor=(PLATE,))).refuses("a: hide") == "heavy-armor"
    assert Table().refuses("a: hide") == "watched"
    assert hidden().play("b: end").refuses("a: hide") == "hiding"


def test_a_hidden_unit_moves_unseen_and_its_attack_gives_it_away_with_any_ambush_bonus():
    table = hidden(a=ranger(ability(grant(Boon(ambush=3)), is_passive=True))).play("b: end")
    told = len(table.state("blue")["log"])
    assert (len(table.play("a: move 5,0").state("blue")["log"]), is_seen(table)) == (told, False)
    assert (table.play("a: attack b", dice=[6]).hp("b"), is_seen(table)) == ([7], True)
    assert table.play("b: end", "a: attack b", dice=[5]).hp("b") == [0]


@pytest.mark.parametrize(("roll", "is_found"), [(8, True), (9, False)])
def test_an_enemy_that_starts_its_turn_near_checks_perception_and_is_not_told_of_a_failure(roll, is_found):
    table = Table("a red 0,0", "b blue 3,0").play("a: hide", dice=[1, roll])
    told = " ".join(entry["text"] for side in ("red", "blue") for entry in table.state(side)["log"])
    assert (is_seen(table), "notices" in told, "search" in told) == (is_found, is_found, False)


@pytest.mark.parametrize(("at", "roll", "is_found"), [(8, 8, True), (8, 9, False), (9, 1, False)])
def test_a_search_reaches_eight_squares(at, roll, is_found):
    assert is_seen(hidden(at).play("b: search", dice=[roll])) == is_found


def test_walking_into_a_hidden_unit_finds_it_and_leaves_the_action():
    table = hidden(5).play("b: move 0,0")
    assert (table.at("b"), table.play("b: attack a", dice=[6]).hp("a")) == ((1, 0), [13])


@pytest.mark.parametrize("effect", [Effect(Do.DAMAGE, 1), Effect(Do.REVEAL)])
def test_a_blast_or_a_light_finds_whom_it_catches(effect):
    assert is_seen(hidden(b=cultist(ability(effect, aim=Aim.SQUARE, radius=1))).play("b: cast Art on 1,0"))


def test_a_power_can_hide_its_user_beside_an_enemy_but_not_in_heavy_armour():
    vanish = ability(Effect(Do.HIDE))
    assert not is_seen(Table(a=ranger(vanish)).play("a: cast Art", dice=[20]))
    assert Table(a=ranger(vanish, armor=(PLATE,))).refuses("a: cast Art") == "heavy-armor"


def test_a_skill_can_add_to_checks_and_not_to_attacks():
    sly = ranger(ability(grant(Boon(checks=Stats(dexterity=2))), is_passive=True))
    assert not is_seen(Table("a red 0,0", "b blue 6,0", a=sly).play("a: hide", dice=[16]))
    assert Table(a=sly).play("a: attack b", dice=[13]).hp("b") == [25]


def corridor(obstacle, **terms):
    return Table("a red 0,0", "b blue 13,0", on=LANE, obstacles=(obstacle,), **terms)


def test_a_stuck_door_ends_the_move_of_one_who_fails_and_stays_open_once_forced():
    table = corridor(DOOR)
    assert table.preview("a: move 4,0").warnings == ("Door: 50% on Fortitude. Failure stops the move.",)
    table.play("a: move 4,0", dice=[11])
    assert (table.at("a"), table.refuses("a: move 2,0")) == ((1, 0), "out-of-range")
    table.play("a: end", "b: end", "a: move 3,0", "a: move 1,0", dice=[10])
    assert (table.at("a"), RULESET.markers(table.view)) == ((1, 0), [])


def test_a_hidden_trap_shows_nothing_until_it_is_sprung():
    table = corridor(TRAP)
    assert (table.preview("a: move 5,0").warnings, RULESET.markers(table.view)) == ((), [])
    table.play("a: move 5,0", dice=[13])
    assert (table.at("a"), table.hp("a"), RULESET.markers(table.view)[0].label) == ((5, 0), [20], "Trap")


def test_a_trap_is_found_by_a_search_or_by_starting_a_turn_near_it():
    assert RULESET.markers(corridor(TRAP).play("a: search", dice=[12]).view)
    assert RULESET.markers(corridor(TRAP).play("a: move 2,0", "a: end", "b: end", dice=[12]).view)


def test_a_fall_from_a_ledge_can_kill():
    table = corridor(replace(DOOR, damage=25)).play("a: move 2,0", dice=[20])
    assert table.state()["outcome"]["winner"] == "blue"


def test_a_way_may_be_open_only_to_one_background():
    crawlway = replace(DOOR, only="halfling")
    assert [corridor(crawlway).refuses(f"a: move {x},0") for x in (2, 3)] == ["shut", "out-of-range"]
    assert corridor(crawlway, a=ranger(background="Halfling")).play("a: move 3,0", dice=[1]).at("a") == (3, 0)


def test_under_fog_a_unit_sees_twelve_squares():
    assert [is_seen(Table("a red 0,0", f"b blue {x},6", options=("fog",))) for x in (12, 13)] == [True, False]


def test_a_unit_inside_an_obstacle_walks_on_within_it_untested():
    ledge = Obstacle("Ledge", tuple(Spot(x, 0, 0) for x in (2, 3, 4)), Trial(("dexterity",)))
    assert Table("a red 1,0", "b blue 9,0", obstacles=(ledge,)).play("a: move 2,0", "a: move 4,0", dice=[1]).at(
        "a"
    ) == (4, 0)


def test_a_teleport_meets_the_obstacle_that_it_lands_in():
    blinker = ranger(ability(Effect(Do.TELEPORT, 3), aim=Aim.SQUARE))
    assert corridor(replace(DOOR, only="Halfling"), a=blinker).refuses("a: cast Art on 2,0") == "shut"
    assert corridor(DOOR, a=blinker).play("a: cast Art on 2,0", dice=[20]).at("a") == (0, 0)
    table = corridor(TRAP, a=blinker).play("a: cast Art on 5,0", dice=[20])
    assert (table.at("a"), table.hp("a")) == ((5, 0), [20])


def test_a_hidden_way_for_another_background_stops_a_unit_unhurt():
    table = corridor(replace(TRAP, only="Halfling")).play("a: move 5,0")
    assert (table.at("a"), table.hp("a")) == ((4, 0), [25])


def test_springing_a_trap_gives_a_hidden_unit_away_and_finding_one_tells_nothing_of_it():
    table = corridor(TRAP).play("a: hide", "b: end", dice=[1])
    assert is_seen(table.play("a: move 5,0", dice=[1]))
    table = corridor(TRAP).play("a: hide", "b: end", "a: search", dice=[1, 1])
    assert "Trap" in str(table.state("red")["log"]) and "Trap" not in str(table.state("blue")["log"])


def test_a_sweep_of_a_weapon_passes_a_hidden_unit_by():
    table = Table("a red 0,0", "b blue 2,0", b=cultist(ability(Effect(Do.STRIKE), radius=1))).play(
        "a: hide", "b: move 1,0", dice=[1, 20]
    )
    assert (table.play("b: cast Art").entries("attack"), is_seen(table)) == ([], False)
