"""A sheet that is being built, with no window: its text, its past, its file, and what the rules say of it."""

from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.engine.problems import InputError, Problem
from game.engine.ruleset import Ruleset, Shelf
from game.files import home, unsaved
from game.files.cards import shelf_for
from game.files.disk import MEGABYTE, decode, fault, is_file, make_folder, read_bytes, write_whole
from game.files.shipped import ASSETS, MAPS
from game.files.sources import Kind, identify
from game.play.building.reviews import Review, review, review_apart
from game.rules import careers_of

_MOST_STEPS, _MOST_LETTERS = 500, 40_000_000
_LONG = 12_000  # letters, beyond which typed text is read on another thread


class ChangedOnDiskError(Exception):
    """Another program has written the file since it was opened."""


@dataclass(eq=False)
class _Origin:
    """Where a character came from. Its every step shares one, so a save holds for them all."""

    began: str
    """The text that would be no loss: as it was drawn, opened or last saved."""
    path: Path | None = None
    seen: str = ""


class _Step(NamedTuple):
    text: str
    origin: _Origin


class Workshop:
    def __init__(self, rules: Ruleset, chance: Random | None = None) -> None:
        self.rules, self.careers, self._chance = rules, careers_of(rules), chance or Random()
        self._past: list[_Step] = []
        self._future: list[_Step] = []
        self._place = unsaved.new_place()
        self._kept: unsaved.Unsaved | None = None
        self._pending: Future[Review] | None = None
        self._shelves: dict[Path, Shelf] = {}
        text = self.careers.fresh_sheet(self._shelf_in(_units()), self._seed())
        self._now = _Step(text, _Origin(text))
        self.review: Review
        """Of the latest text that has been read, which lags behind typing."""
        self.sound: Review | None = None
        """The latest review of this character that has a profile."""
        self.read()

    @property
    def text(self) -> str:
        return self._now.text

    @property
    def path(self) -> Path | None:
        return self._now.origin.path

    @property
    def own_path(self) -> Path | None:
        """The file that a plain save writes. A shipped sheet has none."""
        return None if self.path is None or _is_shipped(self.path) else self.path

    @property
    def is_changed(self) -> bool:
        return self.text != self._now.origin.began

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def shelf(self) -> Shelf:
        return self._shelf_in(self._folder)

    @property
    def _folder(self) -> Path:
        return self.own_path.parent if self.own_path else _units()

    def _shelf_in(self, folder: Path) -> Shelf:
        if folder not in self._shelves:
            self._shelves[folder] = shelf_for(self.rules, folder)
        return self._shelves[folder]

    def _seed(self) -> int:
        return self._chance.randrange(1 << 31)

    def read(self) -> Review:
        """The text as it stands, at once."""
        self._pending = None
        return self._take(review(self.text, self.rules, self.shelf, self._folder, self._seed()))

    def read_again(self) -> None:
        """With the card files and the picture as they are now."""
        before, self._shelves = self.shelf, {}
        if self.shelf != before or len(self.text) <= _LONG:
            self.read()

    def catch_up(self) -> None:
        """Bring the review nearer to the text, without ever holding up the window for long."""
        if self._pending and self._pending.done():
            finished, self._pending = self._pending.result(), None
            if finished.text == self.text:
                self._take(finished)
        if self._pending is None and self.review.text != self.text:
            if len(self.text) <= _LONG:
                self.read()
            else:
                self._pending = review_apart(self.text, self.rules, self.shelf, self._folder, self._seed())

    def _take(self, latest: Review) -> Review:
        self.review, self.sound = latest, latest if latest.reading.profile else self.sound
        return latest

    def edit(self, text: str, joins: bool = False) -> None:
        """One that `joins` the last edit is undone with it. Raises InputError for more than a sheet's file may hold."""
        if (size := len(text.encode(errors="replace"))) > MEGABYTE:
            mend = "check that it is the right text, or shorten it"
            raise InputError(Problem(f"that would make the sheet {size:,} bytes, over the limit of 1 MB; {mend}"))
        if text != self.text:
            self._go(_Step(text, self._now.origin), joins)

    def paste(self, text: str) -> None:
        """A whole sheet, which may be someone else's, so the last one does not stand in for it. Raises InputError."""
        is_another = text != self.text
        self.edit(text)
        self.sound = None if is_another else self.sound

    def begin(self, is_random: bool) -> None:
        make = self.careers.random_sheet if is_random else self.careers.fresh_sheet
        text = make(self._shelf_in(_units()), self._seed())
        self._go(_Step(text, _Origin(text)))

    def open(self, path: Path) -> None:
        """Raises InputError."""
        data, self._shelves = read_bytes(path, 1), {}
        self._go(_Step(text := decode(data), _Origin(text, path.absolute(), _digest(data))))

    def undo(self) -> None:
        if self._past:
            self._future.append(self._now)
            self._show(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self._now)
            self._show(self._future.pop())

    def _go(self, step: _Step, joins: bool = False) -> None:
        self._past += [self._now] * (not joins or not self._past or bool(self._future))
        del self._past[: -min(_MOST_STEPS, _MOST_LETTERS // max(len(step.text), 1))]
        self._future.clear()
        self._show(step)

    def _show(self, step: _Step) -> None:
        is_another, self._now = step.origin is not self._now.origin, step
        if is_another:
            self.sound, self._pending = None, None
            self.review = Review("\0", self.review.reading._replace(profile=None, problems=(), account=()))
            self.catch_up()

    def path_for(self, name: str) -> Path:
        return _units() / f"{home.file_stem(name, 'fighter')}{self.careers.suffix}"

    def save(self, path: Path, replace: bool = False) -> None:
        """Raises InputError or, unless it is to `replace`, FileExistsError or ChangedOnDiskError."""
        origin, before = self._now.origin, None
        if _is_shipped(path):
            raise fault(path, "is one of the game's own files, which are never changed; save it under another name")
        with suppress(InputError):
            before = read_bytes(path, 1)
        if is_file(path) and not replace:
            if path != origin.path:
                raise FileExistsError(path)
            if before is None or _digest(before) != origin.seen:
                raise ChangedOnDiskError(path)
        data = self.text.replace("\n", "\r\n" if before and b"\r\n" in before else "\n").encode(errors="replace")
        make_folder(path.parent)
        write_whole(path, data := data if len(data) <= MEGABYTE else self.text.encode(errors="replace"))
        has_moved, origin.began, origin.path, origin.seen = path.parent != self._folder, self.text, path, _digest(data)
        self.drop_draft()
        if has_moved:  # away from its picture or its cards, perhaps
            self.read()

    def keep_draft(self) -> None:
        """Write down what is unsaved, if that is news. Raises InputError, once for each state."""
        origin = self._now.origin
        work = unsaved.Unsaved(self.rules.name, self.text, origin.began, str(origin.path or ""), origin.seen)
        if not self.is_changed:
            self.drop_draft()
        elif work != self._kept:
            self._kept = work
            unsaved.keep(self._place, work)

    def drop_draft(self) -> None:
        if self._kept:
            unsaved.drop(self._place)
        self._kept = None

    def discard(self) -> None:
        """Go back to the text as it began. This too can be undone."""
        self._go(_Step(self._now.origin.began, self._now.origin))
        self.drop_draft()

    def recover(self, place: Path, work: unsaved.Unsaved) -> None:
        """One undo then gives the sheet as it was before that work."""
        self.drop_draft()
        origin = _Origin(work.began, Path(work.path) if work.path else None, work.seen)
        self._place, self._kept = place, work
        self._go(_Step(work.text, origin))
        self._past.append(_Step(work.began, origin))


def rules_of_sheet(path: Path) -> Ruleset | None:
    """None for text that may be any ruleset's sheet gone wrong. Raises InputError for a file of another kind."""
    read_bytes(path, 1)
    try:
        source = identify(path.absolute())
    except InputError:
        if path.suffix.casefold() in (".txt", ".toml") and b"\0" not in read_bytes(path, 1):
            return None
        raise
    if source.kind is Kind.SHEET:
        return source.rules
    if source.kind is Kind.SCENARIO and path.absolute().is_relative_to(_units()):
        return None  # it has a name, but has lost the line that makes it a sheet
    raise fault(path, f"this is a {source.kind}, not a character's sheet; pick a sheet")


def _units() -> Path:
    return home.home() / home.UNITS


def _is_shipped(path: Path) -> bool:
    with suppress(OSError, RuntimeError, ValueError):
        return any(path.resolve().is_relative_to(folder.resolve()) for folder in (ASSETS, MAPS))
    return False


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()
