"""The referee gives a unit a corrected sheet. It keeps its place, its turn, its ailments and what it has lost."""

import re
from typing import Self

from msgspec.structs import replace

from game.board.space import Spot
from game.board.squares import Size
from game.engine.components import Facing, Identity, Out, Position, SheetText
from game.engine.english import counted
from game.engine.events import Affected
from game.engine.orders import Intervention
from game.engine.places import Place
from game.engine.refereeing.fields import Choice, Field, Number
from game.engine.refereeing.placing import footing
from game.engine.refereeing.rulings import aftermath, fields_of, follow_wounds, keep_among, unit_refusal
from game.engine.refusals import Refusal
from game.engine.setup import Profile
from game.engine.state import State
from game.engine.steps import Steps, UnitProcedure
from game.engine.view import View
from game.engine.words import Words

_AFRESH = re.compile(r"(?:^|\s)afresh[.;]?$", re.IGNORECASE)
_CURRENT = re.compile(r"^[ \t*#]*(\[+ *current\b|current *=)", re.IGNORECASE | re.MULTILINE)
_OVERRULED = "the battle's damage and ailments stand, not those in its [current]; add 'afresh' to take the sheet's"
_MOST_CHANGES, _MOST_LINES, _LONGEST_LINE = 4, 12, 120


class Reload(Intervention, frozen=True):
    """Its line only names the file. Whoever can open one fills in `profile`."""

    usage = "reload UNIT [FILE] [afresh]"
    fits_its_line = False
    target: str
    file: str = ""
    """With none, the one that the unit was read from."""
    is_afresh: bool = False
    """Whether the sheet is taken as it is written, with no damage, spending or ailment carried over."""
    profile: Profile | None = None
    warnings: tuple[str, ...] = ()

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        target = words.name("unit", view.known_units(), before=r"\s")
        file, afresh = _AFRESH.subn("", words.rest())
        return cls("", target, file.removeprefix("from ").strip(" \"'"), bool(afresh))

    def arguments(self) -> str:
        return " ".join(filter(None, (self.target, self.file, "afresh" * self.is_afresh)))

    def refusal(self, view: View) -> Refusal | None:
        unit, profile = self.target, self.profile
        if refusal := unit_refusal(view, unit):
            return refusal
        if profile is None:
            return Refusal("bad-sheet", "no file can be read from here; reload the sheet where the referee sits")
        if refusal := view.rules.referee.reload_refusal(view, unit, profile):
            return refusal
        size = _size_under(view, unit, profile)
        if size == view.get(unit, Position).size or isinstance(
            footing(view, unit, Place(*view.spot(unit)), size), Spot
        ):
            return None
        return Refusal("no-room", f"{unit} would cover {size[0]} x {size[1]} squares, and has no room; move it first")

    def carry_out(self, state: State) -> Steps:
        """The change is made here and not by a step, since a step must be fit to save and a profile is not."""
        unit, profile, referee = self.target, self.profile, state.rules.referee
        assert profile is not None
        watchers, was_wounded, after = state.witnesses(unit), referee.mortal_wound(state, unit), aftermath(state)
        old_text, old = _text_of(state, unit), {field.name: field for field in fields_of(state, unit)}
        written = _as_written(state, unit, profile)
        _install(state, unit, profile, self.is_afresh)
        for field in () if self.is_afresh else fields_of(state, unit):
            _carry(state, old.get(field.name), field)
        changes = (_change(old[new.name], new) for new in fields_of(state, unit) if new.name in old)
        lines = _differences(old_text, text := _text_of(state, unit))
        is_overruled = bool(_CURRENT.search(text)) and written != state.rules.write_sheet(state, unit)
        warnings = (*[f"{self.file}: {_OVERRULED}"] * is_overruled, *self.warnings)
        event = Reloaded(unit, self.file, tuple(filter(None, changes)), lines, warnings)
        return [TellOfReload(unit, event, watchers, bool(was_wounded)), *after]


def _install(state: State, unit: str, profile: Profile, is_afresh: bool) -> None:
    components = [each for each in profile.components if not isinstance(each, Out)]
    state.put(unit, replace(state.get(unit, Identity), name=profile.name))
    state.put(unit, Position(state.spot(unit), _size_under(state, unit, profile)))
    state.rules.referee.install(state, unit, components)
    if is_afresh:
        state.rules.referee.take_as_written(state, unit, components)


def _as_written(state: State, unit: str, profile: Profile) -> str:
    """The sheet that a report would give after a reload afresh. Nothing is changed."""
    before = state.snapshot()
    _install(state, unit, profile, is_afresh=True)
    sheet = state.rules.write_sheet(state, unit)
    state.restore(before)
    return sheet


def _size_under(view: View, unit: str, profile: Profile) -> Size:
    size = view.get(unit, Position).size
    return size if sorted(size) == sorted(profile.size) else profile.size_facing(view.get(unit, Facing).way)


def _carry(state: State, old: Field | None, new: Field) -> None:
    if isinstance(old, Number) and isinstance(new, Number):
        if new.full is not None and not new.locked:
            new.put(state, new.carried_from(old))
    elif isinstance(old, Choice) and isinstance(new, Choice) and old.chosen in set(new.options) - {new.chosen}:
        new.put(state, old.chosen)


def _change(old: Field, new: Field) -> str:
    before, after = _shown(old), _shown(new)
    return f"{new.name} from {before} to {after}" if before != after else ""


def _shown(field: Field) -> str:
    if isinstance(field, Number) and field.full not in (None, field.amount):
        return f"{field.value}/{field.written(field.full or 0)}"
    return field.worded(field.value)


def _text_of(view: View, unit: str) -> str:
    return sheet.text if (sheet := view.find(unit, SheetText)) else ""


def _differences(old: str, new: str) -> tuple[str, ...]:
    """The lines that only one of two sheets has."""
    was, now = ([line.strip()[:_LONGEST_LINE] for line in text.splitlines() if line.strip()] for text in (old, new))
    kept = {*was} & {*now}
    lines = [
        *(f"Was: {line}" for line in was if line not in kept),
        *(f"Now: {line}" for line in now if line not in kept),
    ]
    return tuple(lines) if len(lines) <= _MOST_LINES else (f"{len(lines)} lines differ",)


class Reloaded(Affected, frozen=True, tag="reloaded"):
    kind = "referee"
    prose = ("changes",)
    file: str
    changes: tuple[str, ...]
    lines: tuple[str, ...]
    warnings: tuple[str, ...] = ()

    def text(self) -> str:
        told, more = self.changes[:_MOST_CHANGES], len(self.changes) - _MOST_CHANGES
        changes = ", ".join([*told, *[f"and {more} more"] * (more > 0)])
        doubts = f", with {counted(count, 'warning')}" if (count := len(self.warnings)) else ""
        return f"The referee reloads {self.unit}'s sheet from {self.file}{doubts}{': ' * bool(changes)}{changes}."

    def why(self) -> tuple[str, ...]:
        return (*(self.lines or ["Its text is as it was"]), *self.warnings[:_MOST_LINES])

    def caption(self) -> str:
        return "new sheet"


class TellOfReload(UnitProcedure, frozen=True, tag="tell_of_reload"):
    """`watchers` and `was_wounded` are as things stood under the old sheet."""

    event: Reloaded
    watchers: tuple[str, ...]
    was_wounded: bool

    def run(self, state: State) -> Steps:
        told = len(state.news)
        state.emit(self.event)
        keep_among(state, told, self.watchers)
        follow_wounds(state, self.unit, self.was_wounded)
        state.rules.referee.settle(state)
        return ()
