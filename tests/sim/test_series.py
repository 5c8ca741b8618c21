from itertools import count, groupby

import pytest

from game import ai
from game.engine.dice import Dice
from game.play.opening import open_named
from game.sim import Game, games, interval, play
from game.sim.ledger import Toll
from game.sim.series import Series, players, teams_of
from game.sim.tally import Tally, percentile
from game.sim.verdict import verdict
from tests.ai.fields import field, soldier
from tests.sim.lab import write_brawl

SEATS = {"red": "normal", "blue": "normal"}
TWO, THREE = [("red",), ("blue",)], [("red",), ("blue",), ("green",)]


@pytest.fixture
def battle(tmp_path):
    return open_named(write_brawl(tmp_path), Dice(1)).battle


def tally_of(teams, **wins):
    tally, numbers = Tally(teams), count(1)
    for side, games_won in wins.items():
        for _ in range(games_won):
            tally.add(next(numbers), Game((side,) * (side != "nobody"), 1, 1, {}, Toll.empty()))
    return tally


@pytest.mark.parametrize(
    ("points", "played", "ends"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(points, played, ends):
    assert interval(points, played)[1:] == pytest.approx(ends, abs=1e-4)


def test_a_percentile_is_one_of_the_values():
    assert [percentile(range(1, 21), rank) for rank in (0, 50, 95, 100)] == [1, 10, 19, 20]


@pytest.mark.parametrize(("levels", "seeds"), [(("hard", "easy"), 2), (("easy", "easy"), 4)])
def test_a_pair_shares_its_dice_only_if_the_levels_differ(battle, levels, seeds):
    series = Series(battle, TWO, levels, 1)
    dice = [series.begin(number).snapshot().dice.seed for number in (1, 2, 3, 4)]
    assert (len(set(dice)), dice[0] == dice[1]) == (seeds, seeds == 2)
    assert [series.seats(number)["red"] for number in (1, 2, 3)] == [*levels, levels[0]]


def test_a_side_may_keep_a_level_of_its_own(battle):
    series = Series(battle, TWO, ("normal", "normal"), 1, kept_seats={"blue": "hard"})
    assert series.seats(1) == series.seats(2) == {"red": "normal", "blue": "hard"}


def test_each_ai_has_each_of_three_sides_once_in_a_pair():
    assert [list(players(THREE, number).values()) for number in (1, 2)] == [[0, 1, 0], [1, 0, 1]]


def test_wild_dragons_are_a_team_only_where_there_is_no_other_enemy():
    teams = (teams_of(open_named(name, Dice(1)).battle) for name in ("two-dragons", "drake"))
    assert [len(each) for each in teams] == [2, 2]


def test_a_draw_is_shared_among_the_teams():
    assert tally_of(TWO, red=1, nobody=1).side_rate("red").rate == 0.75
    assert tally_of(TWO, red=1, nobody=1).rate(1).rate == 0.25
    assert tally_of(THREE, nobody=3).side_rate("red").rate == pytest.approx(1 / 3)
    assert [tally_of(TWO[:1], red=1, nobody=1).rate(player).rate for player in (0, 1)] == [1, 0]


@pytest.mark.parametrize(
    ("teams", "wins", "words"),
    [
        (TWO, {"red": 5}, "Too early to say"),
        (TWO, {"red": 12, "blue": 8}, "No clear favourite yet"),
        (TWO, {"red": 100, "blue": 100}, "Even"),
        (TWO, {"red": 80, "blue": 120}, "Leans to blue"),
        (TWO, {"red": 18, "blue": 2}, "Favours red"),
        (TWO, {"red": 2, "nobody": 18}, "Mostly drawn"),
        (THREE, {"red": 10, "blue": 10}, "Hard on green"),
    ],
)
def test_the_verdict_says_what_the_intervals_bear_out(teams, wins, words):
    assert verdict(tally_of(teams, **wins)) == words


def test_a_move_is_timed_with_all_its_orders(battle, monkeypatch):
    monkeypatch.setattr(games.time, "process_time", count().__next__)
    game = play(battle, SEATS)
    moves = [seconds for side in game.thinking.values() for seconds in side]
    assert sum(moves) == game.orders > len(moves) == sum(given.moves_on for given in battle.history.orders)
    assert game.winners == (battle.view().outcome.winner,)


def test_in_team_turns_each_units_move_is_timed_by_itself():
    battle = field(soldier("a", "blue", 0, 0), soldier("b", "blue", 0, 1), soldier("c", "red", 6, 0))
    game = play(battle, {"blue": "normal", "red": "normal"})
    movers = (given.line.partition(":")[0] for given in battle.history.orders)
    assert sum(map(len, game.thinking.values())) == len(list(groupby(movers)))


def test_a_round_that_never_ends_is_a_hang(battle, monkeypatch):
    order, submit = ai.decide(battle, "normal"), battle.submit
    start = battle.snapshot()

    def submit_in_vain(order, witness):
        battle.restore(start)
        return submit(order, witness)

    monkeypatch.setattr(games, "_decide", lambda battle, level: order)
    monkeypatch.setattr(battle, "submit", submit_in_vain)
    assert play(battle, SEATS).failure.what.startswith("HangError: round 1 had not ended after 601 orders")


def test_a_thought_that_never_ends_is_a_hang(battle, monkeypatch):
    monkeypatch.setattr(ai, "think", lambda battle, level: count())
    assert "still thinking" in play(battle, SEATS).failure.what
