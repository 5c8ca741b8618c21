"""Takes out of a pasted sheet what its reader is not meant to read: struck-out text, pictures and addresses."""

import re

_STRIKE_TAGS = "s|strike|strikethrough|del"
_OPENING = rf"\[(?:{_STRIKE_TAGS})\]|<(?:{_STRIKE_TAGS})(?: [^>\n]{{0,200}})?>"
_ADDRESS = r"(?:https?://|www\.)[^\s<>]+"
_UNSEEN = re.compile(
    "|".join(
        (
            rf"(?:{_OPENING})(?:(?!{_OPENING}).)*?(?:\[/(?:{_STRIKE_TAGS})\]|</(?:{_STRIKE_TAGS})>)",
            r"<span [^>\n]{0,200}line-through[^>\n]{0,200}>[^<]*</span>",
            r"(?<!~)~~(?=[^\s~])(?:(?!~~).)+(?<=[^\s~])~~(?!~)",
            r"[^\r\n]\u0336",  # the long stroke that chats put through each letter
            r"\[img(?:[= ][^\]\n]{0,500})?\](?:[^\[]{0,2000}\[/img\])?",
            r"<img\b[^>]{0,2000}>",
            r"!\[[^\]\n]{0,200}\]\([^)\n]{0,2000}\)",
        )
    ),
    re.IGNORECASE | re.DOTALL,
)
_LINK = re.compile(r"\[([^\[\]\n]{0,200})\]\(https?://[^)\n]{0,2000}\)", re.IGNORECASE)


def visible(text: str) -> str:
    """Every line keeps its number, though a stroke may run over many. A Markdown link is its words."""
    return _LINK.sub(r"\1", _UNSEEN.sub(lambda unseen: re.sub(r"[^\r\n]", "", unseen[0]), text))


def opens_stroke(line: str) -> bool:
    """Of a line of `visible` text: whether it starts to strike out, and nothing says where that ends."""
    return bool(re.search(_OPENING, line, re.IGNORECASE))


def without_addresses(line: str) -> str:
    return re.sub(rf"(?i)(?: [-|] )?[<(]?{_ADDRESS}>?", "", line).strip()
