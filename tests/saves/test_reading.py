"""What opens, what is refused, and what `check` says."""

import json
import pickle
import textwrap
from base64 import b64encode
from functools import cache
from unicodedata import normalize

import pytest

from game.cli import main
from game.engine.problems import InputError
from game.files.saves import encode, layout, open_save, write_save
from game.files.sources import Kind, identify
from tests.files.folders import errors
from tests.saves.battles import SITTING, played
from tests.saves.mutations import sealed


@cache
def written():
    return encode(played(4), SITTING).decode()


def indented(by=2):
    return json.dumps(json.loads(written()), indent=by, ensure_ascii=False)


def reversed_keys():
    return json.dumps(json.loads(written(), object_pairs_hook=lambda pairs: dict(pairs[::-1])))


def long_with_its_mark_last():
    return "{" + " " * 9 + reversed_keys()[1:].replace(":", ":" + " " * 2**20, 1)


REWRITES = {
    "mark": lambda: written().encode("utf-8-sig"),
    "ansi": lambda: written().encode("cp1252"),
    "utf-16 with no mark": lambda: written().encode("utf-16-le"),
    "accents apart": lambda: normalize("NFD", written()).encode(),
    "crlf": lambda: indented().replace("\n", "\r\n").encode(),
    "tabs": lambda: indented("\t").encode(),
    "hard spaces": lambda: indented("\xa0 ").encode(),
    "reversed keys": lambda: reversed_keys().encode(),
    "long, with a mark": lambda: long_with_its_mark_last().encode("utf-8-sig"),
    "long, in utf-16": lambda: long_with_its_mark_last().encode("utf-16"),
    "fenced": lambda: f"```json\n{written()}```\n".encode(),
    "quoted": lambda: textwrap.indent(indented(), "> ").encode(),
    "posted": lambda: f"Your move {{grin}}\n[code]{written()}[/code]\n-- Zoë".encode(),
    "signed": lambda: f"{written()}\nSent from my phone\n".encode(),
    "wrapped": lambda: "\r\n".join(written()[at : at + 76] for at in range(0, len(written()), 76)).encode(),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "save.txt"


@pytest.mark.parametrize("rewrite", REWRITES)
def test_a_save_is_the_same_after_an_editor_or_a_forum(path, rewrite):
    path.write_bytes(REWRITES[rewrite]())
    assert identify(path).kind is Kind.SAVE
    assert encode(*open_save(path)).decode() == written()


def nested(opening, closing, depth=200_000):
    return opening * depth + "0" + closing * depth


def changed(change):
    document = json.loads(written())
    change(document["battle"])
    return sealed(document).decode()


def resealed(old, new):
    return sealed(json.loads(written().replace(old, new))).decode()


def with_a_step(step):
    return changed(lambda battle: battle["snapshot"]["stack"].insert(0, step))


GLARING = {"cell": [8, 8], "images": [], "tiles": []}
GLARING["layers"] = [{"type": "props", "level": 0, "tint": [256, 0, 0, 0], "props": []}]
REFUSALS = {
    "newer, and laid out otherwise": (lambda: '{"format":"highground-save","version":7,\0', "update the game"),
    "newer, and reordered": (lambda: reversed_keys().replace('"version": 1', '"version": 7'), "update the game"),
    "version 0": (lambda: written().replace('"version":1', '"version":0'), "never a format version 0"),
    "zeroed": (lambda: written()[:4096].ljust(len(written()), "\0"), "damaged"),
    "twice over": (lambda: written() * 2, "damaged"),
    "nested lists": (lambda: written().replace('"battle":{', f'"battle":{{"x":{nested("[", "]")},'), "damaged"),
    "nested tables": (lambda: '{"x":' + nested('{"x":', "}") + "," + written()[1:1000], "damaged"),
    "nested header": (lambda: written().replace('"about":{', f'"about":{{"x":{nested("[", "]")},'), "damaged"),
    "a long number": (lambda: written().replace('"version":1', '"version":' + "9" * 9999), "damaged"),
    "too many values": (lambda: written().replace('"log":[', '"log":[' + "0," * 6_000_000), "6,000,000 values"),
    "another ruleset's step": (lambda: with_a_step({"type": "pvp.walk"}), "from a newer game"),
    "a function": (lambda: with_a_step({"type": "os.system", "command": "echo"}), "from a newer game"),
    "a pickle": (lambda: with_a_step(b64encode(pickle.dumps(print)).decode()), "damaged"),
    "a sheet elsewhere": (lambda: resealed('"file":"mage.toml"', '"file":"../../mage.toml"'), "'sheet_text' of b"),
    "a tint past white": (lambda: changed(lambda battle: battle["setup"].update(art=GLARING)), "the set-up"),
    "no steps": (lambda: changed(lambda battle: battle["snapshot"]["stack"].clear()), "what comes next"),
    "a lost unit": (lambda: changed(lambda battle: battle["snapshot"]["entities"].pop()), "makes no sense"),
    "a lost row": (lambda: changed(lambda battle: battle["board"]["rows"].pop()), "the map's size"),
}


@pytest.mark.parametrize("fault", REFUSALS)
def test_a_refusal_is_one_short_line_that_names_the_file_and_a_mend(path, fault):
    make, said = REFUSALS[fault]
    path.write_text(make(), encoding="utf-8")
    (error,) = errors(path)
    assert error.startswith(f"{path}:") and said in error and ";" in error
    assert len(error) < len(str(path)) + 300 and "\n" not in error


def test_a_save_over_the_limit_is_refused_unread(path):
    with path.open("wb") as file:
        file.write(written().encode())
        file.truncate(64 * 2**20 + 1)
    assert "over the limit of 64 MB" in errors(path)[0]


def test_a_battle_too_large_to_open_does_not_replace_its_last_save(path, monkeypatch):
    path.write_text(written(), encoding="utf-8")
    monkeypatch.setattr(layout, "MOST_VALUES", 100)
    with pytest.raises(InputError, match="outgrown a save's limit"):
        write_save(played(5), path)
    assert path.read_text(encoding="utf-8") == written()


def test_check_says_what_a_save_holds(path, capsys):
    write_save(battle := played(4), path, SITTING)
    assert main(["check", str(path)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "A save of The yard: The Dark Order, fog, 8 rounds at most.",
        f"It is in format version 1, and holds a map of 7 x 3 cells, 4 orders and {len(battle.log)} log lines.",
        "red (Zoë): began with 1 unit.",
        "blue (human): began with 2 units.",
        f"Round {battle.view().clock.round}: waiting for an order from {battle.decision.side}.",
    ]


def test_check_tells_a_program_of_a_finished_battle(path, capsys):
    (battle := played()).submit(battle.read("concede red"))
    write_save(battle, path)
    assert main(["check", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "ok": True,
        "kind": "save",
        "problems": [],
        "name": "The yard",
        "ruleset": "dark-order",
        "version": 1,
        "sides": ["red", "blue"],
        "round": 1,
        "orders": 1,
        "over": True,
    }
