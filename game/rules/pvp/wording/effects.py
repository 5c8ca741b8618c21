"""Attacks, ailments and other effects in plain words."""

import re
from collections.abc import Sequence

from game.engine.english import capital, counted, listed
from game.rules.pvp.model import (
    Afflict,
    Ailment,
    Attack,
    Cure,
    Effect,
    Guard,
    Mend,
    Mode,
    Nature,
    Push,
    Restock,
    SetMode,
    Shed,
    Sheet,
    Smoke,
    Splash,
    mp_text,
)
from game.rules.pvp.wording.lists import part_names

_SWITCH = {"yes": "on", "no": "off"}


def describe_ailment(ailment: Ailment) -> str:
    """What it does and for how long, without its name: `no Primary, for 1 turn`."""
    lasts = "until ended" if ailment.turns is None else f"for {counted(ailment.turns, 'turn')}"
    return describe_state(ailment, lasts)


def describe_state(ailment: Ailment, lasts: str) -> str:
    clauses = (
        *map(str, ailment.changes),
        *ailment.bars,
        ailment.drain and f"{-ailment.drain:+} Stamina a turn{' (fatal at 0)' * ailment.bleeds}",
        ailment.damage and f"{ailment.damage} damage a turn",
    )
    does = ", ".join(str(clause) for clause in clauses if clause) or "nothing by itself"
    only = {None: "", Nature.MACHINE: "; machines only", Nature.LIVING: "; the living only"}[ailment.only]
    return f"{does}, {lasts}{only}"


def describe_switch(mode: Mode, values: Sequence[str]) -> str:
    """Such as `turns Jets on`, or `switches Gait Mode to siege`."""
    if {mode.start, *values} <= _SWITCH.keys():
        return f"turns {_switched(mode)} {' or '.join(said for value, said in _SWITCH.items() if value in values)}"
    return f"switches {mode.name} to {'the next of ' * (len(values) > 1)}{listed(values)}"


def describe_setting(mode: Mode, value: str, negated: bool) -> str:
    """Such as `it has Jets on`, or `Gait Mode is not siege`."""
    if {mode.start, value} <= _SWITCH.keys():
        return f"it has {_switched(mode)} {'on' if (value == 'yes') != negated else 'off'}"
    return f"{mode.name} is {'not ' * negated}{value}"


def _switched(mode: Mode) -> str:
    return re.sub(r"(?i) active$", "", mode.name)


def describe_attack(attack: Attack) -> str:
    blow, splash = attack.blow, attack.splash
    kind = f"{'piercing ' * blow.piercing}{blow.kind}"
    clauses = (
        f"Each hit deals {blow.amount} {kind} damage to {_place(blow.everywhere, attack.part)}",
        blow.ignores_armor and "it ignores armour",
        blow.soft_bonus and f"{blow.soft_bonus} more unless it meets pierce-resistant armour",
        splash and f"{splash.amount} to every part of units {_ring(splash)} away",
        attack.linked_percent and f"{attack.linked_percent}% of the total to each linked part",
        attack.behind_percent and f"{attack.behind_percent}% of the total to units in a V behind the target",
        blow.flesh_percent != 100 and f"x{blow.flesh_percent / 100:g} on what reaches Flesh",
        blow.unarmored_percent != 100 and f"x{blow.unarmored_percent / 100:g} on what gets past armour",
        blow.machine_percent != 100 and f"x{blow.machine_percent / 100:g} on what gets past a machine's armour",
        attack.thrown and "it arcs over walls",
    )
    return "; ".join(str(clause) for clause in clauses if clause)


def describe_effect(sheet: Sheet, effect: Effect) -> str:
    whom = " (on itself)" * effect.on_self
    match effect:
        case Mend(amount, repair, everywhere, part):
            return f"{'Repairs' if repair else 'Heals'} {amount} DP of {_place(everywhere, part)}{whom}"
        case Restock(stock, None):
            return f"Fills {stock}{whom}"
        case Restock(stock, amount):
            return f"{'Gives' if (amount or 0) >= 0 else 'Takes'} {abs(amount or 0)} {stock}{whom}"
        case SetMode(mode, values):
            return capital(describe_switch(sheet.modes[mode], values))
        case Afflict(ailment):
            return f"{'Inflicts' if ailment.is_harmful else 'Grants'} {ailment.name}{whom}: {describe_ailment(ailment)}"
        case Cure(names):
            return f"Ends {listed(names) or 'every harmful ailment'}{whom}"
        case Push(tiles):
            return f"Knocks back {counted(tiles, 'tile')}{whom}"
        case Shed():
            return _describe_shed(sheet, effect)
        case Guard():
            return _describe_guard(sheet, effect)
        case Smoke(radius, rounds):
            return f"Smoke blocks sight within {counted(radius, 'tile')} for {counted(rounds, 'round')}"


def _ring(splash: Splash) -> str:
    return counted(splash.far, "tile") if splash.near == splash.far else f"{splash.near}-{splash.far} tiles"


def _place(everywhere: bool, part: str) -> str:
    return "every part" if everywhere else f"the {part or 'chosen part'}"


def _describe_shed(sheet: Sheet, shed: Shed) -> str:
    armoured = tuple(index for index, part in enumerate(sheet.anatomy.parts) if part.armor)
    parts = "its parts" if shed.parts == armoured else part_names(sheet, shed.parts)
    clauses = (
        shed.parts and f"ejects the armour of {'one of ' * shed.one_part}{parts}",
        shed.items and f"drops {listed(sheet.stocks[item].name for item in shed.items)}",
        shed.mp and f"gains {mp_text(shed.mp)} MP for good, up to MP Max",
    )
    return f"It {listed(str(clause) for clause in clauses if clause)}"


def _describe_guard(sheet: Sheet, guard: Guard) -> str:
    clauses = []
    if guard.percent:
        clauses.append("avoids the attack" if guard.percent >= 100 else f"avoids {guard.percent}% of each hit")
    if guard.shield is not None:
        clauses.append(f"lets its {sheet.stocks[guard.shield].label} absorb the damage")
    if guard.part is not None:
        clauses.append(f"takes {'the rest' if clauses else 'the attack'} on the {sheet.anatomy.parts[guard.part].name}")
    return f"It {listed(clauses)}"
