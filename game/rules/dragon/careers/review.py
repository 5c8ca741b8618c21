"""What a character's sheet comes to: its figures, what in it breaks the rules, and what in it is idle."""

from collections.abc import Iterator

from game.engine.english import listed
from game.engine.ruleset import Shelf
from game.engine.showing.forms import Figure, Form, Page, S
from game.rules.dragon.careers.character import Character, character_of
from game.rules.dragon.careers.roster import MONSTER_HEALTH
from game.rules.dragon.careers.titles import promotions_for
from game.rules.dragon.model import Class, Result, actions_for, die_health, first_level
from game.rules.dragon.odds import mean_of, totals
from game.rules.dragon.rolls import Purpose, Roller, roller_at_ease
from game.rules.dragon.sheet.account import class_name
from game.rules.dragon.sheet.experience import told_progress, told_xp
from game.rules.dragon.traits import is_magic_user

NO_UNDEAD = "A player may not choose an Undead, though a character who dies may be raised as one"
_NO_DRAGON = "A dragon is an army of its own, which no player orders"
_LABELS = {Result.MANEUVER: "Maneuvers", Result.SAVE: "Saves"}


def bar(sheet: str, shelf: Shelf) -> str:
    character = character_of(sheet, shelf)
    if character.fighter.is_dragon:
        return f"{_NO_DRAGON}; recruit a character of one of the species."
    if character.species.rises:
        return f"{NO_UNDEAD}; recruit one of another species."
    return f"{character.name} is dead, and the dead stay dead; recruit one of the living." * character.is_dead


def reviewed(character: Character, *pages: Page[S], is_made: bool = True) -> Form[S]:
    """One that `is_made` in the builder answers to the rules of making; a member is what battles have made it."""
    faults = tuple(_faults(character)) * is_made
    return Form(pages, tuple(_figures(character)), faults, tuple(_advice(character)))


def roller(character: Character, purpose: Purpose, region: str = "") -> Roller:
    return roller_at_ease(character.roster.codex, character.fighter, purpose, region)


def _mean(roll: Roller) -> float:
    return float(mean_of(totals(roll)))


def _figures(character: Character) -> Iterator[Figure]:
    fighter = character.fighter
    yield Figure("Die", fighter.die.name, "Species, class and level choose it. A rider rolls the cavalry die.")
    yield Figure("Health", str(fighter.health), "The size of its die: 2 from level 6, 3 from 11, and 4 by promotion.")
    rate = f"{fighter.hit_points // fighter.level} for each level, as a {class_name(fighter.kind)} unit."
    yield Figure("Hit points", str(fighter.hit_points), rate)
    yield Figure("Experience", told_xp(character.xp), f"It has {told_progress(character.xp)}.")
    yield from (_result(character, result) for result in Result)
    counts = totals(roller(character, Purpose(Result.MANEUVER))).items()
    actions = sum(actions_for(count) * float(chance) for count, chance in counts)
    yield Figure("Actions", f"{actions:.2f}", "The mean in a round: half its maneuvers, rounded up, and at least one.")


def _result(character: Character, result: Result) -> Figure:
    fighter, label = character.fighter, _LABELS.get(result, result.title())
    if result is Result.MISSILE and not fighter.has_missile_weapon:
        return Figure(label, "none", "It has no missile weapon.")
    if result is Result.MAGIC and not is_magic_user(character.roster.codex, fighter):
        return Figure(label, "none", "Its die has no magic icon.")
    roll, homes = roller(character, Purpose(result)), character.species.homes
    mean, at_home = _mean(roll), _mean(roller(character, Purpose(result), next(iter(homes), "")))
    told = "The mean of a roll, with its rerolls" + f" and the {roll.item_name}" * bool(roll.item) + "."
    return Figure(label, f"{mean:.2f}", told + f" In {listed(homes, 'or')} it is {at_home:.2f}." * (at_home != mean))


def _faults(character: Character) -> Iterator[str]:
    fighter = character.fighter
    if fighter.is_dragon:
        yield f"{_NO_DRAGON}, so it is no character. Pick a species."
    elif character.species.rises:
        yield f"{NO_UNDEAD}. It can fight in a skirmish; for a warband, pick another species."
    if fighter.level < (least := first_level(fighter.health)):
        yield f"A die of health {fighter.health} takes level {least}. Raise the level, or take a smaller die."


def _advice(character: Character) -> Iterator[str]:
    fighter, codex = character.fighter, character.roster.codex
    die, is_caster = fighter.die, is_magic_user(codex, fighter)
    for item, reason in zip(fighter.items, character.idle, strict=True):
        if reason:
            yield f"{item.name} is only carried, since {reason}."
    if fighter.kind is Class.MAGIC and not is_caster:
        yield (
            f"The die {die.name} has no magic, so it casts nothing" + " until it dismounts" * character.is_riding + "."
        )
    shots = roller(character, Purpose(Result.MISSILE)).die
    if fighter.has_missile_weapon and not any(worth.points + worth.piercing for worth in shots if not worth.is_id):
        yield f"The die {die.name} has no missile icon, so only IDs score in a shot."
    if die.health < (due := die_health(fighter.level)):
        yield f"At level {fighter.level} it could have a die of health {due}."
    is_due = fighter.level >= first_level(MONSTER_HEALTH) and die.health < MONSTER_HEALTH
    if is_due and promotions_for(character):
        yield f"At level {fighter.level} it may be promoted."
    if character.is_dead:
        yield "Its [current] table says that it is out, so it starts a battle fallen."
