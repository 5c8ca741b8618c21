"""What the referee can set on a Dragon Dice unit, and how an action that is under way survives it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.board.space import Direction
from game.board.squares import Size, squares_apart
from game.engine.components import Component, Identity, Out
from game.engine.goals import progress
from game.engine.refereeing.fields import Ailing, Field, Number, Switch
from game.engine.refereeing.referee import Referee, among, take_waiting
from game.engine.refusals import Refusal
from game.engine.setup import Profile
from game.engine.state import State
from game.engine.steps import Step, Steps
from game.engine.view import View
from game.engine.world import BATTLE
from game.rules.dragon.causes import Cause, amount_of
from game.rules.dragon.components import Count, Experience, Fallen, Magic, Prone, Status, Statuses, Turns, Vitals
from game.rules.dragon.dragons import SHAPES
from game.rules.dragon.magic import cost_of, purse
from game.rules.dragon.model import Aim, Boon, Codex, Do, Effect, Fighter, Flag, Lasts, Who
from game.rules.dragon.model.codex import joined
from game.rules.dragon.steps.acting import Spend, TakeAction
from game.rules.dragon.steps.attacks import Apply, Defend, FreeAttack, OfferFreeAttack
from game.rules.dragon.steps.boons import bestow, lift, lift_everywhere
from game.rules.dragon.steps.casting import Casting, CastSpell, OfferSpells, RollMagic
from game.rules.dragon.steps.death import Death, dismiss_summoned, fall
from game.rules.dragon.steps.effects import Affect
from game.rules.dragon.steps.picking import OfferPick, Pick
from game.rules.dragon.steps.rampage import Prowl
from game.rules.dragon.steps.rounds import RollInitiative
from game.rules.dragon.steps.walking import look_around
from game.rules.dragon.traits import codex_of, full_hp, has_flag, statuses_on

_MOST_POINTS, _MOST_ACTIONS = 99, 20


class DragonReferee(Referee):
    def fields(self, view: View, unit: str) -> Sequence[Field]:
        own = () if view.get(unit, Fighter).is_dragon else _of_a_character(view, unit)
        return [*_vitals(view, unit), *own, *_ailments(view, unit)]

    def size_facing(self, view: View, unit: str, way: Direction) -> Size:
        if view.get(unit, Fighter).is_dragon:
            return SHAPES[way in (Direction.NORTH, Direction.SOUTH)]
        return super().size_facing(view, unit, way)

    def mortal_wound(self, view: View, unit: str) -> str:
        return "" if view.get(unit, Vitals).hp else "no hit points left"

    def put_out(self, state: State, unit: str, cause: str) -> None:
        """It does not rise by itself, and gives no experience, but a spell may bring it back."""
        dismiss_summoned(state, unit)
        lift(state, unit, lambda _: True)
        fall(state, unit, cause, is_gone=state.get(unit, Fighter).is_dragon)

    def bring_back(self, state: State, unit: str) -> None:
        _put(unit, Vitals, "hp", state, max(1, state.get(unit, Vitals).hp))
        state.drop(unit, Fallen)
        state.revive(unit)

    def withdraw(self, state: State, side: str) -> None:
        own = [unit for unit, identity in state.each(Identity) if identity.owner == side]
        for unit in own:
            state.put(unit, replace(state.find(unit, Fallen) or Fallen(state.clock.round), is_gone=True))
        for unit in (unit for unit in state.standing() if state.controller(unit) == side):
            lift(state, unit, lambda status: Flag.CHARMED in status.boon.flags)
        lift_everywhere(state, lambda status: status.source in own)

    def reload_refusal(self, view: View, unit: str, profile: Profile) -> Refusal | None:
        was = view.get(unit, Fighter).is_dragon
        if any(isinstance(each, Fighter) and each.is_dragon != was for each in profile.components):
            what = "a dragon, which no player orders" if was else "no dragon"
            return Refusal("bad-sheet", f"{unit} is {what}, and a sheet cannot change that; name one of its own kind")
        return None

    def install(self, state: State, unit: str, components: Sequence[Component]) -> None:
        """The cards that come with the sheet are the corrected ones, so they replace any of their names."""
        for component in components:
            if isinstance(component, Codex):
                state.share(joined([component, codex_of(state)]))
            elif not isinstance(component, Turns | Magic | Statuses | Experience | Fallen | Prone):
                state.put(unit, component)
        state.put(unit, state.get(unit, Vitals).out_of(full_hp(state, state.get(unit, Fighter))))

    def take_as_written(self, state: State, unit: str, components: Sequence[Component]) -> None:
        """On a sheet, round 1 is the present one."""
        kept = (status for status in state.get(unit, Statuses).held if not status.stands_alone)
        listed = (among(components, Statuses) or Statuses()).held
        state.put(unit, Statuses((*kept, *(replace(s, round=s.round + state.clock.round - 1) for s in listed))))
        _put(unit, Magic, "points", state, (among(components, Magic) or Magic()).points)
        _knock(unit, state, Prone() in components)

    def settle(self, state: State) -> None:
        look_around(state)

    def renewed(self, view: View, step: Step) -> Steps:
        match step:
            case TakeAction(unit=unit):
                turns = view.get(unit, Turns)
                if view.has(unit, Out) or not turns.left or turns.count != view.get(BATTLE, Count).number:
                    return ()
                is_helpless = has_flag(view, unit, Flag.HELPLESS)
                return [Spend(unit) if is_helpless else TakeAction(view.controller(unit), unit)]
            case Apply() | Affect() | OfferPick() | Pick() if _has_left(view, step.cause.source):
                return ()
            case Defend() if _has_left(view, step.source):
                return ()
            case Death() if _has_left(view, step.killer):  # or it might mutate into a side that is gone
                return [replace(step, killer=step.unit)]
            case Pick():
                return [OfferPick(step.unit, step.effect, step.cause, step.left, step.picked)]
            case Casting():
                return [OfferSpells(step.unit, step.side)]
            case FreeAttack():
                return [OfferFreeAttack(step.unit, step.target)]
            case RollMagic() | RollInitiative() | CastSpell() if view.has(step.unit, Out):
                return ()
            case CastSpell(unit=unit, cause=cause):
                cost = cost_of(view, unit, codex_of(view).spell_named[cause.name], cause.target)
                return [step] * (cost <= purse(view, unit))
            case Prowl(poses=((spot, _), *_)):
                return [step] * (squares_apart(spot, view.spot(step.unit)) <= 1)
        return super().renewed(view, step)


REFEREE = DragonReferee()


def _has_left(view: View, unit: str) -> bool:
    return view.get(unit, Identity).owner in progress(view).lost


def _put(unit: str, kind: type[Component], name: str, state: State, amount: int) -> None:
    state.put(unit, replace(state.get(unit, kind), **{name: amount}))


def _vitals(view: View, unit: str) -> Iterator[Number]:
    vitals, pool = view.get(unit, Vitals), view.get(unit, Fighter).die.pool

    def call_off_its_death(state: State) -> None:
        """That of a blow which took its last point, while the roll to rise or to be buried is awaited."""
        if not vitals.hp and state.get(unit, Vitals).hp:
            state.push([step for step in take_waiting(state) if not (isinstance(step, Death) and step.unit == unit)])

    yield Number(
        name="HP",
        group="Status",
        aliases=("hit points",),
        amount=vitals.hp,
        full=vitals.most,
        most=vitals.most,
        tone="health",
        put=partial(_put, unit, Vitals, "hp"),
        then=call_off_its_death,
    )
    if pool:
        put, names = partial(_put, unit, Vitals, "pool"), ("automatic saves", "automatic_saves")
        yield Number(
            name="auto saves", group="Status", aliases=names, amount=vitals.pool, full=pool, most=pool, put=put
        )


def _of_a_character(view: View, unit: str) -> Iterator[Field]:
    """A dragon has no initiative and casts no spell, and nothing knocks it down."""
    magic, turns = view.get(unit, Magic), view.get(unit, Turns)
    numbers: list[tuple[str, type[Component], str, int, int]] = [
        ("spell points", Magic, "points", magic.points, _MOST_POINTS),
        *([] if magic.cantrip is None else [("cantrip points", Magic, "cantrip", magic.cantrip, _MOST_POINTS)]),
        ("initiative", Turns, "count", turns.count, _MOST_POINTS),
        ("actions", Turns, "left", turns.left, _MOST_ACTIONS),
        ("XP", Experience, "checks", view.get(unit, Experience).checks, _MOST_POINTS),
    ]
    for name, kind, part, amount, most in numbers:
        yield Number(name=name, group="Status", amount=amount, most=most, put=partial(_put, unit, kind, part))
    knock = partial(_knock, unit)
    yield Switch(name="prone", group="Status", aliases=("knocked down",), is_on=view.has(unit, Prone), put=knock)


def _knock(unit: str, state: State, is_down: bool) -> None:
    if is_down:
        state.put(unit, Prone())
    else:
        state.drop(unit, Prone)


class _Lasting(NamedTuple):
    boon: Boon
    is_harmful: bool
    about: str = ""


def _lasting(view: View) -> dict[str, _Lasting]:
    """What a spell, an icon or a breath can leave on a unit. A charm needs a charmer, so only a unit can give one."""
    codex, found = codex_of(view), dict[str, _Lasting]()

    def note(name: str, about: str, effects: Iterable[Effect], is_harmful: bool | None) -> None:
        for effect in effects:
            if effect.boon and effect.do in (Do.GRANT, Do.SHARE) and Flag.CHARMED not in effect.boon.flags:
                is_own = effect.on in (Who.SELF, Who.OWN_ARMY)
                found.setdefault(name, _Lasting(effect.boon, not is_own if is_harmful is None else is_harmful, about))
            note(name, about, (*effect.failed, *effect.passed, *effect.on_id), is_harmful)

    for spell in codex.spells:
        note(spell.name, spell.text, spell.effects, spell.aim in (Aim.ENEMY, Aim.ENEMY_ARMY))
    for icon in codex.icons:
        note(icon.name, icon.text, (effect for rule in icon.rules for effect in rule.effects), None)
    for breath in codex.breaths:
        note(f"{breath.colour} breath", breath.text, breath.effects, True)
    return found


def _ailments(view: View, unit: str) -> Iterator[Ailing]:
    held, known = {status.name: status for status in statuses_on(view, unit)}, _lasting(view)
    for name in sorted({*known, *held}, key=str.casefold):
        status = held.get(name) or _status(view, unit, name, known[name])
        is_timed = status.boon.lasts is Lasts.TURN
        yield Ailing(
            name=name,
            is_held=name in held,
            left=status.round - view.clock.round if is_timed else None,
            usual=1 if is_timed else None,
            measure="round" * is_timed,
            about=known[name].about if name in known else "",
            impose=partial(_impose, unit, status, view.controller(unit)),
            lift=partial(_lift, unit, name),
        )


def _status(view: View, unit: str, name: str, lasting: _Lasting) -> Status:
    """It runs out on this count of a later round, as a spell does. An icon's number is taken as 1."""
    add, count = amount_of(lasting.boon.add, Cause(unit, name, amount=1)), view.get(BATTLE, Count).number
    return Status(name, lasting.boon, add, unit, view.clock.round + 1, count, lasting.is_harmful)


def _impose(unit: str, status: Status, controller: str, state: State, rounds: int | None) -> None:
    """One that the unit was under goes back to whoever held it, with any charm that came with it."""
    holder = BATTLE if status.army or status.species else unit
    bestow(state, holder, replace(status, round=state.clock.round + (rounds or 1)))
    state.put(unit, replace(state.get(unit, Identity), controller=controller))


def _lift(unit: str, name: str, state: State) -> None:
    """One that is on its whole army ends for the whole army."""
    named = [status for status in statuses_on(state, unit) if status.name == name]
    for holder in (unit, BATTLE):
        lift(state, holder, named.__contains__)
