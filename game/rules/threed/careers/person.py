"""All that a sheet says of a character, as one value that the rules of making and of camp can change."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.threed.components import Kit
from game.rules.threed.downtime import age_points
from game.rules.threed.gear import Tally
from game.rules.threed.model import FISTS, Armor, Character, Culture, Item, Points, Profession, Skill, Weapon
from game.rules.threed.model.cards import Card
from game.rules.threed.numbers import human_age
from game.rules.threed.record import Career, Creation, Experience
from game.rules.threed.sheet.current import Current
from game.rules.threed.sheet.fields import name_key

HUMAN_SPAN, HUMAN_PEAK = 100, 30
_FIELD_OF: dict[type[Card], str] = {
    Profession: "professions",
    Skill: "skills",
    Weapon: "weapons",
    Armor: "armor",
    Item: "items",
}


class Person(Struct, frozen=True, kw_only=True):
    character: Character
    current: Current
    real_age: int
    gender: str = ""
    creation: Creation | None = None
    experience: Experience = Experience()
    career: Career | None = None
    written: frozenset[str] = frozenset()
    """The names of the cards that the sheet writes out. Their counts are its player's to edit."""

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def maps(self) -> Points:
        return self.character.maps

    @property
    def culture(self) -> Culture | None:
        return self.character.culture

    @property
    def kit(self) -> Kit:
        return self.current.kit

    @property
    def is_hurt(self) -> bool:
        return self.current.caps != self.maps

    @property
    def is_rolled(self) -> bool:
        return bool(self.creation and self.creation.rolls)

    @property
    def span(self) -> int:
        return self.culture.age_span if self.culture else HUMAN_SPAN

    @property
    def peak(self) -> int:
        """As a Human Age."""
        return human_age(self.culture.age_peak, self.span) if self.culture else HUMAN_PEAK

    @property
    def age_points(self) -> int:
        return age_points(self.character.age, self.peak)

    @property
    def free_axp(self) -> int:
        """Below 0 if points are still to be given up."""
        return self.age_points - self.experience.axp

    @property
    def free_lxp(self) -> int:
        return self.experience.earned_lxp - self.experience.skill_lxp - self.experience.aptitude_lxp

    @property
    def aptitude_room(self) -> int:
        """The LXPs that may still go on aptitudes, where some are for skills only. Below 0 if too many have."""
        held = self.experience
        return held.earned_lxp * (100 - held.skill_percent) // 100 - held.aptitude_lxp

    @property
    def learned(self) -> tuple[Skill, ...]:
        """Its skills but for its culture's, which cost nothing and are never lost."""
        inborn = self.culture.skills if self.culture else ()
        return tuple(skill for skill in self.character.skills if skill.name not in inborn)

    @property
    def career_so_far(self) -> Career:
        return self.career or Career()

    def has(self, name: str) -> bool:
        """Gear and skills may not share a name."""
        return any(name_key(card.name) == name_key(name) for card in (*self.character.gear, *self.character.skills))

    def with_body(self, **changes: object) -> Self:
        return replace(self, character=replace(self.character, **changes))

    def with_career(self, **changes: object) -> Self:
        return replace(self, career=replace(self.career_so_far, **changes))

    def with_experience(self, **changes: object) -> Self:
        return replace(self, experience=replace(self.experience, **changes))

    def with_kit(self, **changes: object) -> Self:
        return replace(self, current=self.current._replace(kit=replace(self.kit, **changes)))

    def with_caps(self, caps: Points) -> Self:
        return replace(self, current=self.current._replace(caps=caps))

    def with_maps(self, maps: Points) -> Self:
        """Each wound stays as deep as it was, but never takes the last point."""
        caps = maps.less(self.maps.less(self.current.caps))
        return self.with_body(maps=maps).with_caps(Points(*(max(1, own) for own in caps)))

    def holding(self, card: Card) -> Self:
        """In the place of any of its name, or else last."""
        cards = {each.name: each for each in getattr(self.character, _FIELD_OF[type(card)])} | {card.name: card}
        return self.with_body(**{_FIELD_OF[type(card)]: tuple(cards.values())})

    def without(self, card: Card) -> Self:
        """Nothing that is remembered of the card outlasts it, since the sheet could not name it."""
        field = _FIELD_OF[type(card)]
        less = self.with_body(
            **{field: tuple(each for each in getattr(self.character, field) if each.name != card.name)}
        )
        if isinstance(card, Profession):
            return less

        def others(tally: Tally) -> Tally:
            return tuple(pair for pair in tally if pair[0] != card.name)

        kit, career = self.kit, self.career
        less = less.with_kit(
            **{key: others(getattr(kit, key)) for key in ("gone", "shots", "wear", "penetration")},
            in_hand=kit.in_hand * (kit.in_hand != card.name or card.name == FISTS.name),
            unloaded=tuple(name for name in kit.unloaded if name != card.name),
        )
        if career is None:
            return less
        training = career.training
        return less.with_career(
            practises=tuple(name for name in career.practises if name != card.name),
            unused=others(career.unused),
            learned_in=others(career.learned_in),
            training=replace(training, replaces="") if training and training.replaces == card.name else training,
        )
