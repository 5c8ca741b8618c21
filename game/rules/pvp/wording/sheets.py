"""A whole sheet in plain words, a line for each rule."""

from game.board.blocks import Terrain
from game.board.space import levels
from game.engine.english import counted
from game.rules.pvp.model import Critical, Loss, Material, Mobility, Nature, Sheet, StockKind, mp_text
from game.rules.pvp.wording.commands import describe_command
from game.rules.pvp.wording.lists import part_names


def describe_sheet(sheet: Sheet) -> tuple[str, ...]:
    anatomy = sheet.anatomy
    materials = dict.fromkeys(part.material for part in anatomy.parts)
    carried = (stock for stock in sheet.stocks if stock.kind not in (StockKind.CHAMBER, StockKind.CHARGES))
    nature = "a machine" if anatomy.nature is Nature.MACHINE else "living"
    drain = f"Each open wound drains {anatomy.wound_drain or 'no'} Stamina{' a turn' * bool(anatomy.wound_drain)}."
    return (
        f"Body: {counted(len(anatomy.parts), 'part')}, {nature}. {drain}",
        *_describe_links(sheet),
        *(_describe_material(material) for material in materials if material != Material(material.name)),
        *(_describe_critical(sheet, critical) for critical in anatomy.criticals),
        *_describe_mobility(sheet.mobility),
        f"Sees {sheet.fov} ahead and {sheet.blindspot} elsewhere. Initiative {sheet.initiative}.",
        f"Carries: {', '.join(stock.counted(stock.start) for stock in carried)}.",
        *(f"{mode.name} starts as {mode.start}." for mode in sheet.modes),
        *(f"{command.name}: {describe_command(sheet, command)}" for command in sheet.commands),
    )


def _describe_links(sheet: Sheet) -> list[str]:
    """Each limb as a chain, from where it branches off to its end."""
    parts = sheet.anatomy.parts
    parents = [part.parent for part in parts]

    def chain(end: int) -> list[str]:
        parent = parents[end]
        if parent is None:
            return [parts[end].name]
        return [*(chain(parent) if parents.count(parent) == 1 else [parts[parent].name]), parts[end].name]

    chains = [chain(index) for index in range(len(parts)) if parents.count(index) != 1 and parents[index] is not None]
    alone = [index for index, parent in enumerate(parents) if parent is None and index not in parents]
    lines = [f"Links: {'; '.join(' > '.join(names) for names in chains)}."] if chains else []
    return lines + ([f"Linked to nothing: {part_names(sheet, alone)}."] if alone and len(parts) > 1 else [])


def _describe_material(material: Material) -> str:
    def share(kind: str, percent: int) -> str:
        return f"x{percent / 100:g} on each {kind} hit" if percent else f"immune to {kind} hits"

    guards = [share(kind, percent) for kind, percent in material.percents if percent < 100]
    guards += [f"{amount} off each {kind} hit" for kind, amount in material.reductions]
    if guards:
        guards.append("piercing ones too" if material.pierce_resistant else "but not piercing ones")
    elif material.pierce_resistant:
        guards.append("pierce resistant")
    weaknesses = [share(kind, percent) for kind, percent in material.percents if percent > 100]
    return f"{material.name}: {'; '.join(', '.join(said) for said in (guards, weaknesses) if said)}."


def _describe_mobility(mobility: Mobility) -> list[str]:
    costs = dict(mobility.leaving)
    terrain = ", ".join(f"{kind} {mp_text(costs[kind]) if kind in costs else 'barred'}" for kind in Terrain)
    most = f" (at most {mp_text(mobility.mp_max)})" * (mobility.mp_max != mobility.mp)
    lines = (
        f"Movement: {mp_text(mobility.mp)} MP{most}. To leave a tile: {terrain}.",
        f"Climbs up to {levels(mobility.climb_max)} at {mp_text(mobility.climb_cost)} MP a level; "
        f"jumps up to {mobility.jump_max} at {mp_text(mobility.jump_cost)} MP a tile.",
        mobility.hovers and "Hovers, so every terrain costs 1.",
        mobility.thrusters and f"Thrusters lift it up to {levels(mobility.thrusters)} anywhere.",
        mobility.wall_climb and f"Beside a wall it climbs up to {levels(mobility.wall_climb)}.",
    )
    return [str(line) for line in lines if line]


def _describe_critical(sheet: Sheet, critical: Critical) -> str:
    def describe(loss: Loss) -> str:
        if loss.count in (1, len(loss.parts)):
            return part_names(sheet, loss.parts, "or" if loss.count == 1 else "and")
        return f"{loss.count} of {part_names(sheet, loss.parts)}"

    return f"Losing {'; or '.join(map(describe, critical.losses))}: {critical}{' in all' * critical.inclusive}."
