"""The Tiled kit offers what the game reads, and shows no value that the game would read otherwise."""

import json
from xml.etree import ElementTree

import pytest

from game.board.blocks import Terrain
from game.board.space import Direction
from game.engine.goals import GoalKind
from game.engine.mechanics.obstacles import DIFFICULTIES, TESTS
from game.files.checks import check
from game.files.making.kit import PROJECT
from game.files.making.starters import new_map
from game.files.shipped import MAPS, STARTERS
from game.files.tiled import load_map
from game.files.tiled.slips import MARKERS
from game.play.skirmishing.skirmish import SIDES
from game.rules import RULESETS

SETTINGS = json.loads((MAPS / PROJECT).read_text())
ENUMS = {each["name"]: each["values"] for each in SETTINGS["propertyTypes"] if each["type"] == "enum"}
CLASSES = {each["name"]: each for each in SETTINGS["propertyTypes"] if each["type"] == "class"}
OBJECT_CLASSES = {name: each["members"] for name, each in CLASSES.items() if each["useAs"] == ["object"]}
TEMPLATES = sorted(MAPS.glob("templates/*.tx"))
UNCHOSEN = ""


def with_objects(folder, ruleset, objects):
    """The starter, with more on its layer of areas."""
    path = new_map(str(folder), RULESETS[ruleset]).path
    path.write_text(path.read_text("utf-8").replace("</objectgroup>", f"{objects}</objectgroup>", 1), "utf-8")
    return path


def test_the_drop_downs_hold_the_games_own_words():
    assert {
        "Terrain": list(Terrain),
        "Ruleset": list(RULESETS),
        "TurnOrder": [UNCHOSEN, *(order for rules in RULESETS.values() for order in rules.turn_orders)],
        "Region": ["none", *(region for rules in RULESETS.values() for region in rules.regions)],
        "Side": list(SIDES),
        "GoalSide": ["any", *SIDES],
        "Facing": [UNCHOSEN, *(way.value for way in Direction)],
        "Reactions": ["standing", "ask"],
        "Goal": sorted(GoalKind, key=lambda kind: kind is GoalKind.DEFEAT),
        "Test": list(TESTS),
        "Difficulty": list(DIFFICULTIES),
    } == ENUMS


def test_each_class_offers_every_property_that_the_game_reads():
    offered = {name: {member["name"] for member in members} for name, members in OBJECT_CLASSES.items()}
    assert offered == {name: set(keys) for name, keys in MARKERS.items()}


def test_tiled_1_8_gets_the_same_classes():
    def row(member):
        return member["name"], member["type"], member.get("propertyType"), str(member["value"]).lower()

    older = {
        kind.get("name"): [tuple(map(each.get, ("name", "type", "propertytype", "default"))) for each in kind]
        for kind in ElementTree.parse(MAPS / SETTINGS["objectTypesFile"]).getroot()
    }
    assert older == {name: list(map(row, members)) for name, members in OBJECT_CLASSES.items()}


def test_every_drop_down_is_set_to_one_of_its_choices():
    """A drop-down cannot show any other value, though the game would read it."""
    files = [*MAPS.glob("*.t[ms]x"), *TEMPLATES, STARTERS / "map.tmx"]
    written = [each for path in files for each in ElementTree.parse(path).iterfind(".//property[@propertytype]")]
    members = [member for each in CLASSES.values() for member in each["members"] if "propertyType" in member]
    chosen = {(each.get("propertytype"), each.get("value")) for each in written}
    chosen |= {(member["propertyType"], member["value"]) for member in members}
    assert {enum for enum, _ in chosen} == ENUMS.keys()
    assert [(enum, value) for enum, value in chosen if value not in ENUMS[enum]] == []


def test_the_checkouts_commands_save_first_and_go_through_its_launcher():
    commands = {command["shortcut"]: command for command in SETTINGS["commands"]}
    assert {key: command["arguments"].split() for key, command in commands.items()} == {
        "F5": ["%projectpath/../run.py", "play", "%mapfile", "--watch"],
        "F6": ["%projectpath/../run.py", "check", "%mapfile"],
    }
    assert all(command["saveBeforeExecute"] and command["showOutput"] for command in commands.values())


@pytest.mark.parametrize("ruleset", [name for name, rules in RULESETS.items() if rules.read_trial])
def test_every_template_plays_as_it_is_dropped(tmp_path, ruleset):
    dropped = (
        f'<object id="{90 + n}" template="templates/{path.name}" x="{64 * n}" y="448"/>'
        for n, path in enumerate(TEMPLATES)
    )
    findings = check(with_objects(tmp_path, ruleset, "".join(dropped)))
    assert findings.problems == []
    assert sorted(findings.fields["sides"]) == sorted(SIDES)
    assert [(each["name"], each["hidden"]) for each in findings.fields["obstacles"]] == [
        ("Stuck door", False),
        ("Trap", True),
    ]


def test_an_object_needs_nothing_but_its_class(tmp_path):
    drawn = (f'<object id="{90 + n}" type="{name}" x="{64 * n + 8}" y="460"/>' for n, name in enumerate(MARKERS))
    findings = check(with_objects(tmp_path, "dark-order", "".join(drawn)))
    assert findings.problems == []
    assert [(goal["kind"], goal["side"], goal["rounds"]) for goal in findings.fields["goals"]][-1] == ("hold", None, 3)


def test_props_change_nothing_on_the_board(tmp_path):
    path = new_map(str(tmp_path), RULESETS["pvp-rp"]).path
    bare, tree = load_map(path).board.columns, ElementTree.parse(path)
    props = tree.find("tileset[@source='props.tsx']")
    first, count = int(props.get("firstgid")), int(ElementTree.parse(MAPS / "props.tsx").getroot().get("tilecount"))
    data = tree.find("layer[@name='Props upstairs']/data")
    data.text = ",".join(str(first + cell % count) for cell in range(data.text.count(",") + 1))
    tree.write(path)
    assert load_map(path).board.columns == bare
