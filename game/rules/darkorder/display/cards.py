"""A unit at a glance: for the panel and the ribbon, and for the public JSON."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from game.engine.components import Component, Identity, Out
from game.engine.showing.panels import Card, Figures, Gauge, Hand, Note, Panel, Phases, PlayingCard, Turn
from game.engine.view import View
from game.rules.darkorder.components import Hiding, Pack, Points, Slot, Statuses
from game.rules.darkorder.model import Armor, Character, Form, Power, Stat, Weapon
from game.rules.darkorder.steps.turns import turn_order
from game.rules.darkorder.traits import armor_of, count_of, squares_left, stat_of, stride_of
from game.rules.darkorder.wording import boon_text, emblem_of, figures

_USES = {
    Stat.DEXTERITY: "An attack hits on this or less, and is critical on exactly this. Hiding checks it.",
    Stat.FORTITUDE: "Gives health, wields heavy weapons, and resists poison and blows.",
    Stat.INTELLECT: "A spell works on this or less.",
    Stat.PERCEPTION: "The highest acts first. It finds hidden foes and traps.",
    Stat.WILLPOWER: "Gives magic, and resists fear and curses.",
}


def unit_fields(components: Sequence[Component]) -> dict[str, object]:
    own = {type(component): component for component in components}
    character, points, pack, statuses = own[Character], own[Points], own[Pack], own[Statuses]
    assert isinstance(character, Character) and isinstance(points, Points)
    assert isinstance(pack, Pack) and isinstance(statuses, Statuses)
    items = (power for power in character.powers if power.form is Form.ITEM)
    return {
        "hp": points.hp,
        "mp": points.mp,
        "sheet": {
            "stats": character.stats._asdict(),
            "figures": {"level": character.level, "max_hp": character.most_hp, "max_mp": character.most_mp},
            "items": {item.name: item.count - pack.used.count(item.name) for item in items},
            "effects": [*(status.name for status in statuses.held), *["Hidden"] * (Hiding in own)],
        },
    }


def coming(view: View) -> list[Turn]:
    return [Turn(unit, None, slot.is_done) for unit, slot in turn_order(view)]


def phases(view: View, unit: str) -> Phases:
    slot = view.find(unit, Slot)
    current = "Action" if slot and not squares_left(view, unit) else "Move"
    return Phases(("Move", "Action"), current, "End turn", "the squares that it would have left")


def card(view: View, unit: str) -> Card:
    character, points, left = view.get(unit, Character), view.get(unit, Points), squares_left(view, unit)
    gauges = (
        Gauge("Health", points.hp, character.most_hp, f"{points.hp}/{character.most_hp}", "health"),
        Gauge("Magic", points.mp, character.most_mp, f"{points.mp}/{character.most_mp}", "energy"),
        Gauge("Squares", left, stride_of(view, unit), str(left), "move"),
    )
    stats = ((stat.title(), str(stat_of(view, unit, stat)), use) for stat, use in _USES.items())
    armor = ("Armour", str(armor_of(view, unit)), "A hit on this or less is blocked, and does this much less.")
    panels: tuple[Panel, ...] = (*gauges, *_notes(view, unit), Figures((*stats, armor)), Hand(tuple(_hand(view, unit))))
    is_hiding = view.has(unit, Hiding) and not view.has(unit, Out)
    health = Fraction(points.hp, character.most_hp)
    return Card(health, panels, character.look, bearing="hiding" if is_hiding else "upright")


def _notes(view: View, unit: str) -> Iterator[Note]:
    character = view.get(unit, Character)
    if view.has(unit, Hiding) and not view.has(unit, Out):
        yield Note("hidden from its enemies, until it attacks, is hurt or is spotted", "good", "Hidden")
    for status in view.get(unit, Statuses).held:
        text = f"{status.name}: {boon_text(status.boon, status.turns)}"
        yield Note(text, "bad" if status.is_harmful else "good", status.name)
    named = view.get(unit, Identity).name
    kinds = (kind for kind in (character.background, character.calling) if kind and kind not in named)
    yield Note(" ".join((f"level {character.level}", *kinds)), "plain")


def _hand(view: View, unit: str) -> Iterator[PlayingCard]:
    character, active = view.get(unit, Character), {status.name for status in view.get(unit, Statuses).held}
    cards: list[Weapon | Power | Armor] = [*character.weapons, *character.powers, *character.armor]
    for each in cards:
        kind, count, in_play = type(each).__name__.replace("Armor", "Armour"), 1, each.name in active
        if isinstance(each, Power):
            kind, in_play = each.form.title(), in_play or each.is_passive
            count = count_of(view, unit, each) if each.form is Form.ITEM else 1
        if count:
            yield PlayingCard(each.name, kind, emblem_of(each), figures(each), each.description, count, in_play)
