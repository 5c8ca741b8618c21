"""The enemy that a warband meets in a skirmish."""

from functools import cache
from pathlib import Path
from random import Random

from game.engine.ruleset import Ruleset
from game.files.disk import read_text
from game.files.library import Candidate, shipped_candidates
from game.files.warbands.contents import shelf_with
from game.play.skirmishing.fairness import fair_squad, total_strength
from game.rules import careers_of

NEAR = 0.05
"""A squad that misses a strength by no more than this share has it."""
_STRANGERS = 40
_NO_FILE = Path("stranger")


def foes_of(rules: Ruleset, strength: int, chance: Random, near: int) -> list[Candidate]:
    """Shipped units if they serve. A lone recruit may be weaker than any of them, and heroes stronger than eight."""
    shipped = shipped_candidates(rules)
    squad = fair_squad(rules, shipped, strength, chance, near)
    miss = abs(total_strength(rules, (each.profile for each in squad)) - strength)
    if miss <= NEAR * strength and len({each.path for each in squad}) > len(squad) // 3:
        return squad
    return fair_squad(rules, [*shipped, *_others(rules)], strength, chance, near)


@cache
def _others(rules: Ruleset) -> tuple[Candidate, ...]:
    """Random characters, and the shipped units as veterans."""
    careers, shelf = careers_of(rules), shelf_with(rules, ())
    sheets = [(_NO_FILE, careers.random_sheet(shelf, seed)) for seed in range(_STRANGERS)]
    for path, _, _ in shipped_candidates(rules):
        sheets += [(path, sheet) for sheet in careers.veterans(read_text(path, 1), shelf)]
    return tuple(Candidate(path, rules.read_sheet(sheet, shelf).profile) for path, sheet in sheets)
