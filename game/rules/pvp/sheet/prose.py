"""Two ways to read a field: strictly, where all of it must be rules, and as prose, where some of it may be."""

import re

from game.rules.pvp.sheet.phrases import Family, Lexicon, Phrase, complaint, read_sentences
from game.rules.pvp.sheet.problems import Problems
from game.rules.pvp.sheet.spelling import with_plain_numbers, words

MANUAL_HINT = "add 'Manual: yes' to have the players enter the result"

HEDGE = re.compile(r"\b(if|when|unless|while|chance|may|might|sometimes|except|instead|never|used to)\b", re.I)
_FIGURE = re.compile(r"[0-9] ?(dp|hp|mp|damage|dmg|stamina|fov|%)(?![a-z])|\b(mp|fov) ?[-+][0-9]", re.IGNORECASE)
_AILMENT_RULE = re.compile(r"\b(cannot|can't|unable|loses?|immune)\b", re.IGNORECASE)
_RULE = re.compile(
    r"\b((immune|immunity|impervious|invulnerable|vulnerable|resistant|susceptible|weak) (to|against)"
    r"(?! (rust|stain|corrosion|wear|flattery|criticism|charm))|unaffected by|halves|hovers|regenerates"
    r"|(half|double|triple|no|less|more|extra) damage|(per|each|every) (turn|round)|can (fly(?! an? )|hover|wall.?jump)"
    r"|(cannot|can't|can not|unable to) (move|walk|act|attack|counter|reload|climb|jump|enter|use"
    r"|be (targeted|hit|healed|repaired|damaged|stunned|dazed|shocked|poisoned|knocked|pushed|moved|seen|ejected)))\b"
    r"|[-+][0-9.]+ (blindspot|initiative)\b",
    re.IGNORECASE,
)
_HOMES = (
    (r"\b(hover|fly|flies)", "to have the unit hover, write 'Hover: yes' in [MOVEMENT]"),
    (
        r"\b(immun|unaffected|impervious).*\b(emp|shock|daze|stun|bleed|poison|burn)",
        "no unit is immune to an ailment, though one may affect only machines or the living; leave it out",
    ),
    (
        r"\b(immun|resist|weak|vulnerab|halves|(takes|reduces) .*damage)",
        "only armour resists damage, so say it on a material's line in [NOTES], like 'Kevlar: Halves bullet damage'",
    ),
    (
        r"\b(regen|heal|(per|each|every) (turn|round))",
        "write it in [COMMAND LIST], as a Passive command with 'Condition: every turn' and 'Effect: heals 5 DP'",
    ),
)


def sentences(text: str) -> list[str]:
    found = re.split(r";|(?<!\bvs)[.!?]+(?= |$)(?!(?<=\?) no\b)", with_plain_numbers(text), flags=re.IGNORECASE)
    return list(filter(None, map(str.strip, found)))


def sounds_like_rule(text: str) -> bool:
    """Whether free text speaks of play, and not of a life or a look."""
    return any(found[1] != "%" for found in _FIGURE.finditer(text)) or bool(_RULE.search(text))


def home_of(rule: str) -> str:
    """The mend for a rule that stands where nothing reads it."""
    homes = (home for pattern, home in _HOMES if re.search(pattern, rule, re.IGNORECASE))
    return next(homes, "write it in [COMMAND LIST], as the Effect of a command, which may be Passive")


def read_rules(
    text: str, line: int, family: Family, lexicon: Lexicon, problems: Problems, what: str, way_out: str = "leave it out"
) -> list[Phrase]:
    """Whatever is no phrase is an error."""
    sentences = read_sentences(text, line, family, lexicon)
    for unread in (unread for sentence in sentences for unread in sentence.unread):
        problems.error(line, complaint(unread, what, way_out))
    return [phrase for sentence in sentences for phrase in sentence.phrases]


def read_prose(text: str, line: int, family: Family, lexicon: Lexicon, problems: Problems) -> list[Phrase]:
    """Whatever is no phrase is flavour, with a warning if it looks like a rule."""
    phrases, signs = [], (_FIGURE, _RULE, _AILMENT_RULE) if family is Family.AILMENT else (_FIGURE,)
    for sentence in read_sentences(text, line, family, lexicon):
        # To keep `causes Shock` from `if the target is wet, causes Shock` would change its meaning.
        hedge = next((unread for unread in sentence.unread if HEDGE.search(unread.text)), None)
        if hedge and sentence.phrases:
            fault = f"'{sentence.phrases[0].text[:60]}' hangs on '{hedge.text[:60]}', which is no rule"
            problems.warn(line, f"{fault}, so it changes nothing; give it a sentence of its own if it always holds")
            continue
        amid_flavour = bool(sentence.unread) and family is Family.EFFECT
        phrases += [phrase for phrase in sentence.phrases if not (amid_flavour and _is_one_word(phrase))]
        for unread in sentence.unread:
            if any(sign.search(unread.text) for sign in signs):
                problems.warn(line, complaint(unread, "the rule", "it changes nothing"))
    return phrases


def _is_one_word(phrase: Phrase) -> bool:
    """Such as `thrown` in `a nasty thing, thrown, they say, by cowards`."""
    return len(words(phrase.text)) == 1
