"""A spell, an ability or an item: its cost, its check, and each of its effects."""

from functools import partial

from msgspec.structs import replace

from game.board.space import Spot
from game.engine.components import Out
from game.engine.english import listed
from game.engine.events import Delivery, Event
from game.engine.mechanics.conditions import impose, lift
from game.engine.mechanics.forcing import flight, shove, teleport
from game.engine.state import State
from game.engine.steps import Steps, UnitProcedure
from game.rules.darkorder.components import Pack, Points, Status, Statuses
from game.rules.darkorder.essences import essence_of
from game.rules.darkorder.events import Changed, HarmCastWithTerms, PowerUsed
from game.rules.darkorder.model import Character, Do, Effect, Form, Power
from game.rules.darkorder.reach import centre_of, stride_for, touched, weapon_for
from game.rules.darkorder.steps.checks import RolledCheck, roll_check
from game.rules.darkorder.steps.harm import face, hurt, restore, strike, unhide
from game.rules.darkorder.steps.stealth import hide, look_around
from game.rules.darkorder.steps.walking import enter, travel
from game.rules.darkorder.traits import power_named, stride_of, trained
from game.rules.darkorder.wording import boon_text


class Perform(UnitProcedure, frozen=True, tag="dark.perform"):
    power: str
    target: str | Spot | None

    def run(self, state: State) -> Steps:
        unit, power = self.unit, power_named(state, self.unit, self.power)
        assert power is not None
        centre, victims = centre_of(state, unit, self.target), touched(state, unit, power, self.target)
        _pay(state, unit, power)
        if power.is_hostile and not power.does(Do.STRIKE):  # a strike keeps its ambush
            unhide(state, unit, "comes out of hiding")
        face(state, unit, centre)
        check = roll_check(state, unit, power.check, f"for {power.name}") if power.check else None
        self._announce(state, power, centre, check)
        if check and not check.passed:
            return ()
        for victim in victims:
            _touch(state, unit, power, victim, centre)
        for effect in power.effects:
            if effect.do is Do.TELEPORT:
                enter(state, unit, centre, partial(teleport, state, unit, centre))
                look_around(state)
            elif effect.on_self and not state.has(unit, Out):
                _affect(state, unit, power, effect, unit, centre, effect.amount * power.training)
        return ()

    def _announce(self, state: State, power: Power, centre: Spot, rolled: RolledCheck | None) -> None:
        check, terms, aura = rolled and rolled.check, rolled.terms if rolled else (), essence_of(power)
        works, verb = not check or check.passed, "casts" if power.form is Form.SPELL else "uses"
        aimed = f" on {self.target}" * (self.target not in (None, self.unit))
        named = [self.target] if isinstance(self.target, str) else []
        what = f"{verb} {power.name}{aimed}" + ", but fails" * (not works)
        event: Event = PowerUsed(self.unit, what, power.name if works else "fails", check, terms=terms, aura=aura)
        if power.does(Do.DAMAGE, Do.DRAIN):
            delivery = Delivery.THROW if power.radius else Delivery.SHOT if power.range > 1 else Delivery.BLOW
            event = HarmCastWithTerms(self.unit, centre, delivery, int(works), what, check, terms=terms, aura=aura)
        state.emit(event, *named)


def _pay(state: State, unit: str, power: Power) -> None:
    points = state.get(unit, Points)
    state.put(unit, replace(points, mp=points.mp - power.cost))
    if power.form is Form.ITEM:
        state.put(unit, Pack((*state.get(unit, Pack).used, power.name)))


def _touch(state: State, unit: str, power: Power, victim: str, centre: Spot) -> None:
    """One check resists every effect that allows that stat. What follows a strike needs it to have hit."""
    resisted: dict[str, bool] = {}
    has_hit = True
    for effect in (effect for effect in power.effects if not effect.on_self):
        if state.has(victim, Out) or not (has_hit or effect.do is Do.STRIKE):
            continue
        if effect.do is Do.STRIKE:
            is_seen = state.sees(state.controller(unit), victim)  # a weapon has to be aimed
            weapon = weapon_for(state, unit, state.spot(victim)) if is_seen else None
            has_hit = weapon is not None and strike(state, unit, victim, weapon, effect, power.training)
            continue
        if effect.resist and effect.resist not in resisted:
            check = roll_check(state, victim, effect.resist, f"against {power.name}")
            resisted[effect.resist] = check.passed
            said = f"{'resists' if check.passed else 'fails to resist'} {power.name}"
            state.emit(check.told(said, "resists" * check.passed))
        amount = effect.amount * power.training
        if not resisted.get(effect.resist or ""):
            _affect(state, unit, power, effect, victim, centre, amount)
        elif effect.do in (Do.DAMAGE, Do.DRAIN):
            _affect(state, unit, power, effect, victim, centre, amount // 2)


def _affect(state: State, unit: str, power: Power, effect: Effect, victim: str, centre: Spot, amount: int) -> None:
    name, is_halved = power.name, amount < effect.amount * power.training
    sums = f"{effect.amount} damage x {power.training} training" + ", halved by resisting" * is_halved
    match effect.do:
        case Do.DAMAGE:
            hurt(state, victim, amount, name, sums, essence_of(power))
        case Do.DRAIN:
            restore(state, unit, name, hp=hurt(state, victim, amount, name, sums, essence_of(power)) // 2)
        case Do.HEAL:
            restore(state, victim, name, hp=amount)
        case Do.RESTORE:
            restore(state, victim, name, mp=amount)
        case Do.GRANT if effect.boon:
            status = Status.of(name, trained(effect.boon, power.training), power.is_hostile and not effect.on_self)
            impose(state, victim, Statuses, status)
            does = boon_text(status.boon, status.boon.turns)
            state.emit(Changed(victim, f"is affected by {name}" + f": {does[:1].lower()}{does[1:]}" * bool(does), name))
        case Do.CLEANSE:
            if harmful := [status.name for status in lift(state, victim, Statuses, lambda each: each.is_harmful)]:
                state.emit(Changed(victim, f"is free of {listed(harmful)}", "cleansed"))
        case Do.PUSH:
            source = state.spot(unit) if centre == state.spot(victim) else centre
            if len(path := shove(state, victim, source, amount)) > 1:
                travel(state, victim, path, "is pushed to", turns=False)
            elif amount:
                state.emit(Changed(victim, "is pushed, but has no room to give way", ""))
        case Do.FRIGHTEN if stride_of(state, victim):
            if len(path := flight(stride_for(state, victim, amount), state.footprint(unit))) > 1:
                travel(state, victim, path, "flees to", turns=True)
        case Do.HIDE if not state.get(victim, Character).heavy_armor:
            hide(state, victim)
        case Do.REVEAL:
            unhide(state, victim, f"is revealed by {name}")
