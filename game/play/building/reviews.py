"""All that can be said of a sheet's text while it is being written."""

from concurrent.futures import Future
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from game.engine.problems import Problem
from game.engine.ruleset import Ruleset, SheetReading, Shelf
from game.engine.showing.forms import Form
from game.files.disk import decode
from game.files.sheets import read_sheet_text, with_picture
from game.rules import careers_of


class Review(NamedTuple):
    """There is no form for a sheet that does not read, or in a ruleset whose sheets are only typed."""

    text: str
    reading: SheetReading
    form: Form[str] | None = None
    strength: int = 0


def as_read(text: str) -> str:
    """What a reader would be given, line for line, if this were saved in a file."""
    return decode(text.encode(errors="replace")).replace("\u200b", "")


def review(text: str, rules: Ruleset, shelf: Shelf, folder: Path, seed: int) -> Review:
    """Any picture is looked for in `folder`."""
    careers, clean = careers_of(rules), as_read(text)
    if not rules.is_sheet(clean):
        # The reader can often say where it went wrong, as with a quote left open.
        found = rules.read_sheet(clean, shelf).problems if clean.strip() else ()
        placed = tuple(problem for problem in found if problem.line and problem.severity == "error")
        what = f"this is not a {rules.title.removeprefix('The ')} sheet" if clean.strip() else "the sheet is empty"
        return Review(text, SheetReading(None, (Problem(f"{what}; paste one, undo, or begin with New"), *placed)))
    reading = with_picture(read_sheet_text(clean, rules, shelf), folder)
    if reading.profile is None:
        return Review(text, reading)
    try:
        form = careers.builder(clean, shelf, seed) if careers.builder else None
        return Review(text, reading, form, careers.strength(reading.profile))
    except Exception as error:
        # This text is kept as a draft, so a fault that closed the builder would do so each time that it opened.
        why = f"the builder failed on this sheet ({type(error).__name__}: {error}); edit it as text, or undo"
        return Review(text, reading._replace(problems=(*reading.problems, Problem(why, severity="warning"))))


def review_apart(text: str, rules: Ruleset, shelf: Shelf, folder: Path, seed: int) -> Future[Review]:
    """On a thread that does not keep the game from closing, as a pool's would."""
    future = Future[Review]()

    def work() -> None:
        try:
            future.set_result(review(text, rules, shelf, folder, seed))
        except Exception as error:
            future.set_exception(error)

    Thread(target=work, daemon=True).start()
    return future
