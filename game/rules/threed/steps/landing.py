"""A deed takes effect: a weapon's blow, a skill, an item used up, dropped or taken."""

from msgspec.structs import replace

from game.board.space import Spot, towards
from game.engine.components import Facing, Out
from game.engine.english import counted
from game.engine.events import Essence
from game.engine.mechanics.timeline import SECONDS, now
from game.engine.showing.essences import essence_in
from game.engine.state import State
from game.engine.steps import Steps, UnitProcedure
from game.rules.threed.checks import skill_check
from game.rules.threed.components import Bout, Caps, Effect, Effects, Idle, Kit, Stats
from game.rules.threed.deeds import Deed, Kind, blow_of, card_of, caught, effects_on, is_errand, is_hostile
from game.rules.threed.events import Checked, Invoked, Noted, PointsChanged
from game.rules.threed.gear import tallied
from game.rules.threed.model import Bonus, Category, Character, Gear, Item, Points, Skill, Weapon
from game.rules.threed.numbers import refresh
from game.rules.threed.ranges import feet
from game.rules.threed.steps.harm import Strike, roll_against
from game.rules.threed.wounds import healed


class Land(UnitProcedure, frozen=True, tag="threed.land"):
    deed: Deed
    is_carried: bool = False
    is_instant: bool = False

    def units(self) -> tuple[str, ...]:
        return self.unit, self.deed.target

    def run(self, state: State) -> Steps:
        unit, deed = self.unit, self.deed
        if deed.is_handling:
            _handle(state, unit, deed)
            return ()
        if state.has(deed.target, Out) and not blow_of(state, unit, deed):
            state.emit(Noted(unit, f"holds back its {deed.card}: its target has just fallen"))
            return ()
        if not self.is_instant:
            bout = state.get(unit, Bout)
            has_struck = bout.has_struck or is_hostile(state, unit, deed)
            is_spent = bout.is_spent or (self.is_carried and not is_errand(state, unit, deed))
            state.put(unit, replace(bout, has_begun=True, has_struck=has_struck, is_spent=is_spent))
        state.turn(unit, towards(state.spot(unit), state.spot(deed.target), state.get(unit, Facing).way))
        match card_of(state, unit, deed):
            case Weapon() as weapon:
                return _swing(state, unit, deed, weapon)
            case Skill() as skill:
                return _attempt(state, unit, deed, skill, self.is_instant)
            case Item() as item:
                _part_with(state, unit, item.name, None)
                _heal(state, deed.target, item.heal, item.name)
        return ()


def _swing(state: State, unit: str, deed: Deed, weapon: Weapon) -> Steps:
    blow, victims, kit = blow_of(state, unit, deed), caught(state, unit, deed), state.get(unit, Kit)
    assert blow is not None
    used = [effect for effect in effects_on(state, unit, deed).held if effect.skill.one_blow]
    refresh(state, unit, state.get(unit, Effects).without(used.__contains__))
    if deed.kind is Kind.THROW:
        _part_with(state, unit, weapon.name, state.spot(deed.target))
    elif weapon.is_fired:
        unloaded = tuple(sorted({*kit.unloaded, weapon.name}))
        refresh(state, unit, replace(kit, shots=tallied(kit.shots, weapon.name, 1), unloaded=unloaded))
    return [Strike(unit, victim, blow) for victim in victims]


def _attempt(state: State, unit: str, deed: Deed, skill: Skill, is_instant: bool) -> Steps:
    check, blow, touched = skill_check(state, unit, skill), blow_of(state, unit, deed), caught(state, unit, deed)
    rolled = roll_against(state, unit, check.target, skill.name)
    if any(skill.drain):
        spend(state, unit, skill.drain, f"pays for {skill.name}")
    if not blow:
        whom = f" on {deed.target}" * (deed.target != unit)
        result = f"{unit} uses {skill.name}{whom}." if rolled.passed else f"{unit} tries {skill.name}{whom}, but fails."
        told, aura = (unit, skill.name, check, rolled, result), _essence(skill)
        state.emit(Invoked(*told, aura) if aura else Checked(*told), deed.target)
    for other in (other for other in touched if rolled.passed and not state.has(other, Out)):
        _affect(state, other, skill, is_instant)
    struck = (touched if rolled.passed else touched[:1]) if blow else []
    return [Strike(unit, victim, blow, (check, rolled)) for victim in struck if blow]


