"""Settles the training points of each card that a character holds."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from game.engine.problems import hint
from game.engine.reading.naming import name_key
from game.engine.reading.sheets import AT_THE_TOP
from game.engine.reading.tables import Table
from game.rules.darkorder.model import UNARMED, Power, Weapon
from game.rules.darkorder.sheet.catalogue import Catalogue
from game.rules.darkorder.sheet.hand import Hand, Held
from game.rules.darkorder.sheet.keys import HOMES, LEARNT, OF_CAREER, SHEET_SPELLINGS, Kind
from game.rules.darkorder.sheet.origins import Calling
from game.rules.darkorder.sheet.records import MOST_TRAINED, read_training


def train(sheet: Table, hand: Hand) -> None:
    """The sheet's [training] comes first, then a card written in place, then the class, then the card's own."""
    taught = next((calling.training or {} for calling in hand.of(Calling)), {})
    own = read_training(sheet)
    if hand.is_whole:  # or a name might be that of the card that is lost
        _check_sheet(sheet, hand)
    for origin in hand.origins:
        check_class(origin, hand.catalogue)
    hand.held.append(Held(UNARMED, sheet, "training"))
    for number, held in enumerate(hand.held):
        if isinstance(card := held.card, Weapon | Power):
            points = own.get(subject(card), starting(card, {} if held.has_own_training else taught))
            hand.held[number] = held._replace(card=replace(card, training=max(points, _least(card))))


def starting(card: Weapon | Power, taught: Mapping[str, int]) -> int:
    """Its training without the sheet's own. `taught` is the class's."""
    return max(taught.get(subject(card), card.training), _least(card))


def _least(card: Weapon | Power) -> int:
    return UNARMED.training * (subject(card) == subject(UNARMED))


def subject(card: Weapon | Power) -> str:
    """What a character trains in, to use it."""
    return name_key(card.type if isinstance(card, Weapon) else card.name)


def check_class(calling: Table, catalogue: Catalogue) -> None:
    """Only a warning, since a sheet may write out the weapon that is meant."""
    known = catalogue.trainable()
    for table, key in _entries(calling):
        if name_key(key) not in known:
            table.warn(key, _unknown(key, catalogue))


def _check_sheet(sheet: Table, hand: Hand) -> None:
    catalogue, known = hand.catalogue, hand.catalogue.trainable()
    held = {subject(each.card) for each in hand.held if isinstance(each.card, Weapon | Power)}
    for table, key in _entries(sheet):
        if name_key(key) not in known:
            table.error(key, _unknown(key, catalogue))
        elif name_key(key) == subject(UNARMED) and table.raw(key) == 0:
            table.warn(key, "everyone has 1 training point unarmed, so this counts as 1; raise it, or remove it")
        elif name_key(key) not in held and any(catalogue.get(kind, key) for kind in LEARNT):
            table.warn(key, f"the character does not know {known[name_key(key)]}; list it in spells or abilities")


def _entries(owner: Table) -> Iterator[tuple[Table, str]]:
    if isinstance(owner.raw("training"), dict):
        (table,) = owner.tables("training")
        yield from ((table, key) for key in list(table)[:MOST_TRAINED] if key not in HOMES)


def _unknown(key: str, catalogue: Catalogue) -> str:
    typed, weapon = key[:60].replace("_", " "), catalogue.get(Kind.WEAPON, key)
    if weapon and isinstance(weapon.card, Weapon):
        return f"training is by type of weapon, and the {weapon.name} is of type '{weapon.card.type}'; write that"
    if SHEET_SPELLINGS.get(key, key) in OF_CAREER:
        return f"training has no key '{key}'; move it {AT_THE_TOP}"
    mend = catalogue.suspicion(key) or hint(typed, catalogue.trainable().values())
    return f"there is no weapon type, spell, ability or item '{typed}' to train in; {mend}"
