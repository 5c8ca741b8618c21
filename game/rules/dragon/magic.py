"""Which spells a unit knows, what they cost, and whom they can be cast on."""

from msgspec.structs import replace

from game.board.space import Spot
from game.engine.components import Identity, Out
from game.engine.mechanics.crowds import crowded, others_known
from game.engine.refusals import Refusal
from game.engine.setup import MAX_UNITS
from game.engine.view import View
from game.rules.dragon.causes import Cause, can_return, can_touch
from game.rules.dragon.components import Fallen, Magic, Status, Vitals
from game.rules.dragon.dragons import pose_at
from game.rules.dragon.model import Aim, Codex, Colour, Do, Fighter, Flag, Occasion, Species, Spell, Who
from game.rules.dragon.orders import Cast
from game.rules.dragon.traits import codex_of, has_flag, icons_for, species_of, status_with, statuses_on
from game.rules.dragon.zones import nearest_enemy


def colours_of(view: View, unit: str) -> tuple[Colour, ...]:
    return colours_in(codex_of(view), species_of(view, unit), view.setup.region)


def colours_in(codex: Codex, species: Species, region: str) -> tuple[Colour, ...]:
    wanted = region or next(iter(species.homes), "")
    return species.colours or next((each.colours for each in codex.regions if each.name == wanted), ())


def spells_of(view: View, unit: str) -> list[Spell]:
    """Cheapest first."""
    colours = set(Colour if has_flag(view, unit, Flag.ANY_COLOUR) else colours_of(view, unit))
    species, has_gift = view.get(unit, Fighter).species, has_flag(view, unit, Flag.FREE_DRAGON)
    own = [spell for spell in codex_of(view).spells if spell.species in ("", species)]
    known = [s for s in own if not colours.isdisjoint(s.colours) or (has_gift and gift_for(view, unit, s))]
    return sorted(known, key=lambda spell: spell.cost)


def gift_for(view: View, unit: str, spell: Spell) -> Status | None:
    """The boon that pays for this spell, if it summons a dragon of the right colour."""
    if spell.aim is not Aim.TILE or not (gift := status_with(view, unit, Flag.FREE_DRAGON)):
        return None
    colours = [gift.mark] if gift.mark else colours_of(view, unit)
    return gift if any(each.do is Do.SUMMON for each in spell.effects) and spell.colours[0] in colours else None


def purse(view: View, unit: str) -> int:
    """What it may spend now. While it has a Cantrip's points, it may spend only those."""
    magic = view.get(unit, Magic)
    return magic.points if magic.cantrip is None else magic.cantrip


def most_kept(view: View, unit: str) -> int:
    return view.get(unit, Fighter).health + 1


def cost_of(view: View, unit: str, spell: Spell, target: str = "") -> int:
    if gift_for(view, unit, spell):
        return 0
    return spell.cost * (view.get(target, Fighter).health if spell.per_health and target else 1)


def can_share_out(view: View, unit: str) -> bool:
    """Whether it can now cast a spell that its player may divide among an army."""
    shared = (spell for spell in spells_of(view, unit) if any(each.do is Do.SHARE for each in spell.effects))
    return any(not spell_refusal(view, unit, spell) for spell in shared)


def cause_of(view: View, cast: Cast) -> Cause:
    """With no target named, a spell for a friend is for its caster, and one for an army for the nearest enemy's."""
    spell, unit = codex_of(view).spell_named[cast.spell], cast.unit
    tile, target = (cast.target, "") if isinstance(cast.target, Spot) else (None, cast.target or "")
    if not target and spell.aim in (Aim.FRIEND, Aim.HURT_OR_LATELY_DEAD):
        target = unit
    elif not target and spell.aim is Aim.ENEMY_ARMY:
        target = nearest_enemy(view, unit) or ""
    return Cause(unit, spell.name, target, tile, is_spell=True, colour=spell.colours[0])


def spell_refusal(view: View, unit: str, spell: Spell) -> Refusal | None:
    """Why it could be cast on nobody at all."""
    if spell not in spells_of(view, unit):
        who = spell.species if spell.species not in ("", view.get(unit, Fighter).species) else ""
        need = f"only {who} cast it" if who else f"it is {' or '.join(spell.colours)} magic"
        return Refusal("unknown-spell", f"{unit} cannot cast {spell.name}: {need}; pick one of its own spells")
    if cost_of(view, unit, spell) > purse(view, unit):
        return _too_dear(view, unit, spell.name, spell.cost)
    if any(each.do is Do.SUMMON for each in spell.effects) and len(view.each(Identity)) >= MAX_UNITS:
        return Refusal("too-many", f"a battle holds at most {MAX_UNITS} units; cast something else")
    wide = [each.boon for each in spell.effects if each.on in (Who.OWN_ARMY, Who.EVERYONE) and each.boon]
    if wide and not wide[0].stacks and any(_is_fresh(view, s, spell.name) for s in statuses_on(view, unit)):
        return Refusal("in-force", f"{spell.name} is already in force, and does not add to itself; cast something else")
    return None


def _is_fresh(view: View, status: Status, name: str) -> bool:
    """One from the last round may be renewed."""
    return status.name == name and status.round > view.clock.round


def _too_dear(view: View, unit: str, name: str, cost: int) -> Refusal:
    return Refusal(
        "too-dear", f"{name} costs {cost}, and {unit} has {purse(view, unit)}; cast something cheaper, or end"
    )


