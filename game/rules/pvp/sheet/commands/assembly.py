"""Puts each command together from its phrases, its Range and its Accuracy."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from game.rules.pvp.model import ANY_RANGE, Ailment, Command, Cost, Group, Mobility, NotEmpty, Rank, Trigger
from game.rules.pvp.sheet.ailments import Ailments
from game.rules.pvp.sheet.commands.afflictions import OTHERS, Afflictions
from game.rules.pvp.sheet.commands.attacks import read_attack
from game.rules.pvp.sheet.commands.conditions import concerns_target, read_conditions, read_trigger
from game.rules.pvp.sheet.commands.costs import add_chamber, read_price
from game.rules.pvp.sheet.commands.doubts import doubts
from game.rules.pvp.sheet.commands.draft import Draft
from game.rules.pvp.sheet.commands.effects import read_effects
from game.rules.pvp.sheet.commands.entries import Entry
from game.rules.pvp.sheet.commands.rolls import Reach, is_unstated, read_accuracy, read_reach
from game.rules.pvp.sheet.commands.sides import with_side
from game.rules.pvp.sheet.commands.weapons import read_in_hand, with_reloads, with_weapon
from game.rules.pvp.sheet.names import Names
from game.rules.pvp.sheet.outline import Line
from game.rules.pvp.sheet.phrases import Phrase
from game.rules.pvp.sheet.problems import Problems, UnreadableError
from game.rules.pvp.sheet.prose import MANUAL_HINT

_REQUIRED = {"Range": "1-1", "Effect": "-20DP to target", "Accuracy": "d12r>1"}


def read_commands(
    entries: Sequence[Entry], notes: Sequence[Line], names: Names, mobility: Mobility, problems: Problems
) -> tuple[list[Command], tuple[Ailment, ...]]:
    """In stages, each over all commands, since one may name the ailment, weapon or single shot of a later one."""
    ailments = Ailments(notes, _texts(entries), _texts([e for e in entries if e.is_manual]), names, problems)
    drafts = [Draft(entry, names, problems) for entry in entries]
    afflictions = [Afflictions(draft, ailments) for draft in drafts]
    chambers = [add_chamber(draft) for draft in drafts]
    armed = [with_weapon(_command(*each), each[0]) for each in zip(drafts, afflictions, chambers, strict=True)]
    finished = [_finished(command, draft, armed) for command, draft in zip(armed, drafts, strict=True)]
    commands = with_reloads(finished, names)
    if not problems.errors:
        by_name = {command.name: command for command in commands}
        for draft in drafts:
            for field, doubt in doubts(by_name[draft.name], draft, commands, mobility):
                problems.warn(draft.entry.line(field), doubt)
    return commands, ailments.defined()


def _texts(entries: Sequence[Entry]) -> list[Line]:
    return [entry.fields[field] for entry in entries for field in ("Effect", "Description") if field in entry.fields]


def _command(draft: Draft, afflictions: Afflictions, chamber: int | None) -> Command:
    entry, errors_before = draft.entry, draft.problems.errors
    _require_fields(draft)
    reach: Reach = ANY_RANGE
    with _reading_field(draft, "Range"):
        reach = None if is_unstated(entry.value("Range")) else read_reach(entry.value("Range"))
    price = read_price(draft)
    attack = read_attack(draft, price.costs)
    conditions = tuple(read_conditions(draft))
    # A counter's `Range: Self` says who is attacked, not whom the answer lands on.
    is_open = is_unstated(entry.value("Range")) or (reach is None and entry.is_passive)
    if is_open and (
        attack or _names_a_target(draft) or (not entry.is_passive and any(map(concerns_target, conditions)))
    ):
        reach = ANY_RANGE
    outcome = read_effects(draft, afflictions, price, attacks=bool(attack), aimed=reach is not None)
    command = Command(
        name=entry.name,
        rank=entry.rank or Rank.PRIMARY,
        reach=None if isinstance(reach, Group) else reach,
        group=reach if isinstance(reach, Group) else None,
        costs=price.costs + ((Cost(chamber, 1),) if chamber is not None else ()),
        trait_costs=price.trait_costs,
        conditions=conditions,
        attack=attack,
        refills=outcome.refills,
        effects=outcome.effects,
        radius=outcome.radius,
        manual=entry.is_manual,
    )
    if command.guard and command.guard.shield is not None:
        command = replace(command, conditions=tuple(dict.fromkeys([*conditions, NotEmpty(command.guard.shield)])))
    if "Accuracy" in entry.fields:
        with _reading_field(draft, "Accuracy"):
            command = replace(command, accuracy=read_accuracy(entry.value("Accuracy")))
    for phrase in draft.phrases("delay"):
        with draft.reading(phrase):
            command = replace(command, time=phrase.number())
    draft.is_whole &= draft.problems.errors == errors_before
    command = replace(command, trigger=read_trigger(draft, command))
    with _reading_field(draft, "Range"):
        return with_side(_with_fitting_reach(command, draft), draft) if draft.is_whole else command
    return command


def _require_fields(draft: Draft) -> None:
    entry = draft.entry
    needless = ["Effect"] * bool(draft.phrases("damage")) + ["Range", "Accuracy"] * entry.is_passive
    for field, example in _REQUIRED.items():
        if field not in (*entry.fields, *needless) and not entry.is_manual:
            fault = f"{entry.name[:60]} has no {field}"
            draft.problems.error(entry.title.number, f"{fault}; add a line like '{field}: {example}'")


@contextmanager
def _reading_field(draft: Draft, field: str) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        if draft.entry.is_manual:
            draft.left_to_players.append(f"{field}: {draft.entry.value(field)}")
        else:
            way_out = f", or {MANUAL_HINT}" * str(error).startswith("cannot read")
            draft.problems.error(draft.entry.line(field), f"{error}{way_out}")


def _names_a_target(draft: Draft) -> bool:
    """Whether any effect is worded as for someone other than the user."""
    aimed = draft.phrases("mend", "restock", "cure", "afflict", "change", "way", "bar", "tick")
    inflicts = not draft.entry.is_passive or any(map(_is_counter, draft.phrases("trigger")))
    return bool(draft.phrases("push")) or any(
        phrase.has(*OTHERS) or (inflicts and phrase.has("DEAL") and not phrase.has("SELF")) for phrase in aimed
    )


def _is_counter(trigger: Phrase) -> bool:
    return not trigger.has("PER_TURN") and trigger.value("WHEN") != Trigger.TURN


def _with_fitting_reach(command: Command, draft: Draft) -> Command:
    name, trigger = command.name, command.trigger
    is_counter = trigger is not None and trigger.is_counter
    if trigger is Trigger.ALWAYS and (command.group or command.radius):
        mend = "to reach others, give it a Condition like 'at the start of its turn'"
        raise UnreadableError(f"with no trigger, {name} applies only to its user; {mend}")
    if command.reach is None and command.group is None:
        if command.attack or draft.phrases("push"):
            raise UnreadableError(f"{name} is an attack; give it a Range in tiles, like '1-1'")
        if not is_counter and any(map(concerns_target, command.conditions)):
            raise UnreadableError(f"the Condition of {name} is about a target; give it a Range in tiles, like '1-1'")
    if trigger is None or command.reach is None or (is_counter and (command.is_hostile or command.manual)):
        return command
    if command.is_hostile or _names_a_target(draft):
        mend = "make it an attack with a Condition like 'when attacked', or give it a Range of team or all"
        raise UnreadableError(f"nothing picks a target for {name}; {mend}")
    draft.problems.warn(draft.entry.line("Range"), f"{name} lands on its user, whatever the Range; write 'Range: Self'")
    return replace(command, reach=None)


def _finished(command: Command, draft: Draft, commands: Sequence[Command]) -> Command:
    conditions = (*read_in_hand(draft, commands), *command.conditions)
    told = (f"{text.rstrip('.')}." for text in draft.left_to_players)
    return replace(
        command, conditions=conditions, description=" ".join([*told, draft.entry.value("Description")]).strip()
    )
