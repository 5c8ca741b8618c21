"""The referee's orders that need a file, which the engine cannot open."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.engine.battle import Battle
from game.engine.components import SheetText
from game.engine.markup import plain
from game.engine.orders import Order
from game.engine.problems import InputError, hint
from game.engine.refereeing.reloading import Reload
from game.engine.refusals import OrderError, Refusal
from game.engine.ruleset import Ruleset
from game.files import home
from game.files.disk import fault, is_file, read_text
from game.files.sheets import find_file, find_sheet, read_sheet, sheets_in, shipped_units
from game.rules import RULESETS

_MOST_FAULTS = 5


def read_line(battle: Battle, line: str, folder: Path) -> Order:
    """As `Battle.read`, but the sheet that a `reload` names is read, from `folder`. Raises OrderError."""
    order = battle.read(line)
    if not isinstance(order, Reload):
        return order
    return with_sheet(battle, order, sheet_path(battle, order, folder))


def sheet_path(battle: Battle, order: Reload, folder: Path, known: Iterable[Path] = ()) -> Path:
    """`known` are files among which the unit's own may be. Raises OrderError."""
    rules, unit = battle.rules, order.target
    if order.file:
        if found := _own_file(order.file, folder) or find_sheet(order.file, folder, rules):
            return found
        names = [path.name for path in (*sheets_in(folder, rules), *home.own_files(home.UNITS), *shipped_units(rules))]
        missing = f"there is no sheet '{order.file[:200]}' in {folder.absolute()}, among your own, or shipped"
        raise OrderError(Refusal("bad-sheet", f"{missing}; {hint(order.file, names)}"))
    own = battle.view().find(unit, SheetText)
    if own and own.file and (found := _source_of(own, rules, folder, known)):
        return found
    why = (
        f"{unit}'s sheet, {own.file}, is not in {folder.absolute()}"
        if own and own.file
        else f"{unit} has no sheet file"
    )
    raise OrderError(Refusal("bad-sheet", f"{why}; name one, as in 'reload {unit} FILE'"))


def _own_file(name: str, folder: Path) -> Path | None:
    """An order's line has had its quotes and accents made plain, and may leave off the suffix."""
    with suppress(RuntimeError):  # `~` may begin a file's name, and not a user's
        name = str(Path(name).expanduser())
    near = (*sorted(folder.glob("*")), *home.own_files(home.UNITS))
    alike = (path for path in near if name.casefold() in (plain(path.name).casefold(), plain(path.stem).casefold()))
    return find_file(name, folder, ()) or next(filter(is_file, alike), None)


def _source_of(own: SheetText, rules: Ruleset, folder: Path, known: Iterable[Path]) -> Path | None:
    """Of the files with its name, the most like it. A shipped one counts only if it is the very same."""

    def shared_lines(path: Path) -> int:
        with suppress(InputError):
            return len({*read_text(path).splitlines()} & {*own.text.splitlines()})
        return 0

    named = [path for path in known if path.name == own.file and is_file(path)]
    shipped = (path for path in shipped_units(rules) if path.name == own.file and read_text(path) == own.text)
    return max(named, key=shared_lines, default=None) or _own_file(own.file, folder) or next(shipped, None)


def with_sheet(battle: Battle, order: Reload, path: Path) -> Reload:
    """The order, with the sheet in a file. Raises OrderError, whose text gives each fault at its line."""
    try:
        _require_ruleset(path, battle.rules)
        profile, problems, _ = read_sheet(path, battle.rules)
    except InputError as error:
        profile, problems = None, error.problems
    if profile is None:
        faults = [str(problem) for problem in problems if problem.severity == "error"]
        more = [f"'highground check' lists {len(faults) - _MOST_FAULTS} more"] * (len(faults) > _MOST_FAULTS)
        raise OrderError(Refusal("bad-sheet", "\n".join([*faults[:_MOST_FAULTS], *more])))
    warnings = tuple(str(replace(problem, file=Path(problem.file).name)) for problem in problems)
    return replace(order, file=path.name, profile=profile, warnings=warnings)


def _require_ruleset(path: Path, rules: Ruleset) -> None:
    text = read_text(path)
    if not rules.is_sheet(text) and (other := next((each for each in RULESETS.values() if each.is_sheet(text)), None)):
        raise fault(path, f"this sheet is for {other.title}, and the battle is {rules.title}; name one for that", 1)
