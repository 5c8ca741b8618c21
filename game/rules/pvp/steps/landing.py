"""A command lands: the roll, the damage and the effects, in one step so that no one acts between them."""

from typing import NamedTuple

from game.board.blocks import Terrain
from game.board.space import Direction, Spot
from game.engine.components import Out
from game.engine.events import Delivery
from game.engine.state import State
from game.rules.pvp.aiming import RANDOM_LOCATION, Aim, open_parts
from game.rules.pvp.blocks import block_under, breakable_tops
from game.rules.pvp.components import Guarding, Stores
from game.rules.pvp.events import AttackRolled, Changed, Used
from game.rules.pvp.impact import SCATTER, blocks_hit, impact_of, is_wading, recipients
from game.rules.pvp.model import Attack, Command, DamageKind, Guard, Sheet, StockKind
from game.rules.pvp.steps.effects import apply_effects
from game.rules.pvp.steps.harm import hurt
from game.rules.pvp.steps.terrain import crack, raise_clouds, settle
from game.rules.pvp.wording import describe_costs


class Result(NamedTuple):
    """`marked` is whom an attack was meant for, and `hit` whom it touched."""

    marked: list[str]
    hit: list[str]


def land_command(state: State, unit: str, command: Command, aim: Aim, is_counter: bool) -> Result:
    accuracy = command.accuracy
    dice = tuple(state.roll(accuracy.sides, f"{unit}'s {command.name}") for _ in range(accuracy.dice))
    hits, origin, occupants = accuracy.hits(sum(dice)), state.spot(unit), state.occupants()
    paid = describe_costs(state.get(unit, Sheet), command)
    if not (command.attack or command.is_hostile):
        refilled = _refill(state, unit, command) if hits else []
        result = f"now {' and '.join(refilled)}" if refilled else "" if hits else "it fails"
        mark = "" if aim.target == unit else aim.target or str(aim.spot)
        state.emit(Used(unit, command.name, mark, accuracy, dice, result, paid))
        if hits:
            apply_effects(
                state, unit, command, aim, recipients(state, unit, origin, command, aim.spot, occupants), hits
            )
        settle(state)
        return Result([], [])

    marked = recipients(state, unit, origin, command, aim.spot, occupants)
    guards = lower_guards(state, occupants.get(aim.spot)) if not is_counter else ()
    mark = _mark(state, command, aim)
    aim, hits, twists = _twist(state, unit, command, aim, hits, guards)
    delivery = Delivery.THROW if command.is_thrown else Delivery.BLOW if command.reach == (1, 1) else Delivery.SHOT
    state.emit(
        AttackRolled(unit, aim.spot, delivery, hits, command.name, mark, accuracy, dice, paid, is_counter, twists)
    )
    if not hits:
        return Result(marked, [])

    _refill(state, unit, command)
    hit = recipients(state, unit, origin, command, aim.spot, occupants)
    if command.attack:
        aims = [Aim(state.spot(other), other) for other in hit] if command.group else [aim]
        hit = list(dict.fromkeys(u for each in aims for u in _deal(state, unit, command.attack, each, hits, guards)))
    apply_effects(state, unit, command, aim, hit, hits)
    settle(state)
    return Result(marked, hit)


def lower_guards(state: State, unit: str | None) -> tuple[Guard, ...]:
    if unit is None or (guarding := state.find(unit, Guarding)) is None:
        return ()
    state.drop(unit, Guarding)
    return guarding.guards


def _mark(state: State, command: Command, aim: Aim) -> str:
    if command.group:
        return "everyone in sight"
    if aim.target is None:
        is_block = not command.takes_tile and aim.spot in breakable_tops(state.board, *aim.spot.cell)
        return f"the {block_under(state.board, aim.spot).terrain} block at {aim.spot}" if is_block else str(aim.spot)
    return aim.target + ("" if aim.part is None else f"'s {state.get(aim.target, Sheet).anatomy.parts[aim.part].name}")


