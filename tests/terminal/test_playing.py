import re

import pytest

from game import api
from game.cli.terminal.commands import COMMANDS, spoken
from game.cli.terminal.phrases import spelled_out
from game.rules import RULESETS
from tests.files.folders import write_scenario
from tests.terminal.talk import talk
from tests.tiled.tmx import layer, tmx, write

SCENARIOS = {"pvp-rp": "courtyard", "3d-rpg": "first-blood", "dragon-dice": "border-raid", "dark-order": "wayside"}
EACH = pytest.mark.parametrize("ruleset", SCENARIOS)
PEOPLE = "--seats", "human,human"
SEED = "--seed", 1


@EACH
def test_help_names_every_order_and_command(ruleset):
    said = talk(SCENARIOS[ruleset], "help", flags=(*PEOPLE, *SEED)).last
    assert all(f"\n{kind.verb()}" in said for kind in RULESETS[ruleset].verbs)
    assert all(name in said for name in COMMANDS)


@EACH
def test_all_that_is_said_is_plain_sentences(ruleset):
    verbs = [f"help {kind.verb()}" for kind in RULESETS[ruleset].verbs]
    asked = "look", "units", "sheet", "board", "orders", "moves", "odds", "turns", "goals", "help referee", *verbs
    for reply in talk(SCENARIOS[ruleset], *asked, flags=(*PEOPLE, *SEED, "--words")).replies[:-1]:
        assert "Cannot do that" not in reply
        for line in reply.splitlines()[:-1]:
            assert re.fullmatch(r"[\w ,.:;'%+=?()-]+[.:?]", line, re.ASCII)


@EACH
def test_the_legal_orders_are_few_lines_whose_examples_are_accepted(ruleset):
    listing = talk(SCENARIOS[ruleset], "orders", flags=(*PEOPLE, *SEED)).last
    examples = re.findall(r"[Tt]ype (?:a line like )?(?!move X|a line)(.+?)(?:\.$|, | or )", listing, re.MULTILINE)
    said = talk(SCENARIOS[ruleset], *(f"odds {example}" for example in examples), flags=(*PEOPLE, *SEED)).text
    assert len(listing.splitlines()) < 20
    assert "end" in examples
    assert "Cannot do that" not in said


@EACH
def test_a_battle_goes_as_it_does_for_a_program(ruleset):
    battle, lines = api.open_battle(SCENARIOS[ruleset], seed=1), []
    for _ in range(12):
        lines.append(battle.suggest("random"))
        battle.order(lines[-1])
    talk(SCENARIOS[ruleset], *_with_hand_overs(lines), flags=(*PEOPLE, *SEED, "--save", "out.json"))
    assert api.open_battle("out.json").state() == battle.state()


def _with_hand_overs(lines):
    """A unit that hides makes secrets. At any other prompt, an empty line does nothing."""
    return [each for line in lines for each in ("", "", line)]


def test_an_ai_answers_and_the_person_is_asked_again(field):
    reply = talk(field, "end", flags=SEED).last
    assert re.search(r"^b (strikes|fires .* at) a's", reply, re.MULTILINE)
    assert reply.endswith("a: ")


def test_ais_alone_play_a_round_at_each_enter(field):
    opening, looked, played, _ = talk(field, "look", "", flags=("--seats", "random,random", *SEED)).replies
    assert ("Round 2 begins" in opening, "Round 3 begins" in opening + looked) == (True, False)
    assert "Round 3 begins" in played


@pytest.mark.parametrize(
    "line",
    ["move 2,0", "A: MOVE 2,0", "a move 2,0", "move 2 east", "move e 2.", "move east, then 1 e", "> **move (2, 0)**"],
)
def test_a_move_is_taken_as_people_type_it(field, line):
    assert talk(field, line).last.startswith("a moves to 2,0,0")


