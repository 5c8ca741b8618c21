"""`reload UNIT FILE`: a corrected sheet in the middle of a battle."""

import pytest

from game.engine.components import SheetText
from game.engine.replay import Replay
from game.files.saves import read_save, write_save
from game.files.sheets import stock_sheet
from game.play.undo import Undo
from game.rules import RULESETS
from tests.pvp.table import GUARD, SOLDIER, altered, with_command
from tests.referee.bench import TRIO, VITAL, Bench, every_ruleset
from tests.referee.meddling import state_of

CORRECTIONS = {
    "pvp-rp": ("Neck: 100", "Neck: 120"),
    "3d-rpg": ("vigor = 1", "vigor = 2"),
    "dragon-dice": ("level = 2", "level = 4"),
    "dark-order": ("fortitude = 14", "fortitude = 16"),
}
AILING = {
    "pvp-rp": ("stock", ("Daze", "2")),
    "3d-rpg": ("dwarf", ("Parry", "7"), ("exertion", "3")),
    "dragon-dice": ("wizard", ("Stoneskin", "2"), ("prone", "yes"), ("spell points", "4")),
    "dark-order": ("crusader", ("Aegis", "2"), ("hiding", "yes")),
}
"""A sheet, and what its unit can be put under."""


def stock(ruleset):
    return stock_sheet(RULESETS[ruleset]).read_text(encoding="utf-8")


@every_ruleset
def test_a_unit_keeps_its_place_and_its_damage_and_the_save_needs_no_file(ruleset, tmp_path):
    own, vital = tmp_path / "mine.txt", VITAL[ruleset]
    own.write_text(stock(ruleset), encoding="utf-8")
    bench = Bench(ruleset, *TRIO[:2], "c,blue,6,3,mine.txt", folder=tmp_path)
    whole = int(bench.value("c", vital))
    before = state_of(bench.play(f"set c {vital} -3", "set c facing south").battle)
    own.write_text(corrected := altered(dict([CORRECTIONS[ruleset]]), stock(ruleset)), encoding="utf-8")
    left = int(bench.play("reload c").value("c", vital))
    assert f"{vital} from {whole - 3}/{whole} to {left}/{left + 3}" in bench.logged()[-1] and left > whole - 3
    assert (bench["c"]["at"], bench["c"]["facing"]) == ([6, 3, 0], "south")

    own.unlink()
    write_save(bench.battle, tmp_path / "save")
    opened = read_save(tmp_path / "save")
    assert opened.view().get("c", SheetText).text == corrected
    assert tmp_path.name.encode() not in (tmp_path / "save").read_bytes()
    assert state_of([*Replay(opened).moments()][-1]) == state_of(bench.battle)
    Undo(opened).undo(casual=False)
    assert state_of(opened) == before


@every_ruleset
def test_reloading_the_same_sheet_changes_no_field_and_afresh_mends_all(ruleset):
    bench, vital = Bench(ruleset), VITAL[ruleset]
    whole, hurt = bench.value("a", vital), bench.play(f"set a {vital} 2")["a"]
    assert bench.play("reload a")["a"] == hurt
    assert bench.play("RELOAD A stock Afresh").value("a", vital) == whole


@every_ruleset
def test_a_file_that_will_not_do_is_refused_with_its_name(ruleset, tmp_path):
    other = next(name for name in VITAL if name != ruleset)
    faulty = altered({CORRECTIONS[ruleset][0]: CORRECTIONS[ruleset][0].rstrip("0123456789") + "@"}, stock(ruleset))
    for name, text in {
        "other.txt": stock(other),
        "faulty.txt": faulty,
        "empty.txt": "",
        "good.txt": stock(ruleset),
    }.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    bench, line = Bench(ruleset, folder=tmp_path), faulty[: faulty.index("@")].count("\n") + 1
    assert "there is no sheet 'godo.txt'" in (said := bench.refusal("reload a godo.txt")) and "'good.txt'?" in said
    assert f"other.txt:1: this sheet is for {RULESETS[other].title}" in bench.refusal("reload a other.txt")
    assert f"faulty.txt:{line}: " in bench.refusal("reload a faulty.txt")
    assert "empty.txt:1: " in bench.refusal("reload a empty.txt")
    assert "there is no sheet" in bench.refusal("reload a .") + bench.refusal("reload a ~nobody/\0")


@pytest.mark.parametrize(
    "typed", ['"Ann\u2019s #1 sheet.TXT"', "ann's #1 sheet", "from Ann\u2019s #1 sheet.TXT  # new"]
)
def test_a_file_is_found_however_it_is_named_and_saved(typed, tmp_path):
    text = altered({"Neck: 100": "Neck: 120"}).replace("\n", "\r\n")
    (tmp_path / "Ann\u2019s #1 sheet.TXT").write_bytes(text.encode("utf-16"))
    assert Bench("pvp-rp", folder=tmp_path).play(f"reload a {typed}")["a"]["parts"]["Neck"]["flesh"] == 120


