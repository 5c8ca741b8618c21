"""The grammar of a sheet's values. Each rule named in `EXAMPLES` reads one value or one phrase."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from game.engine.problems import Problem, nearest

if TYPE_CHECKING:
    from lark import Lark, Token, Tree

_GRAMMAR = r"""
part: NUMBER ["/" NUMBER] "dp"i? ["(" name ["/" name] ")"]

quantity: NUMBER ("mp"i | "tiles"i | "tile"i | "levels"i | "level"i | "blocks"i | "block"i)? (_per WORD)?
grade: GRADE (WORD | REMARK | ",")*

counter: NUMBER ["/" NUMBER] ["(" [SIGN] NUMBER _per _turn ")"] -> level
       | NUMBER "|" NUMBER                                      -> ammunition

item: [COUNT] name [TIMES] [EQUIPPED] _kept name [EQUIPPED]
    | [COUNT] name [TIMES] [EQUIPPED]
_kept: ","? ("stored"i | "slung"i | "worn"i) ("on"i | "in"i) "the"i?

trigger: "open"i ("wounds"i | "wound"i) REMARK? -> wounds
       | loss (("," | "or"i) loss)*             -> losses
loss: [HOW_MANY] name ("/" name)*

consequence: "instant"i? ("kill"i | "death"i)                 -> kill
           | _cannot "reload"i                                -> no_reload
           | _cannot "fight"i                                 -> no_fight
           | ("mp"i "-" NUMBER | "-" NUMBER "mp"i) [REMARK]   -> slow
           | "-"? NUMBER "stamina"i _per _turn REMARK?        -> drain

reach: NUMBER [("-" | "to"i) NUMBER] ("tiles"i | "tile"i)? -> tiles
     | ("self"i | "-")                                     -> own

cost: SIGN? NUMBER name

condition: name "is"i? "not"i "empty"i -> not_empty
         | name "is"i? "equipped"i     -> equipped

effect: _damage (_per "hit"i)? ("to"i (_one_part | ALL_PARTS))?                         -> damage
      | "splash"i "damage"i "of"i _damage "to"i ALL_PARTS NUMBER "-" NUMBER _from_target -> splash
      | NUMBER "x"i ("bonus"i | "multiplier"i | "damage"i) _against BONUS_TARGET REMARK? -> bonus
      | ("refills"i | "reloads"i) name                                                   -> refill
_damage: "-"? NUMBER "dp"i
_one_part: "the"i? ("targeted"i "location"i | "target"i "location"i?)
_from_target: ("tiles"i | "tile"i) "away"i? "from"i "the"i? "target"i
_against: "to"i | "against"i | "vs"i "."?

accuracy: [NUMBER] "d"i NUMBER [test] [REMARK] -> roll
        | "-" [REMARK]                         -> certain
test: "r"i "=" NUMBER ("," NUMBER)* -> among
    | "r"i ">" NUMBER               -> above
    | "r"i "<" NUMBER               -> below
    | "r"i ">" NUMBER "<" NUMBER    -> between
    | "r"i "=" "odd"i               -> odd
    | "r"i "=" "even"i              -> even
    | "r"i "/" NUMBER               -> out_of

reduction: "reduces"i "total"i? "damage"i "from"i SOURCE [REMARK] "by"i NUMBER "dp"i?

name: (WORD | NUMBER)+
_per: "/" | "per"i
_turn: "turn"i | "round"i
_cannot: "unable"i "to"i | "cannot"i

