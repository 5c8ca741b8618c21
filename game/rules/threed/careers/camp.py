"""The form of the whole warband: letting time pass."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from game.engine.careers import Company
from game.engine.english import counted, listed
from game.engine.problems import InputError
from game.engine.ruleset import Shelf
from game.engine.showing.forms import Change, Choice, Figure, Form, Page, Row
from game.rules.threed.careers import learning, trade
from game.rules.threed.careers.awards import award_rows
from game.rules.threed.careers.days import enlisted, hours_to_finish, hours_to_heal, passed
from game.rules.threed.careers.person import Person
from game.rules.threed.careers.sheets import Sheet, open_person
from game.rules.threed.careers.shop import coin_of, pedlar_of, traded
from game.rules.threed.careers.stock import Stock, stock_of
from game.rules.threed.downtime import DAY, MONTH, YEAR
from game.rules.threed.durations import days_text, hours_text

_SPANS = {"An hour": 1, "Eight hours": 8, "A day": DAY, "A week": 7 * DAY, "A month": MONTH * DAY, "A year": YEAR * DAY}
_LONGEST = 100 * YEAR * DAY


def camp(company: Company, shelf: Shelf, seed: int) -> Form[Company]:
    sheets, stock = [open_person(text, shelf) for text in company.sheets], stock_of(shelf)
    people, clock = [enlisted(sheet.person) for sheet in sheets], _clock(company)
    healing = max(map(hours_to_heal, people), default=0)
    training = min(filter(None, (hours_to_finish(person, clock) for person in people)), default=0)
    spans = [
        ("Until all are healed", healing, "nobody is hurt"),
        ("Until a training ends", training, "nobody is training"),
    ]
    spans += [(label, hours, "") for label, hours in _SPANS.items()]
    rows = [_span_row(company, sheets, stock, label, min(hours, _LONGEST), idle) for label, hours, idle in spans]
    note = "The hurt rest, and the others train. All grow older, and unused skills fade."
    pages = (
        Page("Time", (*rows, *_skill_rows(company, sheets), _supplies(company, sheets)), note),
        Page("Members", tuple(_member_row(place, person) for place, person in enumerate(people, 1))),
        Page("Awards", tuple(award_rows(company, sheets)), "Life experience that no battle gives by itself."),
    )
    hurt = sum(person.is_hurt for person in people)
    figures = (
        Figure("Day", str(clock // DAY + 1), f"A month has {MONTH} days, and a year {YEAR}."),
        Figure("Hour", str(clock % DAY)),
        Figure("Coin", str(coin_of(company)), "Won in battle."),
        Figure("Pedlar's coin", str(pedlar_of(company)), "All that the pedlar can pay until the next battle."),
        Figure(
            "Hurt", str(hurt), "An hour's rest shares Recovery among the four aptitudes.", "bad" if hurt else "plain"
        ),
        Figure("In training", str(sum(bool(person.career_so_far.training) for person in people))),
    )
    return Form(pages, figures, advice=tuple(line for person in people for line in _advice(person)))


def _clock(company: Company) -> int:
    return max(0, company.stores.get("hours", 0))


def _rewritten(company: Company, sheets: Sequence[Sheet], people: Sequence[Person]) -> Company:
    return replace(company, sheets=tuple(sheet.written(person) for sheet, person in zip(sheets, people, strict=True)))


def _span_row(
    company: Company, sheets: Sequence[Sheet], stock: Stock, label: str, hours: int, idle: str
) -> Row[Company]:
    clock = _clock(company)
    passages = [passed(sheet.person, clock, hours, stock) for sheet in sheets]
    lost = [f"{each.person.name}'s {skill.name}" for each in passages for skill in each.lapsed]

    def take() -> Change[Company]:
        done = [_time_passed(sheet, clock, hours, stock) for sheet in sheets]
        after = replace(company, sheets=tuple(each.subject for each in done)).with_stores(hours=clock + hours)
        return Change(after, (f"Time passes: {hours_text(hours)}.", *(line for each in done for line in each.news)))

    refusal = f"{idle}; choose another span" * (not hours)
    if lost and not company.stores.get("lapses"):
        refusal = f"{_some(lost)} would lapse; have all practise, or let skills lapse"
    values = [hours_text(hours) * bool(idle and hours), f"{counted(len(lost), 'skill')} would lapse" * bool(lost)]
    help = " ".join([line for each in passages for line in each.news][:8])
    choice = Choice("Pass", take, refusal, warning=f"{_some(lost)} will lapse." * bool(lost))
    return Row(label, "; ".join(filter(None, values)), (choice,), help and f"After it: {help}")


def _time_passed(sheet: Sheet, clock: int, hours: int, stock: Stock) -> Change[str]:
    """A skill cannot go while another of the sheet's own cards names it, and that must not stop the clock."""
    person, news, _ = passed(sheet.person, clock, hours, stock)
    with suppress(InputError):
        return Change(sheet.written(person), news)
    keen = _practising(sheet.person)
    if keen.career_so_far.training:
        keen = keen.with_career(training=replace(keen.career_so_far.training, replaces=""))
    person, news, _ = passed(keen, clock, hours, stock)
    return Change(sheet.written(person), (f"{person.name} keeps every skill, since its cards need each other.", *news))


