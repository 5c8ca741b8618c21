import pytest

from game.rules.darkorder.model import Stat
from tests.darkorder_sheets.desk import cards, character, only_problem

GRANT = '{ do = "grant", boon = { armor = 1 } }'
HURT = '{ do = "damage", amount = 2 }'
LEAP = '{ do = "teleport", amount = 2 }'


def power(effects, more="", kind="spell"):
    return f'[[{kind}]]\nname = "Charm"\neffects = [{effects}]\n{more}'


@pytest.mark.parametrize(
    ("kind", "more", "check"),
    [
        ("spell", "", Stat.INTELLECT),
        ("spell", 'check = "none"', None),
        ("spell", "passive = true", None),
        ("ability", "", None),
        ("item", 'check = "Dex"', Stat.DEXTERITY),
    ],
)
def test_only_a_spell_checks_intellect_unasked(kind, more, check):
    (found,) = character(power(GRANT, more, kind)).powers
    assert (found.form, found.check) == (kind, check)


@pytest.mark.parametrize(
    ("effects", "more", "words"),
    [
        ("", "", "effects is empty"),
        ('{ do = "damage" }', 'aim = "enemy"', "has no amount"),
        ('{ do = "heal", amount = -2 }', "", "from 1 to 99"),
        ('{ do = "push", amount = 11 }', 'aim = "enemy"', "from 1 to 10"),
        ('{ do = "grant" }', "", "has no boon"),
        ('{ do = "grant", boon = { turns = 2 } }', "", "this boon does nothing"),
        ('{ do = "grant", boon = { stats = { luck = 1 } } }', "", "stats has no key 'luck'"),
        ('{ do = "strike", resist = "dexterity" }', 'aim = "enemy"', "resist does nothing in 'strike'"),
        ('{ do = "push", amount = 1, on_self = true }', "", "on_self does nothing in 'push'"),
        ('{ do = "strike" }', 'aim = "enemy"\nrange = 5', "range does nothing in a strike"),
        (HURT, "", "reaches no enemy"),
        (HURT, 'aim = "friend"', "reaches no enemy"),
        (HURT + ', { do = "heal", amount = 1 }', 'aim = "enemy"', "would help the enemy"),
        (HURT, 'aim = "enemy"\nspares_friends = false', "without a hostile radius"),
        (LEAP, "", 'give it aim = "square"'),
        (f"{LEAP}, {HURT}", 'aim = "square"', "touches nobody"),
        (f"{GRANT}, {GRANT}", "", "would replace the first"),
        (HURT, "passive = true", "can only grant"),
        (GRANT, "passive = true\ncost = 2", "cost does nothing in a passive"),
        ('{ do = "grant", boon = { stuns = true } }', "passive = true", "for ever"),
        (GRANT, "count = 2", "except in an item"),
        (GRANT, "radius = 9", "from 0 to 8"),
        (GRANT, 'picture = "flames"', "did you mean 'flame'?"),
    ],
)
def test_a_power_that_could_not_play_is_refused(effects, more, words):
    assert words in only_problem(reading := cards(power(effects, more)))
    assert reading.cards == ()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[[weapon]]\nname = "Reed"\ndamage = 0', "mine.toml:4: damage cannot be '0'"),
        ('[[armor]]\nname = "Coat"', "this armour has no 'value'"),
        ('[[background]]\nname = "Orc"\nskill = "Stonblood"', "mine.toml:4: there is no ability 'Stonblood'; did you"),
        ('[[class]]\nname = "Monk"\ntraining = { staff = 7 }', "from 0 to 5"),
        ('[[class]]\nname = "Monk"\ntraining = { staf = 2 }', "warning: there is no weapon type"),
    ],
)
def test_other_cards_have_their_faults_told(text, words):
    assert words in only_problem(cards(text))


def test_the_account_shows_a_weapon_at_one_training_point():
    reading = cards('[[weapon]]\nname = "Pike"\ndamage = 3\nrange = 2\nrequires = { fort = 12 }')
    assert reading.account == ("Weapon Pike: type pike; 3 damage x 1 training = 3; Range 2; Needs 12 Fortitude.",)
