"""What a report says. All of it comes from one side's view and the entries that this side saw."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from game.engine.battle import Battle
from game.engine.components import Hidden, Identity, SheetText
from game.engine.events import Entry, Event, RoundBegan
from game.engine.goals import goal_lines
from game.engine.luck import Draw
from game.engine.mechanics.fog import FOG
from game.engine.view import View
from game.play.record import known_entries
from game.report import luck
from game.report.markup import Block, Bullets, Code, Heading, Paragraph, Picture
from game.report.roster import standing_of


class Contents:
    def __init__(self, battle: Battle, players: Mapping[str, str], side: str | None, last_round: bool) -> None:
        self._battle, self._players, self._side = battle, players, side
        self._view = battle.view(side)
        self._since = _round_of_last_order(battle, side) if last_round else 0
        self._entries = [entry for entry in known_entries(battle.log, side) if entry.round >= self._since]

    def blocks(self, picture: str | None, sheets: bool) -> Iterator[Block]:
        yield Heading(1, self._view.setup.name)
        yield Paragraph(" ".join(self._opening()))
        if not self._view.outcome:
            yield Bullets([f"{line}." for line in goal_lines(self._view, self._side)])
        if picture:
            yield Picture(picture)
            yield Paragraph("A place is x,y,z: its column, its row, and its height, which is in the tile's corner.")
        yield from self._units()
        yield from self._luck()
        yield from _log(self._entries)
        if sheets:
            yield from self._sheets()

    def _called(self, side: str) -> str:
        return f"{self._players[side]} ({side})" if self._players.get(side) else side

    def _opening(self) -> Iterator[str]:
        view, (outcome, decision) = self._view, (self._view.outcome, self._battle.decision)
        yield f"{view.rules.title}, round {view.clock.round}."
        if outcome and outcome.winner:
            yield f"Won by {' and '.join(map(self._called, outcome.winners or [outcome.winner]))}: {outcome.why}."
        elif outcome:
            yield f"A draw: {outcome.why}."
        elif decision:
            actor = f", with {decision.unit}" * (decision.unit in view.known_units())
            yield f"To act: {self._called(decision.side)}{actor}."
        if self._side:
            yield f"This is only what {self._called(self._side)} knows."
        if self._since > 1:
            yield f"The log and the luck are from round {self._since} on."

    def _units(self) -> Iterator[Block]:
        view, lines = self._view, defaultdict[str, list[str]](list)
        for unit in view.known_units():
            lines[view.get(unit, Identity).owner].append(standing_of(view, unit))
        for unit, hidden in view.each(Hidden):
            if hidden.last_seen:
                lines[view.get(unit, Identity).owner].append(f"{unit}: last seen at {hidden.last_seen.spot}.")
        yield Heading(2, "Units")
        for side in view.sides:
            if side.seated or lines[side.name]:
                yield Heading(3, self._called(side.name))
                yield Bullets(lines[side.name]) if lines[side.name] else Paragraph("None in sight.")

    def _luck(self) -> Iterator[Block]:
        owners, draws = _first_owners(self._battle, self._view), defaultdict[str | None, list[Draw]](list)
        for draw in luck.chancy(self._view.rules.draws(self._view, self._entries)):
            draws[owners.get(draw.unit)].append(draw)
        yield Heading(2, "Luck")
        for side in self._view.sides:
            if own := draws[side.name]:
                yield Heading(3, self._called(side.name))
                yield Paragraph(luck.verdict(own))
                yield Bullets([str(total) for total in luck.totals(own)])
            elif side.seated:
                yield Heading(3, self._called(side.name))
                yield Paragraph("No rolls seen." if self._side else "No rolls.")

    def _sheets(self) -> Iterator[Block]:
        """Under fog, seeing an enemy shows its state, but not all that its sheet says."""
        view = self._view
        side = self._side if FOG in view.setup.options else None
        owners = {unit: view.get(unit, Identity).owner for unit in view.known_units()}
        own = (unit for unit, owner in owners.items() if not (side and view.are_hostile(side, owner)))
        sheets = {unit: sheet for unit in own if (sheet := view.rules.write_sheet(view, unit))}
        if sheets:
            yield Heading(2, "Sheets")
            yield Paragraph("Each can be saved as a file, to bring the unit into a battle as it is now.")
        for unit, sheet in sheets.items():
            yield Heading(3, f"{unit}, of {self._called(owners[unit])}")
            if (source := view.find(unit, SheetText)) and source.card_files:
                yield Paragraph(f"It needs cards that do not come with the game, from: {', '.join(source.card_files)}.")
            yield Code(sheet)


def _log(entries: Sequence[Entry[Event]]) -> Iterator[Block]:
    told = [entry for entry in entries if entry.event.text() and not isinstance(entry.event, RoundBegan)]
    if told:
        yield Heading(2, "Log")
    for number, own in groupby(told, key=lambda entry: entry.round):
        yield Heading(3, f"Round {number}" if number else "Before the first round")
        yield Bullets([entry.event.text() for entry in own])


def _round_of_last_order(battle: Battle, side: str | None) -> int:
    """A save is often made as a round opens, when the one that its readers want is the one before."""
    last = next((given for given in reversed(battle.history.orders) if side in (None, given.side)), None)
    return battle.log[last.told - 1].round if last and last.told else 0


def _first_owners(battle: Battle, view: View) -> dict[str | None, str]:
    """A unit's rolls count for the side that brought it, so that a turncoat takes no luck across."""
    began = ((unit, each) for unit, own in battle.history.origin.entities for each in own if isinstance(each, Identity))
    return {unit: identity.owner for unit, identity in (*view.each(Identity), *began)}
