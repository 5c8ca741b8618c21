"""The brackets after a Range or an Accuracy. Each remark is played, or only repeats the value, or is an error."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.problems import nearest
from game.rules.pvp.accuracy import Accuracy, Test, hit_odds
from game.rules.pvp.sheet.problems import UnreadableError

_BRACKET = re.compile(r"\(([^()]*)\)[ .;,]*$")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_FIGURES = {word: str(number) for number, word in enumerate(_NUMBERS, 1)} | {
    "single": "1",
    "once": "1 time",
    "twice": "2 times",
    "thrice": "3 times",
}
_N = r"([0-9]{1,3})"
_IDLE = re.compile(r"(?:to )?hits?|burst(?: fire)?|combo|melee|ranged")
_COUNT = re.compile(
    rf"(?:up to (?=.*s$))?{_N}[- x]?(?:(?:hit|round|shot)s?(?:[- ](?:burst|combo))?| ?burst| ?combo)"
    rf"|(?:burst|combo)(?: of|:)? ?x? ?{_N}(?: (?:hit|round|shot)s)?"
)
_TIMES = re.compile(rf"(?:hits? )?(?:[x\xd7] ?{_N}|{_N} ?(?:[x\xd7]|times?))")
_CHANCE = re.compile(r"(?:~|about )?([0-9]{1,3}(?:\.[0-9]{1,4})?) ?%(?: chance)?(?: to hit| hit(?: chance)?)?")
_FACE = re.compile(rf"{_N} ?= ?{_N}(?: hits?)?")
_PAST = re.compile(rf"if r ?> ?{_N}")
_AT_LEAST = re.compile(rf"(?:hits? on )?(?:an? )?{_N}(?:\+| or (?:more|higher))(?: hits| to hit)?")
_ACCURACY_REMARKS = ("(hit)", "(3-round burst)", "(2-hit combo)", "(hits twice)", "(x3)")


def parted(value: str) -> tuple[str, list[str]]:
    """The value itself, and each remark in the brackets that end it."""
    remarks: list[str] = []
    while (bracket := _BRACKET.search(value)) and bracket.start():
        remarks[:0] = filter(None, (remark.strip(" .") for remark in re.split(r"[;,]", bracket[1])))
        value = value[: bracket.start()].strip()
    return value, remarks


def check_reach(remarks: Sequence[str], reach: tuple[int, int] | None) -> None:
    """None is the user alone."""
    true = ["self", "user", "self only"] if reach is None else ["melee", "ranged", "tile", "tiles"]
    true += ["adjacent", "touch"] * (reach in ((0, 1), (1, 1)))
    for remark in remarks:
        if remark.casefold() not in true:
            mend = "a Range is only a distance, like '1-3'; write an area in the Effect, like '10DP within 2 tiles'"
            raise UnreadableError(f"cannot read '({remark[:60]})' in the Range; {mend}")


def with_remarks(accuracy: Accuracy, remarks: Sequence[str]) -> Accuracy:
    """With the burst that the remarks give, if all the rest are true of it."""
    said = {remark: " ".join(_FIGURES.get(word, word) for word in _words(remark)) for remark in remarks}
    if accuracy.test not in (Test.OUT_OF, Test.TOTAL):
        bursts = (found for text in said.values() if (found := _COUNT.fullmatch(text) or _TIMES.fullmatch(text)))
        accuracy = replace(accuracy, burst=next((_figure(found) for found in bursts), 1) or 1)
    lists_faces = any(map(_FACE.fullmatch, said.values()))
    for remark, text in said.items():
        is_true = _is_true(text, accuracy, lists_faces)
        if is_true is None:
            example = nearest(f"({remark})", _ACCURACY_REMARKS, cutoff=0)
            mend = f"a bracket there may only count the hits, like '{example}'"
            raise UnreadableError(f"cannot read '({remark[:60]})' in the Accuracy; {mend}")
        if not is_true:
            raise UnreadableError(f"'({remark[:60]})' is not what the Accuracy plays ({accuracy}); mend one")
    return accuracy


def _words(remark: str) -> list[str]:
    return re.sub(r"(?<=[a-z])-", " ", remark.casefold()).split()


def _figure(found: re.Match[str]) -> int:
    return int(found[1] or found[2])


def _is_true(remark: str, accuracy: Accuracy, lists_faces: bool) -> bool | None:
    """None for a remark that is not known."""
    totals = range(accuracy.dice, accuracy.dice * accuracy.sides + 1)
    counts_hits = accuracy.test in (Test.OUT_OF, Test.TOTAL)
    if _IDLE.fullmatch(remark):
        return True
    if found := _COUNT.fullmatch(remark):
        return _figure(found) == max(map(accuracy.hits, totals)) if counts_hits else _is_burst(found, accuracy)
    if found := _TIMES.fullmatch(remark):
        return not counts_hits and _is_burst(found, accuracy)
    if found := _CHANCE.fullmatch(remark):
        return abs(100 * (1 - hit_odds(accuracy).get(0, 0)) - float(found[1])) < 1
    if found := _FACE.fullmatch(remark):
        return int(found[1]) in totals and accuracy.hits(int(found[1])) == int(found[2])
    if found := _AT_LEAST.fullmatch(remark):
        return all(bool(accuracy.hits(total)) == (total >= int(found[1])) for total in totals)
    if (found := _PAST.fullmatch(remark)) and accuracy.test is Test.OUT_OF:
        return accuracy.numbers == (int(found[1]),) if lists_faces else None
    return None


def _is_burst(found: re.Match[str], accuracy: Accuracy) -> bool:
    """A burst lands whole or not at all, so it is never `up to` so many."""
    return _figure(found) == accuracy.burst and not found[0].startswith("up to")
