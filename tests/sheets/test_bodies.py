"""Body plans, materials, Critical results, ways of moving and looks."""

import pytest

from game.rules.pvp.model import Bar, Change, Consequence, DamageKind, Loss, Trait
from tests.pvp.table import altered, reading
from tests.sheets.bench import sheet_of, told

TANK = """Tank
[VITALITY]
Hull: 300/100 (Steel/Ceramic)
Turret: 200 (Steel)
Cannon: 80 (Steel)
Left Track: 90 (Steel)
Right Track: 90 (Steel)
[MOVEMENT]
MP: 3
[STATUS]
Critical:
Hull: Instant Kill
[COMMAND LIST]
Fire Cannon
Active Primary
Range: 2-8
Effect: 50DP
Accuracy: -
[NOTES]
"""


def parents(text):
    return [part.parent for part in sheet_of(text).anatomy.parts]


@pytest.mark.parametrize(
    "notes",
    [
        "Links: Hull > Turret > Cannon; Hull > Left Track, Right Track",
        "Links: Hull-Turret-Cannon, Hull-Tracks",
        "Links:\n- Turret mounted on Hull\n- Cannon linked to Turret\n- both tracks attached to the Hull\nAn antique.",
        "An old model. The Turret and the tracks are attached to the Hull. The Cannon is mounted on the Turret.",
    ],
)
def test_notes_link_the_parts(notes):
    assert parents(TANK + notes) == [None, 0, 1, 0, 0]


@pytest.mark.parametrize("link", [", attached to Hull", " (mounted on the hull)", " - linked to Hull."])
def test_a_part_names_what_it_hangs_from_and_the_rest_stand_alone(link):
    assert parents(altered({"200 (Steel)": f"200 (Steel){link}"}, TANK)) == [None, 0, None, None, None]


@pytest.mark.parametrize(
    ("links", "said"),
    [
        ("Hull > Turret > Cannon > Hull", "hang from itself"),
        ("Hull > Cannon; Turret > Cannon", "already hangs from Hull"),
        ("Hull > Turet", "did you mean 'Turret'"),
        ("Tracks > Hull", "several parts"),
        ("all over the place", "cannot read the link"),
    ],
)
def test_a_bad_link_is_an_error_on_its_line(links, said):
    ((line, message),) = told(f"{TANK}Links: {links}")
    assert line.startswith("Links")
    assert said in message


@pytest.mark.parametrize(
    ("note", "reductions", "pierce_resistant"),
    [
        ("Reduces damage from bullets by 5DP.", {DamageKind.BULLET: 5}, False),
        (
            "Hard tiles. Reduces total damage from bullets (except piercing rounds) by 2DP",
            {DamageKind.BULLET: 2},
            False,
        ),
        ("Resists lasers and shrapnel.", {DamageKind.ENERGY: 1, DamageKind.EXPLOSIVE: 1}, False),
        ("-3 energy damage, pierce resistant", {DamageKind.ENERGY: 3}, True),
        ("Absorbs 2 damage per hit.", dict.fromkeys(DamageKind, 2), False),
        ("Light, and reduces chafing.", {}, False),
    ],
)
def test_a_note_says_what_a_material_resists(note, reductions, pierce_resistant):
    material = sheet_of(f"{TANK}Ceramic: {note}").anatomy.parts[0].material
    assert (dict(material.reductions), material.pierce_resistant) == (reductions, pierce_resistant)


def critical(line):
    return sheet_of(altered({"Hull: Instant Kill": f"{line}\nHull: Instant Kill"}, TANK)).anatomy.criticals[0]


@pytest.mark.parametrize(
    ("result", "field", "value"),
    [
        ("FOV-3", "changes", (Change(Trait.FOV, -3),)),
        ("loses hover", "changes", (Change(Trait.HOVER, -1),)),
        ("can no longer fly", "changes", (Change(Trait.HOVER, -1),)),
        ("cannot move", "bars", (Bar.MOVING,)),
        ("Immobilized", "bars", (Bar.MOVING,)),
        ("unable to use Fire Cannon", "disables", ("Fire Cannon",)),
        ("can't use the Cannon", "disables", ("Fire Cannon",)),
        ("Cannon disabled", "disables", ("Fire Cannon",)),
        ("MP reduced by 1,5", "mp", 15),
        ("unit is destroyed", "consequence", Consequence.KILL),
    ],
)
def test_a_critical_result_is_read_from_any_of_its_wordings(result, field, value):
    assert getattr(critical(f"Turret: {result}"), field) == value


@pytest.mark.parametrize(
    ("parts", "losses"),
    [
        ("Left Track and Right Track", (Loss((3, 4), 2),)),
        ("Two tracks destroyed", (Loss((3, 4), 2),)),
        ("Loss of either track", (Loss((3, 4)),)),
        ("Hull, Turret and Cannon", (Loss((0,)), Loss((1,)), Loss((2,)))),
    ],
)
def test_critical_parts_are_all_of_a_pair_or_any_of_a_list(parts, losses):
    assert critical(f"{parts}: MP-1").losses == losses


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("Hover: yes", "hovers", True),
        ("Terrain Rating: - (hovering)", "hovers", True),
        ("Hover: no", "hovers", False),
        ("Thrusters: up to 2 levels", "thrusters", 4),
        ("Jetpack", "thrusters", 6),
        ("Wall-jump: 1,5", "wall_climb", 3),
        ("Climbing Spikes: 4", "wall_climb", 8),
        ("Jump Max: none", "jump_max", 0),
    ],
)
def test_movement_lists_the_ways_of_moving(line, field, value):
    assert getattr(sheet_of(altered({"MP: 3": f"MP: 3\n{line}"}, TANK)).mobility, field) == value


@pytest.mark.parametrize(
    ("changes", "look", "floats"),
    [
        ({}, "walker", False),
        ({"MP: 3": "MP: 3\nHover: yes"}, "drone", True),
        ({"Steel/": "Flesh/"}, "soldier", False),
        ({"Critical:": "Look: Crawler\nCritical:"}, "crawler", False),
    ],
)
def test_the_look_is_stated_or_follows_from_the_body(changes, look, floats):
    text = altered(changes, TANK) + "Description: Slow\nand sure."
    profile = reading(text).profile
    assert (profile.look, sheet_of(text).look, profile.floats, profile.summary) == (
        look,
        look,
        floats,
        "Slow and sure.",
    )
