import sys
from io import StringIO

import pytest

from game.cli import main
from game.files.saves import open_save
from tests.cli.terminal import complaint, highground
from tests.files.folders import SHEET, write_scenario
from tests.pvp.table import altered
from tests.tiled.tmx import write


@pytest.fixture
def run(tmp_path):
    """The arguments that run these orders on a small scenario."""

    def arguments(orders="", changes=None):
        return "run", write_scenario(tmp_path, changes), "--orders", write(tmp_path / "orders.txt", orders)

    return arguments


def test_the_state_has_the_public_shape(run):
    status, _, err = result = highground(*run("a: move 3,0"), "--json")
    state = result.json
    units, log = state.pop("units"), state.pop("log")
    assert (status, err) == (0, "")
    assert state == {
        "round": 1,
        "second": None,
        "to_act": {"side": "red", "unit": "a", "kind": "order"},
        "outcome": None,
        "dice_left": 0,
    }
    assert units["a"].pop("parts")["Neck"] == {"flesh": 100, "armor": 25}
    assert units["a"] == {
        "name": "Zo\u00eb",
        "side": "red",
        "at": [3, 0, 0],
        "facing": "east",
        "out": False,
        "mp": 1.6,
        "stamina": 100,
        "ammo": {"Rifle": [30, 2], "Pistol": [12, 3]},
        "items": {"Rifle": 1, "Pistol": 1, "Knife": 1, "Grenade": 2, "Rations": 3},
        "status": {},
        "ailments": {},
        "commands": ["Rifle", "Reload Rifle", "Pistol", "Reload Pistol", "Grenade", "Knife", "Eat Rations"],
    }
    text = "a moves to 3,0,0 for 2.4 MP; 1.6 left."
    assert log[-1] == {"round": 1, "second": None, "kind": "move", "unit": "a", "text": text, "why": []}


def test_the_plain_output_says_what_was_rolled_and_why(run):
    out = highground(*run("a: use Rifle on b at Neck"), "--dice", "6").out
    for said in ("rolls 6 for 3 hits", "Neck armour 25 to 4", "Kevlar takes 1 off", "waiting for a"):
        assert said in out


def test_the_plain_output_ends_with_the_outcome(run):
    assert highground(*run("a: end\nb: end", {'"teams"': '"teams"\nround_limit = 1'})).out.endswith("Winner: none.\n")


@pytest.mark.parametrize(
    "orders",
    [
        "# the first shot\n\n  A : USE rifle ON B AT left  hand  # ouch\n",
        'a:\tuse "Rifle" on b at Left\u00a0Hand.',
        "a: use Rifle on 5,0 at Left Hand\r\n".encode("utf-16"),
        "```\na: use Rifle on (5, 0, 0) at Left Hand\n```",
    ],
)
def test_orders_are_read_as_people_type_them(run, orders):
    state = highground(*run(orders), "--dice", "2", "--json").json
    assert state["units"]["b"]["parts"]["Left Hand"]["armor"] == 36


@pytest.mark.parametrize(
    ("order", "said"),
    [
        ("move 1,0", "no unit 'move'"),
        ("a move 1,0", "a colon"),
        ("a:", "the verb is missing"),
        ("a: mvoe 1,0", "did you mean 'move'?"),
        ("a: move 1 0", "X,Y"),
        ("a: move 1,0,0.3", "half levels"),
        ("a: move 1,0 quickly", "cannot read 'quickly'"),
        ("a: move 1,0 via", "stops short"),
        ("a: move 9,9", "off the map"),
        ("a: use Rifel on b", "did you mean 'Rifle'?"),
        ("a: use Rifle on b at Nek", "did you mean 'Neck'?"),
        ("a: use Rifle at Neck", "on UNIT at PART"),
        ("a: use Knife on b", "range 1"),
        ("a: face up", "north, east"),
        ("a: end; b: end", "cannot read"),
        ("a: react turn", "nothing to react to"),
        ("roll 3", "no 'roll' is asked for"),
        ("b: end", "red's turn"),
    ],
)
def test_a_bad_order_stops_the_run_at_its_line_and_saves_nothing(run, tmp_path, order, said):
    line = complaint(*run(f"# first\n\n{order}\na: end"), "--save", tmp_path / "save")
    assert line.startswith(f"{tmp_path / 'orders.txt'}:3: ")
    assert said in line
    assert not (tmp_path / "save").exists()


