"""Large units, changing terrain, and units that join or return."""

from game.board.space import Spot
from game.engine.components import Facing, Identity, Out
from game.engine.events import Joined, Stepped, TerrainChanged
from tests.engine.toy import give, reloaded, staged, wizard


def dragon(x=0, y=0):
    return wizard("dragon", "blue", x, y, size=(4, 2))


def lines(battle):
    return [str(order) for order in battle.options()]


def test_a_large_unit_occupies_its_whole_footprint():
    view = staged(dragon(), wizard("b", "red", 9, 0)).view()
    assert list(view.occupants().values()).count("dragon") == 8
    assert not view.has_room(Spot(3, 1, 0), (1, 1))
    assert view.has_room(Spot(1, 0, 0), (4, 2), "dragon")


def test_a_large_unit_needs_free_level_ground_under_every_cell():
    view = staged(dragon(), wizard("b", "red", 0, 2), drawing="ccccc cccc# ccccc").view()
    assert not view.has_room(Spot(1, 0, 0), (4, 2), "dragon")
    assert not view.has_room(Spot(0, 1, 0), (4, 2), "dragon")


def test_range_is_measured_from_the_nearest_cell():
    battle = staged(dragon(), wizard("b", "red", 6, 1))
    assert battle.view().distance("dragon", "b") == battle.view().distance("b", "dragon") == 3
    assert "dragon: do Jab on b" in lines(battle)


def test_a_large_unit_is_in_sight_if_any_cell_is():
    units = dragon(), wizard("b", "red", 5, 0)
    assert staged(*units, drawing="cccc#c cccccc cccccc").view().has_line("b", "dragon") is False
    assert staged(units[0], wizard("b", "red", 5, 1), drawing="cccc#c cccccc").view().has_line("b", "dragon")


def test_a_large_unit_faces_an_enemy_from_its_nearest_cell():
    view = staged(dragon(), wizard("b", "red", 3, 2)).view()
    assert (view.get("dragon", Facing).way, view.get("b", Facing).way) == ("south", "north")


def test_a_move_is_one_event_for_each_tile():
    entries = give(staged(wizard("a", "blue", 0, 0), wizard("b", "red", 9, 0)), "a: move 2,0")
    assert [(entry.event.start.x, entry.event.end.x) for entry in entries if isinstance(entry.event, Stepped)] == [
        (0, 1),
        (1, 2),
    ]


def test_a_terrain_edit_changes_sight_and_a_restore_changes_it_back():
    battle = staged(wizard("a", "blue", 0, 0), wizard("b", "red", 2, 0))
    before, base = battle.snapshot(), battle.view().board
    assert battle.view().has_line("a", "b")
    assert isinstance(give(battle, "a: do Wall on 1,0")[0].event, TerrainChanged)
    assert not battle.view().has_line("a", "b")
    assert battle.view().base is base
    battle.restore(before)
    assert battle.view().has_line("a", "b")
    assert battle.view().board is base


def test_forks_share_an_edited_board_and_saves_keep_the_edits():
    battle = staged(wizard("a", "blue", 0, 0), wizard("b", "red", 2, 0))
    give(battle, "a: do Wall on 1,0")
    assert battle.fork("red", 1).view().board is battle.view().board
    assert reloaded(battle).view().board.surfaces(1, 0) == [Spot(1, 0, 2)]


def test_summoned_units_are_numbered_after_their_summoner_and_join_its_side():
    battle = staged(wizard("a", "blue", 0, 0, mana=4), wizard("b", "red", 9, 0))
    entries = give(battle, "a: do Summon on 1,0", "b: end", "a: do Summon on 0,1")
    assert [entry.event.unit for entry in entries if isinstance(entry.event, Joined)] == ["a-1", "a-2"]
    assert battle.view().get("a-2", Identity) == Identity("Imp", "blue", "blue")


def test_a_summoned_unit_takes_no_id_that_is_in_use():
    battle = staged(wizard("a", "blue", 0, 0), wizard("A-1", "red", 9, 0))
    give(battle, "a: do Summon on 1,0")
    assert battle.view().known_units() == ["a", "A-1", "a-2"]


def test_a_restore_forgets_a_summoned_unit_or_brings_it_back_in_its_place():
    battle = staged(wizard("z", "blue", 0, 0), wizard("b", "red", 9, 0))
    before = battle.snapshot()
    give(battle, "z: do Summon on 1,0")
    after = battle.snapshot()
    battle.restore(before)
    assert battle.view().known_units() == ["z", "b"]
    battle.restore(after)
    assert battle.view().known_units() == reloaded(battle).view().known_units() == ["z", "b", "z-1"]


def test_the_fallen_take_no_room_and_return_in_their_old_order():
    battle = staged(wizard("a", "blue", 0, 0), wizard("b", "red", 1, 0, health=1), wizard("c", "red", 2, 0))
    battle.enter_dice([6, 6])
    give(battle, "a: do Jab on b")
    assert battle.view().has("b", Out)
    assert battle.view().has_room(Spot(1, 0, 0), (1, 1))
    assert give(battle, "c: do Raise on b")[-1].event == Joined("b", Spot(1, 0, 0), revived=True)
    assert battle.view().standing() == ["a", "b", "c"]
