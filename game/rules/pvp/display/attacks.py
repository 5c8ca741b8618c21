"""The preview of an attack: its exact odds, and what it would do to whom."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from game.engine.english import capital, counted
from game.engine.showing.panels import Chance, Preview, percent
from game.engine.view import View
from game.rules.pvp.aiming import Aim
from game.rules.pvp.blocks import block_under, dp_left
from game.rules.pvp.body import injuries
from game.rules.pvp.components import Body
from game.rules.pvp.damage import behind, modifiers
from game.rules.pvp.events import hits_text
from game.rules.pvp.forecast import Case, cases, drop_after, fate_of, replies
from game.rules.pvp.impact import SCATTER, Impact, Landing, impact_of, recipients
from game.rules.pvp.model import Afflict, Anatomy, Attack, Command, Push, Sheet, Trigger
from game.rules.pvp.spread import blocks_hit, danger_spots, push_path, spots_behind
from game.rules.pvp.wording import describe_costs

_Tone = Literal["none", "some", "grave", "fatal"]
_TONES: tuple[_Tone, ...] = ("none", "some", "grave", "fatal")


class _Outcome(NamedTuple):
    """A miss, or a command that deals no damage, has no `impact`."""

    case: Case
    impact: Impact | None


def preview_attack(view: View, unit: str, command: Command, aim: Aim) -> Preview:
    origin, attack, occupants = view.spot(unit), command.attack, view.occupants()
    touched = recipients(view, unit, origin, command, aim.spot, occupants)
    lines = []
    if command.group or not (command.reach or attack):  # the odds are shown for the nearest of them
        if not touched:
            return Preview("Reaches no one", tuple(_cost_lines(view, unit, command)))
        nearest = min(touched, key=lambda other: view.distance(unit, other))
        aim, lines = Aim(view.spot(nearest), nearest), [f"Reaches {', '.join(touched)}"]

    outcomes = sorted(_outcomes(view, unit, command, aim), key=lambda outcome: outcome.case.hits)
    chances = _chances(view, unit, command, outcomes)
    if attack and (impacts := [impact for _, impact in outcomes if impact]):
        lines += _damage_lines(view, attack, aim, impacts)
        touched = list(dict.fromkeys([*touched, *impacts[-1].units()]))
    lines += [*_effect_lines(view, unit, command, aim), *_cost_lines(view, unit, command)]

    warnings = [f"Hits your own {other}" for other in touched if not view.are_enemies(unit, other)]
    for trigger in (Trigger.TARGETED, Trigger.ATTACKED, Trigger.HIT):
        drawn = replies(view, unit, origin, command, aim.target, trigger)
        warnings += [f"Draws {aim.target}'s {reply.name}" for reply in drawn]
    area = [] if command.group else danger_spots(view, command, aim.spot if command.reach else origin)
    area += spots_behind(view.board, origin, aim.spot, occupants) if attack and attack.behind_percent else []
    return Preview(_headline(chances), tuple(lines), tuple(warnings), chances, area=tuple(area))


def _outcomes(view: View, unit: str, command: Command, aim: Aim) -> Iterator[_Outcome]:
    origin, attack, occupants = view.spot(unit), command.attack, view.occupants()
    for case in cases(view, unit, origin, command, aim):
        if attack and case.hits:
            yield _Outcome(case, impact_of(view, unit, attack, case.aim, case.hits, occupants, case.guards))
        else:
            yield _Outcome(case, None)


def _chances(view: View, unit: str, command: Command, outcomes: list[_Outcome]) -> tuple[Chance, ...]:
    odds: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
    for outcome in outcomes:
        odds[_TONES.index(_tone(view, unit, command, outcome)), outcome.case.hits] += outcome.case.probability
    return tuple(
        Chance(hits_text(hits).removeprefix("a "), odds[tone, hits], _TONES[tone]) for tone, hits in sorted(odds)
    )


def _tone(view: View, unit: str, command: Command, outcome: _Outcome) -> _Tone:
    """How it leaves the target."""
    target, impact = outcome.case.aim.target, outcome.impact
    if not outcome.case.hits:
        return "none"
    if target is None:
        return "some"
    anatomy, body = view.get(target, Sheet).anatomy, view.get(target, Body)
    after, is_fatal = fate_of(view, view.spot(unit), command, outcome.case, impact, target)
    if is_fatal:
        return "fatal"
    return "some" if injuries(anatomy, after).lost == injuries(anatomy, body).lost else "grave"


def _headline(chances: tuple[Chance, ...]) -> str:
    def odds(*tones: _Tone) -> Fraction:
        return sum((chance.probability for chance in chances if chance.tone in tones), Fraction())

    worst = {"kill": odds("fatal"), "maim": odds("grave")}
    results = (f"{percent(chance)} to {result}" for result, chance in worst.items() if chance)
    return ", ".join([f"{percent(1 - odds('none'))} to hit", *results])


def _damage_lines(view: View, attack: Attack, aim: Aim, impacts: list[Impact]) -> Iterator[str]:
    """`impacts` run from the fewest hits to the most."""
    if aim.target:
        yield from _target_lines(view, attack, aim.target, aim.part, impacts)
    for other, blow, *_ in (landing for landing in impacts[-1].landings if landing.unit != aim.target):
        if blow.everywhere:
            yield f"Splash: {blow.amount} to every part of {other}"
        else:
            yield f"Spread: up to {blow.amount} to {other}"
    blocks = blocks_hit(view.board, attack, aim, 1)
    if aim.spot in blocks:
        terrain = block_under(view.board, aim.spot).terrain
        yield f"{blocks[aim.spot]} DP a hit to the {terrain} block, which has {dp_left(view, aim.spot)}"
    if broken := sum(amount >= dp_left(view, top) for top, amount in blocks.items()):
        yield f"A hit breaks {counted(broken, 'block')}"


def _target_lines(view: View, attack: Attack, target: str, part: int | None, impacts: list[Impact]) -> Iterator[str]:
    sheet, most = view.get(target, Sheet), impacts[-1]
    for shield, amount in most.absorbed.items():
        yield f"Its {sheet.stocks[shield].name} takes up to {amount}"
    if not (own := [landing for landing in most.landings if landing.unit == target]):
        return
    for landing in own:
        where = _where(sheet.anatomy, landing.parts, by_lot=part is None and not attack.part)
        yield f"{landing.blow.amount} DP a hit to {where}" + (f", {landing.cause}" if landing.cause else "")
    before, bodies = view.get(target, Body), [impact.body_after(view, target) for impact in impacts]
    if part is not None:
        yield from _left_lines(sheet.anatomy, own[0], before, bodies)
    for rule in modifiers(sheet.anatomy, before, bodies[-1], own[0].blow, own[0].parts):
        yield capital(rule)


def _left_lines(anatomy: Anatomy, landing: Landing, before: Body, bodies: list[Body]) -> Iterator[str]:
    part = landing.parts[0]
    layers = [("Armour", before.armor[part], [body.armor[part] for body in bodies])]
    if (inner := behind(anatomy, part, landing.blow)) is not None:
        layers.append((anatomy.parts[inner].inner, before.flesh[inner], [body.flesh[inner] for body in bodies]))
    for name, now, left in layers:
        if min(left) != now:
            yield f"{name} left: {min(left)}" + (f" to {max(left)}" if max(left) != min(left) else "")


def _where(anatomy: Anatomy, parts: tuple[int, ...], by_lot: bool) -> str:
    if len(parts) == len(anatomy.parts):
        return "every part"
    return f"{len(parts)} parts" if len(parts) > 1 else "one part" if by_lot else f"the {anatomy.parts[parts[0]].name}"


def _effect_lines(view: View, unit: str, command: Command, aim: Aim) -> Iterator[str]:
    nature = view.get(aim.target, Sheet).anatomy.nature if aim.target else None
    for effect in (effect for effect in command.effects if not effect.on_self):
        if isinstance(effect, Afflict):
            immune = nature and effect.ailment.only not in (None, nature)
            yield f"{aim.target} is immune to {effect.ailment.name}" if immune else f"Gives {effect.ailment.name}"
        elif isinstance(effect, Push) and aim.target:
            tiles = len(push_path(view, aim.target, view.spot(unit), effect.tiles))
            yield f"Knocks it back {tiles}" if tiles else "It would hold its ground"
    if drop := drop_after(view, view.spot(unit), command, aim, 1):
        harm = f", for {drop.damage} to each leg" if drop.damage else ""
        yield f"It falls{harm}" if drop.has_floor else "It falls into the void"


def _cost_lines(view: View, unit: str, command: Command) -> Iterator[str]:
    if command.time and view.clock.second is not None:
        yield f"Lands {counted(command.time, 'second')} from now"
    if command.is_thrown and command.takes_tile and SCATTER in view.setup.options:
        yield "A miss strays 1 or 2 tiles, and goes off there"
    if paid := describe_costs(view.get(unit, Sheet), command):
        yield f"Costs {paid}"
