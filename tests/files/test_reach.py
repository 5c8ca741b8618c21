import pytest

from game.board.space import Spot
from game.engine.dice import Dice
from game.engine.mechanics.roaming import roam
from game.files.checks import check
from game.files.shipped import shipped_maps, shipped_scenarios
from game.files.sources import NO_UNITS, open_source
from game.rules import RULESETS
from tests.files.plots import area, fighter, plot
from tests.tiled.tmx import write

PARTED = "ccc#ccc ccc#ccc ccc#ccc"
A, B = fighter("a", "red", 0, 0), fighter("b", "blue", 6, 0)


def said(path):
    return [problem.message for problem in check(path).problems if problem.message != NO_UNITS]


def gist(path):
    return [message.partition(": ")[2].partition(";")[0] for message in said(path)]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_wall_between_two_armies_is_one_warning_a_side(tmp_path, ruleset):
    armies = [fighter(f"{s}{x}{y}", s, x + far, y) for s, far in (("r", 0), ("b", 5)) for x in (0, 1) for y in range(3)]
    path = plot(tmp_path, PARTED, *armies, ruleset=ruleset)
    assert check(path).ok
    assert said(path)[0].startswith('layer "Units", cell 5,0: r cannot reach')
    assert gist(path) == [
        "r cannot reach the enemy b00 at 5,0,0, nor b01, b02, b10 or 2 more",
        "b cannot reach the enemy r00 at 0,0,0, nor r01, r02, r10 or 2 more",
    ]
    assert said(plot(tmp_path, "ccc#ccc ccc#ccc ccccccc", *armies, ruleset=ruleset)) == []


def test_an_ordinary_load_does_not_look(tmp_path):
    assert open_source(plot(tmp_path, PARTED, A, B), Dice(1)).warnings == ()


@pytest.mark.parametrize(("ruleset", "warnings"), [("pvp-rp", 0), ("dark-order", 2)])
def test_only_a_ruleset_with_jumps_crosses_a_gap(tmp_path, ruleset, warnings):
    assert len(said(plot(tmp_path, "ccc.ccc", A, B, ruleset=ruleset))) == warnings


def test_one_flier_carries_its_side_over_a_chasm(tmp_path):
    path = plot(tmp_path, "c.....c c.....c", A, B, fighter("fly", "red", 0, 1, sheet="wasp"))
    assert gist(path) == ["blue cannot reach the enemy a at 0,0,0, nor fly"]


def test_an_enemy_that_hovers_over_void_is_no_fault(tmp_path):
    assert said(plot(tmp_path, "c......", A, fighter("fly", "blue", 6, 0, sheet="wasp"))) == []


def test_a_large_body_needs_a_wide_door(tmp_path):
    troll = fighter("troll", "red", 0, 0, sheet="troll")
    narrow, wide = (
        plot(tmp_path / row, f"ccc#ccc {row} ccccccc", troll, B, ruleset="3d-rpg") for row in ("ccc#ccc", "ccccccc")
    )
    assert (gist(narrow), gist(wide)) == (["red cannot reach the enemy b at 6,0,0"], [])


def test_a_check_is_passable_and_no_unit_blocks(tmp_path):
    door, behind = area("check", 3, 0, test="strength"), fighter("c", "blue", 5, 0)
    assert said(plot(tmp_path, "ccccccc", A, B, behind, door, ruleset="dark-order")) == []


def test_an_objective_is_judged_for_those_whose_it_is(tmp_path):
    def warnings(**values):
        return said(plot(tmp_path, "ccccccc#c", A, B, area("objective", 8, 0, name="Vault", **values)))

    start = "layer \"Units\", cell 8,0: {} cannot reach the objective 'Vault' at 8,0,0; open a way"
    for values, who in (({}, "red and blue"), ({"side": "blue"}, "blue"), ({"unit": "a"}, "a")):
        (message,) = warnings(**values)
        assert message.startswith(start.format(who))
    assert warnings(goal="kill", unit="a") == []


def test_a_scenario_is_warned_at_its_lines_and_an_ally_reaches_for_it(tmp_path):
    plot(tmp_path, "cc#cc")
    places = (("a", "red", 0), ("b", "blue", 3), ("c", "green", 4))
    units = "".join(f'[[unit]]\nid = "{u}"\nside = "{s}"\nsheet = "stock"\nat = [{x}, 0]\n' for u, s, x in places)
    text = f'ruleset = "pvp-rp"\nmap = "plot.tmx"\n{units}[[goal]]\nkind = "reach"\nside = "red"\nat = [4, 0]\n'
    alone = check(write(tmp_path / "alone.toml", text)).problems
    allied = check(write(tmp_path / "allied.toml", f'{text}[[side]]\nname = "red"\nallies = ["green"]\n')).problems
    assert ([p.line for p in alone], [p.line for p in allied]) == ([12, 7, 21], [12, 7])


def test_deploy_areas_are_judged_for_the_stock_unit(tmp_path):
    areas = area("deploy", 0, 0, 2, 2, side="red"), area("deploy", 5, 0, 2, 2, side="blue"), area("objective", 6, 2)
    assert gist(plot(tmp_path, PARTED, *areas)) == [
        "blue cannot reach this deploy area on foot in PVP-RP",
        "red cannot reach this deploy area on foot in PVP-RP",
        "red cannot reach the objective at 6,2,0",
    ]


