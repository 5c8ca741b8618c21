"""The box in which a form's line of text is typed."""

from collections.abc import Callable
from typing import Generic

from game.engine.forms import Change, S, Typed
from game.engine.problems import InputError
from game.ui.app import App
from game.ui.canvas import sentence
from game.ui.referee.entry import Entry


class EntryScene(Entry, Generic[S]):
    def __init__(self, app: App, typed: Typed[S], give: Callable[[Change[S]], object]) -> None:
        """It closes before `give`."""
        super().__init__(app, typed.label, typed.help or typed.note, str, begun=typed.value)
        self._enter, self._changed = typed.enter, give

    def _send(self, line: str) -> None:
        try:
            change = self._enter(line.strip())
        except InputError as error:
            self.refusal = "\n".join(sentence(problem.message) for problem in error.problems)
        else:
            self._app.close(self)
            self._changed(change)
