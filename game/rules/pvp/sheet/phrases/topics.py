"""What an unread phrase seems to be about, and what can be said of that. The first topic whose cue is found wins.

Cues are by meaning. The example that is most alike in its letters is often about something else, or its opposite.
"""

import re
from typing import NamedTuple

from game.rules.pvp.sheet.phrases.grammar import Family


class Topic(NamedTuple):
    """`cue` is found at the start of a word. `limit` is what the rules cannot do, and `mend` a way round it."""

    cue: str
    examples: tuple[str, ...] = ()
    limit: str = ""
    mend: str = ""


FLAVOURS = "fire|flame|ice|cold|frost|holy|dark|shadow|magic|magical|psychic|sonic"
OTHER_DAMAGE = Topic(rf"({FLAVOURS})$", (), "damage is physical, bullet, explosive or energy", "name one of those")
_SHARE = r"half|halve|double|quarter|percent|[0-9]+ ?%"
_FIXED = "an amount is a fixed number"
_ACCURACY = Topic(r"accura|aim\b|to hit\b|evasion|crit", limit="nothing changes an Accuracy roll")

_COSTS = (
    Topic(r"or\b", (), "every part of a Cost is paid", "make two commands"),
    Topic(rf"(all|{_SHARE}|per (tile|square|hit|target)).*\b(mp|movement)", ("1 MP",), _FIXED),
    Topic(rf"all\b|{_SHARE}|per (tile|square|hit|target)", ("5 Stamina",), _FIXED),
    Topic(r"action|primary|secondary", (), "a command's Type says which action it takes", "leave that out"),
    Topic(r"charge|wind.?up|prepar", (), "a wind-up is no Cost", "give its seconds in a line like 'Time: 4'"),
    Topic(r"battle|fight|match|game|once", ("once per battle",)),
    Topic(r"skip|lose.* turn", ("cooldown 2 turns",), "a Cost cannot take a turn away"),
    Topic(r"cool|turn", ("cooldown 2 turns",)),
    Topic(r"ammo|round|bullet|shell|shot|mag(azine)?s?\b", ("3 Rifle rounds",)),
    Topic(r"mp\b|move", ("1 MP",)),
    Topic(r"stamina|energy|[0-9]", ("5 Stamina", "1 Grenade")),
)

_CONDITIONS = (
    Topic(r"(target|enemy|foe|ally).*\b(health|hp|dp|stamina|wounded|hurt)", limit="only the user's points are tested"),
    Topic(r"health|hp\b|dp\b|wounded|injured", ("Torso DP below 50%",)),
    Topic(r"(high|low)(er)? ground|above the target|elevat|height|cover", limit="height and cover are not tested"),
    Topic(
        r"kill|die[sd]?\b|death|miss(es|ed)?\b|previous|last (turn|attack)",
        limit="deaths and earlier turns are not tested",
    ),
    Topic(r"(first|last) (turn|round)|(turn|round) [0-9]", ("once per battle",), "the turn's number is not tested"),
    Topic(r"every|other turn|cool", ("once every 3 turns",)),
    Topic(r"(not|n't|without|before) .*mov|still|stationary", ("has not moved this turn",)),
    Topic(r"mov(ed|ing)|ran\b|running", limit="how far the user has moved is not tested"),
    Topic(r"facing|behind|back\b|flank|rear", ("behind the target",)),
    Topic(r"unaware|hid(den|ing)|stealth|sneak|invisible|surprise", ("target is unaware",)),
    Topic(r"(sees?|spots?|enters?|approach\w*)\b|fov", ("an enemy enters FOV",)),
    Topic(r"adjacent|within|near|next to|alone", limit="who else stands nearby is not tested"),
    Topic(
        r"crouch|prone|kneel|stance|modes?\b|airborne|flying|active",
        ("Visor Mode is night", "Overdrive Active"),
        "a state of the unit's own is tested as a mode, which has a line in [STATUS]",
    ),
    Topic(r"equip|hold|wield|drawn", ("Rifle equipped",)),
    Topic(r"(hand|arm|leg|foot|feet|limb)s?\b", ("Left Arm intact",)),
    Topic(r"ammo|magazine|loaded|bullet", ("Rifle magazine not empty",)),
    Topic(r"stamina|energy|fuel|tired", ("Stamina below 30",)),
    Topic(r"terrain|water|sand|swamp|earth\b|concrete|grass|mud|snow|standing", ("standing on sand", "not in water")),
    Topic(r"attack|hit\b|damage|targeted", ("Unit is targeted", "when attacked", "when hit")),
    Topic(r"(start|beginning|end) of", ("at the start of its turn",)),
    Topic(r"(target|enemy|foe) (is|has|must)", ("target has Shock", "target is a machine")),
)

