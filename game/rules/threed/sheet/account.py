"""How a sheet was understood: every derived number with its working, and each card in plain words."""

from fractions import Fraction

from game.engine.english import listed
from game.rules.threed.blows import ranks_against
from game.rules.threed.components import Effects, Kit
from game.rules.threed.downtime import share_of_rest
from game.rules.threed.gear import holdings
from game.rules.threed.model import Aptitude, Area, Armor, Character, Gear, Points, Skill, Weapon, rounded
from game.rules.threed.model.cards import Card
from game.rules.threed.numbers import LEAST_MOVEMENT, derive, gait, wielding_rate
from game.rules.threed.wording import figures, pounds

CUMBERSOME, SLOWEST = 5, 9
"""Wielding Rates: the first that the rulebook advises against, and the last that can land within a round."""


class Workings:
    """A character's numbers under no optional rule, by default with all its gear."""

    def __init__(self, character: Character, kit: Kit | None = None) -> None:
        kit = kit or Kit()
        self.character, self.held = character, holdings(character, kit)
        self.gait = gait(character, self.held, character.body_flesh, character.maps)
        self.stats = derive(character, kit, Effects())
        self.ranks = dict(zip(Area, ranks_against(self.held.armor, "", self.held.bonus.armor), strict=True))
        self.average_rank = rounded(Fraction(sum(self.ranks.values()), len(Area)))

    def numbers(self) -> dict[str, int | Fraction]:
        """By the keys under which a sheet may give them."""
        steps = self.gait
        return {
            "flesh_weight": steps.flesh_weight,
            "total_encumbrance": steps.encumbrance,
            "movement_bonus": steps.bonus,
            "movement_penalty": steps.penalty,
            **{field: getattr(self.stats, field) for field in self.stats.__struct_fields__},
            **{f"{area.lower()}_armor": rank for area, rank in self.ranks.items()},
            "average_armor": self.average_rank,
        }

    def lines(self) -> dict[str, str]:
        """The working of each, by the same keys."""
        return _movement(self) | _battle(self)


def describe(character: Character, caps: Points) -> list[str]:
    workings, maps = Workings(character), character.maps
    points = (
        f"{each.title()} {f'{caps.of(each)} of ' * (caps.of(each) < maps.of(each))}{maps.of(each)}" for each in Aptitude
    )
    ranks = ", ".join(f"{area} {rank}" for area, rank in workings.ranks.items())
    held, origins = workings.held, [*filter(None, [character.culture]), *character.professions]
    return [
        f"{', '.join(points)}.",
        f"Human Age {character.age}, {character.height} in, {pounds(character.weight)} lb, "
        f"Body Flesh {character.body_flesh}%.",
        *workings.lines().values(),
        *(
            rate_line(weapon, derive(character, Kit(in_hand=weapon.name), Effects()).movement)
            for weapon in held.weapons
        ),
        f"Armour: {ranks}; average {workings.average_rank}.",
        *map(card_line, (*origins, *held.gear, *held.skills)),
        *[f"May try untrained: {listed(skill.name for skill in held.untrained)}."] * bool(held.untrained),
        *_changed(character),
    ]


def card_line(card: Card) -> str:
    kind = "armour" if isinstance(card, Armor) else type(card).__name__.lower()
    count = f" x{card.count}" if isinstance(card, Gear) and card.count > 1 else ""
    return " ".join([f"{card.name}{count} ({kind}):", *(f"{line}." for line in figures(card))])


def decimal(value: Fraction) -> str:
    return f"{float(value):.2f}".rstrip("0").rstrip(".")


def _cards(amount: int) -> str:
    return f" {'-' if amount < 0 else '+'} {abs(amount)} from cards" * bool(amount)


def _movement(workings: Workings) -> dict[str, str]:
    character, steps, held = workings.character, workings.gait, workings.held
    flesh, carried, load, bonus, penalty = map(decimal, steps[:5])
    penalties = f" + penalties {pounds(held.penalties)}" * bool(held.penalties)
    lines = {
        "flesh_weight": f"Flesh Weight {flesh} lb = {pounds(character.weight)} x {character.body_flesh}%.",
        "total_encumbrance": f"Total Encumbrance {load} lb = flesh {flesh} + carried {carried}{penalties}.",
    }
    if character.movement is None:
        age, height, (_, _, reaction, vigor) = character.age, character.height, character.maps
        lines["movement_bonus"] = (
            f"Movement Bonus {bonus} = height {height} x 20 / (flesh {character.body_flesh} + age {age})."
        )
        lines["movement_penalty"] = (
            f"Movement Penalty {penalty} = (age {age} + encumbrance {load}) x 20 / height {height}."
        )
        working = f"{bonus} + (Reaction {reaction} + Vigor {vigor}) / 3 - {penalty}"
    else:
        working = f"{character.movement} set outright"
    floor = ", raised to the least" * (steps.movement + held.bonus.movement < LEAST_MOVEMENT)
    riding = f" On its {held.mount.name} it covers {held.mount.speed}." if held.mount else ""
    lines["movement"] = (
        f"Movement {workings.stats.movement} ft = {working}{_cards(held.bonus.movement)}{floor}.{riding}"
    )
    return lines


def _battle(workings: Workings) -> dict[str, str]:
    character, stats, held = workings.character, workings.stats, workings.held
    desire, mind, reaction, vigor = (f"{each.title()} {character.maps.of(each)}" for each in Aptitude)
    flesh, movement, bonus = f"flesh {character.body_flesh}", f"Movement {stats.movement}", held.bonus
    weights = f"body {pounds(character.weight)} + carried {pounds(held.carried)}"
    night = f"Eight hours' rest gives each aptitude up to {share_of_rest(stats.recovery, 8, character.maps.vigor)}."
    speed = f"the mount's {held.mount.speed}" if held.mount else movement
    return {
        "initiative": f"Initiative {stats.initiative} = {reaction} - {flesh}{_cards(bonus.initiative)}.",
        "attack": f"Attack {stats.attack} = ({desire} + {mind}) / 5 + {movement}{_cards(bonus.attack)}.",
        "defense": f"Defense {stats.defense} = ({reaction} + {mind} + {movement}) / 5{_cards(bonus.defense)}.",
        "toughness": f"Toughness {stats.toughness} = ({desire} + {vigor}) / 5 + {flesh}{_cards(bonus.toughness)}.",
        "recovery": f"Recovery {stats.recovery} = {vigor} / 10. {night}",
        "movement_force": f"Movement Force {stats.movement_force} = ({weights}) / 10 + {speed} / 2.",
    }


def rate_line(weapon: Weapon, movement: int) -> str:
    rate = wielding_rate(weapon, movement)
    remark = ", too slow to land within a round" if rate > SLOWEST else ", which is cumbersome" * (rate >= CUMBERSOME)
    floor = ", and never below 0" * (weapon.force < movement)
    return f"{weapon.name}: Wielding Rate {rate} = (Force {weapon.force} - Movement {movement}) / 10{floor}{remark}."


def _changed(character: Character) -> list[str]:
    cards: list[Gear | Skill] = [*character.gear, *character.skills]
    idle = [card.name for card in cards if card.changes and not any(change.cards for change in card.changes)]
    changed = dict.fromkeys(name for card in cards for change in card.changes for name in change.cards)
    shown = [name for name in changed if any(card.name == name for card in cards)]
    return [
        *[f"The figures of {listed(shown)} include the changes that other cards make now."] * bool(shown),
        *(f"{name} changes no card that this character has." for name in idle),
    ]
