"""A side gives up, at any decision, and whoever is left fights on."""

from game import ai
from game.engine.replay import Replay
from game.rules.dragon.causes import can_return
from tests.dragon.table import Table as Dragon
from tests.dragon.table import dummy, sheet
from tests.engine.toy import reloaded
from tests.pvp.table import Table, timeline_dice, with_command
from tests.referee.bench import Bench, every_ruleset
from tests.referee.meddling import require_playable, state_of

FOUR = ("a,red,1,1", "b,blue,2,1", "c,green,1,2", "d,gold,2,2")
ALLIES = {"red": ("green",), "blue": ("gold",)}
THREE = ("a red 0,0", "b blue 1,0", "c green 9,6")


@every_ruleset
def test_the_side_that_is_deciding_concedes_unless_another_is_named(ruleset):
    bench = Bench(ruleset).until("a").play("Concede")
    assert (bench.winners, bench.logged("outcome")) == (("blue",), ["blue wins: red conceded."])
    assert Bench(ruleset).until("a").play("concede BLUE").winners == ("red",)
    assert "did you mean 'blue'?" in Bench(ruleset).refusal("concede bleu")


@every_ruleset
def test_allies_fight_on_and_the_side_that_has_left_never_returns(ruleset):
    bench = Bench(ruleset, *FOUR, allies=ALLIES).until("a").play("concede red")
    assert (bench.winners, [bench[unit]["out"] for unit in "abcd"]) == (None, [True, False, False, False])
    assert "already left" in bench.refusal("concede red")
    assert "has left the battle with red" in bench.refusal("set a in")
    assert bench.until("c").play("concede gold").winners is None
    assert bench.play("concede green").battle.view().outcome.winner == "blue"
    assert state_of([*Replay(reloaded(bench.battle)).moments()][-1]) == state_of(bench.battle)


@every_ruleset
def test_any_side_may_concede_at_any_decision(ruleset):
    battle, kinds = Bench(ruleset, *FOUR, allies=ALLIES, typed=True).battle, set()
    for moment in range(80):
        if battle.decision is None:
            break
        if moment % 9 == 0 or battle.decision.kind not in kinds:
            kinds.add(battle.decision.kind)
            for side in (battle.decision.side, battle.view().sides[moment % 4].name):
                twin = battle.copy()
                twin.submit(twin.read(f"concede {side}"))
                for _ in range(3):
                    require_playable(twin)
                    twin.decision and twin.submit(ai.decide(twin, "random"))
        battle.submit(ai.decide(battle, "normal" if battle.decision.kind == "order" else "random"))
    assert kinds >= {"order", "dice"}


def test_an_aimed_shot_lapses_but_a_shell_in_the_air_lands():
    gunner = with_command("Shell", Effect="10DP to target and all units within 1 tile", Time="3 seconds")
    units = "a red 0,0 east", "b blue 5,0 west", "c green 9,6 west"
    for command, sheet_text, attackers in (
        ("Slow on b", with_command("Slow", Time="3 seconds"), ""),
        ("Shell on 5,1", gunner, "a"),
    ):
        table = Table(*units, turn_order="timeline", dice=timeline_dice(1, 6, 7), a=sheet_text)
        assert table.play(f"a: use {command}", "concede red").attackers() == attackers


def test_a_blow_whose_dice_are_being_typed_is_never_struck():
    for ruleset in ("3d-rpg", "dragon-dice", "dark-order"):
        bench = Bench(ruleset, *FOUR).until("a")
        bench.battle.set_dice(type(bench.battle.snapshot().dice)(1, typed=True))
        bench.play("a: attack b")
        while bench.battle.decision.kind != "dice":
            bench.play(f"{bench.battle.decision.unit}: end")
        assert bench.battle.decision.why.startswith("a's")
        assert bench.play("concede red").logged("attack") == [] and bench.battle.decision.side != "red"


def test_a_charmed_unit_goes_back_to_its_owner_or_leaves_with_it():
    def charmed():
        return Dragon(*THREE, "d blue 9,0", a=sheet("Beholder")).begin().play("a: attack b", "a charm, b save")

    table = charmed()
    assert table.state()["to_act"] == {"side": "red", "unit": "b", "kind": "order"}
    table.order("concede red")
    assert (table.state()["to_act"], table.under("b")) == ({"side": "blue", "unit": "b", "kind": "order"}, [])
    table = charmed()
    table.order("concede blue")
    assert table["b"]["out"] and table.asked == "c"


def test_dragonkin_leave_with_their_side_a_summoned_dragon_stays_and_no_spell_raises_the_rest():
    table = Dragon(*THREE, a=dummy("Undead")).begin().play("a: magic", "a id, a id, a magic 9")
    table.play("a: cast Summon Black Dragon on 6,3", "a: cast Black Draconian").order("concede red")
    assert [table[unit]["out"] for unit in ("a", "a-1", "a-2")] == [True, False, True]
    assert not can_return(table.view, "a") and table.winner is None


def test_nobody_mutates_into_a_side_that_has_left():
    table = Dragon(*THREE, "d blue 9,0", a=sheet("Ravager"), b=sheet("Marksman"), hp={"b": 1}).begin()
    table.order("a: attack b")
    table._roll("a melee 4")
    table._roll("b melee")
    assert table.wanted == "b's save against mutation"
    table.order("concede red")
    assert (table["b"]["side"], table.fate("b")) == ("blue", "dead")
