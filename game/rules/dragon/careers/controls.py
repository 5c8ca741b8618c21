"""The controls that the builder and a tent share. Each changes a character, and `Keep` says where that goes."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from game.engine.english import listed
from game.engine.showing.forms import Change, Choice, Page, Row, S
from game.rules.dragon.careers.character import Character
from game.rules.dragon.careers.review import roller
from game.rules.dragon.careers.roster import MONSTER_HEALTH
from game.rules.dragon.magic import colours_in
from game.rules.dragon.model import Die, Item, Result, first_level
from game.rules.dragon.odds import chance_of_at_least
from game.rules.dragon.rolls import Purpose
from game.rules.dragon.sheet.account import card_line, class_name
from game.rules.dragon.sheet.belongings import why_idle
from game.rules.dragon.sheet.choosing import NAMED_ONLY
from game.rules.dragon.traits import is_magic_user

Keep = Callable[[Callable[[], Character]], Callable[[], Change[S]]]
"""Makes a choice's `take`. The change is worked out only if the choice is taken."""

EMBLEM_OF = {
    Result.MELEE: "sword",
    Result.MISSILE: "bow",
    Result.MAGIC: "staff",
    Result.MANEUVER: "boot",
    Result.SAVE: "shield",
}
_CHECKS = {"Dexterity": Result.MANEUVER, "Strength, constitution": Result.MELEE, "Intelligence, wisdom": Result.MAGIC}


def numbered(names: Iterable[str]) -> list[str]:
    """A name that comes again is numbered, since a page's labels must differ."""
    seen, labels = Counter[str](), list[str]()
    for name in names:
        label = name
        while label in labels:
            seen[name] += 1
            label = f"{name} ({seen[name] + 1})"
        labels.append(label)
    return labels


def about(character: Character, card: Die | Item) -> str:
    """Its faces, and what its special icons do."""
    icons = filter(None, map(character.roster.codex.icon_named.get, dict.fromkeys(face.icon for face in card.faces)))
    return " ".join([card_line(card), *(f"{icon.name}: {icon.text}" for icon in icons)])


def mount_row(character: Character, keep: Keep[S], warning: str = "") -> Row[S]:
    die, other, is_riding = character.own_die, character.other_die, character.is_riding
    if other:
        refusal = ""
    elif die.kind in NAMED_ONLY:
        refusal = f"A {die.kind} cannot ride."
    elif is_riding and character.is_die_written:
        refusal = "The die that is written in its sheet is a cavalry die; change its class to go on foot."
    else:
        wanted = class_name(character.fighter.kind) if is_riding else "cavalry"
        refusal = f"Its species has no {wanted} die of health {die.health}; add one to a card file."
    told = about(character, other) if other else ""
    label = "Dismount" if is_riding else "Mount"
    choice = Choice(label, keep(character.remounted), refusal, help=told, emblem="horse", warning=warning)
    rule = "A rider rolls its species' cavalry die of the same health, and keeps its own hit points."
    return Row("Mount", "Riding" if is_riding else "On foot", (choice,), rule)


def promotion(character: Character, die: Die, keep: Keep[S]) -> Choice[S]:
    least, level = first_level(MONSTER_HEALTH), character.level
    refusal = f"A promotion takes level {least} or more, and this is level {level}." * (level < least)
    own, take = character.own_die, keep(partial(character.promoted, die))
    is_on = (die.name, die.faces) == (own.name, own.faces)
    return Choice(die.name, take, refusal, f"health {die.health}", about(character, die), is_on=is_on)


def use_choice(character: Character, place: int, keep: Keep[S]) -> Choice[S]:
    item = character.fighter.items[place]
    barred = why_idle(replace(character.fighter, items=(item,)), character.roster.codex)[0]
    refusal = f"It can only be carried, since {barred}." if barred else "It is in use." * (not character.idle[place])
    return Choice("Use", keep(partial(character.using, place)), refusal, help=f"In place of another {item.kind} item.")


def talents(character: Character) -> Page[S]:
    """Its odds at skill checks, and its spells."""
    rows: list[Row[S]] = [_check_row(character, label, result) for label, result in _CHECKS.items()]
    codex, species = character.roster.codex, character.species
    note = "Its chances at an easy, a medium and a hard check."
    if is_magic_user(codex, character.fighter):
        colours = colours_in(codex, species, "")
        own = (spell for spell in codex.spells if spell.species in ("", species.name))
        known = sorted((spell for spell in own if set(colours) & set(spell.colours)), key=lambda spell: spell.cost)
        rows += [Row(each.name, f"{listed(each.colours, 'or')}, cost {each.cost}", help=each.text) for each in known]
        note += " Then its spells" + ", which take the colours of a battle's region" * (not species.colours) + "."
    return Page("Talents", tuple(rows), note)


def _check_row(character: Character, label: str, result: Result) -> Row[S]:
    roll = roller(character, Purpose(result, alone=True))
    odds = ", ".join(f"{float(chance_of_at_least(roll, level)):.0%}" for level in (1, 2, 3))
    return Row(label, odds, help=f"It must roll 1, 2 or 3 {result} icons, with no item. A pass gives as much XP.")