def cast_refusal(view: View, cast: Cast) -> Refusal | None:
    unit, spell = cast.unit, codex_of(view).spell_named.get(cast.spell)
    if spell is None:
        return Refusal("unknown-spell", f"there is no spell {cast.spell}; pick one of {unit}'s")
    cause = cause_of(view, cast)
    if refusal := spell_refusal(view, unit, spell) or _aim_refusal(view, spell, cause):
        return refusal
    cost = cost_of(view, unit, spell, cause.target)
    return _too_dear(view, unit, f"{spell.name} on {cause.target}", cost) if cost > purse(view, unit) else None


def _aim_refusal(view: View, spell: Spell, cause: Cause) -> Refusal | None:
    unit, target, name = cause.source, cause.target, spell.name
    if spell.aim is Aim.NONE:  # naming one of the army that it is for does no harm
        is_idle = cause.tile or (target and view.are_enemies(unit, target))
        return Refusal("wrong-target", f"{name} takes no target; leave out 'on'") if is_idle else None
    if spell.aim is Aim.TILE or cause.tile:
        return _tile_refusal(view, spell, cause)
    if target not in view.known_units():
        return Refusal("no-target", f"{name} needs a target; write 'cast {name} on UNIT'")
    if fault := _unit_fault(view, spell.aim, unit, target):
        return Refusal("wrong-target", f"{name} is for {fault}, which {target} is not; pick another")
    own = [each for each in spell.effects if each.on is Who.TARGET]
    if own and not any(can_touch(view, target, each, cause) for each in own):
        limits = (f"health {each.health} or less" if each.health else each.species for each in own)
        why = f"it is only for {limit}" if (limit := next(filter(None, limits), "")) else "it would do nothing"
        return Refusal("immune", f"{name} cannot touch {target}: {why}; pick another")
    return None


def _unit_fault(view: View, aim: Aim, unit: str, target: str) -> str:
    """What a spell wants, if the target is not that."""
    is_out, is_own = view.has(target, Out), view.controller(target) == view.controller(unit)
    match aim:
        case Aim.FRIEND if is_out or not is_own:
            return "a living unit of the caster's army"
        case Aim.ENEMY | Aim.ENEMY_ARMY if is_out or not view.are_enemies(unit, target):
            return "a living enemy"
        case Aim.DEAD if not can_return(view, target):
            return "a dead unit that is not buried"
        case Aim.HURT_OR_LATELY_DEAD:
            vitals = view.get(target, Vitals)
            is_late = can_return(view, target) and view.get(target, Fallen).round >= view.clock.round - 1
            if view.are_enemies(unit, target) or not (is_late if is_out else vitals.hp < vitals.most):
                return "a friend that is hurt, or died in this round or the last"
    return ""


def _tile_refusal(view: View, spell: Spell, cause: Cause) -> Refusal | None:
    does = {effect.do for effect in spell.effects}
    if cause.tile is None:
        return Refusal("no-target", f"{spell.name} needs a square; write 'cast {spell.name} on X,Y'")
    if spell.aim is Aim.TILE:
        if Do.SUMMON in does and pose_at(view, cause.tile) is None:
            return Refusal("no-room", f"no dragon fits east and south of {cause.tile}; pick open ground of 4 by 2")
        return None
    if Do.SEND not in does:
        return Refusal("wrong-target", f"nobody is at {cause.tile}; write 'cast {spell.name} on UNIT'")
    return landing_refusal(view, cause.source, cause.tile)


def landing_refusal(view: View, unit: str, spot: Spot) -> Refusal | None:
    """For a teleport."""
    if spot not in view.board.surfaces(*spot.cell):
        return Refusal("no-surface", f"there is nothing to stand on at {spot}; pick another square")
    if spot == view.spot(unit) or spot in crowded(view, (1, 1), others_known(view, unit)):
        return Refusal("occupied", f"someone stands at {spot}; pick a free square")
    return None


def casts_of(view: View, unit: str, spell: Spell) -> list[Cast]:
    """Every legal way to cast it, but for squares, of which only those by each enemy are tried."""
    if spell_refusal(view, unit, spell):
        return []
    plain = Cast(unit, spell.name)
    targets: list[str | Spot | None] = [None] if spell.aim is Aim.NONE else [*view.known_units()]
    if spell.aim is Aim.TILE:
        centres = [view.spot(other) for other in view.enemies(unit) or [unit]]
        near = ((x + dx, y + dy) for x, y, _ in centres for dx, dy in ((-1, 0), (1, 0), (-4, 0), (-1, 1), (-1, -2)))
        targets = [*dict.fromkeys(spot for cell in near for spot in view.board.surfaces(*cell)[-1:])]
    return [cast for target in targets if not cast_refusal(view, cast := replace(plain, target=target))]


def dispellers(view: View, spell: Spell, cause: Cause) -> list[str]:
    """The caster's enemies that have an icon against spells, in any army that this one touches."""
    is_general = any(effect.on is Who.EVERYONE for effect in spell.effects)
    army = view.controller(cause.target) if cause.target and spell.aim is not Aim.NONE else None
    touched = (unit for unit in view.enemies(cause.source) if is_general or view.controller(unit) == army)
    return [unit for unit in touched if icons_for(codex_of(view), view.get(unit, Fighter), Occasion.SPELL)]
