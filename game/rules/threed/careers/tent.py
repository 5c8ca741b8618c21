"""The form of one member in camp."""

from collections.abc import Iterator
from functools import partial

from game.engine.careers import Company
from game.engine.english import counted, listed
from game.engine.ruleset import Shelf
from game.engine.showing.forms import Change, Choice, Control, Form, Page, Pick, Row
from game.rules.threed.careers import learning, trade
from game.rules.threed.careers.controls import Desk, card_row, lessons, open_first
from game.rules.threed.careers.creation import roller
from game.rules.threed.careers.days import enlisted, hours_to_heal
from game.rules.threed.careers.figures import figures_of, number_advice
from game.rules.threed.careers.growth import declining
from game.rules.threed.careers.person import Person
from game.rules.threed.careers.sheets import open_person
from game.rules.threed.careers.shop import coin_of, shop_page, traded
from game.rules.threed.downtime import YEAR, refund
from game.rules.threed.durations import days_text, hours_text, months_text
from game.rules.threed.model import Aptitude, Profession, Skill

_STEPS = (1, 5)


def tent(company: Company, place: int, shelf: Shelf, seed: int) -> Form[Company]:
    sheet = open_person(company.sheets[place], shelf)
    person, coin = enlisted(sheet.person), coin_of(company)
    desk = Desk(sheet, person, seed, lambda text, coin: traded(company.with_sheet(place, text), coin))
    pages = (_growth_page(desk), _skills_page(desk, coin), _professions_page(desk, coin), shop_page(desk, company))
    return Form(pages, figures_of(person), advice=(*_advice(person), *number_advice(person)))


def _advice(person: Person) -> Iterator[str]:
    if person.is_hurt:
        yield f"It needs {hours_text(hours_to_heal(person))} of rest; let time pass for the warband"
    if person.free_axp > 0:
        yield f"It has {counted(person.free_axp, 'age point')} to place"


def _growth_page(desk: Desk[Company]) -> Page[Company]:
    person, career, held = desk.person, desk.person.career_so_far, desk.person.experience
    declines = [
        desk.choice(label, partial(person.with_career, declines=each), is_on=each == career.declines)
        for label, each in (("The highest", None), *((each.title(), each) for each in Aptitude))
    ]
    spent = f"{held.earned_lxp} earned, {held.skill_lxp} spent on skills and {held.aptitude_lxp} on aptitudes."
    by_age = f"Each year of Human Age up to {person.peak} gives a point, and each year after it takes one."
    controls: list[Control[Company]] = [
        Row("LXPs left", str(person.free_lxp), help=spent),
        *desk.point_rows("life", _STEPS),
        Row("Age", f"{person.real_age}; birthday in {days_text(YEAR - career.days)}", help=by_age),
        *[Row("Age points left", str(person.free_axp)), *desk.point_rows("age", _STEPS)] * (person.free_axp > 0),
        Pick(
            "Old age takes from",
            declining(person).title() if career.declines else "The highest",
            tuple(declines),
            by_age,
        ),
    ]
    return Page("Growth", tuple(controls), "An LXP is a point of any aptitude, for good. Skills cost them too.")


def _busy(person: Person) -> str:
    training = person.career_so_far.training
    return f"it is training in {training.name}; finish that, or give it up" if training else ""


def _training_row(desk: Desk[Company], coin: int) -> Iterator[Row[Company]]:
    person = desk.person
    if training := person.career_so_far.training:
        back = f" {training.paid // 2} of its {training.paid} LXPs come back." * bool(training.paid)
        loss = f"The time spent on {training.name} is lost.{back}"
        give_up = desk.sacrifice("Give up", lambda: learning.quitting(person), "", loss)
        help = f"{training.hours} hours, at {learning.daily_hours(person)} a day. Wounds must heal first."
        yield Row(f"Learning {training.name}", days_text(learning.days_to_go(person)), (give_up,), help)
        fee, rule = learning.teacher_fee(training), "A teacher saves a third of the time that is left."
        edit, refusal = partial(learning.taught, person, training), trade.coin_refusal(fee, coin)
        hire = () if training.taught else (desk.choice(f"Hire, {fee}", edit, refusal, coin=-fee),)
        yield Row("Teacher", "hired" if training.taught else "none", hire, rule)


