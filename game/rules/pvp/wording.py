"""A sheet's rules in plain words, for `check` and for the window's help."""

from game.board.blocks import Terrain
from game.board.space import levels
from game.rules.pvp.model import Attack, Command, Critical, InHand, Loss, Sheet, StockKind, mp_text


def describe_sheet(sheet: Sheet) -> tuple[str, ...]:
    anatomy, mobility = sheet.anatomy, sheet.mobility
    costs = dict(mobility.leaving)
    terrain = ", ".join(f"{kind} {mp_text(costs[kind]) if kind in costs else 'barred'}" for kind in Terrain)
    materials = dict.fromkeys(part.material for part in anatomy.parts if part.material.reductions)
    return (
        f"Body: {len(anatomy.parts)} parts. Each open wound drains {anatomy.wound_drain} Stamina a turn.",
        *(
            f"{material.name}: {', '.join(f'{amount} off each {kind} hit' for kind, amount in material.reductions)}"
            f"{', piercing ones too' if material.pierce_resistant else ', but not piercing ones'}."
            for material in materials
        ),
        *(_describe_critical(sheet, critical) for critical in anatomy.criticals),
        f"Movement: {mp_text(mobility.mp)} MP. To leave a tile: {terrain}.",
        f"Climbs up to {levels(mobility.climb_max)} at {mp_text(mobility.climb_cost)} MP a level; "
        f"jumps up to {mobility.jump_max} at {mp_text(mobility.jump_cost)} MP a tile.",
        f"Sees {sheet.fov} ahead and {sheet.blindspot} elsewhere. Initiative {sheet.initiative}.",
        f"Carries: {', '.join(stock.counted(stock.start) for stock in sheet.stocks)}.",
        *(f"{command.name}: {describe_command(sheet, command)}" for command in sheet.commands),
    )


def describe_reach(command: Command) -> str:
    if command.reach is None:
        return "self"
    near, far = command.reach
    return f"range {near}" if near == far else f"range {near}-{far}"


def describe_costs(sheet: Sheet, command: Command) -> str:
    return " and ".join(sheet.stocks[cost.stock].counted(cost.amount) for cost in command.costs)


def describe_command(sheet: Sheet, command: Command) -> str:
    needs = [
        f"{need.weapon} in hand" if isinstance(need, InHand) else sheet.stocks[need.stock].label
        for need in command.conditions
    ]
    sentences = (
        f"{command.rank}, {describe_reach(command)}",
        command.costs and f"Costs {describe_costs(sheet, command)}",
        needs and f"Needs {' and '.join(needs)}",
        (command.attack or command.accuracy.dice) and f"Accuracy: {command.accuracy}",
        command.attack and _describe_attack(command.attack),
        *(_describe_refill(sheet, stock) for stock in command.refills),
    )
    return " ".join(f"{sentence}." for sentence in sentences if sentence)


def _describe_refill(sheet: Sheet, index: int) -> str:
    stock = sheet.stocks[index]
    return f"Refills {stock.label} to {stock.maximum}" + (", losing the rest" * (stock.kind is StockKind.ROUNDS))


def _describe_attack(attack: Attack) -> str:
    blow, splash = attack.blow, attack.splash
    kind = f"{'piercing ' * blow.piercing}{blow.kind}"
    clauses = (
        f"Each hit deals {blow.amount} {kind} damage to {'every' if blow.everywhere else 'the chosen'} part",
        splash and f"{splash.amount} to every part of units {splash.near}-{splash.far} tiles away",
        blow.flesh_percent != 100 and f"x{blow.flesh_percent / 100:g} on what reaches Flesh",
        blow.unarmored_percent != 100 and f"x{blow.unarmored_percent / 100:g} on what gets past armour",
        attack.thrown and "thrown over walls",
    )
    return "; ".join(str(clause) for clause in clauses if clause)


def _describe_critical(sheet: Sheet, critical: Critical) -> str:
    def describe(loss: Loss) -> str:
        names = [sheet.anatomy.parts[part].name for part in loss.parts]
        if loss.count in (1, len(names)):
            return (" or " if loss.count == 1 else " and ").join(names)
        return f"{loss.count} of {', '.join(names)}"

    return f"Losing {'; or '.join(map(describe, critical.losses))}: {critical}{' in all' * critical.inclusive}."
