"""Gives meaning to a command's Range, Cost, Effect and Accuracy."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.dice import MAX_DICE, MAX_TOTAL
from game.engine.problems import hint
from game.rules.pvp.accuracy import Accuracy, Test
from game.rules.pvp.model import Attack, Blow, Cost, Part, Splash, Stock, StockKind
from game.rules.pvp.sheet.grammar import Phrase, UnreadableError, parse
from game.rules.pvp.sheet.outline import key

_UNITS = {
    StockKind.ROUNDS: ("", "round", "ammo", "ammunition", "bullet", "shell"),
    StockKind.MAGAZINES: ("magazine", "mag", "clip"),
}
_CLAUSE_END = re.compile(r"(?:[;,]| (?:and|\+) (?=-?[0-9]))(?![^()]*\))", re.IGNORECASE)
_BURST = re.compile(
    r"\b([0-9]{1,3})[- x]?(?:hit|round|shot| ?burst| ?combo)|(?:burst|combo)(?: of|:)? ?x? ?([0-9]{1,3})", re.IGNORECASE
)


def clauses(value: str) -> list[str]:
    """The phrases of a value, split outside brackets. `None` and `-` hold no phrase."""
    pieces = (piece.strip() for piece in _CLAUSE_END.split(value))
    return [piece for piece in pieces if key(piece) not in ("", "none", "na")]


def words_within(short: str, long: str) -> bool:
    """Whether `long` holds every word of `short`, as `M4A1 Assault Rifle` does `M4A1`."""
    wanted, held = ({key(word).removesuffix("s") for word in name.split()} for name in (short, long))
    return wanted <= held


def stock_named(name: str, stocks: Sequence[Stock]) -> int:
    for index, stock in enumerate(stocks):
        spellings = (key(stock.name + unit).removesuffix("s") for unit in _UNITS.get(stock.kind, ("",)))
        if key(name).removesuffix("s") in spellings:
            return index
    items = [i for i, stock in enumerate(stocks) if stock.kind is StockKind.ITEM and words_within(name, stock.name)]
    if len(items) == 1:
        return items[0]
    raise UnreadableError(f"[STATUS] has no '{name}'; {hint(name, (stock.label for stock in stocks))}")


def loaded_named(name: str, stocks: Sequence[Stock]) -> int:
    """A stock whose fullness is meant: here a magazine is the one in the weapon, not the spares."""
    index = stock_named(name, stocks)
    return index - 1 if stocks[index].kind is StockKind.MAGAZINES else index


def read_reach(value: str) -> tuple[int, int] | None:
    phrase = parse("reach", value, "the Range")
    if phrase.kind == "own":
        return None
    near, far = phrase.number(0), phrase.number(1 if phrase.text(1) else 0)
    if near > far:
        raise UnreadableError(f"the Range runs backward; write it as '{far}-{near}'")
    return near, far


def read_cost(text: str, stocks: Sequence[Stock], parts: Sequence[Part]) -> Cost:
    phrase = parse("cost", text, "the Cost")
    name = phrase.text(-1).removeprefix("x ")
    if any(key(name) in (key(part.name), key(part.name) + "dp") for part in parts):
        raise UnreadableError(f"a Cost cannot come from [VITALITY], as {name} does; spend something from [STATUS]")
    if key(name) == "mp":
        raise UnreadableError("a Cost in MP cannot be played; spend something from [STATUS]")
    return Cost(stock_named(name, stocks), phrase.number(-2))


def read_attack(effects: Sequence[Phrase]) -> Attack | None:
    """The attack that the damage, splash and bonus phrases of one Effect add up to."""
    damages, splashes, bonuses = ([e for e in effects if e.kind == kind] for kind in ("damage", "splash", "bonus"))
    if not (damages or splashes or bonuses):
        return None
    if len(damages) != 1 or len(splashes) > 1:
        raise UnreadableError("an Effect that hurts has one damage, like '-20DP to target', and at most one splash")
    blow = Blow(damages[0].number(0), everywhere=len(damages[0].parts) > 1)
    for bonus in bonuses:
        if key(bonus.text(2)) not in ("", "flesh"):
            raise UnreadableError(f"the rule {bonus.text(2)[:60]} cannot be played; remove it")
        if bonus.text(1).casefold().startswith("flesh"):
            blow = replace(blow, flesh_percent=blow.flesh_percent * bonus.number(0, 100) // 100)
        else:
            blow = replace(blow, unarmored_percent=blow.unarmored_percent * bonus.number(0, 100) // 100)
    splash = next((Splash(phrase.number(0), phrase.number(2), phrase.number(3)) for phrase in splashes), None)
    if splash and splash.near > splash.far:
        raise UnreadableError(f"the splash distance runs backward; write it as '{splash.far}-{splash.near}'")
    return Attack(blow, splash)


def read_accuracy(value: str) -> Accuracy:
    phrase = parse("accuracy", value, "the Accuracy")
    burst = int(found[1] or found[2]) if (found := _BURST.search(phrase.text(-1))) else 1
    if phrase.kind == "certain":
        return Accuracy(burst=burst)
    dice, sides = phrase.number(0) if phrase.text(0) else 1, phrase.number(1)
    if not (1 <= dice <= MAX_DICE and sides >= 2 and dice * sides <= MAX_TOTAL):
        raise UnreadableError(
            f"{dice}d{sides} cannot be rolled; use 1 to {MAX_DICE} dice of 2 or more sides, "
            f"with dice times sides at most {MAX_TOTAL:,}"
        )
    if not phrase.phrases():
        return Accuracy(Test.TOTAL, dice, sides)
    (modifier,) = phrase.phrases()
    test, numbers = Test(modifier.kind), tuple(map(modifier.number, range(len(modifier.parts))))
    if test is Test.OUT_OF and numbers == (0,):
        raise UnreadableError("'r/0' allows no hits; write the most hits after the slash, like 'd6r/3'")
    if test is Test.BETWEEN and numbers[0] > numbers[1]:
        raise UnreadableError(f"the numbers run backward; write 'r>{numbers[1]}<{numbers[0]}'")
    return Accuracy(test, dice, sides, numbers, 1 if test is Test.OUT_OF else burst)
