"""A battle that is begun again whenever one of its files changes."""

from collections.abc import Callable, Mapping, Sequence

from game.engine.battle import Battle
from game.engine.dice import Dice
from game.engine.problems import InputError, Problem
from game.files.reach import reach_warnings
from game.files.scenarios import Scenario
from game.files.trail import Trail, following
from game.play.match import HUMAN, Match, default_seats, fresh_dice, seated_sides


class Watch:
    def __init__(
        self,
        read: Callable[[], Scenario],
        dice: Dice,
        seats: Sequence[str] = (),
        settle: Callable[[Match], Match] = lambda match: match,
    ) -> None:
        """`seats` are in the order of the sides. Every reading gets the same dice, so only the edit differs.

        `settle` gives the first match its names and house rules, however long the files take to be mended.
        """
        self._read, self._dice, self._order, self._settle = read, dice, seats, settle
        self._seats: dict[str, str] = {}
        self._trail = Trail()
        self.problems: tuple[Problem, ...] = ()
        """Those of the last reading, the errors first."""

    @property
    def is_stale(self) -> bool:
        return self._trail.is_stale()

    def reseat(self, seats: Mapping[str, str]) -> None:
        """The players have changed places since the last reading."""
        self._seats = dict(seats)

    def reload(self, thorough: bool = True) -> Match | None:
        """None if the files cannot be played as they are. A `thorough` reading also checks what can be reached."""
        self._trail = Trail()
        try:
            with following(self._trail):
                scenario = self._read()
            battle = scenario.begin(self._dice)
            match = Match(battle, self._seat(battle, scenario.players), lambda: self._read().begin(fresh_dice()))
            match = match if self._seats else self._settle(match)
        except InputError as error:
            self.problems = tuple(sorted(error.problems, key=lambda problem: problem.severity))
            return None
        self.problems = (*scenario.warnings, *(reach_warnings(scenario) if thorough else ()))
        self._seats = dict(match.seats)
        return match

    def _seat(self, battle: Battle, players: Mapping[str, str]) -> dict[str, str]:
        """A side keeps its seat by name, since an edit can change the order. A person whose side is gone gets one."""
        usual = {**default_seats(battle), **players}
        if not self._seats:
            return usual | dict(zip(seated_sides(battle), self._order, strict=False))
        kept = {side: self._seats.get(side, players.get(side, "normal")) for side in usual}
        return usual if HUMAN in self._seats.values() and HUMAN not in kept.values() else kept
