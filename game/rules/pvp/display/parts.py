"""The odds of an attack on each part of a body, and what the body would lose with it."""

from fractions import Fraction

from msgspec.structs import replace

from game.engine.foresight.outlooks import PartOdds
from game.engine.orders import Order
from game.engine.tactics.sandbox import Work
from game.engine.view import View
from game.rules.pvp.aiming import Aim, chooses_part, open_parts
from game.rules.pvp.body import can_fight, injuries, injuries_of, vital_parts
from game.rules.pvp.components import Body, Stores
from game.rules.pvp.damage import behind
from game.rules.pvp.forecast import Fate, fates
from game.rules.pvp.model import Anatomy, Blow, Consequence, Sheet, mp_text
from game.rules.pvp.orders import Use
from game.rules.pvp.targeting import take_aim


def part_odds(view: View, order: Order) -> Work[tuple[PartOdds, ...]]:
    """A part that cannot be aimed at from here has no chances. With no aim, a kill counts for the parts it needs."""
    if not (isinstance(order, Use) and isinstance(aim := take_aim(view, order), Aim)):
        return ()
    unit, target, command = order.unit, aim.target, view.get(order.unit, Sheet).command(order.command)
    if target is None or command.attack is None or command.reach is None:
        return ()
    origin, anatomy, before = view.spot(unit), view.get(target, Sheet).anatomy, view.get(target, Body)
    is_aimed, offered, found = chooses_part(view, command), open_parts(view, origin, target), []
    ends = [] if is_aimed else fates(view, unit, origin, command, aim, target)
    for index, part in enumerate(anatomy.parts):
        if is_aimed:
            ends = fates(view, unit, origin, command, aim._replace(part=index), target) if index in offered else []
        tolls = [(share, _toll(anatomy, before, fate, command.attack.blow, index, is_aimed)) for share, fate in ends]
        breach, destroy, kill = (sum((share for share, toll in tolls if toll[n]), Fraction()) for n in range(3))
        left = _left(before, index)
        wear = sum((share * (left - _left(fate.body, index)) for share, fate in ends), Fraction()) / max(left, 1)
        found.append(PartOdds(part.name, breach, destroy, kill, loss_with(view, target, index), wear))
        yield
    return tuple(found)


def _left(body: Body, part: int) -> int:
    return body.armor[part] + body.flesh[part]


def _toll(anatomy: Anatomy, before: Body, fate: Fate, blow: Blow, part: int, is_aimed: bool) -> tuple[bool, bool, bool]:
    """Whether it is breached, destroyed, and the death of the unit. A plate is destroyed with its last DP."""
    after, inner = fate.body, behind(anatomy, part, blow)
    is_stripped = after.armor[part] == 0 < before.armor[part]
    if anatomy.parts[part].flesh:
        is_breached, is_destroyed = after.flesh[part] < before.flesh[part], after.flesh[part] == 0 < before.flesh[part]
    else:
        is_passed = inner is not None and after.flesh[inner] < before.flesh[inner] and (is_aimed or is_stripped)
        is_breached, is_destroyed = is_stripped if inner is None else is_passed, is_stripped
    return is_breached, is_destroyed, fate.is_fatal and (is_aimed or (is_destroyed and part in vital_parts(anatomy)))


def loss_with(view: View, unit: str, part: int) -> str:
    sheet, body, was = view.get(unit, Sheet), view.get(unit, Body), injuries_of(view, unit)
    anatomy, own = sheet.anatomy, sheet.anatomy.parts[part]
    if part in was.lost:
        return "already lost"
    if not own.flesh:
        return "only armour" if own.parent is None else f"the armour over its {anatomy.parts[own.parent].name}"
    maimed = replace(body, flesh=tuple(0 if index == part else dp for index, dp in enumerate(body.flesh)))
    now = injuries(anatomy, maimed)
    if now.cause(Consequence.KILL):
        return "its life"
    new = [critical for critical in now.criticals if critical not in was.criticals]
    if new and can_fight(view, unit) and not can_fight(view.supposing({unit: [maimed]}), unit):
        return "the power to fight"
    held = (stock for stock, amount in zip(sheet.stocks, view.get(unit, Stores).amounts, strict=True) if amount)
    slowed, bleeds = now.mp_penalty - was.mp_penalty, (now.open_wounds - was.open_wounds) * anatomy.wound_drain
    losses = [
        *(name for critical in new for name in critical.disables),
        *("reloading" for critical in new if critical.consequence is Consequence.NO_RELOAD),
        *[f"{mp_text(slowed)} MP"] * (slowed > 0),
        *(str(each) for critical in new for each in (*critical.changes, *critical.bars)),
        *(stock.name for stock in held if now.have_taken(stock)),
        *[f"{bleeds} Stamina a turn"] * (bleeds > 0),
    ]
    return ", ".join(dict.fromkeys(losses)) or "nothing else"
