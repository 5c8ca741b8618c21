"""The vocabulary in which a ruleset lays out a builder or a camp. The window draws each control by its kind.

A form is made afresh from its subject, such as a sheet's text, after every change. It changes nothing itself: each
choice gives a new subject, so undoing is only a matter of keeping the old one.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

S = TypeVar("S")


class Change(NamedTuple, Generic[S]):
    """`news` tells the player what came of it, with any dice, where the form would not show that."""

    subject: S
    news: tuple[str, ...] = ()


@dataclass(frozen=True)
class Choice(Generic[S]):
    """A button, or an entry of a list. With a `refusal`, which says why and what would mend it, it cannot be taken."""

    label: str
    take: Callable[[], Change[S]]
    refusal: str = ""
    detail: str = ""
    """Its figures or its price, in a few words."""
    help: str = ""
    emblem: str = ""
    is_on: bool = False
    warning: str = ""
    """What it loses for good. The player is then asked first."""


@dataclass(frozen=True)
class Row(Generic[S]):
    """A fact or a held card, with up to four buttons beside it. With no label, the buttons fill the row."""

    label: str
    value: str = ""
    choices: tuple[Choice[S], ...] = ()
    help: str = ""
    emblem: str = ""


@dataclass(frozen=True)
class Stepper(Generic[S]):
    """A value between a minus and a plus. `note` stands beside it."""

    label: str
    value: str
    less: Choice[S]
    more: Choice[S]
    note: str = ""
    help: str = ""


@dataclass(frozen=True)
class Pick(Generic[S]):
    """It shows `value`, and opens into a list."""

    label: str
    value: str
    choices: tuple[Choice[S], ...]
    help: str = ""


@dataclass(frozen=True)
class Typed(Generic[S]):
    """A line of text. `enter` raises InputError for one that will not do."""

    label: str
    value: str
    enter: Callable[[str], Change[S]]
    note: str = ""
    help: str = ""


Control = Row[S] | Stepper[S] | Pick[S] | Typed[S]


@dataclass(frozen=True)
class Page(Generic[S]):
    """One tab. `note` is a sentence or two above its controls, whose labels differ from each other."""

    title: str
    controls: tuple[Control[S], ...]
    note: str = ""


class Figure(NamedTuple):
    """A derived number, shown beside every page. `help` says how it comes about."""

    label: str
    value: str
    help: str = ""
    tone: Literal["plain", "good", "bad"] = "plain"


@dataclass(frozen=True)
class Form(Generic[S]):
    pages: tuple[Page[S], ...]
    figures: tuple[Figure, ...] = ()
    faults: tuple[str, ...] = ()
    """How the subject breaks the rules of making a character, each with its mend."""
    advice: tuple[str, ...] = ()
    """What is legal but may not be meant, such as points left unspent."""

    def controls(self) -> Iterator[Control[S]]:
        return (control for page in self.pages for control in page.controls)
