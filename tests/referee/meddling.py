"""Random rulings and concessions in the middle of battles between AIs, with all that must hold after each."""

import random
from collections import Counter

from msgspec.structs import replace

from game import ai
from game.engine.components import Identity, Out
from game.engine.conceding import Concede
from game.engine.dice import Dice
from game.engine.goals import progress
from game.engine.refereeing.fields import Ailing, Choice, Number, Switch
from game.engine.refereeing.rulings import fields_of
from game.engine.refusals import OrderError
from game.engine.replay import Replay
from game.files.saves import open_save, write_save
from game.files.sheets import shipped_units
from game.files.sources import identify, open_scenario
from game.play.refereeing import read_line
from game.play.undo import Undo


def state_of(battle):
    """To compare battles by: a snapshot keeps a unit's components in no set order."""
    snapshot = battle.snapshot()
    entities = [(unit, {type(each): each for each in own}) for unit, own in snapshot.entities]
    return entities, snapshot.stack, snapshot.dice, battle.log[:]


def begin(name, seed, typed, asks):
    scenario = open_scenario(identify(name))
    units = tuple(replace(unit, asks_reactions=asks) for unit in scenario.units)
    return scenario._replace(units=units).begin(Dice(seed, typed=typed))


def random_line(battle, luck):
    """As often as not about a unit that is in the middle of something, since that is where faults would lie."""
    view, roll = battle.view(), luck.random()
    busy = [unit for step in battle.snapshot().stack[-3:] for unit in step.units()]
    unit = luck.choice(busy if busy and luck.random() < 0.7 else view.known_units())
    if roll < 0.015:
        return f"concede {luck.choice(view.sides).name}"
    if roll < 0.17:
        sheet = luck.choice(["", *(path.name for path in shipped_units(battle.rules))])
        return f"reload {unit} {sheet} {luck.choice(['', '', 'afresh'])}"
    if roll < 0.22:
        unit = luck.choice([other for other, _ in view.each(Out)] or [unit])
        return f"set {unit} in"
    fields = fields_of(view, unit)
    group = luck.choice([field.group for field in {field.group: field for field in fields}.values()])
    field = luck.choice([field for field in fields if field.group == group])
    return f"set {unit} {field.name} {_random_value(view, field, luck)}"


def _random_value(view, field, luck):
    match field:
        case Number():
            return luck.choice(["0", "1", "-1", "+2", "full", str(luck.randrange(30))])
        case Choice():
            return luck.choice(field.options)
        case Switch():
            return luck.choice(["yes", "no"])
        case Ailing():
            return luck.choice(["on", "on", "off", "2"])
    x, y, _ = view.spot(luck.choice(view.known_units()))
    return f"{x + luck.randint(-3, 3)},{y + luck.randint(-3, 3)}"


def meddle(battle, seed, orders, folder, level="normal", probes=0):
    """Returns how many interventions were carried out at each kind of decision, and how many refused.

    Decisions in the middle of an action are few, so `probes` more are tried at each of those, on copies.
    """
    luck, counts = random.Random(seed), Counter()

    def intervene(battle):
        kind = battle.decision.kind
        counts[kind if _intervene(battle, random_line(battle, luck), folder) else "refused"] += 1

    for _ in range(orders):
        if (decision := battle.decision) is None:
            break
        is_rolling_to_start = decision.kind == "dice" and ("initiative" in decision.why or "count" in decision.why)
        for _ in range(0 if decision.kind == "order" or is_rolling_to_start else probes):
            intervene(twin := battle.copy())
            for _ in range(5):
                twin.decision and twin.submit(_any_order(twin, luck, "random"))
        if luck.random() < (0.08 if decision.kind == "dice" else 0.3):
            before = battle.mark()
            intervene(battle)
            if luck.random() < 0.05:
                _reopened(battle, folder)
            if battle.decision is None:
                battle.go_to(before)
        else:
            battle.submit(_any_order(battle, luck, level if luck.random() < 0.8 else "random"))
    replay = Replay(_reopened(battle, folder))
    *_, last = replay.moments()
    assert state_of(last) == state_of(battle)
    return counts


def _any_order(battle, luck, level):
    return ai.decide(battle, level) if battle.decision.kind == "order" else luck.choice(battle.options())


def _intervene(battle, line, folder):
    before, told = state_of(battle), len(battle.log)
    try:
        order = read_line(battle, line, folder)
        battle.submit(order)
    except OrderError:
        assert state_of(battle) == before, line
        return False
    after, kind = state_of(battle), "concede" if isinstance(order, Concede) else "referee"
    assert [entry.event.kind for entry in battle.log[told:]].count(kind) == 1, line
    require_playable(battle)
    if order.is_ruling:
        undo = Undo(battle)
        undo.undo(casual=False)
        assert state_of(battle) == before, line
        undo.redo()
        assert state_of(battle) == after, line
    return True


def require_playable(battle):
    view, rules, decision = battle.view(), battle.rules, battle.decision
    assert (decision is None) == (view.outcome is not None)
    if decision is None:
        return
    lost = progress(view).lost
    assert decision.side not in lost and decision.prompt() and battle.options()
    for unit in view.standing():
        identity = view.get(unit, Identity)
        assert identity.owner not in lost and identity.controller not in lost
    seen = battle.view(decision.side)
    rules.coming(seen)
    assert decision.kind == "order" or decision.buttons(seen)
    for unit in view.known_units():
        rules.card(view, unit), rules.unit_fields(view.components(unit))
    for unit in decision.actors(seen) if decision.kind == "order" else ():
        rules.actions(seen, unit), rules.reach(seen, unit), rules.phases(seen, unit)


def _reopened(battle, folder):
    write_save(battle, folder / "meddled.json")
    opened, _ = open_save(folder / "meddled.json")
    assert state_of(opened) == state_of(battle)
    return opened
