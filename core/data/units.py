"""Units that measure the same thing, and how to get from one to another."""

from core.data.schema import Unit

# Each unit's size in the smallest of its kind. Lenders count 30 days a month.
_KINDS = (
    {Unit.DAYS: 1, Unit.WEEKS: 7, Unit.MONTHS: 30, Unit.YEARS: 360},
    {Unit.MONEY: 1, Unit.THOUSANDS: 10**3, Unit.MILLIONS: 10**6},
    {Unit.PERCENT: 1, Unit.FRACTION: 100},
)
_WRITTEN_IN = {Unit.AGE: Unit.YEARS, Unit.MARK: Unit.PERCENT}


def alike(unit: Unit) -> dict[Unit, int]:
    """The units of its kind with their sizes, the smallest first; none for a plain number."""
    return next((sizes for sizes in _KINDS if _WRITTEN_IN.get(unit, unit) in sizes), {})


def factor(given: Unit, wanted: Unit) -> float | None:
    """What takes a number from one unit to the other; None if they measure different things."""
    given, wanted = (_WRITTEN_IN.get(unit, unit) for unit in (given, wanted))
    sizes = alike(given)
    return sizes[given] / sizes[wanted] if wanted in sizes else None
