"""A command lands: the roll, the damage and the effects, in one step so that no one acts between them."""

from typing import NamedTuple

from msgspec.structs import astuple

from game.board.blocks import Terrain
from game.board.space import Direction, Spot
from game.engine.dice import one_of
from game.engine.english import counted
from game.engine.events import Delivery
from game.engine.mechanics.fog import FOG
from game.engine.state import State
from game.rules.pvp.aiming import RANDOM_LOCATION, Aim, open_parts
from game.rules.pvp.blocks import block_under, breakable_tops
from game.rules.pvp.components import Guarding, Stores
from game.rules.pvp.essences import essence_of
from game.rules.pvp.events import AttackRolled, AttackRolledWithAura, Changed, Used
from game.rules.pvp.impact import SCATTER, impact_of, is_wading, recipients
from game.rules.pvp.model import Attack, Command, DamageKind, Guard, Sheet, StockKind
from game.rules.pvp.passives import guards_of
from game.rules.pvp.spread import blocks_hit
from game.rules.pvp.steps.effects import apply_effects
from game.rules.pvp.steps.harm import hurt
from game.rules.pvp.steps.terrain import crack, raise_clouds, settle
from game.rules.pvp.wording import describe_costs, describe_whom


class Result(NamedTuple):
    """`marked` is whom an attack was meant for, and `hit` whom it touched."""

    marked: list[str]
    hit: list[str]


class _Course(NamedTuple):
    """Where an attack is going, what meets it there, and the words for whatever has turned it."""

    aim: Aim
    hits: int
    guards: tuple[Guard, ...] = ()
    twists: tuple[str, ...] = ()


def land_command(state: State, unit: str, command: Command, aim: Aim, is_counter: bool) -> Result:
    accuracy = command.accuracy
    whys = (one_of(f"{unit}'s {command.name}", number + 1, accuracy.dice) for number in range(accuracy.dice))
    dice = tuple(state.roll(accuracy.sides, why, unit) for why in whys)
    if command.attack or command.is_hostile:
        result = _land_attack(state, unit, command, aim, dice, is_counter)
    else:
        _land_help(state, unit, command, aim, dice)
        result = Result([], [])
    settle(state)
    return result


def _land_help(state: State, unit: str, command: Command, aim: Aim, dice: tuple[int, ...]) -> None:
    hits, paid = command.accuracy.hits(sum(dice)), describe_costs(state.get(unit, Sheet), command)
    refilled = _refill(state, unit, command) if hits else []
    verdict = "it fails" if not hits else "it works" if dice else ""
    result = f"now {' and '.join(refilled)}" if refilled else verdict
    mark = "" if aim.target == unit else aim.target or str(aim.spot)
    state.emit(Used(unit, command.name, mark, command.accuracy, dice, result, paid), *_named(aim))
    if hits:
        apply_effects(state, unit, command, aim, _recipients(state, unit, command, aim), hits)


def _land_attack(state: State, unit: str, command: Command, aim: Aim, dice: tuple[int, ...], counter: bool) -> Result:
    marked, mark, named = _recipients(state, unit, command, aim), _mark(state, command, aim), _named(aim)
    guards = () if counter or not command.reach else lower_guards(state, state.occupants().get(aim.spot))
    aim, hits, guards, twists = _twist(state, unit, command, _Course(aim, command.accuracy.hits(sum(dice)), guards))
    delivery = Delivery.THROW if command.is_thrown else Delivery.BLOW if command.reach == (1, 1) else Delivery.SHOT
    sheet = state.get(unit, Sheet)
    paid, launched = describe_costs(sheet, command), command.is_thrown and sheet.launches(command)
    rolled = AttackRolled(
        unit, aim.spot, delivery, hits, command.name, mark, command.accuracy, dice, paid, counter, twists, launched
    )
    aura = essence_of(command)
    state.emit(AttackRolledWithAura(*astuple(rolled), aura=aura) if aura else rolled, *named)
    if not hits:
        return Result(marked, [])

    _refill(state, unit, command)
    hit = _recipients(state, unit, command, aim)
    if command.attack:
        aims = [Aim(state.spot(other), other) for other in hit] if command.group else [aim]
        hit = list(dict.fromkeys(u for each in aims for u in _deal(state, unit, command.attack, each, hits, guards)))
    elif any(guard.dodges for guard in guards):
        hit = [other for other in hit if state.spot(other) != aim.spot]
    apply_effects(state, unit, command, aim, hit, hits)
    return Result(marked, hit)


def _named(aim: Aim) -> list[str]:
    return [aim.target] if aim.target else []


def _recipients(state: State, unit: str, command: Command, aim: Aim) -> list[str]:
    return recipients(state, unit, state.spot(unit), command, aim.spot, state.occupants())


