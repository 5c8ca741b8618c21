"""What each kind of plan comes to, for playing it forward and for the coach."""

from collections.abc import Iterable, Sequence

from game.board.space import Spot
from game.engine.components import Out
from game.engine.english import counted, listed
from game.engine.tactics.errands import ASIDE, errand
from game.engine.tactics.plans import Gist
from game.rules.dragon.causes import amount_of, can_touch
from game.rules.dragon.components import Vitals
from game.rules.dragon.harm import Harm
from game.rules.dragon.magic import cause_of
from game.rules.dragon.model import Do, Result, Who
from game.rules.dragon.orders import Cast
from game.rules.dragon.tactics.chances import Wounds, toll_of, wounds_of
from game.rules.dragon.tactics.ground import Ground
from game.rules.dragon.tactics.outlook import Outlook
from game.rules.dragon.traits import codex_of
from game.rules.dragon.zones import squares_between


def _gist(outlook: Outlook, end: Spot, wounds: Iterable[tuple[str, Wounds]], motive: str) -> Gist:
    harms: dict[str, float] = {}
    kills: dict[str, float] = {}
    for unit, (mean, kill) in wounds:
        if mean:
            harms[unit] = min(1.0, harms.get(unit, 0.0) + mean / outlook.box.get(unit, Vitals).hp)
        if kill:
            kills[unit] = min(harms[unit], 1 - (1 - kills.get(unit, 0.0)) * (1 - kill))
    return Gist(end, harms, kills, motive=motive)


def action_gist(
    outlook: Outlook,
    ground: Ground,
    end: Spot,
    sequel: float,
    *,
    strikers: Iterable[str] = (),
    blow: tuple[str, Result] | None = None,
    motive: str = "",
) -> Gist:
    """`strikers` have a free attack on the unit, and the `blow` is its own. With no blow or `motive`, it is a move."""
    unit = outlook.unit
    wounds = [(unit, outlook.wounds(foe, unit, Result.MELEE)) for foe in sorted(strikers)]
    if blow:
        wounds.append((blow[0], outlook.wounds(unit, *blow)))
        motive = f"attacks {blow[0]}, but can do no damage" * (not wounds[-1][1].mean)
    elif not motive:
        motive = _errand(outlook, ground, end)
    danger = min(1.0, ground.dangers.exposure(end) / outlook.box.get(unit, Vitals).hp)
    return _gist(outlook, end, wounds, motive)._replace(danger=danger, sequel=sequel)


def _errand(outlook: Outlook, ground: Ground, end: Spot) -> str:
    unit, mission, here, foes = outlook.unit, outlook.mission, ground.walker.here, outlook.foes[outlook.unit]
    gaps = {foe: squares_between([end], outlook.bodies[foe]) for foe in foes}

    def otherwise() -> str:
        if not foes:
            return "searches for the enemy"
        if ground.style is Result.MISSILE and ground.deed(end) > ground.deed(here):
            return "finds a clear shot"
        return f"backs away from {foes[0]}" if gaps[foes[0]] > outlook.gap(unit, foes[0]) else ASIDE

    gains = bool(mission.area) and squares_between([end], mission.area) < squares_between([here], mission.area)
    nearest = min(gaps, key=gaps.__getitem__, default="")
    mark = nearest if nearest and gaps[nearest] < outlook.gap(unit, nearest) else ""
    return errand(
        mission, [end], stays=end == here, is_onward=gains, mark=mark, is_seeking=not foes, otherwise=otherwise
    )


def casting_gist(outlook: Outlook, casts: Sequence[Cast], kept: int) -> Gist:
    """`kept` is the points that it has afterwards."""
    book = codex_of(outlook.box).spell_named
    named = {cast.spell: book[cast.spell].text.partition(". ")[0].rstrip(".") for cast in casts}
    glossed = [f"{name} ({text[:1].lower()}{text[1:]})" for name, text in named.items()]
    spells = [f"casts {listed(glossed)}"] if casts else []
    keeps = [f"keeps {counted(kept, 'spell point')} for later"] if kept else []
    wounds = [each for cast in casts for each in _wounds(outlook, cast)]
    return _gist(outlook, outlook.box.spot(outlook.unit), wounds, ", and ".join(spells + keeps) or "casts nothing")


def _wounds(outlook: Outlook, cast: Cast) -> Iterable[tuple[str, Wounds]]:
    """Those that it deals or heals at once, on its target or on its target's army."""
    box = outlook.box
    cause = cause_of(box, cast)
    if not cause.target or box.has(cause.target, Out):
        return
    army = [unit for unit in outlook.bodies if box.controller(unit) == box.controller(cause.target)]
    for effect in codex_of(box).spell_named[cast.spell].effects:
        units = {Who.TARGET: [cause.target], Who.TARGET_ARMY: army}.get(effect.on, [])
        for unit in (unit for unit in units if can_touch(box, unit, effect, cause)):
            amount, vitals = amount_of(effect.amount, cause), box.get(unit, Vitals)
            if effect.do is Do.HURT:
                harm = Harm(amount, saves=effect.saves)
                toll = toll_of(harm, outlook.appraisal.roll(unit, harm.purpose), vitals.pool)
                yield unit, wounds_of(toll.losses, vitals.hp)
            elif effect.do is Do.KILL:
                yield unit, Wounds(vitals.hp, 1.0)
            elif effect.do is Do.HEAL:
                yield unit, Wounds(-min(amount, vitals.most - vitals.hp))
