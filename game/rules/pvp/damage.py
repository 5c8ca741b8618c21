"""The arithmetic of a hit. Previews, the AI and the real attack all come here."""

from collections.abc import Iterable

from game.rules.pvp.components import Body
from game.rules.pvp.model import Anatomy, Blow, Material, Part


def reduction(material: Material, blow: Blow) -> int:
    """What armour takes off one hit while it has DP."""
    if blow.piercing and not material.pierce_resistant:
        return 0
    return next((amount for kind, amount in material.reductions if kind is blow.kind), 0)


def bonus_percent(part: Part, blow: Blow) -> int:
    """How what gets past the armour is scaled."""
    against_flesh = blow.flesh_percent if part.inner.casefold() == "flesh" else 100
    return against_flesh * blow.unarmored_percent // 100


def behind(anatomy: Anatomy, index: int, blow: Blow) -> int | None:
    """The part whose flesh lies behind this armour. A plate such as the Back passes on only an aimed blow."""
    part = anatomy.parts[index]
    if part.flesh:
        return index
    return None if blow.everywhere else part.parent


def struck_parts(anatomy: Anatomy, aim: int | None) -> tuple[int, ...]:
    return tuple(range(len(anatomy.parts))) if aim is None else (aim,)


def strike(anatomy: Anatomy, body: Body, blow: Blow, parts: Iterable[int], hits: int) -> Body:
    """The body after so many hits on each of `parts`, one hit at a time: armour first, and the rest to flesh."""
    flesh, armor = list(body.flesh), list(body.armor)
    for index in parts:
        inner = behind(anatomy, index, blow)
        softened = max(0, blow.amount - reduction(anatomy.parts[index].material, blow))
        percent = 0 if inner is None else bonus_percent(anatomy.parts[inner], blow)
        for _ in range(hits):
            amount = softened if armor[index] else blow.amount
            absorbed = min(amount, armor[index])
            armor[index] -= absorbed
            if inner is not None:
                flesh[inner] = max(0, flesh[inner] - (amount - absorbed) * percent // 100)
    return Body(tuple(flesh), tuple(armor))


def modifiers(anatomy: Anatomy, before: Body, after: Body, blow: Blow, parts: Iterable[int]) -> tuple[str, ...]:
    """The rules that shaped the change from `before` to `after`, in words."""
    said = []
    for index in parts:
        part, inner = anatomy.parts[index], behind(anatomy, index, blow)
        if before.armor[index] and (amount := reduction(part.material, blow)):
            said.append(f"{part.material.name} takes {amount} off each hit")
        if inner is not None and after.flesh[inner] < before.flesh[inner]:
            if inner != index:
                said.append(f"what passes the {part.name} goes to the {anatomy.parts[inner].name}")
            if (percent := bonus_percent(anatomy.parts[inner], blow)) != 100:
                said.append(f"what passes the armour counts x{percent / 100:g}")
    return tuple(dict.fromkeys(said))
