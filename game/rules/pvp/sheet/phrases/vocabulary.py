"""The words that players use for each term of the grammar.

Wordings are parted by commas. `a|b` is either word, `[a]` may be left out, and `_` joins words into one choice. A
word stands for its plural too, and a verb for its form in `-s`. `TERM=value` gives the term a meaning. The longest
wording wins, so `per turn` is never `per` and then `turn`.
"""

from functools import cache
from itertools import product

from game.rules.pvp.sheet.phrases.phrase import Term
from game.rules.pvp.sheet.spelling import singular

FILLER = "FILLER"
"""Words that change nothing, wherever they stand."""

_PART = "part|location|limb|area|body_part|hit_location"
_TURN = "turn|round"
_LINE = "line_of_fire|line_of_sight|los|lof"
_MUST = "must|must_be|have_to_be|need|need_a|need_to|need_to_be|require|require_a"
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

_GLUE = {
    FILLER: """a, an, to, of, on, onto, in, into, at, by, for, from, with, against, versus, vs, is, are, be, been,
        being, it, unit, will, must, should, also, additionally, then, that, which, now, currently, total, point,
        directly, instantly, immediately, automatically, temporarily, amount, worth, have_to, need_to, do, as_well,
        too, :, =, there, already, successfully, about, each, per use|activation|cast,
        away_from user|self|attacker|center|blast, diagonal or linear [depending_on_angle], depending on angle,
        simply, just, status, effect, become, type, first, vertically""",
    "AND": "and, plus, but, as_well_as, and then",
    "OR": "or, nor",
    "SLASH": "/",
    "PLUS": "+",
    "MINUS": "-, minus",
    "PERCENT": "%, percent, per cent",
    "TIMES": "x, time",
    "NOT": """not, no, non, never, cant, can not, isnt, arent, hasnt, havent, doesnt, dont, unable, no longer""",
    "UNLESS": "unless, without, unusable, cant|can_not|may_not be used|activated|fired",
    "CAN": "can, may, able, ability, allow, let, enable",
    "IF": "if, when, whenever, while, whilst, after, upon, once, as|so long as, provided, require, need, usable",
    "ONLY": "only, [only] affect|work [only], can only be used",
    "ALL": "all, every, both, entire, whole, any",
    "PER": "per, every",
    "HAVE": "have, carry, carrying, possess, suffering, affected, afflicted, under",
    "TARGET": "target, victim, opponent, attacker, aggressor, them, they, him, patient, afflicted, affected, recipient",
    "SIDE=enemy": "[all|every|each|any] enemy|foe|hostile [member]",
    "SIDE=friend": "[all|every|each|any] ally|allied|friend|friendly|teammate|team|squad|party [member]",
    "EVERYONE": "everyone, everybody, everything, anyone, anything, all|every|any|each unit|target, those",
    "SELF": """self, itself, himself, herself, yourself, myself, user, own, this unit, you, me, i, wielder, caster,
        this mech|robot|drone|character, mech|character is""",
    **{f"NUMBER={number}": word for number, word in enumerate(_NUMBERS)},
    "FACTOR=25": "quarter",
    "FACTOR=50": "half, halve, halved",
    "FACTOR=200": "double, doubled, twice [as_much]",
    "FACTOR=300": "triple, tripled, treble, thrice",
    "FACTOR=400": "quadruple",
}

_MEASURES = {
    "TILE": "tile, square, space, cell, block, level, story, storey",
    "TURN": "turn, round",
    "SECOND": "second, sec, s",
    "PER_TURN": f"per|each|every|a|/ {_TURN}, at start|beginning of each|every {_TURN}",
    "ONE_TURN": f"""for|lasts a|next {_TURN}, this|next {_TURN}|move, for [rest_of] [this] {_TURN}|move,
        until [end_of|start_of] [this|next] {_TURN}""",
    "FOREVER": """until [it_is|they_are] cured|treated|healed|removed|repaired|bandaged|ended, permanently,
        permanent, for good|ever, forever, indefinitely, for [rest_of] battle|fight|match|game""",
    "LASTS": "lasts, lasting, last, duration, wear off after, end after, for next",
    "WITHIN": "within, inside",
    "RADIUS": "radius, aoe, area [of_effect], blast radius, range",
    "ADJACENT": "adjacent|neighboring|neighbouring|surrounding [tile|square], next to",
    "AWAY": "away, out",
    "AROUND": "around, [of|from|around] impact|blast",
    "MORE": "more, extra, additional, bonus, further, multiplier",
    "LESS": "less, fewer, penalty",
    "BELOW": "[fall|drop|go|dip] below|under|beneath, less|lower|fewer than, <",
    "ABOVE": "[rise|go|climb] above|over, more|higher|greater than, exceed, >",
    "MOST": """at most, up to, no more than, <=, or less|lower|below|fewer|under, fall|drop to, at or below, max,
        maximum""",
    "LEAST": "at least, no less than, >=, or more|higher|above|greater|over, at or above, min, minimum",
    "REACH": "reach, hit",
    "BETWEEN": "between",
    "FULL": "full, fully, completely, to|at max|maximum|full, maxed",
    "EMPTY": "empty, depleted, exhausted, run out, out, gone, spent",
    "LEFT": "left, remaining, remain, available, loaded, in stock",
}

