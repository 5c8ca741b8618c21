"""What an order would do: when it lands, what lands before it, and its exact odds."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from game.board.space import Spot, footprint
from game.engine.components import Position
from game.engine.mechanics.chance import chance_at_most
from game.engine.mechanics.obstacles import on_path
from game.engine.mechanics.timeline import SECONDS
from game.engine.orders import End, Move, Order
from game.engine.refusals import Refusal
from game.engine.showing.panels import Chance, Preview, Turn, percent
from game.engine.view import View
from game.rules.threed.blows import Blow, guard_of
from game.rules.threed.checks import skill_check, trial_check
from game.rules.threed.components import Bout, Effects, Kit, Stats
from game.rules.threed.deeds import (
    Deed,
    Kind,
    blow_of,
    card_of,
    caught,
    deed_of,
    is_errand,
    is_instant,
    range_of,
    seconds_for,
)
from game.rules.threed.display.ribbon import landings
from game.rules.threed.emblems import emblem_of
from game.rules.threed.forecast import forecast
from game.rules.threed.gear import holdings_of, tallied
from game.rules.threed.model import Gear, Points, Skill
from game.rules.threed.numbers import lapsed_by, stats_with
from game.rules.threed.orders import Sprint, Wait
from game.rules.threed.pace import FEET_A_POINT, arrival, feet_left, path_of
from game.rules.threed.routes import Path, step_costs
from game.rules.threed.steps.landing import handling_gain
from game.rules.threed.steps.tasks import timing
from game.rules.threed.wording import figures

_MOST_LISTED = 3


def preview(view: View, order: Order) -> Preview:
    if deed := deed_of(view, order):
        return _deed(view, order.unit, deed)
    match order:
        case Move():
            return _move(view, order)
        case Sprint():
            feet = feet_left(view, order.unit) + order.points * FEET_A_POINT
            return Preview(f"{feet} feet left this round", (f"Costs {order.points} {order.aptitude.title()}.",))
        case Wait():
            second = (view.clock.second or 0) + order.seconds
            headline = f"Asked again on second {second}" if second < SECONDS else "Asked again next round"
            return Preview(headline, tuple(_before(view, order.unit, second)), lands=second)
        case End():
            return Preview("Gives up the rest of the round", tuple(_before(view, order.unit, SECONDS)), lands=SECONDS)
    return Preview("Takes no time")


def battle_figures(card: Gear | Skill) -> tuple[str, ...]:
    """Without what it took to learn."""
    if isinstance(card, Skill):
        card = replace(card, requires=Points(), builds_on="", lxp=0, lore_months=0)
    return figures(card)


def _second(second: int) -> str:
    rounds, within = divmod(second, SECONDS)
    return f"second {within}" + ("", " of the next round", f", {rounds} rounds on")[min(rounds, 2)]


def _move(view: View, move: Move) -> Preview:
    unit, path = move.unit, path_of(view, move)
    assert not isinstance(path, Refusal)
    second, feet = arrival(view, unit, path), sum(step_costs(view.board, path, view.get(unit, Bout).odd_diagonal))
    left = feet_left(view, unit) - feet
    lines = [f"{feet} feet; {left} left this round." if left >= 0 else f"{feet} feet, so it walks on next round."]
    reach = range_of(view, unit, Deed(Kind.ATTACK, holdings_of(view, unit).in_hand.name, unit))
    there = _under(view, unit, path[-1])
    return Preview(
        f"Arrives on {_second(second)}" + " at the earliest" * (second >= SECONDS),
        (*lines, *_before(view, unit, second)),
        tuple(_obstacles(view, unit, path)),
        path=path,
        targets=tuple(foe for foe in view.enemies(unit) if reach.covers(view.board, there, view.footprint(foe))),
        lands=second,
        emblem="boot",
    )


def _under(view: View, unit: str, corner: Spot) -> tuple[Spot, ...]:
    return footprint(corner, view.get(unit, Position).size)


def _obstacles(view: View, unit: str, path: Path) -> Iterator[str]:
    for obstacle in on_path(view, unit, path):
        check = trial_check(view, unit, obstacle.trial)
        odds = percent(chance_at_most(check.target))
        yield f"{obstacle.name}: {odds} to pass ({check}). Failure {obstacle.penalty()}."


def _before(view: View, unit: str, lands: int, is_deed: bool = False) -> Iterator[str]:
    """Other units' deeds that land by then, those meant for this unit first. In any one second, deeds come last."""
    others = (turn for turn in landings(view) if turn.unit != unit and not turn.done)
    sooner = sorted((turn for turn in others if (turn.second or 0) < lands + is_deed), key=lambda t: t.target != unit)
    before, together = ([turn for turn in sooner if (turn.second == lands) == same] for same in (False, True))
    for when, turns in (("Before it", before), ("With it", together)):
        told = [_landing(turn, unit) for turn in turns[:_MOST_LISTED]]
        more = len(turns) - _MOST_LISTED
        if told:
            yield f"{when}: {', '.join(told)}" + f" and {more} more" * (more > 0) + "."


