"""What each face is worth in a roll, and how a roll is summed. The dice and the odds both go by this."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine.view import View
from game.rules.dragon.components import Status
from game.rules.dragon.model import ID, Codex, Face, Fighter, Flag, IconRule, Lasts, Occasion, Reroll, Result
from game.rules.dragon.traits import codex_of, item_for, statuses_on


class Purpose(NamedTuple):
    """A roll made `alone` resists an effect or passes a check. That, and one that `is_plain`, sets off no icon."""

    result: Result
    against_melee: bool = False
    against_dragon: bool = False
    alone: bool = False
    is_plain: bool = False
    is_confused: bool = False


class Mark(Struct, frozen=True, cache_hash=True):
    """A special icon that does more than count. `colour` is its item's."""

    name: str
    amount: int
    rule: IconRule
    colour: str = ""


class Worth(NamedTuple):
    face: Face
    points: int = 0
    piercing: int = 0
    reroll: Reroll = Reroll.NO
    is_id: bool = False
    mark: Mark | None = None


class Tally(NamedTuple):
    """`piercing` is damage that allows no save. An icon acts once in a roll, however often it shows."""

    points: int = 0
    piercing: int = 0
    opens_with_id: bool = False
    marks: tuple[Mark, ...] = ()

    def plus(self, worth: Worth, is_first: bool = False) -> "Tally":
        marks = (*self.marks, worth.mark) if worth.mark and worth.mark not in self.marks else self.marks
        opens = worth.is_id if is_first else self.opens_with_id
        return Tally(self.points + worth.points, self.piercing + worth.piercing, opens, marks)

    @property
    def total(self) -> int:
        return self.points + self.piercing


