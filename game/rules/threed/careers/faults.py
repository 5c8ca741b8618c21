"""How a character breaks the rules of making one, and what is legal but may not be meant."""

from collections.abc import Iterator

from game.engine.english import counted
from game.rules.threed.careers.creation import CHILDHOOD, MOST_LXP, PURSE, coin_spare, flesh_range, months_spare, summed
from game.rules.threed.careers.figures import number_advice
from game.rules.threed.careers.learning import misfits
from game.rules.threed.careers.person import Person
from game.rules.threed.careers.stock import Stock
from game.rules.threed.durations import months_text
from game.rules.threed.model import Aptitude
from game.rules.threed.wording import pounds


def faults(person: Person) -> Iterator[str]:
    """A veteran has outgrown the purse, the grant and the rest of its making."""
    if person.free_lxp < 0:
        yield f"It has spent {counted(-person.free_lxp, 'LXP')} more than it has; grant more, or take some back"
    if person.career:
        return
    yield from _of_points(person)
    yield from _of_build(person)
    yield from (f"{fault}, or remove the card" for fault in misfits(person))
    if (spare := months_spare(person)) < 0:
        fault = f"Its training, from a Human Age of {CHILDHOOD}, takes {months_text(-spare)} more than it has lived"
        yield f"{fault}; make it older, or remove a profession"
    if (spare := coin_spare(person)) < 0:
        yield f"Its gear costs {-spare} more than the purse of {PURSE}; remove some"


def _of_points(person: Person) -> Iterator[str]:
    if person.experience.earned_lxp > MOST_LXP:
        yield f"A new character has at most {MOST_LXP} LXPs, not {person.experience.earned_lxp}; grant fewer"
    if (share := person.experience.skill_percent) and person.aptitude_room < 0:
        yield f"{share}% of its LXPs are for skills only; take {-person.aptitude_room} back from its aptitudes"
    if not (person.creation and person.creation.rolls):
        return
    if 0 < (least := person.creation.discard) <= max(person.creation.rolls):
        yield f"Scores of {least} and over are to be thrown out; roll again, or keep them all"
    if person.free_axp < 0:
        yield f"At its age it must give up {counted(-person.free_axp, 'point')}; lower an aptitude by age"
    for each in (each for each in Aptitude if summed(person).of(each) != person.maps.of(each)):
        fault = f"{each.title()} is {person.maps.of(each)}, but its dice and points make {summed(person).of(each)}"
        yield f"{fault}; add them up again on the Dice page"


def _of_build(person: Person) -> Iterator[str]:
    character, culture, flesh = person.character, person.culture, flesh_range(person)
    if culture is None or flesh is None:
        return
    for what, value, (least, most), shown in (
        ("Height", character.height, culture.height, "{} in".format),
        ("Weight", character.weight, culture.weight, lambda weight: f"{pounds(weight)} lb"),
        ("Body Flesh", character.body_flesh, flesh, "{}%".format),
    ):
        if not least <= value <= most:
            yield f"{what} {shown(value)} is not that of its culture; give from {shown(least)} to {shown(most)}"


def advice(person: Person, stock: Stock) -> Iterator[str]:
    if not person.is_rolled and not person.career:
        yield "Its aptitudes were written by hand; to make it by the rules, roll them on the Dice page"
    if person.culture in stock.monstrous:
        yield "Its culture is a monster's, and is not balanced with the others; choose another for a fair fight"
    if person.free_axp > 0:
        yield f"It has {counted(person.free_axp, 'age point')} left; place them on the Points page"
    if person.free_lxp > 0:
        yield f"It has {counted(person.free_lxp, 'LXP')} left; spend them on skills or points, or keep them for camp"
    if not person.character.weapons and not any(skill.damage_force for skill in person.character.skills):
        yield "It has only its fists; buy a weapon on the Gear page"
    yield from number_advice(person)
