"""From a line as a player types it to orders. The prompt names a unit, so a line need not."""

import re
import secrets
from pathlib import Path

from game.board.space import Spot
from game.cli.terminal.choices import nearest_to
from game.cli.terminal.looking import goal_areas
from game.cli.terminal.phrases import COMPASS, listed, way_named
from game.cli.terminal.table import Table
from game.engine.conceding import Concede
from game.engine.orders import Intervention, Move, Order, React, Roll
from game.engine.places import Place
from game.engine.problems import hint
from game.engine.refusals import OrderError, Refusal
from game.engine.steps import AskDie, Reaction
from game.engine.view import View
from game.engine.words import Words
from game.play.ascii_board import last_seen
from game.play.refereeing import read_line

_LEG = re.compile(
    r"(?:([0-9]{1,3})\s*([a-z-]+)|([a-z-]+)(?:\s*([0-9]{1,3}))?)\s*(?:,\s*|and\s+|then\s+)*", re.IGNORECASE
)
NO_REFEREE = Refusal("no-referee", "that is for a referee; if you are one, type: option referee on")


def refused(text: str, reason: str = "unreadable") -> OrderError:
    return OrderError(Refusal(reason, text))


def named(line: str, names: list[str]) -> tuple[str, str] | None:
    """The longest of the names that the line begins with, and the rest of the line."""
    for name in sorted(names, key=len, reverse=True):
        if (words := Words(line)).take(name):
            return name, words.rest()
    return None


def read_order(table: Table, line: str) -> Order | None:
    """None if the line is no kind of order. Raises OrderError if it is one, but cannot be read."""
    view = table.view
    verbs = [kind.verb() for kind in view.rules.verbs]
    unit, rest = named(line, view.known_units()) or ("", "")
    if rest.startswith(":") or (rest and named(rest, verbs) and not named(line, verbs)):
        return _unit_order(table, unit, rest.removeprefix(":").strip())
    kind = next((kind for kind in view.rules.interventions if named(line, [kind.verb()])), None)
    if named(line, verbs) and not (kind and _is_about_a_unit(table, line, kind)):
        return _unit_order(table, _in_hand(table), line)
    if kind:
        return _intervention(table, kind, line)
    if named(line, [Roll.verb()]):
        raise refused("no die is asked for now; type help dice for how to roll real ones", "not-asked")
    if ":" in line:
        table.asked()
        return table.battle.read(line)
    return None


def _is_about_a_unit(table: Table, line: str, kind: type[Intervention]) -> bool:
    """A ruleset may share a verb with the referee, whose line goes on with a unit's name."""
    view, words = table.battle.view() if table.match.sitting.referee else table.view, Words(line)
    return words.take(kind.verb()) and named(words.rest(), view.known_units()) is not None


def _in_hand(table: Table) -> str:
    table.asked()
    if table.unit is None:
        raise refused("a die is wanted first; type what it shows, or roll to leave it to the game", "die-needed")
    return table.unit


def _unit_order(table: Table, unit: str, line: str) -> Order:
    _in_hand(table)
    if (move := named(line, [Move.verb()])) and (place := _place_meant(table.view, unit, move[1])):
        return Move(unit, place)
    return table.battle.read(f"{unit}: {line}")


def _intervention(table: Table, kind: type[Intervention], line: str) -> Order:
    """A ruling is read against the whole battle, so even its refusal is for a referee alone."""
    is_referee, side = table.match.sitting.referee, table.viewer
    if kind.is_ruling and not is_referee:
        raise OrderError(NO_REFEREE)
    if kind is Concede and side in table.match.people and line.casefold().rstrip(".") == Concede.verb():
        assert side is not None
        return Concede("", side)
    order = read_line(table.battle, line, Path())
    if isinstance(order, Concede) and not is_referee and (order.side != side or side not in table.match.people):
        raise refused(f"only its own player, or a referee, may concede for {order.side}; type help concede")
    return order


