"""The enemies that a unit is measured against. They are like those of the roster, cut down to what decides a fight."""

from game.rules.pvp.model import Anatomy, Blow, DamageKind, Material, Part

_KEVLAR = Material("Kevlar", ((DamageKind.BULLET, 1),))
_METAL = Material("Metal", ((DamageKind.BULLET, 1), (DamageKind.EXPLOSIVE, 1)), pierce_resistant=True)

MARKS = tuple(
    Anatomy((Part("Mark", flesh, armor, inner, material),), ())
    for flesh, armor, inner, material in (
        (100, 30, "Flesh", _KEVLAR),
        (100, 55, "Flesh", _KEVLAR),
        (100, 80, "Flesh", _METAL),
        (130, 80, "Steel", _METAL),
    )
)
"""Each is a body's weakest vital part."""

VOLLEYS = (
    (Blow(13, kind=DamageKind.BULLET, unarmored_percent=200), 2.0),
    (Blow(15, kind=DamageKind.BULLET, flesh_percent=150), 2.0),
    (Blow(20, flesh_percent=200), 2.0),
    (Blow(38, piercing=True, flesh_percent=150), 0.8),
    (Blow(30, kind=DamageKind.ENERGY, flesh_percent=150), 0.8),
)
"""Each is a blow, and the hits that it makes in a move."""
