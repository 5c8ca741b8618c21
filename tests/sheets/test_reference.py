"""Every example in the sheet reference and in the error hints really reads."""

import re
from pathlib import Path

import pytest

from game.rules.pvp.sheet import values
from game.rules.pvp.sheet.ailments import KNOWN
from game.rules.pvp.sheet.phrases import Family
from game.rules.pvp.sheet.phrases.topics import TOPICS
from tests.sheets.bench import PASSIVE, ROSTER, told, with_line, written

REFERENCE = (Path(__file__).parents[2] / "docs" / "sheets-pvp-rp.md").read_text(encoding="utf-8")

SHEETS = {
    "[VITALITY]": lambda line: with_line(line, "[VITALITY]"),
    "[MOVEMENT]": lambda line: with_line(line, "[MOVEMENT]"),
    "[STATUS]": lambda line: with_line(line, "[STATUS]"),
    "Critical": lambda line: written().replace("Critical:", f"Critical:\n{line}"),
    "Inventory": lambda line: with_line(line, "Inventory:"),
    "Range": lambda text: written(Range=text, Effect="heals 5 DP"),
    "Accuracy": lambda text: written(Accuracy=text),
    "Cost": lambda text: written(Cost=text),
    "Condition": lambda text: written(Condition=text),
    "Trigger": lambda text: written(**PASSIVE, Condition=text, Effect="+5 Fuel"),
    "Damage": lambda text: written(Effect=text),
    "Effect": lambda text: written(Effect=text),
    "Sides": lambda text: written(Effect=text),
    "Guard": lambda text: written(**PASSIVE, Effect=text),
    "Other fields": lambda line: written(**dict([line.split(": ", 1)])),
    "Ailments": lambda line: written(Effect="inflicts Burning", notes=line),
    "[NOTES]": lambda line: written(notes=line),
}
"""For each heading of the reference, a sheet that holds one of its examples."""


def examples():
    for heading, text in re.findall(r"(?ms)^#+ (.*?)$(.*?)(?=^#|\Z)", REFERENCE):
        for cell in re.findall(r"(?m)^\| (`.*?) \|(?: |$)", text):
            yield from ((heading, example.replace("\\|", "|")) for example in re.findall(r"`(.+?)`", cell))


@pytest.mark.parametrize(("heading", "example"), list(examples()))
def test_an_example_in_the_reference_reads(heading, example):
    assert told(SHEETS[heading](example)) == []


def test_the_reference_has_examples_under_every_heading():
    assert {heading for heading, _ in examples()} == set(SHEETS)


def test_the_references_whole_command_reads():
    command = REFERENCE.split("```")[1]
    assert told(written().replace("[NOTES]", f"{command}[NOTES]")) == []


def test_the_reference_lists_the_roster_and_the_known_ailments():
    assert [unit for unit in ROSTER if f"\n| {unit} |" not in REFERENCE] == []
    assert [name for name, note in KNOWN.items() if note.rstrip(".") not in REFERENCE] == []


HINTED = {
    Family.COST: lambda text: [written(Cost=text)],
    Family.CONDITION: lambda text: [
        written(Condition=text),
        written(Type="Passive Primary", Range="all", Condition=text),
    ],
    Family.EFFECT: lambda text: [written(Effect=text), written(Effect=f"5DP; {text}"), written(**PASSIVE, Effect=text)],
    Family.AILMENT: lambda text: [written(Effect="inflicts Rot", notes=f"Rot: {text}")],
    Family.CRITICAL: lambda text: [SHEETS["Critical"](f"Head: {text}").replace("Zap", "Rifle")],
}
OFFERED = sorted({(family, hint) for family, topics in TOPICS.items() for topic in topics for hint in topic.examples})


@pytest.mark.parametrize(("family", "hint"), OFFERED)
def test_a_phrase_that_an_error_offers_reads_where_it_belongs(family, hint):
    def is_read(text):
        return not told(text) and not any("cannot read" in message for _, message in told(text, "warning"))

    assert any(map(is_read, HINTED[family](hint)))


@pytest.mark.parametrize(("rule", "hint"), [(rule, hint) for rule, hints in values.EXAMPLES.items() for hint in hints])
def test_a_value_that_an_error_offers_reads(rule, hint):
    assert values.parse(rule, hint, "it").kind