def _essence(skill: Skill) -> Essence:
    """No card says that it is a spell. One that is paid for, and worked by Mind or Desire, is taken to be."""
    if not (any(skill.drain) and skill.check in (Category.MENTAL, Category.SPECIALIZED)):
        return ""
    return "mending" if skill.heal else essence_in(skill.picture, skill.name) or "arcane"


def _affect(state: State, unit: str, skill: Skill, is_instant: bool) -> None:
    if skill.heal:
        _heal(state, unit, skill.heal, skill.name)
    if skill.delay:
        idle = state.find(unit, Idle) or Idle(0)
        state.put(unit, Idle(max(now(state) + skill.delay, idle.until), idle.lost + skill.delay))
        state.emit(Noted(unit, f"loses {counted(skill.delay, 'second')} to {skill.name}"))
    if skill.bonus != Bonus() or skill.one_blow:
        refresh(state, unit, state.get(unit, Effects).plus(Effect(skill, _last_second(state, skill, is_instant))))


def _last_second(state: State, skill: Skill, is_instant: bool) -> int:
    """An instant skill comes before this second's blows, so that second is its first."""
    round_end = (state.clock.round + 1) * SECONDS - 1
    if skill.duration is None:
        return round_end
    return now(state) + skill.duration - is_instant if skill.duration else round_end + SECONDS


def spend(state: State, unit: str, points: Points, how: str) -> None:
    """Exertion never takes the last point."""
    before = state.get(unit, Caps).points
    after = Points(*(max(left, min(own, 1)) for left, own in zip(before.less(points), before, strict=True)))
    if after != before:
        state.put(unit, Caps(after))
        state.emit(PointsChanged(unit, how, before, after))


def _heal(state: State, unit: str, amount: int, means: str) -> None:
    before = state.get(unit, Caps).points
    after = healed(before, state.get(unit, Character).maps, amount)
    state.put(unit, Caps(after))
    state.emit(PointsChanged(unit, f"is healed by {means}", before, after))


def _part_with(state: State, unit: str, name: str, spot: Spot | None) -> None:
    """With no `spot` to lie on, it is used up."""
    kit = state.get(unit, Kit)
    lying = (*kit.lying, (name, spot)) if spot else kit.lying
    refresh(state, unit, replace(kit, gone=tallied(kit.gone, name, 1), lying=lying))


def _handle(state: State, unit: str, deed: Deed) -> None:
    card, kit, before = card_of(state, unit, deed), state.get(unit, Kit), state.get(unit, Stats)
    is_mount = isinstance(card, Gear) and card.is_mount
    if deed.kind is Kind.DROP:
        _part_with(state, unit, card.name, state.spot(unit))
        did = "gets down from" if is_mount else "drops"
    else:
        lying = list(kit.lying)
        lying.remove(min((each for each in lying if each[0] == card.name), key=lambda e: feet(e[1], state.spot(unit))))
        refresh(state, unit, replace(kit, gone=tallied(kit.gone, card.name, -1), lying=tuple(lying)))
        did = "mounts" if is_mount else "picks up"
    state.emit(Noted(unit, f"{did} its {card.name}{handling_gain(before, state.get(unit, Stats))}"))


def handling_gain(before: Stats, after: Stats) -> str:
    pairs = (
        ("Movement", before.movement, after.movement),
        ("Wielding Rate", before.wielding_rate, after.wielding_rate),
    )
    changes = ", ".join(f"{name} {old} to {new}" for name, old, new in pairs if old != new)
    return f": {changes}" if changes else ""
