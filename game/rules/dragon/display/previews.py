"""What an order would do: its exact odds, and the free attacks that it would draw."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from game.board.space import Spot, footprint
from game.engine.components import Out, Stance
from game.engine.mechanics.obstacles import on_path
from game.engine.mechanics.strides import Path, step_cost
from game.engine.orders import End, Move, Order
from game.engine.refusals import Refusal
from game.engine.showing.panels import Chance, Peril, Preview, percent
from game.engine.view import View
from game.rules.dragon.components import Magic, Vitals
from game.rules.dragon.dragons import pose_at
from game.rules.dragon.legality import missile_range
from game.rules.dragon.magic import cause_of, cost_of, dispellers, most_kept, purse
from game.rules.dragon.model import Aim, Do, Fighter, Flag, Result, Who
from game.rules.dragon.odds import (
    Spread,
    attack_purpose,
    chance_of_at_least,
    effect_losses,
    forecast,
    mean_of,
    totals,
)
from game.rules.dragon.orders import CHOICES, Assault, Cast, Charge, Conjure, Shoot, Stand, Teleport
from game.rules.dragon.rolls import Purpose, roller_of
from game.rules.dragon.routes import STRIDE, free_attacks, path_beside, stride_for
from game.rules.dragon.steps.casting import Casting
from game.rules.dragon.steps.sending import Sending
from game.rules.dragon.traits import codex_of, has_flag, species_of
from game.rules.dragon.zones import squares_between, takes_free_attacks, threatening, touches

_RARE = Fraction(1, 50)  # the results from the first of which all greater ones are this unlikely share a cell
_CLOSING = Fraction(2, 3)  # an archer's bare click gives up its distance only for a much better blow


def preview(view: View, order: Order) -> Preview:
    unit = order.unit
    match order:
        case Move() if isinstance(view.decision, Sending):
            return Preview(f"Teleports to {order.to}")
        case Move():
            return _move(view, order)
        case Assault(target=str(target)):
            return _assault(view, order, target)
        case Conjure():
            return _conjure(view, unit)
        case Cast():
            return _cast(view, order)
        case Teleport():
            cost = "Takes no action." if has_flag(view, unit, Flag.TELEPORT) else "Takes an action."
            along = (f"Takes {', '.join(order.passengers)} along.",) * bool(order.passengers)
            return Preview(f"Teleports to {order.target}", (cost, *along, "Draws no free attack."))
        case Stand():
            return Preview("Stands up")
        case End() if isinstance(view.decision, Casting):
            kept = 0 if view.get(unit, Magic).cantrip is not None else min(purse(view, unit), most_kept(view, unit))
            return Preview(f"Keeps {kept} of {purse(view, unit)} spell points")
        case End():
            return Preview("Stays where it is" if isinstance(view.decision, Sending) else "Passes this action")
    return Preview("Takes no action")


def _move(view: View, move: Move) -> Preview:
    unit, path = move.unit, stride_for(view, move.unit).path_of(move)
    assert not isinstance(path, Refusal)
    squares, there = sum(step_cost(view.board, spot) for spot in path[1:]), path[-1:]
    span = missile_range(view, unit) if view.get(unit, Fighter).has_missile_weapon else range(0)
    bodies = {enemy: view.footprint(enemy) for enemy in view.enemies(unit)}
    near = (e for e, body in bodies.items() if touches(view.board, there, body) or squares_between(there, body) in span)
    shown = Preview(f"{squares} of {STRIDE} squares", path=path, targets=tuple(near))
    shown = _with_risks(view, unit, shown, free_attacks(view, unit, path))
    return shown if shown.perils else replace(shown, lines=("Draws no free attack.",))


def _with_risks(view: View, unit: str, shown: Preview, strikes: list[tuple[str, Spot]]) -> Preview:
    """With the free attacks of these enemies, each at its spot, and the obstacles on the path."""
    warnings, perils, merit = [], [], shown.merit
    for foe, spot in strikes:
        if takes_free_attacks(view, foe):
            odds = forecast(view, foe, unit, Result.MELEE)
            warnings.append(f"Free attack from {foe}: {_odds(odds.losses, view, unit)}.")
            perils.append(Peril(foe, spot, percent(1 - odds.losses.get(0, Fraction(0)))))
            merit = None if merit is None else merit - odds.mean
    warnings += _obstacles(view, unit, shown.path)
    return replace(shown, warnings=tuple(warnings), perils=tuple(perils), merit=merit)


def _ground_of(view: View, units: list[str]) -> tuple[Spot, ...]:
    return tuple(spot for unit in units for spot in view.footprint(unit))


def _scoring(view: View, unit: str, purpose: Purpose) -> tuple[str, tuple[str, ...]]:
    roller = roller_of(view, unit, purpose)
    counting = (worth for worth in (*roller.die, *roller.item) if worth.points or worth.piercing or worth.mark)
    return unit, tuple(dict.fromkeys(worth.face.icon for worth in counting))


def _obstacles(view: View, unit: str, path: Path) -> Iterator[str]:
    for obstacle in on_path(view, unit, path):
        result, level = Result(obstacle.trial.stats[0]), obstacle.trial.difficulty
        odds = percent(chance_of_at_least(roller_of(view, unit, Purpose(result, alone=True)), level))
        failure = obstacle.penalty()
        yield f"{obstacle.name}: {odds} to roll {level} {result}. Failure {failure}."


def _odds(losses: Spread, view: View, target: str) -> str:
    mean, kill = mean_of(losses), losses.get(view.get(target, Vitals).hp, Fraction(0))
    return f"{percent(1 - losses.get(0, Fraction(0)))} to hurt, {float(mean):.1f} mean damage, {percent(kill)} to kill"


def _strip(spread: Spread, fatal: int | None = None) -> tuple[Chance, ...]:
    """A cell for each amount, but one for all the rare great ones, and one for a kill."""
    rest = {amount: chance for amount, chance in spread.items() if amount != fatal}
    cells: list[Chance] = []
    for amount, chance in rest.items():
        tail = sum((more for greater, more in rest.items() if greater >= amount), Fraction(0))
        is_last = tail != chance and (tail - chance < _RARE or len(cells) == 5)
        label, share = (f"{amount}+", tail) if is_last else (str(amount), chance)
        cells.append(
            Chance(label, share, "none" if label == "0" else "grave" if fatal and 2 * amount >= fatal else "some")
        )
        if is_last:
            break
    return (*cells, *([Chance("kill", spread[fatal], "fatal")] if fatal and fatal in spread else []))


def _assault(view: View, order: Assault, target: str) -> Preview:
    unit, is_shot = order.unit, isinstance(order, Shoot)
    result = Result.MISSILE if is_shot else Result.MELEE
    odds = forecast(view, unit, target, result)
    path = (path_beside(view, unit, target) if isinstance(order, Charge) else None) or ()
    lines = [f"{name}: {percent(chance)}." for name, chance in odds.icons.items()]
    if pool := view.get(target, Vitals).pool:
        lines.append(f"Its automatic saves ({pool}) are counted in.")
    if species_of(view, target).rises and view.get(target, Fighter).health > 1:
        lines.append("If killed, it rises as a smaller die.")
    shown = Preview(
        _odds(odds.losses, view, target),
        tuple(lines),
        chances=_strip(odds.losses, view.get(target, Vitals).hp),
        path=path if len(path) > 1 else (),
        targets=(target,),
        scoring=(
            _scoring(view, unit, attack_purpose(view, target, result)),
            _scoring(view, target, Purpose(Result.SAVE, against_melee=not is_shot)),
        ),
        merit=odds.mean * (_CLOSING if len(path) > 1 else 1),
    )
    beside = [(foe, view.spot(unit)) for foe in threatening(view, unit)]
    return _with_risks(view, unit, shown, beside if is_shot else free_attacks(view, unit, path))


def _conjure(view: View, unit: str) -> Preview:
    kept = view.get(unit, Magic).points
    spread = {kept + total: chance for total, chance in totals(roller_of(view, unit, Purpose(Result.MAGIC))).items()}
    mean = float(mean_of(spread))
    return Preview(
        f"{mean:.1f} spell points on average",
        (f"It has {kept}, and can keep {most_kept(view, unit)}.",),
        (),
        _strip(spread),
        scoring=(_scoring(view, unit, Purpose(Result.MAGIC)),),
    )


def _cast(view: View, cast: Cast) -> Preview:
    unit, cause = cast.unit, cause_of(view, cast)
    spell, target = codex_of(view).spell_named[cast.spell], cause.target
    cost = cost_of(view, unit, spell, target)
    price = f"Costs {cost} of {purse(view, unit)} points"
    warnings = [f"{other} rolls to dispel it, which these odds leave out." for other in dispellers(view, spell, cause)]
    if cost and has_flag(view, unit, Flag.BACKLASH):
        warnings.append(f"{unit} will take {cost} damage for it, less saves.")
    if any(each.do is Do.SHARE for each in spell.effects) and view.stance(unit, CHOICES) is not Stance.ASK:
        warnings.append(f"All of it goes on {target}. To divide it, set Choices to ask, under Reactions.")
    pose = pose_at(view, cause.tile) if cause.tile and spell.aim is Aim.TILE else None
    area = footprint(*pose) if pose else view.footprint(target) if target and view.has(target, Out) else ()
    if trodden := [other for spot, other in view.occupants().items() if pose and spot in area]:
        warnings.append(f"It knocks down {', '.join(trodden)}.")
    if any(effect.on is Who.TARGET_ARMY for effect in spell.effects):
        area = _ground_of(
            view, [other for other in view.standing() if view.controller(other) == view.controller(target)]
        )
    if target and any(effect.do is Do.HURT and effect.on is not Who.THEIR_PICK for effect in spell.effects):
        losses = effect_losses(view, target, spell.effects, cause)
        strip = _strip(losses, view.get(target, Vitals).hp)
        return Preview(_odds(losses, view, target), (spell.text, f"{price}."), tuple(warnings), strip, area=area)
    return Preview(price, (spell.text,), tuple(warnings), area=area)
