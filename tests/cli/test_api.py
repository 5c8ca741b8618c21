import pytest

from game import api
from tests.cli.terminal import highground
from tests.files.folders import write_scenario
from tests.pvp.table import BUTCHER, Table


@pytest.fixture
def battle(tmp_path):
    return api.open_battle(write_scenario(tmp_path))


def test_the_state_is_what_run_prints():
    assert api.open_battle("courtyard", seed=4).state() == highground("run", "courtyard", "--seed", 4, "--json").json


def test_an_order_returns_what_it_added_to_the_log(battle):
    before = battle.state()["log"]
    entries = battle.order("a: use Rifle on b")
    assert [entry["kind"] for entry in entries] == ["attack", "damage"]
    assert battle.state()["log"] == before + entries


def test_every_legal_order_is_accepted():
    def table():
        return Table("a red 0,0 east", "b blue 4,0 west", on="cBhcc cc.cc")

    orders = table().legal_orders()
    assert {order.split()[1] for order in orders} == {"move", "use", "equip", "face", "end", "standing"}
    for order in orders:
        assert table().play(order).state()["round"] == 1


def test_battles_open_together_do_not_touch_each_other(battle, tmp_path):
    other = api.open_battle(tmp_path / "range.toml")
    battle.order("a: move 1,0")
    other.order("a: move 2,0")
    assert [each.state()["units"]["a"]["at"][0] for each in (battle, other)] == [1, 2]


@pytest.mark.parametrize("level", ["random", "Normal"])
def test_a_suggestion_is_legal_and_changes_nothing(battle, level):
    before, order = battle.state(), battle.suggest(level)
    assert (battle.state(), battle.suggest(level)) == (before, order)
    battle.order(order)


def test_there_is_no_suggestion_from_an_unknown_level_or_after_the_end():
    with pytest.raises(api.InputError, match="no AI level 'psychic'"):
        Table().suggest("psychic")
    with pytest.raises(api.OrderError, match="over"):
        Table(a=BUTCHER).play("a: use Sever on b at Head").suggest()


def test_changing_a_state_does_not_change_the_battle(battle):
    battle.state()["units"]["a"]["parts"]["Head"]["flesh"] = 0
    assert battle.state()["units"]["a"]["parts"]["Head"]["flesh"] == 100


def test_undo_and_redo_are_orders(battle):
    before, entries, after = battle.state(), battle.order("a: move 1,0"), battle.state()
    assert (battle.order("undo"), battle.state()) == ([], before)
    assert (battle.order("redo"), battle.state()) == (entries, after)
    with pytest.raises(api.OrderError) as refusal:
        battle.order("redo")
    assert refusal.value.reason == "nothing-to-redo"


def test_casual_undo_passes_a_roll_and_is_kept_by_a_save(battle, tmp_path):
    casual = api.open_battle(tmp_path / "range.toml", casual=True)
    before = battle.state()
    for each in (battle, casual):
        each.order("a: use Rifle on b")
    with pytest.raises(api.OrderError, match="undo stops at a roll"):
        battle.order("undo")
    casual.save(tmp_path / "save.json")
    resumed = api.open_battle(tmp_path / "save.json")
    resumed.order("undo")
    assert resumed.state() == before


def test_typed_dice_stop_the_battle_for_each_roll(battle, tmp_path):
    battle.save(tmp_path / "save.json")
    typed = api.open_battle(tmp_path / "save.json", typed_dice=True)
    typed.order("a: use Rifle on b")
    assert (typed.state()["to_act"]["kind"], typed.legal_orders()) == ("dice", [f"roll {n}" for n in range(1, 7)])
    assert "rolls 6 for 3 hits" in typed.order("roll 6")[0]["text"]


def test_the_referee_and_a_concession_are_orders_that_are_never_listed(battle):
    assert all(":" in line for line in battle.legal_orders())
    assert [entry["kind"] for entry in battle.order("set b stamina 7")] == ["referee"]
    battle.order("concede")
    assert battle.state()["outcome"]["winner"] == "blue"
