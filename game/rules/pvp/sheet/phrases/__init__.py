"""The language of Costs, Conditions, Effects, Critical results and notes.

`vocabulary` turns words into terms, `lexer` adds the sheet's own names, `grammar` says how terms make phrases,
`matcher` fits terms to those rules, and `parser` finds the phrases in a field.
"""

from game.rules.pvp.sheet.phrases.grammar import EXAMPLES, Family
from game.rules.pvp.sheet.phrases.lexer import Lexicon
from game.rules.pvp.sheet.phrases.parser import Sentence, Unread, read_sentences
from game.rules.pvp.sheet.phrases.phrase import Phrase, Term

__all__ = ["EXAMPLES", "Family", "Lexicon", "Phrase", "Sentence", "Term", "Unread", "read_sentences"]
