"""The camp's pages, on which a warband spends its supplies."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.engine.careers import Company
from game.engine.english import listed
from game.engine.ruleset import Shelf
from game.engine.showing.forms import Change, Choice, Figure, Form, Page, Row
from game.rules.pvp.body import severed, vital_parts
from game.rules.pvp.careers import repairs
from game.rules.pvp.careers.fighters import Fighter, attacks_of, renewing
from game.rules.pvp.careers.repairs import SUPPLIES, Job, Work, bill, done, jobs_of, mended, scrounged
from game.rules.pvp.careers.strength import strength_of
from game.rules.pvp.careers.veterans import Veteran, read_veteran, rested
from game.rules.pvp.model import StockKind

_ALL = tuple(Work)
_TITLES = {Work.HEAL: "Wounds", Work.PATCH: "Armour", Work.REFIT: "Lost parts", Work.RESTOCK: "Ammunition and items"}
_EMBLEMS = {Work.HEAL: "heart", Work.PATCH: "plate", Work.REFIT: "gauntlet", Work.RESTOCK: "pack"}
_PRICES = {
    Work.HEAL: f"1 supply for each {repairs.FLESH_DP} DP of a part, living or not.",
    Work.PATCH: f"1 supply for each {repairs.ARMOUR_DP} DP of a part's armour.",
    Work.REFIT: f"{repairs.REFIT_FEE} supplies, and the healing of the whole limb. Its armour and items are extra.",
    Work.RESTOCK: (
        f"1 supply for {repairs.SHOTS_A_SUPPLY} attacks, {repairs.BLAST_PRICE} for a blast, "
        f"{repairs.WEAPON_PRICE} for a weapon, and 1 for any other use or item."
    ),
}
_ORDER = "First what lets someone fight, then vital parts, what attacks spend, lost parts, other stores, and the rest."
_WIN_MORE = "win more in battle"


class _Stores(NamedTuple):
    """A company, with each member as it is after a night's rest."""

    company: Company
    members: list[Veteran]

    @property
    def supplies(self) -> int:
        return max(0, self.company.stores.get(SUPPLIES, 0))

    def after(self, fighters: dict[int, Fighter], left: int, news: str) -> Change[Company]:
        company = self.company.with_stores(**{SUPPLIES: left})
        for at, fighter in fighters.items():
            if fighter != self.members[at].fighter:
                company = company.with_sheet(at, self.members[at].written(fighter))
        return Change(company, (news,))

    def single(self, at: int, job: Job, what: str) -> Choice[Company]:
        member, price = self.members[at], job.price

        def take() -> Change[Company]:
            news = f"{job.work} {member.name}'s {what}: {supplies_text(price)}."
            return self.after({at: done(member.fighter, job)}, self.supplies - price, news)

        refusal = f"this costs {supplies_text(price)}, and the band has {self.supplies or 'none'}; {_WIN_MORE}"
        return Choice(f"{job.work} ({price})", take, refusal * (price > self.supplies), help=_PRICES[job.work])

    def bulk(self, places: Sequence[int], works: Collection[Work], label: str) -> Choice[Company]:
        """It does as much as the supplies allow."""
        fighters = [self.members[at].fighter for at in places]
        whole = sum(bill(fighter, works) for fighter in fighters)
        jobs = (job for fighter in fighters for job in jobs_of(fighter) if job.work in works)

        def take() -> Change[Company]:
            band, left = mended(fighters, self.supplies, works)
            owed = sum(bill(fighter, works) for fighter in band)
            rest = f"The rest would cost {owed}." if owed else "That job is finished."
            news = f"{supplies_text(self.supplies - left)} spent, and {left or 'none'} left. {rest}"
            return self.after(dict(zip(places, band, strict=True)), left, news)

        refusal = ""
        if not whole:
            refusal = "there is nothing of this kind to mend"
        elif not any(job.within(self.supplies) for job in jobs):
            refusal = f"the band has {supplies_text(self.supplies)}, too few for any of this; {_WIN_MORE}"
        price = str(whole) if refusal or whole <= self.supplies else f"{self.supplies} of {whole}"
        return Choice(f"{label} ({price})" if whole else label, take, refusal, help=_ORDER)

    def by_kind(self, places: Sequence[int]) -> Iterator[Row[Company]]:
        everything = self.bulk(places, _ALL, "Mend all we can")
        yield Row("Everything", "", (everything,), _ORDER, "hammer")
        for work in Work:
            yield Row(_TITLES[work], "", (self.bulk(places, [work], work),), _PRICES[work], _EMBLEMS[work])

    def figures(self, places: Sequence[int]) -> tuple[Figure, ...]:
        members = [self.members[at] for at in places]
        fighters, fresh = [each.fighter for each in members], [Fighter.of(each.fresh.components) for each in members]
        owed, now, most = sum(map(bill, fighters)), sum(map(strength_of, fighters)), sum(map(strength_of, fresh))
        lost = sum(len(severed(each.sheet.anatomy, each.body)) for each in fighters)

        def share(layer: str) -> str:
            left, whole = (sum(_dp(each, layer) for each in band) for band in (fighters, fresh))
            return f"{100 * left // whole}%" if whole else "none"

        return (
            Figure("Supplies", str(self.supplies), "They are won in battle, and are shared by the band."),
            Figure("To mend all", str(owed), "The price of every job.", "bad" if owed > self.supplies else "good"),
            Figure("Strength", f"{now} of {most}", "As things stand, and when mended. A fresh Soldier has 100."),
            Figure("Body", share("flesh"), "The DP left in all the parts."),
            Figure("Armour", share("armor"), "The DP left in all the armour."),
            Figure("Lost parts", str(lost), "Their wounds have closed.", "bad" if lost else "plain"),
        )


