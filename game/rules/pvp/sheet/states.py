"""Gives meaning to the phrases of a lasting state: changed numbers, bans, and harm by the turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.pvp.model import ANY_HEIGHT, STAMINA, Ailment, Bar, Change, Nature, Trait
from game.rules.pvp.sheet.names import Names
from game.rules.pvp.sheet.phrases import Phrase
from game.rules.pvp.sheet.problems import Problems, UnreadableError

USUAL_HEIGHT = 3
"""The levels that thrusters or spikes reach when a sheet gives no number."""
_BARS = {"move": Bar.MOVING, "commands": Bar.COMMANDS, "primaries": Bar.PRIMARIES, "counters": Bar.COUNTERS}


def is_state(phrase: Phrase) -> bool:
    """Whether it says what an ailment does."""
    by_the_turn = phrase.kind == "restock" and phrase.has("PER_TURN")
    return by_the_turn or phrase.kind in ("change", "way", "bar", "tick", "fatal")


def read_changes(phrase: Phrase) -> list[Change]:
    """One for each trait, as in `MP and FOV +2`."""
    return [_change(phrase, Trait(trait)) for trait in phrase.values("TRAIT", "WAY", "GAIT")]


def _change(phrase: Phrase, trait: Trait) -> Change:
    if phrase.kind == "change":
        return Change(trait, phrase.needed("amount", f"{trait} -1").number(trait.scale) * phrase.sign())
    height = phrase.detail("height")
    if height and phrase.has("BEYOND"):
        raise UnreadableError("a height is counted from the ground; write it like 'can wall-jump up to 4 levels'")
    lost = phrase.has("NOT", "OFF", "DISABLED", "LOSE", "MINUS", "LESS")
    if trait is Trait.HOVER:
        if height:
            raise UnreadableError("hovering has no height; write 'grants hover', or 'grants thrusters up to 3 levels'")
        return Change(trait, -1 if lost else 1)
    amount = height.number(trait.scale) if height else (ANY_HEIGHT if lost else USUAL_HEIGHT) * trait.scale
    return Change(trait, -amount if lost else amount)


def read_bars(phrase: Phrase) -> list[Bar]:
    deeds = [*phrase.values("DEED"), *["commands"] * phrase.has("SKIP"), *["move"] * phrase.has("STUCK", "SKIP")]
    return [_BARS[deed] for deed in deeds if deed in _BARS]


def shaped(base: Ailment, phrases: Sequence[Phrase], names: Names, problems: Problems) -> Ailment:
    """An ailment as these phrases have it. If they say what it does, that replaces all that it did."""
    ailment = replace(base, changes=(), bars=(), drain=0, damage=0) if any(map(is_state, phrases)) else base
    for phrase in phrases:
        with problems.at(phrase.line):
            ailment = _with_rule(ailment, phrase, names, problems) if is_state(phrase) else ailment
            if duration := phrase.detail("duration"):
                ailment = replace(ailment, turns=duration.turns())
            if phrase.has("NATURE"):
                ailment = replace(ailment, only=Nature(phrase.value("NATURE")))
    return ailment


def _with_rule(ailment: Ailment, phrase: Phrase, names: Names, problems: Problems) -> Ailment:
    match phrase.kind:
        case "fatal":
            return replace(ailment, bleeds=True)
        case "tick":
            return replace(ailment, damage=ailment.damage + phrase.needed("amount", "5 damage per turn").number())
        case "restock":
            if names.stock(phrase.value("STOCK", "ITEM")) != STAMINA:
                raise UnreadableError("only Stamina can change by the turn here; write it like '-10 Stamina per turn'")
            amount = phrase.needed("amount", "-10 Stamina per turn").number()
            return replace(ailment, drain=ailment.drain + (amount if phrase.has("DEAL") else -amount * phrase.sign()))
        case "bar":
            return replace(ailment, bars=tuple(dict.fromkeys([*ailment.bars, *_ailment_bars(phrase, problems)])))
        case "way":  # said twice, it is still one way of moving
            return replace(ailment, changes=tuple(dict.fromkeys([*ailment.changes, *read_changes(phrase)])))
    return replace(ailment, changes=(*ailment.changes, *read_changes(phrase)))


def _ailment_bars(phrase: Phrase, problems: Problems) -> list[Bar]:
    if phrase.has("COMMAND", "ITEM", "PART") or "reload" in phrase.values("DEED"):
        raise UnreadableError("only a Critical line can bar one command; write 'no Primary commands' or 'no commands'")
    if "fight" not in phrase.values("DEED"):
        return read_bars(phrase)
    problems.warn(phrase.line, f"'{phrase.text[:60]}' bars every command, not only attacks; write 'no commands'")
    return [*read_bars(phrase), Bar.COMMANDS]
