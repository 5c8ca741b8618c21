"""Which part hangs from which: the human body, and the links that a sheet states."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.problems import hint
from game.rules.pvp.model import Part
from game.rules.pvp.sheet.outline import Line
from game.rules.pvp.sheet.problems import Problems, UnreadableError
from game.rules.pvp.sheet.spelling import key, words, words_within

_ARM, _LEG = ("Shoulder", "Elbow", "Arm", "Hand"), ("Thigh", "Knee", "Leg", "Ankle", "Foot")
_CHAINS = [
    ("Torso", "Neck", "Head"),
    ("Torso", "Back"),
    *(("Torso", *(f"{side} {part}" for part in _ARM)) for side in ("Left", "Right")),
    *(("Torso", "Waist", *(f"{side} {part}" for part in _LEG)) for side in ("Left", "Right")),
]
"""The human body, each part hanging from the one before."""
HUMAN_NAMES = {key(name): name for chain in _CHAINS for name in chain}

LINK_FIELDS = ("link", "links", "linkedparts", "bodyplan")
HANGS_FROM = re.compile(
    r"[ ,;(-]*\b(?:is |are )?(?:(?:attache[ds]|linked|links?|connect(?:ed|s)?|joined|joins?|fixed|bolted) (?:to|with)"
    r"|(?:mounted|mounts?|sits?) (?:on|to|under|in)|(?:hangs?|hanging) (?:from|off|on))\b:? ",
    re.IGNORECASE,
)
_LIST = re.compile(r",? and |,|&", re.IGNORECASE)
_ARROW = re.compile(r" ?(?:-+>|=>|>|\u2192) ?| - ")
_EXAMPLE = "write it like 'Hull > Turret > Cannon' or 'Turret attached to Hull'"


class Link(NamedTuple):
    child: str
    parent: str
    line: int


def parts_named(name: str, parts: Sequence[Part]) -> tuple[int, ...]:
    """One part by its whole name, or all of a kind: `hands` is both Left Hand and Right Hand."""
    said = words(name)
    whole = tuple(index for index, part in enumerate(parts) if "".join(words(part.name)) == "".join(said))
    if whole or set(said) <= {"left", "right"}:
        return whole
    alike = tuple(index for index, part in enumerate(parts) if words_within(name, part.name))
    return parts_named(" ".join(said[1:]), parts) if not alike and said[0] in ("a", "an") else alike


def is_link(text: str) -> bool:
    return bool(HANGS_FROM.search(text) or re.search(r"[>\u2192-]", text))


def links_in_notes(notes: Sequence[Line], parts: Sequence[Part], problems: Problems) -> Iterator[Link]:
    """From `Links:` lines, and from any sentence that joins two parts and says nothing else."""
    for note in notes:
        listed = key(note.field) in LINK_FIELDS
        for sentence in filter(str.strip, re.split(r";|\.(?: |$)", note.value if listed else note.text)):
            links = _links(sentence.strip(), note.number) if listed or HANGS_FROM.search(sentence) else []
            if listed and not links:
                problems.error(note.number, f"cannot read the link '{sentence.strip()[:60]}'; {_EXAMPLE}")
            if listed or all(parts_named(name, parts) for link in links for name in link[:2]):
                yield from links


def _links(sentence: str, line: int) -> list[Link]:
    for joint in (HANGS_FROM, _ARROW, re.compile("-")):
        pieces = _LIST.split(sentence)
        if len(pieces) > 1 and all(joint.search(piece) for piece in pieces):
            return [link for piece in pieces for link in _links(piece.strip(), line)]
        chain = joint.split(sentence)
        if len(chain) > 1:
            pairs = pairwise(reversed(chain) if joint is HANGS_FROM else chain)
            return [
                Link(child.strip(" :"), above.strip(), line) for above, below in pairs for child in _LIST.split(below)
            ]
    return []


def linked(parts: Sequence[Part], links: Sequence[Link], problems: Problems) -> tuple[Part, ...]:
    """The parts with their parents. A stated link takes the place of the human one."""
    stated: dict[int, tuple[int, int]] = {}
    for link in links:
        with problems.at(link.line):
            parent, *others = _named(link.parent, parts)
            if others:
                raise UnreadableError(f"'{link.parent}' is several parts; name one, like '{parts[parent].name}'")
            for child in _named(link.child, parts):
                if stated.setdefault(child, (parent, link.line))[0] != parent:
                    first = parts[stated[child][0]].name
                    raise UnreadableError(f"{parts[child].name} already hangs from {first}; keep one of the links")

    names = [part.name for part in parts]
    parents = [None if index in stated else _human_parent(name, names) for index, name in enumerate(names)]
    for child, (parent, line) in stated.items():
        above: int | None = parent
        while above is not None and above != child:
            above = parents[above]
        if above is None:
            parents[child] = parent
        else:
            problems.error(line, f"{names[child]} would hang from itself; remove a link, so that they form no ring")
    return tuple(replace(part, parent=parent) for part, parent in zip(parts, parents, strict=True))


def _named(name: str, parts: Sequence[Part]) -> tuple[int, ...]:
    if named := parts_named(re.sub(r"(?i)^(all|both|each|every) ", "", name), parts):
        return named
    raise UnreadableError(f"the body has no part '{name[:60]}' to link; {hint(name, (part.name for part in parts))}")


def _human_parent(name: str, names: list[str]) -> int | None:
    """The nearest part above this one in the human body that the sheet has."""
    above = next((chain[: chain.index(name)] for chain in _CHAINS if name in chain), ())
    return next((names.index(part) for part in reversed(above) if part in names), None)