_STATES = (
    Topic(
        rf"({_SHARE}).*\b(mp|speed|move)|(mp|speed|movement) .*\b({_SHARE}|to [0-9])",
        ("-2 MP for 2 turns",),
        "MP goes up or down by a fixed number",
    ),
    Topic(r"blind|dazzle|(cannot|can't) see|sight|vision|fov", ("-5 FOV for 2 turns",)),
    Topic(r"sleep|unconscious|paraly|freez|froze|petrif|stun|faint", ("cannot act for 1 turn",)),
    Topic(r"knock\w* .*\b(down|over)|prone|trips?\b|snare|entangl|root", ("cannot move for 1 turn",)),
    Topic(rf"({_SHARE}).*(per|each|every) turn", ("5 damage per turn for 3 turns",), _FIXED),
    Topic(r"burn|on fire|ignite|poison|acid|over time", ("5 damage per turn for 3 turns",)),
)

_EFFECTS = (
    Topic(r"chance", (), "an effect has no chance of its own", "leave that out and give the command an Accuracy"),
    Topic(
        r"(if|unless|when|while)\b", (), "only a whole command can depend on something", "move that to its Condition"
    ),
    _ACCURACY,
    Topic(r"teleport|blink|warp|swap|switch\w* places", limit="no effect moves its user"),
    Topic(r"dash|sprint|lunge|rush|leap", ("+2 MP for 1 turn",), "no effect moves its user"),
    Topic(r"(pull|drag)s?\b", limit="a target can be knocked back, but not pulled"),
    Topic(
        r"invisib|cloak|stealth|vanish",
        ("creates smoke within 2 tiles for 2 rounds",),
        "no effect hides a unit but smoke",
    ),
    Topic(r"revive|resurrect|summon|spawn|clone", limit="no effect brings a unit into the battle"),
    Topic(r"(extra|another|second|free) (turn|action|attack)|again\b", limit="no effect gives another turn or command"),
    Topic(r"reflect|thorns", (), "damage is not turned back", "make a Passive attack with 'Condition: when hit'"),
    Topic(r"disarm|(target|enemy)\w* drops?", ("target cannot attack for 1 turn",), "only the user drops things"),
    Topic(r"steal|siphon|leech", ("drains 20 Stamina from the target; the user gains 20 Stamina",)),
    Topic(
        r"immun|invuln|invinc",
        ("reduces the damage by 50%", "dodges the attack"),
        "only a Passive command wards off an attack, and one at a time",
    ),
    Topic(
        r"barrier|shield|force.?field",
        ("Shield absorbs the damage",),
        "a shield is a line in [STATUS], which a Passive command spends",
    ),
    *_STATES,
    Topic(rf"(heal(?!th)|regain|recover).*\b({_SHARE}|full|dealt)|fully heal", ("heals 30 DP",), _FIXED),
    Topic(r"heal(?!th)|mend|bandage", ("heals 30 DP", "heals 10 DP to all locations")),
    Topic(r"repair|fix(es)?\b", ("repairs 30 DP",)),
    Topic(r"cure|cleanse|antidote", ("cures all ailments",)),
    Topic(r"smoke|fog|mists?\b", ("creates smoke within 2 tiles for 2 rounds",)),
    Topic(r"knock|push|shove|fling|hurl", ("knocks the target back 2 tiles",)),
    Topic(r"reload|refill|ammo", ("Refills Rifle rounds",)),
    Topic(r"(destroy|break|shred|melt|strip)\w* .*armou?r", ("ignores armour",), "only damage wears a target's armour"),
    Topic(r"(eject|shed|drop|discard)s?\b", ("ejects all armour", "drops the Grenade")),
    Topic(r"penetrat|pierc|ignor\w* .*armou?r|true damage", ("ignores armour",)),
    Topic(r"dodge|evade|parr(y|ies)|block", ("dodges the attack", "reduces the damage by 50%")),
    Topic(r"kill|execut|behead|decapitat", ("deals 30 damage to the Head",), "only damage to a vital part kills"),
    Topic(
        r"[0-9]*d[0-9]|[0-9]+ ?(-|to) ?[0-9]+ ?(damage|dmg|dp)",
        ("-8DP/Hit to targeted location",),
        "only the Accuracy rolls dice, for the number of hits",
    ),
    Topic(r"random", ("-20DP to targeted location",), "the attacker picks the part"),
    Topic(rf"per (tile|square)|({_SHARE}) of", ("-20DP to target",), _FIXED),
    Topic(r"splash|explo|blast|radius|area", ("Splash damage of 20DP to all locations 1-2 tiles away from target",)),
    Topic(r"against|bonus|versus|vs\b", ("2x bonus to flesh", "double damage against machines")),
    Topic(r"modes?\b|stance|toggle|activat", ("sets Visor Mode to night", "activates Overdrive")),
    Topic(r"bleed", ("causes Bleeding Out",)),
    Topic(r"inflict|ailment", ("inflicts Shock for 2 turns",)),
    Topic(r"thruster|jet|fly|flies|hover", ("grants thrusters up to 3 levels",)),
    Topic(r"mp\b|speed|slow|haste|faster", ("+2 MP for 2 turns", "-2 MP for 2 turns")),
    Topic(r"stamina|energy|restore", ("restores 20 Stamina", "drains 20 Stamina from the target")),
    OTHER_DAMAGE,
    Topic(r"[0-9].*(damage|dmg|dp|hp)\b", ("-20DP to target", "deals 30 damage to the Head")),
)

