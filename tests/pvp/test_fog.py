import pytest

from tests.pvp.table import Table, altered, with_passive

FOG = ("fog",)


def seen(table, side="red"):
    return "".join(table.state(side)["units"])


def test_without_fog_all_is_seen_and_the_rifle_outranges_the_eye():
    table = Table("a red 0,0 east", "b blue 6,0 west", "c blue 13,6 west")
    assert seen(table) == "abc"
    assert table.play("a: use Rifle on b").logged("damage")


@pytest.mark.parametrize("place", ["10,3", "7,1", "8,5", "3,3", "5,1", "4,4"])
def test_a_unit_sees_five_in_the_quarter_ahead_and_two_elsewhere(place):
    assert seen(Table("a red 5,3 east", f"b blue {place} west", options=FOG)) == "ab"


@pytest.mark.parametrize("place", ["11,3", "8,0", "6,1", "2,3", "5,0", "3,4"])
def test_a_unit_sees_no_further(place):
    assert seen(Table("a red 5,3 east", f"b blue {place} west", options=FOG)) == "a"


@pytest.mark.parametrize(("on", "units"), [("cc#ccc", "a"), ("cchccc", "ab")])
def test_a_whole_block_hides_and_a_half_block_does_not(on, units):
    assert seen(Table(on=on, options=FOG)) == units


def test_turning_changes_what_is_seen():
    assert seen(Table(options=FOG).play("a: face south")) == "a"


def test_a_target_must_be_seen_by_someone_on_the_side():
    units = ("a red 0,0 east", "b blue 6,0 west")
    assert Table(*units, options=FOG).refusal("a: use Rifle on b") == "unknown-name"
    assert Table(*units, "c red 6,2 east", options=FOG).play("a: use Rifle on b").logged("damage")


def test_an_unseen_enemy_changes_no_legal_order():
    here, there = (Table("a red 0,0 north", f"b blue {place} west", options=FOG) for place in ("3,0", "13,6"))
    assert here.legal_orders() == there.legal_orders()


def test_the_log_leaves_out_what_a_side_did_not_see():
    table = Table("a red 0,0 east", "b blue 13,6 west", options=FOG).play("a: move 1,0")
    assert (len(table.logged("move", "red")), table.logged("move", "blue")) == (1, [])


def test_walking_into_an_unseen_enemy_stops_short_and_pays_for_the_tiles_walked():
    table = Table("a red 0,0 west", "b blue 3,0 west", on="cccccc", options=FOG).play("a: move 4,0")
    assert (table["a"]["at"], table["a"]["mp"]) == ([2, 0, 0], 2.4)


def test_stopping_short_never_ends_on_a_friend():
    blind = altered({"FOV: 5": "FOV: 0", "Blindspot: 2": "Blindspot: 0"})
    table = Table("a red 0,0 west", "b blue 3,0 west", "c red 2,0 west", on="cccccc", options=FOG, c=blind)
    assert table.play("a: move 4,0")["a"]["at"] == [1, 0, 0]


def test_a_grenade_finds_an_unseen_enemy():
    table = Table("a red 0,0 east", "b blue 4,0 west", on="cc#ccc", options=FOG, dice=[9])
    assert table.play("a: use Grenade on 4,0").part("b", "Torso") == (100, 85)
    assert (table.logged("damage", "red"), table.state()["outcome"]) == ([], None)


def test_a_side_remembers_where_it_last_saw_a_unit_until_it_sees_it_again():
    table = Table("b blue 4,0 west", "a red 0,0 east", options=FOG)
    assert "last_seen" not in table.state("red")
    table.play("b: move 8,0", "b: face south", "b: end").reload()
    assert table.state("red")["last_seen"] == {"b": {"at": [5, 0, 0], "facing": "east"}}
    assert "last_seen" not in table.state()
    assert "last_seen" not in table.play("a: move 3,0").state("red")


def test_a_unit_never_seen_has_no_marker():
    assert "last_seen" not in Table("a red 0,0 east", "b blue 13,6 west", options=FOG).state("red")


def test_a_unit_glimpsed_in_the_middle_of_a_walk_leaves_a_marker():
    table = Table("b blue 4,0 south", "a red 0,2 east", on="c#ccc c###c ccccc c###c c#ccc", options=FOG)
    assert table.play("b: move 4,4").state("red")["last_seen"]["b"]["at"] == [4, 2, 0]


def test_looking_away_leaves_a_marker():
    assert Table(options=FOG).play("a: face west").state("red")["last_seen"]["b"]["at"] == [5, 0, 0]


def test_a_preview_does_not_warn_of_an_unseen_watcher_who_fires_all_the_same():
    keen = altered({"FOV: 5": "FOV: 9"})
    watcher = with_passive("Watch", sheet=keen, Range="1-9", Condition="An enemy enters FOV")
    table = Table("a red 0,0 east", "b blue 10,0 west", options=FOG, b=watcher)
    assert table.preview("a: move 2,0").warnings == ()
    table.play("a: move 2,0")
    assert (table.attackers(), table.logged("attack", "red"), len(table.logged("damage", "red"))) == ("b", [], 1)


def test_a_unit_turns_to_see_the_enemy_that_bars_its_first_step():
    table = Table("a red 1,0 west", "b blue 2,0 east", options=("fog",), a=altered({"Blindspot: 2": "Blindspot: 0"}))
    assert "b" not in table.state("red")["units"]
    assert "b" in table.play("a: move 3,0").state("red")["units"]
    assert table["a"]["at"] == [1, 0, 0]
