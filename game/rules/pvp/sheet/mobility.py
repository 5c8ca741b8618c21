"""Reads [MOVEMENT]."""

import re
from collections.abc import Iterator
from itertools import chain

from game.board.blocks import Terrain
from game.board.space import LEVEL
from game.engine.problems import hint
from game.rules.pvp.model import TENTHS, Mobility
from game.rules.pvp.sheet.outline import Block, Line, known_name, put_once
from game.rules.pvp.sheet.problems import Problems
from game.rules.pvp.sheet.spelling import key
from game.rules.pvp.sheet.states import USUAL_HEIGHT
from game.rules.pvp.sheet.values import parse

YES = ("yes", "y", "true", "on", "active", "enabled")
NO = ("no", "n", "false", "off", "inactive", "disabled", "none", "na")

_LEAVING = {"a": 5, "b": 8, "c": 11, "d": 12, "e": 15}
"""Tenths of MP to leave a tile, by its rating. A null rating costs 1 MP, and F cannot be entered."""

_TERRAINS = {terrain.title(): terrain for terrain in Terrain}
_WAYS = ("Hover", "Thrusters", "Wall-jump", "Climbing spikes")
_FIELDS = ("MP", "MP Max", "Terrain Rating", *_TERRAINS, "Climb Cost", "Climb Max", "Jump Cost", "Jump Max", *_WAYS)
_OTHER_NAMES = {
    **{f"Max {name}": f"{name} Max" for name in ("MP", "Climb", "Jump")},
    **dict.fromkeys(("Movement Points", "Move Points"), "MP"),
    **dict.fromkeys(("Terrain", "Terrain Ratings"), "Terrain Rating"),
    **dict.fromkeys(("Hovers", "Hovering", "Can hover", "Flight", "Flying", "Flies"), "Hover"),
    **dict.fromkeys(("Thruster", "Jetpack", "Jump jets"), "Thrusters"),
    **dict.fromkeys(("Wall-jumping", "Wall-jumps", "Wall climb", "Wall climbing"), "Wall-jump"),
    "Spikes": "Climbing spikes",
}
_RATING = re.compile(rf"\b({'|'.join(_TERRAINS)})\b[ :=]*(?:- )?([a-f]\b|null\b|-)[ ,;/|.]*", re.IGNORECASE)
_HEIGHT_WITH = re.compile(r"\((?:or |up to )*([0-9.,]+)(?: \w+)? (?:with|using|by|when|if) ([\w -]+)\)", re.IGNORECASE)
_HOVERS = re.compile(r"(?<!not )(?<!n't )(?<!no )\bhover", re.IGNORECASE)
_GRADE = re.compile(r"(?:[a-f]|null|none|-)(?:\.?$| ?[(,]| (?:can|when|if)\b)", re.IGNORECASE)
_BARRED = re.compile(
    r"\b(cannot|can't|can not|unable|impass[ai]ble|(un|not |non-)(travers|pass)[ai]ble|no entry|blocked|forbidden"
    r"|(will not|won't|never|not be) (enter|cross|go|travel)\w*|sinks?|drowns?)\b",
    re.IGNORECASE,
)
_OPEN = re.compile(r"\bcan (be )?(travel|move|enter|cross|swim|wade)", re.IGNORECASE)
_TERRAIN_RULE = re.compile(
    r"\b(if|when|whenever|while|unless|until|except|otherwise|without|only|during|damage|dp|hp|mp|stamina|fov|costs?"
    r"|heals?|regenerates?|loses|gains|dies|double[ds]?|halved|half|twice|per|stuck|invisible|immune|shorts? out)\b"
    r"|[0-9]|(?<![\w'.-])[b-f](?![\w'-]|\.\w)",
    re.IGNORECASE,
)


def is_movement_value(line: Line) -> bool:
    """Whether a line of [NOTES] gives a field of [MOVEMENT], and is not prose such as `Water: Hates it`."""
    names = {key(name): name for name in _FIELDS} | {key(other): name for other, name in _OTHER_NAMES.items()}
    name = names.get(key(line.field))
    if name is None or name in _TERRAINS:
        return name is not None and bool(_GRADE.match(line.value))
    if name == "Terrain Rating":
        return bool(line.value) and not _RATING.sub("", line.value)
    is_number = re.match(r"(?i)(up to )?[0-9](?!.*\b(damage|dmg|turns?)\b|.*[dh]p\b)", line.value)
    return (name != "Hover" and bool(is_number)) or key(re.sub(r"\(.*\)", "", line.value)) in (*YES, *NO)


def read_quantity(line: Line, scale: int, problems: Problems) -> int:
    """The number on a line, in parts of `scale` to the whole; 0 after an error."""
    with problems.at(line.number):
        value = parse("quantity", line.value, line.field)
        if re.search(r"[0-9]", remark := value.text(len(value.parts) - 1)) and remark.startswith("("):
            problems.warn(line.number, f"{remark[:60]} changes nothing; a command or a Critical line can say it")
        return value.number(0, scale)
    return 0


