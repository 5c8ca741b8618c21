"""What sets off a Passive command, what keeps it from firing, and who decides."""

import pytest

from tests.pvp.table import GUARD, MELEE, Table, with_command, with_passive, with_status

HITTER = with_command("Hit", Effect="1DP to target")
HIT = "a: use Hit on b"
STAB = "a: use Knife on b"


def counter(condition="When attacked", rank="Secondary", name="Counter", **fields):
    return with_passive(name, rank, **{"Range": "1-9", "Condition": condition} | fields)


@pytest.mark.parametrize(
    ("condition", "on_a_hit", "on_a_miss"),
    [("When targeted", "ba", "ba"), ("When attacked", "ab", "ab"), ("When hit", "ab", "a")],
)
def test_a_counter_comes_before_the_roll_after_it_or_only_after_a_hit(condition, on_a_hit, on_a_miss):
    order = [Table(*MELEE, b=counter(condition), dice=[die]).play(STAB).attackers() for die in (5, 1)]
    assert order == [on_a_hit, on_a_miss]


def test_a_counter_that_kills_first_stops_the_attack():
    table = Table(*MELEE, b=counter("When targeted", Effect="500DP to target")).play(STAB)
    assert (table.attackers(), table.state()["outcome"]["winner"]) == ("b", "blue")


def test_a_counter_that_throws_the_attacker_out_of_range_wastes_its_command():
    table = Table("a red 2,0 east", "b blue 3,0 west", b=counter("When targeted", Effect="Knocks back 2 tiles"))
    table.play(STAB)
    assert (table["a"]["at"], table["a"]["stamina"], table.attackers()) == ([0, 0, 0], 95, "b")


def test_the_fallen_do_not_counter():
    table = Table(a=with_command("Hit", Effect="500DP to target"), b=counter()).play(HIT)
    assert table.attackers() == "a"


@pytest.mark.parametrize(
    ("place", "aware"),
    [("10,3", True), ("11,3", False), ("7,1", True), ("6,1", False), ("3,3", True), ("2,3", False), ("5,5", True)],
)
def test_a_counter_needs_the_attacker_within_fov_ahead_or_blindspot_elsewhere(place, aware):
    table = Table(f"a red {place} east", "b blue 5,3 east", a=HITTER, b=counter()).play(HIT)
    assert table.attackers() == ("ab" if aware else "a")


def test_a_unit_shot_from_behind_does_not_guard_but_turns_in_time_for_the_next():
    table = Table("a red 0,0 east", "b blue 5,0 east", a=HITTER, b=GUARD)
    assert [table.play(HIT)["b"]["status"]["Shield"] for _ in range(2)] == [30, 29]


def test_a_thrower_behind_a_wall_draws_no_counter():
    table = Table("a red 0,0 east", "b blue 4,0 west", on="cc#cc", b=counter(), dice=[9])
    assert table.play("a: use Grenade on b").attackers() == "a"


def test_a_counter_needs_its_range_and_its_cost():
    assert Table(a=HITTER, b=counter(Range="1-4")).play(HIT).attackers() == "a"
    table = Table(a=HITTER, b=counter(Cost="60 Stamina")).play(HIT, HIT)
    assert (table.attackers(), table["b"]["stamina"]) == ("aba", 40)


def test_a_counter_sets_off_no_counter_and_meets_no_guard():
    armed = with_command("Hit", sheet=counter(rank="Tertiary", sheet=GUARD))
    table = Table(a=armed, b=armed).play(HIT)
    assert (table.attackers(), table["a"]["status"]["Shield"]) == ("ab", 30)


def test_a_friends_blast_draws_no_counter():
    table = Table("a red 0,0 east", "c red 3,0 west", "b blue 9,6 west", c=counter(), dice=[9])
    assert table.play("a: use Grenade on 3,0").attackers() == "a"


@pytest.mark.parametrize(
    ("ranks", "fired"),
    [
        (["Primary"], "P"),
        (["Secondary"], "SSS"),
        (["Tertiary"], "TTTT"),
        (["Primary", "Secondary"], "PS"),
        (["Secondary", "Primary"], "SP"),
    ],
)
def test_a_round_holds_a_passive_primary_and_secondary_or_three_secondaries_and_any_tertiaries(ranks, fired):
    sheet = HITTER
    for rank in ranks:
        sheet = counter(rank=rank, name=f"{rank} Jab", sheet=sheet, Effect="1DP to target")
    table = Table(a=HITTER, b=sheet).play(HIT, HIT, HIT, HIT)
    counters = [text.partition(" with ")[2] for text in table.logged("attack") if text.startswith("b")]
    assert "".join(text[0] for text in counters) == fired


