"""The arithmetic of a hit. Previews, the AI and the real attack all come here."""

from collections.abc import Collection, Iterable

from game.rules.pvp.body import injuries
from game.rules.pvp.components import Body
from game.rules.pvp.model import Anatomy, Blow, Material, Mend, Part


def reduction(material: Material, blow: Blow) -> int:
    """What armour takes off one hit while it has DP."""
    if blow.piercing and not material.pierce_resistant:
        return 0
    return next((amount for kind, amount in material.reductions if kind is blow.kind), 0)


def armor_percent(material: Material, blow: Blow) -> int:
    """How armour scales one hit while it has DP. Piercing gets past a protection, but a weakness still counts."""
    percent = next((percent for kind, percent in material.percents if kind is blow.kind), 100)
    return max(100, percent) if blow.piercing and not material.pierce_resistant else percent


def bonus_percent(part: Part, blow: Blow) -> int:
    """How what gets past the armour is scaled."""
    return (blow.flesh_percent if part.is_flesh else blow.machine_percent) * blow.unarmored_percent // 100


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
        inner, material = behind(anatomy, index, blow), anatomy.parts[index].material
        bare = blow.amount + blow.soft_bonus
        scaled = (blow.amount if material.pierce_resistant else bare) * armor_percent(material, blow) // 100
        softened = max(0, scaled - reduction(material, blow))
        percent = 0 if inner is None else bonus_percent(anatomy.parts[inner], blow)
        for _ in range(hits):
            plate = 0 if blow.ignores_armor else armor[index]
            amount = softened if plate else bare
            absorbed = min(amount, plate)
            armor[index] -= absorbed
            if inner is not None:
                flesh[inner] = max(0, flesh[inner] - (amount - absorbed) * percent // 100)
    return Body(tuple(flesh), tuple(armor))


def mend(anatomy: Anatomy, body: Body, effect: Mend, parts: Iterable[int], ejected: Collection[int] = ()) -> Body:
    """The body after one use of a heal or a repair on each of `parts`."""
    flesh, armor, lost = list(body.flesh), list(body.armor), injuries(anatomy, body).lost
    for index in (index for index in parts if index not in lost):
        part = anatomy.parts[index]
        inner = min(effect.amount, part.flesh - flesh[index]) if part.is_flesh != effect.repair else 0
        flesh[index] += inner
        if effect.repair and index not in ejected:
            armor[index] = min(part.armor, armor[index] + effect.amount - inner)
    return Body(tuple(flesh), tuple(armor))


def modifiers(anatomy: Anatomy, before: Body, after: Body, blow: Blow, parts: Iterable[int]) -> tuple[str, ...]:
    """The rules that shaped the change from `before` to `after`, in words."""
    said = ["ignores armour"] if blow.ignores_armor else []
    for index in parts:
        part, inner = anatomy.parts[index], behind(anatomy, index, blow)
        armored = before.armor[index] and not blow.ignores_armor
        if blow.soft_bonus and not (armored and part.material.pierce_resistant):
            said.append(f"{blow.soft_bonus} more against what does not resist piercing")
        share = armor_percent(part.material, blow)
        if armored and share != 100:
            does = f"makes each hit count x{share / 100:g}" if share else f"is immune to {blow.kind} damage"
            said.append(f"{part.material.name} {does}")
        if armored and share and (amount := reduction(part.material, blow)):
            said.append(f"{part.material.name} takes {amount} off each hit")
        if inner is not None and after.flesh[inner] < before.flesh[inner]:
            if inner != index:
                said.append(f"what passes the {part.name} goes to the {anatomy.parts[inner].name}")
            if (percent := bonus_percent(anatomy.parts[inner], blow)) != 100:
                said.append(f"what passes the armour counts x{percent / 100:g}")
    return tuple(dict.fromkeys(said))
