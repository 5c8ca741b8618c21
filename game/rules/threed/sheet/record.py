"""Reads and writes `[creation]`, `[experience]` and `[career]`."""

from game.engine.english import counted, listed
from game.engine.reading import current
from game.engine.reading.current import Values
from game.engine.reading.naming import COMMAS
from game.engine.reading.tables import Table
from game.rules.threed.downtime import DAY, YEAR
from game.rules.threed.gear import Tally
from game.rules.threed.model import Aptitude, Character
from game.rules.threed.model.terms import MOST_POINTS
from game.rules.threed.record import ROLLS, Career, Creation, Experience, Record, Training, summed_maps
from game.rules.threed.sheet import fields

LONGEST = 10**8
_MOST_PRACTISED = 200

_TOTALS = ("axp", "earned_lxp", "skill_lxp", "aptitude_lxp")
_TOTAL_SPELLINGS = {
    **{f"{key}s": key for key in _TOTALS},
    **dict.fromkeys(("current_axp", "current_axps"), "axp"),
    **dict.fromkeys(("lxp", "lxps"), "earned_lxp"),
    **{f"{what}_spent_lxp{s}": f"{what}_lxp" for what in ("skill", "aptitude") for s in ("", "s")},
}


def read_record(sheet: Table, character: Character) -> Record:
    return Record(_creation(sheet), _experience(sheet), _career(sheet, [skill.name for skill in character.skills]))


def _creation(sheet: Table) -> Creation | None:
    if (table := sheet.table("creation", "rolls = [83, 41, 57, 60, 72, 35, 90, 28]")) is None:
        return None
    table.allow_only(("rolls", "discard"), "creation", fields.HOMES)
    entries = table.entries("rolls", ROLLS, r"[,;\s]")
    rolls = tuple(100 if each.raw("rolls") == "00" else each.whole("rolls", 1, 100) or 1 for each in entries)
    if len(rolls) != ROLLS:
        table.refuse("rolls", "eight numbers from 1 to 100: two each for Desire, Mind, Reaction and Vigor")
    return Creation(rolls * (len(rolls) == ROLLS), table.whole("discard", 2, 100, "%") or 0)


def _experience(sheet: Table) -> Experience:
    if not isinstance(sheet.raw("experience"), dict):
        return Experience(earned_lxp=sheet.whole("experience", 0, MOST_POINTS) or 0)
    (table,) = sheet.tables("experience")
    table.respell(_TOTAL_SPELLINGS)
    table.allow_only(Experience.__struct_fields__, "experience", fields.HOMES)
    axp = table.whole("axp", -MOST_POINTS, MOST_POINTS) or 0
    earned, skills, aptitudes = (table.whole(key, 0, MOST_POINTS) or 0 for key in _TOTALS[1:])
    if skills + aptitudes > earned:
        table.warn("earned_lxp", f"{skills + aptitudes} LXPs are spent, and only {earned} earned; check the three")
    placed = fields.points(table, "age_points", -MOST_POINTS), fields.points(table, "life_points")
    return Experience(axp, earned, skills, aptitudes, *placed, table.whole("skill_percent", 0, 100, "%") or 0)


def _career(sheet: Table, skills: list[str]) -> Career | None:
    if (table := sheet.table("career", "battles = 2")) is None:
        return None
    table.respell({"practices": "practises"})
    table.allow_only(Career.__struct_fields__, "career", fields.HOMES)
    entries, declines = table.entries("practises", _MOST_PRACTISED, COMMAS), table.choice("declines", Aptitude)
    practised = {current.card_named(entry, "practises", entry.text("practises"), skills) for entry in entries}
    unused, learned_in = (
        current.amounts(table, key, dict.fromkeys(skills, LONGEST)) for key in ("unused", "learned_in")
    )
    return Career(
        battles=table.whole("battles", 0, LONGEST) or 0,
        days=table.whole("days", 0, YEAR - 1) or 0,
        rest_hours=table.whole("rest_hours", 0, DAY - 1) or 0,
        rest_limit=table.whole("rest_limit", 0, MOST_POINTS) or 0,
        declines=Aptitude(declines) if declines else None,
        practises=tuple(name for name in skills if name in practised),
        unused=tuple(sorted(unused.items())),
        learned_in=tuple(sorted(learned_in.items())),
        training=_training(table, skills),
    )