def test_an_error_with_json_is_one_document_too(run):
    status, _, err = result = highground(*run("a: fly"), "--json")
    assert (status, result.json["ok"], result.json["problems"][0]["line"]) == (2, False, 1)
    assert "orders.txt:1: " in err


@pytest.mark.parametrize("dice", ["3,5,9", "3, 5, 9,", "3 5 9"])
def test_dice_not_yet_rolled_are_counted(run, dice):
    assert highground(*run("a: use Rifle on b"), "--dice", dice, "--json").json["dice_left"] == 2


@pytest.mark.parametrize("dice", ["3,x", "2.5", "d6"])
def test_dice_are_whole_numbers(run, dice):
    assert complaint(*run(), "--dice", dice).startswith("--dice: ")


@pytest.mark.parametrize("die", ["0", "7", "-1"])
def test_a_die_that_cannot_show_the_number_is_blamed_on_the_order_that_rolls_it(run, die):
    assert f"orders.txt:1: the d6 for a's Rifle cannot show {die}" in complaint(
        *run("a: use Rifle on b"), "--dice", die
    )


def test_an_impossible_initiative_die_is_blamed_on_the_dice():
    assert complaint("run", "courtyard", "--dice", "13").startswith("--dice: the d12 for Reed's initiative")


def test_the_seed_decides_the_dice_after_the_entered_ones():
    first, again, other = (highground("run", "courtyard", "--dice", "2,2,1", "--seed", n, "--json") for n in (5, 5, 6))
    assert first == again != other
    assert ": 41 against" in first.json["log"][1]["text"] == other.json["log"][1]["text"]


def test_a_side_is_shown_only_what_it_knows(run):
    arguments = run("a: face west", {'"teams"': '"teams"\noptions.fog = true'})
    assert list(highground(*arguments, "--side", "RED", "--json").json["units"]) == ["a"]
    assert complaint(*arguments, "--side", "rde").startswith("--side: the battle has no side 'rde'")


def test_a_battle_goes_on_from_its_save_with_new_dice(run, tmp_path):
    save = tmp_path / "save"
    highground(*run("a: end"), "--save", save)
    orders = write(tmp_path / "reply.txt", "b: use Rifle on a at Neck")
    state = highground("run", save, "--orders", orders, "--dice", "3", "--save", save, "--json").json
    assert state["units"]["a"]["parts"]["Neck"]["armor"] == 4
    assert highground("run", save, "--json").json == state


def test_a_seed_given_with_a_save_is_not_ignored_in_silence(run, tmp_path):
    highground(*run(), "--save", tmp_path / "save")
    assert highground("run", tmp_path / "save", "--seed", "3").err.startswith("--seed: warning: ")


@pytest.mark.parametrize("name", ["range.toml", "range.tmx", "mine.txt", "orders.txt"])
def test_a_save_never_overwrites_what_a_player_wrote(run, tmp_path, name):
    arguments = run("a: end")
    before = (tmp_path / name).read_bytes()
    assert "would overwrite" in complaint(*arguments, "--save", tmp_path / name)
    assert (tmp_path / name).read_bytes() == before


def test_warnings_go_to_standard_error_and_leave_the_json_whole(tmp_path):
    result = highground("run", write_scenario(tmp_path, sheet=altered({"Terrain": "Terain"}, SHEET)), "--json")
    assert (result.status, result.json["round"]) == (0, 1)
    assert "mine.txt:31: warning: " in result.err


def test_a_source_or_orders_that_cannot_be_read_are_named(tmp_path):
    assert "did you mean 'courtyard'?" in complaint("run", "courtyrd")
    assert complaint("run", tmp_path / "no.toml").startswith(f"{tmp_path / 'no.toml'}: cannot be read")
    assert "it is a folder" in complaint("run", "courtyard", "--orders", tmp_path)