class Roller(NamedTuple):
    """All that bears on one roll. With no `die`, the unit cannot roll. `redo` is when it is all rolled again."""

    die: tuple[Worth, ...]
    item: tuple[Worth, ...] = ()
    add: int = 0
    halves: bool = False
    doubles: int = 0
    redo: Literal["", "if_saved", "if_blank"] = ""
    item_name: str = ""

    def is_redone(self, tally: Tally) -> bool:
        return bool(tally.total) if self.redo == "if_saved" else bool(self.redo) and not (tally.total or tally.marks)

    def modified(self, tally: Tally) -> Tally:
        """Adding comes first, then halving, then doubling. None of them touches damage that allows no save."""
        doubles = self.doubles + sum(mark.rule.doubles for mark in tally.marks)
        return Tally(max(0, tally.points + self.add) // (1 + self.halves) << doubles, *tally[1:])


def rolls_on(worth: Worth, previous: Reroll) -> bool:
    return worth.reroll is not Reroll.NO and not (worth.is_id and previous is Reroll.TAME)


def bearing_on(statuses: Sequence[Status], purpose: Purpose) -> list[Status]:
    """The boons that change the sum of a roll. One that waits for a single roll passes over the lesser kinds."""
    waiting = (Lasts.USED, Lasts.INITIATIVE) if purpose.alone else (Lasts.INITIATIVE,) * purpose.is_plain
    due = (status for status in statuses if status.boon.lasts not in waiting)
    return [s for s in due if purpose.result in (*s.boon.to, *s.boon.halves, *s.boon.doubles)]


def roller_of(view: View, unit: str, purpose: Purpose) -> Roller:
    statuses = statuses_on(view, unit)
    has_chance = bool(statuses and second_chance(view, statuses))
    return _roller(codex_of(view), view.get(unit, Fighter), purpose, view.setup.region, statuses, has_chance)


def roller_at_ease(codex: Codex, fighter: Fighter, purpose: Purpose, region: str = "") -> Roller:
    """Outside any battle, and so under no boon."""
    return _roller(codex, fighter, purpose, region, (), False)


@lru_cache(maxsize=2048)
def _roller(
    codex: Codex, fighter: Fighter, purpose: Purpose, region: str, statuses: tuple[Status, ...], has_chance: bool
) -> Roller:
    result, species = purpose.result, codex.species_named(fighter.species)
    flags = {flag for status in statuses for flag in status.boon.flags}
    conversions = (each for each in species.conversions if each.counts_as is result)
    accepted = {result, *(each.icon for each in conversions if not each.at_home or region in species.homes)}
    if result is Result.MELEE and Flag.SAVES_AS_MELEE in flags:
        accepted.add(Result.SAVE)
    if result is Result.MELEE and purpose.alone:  # other icons count as melee only in a blow
        accepted = {result}

    def worths(faces: tuple[Face, ...], colour: str = "") -> tuple[Worth, ...]:
        found = _worths(codex, faces, purpose, frozenset(accepted), Flag.NO_ID not in flags, colour)
        return tuple(_undoubled(worth, statuses) for worth in found) if statuses else found

    item = None if purpose.alone else item_for(codex, fighter, result)
    redo: Literal["", "if_saved", "if_blank"] = ""
    if result is Result.SAVE and (purpose.is_confused or Flag.CONFUSED in flags):
        redo = "if_saved"
    elif result is not Result.MANEUVER and has_chance:
        redo = "if_blank"
    bearing = bearing_on(statuses, purpose)
    return Roller(
        () if Flag.HELPLESS in flags else worths(fighter.die.faces),
        worths(item.faces, item.colour or "") if item else (),
        sum(status.add for status in bearing if result in status.boon.to),
        any(result in status.boon.halves for status in bearing),
        sum(result in status.boon.doubles for status in bearing),
        redo,
        item.name if item else "",
    )


def _undoubled(worth: Worth, statuses: Sequence[Status]) -> Worth:
    """An icon does not double a roll that its own boon already does."""
    mark = worth.mark
    if mark and mark.rule.doubles and any(status.name == mark.name and status.boon.doubles for status in statuses):
        return worth._replace(mark=replace(mark, rule=replace(mark.rule, doubles=False)))
    return worth


def second_chance(view: View, statuses: Sequence[Status]) -> Status | None:
    return next((s for s in statuses if Flag.SECOND_CHANCE in s.boon.flags and s.stamp != view.clock.round), None)


@lru_cache(maxsize=2048)
def _worths(
    codex: Codex, faces: tuple[Face, ...], purpose: Purpose, accepted: frozenset[Result], ids_count: bool, colour: str
) -> tuple[Worth, ...]:
    def worth(face: Face) -> Worth:
        if face.icon == ID:
            return Worth(face, face.amount, 0, Reroll.YES, True) if ids_count else Worth(face)
        if not (icon := codex.icon_named.get(face.icon)):
            return Worth(face, face.amount * (face.icon in accepted))
        if not (rule := next((rule for rule in icon.rules if _fits(rule, purpose)), None)):
            return Worth(face)
        times = rule.counts + sum(result in accepted for result in rule.also if result is not purpose.result)
        points = (rule.amount or face.amount) * times
        if purpose.alone:
            return Worth(face, points)
        shown = replace(rule, effects=()) if purpose.is_plain else rule
        mark = Mark(icon.name, face.amount, shown, colour) if _does_more(shown) else None
        return Worth(face, 0 if rule.pierces else points, points * rule.pierces, rule.reroll, False, mark)

    return tuple(map(worth, faces))


def _fits(rule: IconRule, purpose: Purpose) -> bool:
    is_due = purpose.result.value in rule.when or (purpose.against_melee and Occasion.MELEE_SAVE in rule.when)
    return is_due and (rule.against == "any" or purpose.against_dragon) and (rule.alone or not purpose.alone)


def _does_more(rule: IconRule) -> bool:
    counting = IconRule(rule.when, rule.against, rule.alone, rule.counts, rule.amount, rule.also, rule.pierces)
    return replace(rule, reroll=Reroll.NO) != counting
