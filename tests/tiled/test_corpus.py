"""Maps saved by Tiled and by other projects. They have their own licences, so they are not in the repository."""

import runpy
from pathlib import Path

import pytest

from game.engine.problems import InputError
from game.files.tiled import load_map, looks_like_tiled

CORPUS = Path(__file__).resolve().parents[3] / "shared" / "tiled"


def reads_as_expected(path, expected):
    """`expected` is a word that the refusal must hold, or else what the map must measure."""
    try:
        game_map = load_map(path)
    except InputError as error:
        return isinstance(expected, str) and any(expected in problem.message for problem in error.problems)
    _, _, width, height = game_map.board.bounds
    found = {"kind": "map", "width": width, "height": height, "tiles": game_map.tiles, "objects": game_map.objects}
    return isinstance(expected, dict) and expected.items() <= found.items()


@pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus of Tiled maps is not beside this checkout")
def test_every_map_reads_as_tiled_reads_it():
    maps = runpy.run_path(str(CORPUS / "check"))["wanted"]()
    assert len(maps) > 200
    assert [name for name, path, _ in maps if not looks_like_tiled(path.read_bytes())] == []
    assert [name for name, path, expected in maps if not reads_as_expected(path, expected)] == []


@pytest.mark.skipif(not CORPUS.is_dir(), reason="the corpus of Tiled maps is not beside this checkout")
def test_no_name_in_another_games_map_is_taken_for_a_slip():
    maps = [
        path for _, path, expected in runpy.run_path(str(CORPUS / "check"))["wanted"]() if isinstance(expected, dict)
    ]
    assert [str(problem) for path in maps for problem in load_map(path).warnings if "ignored" in problem.message] == []
