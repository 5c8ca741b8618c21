"""Who sits at a battle, and the house rules that they have agreed. No rule of the game reads it."""

from msgspec import Struct, field

LONGEST_NAME = 24


class Sitting(Struct, omit_defaults=True):
    seats: dict[str, str] = field(default_factory=dict)
    """For each side, `human` or an AI level."""
    names: dict[str, str] = field(default_factory=dict)
    """Of the players who have one, by side."""
    casual: bool = False
    """Whether undo goes back past rolls and discoveries."""
    referee: bool = False
    looked: dict[str, int] = field(default_factory=dict)
    """For each person's side, how many orders had been given when they last had the screen."""


def tidy_name(typed: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in typed).split())[:LONGEST_NAME]
