"""What a battle leaves on a sheet, and what it pays."""

from game.engine.careers import GONE
from game.rules.pvp.careers import CAREERS
from tests.pvp.table import BUTCHER, DUEL, GUARD, SOLDIER, Table, with_command
from tests.pvp_careers.desk import Outing, current, strength, worn


def maimed(part):
    """The sheet of a Soldier who lost this part, and then gave up."""
    outing = Outing(b=BUTCHER).play("a: end", f"b: use Sever on a at {part}").conceded_by("red")
    return outing.home().sheets[0], outing.news


def test_wounds_worn_armour_and_spent_ammunition_carry_over():
    outing = Outing(dice=[1, 3, 3]).play("a: use Rifle on b at Head", "a: end", "b: use Rifle on a at Neck")
    (sheet,) = outing.next_round().play("a: end", "b: use Rifle on a at Neck").conceded_by("red").home().sheets
    assert current(sheet) == ["Neck: 62/0", "Rifle rounds: 27"]
    again = Table(a=sheet)
    assert (again.part("a", "Neck"), again["a"]["ammo"]["Rifle"]) == ((62, 0), [27, 2])


def test_a_lost_limb_stays_lost_with_what_it_held_but_no_longer_bleeds():
    sheet, news = maimed("Right Thigh")
    assert current(sheet) == ["Right Thigh: 0/0", "Pistol: 0", "Closed wounds: Right Thigh"]
    assert news[0].startswith("Soldier came back without the Right Thigh, and needed")
    again = Table(a=worn("Right Thigh: 0/0", "Left Hand: 0/0", "Closed wounds: Right Thigh; Left Hand")).next_round()
    assert (again["a"]["stamina"], again["a"]["mp"]) == (100, 1)


def test_stamina_ailments_and_cooldowns_do_not_carry_over():
    tired = with_command("Strain", Range="Self", Cost="60 Stamina", Effect="Inflicts Bleeding Out", Cooldown="3 turns")
    outing = Outing(a=tired).play("a: use Strain").conceded_by("red")
    assert (outing.home().sheets, outing.news[0]) == ((tired.strip() + "\n",), "Soldier came back unhurt.")


def test_a_shield_that_does_not_recover_stays_worn():
    outing = Outing(a=GUARD, dice=[2]).play("a: end", "b: use Rifle on a at Head").conceded_by("red")
    assert current(outing.home().sheets[0]) == ["Shield: 14"]


def test_the_dead_are_gone_and_those_in_camp_are_untouched():
    resting = worn("Head: 50/0")
    outing = Outing(b=BUTCHER).play("a: end", "b: use Sever on a at Neck")
    assert outing.home(resting).sheets == (GONE, resting)
    assert outing.news[0].startswith("Soldier died: ")


def test_one_who_is_out_cannot_join():
    assert "is out" in CAREERS.bar(worn("Head: 0/0"), ())
    assert CAREERS.bar(worn("Left Hand: 0/0"), ()) == ""


def test_an_empty_weapon_takes_a_spare_magazine():
    outing = Outing(a=worn("Rifle rounds: 3"), dice=[1]).play("a: use Rifle on b at Head").conceded_by("red")
    assert current(outing.home().sheets[0]) == ["Rifle magazines: 1"]


def test_a_victory_pays_3_a_fighter_twice_the_salvage_and_10():
    outing = Outing(*DUEL, "c red 0,1 east", a=BUTCHER).play("a: use Sever on b at Neck")
    assert outing.home(supplies=5).stores == {"supplies": 5 + 3 + 8 + 10}
    assert outing.news[-1] == "The band won 21 supplies: 3 in pay, 8 in salvage and 10 for the victory. It then had 26."


def test_the_loser_takes_a_supply_for_each_25_of_strength_that_it_beat():
    outing = Outing(*DUEL, "c blue 5,1 west", a=BUTCHER).play("a: use Sever on b at Neck").conceded_by("red")
    assert (strength(SOLDIER), outing.home().stores) == (100, {"supplies": 3 + 4})


def test_turning_up_earns_nothing():
    assert Outing().conceded_by("red").home().stores == {"supplies": 0}
