"""What a command does besides damage."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.pvp.model import (
    Afflict,
    Cure,
    Effect,
    Guard,
    Mend,
    Nature,
    Push,
    Restock,
    Shed,
    Smoke,
    StockKind,
)
from game.rules.pvp.model.command import is_harmful
from game.rules.pvp.sheet.commands.afflictions import OTHERS, Afflictions, is_upkeep
from game.rules.pvp.sheet.commands.conditions import target_nature
from game.rules.pvp.sheet.commands.costs import GUARD_PHRASES, Price
from game.rules.pvp.sheet.commands.draft import Draft
from game.rules.pvp.sheet.commands.modes import read_set_mode
from game.rules.pvp.sheet.phrases import Phrase
from game.rules.pvp.sheet.problems import UnreadableError
from game.rules.pvp.sheet.spelling import words_within
from game.rules.pvp.sheet.states import is_state, read_changes


class Outcome(NamedTuple):
    effects: tuple[Effect, ...]
    refills: tuple[int, ...]
    radius: int


def read_effects(draft: Draft, afflictions: Afflictions, price: Price, *, attacks: bool, aimed: bool) -> Outcome:
    """`aimed` is whether the command may land on someone other than its user."""
    said: list[tuple[Effect, Phrase]] = []
    refills: list[int] = []
    for phrase in draft.phrases("mend", "restock", "cure", "push", "smoke", "set_mode"):
        with draft.reading(phrase):
            if phrase.kind != "restock":
                said.append((_effect(phrase, draft, afflictions), phrase))
            elif _is_refill(phrase) and (attacks or phrase.has("SELF") or not aimed):
                refills += _refilled(phrase, draft)
            elif (is_upkeep(phrase, draft) or not is_state(phrase)) and not _repeats_cost(phrase, draft, price):
                said.append((_restock(phrase, draft), phrase))
    own: list[Effect] = [*_shed(draft, afflictions), *_guard(draft, price.shield)]
    said += afflictions.read()

    hostile = attacks or any(is_harmful(effect) and not phrase.has("SELF") for effect, phrase in said)
    effects = [
        replace(effect, on_self=True) if aimed and _is_for_user(effect, phrase, hostile) else effect
        for effect, phrase in said
    ]
    return Outcome((*_each_ailment_once(effects), *own), tuple(refills), 0 if attacks else _radius(draft, said))


def _each_ailment_once(effects: list[Effect]) -> list[Effect]:
    """`Sets the target on fire (Burning)` names one twice."""
    return [each for at, each in enumerate(effects) if not (isinstance(each, Afflict) and each in effects[:at])]


def _is_for_user(effect: Effect, phrase: Phrase, hostile: bool) -> bool:
    """No one means an attack's `+1 MP` for the enemy."""
    if phrase.kind in ("push", "smoke", "set_mode"):
        return False
    return phrase.has("SELF") or (hostile and not is_harmful(effect) and not phrase.has(*OTHERS, "DEAL"))


def _radius(draft: Draft, said: list[tuple[Effect, Phrase]]) -> int:
    """A command has one, for all its effects. Smoke has its own."""
    radius = 0
    lasting = [phrase for phrase in draft.stated if is_state(phrase)]
    for phrase in (*(phrase for _, phrase in said), *lasting, *draft.phrases("reaches")):
        with draft.reading(phrase):
            if phrase.kind == "smoke" or not (area := phrase.detail("area")):
                continue
            near, far = area.ring()
            if near > 1 or radius not in (0, far):
                raise UnreadableError(f"{draft.name} can have one area, with no gap; write it like 'within 2 tiles'")
            radius = far
    return radius * any(not isinstance(effect, Smoke) for effect, _ in said)


def _effect(phrase: Phrase, draft: Draft, afflictions: Afflictions) -> Effect:
    match phrase.kind:
        case "mend":
            if phrase.has("PER_TURN") and not is_upkeep(phrase, draft):
                raise UnreadableError("only a Passive command mends every turn; leave out 'per turn', or make it one")
            part = draft.names.any_part(phrase.value("PART")) if phrase.has("PART") else ""
            amount = phrase.needed("amount", "heals 30 DP").number()
            return Mend(amount, _is_repair(phrase, draft), phrase.has("ALL_PARTS"), part)
        case "cure":
            return Cure(tuple(phrase.values("AILMENT")))
        case "push":
            return Push(phrase.number() if phrase.has("NUMBER") else 1)
        case "smoke":
            area = next(filter(None, (each.detail("area") for each in (phrase, *draft.phrases("reaches")))), None)
            duration = phrase.detail("duration") or afflictions.lasts
            if (rounds := duration.turns() if duration else 1) is None:
                raise UnreadableError("smoke always clears; write it like 'for 2 rounds'")
            return Smoke(area.ring()[1] if area else 1, rounds)
    return read_set_mode(phrase, draft)


