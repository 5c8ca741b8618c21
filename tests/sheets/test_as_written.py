"""What a command says is played as it is written, or is an error at its line."""

import pytest

from game.rules.pvp.model import DamageKind
from game.rules.pvp.model.effects import Whom
from game.rules.pvp.wording.commands import describe_command
from tests.pvp.table import altered, reading
from tests.sheets.bench import sheet_of, told, wordings, written, zap

REFUSED = [
    (
        "Accuracy",
        """d20r>10 (20 = instant kill) | d6r>3 (on a 6, double damage) | d6r/3 (if r>3, miss) | d6r/3 (if r>3)
        | d6r/3 (if r>3, 4=3) | d6r/3 (5-round combo) | d6r/3 (x3) | d4 (2-hit combo) | d8r>6 (50%) | d8r>6 (6+)
        | d6r>3 (x2, x3) | d6r>3 (x0) | d6r>3 (3 hits if prone) | d6r>3 (up to 3 hits) | - (crits on 6)
        | d6r>3 burst if prone | 75% (50% at night)""",
    ),
    (
        "Range",
        """1-3 (cone) | 1-3 (hits everyone in a line) | 1-3 (5 when prone) | 1-3 (adjacent) | all (in front)
        | 1-3 (cone) or self | an adjacent ally""",
    ),
    (
        "Effect",
        """heals 10DP to all allies | 10DP to all enemies | 10DP to everyone | 10DP to an ally | heals an enemy for 5 DP
        | 10DP; inflicts Shock on all enemies within 2 tiles | 10DP within 2 tiles; inflicts Shock on enemies
        | 10DP to enemies within 2 tiles; inflicts Shock on everyone | 10DP (twice) | 10DP (3 times)
        | inflicts Shock on enemies within 2 tiles; heals allies for 5 DP""",
    ),
    ("Time", "4 (per turn) | 4 (2 when prone)"),
    ("Cooldown", "2 (3) | 2 turns (energy)"),
    ("Uses", "3 (5) | 3 (damage)"),
    ("Radius", "2 (3) | 2 (5 damage per turn)"),
]


@pytest.mark.parametrize(("value", "field"), wordings(REFUSED))
def test_what_cannot_be_played_is_an_error_at_its_line(value, field):
    assert {line for line, _ in told(written(**{field: value}))} == {f"{field}: {value}"}


@pytest.mark.parametrize(
    ("field", "remarked", "plain"),
    [
        *(("Accuracy", f"d8r>6 ({each})", "d8r>6") for each in ("1-hit", "burst", "melee", "25%", "7+", "single shot")),
        *(("Accuracy", f"d8r>6 ({each})", "d8r>6 (2-hit combo)") for each in ("hits twice", "x2", "two-round burst")),
        ("Accuracy", "d6r>2 (67% chance)", "d6r>2"),
        ("Accuracy", "75% (x3)", "d20r>5 (3-round burst)"),
        ("Accuracy", "d6r/3 (if r>3, 4=1, 5=2, 6=3; 3-round combo)", "d6r/3"),
        ("Range", "up to 2 (melee)", "1-2"),
        ("Uses", "3 (per turn)", "3 per turn"),
        ("Radius", "2 (enemies only)", "enemies within 2 tiles"),
    ],
)
def test_a_known_remark_is_read(field, remarked, plain):
    one, other = (sheet_of(written(**{"Effect": "10DP to all parts", field: each})) for each in (remarked, plain))
    assert one == other


