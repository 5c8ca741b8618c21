"""The referee sets one field of a unit, and the rules draw the consequences."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace as renamed
from functools import partial
from typing import Self

from msgspec.structs import replace

from game.engine.components import Identity, Out, Position
from game.engine.events import Affected
from game.engine.goals import progress
from game.engine.orders import Intervention
from game.engine.problems import hint, nearest
from game.engine.refereeing.fields import NO, Field, Number, Switch
from game.engine.refereeing.placing import place_fields, room_near
from game.engine.refereeing.referee import Reconsider
from game.engine.refusals import OrderError, Refusal
from game.engine.rounds import CheckVictory
from game.engine.state import State
from game.engine.steps import Steps, UnitProcedure
from game.engine.view import View
from game.engine.words import Words

PLACE, OUT = "Place", "out"
_LINK = re.compile(r"^(?:[:=]|(?:to|at)\b)\s*", re.IGNORECASE)
_BACK_IN = re.compile(r"(?:back\s+)?in[\s.;]*", re.IGNORECASE)


def fields_of(view: View, unit: str) -> list[Field]:
    """Of two that go by one name, such as a rifle's rounds and the rifle, the later gains its group."""
    is_out = view.has(unit, Out)
    locked = (
        f"there is no room near {unit} for it to stand; move it first" if is_out and not room_near(view, unit) else ""
    )
    out = Switch(name=OUT, group=PLACE, is_on=is_out, put=partial(_set_out, unit), locked=locked)
    fields, taken = [], set[str]()
    for field in (*place_fields(view, unit, PLACE), out, *view.rules.referee.fields(view, unit)):
        if field.name.casefold() in taken:
            field = renamed(field, name=f"{field.name} ({field.group.lower()})", aliases=(field.name, *field.aliases))
        if field.name.casefold() not in taken:
            fields.append(field)
            taken.update(name.casefold() for name in (field.name, *field.aliases))
    return fields


def unit_refusal(view: View, unit: str) -> Refusal | None:
    if unit not in view.known_units():
        return Refusal("unknown-name", f"there is no unit '{unit[:60]}'; {hint(unit, view.known_units())}")
    if (side := view.get(unit, Identity).owner) in progress(view).lost:
        return Refusal("side-lost", f"{unit} has left the battle with {side}; undo that to bring it back")
    return None


class SetField(Intervention, frozen=True):
    usage = "set UNIT FIELD VALUE"
    target: str
    field: str
    value: str

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        """One name may begin another, as `Potion` does `Potion 2`, so every way to split the line is tried."""
        line, faults = copy(words), []
        words.rest()
        copy(line).name("unit", view.known_units(), before=r"[\s:]")
        for target, rest in _beginnings(line, {name: name for name in view.known_units()}):
            _ = rest.take(":") or rest.take("'s")
            try:
                return cls("", target, *_read_change(rest, fields_of(view, target), target))
            except OrderError as fault:
                faults.append(fault)
        raise faults[0]

    def arguments(self) -> str:
        return f"{self.target} {self.field} {self.value}"

    def refusal(self, view: View) -> Refusal | None:
        if refusal := unit_refusal(view, self.target):
            return refusal
        fields = {field.name: field for field in fields_of(view, self.target)}
        if self.field not in fields:
            return _no_such_field(self.target, self.field, fields)
        try:
            _value_for(fields[self.field], self.value)
        except OrderError as error:
            return Refusal(error.reason, str(error))
        return None

    def carry_out(self, state: State) -> Steps:
        return [Rule(self.target, self.field, self.value), *aftermath(state)]


def _beginnings(words: Words, names: dict[str, str]) -> Iterator[tuple[str, Words]]:
    """What each spelling that comes next stands for, and the words after it. The longest is first."""
    for spelling in sorted(names, key=len, reverse=True):
        if (rest := copy(words)).take(spelling) or rest.take(f'"{spelling}"'):
            yield names[spelling], rest


