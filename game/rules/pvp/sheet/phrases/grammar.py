"""How terms make phrases.

Most phrases are one head with details around it in any order, which is what lets `heals the target for 20 DP` and
`20 DP healed` be one rule. A detail in lower case may be given once. A term that a rule does not list makes the
phrase unreadable, so a word is never passed over unless the vocabulary calls it a filler. Where two phrases of a
family fit, the first listed wins. No rule may name itself, and nothing that is repeated may be empty.
"""

from enum import StrEnum

GRAMMAR = r"""
cost: limit | cooldown | single_shot | price
condition: trigger | always | aware | clear_line | in_hand | intact | not_empty | level | still | standing | has
         | target_is | on_side | from_behind | unseen | in_mode | redirect | limit | cooldown | single_shot
         | armored | by_wall | truism
effect: damage | reaches | splash | linked | behind | soft | bonus | quality | tick | mend | restock | change | way
      | bar | afflict | cure | push | shed | smoke | absorb | redirect | soften | set_mode | lasts | only | fatal
      | limit | cooldown | single_shot | delay | trigger | truism | side_only
ailment: tick | restock | change | way | bar | lasts | only | fatal
critical: kill | change | way | bar | restock
material: hard | except_piercing | resist | likewise

// Details
amount: NUMBER
share: FACTOR | NUMBER (PERCENT | TIMES | SLASH NUMBER) | TIMES NUMBER
place: ALL_PARTS | CHOSEN | PART
duration: LASTS? NUMBER TURN | LASTS? (ONE_TURN | FOREVER)
area: WITHIN? NUMBER _to NUMBER TILE (AWAY | RADIUS)? | (WITHIN | MOST) NUMBER TILE? AWAY? | NUMBER TILE (AWAY | AROUND)
    | WITHIN? RADIUS NUMBER TILE? | WITHIN? NUMBER TILE? RADIUS | ADJACENT
height: MOST? NUMBER TILE?
versus: FLESH | UNARMORED | NATURE
_to: MINUS | TO
_and: AND | COMMA | COMMA AND | SLASH
_or: OR | COMMA | COMMA OR | SLASH
_other: TARGET | SIDE | EVERYONE
_whom: _other | SELF
_points: DP | DAMAGE
_stock: STOCK | ITEM
_up: GAIN | RESTORE | PLUS | MORE
_down: LOSE | TAKE | MINUS | LESS
_parts: PART (_and PART)*
_ailments: AILMENT (_and AILMENT)*
_items: ITEM (_and ITEM)*

// Attacks
damage: _blow* (_dealt | _lost) _blow*
_dealt: MINUS? amount _quality* _points | _points MINUS? amount | (DEAL | TAKE | MINUS) amount | DAMAGE _other amount
_lost: LOSE _other? (amount DP | DP amount)
_blow: DEAL | TAKE | DAMAGE | PER_HIT | place | _other | _quality
_quality: KIND | PIERCING | THROUGH_ARMOR | THROWN
splash: _splash* (SPLASH | area) _splash*
_splash: _spread | amount | ALL_PARTS | area | AROUND | KIND
linked: _spread* LINKED _spread*
behind: _spread* (V | BEHIND) (_spread | V | BEHIND)*
_spread: DEAL | TAKE | MINUS | SPLASH | SPREAD | PER_HIT | share | _points | _other
soft: (_extra | amount)* SOFT (_extra | amount)*
bonus: (_extra | share | LESS)* versus (_extra | share | LESS)*
_extra: DEAL | TAKE | MORE | PLUS | MINUS | PER_HIT | _points | _other
quality: (DEAL | USE)? _quality+ (WEAPON | DAMAGE)?
push: _push* PUSH _push*
_push: amount | DEAL | BACK | TILE | _other

// Help
mend: _mend* (HEAL | REPAIR) _mend* | _mend* (RESTORE | GAIN | PLUS) _mend* (DP | ARMOR) _mend*
_mend: amount | place | PLUS | PER_HIT | PER_TURN | ARMOR | FLESH_ONLY | area | _points | _whom
restock: _restock* _stock _restock* | _whom? (RELOAD | RESTORE WEAPON) WEAPON?
_restock: amount | RELOAD | HEAL | DEAL | FULL | ALL | TIMES | PER_TURN | duration | area | _up | _down | _subject
cure: _whom? (CURE | HEAL) (_whom | ALL)* (_ailments | AILMENTS) (_whom | area)*
shed: SELF? SHED _shed+ | _shed+ CAST_OFF (AS_SET | INVENTORY)?
_shed: _items | _parts | AND | ARMOR | ALL | ALL_PARTS | AS_SET | INVENTORY | CHOSEN | SELF | amount
smoke: _smoke* SMOKE _smoke* | NO_SIGHT _smoke*
_smoke: DEAL | MAKE | NO_SIGHT | TARGET | TILE | AROUND | area | duration
set_mode: SELF? (SET | TOGGLE | ON | OFF) (MODE | MODE_WORD | ON | OFF | ON (_or | AND) OFF | BETWEEN | _values)+
        | MODE SET? (ON | OFF) | MODE SET _values MODE_WORD?
_values: WORD ((_and | OR) WORD)*

// Guards
absorb: STOCK (ABSORB | TAKE) _blows* | ABSORB _blows* STOCK | _blows+ ABSORB STOCK ATTACK?
redirect: (_blows | OVERDRAFT | TARGET)* REDIRECT _blows* PART | OVERDRAFT _blows* PART
        | PART TAKE (_blows | OVERDRAFT)+
soften: _soften* (DODGE | ABSORB | share) _soften*
_soften: share | SELF | FULL | _blows | _down
_blows: ATTACK | DAMAGE | ALL

// Lasting states
afflict: _afflict* _ailments _afflict*
_afflict: DEAL | GAIN | TAKE | LEFT | ALL | NATURE | ONLY | duration | area | _whom
change: _change* TRAIT (_and TRAIT)* _change*
_change: amount | TILE | PER_TURN | DEAL | HAVE | _up | _down | _state
way: _way* WAY _way* | _state* NOT GAIT (_or GAIT)* _state*
_way: height | BEYOND | CAN | USE | ON | OFF | NOT | DISABLED | _up | _down | _state
bar: _state* (NOT | LOSE | DISABLED) _other? USE? _deeds _state* | _state* (STUCK | SKIP) _state* | _deeds DISABLED
_deeds: _deed ((_or | AND) USE? _deed)*
_deed: DEED | COMMAND | ITEM | PART
tick: _tick* PER_TURN _tick*
_tick: amount | DEAL | TAKE | LOSE | MINUS | _points | _state
_state: duration | area | _subject
_subject: AILMENT | NATURE | _whom
lasts: (AILMENT | SMOKE)? duration
only: AILMENT? (ONLY NATURE | NATURE ONLY) TARGET?
fatal: FATAL
reaches: ONLY? _other* area (_other | AROUND)*
side_only: ONLY SIDE | SIDE ONLY
kill: KILL+
truism: TRUISM

// Costs and limits
price: _price* (_stock | TRAIT | WAY | PART | DP) _price*
_price: amount | COST | USE | LOSE | TAKE | MINUS | PLUS | TIMES | DP | SELF | TURN
limit: _limit* (COUNT | amount (TIMES | USES) | USES amount) _limit*
_limit: CAN | ONLY | USES | MOST | PER_BATTLE | PER_TURN
cooldown: (HAVE | TAKE)? (COOLDOWN amount TURN? | amount TURN COOLDOWN) | _limit* COUNT? PER amount TURN
single_shot: SINGLE_SHOT
delay: DELAY amount | (DELAY | TAKE) amount SECOND DELAY? | amount SECOND DELAY

// Conditions
trigger: (SELF | _other | IF)* (WHEN | PER_TURN | ON_HIT) _occasion*
_occasion: ATTACK | AWARE | CLOSE | THEIR_TURN | _other
always: ALWAYS
aware: (ATTACK | _other)* (AWARE | IN_FAN)
clear_line: (HAVE | SELF | _other)* CLEAR_LINE
in_hand: _own? (_weapon EQUIPPED | EQUIPPED _weapon)
_weapon: _stock | COMMAND
intact: _own? ALL? _parts INTACT | _own ALL? _parts | ALL? _parts
not_empty: _own? _stock (NOT EMPTY | LEFT | INTACT | INVENTORY)? | _own? NOT EMPTY _stock
level: _own? (_gauge (_bound | FULL | EMPTY | NOT FULL) | (_bound | FULL | EMPTY | NOT) _gauge) (LEFT | INVENTORY)?
_gauge: _stock | PART DP? | DP PART
_bound: _compare? _figure | _figure (MOST | LEAST | PLUS) | BETWEEN? _figure (AND | _to) _figure
_compare: BELOW | ABOVE | MOST | LEAST | REACH
_figure: NUMBER PERCENT? | FACTOR
_not: NOT | UNLESS
_own: SELF | HAVE | SELF HAVE
still: _own? STILL ONE_TURN?
standing: (SELF | STANDING | _not)* _terrains (STANDING | TILE)?
_terrains: TERRAIN ((_or | AND) TERRAIN)*
has: (HAVE | _not | _whom)* AILMENT ((AND | _or) AILMENT)* (NOT? ON)?
   | _whom? (NOT HAVE | HAVE NOT?) COMMAND | COMMAND NOT? ON
target_is: _other NOT? NATURE | NOT? NATURE _other?
on_side: TARGET SIDE
armored: _own? ARMOR (EQUIPPED | LEFT)
by_wall: (SELF | STANDING)* BY_WALL
from_behind: (SELF | ATTACK | STANDING)* BEHIND _other?
unseen: _whom? UNSEEN _other?
in_mode: SELF? _not? MODE (NOT? SET? (ON | OFF | WORD MODE_WORD?))? | SELF? _not? WORD MODE_WORD (NOT? ON)?

// Materials
resist: _resist* (LOSE | ABSORB | LESS | MINUS) _resist*
_resist: amount | KIND | ALL | TAKE | WEAPON | PER_HIT | ATTACK | EXCEPT_PIERCING | HARD | _points | _and KIND
likewise: KIND (_and KIND)* amount _points?
hard: HARD
except_piercing: EXCEPT_PIERCING
"""


class Family(StrEnum):
    """The rules that list the phrases which a kind of field may hold."""

    COST = "cost"
    CONDITION = "condition"
    EFFECT = "effect"
    AILMENT = "ailment"
    CRITICAL = "critical"
    MATERIAL = "material"


UNSAID = {Family.CONDITION: ("IF", "ONLY"), Family.EFFECT: ("ON_HIT",)}
"""Terms that are fillers in one family only: an `if` goes without saying in a Condition, but not in an Effect."""
