"""The singular of a name that a player wrote in the plural."""

import re

_ENDINGS = (
    (r"(ss|us|is|\b(gas|lens|chaos|canvas|cosmos|series))$", r"\g<0>"),
    (r"(kni|\bli)ves$", r"\1fe"),
    (r"(lea|loa|hal)ves$", r"\1f"),
    (r"\b(cookie|brownie|zombie|pie|tie)s$", r"\1"),
    (r"ies$", "y"),
    (r"(ss|sh|tch|rch|nch|ouch|ox|[^a]ex|torpedo|potato|tomato)es$", r"\1"),
    (r"s$", ""),
)


def one_of(name: str) -> str:
    """`Mortar Bombs` gives `Mortar Bomb`, and `Cans of Oil` gives `Can of Oil`. Capitals, as in `GPS`, are left."""
    head, *rest = re.split(r"( of | ?\()", name, maxsplit=1)
    for ending, singular in _ENDINGS if re.search(r"[^\W\d_]{2}s$", head) else ():
        if re.search(ending, head, re.IGNORECASE):
            return "".join([re.sub(ending, singular, head, flags=re.IGNORECASE), *rest])
    return name