def _skills_page(desk: Desk[Company], coin: int) -> Page[Company]:
    person = desk.person

    def lesson(label: str, skill: Skill, traded: Skill | None) -> Choice[Company]:
        def begin() -> Change[Person]:
            return learning.studying(person, skill, traded, roller(desk.seed, skill.name))

        detail = f"{learning.price(skill, traded)} LXPs, {months_text(skill.lore_months) or 'at once'}"
        refusal = _busy(person) or learning.skill_refusal(person, skill, traded)
        return desk.offer(skill, begin, refusal, detail, label=label)

    offers = open_first(lesson(*each) for each in lessons(person, desk.stock))
    help = "Each point by which a Desire check is made is 1% more speed."
    controls: list[Control[Company]] = [
        Pick("Learn a skill", f"{person.free_lxp} LXPs left", offers, help),
        *_training_row(desk, coin),
        *(_skill_row(desk, skill) for skill in person.character.skills),
    ]
    note = "A skill lapses when it has gone unused for as long as it took to learn. Practice keeps it."
    return Page("Skills", tuple(controls), note)


def _skill_row(desk: Desk[Company], skill: Skill) -> Row[Company]:
    person, back = desk.person, refund(skill, "unlearned")
    if skill not in person.learned:
        return card_row(skill, "by birth")
    is_on, days, training = (
        skill.name in person.career_so_far.practises,
        learning.days_to_lapse(person, skill),
        person.career_so_far.training,
    )
    help = f"It takes one of the {learning.WORKING_DAY} hours of each day's training."
    practise = desk.choice("Practise", lambda: learning.practising(person, skill, not is_on), help=help, is_on=is_on)
    news = (f"{person.name} unlearns {skill.name}, and has {counted(back, 'LXP')} back.",)
    refusal = _busy(person) * bool(training and training.replaces == skill.name)
    loss = f"{skill.name} is lost, for {counted(back, 'LXP')} back."
    unlearn = desk.sacrifice(
        "Unlearn", lambda: Change(learning.losing(person, skill, "unlearned"), news), refusal, loss
    )
    return card_row(skill, f"lapses in {counted(days, 'day')}" if days else "kept", practise, unlearn)


def _professions_page(desk: Desk[Company], coin: int) -> Page[Company]:
    person, held = desk.person, desk.person.character.professions

    def offer(card: Profession) -> Choice[Company]:
        refusal = _busy(person) or learning.points_refusal(person, card)
        return desk.offer(card, lambda: learning.apprenticed(person, card), refusal, months_text(card.months))

    def row(card: Profession) -> Row[Company]:
        lost = learning.closing(person, card)
        back = counted(sum(refund(skill, "lapsed") for skill in lost), "LXP")
        told = f"{listed(skill.name for skill in lost)} will go with it, for {back} back." * bool(lost)
        news = (f"{person.name} leaves the {card.name} profession.", *[told.replace("will go", "went")] * bool(lost))
        loss = f"The {card.name} profession is lost. {told}".strip()
        leave = desk.sacrifice("Leave", lambda: Change(learning.leaving(person, card), news), _busy(person), loss)
        return card_row(card, f"keeps {counted(len(lost), 'skill')} open" * bool(lost), leave)

    offered = [
        card for card in desk.stock.offered(Profession, person.culture) if card.name not in {p.name for p in held}
    ]
    controls: tuple[Control[Company], ...] = (
        Pick("Take up a profession", "", open_first(map(offer, offered))),
        *_training_row(desk, coin),
        *map(row, held),
    )
    note = "A profession takes its years of training. Leaving one loses the skills that only it opens."
    return Page("Professions", controls, note)
