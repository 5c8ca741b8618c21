"""Components in plain dictionaries, where they are quick to read, and the answers that have been worked out of them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cache, wraps
from typing import Any, TypeVar, cast

from game.engine.components import Component, TerrainEdits

Entities = tuple[tuple[str, tuple[Component, ...]], ...]
"""Each entity's id and components, oldest entity first."""

Question = TypeVar("Question", bound=Callable[..., Any])

_readers: dict[type[Component], list[Hashable]] = defaultdict(list)
"""The questions that read each kind of component."""


def reads(*kinds: type[Component]) -> Callable[[Question], Question]:
    """Have a view remember its answers to a question, until a component of one of these kinds is written.

    The question takes a view and then hashable arguments, by position. It may depend on the set-up and on these kinds
    alone, subclasses included; with none named, on any. All who ask share the answer, so none may change it.
    """

    def remembering(question: Question) -> Question:
        for kind in kinds or (Component,):
            _readers[kind].append(question)
        _stale_after.cache_clear()

        @wraps(question)
        def ask(view: Any, *about: Hashable) -> Any:
            answers = view.answers.get(question)
            if answers is None:
                answers = view.answers[question] = {}
            elif about in answers:
                return answers[about]
            answer = answers[about] = question(view, *about)
            return answer

        return cast(Question, ask)

    return remembering


def reads_unit(question: Question) -> Question:
    """Like `reads`, for a question about one unit that depends only on the set-up, the board and that unit."""

    @wraps(question)
    def ask(view: Any, unit: str, *about: Hashable) -> Any:
        answers, key = view.answers.get(unit), (question, about)
        if answers is None:
            answers = view.answers[unit] = {}
        elif key in answers:
            return answers[key]
        answer = answers[key] = question(view, unit, *about)
        return answer

    return cast(Question, ask)


@cache
def _stale_after(kind: type[Component]) -> frozenset[Hashable]:
    return frozenset(question for base in kind.__mro__ for question in _readers.get(base, ()))


class Index:
    """Components by unit id and kind. It is all that a side's view or an AI's sandbox needs."""

    def __init__(self, entities: Entities) -> None:
        self.held: dict[str, dict[type[Component], Any]] = {}
        """A unit's dictionary is replaced and never changed, so that a trial can keep the old one."""
        self.answers: dict[Hashable, Any] = {}
        """By question for `reads`, and by unit for `reads_unit`."""
        self.restore(entities)

    def create(self, unit: str, components: Iterable[Component]) -> None:
        self.held[unit] = {type(component): component for component in components}
        self.answers.clear()

    def put(self, unit: str, component: Component) -> None:
        kind = type(component)
        own = self.held[unit] = self.held[unit].copy()
        own[kind] = component
        self._forget(unit, kind)

    def drop(self, unit: str, kind: type[Component]) -> None:
        own = self.held[unit] = self.held[unit].copy()
        del own[kind]
        self._forget(unit, kind)

    def snapshot(self) -> Entities:
        """Components are frozen, so the snapshot shares them."""
        return tuple([(unit, tuple(own.values())) for unit, own in self.held.items()])

    def restore(self, entities: Entities) -> None:
        self.held.clear()
        self.answers.clear()
        for unit, components in entities:
            self.create(unit, components)

    def _forget(self, unit: str, kind: type[Component]) -> None:
        answers = self.answers
        if kind is TerrainEdits:
            answers.clear()
        answers.pop(unit, None)
        for question in _stale_after(kind).intersection(answers):
            del answers[question]
