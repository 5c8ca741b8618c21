"""Turns words into terms, knowing the names on one sheet.

A player may call a resource `Smoke` or a part `Back`, so words can be read in more than one way. Every likely
reading is offered, and the grammar takes the first that makes a phrase.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.rules.pvp.sheet.phrases.phrase import Term
from game.rules.pvp.sheet.phrases.vocabulary import FILLER, longest_wordings, vocabulary

_NUMBER = re.compile(r"[0-9]{0,7}\.[0-9]{1,3}|[0-9]{1,7}")
_MOST_READINGS = 200


class _Reading(NamedTuple):
    doubt: int
    """How many choices were passed over to reach it."""
    terms: tuple[Term, ...]


class Lexicon:
    def __init__(self) -> None:
        self._names: dict[str, list[Term]] = {}
        self._nicknames: dict[str, list[Term]] = {}
        self._longest: dict[str, int] = {}

    def add(self, spelling: str, term: Term, *, nickname: bool = False) -> None:
        """A name is tried before the vocabulary, and a nickname, such as one word of a name, after it."""
        terms = (self._nicknames if nickname else self._names).setdefault(spelling, [])
        if term not in terms:
            terms.append(term)
        first, *rest = spelling.split(" ")
        self._longest[first] = max(self._longest.get(first, 1), len(rest) + 1)

    def spellings(self) -> list[str]:
        return list(self._names)

    def readings(self, words: Sequence[str], unsaid: Sequence[str] = ()) -> list[tuple[Term, ...]]:
        """The likeliest first, and none if a word is unknown. Terms of the kinds `unsaid` may be left out."""
        choices = [list(self._choices(words, start)) for start in range(len(words))]
        # A mode's values are listed nowhere, so beside a mode any word may be one.
        if any(term.kind in ("MODE", "MODE_WORD") for here in choices for _, term in here):
            for start, (word, here) in enumerate(zip(words, choices, strict=True)):
                if word.isalpha() and (start + 1, Term(FILLER)) not in here:
                    here.append((start + 1, Term("WORD", word)))

        endings: dict[int, list[_Reading]] = {len(words): [_Reading(0, ())]}
        for start in reversed(range(len(words))):
            found: dict[tuple[Term, ...], int] = {}
            for doubt, (end, term) in enumerate(choices[start]):
                heads = [()] if term.kind == FILLER else [(), (term,)] if term.kind in unsaid else [(term,)]
                for head in heads:
                    for rest in endings[end]:
                        found.setdefault(head + rest.terms, doubt + rest.doubt)
            readings = (_Reading(doubt, terms) for terms, doubt in found.items())
            endings[start] = sorted(readings, key=lambda reading: reading.doubt)[:_MOST_READINGS]
        return [reading.terms for reading in endings[0]]

    def unknown(self, words: Sequence[str]) -> list[str]:
        """The words that are no part of any term."""
        known = {
            at for start in range(len(words)) for end, _ in self._choices(words, start) for at in range(start, end)
        }
        return [word for at, word in enumerate(words) if at not in known]

    def _choices(self, words: Sequence[str], start: int) -> Iterator[tuple[int, Term]]:
        """Each term that may begin here, and where it ends."""
        longest = max(longest_wordings().get(words[start], 1), self._longest.get(words[start], 1))
        for end in range(min(len(words), start + longest), start, -1):
            spelling = " ".join(words[start:end])
            if spelling == "to" and end < len(words) and _NUMBER.fullmatch(words[end]):
                yield end, Term("TO")  # no filler here: to lower MP to 1 is not to lower it by 1
                return
            for table in (self._names, vocabulary(), self._nicknames):
                yield from ((end, term) for term in table.get(spelling, ()))
        if _NUMBER.fullmatch(words[start]):
            yield start + 1, Term("NUMBER", words[start])
