"""The form in which a character is made: species, class, level, mount and items."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.problems import InputError
from game.engine.ruleset import Shelf
from game.engine.showing.forms import Change, Choice, Control, Form, Page, Pick, Row, Stepper, Typed
from game.engine.showing.looks import LOOKS
from game.rules.dragon.careers.character import Character, character_of
from game.rules.dragon.careers.controls import EMBLEM_OF, about, mount_row, numbered, promotion, talents, use_choice
from game.rules.dragon.careers.review import NO_UNDEAD, reviewed
from game.rules.dragon.careers.roster import CLASSES, MONSTER_HEALTH, grade_of
from game.rules.dragon.careers.titles import promotions_for
from game.rules.dragon.model import Class, Colour, Die, Item, Species, die_health, first_level
from game.rules.dragon.sheet.account import class_name
from game.rules.dragon.sheet.belongings import MOST_ITEMS
from game.rules.dragon.sheet.choosing import NAMED_ONLY
from game.rules.dragon.sheet.experience import MOST_LEVEL
from game.rules.dragon.sheet.keys import SPELLINGS

_GRADES = ("small", "medium", "large", "artifact")


def builder(sheet: str, shelf: Shelf, seed: int) -> Form[str]:
    character = character_of(sheet, shelf)
    making = Page("Character", tuple(_making(character)), character.species.text)
    note = "An item is a further die, rolled when its bearer's own gives a point. One of each kind is used."
    return reviewed(character, making, Page("Items", tuple(_items(character)), note), talents(character))


def _keep(change: Callable[[], Character]) -> Callable[[], Change[str]]:
    return lambda: Change(change().text)


def _set(character: Character, **values: object) -> Callable[[], Change[str]]:
    return _keep(partial(character.changed, **values))


def _making(character: Character) -> Iterator[Control[str]]:
    fighter, roster = character.fighter, character.roster
    yield Typed("Name", fighter.name, partial(_typed, character, "name"), help="Only a label.")
    peoples = tuple(_species_choice(character, species) for species in roster.species)
    yield Pick("Species", fighter.species or "None", peoples, "It gives the dice, an ability, and colours of magic.")
    kind = character.own_die.kind if fighter.kind is Class.LIGHT else fighter.kind
    yield Pick("Class", class_name(kind).capitalize(), tuple(_classes(character)), "It sets the die and hit points.")
    less, more = (_level_choice(character, *each) for each in (("-", fighter.level - 1), ("+", fighter.level + 1)))
    yield Stepper("Level", str(fighter.level), less, more, help="Each adds hit points. The die grows at 6 and 11.")
    firsts = map(first_level, range(1, MONSTER_HEALTH + 1))
    yield Row("Go to level", "", tuple(_level_choice(character, str(level), level) for level in firsts))
    dice = (*_dice(character), *(promotion(character, die, _keep) for die in promotions_for(character)))
    rule = "From level 16 it may be one of its species' monsters, or a Lord, Master, King or Slayer."
    yield Pick("Die or monster", character.own_die.name, dice, rule)
    yield mount_row(character, _keep)
    is_armed = fighter.has_missile_weapon
    switch = Choice("Put down" if is_armed else "Take up", _keep(partial(character.armed, not is_armed)), emblem="bow")
    yield Row("Missile weapon", "Yes" if is_armed else "No", (switch,), "Only a unit that has one may shoot.")
    if fighter.colour:
        colours = (Choice(c.title(), _set(character, colour=c.value), is_on=c is fighter.colour) for c in Colour)
        yield Pick("Colour", fighter.colour.title(), tuple(colours), "Of its scales, and of any breath.")
    looks = (
        Choice(look.title() or "As its die", _set(character, look=look or None), is_on=look == fighter.look)
        for look in ("", *sorted(LOOKS))
    )
    yield Pick("Look", fighter.look.title() or "As its die", tuple(looks), "The figure that it is drawn as.")
    told = "A sentence for someone choosing a squad."
    yield Typed("Summary", character.profile.summary, partial(_typed, character, "summary"), help=told)


def _typed(character: Character, key: str, typed: str) -> Change[str]:
    text, problems = character.tried(**{key: " ".join(typed.split()) or None})
    if problems:
        raise InputError(*(replace(problem, line=None) for problem in problems))
    return Change(text)


def _fixed(character: Character, key: str) -> str:
    """Why a key of a sheet that has its die written in it cannot change."""
    is_fixed = any(SPELLINGS.get(each, each) == key for die in character.table.tables("die") for each in die)
    return f"The die that is written in the sheet gives its own {key}; edit that, or pick another die." * is_fixed


def _species_choice(character: Character, species: Species) -> Choice[str]:
    """It keeps its class where the species has it, and a monster is a character again."""
    roster, health = character.roster, die_health(character.level)
    kinds = dict.fromkeys((character.own_die.kind, *CLASSES))
    die = next(filter(None, (roster.usual(species.name, kind, health) for kind in kinds if kind in CLASSES)), None)
    is_on, refusal = species == character.species, f"{NO_UNDEAD}." * species.rises
    if is_on:
        take = _set(character)
    elif character.is_die_written:
        take, refusal = _set(character, species=species.name), refusal or _fixed(character, "species")
    else:
        take = _keep(partial(character.as_die, die or character.own_die, character.level, character.fighter.kind))
        refusal = refusal or f"The {species.name} have no die of health {health}; change the level." * (not die)
    return Choice(species.name, take, refusal, ", ".join(species.colours), species.text, is_on=is_on)


def _classes(character: Character) -> Iterator[Choice[str]]:
    own, health = character.own_die, die_health(character.level)
    for kind in CLASSES:
        die = character.roster.usual(own.species, kind, health)
        if kind is not own.kind and (die.kind is not kind if die else kind is Class.LIGHT_MAGIC):
            continue  # missile and light magic stand in for each other
        rate = f"{replace(character.fighter, kind=kind, level=1).hit_points} HP a level"
        if character.is_die_written:
            take, refusal = _set(character, **{"class": kind.value}), _fixed(character, "class")
        else:
            take = _keep(partial(character.as_die, die or own, character.level))
            refusal = f"Its species has no {class_name(kind)} die of health {health}; pick another." * (not die)
        told = about(character, die) if die and not character.is_die_written else ""
        yield Choice(class_name(kind).capitalize(), take, refusal, rate, told, is_on=kind is own.kind)


def _level_choice(character: Character, label: str, level: int) -> Choice[str]:
    refusal, least, die = "", character.least_level, character.own_die
    if not 1 <= level <= MOST_LEVEL:
        refusal = f"Levels run from 1 to {MOST_LEVEL}."
    elif level < min(least, character.level):
        refusal = f"A {die.name} has health {die.health}, which takes level {least}; pick a smaller die first."
    return Choice(label, _keep(partial(character.at_level, level)), refusal, is_on=level == character.level)


def _dice(character: Character) -> Iterator[Choice[str]]:
    """Its class's usual die, and any of a card file's that a level, species and class would not choose."""
    own, roster, health = character.own_die, character.roster, die_health(character.level)
    kind = Class.HEAVY if own.kind in NAMED_ONLY else own.kind
    others = (die for die in roster.dice if die.species in ("", own.species) and die.health == health)
    dice: list[Die | None] = [roster.usual(own.species, kind, health), *(d for d in others if not roster.is_usual(d))]
    for die in (die for die in dice if die and die.kind not in NAMED_ONLY):
        take = _keep(partial(character.as_die, die, character.level, character.fighter.kind))
        is_on = die == own and not character.is_die_written
        yield Choice(die.name, take, "", f"health {die.health}", about(character, die), is_on=is_on)


def _items(character: Character) -> Iterator[Control[str]]:
    items = character.fighter.items
    offers = tuple(_offer(character, item) for item in character.roster.items)
    yield Pick("Add an item", f"{len(items)} held", offers, "A unit may hold what it cannot use.")
    for place, (item, label) in enumerate(zip(items, numbered(item.name for item in items), strict=True)):
        drop = Choice("Drop", _keep(partial(character.without_item, place)))
        state = f"{item.kind}, {'carried' if character.idle[place] else 'in use'}"
        yield Row(
            label, state, (use_choice(character, place, _keep), drop), about(character, item), EMBLEM_OF[item.kind]
        )
        if item.colour and isinstance(character.entries[place], str):
            dyes = (_dye(character, place, colour) for colour in Colour)
            yield Pick(f"{label}: colour", item.colour.title(), tuple(dyes), "Of any dragon that it summons.")


def _offer(character: Character, item: Item) -> Choice[str]:
    fighter, idle = character.fighter, character.why_idle(item)
    return Choice(
        item.name,
        _keep(partial(character.with_item, item.name)),
        f"A unit holds {MOST_ITEMS} items at most; drop one." * (len(fighter.items) >= MOST_ITEMS),
        f"{item.kind}, {_GRADES[grade_of(item) - 1]}" + ", idle" * bool(idle),
        f"It would only be carried, since {idle}. " * bool(idle) + about(character, item),
        EMBLEM_OF[item.kind],
    )


def _dye(character: Character, place: int, colour: Colour) -> Choice[str]:
    entries, item = character.entries, character.fighter.items[place]
    entries[place] = f"{colour.title()} {item.name}"
    return Choice(colour.title(), _keep(partial(character.holding, entries)), is_on=colour is item.colour)
