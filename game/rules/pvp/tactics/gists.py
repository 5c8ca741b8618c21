"""What a plan comes to, for playing it forward and for the coach."""

from collections import defaultdict

from game.board.space import Spot, distance
from game.engine.english import listed
from game.engine.tactics.errands import ASIDE, errand
from game.engine.tactics.plans import Gist
from game.rules.pvp.model import Afflict, Cure, Effect, Guard, Mend, Push, Restock, SetMode, Shed, Sheet, Smoke
from game.rules.pvp.orders import Equip, Use
from game.rules.pvp.tactics.briefing import Briefing
from game.rules.pvp.tactics.ground import Ground
from game.rules.pvp.tactics.volleys import Volley

_PURPOSES: dict[type[Effect], str] = {
    Cure: "cures {}",
    Guard: "raises a guard",
    Mend: "mends {}",
    Push: "shoves {}",
    SetMode: "changes mode",
    Shed: "sheds weight",
    Smoke: "makes smoke",
}


def gist_of(briefing: Briefing, ground: Ground, volley: Volley, end: Spot) -> Gist:
    harms, kills = defaultdict[str, float](float), volley.kills()
    for wound in volley.wounds:
        harms[wound.unit] = min(1.0, harms[wound.unit] + wound.harm)
    purposes = dict.fromkeys(_purpose(briefing, order, bool(harms)) for order in volley.orders)
    motive = listed([each for each in purposes if each]) if any(purposes) else ""
    if not volley.orders:
        motive = _errand(briefing, ground, end)
    return Gist(end, dict(harms), kills, ground.dangers.life_at_risk(end), -ground.fear(end, kills), motive=motive)


def _purpose(briefing: Briefing, order: Use | Equip, has_harms: bool) -> str:
    """Nothing for an attack whose harms speak for it."""
    if isinstance(order, Equip):
        return f"draws the {order.weapon}"
    command = briefing.box.get(order.unit, Sheet).command(order.command)
    whom = order.target if isinstance(order.target, str) and order.target != order.unit else "itself"
    if command.group or command.radius or isinstance(order.target, Spot):
        whom = "those in reach"
    if command.attack:
        return "" if has_harms else f"attacks {whom if isinstance(order.target, str) else 'what is in its way'}"
    if command.refills:
        return "reloads"
    match next(iter(command.effects), None):
        case None:
            return f"uses {command.name}"
        case Afflict(ailment=ailment, on_self=on_self):
            return f"puts {ailment.name} on {'itself' if on_self else whom}"
        case Restock(stock=stock, on_self=on_self):
            owner = "its" if on_self or whom == "itself" else f"{whom}'s" if isinstance(order.target, str) else "their"
            return f"{'drains' if command.is_hostile and not on_self else 'adds to'} {owner} {stock}"
        case effect:
            return _PURPOSES.get(type(effect), f"uses {command.name}").format("itself" if effect.on_self else whom)


def _errand(briefing: Briefing, ground: Ground, end: Spot) -> str:
    box, foes, here = briefing.box, briefing.foes, briefing.box.spot(briefing.unit)

    def otherwise() -> str:
        if foes and distance(end, box.spot(foes[0])) > distance(here, box.spot(foes[0])):
            return f"backs away from {foes[0]}"
        return "takes cover" if foes and ground.dangers.life_at_risk(end) < ground.dangers.life_at_risk(here) else ASIDE

    gains = end != here and ground.seeks and ground.distances.tenths(end) < ground.distances.tenths(here)
    sought = (unit for unit in box.standing() if gains and box.spot(unit) in ground.distances.goals)
    mark = min(sought, key=lambda unit: distance(end, box.spot(unit)), default="")
    return errand(
        briefing.mission, [end], stays=end == here, is_onward=gains, mark=mark, is_seeking=not foes, otherwise=otherwise
    )