def _read_change(words: Words, fields: list[Field], unit: str) -> tuple[str, str]:
    named = {field.name: field for field in fields}
    spellings = {spelling.casefold(): field.name for field in reversed(fields) for spelling in field.spellings()}
    faults = []
    for name, rest in _beginnings(words, spellings | {name.casefold(): name for name in named}):
        typed = rest.rest()
        bare = _LINK.sub("", typed.partition("#")[0]).strip(" \t.;")
        with suppress(OrderError):  # a weapon may be called AT Rocket, or Rifle #2
            return name, _value_for(named[name], typed)
        try:
            return name, _value_for(named[name], bare)
        except OrderError as fault:
            faults.append(fault)
    if _BACK_IN.fullmatch(typed := words.rest()):
        return OUT, NO
    raise faults[0] if faults else OrderError(_no_such_field(unit, typed, named))


def _value_for(field: Field, typed: str) -> str:
    if field.locked:
        raise OrderError(Refusal("locked", f"{field.name} cannot be set: {field.locked}"))
    return field.read(typed)


def _no_such_field(unit: str, typed: str, names: Collection[str]) -> Refusal:
    """Nothing marks where the name ends and the value begins, so the longest start that is like a name is quoted."""
    words = re.split(r"\s[-+(\[]?[0-9]", typed)[0].split()[:6]
    starts = [" ".join(words[:length]) for length in range(len(words), 0, -1)]
    alike = (start for cutoff in (0.8, 0.6) for start in starts if nearest(start, names, cutoff))
    name = next(alike, " ".join(words))[:60]
    fault = f"{unit} has no field '{name}'" if name else "the field is missing"
    return Refusal("unknown-name", f"{fault}; {hint(name, names)}")


def aftermath(view: View) -> Steps:
    """For a ruling that is about to be made. A battle that is decided already has its last blows still to land."""
    return [*([] if view.rules.outcome(view) else [CheckVictory()]), Reconsider()]


class Ruled(Affected, frozen=True, tag="ruled"):
    kind = "referee"
    prose = ("field",)
    field: str
    before: str
    after: str

    def text(self) -> str:
        return f"The referee sets {self.unit}'s {self.field} from {self.before} to {self.after}."

    def caption(self) -> str:
        return f"{self.field}: {self.after}"


class Rule(UnitProcedure, frozen=True, tag="rule"):
    field: str
    value: str

    def run(self, state: State) -> Steps:
        unit = self.unit
        field = next(field for field in fields_of(state, unit) if field.name == self.field)
        value, told = field.read(self.value), len(state.news)
        was_wounded = bool(state.rules.referee.mortal_wound(state, unit))
        state.emit(Ruled(unit, field.name, field.worded(field.value), field.worded(value)))
        field.write(state, value)
        keep_among(state, told, state.witnesses(unit))
        follow_wounds(state, unit, was_wounded)
        if isinstance(field, Number) and not state.has(unit, Out):
            field.then(state)
        state.rules.referee.settle(state)
        return ()


def keep_among(state: State, told: int, sides: Collection[str]) -> None:
    """An edit's entry gives the old and the new, so it is only for those who saw the unit both before and after."""
    entry = state.news[told]
    state.news[told] = replace(entry, seen_by=tuple(side for side in entry.seen_by if side in sides))


def follow_wounds(state: State, unit: str, was_wounded: bool) -> None:
    """To give a mortal wound puts a unit out, and to take the last away brings it back."""
    wound, is_out = state.rules.referee.mortal_wound(state, unit), state.has(unit, Out)
    if wound and not (was_wounded or is_out):
        state.rules.referee.put_out(state, unit, wound)
    elif was_wounded and is_out and not wound:
        _set_out(unit, state, is_out=False)


def _set_out(unit: str, state: State, is_out: bool) -> None:
    if is_out:
        state.rules.referee.put_out(state, unit, "by the referee's ruling")
    elif spot := room_near(state, unit):
        state.put(unit, replace(state.get(unit, Position), spot=spot))
        state.rules.referee.bring_back(state, unit)