NUMBER: /[0-9]{1,7}(\.[0-9]{1,3})?(?![0-9])/
WORD: /[^\s0-9,;:()\/|+-][^\s,;:()\/|]*/i
SIGN: /[+-]/
REMARK: /\([^()]*\)/
GRADE: /(?!a [a-z])([A-Fa-f]|[Nn]ull|NULL)\b|-/
TIMES.2: /[x\xd7] ?[0-9]{1,7}\b/i
COUNT.2: /[0-9]{1,7} ?[x\xd7] /i
EQUIPPED.2: /\( ?equipped ?\)/i
HOW_MANY.2: /(one|any|either|both|all|l(eft)? ?\/ ?r(ight)?|[0-9]{1,3})\b/i
ALL_PARTS: /all (locations|parts)/i
BONUS_TARGET: /(unarmou?red|flesh)( targets?)?/i
SOURCE: /bullets|explosions|explosives|shrapnel|energy( weapons)?|physical attacks/i
%ignore " "
"""

EXAMPLES = {
    "part": ("100/75 (Flesh/Kevlar)", "75 (Kevlar)", "100"),
    "quantity": ("4", "1/Block"),
    "grade": ("B", "-"),
    "counter": ("100/100 (+10/turn)", "30|2", "5"),
    "item": ("Hand Grenade x2, Stored on waist", "Rifle x1 (EQUIPPED)"),
    "trigger": ("Head, Neck", "Both hands", "One foot", "L/R legs/Knees", "Open wounds"),
    "consequence": ("Instant Kill", "Unable to reload", "Unable to fight", "MP-1", "-10 Stamina/Turn"),
    "reach": ("4-6", "Self"),
    "cost": ("3 M4A1 rounds", "5 Stamina"),
    "condition": ("M4A1 Magazine not empty", "M4A1 equipped"),
    "effect": (
        "-8DP/Hit to targeted location",
        "-40DP to all locations",
        "Splash damage of 20DP to all locations 1-2 tiles away from target",
        "2x bonus to flesh",
        "1.5x multiplier against unarmored targets",
        "Refills M4A1 rounds",
    ),
    "accuracy": ("d8r>6", "d6r/3", "2d6r=7,11", "d20r>5<10", "d6r=ODD", "-"),
    "reduction": ("Reduces damage from bullets (except piercing rounds) by 1DP",),
}
"""For each rule, phrases that it reads. An error offers the nearest."""


class UnreadableError(Exception):
    """One value cannot be used. The message says why, and the mend."""


class Problems(list[Problem]):
    """Gathers every problem in a sheet, so that they can be told at once."""

    def error(self, line: int, message: str) -> None:
        self.append(Problem(message, line))

    def warn(self, line: int, message: str) -> None:
        self.append(Problem(message, line, severity="warning"))

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Record a value that cannot be read, and go on with the next."""
        try:
            yield
        except UnreadableError as error:
            self.error(line, str(error))


class Phrase(NamedTuple):
    """A parsed rule. Its `parts` are phrases, text, or None where an optional part is absent."""

    kind: str
    parts: tuple["Phrase | str | None", ...]

    def text(self, index: int) -> str:
        """Empty for a part that is absent."""
        part = self.parts[index] if index < len(self.parts) else None
        return part if isinstance(part, str) else ""

    def phrases(self) -> list["Phrase"]:
        return [part for part in self.parts if isinstance(part, Phrase)]

    def number(self, index: int, scale: int = 1) -> int:
        """A number, counted in parts of `scale` to the whole."""
        value = Fraction(self.text(index)) * scale
        if value.denominator != 1:
            raise UnreadableError(f"{self.text(index)} is too fine; write a multiple of {1 / scale:g}")
        return int(value)


def parse(rule: str, text: str, what: str) -> Phrase:
    from lark import UnexpectedInput

    text = text.strip().removesuffix(".")
    try:
        return _simplified(_parser().parse(text, start=rule), text)
    except UnexpectedInput:
        example = nearest(text, EXAMPLES[rule], cutoff=0.3) or EXAMPLES[rule][0]
        fault = f"cannot read {what} '{text[:80]}'" if text else f"{what} is empty"
        raise UnreadableError(f"{fault}; write it like '{example}'") from None


def _simplified(tree: "Tree[Token]", source: str) -> Phrase:
    def part(child: "Tree[Token] | Token | None") -> Phrase | str | None:
        if child is None or isinstance(child, str):
            return child and str(child)
        if child.data == "name":
            return source[child.meta.start_pos : child.meta.end_pos]
        return _simplified(child, source)

    return Phrase(str(tree.data), tuple(map(part, tree.children)))


@cache
def _parser() -> "Lark":
    from lark import Lark  # slow to import and build, and a save needs neither

    return Lark(_GRAMMAR, parser="lalr", start=list(EXAMPLES), propagate_positions=True)
