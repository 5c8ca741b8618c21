"""Spans of time in words."""

from game.engine.english import counted
from game.rules.threed.downtime import DAY, MONTH, YEAR


def months_text(months: int) -> str:
    counts = zip(divmod(months, 12), ("year", "month"), strict=True)
    return " ".join(counted(count, unit) for count, unit in counts if count)


def days_text(days: int) -> str:
    """In its two largest units."""
    years, days = divmod(days, YEAR)
    parts = zip((years, *divmod(days, MONTH)), ("year", "month", "day"), strict=True)
    return " ".join([counted(number, unit) for number, unit in parts if number][:2]) or "0 days"


def hours_text(hours: int) -> str:
    days, hours = divmod(hours, DAY)
    if not days:
        return counted(hours, "hour")
    return days_text(days) + f" {hours} h" * bool(hours and days < MONTH)