def test_a_move_toward_a_unit_ends_beside_it(field):
    assert talk(field, "move toward b").last.startswith("a moves to 4,0,0")


@pytest.mark.parametrize("lure", ["b", "5,0"])
def test_a_move_toward_something_goes_round_a_wall(field, lure):
    wall = (layer(".c...... .c...... .c...... ........", f"Level {level}") for level in (1, 2, 3))
    write(field.parent / "range.tmx", tmx(layer(" ".join(["c" * 8] * 4)), *wall, width=8, height=4))
    assert re.match("a moves to [12],3,0", talk(field, f"move toward {lure}").last)


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        ("mvoe 2,0", "did you mean move?"),
        ("move 9,9", "off the map"),
        ("use Rifel on b", "did you mean 'Rifle'?"),
        ("look nobody", "no unit, tile or direction 'nobody'"),
        ("b: end", "give the order to a"),
        ("roll 3", "no die is asked for"),
        ("log many", "type log, log all"),
        ("odds concede", "no unit's order"),
        ("redo", "no order has just been taken back"),
        ("rematch", "not over"),
        ("concede blue", "only its own player"),
        ("set b stamina 1", "option referee on"),
        ("fields b", "option referee on"),
        ("\x1b[2J" + "x" * 5000, "no order or command"),
    ],
)
def test_a_wrong_line_is_answered_with_its_mend_and_changes_nothing(field, line, mend):
    said = talk(field, line)
    assert said.last.startswith("Cannot do that: ")
    assert mend in said.last
    assert "\x1b" not in said.text
    assert "nothing new to save" in said.replies[-1]


def test_look_gives_distances_and_directions(field):
    around, tile, south, _ = talk(field, "look", "look at 4,1", "look south").replies[1:]
    assert "b, an enemy, is 5 tiles east, at 5,0." in around
    assert "4,1 is void" in tile
    assert "From a it is 4 tiles east and 1 south." in tile
    assert "1 tile of concrete, at 0,1.\nThen the map ends." in south


def test_the_board_is_drawn_or_described_only_on_request(field):
    opening, drawn, described, row, _ = talk(field, "board", "board words", "board row 0").replies
    assert "0 Ra .  .  .  .  Bb\n" in drawn
    assert "Bb" not in opening + described
    assert "The commonest ground is concrete at height 0." in described
    assert "Void: 4,1. Nearest, 4 tiles east and 1 south." in described
    assert "1,0 to 4,0: concrete at height 0.\n5,0: concrete at height 0, with b." in row


def test_odds_tell_and_change_nothing(field):
    said = talk(field, "odds use rifle on b at neck", "odds")
    assert "1 hit: 33.3%.\n2 hits: 33.3%.\n3 hits: 33.3%." in said.replies[1]
    assert re.search(r"use Rifle on b.*: 100% to hit", said.last)
    assert "nothing new to save" in said.replies[-1]


def test_why_gives_the_reasons_and_again_repeats(field):
    lines = "use rifle on b at neck", "why", "end", "end", "again"
    _, shot, why, _, _, again, _ = talk(field, *lines, flags=("--dice", "6", *PEOPLE)).replies
    assert ("Kevlar takes 1 off" in shot, "Kevlar takes 1 off" in why) == (False, True)
    assert again.startswith("a fires Rifle at b's Neck")


def test_undo_stops_at_a_roll_unless_it_is_casual(field):
    lines = "move 1,0", "undo", "redo", "use rifle on b", "undo", "option casual on", "undo"
    _, _, undone, redone, _, barred, _, casual, _ = talk(field, *lines).replies
    assert "Taken back, a: move 1,0." in undone
    assert "a is at 0,0, facing east." in undone
    assert "a is at 1,0, facing east." in redone
    assert "type: option casual on" in barred
    assert casual.startswith("Taken back, a: use Rifle on b")


