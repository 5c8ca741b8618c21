"""Hurting a unit, and what follows: lost parts, lost items, and death."""

from collections.abc import Sequence

from game.engine.components import Out
from game.engine.state import State
from game.rules.pvp.body import Injuries, injuries, vital_parts
from game.rules.pvp.components import Body, Equipped, Stores
from game.rules.pvp.damage import modifiers, strike
from game.rules.pvp.events import Damaged, Maimed, Wound
from game.rules.pvp.model import Anatomy, Blow, Consequence, Sheet


def hurt(state: State, unit: str, blow: Blow, parts: Sequence[int], hits: int, cause: str = "") -> None:
    """Land `hits` of a blow on each of `parts`. `cause` is any rule that has already changed the blow."""
    if state.has(unit, Out):
        return
    anatomy = state.get(unit, Sheet).anatomy
    before = state.get(unit, Body)
    after = strike(anatomy, before, blow, parts, hits)
    state.put(unit, after)

    dealt = f"{hits} x {blow.amount} {blow.kind}" + (f" ({cause})" if cause else "")
    rules = (dealt, *modifiers(anatomy, before, after, blow, parts))
    state.emit(Damaged(unit, wounds_between(anatomy, before, after), rules))
    suffer_losses(state, unit, before, after)


def wounds_between(anatomy: Anatomy, before: Body, after: Body) -> tuple[Wound, ...]:
    wounds = (
        Wound(part.name, (before.armor[i], after.armor[i]), (before.flesh[i], after.flesh[i]))
        for i, part in enumerate(anatomy.parts)
        if before.armor[i] != after.armor[i] or before.flesh[i] != after.flesh[i]
    )
    return tuple(wound for wound in wounds if wound.total)


def suffer_losses(state: State, unit: str, before: Body, after: Body) -> None:
    anatomy = state.get(unit, Sheet).anatomy
    destroyed = [part for part, flesh in enumerate(after.flesh) if before.flesh[part] and not flesh]
    if not destroyed:
        return
    was, now = injuries(anatomy, before), injuries(anatomy, after)
    if now.cause(Consequence.KILL):
        vital = [anatomy.parts[part].name for part in destroyed if part in vital_parts(anatomy)]
        state.take_out(unit, f"{' and '.join(vital)} destroyed")
        return
    results = [
        *(["an open wound"] if now.open_wounds > was.open_wounds else []),
        *(str(critical) for critical in now.criticals if critical not in was.criticals),
        *(f"{item} lost" for item in _lose_items(state, unit, now)),
    ]
    state.emit(Maimed(unit, tuple(anatomy.parts[part].name for part in destroyed), tuple(results)))


def _lose_items(state: State, unit: str, hurts: Injuries) -> list[str]:
    stocks = state.get(unit, Sheet).stocks
    return give_up(state, unit, [index for index, stock in enumerate(stocks) if hurts.have_taken(stock)])


def give_up(state: State, unit: str, items: Sequence[int]) -> list[str]:
    """Take these items from a unit, and return the names of those that it had."""
    stores, stocks = state.get(unit, Stores), state.get(unit, Sheet).stocks
    gone = [stocks[index].name for index in items if stores.amounts[index]]
    state.put(unit, stores.changed(dict.fromkeys(items, 0)))
    state.put(unit, Equipped(tuple(name for name in state.get(unit, Equipped).weapons if name not in gone)))
    return gone
