"""The names of units and cards, as sheets and card files give them."""

import re
from functools import lru_cache

from game.engine.markup import plain
from game.engine.reading.tables import Table

COMMAS = r"[,;\n]"
LONGEST_NAME = 40
_LONGEST_UNIT_NAME = 80
_NICKNAME = re.compile(r'"[^"]{1,40}"|\([^()]{1,40}\)')


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What two spellings of one name have in common, such as "Swamp Stalkers" and "SwampStalkers"."""
    return "".join(re.findall(r"[^\W_]+", plain(name[:200]).casefold()))


def singular(name: str) -> str:
    """A name's key, which its plural shares."""
    return re.sub(r"ves$", "f", re.sub(r"ies$", "y", name_key(name))).removesuffix("s")


def without_nickname(name: str) -> str:
    return " ".join(_NICKNAME.sub(" ", plain(name)).split()) or name


def short_forms(name: str) -> list[str]:
    """What a character may go by, the longest first: it loses its nickname, and then words from its end."""
    words = without_nickname(name).split()
    fewest = 1 + (len(words) > 1 and words[0].casefold() == "the")
    return [name, *(" ".join(words[:kept]).rstrip(",") for kept in range(len(words), fewest - 1, -1))]


def read_name(card: Table) -> str:
    name = " ".join(plain(card.text("name") or "").split())
    if name and (not re.match(r"[^\W_]", name) or re.search("[:#,;]", name) or len(name) > LONGEST_NAME):
        mend = f"start it with a letter or digit, keep it to {LONGEST_NAME} characters, and leave out : # , and ;"
        card.error("name", f"sheets and orders could not name '{name[:60]}'; {mend}")
    return name


def read_unit_name(sheet: Table) -> str:
    name = " ".join((sheet.text("name") or "").split())
    if len(name) > _LONGEST_UNIT_NAME:
        sheet.refuse("name", f"one of {_LONGEST_UNIT_NAME} characters at most")
    return name