def _twist(
    state: State, unit: str, command: Command, aim: Aim, hits: int, guards: tuple[Guard, ...]
) -> tuple[Aim, int, tuple[str, ...]]:
    """What can still change an attack after its Accuracy roll: a dodge, a stray throw, or a part drawn by lot."""
    options = state.setup.options
    if hits and any(guard.percent >= 100 for guard in guards):
        return aim, 0, ("dodged",)
    if not hits and SCATTER in options and command.is_thrown and command.takes_tile:
        return _scatter(state, unit, command, aim)
    by_lot = RANDOM_LOCATION in options and command.attack and command.takes_part and not command.group
    if hits and by_lot and aim.target and (parts := open_parts(state, state.spot(unit), aim.target)):
        face = state.roll(len(parts), f"where {unit}'s {command.name} lands")
        name = state.get(aim.target, Sheet).anatomy.parts[parts[face - 1]].name
        return aim._replace(part=parts[face - 1]), hits, (f"on the {name} ({face} on a d{len(parts)})",)
    return aim, hits, ()


def _scatter(state: State, unit: str, command: Command, aim: Aim) -> tuple[Aim, int, tuple[str, ...]]:
    way = list(Direction)[state.roll(4, f"which way {unit}'s {command.name} strays") - 1]
    tiles = state.roll(2, f"how far {unit}'s {command.name} strays")
    surfaces = state.board.surfaces(aim.spot.x + way.offset[0] * tiles, aim.spot.y + way.offset[1] * tiles)
    if not surfaces:
        return aim, 0, (f"strays {tiles} {way} and is lost",)
    spot = min(surfaces, key=lambda surface: abs(surface.h - aim.spot.h))
    return Aim(spot), 1, (f"after straying {tiles} {way} to {spot}",)


def _deal(state: State, unit: str, attack: Attack, aim: Aim, hits: int, guards: tuple[Guard, ...]) -> list[str]:
    """Hurt units, and then blocks, so that a wall shields from the blast that breaks it. Returns who was touched."""
    occupants = state.occupants()
    impact, target = impact_of(state, state.spot(unit), attack, aim, hits, occupants, guards), occupants.get(aim.spot)
    for shield, amount in impact.absorbed.items():
        assert target is not None
        stores, name = state.get(target, Stores), state.get(target, Sheet).stocks[shield].name
        left = stores.amounts[shield] - amount
        state.put(target, stores.changed({shield: left}))
        state.emit(Changed(target, f"takes {amount} on its {name}, which has {left} left", f"{name} -{amount}"))
    for landing in impact.landings:
        hurt(state, *landing)
    touched = list(dict.fromkeys([*filter(None, [target]), *impact.units()]))
    if attack.blow.kind is DamageKind.ENERGY:
        touched = _boil(state, unit, aim.spot, touched)
    crack(state, blocks_hit(state.board, attack, aim, hits))
    return touched


def _boil(state: State, unit: str, centre: Spot, touched: list[str]) -> list[str]:
    """Energy does nothing to a unit in water, and raises steam. Returns the rest."""
    wet = [other for other in touched if is_wading(state, other, state.spot(other))]
    open_water = [centre] if state.board.terrain(centre) is Terrain.WATER and centre not in state.occupants() else []
    raise_clouds(state, unit, [*map(state.spot, wet), *open_water], 1)
    for other in (other for other in wet if not state.has(other, Out)):
        state.emit(Changed(other, "is hidden by steam", "steam"))
    return [other for other in touched if other not in wet]


def _refill(state: State, unit: str, command: Command) -> list[str]:
    stocks = state.get(unit, Sheet).stocks
    full = {index: stocks[index].maximum or 0 for index in command.refills}
    state.put(unit, state.get(unit, Stores).changed(full))
    return [
        "loaded" if stocks[i].kind is StockKind.CHAMBER else stocks[i].counted(amount) for i, amount in full.items()
    ]
