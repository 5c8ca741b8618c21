"""The best few plans for a player's unit, as `hard` ranks them. It reads only a fork made from the side's view."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game import ai
from game.ai.coach_words import Step, in_words, is_deed, reasons, rehearsed
from game.ai.ranking import ranked, trials
from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.battle import Battle
from game.engine.dice import mix
from game.engine.orders import Aimed, End, Face, Move, Order
from game.engine.places import surfaces_at
from game.engine.refusals import OrderError, Refusal
from game.engine.steps import Decision
from game.engine.tactics.plans import Gist, Plan, Style
from game.engine.tactics.sandbox import Work
from game.engine.view import View

PLANS = 3
_LEVEL = "hard"
_MOST_WEIGHED = 400  # plans, from the best down
_APART = 3  # squares between two ends that make them different places
_TELLING = 0.2  # a difference in a share of life, or in a chance, that makes two plans different


class Advice(NamedTuple):
    steps: tuple[Step, ...]
    gist: Gist
    reason: str

    @property
    def orders(self) -> tuple[Order, ...]:
        return tuple(step.order for step in self.steps)

    @property
    def summary(self) -> str:
        """The steps, as a sentence."""
        return in_words(self.steps)


class _Idea(NamedTuple):
    plan: Plan
    gist: Gist
    deeds: object
    """Equal for plans that do the same things to the same units, from wherever and at whatever part."""


def advise(battle: Battle, unit: str | None = None) -> Work[list[Advice]]:
    """Up to three plans, the best first, for `unit` or else the first that can act. The battle is not changed.

    Raises OrderError at once if that unit cannot be given an order now.
    """
    decision = battle.decision
    if decision is None:
        raise OrderError(Refusal("battle-over", "the battle is over; there is nothing to advise on"))
    if decision.kind != "order":
        raise OrderError(Refusal("not-asked", f"the coach plans moves; first answer this: {decision.prompt()}"))
    actors = decision.actors(battle.view(decision.side))
    if unit is not None and unit not in actors:
        raise OrderError(Refusal("wrong-unit", f"{unit} cannot be given an order now; ask about {' or '.join(actors)}"))
    fork, seed = ai.fork_to_think(battle)
    assert fork.decision is not None
    style = ai.for_now(battle, ai.style_of(fork.rules, _LEVEL))
    return _advise(fork, replace(fork.decision, unit=unit or actors[0]), seed, style, ai.setbacks(battle))


def _advise(fork: Battle, decision: Decision, seed: int, style: Style, setbacks: int) -> Work[list[Advice]]:
    view = fork.view()
    plans = yield from ranked(view, decision, seed, style, setbacks, in_full=True)
    ideas = []
    for plan in plans[:_MOST_WEIGHED] or [Plan((decision.standing_order(view),), 0.0)]:
        gist = plan.gist() if plan.gist else Gist(_end_of(view, plan))
        ideas.append(_Idea(plan, gist, _deeds(plan, gist)))
        yield
    chosen = _varied(ideas)
    rehearsals = []
    for idea in chosen:
        rehearsals.append((yield from rehearsed(fork, idea.plan.orders)))
    gists, tried = [idea.gist for idea in chosen], []
    if all(idea.plan.gist for idea in chosen):
        tried = yield from trials(view, chosen[0].plan.orders[0].unit, gists, mix(seed, "coach"), style)
    return list(map(Advice, rehearsals, gists, reasons(view, rehearsals, gists, tried)))


def _end_of(view: View, plan: Plan) -> Spot:
    places = (surfaces_at(view.board, order.to) for order in reversed(plan.orders) if isinstance(order, Move))
    return next((spots[-1] for spots in places if isinstance(spots, list)), view.spot(plan.orders[0].unit))


def _deeds(plan: Plan, gist: Gist) -> object:
    return frozenset(map(_unaimed, filter(is_deed, plan.orders))), frozenset(gist.harms) or gist.motive


def _unaimed(order: Order) -> object:
    """A blast on the next tile is the same blast, and a longer wait the same wait."""
    if isinstance(order, Aimed):
        return replace(order, aim="", target=order.target if isinstance(order.target, str) else None)
    return order.verb()


def _varied(ideas: Sequence[_Idea]) -> list[_Idea]:
    """The best, and the next best that are real alternatives. Lesser differences do where there are too few."""
    chosen = [0]
    tests: tuple[Callable[[_Idea, list[_Idea]], bool], ...] = (
        _is_an_alternative,
        lambda idea, others: all(_is_elsewhere(idea, other) or _fares_differently(idea, other) for other in others),
        lambda idea, others: all(_unfaced(idea.plan) != _unfaced(other.plan) for other in others),
    )
    for is_wanted in tests:
        for place, idea in enumerate(ideas):
            if len(chosen) < PLANS and is_wanted(idea, [ideas[each] for each in chosen]):
                chosen.append(place)
    return [ideas[place] for place in sorted(chosen)]


def _is_an_alternative(idea: _Idea, others: Sequence[_Idea]) -> bool:
    """It does something new, or is the second way to do a thing and has a different result."""
    alike = [other for other in others if other.deeds == idea.deeds]
    if len(alike) != 1:
        return not alike
    return _fares_differently(idea, alike[0]) or (not idea.gist.harms and _is_elsewhere(idea, alike[0]))


def _is_elsewhere(one: _Idea, other: _Idea) -> bool:
    return squares_apart(one.gist.end, other.gist.end) >= _APART


def _fares_differently(one: _Idea, other: _Idea) -> bool:
    def figures(gist: Gist) -> tuple[float, ...]:
        return min(1, gist.danger), sum(gist.harms.values()), sum(gist.kills.values())

    return any(abs(a - b) >= _TELLING for a, b in zip(figures(one.gist), figures(other.gist), strict=True))


def _unfaced(plan: Plan) -> list[Order]:
    return [order for order in plan.orders if not isinstance(order, Face | End)]
