"""Warnings about commands that can be played, but surely not as their writer hoped."""

from collections.abc import Iterator, Sequence

from game.rules.pvp.model import Afflict, Command, Has, InMode, Mobility, SetMode, Shed, Trait
from game.rules.pvp.sheet.commands.draft import Draft
from game.rules.pvp.sheet.commands.rolls import never_hits
from game.rules.pvp.sheet.phrases import Phrase


def doubts(command: Command, draft: Draft, others: Sequence[Command], mobility: Mobility) -> Iterator[tuple[str, str]]:
    """Each as the field that it is about, and the warning."""
    name = command.name
    if never_hits(command.accuracy):
        yield "Accuracy", f"no roll lets {name} succeed; check the numbers"
    if not (command.attack or command.refills or command.effects or command.manual):
        yield "Effect", f"{name} does nothing; give it an Effect, like '-20DP to target'"
    if mobility.mp_max <= mobility.mp and _raises_own_mp(command):
        yield "Effect", f"MP never passes MP Max, so {name} adds none to an unhurt unit; raise MP Max"
    for phrase in draft.phrases("on_side", "armored", "by_wall"):
        if not _goes_without_saying(phrase, command):
            yield "Condition", f"'{phrase.text[:60]}' does not limit {name}, so it changes nothing; leave it out"
    if any(phrase.has("CLOSE") for phrase in draft.phrases("trigger")) and command.reach not in ((0, 1), (1, 1)):
        yield "Condition", f"only its Range limits whom {name} answers; for an adjacent enemy, write 'Range: 1-1'"
    given = {effect.ailment.name for other in others for effect in other.effects if isinstance(effect, Afflict)}
    for has in (need for need in command.conditions if isinstance(need, Has)):
        if has.ailment in draft.names.commands and has.ailment not in given:
            yield "Condition", f"{has.ailment} leaves nothing that lasts; name an ailment, a boost or a mode"
    settings = [effect for other in others for effect in other.effects if isinstance(effect, SetMode)]
    for need in (need for need in command.conditions if isinstance(need, InMode)):
        mode = draft.names.modes[need.mode]
        values = {mode.start, *(value for each in settings if each.mode == need.mode for value in each.values)}
        if need.value not in values:
            yield "Condition", f"{mode.name} is never {need.value}; add a command that sets it so, or mend the word"


def _goes_without_saying(phrase: Phrase, command: Command) -> bool:
    """Whether the rules already ask this Condition of such a command. They have no way to ask it of any other."""
    if phrase.kind == "armored":
        return any(isinstance(effect, Shed) and effect.parts for effect in command.effects)
    if phrase.kind == "by_wall":
        boosts = (effect.ailment for effect in command.effects if isinstance(effect, Afflict))
        return any(change.trait is Trait.WALL_CLIMB for boost in boosts for change in boost.changes)
    side = "enemy" if command.is_hostile else "friend"
    return phrase.value("SIDE") == side and not (command.takes_tile or command.manual or command.group)


def _raises_own_mp(command: Command) -> bool:
    for effect in command.effects:
        if isinstance(effect, Shed) and effect.mp:
            return True
        if isinstance(effect, Afflict) and (effect.on_self or not (command.reach or command.group)):
            raised = {change.trait for change in effect.ailment.changes if change.amount > 0}
            if Trait.MP in raised and Trait.MP_MAX not in raised:
                return True
    return False
