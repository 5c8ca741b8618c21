"""An attack: the attacker's roll, the defender's save, and then whatever their icons set off."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from game.board.space import towards
from game.engine.components import Facing, Out
from game.engine.events import Delivery
from game.engine.mechanics.fog import may_name
from game.engine.orders import Order, React
from game.engine.state import State
from game.engine.steps import Reaction, Steps, UnitProcedure
from game.engine.view import View
from game.rules.dragon.causes import Cause
from game.rules.dragon.components import Vitals
from game.rules.dragon.events import Assailed, Changed, Damaged, Rolled, Throw
from game.rules.dragon.harm import Harm, blow_of, harm_of
from game.rules.dragon.model import Effect, Fighter, Flag, Lasts, Result, Saves, Who
from game.rules.dragon.odds import attack_purpose
from game.rules.dragon.orders import FREE_ATTACKS
from game.rules.dragon.rolls import Purpose, Tally, roller_of
from game.rules.dragon.steps.boons import lift
from game.rules.dragon.steps.death import Death
from game.rules.dragon.steps.throwing import throw
from game.rules.dragon.traits import can_move, lure_of, status_with
from game.rules.dragon.zones import are_adjacent, can_trade_blows

Manner = Literal["strikes", "charges", "shoots", "takes a free attack on"]


class Apply(UnitProcedure, frozen=True, tag="dragon.apply"):
    """One effect, on whomever it names. `unit` is its source."""

    effect: Effect
    cause: Cause

    def run(self, state: State) -> Steps:
        # Attacks set off effects, and effects make attacks: this is the one place where the circle closes.
        from game.rules.dragon.steps.effects import apply

        return apply(state, self.effect, self.cause)


def set_off(unit: str, tally: Tally, target: str = "") -> list[Apply]:
    """The effects of the special icons in a roll."""
    return [
        Apply(unit, effect, Cause(unit, mark.name, target, amount=mark.amount, colour=mark.colour))
        for mark in tally.marks
        for effect in mark.rule.effects
    ]


def face_towards(state: State, unit: str, other: str) -> None:
    if not state.get(unit, Fighter).is_dragon:  # which faces along its own length
        state.turn(unit, towards(state.spot(unit), state.spot(other), state.get(unit, Facing).way))


class Strike(UnitProcedure, frozen=True, tag="dragon.strike"):
    """An attack on one unit. It lapses if what came before it has made it impossible, or changed the unit's `side`."""

    target: str
    manner: Manner
    side: str

    def units(self) -> tuple[str, ...]:
        return self.unit, self.target

    def run(self, state: State) -> Steps:
        unit, target, is_shot = self.unit, self.target, self.manner == "shoots"
        is_able = can_move(state, unit) and state.controller(unit) == self.side and not state.has(target, Out)
        if not (is_able and can_trade_blows(state, unit, target) and (is_shot or are_adjacent(state, unit, target))):
            return ()
        if (lure := lure_of(state, unit)) and lure.mark == target:
            lift(state, unit, lambda status: status == lure)
        face_towards(state, unit, target)
        result = Result.MISSILE if is_shot else Result.MELEE
        return attack(
            state, unit, target, attack_purpose(state, target, result, state.get(unit, Fighter).is_dragon), self.manner
        )


def name_for(state: State, attacker: str, victim: str) -> str:
    """What the victim's log entries call its attacker, since all who see the victim read them."""
    return attacker if may_name(state, attacker, victim) else "an attack"


def attack(state: State, unit: str, target: str, purpose: Purpose, manner: str, saves: Saves = Saves.ROLL) -> Steps:
    thrown, tally = throw(state, unit, purpose, f"{unit}'s {purpose.result}")
    is_melee = purpose.result is Result.MELEE
    delivery, hits = Delivery.BLOW if is_melee else Delivery.SHOT, int(bool(tally.total or tally.marks))
    state.emit(Assailed(unit, state.spot(target), delivery, hits, f"{manner} {target}", thrown), target)
    harm = replace(harm_of(tally, is_melee), saves=saves)
    effects = set_off(unit, tally, target)
    aimed = tuple(each for each in effects if each.effect.on is Who.TARGET)
    return [
        Defend(target, unit, name_for(state, unit, target), harm, aimed),
        *(each for each in effects if each not in aimed),
    ]


