"""The coach's plans in words: what each one does, step by step, and why it is worth doing."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.ranking import Trial
from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.battle import Battle
from game.engine.dice import Dice
from game.engine.english import capital, counted, listed
from game.engine.orders import Aimed, End, Face, Move, Order
from game.engine.places import Place
from game.engine.showing.panels import Preview
from game.engine.tactics.plans import Gist
from game.engine.tactics.sandbox import Work
from game.engine.view import View

_SLIGHT = 0.005  # a share or a chance that would be written as 0%
_MOST_NAMED = 3
_TELLING_FALLS = 0.25  # as a share of the trials
_TELLING_GAP = 3  # in standard errors


class Step(NamedTuple):
    order: Order
    words: str
    start: Spot
    """Where the unit stands when it is given."""
    preview: Preview | None
    """None if that depends on what happens first."""


def is_deed(order: Order) -> bool:
    """Whether it does more than place the unit or end its move."""
    return not isinstance(order, Move | Face | End)


def rehearsed(fork: Battle, orders: Sequence[Order]) -> Work[tuple[Step, ...]]:
    """Each order as it looks once those before it have been carried out, on a copy with dice of no consequence."""
    stage, unit, steps = fork.copy(), orders[0].unit, []
    stage.set_dice(Dice(0))
    side, spot = fork.view().controller(unit), fork.view().spot(unit)
    for number, order in enumerate(orders, 1):
        is_legal = stage.refusal(order) is None
        view = stage.view(side) if is_legal else fork.view()
        steps.append(Step(order, _words(view, order), spot, view.rules.preview(view, order) if is_legal else None))
        yield
        if is_legal and number < len(orders):
            stage.submit(order)
            while (question := stage.decision) and question.kind != "order":
                stage.submit(question.standing_order(stage.view(question.side)))
            spot = stage.view().spot(unit)
            yield
    return tuple(steps)


def _words(view: View, order: Order) -> str:
    if isinstance(order, End):
        return view.rules.phases(view, order.unit).ending.lower()
    if isinstance(order, Move):
        return f"move to {_tile(view, order.to)}"
    if isinstance(order, Aimed) and isinstance(order.target, Spot):
        return order.in_words().replace(str(order.target), _tile(view, Place(*order.target)))
    if isinstance(order, Aimed) and order.aim:
        return f"{replace(order, aim='').in_words()} ({order.aim})"
    return order.in_words()


def _tile(view: View, place: Place) -> str:
    """With its height only where the cell has another floor."""
    return str(place._replace(h=None) if len(view.board.surfaces(place.x, place.y)) == 1 else place)


def in_words(steps: Sequence[Step]) -> str:
    runs = ((words, len(list(run))) for words, run in groupby(step.words for step in steps))
    text = ", ".join(words + {1: "", 2: " twice"}.get(count, f" {count} times") for words, count in runs)
    return _sentence(text)


def _sentence(text: str) -> str:
    return f"{capital(text).rstrip('.')}."


def reasons(
    view: View, plans: Sequence[Sequence[Step]], gists: Sequence[Gist], tried: Sequence[Sequence[Trial]]
) -> list[str]:
    """One for each plan. `tried` is how each went when it was played forward, or is empty."""
    unit, found = plans[0][0].order.unit, []
    for place, (steps, gist) in enumerate(zip(plans, gists, strict=True)):
        purpose = list(_purpose(view, unit, gist)) or list(_from_previews(view, steps, gist.end))
        is_safest = gist.danger < _SLIGHT <= max(other.danger for other in gists)
        danger = [f"No known enemy can hurt {unit} there."] if is_safest else _danger(unit, gist.danger)
        found.append(" ".join([*purpose, *_perils(steps), *danger, *_outlook(unit, place, tried)]))
    return found


def _purpose(view: View, unit: str, gist: Gist) -> Iterator[str]:
    if harms := list(_harms(view, unit, gist)):
        yield f"It {listed(harms)}."
    if gist.motive:
        yield f"It also {gist.motive}." if harms else f"It {gist.motive}."


def _harms(view: View, unit: str, gist: Gist) -> Iterator[str]:
    """Enemies first, and then the hardest hit."""
    struck = sorted((other for other, harm in gist.harms.items() if harm >= _SLIGHT), key=lambda u: -gist.harms[u])
    enemies = [other for other in struck if view.are_enemies(unit, other)]
    for verb, units in (("takes", enemies), ("costs", [other for other in struck if other not in enemies])):
        shares = [_harm(other, gist) for other in units[:_MOST_NAMED]]
        if len(units) > _MOST_NAMED:
            shares.append(f"some of {len(units) - _MOST_NAMED} more")
        if shares:
            yield f"{verb} about {listed(shares)}"
    for other, harm in gist.harms.items():
        if harm <= -_SLIGHT:
            yield f"adds about {-harm:.0%} to {other}'s life"


def _harm(unit: str, gist: Gist) -> str:
    kill = gist.kills.get(unit, 0.0)
    return f"{_percent(gist.harms[unit])} of {unit}'s life" + f" ({_percent(kill)} to kill)" * (kill >= _SLIGHT)


def _percent(share: float) -> str:
    """Never rounded up to a certainty."""
    return "100%" if share > 1 - 1e-9 else f"{min(share, 0.99):.0%}"


def _from_previews(view: View, steps: Sequence[Step], end: Spot) -> Iterator[str]:
    """For a plan whose ruleset has said nothing of it: the odds of its first deed, or else where it ends."""
    unit = steps[0].order.unit
    deeds = [step for step in steps if is_deed(step.order)]
    if deeds and (preview := deeds[0].preview) and preview.headline:
        yield _sentence(f"{deeds[0].words}: " * (len(deeds) > 1) + preview.headline)
    elif foe := min(view.enemies(unit), key=lambda foe: squares_apart(end, view.spot(foe)), default=None):
        before, after = (squares_apart(spot, view.spot(foe)) for spot in (view.spot(unit), end))
        verb = "closes to" if after < before else "falls back to" if after > before else "stays"
        yield f"It {verb} {counted(after, 'tile')} from {foe}."
    else:
        yield "No enemy is in sight."


def _perils(steps: Sequence[Step]) -> list[str]:
    strikers = dict.fromkeys(peril.unit for step in steps if step.preview for peril in step.preview.perils)
    return [f"It draws an attack from {listed(strikers)}."] * bool(strikers)


def _danger(unit: str, danger: float) -> list[str]:
    if danger >= 1:
        return [f"{unit} could be killed there."]
    return [f"{unit} could lose about {_percent(danger)} of its life there."] * (danger >= _SLIGHT)


def _outlook(unit: str, place: int, tried: Sequence[Sequence[Trial]]) -> list[str]:
    """How a runner-up went against the best plan, where the difference is more than luck."""
    if not (place and tried):
        return []
    own, best = tried[place], tried[0]
    falls, fewer = (sum(trial.has_fallen for trial in each) for each in (own, best))
    if falls - fewer >= _TELLING_FALLS * len(own):
        return [f"Played forward {len(own)} times, {unit} fell in {falls}, against {fewer} for plan 1."]
    gaps = [one.gain - other.gain for one, other in zip(best, own, strict=True)]
    is_worse = fmean(gaps) > _TELLING_GAP * stdev(gaps) / len(gaps) ** 0.5
    return ["Played forward, the next turns go worse than after plan 1."] * is_worse
