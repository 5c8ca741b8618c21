"""What is shown before an order, against what comes of giving it with many seeds."""

import pytest
from msgspec.structs import replace

from game.engine.events import Attacked, Harmed
from game.engine.tactics.sandbox import finished
from game.rules.darkorder.components import Points
from game.rules.dragon.components import Magic, Vitals
from game.rules.pvp.components import Body, Stores
from game.rules.pvp.events import Maimed, hits_text
from game.rules.pvp.model import Sheet
from game.rules.threed.components import Caps
from game.rules.threed.events import DeathChecked, Struck
from game.rules.threed.model import Area
from tests.foresight.rolls import assert_blow, assert_share, assert_strip, results
from tests.foresight.stage import outlook, play, seen_by, stage, until


def strike_on(battle, victim, means):
    blow = next(blow for blow in outlook(battle, "a").strikes if blow.unit == victim)
    assert blow.means == means
    return blow


def preview_of(battle, line):
    return battle.rules.preview(seen_by(battle, "a"), battle.read(line))


def parts_of(battle, line):
    return {each.part: each for each in finished(battle.rules.part_odds(seen_by(battle, "a"), battle.read(line)))}


def weakened(battle, kind, **fields):
    view = battle.view()
    view.put("b", replace(view.get("b", kind), **fields))
    return battle


