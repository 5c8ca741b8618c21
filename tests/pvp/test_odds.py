"""Roll modifiers, and that the odds shown beforehand are what the dice then do."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from game.engine.problems import InputError
from game.rules.pvp import RULESET
from tests.pvp.table import Table, with_command, with_parts

HITS_BY_TOTAL = {
    "d2r=2": "01",
    "d4r=3": "0010",
    "d8r>6": "00000011",
    "d6r>=4": "000111",
    "d6r<3": "110000",
    "d10r>3<6": "0011110000",
    "d6r=ODD": "101010",
    "d6r=EVEN": "010101",
    "d12r=1,5,12": "100010000001",
    "d6r/3": "123123",
    "d8r/8": "12345678",
    "d6r/4 (4-round combo)": "123412",
    "d4r>2 (3-round burst)": "0033",
    "d4r>3 (burst x2)": "0002",
    "d4": "1234",
}


def hits_landed(accuracy, dice):
    table = Table(a=with_command("Hit", Accuracy=accuracy), dice=dice).play("a: use Hit on b at Torso")
    assert table.state()["dice_left"] == 0
    return (125 - table.part("b", "Torso")[1]) // 10


@pytest.mark.parametrize(("accuracy", "hits"), HITS_BY_TOTAL.items())
def test_each_modifier_gives_these_hits_on_each_face_and_those_are_its_odds(accuracy, hits):
    assert "".join(str(hits_landed(accuracy, [face])) for face in range(1, len(hits) + 1)) == hits
    assert RULESET.odds(accuracy) == {int(n): Fraction(faces, len(hits)) for n, faces in Counter(hits).items()}


def test_several_dice_are_summed():
    assert [hits_landed("2d6r=7,11", dice) for dice in ([3, 4], [5, 6], [6, 6])] == [1, 1, 0]
    assert RULESET.odds("2d6r=7,11")[1] == Fraction(8, 36)


def test_no_accuracy_always_hits_and_rolls_no_die():
    assert (hits_landed("-", []), RULESET.odds("-")) == (1, {1: 1})


@pytest.mark.parametrize("text", ["", "d", "d1", "0d6", "101d2", "11d100", "d6r/0", "d6r>5<2", "d6+1", "d2.5"])
def test_a_roll_that_cannot_be_made_is_refused_with_a_mend(text):
    with pytest.raises(InputError, match="; "):
        RULESET.odds(text)


def test_a_die_that_cannot_show_the_entered_number_refuses_the_order_and_spends_nothing():
    assert Table(dice=[7]).refusal("a: use Rifle on b") == "impossible-die"


@pytest.mark.parametrize(
    ("order", "on", "sides", "count"),
    [
        ("Rifle on b at Neck", "ccccc", 6, 1),
        ("Rifle on b at Neck", "ccccw", 6, 1),
        ("Rifle on b at Left Hand", "ccccc", 6, 1),
        ("Pistol on b at Left Hand", "ccccc", 6, 1),
        ("Pistol on b at Torso", "ccccc", 6, 1),
        ("Grenade on b", "ccccc", 12, 1),
        ("Knife on b at Neck", "cc", 12, 1),
        ("Flurry on b at Neck", "ccccc", 4, 2),
    ],
)
def test_a_previews_odds_are_what_every_face_really_does(order, on, sides, count):
    sheets = {
        "a": with_command("Flurry", Accuracy="2d4r/5"),
        "b": with_parts(Neck="17/3 (Flesh/Kevlar)", Left_Hand="9/4 (Flesh/Kevlar)"),
    }

    def table(dice=()):
        return Table("a red 0,0 east", f"b blue {len(on) - 1},0 west", on=on, dice=dice, **sheets)

    happened = Counter()
    for dice in product(range(1, sides + 1), repeat=count):
        log = {entry["kind"]: entry["text"] for entry in table(dice).order(f"a: use {order}")}
        tone = "fatal" if "out" in log else "grave" if "critical" in log else "some" if "damage" in log else "none"
        hits = re.search(r"(miss|\d+ hits?)\.$", log["attack"])[1]
        happened[hits, tone] += Fraction(1, sides**count)
    assert {(c.label, c.tone): c.probability for c in table().preview(f"a: use {order}").chances} == happened


def test_a_preview_gives_the_path_and_price_that_the_move_then_takes():
    table = Table(on="cmw#cc cccccc")
    preview = table.preview("a: move 2,1")
    table.play("a: move 2,1")
    assert (preview.headline, len(preview.path), table["a"]["mp"]) == ("2.4 MP, 1.6 left", 4, 1.6)
