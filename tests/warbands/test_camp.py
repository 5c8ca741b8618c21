"""A warband's members, and its way to a battle and back."""

import pygame
import pytest

from game.campaign.camp import Camp
from game.campaign.homecoming import battle_of_camp, call_back, camp_of, come_home
from game.engine.components import Likeness
from game.engine.dice import Dice
from game.engine.problems import InputError
from game.files.autosaves import UNFINISHED, Autosaves
from game.files.checks import check
from game.files.resuming import own_saves
from game.files.saves import Capture
from game.files.sheets import stock_sheet
from game.files.sources import open_source
from game.files.warbands.layout import MOST_MEMBERS
from game.play.skirmishing.fairness import total_strength
from game.rules import RULESETS
from tests.warbands.bands import conceded, foray, founded


@pytest.mark.parametrize("odds", [70, 100, 130])
def test_the_enemy_is_drawn_to_the_strength_of_those_who_march(odds):
    camp = founded(members=5)
    camp.switch_resting(0)
    (skirmish := foray(camp)).draw_enemy(odds)
    enemy = total_strength(camp.rules, (member.profile for member in skirmish.squads[1].members))
    assert len(skirmish.squads[0].members) == 4
    assert enemy == pytest.approx(4 * odds, rel=0.1)


@pytest.mark.parametrize("level", [4, 30])
def test_eight_heroes_still_meet_a_stronger_and_varied_enemy(tmp_path, level):
    camp = founded(members=0)
    sheet = stock_sheet(camp.rules).read_text(encoding="utf-8").replace("level = 4", f"level = {level}")
    (path := tmp_path / "hero.toml").write_text(sheet, encoding="utf-8")
    for _ in range(8):
        camp.recruit(path)
    (skirmish := foray(camp)).draw_enemy(130)
    foes = [unit.profile for unit in skirmish.scenario().units if unit.side == "red"]
    assert total_strength(camp.rules, foes) == pytest.approx(1.3 * camp.strength(camp.marchers), rel=0.03)
    assert len({foe.name for foe in foes}) > 3 and not skirmish.mismatch


def test_a_lone_member_meets_a_foe_weaker_than_any_shipped_unit():
    (skirmish := foray(founded("3d-rpg", members=1))).draw_enemy(70)
    assert total_strength(skirmish.rules, [skirmish.squads[1].members[0].profile]) == pytest.approx(70, rel=0.1)
    assert skirmish.begin().battle.decision


def test_a_strength_that_no_enemy_has_is_warned_of():
    (skirmish := foray(founded(members=1))).draw_enemy(10)
    assert skirmish.mismatch == "No enemy is nearer to a strength of 10 than this one, of 47. Recruit another member."


def test_other_battles_do_not_push_out_the_one_that_a_warband_is_in():
    match = foray(camp := founded()).begin()
    Autosaves().write(Capture.of(match.battle, match.sitting))
    for seed in range(UNFINISHED + 1):
        Autosaves().write(Capture.of(open_source("wayside", Dice(seed)).battle, match.sitting))
    assert battle_of_camp(camp) and len(own_saves()) == UNFINISHED + 1


def test_a_battle_finds_its_warband_after_a_restart_and_counts_once():
    founded(name="Another")
    match = foray(camp := founded()).begin()
    Autosaves().write(Capture.of(conceded(match, "red"), match.sitting))

    again = Camp.open(camp.ledger.path)
    battle = battle_of_camp(again).battle
    assert camp_of(battle).ledger.path == camp.ledger.path
    come_home(again, battle)
    once = again.band
    come_home(camp_of(battle), battle)
    assert Camp.open(camp.ledger.path).band == once
    assert len(once.chronicle) == 1
    assert camp_of(match.again().battle) is None


def test_nothing_changes_in_camp_while_they_are_away():
    before = (camp := founded()).band
    foray(camp).begin()
    with pytest.raises(InputError, match="is in a battle"):
        camp.dismiss(0)
    assert battle_of_camp(camp) is None
    call_back(camp)
    assert camp.band == before


def test_somebody_must_march():
    (camp := founded(members=1)).switch_resting(0)
    with pytest.raises(InputError, match="nobody is ready to march"):
        foray(camp)


def test_a_full_warband_takes_nobody_more():
    camp = founded(members=MOST_MEMBERS)
    with pytest.raises(InputError, match="at most 12 members"):
        camp.recruit_at_random()
    assert len(foray(camp).squads[0].members) == 8


def test_the_fallen_cannot_be_recruited(tmp_path):
    camp = founded(members=0)
    (path := tmp_path / "dead.toml").write_text(stock_sheet(camp.rules).read_text() + "\n[current]\nhp = 0\n")
    with pytest.raises(InputError, match="has fallen"):
        camp.recruit(path)


def test_a_member_keeps_its_own_cards_and_picture_when_their_files_are_gone(tmp_path):
    (tmp_path / "cards.toml").write_text(
        'ruleset = "dark-order"\n[[weapon]]\nname = "Oar"\ntype = "mace"\ndamage = 3\n'
    )
    stats = "".join(f"{stat} = 12\n" for stat in ("dexterity", "fortitude", "intellect", "perception", "willpower"))
    sheet = f'ruleset = "dark-order"\nname = "Finn"\npicture = "me.png"\nweapons = ["Oar"]\n{stats}'
    (tmp_path / "finn.toml").write_text(sheet)
    pygame.image.save(pygame.Surface((8, 8)), tmp_path / "me.png")
    (camp := founded(members=0)).recruit(tmp_path / "finn.toml")
    for path in tmp_path.iterdir():
        path.unlink()
    view = foray(Camp.open(camp.ledger.path)).begin().battle.view()
    assert view.get("Finn", Likeness).image
    assert "Oar" in repr(view.components("Finn"))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_member_is_copied_out_as_a_sheet_and_replaces_none(ruleset):
    camp = founded(ruleset, 1)
    first, second = camp.copy_out(0), camp.copy_out(0)
    assert first != second
    assert check(second).fields["unit"]["name"] == camp.profiles[0].name


@pytest.mark.parametrize("ruleset", RULESETS)
def test_members_are_told_apart_by_name(ruleset):
    camp = founded(ruleset, 3)
    name = camp.profiles[0].name
    camp.rename(0, ' Zoë  "the Bold" ')
    names = [each.name for each in Camp.open(camp.ledger.path).profiles]
    assert names == ['Zoë "the Bold"', f"{name} 2", f"{name} 3"]


def test_a_name_that_would_spoil_a_sheet_changes_nothing():
    camp = founded("pvp-rp", 1)
    before = camp.band
    with pytest.raises(InputError, match="try another"):
        camp.rename(0, "[VITALITY]")
    assert camp.band == before
