"""The language of Costs, Conditions, Effects, Critical results and notes.

`vocabulary` turns words into terms, `lexer` adds the sheet's own names, `grammar` says how terms make phrases,
`matcher` fits terms to those rules, and `parser` finds the phrases in a field. `complaints` words the error for
the rest, by the `topics` that it seems to be about.
"""

from game.rules.pvp.sheet.phrases.complaints import complaint
from game.rules.pvp.sheet.phrases.grammar import Family
from game.rules.pvp.sheet.phrases.lexer import Lexicon
from game.rules.pvp.sheet.phrases.parser import Sentence, Unread, read_sentences
from game.rules.pvp.sheet.phrases.phrase import Phrase, Term

__all__ = ["Family", "Lexicon", "Phrase", "Sentence", "Term", "Unread", "complaint", "read_sentences"]
