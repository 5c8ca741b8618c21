import random
from itertools import combinations, product

import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect

from game.engine.showing.looks import LOOKS
from game.engine.showing.panels import BodyDiagram, BodyPart, Layer
from game.ui.canvas import Canvas
from game.ui.hud.body.diagram import draw_body, lay_out

ROOM = FRect(20, 20, 126, 250)
AREAS_ROOM = FRect(20, 20, 152, 120)


def body(*entries):
    """Each entry is "NAME:DP:PARENT", and a name that ends in ! is vital."""
    parts = []
    for entry in entries:
        name, dp, parent = [*entry.split(":"), ""][:3]
        armor = Layer("Steel", int(dp), int(dp))
        parts.append(BodyPart(name.rstrip("!"), None, armor, vital=name.endswith("!"), parent=parent))
    return BodyDiagram(tuple(parts))


def paired(*entries):
    return [entry.replace("*", side) for entry in entries for side in ("Left", "Right")]


JOINTS = ["Shoulder", "Elbow", "Arm", "Hand", "Thigh", "Knee", "Leg", "Ankle", "Foot"]
HUMAN = ["Head!:200", "Neck!:99", "Torso!:200", "Back:75", "Waist:99", *paired(*(f"* {one}:99" for one in JOINTS))]
ENDS = ("Front", "Middle", "Rear")
HUMANS = {
    "human": body(*HUMAN),
    "winged": body(*HUMAN, "Tail:50:Waist", "Wings:50:Back", "Backpack:50:Back"),
    "maimed": body(*(entry for entry in HUMAN if not entry.startswith(("Left Hand", "Left Arm", "Right Foot")))),
    "six parts": body("head!:9", "torso!:9", *paired("* arm:9", "* leg:9")),
}
OTHERS = {
    "walker": body(
        *("Hull!:500", "Cockpit!:200:Hull", "Sensor:60:Cockpit", "Mortar:150:Hull", "Reactor!:180:Hull"),
        *paired("* Arm:200:Hull", "* Leg:320:Hull"),
    ),
    "tank": body(
        *("Hull!:600", "Turret:350:Hull", "Main Gun:150:Turret", "Machine Gun:50:Turret", "Engine!:200:Hull"),
        *paired("* Track:400:Hull"),
    ),
    "spider": body(
        *("Thorax!:300", "Head!:120:Thorax", "Abdomen:260:Thorax"),
        *paired(*(f"* {end} Leg:90:Thorax" for end in ENDS), *(f"* {end} Claw:50:* {end} Leg" for end in ENDS)),
    ),
    "drone": body("Core!:80", "Camera:20:Core", *paired("* Rotor:30:Core")),
    "quadcopter": body("Core!:80", *(f"Rotor {n}:30:Core" for n in range(1, 5))),
    "forked": body("Body:200", *paired("* Arm:90:Body", "* Gun:40:* Arm", "* Shield:70:* Arm")),
    "single": body("Blob!:100"),
    "unlinked": body("Crystal!:200", "Shell:120", "Spore Sac:60", "Root:90", "Tendril:40", "Maw:70"),
    "looped": body("Ring:50:Chain", "Chain:50:Ring", "Knot:50:Knot", "Stray:0:Nowhere"),
    "sixty": body(
        "Segment 1!:90",
        *(f"Segment {n}:90:Segment {n - 1}" for n in range(2, 21)),
        *paired(*(f"* Leg {n}:30:Segment {n}" for n in range(1, 21))),
    ),
    "two hundred": body(*(f"Cell {n}:{10 + n}:Cell {n - 1}" for n in range(200))),
}
PLANS = HUMANS | OTHERS
AREAS = body("Head:9:Body", "Body:9", "Arms:9:Body", "Legs:9:Body")


def drawn(diagram, mouse=None, aims=(), aimed="", pick=None, room=ROOM):
    canvas = Canvas(pygame.Surface((1280, 720)), mouse)
    return canvas, draw_body(canvas, room, diagram, aims, aimed, pick)


def boxes(diagram):
    return {plate.part.name: plate.box for plate in lay_out(diagram, ROOM.size).plates}


@pytest.mark.parametrize("room", [ROOM, FRect(20, 20, 126, 170)], ids=["tall", "short"])
@pytest.mark.parametrize("plan", PLANS)
def test_every_part_takes_a_click_inside_the_room(plan, room):
    picked = []
    canvas, _ = drawn(PLANS[plan], pick=picked.append, room=room)
    for spot in canvas.hotspots:
        assert room.inflate(2, 2).contains(spot.rect)
        canvas.hotspot_at(spot.rect.center).action()
    assert sorted(picked) == sorted(part.name for part in PLANS[plan].parts)


@pytest.mark.parametrize("plan", PLANS)
def test_only_people_are_drawn_as_the_human_figure(plan):
    assert any(not plate.named for plate in lay_out(PLANS[plan], ROOM.size).plates) == (plan in HUMANS)


def test_any_links_give_each_part_a_plate_of_its_own():
    words = ["Left", "Right", "Front", "Rear", "Leg", "Head", "Tail", "Pod"]
    for seed in range(60):
        rng = random.Random(seed)
        names = [f"{' '.join(rng.sample(words, 2))} {'x' * n}" for n in range(rng.randint(1, 30))]
        placed = boxes(body(*(f"{name}:{rng.randint(0, 900)}:{rng.choice([*names, ''])}" for name in names)))
        assert sorted(placed) == sorted(names)
        assert not any(a.colliderect(b) for a, b in combinations(placed.values(), 2))


