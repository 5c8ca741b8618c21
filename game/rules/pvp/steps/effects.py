"""Applying a command's effects other than damage."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from msgspec.structs import replace

from game.board.areas import spots_open_to
from game.board.space import Spot
from game.engine.components import Out
from game.engine.english import listed
from game.engine.mechanics.conditions import impose, lift
from game.engine.state import State
from game.rules.pvp.aiming import Aim, part_named, parts_to_eject, parts_to_mend
from game.rules.pvp.components import (
    Activity,
    Affliction,
    Afflictions,
    Alterations,
    Body,
    Guarding,
    Modes,
    MovementPoints,
    Phase,
    Stores,
)
from game.rules.pvp.damage import mend
from game.rules.pvp.events import Changed, Mended
from game.rules.pvp.fitness import alterations_of, full_mp
from game.rules.pvp.model import (
    Afflict,
    Ailment,
    Change,
    Command,
    Cure,
    Effect,
    Guard,
    Mend,
    Push,
    Restock,
    SetMode,
    Shed,
    Sheet,
    Smoke,
    Trait,
    mp_text,
)
from game.rules.pvp.passives import guards_of
from game.rules.pvp.steps.harm import give_up, wounds_between
from game.rules.pvp.steps.terrain import push, raise_clouds
from game.rules.pvp.wording import describe_ailment, describe_switch

_ALWAYS_THE_USER = (SetMode, Shed, Guard)


def apply_effects(state: State, user: str, command: Command, aim: Aim, targets: Sequence[str], hits: int) -> None:
    for effect in command.effects:
        if isinstance(effect, Smoke):
            raise_clouds(state, user, spots_open_to(state.board, aim.spot, effect.radius), effect.rounds)
            continue
        for unit in [user] if effect.on_self or isinstance(effect, _ALWAYS_THE_USER) else targets:
            if not state.has(unit, Out):
                # Knock-back is away from the middle of a blast, and from the user for whoever is in the middle.
                source = state.spot(user) if state.spot(unit) == aim.spot else aim.spot
                part = aim.part if unit == aim.target and not command.attack else None
                with mp_following(state, unit):
                    _apply(state, effect, unit, part, source, hits, unit == user)


@contextmanager
def mp_following(state: State, unit: str) -> Iterator[None]:
    """A change in a unit's MP for each move counts at once, for the move that it is in."""
    before = full_mp(state, unit)
    yield
    state.put(unit, MovementPoints(max(0, state.get(unit, MovementPoints).tenths + full_mp(state, unit) - before)))


def _apply(state: State, effect: Effect, unit: str, part: int | None, source: Spot, hits: int, is_own: bool) -> None:
    match effect:
        case Mend():
            restore(state, unit, replace(effect, amount=effect.amount * hits), part)
        case Restock():
            restock(state, unit, effect)
        case SetMode():
            _set_mode(state, unit, effect)
        case Afflict():
            afflict(state, unit, effect.ailment, is_own)
        case Cure():
            cure(state, unit, effect)
        case Push():
            push(state, unit, source, effect.tiles)
        case Shed():
            _shed(state, unit, effect, part)
        case Guard():
            state.put(unit, Guarding((*guards_of(state, unit), effect)))


def restore(state: State, unit: str, effect: Mend, chosen: int | None) -> None:
    anatomy, before = state.get(unit, Sheet).anatomy, state.get(unit, Body)
    part = part_named(state, unit, effect.part) if effect.part else chosen
    needy = parts_to_mend(state, unit, effect)
    parts = needy if effect.everywhere else needy[:1] if part is None else [part]
    after = mend(anatomy, before, effect, parts, alterations_of(state, unit).ejected)
    state.put(unit, after)
    state.emit(Mended(unit, wounds_between(anatomy, before, after)))


def restock(state: State, unit: str, effect: Restock) -> None:
    stores, stocks = state.get(unit, Stores), state.get(unit, Sheet).stocks
    index = next((i for i, stock in enumerate(stocks) if stock.label.casefold() == effect.stock.casefold()), None)
    if index is None:
        state.emit(Changed(unit, f"has no {effect.stock}"))
        return
    stock, before = stocks[index], stores.amounts[index]
    after = stock.filled(before) if effect.amount is None else stock.clamped(before + effect.amount)
    state.put(unit, stores.changed({index: after}))
    change = f"{'gains' if after > before else 'loses'} {stock.counted(abs(after - before))}, and now has {after}"
    words = f"still has {stock.counted(after)}" if after == before else change
    state.emit(Changed(unit, words, f"{after - before:+} {stock.label}"))


def _set_mode(state: State, unit: str, effect: SetMode) -> None:
    values = list(state.get(unit, Modes).values)
    following = dict(pairwise(effect.values))
    values[effect.mode] = following.get(values[effect.mode], effect.values[0])
    state.put(unit, Modes(tuple(values)))
    state.emit(Changed(unit, describe_switch(state.get(unit, Sheet).modes[effect.mode], [values[effect.mode]])))


def afflict(state: State, unit: str, ailment: Ailment, is_own: bool) -> None:
    if ailment.only not in (None, state.get(unit, Sheet).anatomy.nature):
        state.emit(Changed(unit, f"is untouched by {ailment.name}", "immune"))
        return
    # What a unit gives itself in its own move counts that move as the first turn.
    begun = is_own and not ailment.is_harmful and state.get(unit, Activity).phase not in (Phase.WAITING, Phase.DONE)
    turns = ailment.turns and ailment.turns - begun
    impose(state, unit, Afflictions, Affliction(ailment, turns=turns))
    does = describe_ailment(ailment)
    words = f"{'suffers' if ailment.is_harmful else 'benefits'} from {ailment.name}"
    is_only_a_mark = not (ailment.changes or ailment.bars or ailment.drain or ailment.damage)
    state.emit(Changed(unit, words if is_only_a_mark else f"{words}: {does}", ailment.name, (does,)))


def cure(state: State, unit: str, effect: Cure) -> None:
    if cured := [each.key() for each in lift(state, unit, Afflictions, lambda each: effect.ends(each.ailment))]:
        state.emit(Changed(unit, f"is rid of {listed(cured)}", "cured"))


def _shed(state: State, unit: str, effect: Shed, chosen: int | None) -> None:
    anatomy, body, altered = state.get(unit, Sheet).anatomy, state.get(unit, Body), alterations_of(state, unit)
    parts = parts_to_eject(state, unit, effect)
    if effect.one_part:
        parts = [chosen] if chosen is not None and chosen in parts else parts[:1]
    state.put(unit, replace(body, armor=tuple(0 if part in parts else dp for part, dp in enumerate(body.armor))))
    before, changes = full_mp(state, unit), (*altered.changes, Change(Trait.MP, effect.mp))
    state.put(unit, Alterations(changes, (*altered.ejected, *parts)))
    plates = [f"its {anatomy.parts[part].name} armour" for part in parts]
    if len(plates) > 1:
        plates = [f"the armour of {len(plates)} parts"]
    shed = listed([*plates, *give_up(state, unit, effect.items)])
    gain = mp_text(full_mp(state, unit) - before)
    state.emit(Changed(unit, f"sheds {shed or 'nothing'}" + f", and gains {gain} MP" * (gain != "0"), f"+{gain} MP"))
