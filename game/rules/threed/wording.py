"""Cards in plain words, for a sheet's account and for the window's hand."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import asdict

from game.engine.english import capital, counted, listed
from game.rules.threed.durations import months_text
from game.rules.threed.model import (
    POUND,
    Aptitude,
    Area,
    Armor,
    Bonus,
    Change,
    Culture,
    Gear,
    Item,
    Profession,
    Skill,
    Target,
    Weapon,
)
from game.rules.threed.model.cards import Card

_BONUSES = {"damage": "damage", "armor": "armour"}
_CHANGES = {
    "modifier": " to the check",
    "time": " s to use",
    "duration": " s duration",
    "damage_force": " Damage Force",
    "heal": " healing",
    "range": " ft range",
    "penetration": " Penetration",
    "reload": " s to reload",
    "rank": " rank",
}


@lru_cache(maxsize=1024)
def figures(card: Card) -> tuple[str, ...]:
    """Every figure and effect of a card, a few to a line, without its description."""
    lines: list[str] = []
    match card:
        case Culture():
            lines = _culture(card)
        case Profession():
            lines = _profession(card)
        case Skill():
            lines = [*_attempt(card), *_effects(card), *map(change_text, card.changes), *_learning(card)]
        case Weapon():
            lines = [*_weapon(card), *_gear(card, "In hand")]
        case Armor():
            lines = [*_armor(card), *_gear(card, "Held" if card.held else "Worn")]
        case Item():
            lines = [*_item(card), *_gear(card, "Ridden" if card.speed else "Carried")]
    return tuple(capital(line) for line in lines if line)


def pounds(weight: int) -> str:
    """A weight in tenths of a pound, as its number of pounds."""
    whole, tenths = divmod(weight, POUND)
    return f"{whole}.{tenths}" if tenths else str(whole)


def bonus_text(bonus: Bonus) -> str:
    return ", ".join(f"{n:+} {_BONUSES.get(field, field.title())}" for field, n in asdict(bonus).items() if n)


def change_text(change: Change) -> str:
    amounts = (f"{getattr(change, field):+}{words}" for field, words in _CHANGES.items() if getattr(change, field))
    return f"{change.about or listed(change.cards)}: {', '.join(amounts)}"


def _line(*parts: object) -> str:
    """The parts that are text. The others stand for figures that a card lacks."""
    return ", ".join(part for part in parts if part and isinstance(part, str))


def _between(pair: tuple[int, int]) -> str:
    return str(pair[0]) if pair[0] == pair[1] else f"{pair[0]}-{pair[1]}"


def _areas(areas: Sequence[Area]) -> str:
    return "all areas" if len(areas) == len(Area) else listed(areas)


def _culture(card: Culture) -> list[str]:
    bonuses = _line(*(card.bonuses.of(each) and f"{card.bonuses.of(each):+} {each.title()}" for each in Aptitude))
    return [
        bonuses,
        f"At most {card.limits}" * any(card.limits),
        f"Lives {card.age_span} years, peak at {card.age_peak}",
        f"{_between(card.height)} in, {'-'.join(dict.fromkeys(map(pounds, card.weight)))} lb",
        f"Flesh {_between(card.male_flesh)}% male, {_between(card.female_flesh)}% female",
        f"Knows {listed(card.skills)}" * bool(card.skills),
    ]


def _profession(card: Profession) -> list[str]:
    return [
        f"Opens {listed(each.title() for each in card.categories)} skills" * bool(card.categories),
        f"Needs {card.requires}" * any(card.requires),
        f"Trains for {months_text(card.months)}" * bool(card.months),
    ]


def _attempt(card: Skill) -> list[str]:
    if card.passive or (card.changes and not card.is_usable and not card.modifier):
        return [f"{listed(each.title() for each in card.categories)}, always in force"]
    check = f"{card.check.title()} check" + f" {card.modifier:+}" * bool(card.modifier)
    if not card.is_usable:
        return [f"{check}, at obstacles"]
    return [
        _line(check, f"{card.time} s" if card.time else "instant"),
        _line(card.opening and "first act of the round", card.needs_weapon and "needs a weapon"),
        f"Drains {card.drain}" * any(card.drain),
    ]


def _effects(card: Skill) -> list[str]:
    whom = {Target.FRIEND: "Self or a friend", Target.ENEMY: "An enemy"}.get(card.target)
    span = "this round" if card.duration is None else f"for {card.duration} s" * bool(card.duration)
    lasting = "" if card.passive else f"Next blow {span}".strip() if card.one_blow else span
    blow = _line(card.areas and f"strikes {_areas(card.areas)}", card.no_defense and "no Defense")
    carried = _line(card.sweep and f"up to {card.sweep} foes within {card.range or 5} ft", bonus_text(card.bonus))
    carried = _line(carried, card.one_blow and blow)
    return [
        _line(whom and f"{whom} within {card.range or 5} ft", card.radius and f"{card.radius} ft around"),
        _line(f"Damage Force {card.damage_force}", card.damage_kind, blow) * bool(card.damage_force),
        f"{lasting}: {carried}" if lasting and carried else carried,
        _line(card.heal and f"heals {card.heal}", card.delay and f"the target loses {card.delay} s"),
    ]


def _learning(card: Skill) -> list[str]:
    categories = listed(each.title() for each in card.categories) * (len(card.categories) > 1 and not card.passive)
    needs = _line(str(card.requires), card.builds_on)
    return [
        f"Needs {needs}" * bool(needs),
        _line(
            categories, card.lxp and f"{card.lxp} LXP", card.lore_months and f"{months_text(card.lore_months)} to learn"
        ),
        "Anyone may try it" * card.untrained,
    ]


def _weapon(card: Weapon) -> list[str]:
    least = card.penetration if card.least_penetration is None else card.least_penetration
    shots = counted(card.ammunition, "shot")
    return [
        _line(f"Damage Force {_between((card.force + least, card.damage_force))}", card.damage_kind),
        f"Force {card.force}, Penetration {_between((least, card.penetration))}",
        _line(
            f"{card.length} in", f"Bluntness {card.bluntness}", card.reach > 5 and not card.is_fired and "reach 10 ft"
        ),
        _line(f"Fires {card.range} ft", shots, card.reload and f"reload {card.reload} s") * card.is_fired,
        f"Each shot has Movement Force {card.projectile_force}" * card.is_fired,
        f"Can be thrown {card.range} ft" * card.can_be_thrown,
        _line(card.areas and f"Strikes {_areas(card.areas)}", card.no_defense and "no Defense"),
    ]


def _armor(card: Armor) -> list[str]:
    return [
        _line(f"Rank {card.rank} on {_areas(card.areas)}", card.held and "held"),
        _line(*(f"{amount:+} against {kind}" for kind, amount in card.against)),
    ]


def _item(card: Item) -> list[str]:
    return [
        f"A mount: {card.speed} ft a round" * bool(card.speed),
        _line(f"Heals {card.heal}", f"{card.time} s" if card.time else "instant", "used up") * bool(card.heal),
    ]


def _gear(card: Gear, while_: str) -> list[str]:
    weight = "Part of the body" if card.natural else f"{pounds(card.weight)} lb"
    return [
        f"{while_}: {bonus_text(card.bonus)}" * (card.bonus != Bonus()),
        *map(change_text, card.changes),
        _line(weight, card.penalty and f"+{pounds(card.penalty)} encumbrance", card.cost and f"cost {card.cost}"),
    ]
