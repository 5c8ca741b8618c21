"""What the referee can set on a PVP-RP unit, and how a command that is under way survives it."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.components import Component, Out
from game.engine.mechanics.conditions import impose, lift
from game.engine.refereeing.fields import PLENTY, Ailing, Choice, Field, Number
from game.engine.refereeing.referee import Referee, among, start_field, take_waiting
from game.engine.state import State
from game.engine.steps import Step, Steps
from game.engine.view import View
from game.rules.pvp.aiming import Aim, can_reach
from game.rules.pvp.body import injuries_of, vital_parts
from game.rules.pvp.components import (
    Activity,
    Affliction,
    Afflictions,
    Alterations,
    Body,
    Equipped,
    Guarding,
    Modes,
    MovementPoints,
    Stores,
    Stumps,
    Tripped,
)
from game.rules.pvp.fitness import afflictions_of, alterations_of, full_mp
from game.rules.pvp.model import TENTHS, Ailment, Consequence, InMode, SetMode, Sheet, Stock, StockKind
from game.rules.pvp.passives import is_ready
from game.rules.pvp.sight import notices
from game.rules.pvp.steps.commands import Begin, Land, Launch, MayFire, Pending, Provoke
from game.rules.pvp.steps.effects import mp_following
from game.rules.pvp.steps.harm import suffer_losses
from game.rules.pvp.steps.manual import EnterResult
from game.rules.pvp.steps.terrain import Settle
from game.rules.pvp.steps.turns import TEAMS
from game.rules.pvp.wording import describe_ailment

_MOST_MP = 50 * TENTHS
_EMPTY_HANDS = "none"
_GROUPS = {
    StockKind.ROUNDS: "Ammo",
    StockKind.MAGAZINES: "Ammo",
    StockKind.CHAMBER: "Ammo",
    StockKind.ITEM: "Items",
    StockKind.CHARGES: "Charges",
}


class PvpReferee(Referee):
    def fields(self, view: View, unit: str) -> Sequence[Field]:
        stocks = sorted(_stocks(view, unit), key=lambda field: (field.group != "Status", field.group))
        turn = [] if view.setup.turn_order == TEAMS else [_start(view, unit)]
        status = [field for field in stocks if field.group == "Status"]
        return [
            _mp(view, unit),
            *turn,
            *status,
            *_choices(view, unit),
            *_parts(view, unit),
            *stocks[len(status) :],
            *_ailments(view, unit),
        ]

    def mortal_wound(self, view: View, unit: str) -> str:
        if not injuries_of(view, unit).cause(Consequence.KILL):
            return ""
        anatomy, flesh = view.get(unit, Sheet).anatomy, view.get(unit, Body).flesh
        return f"{' and '.join(anatomy.parts[part].name for part in vital_parts(anatomy) if not flesh[part])} destroyed"

    def bring_back(self, state: State, unit: str) -> None:
        anatomy = state.get(unit, Sheet).anatomy
        for part in vital_parts(anatomy):
            if self.mortal_wound(state, unit) and not state.get(unit, Body).flesh[part]:
                _put_layer(unit, "flesh", part, state, min(1, anatomy.parts[part].flesh))
        state.revive(unit)

    def install(self, state: State, unit: str, components: Sequence[Component]) -> None:
        """Parts are known by their places in the sheet, so all that points at one must find it again by name."""
        old, altered = state.get(unit, Sheet).anatomy.parts, alterations_of(state, unit)
        super().install(state, unit, [each for each in components if not isinstance(each, Activity | Afflictions)])
        sheet = state.get(unit, Sheet)
        places = {part.name.casefold(): index for index, part in enumerate(sheet.anatomy.parts)}
        moved = {index: places[name] for index, part in enumerate(old) if (name := part.name.casefold()) in places}
        state.put(unit, Alterations(altered.changes, tuple(moved[part] for part in altered.ejected if part in moved)))
        state.drop(unit, Guarding)
        _aim_again(state, unit, moved, vital_parts(sheet.anatomy)[0])

    def take_as_written(self, state: State, unit: str, components: Sequence[Component]) -> None:
        for kind in (Afflictions, Alterations, Stumps, Tripped):
            state.put(unit, among(components, kind) or kind())

    def settle(self, state: State) -> None:
        Settle().run(state)

    def renewed(self, view: View, step: Step) -> Steps:
        match step:
            case Begin() | Launch() | Land():
                return [step] * view.get(step.unit, Sheet).has_command(step.command)
            case Provoke():
                is_met = not (step.enemy and step.attack) or view.get(step.enemy, Sheet).has_command(step.attack)
                return [step] * (is_met and _has_passive(view, step.unit, step.command))
            case MayFire():
                return [step] * (_has_passive(view, step.unit, step.command) and _can_still_fire(view, step))
            case EnterResult():  # of a shell, it may be, whose gunner has fallen
                return [step]
        return super().renewed(view, step)


REFEREE = PvpReferee()


def _mp(view: View, unit: str) -> Number:
    def put(state: State, tenths: int) -> None:
        state.put(unit, MovementPoints(tenths))

    tenths, full = view.get(unit, MovementPoints).tenths, full_mp(view, unit)
    most = max(_MOST_MP, full)
    return Number(name="MP", group="Status", amount=tenths, full=full, most=most, scale=TENTHS, tone="move", put=put)


def _start(view: View, unit: str) -> Number:
    """A unit moves on its start second and no other, so only one that is still to come can be given, or changed."""
    return start_field(view, unit, "Status", 0 if view.clock.second is None else view.clock.second + 1)


def _parts(view: View, unit: str) -> Iterator[Number]:
    body = view.get(unit, Body)

    def lose_what_follows(state: State) -> None:
        suffer_losses(state, unit, body, state.get(unit, Body))

    for index, part in enumerate(view.get(unit, Sheet).anatomy.parts):
        inner, outer = (part.name, f"{part.name} {part.inner}"), (f"{part.name} armour",)
        layers = (("flesh", inner, "health"), ("armor", outer if part.flesh else (*outer, part.name), "supply"))
        for layer, aliases, tone in layers:
            whole = getattr(part, layer)
            yield Number(
                name=f"{part.name} {layer}",
                group="Parts",
                aliases=aliases if whole or layer == "armor" else (),
                locked="" if whole else "the sheet gives it none; correct the sheet and reload it",
                amount=getattr(body, layer)[index],
                full=whole,
                most=whole,
                tone=tone,
                put=partial(_put_layer, unit, layer, index),
                then=lose_what_follows,
            )


def _put_layer(unit: str, layer: str, part: int, state: State, points: int) -> None:
    body = state.get(unit, Body)
    levels = tuple(points if index == part else old for index, old in enumerate(getattr(body, layer)))
    state.put(unit, replace(body, **{layer: levels}))


def _stocks(view: View, unit: str) -> Iterator[Number]:
    amounts = view.get(unit, Stores).amounts
    for index, stock in enumerate(view.get(unit, Sheet).stocks):
        yield Number(
            name=stock.label,
            group=_GROUPS.get(stock.kind, "Status"),
            aliases=_aliases(stock),
            amount=amounts[index],
            full=stock.filled(0),
            most=max(PLENTY, stock.start) if stock.maximum is None else stock.maximum,
            tone="supply" if stock.kind in _GROUPS else "energy",
            put=partial(_put_stock, unit, index),
        )


def _aliases(stock: Stock) -> tuple[str, ...]:
    spelled = {StockKind.ROUNDS: (stock.name, f"{stock.name} ammo"), StockKind.MAGAZINES: (f"{stock.name} mags",)}
    return spelled.get(stock.kind, ())


def _put_stock(unit: str, stock: int, state: State, amount: int) -> None:
    state.put(unit, state.get(unit, Stores).changed({stock: amount}))


def _choices(view: View, unit: str) -> Iterator[Choice]:
    sheet, values = view.get(unit, Sheet), view.get(unit, Modes).values
    held = " and ".join(view.get(unit, Equipped).weapons) or _EMPTY_HANDS

    def equip(state: State, weapon: str) -> None:
        if weapon != held:
            state.put(unit, Equipped(() if weapon == _EMPTY_HANDS else (weapon,)))

    def switch(mode: int, state: State, value: str) -> None:
        own = state.get(unit, Modes).values
        state.put(unit, Modes(tuple(value if index == mode else old for index, old in enumerate(own))))

    if weapons := sheet.weapons():
        options = list(dict.fromkeys([*weapons, _EMPTY_HANDS, held]))
        yield Choice(name="weapon", group="Status", aliases=("equipped",), chosen=held, options=options, put=equip)
    clauses = [clause for command in sheet.commands for clause in (*command.effects, *command.conditions)]
    for index, mode in enumerate(sheet.modes):
        given = (value for each in clauses if isinstance(each, SetMode) and each.mode == index for value in each.values)
        asked = (each.value for each in clauses if isinstance(each, InMode) and each.mode == index)
        options = list(dict.fromkeys([mode.start, *given, *asked]))
        yield Choice(name=mode.name, group="Status", chosen=values[index], options=options, put=partial(switch, index))


def _ailments(view: View, unit: str) -> Iterator[Ailing]:
    """Any that a sheet in the battle defines."""
    sheet, held = view.get(unit, Sheet), {each.key(): each for each in afflictions_of(view, unit).held}
    theirs = (ailment for _, other in view.each(Sheet) for ailment in other.ailments)
    every = (*theirs, *sheet.ailments, *(each.ailment for each in held.values()))
    for name, ailment in sorted({ailment.name: ailment for ailment in every}.items()):
        is_immune = name not in held and ailment.only not in (None, sheet.anatomy.nature)
        yield Ailing(
            name=name,
            locked=f"it touches only a {ailment.only} unit; pick another" * is_immune,
            is_held=name in held,
            left=held[name].turns if name in held else None,
            usual=ailment.turns,
            measure="turn",
            about=describe_ailment(ailment),
            impose=partial(_afflict, unit, ailment),
            lift=partial(_cure, unit, name),
        )


def _afflict(unit: str, ailment: Ailment, state: State, turns: int | None) -> None:
    with mp_following(state, unit):
        impose(state, unit, Afflictions, Affliction(ailment, turns=turns))


def _cure(unit: str, name: str, state: State) -> None:
    with mp_following(state, unit):
        lift(state, unit, Afflictions, lambda each: each.key() == name)


def _aim_again(state: State, unit: str, moved: dict[int, int], otherwise: int) -> None:
    """`moved` gives the new place of each of the unit's parts that its new sheet still has."""

    def again(aim: Aim) -> Aim:
        return aim._replace(part=moved.get(aim.part, otherwise)) if aim.target == unit and aim.part is not None else aim

    def aimed(step: Step) -> Step:
        if isinstance(step, Provoke) and step.unit == unit and step.part is not None:
            return replace(step, part=moved.get(step.part, otherwise))
        return replace(step, aim=again(step.aim)) if isinstance(step, Begin | Launch | Land) else step

    state.push([aimed(step) for step in take_waiting(state)])
    for user, pending in state.each(Pending):
        kept = (each for each in pending.commands if state.get(user, Sheet).has_command(each.command))
        state.put(user, Pending(tuple(replace(each, aim=again(each.aim)) for each in kept)))


def _has_passive(view: View, unit: str, name: str) -> bool:
    return view.get(unit, Sheet).has_command(name) and view.get(unit, Sheet).command(name).trigger is not None


def _can_still_fire(view: View, asked: MayFire) -> bool:
    unit, enemy = asked.unit, asked.enemy
    command = view.get(unit, Sheet).command(asked.command)
    if not is_ready(view, unit, command) or enemy is None:
        return is_ready(view, unit, command)
    is_in_reach = command.reach is None or can_reach(view.board, view.spot(unit), command, view.spot(enemy))
    return is_in_reach and not view.has(enemy, Out) and notices(view, unit, view.spot(enemy))
