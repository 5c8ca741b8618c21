"""What units are called in lists, in the panel and in the result."""

from fractions import Fraction

import pytest

from game.board.space import Direction
from game.engine.reading.naming import short_forms
from game.engine.showing.panels import Card
from game.ui.battle.tableau import Dossier

MARA = 'Mara "Sparks" Voss'


@pytest.mark.parametrize(
    ("unit", "name", "became", "title"),
    [
        ("Rain-1", "Black Draconian", "", "Black Draconian (blue)"),
        ("Rain-2", "Blue Draconian", "", "Blue Draconian (blue)"),
        ("Goblin", "Goblin Pelter", "", "Goblin Pelter (blue)"),
        ("Tide", "Firewalker Sunflare", "Heucuva", "now Heucuva (blue)"),
        ("Mara Sparks Voss", MARA, "", "blue"),
        ("Mara Sparks Voss 2", MARA, "", "blue"),
        ("Mara Voss", MARA, "", "blue"),
    ],
)
def test_a_title_adds_only_what_the_id_leaves_out(unit, name, became, title):
    assert Dossier(unit, name, "blue", (0, 0, 0), Direction.EAST, Card(Fraction(1), (), became=became)).title == title


def test_a_name_loses_its_nickname_and_then_its_end():
    assert short_forms(MARA) == [MARA, "Mara Voss", "Mara"]
    assert short_forms("The Grey Man")[-1] == "The Grey"
