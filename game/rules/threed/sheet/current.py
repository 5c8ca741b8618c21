"""Reads and writes `[current]`: a character's points, the state of its gear, and the skills in force on it."""

from typing import NamedTuple

from msgspec import to_builtins

from game.engine.components import Component, Out, SheetText
from game.engine.mechanics.timeline import SECONDS, now
from game.engine.reading import current
from game.engine.reading.current import CURRENT, Values, without_empty
from game.engine.reading.naming import COMMAS, read_name
from game.engine.reading.tables import Table
from game.engine.view import View
from game.rules.threed.components import Caps, Effect, Effects, Kit, Stamina
from game.rules.threed.gear import Tally, holdings, shots_left
from game.rules.threed.model import FISTS, Aptitude, Category, Character, Points, Skill
from game.rules.threed.model.terms import MOST_POINTS
from game.rules.threed.numbers import derive
from game.rules.threed.sheet import fields
from game.rules.threed.sheet.signs import SIGNS, as_read

_OF_KIT = ("in_hand", "left", "shots_left", "unloaded", "wear", "penetration", "force")
_OF_EFFECT = ("bonus", "one_blow", "sweep", "range", "areas", "no_defense", "needs_weapon")
"""All of a skill that matters once it is in force."""
_LONGEST = 10**6  # seconds
_MOST_UNLOADED = 60


class Current(NamedTuple):
    caps: Points
    kit: Kit = Kit()
    effects: Effects = Effects()
    exertion: int = 0
    is_out: bool = False

    def components(self, character: Character) -> tuple[Component, ...]:
        stats = derive(character, self.kit, self.effects)
        return Caps(self.caps), stats, self.kit, self.effects, Stamina(self.exertion), *[Out()] * self.is_out


def read_current(sheet: Table, character: Character) -> Current:
    if isinstance(sheet.raw(CURRENT), list):
        listed = fields.points(sheet, CURRENT, least=1)
        return Current(_caps(sheet, character.maps, [points or None for points in listed]))
    table = current.open_current(sheet, (*Aptitude, *_OF_KIT, "exertion", "under"), "vigor = 100", fields.APTITUDES)
    least = 0 if table.flag("out") else 1
    caps = _caps(sheet, character.maps, [table.whole(each, least, MOST_POINTS) for each in Aptitude])
    effects = Effects(tuple(_effect(each, character) for each in current.conditions(table, ("seconds", *_OF_EFFECT))))
    exertion = table.whole("exertion", 0, _LONGEST) or 0
    return Current(caps, _kit(table, character), effects, exertion, current.is_out(table, False))


def write_sheet(view: View, unit: str) -> str:
    if (source := view.find(unit, SheetText)) is None:
        return ""
    values = current_values(view.get(unit, Character), current_of(view, unit), now(view))
    return current.with_current(source.text, values, SIGNS, as_read(source.text))


def current_of(view: View, unit: str) -> Current:
    caps, exertion = view.get(unit, Caps).points, view.get(unit, Stamina).rounds
    return Current(caps, view.get(unit, Kit), view.get(unit, Effects), exertion, view.has(unit, Out))


def current_values(character: Character, state: Current, second: int = SECONDS) -> Values:
    """`second` is by default the first of a battle."""
    kit, lasting = state.kit, (effect for effect in state.effects.held if effect.until >= second)
    gone, fired = dict(kit.gone), dict(kit.shots)
    return {
        **{each.value: state.caps.of(each) for each in Aptitude},
        "out": state.is_out,
        "exertion": state.exertion or None,
        "in_hand": kit.in_hand,
        "force": kit.force,
        "unloaded": kit.unloaded,
        "left": {card.name: card.count - gone[card.name] for card in character.gear if card.name in gone},
        "shots_left": {arm.name: shots_left(arm, kit) for arm in character.weapons if arm.name in fired},
        "wear": dict(kit.wear),
        "penetration": dict(kit.penetration),
        "under": [_effect_values(effect, character, second) for effect in lasting],
    }


def _caps(sheet: Table, maps: Points, given: list[int | None]) -> Points:
    caps = Points(*(most if points is None else points for points, most in zip(given, maps, strict=True)))
    for each in (each for each in Aptitude if 0 < maps.of(each) < caps.of(each)):
        sheet.error(CURRENT, f"current {each.title()} is over its maximum of {maps.of(each)}; lower it")
    return caps


def _kit(table: Table, character: Character) -> Kit:
    def spent(key: str, most_of: dict[str, int]) -> Tally:
        left = current.amounts(table, key, most_of)
        return tuple(sorted((name, most_of[name] - count) for name, count in left.items() if count < most_of[name]))

    def settings(key: str, names: list[str]) -> Tally:
        return tuple(sorted(current.amounts(table, key, dict.fromkeys(names, MOST_POINTS)).items()))

    arms = [*(weapon.name for weapon in character.weapons), FISTS.name]
    ammunition = {weapon.name: weapon.ammunition for weapon in character.weapons if weapon.is_fired}
    entries = table.entries("unloaded", _MOST_UNLOADED, COMMAS)
    unloaded = {current.card_named(entry, "unloaded", entry.text("unloaded"), ammunition) for entry in entries}
    return Kit(
        in_hand=current.card_named(table, "in_hand", table.text("in_hand"), arms) or "",
        gone=spent("left", {card.name: card.count for card in character.gear}),
        shots=spent("shots_left", ammunition),
        unloaded=tuple(sorted(filter(None, unloaded))),
        wear=settings("wear", [piece.name for piece in character.armor]),
        penetration=settings("penetration", arms),
        force=table.whole("force", 0, MOST_POINTS),
    )


def _own_skills(character: Character) -> dict[str, Skill]:
    held = holdings(character, Kit())
    return {skill.name: skill for skill in (*held.skills, *held.untrained)}


def _effect(table: Table, character: Character) -> Effect:
    """A skill of the character's own needs only its name. Its seconds count from the start of the first round."""
    name, own = read_name(table), _own_skills(character)
    sweep = table.whole("sweep", 0, MOST_POINTS) or 0
    skill = Skill(
        name=name,
        categories=(Category.GENERAL,),
        check=Category.GENERAL,
        bonus=fields.bonus(table),
        one_blow=bool(table.flag("one_blow") or sweep),
        sweep=sweep,
        range=table.whole("range", 0, MOST_POINTS, fields.FEET) or 0,
        areas=fields.areas(table),
        no_defense=bool(table.flag("no_defense")),
        needs_weapon=bool(table.flag("needs_weapon")),
    )
    if name and not any(key in table for key in _OF_EFFECT):
        skill = own.get(current.card_named(table, "name", name, own) or "", skill)
    return Effect(skill, SECONDS + (table.whole("seconds", 1, _LONGEST, fields.SECONDS) or SECONDS) - 1)


def _effect_values(effect: Effect, character: Character, second: int) -> Values:
    skill = effect.skill
    values: Values = {"name": skill.name, "seconds": effect.until - second + 1}
    if _own_skills(character).get(skill.name) == skill:
        return values
    return values | without_empty({key: to_builtins(getattr(skill, key) or None) for key in _OF_EFFECT})
