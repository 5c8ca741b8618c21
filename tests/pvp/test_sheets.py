"""What a sheet may say, and what it is told when it says something else."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.pvp.table import SOLDIER, Table, altered, line_of, reading, with_command
from tests.sheets.bench import sheet_of

PRINTED = Path(__file__).parents[3] / "shared" / "examples" / "sheets" / "foot-soldier.txt"


def problems_of(text):
    return [(problem.severity, problem.line) for problem in reading(text).problems]


def test_the_soldier_loads_with_no_warning():
    assert (problems_of(SOLDIER), len(sheet_of(SOLDIER).anatomy.parts)) == ([], 23)


@pytest.mark.skipif(not PRINTED.exists(), reason="the rulebook's sheet is not part of this project")
def test_the_rulebooks_foot_soldier_loads_as_printed_with_the_soldiers_numbers():
    def numbers(sheet):
        stocks = [(s.kind, s.start, s.maximum or 0, s.regain, s.stored_on) for s in sheet.stocks]
        rules = [(c.rank, c.reach, c.accuracy, c.attack, list(map(type, c.conditions))) for c in sheet.commands]
        costs = [[(cost.amount, stocks[cost.stock]) for cost in c.costs] for c in sheet.commands]
        refills = [[stocks[stock] for stock in c.refills] for c in sheet.commands]
        return replace(sheet, stocks=(), commands=()), sorted(stocks), rules, costs, refills

    printed = PRINTED.read_text(encoding="utf-8")
    assert problems_of(printed) == [("warning", line_of("Terain", printed))]
    without_rations = SOLDIER[: SOLDIER.index("Eat Rations")]
    assert numbers(sheet_of(printed)) == numbers(sheet_of(without_rations))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Head: 100/100 (Flesh/Metal)", "\u2022 HEAD :  100 / 100 DP ( Flesh / metal )"),
        ("[VITALITY]", "[ Vitality ]:"),
        ("Range: 4-6", "- range: 4 \u2013 6 tiles."),
        ("Range: 1-1", "Range: 1"),
        ("FOV: 5", "Field of View (FOV):\u00a05"),
        ("Water: C", "Water: c (wades slowly)"),
        ("Active Primary", "Type: Active, Primary"),
        ("Grenade x2", "Grenade \u00d7 2"),
        ("Grenade x2", "2x Grenade"),
        ("1 Grenade; 5 Stamina", "1x Grenade and 5 Stamina"),
        ("1 Grenade; 5 Stamina", "1 Grenade + 5 Stamina"),
        ("\nTorso:", "\vTorso:"),
        ("Rifle x1, worn on the shoulders (EQUIPPED)", "Rifle x1 (equipped), slung on shoulder"),
        ("Either hand", "Left/Right hand"),
        ("any leg/knee/thigh", "Left / Right legs/knees/thighs"),
        ("A short burst at", "A short burst\nat"),
        ("[NOTES]", "[NOTES]\n*****\nKevlar: Light, and reduces chafing."),
    ],
)
def test_another_spelling_reads_the_same(old, new):
    text = altered({old: new})
    assert (reading(text).profile, problems_of(text)) == (reading(SOLDIER).profile, [])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Neck: 100/25 (Flesh/Kevlar)", "Neck: lots", "like '100"),
        ("Neck: 100/25 (Flesh/Kevlar)", "Neck: 100 (Flesh/Kevlar)", "two materials"),
        ("Left Elbow", "head", "already given"),
        ("MP Max: 4", "Speed: 4", "no field 'Speed'"),
        ("MP: 4", "MP: 4.25", "multiple of 0.1"),
        ("Water: C", "Water: G", "A to F"),
        ("Water: C", "Water: a bit slow", "A to F"),
        ("Stamina: 100/100", "Stamina: 120/100", "above its maximum"),
        ("Rifle: 30|2", "Flare: 0|2\nRifle: 30|2", "0 rounds"),
        ("Either hand", "Either tentacle", "no part 'tentacle'"),
        ("Either hand", "Left", "no part 'Left'"),
        ("Either hand", "3 hands", "3 cannot be lost"),
        ("Head or Neck", "Back or Neck", "only armour"),
        ("Range: 4-6", "Range: 6-4", "'4-6'"),
        ("Range: 4-6", "Range: Self", "a Range in tiles"),
        ("Cost: 3 Rifle rounds", "Cost: 3 Rifel rounds", "did you mean '3 Rifle rounds'?"),
        ("Cost: 3 Rifle rounds", "Cost: 3 Head DP", "[VITALITY]"),
        ("Rifle is equipped", "Lance is equipped", "'Lance' is neither"),
        ("Damage: explosive", "Damage: sonic", "physical, bullet, explosive or energy"),
        ("Accuracy: d6r/3", "Acuracy Roll: d6\nAccuracy: d6r/3", "did you mean 'Accuracy'"),
        ("Figures:", "Kevlar: Reduces damage from bullets by 1.5DP.", "multiple of 1"),
    ],
)
def test_a_fault_is_one_error_on_its_line(old, new, said):
    (problem,) = reading(altered({old: new})).problems
    assert (problem.severity, problem.line) == ("error", line_of(old, SOLDIER))
    assert said in problem.message


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("8DP per hit to the target", "8DP per hit to the target, causes Dread"),
        ("Rifle magazine is not empty", "Overdrive Active"),
        ("against flesh", "against flesh (on Tuesdays)"),
        ("-1 MP", "-1 MP (and no dancing)"),
        ("FOV: 5", "Mood: grim\nFOV: 5"),
        ("Look: soldier", "Look: dragon"),
        ("Active Secondary", "Type: Active"),
    ],
)
def test_what_cannot_be_played_is_an_error_and_never_dropped(old, new):
    assert problems_of(altered({old: new})) == [("error", line_of(old, SOLDIER))]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Climb Max", "Climb Maxx"),
        ("Left Elbow", "Left Elbw"),
        ("MP Max: 4", "MP Max: 2"),
        ("Flesh/Metal", "Flesh/Bronze"),
        ("Rations x3", "3 Rations"),
        ("on the back", "in the satchel"),
        ("Accuracy: d12r>8", "Accuracy: d12r>12"),
        ("Effect: Reloads Rifle rounds", "Effect: None"),
        ("\nReload Rifle", "Recoil: heavy\nReload Rifle"),
        ("Figures:", "Kevlar: Shrugs off 3DP a shot."),
    ],
)
def test_a_doubtful_line_loads_with_a_warning(old, new):
    assert problems_of(altered({old: new})) == [("warning", line_of(old, SOLDIER))]


def test_every_fault_is_told_at_once_in_order():
    text = altered({"Range: 2-4": "Range: far", "MP: 4": "MP: some", "Back: 75": "Back: ?"})
    assert problems_of(text) == [("error", line_of(old, SOLDIER)) for old in ("Back: 75", "MP: 4", "Range: 2-4")]


def test_both_of_two_kinds_is_both_of_either_kind():
    sheet = sheet_of(altered({"Both hands": "Both hands/arms"}))
    assert sheet == sheet_of(altered({"Both hands": "Both hands, both arms"}))


def test_grenades_counted_on_a_status_line_are_still_thrown():
    assert sheet_of(altered({"Grenade x2, worn on the waist": "Grenades: 2"})).command("Grenade").attack.thrown


def test_an_items_name_may_start_like_a_count():
    assert Table(a=altered({"Inventory:": "Inventory:\n4x Scope x2"}))["a"]["items"]["4x Scope"] == 2


def test_a_note_gives_a_material_its_reduction():
    plated = altered({"Flesh/Metal": "Flesh/Ceramic", "Figures:": "Ceramic: Reduces damage from bullets by 5DP.\n"})
    assert Table(b=plated, dice=[2]).play("a: use Rifle on b at Head").part("b", "Head") == (100, 94)


def test_a_body_may_have_other_parts_and_a_status_line_may_pay_for_a_command():
    turret = """Turret
        [VITALITY]
        Core: 30 (Steel)
        Barrel: 20/10 (Steel/Metal)
        [MOVEMENT]
        MP: 0
        [STATUS]
        Charge: 4/9 (+2/turn)
        [COMMAND LIST]
        [NOTES]"""
    table = Table(a=with_command("Zap on Sight", Cost="5 Charge", sheet=turret)).play("a: use zap on sight on b")
    assert (table["a"]["status"], table.part("a", "Core")) == ({"Charge": 1}, (30, 0))
