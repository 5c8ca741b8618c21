"""A change that a character could make to itself. The builder, the camp and the random characters all choose these."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from game.engine.problems import InputError
from game.engine.showing.forms import Change, Choice
from game.rules.darkorder.careers.hero import Hero

S = TypeVar("S")
Put = Callable[[str], S]
"""Makes a form's subject of the sheet that has been changed."""


class Offer(NamedTuple):
    take: Callable[[], Hero]
    refusal: str = ""
    warning: str = ""

    def choice(
        self, hero: Hero, put: Put[S], label: str, detail: str = "", help: str = "", emblem: str = ""
    ) -> Choice[S]:
        def take() -> Change[S]:
            try:
                return Change(put(self.take().text))
            except InputError as error:  # as when two of a player's own cards clash
                reason = next(each.message for each in error.problems if each.severity == "error")
                return Change(put(hero.text), (f"Nothing is changed: {reason}.",))

        return Choice(label, take, self.refusal, detail, help, emblem, warning=self.warning)


def first_of(*refusals: str) -> str:
    return next(filter(None, refusals), "")
