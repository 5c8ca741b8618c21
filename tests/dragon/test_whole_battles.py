"""Where Dragon Dice meets goals, fog and the way that a scenario places a dragon."""

from game import api
from game.engine.goals import Goal, GoalKind
from game.files.obstacles import read_obstacles
from game.files.shipped import MAPS
from game.files.tiled import load_map
from game.rules import RULESETS
from tests.dragon.table import Table, dummy

WIDE = " ".join(["c" * 30] * 7)


def test_a_unit_that_mutates_has_been_killed_for_a_goal():
    units = ("a red 0,0 Annihilator", "b blue 1,0 Footman", "c blue 9,0")
    t = Table(*units, hp={"b": 1}, setup={"goals": (Goal(GoalKind.PROTECT, "blue", unit="b"),)}).begin()
    assert t.play("a: attack b", "a smite, b melee").state()["outcome"]["winner"] == "red"


def test_a_cantrip_does_not_hold_up_a_victory():
    t = Table("a red 0,0 Wizard", "b blue 1,0", hp={"b": 1}).begin()
    assert t.play("a: attack b", "a id, a cantrip, b magic 1").state()["outcome"]["winner"] == "red"


def test_wind_walk_does_not_add_to_itself():
    t = Table("a red 0,0", "b blue 9,0", a=dummy("Coral Elves")).begin()
    assert t.play("a: magic", "a magic 9", "a: cast Wind Walk", "a: cast Wind Walk").begin().turns("a") == (4, 2)


def test_under_fog_a_log_names_neither_a_spells_unseen_target_nor_an_unseen_attacker():
    units = ("wiz blue 12,0", "lurker green 13,0", "secret blue 25,0", "a red 0,0")
    t = Table(*units, on=WIDE, options=["fog"], wiz=dummy("Dwarves"))
    t.begin(wiz="maneuver 2", lurker="maneuver 1")  # under fog, the game rolls for ties itself
    t.play("wiz: magic", "wiz magic 4", "wiz: cast Burning Hands on secret", "wiz: end")
    told = str(t.play("lurker: attack wiz", "lurker melee 3, wiz magic 1").state("red")["log"])
    assert ("wiz takes 3 damage" in told, "secret" in told, "lurker" in told) == (True, False, False)


def test_a_dragon_that_faces_north_starts_lying_that_way(tmp_path):
    units = '[[unit]]\nid = "d"\nside = "red"\nsheet = "drake"\nat = [17, 2]\nfacing = "north"\n'
    units += '[[unit]]\nid = "a"\nside = "blue"\nsheet = "footman"\nat = [17, 1]\n'
    (tmp_path / "s.toml").write_text(f'ruleset = "dragon-dice"\nmap = "lair"\n{units}')
    view = api.open_battle(tmp_path / "s.toml", dice=[1])._battle.view()
    assert {spot.cell for spot in view.footprint("d")} == {(x, y) for x in (17, 18) for y in range(2, 6)}


def test_each_ruleset_scales_a_maps_damage_to_its_own_hit_points():
    path = MAPS / "undercroft.tmx"

    def worst(ruleset):
        return max(each.damage for each in read_obstacles(load_map(path), path, RULESETS[ruleset], MAPS, []))

    assert (worst("dragon-dice"), worst("dark-order")) == (-(-worst("3d-rpg") // 10), -(-worst("3d-rpg") // 4))