def test_passives_return_each_round_and_take_nothing_from_the_units_own_move():
    table = Table(a=HITTER, b=counter(rank="Primary"), dice=[1]).play(HIT, HIT, "a: end", "b: use Rifle on a", "b: end")
    assert table.play(HIT).attackers() == "ababab"


def test_a_passive_cannot_be_ordered():
    assert Table(a=GUARD).refusal("a: use Guard") == "passive"


def test_a_passive_fires_as_its_turn_starts():
    sheet = with_status("Heat: 0/9")
    table = Table(b=with_passive("Warm", sheet=sheet, Condition="At the start of its turn", Effect="Restores 2 Heat"))
    heat = [table["b"]["status"]["Heat"], *(table.play(f"{unit}: end")["b"]["status"]["Heat"] for unit in "aba")]
    assert heat == [0, 2, 2, 4]


def test_a_level_sets_a_passive_off_once_for_each_crossing():
    sheet = with_command("Toil", sheet=with_status("Heat: 0/9"), Range="Self", Cost="30 Stamina", Effect="+1 FOV")
    sheet = with_passive("Pant", "Tertiary", sheet, Condition="Stamina drops below 50", Effect="Restores 1 Heat")
    table = Table(a=sheet)
    assert [table.play("a: use Toil")["a"]["status"]["Heat"] for _ in range(3)] == [0, 1, 1]


def test_a_passive_that_puts_its_own_level_right_fires_at_the_next_crossing():
    sheet = with_command("Toil", Cost="60 Stamina")
    sheet = with_passive("Rest", "Tertiary", sheet, Condition="Stamina drops below 50", Effect="Restores 55 Stamina")
    table = Table(a=sheet)
    assert [table.play("a: use Toil on b")["a"]["stamina"] for _ in range(2)] == [95, 90]


def test_a_constant_passive_holds_for_as_long_as_its_condition():
    sheet = with_passive("Perch", "Tertiary", Condition="Standing on sand", Effect="+2 FOV")
    table = Table("a red 0,0 east", "b blue 7,0 west", on="sccccccc", options=("fog",), a=sheet)
    assert list(table.state("red")["units"]) == ["a", "b"]
    assert list(table.play("a: move 1,0").state("red")["units"]) == ["a"]


def test_a_standing_order_of_never_holds_a_passive_back_until_it_is_changed():
    table = Table("b blue 5,0 west", "a red 0,0 east", a=HITTER, b=GUARD)
    table.play("b: standing Guard never", "b: end", HIT, "a: end")
    assert table["b"]["status"]["Shield"] == 30
    assert table.play("b: standing guard ALWAYS", "b: end", HIT)["b"]["status"]["Shield"] == 29


def test_a_standing_order_can_keep_a_unit_from_turning():
    table = Table("b blue 5,0 east", "a red 0,0 east", a=HITTER).play("b: standing turning never", "b: end", HIT)
    assert table["b"]["facing"] == "east"


def test_a_standing_order_does_not_begin_a_units_move():
    table = Table("a red 0,0 east", "c red 0,1 east", "b blue 5,0 west", a=GUARD).play("a: standing Guard ask")
    assert table.state()["to_act"] == {"side": "red", "unit": None, "kind": "order"}


@pytest.mark.parametrize(("answer", "left"), [("use", [10, 125]), ("pass", [30, 105])])
def test_a_unit_that_asks_is_asked_before_the_roll_and_a_save_keeps_the_question(answer, left):
    table = Table(*MELEE, b=GUARD, asks="b", dice=[5]).play(STAB).reload()
    assert (table.state()["to_act"], table.state()["dice_left"]) == (
        {"side": "blue", "unit": "b", "kind": "reaction"},
        1,
    )
    assert (table.legal_orders(), table.refusal("a: end")) == (["b: react use", "b: react pass"], "not-asked")
    table.play(f"b: react {answer}")
    assert [table["b"]["status"]["Shield"], *table.armor("b", "Torso")] == left
    assert table.state()["to_act"]["unit"] == "a"


def test_a_passive_that_is_passed_up_is_not_used_up():
    table = Table(a=HITTER, b=counter(rank="Primary"), asks="b").play(HIT, "b: react pass", HIT, "b: react use")
    assert table.attackers() == "aab"


def test_a_standing_order_answers_for_a_unit_that_otherwise_asks():
    table = Table("b blue 5,0 west", "a red 0,0 east", a=HITTER, b=GUARD, asks="b")
    assert table.play("b: standing Guard always", "b: end", HIT)["b"]["status"]["Shield"] == 29
