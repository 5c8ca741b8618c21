"""Reads an order line from left to right.

Names come from players' sheets and may hold any word, `on` and `at` among them. So a name is matched against the
ones that the battle knows, which a fixed grammar cannot do.
"""

import re
from collections.abc import Iterable
from fractions import Fraction

from game.board.space import LEVEL
from game.engine.markup import plain
from game.engine.places import Place
from game.engine.problems import hint
from game.engine.refusals import OrderError, Refusal

_TOKEN = re.compile(r"\w+|\S")
_NUMBER = r"-?[0-9]{1,9}"
# A height may have a decimal comma, but after a space `3,5` is more likely the next tile of a route.
_HEIGHT = rf"{_NUMBER},5(?![0-9,])|\s*{_NUMBER}(?:\.[0-9]{{1,9}})?"
_PLACE = re.compile(rf"[(\[]?\s*({_NUMBER})\s*,\s*({_NUMBER})(?:\s*,({_HEIGHT}))?\s*[)\]]?")


class Words:
    def __init__(self, line: str) -> None:
        self._rest = plain(line).strip()

    def take(self, phrase: str) -> bool:
        """Pass over `phrase` if it comes next, in any letter case and spacing."""
        tokens = _TOKEN.finditer(self._rest)
        end = 0
        for wanted in _TOKEN.findall(plain(phrase).casefold()):
            token = next(tokens, None)
            if token is None or token[0].casefold() != wanted:
                return False
            end = token.end()
        self._rest = self._rest[end:].lstrip()
        return True

    def name(self, what: str, known: Iterable[str], before: str = "") -> str:
        """The longest known name that comes next. `before` is a pattern for what may follow, to quote a wrong one."""
        names = list(known)
        for name in sorted(names, key=len, reverse=True):
            if self.take(name) or self.take(f'"{name}"'):
                return name
        typed = re.split(before or "#", self._rest, maxsplit=1, flags=re.IGNORECASE)[0].strip()[:60]
        fault = f"there is no {what} '{typed}'" if typed else f"the {what} is missing"
        raise OrderError(Refusal("unknown-name", f"{fault}; {hint(typed, names)}"))

    def find_place(self) -> Place | None:
        found = _PLACE.match(self._rest)
        if not found:
            return None
        height = Fraction(found[3].replace(",", ".")) * LEVEL if found[3] else None
        if height is not None and height.denominator != 1:
            raise self._unreadable("a height in whole or half levels, such as 3,4,1.5")
        self._rest = self._rest[found.end() :].lstrip()
        return Place(int(found[1]), int(found[2]), None if height is None else int(height))

    def place(self) -> Place:
        if place := self.find_place():
            return place
        raise self._unreadable("a tile as X,Y or X,Y,Z, such as 3,4")

    def find_number(self) -> int | None:
        found = re.match(_NUMBER, self._rest)
        if not found:
            return None
        self._rest = self._rest[found.end() :].lstrip()
        return int(found[0])

    def number(self) -> int:
        if (number := self.find_number()) is None:
            raise self._unreadable("a whole number")
        return number

    def rest(self) -> str:
        """All that is left before any comment. A `#` begins one only where it stands alone."""
        rest, self._rest = re.split(r"(?:^|\s)#(?:\s|$)", self._rest, maxsplit=1)[0], ""
        return rest.strip()

    @property
    def is_finished(self) -> bool:
        """Whether only a closing mark or a comment is left."""
        return not self._rest.partition("#")[0].strip(" \t.;")

    def finish(self, usage: str) -> None:
        if not self.is_finished:
            raise self._unreadable(f"the order as '{usage}'")

    def _unreadable(self, wanted: str) -> OrderError:
        fault = f"cannot read '{self._rest[:60]}'" if self._rest else "the order stops short"
        return OrderError(Refusal("unreadable", f"{fault}; write {wanted}"))
