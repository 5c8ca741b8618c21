"""What can be mended in camp, what each job costs, and which come first."""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.rules.pvp.body import ancestors, severed, vital_parts
from game.rules.pvp.careers.fighters import Fighter, attacks_of
from game.rules.pvp.components import Body
from game.rules.pvp.model import Command, NotEmpty, Sheet, StockKind

SUPPLIES = "supplies"
"""Its key in a company's stores."""

ARMOUR_DP, FLESH_DP = 20, 10
"""What one supply mends."""
REFIT_FEE, WEAPON_PRICE, BLAST_PRICE, SHOTS_A_SUPPLY = 20, 8, 3, 3
_SCROUNGED_USES = 3


class Work(StrEnum):
    HEAL = "Heal"
    PATCH = "Patch"
    REFIT = "Refit"
    RESTOCK = "Restock"


class Job(NamedTuple):
    """`place` is a part or, to restock, a stock. `rate` is the price of each of the `missing` DP, rounds or items."""

    work: Work
    place: int
    missing: int
    rate: Fraction

    @property
    def price(self) -> int:
        return ceil(self.missing * self.rate) + REFIT_FEE * (self.work is Work.REFIT)

    def within(self, supplies: int) -> "Job | None":
        """As much of it as can be paid for. A part is refitted whole or not at all."""
        if self.price <= supplies:
            return self
        share = 0 if self.work is Work.REFIT else supplies // self.rate
        return self._replace(missing=share) if share else None


def jobs_of(fighter: Fighter) -> list[Job]:
    """All that can be done now. A lost limb's armour, and what it held, must wait until it is refitted."""
    return [*_on_body(fighter), *_on_stores(fighter)]


def done(fighter: Fighter, job: Job) -> Fighter:
    if job.work is Work.RESTOCK:
        return fighter.with_amounts({job.place: fighter.amounts[job.place] + job.missing})
    flesh, armor = list(fighter.body.flesh), list(fighter.body.armor)
    if job.work is Work.REFIT:
        for part in limb(fighter.sheet, job.place):
            flesh[part] = fighter.sheet.anatomy.parts[part].flesh
    else:
        (flesh if job.work is Work.HEAL else armor)[job.place] += job.missing
    return fighter._replace(body=Body(tuple(flesh), tuple(armor)))


def limb(sheet: Sheet, root: int) -> list[int]:
    """A part and all that hangs from it."""
    anatomy = sheet.anatomy
    return [part for part in range(len(anatomy.parts)) if part == root or root in ancestors(anatomy, part)]


def bill(fighter: Fighter, works: Collection[Work] = tuple(Work)) -> int:
    """The price of all such work, with what refitting would open the way to."""
    refits = [job for job in jobs_of(fighter) if job.work is Work.REFIT and job.work in works]
    for job in refits:
        fighter = done(fighter, job)
    return sum(job.price for job in (*refits, *jobs_of(fighter)) if job.work in works)


def mended(fighters: Sequence[Fighter], supplies: int, works: Collection[Work]) -> tuple[list[Fighter], int]:
    """As far as the supplies go, and what is left of them. Within each urgency, the cheapest jobs come first."""
    band = list(fighters)
    for is_due in _URGENCIES:
        due = [(job, at) for at, each in enumerate(band) for job in jobs_of(each) if job.work in works]
        for whole, at in sorted(due, key=lambda pair: pair[0].price):
            if is_due(band[at], whole) and (job := whole.within(supplies)):
                band[at], supplies = done(band[at], job), supplies - job.price
    return band, supplies


def scrounged(fighter: Fighter) -> Fighter:
    """One with nothing to attack with finds the cheapest means to, for nothing: a magazine, or a few uses."""
    if fighter.is_armed:
        return fighter
    found = (_equipped_for(fighter, command) for command in attacks_of(fighter.sheet))
    return max((each for each in found if each.is_armed), key=bill, default=fighter)  # what leaves most to buy


