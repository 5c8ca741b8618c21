"""Commands that are given a little more than each limit allows, and what they must answer."""

from typing import NamedTuple

from game import api
from game.files.disk import MEGABYTE
from game.files.sheets import stock_sheet
from game.files.shipped import CAMPAIGNS, CARDS, SCENARIOS
from game.rules import RULESETS
from tests.tiled import large
from tests.tiled.tmx import write


class Excess(NamedTuple):
    name: str
    arguments: list
    answer: str


def excesses(folder):
    picture = ["-o", folder / "out.png"]
    for name, path, answer in _battles(folder):
        for command, *flags in (["check"], ["run", "--json"], ["sim"], ["render", *picture]):
            yield Excess(name, [command, path, *flags], answer)
    yield Excess("save", ["report", folder / "save"], "limit of 64 MB")
    yield Excess("orders", ["run", "courtyard", "--orders", _padded(folder / "orders", "", 16)], "limit of 16 MB")
    texts = {f"{name} sheet": stock_sheet(rules) for name, rules in RULESETS.items()}
    texts |= {"cards": min(CARDS.glob("*/*.toml")), "campaign": min(CAMPAIGNS.glob("*/campaign.toml"))}
    for name, path in texts.items():
        yield Excess(name, ["check", _padded(folder / name, path.read_text(encoding="utf-8"), 1)], "limit of 1 MB")
    soldier = stock_sheet(RULESETS["pvp-rp"]).read_text(encoding="utf-8")
    for roll, answer in (("101d2", "100 dice"), ("11d91", "1,000"), ("d1001", "1,000"), ("999999d999999", "100 dice")):
        yield Excess(roll, ["odds", f"{roll}r>1"], answer)
        sheet = write(folder / roll, soldier.replace("Accuracy: ", f"Accuracy: {roll}r>1\nDescription: ", 1))
        yield Excess(roll, ["check", sheet], answer)


def _battles(folder):
    scenario = (SCENARIOS / "courtyard.toml").read_text(encoding="utf-8")
    api.open_battle("courtyard").save(save := folder / "save")
    with save.open("ab") as file:
        file.truncate(64 * MEGABYTE + 1)
    yield "save", save, "limit of 64 MB"
    yield "scenario", _padded(folder / "scenario", scenario, 1), "limit of 1 MB"
    units = '[[unit]]\nid = "a"\nside = "red"\nsheet = "stock"\nat = [1, 1]\n' * 257
    yield "units", write(folder / "units", f'ruleset = "pvp-rp"\nmap = "courtyard"\n{units}'), "at most 256 units"
    yield "map's units", write(folder / "crowd", large.crowd("zlib", 257)), "limit of 256"
    yield "map's size", write(folder / "wide", large.square("csv", 513)), "limit is 512 x 512"
    yield "map's levels", write(folder / "high", large.square("zlib", 512, levels=34)), "between 0 and 32"


def _padded(path, text, megabytes):
    path.write_bytes(text.encode().ljust(megabytes * MEGABYTE + 1, b"\n"))
    return path
