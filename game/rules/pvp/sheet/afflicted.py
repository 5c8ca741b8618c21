"""An ailment on a line of [CURRENT]. It is spelt out in full, since the sheet that defines it may be an enemy's."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.english import counted
from game.engine.problems import hint
from game.rules.pvp.components import Affliction
from game.rules.pvp.model import Ailment, Bar, Change, Nature, Trait
from game.rules.pvp.sheet.problems import UnreadableError, scaled
from game.rules.pvp.sheet.spelling import key, with_plain_numbers

_LASTING, _FATAL, _IDLE = "until cured", "fatal at 0 Stamina", "no effect"
_TURNS = re.compile(r"([0-9]{1,9})(?: of ([0-9]{1,9}))? turns?(?: left)?", re.IGNORECASE)
_EACH_TURN = re.compile(r"([-+]?[0-9]{1,9}) (stamina|damage) (?:a|per) turn", re.IGNORECASE)
_CHANGE = re.compile(r"([a-z ]+?) ?([-+] ?[0-9]{1,9}(?:\.[0-9]{1,9})?)", re.IGNORECASE)
_TRAITS = {key(trait): trait for trait in Trait}
_BARS = {key(bar): bar for bar in Bar}
_NATURES = {key(f"{nature} only"): nature for nature in Nature}


def change_text(change: Change) -> str:
    return f"{change.trait} {change.amount / change.trait.scale:+g}"


def read_change(text: str) -> Change:
    found = _CHANGE.fullmatch(with_plain_numbers(text).strip(" ."))
    if not found or key(found[1]) not in _TRAITS:
        examples = "'MP -1', 'no Primary', '-10 Stamina a turn' or '5 damage a turn'"
        raise UnreadableError(
            f"cannot read '{text.strip()[:60]}'; write a change like 'FOV +1', or in an ailment {examples}"
        )
    trait = _TRAITS[key(found[1])]
    return Change(trait, scaled(found[2].replace(" ", ""), trait.scale))


def affliction_text(held: Affliction) -> str:
    ailment = held.ailment
    effects = [
        *map(change_text, ailment.changes),
        *ailment.bars,
        *[f"{-ailment.drain:+} Stamina a turn"] * bool(ailment.drain),
        *[f"{ailment.damage} damage a turn"] * bool(ailment.damage),
        *[_FATAL] * ailment.bleeds,
        *[f"{ailment.only} only"] * bool(ailment.only),
    ]
    whole = ailment.turns or held.turns
    lasts = _LASTING if held.turns is None else f"{held.turns} of {counted(whole or 0, 'turn')} left"
    return "; ".join([lasts, *(effects or [_IDLE])])


def read_affliction(name: str, text: str, known: Iterable[Ailment]) -> Affliction:
    """With only its turns, it is the ailment of that name on this sheet."""
    lasts, *effects = (piece.strip(" .") for piece in text.split(";"))
    if not (turns := _TURNS.fullmatch(lasts)) and key(lasts) != key(_LASTING):
        raise UnreadableError(f"cannot tell how long {name[:60]} lasts; start with '2 turns left' or '{_LASTING}'")
    ailments = {key(each.name): each for each in known}
    if not any(effects) and key(name) not in ailments:
        mend = hint(name, (each.name for each in ailments.values()))
        raise UnreadableError(f"nothing says what {name[:60]} does; add that, like '; MP -1', or {mend}")
    ailment = Ailment(name) if any(effects) else ailments[key(name)]
    for effect in filter(None, effects):
        ailment = _with_effect(ailment, effect)
    if not turns:
        return Affliction(replace(ailment, turns=None), turns=None)
    return Affliction(replace(ailment, turns=int(turns[2] or turns[1])), turns=int(turns[1]))


def _with_effect(ailment: Ailment, text: str) -> Ailment:
    if each_turn := _EACH_TURN.fullmatch(text):
        amount = int(each_turn[1])
        return (
            replace(ailment, drain=-amount) if key(each_turn[2]) == "stamina" else replace(ailment, damage=abs(amount))
        )
    if key(text) in _BARS:
        return replace(ailment, bars=(*ailment.bars, _BARS[key(text)]))
    if key(text) in _NATURES:
        return replace(ailment, only=_NATURES[key(text)])
    if key(text) == key(_FATAL):
        return replace(ailment, bleeds=True)
    return ailment if key(text) == key(_IDLE) else replace(ailment, changes=(*ailment.changes, read_change(text)))
