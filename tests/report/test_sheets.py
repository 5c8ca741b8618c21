"""A reported sheet, pasted back, is the same unit in its present state."""

import json

import pytest
from msgspec.structs import replace

from game.cli import main
from game.engine.components import Out, SheetText
from game.files.sheets import read_sheet, shipped_units
from game.play.record import state_json
from game.rules import RULESETS
from game.rules.darkorder import components as dark
from game.rules.darkorder.model import Character as DarkCharacter
from game.rules.darkorder.traits import trained
from game.rules.dragon import components as dragon
from game.rules.dragon.causes import Cause
from game.rules.dragon.model import Codex
from game.rules.dragon.sheet.sense import effects_of
from game.rules.dragon.steps.summoning import summon
from game.rules.pvp import components as pvp
from game.rules.pvp.model import Afflict, Sheet
from tests.report.battles import begin, brawl, order, shipped
from tests.report.pasting import paste, require_round_trip

_PLACES = (("a", "red", 3, 2), ("b", "blue", 7, 2), ("c", "red", 3, 5), ("d", "blue", 7, 5))


def _duel(ruleset, first=None, **terms):
    stock = RULESETS[ruleset].stock_unit
    return begin(ruleset, ("a", "red", first or stock, 1, 1), ("b", "blue", stock, 2, 1), **terms)


def _with(ruleset, ending, folder, name=None):
    rules = RULESETS[ruleset]
    return paste(rules, f"{shipped(ruleset, name or rules.stock_unit).read_text('utf-8')}\n{ending}\n", folder)


def _own(ruleset, path, kind):
    return next(each for each in read_sheet(path, RULESETS[ruleset]).profile.components if type(each) is kind)


def _try_with(view, component, folder):
    changed = view.supposing({"a": [component]})
    require_round_trip(changed, "a", view.rules.write_sheet(changed, "a"), folder)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_shipped_unit_comes_back_as_a_battle_left_it(ruleset, tmp_path):
    rules = RULESETS[ruleset]
    paths, changed = shipped_units(rules), 0
    for start in range(0, len(paths), 4):
        four = (paths + paths)[start : start + 4]
        battle = begin(ruleset, *((u, side, path, x, y) for (u, side, x, y), path in zip(_PLACES, four, strict=True)))
        fresh = [rules.write_sheet(battle.view(), unit) for unit in "abcd"]
        list(brawl(battle, 14))
        for unit in (view := battle.view()).known_units():
            require_round_trip(view, unit, text := rules.write_sheet(view, unit), tmp_path)
            changed += text not in fresh
    assert changed > len(paths) // 3


@pytest.mark.parametrize(
    ("ruleset", "ending", "fields"),
    [
        (
            "pvp-rp",
            "[CURRENT]\nHead: 40/0\nRifle rounds: 6\nGrenade: 0",
            {"ammo": {"Rifle": [6, 2], "Pistol": [12, 3]}},
        ),
        ("3d-rpg", "[current]\ndesire = 1\nmind = 2\nreaction = 3\nvigour = 4", {"out": False}),
        ("dragon-dice", "[current]\nhp = 1\nspell_points = 0", {"hp": 1}),
        ("dark-order", "[current]\nhp = 3\nmp = 0", {"hp": 3, "mp": 0}),
    ],
)
def test_a_pasted_sheet_starts_a_battle_as_check_shows_it(ruleset, ending, fields, tmp_path, capsys):
    path = _with(ruleset, ending, tmp_path)
    assert main(["check", str(path), "--json"]) == 0
    checked, battle = json.loads(capsys.readouterr().out), _duel(ruleset, path)
    unit, fresh = state_json(battle, None)["units"].values()
    assert checked["problems"] == [] and fields.items() <= unit.items()
    for key in checked["unit"].keys() & {"parts", "ammo", "items", "caps", "hp"}:
        assert checked["unit"][key] == unit[key] != fresh[key]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_sheet_passed_from_battle_to_battle_does_not_grow(ruleset, tmp_path):
    rules = RULESETS[ruleset]
    first = rules.write_sheet(_duel(ruleset).view(), "a")
    assert first.startswith(shipped(ruleset, rules.stock_unit).read_text("utf-8").strip())
    assert rules.write_sheet(_duel(ruleset, paste(rules, first, tmp_path)).view(), "a") == first


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_fallen_unit_comes_back_fallen_and_the_battle_goes_on(ruleset, tmp_path):
    rules, stock = RULESETS[ruleset], RULESETS[ruleset].stock_unit
    view = _duel(ruleset).view().supposing({"a": [Out()]})
    reading = read_sheet(path := paste(rules, rules.write_sheet(view, "a"), tmp_path), rules)
    assert [each.severity for each in reading.problems if "starts a battle fallen" in each.message] == ["warning"]
    battle = begin(ruleset, ("a", "red", path, 1, 1), ("b", "blue", stock, 2, 1), ("c", "red", stock, 3, 1))
    assert all(each.view().has("a", Out) for each in brawl(battle, 8)) and battle.history.orders