def _practising(person: Person) -> Person:
    return enlisted(person).with_career(practises=tuple(skill.name for skill in person.learned))


def _some(names: Sequence[str]) -> str:
    return listed(names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} more"])


def _skill_rows(company: Company, sheets: Sequence[Sheet]) -> Iterator[Row[Company]]:
    people, may_lapse = [sheet.person for sheet in sheets], bool(company.stores.get("lapses"))
    fading = sum(bool(learning.days_to_lapse(person, skill)) for person in people for skill in person.learned)
    practise = Choice(
        "All practise",
        lambda: Change(_rewritten(company, sheets, [*map(_practising, people)])),
        "every skill is kept already; a member's own page can stop that" * (not fading),
        help=f"Each skill takes one of the {learning.WORKING_DAY} hours of its owner's daily training.",
    )
    allow = Choice(
        "Let lapse",
        lambda: Change(company.with_stores(lapses=int(not may_lapse))),
        help="Lets time pass even if skills are lost by it. A third of their LXPs come back.",
        is_on=may_lapse,
    )
    yield Row("Unpractised skills", str(fading), (practise, allow))


def _supplies(company: Company, sheets: Sequence[Sheet]) -> Row[Company]:
    people, cost = [], 0
    for person in (enlisted(sheet.person) for sheet in sheets):
        person, own = trade.made_good(person)
        people.append(person)
        cost += own
    is_needed = any(person.kit != sheet.person.kit for person, sheet in zip(people, sheets, strict=True))
    refusal = trade.coin_refusal(cost, coin_of(company)) if is_needed else "nothing is spent or worn; there is no need"
    restock = Choice("Make good", lambda: Change(traded(_rewritten(company, sheets, people), -cost)), refusal)
    help = "Refills, mends and replaces all that has been fired, worn or lost."
    return Row("Spent and worn gear", f"{cost} coin" if is_needed else "none", (restock,), help)


def _member_row(place: int, person: Person) -> Row[Company]:
    training = person.career_so_far.training
    doing = [
        f"heals in {hours_text(hours_to_heal(person))}" * person.is_hurt,
        f"{training.name} in {days_text(learning.days_to_go(person))}" if training else "",
        f"{person.free_lxp} LXPs" * (person.free_lxp > 0),
    ]
    return Row(f"{place}. {person.name}", "; ".join(filter(None, doing)) or "ready")


def _advice(person: Person) -> Iterator[str]:
    for skill in person.learned:
        if (days := learning.days_to_lapse(person, skill)) and days <= MONTH:
            yield f"{person.name}'s {skill.name} lapses in {counted(days, 'day')}; practise it, or use it in battle"
    if person.free_axp > 0:
        yield f"{person.name} has {counted(person.free_axp, 'age point')} to place"
