"""Rows of terms against small grammars."""

import pytest

from game.rules.pvp.sheet.phrases.matcher import Grammar, Tree

GRAMMAR = Grammar("""
list: A (_joint A)* END?
    | B+
_joint: AND | COMMA AND?
blast: (amount | area | MINUS)+
amount: NUMBER
area: NUMBER (MINUS NUMBER)? TILE
vague: (A | A A | A? A)* END
""")


@pytest.mark.parametrize("row", ["A", "A END", "A AND A COMMA A COMMA AND A", "B", "B B B"])
def test_a_row_that_fits_is_matched_whole(row):
    assert GRAMMAR.match("list", row.split()) == Tree("list", tuple(range(len(row.split()))))


@pytest.mark.parametrize("row", ["", "A A", "A AND", "A END END", "A B", "TILE"])
def test_a_row_that_does_not_fit_is_not_matched(row):
    assert GRAMMAR.match("list", row.split()) is None


def test_the_match_in_the_fewest_pieces_wins():
    tree = GRAMMAR.match("blast", ["NUMBER", "NUMBER", "MINUS", "NUMBER", "TILE"])
    assert tree == Tree("blast", (Tree("amount", (0,)), Tree("area", (1, 2, 3, 4))))


def test_a_row_with_countless_partial_matches_is_still_refused():
    assert GRAMMAR.match("vague", ["A"] * 60) is None
