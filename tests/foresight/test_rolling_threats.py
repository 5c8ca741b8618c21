"""Spells, breath, sprints and hindrances as a tile tells of them, against what comes of them with many seeds.

Here `a` is the enemy, and the threats are those on `b`. What `b` is told of a spell or a hindrance, `a` is told too.
"""

import pytest
from msgspec.structs import replace

from game.engine.components import Position
from game.rules.dragon.components import Magic, Vitals
from game.rules.dragon.orders import Cast
from game.rules.dragon.steps.casting import Casting
from game.rules.dragon.steps.rampage import Maul
from game.rules.threed.events import Checked, Struck
from game.rules.threed.pace import speed_of
from tests.foresight.rolls import assert_blow, assert_share, results, trials
from tests.foresight.stage import outlook, play, stage, until


def threat(battle, means):
    shown = outlook(battle, "b")
    return next(blow for blow in (*shown.threats, *shown.hindrances) if (blow.unit, blow.means) == ("a", means))


def assert_its_user_knows(battle, blow):
    shown = outlook(battle, "a")
    assert replace(blow, unit="b") in (*shown.strikes, *shown.tricks)


def said(rolled, *words):
    return [any(each in event.text() for event in result.events for each in words) for result in rolled]


def castings(battle, spell):
    """A roll for magic, and then the spell if it can be paid for."""
    magic, cast = battle.read("a: magic"), Cast("a", spell, target="b")

    def act(submit, events):
        submit(magic)
        if isinstance(battle.decision, Casting) and not battle.decision.refusal(battle.view(), cast):
            submit(cast)

    return trials(battle, act)


@pytest.mark.parametrize(
    ("a", "b", "kept", "spell"),
    [("evoker", "footman", 2, "Lightning Strike"), ("lich", "beholder", 0, "Finger of Death")],
)
def test_a_spell_counts_the_roll_that_pays_for_it_and_the_roll_to_dispel_it(a, b, kept, spell):
    battle = until(stage("dragon-dice", f"a {a} 0,0", f"b {b} 13,6"), "a")
    battle.view().put("a", Magic(kept))
    battle.view().put("b", replace(battle.view().get("b", Vitals), hp=4))
    blow = threat(battle, spell)
    assert blow.is_boundless and not blow.must_move and 0 < blow.chance < 1
    assert_blow(blow, castings(battle, spell))
    assert_its_user_knows(battle, blow)


@pytest.mark.parametrize(
    ("a", "spell", "does", "sign"),
    [
        ("lich", "Palsy", "-1 to every roll", "Palsy affects"),
        ("evoker", "Flash Flood", "lose an action, flee", "no maneuver"),
    ],
)
def test_a_spell_that_does_no_damage(a, spell, does, sign):
    battle = until(stage("dragon-dice", f"a {a} 0,0", "b footman 9,3"), "a")
    assert threat(battle, spell).does == does
    assert_share(threat(battle, spell).chance, said(castings(battle, spell), sign))
    assert_its_user_knows(battle, threat(battle, spell))


@pytest.mark.parametrize(("at", "means"), [("4,0", "Maul"), ("7,1", "Breath")])
def test_a_dragon_s_roll_with_its_breath(at, means):
    """Gaps keep it from moving, so the worst of its poses is the one that it has."""
    on = "ccccc.ccc cccc..ccc"
    battle = until(stage("dragon-dice", "a wyrm 0,0", f"b mammoth-rider {at}", on=on, options=["dragon_stays"]), "b")
    blow, state = threat(battle, means), battle.view()

    def act(submit, events):
        state.push([Maul("a")])
        while step := state.pop_procedure():
            state.push(step.run(state))
        events += [entry.event for entry in state.news]
        state.news.clear()

    assert_blow(blow, trials(battle, act))


def test_a_blow_after_a_sprint():
    battle = until(stage("3d-rpg", "a wolf 0,0", "b goblin 39,0", on="c" * 40), "a")
    view = battle.view()
    there = view.spot("a")._replace(x=speed_of(view, "a") // 5 + 3)
    view.put("b", Position(there))
    (blow,) = outlook(battle, "b").threats
    assert blow.must_sprint
    play(battle, "a: sprint 1 vigor")
    view.put("a", Position(there._replace(x=there.x - 1)))  # the walk rolls no dice, and would be played 1,000 times
    assert_blow(blow, results(battle, "a: attack b", is_over=lambda events: any(isinstance(e, Struck) for e in events)))


@pytest.mark.parametrize(
    ("ruleset", "a", "b", "order", "means", "does", "sign"),
    [
        ("dark-order", "mage", "zealot 4,1", "cast Stupor on b", "Stupor", "stunned", "b is affected by Stupor"),
        (
            "dark-order",
            "hexer",
            "zealot 4,1",
            "cast False Lights on 4,1",
            "False Lights",
            "Dexterity",
            "b is affected by False",
        ),
        ("dark-order", "wraith", "zealot 2,1", "cast Wail", "Wail", "flight", "b flees"),
        ("pvp-rp", "crawler", "soldier 3,1", "use Snare on b", "Snare", "cannot move", "b suffers"),
        ("pvp-rp", "sapper", "ox 4,1", "use EMP Grenade on b", "EMP Grenade", "machines only", "b suffers"),
        ("pvp-rp", "wasp", "wasp 2,1", "use Siphon on b", "Siphon", "takes", "b loses"),
        ("3d-rpg", "goblin", "knight 2,1", "use Trip on b", "Trip", "seconds", "b loses"),
        ("3d-rpg", "priest", "knight 4,1", "use Leaden Curse on b", "Leaden Curse", "Movement", "uses Leaden Curse"),
    ],
)
def test_an_act_that_does_no_damage_says_what_it_does_and_its_chance(ruleset, a, b, order, means, does, sign):
    battle = until(stage(ruleset, f"a {a} 1,1", f"b {b}"), "a")
    blow = threat(battle, means)
    assert does in blow.does and not blow.harm
    assert_its_user_knows(battle, blow)

    def is_over(events):
        return any(isinstance(event, Checked) for event in events) or ruleset != "3d-rpg"

    assert_share(blow.chance, said(results(battle, f"a: {order}", is_over=is_over), sign))


def test_a_caster_that_has_rolled_counts_only_the_points_that_it_holds():
    battle = play(until(stage("dragon-dice", "a evoker 0,0", "b footman 9,3"), "a"), "a: magic")
    assert isinstance(battle.decision, Casting)
    battle.view().put("a", Magic(0))
    assert not (outlook(battle, "a").strikes or outlook(battle, "a").tricks)
    battle.view().put("a", Magic(5))
    (blow,) = outlook(battle, "a").strikes
    cast = Cast("a", blow.means, target="b")
    assert_blow(blow, trials(battle, lambda submit, events: submit(cast)))
