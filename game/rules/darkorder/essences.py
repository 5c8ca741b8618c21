"""What a power looks like."""

from game.engine.events import Essence
from game.engine.showing.essences import essence_in
from game.rules.darkorder.model import Do, Form, Power


def essence_of(power: Power) -> Essence:
    """Every spell has one. An ability or an item that is only skill or steel has none."""
    does = {effect.do for effect in power.effects if not effect.on_self}
    if not does.isdisjoint((Do.HEAL, Do.RESTORE, Do.CLEANSE)):
        return "mending"
    if Do.DRAIN in does:
        return "shadow"
    if power.form is Form.SPELL:
        return essence_in(power.picture, power.name) or "arcane"
    return essence_in(power.picture, power.name) if Do.DAMAGE in does else ""
