"""The ailments that a sheet can name: the four that need no note, and its own."""

import re
from collections.abc import Sequence
from functools import cache

from game.rules.pvp.model import Ailment, Stock, StockKind
from game.rules.pvp.sheet.names import Names, ailment_spellings
from game.rules.pvp.sheet.outline import Line
from game.rules.pvp.sheet.phrases import Family, Phrase
from game.rules.pvp.sheet.problems import Problems, UnreadableError
from game.rules.pvp.sheet.prose import read_prose
from game.rules.pvp.sheet.spelling import spelled, titled, words
from game.rules.pvp.sheet.states import is_state, shaped

KNOWN = {
    "EMP": "Machines lose their commands for 1 turn.",
    "Shock": "No Primary commands and no counter-commands for 1 turn.",
    "Daze": "No Primary commands and no counter-commands for 1 turn.",
    "Bleeding Out": "-20 Stamina per turn until treated. Fatal at 0 Stamina.",
}

_NAME = r"((?!(?:for|on|to|and|in|within|until|status)\b)[^\W\d_][\w'-]*)"
_INFLICTED = re.compile(
    rf"\b(?:inflicts?|inflicting|causes?|causing|appl(?:y|ies)|grants?|gives?|gains?|cures?) (?:the )?(?:target )?"
    rf"{_NAME}(?: {_NAME})?(?= *(?:$|[(,;.:])| (?:for|on|to|and|in|within|until|status)\b)",
    re.IGNORECASE,
)
_AS_VERB = re.compile(r"\b([^\W\d_]+)s (?:the )?(?:target|enemy|victim|them)\b", re.IGNORECASE)
_HEADED = re.compile(rf"(?:^|[.;] ){_NAME}(?: {_NAME})?:")
_HISTORY = re.compile(r"history|back ?story|background|bio(graphy)?|description|lore|notes?|story", re.IGNORECASE)


class Ailments:
    def __init__(
        self, notes: Sequence[Line], commands: Sequence[Line], manual: Sequence[Line], names: Names, problems: Problems
    ) -> None:
        """`commands` are the Effects and Descriptions, which may bring in names of their own. Some are `manual`."""
        self._names, self._problems, self._manual = names, problems, manual
        self._defined = dict(_known())
        self._named = list(KNOWN)
        for name in KNOWN:
            names.add_ailment(name)
        for note in notes:
            self._read_note(note, commands)
        for line in commands:
            is_effect = line.field == "Effect"
            for found in (_INFLICTED if is_effect else _HEADED).finditer(line.value):
                name = " ".join(filter(None, found.groups()))
                if names.is_new(name) and (is_effect or _is_mentioned(name, commands)):
                    self._name(name)
            for verb in _AS_VERB.findall(line.value) if is_effect else ():
                if names.is_new(verb) and _is_mentioned(verb, commands, "Description"):
                    self._name(verb)

    def defined(self) -> tuple[Ailment, ...]:
        return tuple(self._defined.values())

    def is_defined(self, name: str) -> bool:
        return name in self._defined

    def define(self, name: str, phrases: Sequence[Phrase]) -> Ailment:
        """As one command describes it. That goes for the whole sheet if nothing else defines it."""
        ailment = shaped(self._defined.get(name, Ailment(name)), phrases, self._names, self._problems)
        self._defined.setdefault(name, ailment)
        return ailment

    def get(self, name: str) -> Ailment:
        if name not in self._defined:
            example = f"{name}: 5 damage per turn for 3 turns"
            raise UnreadableError(f"nothing says what {name} does; add to its Description or [NOTES] '{example}'")
        return self._defined[name]

    def _name(self, typed: str) -> str:
        """The ailment that a name means, which may be a new one."""
        for name in self._named:
            if spelled(typed) in ailment_spellings(name) and (name != "Daze" or spelled(typed).startswith("daz")):
                return name
        name = titled(typed) if typed.islower() or typed.isupper() else typed
        self._named.append(name)
        self._names.add_ailment(name)
        return name

    def _read_note(self, note: Line, commands: Sequence[Line]) -> None:
        """A note is an ailment if an Effect inflicts it, or if it is not the sheet's word for something else."""
        for typed in filter(words, map(str.strip, note.field.split("/")[:4])):
            inflicted = (
                " ".join(filter(None, found.groups())) for line in commands for found in _INFLICTED.finditer(line.value)
            )
            is_new = self._names.is_new(typed)
            is_inflicted = any(spelled(name) in ailment_spellings(typed) for name in inflicted)
            phrases = read_prose(note.value, note.number, Family.AILMENT, self._names.lexicon, Problems())
            if not (any(map(is_state, phrases)) or (is_new and is_inflicted) or self._is_known(typed)):
                continue
            is_given = _is_mentioned(typed, commands) or _is_mentioned(typed, self._manual, "Description")
            if not (is_given or self._is_known(typed)):
                if _HISTORY.fullmatch(typed):
                    continue
                mend = f"write 'inflicts {typed}' or 'grants {typed}' in an Effect"
                self._problems.warn(note.number, f"no command gives {typed}, so this changes nothing; {mend}")
            name = self._name(typed)
            phrases = read_prose(note.value, note.number, Family.AILMENT, self._names.lexicon, self._problems)
            self._defined[name] = self.define(name, phrases)

    @staticmethod
    def _is_known(typed: str) -> bool:
        return any(spelled(typed) in ailment_spellings(name) for name in KNOWN)


def _is_mentioned(name: str, commands: Sequence[Line], field: str = "Effect") -> bool:
    said = f" {' ; '.join(spelled(line.value) for line in commands if line.field == field)} "
    return any(f" {spelling} " in said for spelling in ailment_spellings(name))


@cache
def _known() -> dict[str, Ailment]:
    names, problems = Names((), [Stock("Stamina", StockKind.STAMINA, 0)], (), ()), Problems()
    notes = {name: read_prose(note, 0, Family.AILMENT, names.lexicon, problems) for name, note in KNOWN.items()}
    return {name: shaped(Ailment(name), phrases, names, problems) for name, phrases in notes.items()}
