"""A battle with a person or an AI at each side."""

import secrets
import time
from collections.abc import Callable, Mapping

from game import ai
from game.engine.battle import Battle
from game.engine.dice import Dice
from game.engine.orders import Order
from game.engine.steps import Decision

HUMAN = "human"
SEATS = (HUMAN, *reversed(ai.LEVELS))


def fresh_dice() -> Dice:
    return Dice(secrets.randbits(32))


def seated_sides(battle: Battle) -> list[str]:
    return [side.name for side in battle.view().sides if side.seated]


def wild_sides(battle: Battle) -> list[str]:
    """The seated sides that have no unit to give orders to."""
    view = battle.view()
    tame = {view.controller(unit) for unit in view.known_units() if not view.rules.card(view, unit).is_wild}
    return [side for side in seated_sides(battle) if side not in tame]


def default_seats(battle: Battle) -> dict[str, str]:
    """A person at the first side that has orders to give, against the AI."""
    sides, wild = seated_sides(battle), wild_sides(battle)
    first = next((side for side in sides if side not in wild), None)
    return {side: HUMAN if side == first else "normal" for side in sides}


class Match:
    def __init__(self, battle: Battle, seats: Mapping[str, str], reopen: Callable[[], Battle] | None = None) -> None:
        """`reopen` gives the battle afresh, to play again."""
        self.battle, self.seats, self.reopen = battle, dict(seats), reopen
        self._thought: ai.Thought | None = None
        self._question: Decision | None = None
        self._last_person = next((side for side, seat in seats.items() if seat == HUMAN), None)

    @classmethod
    def begin(cls, open_battle: Callable[[], Battle], seats: Mapping[str, str]) -> "Match":
        """A side that `seats` leaves out, as when its file has been edited since, gets its default."""
        battle = open_battle()
        return cls(battle, {side: seats.get(side, seat) for side, seat in default_seats(battle).items()}, open_battle)

    @property
    def awaits_person(self) -> bool:
        decision = self.battle.decision
        return decision is not None and self.seats[decision.side] == HUMAN

    def viewer(self) -> str | None:
        """The side whose knowledge the screen shows: the person deciding, or the last to. None if only AIs play."""
        if self.battle.decision and self.awaits_person:
            self._last_person = self.battle.decision.side
        return self._last_person

    def think(self, seconds: float) -> Order | None:
        """Let the deciding AI work for about so long. The time changes when its order comes, never which."""
        decision = self.battle.decision
        if decision is None or self.awaits_person:
            return None
        if self._thought is None or self._question is not decision:  # a restore or an outside order voids a thought
            self._thought, self._question = ai.think(self.battle, self.seats[decision.side]), decision
        deadline = time.perf_counter() + seconds
        try:
            next(self._thought)
            while time.perf_counter() < deadline:
                next(self._thought)
        except StopIteration as done:
            self._thought = None
            order: Order = done.value
            return order
        return None
