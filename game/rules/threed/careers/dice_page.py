"""The builder's page for a character's eight scores."""

from functools import partial

from game.engine.showing.forms import Change, Choice, Control, Page, Pick, Row, Typed
from game.rules.threed.careers import creation
from game.rules.threed.careers.controls import USES, Desk, typed_number
from game.rules.threed.model import Aptitude
from game.rules.threed.model.terms import MOST_POINTS
from game.rules.threed.record import within_limits

_DISCARDS = (0, 90, 75, 50)


def dice_page(desk: Desk[str]) -> Page[str]:
    person = desk.person

    def roll() -> Change[str]:
        thrown = creation.rolled(person, creation.roller(desk.seed, desk.sheet.draft.text))
        scores = ", ".join(map(str, thrown.creation.rolls if thrown.creation else ()))
        return desk.change(lambda: Change(thrown, (f"Rolled {scores}.",)))

    refusal = "a veteran keeps the dice that it was born with; begin a new character" * bool(person.career)
    buttons = [Choice("Roll again" if person.is_rolled else "Roll", roll, refusal, help="Eight percentile rolls.")]
    if not (person.creation and person.creation.rolls):
        note = "These points were written by hand. Roll to make them by the rules."
        return Page("Dice", (Row("Eight scores", "none", tuple(buttons)), *(_typed(desk, a) for a in Aptitude)), note)
    if creation.summed(person) != person.maps:
        buttons.append(desk.choice("Add up again", lambda: creation.resummed(person)))
    rolls = person.creation.rolls
    controls: tuple[Control[str], ...] = (
        Row("Eight scores", f"{sum(rolls)} in all", tuple(buttons), "They come to 404 on average."),
        _discards(desk, person.creation.discard),
        *(_die(desk, rolls, place) for place in range(len(rolls))),
    )
    return Page("Dice", controls, "Each aptitude is a pair of scores. Open a score to swap it with another.")


def _typed(desk: Desk[str], aptitude: Aptitude) -> Typed[str]:
    person, maps = desk.person, desk.person.maps
    most = within_limits(maps.plus(aptitude, MOST_POINTS), person.culture).of(aptitude)

    def enter(typed: str) -> Change[str]:
        points = typed_number(typed, aptitude.title(), most)
        return desk.change(lambda: person.with_maps(maps.plus(aptitude, points - maps.of(aptitude))))

    return Typed(
        aptitude.title(), str(maps.of(aptitude)), enter, f"up to {most}" * (most < MOST_POINTS), USES[aptitude]
    )


def _discards(desk: Desk[str], chosen: int) -> Pick[str]:
    def label(least: int) -> str:
        return f"{least} and over" if least else "None"

    def choice(least: int) -> Choice[str]:
        roll = creation.roller(desk.seed, desk.sheet.draft.text, least)
        return desk.choice(label(least), lambda: creation.discarding(desk.person, least, roll), is_on=least == chosen)

    help = "High scores are rolled again, which leaves a character more room to grow."
    return Pick("Throw out", label(chosen), tuple(map(choice, _DISCARDS)), help)


def _die(desk: Desk[str], rolls: tuple[int, ...], place: int) -> Pick[str]:
    person, aptitudes = desk.person, list(Aptitude)
    own, bonus = aptitudes[place // 2], person.culture.bonuses.of(aptitudes[place // 2]) if person.culture else 0

    def swap(other: int) -> Choice[str]:
        label = f"{rolls[other]}, {aptitudes[other // 2].title()}'s {('first', 'second')[other % 2]}"
        take = partial(desk.change, lambda: creation.swapped(person, place, other))
        return Choice(label, take, detail=f"{own.title()} {rolls[other] - rolls[place]:+}")

    held = person.experience
    parts = f"{rolls[place & ~1]} + {rolls[place | 1]} + culture {bonus} + age {held.age_points.of(own)}"
    help = f"{own.title()} {person.maps.of(own)} = {parts} + life {held.life_points.of(own)}, within any limit."
    others = tuple(swap(other) for other in range(len(rolls)) if other // 2 != place // 2)
    return Pick(f"{own.title()}, {('first', 'second')[place % 2]}", str(rolls[place]), others, f"{help} {USES[own]}")
