"""Whether a command is only for enemies or only for allies, as its Range and its phrases say."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.pvp.model import Command, Group
from game.rules.pvp.model.effects import Whom
from game.rules.pvp.sheet.commands.draft import Draft
from game.rules.pvp.sheet.phrases import Phrase
from game.rules.pvp.sheet.problems import UnreadableError
from game.rules.pvp.sheet.states import is_state

_DAMAGE = ("damage", "splash", "behind", "reaches", "side_only")
_EFFECTS = ("mend", "restock", "cure", "push", "afflict")
_SIDES = {"enemy": Whom.ENEMIES, "friend": Whom.ALLIES}
_IN_RANGE = {Whom.ENEMIES: r"(?i)\benem(y|ies)\b", Whom.ALLIES: r"(?i)\ball(y|ies)\b"}
_EVERY = re.compile(
    r"\b(?:all|every|each) (?:\w+ )?(?:enem|foe|hostile|all[yi]|friend|team|squad|party|unit|target)"
    r"|\bevery(?:one|body|thing)\b|\b(?:team|squad|party)\b(?! member\b)",
    re.IGNORECASE,
)
_PLURAL = re.compile(r"\b(?:enemies|foes|hostiles|allies|friends|friendlies|teammates|members|units)\b", re.IGNORECASE)


def with_side(command: Command, draft: Draft) -> Command:
    """A command has one side for all that it does to others, so wording that needs two is an error."""
    lasting = [phrase for phrase in draft.stated if is_state(phrase)]
    phrases = list(dict.fromkeys([*draft.phrases(*_DAMAGE, *_EFFECTS), *lasting]))
    only = None
    for side, pattern in _IN_RANGE.items():
        if re.search(pattern, draft.entry.value("Range")) and not command.manual:
            only = side if command.group else None
            if _is_aimed_at_unit(command) and side is not _usual_side(command):
                draft.problems.error(draft.entry.line("Range"), _wrong_side(command, draft.entry.value("Range")))
    for phrase in phrases:
        with draft.reading(phrase):
            _check_reach(phrase, command)
            if side_said := _limit(phrase, command):
                _check_agreement(phrase, side_said, only, phrases)
                only = side_said
    if only is None or command.group is Group.TEAM:
        return command
    return replace(command, only=only, attack=command.attack and replace(command.attack, only=only))


def _is_wide(command: Command) -> bool:
    attack = command.attack
    return bool(command.group or command.radius or (attack and (attack.splash or attack.behind_percent)))


def _is_aimed_at_unit(command: Command) -> bool:
    is_blast = command.attack.takes_tile if command.attack else command.takes_tile
    return command.reach is not None and not is_blast


def _spreads(phrase: Phrase) -> bool:
    return phrase.kind in ("splash", "behind") or phrase.detail("area") is not None


def _usual_side(command: Command) -> Whom:
    return Whom.ENEMIES if command.is_hostile else Whom.ALLIES


def _wrong_side(command: Command, text: str) -> str:
    fault = f"{command.name} is aimed at {'an enemy' if command.is_hostile else 'an ally'}"
    return f"{fault}, so '{text[:60]}' cannot be played; write 'the target' or 'the user', or make two commands"


def _check_reach(phrase: Phrase, command: Command) -> None:
    """That the command can land on all whom the phrase names."""
    text, side, attack = phrase.text[:60], _SIDES.get(phrase.value("SIDE")), command.attack
    area = phrase.detail("area")
    if attack and area and phrase.kind not in _DAMAGE and not (attack.splash and attack.splash.far == area.ring()[1]):
        mend = "give the damage that area, like '10DP within 2 tiles', or make two commands"
        raise UnreadableError(f"an attack's effects reach only those whom it hurts, unlike '{text}'; {mend}")
    if not phrase.has("SIDE", "EVERYONE"):
        return
    if phrase.has("SELF") and (command.reach or command.group):
        raise UnreadableError(f"'{text}' names both the user and others; give each a phrase of its own")
    if not _is_wide(command) and (command.reach is None or _EVERY.search(phrase.text)):
        whom = "one target" if command.reach else "its user"
        mend = "give it an area, like 'within 2 tiles', or a Range of team or all"
        raise UnreadableError(f"{command.name} lands on {whom}, so '{text}' cannot be played; {mend}")
    if side is Whom.ENEMIES and command.group is Group.TEAM:
        raise UnreadableError(f"the Range of {command.name} holds no enemies for '{text}'; write 'Range: all'")
    if side and _is_aimed_at_unit(command) and side is not _usual_side(command):
        raise UnreadableError(_wrong_side(command, text))


def _limit(phrase: Phrase, command: Command) -> Whom | None:
    """In `40DP to an enemy; splash damage of 20DP`, the enemy is only the target, and the splash spares no one."""
    if not (_is_wide(command) and phrase.has("SIDE")):
        return None
    if len(set(phrase.values("SIDE"))) > 1:
        raise UnreadableError(f"'{phrase.text[:60]}' names both sides; write 'everyone'")
    is_many = phrase.kind == "side_only" or _spreads(phrase) or any(n.search(phrase.text) for n in (_EVERY, _PLURAL))
    return _SIDES[phrase.value("SIDE")] if is_many or command.group or not command.attack else None


def _check_agreement(phrase: Phrase, side: Whom, so_far: Whom | None, phrases: Sequence[Phrase]) -> None:
    is_general = phrase.kind in ("damage", "reaches", "side_only")

    def is_for_all(other: Phrase) -> bool:
        has_own_area = _spreads(other) and other.kind != "reaches" and not is_general
        return not other.has("SIDE", "SELF") and (other.has("EVERYONE") or has_own_area)

    if so_far not in (None, side) or any(map(is_for_all, phrases)):
        mend = "name the same side in each phrase, or make two commands"
        raise UnreadableError(f"'{phrase.text[:60]}' is only for {side}, but the rest of the command is not; {mend}")
