"""What must be the same in a unit and in its pasted sheet."""

from msgspec.structs import replace

from game.engine.components import Out
from game.engine.mechanics.timeline import SECONDS, now
from game.files.sheets import read_sheet
from game.rules.darkorder import components as dark
from game.rules.darkorder.model import Character as DarkCharacter
from game.rules.dragon import components as dragon
from game.rules.dragon.model import Fighter, Flag
from game.rules.pvp import components as pvp
from game.rules.pvp.model import Sheet
from game.rules.threed import components as threed
from game.rules.threed.model import Character


def _pvp(own, _):
    plain = (Sheet, pvp.Body, pvp.Stores, pvp.Modes, pvp.MovementPoints, pvp.Equipped)
    return [own[kind] for kind in plain] + [own.get(k, k()) for k in (pvp.Afflictions, pvp.Alterations, pvp.Tripped)]


def _dark(own, _):
    return own[DarkCharacter], own[dark.Points], sorted(own[dark.Pack].used), own[dark.Statuses], dark.Hiding in own


def _threed(own, second):
    effects = [
        (each.skill.name, each.until - second, each.skill.bonus, each.skill.one_blow, each.skill.sweep)
        for each in own[threed.Effects].held
    ]
    kit = replace(own[threed.Kit], lying=())
    return own[Character], own[threed.Caps], own[threed.Stats], kit, own[threed.Stamina].rounds, effects


def _dragon(own, _):
    statuses = [
        (each.name, replace(each.boon, add=each.add), each.is_harmful, each.mark)
        for each in own[dragon.Statuses].held
        if Flag.CHARMED not in each.boon.flags and (each.boon.flags or not each.mark)
    ]
    fighter, fallen = own[Fighter], own.get(dragon.Fallen)
    marks = dragon.Prone in own, fallen and fallen.is_gone
    return fighter, own[dragon.Vitals], own[dragon.Magic].points, statuses, marks


_LASTING = {"pvp-rp": _pvp, "dark-order": _dark, "3d-rpg": _threed, "dragon-dice": _dragon}


def lasting(rules, components, second=SECONDS):
    own = {type(component): component for component in components}
    return _LASTING[rules.name](own, second), Out in own


def paste(rules, text, folder):
    (path := folder / f"pasted.{'txt' if rules.name == 'pvp-rp' else 'toml'}").write_text(text, encoding="utf-8")
    return path


def require_round_trip(view, unit, text, folder):
    rules = view.rules
    reading = read_sheet(paste(rules, text, folder), rules)
    assert reading.profile, (reading.problems, text)
    assert lasting(rules, reading.profile.components) == lasting(rules, view.components(unit), now(view)), text
    return reading
