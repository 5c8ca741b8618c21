"""Reading order lines, and answering reactions."""

import pytest

from game.engine.orders import End, Face, Move, React, Roll
from game.engine.places import Place, surfaces_at
from game.engine.refusals import OrderError
from game.engine.words import Words
from tests.boards import board
from tests.engine.toy import give, reloaded, staged, wizard
from tests.engine.toy_steps import HEALTH, Do, Wizard

NAMES = ("a", "a-1", "Old", "Old Man on Watch", "roll", "O'Hara", "Zoë")


def crowd():
    return staged(*(wizard(name, "red" if x else "blue", x, 0) for x, name in enumerate(NAMES)))


def jabbed(asks):
    battle = staged(wizard("a", "blue", 0, 0), wizard("b", "red", 1, 0, asks=asks))
    battle.enter_dice([6, 6])
    give(battle, "a: do Jab on b")
    return battle


def wounds(battle):
    return HEALTH - battle.view().get("b", Wizard).health


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("a: end", End("a")),
        ("  A :END.  # resting: at last", End("a")),
        ("a: move 3, -4", Move("a", Place(3, -4))),
        ("a: move (3,4,1.5)", Move("a", Place(3, 4, 3))),
        ("a: move 3,4 via 1,1 2,2,0 via 5,5", Move("a", Place(3, 4), (Place(1, 1), Place(2, 2, 0), Place(5, 5)))),
        ("a-1: do jab on a", Do("a-1", "Jab", target="a")),
        ("a: do Jab on old  man ON watch", Do("a", "Jab", target="Old Man on Watch")),
        ('a: do "Jab" on "Old"', Do("a", "Jab", target="Old")),
        ("\ufeffa\u20131:\u00a0do Jab on O\u2019Hara", Do("a-1", "Jab", target="O'Hara")),
        ("ZOE\u0308: end", End("Zoë")),
        ("roll 12 # note: lucky", Roll("", 12)),
        ("roll: end", End("roll")),
    ],
)
def test_a_line_is_read_in_any_case_and_spacing_and_written_so_that_it_reads_back(line, order):
    battle = crowd()
    assert battle.read(line) == order
    assert battle.read(str(order)) == order


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "the unit is missing"),
        ("Olde: end", "there is no unit 'Olde'; did you mean 'Old'?"),
        ("a end", "a colon must follow the unit"),
        ("a:", "the verb is missing"),
        ("a: mvoe 1,1", "there is no verb 'mvoe'; did you mean 'move'?"),
        ("a: move", "the order stops short; write a tile as X,Y"),
        ("a: move 1,1,0.3", "whole or half levels"),
        ("a: move 1,1 via", "write a tile as X,Y"),
        ("a: move " + "9" * 5000 + ",1", "write a tile as X,Y"),
        ("a: end now", "cannot read 'now'; write the order as 'end'"),
        ("a: react duck", "there is nothing to react to now"),
        ("roll six", "write a whole number"),
    ],
    ids=lambda text: text[:24],
)
def test_an_unreadable_line_says_what_to_write(line, message):
    with pytest.raises(OrderError) as refused:
        crowd().read(line)
    assert message in str(refused.value)
    assert len(str(refused.value)) < 200


def test_a_facing_is_read_by_name():
    assert Face.read("a", Words("WEST"), crowd().view()) == Face("a", "west")


def test_a_place_with_no_height_means_every_surface_in_its_cell():
    assert [spot.z for spot in surfaces_at(board("B"), Place(0, 0))] == [0, 2]
    assert [spot.z for spot in surfaces_at(board("B"), Place(0, 0, 4))] == [2]


@pytest.mark.parametrize(
    ("place", "mend"), [(Place(2, 0), "from 0,0 to 1,0"), (Place(1, 0), "void"), (Place(0, 0, 2), "0,0,0 or 0,0,2")]
)
def test_a_place_with_no_surface_is_refused_with_the_mend(place, mend):
    assert mend in surfaces_at(board("B."), place).text


def test_a_reaction_follows_its_standing_order_unless_the_unit_asks():
    battle = jabbed(asks=False)
    assert (battle.decision.kind, wounds(battle)) == ("order", 2)


def test_an_asked_reaction_stops_the_attack_for_the_defender_to_answer():
    battle = jabbed(asks=True)
    assert (battle.decision.kind, battle.decision.side, wounds(battle)) == ("reaction", "red", 0)
    assert battle.options() == [React("b", "stand firm"), React("b", "duck")]
    give(battle, "b: react DUCK")
    assert wounds(battle) == 1


@pytest.mark.parametrize("line", ["a: react duck", "b: end", "roll 1"])
def test_nothing_else_answers_a_reaction(line):
    with pytest.raises(OrderError, match="b: react stand firm; b: react duck"):
        give(jabbed(asks=True), line)


def test_a_battle_is_saved_in_the_middle_of_an_attack():
    twin = reloaded(jabbed(asks=True))
    give(twin, "b: react stand firm")
    assert wounds(twin) == 2
