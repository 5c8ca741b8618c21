"""Rolls a stat check."""

from typing import NamedTuple

from game.engine.state import State
from game.rules.darkorder.events import (
    Check,
    Checked,
    CheckedWithTerms,
)
from game.rules.darkorder.model import DIE, Stat
from game.rules.darkorder.terms import check_terms
from game.rules.darkorder.traits import check_of


class RolledCheck(NamedTuple):
    """A check, with how its number came about."""

    unit: str
    check: Check
    terms: tuple[str, ...]

    @property
    def passed(self) -> bool:
        return self.check.passed

    def told(self, what: str, label: str = "") -> Checked:
        told = self.unit, what, label, self.check
        return CheckedWithTerms(*told, terms=self.terms) if self.terms else Checked(*told)


def roll_check(state: State, unit: str, stat: Stat, why: str, difficulty: int = 0) -> RolledCheck:
    roll = state.roll(DIE, f"{unit}'s {stat.title()} check {why}", unit)
    check = Check(stat, check_of(state, unit, stat, difficulty), roll)
    return RolledCheck(unit, check, check_terms(state, unit, stat, difficulty))
