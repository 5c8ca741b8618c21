"""Where the manual states the rule behind each line of the log."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.engine.conceding import Conceded
from game.engine.events import BodyGone, Ended, Event, FoundFallen, Joined, WentOut
from game.engine.foresight.outlooks import Citation
from game.engine.goals import DroppedOut, Held
from game.engine.mechanics.obstacles import Found
from game.engine.refereeing.reloading import Reloaded
from game.engine.refereeing.rulings import Ruled

Place = str | Citation
"""Text is a heading on the ruleset's own page."""


class ByWording(NamedTuple):
    """For a type that tells of many things. Each key is a pattern for how the sentence goes on after the unit's id.

    An older save keeps the words that it was logged in, so a pattern fits those too.
    """

    usual: Place
    others: Mapping[str, Place]

    def place(self, event: Event) -> Place:
        words = event.text().removeprefix(event.unit or "").lstrip()
        return next((place for pattern, place in self.others.items() if re.match(pattern, words)), self.usual)


_GOALS, _HIDDEN = Citation("scenarios", "Goals"), Citation("ways-to-play", "What is hidden")
_EDITS = Citation("referee", "What follows an edit")

_SHARED: Mapping[type[Event], Place] = {
    BodyGone: _HIDDEN,
    Conceded: Citation("referee", "Conceding"),
    DroppedOut: _GOALS,
    Ended: _GOALS,
    Found: Citation("maps", "Checks"),
    FoundFallen: _HIDDEN,
    Held: _GOALS,
    Joined: _EDITS,
    Reloaded: Citation("referee", "Reloading a sheet"),
    Ruled: Citation("referee", "Fields"),
}

_GOING_OUT = ByWording("", {"is out: .*referee": _EDITS, "is out: its side has lost": _GOALS})


class Citations:
    """A ruleset's `cite`. An event that has no place of its own takes that of the nearest type that it derives from."""

    def __init__(self, page: str, places: Mapping[type[Event], Place | ByWording]) -> None:
        self.page, self.places = page, {**_SHARED, **places}

    def __call__(self, event: Event) -> Citation:
        entry = next((self.places[kind] for kind in type(event).__mro__ if kind in self.places), "")
        place = entry.place(event) if isinstance(entry, ByWording) else entry
        place = (isinstance(event, WentOut) and _GOING_OUT.place(event)) or place
        return Citation(self.page, place) if isinstance(place, str) else place
