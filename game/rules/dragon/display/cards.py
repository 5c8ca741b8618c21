"""A unit at a glance: for the panel, and for the public JSON."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from game.engine.components import Component, Likeness, Out, SheetText
from game.engine.showing.panels import Card, DieFaces, Gauge, Note
from game.engine.view import View
from game.rules.dragon.components import Experience, Fallen, Magic, Prone, Status, Statuses, Turns, Vitals
from game.rules.dragon.magic import most_kept, purse
from game.rules.dragon.model import ID, Codex, Face, Fighter, Result
from game.rules.dragon.options import DRAGON_STAYS
from game.rules.dragon.sheet.experience import told_xp
from game.rules.dragon.traits import codex_of, is_at_home, is_magic_user, species_of, statuses_on, usable_items

_PLAIN: dict[str, str] = {
    Result.MELEE: "Damage in a skirmish, a charge or a free attack.",
    Result.MISSILE: "Damage in a shot.",
    Result.MAGIC: "Spell points, in a magic action.",
    Result.MANEUVER: "Initiative: the higher the count, the sooner it acts, and every two give an action.",
    Result.SAVE: "Comes off the damage that it is dealt.",
}


def unit_fields(components: Sequence[Component]) -> dict[str, object]:
    own = {type(component): component for component in components}
    fighter, vitals, turns, magic = own[Fighter], own[Vitals], own[Turns], own[Magic]
    statuses, earned, fallen = own[Statuses], own[Experience], own.get(Fallen)
    assert isinstance(fighter, Fighter) and isinstance(vitals, Vitals) and isinstance(turns, Turns)
    assert isinstance(magic, Magic) and isinstance(statuses, Statuses) and isinstance(earned, Experience)
    return {
        "hp": vitals.hp,
        "health": fighter.health,
        "initiative": turns.count,
        "actions": turns.left,
        "spell_points": magic.points,
        "sheet": {
            "die": fighter.die.name,
            "species": fighter.species,
            "class": fighter.kind.value,
            "items": [item.name for item in fighter.items],
            "effects": [status.name for status in statuses.held],
            "figures": {
                "level": fighter.level,
                "max_hp": vitals.most,
                "automatic_saves": vitals.pool,
                "cantrip_points": magic.cantrip or 0,
                "xp": float(earned.total),
            },
            "prone": "yes" if Prone in own else "no",
            "buried": "yes" if isinstance(fallen, Fallen) and fallen.is_gone else "no",
        },
    }


def card(view: View, unit: str) -> Card:
    fighter, vitals, codex = view.get(unit, Fighter), view.get(unit, Vitals), codex_of(view)
    gauges = [Gauge("Hit points", vitals.hp, vitals.most, f"{vitals.hp}/{vitals.most}", "health")]
    if fighter.die.pool:
        gauges.append(Gauge("Auto saves", vitals.pool, fighter.die.pool, str(vitals.pool), "supply"))
    if is_magic_user(codex, fighter):
        gauges.append(Gauge("Spell points", purse(view, unit), most_kept(view, unit), str(purse(view, unit)), "energy"))
    usable = usable_items(codex, fighter)
    dice = [
        DieFaces(
            f"{fighter.die.name}, level {fighter.level}, health {fighter.health}", _faces(codex, fighter.die.faces)
        ),
        *(DieFaces(item.name, _faces(codex, item.faces), item not in usable) for item in fighter.items),
    ]
    earned = view.get(unit, Experience).total
    return Card(
        Fraction(vitals.hp, vitals.most),
        (*gauges, *_notes(view, unit), *dice),
        fighter.figure,
        bearing="gone" if _leaves_no_body(view, unit) else "prone" if view.has(unit, Prone) else "upright",
        is_wild=fighter.is_dragon,
        earned=f"{told_xp(earned)} XP" if earned else "",
        became=_new_die(view, unit),
    )


def _new_die(view: View, unit: str) -> str:
    """A unit loses its sheet when it becomes another die. One that was summoned never had a sheet, or a likeness."""
    fighter = view.get(unit, Fighter)
    has_changed = view.has(unit, Likeness) and not view.has(unit, SheetText)
    return fighter.die.name * (has_changed and fighter.die.name != fighter.name)


def _leaves_no_body(view: View, unit: str) -> bool:
    """A dragon that was slain cannot be raised either, but there it lies."""
    fallen = view.find(unit, Fallen)
    is_slain_dragon = view.get(unit, Fighter).is_dragon and view.get(unit, Experience).is_counted
    return fallen is not None and fallen.is_gone and not is_slain_dragon


def _faces(codex: Codex, faces: Sequence[Face]) -> tuple[tuple[str, int, str], ...]:
    def meaning(face: Face) -> str:
        if icon := codex.icon_named.get(face.icon):
            return f"{face}. {icon.text.replace('X', str(face.amount))}"
        return (
            f"{face}. It counts as whatever is rolled for, and the die is rolled again."
            if face.icon == ID
            else f"{face}. {_PLAIN.get(face.icon, '')}".strip()
        )

    return tuple((face.icon, face.amount, meaning(face)) for face in faces)


def _notes(view: View, unit: str) -> Iterator[Note]:
    species, earned = species_of(view, unit), view.get(unit, Experience).total
    if not view.has(unit, Out):
        if view.has(unit, Prone):
            yield Note("knocked down: it has no threat zone, and must use an action to stand", badge="Down")
        for status in {status.name: status for status in statuses_on(view, unit)}.values():
            is_own = status in view.get(unit, Statuses).held
            yield Note(_told(view, status), "bad" if status.is_harmful else "good", status.name * is_own)
    home = (" It is at home here." if is_at_home(view, unit) else " It is not at home here.") * bool(species.homes)
    yield Note(f"{species.name}: {species.text}{home}".removesuffix(": "), "plain")
    if view.get(unit, Fighter).is_dragon and DRAGON_STAYS in view.setup.options:
        yield Note("in this battle it never leaves, whatever it rolls", "plain")
    if earned:
        yield Note(f"has earned {told_xp(earned)} XP", "plain")


def _told(view: View, status: Status) -> str:
    codex = codex_of(view)
    if status.mark and not status.boon.flags:
        return f"{status.name}: its next attack must be on {status.mark}"
    spell, icons = codex.spell_named.get(status.name), [icon for icon in codex.icons if icon.name == status.name]
    breaths = (breath.text for breath in codex.breaths if status.name.startswith(breath.colour))
    return f"{status.name}: {spell.text if spell else icons[0].text if icons else next(breaths, '')}"