def lower_guards(state: State, unit: str | None) -> tuple[Guard, ...]:
    guards = guards_of(state, unit)
    if unit:
        state.drop(unit, Guarding)
    return guards


def _mark(state: State, command: Command, aim: Aim) -> str:
    if command.group:
        return f"{describe_whom(command)} in sight"
    if command.reach is None:
        return f"{describe_whom(command)} around it"
    if aim.target is None:
        is_block = not command.takes_tile and aim.spot in breakable_tops(state.board, *aim.spot.cell)
        return f"the {block_under(state.board, aim.spot).terrain} block at {aim.spot}" if is_block else str(aim.spot)
    return aim.target + ("" if aim.part is None else f"'s {state.get(aim.target, Sheet).anatomy.parts[aim.part].name}")


def _twist(state: State, unit: str, command: Command, course: _Course) -> _Course:
    """What can still change an attack after its Accuracy roll: a stray throw, a dodge, or a part drawn by lot."""
    aim, options = course.aim, state.setup.options
    if not course.hits:
        strays = SCATTER in options and command.is_thrown and command.takes_tile
        return _scatter(state, unit, command, aim) if strays else course
    if any(guard.dodges for guard in course.guards):  # a blast still goes off, among the rest
        is_seen = aim.target or FOG not in options  # or a dodge would tell who stands on the tile
        return course._replace(hits=course.hits if command.takes_tile else 0, twists=("dodged",) if is_seen else ())
    by_lot = RANDOM_LOCATION in options and command.attack and command.takes_part and not command.group
    if by_lot and aim.target and (parts := open_parts(state, state.spot(unit), aim.target)):
        face = state.roll(len(parts), f"where {unit}'s {command.name} lands", unit)
        where = f"on the {state.get(aim.target, Sheet).anatomy.parts[parts[face - 1]].name} ({face} on a d{len(parts)})"
        return course._replace(aim=aim._replace(part=parts[face - 1]), twists=(where,))
    return course


def _scatter(state: State, unit: str, command: Command, aim: Aim) -> _Course:
    face = state.roll(4, f"which way {unit}'s {command.name} strays", unit)
    tiles = state.roll(2, f"how far {unit}'s {command.name} strays", unit)
    way, dice = list(Direction)[face - 1], f"({face} on a d4, {tiles} on a d2)"
    how_far = f"{counted(tiles, 'tile')} {way}"
    surfaces = state.board.surfaces(aim.spot.x + way.offset[0] * tiles, aim.spot.y + way.offset[1] * tiles)
    if not surfaces:
        return _Course(aim, 0, twists=(f"lost after straying {how_far} {dice}",))
    spot = min(surfaces, key=lambda surface: abs(surface.h - aim.spot.h))
    return _Course(Aim(spot), 1, twists=(f"after straying {how_far} to {spot} {dice}",))


def _deal(state: State, unit: str, attack: Attack, aim: Aim, hits: int, guards: tuple[Guard, ...]) -> list[str]:
    """Hurt units, and then blocks, so that a wall shields from the blast that breaks it. Returns who was hurt."""
    occupants = state.occupants()
    impact, target = impact_of(state, unit, attack, aim, hits, occupants, guards), occupants.get(aim.spot)
    for shield, amount in impact.absorbed.items():
        assert target is not None
        stores, name = state.get(target, Stores), state.get(target, Sheet).stocks[shield].name
        left = stores.amounts[shield] - amount
        state.put(target, stores.changed({shield: left}))
        state.emit(Changed(target, f"'s {name} absorbs {amount} damage: {left} left", f"{name} -{amount}"))
    for landing in impact.landings:
        hurt(state, *landing)
    if attack.blow.kind is DamageKind.ENERGY:
        _boil(state, unit, aim.spot, impact.units())
    crack(state, blocks_hit(state.board, attack, aim, hits))
    return impact.hurt_units()


def _boil(state: State, unit: str, centre: Spot, touched: list[str]) -> None:
    """Energy raises steam from open water, and from around a unit that stands in water."""
    wet = [other for other in touched if is_wading(state, other, state.spot(other))]
    open_water = [centre] if state.board.terrain(centre) is Terrain.WATER and centre not in state.occupants() else []
    raise_clouds(state, unit, [*map(state.spot, wet), *open_water], 1)
    for other in wet:
        state.emit(Changed(other, "is hidden by steam", "steam"))


def _refill(state: State, unit: str, command: Command) -> list[str]:
    stocks, stores = state.get(unit, Sheet).stocks, state.get(unit, Stores)
    full = {index: stocks[index].filled(stores.amounts[index]) for index in command.refills}
    state.put(unit, stores.changed(full))
    return [
        "loaded" if stocks[i].kind is StockKind.CHAMBER else f"has {stocks[i].counted(amount)}"
        for i, amount in full.items()
    ]
