"""The coach's commands: its plans for the unit in hand, and carrying one out."""

from game.ai.coach import Advice, advise
from game.cli.terminal.phrases import closed, listed
from game.cli.terminal.reading import refused
from game.cli.terminal.table import Table
from game.engine.tactics.sandbox import finished
from game.engine.words import Words
from game.play.errand import Errand


def coach(table: Table, words: str) -> list[str]:
    actors = table.asked().actors(table.view)
    if words:
        table.picked = Words(words).name("unit ready to move called", actors)
    plans = _plans(table)
    lines = [line for n, plan in enumerate(plans, 1) for line in (f"Plan {n}: {plan.summary}", plan.reason)]
    return [*lines, "To have one carried out, type follow and its number." if plans[1:] else "To do it, type follow."]


def follow(table: Table, words: str) -> list[str]:
    plans = {str(number): plan for number, plan in enumerate(_plans(table), 1)}
    if (plan := plans.get(words.casefold().removeprefix("plan").strip() or "1")) is None:
        raise refused(f"there is no plan '{words[:60]}'; after follow, type {listed(plans, 'or')}")
    errand, news = Errand(table.battle, plan), []
    while table.question and table.question.kind == "order" and (order := errand.next_order()):
        table.give(order)
        news += table.news
    table.news = news
    if errand.setback:
        return [closed(f"The plan stops here: {errand.setback}"), "Type coach for new ones."]
    return ["The plan stops here, since there is a question to answer."] * (not errand.is_over)


def _plans(table: Table) -> list[Advice]:
    """The same position always gives the same plans, so none need be kept between commands."""
    table.asked()
    return finished(advise(table.battle, table.unit))