def supplies_text(amount: int) -> str:
    return "1 supply" if amount == 1 else f"{amount or 'no'} supplies"


def camp(company: Company, shelf: Shelf, seed: int) -> Form[Company]:
    stores = _opened(company)
    everyone, seen, rows = range(len(company.sheets)), Counter[str](), []
    for at, member in enumerate(stores.members):
        seen[member.name] += 1
        name = member.name + f" ({seen[member.name]})" * (seen[member.name] > 1)
        rows.append(Row(name, _condition(member.fighter), (stores.bulk([at], _ALL, "Mend"),)))
    pages = (
        Page("Repairs", tuple(stores.by_kind(everyone)), "For the whole band. Prices are in supplies."),
        Page("By member", tuple(rows), "Each is mended as far as the supplies go."),
    )
    advice = tuple(line for member in stores.members for line in _advice(member))
    return Form(pages[: 1 + bool(rows)], stores.figures(everyone), advice=advice)


def tent(company: Company, place: int, shelf: Shelf, seed: int) -> Form[Company]:
    stores = _opened(company)
    body, kit = tuple(_body_rows(stores, place)), tuple(_stock_rows(stores, place))
    pages = (
        Page("Repairs", (*stores.by_kind([place]), *_scrounging(stores, place)), "Prices are in supplies."),
        Page("Body", body or (Row("No part is hurt"),), "Each hurt part, with its own DP and then its armour's."),
        Page("Stores", kit or (Row("Nothing to run out of"),), "Stamina, and all else that recovers, is free."),
    )
    return Form(pages, stores.figures([place]), advice=tuple(_advice(stores.members[place])))


def _opened(company: Company) -> _Stores:
    members = map(read_veteran, company.sheets)
    return _Stores(company, [member._replace(fighter=rested(member.fighter)) for member in members])


def _dp(fighter: Fighter, layer: str) -> int:
    lost = fighter.hurts.lost
    return sum(dp for part, dp in enumerate(getattr(fighter.body, layer)) if part not in lost)