def test_what_is_spent_lost_or_suffered_stays_so_and_a_reload_kills_nobody(tmp_path):
    (tmp_path / "new.txt").write_text(altered({"Neck: 100": "Neck: 20", "Left Hand: 100": "Left Hand: 150"}))
    bench = Bench("pvp-rp", folder=tmp_path)
    bench.play(*(f"set a {edit}" for edit in ("Neck 50", "Left Hand 0", "Rifle 7", "Daze 2", "weapon Pistol")))
    a = bench.play("reload a new.txt")["a"]
    assert (a["parts"]["Neck"]["flesh"], a["parts"]["Left Hand"]["flesh"], a["out"]) == (1, 0, False)
    assert (a["ammo"]["Rifle"][0], a["ailments"], bench.value("a", "weapon")) == (7, {"Daze": 2}, "Pistol")
    assert "Now: Neck: 20" in " ".join(bench.battle.log[-1].event.why())


def test_an_attack_on_its_way_finds_its_part_by_name_or_lapses_with_its_command(tmp_path):
    sheets = {"hitter": with_command("Hit"), "guard": GUARD, "plain": SOLDIER}
    sheets["tailed"] = altered({"[VITALITY]\n": "[VITALITY]\nCrest: 10\n"}, GUARD)
    for name, text in sheets.items():
        (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")

    def interrupted():
        bench = Bench("pvp-rp", "a,red,2,1,hitter.txt", "b,blue,0,1,guard.txt", folder=tmp_path)
        return bench.play("a: use Hit on b at Neck")

    assert interrupted().play("reload b tailed", "b: react pass")["b"]["parts"]["Neck"]["armor"] == 15
    assert interrupted().play("reload a plain", "b: react pass").logged("attack") == []


def test_a_sheet_that_the_unit_cannot_take_is_refused():
    assert "a is no dragon" in Bench("dragon-dice").refusal("reload a drake")
    assert "would cover 2 x 2 squares" in Bench("3d-rpg").refusal("reload a troll")
    assert len(Bench("3d-rpg").play("reload c troll").battle.view().footprint("c")) == 4


def test_a_shipped_sheet_is_never_taken_for_a_missing_one_of_the_same_name(tmp_path):
    (tmp_path / "soldier.txt").write_text(altered({"Neck: 100": "Neck: 120"}), encoding="utf-8")
    bench = Bench("pvp-rp", "a,red,1,1,soldier.txt", "b,blue,2,1,medic", folder=tmp_path)
    (tmp_path / "soldier.txt").unlink()
    assert "a's sheet, soldier.txt, is not in" in bench.refusal("reload a")


def test_a_sheets_warnings_are_logged(tmp_path):
    (tmp_path / "odd.txt").write_text(with_command("Zap", "Active Primry"), encoding="utf-8")
    event = Bench("pvp-rp", folder=tmp_path).play("reload a odd").battle.log[-1].event
    assert "with 1 warning" in event.text() and event.why()[-1].startswith("odd.txt:")


@every_ruleset
def test_a_sheet_from_a_report_puts_back_what_it_shows(ruleset, tmp_path):
    bench, vital = Bench(ruleset, folder=tmp_path), VITAL[ruleset]
    battle = bench.play(f"set c {vital} 2").battle
    (tmp_path / "posted.txt").write_text(battle.rules.write_sheet(battle.view(), "c"), encoding="utf-8")
    assert bench.play("reload c posted.txt").value("c", vital) == "2"
    assert bench.play(f"set c {vital} 5", "reload c posted.txt afresh").value("c", vital) == "2"


@pytest.mark.parametrize(("ruleset", "state"), [("pvp-rp", "Daze"), ("dragon-dice", "prone"), ("dark-order", "hiding")])
def test_a_sheet_from_a_report_does_not_bring_back_what_has_since_ended(ruleset, state, tmp_path):
    bench = Bench(ruleset, folder=tmp_path).play(f"set c {state} on")
    (tmp_path / "posted.txt").write_text(bench.battle.rules.write_sheet(bench.battle.view(), "c"), encoding="utf-8")
    assert bench.play(f"set c {state} off", "reload c posted.txt").value("c", state) in ("off", "no")


@every_ruleset
def test_afresh_takes_a_sheets_ailments_and_a_plain_reload_warns_that_it_does_not(ruleset, tmp_path):
    bench = Bench(ruleset, *TRIO[:2], f"c,blue,6,3,{AILING[ruleset][0]}", folder=tmp_path)
    while bench.battle.view().clock.round < 2:
        bench.play(f"{bench.battle.decision.actors(bench.battle.view())[0]}: end")

    def sheet():
        return bench.battle.rules.write_sheet(bench.battle.view(), "c")

    edits = AILING[ruleset][1:]
    bench.play(*(f"set c {name} {value}" for name, value in edits))
    (tmp_path / "posted.txt").write_text(posted := sheet(), encoding="utf-8")
    assert "warning" not in bench.play("reload c posted.txt").logged()[-1]
    bench.play(f"reload c {AILING[ruleset][0]} afresh")
    assert {bench.value("c", name) for name, _ in edits} <= {"off", "no", "0"}
    assert "with 1 warning" in bench.play("reload c posted.txt").logged()[-1] and sheet() != posted
    assert "add 'afresh'" in bench.battle.log[-1].event.why()[-1]
    assert "warning" not in bench.play("reload c posted.txt afresh").logged()[-1] and sheet() == posted
    assert [(name, bench.value("c", name)) for name, _ in edits] == list(edits)
