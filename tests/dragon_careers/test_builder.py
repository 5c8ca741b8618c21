"""Making a character: sections 4, 5, 7, 8 and 10f, in the builder and at random."""

import pytest

from game.engine.problems import InputError
from game.engine.ruleset import CardFile
from game.engine.showing.forms import Typed
from game.rules.dragon.careers import CAREERS
from game.rules.dragon.sheet import read_sheet
from tests.clicking import choices_of
from tests.dragon_careers.band import builder, built, choice, control, figures, made, tent, who
from tests.dragon_sheets.desk import RULESET_LINE, SHEETS, SHIPPED

MINE = CardFile(
    "mine.toml",
    RULESET_LINE
    + """
species = [{ name = "Treefolk" }]
dice = [
    { name = "Oakling", species = "Treefolk", class = "heavy", faces = "ID 1, melee 1, melee 2, save 1" },
    { name = "Rotten", species = "Treefolk", class = "cavalry", health = 1, faces = "ID 1, melle 1" },
    { name = "Axeman", species = "Dwarves", class = "heavy", faces = "ID 1, melee 2, melee 2, Breath 1" },
    { name = "Winter Wolf", class = "light", faces = "ID 2, melee 2, maneuver 2" },
]
items = [{ name = "Bent Pin", kind = "melee" }]
""",
)
TUSK = '# Mine.\n[die]\nfaces = "ID 2, melee 2, melee 3, Breath 2"  # heirloom\n'
WHIP = '[[item]]\nname = "Whip"\nkind = "melee"\nfaces = "melee 1, melee 2"\n'
ODD = (
    made(more=TUSK, colour="blue", level=6),
    made("", "", more=TUSK + 'species = "Feral"\nclass = "cavalry"\n'),
    made(more=WHIP, items="Dawn Blade, gold dragonstaff; Dawn Blade", xp="49 2/3"),
    made(species="Treefolk", level=5),
    made("", "", die="Axeman", colour="green", level=5),
    made("", "", die="Winter Wolf"),
    made("magic", "", die="Lizard Rider"),
    made("cavalry", "Dragonkin", more="[current]\nhp = 48\npool = 3\n", level=16),
    RULESET_LINE + "Race = \u201cdwarf\u201d\nClass = 'Heavy'\nLvl = 16\nMount = yes\npicture = me.png\n",
    *(SHEETS[name] for name in ("drake", "lich", "troll")),
)


@pytest.mark.parametrize(("level", "die"), [(1, "Footman"), (5, "Footman"), (6, "Sergeant"), (10, "Sergeant")])
def test_7b_and_7c_the_level_chooses_the_die(level, die):
    assert figures(builder(built(made(level=level + 1), "Level: -")))["Die"] == die


def test_7d_and_g16_a_die_stops_growing_at_health_three():
    shown = [figures(builder(built(made(), f"Go to level: {level}"))) for level in (11, 16)]
    assert [(each["Die"], each["Health"]) for each in shown] == [("Warlord", "3")] * 2


@pytest.mark.parametrize(
    ("kind", "hp"), [("Heavy", 28), ("Light", 21), ("Missile", 21), ("Magic", 14), ("Cavalry", 21)]
)
def test_8_hit_points_go_by_class_and_level(kind, hp):
    assert figures(builder(built(made("light", level=7), f"Class: {kind}")))["Hit points"] == str(hp)


def test_7a_and_8e_a_rider_rolls_the_cavalry_die_and_keeps_its_hit_points():
    riding = built(made("magic", level=6), "Mount: Mount")
    assert (who(riding).fighter.die.name, who(riding).fighter.hit_points) == ("Lizard Rider", 12)
    assert "casts nothing until it dismounts" in builder(riding).advice[0]
    assert built(riding, "Mount: Dismount") == made("magic", level=6)
    assert who(built(made("cavalry"), "Mount: Dismount")).fighter.die.name == "Sentry"


def test_7e_and_g17_a_monster_takes_level_sixteen_and_is_heavy():
    assert "level 16 or more" in choice(builder(made(level=15)), "Die or monster", "Roc").refusal
    roc = built(made("magic", level=16, mounted="yes"), "Die or monster: Roc")
    assert (who(roc).fighter.health, who(roc).fighter.hit_points) == (4, 64)
    assert "takes level 16" in choice(builder(roc), "Level", "-").refusal
    assert choice(builder(roc), "Mount", "Mount").refusal == "A monster cannot ride."
    assert who(built(roc, "Class: Light")).fighter.die.name == "Skirmisher"


def test_7f_a_dragon_is_no_character():
    assert "army of its own" in builder(SHEETS["drake"]).faults[0]
    assert "army of its own" in CAREERS.bar(SHEETS["drake"], SHIPPED)
    assert builder(built(SHEETS["drake"], "Species: Feral")).faults == ()


def test_10f_a_player_may_not_choose_an_undead():
    assert "may not choose an Undead" in choice(builder(made()), "Species", "Undead").refusal
    assert "pick another species" in builder(SHEETS["wight"]).faults[0]
    barred = {name for name, text in SHEETS.items() if CAREERS.bar(text, SHIPPED)}
    assert barred == {"wight", "lich", "heucuva", "drake", "wyrm"}


