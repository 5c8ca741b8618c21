"""Matches a row of terms to a rule of the grammar.

A phrase is short and no rule names itself, so the rules are walked as they are written. That needs no tables, which
for a grammar this ambiguous take far longer to build than a whole sheet takes to read.
"""

import re
from collections import deque
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple


class Tree(NamedTuple):
    """A matched rule. A number among its `children` is the place of a term."""

    rule: str
    children: tuple["Tree | int", ...]


class _Choice(NamedTuple):
    options: tuple[tuple["_Pattern", ...], ...]


class _Repeat(NamedTuple):
    pattern: "_Pattern"


_Pattern = str | _Choice | _Repeat
_Children = tuple[Tree | int, ...]
_Matches = dict[int, _Children]
"""For each place where a match may end, what it holds."""


class Grammar:
    """Rules in EBNF: terms in capitals, `|`, brackets, `?`, `*` and `+`. A rule like `_this` leaves no tree."""

    def __init__(self, text: str) -> None:
        definitions = re.findall(r"^(\w+):(.*(?:\n +\|.*)*)", text, re.MULTILINE)
        self._bodies: dict[str, str] = dict(definitions)
        self._terms: dict[str, frozenset[str]] = {}

    def symbols(self, rule: str) -> list[str]:
        """The terms and rules that it names."""
        return re.findall(r"\w+", self._bodies[rule])

    def terms(self, rule: str) -> frozenset[str]:
        """All that it could hold, however deep."""
        if rule not in self._terms:
            inner = (self.terms(symbol) if symbol.islower() else {symbol} for symbol in self.symbols(rule))
            self._terms[rule] = frozenset().union(*inner)
        return self._terms[rule]

    def match(self, rule: str, kinds: Sequence[str]) -> Tree | None:
        """None unless the rule takes in all of the terms."""
        if not self.terms(rule).issuperset(kinds):
            return None
        children = _Walk(self._bodies, kinds).matches(_pattern(self._bodies[rule]), 0).get(len(kinds))
        return None if children is None else Tree(rule, children)


class _Walk:
    """One row's matches. Each pattern is tried once at each place, so no row takes exponential time."""

    def __init__(self, bodies: dict[str, str], kinds: Sequence[str]) -> None:
        self._bodies, self._kinds = bodies, kinds
        self._known: dict[tuple[_Pattern, int], _Matches] = {}

    def matches(self, pattern: _Pattern, start: int) -> _Matches:
        if isinstance(pattern, str) and pattern.isupper():
            return {start + 1: (start,)} if start < len(self._kinds) and self._kinds[start] == pattern else {}
        if (pattern, start) not in self._known:
            self._known[pattern, start] = self._search(pattern, start)
        return self._known[pattern, start]

    def _search(self, pattern: _Pattern, start: int) -> _Matches:
        if isinstance(pattern, str):
            found = self.matches(_pattern(self._bodies[pattern]), start)
            return found if pattern.startswith("_") else {end: (Tree(pattern, held),) for end, held in found.items()}
        options = ((pattern.pattern, pattern), ()) if isinstance(pattern, _Repeat) else pattern.options
        found = {}
        for option in options:
            for end, held in self._in_turn(option, start).items():
                _offer(found, end, held)
        return found

    def _in_turn(self, patterns: Sequence[_Pattern], start: int) -> _Matches:
        found: _Matches = {start: ()}
        for pattern in patterns:
            so_far, found = found, {}
            for middle, before in so_far.items():
                for end, held in self.matches(pattern, middle).items():
                    _offer(found, end, before + held)
        return found


def _offer(found: _Matches, end: int, held: _Children) -> None:
    """The match in the fewest pieces wins, so `1-2 tiles away` is one area, and not an amount and an area."""
    if end not in found or len(held) < len(found[end]):
        found[end] = held


@cache
def _pattern(body: str) -> _Choice:
    return _choice(deque(re.findall(r"\w+|\S", body)))


def _choice(tokens: deque[str]) -> _Choice:
    """Takes tokens up to the closing bracket, or the end."""
    options: list[list[_Pattern]] = [[]]
    while tokens and (token := tokens.popleft()) != ")":
        row = options[-1]
        match token:
            case "|":
                options.append([])
            case "(":
                row.append(_choice(tokens))
            case "?":
                row[-1] = _Choice(((row[-1],), ()))
            case "*":
                row[-1] = _Repeat(row[-1])
            case "+":
                row.append(_Repeat(row[-1]))
            case _:
                row.append(token)
    return _Choice(tuple(map(tuple, options)))