@pytest.mark.parametrize(
    ("reach", "effect", "only", "said"),
    [
        ("all", "10DP to all enemies", Whom.ENEMIES, "Primary, all enemies."),
        ("all enemies", "10DP", Whom.ENEMIES, "Primary, all enemies."),
        ("all", "heals 10DP to all allies", Whom.ALLIES, "Primary, all allies."),
        ("team", "heals 10DP to all allies", None, "Primary, its team."),
        ("1-3", "10DP to all enemies within 2 tiles", Whom.ENEMIES, "Only enemies are affected."),
        ("Self", "heals 10DP to allies within 2 tiles", Whom.ALLIES, "Only allies are affected."),
        ("1-3", "40DP to an enemy; splash damage of 20DP within 2 tiles", None, "units 1-2 tiles away."),
    ],
)
def test_a_side_is_kept_and_told_with_no_warning(reach, effect, only, said):
    text = written(Range=reach, Effect=effect)
    sheet = sheet_of(text)
    assert (sheet.command("Zap").only, told(text, "warning")) == (only, [])
    assert said in describe_command(sheet, sheet.command("Zap"))


@pytest.mark.parametrize(
    ("description", "kind"),
    wordings(
        [
            (
                DamageKind.PHYSICAL,
                """This is not an explosive. | Takes a lot of energy to swing | Uses energy. | It isn't an energy weapon
                | Swung with explosive speed. | Costs time and energy. | Useless against bullets and explosive damage.
                | Unlike an energy blade, it is heavy. | A piercing scream. | Takes energy to attack.""",
            ),
            (
                DamageKind.EXPLOSIVE,
                """Explosive. | High explosive warheads. | A small explosive charge. | Packed with explosives.
                | Not subtle, but it deals explosive damage. | It is an explosive.""",
            ),
            (DamageKind.ENERGY, "An energy sword. | Fires a bolt of pure energy. | No recoil. Deals energy damage."),
        ]
    ),
)
def test_a_kind_is_inferred_only_from_what_is_said_of_the_damage_or_weapon(description, kind):
    blow = zap(Description=description).attack.blow
    assert (blow.kind, blow.piercing) == (kind, False)


@pytest.mark.parametrize(
    "picture",
    [
        "[img]https://example.com/a.png[/img]",
        "[center][url=https://example.com][IMG width=20]a.png[/IMG][/url][/center]",
        "![portrait](a.png)",
        "[![portrait](a.png)](https://example.com)",
        '<img src="a.png">',
        "https://example.com/a_b_c.png",
    ],
)
def test_a_picture_or_an_address_is_not_the_name(picture):
    assert reading(f"{picture}\n{written()}")[:2] == reading(written())[:2]


@pytest.mark.parametrize(
    "struck", ["[s]3[/s]", "~~3~~", "<del>3</del>", "[STRIKE][b]3[/b][/STRIKE]", "3\u0336", "[s]3[/s] [s]2[/s]"]
)
def test_struck_out_text_vanishes(struck):
    assert reading(altered({"MP: 4": f"MP: {struck} 4"}, written()))[:2] == reading(written())[:2]


def test_a_stroke_over_many_lines_keeps_the_numbers_of_the_rest():
    text = altered({"Zap": "[s]Old\nActive Primary\nRange: 9[/s]\nZap"}, written(Accuracy="oops"))
    assert [line for line, _ in told(text)] == ["Accuracy: oops"]


def test_a_stroke_with_no_end_is_an_error():
    assert [line for line, _ in told(written(Cost="[s]5 Stamina"))] == ["Cost: [s]5 Stamina"]


@pytest.mark.parametrize(
    "head", ["Zap\nActive Primry", "Zap\nActve Primary", "Zap\nType: Active Pirmary", "Zap (Active Primry)"]
)
def test_a_misspelt_type_is_read_with_a_warning(head):
    text = altered({"Zap\nType: Active Primary": head}, written())
    assert sheet_of(text).command("Zap") == zap()
    assert [line for line, message in told(text, "warning") if "Active Primary" in message] == [head.split("\n")[-1]]


def test_a_name_that_is_nearly_a_type_stays_a_name():
    assert sheet_of(written().replace("Zap", "Activate Primary")).commands[0].name == "Activate Primary"


def test_a_passive_that_is_always_on_cannot_be_for_others():
    text = written(Type="Passive Secondary", Range="all", Effect="all enemies lose 1 MP")
    assert [line for line, _ in told(text)] == ["Range: all"]
