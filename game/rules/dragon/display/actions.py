"""What a player is offered: squares to reach, buttons, the spell list, and marks on the board."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.board.areas import spots_open_to
from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.components import Identity, Out
from game.engine.mechanics.obstacles import obstacle_markers
from game.engine.orders import Order, Standing
from game.engine.showing.panels import Action, Marker
from game.engine.view import View
from game.rules.dragon import legality
from game.rules.dragon.components import Magic, Prone
from game.rules.dragon.dragons import pose_at
from game.rules.dragon.magic import can_share_out, casts_of, cost_of, purse, spell_refusal, spells_of
from game.rules.dragon.model import Aim, Fighter, Flag, Spell
from game.rules.dragon.orders import (
    CHOICES,
    FREE_ATTACKS,
    Assault,
    Attack,
    Cast,
    Charge,
    Conjure,
    Shoot,
    Stand,
    Teleport,
)
from game.rules.dragon.routes import STRIDE, stride_for
from game.rules.dragon.steps.acting import TakeAction
from game.rules.dragon.steps.casting import Casting
from game.rules.dragon.steps.sending import Sending
from game.rules.dragon.traits import codex_of, is_magic_user
from game.rules.dragon.zones import slips_away, takes_free_attacks, watchers, zone_of

_TOPICS = {
    FREE_ATTACKS: "Strikes an enemy that leaves its threat zone, or shoots from within it.",
    CHOICES: "Picks for itself whom its icons and shared spells touch. Ask lets you pick.",
}
_WANTED = {
    Aim.ENEMY: "no enemy to touch",
    Aim.ENEMY_ARMY: "no enemy in sight",
    Aim.FRIEND: "no friend to touch",
    Aim.DEAD: "no dead to touch",
    Aim.HURT_OR_LATELY_DEAD: "no friend is hurt",
    Aim.TILE: "no room for it",
}
_BARRED = {"in-force": "already in force", "too-many": "too many units"}


def reach(view: View, unit: str) -> dict[Spot, str]:
    if isinstance(view.decision, Sending):
        return dict.fromkeys(legality.landings(view, unit), "")
    if isinstance(view.decision, Casting) or view.has(unit, Prone):
        return {}
    return {spot: str(left) for spot, left in stride_for(view, unit).reach().items()}


def markers(view: View) -> list[Marker]:
    """With the threat zones that bear on the unit that is to act."""
    unit = view.decision.unit if isinstance(view.decision, TakeAction) else None
    if unit is None or slips_away(view, unit):
        return obstacle_markers(view)
    zones = [zone_of(view, foe) for foe in watchers(view, unit) if takes_free_attacks(view, foe)]
    threats = (Marker(spot, "threat") for spot in dict.fromkeys(spot for zone in zones for spot in zone))
    return [*threats, *(Marker(spot, "risk") for spot in _risky(view, unit, zones)), *obstacle_markers(view)]


def _risky(view: View, unit: str, zones: list[list[Spot]]) -> list[Spot]:
    """The squares whose way leaves a zone. A survey lists each square after the one before it."""
    risky: dict[Spot, None] = {}
    for spot, way in stride_for(view, unit).survey().items():
        if way.previous and (way.previous in risky or any(way.previous in z and spot not in z for z in zones)):
            risky[spot] = None
    return list(risky)


def actions(view: View, unit: str) -> list[Action]:
    if isinstance(view.decision, Sending):
        return []
    if isinstance(view.decision, Casting):
        spells = (_spell(view, unit, spell) for spell in spells_of(view, unit))
        return [*spells, *[_setting(view, unit, CHOICES)] * can_share_out(view, unit)]
    return [*_deeds(view, unit), *(_setting(view, unit, topic) for topic in _TOPICS)]


def _setting(view: View, unit: str, topic: str) -> Action:
    order = Standing.following(view, unit, topic)
    return Action(topic.capitalize(), view.stance(unit, topic), _TOPICS[topic], (order,), is_setting=True)


def _deeds(view: View, unit: str) -> Iterator[Action]:
    fighter, here = view.get(unit, Fighter), view.spot(unit)
    if view.has(unit, Prone):
        yield Action("Stand", "one action", "Gets up, and has a threat zone again.", (Stand(unit),))
    if fighter.has_missile_weapon:
        span = legality.missile_range(view, unit)
        seen = spots_open_to(view.board, here, span[-1], square=True)
        area = tuple(spot for spot in seen if squares_apart(here, spot) in span)
        rule = "Rolls missiles at an enemy in sight. Each enemy beside the shooter strikes it first."
        yield _assault(view, Shoot(unit), "Shoot", f"range {span[0]} to {span[-1]}", rule, area)
    yield _assault(
        view, Attack(unit), "Skirmish", "a neighbour", "Rolls melee at a neighbour.", tuple(zone_of(view, unit))
    )
    rule = f"Moves and rolls melee in one action, at an enemy within {STRIDE} squares."
    yield _assault(view, Charge(unit), "Charge", f"within {STRIDE}", rule, tuple(reach(view, unit)))
    if is_magic_user(codex_of(view), fighter):
        refusal = legality.refusal(view, Conjure(unit))
        names = ", ".join(f"{spell.name} {spell.cost}" for spell in spells_of(view, unit))
        orders: tuple[Order, ...] = () if refusal else (Conjure(unit),)
        detail, rule = f"{view.get(unit, Magic).points} points kept", f"Rolls for spell points, then casts: {names}."
        yield Action("Magic", detail, rule, orders, refusal.text if refusal else "", is_ordinary=False)
    if (power := legality.teleport_of(view, unit)) and not view.has(unit, Prone):
        for passengers in dict.fromkeys([(), legality.passengers_of(view, unit)]):
            name = f"{power.name} with {len(passengers)}" if passengers else power.name
            detail = "free teleport" if Flag.TELEPORT in power.boon.flags else "teleport"
            rule = "Teleports to any free square" + f", with {', '.join(passengers)}" * bool(passengers) + "."
            sample, area = tuple(legality.teleports(view, unit, passengers)), tuple(legality.landings(view, unit))
            yield Action(
                name,
                detail,
                rule,
                sample,
                "" if sample else "no square is free",
                area,
                Teleport(unit, passengers),
                False,
            )


def _assault(view: View, blank: Assault, name: str, detail: str, rule: str, area: tuple[Spot, ...]) -> Action:
    if refusal := legality.action_refusal(view, blank.unit, type(blank)):
        return Action(name, detail, rule, (), refusal.text, (), blank)
    orders = tuple(legality.assaults(view, blank.unit, type(blank)))
    return Action(name, detail, rule, orders, "" if orders else "no enemy is in its reach; move first", area, blank)


def _spell(view: View, unit: str, spell: Spell) -> Action:
    """Its refusal is a few words, to fit beside its name in the book."""
    cost, blank = cost_of(view, unit, spell), Cast(unit, spell.name)
    detail, short = f"{cost}{' a health' * spell.per_health}", f"{cost}{'+' * spell.per_health}"
    page = Action(spell.name, detail, spell.text, (), is_ordinary=False, cost=short, colours=spell.colours)
    if refusal := spell_refusal(view, unit, spell):
        lack = cost - purse(view, unit)
        return replace(page, refusal=f"needs {lack} more" if lack > 0 else _BARRED.get(refusal.reason, refusal.text))
    casts = tuple(casts_of(view, unit, spell))
    page = replace(page, orders=casts, refusal="" if casts else _WANTED[spell.aim])
    if spell.aim in (Aim.DEAD, Aim.HURT_OR_LATELY_DEAD):  # the dead cannot be pointed at
        return replace(page, menu=tuple(_entry(view, unit, spell, str(cast.target)) for cast in casts))
    if spell.aim is Aim.TILE:
        area = tuple(spot for spot in legality.landings(view, unit) if pose_at(view, spot))
        page = replace(page, area=area, orders=casts or tuple(replace(blank, target=spot) for spot in area[:1]))
        page = replace(page, refusal="") if page.orders else page
    return page if spell.aim is Aim.NONE else replace(page, untargeted=blank)


def _entry(view: View, unit: str, spell: Spell, target: str) -> str:
    who = f"{target}, {view.get(target, Identity).name} of {view.controller(target)}"
    return f"{who} ({'dead' if view.has(target, Out) else 'hurt'}), for {cost_of(view, unit, spell, target)}"
