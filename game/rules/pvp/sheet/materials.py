"""Reads an armour's material from its lines in [NOTES]."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.pvp.model import DamageKind, Material
from game.rules.pvp.sheet.outline import Line
from game.rules.pvp.sheet.phrases import Family, Lexicon, Phrase, read_sentences
from game.rules.pvp.sheet.problems import Problems
from game.rules.pvp.sheet.prose import HEDGE, sentences, sounds_like_rule
from game.rules.pvp.sheet.shares import Share, kind_named, read_share
from game.rules.pvp.sheet.spelling import key, words

_KNOWN = {
    "kevlar": Material("Kevlar", ((DamageKind.BULLET, 1),)),
    "metal": Material("Metal", ((DamageKind.BULLET, 1), (DamageKind.EXPLOSIVE, 1)), pierce_resistant=True),
}
_JOINT = re.compile(r"(?:[,()]| (?:and|but|though|yet|plus|&|-(?! [0-9]))(?= )| (?=except |excluding ))+", re.I)
_LIMIT = re.compile(r"(only|from|against|at|on|in|until|once|during|below|above|for [0-9]+)\b", re.IGNORECASE)
_HARM = re.compile(r"\b(damage|dmg|pierc\w+|penetrat\w+|immun\w+|invulnerable|vulnerable|weakness)\b", re.IGNORECASE)
_GUARDS = re.compile(
    r"\b(resist|protect|stop|block|deflect|reflect|absorb|bounc|shrug|ignor|negat|reduc|good|strong|useless|effective)"
    r"|proof\b",
    re.IGNORECASE,
)
_ELEMENT = re.compile(
    r"\b(fire|flames?|heat|acid|poison|emp|shock|magic|swords?|knives|attacks?|hits?)(proof)?\b", re.I
)
_EPITHET = re.compile(r"\w+[- ]?(resistant|proof)\b", re.IGNORECASE)
_MOST_PIECES = 8
_EXAMPLES = "'Reduces damage from bullets by 2DP', 'Halves energy damage', 'Immune to explosions' or 'Pierce resistant'"


class _Clause(NamedTuple):
    """`rule` is None for flavour, or a rule that cannot be read. `joint` is what stands before it."""

    text: str
    rule: Share | Phrase | None
    joint: str


def notes_on_material(name: str, notes: Sequence[Line]) -> list[Line]:
    wanted = {key(name + ending) for ending in ("", "armor", "armour")} if name else set()
    return [note for note in notes if key(note.field) in wanted]


def read_material(name: str, worn_at: int, notes: Sequence[Line], problems: Problems) -> Material:
    material = _KNOWN.get(key(name), Material(name))
    own = notes_on_material(name, notes)
    if name and not own and key(name) not in _KNOWN:
        problems.warn(worn_at, f"{name} has no line in [NOTES], so it resists nothing; add one to say more")
    piercing: list[bool] = []
    unread: list[tuple[int, str, bool]] = []
    shared: set[DamageKind] = set()
    lessened: set[DamageKind] = set()
    for note in own:
        for sentence in sentences(note.value):
            clauses = list(_clauses(sentence))
            if _is_hedged(clauses, note.number, problems):
                continue
            before, last = material, None
            for text, rule, joint in clauses:
                if rule is None:  # the fire of `Immune to bullets and fire` is one of a list
                    unread.append((note.number, text, last is not None and _is_listed(text, joint)))
                    continue
                with problems.at(note.number):
                    if isinstance(rule, Share):
                        material = _shared(material, rule._replace(kinds=_claim(rule.kinds, shared)), before)
                    else:
                        material = _less(material, rule, _claim(_kinds(rule), lessened))
                piercing += _says_of_piercing(rule)
                last = rule
    for line, text, is_listed in unread:
        if is_listed or _is_rule(text, material):
            mend = f"write it like {_EXAMPLES}; the kinds of damage are {', '.join(DamageKind)}"
            problems.warn(line, f"cannot read the rule '{text[:80]}' for {name}, so it changes nothing; {mend}")
    return replace(material, pierce_resistant=all(piercing)) if piercing else material


def states_material_rule(sentence: str) -> bool:
    return any(clause.rule for clause in _clauses(sentence))


def _clauses(sentence: str) -> Iterator[_Clause]:
    """A comma or an `and` may part two rules or stand inside one, so the longest run of pieces that reads wins."""
    edges = [0, *(edge for joint in _JOINT.finditer(sentence) for edge in joint.span()), len(sentence)]
    pieces = [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if sentence[start:end].strip()]
    done, verb = 0, ""
    while pieces:
        for count in range(min(len(pieces), _MOST_PIECES), 0, -1):
            text = sentence[pieces[0][0] : pieces[count - 1][1]].strip()
            # In `reduces bullets by 50% and energy by 25%`, both are reduced.
            shares_verb = verb and re.search(r"\bby\b", text, re.IGNORECASE)
            if rule := (read_share(f"{verb} {text}") if shares_verb else None) or read_share(text) or _amount(text):
                if not any(map(kind_named, words(text)[:1])):
                    verb = text.split()[0]
                break
        yield _Clause(text, rule, sentence[done : pieces[0][0]].strip().casefold())
        done = pieces[count - 1][1]
        del pieces[:count]


def _amount(text: str) -> Phrase | None:
    """The one phrase that all of the text is, if it says what is resisted."""
    lexicon = Lexicon()
    if lexicon.unknown(words(text)):
        return None
    (phrases, unread), *more = read_sentences(text, 0, Family.MATERIAL, lexicon)
    if more or unread or len(phrases) != 1:
        return None
    return phrases[0] if _kinds(phrases[0]) or _says_of_piercing(phrases[0]) else None


def _kinds(phrase: Phrase) -> list[DamageKind]:
    named = [DamageKind(kind) for kind in phrase.values("KIND")]
    return named or list(DamageKind) * phrase.has("NUMBER", "DAMAGE")


def _says_of_piercing(rule: Share | Phrase) -> list[bool]:
    if isinstance(rule, Share):
        return [] if rule.pierce_resistant is None else [rule.pierce_resistant]
    return [not rule.has("EXCEPT_PIERCING")] * rule.has("HARD", "EXCEPT_PIERCING")


def _is_hedged(clauses: Sequence[_Clause], line: int, problems: Problems) -> bool:
    """To keep `halves all damage` from `when wet, halves all damage` would change its meaning."""
    rule = next((clause for clause in clauses if clause.rule), None)
    hedges = (text for text, read, _ in clauses if not read and (HEDGE.search(text) or _LIMIT.match(text)))
    if not (rule and (hedge := next(hedges, None))):
        return False
    fault = f"'{rule.text[:60]}' hangs on '{hedge[:60]}', which is no rule"
    problems.warn(line, f"{fault}, so it changes nothing; give it a sentence of its own if it always holds")
    return True


def _is_listed(text: str, joint: str) -> bool:
    is_joined = joint in ("and", "&") and len(words(text)) <= 2
    return is_joined or bool(_ELEMENT.search(text)) or any(map(kind_named, words(text)))


def _is_rule(text: str, material: Material) -> bool:
    """`Bullet-resistant cloth` is flavour on a material that does resist bullets."""
    kinds = {kind for word in words(re.sub(r"(?i)proof\b", " ", text)) if (kind := kind_named(word))}
    resisted = {kind for kind, _ in material.reductions} | {kind for kind, left in material.percents if left < 100}
    if kinds and kinds <= resisted and _EPITHET.search(text):
        text, kinds = _EPITHET.sub("", text), set()
    guards = (kinds or _ELEMENT.search(text)) and (_GUARDS.search(text) or re.search(r"[0-9]", text))
    return bool(guards or _HARM.search(text) or sounds_like_rule(text))


def _claim(kinds: Sequence[DamageKind], named: set[DamageKind]) -> tuple[DamageKind, ...]:
    """The kinds that a rule sets. One for all damage leaves those already `named`, to which any other adds its own."""
    if set(kinds) == set(DamageKind):
        return tuple(kind for kind in kinds if kind not in named)
    named.update(kinds)
    return tuple(kinds)


def _less(material: Material, phrase: Phrase, kinds: Sequence[DamageKind]) -> Material:
    """To resist with no number is to take 1 off, as Metal does."""
    amount = phrase.detail("amount")
    reductions = dict(material.reductions)
    reductions |= {kind: amount.number() if amount else reductions.get(kind, 1) for kind in kinds}
    return replace(material, reductions=tuple(reductions.items()))


def _shared(material: Material, share: Share, before: Material) -> Material:
    """`before` is the material as it was when the sentence began, which is what an exception leaves."""
    reductions, percents = dict(material.reductions), dict(material.percents)
    for kind in share.kinds:
        percents[kind] = dict(before.percents).get(kind, 100) if share.does == "except" else share.percent
        if share.does != "scale":
            reductions[kind] = dict(before.reductions).get(kind, 0) if share.does == "except" else 0
    return replace(
        material,
        reductions=tuple((kind, amount) for kind, amount in reductions.items() if amount),
        percents=tuple((kind, percent) for kind, percent in percents.items() if percent != 100),
    )
