"""A battle with a person or an AI at each side."""

import secrets
from collections.abc import Callable, Mapping
from itertools import combinations

from msgspec.structs import replace

from game import ai
from game.engine.battle import Battle
from game.engine.components import Identity
from game.engine.dice import Dice
from game.engine.goals import progress
from game.engine.orders import Order
from game.engine.refusals import Refusal
from game.files.sitting import Sitting
from game.files.sources import Opened
from game.play.effort import Effort
from game.play.undo import Undo

HUMAN = "human"
SEATS = (HUMAN, *sorted(ai.LEVELS, key=lambda level: level == ai.RANDOM))


def fresh_dice() -> Dice:
    return Dice(secrets.randbits(32))


def seated_sides(battle: Battle) -> list[str]:
    return [side.name for side in battle.view().sides if side.seated]


def wild_sides(battle: Battle) -> list[str]:
    """The seated sides that have no unit to give orders to."""
    view = battle.view()
    tame = {view.controller(unit) for unit in view.known_units() if not view.rules.card(view, unit).is_wild}
    return [side for side in seated_sides(battle) if side not in tame]


def seats_for(opened: Opened) -> dict[str, str]:
    """As its file says, or else the usual."""
    return seated(opened.battle, opened.players)


def default_seats(battle: Battle) -> dict[str, str]:
    """A person at the first side that has orders to give, against the AI."""
    sides, wild = seated_sides(battle), wild_sides(battle)
    first = next((side for side in sides if side not in wild), None)
    return {side: HUMAN if side == first else "normal" for side in sides}