@pytest.mark.parametrize(
    "current",
    [
        "current = { v = 80 }",
        "CAPS = [80, 80, 80, 80]",
        "current.vigor = 80\ncurrent.mind = 9",
        "current = [\n9,\n9,9,9\n]",
    ],
)
def test_a_current_of_any_shape_is_replaced_and_the_rest_is_kept(current, tmp_path):
    rules, (top, rest) = RULESETS["3d-rpg"], shipped("3d-rpg", "spearman").read_text("utf-8").split("\n", 1)
    view = _duel("3d-rpg", paste(rules, f"{top}\n{current}\n{rest}", tmp_path)).view()
    text = rules.write_sheet(view, "a")
    assert text.startswith(f"{top}\n{rest.strip()}\n\n[current]\n")
    require_round_trip(view, "a", text, tmp_path)


@pytest.mark.parametrize("spoil", [str.upper, str.lower, lambda text: text.replace("\n", "<br>")])
def test_a_plain_text_sheet_comes_back_however_it_was_typed(spoil, tmp_path):
    rules = RULESETS["pvp-rp"]
    typed = spoil(_with("pvp-rp", "[CURRENT]\nHead: 40/0\nStamina: 5", tmp_path).read_text("utf-8"))
    view = _duel("pvp-rp", paste(rules, typed, tmp_path)).view()
    assert view.get("a", pvp.Body).flesh[0] == 40
    _try_with(view, view.get("b", pvp.Body), tmp_path)


def test_a_part_and_an_item_of_one_name_are_told_apart(tmp_path):
    text = shipped("pvp-rp", "soldier").read_text("utf-8").replace("[VITALITY]", "[VITALITY]\nRations: 10")
    view = _duel("pvp-rp", paste(RULESETS["pvp-rp"], text, tmp_path)).view()
    body, stores = view.get("a", pvp.Body), view.get("a", pvp.Stores)
    view = view.supposing({"a": [replace(body, flesh=(7, *body.flesh[1:]))]})
    _try_with(view, pvp.Stores((0,) * len(stores.amounts)), tmp_path)


def test_an_ailment_that_only_an_enemy_defines_comes_back(tmp_path):
    rules, view = RULESETS["pvp-rp"], _duel("pvp-rp").view()
    commands = (command for path in shipped_units(rules) for command in _own("pvp-rp", path, Sheet).commands)
    given = {
        each.ailment.name: each.ailment for command in commands for each in command.effects if type(each) is Afflict
    }
    assert len(given) > 8
    _try_with(view, pvp.Afflictions(tuple(pvp.Affliction(each, turns=each.turns) for each in given.values())), tmp_path)


def test_every_dark_order_boon_comes_back_at_the_highest_training(tmp_path):
    rules = RULESETS["dark-order"]
    powers = (power for path in shipped_units(rules) for power in _own(rules.name, path, DarkCharacter).powers)
    boons = {power.name: trained(each.boon, 5) for power in powers for each in power.effects if each.boon}
    assert len(boons) > 8
    held = tuple(dark.Status.of(name, boon, True) for name, boon in boons.items())
    _try_with(_duel(rules.name).view(), dark.Statuses(held), tmp_path)


def test_every_dragon_dice_boon_comes_back(tmp_path):
    def within(effects):
        return [each for effect in effects for each in (effect, *within(effect.passed + effect.failed + effect.on_id))]

    view = _duel("dragon-dice").view()
    codex = _own("dragon-dice", shipped("dragon-dice", "wizard"), Codex)
    effects = within([each for card in codex.spells + codex.breaths for each in card.effects])
    boons = {each.boon for each in (*effects, *(e for icon in codex.icons for e in effects_of(icon))) if each.boon}
    held = (dragon.Status("Boon", boon, 2 if isinstance(boon.add, str) else boon.add, "b", 2, 3) for boon in boons)
    assert len(boons) > 15
    _try_with(view, dragon.Statuses(tuple(held)), tmp_path)


