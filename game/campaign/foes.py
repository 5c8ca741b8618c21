"""The enemy that a warband meets in a skirmish."""

from functools import cache
from pathlib import Path
from random import Random

from game.engine.ruleset import Ruleset
from game.engine.tactics.sandbox import Work, finished
from game.files.disk import read_text
from game.files.library import Candidate, shipped_candidates
from game.files.sheets import shipped_units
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
    return fair_squad(rules, [*shipped, *finished(mustering(rules))], strength, chance, near)


def mustering(rules: Ruleset) -> Work[list[Candidate]]:
    """Random characters, and the shipped units as veterans. Each is kept, so a camp can make them between frames."""
    others = []
    for seed in range(_STRANGERS):
        others.append(_stranger(rules, seed))
        yield
    for path in shipped_units(rules):
        others += _veterans(rules, path)
        yield
    return others


@cache
def _stranger(rules: Ruleset, seed: int) -> Candidate:
    shelf = shelf_with(rules, ())
    return Candidate(_NO_FILE, rules.read_sheet(careers_of(rules).random_sheet(shelf, seed), shelf).profile)


@cache
def _veterans(rules: Ruleset, path: Path) -> tuple[Candidate, ...]:
    shelf = shelf_with(rules, ())
    sheets = careers_of(rules).veterans(read_text(path, 1), shelf)
    return tuple(Candidate(path, rules.read_sheet(sheet, shelf).profile) for sheet in sheets)
