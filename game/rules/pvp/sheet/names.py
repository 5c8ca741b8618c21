"""The things that one sheet names, and the ways in which its phrases may refer to them."""

import re
from collections.abc import Iterable, Iterator, Sequence

from game.engine.problems import hint
from game.rules.pvp.model import STAMINA, Mode, Part, Stock, StockKind
from game.rules.pvp.sheet.links import HUMAN_NAMES, parts_named
from game.rules.pvp.sheet.phrases import Lexicon, Term
from game.rules.pvp.sheet.problems import UnreadableError
from game.rules.pvp.sheet.spelling import key, spelled, words, words_within

_UNITS = {
    StockKind.ROUNDS: ("round", "ammo", "ammunition", "bullet", "shell", "shot", "cartridge"),
    StockKind.MAGAZINES: ("magazine", "mag", "clip"),
}
_MODE_ENDING = re.compile(r" (active|mode|stance|form)$")
_EPITHET = re.compile(r"[,\"()]| - | the ", re.IGNORECASE)
_ALIASES = {
    "Bleeding Out": ("bleed", "bleed out", "blood loss"),
    "Burning": ("on fire", "set on fire", "set target on fire", "ignite"),
    "Daze": ("stun",),
    "Shock": ("shock / daze",),
}


class Names:
    """The value of a `STOCK`, `ITEM` or `PART` term is its spelling; that of any other name is the name itself."""

    def __init__(
        self, parts: Sequence[Part], stocks: Sequence[Stock], modes: Sequence[Mode], commands: Sequence[str]
    ) -> None:
        self.parts, self.stocks, self.modes, self.commands = parts, list(stocks), modes, commands
        self.lexicon = Lexicon()
        self._stocks: dict[str, list[int]] = {}
        self._unit_names: set[str] = set()
        for index, stock in enumerate(stocks):
            self._add_stock(index, stock)
        self._add_named("ITEM", (stock.name for stock in stocks if stock.kind is StockKind.ITEM))
        self._add_named("PART", (part.name for part in parts))
        for name in map(spelled, HUMAN_NAMES.values()):
            self.lexicon.add(name, Term("PART", name), nickname=True)  # for aiming at a target that has them
        for mode in modes:
            self.lexicon.add(spelled(mode.name), Term("MODE", mode.name))
            self.lexicon.add(_MODE_ENDING.sub("", spelled(mode.name)), Term("MODE", mode.name), nickname=True)
            self.lexicon.add(spelled(mode.start), Term("WORD", mode.start), nickname=True)
        for command in commands:
            self.lexicon.add(spelled(command), Term("COMMAND", command), nickname=True)

    def add_unit_name(self, title: str) -> None:
        """`Kagerou, the Last Shinobi` is the user by either half, or a half's first word, unless that means more."""
        halves = [said for half in (title, *_EPITHET.split(title)) if (said := words(half))]
        for said in (*halves, *(half[:1] for half in halves)):
            if self.lexicon.unknown(said):
                self._unit_names.add(" ".join(said))
        for spelling in self._unit_names:
            self.lexicon.add(spelling, Term("SELF"), nickname=True)

    def add_stamina_name(self, name: str) -> None:
        if not (spelled(name) in self._stocks or self._items(name)):
            self._add_stock(STAMINA, Stock(name, StockKind.STATUS, 0))

    def is_new(self, name: str) -> bool:
        """Whether it is free to name an ailment, as `Poison` is even on the sheet of Poison Ivy."""
        return bool(self.lexicon.unknown(words(name))) or spelled(name) in self._unit_names

    def add_ailment(self, name: str) -> None:
        self.lexicon.add(spelled(name), Term("AILMENT", name))
        for spelling in ailment_spellings(name):
            self.lexicon.add(spelling, Term("AILMENT", name), nickname=True)

    def add_stock(self, stock: Stock) -> int:
        """For one that is no line of the sheet, and that no phrase can name."""
        self.stocks.append(stock)
        return len(self.stocks) - 1

    def stock(self, spelling: str, command: str = "") -> int:
        """A Status line, or else an item. Of several that fit, as with `rounds`, the one named like the command."""
        found = self._stocks.get(spelling) or self._items(spelling)
        if len(found) > 1:
            exact = [index for index in found if spelled(self.stocks[index].label) == spelling]
            found = exact or [index for index in found if words_within(self.stocks[index].name, command)] or found
        if len(found) != 1:
            labels = " or ".join(f"'{self.stocks[index].label}'" for index in found[:4])
            raise UnreadableError(f"'{spelling}' could be more than one thing; write {labels}")
        return self._fed_by(found[0], spelling)

    def loaded(self, spelling: str, command: str = "") -> int:
        """A stock whose fullness is meant: here a magazine is the one in the weapon, not the spares."""
        index = self.stock(spelling, command)
        return index - 1 if self.stocks[index].kind is StockKind.MAGAZINES else index

    def item(self, name: str) -> int | None:
        return min(self._items(name), key=lambda index: len(self.stocks[index].name), default=None)

    def commands_like(self, name: str) -> list[str]:
        """The command of this name, or else those named for it."""
        exact = [command for command in self.commands if spelled(command) == spelled(name)]
        return exact or [each for each in self.commands if words_within(name, each) or words_within(each, name)]

    def own_parts(self, spellings: Iterable[str]) -> tuple[int, ...]:
        found: list[int] = []
        for spelling in spellings:
            if not (named := parts_named(spelling, self.parts)):
                mend = hint(spelling, (part.name for part in self.parts))
                raise UnreadableError(f"the body has no part '{spelling}'; {mend}")
            found += named
        return tuple(dict.fromkeys(found))

    def own_part(self, spelling: str) -> int:
        first, *others = self.own_parts([spelling])
        if others:
            raise UnreadableError(f"'{spelling}' is several parts; name one, like '{self.parts[first].name}'")
        return first

    def any_part(self, spelling: str) -> str:
        """The name of a part that a target may have: a human one, or one like this unit's."""
        return HUMAN_NAMES.get(key(spelling)) or self.parts[self.own_part(spelling)].name

    def _items(self, name: str) -> list[int]:
        items = (index for index, stock in enumerate(self.stocks) if stock.kind is StockKind.ITEM)
        return [index for index in items if words_within(name, self.stocks[index].name)]

    def _fed_by(self, index: int, spelling: str) -> int:
        """`Rivets` are what a Rivet Gun's own Status line counts, and not the gun in the Inventory."""
        item = self.stocks[index]
        if item.kind is not StockKind.ITEM:
            return index
        lines = (at for at, stock in enumerate(self.stocks) if stock.kind in (StockKind.ROUNDS, StockKind.STATUS))
        own = (at for at in lines if words_within(self.stocks[at].name, item.name))
        return next((at for at in own if words_within(spelling, self.stocks[at].name)), index)

    def _add_stock(self, index: int, stock: Stock) -> None:
        if stock.kind is StockKind.ITEM:
            return
        units = _UNITS.get(stock.kind, ())
        names = [] if stock.kind is StockKind.MAGAZINES else [stock.name]
        names += [form.format(stock.name, unit) for unit in units for form in ("{} {}", "{1} of {0}")]
        names += ["Stamina damage"] * (stock.kind is StockKind.STAMINA)
        full = [spelling for name in names for spelling in _spellings(name)]
        for spelling in dict.fromkeys([*full, *units, *words(stock.name)[-1:] * (not units)]):
            if spelling in full or spelling.isalpha():
                self._stocks.setdefault(spelling, []).append(index)
                self.lexicon.add(spelling, Term("STOCK", spelling), nickname=spelling not in full)

    def _add_named(self, kind: str, names: Iterable[str]) -> None:
        for name in names:
            for spelling in _spellings(name):
                self.lexicon.add(spelling, Term(kind, spelled(name)))
            for run in _runs(words(name)[:8]):
                self.lexicon.add(run, Term(kind, run), nickname=True)


def ailment_spellings(name: str) -> set[str]:
    """`Burning` is also `burns` and `burned`."""
    spellings = set()
    for first, *rest in filter(None, map(words, (name, *_ALIASES.get(name, ())))):
        root = re.sub(r"(?<=...)(ing|ed|e)$", "", first)
        roots = (first, root, root + root[-1], re.sub(r"(.)\1$", r"\1", root))
        forms = {first, *(stem + ending for stem in roots for ending in ("", "e", "ed", "ing"))}
        spellings |= {" ".join([form, *rest]) for form in forms}
    return spellings


def _spellings(name: str) -> list[str]:
    """`AK-47` is also `AK47`, and `TRANS-AM` also `TransAm`."""
    return list(dict.fromkeys([spelled(name), spelled(name.replace("-", ""))]))


def _runs(said: Sequence[str]) -> Iterator[str]:
    """Each stretch of a name that could stand for it."""
    for start in range(len(said)):
        for end in range(start + 1, len(said) + 1):
            run = said[start:end]
            if len("".join(run)) > 1 and any(word.isalpha() and word not in ("left", "right", "of") for word in run):
                yield " ".join(run)
