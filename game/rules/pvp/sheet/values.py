"""The grammar of values that are notation and not English: DP, counters, items, ranges and dice."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from game.engine.problems import nearest
from game.rules.pvp.sheet.problems import UnreadableError, scaled
from game.rules.pvp.sheet.spelling import with_plain_numbers

if TYPE_CHECKING:
    from lark import Lark, Token, Tree

_GRAMMAR = r"""
part: NUMBER _DP? ["/" NUMBER _DP?] ["(" name ["/" name] ")"]

quantity: _UP_TO? NUMBER _UNIT? (_per WORD)? REMARK?
grade: GRADE (WORD | REMARK | ",")*

counter: NUMBER ["/" NUMBER] _COUNTED? [regain] -> level
       | NUMBER "|" NUMBER                      -> ammunition
regain: ("(" | ",")? [SIGN] NUMBER _per _TURN ")"?
      | ("(" | ",")? REGAINS NUMBER _per _TURN ")"?

item: [COUNT] name [TIMES] [EQUIPPED] _KEPT name [EQUIPPED] ")"?
    | [COUNT] name [TIMES] [EQUIPPED]

losses: loss ((JOINT | "or"i) loss)*
loss: [HOW_MANY] name ("/" name)*

reach: NUMBER [("-" | "~" | "to"i) NUMBER] _UNIT? REMARK? -> tiles
     | _UP_TO NUMBER _UNIT?                               -> up_to

accuracy: [NUMBER] "d"i NUMBER ","? [test] [REMARK] -> roll
        | "-" [REMARK]                              -> certain
test: "r"i? "=" NUMBER (("," | "or"i) NUMBER)*        -> among
    | "r"i? ">" NUMBER                                -> above
    | "r"i? "<" NUMBER                                -> below
    | "r"i? (">=" NUMBER | NUMBER "+")                -> at_least
    | "r"i? "<=" NUMBER                               -> at_most
    | "r"i? (">" NUMBER "<" | "=" NUMBER "-") NUMBER  -> between
    | "r"i? "="? "odd"i                               -> odd
    | "r"i? "="? "even"i                              -> even
    | "r"i? "/" NUMBER                                -> out_of

name: (WORD | NUMBER)+
_per: "/" | "per"i | "a"i | "each"i | "every"i

NUMBER: /([0-9]{1,7}(\.[0-9]{1,3})?|\.[0-9]{1,3})(?![0-9])/
WORD: /[^\s0-9,;:()\/|+-][^\s,;:()\/|]*/i
SIGN: /[+-]/
REMARK: /\([^()]*\)/
JOINT.2: /,( ?(or|and)\b)?|and\b|&|\+/i
GRADE: /(?!a [a-z])([a-f]|null|none|n\/a)\b|-/i
TIMES.2: /(- )?[x\xd7] ?[0-9]{1,7}\b|\( ?[x\xd7]? ?[0-9]{1,7} ?\)/i
COUNT.2: /[0-9]{1,7} ?[x\xd7] /i
EQUIPPED.2: /[,-]? ?[(\[]? ?\b(equipped|in hand)\b ?[)\]]?/i
HOW_MANY.2: /(any )?(one|two|three|four|five|six|[0-9]{1,3})\b( or more)?( of)?|(any|either|both|all)\b( of)?/i
          | /l(eft)? ?(\/|or) ?r(ight)?\b/i
REGAINS: /(regen(erate)?|regain|recover|recharge|restore)s? \+?/i
_KEPT.2: /[,(-]? ?\b(stored|slung|worn|carried|kept|strapped|holstered|sheathed) (on|in|to|at|over|across)\b/i
       | /[,(-]? ?\b(mounted|held) (on|in|to|at|over|across)\b(?! hand\b)/i
       | /[,(] ?(on|in)\b(?! hand)/i
_DP: /dp|hp/i
_UNIT: /mp|(tile|level|block|square|space)s?/i
_COUNTED: /(round|shot|charge|use|point|unit)s?|%/i
_UP_TO: /up to|within/i
_TURN.2: /(turn|round)\b/i
%ignore " "
"""

_ON_A_DIE = re.compile(
    r"(?P<least>[0-9]{1,4})(\+| or (more|higher|better)) on (an? )?(?P<dice>[0-9]{0,3}d[0-9]{1,4})", re.IGNORECASE
)

EXAMPLES = {
    "part": ("100/75 (Flesh/Kevlar)", "75 (Kevlar)", "100"),
    "quantity": ("4", "1/Block"),
    "grade": ("B", "-"),
    "counter": ("100/100 (+10/turn)", "30|2", "5"),
    "item": ("Hand Grenade x2, Stored on waist", "Rifle x1 (EQUIPPED)"),
    "losses": ("Head, Neck", "Both hands", "One foot", "L/R legs/Knees"),
    "reach": ("4-6", "up to 3"),
    "accuracy": ("d8r>6", "d6r/3", "2d6r=7,11", "d20r>5<10", "d6r=ODD", "-"),
}
"""For each rule, values that it reads. An error offers the nearest."""


class Value(NamedTuple):
    """A parsed rule. Its `parts` are values, text, or None where an optional part is absent."""

    kind: str
    parts: tuple["Value | str | None", ...]

    def text(self, index: int) -> str:
        """Empty for a part that is absent."""
        part = self.parts[index] if index < len(self.parts) else None
        return part if isinstance(part, str) else ""

    def inner(self) -> list["Value"]:
        return [part for part in self.parts if isinstance(part, Value)]

    def number(self, index: int, scale: int = 1) -> int:
        return scaled(self.text(index), scale)


def parse(rule: str, text: str, what: str) -> Value:
    text = text.strip().rstrip(".;,")
    if rule not in ("accuracy", "losses", "item"):  # in these a comma parts a list
        text = with_plain_numbers(text)
    if rule == "accuracy" and (spoken := _ON_A_DIE.fullmatch(text)):
        text = f"{spoken['dice']}r>={spoken['least']}"
    if value := _parsed(rule, text):
        return value
    example = nearest(text, EXAMPLES[rule], cutoff=0.3) or EXAMPLES[rule][0]
    fault = f"cannot read {what} '{text[:80]}'" if text else f"{what} is empty"
    raise UnreadableError(f"{fault}; write it like '{example}'")


@lru_cache(maxsize=1024)
def _parsed(rule: str, text: str) -> Value | None:
    """Most of a body's lines are alike."""
    from lark import UnexpectedInput

    try:
        return _simplified(_parser().parse(text, start=rule), text)
    except UnexpectedInput:
        return None


def _simplified(tree: "Tree[Token]", source: str) -> Value:
    def part(child: "Tree[Token] | Token | None") -> Value | str | None:
        if child is None or isinstance(child, str):
            return child and str(child)
        if child.data == "name":
            return source[child.meta.start_pos : child.meta.end_pos]
        return _simplified(child, source)

    return Value(str(tree.data), tuple(map(part, tree.children)))


@cache
def _parser() -> "Lark":
    from lark import Lark  # slow to import and build, and a save needs neither

    return Lark(_GRAMMAR, parser="lalr", start=list(EXAMPLES), propagate_positions=True)
