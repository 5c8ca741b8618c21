"""A PVP-RP duel between two soldiers, and a script for one of them that rushes with the knife."""

from functools import cache

from msgspec.structs import replace

from game.board.paths import flood
from game.engine.orders import End, Move
from game.engine.places import Place
from game.files.sheets import read_sheet
from game.files.shipped import UNITS
from game.rules.pvp import RULESET
from game.rules.pvp.aiming import can_reach, open_parts, tiles_in_reach
from game.rules.pvp.components import Activity, Body, Phase
from game.rules.pvp.legality import command_refusal
from game.rules.pvp.model import Sheet
from game.rules.pvp.orders import Use
from game.rules.pvp.routes import reachable, ways_of
from game.rules.pvp.worth import ranked_aims
from tests.benchmarks import arena

KNIFE = "Knife"


@cache
def _soldier():
    return read_sheet(UNITS / RULESET.name / "soldier.txt", RULESET).profile


def scenario(seed):
    """The arena's map for this seed, with a soldier on each side."""
    found = arena.scenario(RULESET.name, seed, size=1)
    return found._replace(units=tuple(replace(each, profile=_soldier()) for each in found.units))


def order(battle):
    """Stab the weakest part if the enemy is in reach, and otherwise take the shortest way to it."""
    decision = battle.decision
    view = battle.view(decision.side)
    if decision.kind != "order":
        return decision.standing_order(view)
    (unit,) = decision.actors(view)
    (foe,) = view.enemies(unit)
    knife, here = view.get(unit, Sheet).command(KNIFE), view.spot(unit)
    if can_reach(view.board, here, knife, view.spot(foe)):
        return End(unit) if command_refusal(view, unit, knife) else _stab(view, unit, foe, knife)
    if view.get(unit, Activity).phase is not Phase.MOVEMENT:
        return End(unit)
    beside = tiles_in_reach(view.board, view.spot(foe), knife) or [view.spot(foe)]
    to_go = {spot: way.cost for spot, way in flood(beside, ways_of(view, unit).into)}
    ends = {here: float("inf"), **reachable(view, unit)}
    end = min(ends, key=lambda spot: (to_go.get(spot, float("inf")), -ends[spot]))
    return End(unit) if end == here else Move(unit, Place(*end))


def _stab(view, unit, foe, knife):
    anatomy, offered = view.get(foe, Sheet).anatomy, open_parts(view, view.spot(unit), foe)
    aims = ranked_aims(anatomy, view.get(foe, Body), knife.attack.blow, knife.accuracy, 3)
    return Use(unit, KNIFE, target=foe, aim=next((anatomy.parts[p].name for _, p in aims if p in offered), ""))
