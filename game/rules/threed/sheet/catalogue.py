"""This ruleset's kinds of card, as the engine's catalogue reads them."""

from collections.abc import Callable

from game.engine.reading import catalogue
from game.engine.reading.tables import Table
from game.engine.ruleset import Shelf
from game.rules.threed.model.cards import Card
from game.rules.threed.sheet.equipment import read_armor, read_item, read_weapon
from game.rules.threed.sheet.fields import name_key
from game.rules.threed.sheet.keys import KIND_OF_KEY, Kind
from game.rules.threed.sheet.origins import read_culture, read_profession
from game.rules.threed.sheet.signs import SIGNS
from game.rules.threed.sheet.skills import read_skill

_READERS: dict[Kind, Callable[[Table], Card]] = {
    Kind.CULTURE: read_culture,
    Kind.PROFESSION: read_profession,
    Kind.WEAPON: read_weapon,
    Kind.ARMOR: read_armor,
    Kind.ITEM: read_item,
    Kind.SKILL: read_skill,
}

Draft = catalogue.Draft[Kind, Card]


def _read(kind: Kind, table: Table) -> tuple[str, Card]:
    card = _READERS[kind](table)
    return card.name, card


FORMAT = catalogue.CardFormat(
    signs=SIGNS, kind_of_key=KIND_OF_KEY, usual_kind=Kind.WEAPON, read=_read, name_key=name_key
)


class Catalogue(catalogue.Catalogue[Kind, Card]):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__(FORMAT, shelf)
