"""How `normal` plays for a scenario's goals, and against the enemy's; and how it searches under fog."""

from game.board.space import Direction, Spot
from game.engine.goals import Goal, GoalKind
from tests.ai.fields import against_idlers, field, move, uses
from tests.ai.made_up import DYING, friend, gun, ours, theirs

LANE = "c" * 20
WEST_END = (Spot(0, 0, 0),)


def test_it_leaves_the_enemy_to_hold_ground():
    hold = Goal(GoalKind.HOLD, "blue", WEST_END, rounds=3)
    battle = field(ours(gun(), at=(8, 0)), theirs(at=(19, 0)), drawing=LANE, goals=(hold,))
    against_idlers(battle, rounds=4)
    assert battle.view().outcome.why == "it held the marked ground"


def test_it_steps_into_ground_that_the_enemy_is_holding():
    area = (Spot(0, 0, 0), Spot(1, 0, 0))
    hold = Goal(GoalKind.HOLD, "red", area, rounds=1)
    battle = field(ours(gun(), at=(5, 0)), theirs(gun(), at=(0, 0)), drawing=LANE, goals=(hold,))
    against_idlers(battle, rounds=1)
    assert battle.view().spot("a") in area
    assert battle.view().outcome is None


def test_it_runs_for_the_exit_rather_than_fight():
    reach = Goal(GoalKind.REACH, "blue", WEST_END)
    battle = field(ours(gun(), at=(5, 0)), theirs(at=(7, 0)), drawing=LANE, goals=(reach,))
    assert move(battle) == ["move 0,0,0"]
    assert battle.view().outcome.winner == "blue"


def test_a_runner_keeps_behind_its_escort():
    reach = Goal(GoalKind.REACH, "blue", (Spot(19, 0, 0),), "a")
    units = ours(gun(), at=(0, 0)), friend(1, 0), theirs(at=(0, 2))
    battle = field(*units, drawing=f"{LANE} {'X' * 20} c", goals=(reach,), options=("fog",))
    against_idlers(battle, rounds=2)
    assert 0 < battle.view().spot("a").x < battle.view().spot("f").x
    against_idlers(battle, rounds=6)
    assert battle.view().outcome.winner == "blue"


def test_it_shoots_the_enemys_runner_first():
    reach = Goal(GoalKind.REACH, "red", (Spot(8, 0, 0),), "c")
    foes = theirs(at=(2, 0)), theirs(at=(4, 0), unit="c")
    assert uses(move(field(ours(gun()), *foes, drawing="c.c.c...c", goals=(reach,)))) == ["Gun on c at Neck"]


def test_it_waits_at_the_exit_for_a_runner_that_it_cannot_see():
    reach = Goal(GoalKind.REACH, "red", WEST_END, "b")
    battle = field(ours(gun(), at=(8, 0)), theirs(at=(19, 0)), drawing=LANE, goals=(reach,), options=("fog",))
    against_idlers(battle, rounds=3)
    assert battle.view().spot("a").x <= 1


def test_it_hunts_the_unit_to_kill_though_another_is_nearer():
    kill = Goal(GoalKind.KILL, "blue", unit="c")
    units = ours(gun(reach=(1, 1)), at=(8, 0)), theirs(at=(0, 0)), theirs(at=(19, 0), unit="c")
    assert uses(against_idlers(field(*units, drawing=LANE, goals=(kill,)), rounds=2)) == ["Gun on c at Neck"]


def test_its_ward_keeps_out_of_the_fight_that_its_guard_goes_into():
    units = ours(gun(), at=(5, 0)), friend(4, 0), theirs(gun(), at=(19, 0))
    battle = field(*units, drawing=LANE, goals=(Goal(GoalKind.PROTECT, "blue", unit="a"),))
    assert uses(against_idlers(battle, rounds=12))
    assert battle.view().spot("a").x <= 5


def test_a_ward_that_is_left_alone_fights():
    battle = field(ours(gun()), theirs(at=(19, 0)), drawing=LANE, goals=(Goal(GoalKind.PROTECT, "blue", unit="a"),))
    assert uses(against_idlers(battle, rounds=4))


def test_it_keeps_out_of_reach_when_it_need_only_survive():
    survive = Goal(GoalKind.SURVIVE, "blue", rounds=3)
    battle = field(ours(gun(reach=(1, 1)), at=(8, 0)), theirs(gun(), at=(19, 0)), drawing=LANE, goals=(survive,))
    against_idlers(battle, rounds=3)
    assert battle.view().distance("a", "b") > 11
    assert battle.view().outcome.winner == "blue"


def test_it_presses_on_though_hurt_when_the_enemy_need_only_survive():
    def gap_left(*goals):
        units = ours(gun(reach=(1, 1)), at=(7, 0), **DYING), theirs(gun(amount=40), at=(19, 0))
        battle = field(*units, drawing=LANE, goals=goals)
        move(battle)
        return battle.view().distance("a", "b")

    assert gap_left(Goal(GoalKind.SURVIVE, "red", rounds=3)) < gap_left()


def after_the_foe_slips_away(seed, *orders):
    """Blue saw `b` in the east of a long field, and has just lost it."""
    units = ours(gun(reach=(1, 1)), at=(12, 3), facing=Direction.EAST), theirs(at=(17, 3))
    battle = field(*units, drawing=" ".join(["c" * 24] * 7), options=("fog",), seed=seed)
    for line in ("a: end", *orders, "b: end"):
        battle.submit(battle.read(line))
    assert battle.view("blue").enemies("a") == []
    return battle


def test_it_goes_first_to_where_it_last_saw_the_enemy():
    for seed in range(4):
        battle = after_the_foe_slips_away(seed, "b: move 20,3")
        move(battle)
        assert battle.view("blue").enemies("a") == ["b"]


def test_it_gives_up_a_cold_trail_and_searches_elsewhere():
    battle = after_the_foe_slips_away(1, "b: move 20,3")
    for line in ("a: move 7,3", "a: face east", "a: end", "b: move 23,5", "b: end", "a: end", "b: move 23,0", "b: end"):
        battle.submit(battle.read(line))
    assert uses(against_idlers(battle, rounds=24))


def test_it_ends_its_move_though_an_unseen_enemy_bars_its_first_step():
    units = ours(gun(), fov=0, blindspot=0, at=(2, 0)), theirs(at=(1, 0))
    battle = field(*units, drawing="ccc", options=("fog",), goals=(Goal(GoalKind.REACH, "blue", WEST_END),))
    assert move(battle)[-1] == "end"
