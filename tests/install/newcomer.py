"""Run by an installed copy, in an empty folder: the README's examples, then a battle of each ruleset in the window."""

import io
import json
import os
import re
import shlex
import sys
import warnings
from contextlib import redirect_stdout
from pathlib import Path

import pygame

import game
from game import cli
from game.ui.app import App
from game.ui.scenes.battle import BattleScene

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT
_CHANGES = ("os.mkdir", "os.remove", "os.rename", "os.rmdir")
written, finished = set(), set()


def note_writing(event, given):
    is_writing = event in _CHANGES or (event == "open" and given[2] & _WRITING)
    if is_writing and not isinstance(given[0], int) and given[0] != os.devnull:
        written.add(Path(os.fsdecode(given[0])).absolute())


def closing_frame(app, seconds, frame=App.frame):
    """Closes the window once a person is asked for something, be it an order or to read the result."""
    frame(app, seconds)
    for _ in range(200):
        director = getattr(app.scenes[-1], "director", None) if app.scenes else None
        if director is None or director.commander:
            battles = (scene.match.battle for scene in app.scenes if isinstance(scene, BattleScene))
            finished.update(battle.rules.name for battle in battles if battle.decision is None)
            pygame.event.post(pygame.Event(pygame.QUIT))
            return
        app.scenes[-1].update(5)


def highground(*words):
    with redirect_stdout(io.StringIO()) as output:
        assert cli.main(words) == 0, words
    return output.getvalue()


def follow_readme():
    blocks = re.findall(r"```(\w+)\n(.*?)```", Path("README.md").read_text(encoding="utf-8"), re.DOTALL)
    lines = [shlex.split(line, comments=True) for kind, code in blocks if kind == "sh" for line in code.splitlines()]
    commands = [words[1:] for words in lines if words[0] == "highground"]
    programs = [code for kind, code in blocks if kind == "python"]
    assert commands and programs
    for words in commands:
        highground(*words)
    for code in programs:
        with redirect_stdout(io.StringIO()):
            exec(code, {})
    print(f"The README's {len(commands) + len(programs)} examples run.")


def play_each_ruleset():
    smallest = sorted(json.loads(highground("list", "--json")), key=lambda each: -each["units"])
    for ruleset, name in {each["ruleset"]: each["name"] for each in smallest if len(each["sides"]) == 2}.items():
        highground("new", "sheet", ruleset, "--ruleset", ruleset, "--random", "--seed", "1")
        highground("play", name, "--seats", "normal,easy", "--seed", "1")
        assert ruleset in finished, name
        print(f"{ruleset} plays {name} to its end.")


if __name__ == "__main__":
    assert "site-packages" in game.__file__
    warnings.filterwarnings("error", module="game")
    sys.addaudithook(note_writing)
    App.frame = closing_frame
    follow_readme()
    play_each_ruleset()
    assert not Path("home", "logs").exists(), "the window met an unexpected error"
    strays = [path for path in written if not path.is_relative_to(Path.cwd())]
    assert written and not strays, strays
