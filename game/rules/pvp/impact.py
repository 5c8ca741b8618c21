"""Whom a command touches once it lands. Previews, the AI and the real thing all come here."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.board.blocks import Terrain
from game.board.sight import has_line
from game.board.space import Spot, distance
from game.engine.view import View
from game.rules.pvp.aiming import Aim, default_part, part_named, target_refusal
from game.rules.pvp.body import injuries_of, linked_parts
from game.rules.pvp.components import Body, Stores
from game.rules.pvp.damage import strike, struck_parts
from game.rules.pvp.fitness import mobility_of
from game.rules.pvp.model import Attack, Blow, Command, DamageKind, Group, Guard, Sheet
from game.rules.pvp.model.effects import Whom
from game.rules.pvp.spread import Occupants, in_splash, spots_behind

SCATTER = "scatter"

_STOPPED = "stopped by water"


class Landing(NamedTuple):
    """Hits on some of a unit's parts. `cause` names any rule that changed the blow on its way."""

    unit: str
    blow: Blow
    parts: tuple[int, ...]
    hits: int
    cause: str = ""


class Impact(NamedTuple):
    """`absorbed` is what the target's shields took, by stock."""

    landings: list[Landing]
    absorbed: dict[int, int]

    def units(self) -> list[str]:
        return list(dict.fromkeys(landing.unit for landing in self.landings))

    def hurt_units(self) -> list[str]:
        """Whom the attack's other effects reach: not those whom a dodge, a shield or water spared altogether."""
        return list(dict.fromkeys(landing.unit for landing in self.landings if landing.cause != _STOPPED))

    def body_after(self, view: View, unit: str) -> Body:
        anatomy, body = view.get(unit, Sheet).anatomy, view.get(unit, Body)
        for landing in self.landings:
            if landing.unit == unit:
                body = strike(anatomy, body, landing.blow, landing.parts, landing.hits)
        return body


def recipients(view: View, unit: str, origin: Spot, command: Command, centre: Spot, occupants: Occupants) -> list[str]:
    """Whom a command is for: its group, or whoever is on its tile and within its radius. A pulse spares its user."""
    occupants = _of_side(view, unit, command.only, occupants)
    if command.group is None:
        near = (spot for spot in occupants if spot != centre and distance(spot, centre) <= command.radius)
        spots = [centre, *(spot for spot in near if command.radius and has_line(view.board, centre, spot))]
        found = [occupants[spot] for spot in spots if spot in occupants]
        is_pulse = command.reach is None and command.is_hostile and not command.attack
        return [other for other in found if not (is_pulse and other == unit)]
    members = [
        other
        for spot, other in occupants.items()
        if not (command.group is Group.TEAM and view.are_enemies(unit, other))
        and not (command.is_hostile and (other == unit or not has_line(view.board, origin, spot)))
    ]
    return [other for other in members if not target_refusal(view, unit, origin, command, other)]


def _of_side(view: View, user: str, only: Whom | None, occupants: Occupants) -> Occupants:
    if only is None:
        return occupants
    return {spot: unit for spot, unit in occupants.items() if is_of_side(view, user, only, unit)}


def is_of_side(view: View, user: str, only: Whom | None, unit: str) -> bool:
    """Whether a command that is `only` for one side, as its user sees them, takes in a unit."""
    return only is None or view.are_enemies(user, unit) == (only is Whom.ENEMIES)


def impact_of(
    view: View, user: str, attack: Attack, aim: Aim, hits: int, occupants: Occupants, guards: Sequence[Guard] = ()
) -> Impact:
    """All the harm that so many hits at `aim` do to units: to whoever is there first."""
    origin, occupants = view.spot(user), _of_side(view, user, attack.only, occupants)
    impact, target = Impact([], {}), occupants.get(aim.spot)
    if target is not None:
        part = _aimed_part(view, origin, attack, aim, target)
        _hit_target(view, impact, attack, Aim(aim.spot, target, part), hits, guards)
        if part is not None and attack.behind_percent:
            name = view.get(target, Sheet).anatomy.parts[part].name
            blow = _share(attack.blow, hits, attack.behind_percent)
            for spot in spots_behind(view.board, origin, aim.spot, occupants):
                if other := occupants.get(spot):
                    like = _like_part(view, origin, other, name)
                    impact.landings.append(_landing(view, other, spot, blow, (like,), 1, "spread"))
    if attack.splash:
        blow = replace(attack.blow, amount=attack.splash.amount, everywhere=True)
        for spot, other in occupants.items():
            if in_splash(view.board, attack, aim.spot, spot):
                parts = struck_parts(view.get(other, Sheet).anatomy, None)
                impact.landings.append(_landing(view, other, spot, blow, parts, hits, "splash"))
    return impact


