"""What has happened, what is coming, and what is asked, in sentences."""

from collections.abc import Callable, Collection, Iterable
from itertools import groupby

from game.cli.terminal.cards import gauges
from game.cli.terminal.looking import area_line, goal_areas, sighted
from game.cli.terminal.phrases import closed, listed, tile
from game.engine.components import Facing, Hidden
from game.engine.events import Entry, Event, Stepped
from game.engine.goals import goal_lines
from game.engine.mechanics.timeline import SECONDS, InitiativeRolled
from game.engine.orders import Face
from game.engine.showing.panels import Turn
from game.engine.steps import AskDie, Decision
from game.engine.view import View
from game.play.ascii_board import last_seen


def log_lines(entries: Iterable[Entry[Event]], with_reasons: bool = False) -> list[str]:
    """Without reasons, a round's rolls for initiative make one line."""
    lines = []
    events = (entry.event for entry in entries)
    for _, group in groupby(events, key=lambda event: isinstance(event, InitiativeRolled)):
        run = list(group)
        starts = sorted((event.second, event.unit) for event in run if isinstance(event, InitiativeRolled))
        if len(starts) > 1 and not with_reasons:
            lines.append(f"Starting seconds: {', '.join(f'{unit} {second}' for second, unit in starts)}.")
            continue
        for event in run:
            lines += [event.text(), *(f"  {closed(why)}" for why in event.why() if with_reasons)]
    return lines


def hidden_in(view: View) -> set[str]:
    return {unit for unit, _ in view.each(Hidden)}


def sight_lines(hidden: Collection[str], after: View, side: str | None, entries: Iterable[Entry[Event]]) -> list[str]:
    """Who has come into a side's sight or left it, which the log does not say. `hidden` were unseen before."""
    still = hidden_in(after)
    lines = [f"Now in sight: {sighted(after, side, unit, None)}" for unit in after.standing() if unit in hidden]
    steps = (entry.event for entry in entries if isinstance(entry.event, Stepped))
    places = {unit: seen.spot for unit, seen in last_seen(after).items() if unit not in hidden}
    places |= {step.unit: step.end for step in steps if step.unit and step.unit in still}
    return [*lines, *(f"{unit} was last seen at {tile(after, spot)}." for unit, spot in places.items())]


def clock_line(view: View) -> str:
    clock, limit = view.clock, view.setup.round_limit
    return f"Round {clock.round}{f' of {limit}' if limit else ''}" + (
        "." if clock.second is None else f", second {clock.second}."
    )


def briefing_lines(view: View, side: str, unit: str) -> list[str]:
    """For a unit that has just come to hand."""
    figures = gauges(view.rules.card(view, unit), ("health", "energy", "move"))
    facing = f", facing {view.get(unit, Facing).way}" * (Face in view.rules.verbs)
    lines = [f"{unit} is at {tile(view, view.spot(unit))}{facing}. {figures}".rstrip()]
    if enemies := view.enemies(unit):
        lines.append(f"Nearest: {sighted(view, side, min(enemies, key=lambda e: view.distance(unit, e)), unit)}")
    else:
        lines.append("No enemy is in sight.")
    return lines


def question_lines(view: View, decision: Decision) -> list[str]:
    """A reaction or a die, with what to type for each answer."""
    if isinstance(decision, AskDie):
        faces = listed(dict.fromkeys(decision.faces), "or", most=30)
        what = f"its face: {faces}" if faces else "its number"
        return [decision.prompt(), f"Type {what}. Or type roll to have the game roll it."]
    answers = []
    for label, order in decision.buttons(view):
        typed = order.arguments()
        answers.append(typed if label.casefold() == typed.casefold() else f"{typed} ({label})")
    lines = [decision.prompt(), f"Answer {listed(answers, 'or')}."]
    return [*lines, "Or type your own answer."] if decision.takes_typing else lines


def turn_lines(view: View) -> list[str]:
    turns = [turn for turn in view.rules.coming(view) if turn.label or not turn.done]
    if view.clock.second is not None:
        turns.sort(key=lambda turn: turn.second or 0)
    return [f"{clock_line(view)} Still to come:" if turns else clock_line(view), *(_turn(view, turn) for turn in turns)]


def _turn(view: View, turn: Turn) -> str:
    if turn.second is None:
        when = f", at {turn.heading}" * bool(turn.heading)
    else:
        when = f", on second {turn.second}" if turn.second < SECONDS else ", in a later round"
    if not turn.label:
        return f"{turn.unit}, of {view.controller(turn.unit)}{when}."
    fate = "will be cut off by the end of the round" if turn.done and turn.since is not None else f"lands{when[1:]}"
    return f"{turn.unit}'s {turn.label}{f' on {turn.target}' * bool(turn.target)} {fate}."


def aim_lines(view: View, side: str | None, unit: str | None) -> list[str]:
    origin = view.spot(unit) if unit else None
    lines = [closed(f"Goal: {line}") for line in goal_lines(view, side)]
    return [*lines, *(area_line(view, name, spots, origin) for name, spots in goal_areas(view))]


def result_lines(view: View, name_of: Callable[[str], str]) -> list[str]:
    outcome = view.outcome
    assert outcome is not None
    winners = f"{listed(map(name_of, outcome.winners))} {'has' if len(outcome.winners) == 1 else 'have'} won"
    lines = [f"The battle is over, in round {view.clock.round}. {winners if outcome.winner else 'It is a draw'}."]
    cards = {unit: view.rules.card(view, unit) for unit in view.known_units()}
    return [*lines, *(f"{unit} has earned {card.earned}." for unit, card in cards.items() if card.earned)]
