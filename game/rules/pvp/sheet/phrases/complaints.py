"""Says why a piece of a field is no phrase, and what to write instead."""

import re

from game.engine.english import listed
from game.engine.problems import nearest
from game.rules.pvp.sheet.phrases.parser import Unread, parse
from game.rules.pvp.sheet.phrases.topics import FLAVOURS, OTHER_DAMAGE, Topic, topic_of
from game.rules.pvp.sheet.phrases.vocabulary import known_words
from game.rules.pvp.sheet.spelling import words

_LONGEST = 200
_SLIP = 0.82
"""How alike a word must be to a known one to be taken for a slip. `revive` is not one for `receive`."""
_WORD = re.compile(r"[^\W\d_]{3,}")
_FLAVOUR = re.compile(rf"(?i)\b({FLAVOURS}) (?=damage|dmg|dp)")
_COUNTED = re.compile(r"(?i)(?:(?:restore|regain|recover|gain|lose|drain|spend|use|cost)s? )?[0-9]+ ([^\W\d_]+)")


def complaint(unread: Unread, what: str, way_out: str) -> str:
    """`way_out` is what is left to do if no phrase will serve."""
    fault, text = f"cannot read {what} '{unread.text[:80]}'", unread.text[:_LONGEST]
    strange, topic = _strange_words(text, unread), topic_of(text, unread.family)
    if respelt := _respelt(text, strange, unread):
        return f"{fault}; did you mean '{respelt}'?"
    if (kind := _FLAVOUR.search(text)) and _reads(text.replace(kind[0], ""), unread):
        return f"{fault}; {OTHER_DAMAGE.limit}, so {OTHER_DAMAGE.mend} or leave out '{kind[1]}'"
    if topic and topic.limit:
        mend = topic.mend or f"the nearest is {_quoted(topic)}" * bool(topic.examples)
        return f"{fault}; {topic.limit}, so {f'{mend}, or ' * bool(mend)}{way_out}"
    if name := _missing_stock(text, strange, unread):
        return f"{fault}; the sheet has no '{name}', so give it a line in [STATUS], like '{name}: 20/20', or {way_out}"
    if strange:
        fault += f" ('{strange[0][:30]}' is neither a known word nor a name on this sheet)"
    if topic:
        return f"{fault}; write it like {_quoted(topic)}, or {way_out}"
    return f"{fault}; no phrase that the game knows is like it, so {way_out}"


def _quoted(topic: Topic) -> str:
    return listed((f"'{example}'" for example in topic.examples), "or")


def _missing_stock(text: str, strange: list[str], unread: Unread) -> str:
    """What is spent or regained, if the sheet has no such thing."""
    name = found[1] if (found := _COUNTED.fullmatch(text)) else ""
    return name if name in strange and _reads(text.replace(name, "Stamina"), unread) else ""


def _reads(text: str, unread: Unread) -> bool:
    return parse(text, unread.family, unread.lexicon) is not None


def _strange_words(text: str, unread: Unread) -> list[str]:
    """As they were typed, those that are in no wording and no name."""
    unknown = set(unread.lexicon.unknown(words(text))) - known_words()
    return [word for word in _WORD.findall(text) if unknown.intersection(words(word))]


def _respelt(text: str, strange: list[str], unread: Unread) -> str:
    """With its one strange word put right, if it then reads."""
    if len(strange) != 1:
        return ""
    (typed,) = strange
    word, known = words(typed)[0], [*unread.lexicon.spellings(), *sorted(known_words())]
    shuffled = [each for each in known if each[0] == word[0] and sorted(each) == sorted(word)]
    close = nearest(word, shuffled, cutoff=0.7) or nearest(word, known, cutoff=_SLIP)
    mended = text.replace(typed, close.title() if typed.istitle() else close) if close else ""
    return mended if mended and _reads(mended, unread) else ""
