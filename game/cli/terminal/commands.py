"""The client's own commands, and the help that tells of them and of a ruleset's orders."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.cli.terminal import coaching, dealings, inquiries
from game.cli.terminal.choices import action_lines
from game.cli.terminal.phrases import as_typed, closed, listed
from game.cli.terminal.reading import refused
from game.cli.terminal.table import Table
from game.engine.conceding import Concede
from game.engine.orders import End, Face, Move, Order, React, Standing
from game.engine.problems import hint
from game.engine.refereeing.reloading import Reload
from game.engine.refereeing.rulings import SetField


class LeavingError(Exception):
    """The player has asked to stop."""


class Command(NamedTuple):
    """`run` returns what to say. It raises OrderError or InputError for what cannot be done."""

    run: Callable[[Table, str], list[str]]
    meaning: str
    more: tuple[str, ...] = ()
    takes_words: bool = True


def _help(table: Table, words: str) -> list[str]:
    rules, topic = table.battle.rules, words.casefold()
    kinds = [kind for kind in (*rules.verbs, *rules.interventions) if kind.verb() == topic]
    if not topic:
        return [
            f"In {rules.title}, a unit takes these orders:",
            *(f"{spoken(kind.usage)}." for kind in rules.verbs),
            "An order goes to the unit named in the prompt. For another, put its name and a colon first.",
            "To hear what can be done now, type orders. To hear what an order would do, put odds before it.",
            f"The other commands are {listed([*COMMANDS, Concede.verb()], most=30)}.",
            "Type help and any of these words, help commands for them all, or help referee.",
        ]
    if topic == "commands":
        lines = [f"{name}: {command.meaning}" for name, command in COMMANDS.items()]
        return [*lines, f"{Concede.verb()}: {_MEANINGS[Concede][0]}"]
    if topic == "referee":
        rulings = [line for kind in rules.interventions if kind.is_ruling for line in _order_help(table, kind)]
        gate = ["To use them, first type: option referee on."] * (not table.match.sitting.referee)
        return ["A referee's orders are logged, and can be undone. They are:", *rulings, *gate]
    if topic in ("dice", "roll"):
        return list(_DICE)
    if command := COMMANDS.get(name := SHORT.get(topic, topic)):
        shorts = [short for short, full in SHORT.items() if full == name]
        return [f"{name}: {command.meaning}", *command.more, *[f"Also typed as {listed(shorts, 'or')}."] * bool(shorts)]
    if kinds:
        return [line for kind in kinds for line in _order_help(table, kind)]
    for action in rules.actions(table.view, table.unit) if table.unit else ():
        if action.name.casefold() == topic:
            return action_lines(table.view, action)
    raise refused(f"there is no help on '{words[:60]}'; {hint(words, [*known_words(table), 'commands', 'referee'])}")


def _order_help(table: Table, kind: type[Order]) -> list[str]:
    """What a ruleset's own verb means is told by the unit's actions that use it."""
    view, unit = table.view, table.unit
    lines = [f"{spoken(kind.usage)}.", *_MEANINGS.get(kind, ())]
    if unit is None or kind in _MEANINGS or kind not in view.rules.verbs:
        return lines
    actions = [a for a in view.rules.actions(view, unit) if kind in map(type, (a.untargeted, *a.orders))]
    if len(actions) == 1:
        lines.append(closed(actions[0].help))
    elif actions:
        lines.append(f"{unit} has {listed(a.name for a in actions)}. Type help and one of those names.")
    example = next((order for order in table.battle.options() if type(order) is kind and order.unit == unit), None)
    return [*lines, f"For example: {as_typed(example)}." if example else f"{unit} cannot do that now."]


def spoken(usage: str) -> str:
    """A screen reader passes over brackets and bars."""
    text = re.sub(r"\S+\|\S+?(?=[\s\]]|$)", lambda choice: listed(choice[0].split("|"), "or"), usage)
    return text.replace(" ...", " and so on").replace(" [", ", optionally ").replace("[", "").replace("]", "")


def _quit(table: Table, words: str) -> list[str]:
    raise LeavingError


def known_words(table: Table) -> list[str]:
    """All that a line may begin with."""
    rules = table.battle.rules
    return [*(kind.verb() for kind in (*rules.verbs, *rules.interventions)), *COMMANDS]


_MEANINGS: dict[type[Order], tuple[str, ...]] = {
    Move: (
        "It takes the cheapest path. X grows to the east and Y to the south. A third number picks a floor by height.",
        "Or go by the compass: move 3 east, or move 2 north 1 west.",
        "Or go as near as the unit can get to a unit, a tile or the goal: move toward and then its name.",
    ),
    End: ("The unit does nothing more for now.",),
    Face: ("The unit turns where it stands. It does not turn to the enemy by itself when its move ends.",),
    React: ("It answers a question that comes outside a unit's own move. The option alone will do.",),
    Standing: (
        "It says what a unit does about one kind of reaction from now on. Type orders to hear how each stands.",
    ),
    SetField: ("A referee changes a number, an ailment or a place. Type fields and a unit's name for what it has.",),
    Reload: ("A referee gives a unit a corrected sheet. It keeps its wounds and ailments, unless afresh is added.",),
    Concede: ("Gives up the battle. Your units leave the field, and any allies fight on.",),
}
_DICE = (
    "To roll real dice, type: option dice on. The game then asks for each die.",
    "Type its number or, for a die with icons, the name of its face. Several can go on one line, with commas between.",
    "Type roll alone to have the game roll one.",
)
COMMANDS = {
    "look": Command(
        inquiries.look,
        "Tells what is round the unit in hand, with distances and directions.",
        ("Add a unit's name for its wounds, a tile such as 3,4 for its ground, or a direction such as northeast.",),
    ),
    "units": Command(inquiries.units, "Tells where every unit that you know of is.", takes_words=False),
    "sheet": Command(inquiries.sheet, "Reads out all of a unit's figures. Add a name for another unit's."),
    "board": Command(
        inquiries.board,
        "Draws the map in characters. Add words to have it described.",
        (
            "Add a unit or a tile to centre a large map there, or row 3 or column 5 for every tile of that line.",
            "After option words on it always describes, and board letters draws.",
        ),
    ),
    "orders": Command(
        inquiries.orders,
        "Lists what can be done now, with the words to type.",
        ("Add the name of a weapon, spell or other command to hear about it in full.",),
    ),
    "moves": Command(inquiries.moves, "Names the likeliest tiles in reach. Add all for every one."),
    "odds": Command(
        inquiries.odds,
        "Put it before any order, to hear what that would do.",
        ("Alone, it compares the attacks on the nearest enemies. Add a unit's name to compare all that reach it.",),
    ),
    "suggest": Command(inquiries.suggest, "Tells what the AI would order. Add easy, normal or hard for that level."),
    "coach": Command(
        coaching.coach,
        "Tells the hard AI's best three plans for the unit in hand, each with its reason.",
        ("Life is counted from what a unit has now. Where a side may choose, add a unit's name to take it in hand.",),
    ),
    "follow": Command(
        coaching.follow,
        "Carries out the coach's best plan. Add 2 or 3 for another.",
        ("It stops early if a roll or a discovery upsets the plan, or if a question is asked.",),
    ),
    "pick": Command(dealings.pick, "Takes another unit in hand, where a side may choose. Add a name, or get the next."),
    "again": Command(dealings.again, "Repeats the unit's last attack or command.", takes_words=False),
    "turns": Command(inquiries.turns, "Tells who is still to act in this round.", takes_words=False),
    "goals": Command(inquiries.goals, "Tells how the battle is won.", takes_words=False),
    "log": Command(inquiries.log, "Repeats the last 10 things that happened. Add another number, or all."),
    "why": Command(inquiries.why, "Gives the dice and modifiers behind all since your last order.", takes_words=False),
    "undo": Command(dealings.undo, "Takes back an order, as far as the last roll or discovery.", takes_words=False),
    "redo": Command(dealings.redo, "Gives again an order that was taken back.", takes_words=False),
    "option": Command(dealings.option, "Lists the options. Add a name and on or off to change one."),
    "fields": Command(inquiries.fields, "For a referee, lists all that can be set on a unit. Add the unit's name."),
    "save": Command(dealings.save, "Saves the battle in your own folder. Add a file name to save it there."),
    "rematch": Command(dealings.rematch, "Plays a finished battle again, with new dice. Add swap to change sides."),
    "help": Command(_help, "Lists the orders and commands. Add one of them to hear more."),
    "quit": Command(_quit, "Saves the battle and leaves, as Control C and Control D do.", takes_words=False),
}
SHORT = {
    "l": "look",
    "b": "board",
    "map": "board",
    "o": "orders",
    "legal": "orders",
    "hint": "suggest",
    "next": "pick",
    "options": "option",
    "h": "help",
    "?": "help",
    "q": "quit",
    "exit": "quit",
}
