import pytest

from game import api
from tests.files.folders import SCENARIO, SHEET
from tests.terminal.talk import talk
from tests.tiled.tmx import layer, tmx, write

PEOPLE = "--seats", "human,human", "--names", "Ann,Bob", "--seed", 1
WALL = "...c.... ...c.... ...c.... ........"
INQUIRIES = (
    *("look", "units", "board", "board words", "board row 0", "board b", "look b", "sheet b", "b", "b: end", "b end"),
    *("look 5,0", "look 6,1", "look east", "orders", "orders b", "moves", "moves all", "odds", "odds b", "turns"),
    *("use rifle on b", "odds move 5,0", "odds move 2,1", "move toward b", "pick b", "suggest", "log all", "why"),
    *("coach", "coach b"),
    *("set b stamina 1", "reload b", "fields b", "goals", "move 1,0", "undo"),
)


@pytest.fixture
def foggy(tmp_path):
    """A wall hides b from a, wherever it stands behind it."""

    def scenario(at="5, 0"):
        ground = layer(" ".join(["c" * 8] * 4)), layer(WALL, "Level 1"), layer(WALL, "Level 2"), layer(WALL, "Level 3")
        write(tmp_path / "range.tmx", tmx(*ground, width=8, height=4))
        write(tmp_path / "mine.txt", SHEET)
        text = SCENARIO.replace('"teams"', '"teams"\n[options]\nfog = true').replace("5, 0", at)
        text += 'facing = "west"\n'
        return write(tmp_path / "fog.toml", text)

    return scenario


@pytest.mark.parametrize(("flags", "start"), [(("--seed", 1), ()), (PEOPLE, ("",))])
def test_nothing_said_depends_on_where_a_hidden_unit_is(foggy, flags, start):
    one, other = (talk(foggy(at), *start, *INQUIRIES, flags=flags).replies[:-1] for at in ("5, 0", "6, 1"))
    assert "No enemy is in sight." in one[len(start)]
    assert one == other


def test_between_people_nothing_is_told_until_the_next_sits_down(foggy):
    opening, _, _, ended, looked, passing, seated, _ = talk(
        foggy(), "", "move 1,1", "end", "look", "", "", flags=PEOPLE
    ).replies
    assert opening.endswith("Ann, press Enter when you are ready. ")
    assert "0,0" not in opening
    assert ended == "Ann, press Enter to clear the screen for Bob. "
    assert looked == "Press Enter alone to go on, or type quit. "
    assert passing.startswith("Pass the terminal to Bob, who plays blue.")
    assert "b is at 5,0, facing west." in seated
    assert "1,1" not in seated


def test_a_recap_tells_what_the_side_saw(foggy):
    *_, seated, _ = talk(foggy("5, 3"), "", "move 2,3", "end", "", "", flags=PEOPLE).replies
    assert "Since you last looked:\na moves to 2,3,0" in seated


def test_a_unit_that_comes_into_sight_or_leaves_it_is_announced(foggy):
    *_, met, lost, _ = talk(foggy("5, 3"), "", "move 0,3", "face east", "face west", flags=PEOPLE).replies
    assert "Now in sight: b, an enemy, is at 5,3." in met
    assert "b was last seen at 5,3." in lost


def test_without_secrets_there_is_no_hand_over(field):
    reply = talk(field, "end", flags=PEOPLE).last
    assert "Bob to play." in reply
    assert reply.endswith("b: ")


def test_an_undo_does_not_read_out_anothers_hidden_order(foggy):
    lines = "", "move 1,1", "end", "", "", "undo", "undo"
    *_, undone, _, _ = talk(foggy(), *lines, flags=(*PEOPLE, "--casual")).replies
    assert undone.startswith("Taken back, an order that was not your side's.\nBob, press Enter")


def test_one_side_can_play_its_turn_and_send_the_save_on(foggy):
    *_, ended, refused, _ = talk(
        foggy("5, 3"), "move 2,3", "end", "b: end", flags=(*PEOPLE, "--side", "red", "--save", "post.json")
    ).replies
    assert "It is another player's turn." in ended
    assert "you have no order to give now" in refused
    assert api.open_battle("post.json").state()["to_act"]["side"] == "blue"
    opening = talk("post.json", flags=("--side", "blue")).replies[0]
    assert "a moves to 2,3,0" in opening
    assert opening.endswith("b: ")


def test_a_side_named_for_a_new_battle_is_the_one_played(field):
    assert "Red is played by the normal AI; blue is played by you." in talk(field, flags=("--side", "Blue")).text


def test_an_edit_that_is_taken_back_is_called_one_without_its_words(foggy):
    said = talk(foggy(), "set b stamina 1", "undo", flags=("--referee", "--seed", 1)).last
    assert said.startswith("Taken back, a referee's edit.")