def test_a_die_beyond_its_level_is_a_fault_that_a_click_mends():
    text = made("", "", die="Warlord", level=2)
    assert "health 3 takes level 11" in builder(text).faults[0]
    assert builder(built(text, "Die or monster: Footman")).faults == ()


@pytest.mark.parametrize(
    ("kind", "items", "reason"),
    [
        ("magic", ["Wooden Targe"], "a magic user cannot use a shield"),
        ("heavy", ["Sight Stone"], "the die Footman has no magic"),
        ("heavy", ["Flicker Foil", "Dawn Blade"], "a unit uses one melee item, and Flicker Foil comes first"),
    ],
    ids=["5d", "5a", "5g"],
)
def test_5f_an_item_that_cannot_be_used_may_be_held_and_is_explained(kind, items, reason):
    before = builder(made(kind, items=items[:-1]))
    assert reason in choice(before, "Add an item", items[-1]).help
    after = builder(built(made(kind, items=items[:-1]), f"Add an item: {items[-1]}"))
    assert (after.faults, after.advice) == ((), (f"{items[-1]} is only carried, since {reason}.",))
    assert figures(after) == figures(before)


def test_5g_another_item_of_a_kind_can_be_the_one_in_use():
    text = built(made(items=["Flicker Foil", "Wooden Targe", "Dawn Blade"]), "Dawn Blade: Use", "Wooden Targe: Drop")
    assert who(text).entries == ["Dawn Blade", "Flicker Foil"]


def test_4b_and_g14_only_a_missile_weapon_lets_it_shoot():
    assert figures(builder(made()))["Missile"] == "none"
    for click in ("Missile weapon: Take up", "Add an item: Trueflyer"):
        assert "only IDs score" in builder(built(made(), click)).advice[0]
    assert built(made(), "Missile weapon: Take up", "Missile weapon: Put down") == made()


def test_3j_and_5h_the_means_count_rerolls_and_an_item_only_after_a_point():
    # A Footman's melee is (1 + 1 + 1 + 2) / 5, and four faces in six bring in the foil's 1.5.
    assert figures(builder(made()))["Melee"] == "1.00"
    assert figures(builder(made(items=["Flicker Foil"])))["Melee"] == "2.00"
    assert control(builder(made()), "Strength, constitution").value == "67%, 28%, 5%"


def test_a_caster_is_shown_its_own_spells():
    labels = {each.label for each in builder(made("magic")).controls()}
    assert {"Stoneskin", "Ash Storm"} <= labels
    assert not {"Hailstorm", "Hide"} & labels


def test_a_name_is_typed_and_one_that_will_not_do_is_refused():
    name = control(builder(made()), "Name")
    assert who(name.enter('  Ann "the  Axe" # 1 ').subject).name == 'Ann "the Axe" # 1'
    with pytest.raises(InputError, match="80 characters"):
        name.enter("x" * 81)


def test_editing_keeps_remarks_and_written_cards():
    clicks = ("Species: Feral", "Class: Light", "Level: +", "Look: Wolf", "Add an item: Wooden Targe", "Mount: Mount")
    text = built(made(more=TUSK + WHIP), *clicks, "Mount: Dismount")
    assert TUSK in text
    assert [item.name for item in who(text).fighter.items] == ["Whip", "Wooden Targe"]
    assert (who(text).fighter.species, who(text).level, who(text).fighter.hit_points) == ("Feral", 7, 21)


def test_a_staff_is_given_the_colour_of_its_dragon():
    text = built(made("magic"), "Add an item: Dragonstaff", "Dragonstaff: colour: Gold")
    assert who(text).fighter.items[0].colour == "gold"


@pytest.mark.parametrize("text", ODD, ids=range(len(ODD)))
def test_every_choice_gives_a_sheet_that_reads(text):
    shelf = (*SHIPPED, MINE)
    for form in (builder(text, shelf), tent(text, shelf=shelf)):
        for page in form.pages:
            assert len({each.label for each in page.controls}) == len(page.controls)
        for each in (each for each in form.controls() if not isinstance(each, Typed)):
            for chosen in choices_of(each)[:: 9 if each.label in ("Look", "Add an item") else 1]:
                after = text if chosen.refusal else chosen.take().subject
                assert read_sheet(getattr(after, "sheets", [after])[0], shelf).profile, (each.label, chosen.label)


def test_new_characters_are_legal_varied_and_repeatable():
    texts = [CAREERS.random_sheet(SHIPPED, seed) for seed in range(40)]
    for text in (*texts, CAREERS.fresh_sheet(SHIPPED, 1)):
        assert (read_sheet(text, SHIPPED).problems, builder(text).faults, CAREERS.bar(text, SHIPPED)) == ((), (), "")
    assert len({who(text).fighter.species for text in texts}) == 8
    assert len({who(text).fighter.kind for text in texts}) == 4
    assert texts[7] == CAREERS.random_sheet(SHIPPED, 7)
