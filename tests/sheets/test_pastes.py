"""Files as people paste and save them mean what the clean ones do."""

import re
import textwrap

import pytest

from game.files.disk import decode
from tests.cli.terminal import highground
from tests.pvp.table import reading
from tests.sheets.bench import ROSTER, written, zap


def each_line(change):
    return lambda text: "\n".join(change(line) if line.strip() else line for line in text.split("\n"))


def fields(before, after):
    return lambda text: re.sub(r"(?m)^( *)([\w -]+):", rf"\1{before}\2{after}", text)


def headings(form):
    return lambda text: re.sub(r"(?m)^\[(.+)\]$", lambda found: form.format(found[1].title()), text)


def wrapped(line):
    return textwrap.fill(line, 40, break_on_hyphens=False) if re.match("Effect|Condition|Desc|Summary", line) else line


PASTES = {
    "BBCode": lambda text: f"[quote=Ann][code]{fields('[b][color=#f00]', '[/color]:[/b]')(text)}[/code][/quote]",
    "BBCode list": each_line(lambda line: f"[*]{line}"),
    "HTML": lambda text: fields("<b>", "</b>:")(text.replace(">", "&gt;").replace("<", "&lt;")).replace("\n", "<br>"),
    "Markdown bold": fields("**", ":**"),
    "Markdown italics": fields("_", "_:"),
    "Markdown code": each_line(lambda line: f"`{line}`"),
    "Markdown fence": lambda text: f"```text\n{text}\n```",
    "Markdown headings": lambda text: "# " + headings("---\n## {}")(text),
    "Markdown escapes": lambda text: re.sub(r"([\[\]|])", r"\\\1", text),
    "plain headings": headings("{}:"),
    "ruled headings": headings("=== {} ==="),
    "bullets": each_line(lambda line: f"\u2022 {line}"),
    "quoting": each_line(lambda line: f"> > {line}"),
    "dashes": lambda text: text.replace("-", "\u2013"),
    "hard spaces": lambda text: text.replace(" ", "\xa0\u200b"),
    "blank lines": lambda text: text.replace("\n", " \n\n"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "decimal commas": lambda text: re.sub(r"([0-9])\.([0-9])", r"\1,\2", text),
    "wrapped lines": each_line(wrapped),
}


@pytest.mark.parametrize("unit", ["ox", "breacher"])
@pytest.mark.parametrize("paste", PASTES)
def test_a_pasted_sheet_gives_the_same_unit(paste, unit):
    assert reading(PASTES[paste](ROSTER[unit]))[:2] == reading(ROSTER[unit])[:2]


@pytest.mark.parametrize("unit", ROSTER)
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_a_sheet_in_one_case_gives_the_same_unit_but_for_case(case, unit):
    assert repr(reading(case(ROSTER[unit]))).casefold() == repr(reading(ROSTER[unit])).casefold()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_sheet_saved_on_windows_gives_the_same_unit(encoding):
    saved = ROSTER["wasp"].replace("-", "\u2013").replace("\n", "\r\n").encode(encoding)
    assert reading(decode(saved)) == reading(ROSTER["wasp"])


@pytest.mark.parametrize(
    "lines",
    [
        "Zap\nAccuracy: -\nEffect: 10DP; Shock\nType: Active Primary\nRange: 1-3",
        "Name: Zap\nActive, Primary\nRange: 1-3\nEffects:\n- 10DP\n- Shock\nAccuracy: -",
        "Zap (Primary Active)\nRange: 1-3\nEffect: 10DP and\nShock\nTo hit: -",
        "Zap\nActive Primary\nRange - 1-3\nEffect = 10DP; Shock\nAccuracy - -",
        "1. Zap - Active/Primary\nRagne: 1-3\nEfect: 10DP; Shock\nAccuracy: -",
    ],
)
def test_a_command_may_be_laid_out_in_many_ways(lines):
    head = written().partition("Zap")[0]
    profile = reading(head + lines).profile
    assert profile.components[0].commands == (zap(Effect="10DP; Shock"),)


SCENARIO = """name = "Duel"
ruleset = "pvp-rp"
map = "courtyard.tmx"
turn_order = "teams"
[options]
fog = false
[[unit]]
id = "a"
side = "red"
sheet = "soldier"
at = [10, 3]
[[unit]]
id = "b"
side = "blue"
sheet = "soldier"
at = [9, 1]
"""
ORDERS = "# a's move\na: use Eat Rations\na: face north\na: end\n"
MESSES = {
    "quoting": each_line(lambda line: f"> {line}"),
    "bullets": each_line(lambda line: f"- {line}"),
    "BBCode": lambda text: f"[code]{text}[/code]",
    "bold": lambda text: re.sub(r"(?m)^(a:|side)", r"**\1**", text),
    "numbers": lambda text: re.sub(r"(?m)^a:", "1. a:", text),
    "bare values": lambda text: text.replace("[10, 3]", "10,3").replace("false", "No"),
}


@pytest.mark.parametrize("mess", MESSES)
def test_a_pasted_scenario_and_orders_give_the_same_battle(mess, tmp_path):
    def refereed(change):
        (tmp_path / "duel.toml").write_text(change(SCENARIO), encoding="utf-8")
        (tmp_path / "orders.txt").write_text(change(ORDERS), encoding="utf-8")
        return highground("run", tmp_path / "duel.toml", "--orders", tmp_path / "orders.txt", "--json").json

    assert refereed(MESSES[mess]) == refereed(str)