_HARM = {
    "DEAL": """[user|this|attack] deal|inflict|cause|apply|induce, do, dealing, inflicting, causing, leave, put,
        make, hit|strike|slash|stab|shoot|attack|counter|counterattack|counter_attack|retaliate [back]
        [target|enemy|attacker|aggressor] for""",
    "TAKE": "take, suffer, taken",
    "DP": "dp, hp, health, hit|health|damage|durability point, vitality, life",
    "DAMAGE": "damage, dmg",
    "PER_HIT": "per|each|a|/|for_each hit|shot|bullet|pellet|strike|slash",
    "ON_HIT": "on|upon [a] [successful] hit|success, if|when it hit, if successful",
    "ALL_PARTS": f"all|every|each {_PART}, whole|entire|full body, everywhere, all over",
    "CHOSEN": f"[target|targeted|chosen|selected|aimed|single|one|any|any_one] {_PART} [of_choice], one piece",
    "SPLASH": "splash, splashing, aoe, area [of_effect], blast",
    "LINKED": f"""[all|each|every] [directly] linked|connected|adjoining|attached|adjacent|neighboring {_PART},
        [all|each|every] {_PART} [directly] linked|connected|attached|adjacent|next""",
    "V": "v [shape|shaped|pattern], cone",
    "BEHIND": "behind, [from|in|at] rear, from back",
    "SPREAD": "spread, carry over, spill [over]",
    "KIND=physical": "physical, melee, blunt, blade, slashing, cutting, crushing, impact",
    "KIND=bullet": "bullet, ballistic, gunfire, small arm",
    "KIND=explosive": "explosive, explosion, shrapnel, fragmentation, blast",
    "KIND=energy": "energy, laser, beam, plasma, electric, electrical",
    "PIERCING": "[armor] piercing, pierce [armor], ap",
    "WEAPON": "weapon, gun, ammunition, ammo, round, attack, shot, hit, source",
    "USE": "use, using, fire, perform, execute",
    "THROUGH_ARMOR": "ignore|ignoring|bypass|bypassing [all|any|target] armor, [go|pass] [straight] through armor",
    "THROWN": "thrown|lobbed|arc|arcing [over_wall|over_cover|over_obstacle], indirect [fire]",
    "FLESH": "flesh, fleshy, soft tissue",
    "UNARMORED": "unarmored|unprotected|exposed [target|part|location] [flesh], no|without armor, non armored",
    "SOFT": "non|not pierce|piercing resistant|resisting [armor|material], soft target|armor",
    "NATURE=machine": """machine, mechanical, robot, robotic, vehicle, mech, mecha, drone, electronic,
        non living|organic""",
    "NATURE=living": "living [thing|being|creature], organic, human, alive, biological, infantry, people",
    "PUSH": "knock, knocked, knocking, knockback, push, pushed, pushing, pushback, shove, shoved, repel, throw, blow",
    "BACK": "back, backward, away",
}

