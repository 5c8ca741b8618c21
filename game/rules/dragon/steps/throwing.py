"""A unit rolls its die."""

from game.engine.dice import Labelled
from game.engine.state import State
from game.engine.world import BATTLE
from game.rules.dragon.components import Status
from game.rules.dragon.events import Throw, Thrown
from game.rules.dragon.logged_odds import terms_of
from game.rules.dragon.model import Face, Fighter, Lasts, Reroll, Result
from game.rules.dragon.rolls import Purpose, Roller, Tally, Worth, bearing_on, roller_of, rolls_on, second_chance
from game.rules.dragon.steps.boons import lift, stamp
from game.rules.dragon.traits import statuses_on

_LONGEST = 100  # rolls of one die


def throw(state: State, unit: str, purpose: Purpose, why: str) -> Thrown:
    roller, result = roller_of(state, unit, purpose), purpose.result
    tally, own, extra = _throw_all(state, unit, roller, why)
    scrapped: tuple[Face, ...] = ()
    if own and roller.is_redone(tally):
        chance = second_chance(state, statuses_on(state, unit)) if roller.redo == "if_blank" else None
        for holder in (unit, BATTLE):
            stamp(state, holder, lambda status: status == chance)
        scrapped = own + extra
        tally, own, extra = _throw_all(state, unit, roller, f"{why}, rolled afresh")

    changes: tuple[str, ...] = ()
    if statuses := statuses_on(state, unit):
        bearing = bearing_on(statuses, purpose)
        lift(state, unit, lambda status: status.boon.lasts is Lasts.USED and status in bearing)
        changes = _changes(bearing, result)
    tally, item = roller.modified(tally), roller.item_name if extra else ""
    return Throw(result, own, tally.points, tally.piercing, item, extra, scrapped, changes, terms_of(roller)), tally


def throw_once(state: State, unit: str, why: str) -> tuple[Throw, Worth | None]:
    """For one face, where only its icon matters."""
    die = roller_of(state, unit, Purpose(Result.SAVE, alone=True)).die
    worth = _face(state, unit, state.get(unit, Fighter).die.name, die, why) if die else None
    return Throw(Result.SAVE, (worth.face,) if worth else (), 0), worth


def _throw_all(state: State, unit: str, roller: Roller, why: str) -> tuple[Tally, tuple[Face, ...], tuple[Face, ...]]:
    """An item is rolled only if the unit's own die has given a point."""
    tally, own = _chain(state, unit, state.get(unit, Fighter).die.name, roller.die, Tally(), why, is_own=True)
    if not tally.total:
        return tally, own, ()
    tally, extra = _chain(state, unit, roller.item_name, roller.item, tally, why, is_own=False)
    return tally, own, extra


def _chain(
    state: State, unit: str, name: str, die: tuple[Worth, ...], tally: Tally, why: str, is_own: bool
) -> tuple[Tally, tuple[Face, ...]]:
    faces: list[Face] = []
    previous = Reroll.NO
    while die and len(faces) < _LONGEST:
        worth = _face(state, unit, name, die, f"{why}, again after {faces[-1]}" if faces else why)
        tally = tally.plus(worth, is_own and not faces)
        faces.append(worth.face)
        if not rolls_on(worth, previous):
            break
        previous = worth.reroll
    return tally, tuple(faces)


def _face(state: State, unit: str, name: str, die: tuple[Worth, ...], why: str) -> Worth:
    return die[state.roll(len(die), why, unit, Labelled(name, [worth.face for worth in die])) - 1]


def _changes(bearing: list[Status], result: Result) -> tuple[str, ...]:
    said: dict[str, str] = {}
    for status in bearing:
        add = sum(other.add for other in bearing if other.name == status.name)
        boon = status.boon
        said[status.name] = f"{add:+}" if result in boon.to else "halved" if result in boon.halves else "doubled"
    return tuple(f"{name}: {change}" for name, change in said.items())
