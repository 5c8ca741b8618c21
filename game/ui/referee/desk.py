"""The referee's work on a match, apart from how it is drawn: the unit in hand, edits, and taking them back."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from game.engine.orders import Intervention, Order
from game.engine.problems import InputError
from game.engine.refereeing.fields import Field
from game.engine.refereeing.reloading import Reload
from game.engine.refereeing.rulings import SetField, fields_of
from game.engine.refusals import OrderError, Refusal
from game.files.trail import Trail, following
from game.play.match import Match
from game.play.refereeing import read_line, sheet_path, with_sheet
from game.ui.battle.tableau import tableau_of
from game.ui.canvas import sentence

_NO_EDIT = Refusal("nothing-to-undo", "the last order was not the referee's, so there is no edit to take back")
_OVER = "the battle is over; undo the edit that ended it, or close this to see the result"


class Desk:
    def __init__(self, match: Match, changed: Callable[[], object]) -> None:
        self.match, self._changed = match, changed
        self.news, self.is_refusal = "", False
        """What the last edit did, or why it was refused."""
        self._paths: dict[str, Path] = {}
        self._run: tuple[str, str, str] | None = None
        """The unit and field that have just been stepped, and the value before the first step."""
        view, decision = match.battle.view(), match.battle.decision
        self.pick(next(iter([*(decision.actors(view) if decision else ()), *view.known_units()])))

    def pick(self, unit: str) -> None:
        battle = self.match.battle
        self.tableau = tableau_of(battle, None, None)
        self.unit = unit if unit in self.tableau.units else next(iter(self.tableau.units))  # an undo may unsummon it
        self.fields = {field.name: field for field in fields_of(battle.view(), self.unit)}

    def set(self, field: Field, typed: str) -> bool:
        """Returns whether the value was taken. One that the field already has is no edit."""
        return self._try(lambda: self._set(field.name, typed))

    def step(self, field: Field, value: str) -> None:
        """As `set`, but a run of steps on one field is one edit, or ten clicks would fill the log."""
        unit, name, run = self.unit, field.name, self._run
        if value == field.value or self._is_over_by_play or field.locked:
            self.set(field, value)
            return
        is_running = run is not None and run[:2] == (unit, name)
        first = run[2] if run and is_running else field.value
        if is_running:
            self.undo()
        if value != first and self.set(self.fields.get(name, field), value):
            self._run = unit, name, first
        elif is_running and value != first:
            refusal = self.news
            self.redo()
            self.refuse(refusal)

    def refuse(self, why: str) -> None:
        self.news, self.is_refusal = why, True

    def reload(self, file: Path | str = "", is_afresh: bool = False) -> bool:
        """From a file, a typed name or, with neither, the unit's own. Returns whether it was done."""

        def reload() -> None:
            battle, order = self.match.battle, Reload("", self.unit, str(file).strip(" \"'"), is_afresh)
            path = file if isinstance(file, Path) else sheet_path(battle, order, Path(), self._sources)
            self._give(with_sheet(battle, order, path))
            self._paths[self.unit] = path

        return self._try(reload)

    def order(self, line: str) -> bool:
        """A ruling or a concession, as `run` takes it. Returns whether it was carried out."""

        def give() -> None:
            battle = self.match.battle
            if not isinstance(order := read_line(battle, line, Path()), Intervention):
                raise OrderError(Refusal("not-asked", "that is an order for a player; close this screen to give it"))
            self._give(order)

        return self._try(give)

    @property
    def can_undo(self) -> bool:
        return any(given.is_ruling for given in self.match.battle.history.orders[-1:])

    def undo(self) -> None:
        def undo() -> None:
            if not self.can_undo:
                raise OrderError(_NO_EDIT)
            self._tell(f"Took back '{self.match.undo()}'.")

        self._try(undo)

    def redo(self) -> None:
        self._try(lambda: self._tell(f"Gave '{self.match.redo()}' again."))

    @property
    def _is_over_by_play(self) -> bool:
        return self.match.battle.decision is None and self._run is None

    @property
    def _sources(self) -> Iterator[Path]:
        """The files that the unit's sheet may have come from."""
        yield from filter(None, [self._paths.get(self.unit)])
        yield from self._files_of_the_battle

    @cached_property
    def _files_of_the_battle(self) -> list[Path]:
        """A battle keeps no paths, so it is opened again to see which files that takes. One may be broken by now."""
        trail = Trail()
        with following(trail), suppress(InputError):
            if self.match.reopen:
                self.match.reopen()
        return list(trail.stamps)

    def _set(self, name: str, typed: str) -> None:
        field = self.fields.get(name)
        value = field.read(typed.strip()) if field and not field.locked else typed
        if field is None or field.locked or value != field.value:
            self._give(SetField("", self.unit, name, value))

    def _give(self, order: Order) -> None:
        if self.match.battle.decision is None:
            raise OrderError(Refusal("battle-over", _OVER))
        entries = self.match.battle.submit(order)
        self._tell(" ".join(entry.event.text() for entry in entries if entry.event.text()))

    def _tell(self, news: str) -> None:
        self.news, self._run = news, None
        self.pick(self.unit)
        self._changed()

    def _try(self, edit: Callable[[], None]) -> bool:
        try:
            edit()
        except OrderError as error:
            is_about_a_name = error.reason in ("bad-sheet", "occupied", "no-room", "side-lost")
            self.refuse(str(error) if is_about_a_name else sentence(str(error)))
        else:
            self.is_refusal = False
        return not self.is_refusal