_AILMENTS = (
    _ACCURACY,
    *_STATES,
    Topic(r"immun|machine|robot", ("machines only",), "an ailment may spare machines or the living, and no others"),
    Topic(r"stamina|energy", ("-10 Stamina per turn until treated",)),
    Topic(r"(per|each|every) (turn|round)", ("5 damage per turn for 3 turns",)),
    Topic(r"mp\b|mov|walk|slow", ("-2 MP for 2 turns", "cannot move")),
    Topic(r"attack|act(s|ions?)?\b|command|shoot|use\b", ("no Primary commands",)),
)

_CRITICALS = (
    _ACCURACY,
    Topic(r"blind|sight|vision|see\b|fov", ("FOV-3",)),
    Topic(r"unconscious|faint|coma|passes out|stun", ("Unable to fight", "Instant Kill")),
    Topic(r"die[sd]?\b|dead|death|kill", ("Instant Kill",)),
    Topic(r"prone|fall|crawl|immobil", ("cannot move",)),
    Topic(r"mp\b|mov|speed|slow|limp", ("MP-1",)),
    Topic(r"reload", ("Unable to reload",)),
    Topic(r"weapon|gun|rifle|attack|shoot|fight|disarm", ("unable to use Rifle", "Unable to fight")),
    Topic(r"hover|fly|flight", ("loses hover",)),
)

TOPICS = {
    Family.COST: _COSTS,
    Family.CONDITION: _CONDITIONS,
    Family.EFFECT: _EFFECTS,
    Family.AILMENT: _AILMENTS,
    Family.CRITICAL: _CRITICALS,
}


def topic_of(text: str, family: Family) -> Topic | None:
    return next((topic for topic in TOPICS[family] if re.search(rf"\b(?:{topic.cue})", text, re.IGNORECASE)), None)