class Match:
    def __init__(
        self,
        battle: Battle,
        seats: Mapping[str, str],
        reopen: Callable[[], Battle] | None = None,
        sitting: Sitting | None = None,
    ) -> None:
        """`reopen` gives the battle afresh, to play again. `sitting` gives all but the seats."""
        self.battle, self.seats, self.reopen = battle, dict(seats), reopen
        sitting = sitting or Sitting()
        self.sitting = replace(sitting, seats=self.seats, names=dict(sitting.names), looked=dict(sitting.looked))
        self._undo = Undo(battle, lambda side: self.seats.get(side) == HUMAN)
        self._thought: Effort[Order] | None = None
        self._thought_of = battle.edition
        self._at_screen: str | None = None
        self._others_are_away = False
        """They look away from a hand-over with secrets until the next one, even if the secret is out by then."""

    @classmethod
    def begin(cls, open_battle: Callable[[], Battle], seats: Mapping[str, str]) -> "Match":
        """A side that `seats` leaves out, as when its file has been edited since, gets its default."""
        battle = open_battle()
        return cls(battle, seated(battle, seats), open_battle)

    def again(self, swapped: bool = False) -> "Match":
        """A rematch. With `swapped`, each player moves on to the next side. Raises InputError if a file has broken."""
        battle = self.reopen() if self.reopen else self.battle.from_the_start(fresh_dice())
        sides = [side for side in self.seats if side not in wild_sides(battle)]
        to = dict(zip(sides, [*sides[1:], *sides[:1]], strict=True)) if swapped else {}
        seats, names = (
            {to.get(side, side): v for side, v in each.items()} for each in (self.seats, self.sitting.names)
        )
        match = Match(battle, seated(battle, seats), self.reopen, replace(self.sitting, names=names, looked={}))
        return match.with_real_dice(self.has_real_dice)

    @property
    def can_swap(self) -> bool:
        """Whether swapped sides would make a different match."""
        wild = wild_sides(self.battle.from_the_start())
        seats = [seat for side, seat in self.seats.items() if side not in wild]
        return len(set(seats)) > 1 or seats.count(HUMAN) > 1

    @property
    def has_real_dice(self) -> bool:
        return self.battle.snapshot().dice.typed

    def with_real_dice(self, typed: bool) -> "Match":
        """People type in their dice from now on, or cease to. Before any order, the opening is rolled again too."""
        battle, dice = self.battle, self.battle.snapshot().dice
        if typed == dice.typed:
            return self
        if battle.history.orders:
            battle.set_dice(replace(dice, typed=typed))
            return self
        battle = battle.from_the_start(replace(battle.history.origin.dice, typed=typed))
        return Match(battle, self.seats, self.reopen, self.sitting)

    def by_house_rules(self, sitting: Sitting, real_dice: bool) -> "Match":
        """With the names and options of another sitting. Only people have names."""
        self.sitting.names = {side: name for side, name in sitting.names.items() if side in self.people}
        self.sitting.casual, self.sitting.referee = sitting.casual, sitting.referee
        return self.with_real_dice(real_dice)

    @property
    def people(self) -> list[str]:
        return [side for side, seat in self.seats.items() if seat == HUMAN]

    @property
    def contenders(self) -> list[str]:
        """The people who may yet be asked something. One with no unit left is among them while an ally has any."""
        view, decision = self.battle.view(), self.battle.decision
        if decision is None:
            return self.people
        afield = {decision.side, *(view.get(unit, Identity).owner for unit in view.standing())}
        playing = (side for side in self.people if side not in progress(view).lost)
        return [side for side in playing if not all(view.are_hostile(side, other) for other in afield)]

    def name_of(self, side: str) -> str:
        """The player's name, or else the side's."""
        return self.sitting.names.get(side) or side.title()

    @property
    def awaits_person(self) -> bool:
        decision = self.battle.decision
        return decision is not None and self.seats[decision.side] == HUMAN

    @property
    def awaits_ai(self) -> bool:
        return self.battle.decision is not None and not self.awaits_person

    @property
    def has_secrets(self) -> bool:
        """Whether two of the contenders are enemies, and one may know something that the other must not."""
        battle = self.battle
        pairs = () if len(self.people) < 2 else combinations(self.contenders, 2)
        enemies = (pair for pair in pairs if battle.view().are_hostile(*pair))
        return battle.decision is not None and any(battle.may_keep_between(*pair) for pair in enemies)

    @property
    def _is_shared(self) -> bool:
        """Whether everyone is looking at the screen."""
        return not (self._others_are_away or self.has_secrets)

    @property
    def keeps_from_viewer(self) -> bool:
        """Whether the battle goes on, and may hold something that the person at the screen must not know."""
        return bool(self.battle.decision and (viewer := self.viewer()) and self.battle.may_keep_from(viewer))

    @property
    def newcomer(self) -> str | None:
        """The person who must `sit_down` before the battle goes on. Until then the screen may show nothing."""
        decision = self.battle.decision
        if decision is None or not self.awaits_person or self._is_shared:
            return None
        return None if self._others_are_away and decision.side == self._at_screen else decision.side

    @property
    def is_veiled(self) -> bool:
        """Whether the open decision is one that the person at the screen must not know to be going on."""
        return self.battle.is_veiled_from(self.viewer())

    @property
    def is_attended(self) -> bool:
        """Whether anyone has the screen, or nobody need ask for it."""
        return self._at_screen is not None or not self.has_secrets

    def sit_down(self, side: str) -> int:
        """Give a person the screen. Returns the moment of the history at which they last had it."""
        now, looked = len(self.battle.history.orders), self.sitting.looked
        if self._at_screen:
            looked[self._at_screen] = now
        self._at_screen, self._others_are_away = side, self.has_secrets
        return min(looked.get(side, 0), now)

    def viewer(self) -> str | None:
        """The side whose knowledge the screen shows: the person at it. None if only AIs play, or play on.

        Whoever is shown the battle has seen it this far, which is noted for their next recap.
        """
        decision, is_shared = self.battle.decision, self._is_shared
        if decision and self.awaits_person and is_shared:
            self._at_screen = decision.side
        watching = (side for side in self.people if is_shared or side == self._at_screen)
        self.sitting.looked |= dict.fromkeys(watching, len(self.battle.history.orders))
        contenders = self.contenders
        return (self._at_screen or contenders[0]) if contenders else None

    def undo_refusal(self) -> Refusal | None:
        return self._undo.refusal(self.sitting.casual, None if self._is_shared else self._at_screen)

    def undo(self) -> str:
        """Returns the order taken back. Raises OrderError."""
        line = self._undo.undo(self.sitting.casual, None if self._is_shared else self._at_screen)
        now = len(self.battle.history.orders)
        self.sitting.looked = {side: min(moment, now) for side, moment in self.sitting.looked.items()}
        return line

    @property
    def can_redo(self) -> bool:
        return self._undo.can_redo

    def redo(self) -> str:
        """Returns the order given again. Raises OrderError."""
        return self._undo.redo()

    def think(self, seconds: float) -> Order | None:
        """Let the deciding AI work for about so long. The time changes when its order comes, never which.

        The order is kept until the battle changes, so an AI can think ahead of the screen.
        """
        decision = self.battle.decision
        if decision is None or self.awaits_person:
            return None
        if self._thought is None or self._thought_of != self.battle.edition:  # an undo or an outside order voids it
            self._thought = Effort(ai.think(self.battle, self.seats[decision.side]))
            self._thought_of = self.battle.edition
        return self._thought.spend(seconds)


def seated(battle: Battle, seats: Mapping[str, str]) -> dict[str, str]:
    """A seat for every side: the one given, or else the usual."""
    return {side: seat if seats.get(side) not in SEATS else seats[side] for side, seat in default_seats(battle).items()}
