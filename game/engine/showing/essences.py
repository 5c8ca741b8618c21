"""What a card looks like when it is used, going by the words that its writer chose."""

import re
from functools import lru_cache

from game.engine.events import Essence

_WORDS: dict[Essence, str] = {
    "fire": r"fire(b\w+)?|fiery|flam\w+|burn\w*|blaz\w+|ember|torch|incendiary|napalm|inferno|scorch\w*",
    "frost": r"frost\w*|ice|icy|rime|cold|freez\w+|chill\w*|snow",
    "storm": r"storm\w*|lightning|thunder\w*|shock\w*|spark\w*|electri\w+|emp|taser",
    "earth": r"stone\w*|earth\w*|quake|thorn\w*|bramble\w*|briar\w*|mud",
    "shadow": r"shadow\w*|curse\w*|hex|gloom|dark\w*|wither\w*|poison\w*|venom\w*|dread",
    "light": r"holy|bless\w*|radian\w+|sacred|dazzl\w+|laser",
}


@lru_cache(maxsize=1024)
def essence_in(*texts: str) -> Essence:
    """That of the first text to hold a telling word, such as a kind of damage, an emblem or a name."""
    found = (essence for text in texts for essence, words in _WORDS.items() if re.search(rf"(?i)\b({words})\b", text))
    return next(found, "")