def read_mobility(block: Block, problems: Problems) -> Mobility:
    fields = _read_fields(block, problems)

    def quantity(name: str, scale: int) -> int:
        if name in fields:
            is_none = name != "MP" and key(fields[name].value) in ("", *NO) and bool(fields[name].value)
            return 0 if is_none else read_quantity(fields[name], scale, problems)
        if name == "MP":
            problems.error(block.start, "[MOVEMENT] has no MP; add a line like 'MP: 4'")
        else:
            problems.warn(block.start, f"[MOVEMENT] has no {name}, so it is 1; add a line like '{name}: 1'")
        return scale

    def height(name: str) -> int:
        if name not in fields:
            return 0
        return USUAL_HEIGHT * LEVEL if _says_yes(fields[name]) else quantity(name, LEVEL)

    mp = quantity("MP", TENTHS)
    mp_max = quantity("MP Max", TENTHS) if "MP Max" in fields else mp
    if 0 < mp_max < mp:
        problems.warn(fields["MP Max"].number, "MP Max is below MP, and does not lower it; raise it, or lower MP")
    return Mobility(
        mp=mp,
        mp_max=max(mp, mp_max),
        leaving=tuple(_leaving_costs(fields, problems)),
        climb_cost=quantity("Climb Cost", TENTHS),
        climb_max=quantity("Climb Max", LEVEL),
        jump_cost=quantity("Jump Cost", TENTHS),
        jump_max=quantity("Jump Max", 1),
        hovers=_hovers(fields, problems),
        thrusters=height("Thrusters"),
        wall_climb=max(height("Wall-jump"), height("Climbing spikes")),
    )


def _read_fields(block: Block, problems: Problems) -> dict[str, Line]:
    fields: dict[str, Line] = {}
    for line in chain.from_iterable(map(_one_rating_each, block.lines)):
        typed = line.field or line.text
        if name := known_name(typed, _FIELDS, line, problems, _OTHER_NAMES):
            put_once(fields, name, line, problems)
        else:
            problems.error(line.number, f"[MOVEMENT] has no field '{typed[:60]}'; {hint(typed, _FIELDS)}")
    _take_way_from_remark(fields, problems)
    heading = fields.get("Terrain Rating")
    if heading and key(heading.value) not in ("", "null") and not _HOVERS.search(heading.value):
        problems.error(heading.number, "ratings go below this heading; give each its own line, like 'Concrete: B'")
    return fields


def _take_way_from_remark(fields: dict[str, Line], problems: Problems) -> None:
    """`Climb Max: 2 (4 with wall jump)` is also `Wall-jump: 4`."""
    line = fields.get("Climb Max")
    if not (line and (remark := _HEIGHT_WITH.search(line.text))):
        return
    way = known_name(remark[2], _WAYS, line, problems, _OTHER_NAMES)
    if way in _WAYS and way != "Hover" and way not in fields:
        fields[way] = Line(line.number, f"{way}: {remark[1]}")
        fields["Climb Max"] = line._replace(text=line.text.replace(remark[0], ""))


def _one_rating_each(line: Line) -> list[Line]:
    """`Terrain Rating: Concrete B, Sand C` is two lines."""
    ratings = line.value if key(line.field).startswith("ter") else line.text
    if not ratings or _RATING.sub("", ratings):
        return [line.parted()]
    return [Line(line.number, f"{terrain}: {grade}") for terrain, grade in _RATING.findall(ratings)]


def _says_yes(line: Line) -> bool:
    return not line.value or key(re.sub(r"\([^0-9]*\)", "", line.value)) in YES


def _hovers(fields: dict[str, Line], problems: Problems) -> bool:
    if (line := fields.get("Hover")) is None:
        return any(_HOVERS.search(fields[name].value) for name in ("Terrain Rating", *_TERRAINS) if name in fields)
    if not _says_yes(line) and key(line.value) not in ("", *NO):
        problems.error(line.number, f"cannot read Hover '{line.value[:60]}'; write 'Hover: yes' or 'Hover: no'")
    return _says_yes(line)


def _leaving_costs(fields: dict[str, Line], problems: Problems) -> Iterator[tuple[Terrain, int]]:
    for name, terrain in _TERRAINS.items():
        grade = "-"
        if line := fields.get(name):
            with problems.at(line.number):
                grade = parse("grade", line.value, f"the {name} rating (A to F, or -)").text(0).casefold()
                _warn_of_remark(name, grade, line, problems)
        if grade != "f":
            yield terrain, _LEAVING.get(grade, TENTHS)


def _warn_of_remark(name: str, grade: str, line: Line, problems: Problems) -> None:
    """Only the letter is played. A remark that agrees with it, as in `F (cannot swim)`, loses nothing."""
    remark = line.value[len(grade) :].strip(" ,.()-")
    fault = f"{name} is always {grade.upper()}, so '{remark[:60]}' changes nothing"
    if _TERRAIN_RULE.search(remark):
        mend = f"keep one rating, and give any other rule to a Passive command with 'Condition: standing on {name}'"
        problems.warn(line.number, f"{fault}; {mend}")
    elif grade != "f" and _BARRED.search(remark):
        problems.warn(line.number, f"{fault}; write '{name}: F' if it cannot be entered, or else leave the remark out")
    elif grade == "f" and _OPEN.search(remark):
        problems.warn(line.number, f"{fault}; F cannot be entered, so rate it A to E if it can")
    elif grade in (*_LEAVING, "f") and _HOVERS.search(remark):
        problems.warn(line.number, f"a unit hovers everywhere or nowhere, not over {name}; say which with 'Hover: yes'")