class Defend(UnitProcedure, frozen=True, tag="dragon.defend"):
    """`cause` is what the log blames. What comes `then` lapses if the harm kills, even should the unit rise again."""

    source: str
    cause: str
    harm: Harm
    then: tuple[Apply, ...] = ()

    def run(self, state: State) -> Steps:
        unit, source, harm = self.unit, self.source, self.harm
        if state.has(unit, Out):
            return ()
        if not (harm.points or harm.piercing or harm.id_kills):
            return self.then
        thrown, save = None, Tally(max(0, roller_of(state, unit, harm.purpose).add) * (harm.saves is Saves.SPELL))
        if harm.needs_roll:
            thrown, save = throw(state, unit, harm.purpose, f"{unit}'s save")
            state.emit(Rolled(unit, thrown, thrown.sum() + f", less {harm.cut}" * bool(harm.cut)))
        vitals = state.get(unit, Vitals)
        blow = blow_of(harm, save, vitals.pool)
        hp = max(0, vitals.hp - blow.damage)
        state.put(unit, replace(vitals, hp=hp, pool=vitals.pool - blow.pooled))
        state.emit(Damaged(unit, self.cause, blow, vitals.hp, hp))

        dies = blow.is_fatal or not hp
        steps: list[UnitProcedure] = [Death(unit, source, self.cause, harm.burial)] if dies else []
        if source not in state.known_units():  # in a fork, to which it is hidden
            return steps
        if blow.reflected:
            steps.append(Defend(source, unit, "its own blow", Harm(blow.reflected)))
        if harm.hits_back and thrown:
            steps.append(Defend(source, unit, "its prey's struggles", Harm(0, _melee_on(state, unit, thrown))))
        answers = (each for each in set_off(unit, save, source) if source != unit or each.effect.on is not Who.TARGET)
        return [*steps, *answers, *(() if dies else self.then)]


def _melee_on(state: State, unit: str, thrown: Throw) -> int:
    """In a roll that was made for saves. Its IDs went to those."""
    worths = {worth.face: worth for worth in roller_of(state, unit, Purpose(Result.MELEE, alone=True)).die}
    return sum(worths[face].points for face in thrown.own if not worths[face].is_id)


class OfferFreeAttack(UnitProcedure, frozen=True, tag="dragon.offer_free_attack"):
    target: str

    def units(self) -> tuple[str, ...]:
        return self.unit, self.target

    def run(self, state: State) -> Steps:
        unit, target = self.unit, self.target
        is_due = can_move(state, unit) and not state.has(target, Out) and state.are_enemies(unit, target)
        if not (is_due and are_adjacent(state, unit, target)):
            return ()
        if surprise := status_with(state, unit, Flag.NO_FREE_ATTACK):
            lift(state, unit, lambda status: status == surprise and status.boon.lasts is Lasts.USED)
            state.emit(Changed(unit, f"loses its free attack to {surprise.name}", surprise.name))
            return ()
        return [FreeAttack(state.controller(unit), unit, target)]


class FreeAttack(Reaction, frozen=True, tag="dragon.free_attack"):
    target: str

    def topic(self) -> str:
        return FREE_ATTACKS

    def prompt(self) -> str:
        return f"{self.unit} may take a free attack on {self.target}."

    def choices(self, view: View) -> Sequence[str]:
        return "attack", "pass"

    def is_automatic(self, view: View) -> bool:
        return view.get(self.unit, Fighter).is_dragon or super().is_automatic(view)

    def answer(self, view: View, order: Order) -> Steps:
        strikes = order == React(self.unit, "attack")
        return [Strike(self.unit, self.target, "takes a free attack on", self.side)] if strikes else ()
