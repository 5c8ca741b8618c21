"""The ailments and boosts that a command gives."""

from collections.abc import Iterator
from itertools import groupby

from game.rules.pvp.model import Afflict, Ailment, Trait
from game.rules.pvp.sheet.ailments import Ailments
from game.rules.pvp.sheet.commands.draft import Draft
from game.rules.pvp.sheet.phrases import Phrase
from game.rules.pvp.sheet.problems import UnreadableError
from game.rules.pvp.sheet.states import is_state, shaped

OTHERS = ("TARGET", "SIDE", "EVERYONE")


class Afflictions:
    """Sorts a command's lasting phrases into those that define an ailment and those that make one of its own.

    All commands are sorted before any is read, since one may inflict what a later one describes.
    """

    def __init__(self, draft: Draft, ailments: Ailments) -> None:
        self._draft, self._ailments = draft, ailments
        self._inflicted = [name for phrase in draft.phrases("afflict") for name in phrase.values("AILMENT")]
        self._definitions: dict[str, list[Phrase]] = {}
        self._limits: list[Phrase] = []
        """Durations and the like that stand alone, and so go for everything."""
        self._own: list[Phrase] = []
        self._sort_stated()
        self._sort_described()
        self._described = {name: ailments.define(name, rules) for name, rules in self._definitions.items()}

    @property
    def lasts(self) -> Phrase | None:
        return next(filter(None, (phrase.detail("duration") for phrase in self._limits)), None)

    def take_mp_gains(self) -> list[Phrase]:
        """Beside ejected armour or dropped equipment, a gain of MP with no end is what that gives."""
        gains = [
            phrase
            for phrase in self._own
            if phrase.values("TRAIT") == [Trait.MP]
            and not phrase.has("MINUS", "LOSE", "LESS", "TAKE")
            and (phrase.has("FOREVER") or not phrase.detail("duration"))
        ]
        self._own = [phrase for phrase in self._own if phrase not in gains]
        return gains

    def read(self) -> Iterator[tuple[Afflict, Phrase]]:
        """Each with the phrase that says whom it is for."""
        draft = self._draft
        defining = (phrase for phrase in draft.stated if is_state(phrase) and phrase.has("AILMENT"))
        for phrase in (*draft.phrases("afflict"), *(each._replace(kind="afflict") for each in defining)):
            for name in phrase.values("AILMENT"):
                with draft.reading(phrase):
                    ailment = self._described.get(name) or self._ailments.get(name)
                    yield Afflict(shaped(ailment, [*self._limits, phrase], draft.names, draft.problems)), phrase
        for number, phrases in enumerate(self._groups(), 1):
            name = draft.name if number == 1 else f"{draft.name} {number}"
            yield Afflict(shaped(Ailment(name), [*self._limits, *phrases], draft.names, draft.problems)), phrases[0]
        if not (self._inflicted or self._own or draft.phrases("smoke", "shed")) and draft.is_whole:
            for phrase in (phrase for phrase in self._limits if phrase in draft.stated):
                with draft.reading(phrase):
                    mend = "put it after an ailment or a boost, like '+2 MP for 2 turns'"
                    raise UnreadableError(f"'{phrase.text[:60]}' limits nothing that lasts; {mend}")

    def _groups(self) -> Iterator[list[Phrase]]:
        """Phrases make one ailment if they are for the same unit, and give no two durations."""
        for _, same_unit in groupby(self._own, key=lambda phrase: phrase.has("SELF")):
            group: list[Phrase] = []
            for phrase in same_unit:
                durations = {each.detail("duration") for each in (*group, phrase)} - {None}
                if len(durations) > 1:
                    yield group
                    group = []
                group.append(phrase)
            yield group

    def _sort_stated(self) -> None:
        """What follows a new ailment's name defines it, as in `inflicts Burning (5 damage a turn)`."""
        subject = ""
        for phrase in self._draft.stated:
            if phrase.kind == "afflict" or (is_state(phrase) and phrase.has("AILMENT")):
                name = phrase.values("AILMENT")[-1]
                subject = name if is_state(phrase) or not self._ailments.is_defined(name) else ""
                self._inflicted += [name] * is_state(phrase)
            if phrase.kind in ("lasts", "only"):
                (self._definitions.setdefault(subject, []) if subject else self._limits).append(phrase)
            elif is_state(phrase) and not is_upkeep(phrase, self._draft):
                is_own = not subject or phrase.has("SELF")
                (self._own if is_own else self._definitions.setdefault(subject, [])).append(phrase)

    def _sort_described(self) -> None:
        draft, repeats = self._draft, any(map(is_state, self._draft.stated))
        subject = self._inflicted[0] if len(set(self._inflicted)) == 1 and not repeats else ""
        for phrase in draft.described:
            if not (is_state(phrase) or phrase.kind in ("lasts", "only")):
                continue
            subject = phrase.value("AILMENT") or subject
            if subject and not phrase.has("SELF"):
                self._definitions.setdefault(subject, []).append(phrase)
            elif not is_state(phrase):
                self._limits.append(phrase)
            elif repeats or not phrase.has("NUMBER", "NOT", "STUCK", "SKIP", "GAIN", "CAN"):
                continue
            elif phrase.has("SELF", *OTHERS) or draft.phrases("shed"):
                self._own.append(phrase)
            else:
                mend = "start it with 'the target' or 'the user', or move it to the Effect"
                draft.problems.warn(phrase.line, f"'{phrase.text[:60]}' names no one, so it changes nothing; {mend}")


def is_upkeep(phrase: Phrase, draft: Draft) -> bool:
    """Whether a gain or loss `per turn` says when a Passive command fires, and so is no ailment."""
    fires_otherwise = any(trigger.value("WHEN") not in ("", "turn") for trigger in draft.phrases("trigger"))
    is_timed = bool(phrase.detail("duration") or draft.phrases("lasts"))
    return phrase.kind in ("restock", "mend") and draft.entry.is_passive and not (fires_otherwise or is_timed)
