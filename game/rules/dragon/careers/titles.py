"""Rule 7e's Lord, Master, King and Slayer. It asks for special conditions and gives none, so these are the game's."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.rules.dragon.careers.character import Character
from game.rules.dragon.careers.roster import LORD, grade_of
from game.rules.dragon.model import Die, Result
from game.rules.dragon.traits import is_magic_user

_LARGE = 3
_SUBJECTS = 3


class Title(NamedTuple):
    """`needs` follows "It must", and `brief` fits beside the die's name. `is_met` is given the other members too."""

    brief: str
    needs: str
    is_met: Callable[[Character, Sequence[Character]], bool]


def _casts(member: Character, others: Sequence[Character]) -> bool:
    return is_magic_user(member.roster.codex, member.fighter)


def _casts_with_an_artifact(member: Character, others: Sequence[Character]) -> bool:
    return _casts(member, others) and any(item.is_artifact for item in member.fighter.items)


def _is_well_armed(member: Character, others: Sequence[Character]) -> bool:
    return any(item.kind is Result.MELEE and grade_of(item) >= _LARGE for item in member.fighter.items)


def _is_first(member: Character, others: Sequence[Character]) -> bool:
    has_rival = any(other.level > member.level or other.own_die.name == "King" for other in others)
    return len(others) >= _SUBJECTS and not has_rival


_TITLES = {
    "Dragonmaster": Title("a magic user", "be a magic user", _casts),
    LORD: Title("a magic user with an artifact", "be a magic user and hold an artifact", _casts_with_an_artifact),
    "Dragonslayer": Title("a large melee item", "hold a large melee item, or a melee artifact", _is_well_armed),
    "King": Title(
        f"first among {_SUBJECTS + 1} members",
        f"have {_SUBJECTS} comrades or more, none of them a King or of a higher level",
        _is_first,
    ),
}


def titles_for(character: Character) -> dict[Die, Title]:
    """A player's die that has such a name and a playable species is one of that species' monsters instead."""
    roster = character.roster
    peoples = {species.name for species in roster.species}
    return {die: _TITLES[die.name] for die in roster.great if die.name in _TITLES and die.species not in peoples}


def promotions_for(character: Character) -> list[Die]:
    """Its species' monsters, and then the titles."""
    titles = titles_for(character)
    return [*(die for die in character.roster.monsters(character.own_die.species) if die not in titles), *titles]
