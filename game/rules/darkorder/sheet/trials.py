"""What a map's `test`, `difficulty` and `only` mean in this ruleset."""

from game.engine.mechanics.obstacles import DIFFICULTIES, TESTS, Trial
from game.engine.problems import Problem, hint, raise_errors
from game.engine.reading.tables import Table, tidy
from game.engine.reading.trials import read_difficulty
from game.engine.ruleset import Shelf
from game.rules.darkorder.model import DIE, Stat
from game.rules.darkorder.sheet.catalogue import Catalogue
from game.rules.darkorder.sheet.keys import Kind

_STATS = {
    **dict(zip(TESTS, (Stat.FORTITUDE, Stat.DEXTERITY, Stat.INTELLECT, Stat.WILLPOWER), strict=True)),
    **{stat.value: stat for stat in Stat},
}
_PENALTIES = dict(zip(DIFFICULTIES, (-3, 0, 3), strict=True))


def read_trial(test: str, difficulty: str, shelf: Shelf = ()) -> Trial:
    problems = []
    if tidy(test) not in _STATS:
        problems.append(Problem(f"there is no test or stat '{test[:60]}'; {hint(test, _STATS)}"))
    penalty = read_difficulty(difficulty, _PENALTIES, (-DIE, DIE), "the points to take off the stat", problems)
    raise_errors(problems)
    return Trial((_STATS[tidy(test)].value,), penalty)


def read_people(name: str, shelf: Shelf = ()) -> str:
    problems: list[Problem] = []
    draft = Catalogue(shelf).named(Kind.BACKGROUND, name, Table({}, "", problems), "")
    raise_errors(problems)
    assert draft is not None
    return draft.name
