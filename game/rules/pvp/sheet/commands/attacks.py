"""The attack that a command's damage, splash, spread and bonus phrases add up to."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.pvp.model import Attack, Blow, Cost, DamageKind, Nature, Splash, Stock, StockKind
from game.rules.pvp.sheet.commands.afflictions import OTHERS
from game.rules.pvp.sheet.commands.draft import Draft
from game.rules.pvp.sheet.commands.kinds import affirmed, describes, is_meant
from game.rules.pvp.sheet.phrases import Phrase
from game.rules.pvp.sheet.problems import UnreadableError
from game.rules.pvp.sheet.spelling import spelled, words_within

_RIDERS = ("splash", "linked", "behind", "soft", "bonus")
_USUAL_SHARE = 50
_AMMUNITION = re.compile(r"\b(rounds?|ammo|ammunition|shells?|bullets?)\b", re.IGNORECASE)
_LAUNCHED = re.compile(r"\b(missile|rocket|torpedo)", re.IGNORECASE)


def read_attack(draft: Draft, costs: Sequence[Cost]) -> Attack | None:
    attack = None
    for phrase in draft.phrases("damage"):
        with draft.reading(phrase):
            if attack:
                mend = "keep one amount, and for more hits write an Accuracy like 'd8r>2 (2-hit combo)'"
                raise UnreadableError(f"{draft.name} already deals damage; {mend}")
            part = draft.names.any_part(phrase.value("PART")) if phrase.has("PART") else ""
            attack = Attack(Blow(phrase.number(), everywhere=phrase.has("ALL_PARTS")), part=part)
    for phrase in draft.phrases(*_RIDERS):
        with draft.reading(phrase):
            if attack or (attack := _blast(phrase)):
                attack = _with_rider(attack, phrase)
            elif draft.is_whole:
                raise UnreadableError(f"'{phrase.text[:60]}' adds to no damage; put one first, like '-20DP to target'")
    if attack is None:
        _refuse_qualities(draft)
        return None
    for phrase in draft.phrases("reaches"):
        with draft.reading(phrase):
            attack = _with_rider(attack, phrase)
    return _with_kind(attack, draft, [draft.names.stocks[cost.stock] for cost in costs])


def _blast(phrase: Phrase) -> Attack | None:
    """`30 damage within 2 tiles` is all the damage that its command deals, so the middle takes it too."""
    amount = phrase.detail("amount")
    return Attack(Blow(amount.number(), everywhere=True)) if amount and phrase.kind == "splash" else None


def _with_rider(attack: Attack, phrase: Phrase) -> Attack:
    share = phrase.detail("share")
    percent = share.percent() if share else _USUAL_SHARE
    match phrase.kind:
        case "linked":
            return replace(attack, linked_percent=percent)
        case "behind":
            if "from behind" in spelled(phrase.text) or not phrase.has("V", "SPLASH", "SPREAD", *OTHERS):
                mend = "make a second command with the Condition 'behind the target'"
                raise UnreadableError(f"damage cannot depend on the side, as in '{phrase.text[:60]}'; {mend}")
            return replace(attack, behind_percent=percent)
        case "soft":
            bonus = phrase.needed("amount", "-5DP against non-pierce resistant targets").number()
            return replace(attack, blow=replace(attack.blow, soft_bonus=bonus))
        case "bonus":
            return replace(attack, blow=_with_bonus(attack.blow, phrase))
    if attack.splash:
        raise UnreadableError(f"'{phrase.text[:60]}' is a second splash; keep one")
    amount, area = phrase.detail("amount"), phrase.detail("area")
    if phrase.has("SPLASH") and not (amount or share):
        phrase.needed("amount", "splash damage of 20DP within 2 tiles")
    dealt = amount.number() if amount else attack.blow.amount * (percent if share else 100) // 100
    return replace(attack, splash=Splash(dealt, *(area.ring() if area else (1, 1))))


def _with_bonus(blow: Blow, phrase: Phrase) -> Blow:
    share = phrase.needed("share", "2x damage against flesh")
    percent = share.percent()
    if not share.has("TIMES") and phrase.has("LESS", "MINUS"):
        percent = max(0, 100 - percent)
    elif phrase.has("MORE", "PLUS") and (share.has("PERCENT") or percent < 100) and not share.has("TIMES"):
        percent += 100
    if phrase.has("UNARMORED"):
        return replace(blow, unarmored_percent=blow.unarmored_percent * percent // 100)
    if phrase.value("NATURE") == Nature.MACHINE:
        return replace(blow, machine_percent=blow.machine_percent * percent // 100)
    return replace(blow, flesh_percent=blow.flesh_percent * percent // 100)


def _refuse_qualities(draft: Draft) -> None:
    """Anything aimed at a tile is thrown, so only that may be said of a command with no damage."""
    for phrase in draft.phrases("quality"):
        with draft.reading(phrase):
            if draft.is_whole and phrase.has("KIND", "PIERCING", "THROUGH_ARMOR"):
                raise UnreadableError(f"'{phrase.text[:60]}' describes no damage; add one, like '-20DP to target'")


def _with_kind(attack: Attack, draft: Draft, spent: Sequence[Stock]) -> Attack:
    """Sheets seldom name a kind of damage, so it is inferred from the Cost and the wording."""
    prose = affirmed(draft.entry.value("Description"))
    found = draft.phrases("damage", "splash", "quality")
    phrases = [phrase for phrase in found if phrase in draft.stated or is_meant(phrase, prose)]
    damage_line = draft.entry.line("Damage")
    on_its_line = [phrase for phrase in phrases if phrase.line == damage_line and phrase.has("KIND", "PIERCING")]
    kinds = [kind for phrase in on_its_line or phrases for kind in phrase.values("KIND")]
    prose = "" if on_its_line else prose
    kinds += [kind for kind in (DamageKind.EXPLOSIVE, DamageKind.ENERGY) if describes(prose, kind)]
    kinds += [DamageKind.BULLET for stock in spent if _AMMUNITION.search(stock.label)]
    kind = DamageKind(kinds[0]) if kinds else DamageKind.PHYSICAL

    def says(term: str) -> bool:
        return any(phrase.has(term) for phrase in phrases)

    piercing = says("PIERCING") or describes(prose, "piercing")
    blow = replace(attack.blow, kind=kind, piercing=piercing, ignores_armor=says("THROUGH_ARMOR"))
    is_grenade = kind is DamageKind.EXPLOSIVE and any(_leaves_the_hand(stock, draft.name) for stock in spent)
    return replace(attack, blow=blow, thrown=is_grenade or says("THROWN"))


def _leaves_the_hand(spent: Stock, command: str) -> bool:
    """An item, even one that the sheet counts as `Grenades: 2`, unless it flies by itself."""
    if _LAUNCHED.search(spent.name):
        return False
    return spent.kind is StockKind.ITEM or (spent.kind is StockKind.STATUS and words_within(spent.name, command))
