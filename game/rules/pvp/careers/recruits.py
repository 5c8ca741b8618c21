"""Writes new sheets: a plain soldier to start editing from, and random units."""

import re
from collections.abc import Sequence
from random import Random

from game.engine.english import listed
from game.engine.ruleset import Shelf
from game.rules.pvp.careers import armoury, frames
from game.rules.pvp.careers.armoury import Kit
from game.rules.pvp.careers.frames import Frame

_DRAW = re.compile(r"\{([0-9]+)-([0-9]+)\}|\{([0-9.,]+)\}")
_TERRAINS = ("Concrete", "Earth", "Sand", "Water", "Swamp")
_PLACES = ("slung on the shoulders (EQUIPPED)", "worn on the right thigh", "worn on the waist", "stored on the back")
_MACHINES, _SWORDSMEN = 0.3, 0.2

_GUIDANCE = (
    "About this sheet: The first line is the name. Change anything; these notes are only for people to read.",
    "About the body: A line under Vitality gives a part's flesh and then its armour. L/R writes a pair at once.",
    "About the ratings: Each terrain has a letter, from A for the easiest going to F for none at all.",
    "About the counts: The Carbine's line under Status gives the size of a magazine and then the spares.",
    "About commands: Each is a name, a type and its fields. Only Range, Effect and Accuracy are required.",
    "About the dice: In an Accuracy, r is the roll. The Knife's must be above its number; the Carbine's counts hits.",
)


def fresh_sheet(shelf: Shelf, seed: int) -> str:
    chance = Random(seed)
    kits = (armoury.CARBINE, armoury.KNIFE, armoury.BANDAGE)
    return _drawn(_composed(_person(chance), frames.RIFLEMAN, "Kevlar", kits, _GUIDANCE), chance)


def random_sheet(shelf: Shelf, seed: int) -> str:
    chance = Random(seed)
    if chance.random() < _MACHINES:
        name, frame = f"{chance.choice(frames.MODELS)} {chance.randint(2, 19)}", chance.choice(frames.MACHINES)
        kits = [chance.choice(rack) for rack in (armoury.MOUNTED_GUNS, armoury.MOUNTED_TOOLS, armoury.SYSTEMS)]
    else:
        name, frame = _person(chance), chance.choice(frames.INFANTRY)
        # Everyone has something for near and something for far.
        is_swordsman = chance.random() < _SWORDSMEN
        racks = (armoury.BLADES, armoury.SIDEARMS) if is_swordsman else (armoury.FIREARMS, armoury.KNIVES)
        kits = [*map(chance.choice, racks), *chance.sample(armoury.GEAR, chance.randint(1, 2))]
        kits.append(chance.choice(armoury.KNACKS))
    return outfitted(name, frame, kits, chance)


def outfitted(name: str, frame: Frame, kits: Sequence[Kit], chance: Random) -> str:
    """The first of `kits` is in hand."""
    return _drawn(_composed(name, frame, chance.choice(frame.materials), kits), chance)


def _person(chance: Random) -> str:
    return f"{chance.choice(frames.GIVEN_NAMES)} {chance.choice(frames.SURNAMES)}"


def _composed(name: str, frame: Frame, material: str, kits: Sequence[Kit], remarks: Sequence[str] = ()) -> str:
    things = [kit for kit in kits if kit.how_many != "0"]
    mounted, carried = (things, []) if frame in frames.MACHINES else ([], things)
    parts = [*frame.parts, *(f"{kit.name}: {{50,60,70}}/30 (Steel/ARMOUR), mounted on Hull" for kit in mounted)]
    criticals = [*frame.criticals, *(f"{kit.name}: Unable to use {kit.name}" for kit in mounted)]
    items = [f"{kit.name} x{kit.how_many}, {place}" for kit, place in zip(carried, _PLACES, strict=False)]
    ratings = [f"{terrain}: {letter}" for terrain, letter in zip(_TERRAINS, frame.ratings, strict=True)]
    look = next((kit.look for kit in kits if kit.look), frame.look)
    summary = f"Summary: A {frame.title} in {material}, with {listed(kit.name for kit in kits)}."
    notes = [summary, *[f"{material}: {frames.MATERIALS[material]}"] * bool(frames.MATERIALS[material])]
    paragraphs = (
        [name],
        ["[VITALITY]", *(part.replace("ARMOUR", material) for part in parts)],
        ["[MOVEMENT]", f"MP: {frame.mp}", *_under("Terrain Rating", [*ratings, "Void: -"]), *frame.movement],
        [
            *("[STATUS]", f"Look: {look}", "FOV: {5,6}", "Blindspot: {2,3}", f"Initiative: {frame.initiative}"),
            "Stamina: 100/100 (+10/turn)",
            *(line for kit in kits for line in kit.status),
            *_under("Critical", criticals),
            *_under("Inventory", items),
        ],
        ["[COMMAND LIST]", "\n\n".join(command for kit in kits for command in kit.commands)],
        ["[NOTES]", *notes, *(kit.note for kit in kits if kit.note)],
        *([remark] for remark in remarks),
    )
    return "\n\n".join("\n".join(lines) for lines in paragraphs) + "\n"


def _under(heading: str, lines: Sequence[str]) -> list[str]:
    return [f"{heading}:", *(f"  {line}" for line in lines)] if lines else []


def _drawn(text: str, chance: Random) -> str:
    def draw(found: re.Match[str]) -> str:
        return chance.choice(found[3].split(",")) if found[3] else str(chance.randint(int(found[1]), int(found[2])))

    return _DRAW.sub(draw, text)
