"""Says how a sheet or a card was understood."""

from collections.abc import Iterable

from game.engine.english import counted
from game.rules.dragon.model import Breath, Class, Codex, Die, Face, Fighter, Icon, Item, Region, Species, Spell


def describe(fighter: Fighter, codex: Codex) -> list[str]:
    die, species = fighter.die, codex.species_named(fighter.species)
    colour = f", {fighter.colour}" if fighter.colour else ""
    lines = [
        f"Level {fighter.level} {class_name(fighter.kind)}{colour}: {fighter.hit_points} hit points.",
        card_line(die),
        *["It has a missile weapon."] * fighter.has_missile_weapon,
        *[f"It covers {fighter.size[0]} x {fighter.size[1]} squares."] * fighter.is_dragon,
        *map(card_line, fighter.items),
    ]
    shown = dict.fromkeys(face.icon for each in (die.faces, *(item.faces for item in fighter.items)) for face in each)
    lines += [card_line(codex.icon_named[key]) for key in shown if key in codex.icon_named]
    return lines + [card_line(species)] * bool(species.name)


def class_name(kind: Class) -> str:
    return kind.replace("_", " ")


def card_line(card: object) -> str:
    match card:
        case Die():
            terms = [card.species, class_name(card.kind), f"health {card.health}"]
            terms += [counted(card.pool, "automatic save")] * bool(card.pool)
            return _line(f"Die {card.name}", terms, _faces(card.faces))
        case Item():
            what = "Artifact" if card.is_artifact else "Item"
            return _line(f"{what} {card.name}", [card.kind, card.colour or ""], _faces(card.faces))
        case Icon():
            return _line(f"Icon {card.name}", [], card.text)
        case Spell():
            cost = f"cost {card.cost}" + " for each health" * card.per_health
            return _line(f"Spell {card.name}", [" or ".join(card.colours), cost, card.species], card.text)
        case Species():
            return _line(f"Species {card.name}", [" and ".join(card.colours)], card.text)
        case Region():
            return _line(f"Region {card.name}", [" and ".join(card.colours)], "")
        case Breath():
            return _line(f"The {card.colour} breath", [], card.text)
    return ""


def _line(title: str, terms: Iterable[str], text: str) -> str:
    aside = ", ".join(filter(None, terms))
    return title + (f" ({aside})" if aside else "") + (f": {text.removesuffix('.')}." if text else ".")


def _faces(faces: Iterable[Face]) -> str:
    return ", ".join(map(str, faces))
