"""A sheet as a character: what it says, and each way to change it. Every change gives a sheet that still reads."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from game.engine.components import Out
from game.engine.problems import Problem
from game.engine.reading.drafts import Draft
from game.engine.reading.naming import COMMAS
from game.engine.refereeing.referee import among
from game.engine.ruleset import Shelf
from game.rules.dragon.careers.roster import MONSTER_HEALTH, roster_of
from game.rules.dragon.model import (
    Class,
    Die,
    Fighter,
    Item,
    Result,
    die_health,
    experience_for,
    first_level,
    level_for,
)
from game.rules.dragon.sheet import read_sheet
from game.rules.dragon.sheet.belongings import ITEM_KEYS, MOST_ITEMS, why_idle
from game.rules.dragon.sheet.choosing import NAMED_ONLY, Build, has_colour, read_build
from game.rules.dragon.sheet.experience import read_xp, with_more, written_xp
from game.rules.dragon.sheet.keys import SHEET_SPELLINGS


class Character:
    def __init__(self, text: str, shelf: Shelf) -> None:
        profile = read_sheet(text, shelf).profile
        fighter = profile and among(profile.components, Fighter)
        assert profile and fighter, "a career is given only sheets that read"
        self.text, self.shelf, self.roster = text, shelf, roster_of(shelf)
        self.profile, self.fighter, self.name, self.level = profile, fighter, fighter.name, fighter.level
        self.species = self.roster.codex.species_named(fighter.species)
        self.is_dead = Out() in profile.components
        self.idle = why_idle(fighter, self.roster.codex)
        self._draft = Draft(text, SHEET_SPELLINGS)
        self.table = self._draft.table
        self.xp = read_xp(self.table) or Fraction(experience_for(self.level))
        self.own_die = self._on_foot(self._draft).die
        """Its die before `mounted` changes it."""
        self.is_die_written = isinstance(self.table.raw("die"), dict | list)

    def tried(self, **values: object) -> tuple[str, list[Problem]]:
        """Its sheet with values that a player has typed, and the errors in that."""
        text = self._draft.with_values(**values).text
        return text, [each for each in read_sheet(text, self.shelf).problems if each.severity == "error"]

    def rewritten(self, text: str) -> "Character":
        """As a battle has written it, unless a referee gave it cards that the warband lacks."""
        return character_of(text, self.shelf) if read_sheet(text, self.shelf).profile else self

    def changed(self, **values: object) -> "Character":
        """None takes a key out. A mount, a colour or points that the new die could not have are taken out too."""
        draft = self._draft.with_values(**values)
        die = self._on_foot(draft).die
        if draft.table.flag("mounted") and die.kind is not Class.CAVALRY:
            mount = self.roster.mount_for(die)
            die, draft = mount or die, draft if mount else draft.with_values(mounted=None)
        if not has_colour(die, self.roster.codex):
            draft = draft.with_values(colour=None)
        if "current" in draft.table and read_sheet(draft.text, self.shelf).profile is None:
            draft = draft.with_values(current=None)
        return character_of(draft.text, self.shelf)

    def _on_foot(self, draft: Draft) -> Build:
        table = draft.with_values(mounted=None).table.reporting_to([])
        build = read_build(table, self.roster.stock, " ".join((table.text("name") or "").split()))
        assert build is not None
        return build

    def named(self) -> "Character":
        """A sheet with no name goes by its die's, which would change as it grew."""
        return self if "name" in self.table else self.changed(name=self.name)

    def as_die(self, die: Die, level: int, kind: Class | None = None, **values: object) -> "Character":
        """By species and class where those would choose it, or else by name. `kind` is a cavalry die's rider's."""
        rider = kind if die.kind is Class.CAVALRY and kind not in (Class.LIGHT, *NAMED_ONLY) else None
        is_chosen = self.roster.is_usual(die) and die.health == die_health(level) and not rider
        keys = {
            "die": None if is_chosen else die.name,
            "species": die.species if is_chosen else None,
            "class": die.kind.value if is_chosen else rider and rider.value,
        }
        return self.changed(**keys | self._level_keys(level) | values)

    def promoted(self, die: Die) -> "Character":
        """It leaves its mount, and keeps any missile weapon, and its species if the die has none."""
        species = None if die.species else self.own_die.species or None
        become = self.as_die(die, self.level, self.fighter.kind, mounted=None, species=species)
        return become.armed(self.fighter.has_missile_weapon)

    def _level_keys(self, level: int) -> dict[str, object]:
        return {"level": level} | ({} if level == self.level else {"xp": None})

    @property
    def least_level(self) -> int:
        die = self.own_die
        return first_level(die.health) if die.kind in NAMED_ONLY or die.health >= MONSTER_HEALTH else 1

    @property
    def grows(self) -> bool:
        """Whether its die follows its level. A die of its player's own is never changed unasked."""
        return not self.is_die_written and self.roster.is_usual(self.own_die)

    def die_at(self, level: int) -> Die | None:
        """Its species' die of its class for a level."""
        return self.roster.usual(self.own_die.species, self.own_die.kind, die_health(level))

    def at_level(self, level: int, **values: object) -> "Character":
        if not self.grows or (die_health(level) == die_health(self.level)):
            return self.changed(**self._level_keys(level) | values)
        die = self.die_at(level) or self.own_die
        is_ahead = level > self.level and die.health < self.own_die.health
        return self.as_die(self.own_die if is_ahead else die, level, self.fighter.kind, **values)

    def earning(self, earned: Fraction) -> "Character":
        xp = with_more(self.xp, earned)
        return self.at_level(level_for(int(xp)), xp=written_xp(xp)) if earned else self

    @property
    def is_riding(self) -> bool:
        return self.fighter.die.kind is Class.CAVALRY

    @property
    def other_die(self) -> Die | None:
        """The one that it would roll if it mounted, or dismounted."""
        if self.own_die.kind is not Class.CAVALRY:
            return self.own_die if self.is_riding else self.roster.mount_for(self.own_die)
        die = self.own_die
        return None if self.is_die_written else self.roster.usual(die.species, self.fighter.kind, die.health)

    def remounted(self) -> "Character":
        """Onto its mount, or off it."""
        if self.own_die.kind is not Class.CAVALRY:
            return self.changed(mounted=None if self.is_riding else True)
        assert self.other_die is not None
        return self.as_die(self.other_die, self.level, mounted=None)

    def armed(self, is_armed: bool) -> "Character":
        """The key is written only where class and items would say otherwise."""
        fighter = self.fighter
        is_usual = fighter.kind is Class.MISSILE or any(item.kind is Result.MISSILE for item in fighter.items)
        return self.changed(missile_weapon=None if is_armed == is_usual else is_armed)

    @property
    def entries(self) -> list[object]:
        """Each of its items as the sheet gives it: a name, or a whole card."""
        keys = [key for key in self.table if key in ITEM_KEYS]
        values = (entry.raw(key) for key in keys for entry in self.table.entries(key, MOST_ITEMS, COMMAS))
        return [value.strip() if isinstance(value, str) else value for value in values]

    def holding(self, entries: Sequence[object]) -> "Character":
        """Cards under `[[item]]` stay there, unless they are to move or be followed; they then join the list."""
        draft, entries = self._draft, list(entries)
        if headed := self.entries[len(draft.listed(ITEM_KEYS)) :]:
            has_room = any(key not in self.table or draft.listed([key]) for key in ITEM_KEYS)
            if has_room and entries[-len(headed) :] == headed:
                del entries[-len(headed) :]
            else:
                draft = draft.with_values(**dict.fromkeys(ITEM_KEYS))
        return character_of(draft.with_list(ITEM_KEYS, entries).text, self.shelf)

    def why_idle(self, item: Item) -> str:
        """If it were given one more."""
        is_armed = self.fighter.has_missile_weapon or "missile_weapon" not in self.table
        fighter = replace(self.fighter, items=(*self.fighter.items, item), has_missile_weapon=is_armed)
        return why_idle(fighter, self.roster.codex)[-1]

    def shows(self, result: Result) -> bool:
        return any(face.icon == result for face in self.fighter.die.faces)

    def with_item(self, entry: object) -> "Character":
        return self.holding([*self.entries, entry])

    def without_item(self, place: int) -> "Character":
        return self.holding([entry for other, entry in enumerate(self.entries) if other != place])

    def using(self, place: int) -> "Character":
        """The first of a kind is the one that is used, so it changes places with that."""
        entries, items = self.entries, self.fighter.items
        first = next(other for other, item in enumerate(items) if item.kind is items[place].kind)
        entries[first], entries[place] = entries[place], entries[first]
        return self.holding(entries)


@lru_cache(maxsize=128)
def character_of(text: str, shelf: Shelf) -> Character:
    return Character(text, shelf)