def _landing(turn: Turn, unit: str) -> str:
    """What is meant for another unit is told in short."""
    means = f"'s {turn.label}" * (turn.target in ("", unit))
    return turn.unit + means + f" on {turn.target}" * bool(turn.target) + f" ({(turn.second or 0) % SECONDS})"


def as_on(view: View, second: int) -> View:
    """Without the skills that end before a second, counted from the start of this round."""
    lapses = lapsed_by(view, view.clock.round * SECONDS + second)
    return view.supposing(lapses) if lapses else view


def _deed(view: View, unit: str, deed: Deed) -> Preview:
    second, path, is_lost = timing(view, unit, deed)
    then = as_on(view, second)
    shown = _outcome(then, unit, deed, caught(then, unit, deed, _under(view, unit, path[-1])))
    if is_instant(view, unit, deed):
        return replace(shown, lines=("Takes no time.", *shown.lines))
    reasons = [f"{reason} {seconds}" for reason, seconds in seconds_for(view, unit, deed) if seconds]
    if len(path) > 1:
        reasons.append(f"{sum(step_costs(view.board, path, view.get(unit, Bout).odd_diagonal))} feet to close")
    when = f"Lands on {_second(second)}" + " at the earliest" * (arrival(view, unit, path) >= SECONDS)
    when += f" ({', '.join(reasons)})" * bool(reasons) + "."
    gone = (effect for effect in view.get(unit, Effects).held if effect not in then.get(unit, Effects).held)
    warnings = [
        *shown.warnings,
        *(f"{effect.skill.name} ends first." for effect in gone),
        *_obstacles(view, unit, path),
    ]
    if is_lost:
        when = "Too late: the round ends first."
        warnings.append("It would be lost: only a first blow carries over.")
    elif second >= SECONDS and not is_errand(view, unit, deed):
        warnings.append("Carries over: no other attack that round.")
    return replace(
        shown,
        lines=(when, *_before(view, unit, second, is_deed=True), *shown.lines),
        warnings=tuple(warnings),
        path=path if len(path) > 1 else (),
        targets=(deed.target,) if deed.target != unit else (),
        lands=second,
        emblem=emblem_of(card_of(view, unit, deed)),
        is_lost=is_lost,
    )


def _outcome(view: View, unit: str, deed: Deed, touched: list[str]) -> Preview:
    card = card_of(view, unit, deed)
    if deed.is_handling:
        kit = view.get(unit, Kit)
        kit = replace(kit, gone=tallied(kit.gone, deed.card, 1 if deed.kind is Kind.DROP else -1))
        gain = handling_gain(view.get(unit, Stats), stats_with(view, unit, kit))
        return Preview(f"{deed.kind.title()} {deed.card}{gain}")
    cost = (f"Costs {card.drain}.",) if isinstance(card, Skill) and any(card.drain) else ()
    area = tuple(spot for other in touched for spot in view.footprint(other)) if len(touched) > 1 else ()
    if blow := blow_of(view, unit, deed):
        shown = _blow(view, unit, blow, touched)
        return replace(shown, lines=(*shown.lines, *cost), area=area)
    if not isinstance(card, Skill):
        return Preview(card.name, figures(card))
    check = skill_check(view, unit, card)
    works = chance_at_most(check.target)
    chances = (Chance("fails", 1 - works, "none"), Chance("works", works, "some"))
    return Preview(
        f"{percent(works)} to work", (f"Check {check.target}: {check}.", *battle_figures(card)), (), chances, area=area
    )


def _blow(view: View, unit: str, blow: Blow, touched: list[str]) -> Preview:
    guard = guard_of(view, touched[0], blow.kind)
    attack, hit, wound, kill, _ = forecast(blow, guard)
    ranks = sorted({guard.rank(blow.areas)} if blow.areas else set(guard.ranks))
    armor = f"{ranks[0]}" + f" to {ranks[-1]}" * (len(ranks) > 1)
    lines = [
        f"Attack {blow.attack}, " + ("no Defense." if blow.no_defense else f"Defense {guard.defense}."),
        f"Damage {blow.damage_force + blow.movement_force + blow.extra} and Random, "
        f"less armour {armor} and Toughness {guard.toughness}.",
    ]
    warnings: list[str] = []
    for other in touched[1:]:
        odds = forecast(blow, guard_of(view, other, blow.kind))
        said = f"Also {other}: {percent(odds.wound)} to wound, {percent(odds.kill)} to kill."
        (lines if view.are_enemies(unit, other) else warnings).append(said)
    results: tuple[Chance, ...] = (
        Chance("miss", Fraction(1) - attack, "none"),
        Chance("avoided", attack - hit, "none"),
        Chance("no harm", hit - wound, "some"),
        Chance("wound", wound - kill, "grave"),
        Chance("kill", kill, "fatal"),
    )
    return Preview(
        f"{percent(hit)} to hit, {percent(wound)} to wound, {percent(kill)} to kill",
        tuple(lines),
        tuple(warnings),
        tuple(result for result in results if result.probability),
    )
