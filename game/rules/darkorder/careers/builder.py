"""The form in which a character is made."""

from dataclasses import replace
from random import Random

from game.engine.english import counted
from game.engine.problems import InputError, Problem
from game.engine.ruleset import Shelf
from game.engine.showing.forms import Change, Choice, Control, Form, Page, Pick, Row, Stepper, Typed
from game.engine.showing.looks import LOOKS
from game.rules.darkorder.careers import creation, drafting
from game.rules.darkorder.careers.hero import Hero
from game.rules.darkorder.careers.lessons import LESSONS_A_LEVEL
from game.rules.darkorder.careers.offers import Offer
from game.rules.darkorder.careers.pages import STAT_USES, gear_page, powers_page, told, training_page
from game.rules.darkorder.careers.review import advice_for, faults_of, figures_of
from game.rules.darkorder.model import Stat
from game.rules.darkorder.sheet.account import bonus_text, card_line
from game.rules.darkorder.sheet.origins import Background, Calling
from game.rules.darkorder.sheet.purchase import LEAST, MOST, POOL, price_of
from game.rules.darkorder.wording import emblem_of


def builder(sheet: str, shelf: Shelf, seed: int) -> Form[str]:
    hero = Hero(sheet, shelf)
    pages = _origin(hero), _stats(hero, seed), gear_page(hero, str), training_page(hero, str), powers_page(hero, str)
    return Form(pages, figures_of(hero), tuple(faults_of(hero)), tuple(advice_for(hero)))


def _origin(hero: Hero) -> Page[str]:
    def rename(typed: str) -> Change[str]:
        if not (name := " ".join(typed.split())):
            raise InputError(Problem("a character needs a name; type one"))
        return Change(hero.with_values(name=name).text)

    background, calling, market = hero.background, hero.calling, hero.market
    less, more = (creation.levelling(hero, step).choice(hero, str, word) for step, word in ((-1, "Less"), (1, "More")))
    levels = f"Each level adds health, magic, coin and {LESSONS_A_LEVEL} lessons."
    gifts = [power for power in hero.character.powers if hero.is_inborn(power)]
    controls: tuple[Control[str], ...] = (
        Typed("Name", hero.name, rename),
        Pick("Look", hero.character.look.title(), tuple(_look(hero, look) for look in sorted(LOOKS))),
        Pick(
            "Background",
            background.name if background else "None",
            tuple(_background(hero, each) for each in market.of(Background)),
            "It adds to one stat, after the point buy, and gives a skill.",
        ),
        *(Row[str]("Skill", power.name, help=told(power), emblem=emblem_of(power)) for power in gifts[:1]),
        Pick(
            "Class",
            calling.name if calling else "None",
            tuple(_calling(hero, each) for each in market.of(Calling)),
            "It gives spells and abilities, and training in some weapons. Any class can use any gear.",
        ),
        Stepper("Level", str(hero.level), less, more, "the shipped battles are for 3 to 5", levels),
    )
    return Page("Origin", controls, calling.description if calling else "")


def _look(hero: Hero, look: str) -> Choice[str]:
    choice = Offer(lambda: hero.with_values(look=look)).choice(hero, str, look.title())
    return replace(choice, is_on=look == hero.character.look)


def _background(hero: Hero, card: Background) -> Choice[str]:
    choice = creation.being_born(hero, card).choice(hero, str, card.name, bonus_text(card), card_line(card))
    return replace(choice, is_on=card.name == hero.character.background)


def _calling(hero: Hero, card: Calling) -> Choice[str]:
    def take() -> Hero:
        """A look that only followed the class follows it still."""
        after = offer.take()
        follows = hero.character.look == drafting.look_for(hero.calling)
        return after.with_values(look=drafting.look_for(card)) if follows else after

    offer = creation.being_called(hero, card)
    help = f"{card.description} It starts with {', '.join(card.powers) or 'no powers'}.".strip()
    choice = Offer(take, offer.refusal).choice(hero, str, card.name, help=help)
    return replace(choice, is_on=card.name == hero.character.calling)


def _stats(hero: Hero, seed: int) -> Page[str]:
    spend = Offer(lambda: drafting.with_stats_bought(hero, Random(seed)))
    finish = Offer(lambda: drafting.finished(hero, Random(seed)))
    is_spent = not any(not creation.raising(hero, stat).refusal for stat in Stat)
    helpers = (
        spend._replace(refusal="No point is left to spend." * is_spent).choice(
            hero, str, "Spend the rest", help="On the stats that its class needs."
        ),
        finish.choice(hero, str, "Finish for me", help="Spends the points, the coin and the lessons that are left."),
    )
    note = (
        f"Each stat starts at {LEAST}, and {POOL} points raise them to {MOST} at most."
        " A step above 13 costs two. The background's bonus comes on top."
    )
    return Page("Stats", (*(_stat(hero, stat) for stat in Stat), Row("", choices=helpers)), note)


def _stat(hero: Hero, stat: Stat) -> Stepper[str]:
    less = creation.lowering(hero, stat).choice(hero, str, "Less")
    more = creation.raising(hero, stat).choice(hero, str, "More")
    note = counted(price_of(hero.bought.of(stat)), "point")
    note += f", {bonus:+} {hero.character.background}" if (bonus := hero.bonus.of(stat)) else ""
    note += f", {raised:+} in camp" if (raised := hero.career.raised.of(stat)) else ""
    return Stepper(stat.title(), str(hero.stats.of(stat)), less, more, note, STAT_USES[stat])
