"""Finds the phrases in a field, and the pieces that are none."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from game.rules.pvp.sheet.phrases.grammar import GRAMMAR, UNSAID, Family
from game.rules.pvp.sheet.phrases.lexer import Lexicon
from game.rules.pvp.sheet.phrases.matcher import Grammar, Tree
from game.rules.pvp.sheet.phrases.phrase import Phrase, Term
from game.rules.pvp.sheet.spelling import key, with_plain_numbers, words

_GRAMMAR = Grammar(GRAMMAR)
_SENTENCE_END = re.compile(r";|(?<!\bvs)(?<!\bmax)(?<!\bmin)[.!?]+(?= |$)", re.IGNORECASE)
_JOINT = re.compile(
    r"(?:[,()]| (?:and|but|then|plus|&|\+|-(?! [0-9]))(?= )| (?=(?:while|causing|inflicting|knocking) ))+",
    re.IGNORECASE,
)
_NOTHING = ("", "none", "na", "nothing", "free", "nil", "nocost", "0")
_COUNTED = ("restock", "change", "mend")
_VERBS = frozenset({"GAIN", "RESTORE", "HEAL", "REPAIR", "LOSE"})
_SUBJECTS = frozenset({"SELF", "TARGET", "SIDE", "EVERYONE"})
_MOST_PIECES = 8
_MOST_WORDS = 40


class Unread(NamedTuple):
    """A piece of a sentence that is no phrase."""

    text: str
    family: Family
    lexicon: Lexicon


class Sentence(NamedTuple):
    phrases: list[Phrase]
    unread: list[Unread]


def read_sentences(text: str, line: int, family: Family, lexicon: Lexicon) -> list[Sentence]:
    sentences = _SENTENCE_END.split(with_plain_numbers(text))
    return [_read_sentence(sentence, line, family, lexicon) for sentence in sentences]


def _read_sentence(text: str, line: int, family: Family, lexicon: Lexicon) -> Sentence:
    """A comma or an `and` may part two phrases or stand inside one, so the longest run of pieces that reads wins."""
    edges = [0, *(edge for joint in _JOINT.finditer(text) for edge in joint.span()), len(text)]
    pieces = [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if text[start:end].strip()]
    sentence, verb = Sentence([], []), ""
    while pieces:
        for count in range(min(len(pieces), _MOST_PIECES), 0, -1):
            run = text[pieces[0][0] : pieces[count - 1][1]].strip()
            run += ")" * (run.count("(") > run.count(")"))
            if phrase := parse(run, family, lexicon):
                phrase, verb = _with_verb(phrase, run, verb, family, lexicon)
                sentence.phrases.append(_with_subject(phrase, sentence.phrases)._replace(text=run, line=line))
                break
        else:
            if key(run) not in _NOTHING:
                sentence.unread.append(Unread(run, family, lexicon))
        del pieces[:count]
    return sentence


def _with_verb(phrase: Phrase, text: str, verb: str, family: Family, lexicon: Lexicon) -> tuple[Phrase, str]:
    """In `restores 20 Chi and 10 Stamina`, both are restored. Also gives the words that the next phrase may share."""
    is_bare = text[0].isdigit() and not phrase.has(*_VERBS, "DEAL", "DAMAGE", "PLUS", "MINUS")
    if verb and is_bare and phrase.kind in (*_COUNTED, "damage"):
        shared = parse(f"{verb} {text}", family, lexicon)
        if shared and shared.kind in (*_COUNTED, "damage"):
            return shared, verb
    opening = takewhile(lambda term: term.kind != "NUMBER", phrase.terms())
    kinds = {term.kind for term in opening}
    has_verb = phrase.kind in _COUNTED and bool(kinds & _VERBS) and kinds <= _VERBS | _SUBJECTS
    return phrase, re.split(r"[0-9]", text, maxsplit=1)[0] if has_verb else ""


def _with_subject(phrase: Phrase, before: Sequence[Phrase]) -> Phrase:
    """In `the user gains 1 MP and loses 2 FOV`, the user does both."""
    if before and before[-1].parts[0] == Term("SELF") and not phrase.has("TARGET", "SIDE", "EVERYONE", "DEAL"):
        return phrase._replace(parts=(Term("SELF"), *phrase.parts))
    return phrase


def parse(text: str, family: Family, lexicon: Lexicon) -> Phrase | None:
    said = words(text)
    if len(said) > _MOST_WORDS:
        return None
    for terms in lexicon.readings(said, UNSAID.get(family, ())):
        if tree := _tree(tuple(term.kind for term in terms), family):
            return _phrase(tree, terms)
    return None


@lru_cache(maxsize=8192)
def _tree(kinds: tuple[str, ...], family: Family) -> Tree | None:
    """One tree serves all phrases of the same shape."""
    if not kinds or ("SELF" in kinds and "TARGET" in kinds and family is Family.EFFECT):
        return None
    for rule in _GRAMMAR.symbols(family):
        if tree := _GRAMMAR.match(rule, kinds):
            details = [child.rule for child in tree.children if isinstance(child, Tree)]
            if len(details) == len(set(details)):
                return tree
    return None


def _phrase(tree: Tree, terms: Sequence[Term]) -> Phrase:
    parts = (_phrase(child, terms) if isinstance(child, Tree) else terms[child] for child in tree.children)
    return Phrase(tree.rule, tuple(parts))
