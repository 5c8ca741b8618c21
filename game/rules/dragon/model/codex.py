"""Species, and all else that a battle may need besides its units' own dice."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

from game.engine.components import Component
from game.rules.dragon.model.dice import Class, Colour, Die, Result
from game.rules.dragon.model.effects import Effect
from game.rules.dragon.model.powers import Icon, Spell

SUMMONED_DRAGONS = 2
"""One for outdoors and one for indoors. A player's further dragons come only from sheets."""
_STAND_INS = {Class.MISSILE: Class.LIGHT_MAGIC, Class.LIGHT_MAGIC: Class.MISSILE}


class Region(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    colours: tuple[Colour, ...]


class Conversion(Struct, frozen=True, forbid_unknown_fields=True):
    """Plain icons of one result count as another."""

    icon: Result
    counts_as: Result
    at_home: bool = True


class Species(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """With no `colours`, its magic takes those of the region, or else of its first home."""

    name: str
    text: str = ""
    colours: tuple[Colour, ...] = ()
    homes: tuple[str, ...] = ()
    conversions: tuple[Conversion, ...] = ()
    missile_range: int = 6
    slips_at_home: bool = False
    """Whether its moves draw no free attacks there."""
    mutates: bool = False
    """Whether those that it kills may become its own kind."""
    rises: bool = False
    """Whether it rises as a smaller die when killed. Spells raise the dead as such a species."""
    is_kin: bool = False
    """Whether its smallest heavy die is the one that spells summon."""


class Breath(Struct, frozen=True, forbid_unknown_fields=True):
    """What befalls each unit that a breath of this colour catches."""

    colour: Colour
    text: str
    effects: tuple[Effect, ...]


class Codex(Component, frozen=True, dict=True, cache_hash=True, tag="dragon.codex"):
    """Each sheet brings one, and the battle joins them, so that a save needs no file.

    `dice` need hold only those that a unit can become or summon.
    """

    icons: tuple[Icon, ...] = ()
    spells: tuple[Spell, ...] = ()
    species: tuple[Species, ...] = ()
    regions: tuple[Region, ...] = ()
    breaths: tuple[Breath, ...] = ()
    dice: tuple[Die, ...] = ()

    @cached_property
    def icon_named(self) -> dict[str, Icon]:
        return {icon.key: icon for icon in self.icons}

    @cached_property
    def spell_named(self) -> dict[str, Spell]:
        return {spell.name: spell for spell in self.spells}

    def species_named(self, name: str) -> Species:
        return next((species for species in self.species if species.name == name), None) or Species(name)

    def die_for(self, species: str, kind: Class, health: int) -> Die | None:
        own = [die for die in self.dice if die.species == species and die.health == health]
        return next((die for wanted in (kind, _STAND_INS.get(kind)) for die in own if die.kind is wanted), None)

    @property
    def kin_die(self) -> Die | None:
        """The one that a spell summons beside its caster."""
        dice = (self.die_for(species.name, Class.HEAVY, 1) for species in self.species if species.is_kin)
        return next(filter(None, dice), None)

    def dragon_die(self, indoors: bool) -> Die | None:
        """The one that a spell summons."""
        dice = [die for die in self.dice if die.kind is Class.DRAGON][:SUMMONED_DRAGONS]
        return dice[-1 if indoors else 0] if dice else None

    def breath_of(self, colour: Colour | None) -> list[Effect]:
        return [effect for breath in self.breaths if breath.colour is colour for effect in breath.effects]


def joined(codices: Iterable[Codex]) -> Codex:
    """Of two entries with one name, the first stands."""
    every = list(dict.fromkeys(codices))

    def entries(field: str) -> tuple[object, ...]:
        found: dict[object, object] = {}
        for entry in (entry for codex in every for entry in getattr(codex, field)):
            found.setdefault(entry.colour if isinstance(entry, Breath) else entry.name, entry)
        return tuple(found.values())

    return Codex(*map(entries, Codex.__struct_fields__))  # type: ignore[arg-type]
