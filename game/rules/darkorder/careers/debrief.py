"""What a battle leaves a warband: wounds, experience, levels and coin."""

from collections.abc import Callable
from random import Random

from game.engine.careers import Aftermath, Company
from game.engine.components import Identity
from game.engine.english import counted
from game.engine.ruleset import Shelf
from game.engine.showing.forms import Change
from game.rules.darkorder.careers.camp import DAYS, DAYS_A_BATTLE, days_of
from game.rules.darkorder.careers.hero import Hero
from game.rules.darkorder.careers.lessons import LESSONS_A_LEVEL
from game.rules.darkorder.components import Points
from game.rules.darkorder.model import DIE, Character, Stat
from game.rules.darkorder.sheet import write_sheet
from game.rules.darkorder.sheet.career import MOST_GATHERED, level_for
from game.rules.darkorder.traits import check_of

EXPERIENCE_A_LEVEL = 20
COIN_A_LEVEL = 6
"""Each is for one level of a foe."""


def debrief(company: Company, aftermath: Aftermath, shelf: Shelf, seed: int) -> Change[Company]:
    chance = Random(seed)
    return come_home(company, aftermath, shelf, lambda: chance.randint(1, DIE))


def come_home(company: Company, aftermath: Aftermath, shelf: Shelf, d20: Callable[[], int]) -> Change[Company]:
    view, shares = aftermath.view, max(len(aftermath.units), 1)
    experience, coin = (amount // shares for amount in spoils(aftermath))
    news = [f"Each who fought gained {experience} experience and {coin} coin."]
    for place, unit in sorted(aftermath.units.items()):
        hero, share = Hero(write_sheet(view, unit) or company.sheets[place], shelf, in_camp=True), experience
        points = view.get(unit, Points)
        if not points.hp:
            roll, most = d20(), check_of(view, unit, Stat.FORTITUDE)
            share = experience if roll <= most else experience // 2
            fate = "came round" if roll <= most else f"remembered little, and gained only {share} experience"
            news.append(f"{hero.name} was carried from the field, and {fate} (Fortitude check: {roll} against {most}).")
        before = hero.at_rest(max(points.hp, 1), points.mp)
        after = rewarded(before, share, coin)
        news += [_level_news(before, after)] * (after.level > before.level)
        company = company.with_sheet(place, after.text)
    news.append(f"The victory brought {DAYS_A_BATTLE} days in camp, to rest, drill or work.")
    return Change(company.with_stores(**{DAYS: days_of(company) + DAYS_A_BATTLE}), tuple(news))


def spoils(aftermath: Aftermath) -> tuple[int, int]:
    """Experience and coin. A foe that was not felled counts half, and only in a victory, as all coin does."""
    view, halves = aftermath.view, 0
    for unit, character in view.each(Character):
        if view.are_hostile(aftermath.side, view.get(unit, Identity).owner):
            halves += character.level * (aftermath.is_won if view.get(unit, Points).hp else 2)
    return halves * EXPERIENCE_A_LEVEL // 2, halves * COIN_A_LEVEL // 2 * aftermath.is_won


def rewarded(hero: Hero, experience: int, coin: int) -> Hero:
    """A new level adds as much to its health and magic as to their limits."""
    total = min(hero.experience + experience, MOST_GATHERED)
    level = level_for(total)
    draft = hero.draft.with_values(level=level) if level > hero.level else hero.draft
    return hero.revised(draft.with_values(experience=total), LESSONS_A_LEVEL * (level - hero.level), coin)


def _level_news(before: Hero, after: Hero) -> str:
    old, new = before.character, after.character
    return (
        f"{after.name} reached level {after.level}: {new.most_hp - old.most_hp} more health,"
        f" {new.most_mp - old.most_mp} more magic, and {counted(after.lessons - before.lessons, 'lesson')}."
    )
