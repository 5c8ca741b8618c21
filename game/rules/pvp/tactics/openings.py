"""Orders that are worth little in themselves, but may open the way to another command or to other ground."""

from game.engine.tactics.sandbox import Work
from game.rules.pvp.legality import equip_refusal, supply_refusal, weapon_to_draw
from game.rules.pvp.model import SetMode, Sheet
from game.rules.pvp.orders import Equip
from game.rules.pvp.tactics.sandbox import Sandbox
from game.rules.pvp.tactics.scales import BOTHER
from game.rules.pvp.tactics.shots import Shots
from game.rules.pvp.tactics.volleys import Volley, usable
from game.rules.pvp.tactics.walks import Walk


def openings(box: Sandbox, unit: str, shots: Shots) -> Work[list[Volley]]:
    """Drawing a weapon that a command asks for, and each command that the unit can use on itself."""
    wanting = (c for c in box.get(unit, Sheet).commands if not c.manual and weapon_to_draw(box, unit, c))
    refusals = ((command, supply_refusal(box, unit, command)) for command in wanting)
    weapons = (weapon_to_draw(box, unit, c) for c, refusal in refusals if refusal and refusal.reason == "not-equipped")
    equips = (Equip(unit, weapon) for weapon in dict.fromkeys(weapons) if weapon)
    found = [Volley((equip,), -BOTHER) for equip in equips if not equip_refusal(box, equip)]

    here = box.spot(unit)
    for command, uses in usable(box, unit).items():
        if command.attack or command.is_hostile or (command.reach and command.reach[0]):
            continue
        if shot := (yield from shots.best(Walk(here), command, here, 1)):
            found.append(Volley((shot.order,), shot.value, shot.wounds))
            # A switch with three settings may need two presses. Only what they open is valued.
            settings = max((len(effect.values) for effect in command.effects if isinstance(effect, SetMode)), default=0)
            for presses in range(2, min(settings - 1, uses) + 1):
                found.append(Volley((shot.order,) * presses, -BOTHER * presses))
    return found