_HELP = {
    "HEAL": "heal, healing, healed, mend, patch [up]",
    "REPAIR": "repair, repaired, fix, weld",
    "RESTORE": """restore, restored, recover, regain, regenerate, regen, replenish, refill, refilled, recharge,
        resupply, restock, refuel, top up""",
    "RELOAD": "reload, reloaded, reloading, load, chamber|load [a] [new|next|fresh] round|shell|shot, work|cycle bolt",
    "SHED": "eject, jettison, shed, purge, discard, drop, ditch, abandon, cast|take|blow off, throw away|off, remove",
    "CAST_OFF": "ejected, jettisoned, purged, discarded, dropped, ditched, abandoned, removed, thrown away",
    "INVENTORY": "from|in inventory",
    "FLESH_ONLY": "flesh only, only flesh",
    "GAIN": """gain, give, grant, granted, get, receive, add, increase, increased, raise, raised, boost, boosted,
        improve, provide, extend, [go] up, gaining, giving, granting, increasing, raising, boosting""",
    "LOSE": """lose, losing, lost, loss, drain, drained, reduce, reduced, reduction, lower, lowered, decrease,
        decreased, remove, sap, subtract, cut, slow, slowed, [go] down, drop, draining, reducing, lowering,
        decreasing, slowing""",
    "CURE": "cure, treat, remove, clear, end, stop, cleanse, dispel, purge, stanch, staunch, get rid, cancel",
    "AILMENTS": """[negative|harmful|bad] [status] ailment|affliction|debuff|condition,
        [negative|harmful] status effect, negative|harmful effect|status""",
    "ARMOR": "armor [plate|plating|piece], plating",
    "AS_SET": "as [a|one] set, at once",
    "MAKE": "create, lay [down], deploy, release, produce, raise, throw, pop, drop, fill",
    "SMOKE": "[cloud_of|screen_of|wall_of] smoke|smokescreen [screen|cloud|grenade|bomb]",
    "NO_SIGHT": "block|blocking|obscure|obscuring [line_of] sight|vision|fov|los",
    "SET": "set, switch, change, shift, turn, go, enter, transform, convert, put, swap, become, :, =",
    "TOGGLE": "toggle, cycle, flip, alternate",
    "MODE_WORD": "mode, stance, form",
    "ON": "on, active, activate, activated, enable, enabled, engage, engaged, yes, true, online",
    "OFF": "off, inactive, deactivate, deactivated, disable, disabled, disengage, no, false, offline, end, exit, leave",
    "ABSORB": "absorb, absorbed, block, blocked, soak [up], stop, resist, resistant, resistance, deflect",
    "DODGE": "dodge, dodged, evade, evaded, avoid, avoided, sidestep, negate, negated, nullify, parry, miss, ignore",
    "REDIRECT": """directed, direct, redirect, redirected, divert, diverted, transfer, transferred, go, carry over,
        spill [over], pass, land""",
    "OVERDRAFT": "[any] overdraft|overflow|excess|remainder|rest|leftover|remaining",
    "ATTACK": "[incoming] attack|hit|blow|shot|strike, incoming, instead",
    "EXCEPT_PIERCING": "except|not|excluding|other_than [for|against|from] [armor] piercing [round|ammo|bullet|one]",
    "HARD": "pierce|piercing resistant|proof, resist|resistant_to|including|even [armor] piercing [round|ammo|bullet]",
}

_STATES = {
    "TRAIT=MP": "mp, movement [point], move point, speed",
    "TRAIT=MP Max": "mp max, max|maximum mp",
    "TRAIT=Climb Cost": "climb|climbing cost",
    "TRAIT=Climb Max": "climb max|height, max climb, climb",
    "TRAIT=Jump Cost": "jump|jumping cost",
    "TRAIT=Jump Max": "jump max|distance|range, max jump, jump",
    "TRAIT=FOV": "fov, field of view|vision, sight|vision|view [range]",
    "TRAIT=Blindspot": "blindspot, blind spot",
    "TRAIT=Initiative": "initiative, init",
    "WAY=Hover": """hover, hovering, fly, flying, flight, float, levitate, levitation,
        [render|rendering|making] [all] terrain rating [become|are] null""",
    "WAY=Thrusters": "thruster, jetpack, jet pack, jump jet, booster",
    "WAY=Wall Climb": "wall jump|jumping|climb|climbing|run|running, climbing spike, climb|scale wall",
    "BEYOND": "[go] beyond|past|above climb max, exceed climb max",
    "GAIT=Jump Max": "jump, jumping",
    "GAIT=Climb Max": "climb, climbing",
    "DEED=move": "move, moving, movement, walk",
    "DEED=commands": "act, action, [any|all] command, do anything",
    "DEED=primaries": "primary [command|action]",
    "DEED=counters": "counter [command|attack], counterattack, react, reaction, countering",
    "DEED=reload": "reload, reloading",
    "DEED=fight": "fight, attack, fighting, attacking",
    "STUCK": "immobile, immobilize, immobilized, immobilise, immobilised, rooted, root, pinned, pin [down]",
    "SKIP": f"skip|lose|miss [a|next] {_TURN}",
    "DISABLED": "disable, disabled, unusable, offline, inoperable, useless, prevent, cant be used|fired",
    "TRUISM": """up to mp_max|max_mp, do_not|doesnt need|require [a] wall, no wall [is] needed|required,
        target|targeted|chosen location|part [is|must] not [be] destroyed|lost""",
    "FATAL": "fatal [at_0|at_zero] [stamina], die|death at 0|zero [stamina], can bleed to death",
    "KILL": """[instant] kill|death|ko|destruction, killed, dead, die, dies, destroyed, instakill, fatal, lethal,
        shut down, shutdown, explode, knocked out""",
}

