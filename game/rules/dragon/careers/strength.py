"""A unit's strength, from its die, items and hit points alone.

As in Lanchester's square law, it is a power of the harm that the unit does in a round times the harm that it can take,
so that the strengths of a side add up. Both are means against a plain foe of each of the three sizes. The weights are
fitted to battles of `normal` against `normal`.
"""

from functools import lru_cache

from game.engine.components import Out
from game.engine.refereeing.referee import among
from game.engine.setup import Profile
from game.rules.dragon.components import Vitals
from game.rules.dragon.model import Class, Codex, Die, Do, Effect, Face, Fighter, Flag, Occasion, Result
from game.rules.dragon.rolls import Purpose, roller_at_ease
from game.rules.dragon.tactics.chances import FATAL, Roll, actions_after, attack_toll, roll_of, wounds_of
from game.rules.dragon.traits import icons_for, is_magic_user, stepped_down

_SCALE = 35.9  # makes the Dwarf Footman 100
_POWER = 0.58
_ACTIONS = 1.1  # the power of a round's actions
_SHOT, _FAR_SHOT = 0.8, 0.03  # against a blow, which may be a charge or a free attack; and for each square over 6
_SPELL_POINT = 1.2  # in damage
_SECOND_ARM = 0.15  # how much its second-best way to fight counts
_ICON = 0.4  # in damage, for each point of an icon that neither hurts nor kills
_KILL = 0.5  # the share of its hit points that a foe has left when an icon kills it
_MUTATION = 1.1
_OVERKILL = 1  # the points of a last blow that are wasted
_BREATH = 4  # the damage of an effect that names no amount
_LEAST_HARM = 0.2
_TESTS_FAILED = {"id": 5 / 6, "save": 0.6, "melee": 0.4, "maneuver": 0.6}
_FOE_LEVELS = (2, 6, 11)
_FOE_FACES = ("id", "melee", "melee", "melee", "maneuver", "save")


def strength(profile: Profile) -> int:
    parts = profile.components
    fighter, codex, vitals = among(parts, Fighter), among(parts, Codex), among(parts, Vitals)
    assert fighter and codex and vitals
    if Out() in parts:
        return 0
    return max(1, round(_SCALE * _might(codex, fighter, vitals.out_of(fighter.hit_points)) ** _POWER))


def _might(codex: Codex, fighter: Fighter, vitals: Vitals) -> float:
    """With that of the lives that it has to come."""
    might = _harm(codex, fighter) * (vitals.hp + vitals.pool + _OVERKILL) / _frailty(codex, fighter)
    die, species = fighter.die, codex.species_named(fighter.species)
    risings = icons_for(codex, fighter, Occasion.DEATH)
    might /= 1 - sum(face.icon in risings for face in die.faces) / len(die.faces)
    if risen := stepped_down(codex, fighter):
        might += _might(codex, risen, Vitals(risen.hit_points, risen.hit_points, risen.die.pool))
    return might * (_MUTATION if species.mutates else 1)


def _roll(codex: Codex, fighter: Fighter, purpose: Purpose) -> Roll:
    return roll_of(roller_at_ease(codex, fighter, purpose))


@lru_cache(maxsize=1)
def _foes() -> tuple[Fighter, ...]:
    def foe(health: int, level: int) -> Fighter:
        faces = tuple(Face(icon, health + (n == 1)) for n, icon in enumerate(_FOE_FACES))
        return Fighter(name="", kind=Class.LIGHT, level=level, die=Die("", "", Class.LIGHT, health, faces))

    return tuple(foe(health, level) for health, level in enumerate(_FOE_LEVELS, 1))


def _harm(codex: Codex, fighter: Fighter) -> float:
    """In a round."""
    reach = _SHOT + _FAR_SHOT * (codex.species_named(fighter.species).missile_range - 6)
    arms = [_blow(codex, fighter, Result.MELEE), 0.0]
    if fighter.has_missile_weapon:
        arms.append(reach * _blow(codex, fighter, Result.MISSILE))
    if is_magic_user(codex, fighter):
        magic = _roll(codex, fighter, Purpose(Result.MAGIC))
        arms.append(_SPELL_POINT * magic.mean + _ICON * magic.icon_points)
    best, second, *_ = sorted(arms, reverse=True)
    actions = 1 if fighter.is_dragon else actions_after(_roll(codex, fighter, Purpose(Result.MANEUVER)))
    answers = _roll(codex, fighter, Purpose(Result.SAVE, against_melee=True)).icon_points
    return float((best + _SECOND_ARM * second) * actions**_ACTIONS + _ICON * answers)


def _blow(codex: Codex, fighter: Fighter, result: Result) -> float:
    attack, harms = _roll(codex, fighter, Purpose(result)), []
    for foe in _foes():
        toll = attack_toll(attack, result is Result.MELEE, _roll(codex, foe, Purpose(Result.SAVE)), 0)
        harm = sum(chance * (_KILL * foe.hit_points if loss == FATAL else loss) for loss, chance in toll.losses.items())
        for mark, chance in attack.marks.items():
            harm += chance * _worth(mark.rule.effects, mark.amount, foe)
        harms.append(harm)
    return sum(harms) / len(harms)


def _worth(effects: tuple[Effect, ...], amount: int, foe: Fighter) -> float:
    """In damage, of an icon that shows `amount`."""
    worth = 0.0
    for effect in effects:
        limit = amount if effect.health == "X" else effect.health
        if isinstance(limit, int) and 0 < limit < foe.health:
            continue
        if effect.do is Do.TEST:
            worth += _TESTS_FAILED[effect.roll] * _worth(effect.failed, amount, foe)
            worth += _worth(effect.on_id, amount, foe) / len(foe.die.faces)
        elif effect.do is Do.KILL or (effect.boon and Flag.CHARMED in effect.boon.flags):
            worth += _KILL * foe.hit_points
        elif effect.do in (Do.HURT, Do.BREATHE):
            worth += effect.amount if isinstance(effect.amount, int) and effect.amount else max(amount, _BREATH)
        elif effect.do is not Do.LEAVE:
            worth += _ICON * amount
    return worth


def _frailty(codex: Codex, fighter: Fighter) -> float:
    """The damage of a usual blow that gets past its saves."""
    save = _roll(codex, fighter, Purpose(Result.SAVE, against_melee=True))
    tolls = [attack_toll(_roll(codex, foe, Purpose(Result.MELEE)), True, save, 0) for foe in _foes()]
    return max(_LEAST_HARM, sum(wounds_of(toll.losses, FATAL).mean for toll in tolls) / len(tolls))