def _place_meant(view: View, unit: str, words: str) -> Place | None:
    """Of a move that is told by the compass, or by what it is to approach."""
    origin = view.spot(unit)
    if lure := named(words, ["toward", "towards"]):
        lures: dict[str, list[Spot]] = {other: list(view.footprint(other)) for other in view.known_units()}
        lures |= {other: [seen.spot] for other, seen in last_seen(view).items()} | dict(goal_areas(view))
        if goal := [spot for _, spots in goal_areas(view) for spot in spots]:
            lures = {"goal": goal, "the goal": goal} | lures
        if place := Words(lure[1]).find_place():
            surfaces = [spot for spot in view.board.surfaces(place.x, place.y) if place.matches(spot)]
            spots = surfaces or [Spot(place.x, place.y, origin.h)]
        else:
            spots = lures[Words(lure[1]).name("unit or goal", lures)]
        reach = view.rules.reach(view, unit)
        if (best := nearest_to(view.board, origin, [origin, *reach], spots)) == origin:
            raise refused(f"{unit} can reach no tile that is nearer; type moves for where it can go", "out-of-reach")
        return Place(*best)
    x, y, at = origin.x, origin.y, 0
    while (leg := _LEG.match(words, at)) and (way := way_named(leg[2] or leg[3])):
        far, at = int(leg[1] or leg[4] or 1), leg.end()
        x, y = x + COMPASS[way][0] * far, y + COMPASS[way][1] * far
    return Place(x, y) if at and not words[at:].strip(" .") else None


def read_answer(table: Table, line: str) -> Order | None:
    """A reaction's option, typed without its verb."""
    question, typed = table.question, line.casefold().rstrip(".")
    if question is None or question.kind != "reaction" or question.unit is None:
        return None
    options = [order for order in question.options(table.view) if isinstance(order, React)]
    answers: dict[str, Order] = {}
    if isinstance(question, Reaction) and len(options) == 2 and not question.takes_typing:
        answers = {"yes": options[0], "y": options[0], "no": options[1], "n": options[1]}
    answers |= {order.option.casefold(): order for order in options}
    if question.takes_typing and re.fullmatch("[0-9]{1,9}", typed):
        return React(question.unit, str(int(typed)))
    return answers.get(typed)


def dice_on(line: str, die: AskDie) -> list[str]:
    """What a line says of each die, if it is about dice at all. Several may be given at once."""
    line = line.rstrip(".")
    if rolled := named(line, [Roll.verb()]):
        if not rolled[1] or (die.faces and rolled[1].isdecimal()):
            return [line]
        line = rolled[1]
    if re.fullmatch(r"[-0-9\s,;]+", line) and not die.faces:
        return re.findall(r"[^\s,;]+", line)
    parts = [part.strip() for part in re.split("[,;]", line) if part.strip()]
    is_face = parts and die.faces and (_faces_like(parts[0], die) or re.fullmatch(r"(?i)(save\s*)?[0-9]+", parts[0]))
    return parts if is_face or rolled else []


def read_die(typed: str, die: AskDie) -> Roll:
    """`roll` alone leaves it to the game."""
    number, is_counted = typed, not die.faces
    if rolled := named(typed, [Roll.verb()]):
        number, is_counted = rolled[1] or str(secrets.randbelow(die.sides) + 1), True
    if is_counted:
        if not (re.fullmatch("[0-9]{1,9}", number) and 1 <= int(number) <= die.sides):
            raise refused(f"a d{die.sides} cannot show '{number[:20]}'; type a number from 1 to {die.sides}")
        return Roll("", int(number))
    faces = _faces_like(typed, die)
    if len(faces) == 1:
        return Roll("", die.faces.index(faces[0]) + 1)
    mend = f"type {listed(faces, 'or')}" if faces else hint(typed, dict.fromkeys(die.faces))
    raise refused(f"the {die.name} die has {'more than one' if faces else 'no'} face '{typed[:40]}'; {mend}")


def _faces_like(typed: str, die: AskDie) -> list[str]:
    """A face's number may come first or last, or be left out."""

    def parts(text: str) -> tuple[str, str]:
        return re.sub(r"[\W\d_]", "", text.casefold()), re.sub(r"\D", "", text)

    icon, number = parts(typed)
    faces = [face for face in dict.fromkeys(die.faces) if parts(face)[0] == icon]
    return [face for face in faces if parts(face)[1] == number] or ([] if number else faces)
