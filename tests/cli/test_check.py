import pytest

from tests.cli.terminal import complaint, highground
from tests.files.folders import SHEET, write_manned_map, write_scenario
from tests.pvp.table import altered, line_of
from tests.tiled.tmx import layer, marker, objects, tmx, write


def test_a_sheet_gives_its_unit(tmp_path):
    status, _, err = result = highground("check", write(tmp_path / "sheet", SHEET), "--json")
    report = result.json
    assert (status, err, report["ok"], report["kind"], report["problems"]) == (0, "", True, "sheet", [])
    assert list(report["unit"]) == ["name", "mp", "stamina", "parts", "ammo", "items", "status", "ailments", "commands"]


def test_a_sheet_is_told_back_in_plain_words(tmp_path):
    out = highground("check", write(tmp_path / "sheet", SHEET)).out
    assert "Losing Left Hand and Right Hand: unable to fight." in out
    assert "Grenade: Secondary, range 3-4. Costs 1 Grenade and 5 Stamina. Accuracy: d12 hits on 9 or more." in out


@pytest.mark.parametrize(("new", "severity", "status"), [("Climb Maxx: 1", "warning", 0), ("Climb Max: x", "error", 2)])
def test_only_an_error_fails_the_check(tmp_path, new, severity, status):
    path, line = write(tmp_path / "sheet", altered({"Climb Max: 1": new}, SHEET)), line_of("Climb Max", SHEET)
    result = highground("check", path, "--json")
    (problem,) = result.json["problems"]
    assert (result.status, result.json["ok"], result.json["kind"]) == (status, status == 0, "sheet")
    assert (problem["severity"], problem["line"]) == (severity, line)
    assert result.err.startswith(f"{path}:{line}: ")
    assert result.err.endswith(f"{problem['message']}\n")


def test_a_sheet_in_forum_markup_is_known_for_a_sheet(tmp_path):
    marked = altered({"[VITALITY]": "[b][VITALITY][/b]", "[COMMAND LIST]": "[b][COMMAND LIST][/b]"}, SHEET)
    report = highground("check", write(tmp_path / "sheet", marked), "--json").json
    assert (report["ok"], report["kind"], len(report["unit"]["parts"])) == (True, "sheet", 23)


def test_a_map_gives_its_size_and_surfaces_and_needs_no_units(tmp_path):
    text = tmx(layer("cw e."), layer("h. ..", "Level 1"), objects(marker("objective")), width=2, height=2)
    result = highground("check", write(tmp_path / "map", text), "--json")
    report = result.json
    assert {problem["severity"] for problem in report.pop("problems")} == {"warning"}
    assert result.status == 0
    assert report == {
        "ok": True,
        "kind": "map",
        "width": 2,
        "height": 2,
        "tiles": 4,
        "objects": 1,
        "surfaces": [[0, 0, 0.5, "concrete"], [1, 0, 0, "water"], [0, 1, 0, "earth"]],
    }


def test_a_bad_map_is_refused_by_every_command_with_its_layer(tmp_path):
    path = write(tmp_path / "map.tmx", tmx(layer("cc", "Roof", level="high"), width=2, height=1))
    for command in (["check"], ["run"], ["render", "-o", tmp_path / "map.png"]):
        line = complaint(*command, path)
        assert line.startswith(f"{path}:")
        assert "Roof" in line


def test_a_scenario_and_a_map_with_units_give_their_sides(tmp_path):
    for path, kind in ((write_scenario(tmp_path), "scenario"), (write_manned_map(tmp_path), "map")):
        report = highground("check", path, "--json").json
        assert (report["ok"], report["kind"], report["sides"]) == (True, kind, ["red", "blue"])


def test_a_save_gives_its_version(tmp_path):
    highground("run", "courtyard", "--save", tmp_path / "save")
    report = highground("check", tmp_path / "save", "--json").json
    assert (report["ok"], report["kind"], report["version"]) == (True, "save", 1)


@pytest.mark.parametrize("content", [b"", b"Dear diary", b"\x89PNG\r\n\x1a\n\0\0", b"PK\3\4\xff\xfe", b"{}", b"[1, 2]"])
def test_a_file_of_no_known_kind_is_an_error(tmp_path, content):
    path = write(tmp_path / "thing", content)
    assert complaint("check", path).startswith(f"{path}:1: ")
    report = highground("check", path, "--json").json
    assert (report["ok"], report["kind"]) == (False, None)
