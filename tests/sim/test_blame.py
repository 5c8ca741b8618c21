"""Each ruleset puts harm down to the right unit and means."""

from game.engine.events import Harmed
from game.rules.darkorder.model import Aim, Boon, Do, Effect
from game.rules.pvp.events import Damaged, Wound
from game.sim.ledger import Fall, Fighter, Harm, Ledger
from tests.darkorder import table as dark
from tests.dragon import table as dragon
from tests.pvp import table as pvp
from tests.threed import table as threed

A, B = Fighter("red", "a"), Fighter("blue", "b")


def toll_of(table, *lines, dice=()):
    battle = table._battle
    ledger = Ledger(battle)
    battle.enter_dice(dice)
    for line in lines:
        ledger.submit(battle.read(line))
    return ledger.toll


def blames(table):
    past = [entry.event for entry in table._battle.log]
    return [event.blame((), past[:place]) for place, event in enumerate(past) if isinstance(event, Harmed)]


def test_a_grenade_is_its_throwers_whoever_it_hurts():
    table = pvp.Table("a red 0,0 east", "b blue 3,0 west", "c red 3,1 west")
    toll = toll_of(table, "a: use Grenade on 3,0", dice=[9])
    assert set(toll.damage) == {Harm(A, "Grenade", B), Harm(A, "Grenade", Fighter("red", "c"))}


def test_an_ailment_is_not_put_down_to_the_attack_before_it():
    table = pvp.Table()
    toll_of(table, "a: use Rifle on b")
    burn = Damaged("b", (Wound("Torso", (3, 0), (100, 98)),), ("1 x 5 physical (Burning)",))
    assert burn.blame((), [entry.event for entry in table.engine.log]) == (5, "Burning", None)


def test_a_wound_is_put_down_to_the_blow_before_it():
    table = threed.Table()
    before = sum(table["b"]["caps"].values())
    toll = toll_of(table, "a: attack b", dice=threed.hit())
    assert toll.damage == {Harm(A, threed.SWORD.name, B): before - sum(table["b"]["caps"].values())}


def test_a_spell_is_its_casters_and_a_fall_is_placed():
    table = dark.Table(a=dark.ranger(dark.spell(Effect(Do.DAMAGE, amount=5), aim=Aim.ENEMY)), points={"b": (7, 0)})
    toll = toll_of(table, "a: cast Spell on b", dice=[1])
    assert (toll.damage, toll.falls) == ({Harm(A, "Spell", B): 7}, {Fall(B, (1, 0)): 1})


def test_a_poison_is_still_its_casters_on_a_later_turn():
    table = dark.Table(a=dark.ranger(dark.spell(dark.grant(Boon(health=-1, turns=2)), aim=Aim.ENEMY)))
    assert list(toll_of(table, "a: cast Spell on b", dice=[1]).damage) == [Harm(A, "Spell", B)]


def test_a_blow_of_the_dice_is_its_strikers():
    table = dragon.duel(dragon.dummy()).play("a: attack b", "a melee 2", "b blank")
    assert blames(table) == [(2, "melee", "a")]


def test_a_dice_spell_is_its_casters():
    table = dragon.cast("Coral Elves", "Hailstorm on b", "b melee, z melee")
    assert blames(table) == [(1, "Hailstorm", "a")] * 2
