"""The commands that change something, other than by an order to a unit."""

from msgspec.structs import replace

from game.cli.terminal.phrases import closed
from game.cli.terminal.reading import refused
from game.cli.terminal.table import Table
from game.engine.history import AnyGiven
from game.engine.refusals import OrderError
from game.engine.words import Words

OPTIONS = {
    "words": "board describes the map, and short forms such as ft are spelled out",
    "reasons": "the dice and modifiers are told with everything that happens",
    "dice": "people roll real dice, and type in the results",
    "casual": "undo goes back past rolls and discoveries",
    "referee": "the referee's orders are taken",
}


def pick(table: Table, words: str) -> list[str]:
    actors = table.asked().actors(table.view)
    if words:
        table.picked = Words(words).name("unit ready to move called", actors)
    elif actors:
        table.picked = actors[(actors.index(table.unit or "") + 1) % len(actors)]
    return [f"Only {actors[0]} can be given an order now."] if len(actors) == 1 else []


def again(table: Table, words: str) -> list[str]:
    table.asked()
    if (order := table.last_aimed.get(table.unit or "")) is None:
        raise refused("there is no attack or command to repeat; type orders for what can be done")
    table.give(order)
    return []


def undo(table: Table, words: str) -> list[str]:
    viewer, orders = table.viewer, table.battle.history.orders[:]
    try:
        table.match.undo()
    except OrderError as error:
        mend = ". To agree on it, type: option casual on" * (error.reason == "undo-barred")
        raise refused(f"{error}{mend * (not table.match.sitting.casual)}", error.reason) from None
    return _wound(table, "Taken back", orders[len(table.battle.history.orders)], viewer)


def redo(table: Table, words: str) -> list[str]:
    viewer, moment = table.viewer, len(table.battle.history.orders)
    table.match.redo()
    return _wound(table, "Given again", table.battle.history.orders[moment], viewer)


def _wound(table: Table, what: str, given: AnyGiven, viewer: str | None) -> list[str]:
    """Another's order may name what the viewer has never seen."""
    table.forget()
    is_own = given.side == viewer and not given.is_ruling
    if is_own or table.viewer is None or not table.battle.has_secret_from(table.viewer):
        table.picked = given.line.partition(":")[0]
        return [closed(f"{what}, {given.line}")]
    return [f"{what}, a referee's edit." if given.is_ruling else f"{what}, an order that was not your side's."]


def option(table: Table, words: str) -> list[str]:
    if words:
        typed = Words(words)
        name = typed.name("option", OPTIONS, before=r"\s")
        _set_option(table, name, typed.name("setting", ("on", "off")) == "on")
    match, sitting = table.match, table.match.sitting
    flags = table.console.in_words, table.gives_reasons, match.has_real_dice, sitting.casual, sitting.referee
    states = {name: "on" if flag else "off" for name, flag in zip(OPTIONS, flags, strict=True)}
    if words:
        return [f"Option {name} is {states[name]}."]
    lines = [f"Option {name} is {states[name]}. With it on, {meaning}." for name, meaning in OPTIONS.items()]
    return [*lines, "To change one, type a line like: option words on."]


def _set_option(table: Table, name: str, is_on: bool) -> None:
    match name:
        case "words":
            table.console.in_words = is_on
        case "reasons":
            table.gives_reasons = is_on
        case "casual":
            table.match.sitting.casual = is_on
        case "referee":
            table.match.sitting.referee = is_on
        case "dice":
            table.battle.set_dice(replace(table.battle.snapshot().dice, typed=is_on))


def save(table: Table, words: str) -> list[str]:
    path = table.keeping.path_for(table.match, words)
    if table.keeping.would_replace(path):
        table.console.say(f"There is already a file {path}")
        if table.console.ask("Replace it? Type yes or no:").casefold() not in ("y", "yes"):
            return ["Nothing was saved. Type save and another name."]
    table.keeping.save(table.match, path)
    table.console.draw(f"Saved as {path}")
    return []


def rematch(table: Table, words: str) -> list[str]:
    if table.battle.decision:
        raise refused("the battle is not over; finish it first, or concede")
    if words.casefold() not in ("", "swap", "swapped"):
        raise refused(f"cannot read '{words[:60]}'; type rematch, or rematch swap to change sides")
    if table.own_side and words:
        raise refused("this terminal has one side to itself; type rematch alone")
    table.seat(table.match.again(swapped=bool(words)))
    return []