def _share(blow: Blow, hits: int, percent: int) -> Blow:
    """One hit, of a share of what so many hits list."""
    return replace(blow, amount=blow.amount * hits * percent // 100)


def _aimed_part(view: View, origin: Spot, attack: Attack, aim: Aim, target: str) -> int | None:
    if attack.blow.everywhere:
        return None
    return aim.part if aim.target == target and aim.part is not None else _like_part(view, origin, target, attack.part)


def _like_part(view: View, origin: Spot, unit: str, name: str) -> int:
    part = part_named(view, unit, name) if name else None
    return default_part(view, origin, unit) if part is None else part


def _hit_target(view: View, impact: Impact, attack: Attack, aim: Aim, hits: int, guards: Sequence[Guard]) -> None:
    target, part = aim.target, aim.part
    assert target is not None
    if any(guard.dodges for guard in guards):
        return
    anatomy, blow, cause = view.get(target, Sheet).anatomy, attack.blow, ""
    for avoided in (guard.percent for guard in guards if guard.percent):
        blow, cause = blow.scaled(100 - avoided), f"{avoided}% avoided"
    whole = _landing(view, target, aim.spot, blow, struck_parts(anatomy, part), hits, cause)
    landings = [whole]
    guard = next((guard for guard in guards if guard.shield is not None or guard.part is not None), None)
    if guard and part is not None and whole.cause != _STOPPED:
        if guard.part is not None and guard.part not in injuries_of(view, target).lost:
            part, whole = guard.part, whole._replace(parts=(guard.part,), cause="guarded")
        landings = [whole]
        if guard.shield is not None:
            pool = view.get(target, Stores).amounts[guard.shield]
            impact.absorbed[guard.shield] = min(pool, whole.blow.amount * hits)
            landings = _overdraft(whole, pool)
    impact.landings.extend(landings)
    if part is not None and landings and attack.linked_percent and (linked := linked_parts(anatomy, part)):
        # Marked as on all locations, so that a linked plate passes nothing on.
        blow = replace(_share(blow, hits, attack.linked_percent), everywhere=True)
        impact.landings.append(_landing(view, target, aim.spot, blow, linked, 1, "linked parts"))


def _overdraft(whole: Landing, pool: int) -> list[Landing]:
    """A shield takes whole hits while it can, then part of one; the rest go through."""
    amount = whole.blow.amount
    if pool >= amount * whole.hits:
        return []
    stopped, spare = divmod(pool, amount)
    through = [(amount - spare, 1), (amount, whole.hits - stopped - 1)] if spare else [(amount, whole.hits - stopped)]
    return [
        whole._replace(blow=replace(whole.blow, amount=each), hits=hits, cause="overdraft")
        for each, hits in through
        if hits
    ]


def is_wading(view: View, unit: str, spot: Spot) -> bool:
    return view.board.terrain(spot) is Terrain.WATER and not mobility_of(view, unit).hovers


def _landing(
    view: View, unit: str, spot: Spot, blow: Blow, parts: tuple[int, ...], hits: int, cause: str = ""
) -> Landing:
    if blow.kind is DamageKind.BULLET and is_wading(view, unit, spot):
        return Landing(unit, blow.scaled(50), parts, hits, "halved by water")
    if blow.kind is DamageKind.ENERGY and is_wading(view, unit, spot):
        return Landing(unit, blow.scaled(0), parts, hits, _STOPPED)
    return Landing(unit, blow, parts, hits, cause)
