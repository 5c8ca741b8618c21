"""A unit at a glance: for the panel, and for the public JSON."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec.structs import asdict

from game.engine.components import Component, Out
from game.engine.mechanics.timeline import SECONDS, Start, now
from game.engine.showing.panels import (
    BodyDiagram,
    BodyPart,
    Card,
    Figures,
    Gauge,
    Hand,
    Layer,
    Note,
    Phases,
    PlayingCard,
)
from game.engine.view import View
from game.rules.threed.blows import chosen_force, guard_of
from game.rules.threed.components import Bout, Caps, Effects, Idle, Kit, Stamina, Stats
from game.rules.threed.emblems import emblem_of
from game.rules.threed.gear import holdings, holdings_of, shots_left
from game.rules.threed.model import Aptitude, Area, Character, Gear, Skill, Target, Weapon
from game.rules.threed.options import CALLED_SHOTS
from game.rules.threed.pace import feet_left, speed_of
from game.rules.threed.steps.rounds import STAYING_POWER, WEARINESS
from game.rules.threed.wording import figures

_STAGES = ("Opening", "Fighting", "Moves only")


def unit_fields(components: Sequence[Component]) -> dict[str, object]:
    own = {type(component): component for component in components}
    character, caps, kit, start = own[Character], own[Caps], own[Kit], own.get(Start)
    effects = own[Effects]
    assert isinstance(character, Character) and isinstance(caps, Caps)
    assert isinstance(kit, Kit) and isinstance(effects, Effects)
    held = holdings(character, kit)
    return {
        "caps": caps.points._asdict(),
        "start_second": start.second if isinstance(start, Start) else None,
        "stats": asdict(own[Stats]),
        "sheet": {
            "maps": character.maps._asdict(),
            "armor": {area.lower(): sum(p.rank for p in held.armor if area in p.areas) for area in Area},
            "weapon": held.in_hand.name,
            "items": {card.name: card.count for card in held.gear},
            "ammo": {weapon.name: shots_left(weapon, kit) for weapon in held.weapons if weapon.is_fired},
            "skills": [skill.name for skill in held.skills],
            "effects": [effect.skill.name for effect in effects.held],
        },
    }


def phases(view: View, unit: str) -> Phases:
    bout = view.get(unit, Bout)
    stage = _STAGES[2 if bout.is_spent else bout.has_begun]
    return Phases(_STAGES, stage, "End round", "the second on which you would arrive", True, "Tactics")


def card(view: View, unit: str) -> Card:
    character, caps = view.get(unit, Character), view.get(unit, Caps).points
    maps, left = character.maps, feet_left(view, unit)
    gauges = [
        Gauge(each.title(), own, most, f"{own}/{most}", "energy" if each is Aptitude.DESIRE else "health")
        for each, own, most in zip(Aptitude, caps, maps, strict=True)
    ]
    gauges.append(Gauge("Feet", left, speed_of(view, unit) + view.get(unit, Bout).sprint, str(left), "move"))
    # What stands between a unit and a death check is its weakest aptitude, with Desire to fall back on.
    health = min(Fraction(caps.of(area.aptitude) + caps.desire, maps.of(area.aptitude) + maps.desire) for area in Area)
    is_afoot = character.look == "rider" and any(i.speed for i in character.items) and not holdings_of(view, unit).mount
    return Card(
        Fraction(0) if view.has(unit, Out) else health,
        (*gauges, *_notes(view, unit), _figures(view, unit), _body(view, unit), Hand(tuple(_hand(view, unit)))),
        "spearman" if is_afoot else character.look,
    )


def _notes(view: View, unit: str) -> Iterator[Note]:
    if view.has(unit, Out):
        return
    bout, idle, rounds = view.get(unit, Bout), view.find(unit, Idle), view.get(unit, Stamina).rounds
    if idle and idle.lost and idle.until >= now(view):
        yield Note(f"staggered until {_when(view, idle.until)}", badge="Staggered")
    for effect in view.get(unit, Effects).held:
        skill = effect.skill
        lasts = "for its next blow" if skill.one_blow else f"until {_when(view, effect.until)}"
        yield Note(f"{skill.name} {lasts}", "bad" if skill.target is Target.ENEMY else "good", skill.name)
    if rounds >= STAYING_POWER:
        yield Note(f"tiring: each round without rest costs {WEARINESS}", badge="Tiring")
    if bout.sprint:
        yield Note(f"sprinting, for {bout.sprint} more feet", "good", "Sprint")
    if bout.is_spent:
        yield Note("no attack this round", "plain")


def _when(view: View, second: int) -> str:
    number, within = divmod(second, SECONDS)
    return f"second {within}" + f" of round {number}" * (number != view.clock.round)


def _figures(view: View, unit: str) -> Figures:
    stats, weapon = view.get(unit, Stats), holdings_of(view, unit).in_hand
    force = weapon.projectile_force if weapon.is_fired else chosen_force(stats, view.get(unit, Kit))
    entries = (
        ("Attack", stats.attack, "Chance Dice must show this or less to strike."),
        ("Defense", stats.defense, "Chance Dice that show this or less avoid a blow."),
        ("Toughness", stats.toughness, "Comes off every blow, after armour."),
        ("Initiative", stats.initiative, "The more a roll is under this, the earlier the unit starts its round."),
        ("Damage", stats.damage_force + force, f"{stats.damage_force} Damage Force and {force} Movement Force."),
        (
            "Rate",
            stats.wielding_rate,
            f"Seconds to wind up: Force {weapon.force} less Movement {stats.movement}, over 10.",
        ),
    )
    return Figures(tuple((name, str(value), why) for name, value, why in entries))


def _body(view: View, unit: str) -> BodyDiagram:
    guard, character = guard_of(view, unit), view.get(unit, Character)

    def part(area: Area) -> BodyPart:
        rank, aptitude = guard.rank([area]), area.aptitude
        whole = max(rank, sum(piece.rank for piece in character.armor if area in piece.areas))
        points = Layer(aptitude.title(), guard.caps.of(aptitude), guard.maps.of(aptitude))
        parent = "" if area is Area.BODY else Area.BODY.value
        return BodyPart(area.value, points, Layer("Armour", rank, whole) if whole else None, parent=parent)

    return BodyDiagram(tuple(map(part, Area)), "Armour + points", CALLED_SHOTS in view.setup.options, character.look)


def _hand(view: View, unit: str) -> Iterator[PlayingCard]:
    character, held, kit = view.get(unit, Character), holdings_of(view, unit), view.get(unit, Kit)
    in_play = {held.in_hand.name, *(effect.skill.name for effect in view.get(unit, Effects).held)}
    in_play |= {card.name for card in (*held.armor, *filter(None, [held.mount]))}
    in_play |= {skill.name for skill in held.skills if isinstance(skill, Skill) and skill.passive}
    origins = (*filter(None, [character.culture]), *character.professions)
    for each in (*held.weapons, *held.skills, *held.armor, *held.items, *origins):
        count = each.count if isinstance(each, Gear) else 1
        count = shots_left(each, kit) if isinstance(each, Weapon) and each.is_fired else count
        kind = type(each).__name__.replace("Armor", "Armour")
        yield PlayingCard(
            each.name, kind, emblem_of(each), figures(each), each.description, count, each.name in in_play
        )
