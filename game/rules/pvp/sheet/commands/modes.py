"""The phrases that set a mode or ask for one."""

from game.rules.pvp.model import InMode, SetMode
from game.rules.pvp.sheet.commands.draft import Draft
from game.rules.pvp.sheet.phrases import Phrase
from game.rules.pvp.sheet.problems import UnreadableError
from game.rules.pvp.sheet.spelling import singular, words, words_within

_FLAGS = ("yes", "no")


def read_in_mode(phrase: Phrase, draft: Draft) -> InMode:
    index = _mode(phrase, draft)
    mode, negated = draft.names.modes[index], phrase.negated
    if mode.start in _FLAGS and not phrase.has("WORD"):
        return InMode(index, "no" if negated != phrase.has("OFF") else "yes")
    if mode.start in _FLAGS or not phrase.has("WORD"):
        raise UnreadableError(f"cannot tell what {mode.name} must be; write it like '{mode.name} is {mode.start}'")
    return InMode(index, _values(phrase, mode.start)[0], negated)


def read_set_mode(phrase: Phrase, draft: Draft) -> SetMode:
    index = _mode(phrase, draft)
    mode = draft.names.modes[index]
    if mode.start in _FLAGS and not phrase.has("WORD"):
        if phrase.has("TOGGLE") or (phrase.has("ON") and phrase.has("OFF")):
            return SetMode(index, _FLAGS)
        return SetMode(index, ("no",) if phrase.has("OFF") else ("yes",))
    if mode.start in _FLAGS or not phrase.has("WORD") or phrase.has("OFF"):
        raise UnreadableError(f"cannot tell what {mode.name} becomes; write 'sets {mode.name} to {mode.start}'")
    values = _values(phrase, mode.start)
    toggles_back = phrase.has("TOGGLE") and len(values) == 1
    return SetMode(index, tuple(dict.fromkeys([mode.start] * toggles_back + values)))


def _values(phrase: Phrase, start: str) -> list[str]:
    """As typed, since a term has lost its plural."""
    typed = {singular(word): word for word in phrase.text.casefold().split() if word.isalpha()}
    return [start if words(value) == words(start) else typed.get(value, value) for value in phrase.values("WORD")]


def _mode(phrase: Phrase, draft: Draft) -> int:
    """The one named; or for `in sword mode`, the one that starts so, that of a thing named, or the only one."""
    modes = dict(enumerate(draft.names.modes))
    if named := set(phrase.values("MODE")):
        guesses = [[index for index, mode in modes.items() if mode.name in named]]
    else:
        worded = {index: mode for index, mode in modes.items() if mode.start not in _FLAGS}
        things = [thing for other in draft.stated for thing in other.values("ITEM", "STOCK")]
        guesses = [
            [index for index, mode in worded.items() if mode.start in phrase.values("WORD")],
            [index for index, mode in worded.items() if any(words_within(thing, mode.name) for thing in things)],
            list(worded),
        ]
    for guess in guesses:
        if len(guess) == 1:
            return guess[0]
    mend = "give [STATUS] a line like 'Visor Mode: day' or 'Overdrive Active: no', and use that name"
    raise UnreadableError(f"cannot tell which mode '{phrase.text[:60]}' means; {mend}")
