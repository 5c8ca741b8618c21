"""The days between battles, and each member's tent."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from game.engine.careers import Company
from game.engine.english import counted, listed
from game.engine.ruleset import Shelf
from game.engine.showing.forms import Change, Choice, Figure, Form, Page, Row
from game.rules.darkorder.careers.hero import Hero
from game.rules.darkorder.careers.lessons import cost_to_raise
from game.rules.darkorder.careers.offers import Put, first_of
from game.rules.darkorder.careers.outfitting import can_restock, restocked
from game.rules.darkorder.careers.pages import FOR_GOOD, STAT_USES, gear_page, powers_page, training_page
from game.rules.darkorder.careers.review import advice_for, figures_of, progress
from game.rules.darkorder.careers.schooling import exercising
from game.rules.darkorder.careers.strength import strength
from game.rules.darkorder.model import DIE, Stat

DAYS = "days"
"""In the stores: those left to spend. Below 0, they are owed for rest."""
DAYS_A_BATTLE = 3
WAGE = 15


def days_of(company: Company) -> int:
    return company.stores.get(DAYS, 0)


def rested(hero: Hero) -> Hero:
    """Half of its health and magic come back, rounded up."""
    most_hp, most_mp = hero.character.most_hp, hero.character.most_mp
    return hero.at_rest(hero.points.hp + (most_hp + 1) // 2, hero.points.mp + (most_mp + 1) // 2)


@lru_cache(maxsize=64)
def _member(sheet: str, shelf: Shelf) -> Hero:
    """A click changes one sheet of many."""
    return Hero(sheet, shelf, in_camp=True)


def camp(company: Company, shelf: Shelf, seed: int) -> Form[Company]:
    heroes, days = [_member(sheet, shelf) for sheet in company.sheets], days_of(company)
    hurt, wanting = [hero.name for hero in heroes if hero.is_hurt], [hero for hero in heroes if hero.used]

    def for_all(
        label: str, do: Callable[[Hero], Hero], news: str, refusal: str, cost: int = 1
    ) -> tuple[Choice[Company]]:
        def take() -> Change[Company]:
            after = Company(tuple(do(hero).text for hero in heroes), company.stores)
            return Change(after.with_stores(**{DAYS: days - cost}), (news,))

        return (Choice(label, take, first_of("The warband has no members; recruit one." * (not heroes), refusal)),)

    no_day = f"No day is left to spare; each victory brings {DAYS_A_BATTLE}." * (days <= 0)
    rest = for_all(
        "Borrow a day" if days <= 0 else "Rest a day",
        rested,
        "They rest." + " The day is taken from the next camp." * (days <= 0),
        "Everyone is rested." * (not hurt),
    )
    drill = for_all("Drill a day", lambda hero: hero.revised(hero.draft, lessons=1), "Each gains a lesson.", no_day)
    work = for_all("Work a day", lambda hero: hero.revised(hero.draft, coin=WAGE), f"Each earns {WAGE} coin.", no_day)
    no_stock = first_of(
        "Every pack is full." * (not wanting),
        "Those who lack an item cannot pay for it; work for a day." * (not any(map(can_restock, wanting))),
    )
    restock = for_all("Restock", restocked, "Each buys back what it has used, as far as its coin goes.", no_stock, 0)
    bill = sum(hero.price(item) * hero.used[item.name] for hero in heroes for item in hero.items)
    doings = (
        Row("Rest", "half of health and magic", rest, "With no day left, one is taken from the next camp.", "heart"),
        Row("Drill", "a lesson each", drill, "Lessons buy training, powers and stats, in each member's tent.", "sword"),
        Row("Work", f"{WAGE} coin each", work, "Coin buys gear, in each member's tent.", "hammer"),
        Row("Used items", f"{bill} coin to replace" if wanting else "none", restock, "It takes no day.", "potion"),
    )
    note = f"Each victory brings {DAYS_A_BATTLE} days, which the warband spends together. Days that are left over keep."
    advice = [f"Not yet rested: {listed(hurt)}."] * bool(hurt) + [f"{counted(days, 'day')} to spend."] * (days > 0)
    return Form((Page("Days", doings, note), _roll(heroes)), _figures(heroes, days), advice=tuple(advice))


def _roll(heroes: Sequence[Hero]) -> Page[Company]:
    rows = (
        Row[Company](
            f"{number}. {hero.name}",
            f"level {hero.level}, {counted(hero.lessons, 'lesson')}, {hero.coin} coin",
            help=f"Experience {progress(hero)}.",
        )
        for number, hero in enumerate(heroes, 1)
    )
    return Page("Purses", tuple(rows), "Each keeps its own lessons and coin, and spends them in its tent.")


def _figures(heroes: Sequence[Hero], days: int) -> tuple[Figure, ...]:
    def share(label: str, pairs: list[tuple[int, int]]) -> Figure:
        now, most = sum(now for now, _ in pairs), sum(most for _, most in pairs)
        return Figure(label, f"{now} / {most}", "Of the whole warband.", "bad" if now < most else "plain")

    return (
        Figure("Days owed", str(-days), "They come out of the next camp.", "bad")
        if days < 0
        else Figure("Days left", str(days), "To rest, drill or work.", "good" if days else "plain"),
        share("Health", [(hero.points.hp, hero.character.most_hp) for hero in heroes]),
        share("Magic", [(hero.points.mp, hero.character.most_mp) for hero in heroes]),
        Figure("Lessons", str(sum(hero.lessons for hero in heroes)), "Unspent, among them all."),
        Figure("Coin", str(sum(hero.coin for hero in heroes)), "Among them all."),
        Figure("Strength", str(sum(strength(hero.profile) for hero in heroes)), "As they stand, wounds and all."),
    )


def tent(company: Company, place: int, shelf: Shelf, seed: int) -> Form[Company]:
    def put(sheet: str) -> Company:
        return company.with_sheet(place, sheet)

    hero = _member(company.sheets[place], shelf)
    pages = training_page(hero, put), powers_page(hero, put), _stats_page(hero, put), gear_page(hero, put)
    return Form(pages, figures_of(hero), advice=tuple(advice_for(hero)))


def _stats_page(hero: Hero, put: Put[Company]) -> Page[Company]:
    def row(stat: Stat) -> Row[Company]:
        value = hero.stats.of(stat)
        label = "Raise" + f" for {counted(cost_to_raise(value + 1), 'lesson')}" * (value < DIE)
        return Row(stat.title(), str(value), (exercising(hero, stat).choice(hero, put, label),), STAT_USES[stat])

    note = f"A stat rises by 1 for half its new value in lessons, up to {DIE}."
    return Page("Stats", tuple(map(row, Stat)), note + FOR_GOOD)
