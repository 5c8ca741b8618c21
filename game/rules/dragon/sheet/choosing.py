"""Which die a sheet's unit rolls, and its class and level."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.reading.catalogue import has_error
from game.engine.reading.naming import read_name
from game.engine.reading.tables import Table
from game.rules.dragon.model import Class, Codex, Die, Do, Species, die_health, first_level, level_for
from game.rules.dragon.sheet.account import class_name
from game.rules.dragon.sheet.dice import read_die
from game.rules.dragon.sheet.experience import MOST_LEVEL, read_xp
from game.rules.dragon.sheet.keys import SPELLINGS, Kind, member
from game.rules.dragon.sheet.sense import effects_of
from game.rules.dragon.sheet.stock import Stock

NAMED_ONLY = (Class.MONSTER, Class.DRAGON)


class Build(NamedTuple):
    """`kind` sets its hit points."""

    die: Die
    kind: Class
    level: int


def read_build(sheet: Table, stock: Stock, name: str) -> Build | None:
    species, kind = stock.names.spelled(Kind.SPECIES, sheet, "species"), member(sheet, "class", Class)
    level, is_mounted = _level(sheet), sheet.flag("mounted")
    if "die" in sheet:
        die = _given(sheet, stock, Die(name or "Custom", species, kind or Class.LIGHT, 0, ()))
        if die:
            _check_agreement(sheet, die, species, kind, level)
    else:
        die = _chosen(sheet, stock, species, kind, die_health(level or 1))
    if die is None:
        return None
    if die.species:
        stock.take(stock.names.get(Kind.SPECIES, die.species), Species, sheet, "species")
    own = (kind or die.kind) if die.kind is Class.CAVALRY else die.kind
    if is_mounted and die.kind is not Class.CAVALRY:
        die = _mount(sheet, stock, die) or die
    return Build(die, Class.LIGHT if own is Class.CAVALRY else own, level or first_level(die.health))


def _of_species(die: Die, species: Species) -> Die:
    """A die of no species, such as the King, is of its bearer's."""
    if die.species:
        return die
    return replace(die, species=species.name, pool=die.pool or die.health * species.is_kin)


def has_colour(die: Die, codex: Codex) -> bool:
    icons = filter(None, (codex.icon_named.get(face.icon) for face in die.faces))
    breathes = any(effect.do is Do.BREATHE for icon in icons for effect in effects_of(icon))
    return breathes or die.kind is Class.DRAGON or codex.species_named(die.species).is_kin


def _level(sheet: Table) -> int | None:
    level, xp = sheet.whole("level", 1, MOST_LEVEL), read_xp(sheet)
    if xp is None:
        return level
    if level not in (None, earned := level_for(int(xp))):
        sheet.error("xp", f"{float(xp):g} XP make level {earned}, not {level}; correct one, or remove it")
    return earned


def _given(sheet: Table, stock: Stock, owner: Die) -> Die | None:
    """By its name, or written in place."""
    if not isinstance(sheet.raw("die"), dict | list):
        name = sheet.text("die")
        die = stock.take(stock.names.named(Kind.DIE, name, sheet, "die"), Die, sheet, "die") if name else None
        return die and _of_species(die, stock.codex.species_named(owner.species))
    before, tables = len(sheet.problems), [t for entry in sheet.entries("die", 1) for t in entry.tables("die")]
    if len(tables) != 1:
        sheet.refuse("die", "a die's name in quotes, or one table under a line like [die]")
        return None
    tables[0].respell(SPELLINGS)
    die = read_die(tables[0], read_name(tables[0]) or owner.name, stock.names, stock.find_icon, owner)
    return None if has_error(sheet.problems[before:]) else die


def _check_agreement(sheet: Table, die: Die, species: str, kind: Class | None, level: int | None) -> None:
    if species not in ("", die.species):
        fault = f"the die {die.name} is of the {die.species}"
        sheet.error("species", f"{fault}; remove this line, since the die sets the species")
    if kind not in (None, die.kind) and (die.kind is not Class.CAVALRY or kind in NAMED_ONLY):
        fault = f"the class of the die {die.name} is {class_name(die.kind)}"
        sheet.error("class", f"{fault}; remove this line, since the die sets the class")
    if die.kind in NAMED_ONLY and level and level < (least := first_level(die.health)):
        fault = f"a {die.kind} of health {die.health} is at least level {least}"
        sheet.error("level" if "level" in sheet else "xp", f"{fault}; raise this, or remove the line")


def _chosen(sheet: Table, stock: Stock, species: str, kind: Class | None, health: int) -> Die | None:
    """By species, class and level."""
    own = [die for _, die in stock.dice if not species or die.species == species]
    kinds = list(dict.fromkeys(die.kind for die in own))
    if "class" not in sheet and len(kinds) == 1 and kinds[0] in NAMED_ONLY:
        kind = kinds[0]
    if kind in NAMED_ONLY and (names := [die.name for die in own if die.kind is kind]):
        listed = ", ".join(names[:12]) + ", ..." * (len(names) > 12)
        sheet.error("class", f'a {kind} is named by its die; add a line like die = "{names[0]}", of: {listed}')
        return None
    sheet.require({"species": '"Dwarves"', "class": '"heavy"'}, "the sheet")
    if not (species and kind):
        return None
    wanted = f"no {class_name(kind)} die" + f" of health {health}" * (kind not in NAMED_ONLY)
    others = ", ".join(dict.fromkeys(class_name(die.kind) for die in own if die.health == health))
    mend = f"use one of: {others}" if others else "add one to a card file, or write it here under [die]"
    return _stock_die(sheet, "class", stock, (species, kind, health), f"the {species} have {wanted}; {mend}")


def _mount(sheet: Table, stock: Stock, die: Die) -> Die | None:
    if die.kind in NAMED_ONLY:
        sheet.error("mounted", f"a {die.kind} cannot ride; remove this line")
        return None
    lack = f"its species has no cavalry die of health {die.health}; remove this line, or add such a die to a card file"
    return _stock_die(sheet, "mounted", stock, (die.species, Class.CAVALRY, die.health), lack)


def _stock_die(sheet: Table, key: str, stock: Stock, wanted: tuple[str, Class, int], lack: str) -> Die | None:
    die = stock.die_for(*wanted)
    if die is None:
        sheet.error(key, lack)
        return None
    return stock.take(stock.names.get(Kind.DIE, die.name), Die, sheet, key)
