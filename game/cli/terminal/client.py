"""The conversation: lets the AIs play, hands the terminal over, puts each question, and takes each line."""

from game.cli.output import BAD_INPUT, INTERRUPTED
from game.cli.terminal.commands import COMMANDS, SHORT, LeavingError, known_words
from game.cli.terminal.news import aim_lines, briefing_lines, clock_line, log_lines, question_lines, result_lines
from game.cli.terminal.phrases import closed, listed, sentence
from game.cli.terminal.reading import dice_on, named, read_answer, read_die, read_order, refused
from game.cli.terminal.table import Table
from game.engine.markup import unmarked, without_bullet
from game.engine.problems import InputError, nearest
from game.engine.refusals import OrderError
from game.engine.steps import AskDie, Decision
from game.play.match import HUMAN
from game.play.recap import recap
from game.play.record import known_entries
from game.play.rescue import rescuing

_RECENT = 6  # lines of the log, for someone who comes back to a save
_QUITTING = ("quit", *(short for short, name in SHORT.items() if name == "quit"))


class Client:
    def __init__(self, table: Table) -> None:
        self._table, self._say = table, table.console.say
        self._description = ""
        self._introduced: object = None
        """The match that has had its introduction."""
        self._welcomed: set[str | None] = set()
        self._last_round = 0
        """Up to which the AIs may play before the watcher is asked again."""

    def play(self, description: str = "") -> int:
        """Until the player leaves. Returns the exit status."""
        table, status, self._description = self._table, 0, description
        while True:
            with rescuing(table.battle, table.match.sitting):
                try:
                    self._go_on()
                    continue
                except LeavingError:
                    pass
                except (EOFError, KeyboardInterrupt) as stop:
                    status = INTERRUPTED * isinstance(stop, KeyboardInterrupt)
                    self._say("")
                return status if self._leave() else BAD_INPUT

    def _go_on(self) -> None:
        table, match = self._table, self._table.match
        decision = table.battle.decision
        if self._introduced is not match:
            self._introduce()
        elif decision and not match.awaits_person and table.battle.view().clock.round <= self._last_round:
            self._let_ai_decide()
        elif table.own_side is None and (newcomer := match.newcomer):
            self._hand_over(newcomer)
        else:
            self._converse()

    def _introduce(self) -> None:
        table, match = self._table, self._table.match
        self._introduced, self._welcomed = match, set()
        self._allow_rounds()
        self._say(f"{table.battle.view().setup.name}, by the rules of {table.battle.rules.title}.")
        self._say(*[closed(" ".join(self._description.split()))] * bool(self._description), *self._seat_lines())
        if table.is_attended:
            entries = known_entries(table.battle.log, table.viewer)
            self._welcome()
            if table.own_side and (lines := recap(table.battle, table.own_side, self._since_own_order())):
                self._say("Since your last order:", *lines)
                return
            if table.battle.history.orders:
                self._say("The battle goes on from here:" if table.battle.decision else "It ended like this:")
                entries = entries[-_RECENT:]
            table.news = entries
            self._say(*log_lines(entries))

    def _since_own_order(self) -> int:
        sides = [given.side for given in self._table.battle.history.orders]
        return next((n + 1 for n in reversed(range(len(sides))) if sides[n] == self._table.own_side), 0)

    def _seat_lines(self) -> list[str]:
        match, lines = self._table.match, []
        for side, seat in match.seats.items():
            is_you = match.people == [side] or side == self._table.own_side
            person = match.sitting.names.get(side) or ("you" if is_you else "a person")
            lines.append(f"{side} is played by {person if seat == HUMAN else f'the {seat} AI'}")
        return [sentence("; ".join(lines))]

    def _welcome(self) -> None:
        """Once for each person, when they first have the terminal."""
        table = self._table
        if table.viewer not in self._welcomed and table.battle.decision:
            self._say(*aim_lines(table.view, table.viewer, None))
            if not self._welcomed or table.match.has_secrets:
                self._say("Type help, look, board or orders. To stop, type quit: every move is saved.")
            self._welcomed.add(table.viewer)

    def _allow_rounds(self) -> None:
        """While a person has units, they will be asked soon enough. A watcher is asked after each round."""
        table = self._table
        view = table.battle.view()
        is_watching = not any(view.controller(unit) in table.match.people for unit in view.standing())
        self._last_round = view.clock.round + (not is_watching)

    def _let_ai_decide(self) -> None:
        table = self._table
        try:
            table.let_ai_decide()
        except OrderError as error:
            if error.reason != "impossible-die":
                raise RuntimeError("an AI gave an order that was refused") from error
            table.battle.enter_dice(())  # its text may name a unit that is hidden
            self._say("A number from --dice is one that the next die cannot show, so the rest of them are dropped.")

    def _hand_over(self, side: str) -> None:
        table, match, console = self._table, self._table.match, self._table.console
        name = match.name_of(side)
        if match.is_attended and table.viewer != side:
            self._pause(f"{match.name_of(table.viewer or side)}, press Enter to clear the screen for {name}.")
            console.forget()
        self._say(f"Pass the terminal to {name}{f', who plays {side}' * (side in match.sitting.names)}.")
        self._pause(f"Everyone else, look away. {name}, press Enter when you are ready.", is_guarded=True)
        since = match.sit_down(side)
        table.forget()
        self._welcome()
        if lines := recap(table.battle, side, since):
            told = table.battle.history.orders[since].told
            table.news = known_entries(table.battle.log[told:], side)
            self._say("Since you last looked:", *lines)

    def _pause(self, prompt: str, is_guarded: bool = False) -> None:
        """Takes no command but quit, since what the others tell could be the wrong person's."""
        table = self._table
        self._say(*table.keeping.keep(table.match))
        while line := table.console.ask(prompt, is_guarded):
            if line.casefold() in _QUITTING:
                raise LeavingError
            prompt, is_guarded = "Press Enter alone to go on, or type quit.", False

    def _converse(self) -> None:
        table = self._table
        self._welcome()
        prompt = self._put_question()
        self._say(*table.keeping.keep(table.match))
        line, edition = without_bullet(unmarked(table.console.ask(prompt))), table.battle.edition
        try:
            self._take(line)
        except OrderError as error:
            self._say(*map(closed, f"Cannot do that: {error}".splitlines()))
        except InputError as error:
            self._say(*(closed(str(problem)) for problem in error.problems))
        if not line or table.battle.edition != edition:
            self._allow_rounds()

    def _put_question(self) -> str:
        """Says in full what is new, and returns the short prompt."""
        table, match = self._table, self._table.match
        question, unit, view = table.question, table.unit, table.view
        if question is None:
            topic, lines, prompt = self._idleness()
        elif isinstance(question, AskDie):
            topic, lines = (question.side, question.faces), question_lines(view, question)[1:]
            whose = f"{match.name_of(question.side)}: " * (len(match.people) > 1)
            self._say(whose + question.prompt())
            prompt = "Face:" if question.faces else "Number:"
        elif question.kind == "order" and unit:
            topic, lines = (unit, view.clock, type(question)), self._briefing(question, unit)
            prompt = f"{unit}:"
        else:
            topic, lines = table.battle.edition, question_lines(view, question)
            lines[0] = f"{match.name_of(question.side)} decides. " * (len(match.people) > 1) + lines[0]
            prompt = f"{unit} answers:"
        if topic != table.briefed:
            self._say(*lines)
            table.briefed = topic
        return prompt

    def _briefing(self, question: Decision, unit: str) -> list[str]:
        match, view = self._table.match, self._table.view
        whose = f" {match.name_of(question.side)} to play." * (len(match.people) > 1)
        lines = [f"{clock_line(view)}{whose} {question.prompt()}", *briefing_lines(view, question.side, unit)]
        if others := [other for other in question.actors(view) if other != unit]:
            lines.append(f"Also ready: {listed(others)}. To change, type pick and a name.")
        return lines

    def _idleness(self) -> tuple[object, list[str], str]:
        """When the person at the terminal has nothing to decide."""
        table, match = self._table, self._table.match
        if table.battle.decision is None:
            lines = result_lines(table.view, match.name_of)
            return "over", [*lines, "Type rematch, rematch swap, log, save or quit."], "Command:"
        if match.awaits_person:
            return "away", ["It is another player's turn. Type save and a file name, and send them that."], "Command:"
        return "watching", ["Press Enter to play a round, or type a command such as look or board."], "Watching:"

    def _take(self, line: str) -> None:
        """Raises OrderError or InputError for what cannot be done."""
        table, question = self._table, self._table.question
        if not line or line.startswith("#"):
            return
        word, words, *_ = *line.split(maxsplit=1), ""
        name = word.casefold().rstrip(".")
        command = COMMANDS.get(SHORT.get(name, name))
        is_units = (found := named(line, table.view.known_units())) and found[1].startswith(":")
        if isinstance(question, AskDie) and (dice := dice_on(line, question)):
            self._roll(dice)
        elif answer := read_answer(table, line):
            table.give(answer)
        elif command and not is_units:
            if words and not command.takes_words:
                raise refused(f"cannot read '{words[:60]}'; type {name} alone")
            self._say(*command.run(table, words.strip()))
        elif order := read_order(table, line):
            table.give(order)
        elif found and not found[1]:
            is_ready = question and found[0] in question.actors(table.view) and found[0] != table.unit
            self._say(*COMMANDS["pick" if is_ready else "look"].run(table, line))
        elif question and question.kind != "order":
            raise refused(f"'{line[:60]}' is no answer. {question_lines(table.view, question)[1]}")
        else:
            close = nearest(word, known_words(table))
            mend = f"did you mean {close}?" if close else "type orders for what can be done now, or help"
            raise refused(f"'{word[:60]}' is no order or command; {mend}")

    def _roll(self, dice: list[str]) -> None:
        table = self._table
        for count, typed in enumerate(dice):
            if not isinstance(die := table.question, AskDie):
                self._say(f"No more dice are wanted from you, so these were not used: {listed(dice[count:])}.")
                return
            roll = read_die(typed, die)
            if typed.casefold() == "roll":
                self._say(f"It shows {die.faces[roll.value - 1] if die.faces else roll.value}.")
            table.give(roll)

    def _leave(self) -> bool:
        """Returns whether the battle is saved as was asked."""
        table = self._table
        is_kept, (*lines, last) = table.keeping.leave(table.match)
        if table.own_side is None and table.match.has_secrets and table.match.is_attended:
            table.console.forget()
        self._say(*lines)
        table.console.draw(last)
        return is_kept
