"""Hiding, and looking for hidden units and traps."""

from contextlib import nullcontext

from game.engine.mechanics.fog import note_sightings
from game.engine.mechanics.obstacles import discover, unfound
from game.engine.state import State
from game.engine.steps import Steps, UnitProcedure
from game.rules.darkorder.components import Hiding
from game.rules.darkorder.events import Changed
from game.rules.darkorder.model import Character, Stat
from game.rules.darkorder.reach import SEARCH, reaches
from game.rules.darkorder.steps.checks import roll_check
from game.rules.darkorder.steps.harm import unhide


def look_around(state: State) -> None:
    note_sightings(state, lambda unit: state.get(unit, Character).look)


def hide(state: State, unit: str) -> None:
    """Its enemies see it go, and remember where."""
    state.note_sighting(unit, state.get(unit, Character).look)
    state.emit(Changed(unit, "slips out of sight", "hidden"))
    state.put(unit, Hiding())


class TryToHide(UnitProcedure, frozen=True, tag="dark.try_to_hide"):
    def run(self, state: State) -> Steps:
        check = roll_check(state, self.unit, Stat.DEXTERITY, "to hide")
        state.emit(check.told("finds cover") if check.passed else check.told("fails to hide", "seen"))
        if check.passed:
            hide(state, self.unit)
        return ()


def notice(state: State, unit: str, squares: int, is_deliberate: bool) -> None:
    """One Perception check finds all that is hidden in range. A failed glance is told to no side: it would warn."""
    here = state.spot(unit)
    lurkers = [e for e in state.enemies(unit) if state.has(e, Hiding) and reaches(state, here, state.spot(e), squares)]
    traps = [each for each in unfound(state, unit) if any(reaches(state, here, spot, squares) for spot in each.spots)]
    if not (lurkers or traps or is_deliberate):
        return
    with nullcontext() if is_deliberate else state.behind_the_screen():
        check = roll_check(state, unit, Stat.PERCEPTION, "to search")
    finds = check.passed and bool(lurkers or traps)
    if finds or is_deliberate:
        state.emit(check.told("notices something" if finds else "searches, and finds nothing"))
    else:
        state.tell(check.told("notices nothing"), ())
    for lurker in lurkers if finds else ():
        unhide(state, lurker, "is spotted")
    for trap in traps if finds else ():
        discover(state, unit, trap)


class SearchAround(UnitProcedure, frozen=True, tag="dark.search_around"):
    def run(self, state: State) -> Steps:
        notice(state, self.unit, SEARCH, is_deliberate=True)
        return ()
