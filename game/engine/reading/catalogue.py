"""Every card that a sheet could name. A fault in one is kept with it, and troubles only those who use it."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from game.engine.problems import InputError, Problem, hint
from game.engine.reading.naming import singular
from game.engine.reading.signs import Signs
from game.engine.reading.tables import Table, parse_table
from game.engine.ruleset import CardFile, CardsReading, Shelf

_MOST_IN_FILE = 500
"""Of each kind."""
_NAME_LINE = re.compile(r"""\bname["']?\s*[=:]\s*["'\u201c\u2018]?([^"\u201d\n#]{1,80})""", re.IGNORECASE)
_COUNTED = (
    re.compile(r"(?P<name>.+?) *(?:\( *[x\xd7]? *| [x\xd7*] *)(?P<count>[0-9]{1,9}) *\)?", re.IGNORECASE),
    re.compile(r"(?P<count>[0-9]{1,9}) *(?:[x\xd7] +| )(?P<name>.+)", re.IGNORECASE),
)


class CardKind(StrEnum):
    """The base of a ruleset's kinds of card. Each is also the key that such cards are written under."""

    @property
    def word(self) -> str:
        return self.value


K = TypeVar("K", bound=CardKind)
C = TypeVar("C")


class Draft(NamedTuple, Generic[K, C]):
    """A card as far as it can be read alone. The fields that name other cards are still in its `table`."""

    kind: K
    name: str
    card: C
    table: Table
    problems: tuple[Problem, ...]


class Deck(NamedTuple, Generic[K, C]):
    """One card file. `problems` are the file's own. `names` are those that it seems to hold, but has no card for."""

    drafts: tuple[Draft[K, C], ...]
    problems: tuple[Problem, ...]
    names: frozenset[str] = frozenset()


def has_error(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def in_order(problems: Iterable[Problem], first: str) -> tuple[Problem, ...]:
    """Each once, by line, with those of one file before the rest."""
    return tuple(sorted(dict.fromkeys(problems), key=lambda each: (each.file != first, each.file, each.line or 0)))


@dataclass(frozen=True, kw_only=True, eq=False)
class CardFormat(Generic[K, C]):
    """How one ruleset's card files are written."""

    signs: Signs
    kind_of_key: Mapping[str, K]
    usual_kind: K
    read: Callable[[K, Table], tuple[str, C]]
    """A card's name, which is empty if it has none, and as much more as can be read without other cards."""
    name_key: Callable[[str], str]
    """What two spellings of one name have in common."""

    def draft(self, kind: K, table: Table) -> Draft[K, C]:
        problems: list[Problem] = []
        table = table.reporting_to(problems)
        return Draft(kind, *self.read(kind, table), table, tuple(problems))

    def reading(self, file: CardFile, shelf: Shelf, tell: Callable[[Draft[K, C], list[Problem]], str]) -> CardsReading:
        """`tell` finishes a card, adds all that is wrong with it to a list, and says how it was understood."""
        deck, others = _deck(self, file), Catalogue(self, shelf)
        problems, cards, account = list(deck.problems), [], []
        for draft in deck.drafts:
            own: list[Problem] = []
            line = tell(draft, own)
            problems += own
            if not has_error(own):
                twin = others.get(draft.kind, draft.name)
                cards.append((draft.kind.value, draft.name))
                account.append(line + (f" {twin.table.file} has a card of this name too." if twin else ""))
        if not deck.drafts and not problems:
            message = f"the file has no cards; add one under a line like [[{self.usual_kind}]]"
            problems.append(Problem(message, 1, file.name, "warning"))
        return CardsReading(tuple(cards), in_order(problems, file.name), tuple(account))


@lru_cache(maxsize=64)
def _deck(form: CardFormat[K, C], file: CardFile) -> Deck[K, C]:
    problems: list[Problem] = []
    names = frozenset(map(form.name_key, _NAME_LINE.findall(file.text)))
    try:
        table = parse_table(file.text, file.name, problems)
    except InputError as error:
        return Deck((), error.problems, names)
    form.signs.check_ruleset(table, "the card file")
    table.allow_only(("ruleset", "name", "description", *form.kind_of_key), "a card file", {})
    drafts: dict[tuple[K, str], Draft[K, C]] = {}
    nameless = []
    for draft in sorted(_drafts_in(form, table), key=lambda draft: draft.table.line() or 0):
        key = draft.kind, form.name_key(draft.name)
        if not draft.name:
            nameless.append(draft)
        elif twin := drafts.get(key):
            message = f"the {draft.kind.word} at line {twin.table.line()} is also named '{twin.name}'; rename one"
            twice = Problem(message, draft.table.line("name"), file.name)
            drafts[key] = twin._replace(problems=(*twin.problems, twice, *draft.problems))
        else:
            drafts[key] = draft
    problems += [problem for draft in nameless for problem in draft.problems]
    return Deck(tuple(drafts.values()), tuple(problems), names - {name for _, name in drafts})


def _drafts_in(form: CardFormat[K, C], table: Table) -> Iterator[Draft[K, C]]:
    for key in (key for key in table if key in form.kind_of_key):
        for entry in table.entries(key, _MOST_IN_FILE):
            yield from (form.draft(form.kind_of_key[key], card) for card in entry.tables(key))


class Catalogue(Generic[K, C]):
    def __init__(self, form: CardFormat[K, C], shelf: Shelf) -> None:
        self._name_key, self._kinds = form.name_key, tuple(dict.fromkeys(form.kind_of_key.values()))
        self._drafts: dict[tuple[K, str], Draft[K, C]] = {}
        self._lost: dict[str, Problem] = {}
        """The names that a file seems to hold, but which could not be read from it, each with the reason."""
        self.faults: list[Problem] = []
        """The first of each file that has one outside its cards."""
        for file in shelf:
            deck: Deck[K, C] = _deck(form, file)
            self.add(deck.drafts)
            if fault := next((problem for problem in deck.problems if problem.severity == "error"), None):
                self._lost |= dict.fromkeys(deck.names, fault)
                self.faults.append(fault)

    def __iter__(self) -> Iterator[Draft[K, C]]:
        return iter(self._drafts.values())

    def add(self, drafts: Iterable[Draft[K, C]]) -> None:
        """Each replaces any card of its kind and name, and takes its place in the order."""
        for draft in drafts:
            self._drafts[draft.kind, self._name_key(draft.name)] = draft
            self._lost.pop(self._name_key(draft.name), None)

    def get(self, kind: K, name: str) -> Draft[K, C] | None:
        return self._drafts.get((kind, self._name_key(name)))

    def of(self, kind: K) -> list[Draft[K, C]]:
        return [draft for draft in self if draft.kind is kind]

    def meant(self, kind: K, name: str) -> Draft[K, C] | None:
        """In the singular or the plural."""
        alike = (draft for draft in self if draft.kind is kind and singular(draft.name) == singular(name))
        return self.get(kind, name) or next(alike, None)

    def counted(self, kind: K, typed: str) -> tuple[str, int | None]:
        """The name and the count in "Dagger x2" or "2 Daggers"."""
        found = next((found for pattern in _COUNTED if (found := pattern.fullmatch(typed[:100]))), None)
        if not found or self.get(kind, typed):
            return typed, None
        draft = self.meant(kind, found["name"])
        return draft.name if draft else found["name"], int(found["count"])

    def find(self, kind: K, name: str, entry: Table, key: str, mend: str = "") -> Draft[K, C] | None:
        """The card that a key names. Reports it if there is none, with `mend` in place of the nearest name."""
        draft, fault = self.get(kind, name), self._lost.get(self._name_key(name))
        if draft and fault:
            entry.warn(key, f"{_place(fault)} has a fault, so its '{draft.name}' is not used; mend that file")
        elif draft is None:
            entry.error(key, f"there is no {kind.word} '{name[:60]}'; {self._mend(kind, name, mend)}")
            entry.problems.extend([fault] if fault else [])
        return draft

    def suspicion(self, name: str) -> str:
        """For an unknown name, the mend that points at a broken file, if one seems to hold it."""
        fault = self._lost.get(self._name_key(name))
        return f"it seems to be in a file with a fault, so mend {_place(fault)}" if fault else ""

    def _mend(self, kind: K, name: str, mend: str) -> str:
        if suspicion := self.suspicion(name):
            return suspicion
        if other := next((other for other in self._kinds if self.get(other, name)), None):
            return f"that card is of the kind '{other.word}', so list it there"
        names = [draft.name for draft in self.of(kind)]
        mend = mend or (hint(name, names) if names else f"write it out under [[{kind}]], here or in a card file")
        return mend + "".join(f" (or it may be lost to the fault at {_place(fault)})" for fault in self.faults[-1:])


def _place(problem: Problem) -> str:
    return f"{problem.file}:{problem.line or 1}"
