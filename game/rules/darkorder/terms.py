"""How a number to roll came about, in words for the log. A number that nothing has changed needs none."""

from collections.abc import Iterable

from game.engine.view import View
from game.rules.darkorder.components import Hiding
from game.rules.darkorder.model import Character, Effect, Stat
from game.rules.darkorder.traits import named_boons


def check_terms(view: View, unit: str, stat: Stat, difficulty: int) -> tuple[str, ...]:
    boons = [(name, boon.stats.of(stat) + boon.checks.of(stat)) for name, boon in named_boons(view, unit)]
    return _sum(f"{stat.title()} {view.get(unit, Character).stats.of(stat)}", [*boons, ("difficulty", -difficulty)])


def swing_terms(view: View, unit: str, target: str, art: Effect, training: int) -> tuple[str, ...]:
    own, theirs, is_ambush = named_boons(view, unit), named_boons(view, target), view.has(unit, Hiding)
    dexterity = [*((name, boon.stats.dexterity) for name, boon in own), ("the ability", art.dexterity)]
    damage = [
        *((name, boon.damage + boon.ambush * is_ambush) for name, boon in own),
        ("the ability", art.amount * training),
    ]
    worn = sum(piece.value for piece in view.get(target, Character).armor)
    armor = _sum(f"Armour {worn}", ((name, boon.armor) for name, boon in theirs))
    return (
        *_sum(f"Dexterity {view.get(unit, Character).stats.dexterity}", dexterity),
        *(("The ability passes armour by",) if art.pierces else armor),
        *_sum("Damage", damage),
    )


def _sum(base: str, changes: Iterable[tuple[str, int]]) -> tuple[str, ...]:
    said = [f"{amount:+} for {name}" for name, amount in changes if amount]
    return (f"{base}: {', '.join(said)}",) if said else ()