def test_a_side_picks_which_unit_moves(tmp_path):
    third = 'at = [5, 0]\n[[unit]]\nid = "Old Log"\nside = "red"\nsheet = "soldier"\nat = [0, 1]'
    opening, picked, moved, _ = talk(write_scenario(tmp_path, {"at = [5, 0]": third}), "old log", "end").replies
    assert "Also ready: Old Log." in opening
    assert picked.endswith("Old Log: ")
    assert moved.endswith("a: ")
    assert "Also ready" not in moved


def test_a_reaction_is_answered_with_its_option_alone(tmp_path):
    scenario = write_scenario(tmp_path, {"at = [5, 0]": 'at = [5, 0]\nfacing = "east"\nreactions = "ask"'})
    _, asked, wrong, answered, _ = talk(scenario, "use rifle on b", "maybe", "yes", flags=PEOPLE).replies
    assert "Blue decides." in asked
    assert "Answer turn or stay." in asked
    assert "'maybe' is no answer" in wrong
    assert "b turns west" in answered


def test_a_concession_ends_the_battle_and_a_rematch_may_swap_sides(field):
    _, ended, refused, swapped, _ = talk(field, "concede", "end", "rematch swap", flags=("--names", "Ann")).replies
    assert "Blue has won." in ended
    assert "the battle is over" in refused
    assert "blue is played by Ann" in swapped


def test_a_referee_lists_sets_reloads_and_undoes(field, tmp_path):
    (tmp_path / "new.txt").write_text((tmp_path / "mine.txt").read_text("utf-8"), "utf-8")
    lines = "set b stamina 40", "fields b", "undo", "fields b", "reload b new.txt", "look b"
    _, _, changed, _, restored, _, reloaded, _ = talk(field, *lines, flags=["--referee"]).replies
    assert ("Stamina 40" in changed, "Stamina 100" in restored) == (True, True)
    assert "b is blue's Zo\u00eb." in reloaded


def test_a_ruleset_and_the_referee_may_share_a_verb():
    _, own, ruled, _ = talk("first-blood", "set force 10", "set Wren mind 7", flags=(*SEED, "--referee")).replies
    assert own.startswith("Ordered, Wren: set force 10.")
    assert "Mind" in ruled
    assert "130 to 7" in ruled


def test_numbered_dice_are_typed_one_or_several_at_a_time():
    opening, wrong, rolled, _ = talk("courtyard", "13", "3, 4 5", flags=["--typed-dice"]).replies
    assert "Roll a d12 for Reed's initiative, die 1 of 3." in opening
    assert "a d12 cannot show '13'" in wrong
    assert re.search(r"Reed starts on second \d: \d+ against Initiative 130.*\nRoll a d12 for Sage's", rolled)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Melee 2", "Dagna rolls Melee 2:"),
        ("2 melee", "Dagna rolls Melee 2:"),
        ("save", "Dagna rolls Save 1:"),
        ("id, melee1", "Dagna rolls ID 1, Melee 1:"),
        ("melee", "type Melee 1 or Melee 2"),
        ("save 9", "no face 'save 9'"),
        ("3", "no face '3'"),
        ("roll", "It shows "),
    ],
)
def test_dragon_dice_are_typed_by_their_faces(typed, said):
    assert said in talk("border-raid", typed, flags=["--typed-dice"]).last


def test_a_usage_has_no_signs_to_be_passed_over():
    assert spoken("use COMMAND [on UNIT|X,Y] [at PART]") == "use COMMAND, optionally on UNIT or X,Y, optionally at PART"


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("range 4-6; 1 s, 11 s, 120 ft", "range 4 to 6; 1 second, 11 seconds, 120 feet"),
        ("3 damage x 3 training", "3 damage times 3 training"),
        ("Orrin-1 rolls 1d6-2 at 3,-2", "Orrin-1 rolls 1d6-2 at 3,-2"),
    ],
)
def test_short_forms_are_spelled_out(short, long):
    assert spelled_out(short) == long
