"""The form in which a character is made."""

from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from game.engine.ruleset import Shelf
from game.engine.showing.forms import Change, Choice, Control, Form, Page, Pick, Row
from game.rules.threed.careers import learning, trade
from game.rules.threed.careers.card_lists import counted_name
from game.rules.threed.careers.controls import Desk, Edit, card_row, lessons, open_first
from game.rules.threed.careers.creation import MOST_LXP, PURSE, coin_spare, months_spare
from game.rules.threed.careers.dice_page import dice_page
from game.rules.threed.careers.faults import advice, faults
from game.rules.threed.careers.figures import figures_of, ware_detail
from game.rules.threed.careers.growth import Source, free, spread
from game.rules.threed.careers.origin_page import origin_page
from game.rules.threed.careers.person import Person
from game.rules.threed.careers.sheets import open_person
from game.rules.threed.careers.shop import SHELVES, in_hand
from game.rules.threed.components import Kit
from game.rules.threed.durations import months_text
from game.rules.threed.gear import holdings
from game.rules.threed.model import Gear, Profession
from game.rules.threed.record import Creation
from game.rules.threed.wording import pounds

_STEPS = (-5, -1, 1, 5)
_SKILL_PERCENTS = (0, 25, 50, 75, 100)


@dataclass(frozen=True)
class _Desk(Desk[str]):
    def change(self, edit: Edit, coin: int = 0) -> Change[str]:
        """Only a sheet that is marked as in the making may hold cards that it does not suit yet."""

        def marked() -> Change[Person]:
            made = edit()
            person, news = made if isinstance(made, Change) else (made, ())
            is_unfit = not (person.creation or person.career) and learning.misfits(person)
            return Change(replace(person, creation=Creation()) if is_unfit else person, news)

        return super().change(marked, coin)


def builder(text: str, shelf: Shelf, seed: int) -> Form[str]:
    sheet = open_person(text, shelf)
    person, desk = sheet.person, _Desk(sheet, sheet.person, seed, lambda text, coin: text)
    pages = (origin_page(desk), dice_page(desk), _points_page(desk), _training_page(desk), _gear_page(desk))
    return Form(pages, figures_of(person), tuple(faults(person)), tuple(advice(person, desk.stock)))


def _points_page(desk: Desk[str]) -> Page[str]:
    person, earned = desk.person, desk.person.experience.earned_lxp

    def grant(amount: int) -> Choice[str]:
        total = max(0, min(earned + amount, max(MOST_LXP, earned)))
        refusal = f"a new character has from 0 to {MOST_LXP} LXPs; more come with battles" * (total == earned)
        return desk.choice(f"{amount:+}", lambda: person.with_experience(earned_lxp=total), refusal)

    def left(source: Source, label: str, total: int, help: str) -> Row[str]:
        points = free(person, source)
        refusal = "none are left; take some back first" * (not points or (points < 0 and source == "life"))
        evenly = desk.choice("Spread evenly", lambda: spread(person, source), refusal)
        return Row(label, f"{points} of {total}", (evenly,), help)

    by_age = f"A point for each year of Human Age up to {person.peak}, and one fewer for each year after it."
    controls: list[Control[str]] = [
        *[left("age", "Age points left", person.age_points, by_age), *desk.point_rows("age", _STEPS)]
        * person.is_rolled,
        Row("Life experience", f"{earned} LXPs", tuple(map(grant, _STEPS)), "The older have usually seen more."),
        left("life", "LXPs left", earned, "They buy skills too, on the Training page."),
        *desk.point_rows("life", _STEPS),
        _skills_only(desk),
    ]
    return Page("Points", tuple(controls), "Age points go on aptitudes. Life experience goes on aptitudes or skills.")


def _skills_only(desk: Desk[str]) -> Pick[str]:
    chosen, reserve = desk.person.experience.skill_percent, desk.person.with_experience
    shares = (desk.choice(f"{n}%", partial(reserve, skill_percent=n), is_on=n == chosen) for n in _SKILL_PERCENTS)
    help = "An optional rule: so many of its LXPs, now and in camp, cannot go on aptitudes."
    return Pick("For skills only", f"{chosen}%", tuple(shares), help)


def _training_page(desk: Desk[str]) -> Page[str]:
    person, stock, held = desk.person, desk.stock, desk.person.character.professions

    def profession(card: Profession) -> Choice[str]:
        refusal = learning.points_refusal(person, card) or learning.years_refusal(person, card)
        return desk.offer(card, lambda: person.holding(card), refusal, months_text(card.months))

    offered = [card for card in stock.offered(Profession, person.culture) if card.name not in {p.name for p in held}]
    skills = [
        desk.offer(
            skill,
            partial(learning.knowing, person, skill, traded),
            learning.skill_refusal(person, skill, traded),
            f"{learning.price(skill, traded)} LXPs",
            label=label,
        )
        for label, skill, traded in lessons(person, stock)
    ]
    spare = f"{months_text(max(0, months_spare(person))) or 'no time'} to spare"
    controls: list[Control[str]] = [
        Pick("Add a profession", spare, open_first(map(profession, offered)), "It opens categories of skill."),
        *(
            card_row(card, months_text(card.months), desk.choice("Remove", partial(person.without, card)), label=label)
            for card in held
            for label in [card.name + " (profession)" * person.has(card.name)]
        ),
        Pick("Add a skill", f"{person.free_lxp} LXPs left", open_first(skills)),
    ]
    for skill in person.character.skills:
        remove = desk.choice("Remove", partial(learning.losing, person, skill, "upgraded"))
        is_learned = skill in person.learned
        controls.append(card_row(skill, f"{skill.lxp} LXPs", remove) if is_learned else card_row(skill, "by birth"))
    return Page(
        "Training", tuple(controls), "General and Specialized skills are open to all. The rest need a profession."
    )


def _gear_page(desk: Desk[str]) -> Page[str]:
    person, coin = desk.person, coin_spare(desk.person)

    def ware(card: Gear) -> Choice[str]:
        detail = ware_detail(person, card, card.cost * trade.lot_of(person, card))
        return desk.offer(card, lambda: trade.bought(person, card), trade.buying_refusal(person, card, coin), detail)

    def row(card: Gear) -> Row[str]:
        more = desk.choice("One more", lambda: trade.bought(person, card), trade.buying_refusal(person, card, coin))
        less = desk.choice("Remove", lambda: trade.parted(person, card))
        value = f"{card.cost * card.count} coin" + f", {pounds(card.weight * card.count)} lb" * (not card.natural)
        return card_row(card, value, *[more] * (not card.comes_singly), less, label=counted_name(card))

    carried = pounds(holdings(person.character, Kit()).carried)
    controls: list[Control[str]] = [
        Row("Purse", f"{coin} of {PURSE} left; {carried} lb carried", help="What is not spent is not kept."),
        *(Pick(label, "", open_first(map(ware, desk.stock.offered(kind, person.culture)))) for label, kind in SHELVES),
        *in_hand(desk),
        *map(row, person.character.gear),
    ]
    return Page(
        "Gear", tuple(controls), "All that is carried lowers Movement, and with it Attack and the speed of blows."
    )
