"""What an attack looks like, where it is more than steel and shot."""

from game.engine.events import Essence
from game.engine.showing.essences import essence_in
from game.rules.pvp.model import Afflict, Command, DamageKind


def essence_of(command: Command) -> Essence:
    """By its ailments, and then by its name. To fire a gun is no flame, so that word tells nothing here."""
    ailments = (effect.ailment.name for effect in command.effects if isinstance(effect, Afflict) and not effect.on_self)
    name = " ".join(word for word in command.name.split() if word.casefold() != "fire")
    is_energy = command.attack is not None and command.attack.blow.kind is DamageKind.ENERGY
    return essence_in(*ailments, name) or ("light" if is_energy else "")
