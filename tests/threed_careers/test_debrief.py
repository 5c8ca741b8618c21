"""Coming home from real battles."""

from msgspec.structs import replace

from game.engine.careers import GONE, Aftermath, Company
from game.engine.components import SheetText
from game.rules.threed import RULESET
from game.rules.threed.careers import CAREERS
from game.rules.threed.careers.sheets import open_person
from game.rules.threed.sheet import read_sheet
from tests.boards import FIELD
from tests.tables import BaseTable
from tests.threed.table import BODY, HEAD, HIGH, LOW, OPENING, hit
from tests.threed_careers.desk import ROLLED, VETERAN, Camp
from tests.threed_sheets.desk import BARE, SHIPPED

FOE = BARE + 'weapons = ["Sword"]\n'
DEATHLY = [1, 1, 9]
IDLE = '[career]\nunused = { "Sweeping Blow 1" = 20, "Flame Pebble" = 30, "Frost Fetter" = 40 }\n'


class Field(BaseTable):
    def __init__(self, own=VETERAN, foe=FOE, dice=OPENING, **terms):
        def profile_of(unit):
            profile = read_sheet(text := own if unit == "a" else foe, SHIPPED).profile
            return replace(profile, components=(*profile.components, SheetText(text)))

        super().__init__(RULESET, ("a red 0,0", "b blue 1,0"), profile_of, FIELD, dice, **terms)
        self.company = Company((VETERAN, own))

    def home(self):
        aftermath = Aftermath(self.view, self._battle.log, "red", {1: "a"})
        self.company, self.news = CAREERS.debrief(self.company, aftermath, SHIPPED, 1)
        assert self.company.sheets[0] == VETERAN
        return self.company.sheets[1] and open_person(self.company.sheets[1], SHIPPED).person


def slay(field, order="a: attack b"):
    return field.play(order, dice=hit(HEAD, DEATHLY) + HIGH)


def test_a_victory_gives_lxps_and_coin_and_what_was_thrown_is_picked_up():
    field = slay(Field(), "a: throw b with Javelin")
    person = field.home()
    assert 1 + 3 < person.free_lxp - 20 < 10
    assert (person.kit.gone, person.kit.in_hand, person.career_so_far.battles) == ((), "", 1)
    assert field.company.stores["coin"] > 60 // 4
    assert field.news[0] == f"Hurgar earned {person.free_lxp - 20} LXPs."


def test_an_award_is_from_0_to_10():
    assert Field().play("concede red").home().free_lxp == 20
    giant = FOE.replace("desire = 140", "desire = 400").replace("vigor = 120", "vigor = 400")
    assert slay(Field(foe=giant)).home().free_lxp == 30


def test_the_loser_keeps_its_wounds_and_leaves_what_it_dropped():
    field = Field(dice=HIGH + LOW).play("b: attack a", "b: end", "a: drop Javelin", "concede red", dice=hit(BODY))
    person = field.home()
    assert (person.current.caps, person.current.is_out) == (tuple(field["a"]["caps"].values()), False)
    assert (person.is_hurt, person.kit.gone, person.free_lxp) == (True, (("Javelin", 1),), 21)
    assert field.company.stores == {"coin": 0, "pedlar": 0, "bonus": 9}


def test_shots_stay_spent_but_the_bow_is_loaded_and_no_skill_is_in_force():
    field = Field().play("a: use Sweeping Blow 1", dice=LOW).play("a: attack b with Longbow", dice=HIGH)
    person = field.play("concede blue").home()
    assert (person.kit.shots, person.kit.unloaded, person.current.effects.held) == ((("Longbow", 1),), (), ())


def test_a_skill_that_was_tried_in_battle_starts_afresh():
    field = Field(VETERAN + IDLE).play("a: use Sweeping Blow 1", "a: use Flame Pebble on b", dice=HIGH + HIGH)
    assert field.play("concede red").home().career_so_far.unused == (("Frost Fetter", 40),)


def test_the_dead_stay_dead():
    field = slay(Field(dice=HIGH + LOW), "b: attack a")
    assert (field.home(), field.news) == (GONE, ("Hurgar died.",))
    assert "dead stay dead" in CAREERS.bar(RULESET.write_sheet(field.view, "a"), SHIPPED)
    assert CAREERS.bar(VETERAN, SHIPPED) == ""


def at_home(field, *sheets):
    field.home()
    camp = Camp()
    camp.subject = replace(field.company, sheets=sheets or field.company.sheets[::-1])
    return camp


def earned(camp):
    return [open_person(sheet, SHIPPED).person.experience.earned_lxp for sheet in camp.subject.sheets]


def test_a_bonus_goes_to_those_who_have_fought_and_stops_at_10_for_the_battle():
    camp = at_home(Field().play("a: attack b", dice=HIGH).play("concede blue"))
    assert earned(camp.click("Game Designer's bonus", "+1", 6)) == [57, 47]
    assert "10 LXPs at most" in camp.refusal("Game Designer's bonus", "+1")
    assert at_home(Field().play("concede red")).refusal("Game Designer's bonus", "+1")


def test_one_newcomer_for_each_of_the_dead_starts_with_the_mean_lxps():
    veterans = (VETERAN.replace("= 47", f"= {lxp}") + "[career]\nbattles = 1\n" for lxp in (60, 80))
    camp = at_home(slay(Field(dice=HIGH + LOW), "b: attack a"), ROLLED, ROLLED, *veterans)
    assert earned(camp.click("2. Replace the dead", "+40")) == [30, 70, 60, 80]
    assert not any("Replace" in control.label for control in camp.common.controls())