def _equipped_for(fighter: Fighter, command: Command) -> Fighter:
    stocks = fighter.sheet.stocks
    wanted = {need.stock: 1 for need in command.conditions if isinstance(need, NotEmpty)}
    for cost in command.costs:
        is_magazine = stocks[cost.stock].kind is StockKind.ROUNDS
        wanted[cost.stock] = stocks[cost.stock].start if is_magazine else cost.amount * _SCROUNGED_USES
    found = {at: min(amount, stocks[at].start) for at, amount in wanted.items() if fighter.can_carry(at)}
    return fighter.with_amounts({at: max(amount, fighter.amounts[at]) for at, amount in found.items()})


def _on_body(fighter: Fighter) -> Iterator[Job]:
    anatomy, body, lost = fighter.sheet.anatomy, fighter.body, fighter.hurts.lost
    roots = severed(anatomy, body)
    for index, part in enumerate(anatomy.parts):
        if index in roots:
            missing = sum(anatomy.parts[each].flesh - body.flesh[each] for each in limb(fighter.sheet, index))
            yield Job(Work.REFIT, index, missing, Fraction(1, FLESH_DP))
        if index not in lost and body.flesh[index] < part.flesh:
            yield Job(Work.HEAL, index, part.flesh - body.flesh[index], Fraction(1, FLESH_DP))
        if index not in lost and body.armor[index] < part.armor:
            yield Job(Work.PATCH, index, part.armor - body.armor[index], Fraction(1, ARMOUR_DP))


def _on_stores(fighter: Fighter) -> Iterator[Job]:
    for index, stock in enumerate(fighter.sheet.stocks):
        if fighter.amounts[index] < stock.start and fighter.can_carry(index):
            yield Job(Work.RESTOCK, index, stock.start - fighter.amounts[index], _rate(fighter.sheet, index))


@lru_cache(maxsize=1024)
def _rate(sheet: Sheet, index: int) -> Fraction:
    """A sheet names no prices, so a thing is priced by what is done with it."""
    stock = sheet.stocks[index]
    if stock.kind is StockKind.MAGAZINES:
        return _rate(sheet, index - 1) * sheet.stocks[index - 1].start
    uses = [(command, cost.amount) for command in sheet.commands for cost in command.costs if cost.stock == index]
    if dose := max((amount for _, amount in uses), default=0):
        return max(_price_of_use(command) for command, _ in uses) / dose
    if stock.kind is StockKind.ITEM:
        return Fraction(WEAPON_PRICE if stock.name in sheet.weapons() else 1)
    return Fraction(1, ARMOUR_DP)


def _price_of_use(command: Command) -> Fraction:
    if not command.attack:
        return Fraction(1)
    is_blast = command.attack.blow.everywhere or command.attack.splash or command.group
    return Fraction(BLAST_PRICE) if is_blast else Fraction(1, SHOTS_A_SUPPLY)


def _rearms(fighter: Fighter, job: Job) -> bool:
    return job.work in (Work.REFIT, Work.RESTOCK) and not fighter.is_armed and done(fighter, job).is_armed


def _guards_life(fighter: Fighter, job: Job) -> bool:
    return job.work in (Work.HEAL, Work.PATCH) and job.place in vital_parts(fighter.sheet.anatomy)


def _feeds_an_attack(fighter: Fighter, job: Job) -> bool:
    attacks = attacks_of(fighter.sheet)
    spent = {cost.stock for command in attacks for cost in command.costs}
    held = {need.stock for command in attacks for need in command.conditions if isinstance(need, NotEmpty)}
    return job.work is Work.RESTOCK and job.place in spent | held


_URGENCIES: tuple[Callable[[Fighter, Job], bool], ...] = (
    _rearms,
    _guards_life,
    _feeds_an_attack,
    lambda fighter, job: job.work is Work.REFIT,
    lambda fighter, job: job.work is Work.RESTOCK,
    lambda fighter, job: True,
)
