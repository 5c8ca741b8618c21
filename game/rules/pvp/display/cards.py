"""How a unit is shown: its card in the window, and its fields in the public JSON."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import astuple

from game.engine.components import Component, Out
from game.engine.english import counted
from game.engine.showing.panels import BodyDiagram, BodyPart, Card, Gauge, Layer, Note, Panel, Phases
from game.engine.view import View
from game.engine.world import C
from game.rules.pvp.body import injuries_of, vital_parts
from game.rules.pvp.components import Activity, Afflictions, Body, Modes, MovementPoints, Phase, Stores
from game.rules.pvp.fitness import afflictions_of, mobility_of
from game.rules.pvp.model import STAMINA, TENTHS, Sheet, StockKind, mp_text


def unit_fields(components: Sequence[Component]) -> dict[str, object]:
    def own(kind: type[C]) -> C:
        return next(component for component in components if isinstance(component, kind))

    sheet, body, amounts = own(Sheet), own(Body), own(Stores).amounts

    def stocks(kind: StockKind) -> list[tuple[int, str]]:
        return [(index, stock.name) for index, stock in enumerate(sheet.stocks) if stock.kind is kind]

    whole, tenths = divmod(own(MovementPoints).tenths, TENTHS)
    return {
        "mp": (whole * TENTHS + tenths) / TENTHS if tenths else whole,
        "stamina": amounts[STAMINA],
        "parts": {p.name: {"flesh": body.flesh[i], "armor": body.armor[i]} for i, p in enumerate(sheet.anatomy.parts)},
        "ammo": {name: list(amounts[index : index + 2]) for index, name in stocks(StockKind.ROUNDS)},
        "items": {name: amounts[index] for index, name in stocks(StockKind.ITEM)},
        "status": {
            **{name: amounts[index] for index, name in stocks(StockKind.STATUS)},
            **{mode.name: value for mode, value in zip(sheet.modes, own(Modes).values, strict=True)},
        },
        "ailments": {
            held.ailment.name: held.turns for c in components if isinstance(c, Afflictions) for held in c.held
        },
        "commands": [command.name for command in sheet.commands],
    }


def phases(view: View, unit: str) -> Phases:
    return Phases((Phase.MOVEMENT, Phase.COMMAND, Phase.ESCAPE), view.get(unit, Activity).phase)


def card(view: View, unit: str) -> Card:
    sheet = view.get(unit, Sheet)
    notes = [Note("out")] if view.has(unit, Out) else _notes(view, unit)
    panels: tuple[Panel, ...] = (*_gauges(view, unit), *notes, _diagram(view, unit))
    hovers = mobility_of(view, unit).hovers
    return Card(_health(view, unit), panels, sheet.look, hovers and not view.has(unit, Out), is_grounded=not hovers)


def _notes(view: View, unit: str) -> list[Note]:
    injuries, sheet = injuries_of(view, unit), view.get(unit, Sheet)
    wounds = [counted(injuries.open_wounds, "open wound")] if injuries.open_wounds else []
    slowed = [f"MP -{mp_text(injuries.mp_penalty)}"] if injuries.mp_penalty else []
    notes = [Note(text) for text in (*wounds, *slowed, *(str(each) for each in injuries.criticals if not each.mp))]
    for ailment, turns in map(astuple, afflictions_of(view, unit).held):
        left = (
            "until cured"
            if turns is None
            else f"{turns} more turn{'s' * (turns > 1)}"
            if turns
            else "until its next turn"
        )
        notes.append(Note(f"{ailment.name}, {left}", "bad" if ailment.is_harmful else "good", ailment.name))
    notes += [
        Note(f"{mode.name}: {value}", "plain")
        for mode, value in zip(sheet.modes, view.get(unit, Modes).values, strict=True)
    ]
    if passive := [command.name for command in sheet.commands if command.trigger]:
        notes.append(Note(f"Passive: {', '.join(passive)}", "plain"))
    return notes


def _health(view: View, unit: str) -> Fraction:
    """The share left of the vital part that is nearest to being destroyed."""
    anatomy, body = view.get(unit, Sheet).anatomy, view.get(unit, Body)
    return min(
        Fraction(body.flesh[i] + body.armor[i], anatomy.parts[i].flesh + anatomy.parts[i].armor or 1)
        for i in vital_parts(anatomy)
    )


def _gauges(view: View, unit: str) -> list[Gauge]:
    sheet, amounts, mp = view.get(unit, Sheet), view.get(unit, Stores).amounts, view.get(unit, MovementPoints).tenths
    spent = {cost.stock for command in sheet.commands for cost in command.costs}
    gauges = [Gauge("MP", mp, mobility_of(view, unit).mp, mp_text(mp), "move")]
    for index, stock in enumerate(sheet.stocks):
        amount, full = amounts[index], stock.maximum or stock.start
        if stock.kind is StockKind.ROUNDS:
            gauges.append(Gauge(stock.name, amount, full, f"{amount} | {amounts[index + 1]}", "supply"))
        elif stock.kind in (StockKind.STAMINA, StockKind.STATUS):
            gauges.append(Gauge(stock.name, amount, full, str(amount), "energy"))
        elif stock.kind is StockKind.ITEM and index in spent:
            gauges.append(Gauge(stock.name, amount, full, str(amount), "supply"))
    return gauges


def _diagram(view: View, unit: str) -> BodyDiagram:
    anatomy, body, lost = view.get(unit, Sheet).anatomy, view.get(unit, Body), injuries_of(view, unit).lost
    parts = (
        BodyPart(
            part.name,
            Layer(part.inner, body.flesh[index], part.flesh) if part.flesh else None,
            Layer(part.material.name or "Armour", body.armor[index], part.armor) if part.armor else None,
            lost=index in lost,
            vital=index in vital_parts(anatomy),
            parent="" if part.parent is None else anatomy.parts[part.parent].name,
        )
        for index, part in enumerate(anatomy.parts)
    )
    return BodyDiagram(tuple(parts), look=view.get(unit, Sheet).look)
