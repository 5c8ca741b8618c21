"""What a boon is worth: it is granted in the sandbox, and every unit that it bears on is looked at again."""

from functools import lru_cache

from msgspec.structs import replace

from game.engine.world import BATTLE
from game.rules.dragon.causes import Cause, risen_die
from game.rules.dragon.components import Magic, Status, Vitals
from game.rules.dragon.harm import Harm
from game.rules.dragon.magic import spells_of
from game.rules.dragon.model import Boon, Do, Effect, Flag, Lasts, Result
from game.rules.dragon.odds import odds_of_test
from game.rules.dragon.steps.boons import bestow, lift, status_from
from game.rules.dragon.tactics.outlook import Outlook
from game.rules.dragon.traits import has_flag

_ROUNDS = {Lasts.ACTION: 0.7, Lasts.CASTING: 0.0, Lasts.USED: 0.8}
"""How long a boon is taken to last, if not for one."""
_FAVOURS = {
    Flag.TELEPORT: 0.4,
    Flag.FERRY: 0.2,
    Flag.CLOSE_SHOT: 0.1,
    Flag.ANY_COLOUR: 0.2,
    Flag.FREE_DRAGON: 2.0,
    Flag.NO_FREE_ATTACK: -0.1,
}
"""The flags that only open or close a choice, in actions of their holder."""
_FLIGHT = 0.6  # the share of a caster's output that a spell of flight is taken to be


@lru_cache(maxsize=1024)
def does(effects: tuple[Effect, ...], *deeds: Do) -> bool:
    """Whether any of them does one of these, at once or after a test."""
    return any(each.do in deeds or does((*each.passed, *each.failed, *each.on_id), *deeds) for each in effects)


class Boons:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._box, self._appraisal = outlook, outlook.box, outlook.appraisal

    def rounds(self, boon: Boon, holder: str) -> float:
        """For which it is taken to last."""
        if boon.lasts is not Lasts.ENDED:
            return _ROUNDS.get(boon.lasts, 1.0)
        ending = 0.0
        for test in (each for each in boon.each_round if each.do is Do.TEST and holder != BATTLE):
            branches = zip(odds_of_test(self._box, holder, test), (test.on_id, test.passed, test.failed), strict=True)
            ending += sum(float(chance) for chance, branch in branches if does(branch, Do.END))
        return 1 / max(ending, 1 / self._appraisal.temper.lasting)

    def on_unit(self, unit: str, boon: Boon, cause: Cause) -> float:
        if Flag.CHARMED in boon.flags:  # its blows are lost to one side and gained by the other
            pace = self._outlook.pace(unit) * self._appraisal.actions(unit)
            return 2 * self.rounds(boon, unit) * pace * self._outlook.sign(cause.source)
        return self._tried(unit, status_from(self._box, boon, cause, False), [unit], cause)

    def on_army(self, army: str, species: str, boon: Boon, cause: Cause, holders: list[str]) -> float:
        """With no `army`, on everyone."""
        status = replace(status_from(self._box, boon, cause, False), army=army, species=species)
        return self._tried(BATTLE, status, holders, cause)

    def _tried(self, holder: str, status: Status, holders: list[str], cause: Cause) -> float:
        box, outlook, boon = self._box, self._outlook, status.boon
        touched = [
            unit for unit in outlook.bodies if unit in holders or not set(holders).isdisjoint(outlook.marks(unit))
        ]
        before = sum(map(outlook.output, touched))
        with box.trial():
            held = box.components(holder)
            # One from the last round is about to run out, so renewing it is as good as casting it anew.
            lift(box, holder, lambda old: _is_lapsing(old, status))
            if box.components(holder) != held:
                before = sum(map(outlook.output_now, touched))
            flags = sum(
                self._flag(u, flag, cause) for u in holders for flag in boon.flags if not has_flag(box, u, flag)
            )
            bestow(box, holder, status)
            return flags + self.rounds(boon, holder) * (sum(map(outlook.output_now, touched)) - before)

    def _flag(self, unit: str, flag: Flag, cause: Cause) -> float:
        """What it does that no output shows."""
        box, outlook, appraisal = self._box, self._outlook, self._appraisal
        if flag is Flag.OPEN_GRAVE and risen_die(box, unit):
            vitals = box.get(unit, Vitals)
            return self._peril(unit) * appraisal.worth(unit, vitals.most)
        if flag is Flag.BACKLASH and unit == cause.source and cause.is_spell:  # this very casting pays it
            spell = next(spell for spell in spells_of(box, unit) if spell.name == cause.name)
            return appraisal.suffering(unit, Harm(box.get(unit, Magic).spent + spell.cost))
        if flag is Flag.NO_RETREAT and Result.MAGIC in appraisal.arms[unit]:
            can_rout = any(does(spell.effects, Do.FLEE) for spell in spells_of(box, unit))
            return -_FLIGHT * outlook.sign(unit) * outlook.magic(unit) * (can_rout and unit != cause.source)
        return _FAVOURS.get(flag, 0.0) * outlook.sign(unit) * outlook.pace(unit)

    def _peril(self, unit: str) -> float:
        """About the chance that it dies in a round."""
        outlook, appraisal = self._outlook, self._appraisal
        hunters = (foe for foe in outlook.foes[unit] if unit in outlook.marks(foe) and outlook.gap(unit, foe) <= 6)
        damage = sum(appraisal.might[foe] * appraisal.actions(foe) / len(outlook.marks(foe)) for foe in hunters)
        return min(0.8, (damage / self._box.get(unit, Vitals).hp) ** 2 / 2)


def _is_lapsing(old: Status, new: Status) -> bool:
    return (old.name, old.army) == (new.name, new.army) and old.boon.lasts is Lasts.TURN and old.round < new.round
