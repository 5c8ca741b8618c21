"""What a Description says of the kind of damage. `Takes energy to swing` and `not an explosive` say nothing."""

import re

from game.rules.pvp.model import DamageKind
from game.rules.pvp.sheet.phrases import Phrase

_DENIAL = (
    r"\b(?:not|no|never|neither|nor|cannot|\w+n't|without|unlike|than|instead of|lacks?|against|vs"
    r"|immune|resists?|resistant|vulnerable|blocks?|stops?|absorbs?|deflects?|disarms?|defuses?)\b"
)
_DENIED = re.compile(
    rf"\bnon[- ]?(?:armou?r[- ])?\w+|{_DENIAL}(?:[^.;!?]*?\bn?or\b)?.*?(?=[,.;!?]|\bbut\b|\band (?:deal|fire|use)|$)"
)
_THING = (
    r"(?:damage|dmg|weapon|attack|hit|strike|blow|punch|kick|slash|stab|thrust|shot|round|ammo|ammunition|bullet|shell"
    r"|slug|bolt|arrow|dart|tip|head|warhead|payload|projectile|missile|rocket|torpedo|grenade|bomb|mine|charge|device"
    r"|barrel|blast|beam|ray|pulse|wave|ball|orb|lance|spear|blade|sword|sabre|saber|knife|dagger|axe|hammer|whip|claw"
    r"|fist|gun|rifle|pistol|cannon|launcher)(?:e?s)?\b"
)
_BY_ITSELF = r"(?:^|[,.;!?]|\b(?:and|but|is|are|it's)\b) ?(?:(?:an?|very|high|highly|pure|armou?r)[- ])*"
_CLAUSE_END = r"(?= ?(?:[,.;!?]|and\b|but\b|$))"
_OTHERWISE = {
    "explosive": r"\b(?:an|high|plastic|thrown|timed)[- ]explosives?(?= ?(?:[,.;!?]|that\b|which\b|with\b|$))"
    r"|\b(?:of|with|throws?|lobs?|plants?|fires?|uses?) (?:high[- ])?explosives\b",
    "energy": r"\b(?:beam|bolt|ray|blast|ball|orb|pulse|wave|blade|lance)s? of (?:\w+ )?energy\b",
    "piercing": r"\barmou?r[- ]piercing\b",
}
_BETWEEN = r"(?:(?!(?:to|for|per|a|an|the|each|every|with|on|in|of|and|as|so|when|that)\b)[\w.]+[- ])?"


def affirmed(description: str) -> str:
    """In lower case, and without whatever it denies or says of something else."""
    return _DENIED.sub("~", description.casefold())


def describes(prose: str, word: str) -> bool:
    """Whether `affirmed` prose has the word by itself, or says it of the damage or the weapon."""
    of_a_thing = rf"\b{word}(?:[- ](?:based|tipped))?[- ]{_BETWEEN}{_THING}"
    by_itself = rf"{_BY_ITSELF}{word}(?:s|[- ]based)?{_CLAUSE_END}"
    # Energy is also what a unit spends, so in `costs time and energy` it is no kind of damage.
    if word == DamageKind.ENERGY:
        of_a_thing, by_itself = rf"\benergy(?:[- ]based)?[- ]{_THING}", r"(?:^|[.;!?] )energy(?:[- ]based)?(?:\.|$)"
    return any(re.search(pattern, prose) for pattern in (of_a_thing, by_itself, _OTHERWISE[word]))


def is_meant(phrase: Phrase, prose: str) -> bool:
    """Whether a phrase that was found in a Description is about this attack's damage."""
    text = phrase.text.casefold()
    is_spent = "energy" in text and not (phrase.has("WEAPON", "DAMAGE") or describes(text, "energy"))
    return phrase.kind != "quality" or (text.rstrip(")") in prose and not is_spent)
