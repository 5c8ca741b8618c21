"""What must hold for a command to be used, and what sets off a Passive one."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil, floor

from game.board.blocks import Terrain
from game.rules.pvp.model import (
    Afflict,
    Command,
    Condition,
    FromBehind,
    Has,
    Intact,
    Level,
    Nature,
    NotEmpty,
    StandingOn,
    Still,
    TargetIs,
    Trigger,
    Unseen,
)
from game.rules.pvp.sheet.commands.draft import Draft
from game.rules.pvp.sheet.commands.modes import read_in_mode
from game.rules.pvp.sheet.phrases import Phrase
from game.rules.pvp.sheet.problems import UnreadableError

_KINDS = ("not_empty", "intact", "level", "still", "standing", "has", "target_is", "from_behind", "unseen", "in_mode")


def read_conditions(draft: Draft) -> Iterator[Condition]:
    """All but the weapons in hand, which can be told only when every command is known."""
    for phrase in draft.phrases(*_KINDS):
        with draft.reading(phrase):
            yield from _ailments(phrase) if phrase.kind == "has" else [_condition(phrase, draft)]


def concerns_target(condition: Condition) -> bool:
    return isinstance(condition, TargetIs | FromBehind | Unseen) or (isinstance(condition, Has) and condition.of_target)


def target_nature(phrase: Phrase) -> Nature:
    return next(nature for nature in Nature if (nature == phrase.value("NATURE")) != phrase.negated)


def read_trigger(draft: Draft, command: Command) -> Trigger | None:
    """The one stated, or else the one that the command's effects imply."""
    trigger = None
    for phrase in draft.phrases("trigger"):
        with draft.reading(phrase):
            if not draft.entry.is_passive:
                raise UnreadableError(f"'{phrase.text[:60]}' sets a command off by itself; make {draft.name} Passive")
            stated = Trigger(phrase.value("WHEN") or (Trigger.TURN if phrase.has("PER_TURN") else Trigger.HIT))
            if trigger not in (None, stated):
                raise UnreadableError(f"{draft.name} has two triggers; keep one, or make two commands of it")
            trigger = stated
    if draft.entry.is_passive and command.guard:
        if trigger not in (None, Trigger.TARGETED, Trigger.ATTACKED, Trigger.HIT):
            draft.problems.error(draft.entry.line("Condition"), "a guard meets an attack; write 'Unit is targeted'")
        trigger = Trigger.TARGETED
    elif draft.entry.is_passive:
        trigger = trigger or _implied_trigger(draft, command)
    _check_awareness(draft, trigger)
    return trigger


def _implied_trigger(draft: Draft, command: Command) -> Trigger | None:
    is_an_event = bool(command.attack or command.refills or command.manual) or any(
        not isinstance(effect, Afflict) for effect in command.effects
    )
    is_paid = bool(command.costs or command.trait_costs or command.accuracy.dice)
    is_timed = any(phrase.detail("duration") and not phrase.has("FOREVER") for phrase in draft.stated)
    if is_an_event and any(phrase.has("PER_TURN") for phrase in draft.phrases("mend", "restock")):
        return Trigger.TURN
    if not (is_an_event or is_paid or is_timed):
        return Trigger.ALWAYS
    if any(isinstance(condition, Level) for condition in command.conditions):
        return Trigger.LEVEL
    line = draft.entry.line("Condition")
    mend = "give it a Condition like 'when attacked', 'Stamina below 30' or 'at the start of its turn'"
    if command.manual:
        draft.problems.warn(line, f"nothing sets off {draft.name}, so it is used as an Active command; {mend}")
    elif draft.is_whole:
        draft.problems.error(line, f"nothing sets off {draft.name}; {mend}")
    return None


def _check_awareness(draft: Draft, trigger: Trigger | None) -> None:
    """Every counter-command needs the enemy to be within FOV or Blindspot, so saying it adds nothing."""
    for phrase in draft.phrases("aware"):
        with draft.reading(phrase):
            if not (trigger and trigger.is_counter):
                raise UnreadableError(
                    f"only a counter-command can ask '{phrase.text[:60]}'; write 'clear line of fire'"
                )
            if phrase.has("IN_FAN") and trigger is not Trigger.SIGHTED:
                fault = f"{draft.name} answers attacks from within the Blindspot too"
                draft.problems.warn(phrase.line, f"{fault}; write 'Attack is from within FOV or Blindspot'")


def _ailments(phrase: Phrase) -> list[Condition]:
    """`Not Shocked or Dazed` is two conditions, but without the `not` it would be a choice."""
    if phrase.has("OR") and not phrase.negated:
        raise UnreadableError(f"'{phrase.text[:60]}' is a choice, but all Conditions must hold; make two commands")
    of_target = phrase.has("TARGET", "SIDE", "EVERYONE")
    return [Has(name, of_target, phrase.negated) for name in phrase.values("AILMENT", "COMMAND")]


def _condition(phrase: Phrase, draft: Draft) -> Condition:
    names, negated = draft.names, phrase.negated
    match phrase.kind:
        case "not_empty":
            name = phrase.value("STOCK", "ITEM")
            item = names.item(name) if phrase.has("INVENTORY") else None  # the weapon itself, and not its rounds
            return NotEmpty(names.loaded(name, draft.name) if item is None else item)
        case "intact":
            return Intact(names.own_parts(phrase.values("PART")))
        case "level":
            return _level(phrase, draft)
        case "still":
            return Still()
        case "standing":
            return StandingOn(tuple(map(Terrain, phrase.values("TERRAIN"))), negated)
        case "target_is":
            return TargetIs(target_nature(phrase))
        case "from_behind":
            return FromBehind()
        case "unseen":
            return Unseen()
    return read_in_mode(phrase, draft)


def _level(phrase: Phrase, draft: Draft) -> Level:
    names, of_part = draft.names, phrase.has("PART")
    full: int | None
    if of_part:
        index = names.own_part(phrase.value("PART"))
        full = names.parts[index].flesh
    else:
        find = names.stock if phrase.has("NUMBER") else names.loaded
        index = find(phrase.value("STOCK", "ITEM"), draft.name)
        full = names.stocks[index].maximum
    figures = [Fraction(figure) for figure in phrase.values("NUMBER", "FACTOR")]
    if phrase.has("PERCENT", "FACTOR", "FULL"):
        if not full:
            raise UnreadableError(f"'{phrase.text[:60]}' needs a maximum; give it one in [STATUS], like '50/50'")
        figures = [figure * full / 100 for figure in figures] or [Fraction(full)]
    least, most = _bounds(phrase, figures or [Fraction(0)])
    if most is not None and most < least:
        raise UnreadableError(f"'{phrase.text[:60]}' can never hold; mend the number")
    return Level(index, least, most, of_part)


def _bounds(phrase: Phrase, figures: list[Fraction]) -> tuple[int, int | None]:
    first = figures[0]
    if len(figures) > 1:
        return ceil(first), floor(figures[1])
    if phrase.has("BELOW") or (phrase.has("NOT") and phrase.has("FULL")):
        return 0, ceil(first) - 1
    if phrase.has("ABOVE"):
        return floor(first) + 1, None
    if phrase.has("MOST") or not first:
        return 0, floor(first)
    # `Heat is 3` names one figure, while `has 3 Heat` is met by more.
    is_exact = not phrase.has("LEAST", "PLUS", "REACH", "FULL", "HAVE") and list(phrase.terms())[-1].kind == "NUMBER"
    return ceil(first), floor(first) if is_exact else None
