"""Skill cards, without `builds_on` and `changes`, which name other cards."""

from msgspec.structs import astuple

from game.engine.reading.tables import Table, tidy
from game.rules.threed.model import Bonus, Category, Skill, Target
from game.rules.threed.model.terms import MOST_POINTS
from game.rules.threed.sheet import fields
from game.rules.threed.sheet.equipment import EFFECT_SPELLINGS, check_range
from game.rules.threed.sheet.fields import FEET, MOST_FEET, MOST_MODIFIER, refuse_keys
from game.rules.threed.sheet.origins import CATEGORIES, REQUIRES

_MOST_FOES = 24
_MOST_RADIUS = 100
_MOST_DELAY = 30

_OF_LEARNING = ("categories", "check", "lxp", "lore_months", "requires", "builds_on")
_OF_USE = ("untrained", "opening", "needs_weapon", "drain", "target", "range", "radius")
_OF_BLOWS = ("areas", "no_defense")
_EFFECTS = ("one_blow", "sweep", "damage_force", "damage_kind", *_OF_BLOWS, "heal", "delay")
_KEYS = (*_OF_LEARNING, "time", "duration", "modifier", "passive", *_OF_USE, "bonus", *_EFFECTS, "changes")
_SPELLINGS = {
    **EFFECT_SPELLINGS,
    **REQUIRES,
    **CATEGORIES,
    **dict.fromkeys(("lore_time", "learning_time"), "lore_months"),
    "lxps": "lxp",
    "initiative_time": "time",
    "duration_time": "duration",
    "skill_modifier": "modifier",
    "heals": "heal",
}
_ROUND = ("round", "combat_round", "conflict_round")


def read_skill(table: Table) -> Skill:
    before = len(table.problems)
    face = fields.face(table, "skill", _KEYS, _SPELLINGS)
    table.require({"categories": '["physical"]'}, "this skill")
    if not table.entries("categories", _MOST_FOES, fields.WORDS):
        table.refuse("categories", 'one or more, like ["physical"]')
    categories = fields.categories(table)
    sweep, delay = table.whole("sweep", 2, _MOST_FOES) or 0, table.whole("delay", 0, _MOST_DELAY, fields.SECONDS) or 0
    damage_force = table.whole("damage_force", 0, MOST_POINTS) or 0
    usual_target = Target.ENEMY if damage_force or delay else Target.SELF
    skill = Skill(
        **face,
        categories=categories,
        check=_check(table, categories),
        lxp=table.whole("lxp", 0, MOST_POINTS) or 0,
        lore_months=table.whole("lore_months", 0, MOST_POINTS, fields.MONTHS) or 0,
        time=fields.seconds(table, "time"),
        duration=None if tidy(str(table.raw("duration"))) in _ROUND else fields.seconds(table, "duration"),
        modifier=table.whole("modifier", -MOST_MODIFIER, MOST_MODIFIER) or 0,
        requires=fields.points(table, "requires"),
        passive=bool(table.flag("passive")),
        untrained=bool(table.flag("untrained")),
        opening=bool(table.flag("opening")),
        needs_weapon=bool(table.flag("needs_weapon")),
        drain=fields.points(table, "drain"),
        target=Target(table.choice("target", Target) or usual_target),
        range=table.whole("range", 0, MOST_FEET, FEET) or (5 if sweep else 0),
        radius=table.whole("radius", 0, _MOST_RADIUS, FEET) or 0,
        bonus=fields.bonus(table),
        one_blow=bool(table.flag("one_blow") or sweep),
        sweep=sweep,
        damage_force=damage_force,
        damage_kind=fields.damage_kind(table.text("damage_kind") or ""),
        areas=fields.areas(table),
        no_defense=bool(table.flag("no_defense")),
        heal=table.whole("heal", 0, MOST_POINTS) or 0,
        delay=delay,
    )
    if len(table.problems) == before:  # or a field that could not be read would be taken for a missing one
        _check_sense(table, skill)
    return skill


def _check(table: Table, categories: tuple[Category, ...]) -> Category:
    named = fields.categories(table, "check")
    if categories and (len(named) > 1 or not set(named) <= set(categories)):
        table.refuse("check", f"one of this skill's categories: {', '.join(categories)}")
    return (*named, *categories, Category.GENERAL)[0]


def _check_sense(table: Table, skill: Skill) -> None:
    """Every field that is written must be able to do something."""
    if skill.passive:
        unused = ("time", "duration", "modifier", *_OF_USE, *_EFFECTS)
        refuse_keys(table, unused, "on a passive skill, which is never used; remove it, or remove passive")
        if skill.bonus == Bonus() and not table.raw("changes"):
            table.error("passive", "a passive skill needs a bonus or changes; add a line like: bonus = { attack = 10 }")
    elif not skill.is_usable:
        mend = "remove it, or add a bonus, damage_force, heal, delay or one_blow"
        refuse_keys(table, (*_OF_USE, *_EFFECTS), f"on a skill with no effect; {mend}")
        for key in (key for key in ("time", "duration") if fields.says_anything(table, key)):
            table.warn(key, f"a skill with no effect serves only at a map's checks, which ignore {key}; {mend}")
    else:
        _check_lasting(table, skill)
        _check_blow(table, skill)
        _check_target(table, skill)


def _check_lasting(table: Table, skill: Skill) -> None:
    if skill.bonus.initiative and skill.duration is None:
        mend = "give the duration in seconds, 10 or more, or add passive = true"
        table.error("duration", f"Initiative is rolled as a round starts, when this bonus would be over; {mend}")
    if skill.one_blow:
        return
    if skill.bonus == Bonus():
        refuse_keys(table, ["duration"], "with no bonus to last; remove it, or add a bonus")
    elif skill.duration == 0:
        mend = 'add duration = "round" or a number of seconds, or one_blow = true, or passive = true'
        table.error("bonus", f"this bonus would end at once; {mend}")


def _check_blow(table: Table, skill: Skill) -> None:
    if not skill.damage_force:
        refuse_keys(table, ["damage_kind"], "on a skill that is no blow in itself; remove it, or add damage_force")
    if not (skill.damage_force or skill.one_blow):
        refuse_keys(table, _OF_BLOWS, "with no blow; remove it, or add damage_force or one_blow")
    if skill.one_blow and not (skill.sweep or skill.areas or skill.no_defense or skill.bonus != Bonus()):
        table.error("one_blow", "the blow would be an ordinary one; add a bonus, areas, no_defense or sweep")
    if skill.sweep and table.flag("one_blow") is False:
        table.error("one_blow", "a sweep is always one blow; remove this line")


def _check_target(table: Table, skill: Skill) -> None:
    check_range(table, "range", skill.range)
    check_range(table, "radius", skill.radius)
    if skill.one_blow:
        reason = "on a skill that changes its user's next blow; remove it, or make it a second card"
        refuse_keys(table, ("target", "radius", "damage_force", "delay"), reason)
    elif skill.target is Target.ENEMY:
        refuse_keys(table, ["heal"], "for an enemy; remove it, or make it a second card")
        if min(astuple(skill.bonus)) >= 0 < max(astuple(skill.bonus)):
            table.warn("bonus", "this bonus goes to the enemy, and helps it; for a hex, give numbers below 0")
    else:
        refuse_keys(table, ("damage_force", "delay"), 'but to an enemy; remove it, or write target = "enemy"')
    if skill.target is Target.SELF and not skill.sweep:
        refuse_keys(table, ["range"], 'on oneself; remove it, or add target = "friend" or "enemy"')
