"""A command whose fields have been parsed into phrases, but not yet given meaning."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from game.rules.pvp.sheet.commands.entries import Entry
from game.rules.pvp.sheet.commands.rolls import is_unstated
from game.rules.pvp.sheet.names import Names
from game.rules.pvp.sheet.phrases import Family, Phrase, read_sentences
from game.rules.pvp.sheet.problems import Problems, UnreadableError
from game.rules.pvp.sheet.prose import MANUAL_HINT, read_prose, read_rules
from game.rules.pvp.sheet.states import is_state

_FAMILIES = {
    "Cost": Family.COST,
    "Condition": Family.CONDITION,
    "Trigger": Family.CONDITION,
    "Effect": Family.EFFECT,
    **dict.fromkeys(("Damage", "Time", "Cooldown", "Uses", "Radius"), Family.EFFECT),
}
_AS_PHRASE = {
    "Damage": (r"[0-9]+|energy", "{} damage"),
    "Time": (r"[0-9.,]+ ?(s|secs?|seconds?)?", "delay {}"),
    "Cooldown": (r"[^;]*", "cooldown {}"),
    "Uses": (r"[0-9]+( ?/| \(?per| \(?a)?( ?(battle|turn|round))?\)?", "uses {}"),
    "Radius": (r"[0-9]+( tiles?)?( ?\(.*\))?", "radius {}"),
}
"""Fields whose name is the first word of the phrase, when the value has this shape."""
_OWN_KINDS = {
    "Time": (("delay",), "4"),
    "Cooldown": (("cooldown", "limit", "single_shot"), "2 turns"),
    "Uses": (("limit", "cooldown", "single_shot"), "3 per battle"),
    "Radius": (("reaches", "splash", "behind", "side_only"), "2"),
}
"""The phrases that a narrow field may hold, and an example. `Time: 4 (per turn)` is not 4 damage a turn."""


class Draft:
    """`stated` are the phrases of the fields for rules, and `described` those that the Description adds."""

    def __init__(self, entry: Entry, names: Names, problems: Problems) -> None:
        self.entry, self.names, self.problems = entry, names, problems
        self.name = entry.name
        self.left_to_players: list[str] = []
        """Of a manual command, all that is not played for them."""
        errors_before = problems.errors
        self.stated = [phrase for field in _FAMILIES for phrase in self._read_field(field)]
        self.is_whole = problems.errors == errors_before
        """If not, what seems to be missing may only be unread, and earns no second error."""
        self.described = [] if entry.is_manual else self._read_description()

    def phrases(self, *kinds: str) -> list[Phrase]:
        """Of these kinds. A Description only repeats a kind of phrase that a field already has."""
        said = {phrase.kind for phrase in self.stated} - {"quality"}
        added = (phrase for phrase in self.described if phrase.kind not in said and not is_state(phrase))
        return [phrase for phrase in (*self.stated, *added) if phrase.kind in kinds]

    @contextmanager
    def reading(self, phrase: Phrase) -> Iterator[None]:
        """Record a phrase that makes no sense where it stands, and go on with the next."""
        try:
            yield
        except UnreadableError as error:
            if self.entry.is_manual:
                self.left_to_players.append(phrase.text)
            elif phrase not in self.described:
                self.problems.error(phrase.line, str(error))
            elif phrase.has("NUMBER", "FACTOR"):
                self.problems.warn(phrase.line, f"{error}, or it changes nothing")

    def _read_field(self, field: str) -> list[Phrase]:
        text, line, family = self.entry.value(field), self.entry.line(field), _FAMILIES[field]
        if is_unstated(text) or (field in ("Time", "Cooldown") and re.fullmatch(r"0|instant\w*", text, re.I)):
            return []
        if field in _AS_PHRASE and re.fullmatch(_AS_PHRASE[field][0], text, re.IGNORECASE):
            text = _AS_PHRASE[field][1].format(text)
        if not self.entry.is_manual:
            return self._read_strictly(field, text)
        if field in ("Effect", "Damage", "Radius"):
            rest = re.sub(r"(?i)^\W*manual\b[ ,;:.)-]*| ?\(manual\)", "", text)
            self.left_to_players += [f"{field}: {rest}"] * bool(rest)
            return []
        sentences = read_sentences(text, line, family, self.names.lexicon)
        self.left_to_players += [f"{field}: {unread.text}" for sentence in sentences for unread in sentence.unread]
        return [phrase for sentence in sentences for phrase in sentence.phrases]

    def _read_strictly(self, field: str, text: str) -> list[Phrase]:
        line, lexicon = self.entry.line(field), self.names.lexicon
        if field not in _OWN_KINDS:
            return read_rules(text, line, _FAMILIES[field], lexicon, self.problems, f"the {field}", MANUAL_HINT)
        (kinds, example), faults = _OWN_KINDS[field], Problems()
        phrases = read_rules(text, line, _FAMILIES[field], lexicon, faults, f"the {field}")
        has_stray_figure = any(p.kind == "splash" and p.detail("amount") and not p.has("DP", "DAMAGE") for p in phrases)
        if faults or has_stray_figure or any(phrase.kind not in kinds for phrase in phrases):
            fault = f"cannot read the {field} '{self.entry.value(field)[:80]}'"
            self.problems.error(line, f"{fault}; write it like '{field}: {example}', or {MANUAL_HINT}")
            return []
        return phrases

    def _read_description(self) -> list[Phrase]:
        text, line = self.entry.value("Description"), self.entry.line("Description")
        phrases = read_prose(text, line, Family.EFFECT, self.names.lexicon, self.problems)
        rules = list(filter(_states_a_rule, phrases))
        figures = {number for phrase in self.stated for number in phrase.values("NUMBER", "FACTOR")}
        kinds = {phrase.kind for phrase in self.stated}
        for phrase in rules:
            if phrase.kind in kinds and not is_state(phrase) and not figures.issuperset(phrase.values("NUMBER")):
                self.problems.warn(line, f"'{phrase.text[:60]}' is not what the fields say, and they win; mend one")
        return rules


def _states_a_rule(phrase: Phrase) -> bool:
    """In a Description, a bare `Smoke.` or `Shocking!` is flavour, though it would do for an Effect."""
    stands_alone = phrase.kind in ("single_shot", "quality", "lasts", "bar", "fatal") or phrase.has("NUMBER")
    return phrase.kind != "trigger" and (stands_alone or len(phrase.parts) > 1)
