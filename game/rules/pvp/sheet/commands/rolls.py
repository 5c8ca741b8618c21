"""Reads a command's Range and Accuracy."""

import re

from game.engine.dice import MAX_DICE, MAX_TOTAL
from game.rules.pvp.accuracy import Accuracy, Test
from game.rules.pvp.model import ANY_RANGE, Group
from game.rules.pvp.sheet.commands.remarks import check_reach, parted, with_remarks
from game.rules.pvp.sheet.problems import UnreadableError
from game.rules.pvp.sheet.spelling import key
from game.rules.pvp.sheet.values import Value, parse

Reach = tuple[int, int] | Group | None

_REACHES: dict[str, Reach] = {
    **dict.fromkeys(("self", "user", "selfonly", "personal", "itself"), None),
    **dict.fromkeys(("team", "allies", "allallies", "squad", "party", "wholeteam"), Group.TEAM),
    **dict.fromkeys(("all", "everyone", "allunits", "enemies", "allenemies"), Group.ALL),
    **dict.fromkeys(("melee", "adjacent"), (1, 1)),
    "touch": (0, 1),
    **dict.fromkeys(("any", "anywhere", "unlimited", "infinite"), ANY_RANGE),
}
_SELF_OR = re.compile(r"self(?:,? or |,? and | ?[,/] ?)(.+)|(.+?)(?:,? or |,? and | ?[,/] ?)self\.?", re.IGNORECASE)
_WHOM = re.compile(
    r"^(?:an?|one|any) (?=adjacent|ally|enemy|unit|target)"
    r"|(?<=adjacent) (?:all(?:y|ies)|enem(?:y|ies)|(?:unit|target|tile)s?)\b"
    r"|\b(?:ally|enemy|unit|target) (?=within)",
    re.IGNORECASE,
)
_CERTAIN = re.compile(r"^(100 ?%|(always|auto(matic)?)([ -]?hits?)?|none|n/a|guaranteed|no roll|-+)(?= ?\(|\.?$)", re.I)
_PERCENT = re.compile(r"([0-9]{1,2}) ?%( chance)?( to hit)?\.?", re.IGNORECASE)
_BARE_BURST = re.compile(
    r"(?<=[0-9dn])[ ,;]+((?:[0-9]+[- ]\w+ )?(?:burst|combo)[^()]*|[0-9]+[- ]hits?|(?:to )?hit)$", re.I
)


def is_unstated(value: str) -> bool:
    return key(value) in ("", "none", "na")


def read_reach(value: str) -> Reach:
    if key(value) in _REACHES:  # brackets and all, as in `all (allies)`
        return _REACHES[key(value)]
    distance, remarks = parted(value)
    reach = _read_choice(distance)
    if remarks and isinstance(reach, Group):
        raise UnreadableError(f"cannot read '({remarks[0][:60]})' in the Range; write 'team', 'all' or 'all enemies'")
    if not isinstance(reach, Group):
        check_reach(remarks, reach)
    return reach


def _read_choice(value: str) -> Reach:
    if either := _SELF_OR.fullmatch(value):
        return _with_self(_read_distance(either[1] or either[2]))
    return _read_distance(value)


def _with_self(reach: Reach) -> Reach:
    if not isinstance(reach, tuple):
        return reach
    if reach[0] > 1:
        raise UnreadableError(f"a Range cannot have a gap; write it as '0-{reach[1]}', or make two commands")
    return 0, reach[1]


def _read_distance(value: str) -> Reach:
    """Friend or foe is checked against the Effect, so here `adjacent ally` is only `adjacent`."""
    if "(" in value.lstrip("("):
        raise UnreadableError(f"cannot read the Range '{value[:80]}'; write it like '4-6'")
    if key(value) not in _REACHES:
        value = _WHOM.sub("", value).strip() or value
    if key(value) in _REACHES:
        return _REACHES[key(value)]
    tiles = parse("reach", re.sub(r"(?i)^self(?= ?-)", "0", value), "the Range")
    if tiles.kind == "up_to":
        return min(1, tiles.number(0)), tiles.number(0)
    near, far = tiles.number(0), tiles.number(1 if tiles.text(1) else 0)
    if near > far:
        raise UnreadableError(f"the Range runs backward; write it as '{far}-{near}'")
    return (near, far) if far else None


def read_accuracy(text: str) -> Accuracy:
    roll, remarks = parted(text)
    roll, bare = parted(roll if _PERCENT.fullmatch(roll) else _BARE_BURST.sub(r" (\1)", _CERTAIN.sub("-", roll)))
    return with_remarks(_read_roll(roll), [*bare, *remarks])


def _read_roll(text: str) -> Accuracy:
    if chance := _PERCENT.fullmatch(text):
        return _by_percent(int(chance[1]))
    value = parse("accuracy", text.replace("\u2265", ">=").replace("\u2264", "<="), "the Accuracy")
    if value.kind == "certain":
        return Accuracy()
    dice, sides = value.number(0) if value.text(0) else 1, value.number(1)
    if not (1 <= dice <= MAX_DICE and sides >= 2 and dice * sides <= MAX_TOTAL):
        raise UnreadableError(
            f"{dice}d{sides} cannot be rolled; use 1 to {MAX_DICE} dice of 2 or more sides, "
            f"with dice times sides at most {MAX_TOTAL:,}"
        )
    if not value.inner():
        return Accuracy(Test.TOTAL, dice, sides)
    test, numbers = _read_test(*value.inner())
    return Accuracy(test, dice, sides, numbers)


def never_hits(accuracy: Accuracy) -> bool:
    return not any(map(accuracy.hits, range(accuracy.dice, accuracy.dice * accuracy.sides + 1)))


def _by_percent(chance: int) -> Accuracy:
    sides = 100 if chance % 5 else 20
    return Accuracy(Test.ABOVE, 1, sides, (sides - chance * sides // 100,))


def _read_test(modifier: Value) -> tuple[Test, tuple[int, ...]]:
    numbers = tuple(map(modifier.number, range(len(modifier.parts))))
    if modifier.kind == "at_least":
        return Test.ABOVE, (numbers[0] - 1,)
    if modifier.kind == "at_most":
        return Test.BELOW, (numbers[0] + 1,)
    test = Test(modifier.kind)
    if test is Test.OUT_OF and numbers == (0,):
        raise UnreadableError("'r/0' allows no hits; write the most hits after the slash, like 'd6r/3'")
    if test is Test.BETWEEN and numbers[0] > numbers[1]:
        raise UnreadableError(f"the numbers run backward; write 'r>{numbers[1]}<{numbers[0]}'")
    return test, numbers
