from fractions import Fraction

import pytest

from game.engine.problems import InputError
from game.engine.reading.tables import parse_table

TEXT = '''a = """
[[Fake]]
b = 1 # "
"""
list = [ # ]
  "x]",
  { inner = [1,
    2] },
]
dotted.'k.ey' = 1979-05-27 07:32:00.5
[[Card]]
[[card.part]]
[[card]]
[Card.Bonus]
b = 2
[[card.part]]
[[card.part]]
c = 3
'''


def test_every_key_and_entry_has_its_line():
    table = parse_table(TEXT, "f", [])
    text, inline = table.entries("list", 9)
    numbers = inline.table("list", "").entries("inner", 9)
    assert (text.line("list"), [number.line("inner") for number in numbers]) == (6, [7, 8])
    assert (table.line("b"), table.table("dotted", "").line("k.ey"), "[[Fake]]" in table.text("a")) == (1, 10, True)
    first, second = table.tables("card")
    assert (first.line(), second.line("missing"), second.table("bonus", "").line("b")) == (11, 13, 15)
    assert [part.line("c") for part in second.tables("part")] == [16, 18]


@pytest.mark.parametrize(
    ("written", "number"),
    [
        ("8.5", "8.5"),
        ("8,5", "8.5"),
        ('"+8,25 LB."', "8.25"),
        ("1,000", None),
        ("-1", None),
        ("inf", None),
        ("[8]", None),
    ],
)
def test_a_decimal_has_a_point_or_a_comma(written, number):
    table = parse_table(f"\nw = {written}", "f", problems := [])
    assert table.decimal("w", 0, 5000, "lb") == (number and Fraction(number))
    assert [problem.line for problem in problems] == [2] * (number is None)


def test_a_respelled_key_keeps_its_line_and_its_name():
    table = parse_table("\nVigour = 1.5", "f", problems := [])
    table.respell({"vigour": "vigor"})
    assert table.whole("vigor", 1, 9) is None
    assert list(map(str, problems)) == ["f:2: vigour cannot be '1.5'; give a whole number from 1 to 9"]


@pytest.mark.parametrize("text", ["a = " + "[" * 5000, "a = 0x" + "f" * 5000, "[" + "a." * 3000 + "a]"])
def test_a_monstrous_value_is_refused(text):
    with pytest.raises(InputError):
        parse_table(text, "f", [])
