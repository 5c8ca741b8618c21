"""The builder's dealings with files: which to open, what to save as, and asking before anything is lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.problems import InputError
from game.engine.showing.forms import Change, Pick
from game.engine.showing.forms import Choice as Entry
from game.files.library import Candidate, by_name, own_candidates, shipped_candidates
from game.play.building.workshop import ChangedOnDiskError, Workshop
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import sentence
from game.ui.forms.picking import PickScene
from game.ui.scenes.browser import FileBrowser
from game.ui.scenes.dialog import Choice, Dialog, Row
from game.ui.scenes.naming import NamingScene

Then = Callable[[], object]


def name_of(shop: Workshop) -> str:
    profile = shop.sound and shop.sound.reading.profile
    return profile.name if profile else shop.path.stem if shop.path else "Fighter"


def choose_sheet(app: App, shop: Workshop, picked: Callable[[Path], object]) -> None:
    def entry(candidate: Candidate, whose: str) -> Entry[Path | None]:
        profile, path = candidate.profile, candidate.path
        about = (
            profile.summary
            if profile
            else sentence(next(p.message for p in candidate.problems if p.severity == "error"))
        )
        detail = f"{whose}, {path.name}" + ", has problems" * (profile is None)
        look = profile.look if profile else "card"
        return Entry(candidate.name, lambda: Change(path), "", detail, about, look, path == shop.path)

    def take(choice: Entry[Path | None]) -> None:
        if path := choice.take().subject:
            picked(path)
        else:
            app.push(FileBrowser(app, picked, "Open a character sheet"))

    about = "Browse for a sheet anywhere. One can also be dropped on this window."
    entries = (
        Entry[Path | None]("Another file", lambda: Change(None), help=about, emblem="book"),
        *(entry(each, "Yours") for each in by_name(own_candidates(shop.rules))),
        *(entry(each, "Shipped") for each in by_name(shipped_candidates(shop.rules))),
    )
    app.push(PickScene(app, Pick("Open a sheet", "", entries), take))


def unless_precious(app: App, shop: Workshop, then: Then) -> None:
    """Go on at once if nothing would be lost, and otherwise ask first."""
    if not shop.is_changed:
        then()
        return

    def discard() -> None:
        shop.discard()
        then()

    choices = (
        Choice("Save them", partial(save, app, shop, then)),
        Choice("Discard them", discard),
        Choice("Keep working"),
    )
    app.push(Dialog(app, "Unsaved changes", [Row(f"{name_of(shop)} has changes that are not saved.")], choices))


def save(app: App, shop: Workshop, then: Then, replace: bool = False) -> None:
    """Back to its own file, or if it has none, under a name that is asked for. `then` follows a success."""
    if (path := shop.own_path) is None:
        app.push(SaveAsScene(app, shop, then))
        return
    elsewhere = Choice("Save as another", lambda: app.push(SaveAsScene(app, shop, then)))
    try:
        shop.save(path, replace)
    except ChangedOnDiskError:
        rows = [Row("Another program has written it since it was opened here."), Row(str(path), theme.MUTED)]
        choices = Choice("Back"), elsewhere, Choice("Replace it", partial(save, app, shop, then, replace=True))
        app.push(Dialog(app, "The file has changed", rows, choices))
    except InputError as error:
        app.push(_failure(app, error, elsewhere))
    else:
        then()


def _failure(app: App, error: InputError, *choices: Choice) -> Dialog:
    rows = [Row(str(error)), Row("Your work is still here, and Copy all puts it on the clipboard.", theme.MUTED)]
    return Dialog(app, "The sheet was not saved", rows, [*choices, Choice("Back")], colour=theme.DANGER)


class SaveAsScene(NamingScene):
    title = "Save the sheet as"

    def __init__(self, app: App, shop: Workshop, then: Then) -> None:
        shop.catch_up()
        super().__init__(app, name_of(shop))
        self._shop, self._then = shop, then

    def _path(self) -> Path:
        return self._shop.path_for(self.name)

    def _save(self, replace: bool = False) -> None:
        try:
            self._shop.save(self._path(), replace)
        except (FileExistsError, ChangedOnDiskError):
            self._ask_to_replace([Row(str(self._path()))])
        except InputError as error:
            self._app.push(_failure(self._app, error))
        else:
            self._app.close(self)
            self._then()
