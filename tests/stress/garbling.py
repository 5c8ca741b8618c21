"""Damages a text at random. Most changes leave its syntax sound, so that they reach the code behind the parser."""

import json
import re

NUMBERS = (
    *("0", "1", "2", "3", "-1", "7", "33", "100", "257", "513", "1001", "99999", "0.5", "-0.5", "1.25", "0.001"),
    *("2147483648", "4294967295", "4294967296", "9" * 19, "9" * 400, "9" * 5000, "1e9", "1e400", "nan", "inf", "-inf"),
    *("\u00b2", "\u0663", "1_0", "+1", "01", "0x10", "1,5", ""),
)
TEXTS = (
    *("", " ", ".", "..", "a/b", "a\\b", "x" * 300, "x" * 5000, "\u00e9\u0130\u00df", "\u6b66\u58eb", "\U0001f409"),
    *("a: b", "a,b", "#", "[", "*", "{0}", "%s", "on", "1", "true", "stock", "blue", "battle", "\t", "\0", "\n"),
)
_MARKS = (*"[]{}()<>\"'=,.:;#-+*/\\&%!|@ \t\r\n\0", "\u201c", "\ufeff", "\u2028", "\u00a0", "\x0c", "\x85", "[" * 2000)
_TOML_VALUES = (
    *("true", "false", "[]", "[[]]", "{}", "[{}]", "[1]", "[0, 0]", "[1, 2, 3, 4]", '["", 1]', "[[1, 1], [2]]"),
    *("{ a.b = 1 }", "1979-05-27", "07:32:00", "[" * 600 + "]" * 600, *NUMBERS[:27], *map(json.dumps, TEXTS)),
)
_JSON_VALUES = (
    *(None, True, False, [], {}, [[]], [{}], [None], {"a": 1}, 0, 1, -1, 0.5, 33, 513, 2**31, 2**32, 10**30, 10**400),
    *(1e308, float("inf"), float("nan"), "\ud800", *TEXTS),
)
_SWOLLEN = 40_000  # characters
_TOKEN, _NUMBER = re.compile(r"\w+|\S"), re.compile(r"\d+")
_PAIR = re.compile(r'\b(\w+) = ("[^"\n]*"|\[[^][]*\]|\{[^{}]*\}|[-.\w]+)')
_ATTRIBUTE = re.compile(r' (\w+)="([^"]*)"')


def garbled(text, chance, kin, changes=()):
    """With a few changes. Words and lines are borrowed from `kin`, and `changes` are favoured."""
    for _ in range(chance.choice((1, 1, 1, 2, 3))):
        change = chance.choice(changes if changes and chance.random() < 0.7 else _ANY)
        text = change(text, chance, chance.choice(kin))
    return _swollen(text, chance) if chance.random() < 0.04 else text


def _replaced(pattern, text, chance, new):
    if not (found := list(pattern.finditer(text))):
        return text
    old = chance.choice(found)
    return text[: old.start()] + new(old) + text[old.end() :]


def number(text, chance, other):
    return _replaced(_NUMBER, text, chance, lambda _: chance.choice(NUMBERS[: chance.choice((16, 99))]))


def word(text, chance, other):
    new = chance.choice(_TOKEN.findall(other) if chance.random() < 0.8 else TEXTS)
    return _replaced(_TOKEN, text, chance, lambda old: chance.choice((new, f"{old[0]} {new}", old[0].upper(), "")))


def line(text, chance, other):
    lines, borrowed = text.split("\n"), other.split("\n")
    at, start = chance.randrange(len(lines)), chance.randrange(len(borrowed))
    lines[at : at + chance.randrange(2)] = chance.choice(
        ([], lines[at : at + 2], borrowed[start : start + 1], borrowed[start : start + 6])
    )
    return "\n".join(lines)


def _mark(text, chance, other):
    at = chance.randint(0, len(text))
    return text[:at] + chance.choice(_MARKS) + text[at + chance.randrange(2) :]


def _cut(text, chance, other):
    at = chance.randint(0, len(text))
    return chance.choice((text[:at], text[at:], text[:at] + text[at + 20 :]))


def _swollen(text, chance):
    """Repeats a piece until work that grows with its square would show."""
    pattern = chance.choice((_TOKEN, re.compile(r"\W|\b\w+\W+"), re.compile(r"(?m)^.*\n")))
    return _replaced(pattern, text, chance, lambda old: old[0] * (_SWOLLEN // len(old[0]) or 1))


def toml_pair(text, chance, other):
    """Gives a key another value, or puts another key beside it."""
    key, usual = chance.choice(_PAIR.findall(other) or [("a", "1")])
    value = chance.choice((usual, chance.choice(_TOML_VALUES), chance.choice(NUMBERS[:12])))

    def new(old):
        joint = "\n" if text[old.start() - 1 : old.start()] in "\n" else ", "
        return chance.choice((f"{old[1]} = {value}", f"{old[0]}{joint}{key} = {chance.choice((value, usual))}"))

    return _replaced(_PAIR, text, chance, new)


def xml_attribute(text, chance, other):
    key, usual = chance.choice(_ATTRIBUTE.findall(other) or [("a", "1")])
    value = chance.choice((usual, chance.choice(NUMBERS), chance.choice(TEXTS)))

    def new(old):
        return chance.choice(("", *[f' {old[1]}="{value}"'] * 3, f'{old[0]} {key}="{value}"'))

    return _replaced(_ATTRIBUTE, text, chance, new)


def json_value(text, chance, other):
    try:
        root = {"": json.loads(text)}
    except (ValueError, RecursionError):
        return text
    holder, key = root, ""
    while isinstance(inner := holder[key], list | dict) and inner and (holder is root or chance.random() < 0.9):
        keys = list(inner if isinstance(inner, dict) else range(len(inner)))
        deeper = [each for each in keys if isinstance(inner[each], list | dict)]
        holder, key = inner, chance.choice(deeper if deeper and chance.random() < 0.6 else keys)
    if holder is not root and chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = chance.choice(_JSON_VALUES)
    return json.dumps(root[""], indent=chance.choice((None, 1)))


_ANY = (number, word, line, _mark, _cut)