_CONDITIONS = {
    "WHEN=targeted": "targeted, aimed at, about to be attacked|hit, before [being] attacked|hit, incoming attack",
    "WHEN=attacked": "attacked, shot at, fired at|on|upon, under attack|fire, enemy|foe attack",
    "WHEN=hit": "[get|getting] hit|struck|damaged|wounded|hurt|shot, take|taking [a|any] damage|hit",
    "WHEN=sighted": """enter|entering|cross [into] fov|field_of_view|fan|sight|view|range|line_of_sight|line_of_fire,
        move|step|come|walk|moving into|in|within|through fov|field_of_view|fan|sight|view|range|line_of_sight,
        move|step|come|walk|moving into|within range and fov, move|step|come|walk|moving into|within fov and range,
        overwatch, sighted, spotted""",
    "WHEN=turn": f"start|beginning of [each|every|own|unit|user] {_TURN}, {_TURN} start|begin",
    "BY_WALL": "next_to|beside|adjacent_to|touching [a] wall, wall [is] adjacent",
    "CLOSE": "adjacent, melee [range], [at] close range",
    "THEIR_TURN": "during|on|in [an] enemy|opponent turn|phase, during turn",
    "ALWAYS": "always [on|active], at all time, constant, passive",
    "AWARE": "[come|coming] [from] within|in|inside|from fov|field_of_view or|and|/ blindspot|blind_spot",
    "IN_FAN": "[come|coming] [from] within|in|inside|from fov|field_of_view|front",
    "CLEAR_LINE": f"""[clear|unobstructed|direct|unblocked] {_LINE} [to_target] [is|must_be] [clear|required],
        {_LINE} cant_be|can_not_be|must_not_be|is_not|not blocked [by_anything_higher_than_0.5], clear shot,
        {_LINE} cant_be blocked by anything|something taller than 0.5, in|within range""",
    "EQUIPPED": "equipped, in hand, held, holding, wielded, wielding, drawn, readied",
    "INTACT": "intact, functional, working, operational, unbroken, attached, not [be] destroyed|broken|lost|missing",
    "STILL": """[stand|standing|stay|remain] still|stationary|motionless,
        not|hasnt|havent|didnt|did_not|cant|without [have] [yet] moved|moving, didnt|did_not move, before moving,
        cant be used after moving""",
    "STANDING": "stand, standing, wading, submerged, swimming, terrain, ground",
    **{f"TERRAIN={name}": name for name in ("concrete", "earth", "sand", "water", "swamp", "void")},
    "UNSEEN": """unseen, undetected, unnoticed, unaware [of_user|of_unit|of_you|of_attacker], hidden,
        not [be] aware|seen|detected [of_user|of_unit|of_you], cant|doesnt|do_not see user|unit|you|me|attacker|it,
        not|hasnt [have] seen|noticed|spotted user|unit|you|me|attacker""",
}

_LIMITS = {
    "COOLDOWN": "cooldown, cool down, cd, recharge [time], to recharge",
    "COUNT=1": "once, single|one [time] use",
    "COUNT=2": "twice",
    "COUNT=3": "thrice",
    "USES": "use, used, usable, charge, limit, limited",
    "PER_BATTLE": "per|a|each|every|/ battle|fight|match|game|combat|encounter|mission",
    "SINGLE_SHOT": f"[{_MUST}] reload|reloaded|reloading after|between [every|each] shot|use|firing|attack",
    "DELAY": "delay, delayed, fuse, land|detonate|explode|arrive [after], later, wind up",
    "COST": "cost, spend, consume, expend, pay, burn",
}


@cache
def vocabulary() -> dict[str, list[Term]]:
    """The terms that each wording may stand for."""
    terms: dict[str, list[Term]] = {",": [Term("COMMA")]}
    # Fillers come last, so that a word is passed over only if it cannot mean something where it stands.
    for table in (_MEASURES, _HARM, _HELP, _STATES, _CONDITIONS, _LIMITS, _GLUE):
        for name, wordings in sorted(table.items(), key=lambda entry: entry[0] == FILLER):
            kind, _, meaning = name.partition("=")
            for wording in dict.fromkeys(found for pattern in wordings.split(",") for found in _expanded(pattern)):
                terms.setdefault(wording, []).append(Term(kind, meaning))
    return terms


@cache
def known_words() -> frozenset[str]:
    return frozenset(word for wording in vocabulary() for word in wording.split())


@cache
def longest_wordings() -> dict[str, int]:
    """For each first word, how many words the lexer need look ahead."""
    return {wording[0]: len(wording) for wording in sorted(map(str.split, vocabulary()), key=len)}


def _expanded(pattern: str) -> list[str]:
    slots = [[*slot.strip("[]").split("|"), *[""] * slot.startswith("[")] for slot in pattern.split()]
    wordings = (" ".join(choice).replace("_", " ").split() for choice in product(*slots))
    return [" ".join(map(singular, wording)) for wording in wordings if wording]