def _training(career: Table, skills: list[str]) -> Training | None:
    if (table := career.table("training", 'skill = "Parry", hours = 900')) is None:
        return None
    table.allow_only(Training.__struct_fields__, "training", {})
    if ("skill" in table) == ("profession" in table):
        table.error("", "training is in one thing at a time; name either a skill or a profession")
    return Training(
        skill=fields.card_name(table.text("skill") or ""),
        profession=fields.card_name(table.text("profession") or ""),
        hours=table.whole("hours", 0, LONGEST) or 0,
        days=table.whole("days", 0, LONGEST) or 0,
        paid=table.whole("paid", 0, MOST_POINTS) or 0,
        replaces=current.card_named(table, "replaces", table.text("replaces"), skills) or "",
        taught=bool(table.flag("taught")),
    )


def warn_of_sums(sheet: Table, record: Record, character: Character) -> None:
    if record.creation and record.creation.rolls and not record.career:
        summed = summed_maps(record.creation, record.experience, character.culture)
        for each in (each for each in Aptitude if summed.of(each) != character.maps.of(each)):
            fault = f"its rolls, culture and experience make {each.title()} {summed.of(each)}"
            sheet.warn(each, f"{fault}; write that here, or remove the rolls from [creation]")


def told(record: Record, sheet: Table) -> list[str]:
    """For the sheet's account."""
    creation, (axp, earned, skills, aptitudes) = record.creation, (getattr(record.experience, key) for key in _TOTALS)
    lines = []
    if creation and creation.rolls:
        pairs = zip(Aptitude, creation.rolls[::2], creation.rolls[1::2], strict=True)
        discards = f", with {creation.discard} and over thrown out" * bool(creation.discard)
        lines.append(f"Rolled {', '.join(f'{each.title()} {one} + {two}' for each, one, two in pairs)}{discards}.")
    if isinstance(sheet.raw("experience"), dict):
        lines.append(
            f"Experience: {axp} AXPs; {earned} LXPs earned, {skills} spent on skills and {aptitudes} on aptitudes."
        )
    elif "experience" in sheet:
        lines.append(f"Experience: {earned} LXPs earned.")
    if share := record.experience.skill_percent:
        lines.append(f"{share}% of its LXPs are for skills only.")
    placed = {"Age": record.experience.age_points, "Life": record.experience.life_points}
    lines += [f"{source} has given {points}." for source, points in placed.items() if any(points)]
    return lines + (_career_told(record.career) if record.career else [])


def _career_told(career: Career) -> list[str]:
    def days(tally: Tally) -> str:
        return listed(f"{name} {counted(count, 'day')}" for name, count in tally)

    lines = [f"Career: {counted(career.battles, 'battle')}, and {counted(career.days, 'day')} past a birthday."]
    if training := career.training:
        trade = f", in place of {training.replaces}" * bool(training.replaces)
        teacher = ", with a teacher" * training.taught
        done = f"{counted(training.days, 'day')} done, {counted(training.hours, 'hour')} to go"
        lines.append(f"Training in {training.name}{trade}{teacher}: {done}, {training.paid} LXPs paid.")
    return [
        *lines,
        *[f"Has rested {career.rest_hours} h of a day that heals up to {career.rest_limit}."] * bool(career.rest_hours),
        *[f"Practises {listed(career.practises)}."] * bool(career.practises),
        *[f"Unused: {days(career.unused)}."] * bool(career.unused),
        *[f"Time taken to learn: {days(career.learned_in)}."] * bool(career.learned_in),
        *[f"Old age takes from {str(career.declines).title()}."] * bool(career.declines),
    ]


def record_values(record: Record) -> dict[str, Values | None]:
    """By the sheet's keys."""
    creation, experience, career = record
    totals: Values = {key: min(getattr(experience, key), MOST_POINTS) for key in _TOTALS}
    placed = {key: _filled(getattr(experience, key)._asdict()) for key in ("age_points", "life_points")}
    return {
        "creation": None if creation is None else _filled(creation._asdict()),
        "experience": totals | _filled({**placed, "skill_percent": experience.skill_percent}),
        "career": None if career is None else _career_values(career),
    }


def _career_values(career: Career) -> Values:
    values: Values = {key: getattr(career, key) for key in Career.__struct_fields__}
    training = career.training and _filled({key: getattr(career.training, key) for key in Training.__struct_fields__})
    values |= {"unused": dict(career.unused), "learned_in": dict(career.learned_in), "training": training}
    return {"battles": career.battles} | _filled(values | {"declines": career.declines and career.declines.value})


def _filled(values: Values) -> Values:
    return {key: value for key, value in values.items() if value}