def _is_repair(phrase: Phrase, draft: Draft) -> bool:
    """A machine has no Flesh to heal, whether it is the user or the only target that the Condition allows."""
    is_own = phrase.has("SELF") or words_within("self", draft.entry.value("Range"))
    if is_own:
        is_machine = not any(part.is_flesh for part in draft.names.parts)
    else:
        is_machine = any(target_nature(need) is Nature.MACHINE for need in draft.phrases("target_is"))
    return phrase.has("REPAIR", "ARMOR") or is_machine


def _is_refill(phrase: Phrase) -> bool:
    return not phrase.detail("amount") and phrase.has("RESTORE", "RELOAD", "FULL") and not phrase.has("LOSE")


def _refilled(phrase: Phrase, draft: Draft) -> list[int]:
    """A weapon's name means its rounds, or failing those, the one shot that it holds."""
    stocks = draft.names.stocks
    if phrase.has("STOCK"):
        index = draft.names.loaded(phrase.value("STOCK"), draft.name)
        if stocks[index].maximum is not None:
            return [index]
    loadable = [index for index, stock in enumerate(stocks) if stock.kind in (StockKind.ROUNDS, StockKind.CHAMBER)]
    name = phrase.value("STOCK", "ITEM")
    named = [
        index
        for index in loadable
        if any(words_within(stocks[index].name, each) for each in (name, draft.name))
        or words_within(name, stocks[index].name)
    ]
    if named or (not name and len(loadable) == 1):
        return named or loadable
    if not name:
        raise UnreadableError(f"cannot tell what {draft.name} reloads; write it like 'Refills Rifle rounds'")
    raise UnreadableError(f"'{name}' has no maximum to refill to; give it one in [STATUS], like '5/5'")


def _repeats_cost(phrase: Phrase, draft: Draft, price: Price) -> bool:
    if phrase not in draft.described or not phrase.has("STOCK", "ITEM"):
        return False
    return draft.names.stock(phrase.value("STOCK", "ITEM"), draft.name) in (cost.stock for cost in price.costs)


def _restock(phrase: Phrase, draft: Draft) -> Restock:
    if phrase.detail("duration") or phrase.has("NATURE", "AILMENT") or not phrase.has("STOCK", "ITEM"):
        raise UnreadableError(f"cannot read the Effect '{phrase.text[:60]}'; write it like 'restores 20 Stamina'")
    find = draft.names.loaded if _is_refill(phrase) else draft.names.stock
    label = draft.names.stocks[find(phrase.value("STOCK", "ITEM"), draft.name)].label
    if _is_refill(phrase):
        return Restock(label, None)
    amount = phrase.needed("amount", f"restores 20 {label}").number()
    return Restock(label, -amount if phrase.has("DEAL") and not phrase.has("PLUS") else amount * phrase.sign())


def _shed(draft: Draft, afflictions: Afflictions) -> Iterator[Shed]:
    shed, names = Shed(), draft.names
    armoured = [index for index, part in enumerate(names.parts) if part.armor]
    for phrase in draft.phrases("shed"):
        with draft.reading(phrase):
            if phrase.has("NUMBER") and (phrase.number() != 1 or phrase.has("ITEM")):
                raise UnreadableError(
                    "armour goes as a set or one part at a time, and items whole; leave out the number"
                )
            named = names.own_parts(phrase.values("PART")) or armoured * phrase.has("ARMOR")
            parts = [index for index in named if index in armoured]
            items = [names.item(item) for item in phrase.values("ITEM")]
            if not (parts or items):
                raise UnreadableError(f"'{phrase.text[:60]}' sheds nothing; name an item, or a part that has armour")
            dropped = (*shed.items, *(item for item in items if item is not None))
            shed = Shed((*shed.parts, *parts), dropped, one_part=shed.one_part or phrase.has("NUMBER", "CHOSEN"))
    if shed != Shed():
        for phrase in afflictions.take_mp_gains():
            with draft.reading(phrase):
                shed = replace(shed, mp=shed.mp + read_changes(phrase)[0].amount)
        yield shed


def _guard(draft: Draft, shield: int | None) -> Iterator[Guard]:
    guard = Guard(shield)
    for phrase in draft.phrases(*GUARD_PHRASES):
        with draft.reading(phrase):
            if not draft.entry.is_passive:
                raise UnreadableError(f"'{phrase.text[:60]}' meets an attack as it comes; make {draft.name} Passive")
            if phrase.kind == "absorb":
                guard = replace(guard, shield=draft.names.stock(phrase.value("STOCK"), draft.name))
            elif phrase.kind == "redirect":
                guard = replace(guard, part=draft.names.own_part(phrase.value("PART")))
            elif phrase.detail("share") or (guard.shield is None and phrase in draft.stated):
                guard = replace(guard, percent=_avoided(phrase))
    if guard != Guard():
        yield guard


def _avoided(phrase: Phrase) -> int:
    """`Blocks 25%` names what is avoided, and `takes 25%` what is not."""
    share = phrase.detail("share")
    percent = share.percent() if share else 100
    if percent > 100:
        raise UnreadableError(
            "a guard cannot avoid more than all of an attack; write it like 'blocks 50% of the damage'"
        )
    return percent if phrase.has("DODGE", "ABSORB", "LOSE", "LESS", "MINUS") else 100 - percent
