"""The LXPs that a Game Designer gives outside a battle: a bonus for all, and a start for one who replaces the dead."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine.careers import Company
from game.engine.english import counted
from game.engine.showing.forms import Change, Choice, Row
from game.rules.threed.careers.days import enlisted
from game.rules.threed.careers.person import Person
from game.rules.threed.careers.sheets import Sheet
from game.rules.threed.model import rounded
from game.rules.threed.model.terms import MOST_POINTS

BONUS = "bonus"
"""The store of LXPs by which the last battle's award fell short of the most."""
VACANCIES = "vacancies"
"""The store that counts the dead who are yet to be replaced."""


def earning(person: Person, lxp: int) -> Person:
    return person.with_experience(earned_lxp=min(MOST_POINTS, person.experience.earned_lxp + lxp))


def award_rows(company: Company, sheets: Sequence[Sheet]) -> Iterator[Row[Company]]:
    yield _bonus(company, sheets)
    veterans = [sheet.person.experience.earned_lxp for sheet in sheets if sheet.person.career_so_far.battles]
    if veterans and company.stores.get(VACANCIES, 0) > 0:
        for place, sheet in enumerate(sheets):
            short = rounded(sum(veterans), len(veterans)) - enlisted(sheet.person).experience.earned_lxp
            if short > 0 and not sheet.person.career_so_far.battles:
                yield _replacement(company, place, sheet, short)


def _bonus(company: Company, sheets: Sequence[Sheet]) -> Row[Company]:
    left = max(0, company.stores.get(BONUS, 0)) * any(sheet.person.career_so_far.battles for sheet in sheets)

    def give() -> Change[Company]:
        texts = (s.written(earning(s.person, 1)) if s.person.career_so_far.battles else s.draft.text for s in sheets)
        after = replace(company, sheets=tuple(texts)).with_stores(**{BONUS: left - 1})
        return Change(after, ("All who have fought earn 1 LXP more.",))

    refusal = "a battle is worth 10 LXPs at most, with its bonus; fight another" * (not left)
    help = "If you act as Game Designer, and a battle was well played. It goes equally to all who have fought."
    return Row("Game Designer's bonus", f"up to {left}" if left else "none", (Choice("+1 LXP", give, refusal),), help)


def _replacement(company: Company, place: int, sheet: Sheet, lxp: int) -> Row[Company]:
    def give() -> Change[Company]:
        after = company.with_sheet(place, sheet.written(earning(enlisted(sheet.person), lxp)))
        news = f"{sheet.person.name} takes the place of one who died, and starts with {counted(lxp, 'LXP')} more."
        return Change(after.with_stores(**{VACANCIES: company.stores[VACANCIES] - 1}), (news,))

    help = "One newcomer for each of the dead may start with the mean LXPs of those who have fought."
    return Row(f"{place + 1}. Replace the dead", sheet.person.name, (Choice(f"+{counted(lxp, 'LXP')}", give),), help)
