"""Reads what a material's note says besides amounts: immunities, shares, weaknesses, exceptions and piercing."""

import re
from fractions import Fraction
from typing import Literal, NamedTuple

from game.rules.pvp.model import DamageKind
from game.rules.pvp.sheet.phrases import Lexicon
from game.rules.pvp.sheet.spelling import spelled

WEAKNESS = 150
"""The percentage that a weakness with no number lets through."""

_NOT = r"(?:not|non|no|never|isnt|doesnt|dont|cant|wont|lack)"
_PIERCING = r"(?:armor )?(?:pierce|piercing|ap)(?: (?:round|ammo|ammunition|bullet|one|attack|damage|weapon|hit))?"
_GUARDS = r"(?:resist|resistant|resistance|proof|stop|block|protect|protection)"
_SOFT = re.compile(
    rf"\b(?:{_NOT} (?:very |at all )?(?:{_PIERCING} {_GUARDS}|{_GUARDS} (?:to |against |from )?{_PIERCING})"
    rf"|(?:except|excluding|not|other than) (?:for |against |from )?{_PIERCING}|can be pierced|pierceable"
    rf"|{_PIERCING} (?:ignore|bypass|go through|pass through) it)\b"
)
_HARD = re.compile(rf"\b(?:(?:including|even) (?:against |from )?{_PIERCING}|cant be pierced)\b")
_FILLER = re.compile(
    r"to|from|against|vs|by|of|an?|it|is|are|be|this|armor|material|wearer|all|any|every|everything|each|per|and|or|nor"
    r"|[,/:]|damage|dmg|take|taken|taking|suffer|receive|deal|do|attack|weapon|hit|round|source|type|kind|incoming|total"
    r"|completely|totally|fully|very|only|also|as|much|have|give|grant|offer|provide|for|normal|usual|other"
)
_FACTORS = {"half": 50, "halve": 50, "halved": 50, "quarter": 25, "double": 200, "doubled": 200, "twice": 200}
_FACTORS |= {"triple": 300, "tripled": 300, "treble": 300, "quadruple": 400}
_NUMBER = r"[0-9]{1,4}(?:\.[0-9]{1,3})?"
_SHARE = re.compile(
    rf"(?<!\S)(?P<to>(?:down )?to (?:a )?)?(?:(?P<word>{'|'.join(_FACTORS)})|(?P<percent>{_NUMBER}) (?:%|percent)"
    rf"|(?P<times>{_NUMBER}) (?:x|time)|x (?P<by>{_NUMBER})|(?P<fraction>[0-9]{{1,3}} / [1-9][0-9]{{0,2}}))(?!\S)"
)
_IMMUNE = re.compile(r"immune|immunity|impervious|invulnerable|unaffected|unharmed|negate|nullify|ignore")
_STOPS = re.compile(r"block|stop|absorb|deflect")
_WEAK = re.compile(r"weak|weakness|vulnerable|vulnerability|susceptible")
_DOWN = re.compile(
    rf"reduce|reduced|reduction|less|lower|lowered|cut|decrease|decreased|-|resist|resistant|resistance|{_STOPS.pattern}"
)
_UP = re.compile(r"more|extra|additional|bonus|increase|increased|\+|\+ (?:more|extra)")


class Share(NamedTuple):
    """`does` is what becomes of the `kinds`: scaled by `percent`, left out of this sentence, or not resisted at all."""

    does: Literal["scale", "except", "expose"]
    kinds: tuple[DamageKind, ...]
    percent: int = 100
    pierce_resistant: bool | None = None


def kind_named(word: str) -> DamageKind | None:
    terms = (term for reading in Lexicon().readings([word]) for term in reading)
    return next((DamageKind(term.value) for term in terms if term.kind == "KIND"), None)


def read_share(text: str) -> Share | None:
    """None unless every word is accounted for."""
    said, soft = _SOFT.subn("", spelled(text).replace("small arm", "bullet").replace("other than", "except"))
    said, hard = _HARD.subn("", said)
    pierce_resistant = False if soft else True if hard else None
    figure = _SHARE.search(said)
    rest = (said.replace(figure[0], " # ", 1) if figure else said).split()
    telling = [word for word in rest if not _FILLER.fullmatch(word)]
    if not telling:
        return None if pierce_resistant is None else Share("scale", (), pierce_resistant=pierce_resistant)
    named = {at: kind for at, word in enumerate(telling) if (kind := kind_named(word))}
    if named and max(named) - min(named) >= len(named):
        return None  # two lists of kinds are two rules
    if not named and not {"damage", "dmg", "attack", "everything"}.intersection(rest):
        return None
    kinds = tuple(dict.fromkeys(named.values())) or tuple(DamageKind)
    verb = " ".join(word for at, word in enumerate(telling) if at not in named and word != "#")
    if not figure:
        if named and re.fullmatch(rf"except|excluding|not|{_NOT} (?:{_IMMUNE.pattern}|{_WEAK.pattern})", verb):
            return Share("except", kinds, pierce_resistant=pierce_resistant)
        if re.fullmatch(rf"{_NOT} (?:{_GUARDS}|reduce|reduction)|useless|nothing", verb):
            return Share("expose", kinds, pierce_resistant=pierce_resistant)
    percent = _with_figure(verb, figure) if figure else _without_figure(verb, rest)
    return None if percent is None else Share("scale", kinds, percent, pierce_resistant)


def _without_figure(verb: str, said: list[str]) -> int | None:
    takes_none = verb in ("no", "zero", "0") and ("damage" in said or "dmg" in said)
    stops_all = _STOPS.fullmatch(verb) and {"all", "completely", "totally", "fully"}.intersection(said)
    if _IMMUNE.fullmatch(verb) or takes_none or stops_all:
        return 0
    return WEAKNESS if _WEAK.fullmatch(verb) else None


def _with_figure(verb: str, figure: re.Match[str]) -> int | None:
    """To reduce by 25% leaves 75, and to reduce to 25% leaves 25."""
    if figure["word"]:
        share = _FACTORS[figure["word"]]
    elif figure["percent"]:
        share = int(Fraction(figure["percent"]))
    else:
        share = int(100 * Fraction((figure["times"] or figure["by"] or figure["fraction"]).replace(" ", "")))
    if not verb:
        return share
    if _DOWN.fullmatch(verb) and share <= 100:
        return share if figure["to"] or figure["times"] or figure["by"] else 100 - share
    if _UP.fullmatch(verb) and figure["percent"] and not figure["to"]:
        return 100 + share
    is_weakness = all(_WEAK.fullmatch(word) or _UP.fullmatch(word) for word in verb.split())
    if is_weakness and figure["percent"] and not figure["to"] and (share <= 100 or _UP.search(verb)):
        return 100 + share
    return share if is_weakness and share > 100 else None
