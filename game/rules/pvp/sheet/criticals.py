"""Reads the Critical lines: which losses count, and what comes of them."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.rules.pvp.model import STAMINA, Anatomy, Consequence, Critical, Loss, Trait
from game.rules.pvp.sheet.names import Names
from game.rules.pvp.sheet.outline import Line
from game.rules.pvp.sheet.phrases import Family, Phrase
from game.rules.pvp.sheet.problems import Problems, UnreadableError
from game.rules.pvp.sheet.prose import read_rules
from game.rules.pvp.sheet.states import read_bars, read_changes
from game.rules.pvp.sheet.values import Value, parse

_WOUNDS = re.compile(r"(each |per |any )?(open )?wounds?\b", re.IGNORECASE)
_LOSING = re.compile(
    r"^(if|when|losing|loss of) |( is| are)? \(?(destroyed|lost|gone|missing|broken)\)?$", re.IGNORECASE
)
_STACKS = re.compile(r"[,(] ?(stacks|stacking|cumulative)\b[^()]*\)?| (each|per wound)\.?$", re.IGNORECASE)
_INCLUSIVE = re.compile(r"[,(] ?(inclu|in all|in total|total|does not stack|not cumulative)[^()]*\)?", re.IGNORECASE)
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_DEEDS = {"reload": Consequence.NO_RELOAD, "fight": Consequence.NO_FIGHT}


def read_anatomy(lines: Sequence[Line], start: int, names: Names, problems: Problems) -> Anatomy:
    criticals: list[Critical] = []
    drain, errors_before = 0, problems.errors
    for line in lines:
        with problems.at(line.number):
            if not line.field or not line.value:
                raise UnreadableError(f"cannot read '{line.text[:80]}'; write it like 'Head, Neck: Instant Kill'")
            text = _INCLUSIVE.sub("", _STACKS.sub("", line.value))
            results = read_rules(text, line.number, Family.CRITICAL, names.lexicon, problems, "the Critical result")
            if _WOUNDS.match(line.field):
                drain += sum(_wound_drain(result, names) for result in results)
            else:
                criticals += _criticals(_read_losses(line.field, names), results, line, names)

    parts = tuple(names.parts)
    fleshed = [index for index, part in enumerate(parts) if part.flesh]
    kills = any(critical.consequence is Consequence.KILL for critical in criticals)
    if fleshed and not kills and problems.errors == errors_before:
        core = next((index for index in fleshed if parts[index].name == "Torso"), fleshed[0])
        criticals.append(Critical((Loss((core,)),), Consequence.KILL))
        name = parts[core].name
        problems.warn(start, f"no Critical line kills, so losing the {name} does; add '{name}: Instant Kill'")
    return Anatomy(parts, tuple(criticals), drain)


def _wound_drain(result: Phrase, names: Names) -> int:
    amount = result.detail("amount")
    is_drain = result.has("STOCK") and result.has("PER_TURN") and not result.has("PLUS", "GAIN", "RESTORE")
    if not (amount and is_drain and names.stock(result.value("STOCK")) == STAMINA):
        raise UnreadableError("open wounds can only drain Stamina; write 'Open wounds: -10 Stamina/Turn'")
    return amount.number()


def _criticals(losses: tuple[Loss, ...], results: Sequence[Phrase], line: Line, names: Names) -> Iterator[Critical]:
    impairment = bare = Critical(losses, Consequence.IMPAIR)
    for result in results:
        if result.kind == "restock":
            raise UnreadableError("only open wounds drain Stamina; write 'Open wounds: -10 Stamina/Turn'")
        if result.detail("area") or ((lasting := result.detail("duration")) and lasting.turns()):
            raise UnreadableError(f"a lost part stays lost, so '{result.text[:60]}' cannot be; leave out the limit")
        if result.kind == "kill":
            yield Critical(losses, Consequence.KILL)
        elif result.kind == "bar":
            yield from (Critical(losses, _DEEDS[deed]) for deed in result.values("DEED") if deed in _DEEDS)
            disables = (*impairment.disables, *_disabled(result, names))
            impairment = replace(impairment, bars=(*impairment.bars, *read_bars(result)), disables=disables)
        for change in read_changes(result):
            if change.trait is Trait.MP and change.amount < 0:
                yield Critical(losses, Consequence.SLOW, -change.amount, inclusive=bool(_INCLUSIVE.search(line.value)))
            else:
                impairment = replace(impairment, changes=(*impairment.changes, change))
    if impairment != bare:
        yield impairment


def _disabled(result: Phrase, names: Names) -> Iterator[str]:
    yield from result.values("COMMAND")
    for item in result.values("ITEM", "PART"):
        if not (commands := names.commands_like(item)):
            raise UnreadableError(f"no command is named for '{item}'; name the command that is lost")
        yield from commands


def _read_losses(text: str, names: Names) -> tuple[Loss, ...]:
    """`A and B` is both of them, but `A, B and C` is a list, of which any will do."""
    value = parse("losses", _LOSING.sub("", text), "the Critical parts")
    losses = tuple(loss for inner in value.inner() for loss in _losses(inner, names))
    joints = [part for part in value.parts if isinstance(part, str)]
    if not joints or len(joints) != len(value.inner()) - 1 or any(joint.startswith(",") for joint in joints):
        return losses
    if any(loss.count != len(loss.parts) for loss in losses):
        raise UnreadableError(f"'{text[:60]}' joins choices with 'and'; name each part, or part them with commas")
    together = tuple(dict.fromkeys(part for loss in losses for part in loss.parts))
    return (Loss(together, len(together)),)


def _losses(value: Value, names: Names) -> list[Loss]:
    """`Both hands/arms` is both hands or both arms, while `2 hands/arms` is any two of the four."""
    kinds = [_losable(value.text(index), names) for index in range(1, len(value.parts))]
    how_many = value.text(0).casefold().split()
    if {"both", "all"}.intersection(how_many):
        return [Loss(kind, len(kind)) for kind in kinds]
    found = tuple(dict.fromkeys(part for kind in kinds for part in kind))
    count = next((_COUNTS.get(word) or int(word) for word in how_many if word in _COUNTS or word.isdigit()), 1)
    if not 1 <= count <= len(found):
        raise UnreadableError(f"the body has {len(found)} such parts, so {count} cannot be lost; mend the number")
    return [Loss(found, count)]


def _losable(name: str, names: Names) -> tuple[int, ...]:
    named = names.own_parts([name])
    if not any(names.parts[index].flesh for index in named):
        raise UnreadableError(f"{name} is only armour and is never lost; give it two numbers, like '100/75'")
    return named