def _condition(fighter: Fighter) -> str:
    works = {job.work for job in jobs_of(fighter)}
    words = {Work.REFIT: "maimed", Work.HEAL: "wounded", Work.PATCH: "dented", Work.RESTOCK: "short of stores"}
    return next((word for work, word in words.items() if work in works), "fit")


def _advice(member: Veteran) -> Iterator[str]:
    fighter = member.fighter
    if attacks_of(fighter.sheet) and not fighter.is_armed:
        if scrounged(fighter) != fighter:
            yield f"{member.name} has nothing to attack with; restock, or scrounge for nothing."
        elif fighter.hurts.lost:
            yield f"{member.name} cannot attack; refit a lost part, or send someone else."


def _body_rows(stores: _Stores, at: int) -> Iterator[Row[Company]]:
    """Lost parts come first, and then vital ones."""
    fighter = stores.members[at].fighter
    anatomy, body, by_part = fighter.sheet.anatomy, fighter.body, dict[int, list[Job]]()
    vital = vital_parts(anatomy)
    for job in sorted(jobs_of(fighter), key=lambda job: (job.work is not Work.REFIT, job.place not in vital)):
        if job.work is not Work.RESTOCK:
            by_part.setdefault(job.place, []).append(job)
    for index, jobs in by_part.items():
        part = anatomy.parts[index]
        choices = tuple(stores.single(at, job, part.name) for job in jobs)
        if jobs[0].work is Work.REFIT:
            beyond = [anatomy.parts[each].name for each in repairs.limb(fighter.sheet, index) if each != index]
            yield Row(part.name, "lost", choices, f"With it went {listed(beyond)}." * bool(beyond))
        else:
            layers = ((body.flesh[index], part.flesh), (body.armor[index], part.armor))
            left, whole = ("/".join(str(layer[n]) for layer in layers if layer[1]) for n in (0, 1))
            yield Row(part.name, f"{left} of {whole}", choices, "Losing it can kill." * (index in vital))


def _stock_rows(stores: _Stores, at: int) -> Iterator[Row[Company]]:
    fighter, seen = stores.members[at].fighter, Counter[str]()
    jobs = {job.place: job for job in jobs_of(fighter) if job.work is Work.RESTOCK}
    for index, stock in enumerate(fighter.sheet.stocks):
        if not stock.start or (index in renewing(fighter.sheet) and fighter.can_carry(index)):
            continue
        seen[stock.label] += 1
        label, value = stock.label + f" ({seen[stock.label]})" * (seen[stock.label] > 1), fighter.amounts[index]
        if not fighter.can_carry(index):
            holder = listed((fighter.sheet.anatomy.parts[part].name for part in stock.stored_on), "or")
            refusal = f"it is carried on a lost part; refit the {holder} first"
            yield Row(label, "lost", (Choice(Work.RESTOCK, lambda: Change(stores.company), refusal),))
            continue
        choices = [stores.single(at, job, stock.label)] if (job := jobs.get(index)) else []
        if job and job.missing > 1 and job.rate >= 1 and stock.kind in (StockKind.ITEM, StockKind.MAGAZINES):
            one = job._replace(missing=1)
            choices.insert(0, replace(stores.single(at, one, stock.label), label=f"One ({one.price})"))
        yield Row(label, f"{value} of {stock.start}", tuple(choices))


def _scrounging(stores: _Stores, at: int) -> Iterator[Row[Company]]:
    member = stores.members[at]
    if (found := scrounged(member.fighter)) != member.fighter:
        news = scrounging_news(member.name, member.fighter, found)
        choice = Choice("Scrounge (0)", lambda: stores.after({at: found}, stores.supplies, news))
        yield Row("Nothing to attack with", "", (choice,), "Enough for a few attacks can always be found.", "key")


def scrounging_news(name: str, before: Fighter, after: Fighter) -> str:
    stocks = zip(before.sheet.stocks, before.amounts, after.amounts, strict=True)
    return f"{name} scrounged {listed(stock.counted(now - was) for stock, was, now in stocks if now > was)}."