def test_many_warnings_of_a_kind_are_cut_short(tmp_path):
    vaults = [area("objective", x, 2, name=f"v{x}") for x in range(9)]
    messages = said(plot(tmp_path, "ccccccccc ######### ccccccccc", A, B, *vaults))
    assert (len(messages), messages[-1].partition(";")[0]) == (6, "there are 4 more like the last")


def test_a_deploy_area_over_void_is_a_warning(tmp_path):
    path = plot(tmp_path, "cc.", area("deploy", 2, 0, side="red"))
    assert (check(path).ok, gist(path)) == (True, ["there is nothing to stand on in this deploy area"])


def test_a_unit_dropped_on_a_wall_that_it_cannot_leave_is_told_so_once(tmp_path):
    path = plot(tmp_path, "#cccccc", A, B, ruleset="dark-order")
    assert gist(path) == ["a stands on top of a wall, at level 3, and cannot get down"]


def test_a_unit_dropped_on_a_roof_is_told_how_to_get_beneath_it(tmp_path):
    (message,) = said(plot(tmp_path, "RRccccc", A, B, ruleset="dark-order"))
    assert "a stands on top of a roof or upper floor, at level 2, where no enemy can reach it" in message
    assert message.endswith("give it the property 'level' with the value 0")
    assert said(plot(tmp_path, "RRccccc", fighter("a", "red", 0, 0, level=0), B, ruleset="dark-order")) == []
    assert said(plot(tmp_path, "RR1cccc", A, B, ruleset="dark-order")) == []


def test_every_misplaced_unit_is_named_in_one_run(tmp_path):
    units = (
        *(A, B, fighter("c", "red", 2, 0, level=0), fighter("d", "red", 3, 1), fighter("e", "red", 1, 0, level=2)),
        *(fighter("f", "blue", 6, 0), fighter("g", "red", 9, 0), fighter("h", "red", 1, 1, sheet="troll")),
        *(fighter("i", "red", 4, 0, sheet="stok"), fighter("j", "red", 2, 0)),
    )
    path = plot(tmp_path, "cc#cccc ccc.ccc ccccccc ccccccc", *units, ruleset="3d-rpg")
    assert not check(path).ok
    assert said(path)[0] == (
        'layer "Units", cell 2,0: c is inside a wall on level 0; '
        "move it to open floor, or set its 'level' to 3 to stand in this cell"
    )
    assert gist(path)[1:] == [
        "d is over void",
        "e is in mid-air on level 2",
        "two units are in one place: b already stands at 6,0,0",
        "g is off the map",
        "there is no sheet 'stok' beside this file or shipped",
        "j stands on top of a wall, at level 3, and cannot get down",
    ]


def test_a_large_unit_is_told_which_part_has_no_room(tmp_path):
    path = plot(tmp_path, "c#ccccc ccccccc", fighter("a", "red", 0, 0, sheet="troll"), B, ruleset="3d-rpg")
    assert gist(path) == ["a covers 4 cells, and at 1,0,0 it is inside a wall"]


def test_a_unit_roams_past_others_and_beyond_one_move(tmp_path):
    view = open_source(plot(tmp_path, f"{'c' * 20}#c", A, B, ruleset="dragon-dice"), Dice(1)).battle.view()
    assert roam(view, "a") == {Spot(x, 0, 0): x for x in range(20)}


def test_nothing_shipped_is_out_of_reach():
    found = [m for path in (*shipped_maps(), *shipped_scenarios()) for m in said(path)]
    assert [message for message in found if "cannot reach" in message or "on top of" in message] == []


def misspelt_plot(folder):
    """Its water is misspelt, and so is one unit's facing; the other faults show only once the map is read."""
    units = fighter("a", "red", 0, 0), fighter("a", "red", 0, 0), fighter("b", "blue", 1, 0, facing="nort")
    path = plot(folder, "cwc#c.", *units, fighter("c", "red", 3, 0, level=0), fighter("d", "blue", 5, 0))
    path.write_text(path.read_text().replace('"water"', '"watr"'))
    return path


EVERY_FAULT = {
    "there is no terrain 'watr'",
    "the unit at layer \"Units\", cell 0,0 is also named 'a'",
    "the unit cannot face 'nort'",
    "two units are in one place: a already stands at 0,0,0",
    "c is inside a wall on level 0",
    "d is over void",
}


def test_a_fault_in_a_map_hides_no_other(tmp_path):
    path = misspelt_plot(tmp_path)
    assert not check(path).ok
    assert sorted(gist(path)) == sorted(EVERY_FAULT)


def test_a_lost_layer_is_not_blamed_on_its_units(tmp_path):
    path = plot(tmp_path, "ccccccc", A, B)
    path.write_text(path.read_text().replace("1,1,1,", "1,x,1,"))
    assert gist(path) == ["the tile data is damaged, or is not 7 x 1 cells"]


def test_a_landmark_over_void_is_a_warning(tmp_path):
    path = plot(tmp_path, "c.", area("landmark", 1, 0))
    assert gist(path) == ["there is nothing to stand on in this landmark area"]


def test_a_fault_in_a_scenarios_map_hides_no_other(tmp_path):
    misspelt_plot(tmp_path)
    (tmp_path / "battle.toml").write_text('ruleset = "pvp-rp"\nmap = "plot.tmx"')
    assert sorted(gist(tmp_path / "battle.toml")) == sorted(EVERY_FAULT)
