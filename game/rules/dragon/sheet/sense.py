"""What the types of a record allow, but a battle could not play."""

import re
from collections.abc import Iterable, Iterator

from game.engine.problems import hint
from game.engine.reading.tables import Table
from game.rules.dragon.model import (
    ID,
    Aim,
    Boon,
    Conversion,
    Do,
    Effect,
    Icon,
    IconRule,
    Occasion,
    Region,
    Result,
    Saves,
    Spell,
    Who,
)
from game.rules.dragon.sheet.keys import REGIONS, Kind, word

_ONLY_FOR = {
    "boon": (Do.GRANT, Do.SHARE),
    **dict.fromkeys(("roll", "passed", "failed", "on_id", "spreads"), (Do.TEST,)),
    "foe": (Do.STRIKE,),
}
_NEED_AMOUNT = (Do.HURT, Do.HEAL, Do.SHARE, Do.CAST)
_ONLY_ON_ICONS = (Do.CAST, Do.BREATHE)
"""In a spell or a breath, these could set themselves off for ever."""


def check(kind: Kind, record: object, table: Table, path: tuple[str, ...]) -> None:
    """`kind` is that of the card in which the record lies."""
    for key in ("amount", "health", "add"):
        if kind is not Kind.ICON and getattr(record, key, 0) in ("X", "-X"):
            table.error(key, f"X is the number on a face, and a {kind} has none; give a number")
    match record:
        case Effect():
            _check_effect(kind, record, table, path)
        case IconRule():
            _check_rule(record, table)
        case Boon():
            _check_boon(record, table)
        case Icon(name=name) if word(name) in (ID, *Result) or not re.fullmatch(r"[^\W\d_](?:[^\W\d]|[ '-])*", name):
            table.error("name", f"a face could not name an icon '{name}'; use only words, and no plain icon's name")
        case Spell(aim=aim, effects=effects) if aim is Aim.TILE and all(each.do is not Do.SUMMON for each in effects):
            table.error("aim", "only a summons is aimed at a tile; aim this at a friend or an enemy")
        case Spell(per_health=True, aim=Aim.NONE | Aim.TILE):
            table.error("per_health", "this spell is aimed at no unit whose health could set its cost; give it an aim")
        case Region(name=name) if name not in REGIONS:
            table.error("name", f"no map can have the region '{name}'; {hint(name, REGIONS)}")
        case Conversion(icon=icon, counts_as=other) if icon is other:
            table.error("counts_as", f"{icon} would count twice; name another result")


def effects_of(icon: Icon) -> Iterator[Effect]:
    """However deeply they lie."""
    return _within(effect for rule in icon.rules for effect in rule.effects)


def needs_number(icon: Icon) -> bool:
    """Whether the number on its face makes any difference."""
    amounts = [(each.amount, each.health, each.boon.add if each.boon else 0) for each in effects_of(icon)]
    uses_x = any(amount in ("X", "-X") for some in amounts for amount in some)
    return uses_x or any((rule.counts and not rule.amount) or rule.cuts_saves for rule in icon.rules)


def _within(effects: Iterable[Effect]) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        yield from _within((*effect.passed, *effect.failed, *effect.on_id))
        yield from _within(effect.boon.each_round if effect.boon else ())


def _check_rule(rule: IconRule, table: Table) -> None:
    """A roll that sets off another of its own kind could be answered by the same icon, for ever."""
    effects = list(_within(rule.effects))
    saved = [e for e in effects if e.do is Do.BREATHE or (e.do in (Do.HURT, Do.STRIKE) and e.saves is Saves.ROLL)]
    if saved and {Occasion.SAVE, Occasion.MELEE_SAVE} & set(rule.when):
        mend = 'give it saves = "spell" or saves = "none"' if saved[0].do is not Do.BREATHE else "use it in melee"
        table.error("effects", f"this {saved[0].do} answers a save with another, which might never end; {mend}")
    if any(effect.foe == "nearest_friend" for effect in effects):
        table.error("effects", "a strike at a friend could set this icon off again for ever; leave that to spells")


def _check_effect(kind: Kind, effect: Effect, table: Table, path: tuple[str, ...]) -> None:
    do = effect.do
    for key in (key for key in table if do not in _ONLY_FOR.get(key, (do,))):
        table.error(key, f"{key} does nothing in '{do}'; remove it, or make this a '{_ONLY_FOR[key][0]}'")
    if do in _ONLY_FOR["boon"] and effect.boon is None:
        table.error("do", f'this {do} has no boon; add one, like: boon = {{ add = 1, to = ["save"] }}')
    if effect.amount == "-X":
        table.error("amount", 'an amount cannot be negative; give "X" or a number')
    if do in _NEED_AMOUNT and not effect.amount:
        table.error("amount", f"this {do} has no amount; add one, like: amount = 2")
    if effect.on in (Who.PICKED_ENEMIES, Who.PICKED_DEAD) and not effect.health:
        table.error("on", "nothing says how much health may be picked; add it, like: health = 4")
    if do is Do.TEST and not (effect.passed or effect.failed or effect.on_id):
        table.error("do", 'nothing follows from this test; add a result, like: failed = [{ do = "flee" }]')
    if do is Do.TEST and effect.spreads and all(each.do is not Do.KILL for each in effect.failed):
        table.error("spreads", 'a test spreads only from a death; add { do = "kill" } to failed, or remove this')
    if do is Do.END and "each_round" not in path:
        table.error("do", "there is no boon here to end; move this into a boon's each_round")
    if do is Do.GRANT and "each_round" in path and effect.boon and effect.boon.each_round:
        table.error("boon", "these boons would multiply every round; remove the inner each_round")
    if do in _ONLY_ON_ICONS and kind is not Kind.ICON:
        table.error("do", f"only an icon can {do}; give this {kind} another effect")


def _check_boon(boon: Boon, table: Table) -> None:
    if boon.add and not boon.to:
        table.error("add", 'nothing says what this adds to; add it, like: to = ["save"]')
    elif boon.to and not boon.add:
        table.error("to", "nothing is added to these; add an amount, like: add = 1")
    elif not (boon.add or boon.halves or boon.doubles or boon.flags or boon.each_round):
        table.error("", "this boon does nothing; give it one of: add, halves, doubles, flags, each_round")
