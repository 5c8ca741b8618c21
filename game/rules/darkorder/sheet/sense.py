"""What the types of a record allow, but a battle could not play, or would silently ignore."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.engine.reading.records import MOST_AMOUNT
from game.engine.reading.tables import Table
from game.rules.darkorder.model import Aim, Boon, Do, Effect, Form, Power

_MOST_SQUARES = 10
_NEED_AMOUNT = {
    **dict.fromkeys((Do.DAMAGE, Do.DRAIN, Do.HEAL, Do.RESTORE), MOST_AMOUNT),
    **dict.fromkeys((Do.PUSH, Do.FRIGHTEN), _MOST_SQUARES),
}
_HELPS = (Do.HEAL, Do.RESTORE, Do.CLEANSE, Do.HIDE)
_ONLY_FOR = {
    "amount": (*_NEED_AMOUNT, Do.STRIKE, Do.TELEPORT),
    "boon": (Do.GRANT,),
    **dict.fromkeys(("dexterity", "pierces"), (Do.STRIKE,)),
    "on_self": (*_HELPS, Do.DAMAGE, Do.GRANT),
    "resist": (Do.DAMAGE, Do.DRAIN, Do.GRANT, Do.PUSH, Do.FRIGHTEN, Do.REVEAL),
}
_OF_ACTIONS = ("cost", "check", "aim", "range", "radius", "spares_friends", "is_arcane", "is_swift")


def check(record: Struct, table: Table) -> None:
    match record:
        case Boon() if replace(record, turns=1) == Boon():
            table.error("", "this boon does nothing; give it a number, like: armor = 1")
        case Effect():
            _check_effect(record, table)
        case Power():
            _check_power(record, table)


def _check_effect(effect: Effect, table: Table) -> None:
    do = effect.do
    for key in (key for key, does in _ONLY_FOR.items() if getattr(effect, key) and do not in does):
        table.error(key, f"{key} does nothing in '{do}'; remove it")
    if do is Do.GRANT and effect.boon is None:
        table.error("do", "this grant has no boon; add one, like: boon = { armor = 1, turns = 2 }")
    if do in _NEED_AMOUNT and "amount" not in table:
        table.error("do", f"this {do} has no amount; add one, like: amount = 2")
    elif do in _NEED_AMOUNT:
        table.whole("amount", 1, _NEED_AMOUNT[do])
    elif do is Do.TELEPORT:
        table.whole("amount", 0, _MOST_SQUARES)
    if effect.on_self and effect.resist:
        table.error("resist", "nobody resists an effect of their own; remove resist or on_self")


def _check_power(power: Power, table: Table) -> None:
    if power.form is not Form.ITEM:
        _refuse_idle(power, table, ["count"], "except in an item")
    if power.is_passive:
        _check_passive(power, table)
        return
    _check_aim(power, table)
    grants = [effect.on_self for effect in power.effects if effect.do is Do.GRANT]
    lands_on_user = power.aim is Aim.SELF and not power.is_hostile
    if len(grants) > (1 if lands_on_user else len(set(grants))):
        table.error("effects", "a second grant to the same unit would replace the first; join them in one boon")
    if not (power.is_hostile and power.radius):
        _refuse_idle(power, table, ["spares_friends"], "without a hostile radius")


def _check_passive(power: Power, table: Table) -> None:
    _refuse_idle(power, table, _OF_ACTIONS, "in a passive, which always holds")
    if any(effect.do is not Do.GRANT or effect.resist for effect in power.effects):
        table.error("effects", "a passive can only grant a boon, with no resist; remove the rest, or 'passive'")
    if any(effect.boon and effect.boon.stuns for effect in power.effects):
        table.error("effects", "a passive that stuns would pass every turn for ever; remove 'stuns'")


def _check_aim(power: Power, table: Table) -> None:
    does = [effect.do for effect in power.effects if not effect.on_self]
    if Do.TELEPORT in does:
        if power.aim is not Aim.SQUARE:
            table.error("aim", 'a teleport needs somewhere to go; give it aim = "square"')
        if does.count(Do.TELEPORT) > 1 or Do.STRIKE in does:
            table.error("effects", "a teleport sets the range, so it allows no strike or second teleport; remove one")
        elif len(does) > 1 and not power.radius:
            table.error("effects", "a teleport's square is empty, so the rest touches nobody; add on_self or a radius")
    elif power.is_hostile and (power.aim is Aim.FRIEND or (power.aim is Aim.SELF and not power.radius)):
        table.error("aim", f'this {power.form} is hostile and reaches no enemy; give it aim = "enemy", or a square')
    elif power.aim is Aim.SELF:
        _refuse_idle(power, table, ["range"], "in what is aimed at its user")
    elif Do.STRIKE in does:
        _refuse_idle(power, table, ["range"], "in a strike, which reaches as far as a weapon")
    if power.is_hostile and (help_ := next((do for do in does if do in _HELPS), None)):
        table.error("effects", f"this '{help_}' would help the enemy; add on_self = true to it")


def _refuse_idle(power: Power, table: Table, keys: Iterable[str], where: str) -> None:
    """A key that only repeats its default is let be."""
    usual = Power(name="", form=power.form, effects=())
    for key in (key for key in keys if getattr(power, key) != getattr(usual, key)):
        table.error(key, f"{key.removeprefix('is_')} does nothing {where}; remove it")
