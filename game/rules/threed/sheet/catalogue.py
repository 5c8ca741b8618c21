"""Every card that a sheet could name. A fault in one is kept with it, and troubles only those who use it."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.problems import InputError, Problem, hint
from game.engine.ruleset import CardFile, Shelf
from game.engine.tables import Table, parse_table
from game.rules.threed.model.cards import Card
from game.rules.threed.sheet.equipment import read_armor, read_item, read_weapon
from game.rules.threed.sheet.fields import name_key
from game.rules.threed.sheet.keys import KIND_OF_KEY, Kind
from game.rules.threed.sheet.origins import read_culture, read_profession
from game.rules.threed.sheet.signs import check_ruleset
from game.rules.threed.sheet.skills import read_skill

_MOST_IN_FILE = 500
"""Of each kind."""
_READERS: dict[Kind, Callable[[Table], Card]] = {
    Kind.CULTURE: read_culture,
    Kind.PROFESSION: read_profession,
    Kind.WEAPON: read_weapon,
    Kind.ARMOR: read_armor,
    Kind.ITEM: read_item,
    Kind.SKILL: read_skill,
}
_NAME_LINE = re.compile(r"""\bname["']?\s*[=:]\s*["'\u201c\u2018]?([^"\u201d\n#]{1,80})""", re.IGNORECASE)


class Draft(NamedTuple):
    """A card as far as it can be read alone. The fields that name other cards are still in its `table`."""

    kind: Kind
    card: Card
    table: Table
    problems: tuple[Problem, ...]

    @property
    def key(self) -> tuple[Kind, str]:
        return self.kind, name_key(self.card.name)


class Deck(NamedTuple):
    """One card file. `problems` are the file's own; if any is an error, it has no cards, but may hold `names`."""

    drafts: tuple[Draft, ...]
    problems: tuple[Problem, ...]
    names: frozenset[str] = frozenset()


def has_error(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def in_order(problems: Iterable[Problem], first: str) -> tuple[Problem, ...]:
    """Each once, by line, with those of one file before the rest."""
    return tuple(sorted(dict.fromkeys(problems), key=lambda each: (each.file != first, each.file, each.line or 0)))


def draft_of(kind: Kind, table: Table) -> Draft:
    problems: list[Problem] = []
    table = table.reporting_to(problems)
    return Draft(kind, _READERS[kind](table), table, tuple(problems))


@lru_cache(maxsize=64)
def deck_of(file: CardFile) -> Deck:
    problems: list[Problem] = []
    names = frozenset(map(name_key, _NAME_LINE.findall(file.text)))
    try:
        table = parse_table(file.text, file.name, problems)
    except InputError as error:
        return Deck((), error.problems, names)
    check_ruleset(table, "the card file")
    table.allow_only(("ruleset", "name", "description", *KIND_OF_KEY), "a card file", {})
    drafts: dict[tuple[Kind, str], Draft] = {}
    nameless = []
    for draft in sorted(_drafts_in(table), key=lambda draft: draft.table.line() or 0):
        if not draft.card.name:
            nameless.append(draft)
        elif twin := drafts.get(draft.key):
            message = f"the {draft.kind.word} at line {twin.table.line()} is also named '{twin.card.name}'; rename one"
            twice = Problem(message, draft.table.line("name"), file.name)
            drafts[draft.key] = twin._replace(problems=(*twin.problems, twice, *draft.problems))
        else:
            drafts[draft.key] = draft
    problems += [problem for draft in nameless for problem in draft.problems]
    return Deck(tuple(drafts.values()), tuple(problems), names - {name for _, name in drafts})


def _drafts_in(table: Table) -> Iterator[Draft]:
    for key in (key for key in table if key in KIND_OF_KEY):
        for entry in table.entries(key, _MOST_IN_FILE):
            yield from (draft_of(KIND_OF_KEY[key], card) for card in entry.tables(key))


class Catalogue:
    def __init__(self, shelf: Shelf) -> None:
        self._drafts: dict[tuple[Kind, str], Draft] = {}
        self._lost: dict[str, Problem] = {}
        """The names that a file seems to hold, but which could not be read from it, each with the reason."""
        self._faults: list[Problem] = []
        for deck in map(deck_of, shelf):
            self.add(deck.drafts)
            if fault := next((problem for problem in deck.problems if problem.severity == "error"), None):
                self._lost |= dict.fromkeys(deck.names, fault)
                self._faults.append(fault)

    def __iter__(self) -> Iterator[Draft]:
        return iter(self._drafts.values())

    def add(self, drafts: Iterable[Draft]) -> None:
        """Each replaces any card of its kind and name."""
        for draft in drafts:
            self._drafts[draft.key] = draft
            self._lost.pop(draft.key[1], None)

    def get(self, kind: Kind, name: str) -> Draft | None:
        return self._drafts.get((kind, name_key(name)))

    def find(self, kind: Kind, name: str, entry: Table, key: str) -> Draft | None:
        """The card that a key names. Reports it if there is none."""
        draft, fault = self.get(kind, name), self._lost.get(name_key(name))
        if draft and fault:
            entry.warn(key, f"{_place(fault)} has a fault, so its '{draft.card.name}' is not used; mend that file")
        elif draft is None:
            entry.error(key, f"there is no {kind.word} '{name[:60]}'; {self._mend(kind, name)}")
            entry.problems.extend([fault] if fault else [])
        return draft

    def suspicion(self, name: str) -> str:
        """For an unknown name, the mend that points at a broken file, if one seems to hold it."""
        fault = self._lost.get(name_key(name))
        return f"it seems to be in a file with a fault, so mend {_place(fault)}" if fault else ""

    def _mend(self, kind: Kind, name: str) -> str:
        if suspicion := self.suspicion(name):
            return suspicion
        if other := next((other for other in Kind if self.get(other, name)), None):
            return f"that card is of the kind '{other.word}', so list it there"
        names = [draft.card.name for draft in self if draft.kind is kind]
        mend = hint(name, names) if names else f"write it out under [[{kind}]], here or in a card file"
        return mend + "".join(f" (or it may be lost to the fault at {_place(fault)})" for fault in self._faults[-1:])


def _place(problem: Problem) -> str:
    return f"{problem.file}:{problem.line or 1}"
