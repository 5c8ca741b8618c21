"""What a map's `test` and `difficulty` mean in this ruleset."""

from game.engine.mechanics.obstacles import DIFFICULTIES, Trial
from game.engine.problems import Problem, hint, raise_errors
from game.engine.reading.trials import read_difficulty
from game.engine.ruleset import Shelf
from game.rules.dragon.model import Result
from game.rules.dragon.sheet.keys import word

_RESULTS = {
    **dict.fromkeys(("strength", "constitution", "melee"), Result.MELEE),
    **dict.fromkeys(("agility", "dexterity", "maneuver"), Result.MANEUVER),
    **dict.fromkeys(("wits", "will", "intelligence", "wisdom", "magic"), Result.MAGIC),
}
_LEVELS = {**{name: level for level, name in enumerate(DIFFICULTIES, 1)}, "difficult": 3}
_HARDEST = 20


def read_trial(test: str, difficulty: str, shelf: Shelf = ()) -> Trial:
    problems, result = [], _RESULTS.get(word(test))
    if word(test) == "charisma":
        problems.append(Problem("charisma is role-played in Dragon Dice, and has no roll; test wits or will instead"))
    elif result is None:
        problems.append(Problem(f"there is no test '{test[:60]}'; {hint(test, _RESULTS)}"))
    level = read_difficulty(difficulty, _LEVELS, (1, _HARDEST), "the icons to roll", problems)
    raise_errors(problems)
    assert result
    return Trial((result.value,), level)
