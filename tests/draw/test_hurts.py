from itertools import combinations

import pygame
import pytest

from game.draw.pieces.ailments import FAMILIES, sign, signs_of
from game.draw.pieces.figures import body
from game.draw.projection import Projection
from tests.draw.test_looks import ABOVE, every_look, figure, pixels

SMALL = Projection(48, False)
EXAMPLES = {
    "burning": ("Burning", "on fire", "Firecloud"),
    "poisoned": ("Venom Cut", "Poison", "Disease"),
    "bleeding": ("Bleeding Out",),
    "stunned": ("Daze", "Staggered", "Stupor"),
    "frozen": ("Frost Fetter",),
    "slowed": ("Pinning Shot", "Hamstring", "Leaden Curse"),
    "blinded": ("Blinded", "False Lights"),
    "shocked": ("EMP", "Shock", "Lightning Strike"),
    "afraid": ("Wail", "Scent of Fear"),
    "marked": ("Mark Quarry",),
    "weary": ("Tiring",),
    "cursed": ("Wither", "\u041f\u043e\u0440\u0447\u0430"),
    "shielded": ("Aegis", "Stone Ward", "Stoneskin"),
    "hasted": ("Sprint", "Wind Walk"),
    "raging": ("Battle Rage", "Burning Hands"),
    "blessed": ("Blessing", "Something New"),
}


def shown(one, view=SMALL):
    """Its colours on a fixed patch of the plane."""
    patch, (picture, (left, top)) = pygame.Surface((96, 128)), body(one, view)
    patch.blit(picture, (left + 48, top + 88))
    return pygame.surfarray.array3d(patch).astype(int)


def changed(one, other):
    return (abs(one - other).sum(axis=2) > 60).sum()


@every_look
@pytest.mark.parametrize("view", [SMALL, ABOVE])
def test_each_stage_of_wounds_shows(look, view):
    stages = [pixels(body(figure(look, health=health), view)[0]) for health in (1, 0.9, 0.7, 0.4, 0.1)]
    assert stages[0] == stages[1]
    assert len(set(stages)) == 4


@pytest.mark.parametrize(("family", "traits"), FAMILIES.items(), ids=FAMILIES)
def test_an_ailment_is_known_by_its_name_and_marks_the_figure_without_hiding_it(family, traits):
    assert {signs_of(((name, traits.is_harmful),)) for name in EXAMPLES[family]} == {(family,)}
    plain, ailing = (
        shown(figure("knight", badges=badges)) for badges in ((), ((EXAMPLES[family][0], traits.is_harmful),))
    )
    solid = plain.any(axis=2)
    assert changed(plain, ailing) > 40
    assert (abs(plain - ailing).sum(axis=2)[solid] > 120).mean() < 0.4


def test_signs_differ_in_shape():
    shapes = [(pygame.mask.from_surface(sign(family, 1)), sign(family, 1).corner) for family in FAMILIES]
    for (one, here), (other, there) in combinations(shapes, 2):
        assert one.overlap_area(other, (there[0] - here[0], there[1] - here[1])) < 0.7 * max(one.count(), other.count())


def test_three_signs_at_most_show_the_harmful_first_and_none_for_what_the_bearing_shows():
    badges = (("Aegis", False), ("Down", True), ("Daze", True), ("Stun", True), ("Poison", True), ("Sprint", False))
    assert signs_of(badges) == ("stunned", "poisoned", "shielded")


def test_a_ghost_tells_nothing_of_the_units_state():
    ghost = figure("knight", ghost=True)
    assert body(ghost._replace(health=0.1, badges=(("Burning", True),), gesture="walk"), SMALL) == body(ghost, SMALL)
