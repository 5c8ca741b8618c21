"""Culture and profession cards."""

from game.engine.reading.tables import Table
from game.rules.threed.model import POUND, Culture, Profession
from game.rules.threed.sheet import fields

MOST_FLESH = 90
PERCENT = "%|percent"

_OF_CULTURE = {
    "age_span": "100",
    "age_peak": "30",
    "height": "[62, 76]",
    "weight": "[120, 220]",
    "male_flesh": "[10, 20]",
    "female_flesh": "[15, 25]",
}
_CULTURE_SPELLINGS = {
    **dict.fromkeys(("map_bonuses", "bonus"), "bonuses"),
    **dict.fromkeys(("map_limits", "limit"), "limits"),
    **dict.fromkeys(("life_span", "span"), "age_span"),
    "peak": "age_peak",
    "skill": "skills",
}
REQUIRES = dict.fromkeys(("required_maps", "required", "require"), "requires")
CATEGORIES = dict.fromkeys(("skill_categories", "category"), "categories")


def read_culture(table: Table) -> Culture:
    """Without its skills, which name other cards."""
    face = fields.face(table, "culture", ("bonuses", "limits", *_OF_CULTURE, "skills"), _CULTURE_SPELLINGS)
    table.require(_OF_CULTURE, "this culture")
    span, peak = (table.whole(key, 1, fields.MOST_YEARS, fields.YEARS) for key in ("age_span", "age_peak"))
    if span and peak and peak > span:
        table.error("age_peak", f"the peak of {peak} years is past the span of {span}; give both in real years")
    limits = fields.points(table, "limits")
    if limits.desire:
        table.warn("limits", "Desire has no limit, so this one is ignored; remove it")
    height = fields.span(table, "height", lambda end: end.whole("height", 1, fields.MOST_INCHES, fields.INCHES))
    weight = fields.span(table, "weight", body_weight)
    return Culture(
        **face,
        bonuses=fields.points(table, "bonuses", -fields.MOST_MODIFIER),
        limits=limits._replace(desire=0),
        age_span=span or 100,
        age_peak=peak or 1,
        height=height or (1, 1),
        weight=weight or (POUND, POUND),
        male_flesh=_flesh(table, "male_flesh"),
        female_flesh=_flesh(table, "female_flesh"),
    )


def read_profession(table: Table) -> Profession:
    spellings = REQUIRES | CATEGORIES | {"years_of_training": "years"}
    face = fields.face(table, "profession", ("requires", "categories", "years", "months"), spellings)
    table.require({"categories": '["physical"]'}, "this profession")
    years, months = table.decimal("years", 0, 1000, fields.YEARS), table.whole("months", 0, 12_000, fields.MONTHS)
    return Profession(
        **face,
        requires=fields.points(table, "requires"),
        categories=fields.categories(table),
        months=round(12 * (years or 0)) + (months or 0),
    )


def body_weight(table: Table) -> int | None:
    before = len(table.problems)
    weight = fields.weight(table, "weight")
    if not weight and len(table.problems) == before:
        table.refuse("weight", "the body's pounds, 0.1 or more")
    return weight or None


def _flesh(table: Table, key: str) -> tuple[int, int]:
    return fields.span(table, key, lambda end: end.whole(key, 0, MOST_FLESH, PERCENT)) or (0, 0)