def pvp(a, b, options=()):
    """b has a quarter of its DP, so that one attack can maim or kill."""
    battle = stage("pvp-rp", f"a {a} 1,1", f"b {b}", "z soldier 13,6", options=options)
    body = battle.view().get("b", Body)
    return weakened(
        battle, Body, flesh=tuple(-(-dp // 4) for dp in body.flesh), armor=tuple(dp // 4 for dp in body.armor)
    )


def pvp_label(result):
    attack = result.of(Attacked)[0]
    hits, is_maimed = attack.hits * ("dodged" not in attack.twists), any(each.unit == "b" for each in result.of(Maimed))
    tone = "fatal" if result.is_killed else "grave" if is_maimed else "some" if hits else "none"
    return hits_text(hits).removeprefix("a "), tone


@pytest.mark.parametrize(
    ("a", "b", "use", "options"),
    [
        ("soldier", "soldier 6,1", "Rifle on b at Neck", ()),
        ("soldier", "soldier 6,1", "Rifle on b", ("random_location",)),
        ("soldier", "medic 5,1", "Grenade on b", ()),
        ("medic", "warden 5,1", "Carbine on b at Neck", ()),
        ("medic", "wasp 5,1", "Carbine on b at Core", ()),
    ],
)
def test_pvp_strips_blows_and_parts(a, b, use, options):
    battle, line = pvp(a, b, options), f"a: use {use}"
    rolled, aim = results(battle, line), battle.read(line).aim
    assert_strip((((c.label, c.tone), c.probability) for c in preview_of(battle, line).chances), map(pvp_label, rolled))
    assert_blow(strike_on(battle, "b", use.partition(" on")[0]), rolled)
    wounds = [[w for e in each.of(Harmed) if e.unit == "b" for w in e.wounds] for each in rolled]
    parts = parts_of(battle, line)
    for part in [parts[aim]] if aim else (part for part in parts.values() if part.part != "Back"):
        left = [[w.flesh[1] for w in each if w.part == part.part and w.flesh[1] < w.flesh[0]] for each in wounds]
        assert_share(part.breach, map(bool, left))
        assert_share(part.destroy, [0 in each for each in left])
        is_blamed = [bool(aim) or (0 in each and part.loss == "its life") for each in left]
        assert_share(part.kill, [each.is_killed and blamed for each, blamed in zip(rolled, is_blamed, strict=True)])


def test_pvp_a_splash_from_the_edge_of_range():
    battle = pvp("breacher", "soldier 5,1")
    assert_blow(strike_on(battle, "b", "Demolition Charge"), results(battle, "a: use Demolition Charge on 4,1"))


def test_pvp_linked_parts_take_nothing_once_the_shot_has_killed():
    battle = pvp("breacher", "medic 2,1")
    view = battle.view()
    charges = {cost.stock: 0 for cost in view.get("a", Sheet).command("Demolition Charge").costs[-1:]}
    view.put("a", view.get("a", Stores).changed(charges))
    best = max(parts_of(battle, "a: use Shotgun on b").values(), key=lambda part: part.kill)
    assert_blow(strike_on(battle, "b", "Shotgun"), results(battle, f"a: use Shotgun on b at {best.part}"))


def test_pvp_perils():
    battle = until(play(stage("pvp-rp", "a soldier 1,1", "b marksman 11,1"), "a: end", "b: end"), "a")
    (peril,) = preview_of(battle, "a: move 5,1").perils
    shots = [each.of(Attacked) for each in results(battle, "a: move 5,1", "a")]
    assert {(shot.unit, shot.at) for each in shots for shot in each} == {(peril.unit, peril.spot)}
    assert_share(float(peril.odds[:-1]) / 100, [shot.hits > 0 for (shot,) in shots])


def threed_label(result):
    blow = result.of(Struck)[0]
    if not blow.impact:
        return "avoided" if blow.attack.passed else "miss"
    return "kill" if result.is_killed else "wound" if blow.impact.damage else "no harm"


@pytest.mark.parametrize(
    ("a", "b", "order", "best", "options"),
    [
        ("duelist", "goblin 2,1", "attack b", True, ()),
        ("archer", "spearman 8,1", "attack b", True, ("overflow_penalty",)),
        ("barbarian", "knight 2,1", "attack b at Head", False, ("called_shots",)),
        ("mage", "goblin 6,1", "use Flame Stone on b", True, ()),
    ],
)
def test_3d_rpg_strips_blows_and_areas(a, b, order, best, options):
    battle, line = until(stage("3d-rpg", f"a {a} 1,1", f"b {b}", options=options), "a"), f"a: {order}"
    weakened(battle, Caps, points=battle.view().get("b", Caps).points._replace(desire=10))
    rolled = results(battle, line, is_over=lambda events: any(isinstance(event, Struck) for event in events))
    assert_strip(((c.label, c.probability) for c in preview_of(battle, line).chances), map(threed_label, rolled))
    if best:
        assert_blow(strike_on(battle, "b", rolled[0].of(Struck)[0].blow.means), rolled)
    parts, aim = parts_of(battle, line), battle.read(line).aim
    for area in [Area(aim)] if aim else Area:
        there = [each for each in rolled if (impact := each.of(Struck)[0].impact) and area in impact.areas]
        emptied = [area.aptitude in [check.aptitude for check in each.of(DeathChecked)] for each in there]
        assert_share(parts[area].breach, [each.loss > 0 for each in there])
        assert_share(parts[area].destroy, emptied)
        assert_share(parts[area].kill, [each.is_killed for each in there])


def dragon_label(result, labels):
    if result.is_killed:
        return "kill"
    return next(label for label in labels if label == str(result.loss) or label.endswith("+"))


def dragon(a, b):
    battle = until(stage("dragon-dice", f"a {a} 1,1", f"b {b}", "z footman 13,6"), "a")
    return weakened(battle, Vitals, hp=4)


@pytest.mark.parametrize(
    ("a", "b", "order", "means"),
    [
        ("footman", "scout 2,1", "attack b", "Skirmish"),
        ("mammoth-rider", "footman 5,1", "charge b", ""),
        ("sharpshooter", "wolf-rider 5,1", "shoot b", "Shoot"),
        ("evoker", "footman 9,1", "cast Lightning Strike on b", ""),
    ],
)
def test_dragon_dice_strips_and_blows(a, b, order, means):
    battle, line = dragon(a, b), f"a: {order}"
    if order.startswith("cast"):
        play(battle, "a: magic").view().put("a", Magic(9))
    rolled, chances = results(battle, line), preview_of(battle, line).chances
    labels = [each.label for each in chances]
    assert_strip(((c.label, c.probability) for c in chances), (dragon_label(each, labels) for each in rolled))
    if means:
        assert_blow(strike_on(battle, "b", means), rolled)


def test_dragon_dice_perils_and_threats():
    battle = dragon("mammoth-rider", "wolf-rider 2,1")
    (peril,), rolled = preview_of(battle, "a: move 0,4").perils, results(battle, "a: move 0,4", "a")
    assert {(blow.unit, blow.at) for each in rolled for blow in each.of(Attacked)} == {(peril.unit, peril.spot)}
    assert_share(float(peril.odds[:-1]) / 100, [each.loss > 0 for each in rolled])
    assert_blow(next(blow for blow in outlook(battle, "a").threats if blow.unit == "b"), rolled)


@pytest.mark.parametrize(
    ("a", "b", "order", "means"),
    [
        ("crusader", "sentinel 2,1", "attack b", ""),
        ("ranger", "zealot 6,1", "cast Twin Shot on b", "Twin Shot"),
        ("paladin", "sentinel 2,1", "cast Smite on b", "Smite"),
        ("mage", "zealot 5,1", "cast Cinder Burst on b", "Cinder Burst"),
        ("wraith", "crusader 2,1", "cast Grave Touch on b", ""),
    ],
)
def test_dark_order_faces_and_blows(a, b, order, means):
    battle, line = until(stage("dark-order", f"a {a} 1,1", f"b {b}", "z zealot 13,6"), "a"), f"a: {order}"
    weakened(battle, Points, hp=12)
    rolled, shown = results(battle, line), preview_of(battle, line)
    first = [each.of(Attacked)[0] for each in rolled]
    labels = [event.outcomes()[event.faces()[0][1] - 1].label for event in first]
    assert labels == [shown.faces[event.faces()[0][1] - 1].label for event in first]
    assert [event.hits > 0 for event in first] == [label not in ("miss", "fails") for label in labels]
    assert_strip(((c.label, c.probability) for c in shown.chances), labels)
    said = next(text for text in (shown.headline, *shown.lines) if "to kill" in text)
    assert_share(float(said.split("% to kill")[0].split()[-1]) / 100, [each.is_killed for each in rolled])
    if means:
        assert_blow(strike_on(battle, "b", means), rolled)