def test_a_unit_that_rose_as_a_smaller_die_gets_that_dies_sheet(tmp_path):
    path = _with("dragon-dice", "[current]\nhp = 1", tmp_path, "lich")
    battle = _duel("dragon-dice", path)
    while (view := battle.view()).has("a", SheetText):
        order(battle, "b: attack a" if "b: attack a" in map(str, battle.options()) else f"{battle.decision.unit}: end")
    text = battle.rules.write_sheet(view, "a")
    assert "level = 11" not in text
    require_round_trip(view, "a", text, tmp_path)


def test_a_summoned_dragon_gets_a_sheet(tmp_path):
    state = _duel("dragon-dice", "wizard").view()
    summon(state, Cause("a", "Summon", colour="blue", tile=state.board.surfaces(8, 4)[0]))
    assert require_round_trip(state, "a-1", state.rules.write_sheet(state, "a-1"), tmp_path).profile.size == (4, 2)


@pytest.mark.parametrize("ruleset", ["dragon-dice", "dark-order"])
def test_a_referee_who_reloads_afresh_takes_the_points_and_fells_no_one(ruleset, tmp_path):
    profile = read_sheet(_with(ruleset, "[current]\nhp = 2\nout = true", tmp_path), RULESETS[ruleset]).profile
    battle = _duel(ruleset)
    battle.submit(replace(battle.read("reload a pasted.toml afresh"), profile=profile))
    unit = state_json(battle, None)["units"]["a"]
    assert (unit["hp"], unit["out"]) == (2, False)


def test_a_quick_battles_wound_is_the_same_share_in_a_full_one(tmp_path):
    rules = RULESETS["dragon-dice"]
    path = _with(rules.name, "[current]\nhp = 2\nmost_hp = 3", tmp_path, "wizard")
    assert _duel(rules.name, path).view().get("a", dragon.Vitals) == dragon.Vitals(15, 22)


@pytest.mark.parametrize(
    ("ruleset", "ending", "said"),
    [
        ("pvp-rp", "[CURRENT]\nHaed: 40/0", "did you mean 'Head'"),
        ("pvp-rp", "[CURRENT]\nHead: 400/0", "Head has at most"),
        ("pvp-rp", "[CURRENT]\nTorso: 40", "the DP that Torso has left"),
        ("pvp-rp", "[CURRENT]\nRifle rounds: 31", "at most 30"),
        ("pvp-rp", "[CURRENT]\nMP: 1.25", "too fine"),
        ("pvp-rp", "[CURRENT]\nEquipped: Sword", "has no 'Sword'"),
        ("pvp-rp", "[CURRENT]\nUnder Curse: 2 turns", "nothing says what Curse does"),
        ("pvp-rp", "[CURRENT]\nUnder Shock: a while", "how long Shock lasts"),
        ("pvp-rp", "[CURRENT]\nUnder Curse: 1 turn; sad", "cannot read 'sad'"),
        ("pvp-rp", "[CURRENT]\nfeeling fine", "move a remark up to [NOTES]"),
        ("3d-rpg", "[current]\nvigor = 0", "from 1 to"),
        ("3d-rpg", "[current]\nin_hand = 'Wand'", "no card 'Wand'"),
        ("3d-rpg", "[current]\nunder = [{ name = 'Glee' }]", "no card 'Glee'"),
        ("3d-rpg", "[current]\nunder = 3", "a table"),
        ("dragon-dice", "[current]\nhp = 999", "from 0 to"),
        ("dragon-dice", "[current]\nlevel = 3", "top of the sheet"),
        ("dragon-dice", "[current]\nunder = [{ name = 'A', boon = { flags = ['charmed'] } }]", "charmed by"),
        ("dark-order", "[current]\nleft = { Cake = 1 }", "no card 'cake'"),
        ("dark-order", "[current]\nunder = [{ name = 'Glee' }]", "no 'boon'"),
    ],
)
def test_a_mistake_is_told_at_its_line(ruleset, ending, said, tmp_path):
    path = _with(ruleset, ending, tmp_path)
    profile, (problem,), _ = read_sheet(path, RULESETS[ruleset])
    assert (profile, problem.line) == (None, path.read_text("utf-8").count("\n"))
    assert said in problem.message