def test_names_place_the_parts_and_dp_sizes_them():
    walker, spider = boxes(OTHERS["walker"]), boxes(OTHERS["spider"])
    assert walker["Right Arm"].right < walker["Hull"].left < walker["Hull"].right < walker["Left Arm"].left
    assert walker["Sensor"].y < walker["Cockpit"].y < walker["Hull"].y < walker["Left Leg"].y
    assert walker["Sensor"].h < walker["Left Arm"].h < walker["Left Leg"].h < walker["Hull"].h
    assert spider["Left Front Leg"].y < spider["Left Middle Leg"].y < spider["Left Rear Leg"].y


@pytest.mark.parametrize(("plan", "links"), [("walker", 8), ("spider", 14), ("unlinked", 0)])
def test_only_linked_parts_are_joined(plan, links):
    assert len(lay_out(OTHERS[plan], ROOM.size).struts) == links


def test_the_part_under_the_mouse_is_returned():
    x, y = boxes(OTHERS["tank"])["Turret"].move(ROOM.topleft).center
    assert drawn(OTHERS["tank"], (round(x), round(y)))[1].name == "Turret"
    assert drawn(OTHERS["tank"], (0, 0))[1] is None


def test_aimed_barred_hurt_and_lost_parts_all_look_different():
    def blob(left, lost=False):
        return BodyDiagram((BodyPart("Blob", Layer("Flesh", left, 9), None, lost),))

    frames = [drawn(blob(9)), drawn(blob(9), aimed="Blob"), drawn(blob(9), aims=["Other"]), drawn(blob(4))]
    frames.append(drawn(blob(0, lost=True)))
    assert len({pygame.image.tobytes(canvas.surface.subsurface(ROOM), "RGB") for canvas, _ in frames}) == len(frames)


def test_both_arms_are_one_part_in_a_body_of_four_areas():
    picked = []
    canvas, _ = drawn(AREAS, pick=picked.append, room=AREAS_ROOM)
    for spot in canvas.hotspots:
        canvas.hotspot_at(spot.rect.center).action()
    # Each has a shape or two, and a reading.
    assert sorted(picked) == sorted(["Head", "Body"] * 2 + ["Arms", "Legs"] * 3)


def test_a_body_of_no_parts_has_nothing_to_click():
    assert drawn(BodyDiagram(()))[0].hotspots == []


def test_each_look_that_is_no_person_has_a_shape_of_its_own():
    layouts = {look: lay_out(replace(AREAS, look=look), AREAS_ROOM.size) for look in LOOKS}
    others = {look for look in LOOKS if layouts[look] != layouts["soldier"]}
    assert others == {"wolf", "gryphon", "drake", "wyrm", "serpent", "beholder", "drone", "crawler", "walker"}
    assert len({layouts[look] for look in others}) == len(others)


@pytest.mark.parametrize("look", LOOKS)
def test_a_click_picks_the_area_that_is_drawn_there(look):
    diagram = replace(AREAS, look=look)
    canvas, _ = drawn(diagram, room=AREAS_ROOM)
    layout = lay_out(diagram, AREAS_ROOM.size)
    assert len(layout.readings) == 4
    for plate in layout.plates:
        assert plate.holds(plate.box.center), "its scar would be drawn off it"
    for x, y in product(range(0, 80, 3), range(0, 120, 3)):
        if under := {f"part {plate.part.name}" for plate in layout.plates if plate.holds((x, y))}:
            assert canvas.hotspot_at((x + 20, y + 20)).name in under


def test_a_players_own_beast_is_a_beast_while_its_parts_fit_one():
    parts = ["Skull!:9", "Chest!:9", "Tail:9", *paired("* Foreleg:9", "* Hind Leg:9")]
    hound = replace(body(*parts), look="wolf")
    assert not any(plate.named for plate in lay_out(hound, ROOM.size).plates)
    placed = boxes(hound)
    assert placed["Right Hind Leg"].x < placed["Right Foreleg"].x < placed["Left Foreleg"].x < placed["Left Hind Leg"].x
    odd = replace(body(*parts, "Saddle:9"), look="wolf")
    assert all(plate.named for plate in lay_out(odd, ROOM.size).plates)


@pytest.mark.parametrize("sheet", ["wasp", "crawler", "ox"])
def test_a_machine_is_drawn_in_its_own_shape(skirmish, sheet):
    player = skirmish("a blue 3,3 east", f"b red 7,3 west {sheet}")
    layout = lay_out(player.director.tableau.units["b"].diagram, ROOM.size)
    assert layout.details
    assert not layout.blanks


def test_a_wolf_is_drawn_as_one_and_its_forelegs_are_aimed_at_as_arms(melee):
    player = melee("a blue 3,3 east knight", "b red 4,3 west wolf", options=("called_shots",))
    while player.director.commander.unit != "a":
        player.key(pygame.K_SPACE)
        player.wait()
    player.hover(player.pixel_of("b"))
    assert lay_out(player.director.tableau.units["b"].diagram, AREAS_ROOM.size).details
    foreleg = next(spot for spot in player.app.canvas.hotspots if spot.name == "part Arms")
    player.click(player.app.canvas.pixels(foreleg.rect).center)
    assert any("Arms" in entry.event.text() for entry in player.battle.log)