def test_with_no_terminal_it_never_reads_its_input(monkeypatch):
    monkeypatch.setattr("builtins.input", lambda prompt: pytest.fail("it waited"))
    assert highground("run", "courtyard").out.endswith("(order).\n")


def test_a_terminal_is_not_asked_when_there_are_orders_or_json(run, monkeypatch):
    monkeypatch.setattr("game.cli.run.is_terminal", lambda: True)
    assert highground(*run("a: end")).out.endswith("(order).\n")
    assert highground("run", "courtyard", "--json").json == highground("run", "courtyard", "--seed", 1, "--json").json
    assert highground("run", "courtyard", "--json", "--interactive").json["problems"][0]["file"] == "--interactive"


def test_orders_can_be_undone_and_redone(run):
    def state(orders, *flags):
        return highground(*run(orders), "--json", *flags).json

    assert state("a: move 1,0\na: move 2,0\nUndo  # a slip\nundo.\nredo") == state("a: move 1,0")
    assert "orders.txt:2: undo stops at a roll" in complaint(*run("a: use Rifle on b\nundo"))
    assert state("a: use Rifle on b\nundo", "--casual") == state("")


def test_orders_can_concede_and_rule(run, tmp_path):
    write(tmp_path / "new.txt", SHEET)
    state = highground(*run("reload b new.txt\nset b stamina 7\nconcede"), "--json").json
    assert (state["units"]["b"]["name"], state["units"]["b"]["stamina"]) == ("Zo\u00eb", 7)
    assert state["outcome"]["winner"] == "blue"


def test_typed_dice_are_asked_for_and_answered_in_orders(run):
    assert "Roll a d6 for " in highground(*run("a: use Rifle on b"), "--typed-dice").out
    typed = highground(*run("a: use Rifle on b\nroll 6"), "--typed-dice", "--json").json
    assert typed == highground(*run("a: use Rifle on b"), "--dice", 6, "--json").json
    assert "no unit comes before 'roll'" in complaint(*run("a: use Rifle on b\na: roll 6"), "--typed-dice")
    assert "Write 'roll N', where 1 is ID 1, " in highground("run", "border-raid", "--typed-dice").out


def test_a_seat_given_to_an_ai_plays_between_the_orders(run):
    state = highground(*run("a: end"), "--seats", "human,normal", "--json").json
    assert (state["round"], state["to_act"]["side"]) == (2, "red")
    assert any(entry["kind"] == "attack" and entry["unit"] == "b" for entry in state["log"])


def test_a_save_of_a_save_keeps_its_players_and_house_rules(run, tmp_path):
    first, second = tmp_path / "first.json", tmp_path / "second.json"
    highground(*run("a: move 1,0"), "--seats", "human,random", "--names", "Ann", "--casual", "--save", first)
    state = highground(
        "run", first, "--orders", write(tmp_path / "more.txt", "a: end"), "--save", second, "--json"
    ).json
    assert state["to_act"]["side"] == "blue"
    assert open_save(second).sitting == open_save(first).sitting
    assert (open_save(second).sitting.names, open_save(second).sitting.casual) == ({"red": "Ann"}, True)


@pytest.mark.parametrize("source", ["courtyard", "first-blood", "border-raid"])
def test_dice_given_with_a_save_begin_with_the_one_that_it_waits_for(source, tmp_path):
    highground("run", source, "--typed-dice", "--save", save := tmp_path / "asking.json")
    dice = "--dice", ",".join("123" * 12), "--json"
    assert highground("run", save, *dice).json == highground("run", source, "--typed-dice", *dice).json
    for wrong in ("99", "1,99"):
        assert (said := complaint("run", save, "--dice", wrong)).startswith("--dice: ") and "99" in said


@pytest.mark.parametrize("closed", ["stdin", "stdout", "stderr"])
def test_a_closed_stream_is_no_fault(closed, tmp_path, monkeypatch):
    monkeypatch.setenv("HIGHGROUND_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "stdin", StringIO("look"))
    monkeypatch.setattr(sys, closed, None)
    assert main(["run", "courtyard", "--interactive", "--save", str(tmp_path / "kept.json")]) == 0
    getattr(sys, closed).close()
    assert open_save(tmp_path / "kept.json").battle.decision
