"""What a map's `test` and `difficulty` mean in this ruleset."""

import re

from game.engine.mechanics.obstacles import DIFFICULTIES, TESTS, Trial
from game.engine.problems import InputError, Problem, hint, raise_errors
from game.engine.reading.tables import tidy
from game.engine.reading.trials import read_difficulty
from game.engine.ruleset import Shelf
from game.rules.threed.model import Aptitude, Skill
from game.rules.threed.sheet.catalogue import Catalogue
from game.rules.threed.sheet.fields import MOST_MODIFIER
from game.rules.threed.sheet.keys import Kind

_APTITUDES = {
    **dict(zip(TESTS, (Aptitude.VIGOR, Aptitude.REACTION, Aptitude.MIND, Aptitude.DESIRE), strict=True)),
    **{aptitude.value: aptitude for aptitude in Aptitude},
}
_PENALTIES = dict(zip(DIFFICULTIES, (-25, 0, 25), strict=True))
_JOIN = re.compile(r"[+&]|\band\b", re.IGNORECASE)


def read_trial(test: str, difficulty: str, shelf: Shelf = ()) -> Trial:
    problems: list[Problem] = []
    bounds = -MOST_MODIFIER, MOST_MODIFIER
    penalty = read_difficulty(difficulty, _PENALTIES, bounds, "the points to take off the target", problems)
    named = [_APTITUDES.get(tidy(word).replace("vigour", "vigor")) for word in _JOIN.split(test)]
    if all(named):
        raise_errors(problems)
        return Trial(tuple(dict.fromkeys(aptitude.value for aptitude in named if aptitude)), penalty)
    catalogue = Catalogue(shelf)
    draft = catalogue.get(Kind.SKILL, test)
    if draft is None or not isinstance(skill := draft.card, Skill):
        known = [*_APTITUDES, *(draft.card.name for draft in catalogue if draft.kind is Kind.SKILL)]
        mend = catalogue.suspicion(test) or hint(test, known)
        raise InputError(Problem(f"there is no test, aptitude or skill '{test[:60]}'; {mend}"), *problems)
    raise_errors([*problems, *draft.problems])
    return Trial(tuple(dict.fromkeys(category.aptitude.value for category in skill.categories)), penalty, skill.name)
