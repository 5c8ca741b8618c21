"""Cards in plain words, with their holder's training counted in."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.english import capital, counted
from game.rules.darkorder.model import Aim, Armor, Boon, Do, Effect, Form, Power, Stat, Stats, Weapon
from game.rules.darkorder.traits import trained

_EMBLEMS = {Form.SPELL: "star", Form.ABILITY: "banner", Form.ITEM: "potion"}


def emblem_of(card: Weapon | Armor | Power) -> str:
    if isinstance(card, Power):
        return card.picture or _EMBLEMS[card.form]
    return card.picture or ("mail" if isinstance(card, Armor) else "bow" if card.range > 1 else "sword")


def figures(card: Weapon | Armor | Power) -> tuple[str, ...]:
    if isinstance(card, Armor):
        return (f"+{card.value} armour", *["Heavy: no hiding, and no arcane spells"] * card.is_heavy)
    if isinstance(card, Power):
        return _power(card)
    damage = f"{card.damage} damage x {card.training} training = {card.damage * card.training}"
    return damage, *[f"Range {card.range}"] * (card.range > 1), *(f"Needs {need}" for need in _stats(card.requires, ""))


def _power(power: Power) -> tuple[str, ...]:
    does = [_effect(effect, power) for effect in power.effects]
    if power.is_passive:
        return "Passive", *does
    has_own_range = not power.does(Do.STRIKE, Do.TELEPORT)
    whom = "enemies" if power.spares_friends else "everyone else"
    terms = {
        f"{power.cost} magic": power.cost,
        f"{(power.check or '').title()} check": power.check,
        f"training {power.training}": True,
        "swift": power.is_swift,
        "arcane": power.is_arcane,
    }
    places = {
        {Aim.FRIEND: "A friend", Aim.ENEMY: "An enemy", Aim.SQUARE: "A square"}.get(power.aim, "Itself"): True,
        f"within {power.range}": power.aim is not Aim.SELF and has_own_range,
        f"and {whom if power.is_hostile else 'friends'} within {power.radius} of that": power.radius,
    }
    if power.aim is Aim.SELF and power.is_hostile:
        places = {f"{whom.capitalize()} within {power.radius}": True}
    said = ", ".join(term for term, holds in terms.items() if holds)
    return capital(said), " ".join(place for place, holds in places.items() if holds), *does


def _effect(effect: Effect, power: Power) -> str:
    amount, boon = effect.amount * power.training, trained(effect.boon or Boon(), power.training)
    strike = ["A weapon attack", *[f"{amount:+} damage"] * bool(amount)]
    strike += [*[f"{effect.dexterity:+} Dexterity"] * bool(effect.dexterity), *["never blocked"] * effect.pierces]
    said = {
        Do.DAMAGE: f"{amount} damage",
        Do.DRAIN: f"{amount} damage, half of which heals the user",
        Do.HEAL: f"Heals {amount}",
        Do.RESTORE: f"Restores {amount} magic",
        Do.GRANT: boon_text(boon, None if power.is_passive else boon.turns),
        Do.CLEANSE: "Ends every ailment",
        Do.PUSH: f"Pushes back {amount}",
        Do.FRIGHTEN: f"Puts to flight for {amount} squares",
        Do.STRIKE: ", ".join(strike),
        Do.TELEPORT: f"Teleports up to {amount or power.range} squares",
        Do.HIDE: "Hides",
        Do.REVEAL: "Reveals the hidden",
    }[effect.do]
    if effect.do is Do.GRANT and power.is_swift and (effect.on_self or power.aim is Aim.SELF):
        said += " besides this one"
    escape = "halves it" if effect.do in (Do.DAMAGE, Do.DRAIN) else "resists"
    resist = f"; {effect.resist.title()} {escape}" if effect.resist else ""
    return "On the user: " * (effect.on_self and power.aim is not Aim.SELF) + said + resist


def effects_text(power: Power, effects: Iterable[Effect]) -> str:
    """Some of its effects, to follow a colon, with no word of resisting them."""
    said = (_effect(replace(effect, resist=None), power) for effect in effects)
    return "; ".join(words[:1].lower() + words[1:] for words in said)


def boon_text(boon: Boon, turns: int | None) -> str:
    numbers = {"armour": boon.armor, "move": boon.move, "damage": boon.damage, "damage from hiding": boon.ambush}
    parts = [
        *_stats(boon.stats, "+"),
        *(f"{each} in checks" for each in _stats(boon.checks, "+")),
        *(f"{amount:+} {name}" for name, amount in (numbers | {"HP a turn": boon.health}).items() if amount),
        *["Stunned"] * boon.stuns,
        *["Cannot move"] * boon.roots,
    ]
    return ", ".join(parts) + f" for {counted(turns or 0, 'turn')}" * bool(turns)


def _stats(stats: Stats, sign: str) -> list[str]:
    return [f"{stats.of(stat):{sign}} {stat.title()}" for stat in Stat if stats.of(stat)]
