import shlex

import pygame
import pytest

from game import ai, api
from game.cli import sim
from game.files.saves import read_save
from game.sim import games
from game.sim.series import Series
from tests.cli.terminal import complaint, highground
from tests.sim.lab import STOCK, untimed, write_brawl
from tests.skirmish.folders import write_map
from tests.tiled.tmx import write


def simulate(source, *flags):
    result = highground("sim", source, "--jobs", 1, "--json", *flags)
    assert (result.status, result.err) == (0, "")
    return result.json


@pytest.fixture
def brawl(tmp_path):
    return write_brawl(tmp_path)


@pytest.mark.parametrize("ruleset", STOCK)
def test_the_figures_add_up_in_every_ruleset(tmp_path, ruleset):
    found = simulate(write_brawl(tmp_path, ruleset, terms="round_limit = 5"), "-n", 2, "--ai", " Normal , RANDOM ")
    assert (found["games"], found["errors"], found["ai"]) == (2, 0, ["normal", "random"])
    assert sum(found["wins"]) == sum(found["side_wins"].values()) == 2 - found["draws"]
    assert 0 < found["think_ms"]["p95"] <= found["think_ms"]["max"]
    assert 1 <= found["rounds"]["min"] <= found["rounds"]["max"] <= 5
    dealt, taken = (sum(unit[key] for unit in found["units"]) for key in ("dealt", "taken"))
    assert 0 < dealt == taken == sum(row["damage"] for row in found["commands"])


def test_a_win_goes_to_the_level_that_had_the_side(brawl):
    found = simulate(brawl, "-n", 4, "--ai", "random,normal")
    sides = [simulate(brawl, "--only", game, "--ai", "random,normal")["side_wins"] for game in (1, 2, 3, 4)]
    normal = sum(won[side] for won, side in zip(sides, ("blue", "red", "blue", "red"), strict=True))
    assert found["wins"][1] == normal > found["wins"][0]


def test_the_seed_decides(brawl):
    first, again, other = (untimed(simulate(brawl, "-n", 3, "--seed", seed)) for seed in (-5, -5, 10**30))
    assert first == again
    assert first["units"] != other["units"]


def test_sides_that_never_meet_draw_after_fifty_rounds(tmp_path):
    found = simulate(write_brawl(tmp_path, "3d-rpg", drawing="c.. ..c"), "-n", 1, "--ai", "random", "--seed", 2)
    assert (found["draws"], found["rounds"]["max"], found["side_rates"]["red"]["rate"]) == (1, 50, 0.5)


def test_allies_play_and_win_together(tmp_path):
    terms = '[[side]]\nname = "red"\nallies = ["green"]\n'
    found = simulate(write_brawl(tmp_path, sides=("red", "blue", "green"), terms=terms), "-n", 2)
    assert found["teams"] == [["red", "green"], ["blue"]]
    assert found["side_wins"]["red"] == found["side_wins"]["green"] > 0
    assert sum(found["wins"]) + found["draws"] == 2


def test_a_map_is_filled_with_stock_squads(tmp_path):
    found = simulate(write_map(tmp_path / "field.tmx"), "--ruleset", "dark-order", "-n", 1, "--ai", "normal")
    assert (found["errors"], len(found["teams"])) == (0, 2)


def test_a_save_goes_on_from_where_it_stands_with_fresh_dice(tmp_path, brawl):
    battle = api.open_battle(brawl, typed_dice=True)
    while battle.state()["to_act"]["kind"] != "dice":
        battle.order(battle.suggest("normal"))
    battle.save(save := tmp_path / "save.json")
    before, played = save.read_bytes(), []
    for game in (1, 2):
        assert simulate(save, "--only", game, "--save", tmp_path / "end.json")["errors"] == 0
        played.append(read_save(tmp_path / "end.json"))
    past = read_save(save).log
    assert all(each.log[: len(past)] == past and each.decision is None for each in played)
    assert played[0].log != played[1].log
    assert save.read_bytes() == before
    assert highground("report", tmp_path / "end.json", "--no-picture").status == 0
    assert "is over" in complaint("sim", tmp_path / "end.json")


def test_a_game_that_raises_is_named_and_can_be_repeated(brawl, monkeypatch):
    think = ai.think

    def faulty(battle, level):
        return 1 / 0 if (battle.decision.side, level) == ("red", "random") else think(battle, level)

    monkeypatch.setattr(ai, "think", faulty)
    found = simulate(brawl, "-n", 3, "--ai", "normal,random", "--seed", -3)
    (failure,) = found["failures"]
    assert (found["games"], found["errors"], sum(found["wins"]) + found["draws"]) == (3, 1, 2)
    assert (failure["game"], failure["error"]) == (2, "ZeroDivisionError: division by zero")
    again = highground(*shlex.split(failure["repeat"])[1:])
    assert "in faulty" in again.err
    assert failure["repeat"] in again.out


def test_an_interrupt_reports_the_games_that_were_finished(brawl, monkeypatch):
    def play(series, number):
        if number == 3:
            raise KeyboardInterrupt
        return games.play(series.begin(number), series.seats(number))

    monkeypatch.setattr(Series, "play", play)
    result = highground("sim", brawl, "--jobs", 1)
    assert (result.status, result.err) == (130, "")
    assert "stopped after 2 games" in result.out


def test_the_tables_name_sides_units_and_commands(brawl):
    out = highground("sim", brawl, "-n", 2, "--jobs", 1).out
    commands = {row["command"] for row in simulate(brawl, "-n", 2)["commands"]}
    assert all(words in out for words in ("Pit: 2 games of normal against normal", "red", "B: normal", *commands))


def test_the_picture_has_a_chart_for_each_side(tmp_path):
    sizes = []
    for sides in (("red", "blue"), ("red", "blue", "green")):
        simulate(write_brawl(tmp_path, sides=sides), "-n", 1, "--picture", tmp_path / "falls.PNG")
        sizes.append(pygame.image.load(tmp_path / "falls.PNG").size)
    assert sizes[1][0] == pytest.approx(1.5 * sizes[0][0], rel=0.05)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--ai", "hrad,easy"), "--ai: there is no AI level 'hrad'; did you mean 'hard'?"),
        (("--ai", "human"), "use one of: random, easy, normal, hard"),
        (("--ai", "easy,easy,easy"), "it names 3 levels"),
        (("--ai", ""), "it names 0 levels"),
        (("-n", 0), "-n: 0 is out of range"),
        (("--jobs", -1), "--jobs: -1 is out of range"),
        (("--only", 0), "--only: 0 is out of range"),
        (("--save", "x.json"), "say which with --only"),
        (("--only", 1, "--save", "pit.toml"), "would overwrite a scenario"),
        (("--picture", "x.jpg"), "ends in .png"),
        (("--picture", "nowhere/x.png"), "a folder you can write to"),
        (("--ruleset", "chess"), "there is no ruleset"),
    ],
)
def test_a_bad_flag_is_refused_before_any_game(brawl, monkeypatch, flags, words):
    monkeypatch.chdir(brawl.parent)
    monkeypatch.delattr(sim, "_play_all")
    assert words in complaint("sim", brawl, *flags)


def test_a_broken_source_is_refused(tmp_path):
    assert "empty" in complaint("sim", write(tmp_path / "empty.toml", ""))
