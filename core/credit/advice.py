"""What would turn a refusal, and the largest amount that would pass."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from core.credit.judgement import Judgement, Verdict
from core.credit.learning import outcomes
from core.credit.loans import Loans, Part, first_of_each
from core.credit.predicting import Cases, PredictingSchema
from core.credit.scorecard import Scorecard
from core.data import Bools, Column, Floats

# How many values of each lever are tried when one, two or three levers move together.
_TRIED = (1000, 40, 12)
_LEVERS = (Part.DOWN_PAYMENT, Part.AMOUNT, Part.TERM)
_FIXED = (Part.PRICE, Part.BALANCE, Part.DAYS_LATE, Part.INCOME)
_USUAL_BURDEN = 0.9


def sample_of(table: Cases) -> Floats:
    """Some of the history's rows, by slot, for advice that names a real term, sum and instalment."""
    past = table.values[outcomes(table) >= 0]
    return past[:: len(past) // 1000 + 1].copy()


class Adviser:
    """What one applicant could change. Only the history's values are proposed: no term of 23 months."""

    def __init__(
        self, card: Scorecard, sample: Floats, applicant: Cases, parts: Mapping[Column, Part]
    ) -> None:
        self._card, self._applicant, self._now = card, applicant, applicant.values[0]
        self._sample = np.pad(sample, ((0, 0), (0, len(self._now) - sample.shape[1])), constant_values=np.nan)
        self._parts, self._first = parts, first_of_each(parts)
        self._loans = self._how_loans_work()
        self._counting = _slots_that_count(card, applicant.schema)
        first, following = self._first, self._loans.followers
        self.levers = [first[part] for part in _LEVERS if part in first and part not in following]
        self._followers = [column for part, column in first.items() if part in following]
        # Figures that count, and that would change in a way which the history does not show.
        self.held = [
            column
            for column, part in parts.items()
            if column.slot in self._counting
            and part not in _FIXED
            and column not in (*self.levers, *self._followers)
        ]

    def smallest_change(self) -> dict[Column, float]:
        """As few levers as will do, moved by the least share of their range; then what follows them."""
        sample, now = self._sample, self._now
        choices = {
            column: values
            for column in self.levers
            if len(
                values := _reachable(sample[:, column.slot], now[column.slot], self._parts[column], self.held)
            )
        }
        for count, tried in enumerate(_TRIED, start=1):
            found = []
            for columns in itertools.combinations(choices, count):
                slots = [column.slot for column in columns]
                grid = list(itertools.product(*(_thinned(choices[column], tried) for column in columns)))
                values, passes = self._tried(slots, np.array(grid))
                if len(turned := values[passes]):
                    ranges = [np.ptp(_usual(sample[:, slot])) or 1 for slot in slots]
                    efforts = np.nan_to_num(np.abs(turned[:, slots] - now[slots]) / ranges).sum(axis=1)
                    found.append((efforts.min(), columns, turned[efforts.argmin()]))
            if found:
                _, columns, row = min(found, key=lambda each: each[0])
                return self._changes(columns, row)
        return {}

    def largest_amount(self) -> dict[Column, float]:
        """With what follows from it. Empty if none passes, or if the amount does not count.

        Above what was asked for, every amount on the way must pass and weigh no more on the income than
        most of the history's loans do: the card has not seen beyond that.
        """
        column = self._first.get(Part.AMOUNT)
        if column not in self.levers or column is None or np.isnan(asked := self._now[column.slot]):
            return {}
        if not self._counting & {each.slot for each in (column, *self._followers)}:
            return {}
        amounts = np.union1d(_usual(self._sample[:, column.slot]), asked)
        values, passes = self._tried([column.slot], amounts[:, None])
        higher = amounts >= asked
        bearable = (amounts == asked) | (self._bearable(values) & (not self.held))
        passes[higher] = np.logical_and.accumulate((passes & bearable)[higher])
        return self._changes([column], values[passes][-1]) if passes.any() else {}

    def _bearable(self, values: Floats) -> Bools:
        paid, earned = (
            self._first.get(Part.INSTALMENT, self._first[Part.AMOUNT]),
            self._first.get(Part.INCOME),
        )
        if earned is None:
            return np.ones(len(values), dtype=bool)
        usual, own = (
            rows[:, paid.slot] / np.where(rows[:, earned.slot] > 0, rows[:, earned.slot], np.nan)
            for rows in (self._sample, values)
        )
        known = usual[~np.isnan(usual)]
        return np.asarray(own <= (np.quantile(known, _USUAL_BURDEN) if len(known) else 0))

    def _tried(self, slots: list[int], grid: Floats) -> tuple[Floats, Bools]:
        """The applicant's row with each line of `grid` in these slots, and whether it passes."""
        trials = self._applicant.take(np.zeros(len(grid), dtype=np.int64))
        values = trials.values.copy()
        values[:, slots] = grid
        values = self._loans.follow(self._now, values)
        passes = Judgement(self._card, replace(trials, values=values)).verdicts == Verdict.ACCEPTED
        return values, passes & ~(self._loans.borrowed(values) <= 0)

    def _changes(self, levers: Sequence[Column], row: Floats) -> dict[Column, float]:
        moved = [each for each in self._followers if abs(row[each.slot] - self._now[each.slot]) > 0]
        same = all(row[each.slot] == self._now[each.slot] for each in levers)
        return {each: float(row[each.slot]) for each in (*levers, *([] if same else moved))}

    def _how_loans_work(self) -> Loans:
        slots_of = {part: column.slot for part, column in self._first.items()}
        # An instalment under an unusual heading is known by its figures.
        for column in self._applicant.schema.stored if Part.INSTALMENT not in self._first else ():
            tried_as = Loans.seen_in(self._sample, slots_of | {Part.INSTALMENT: column.slot})
            if (
                column.numeric
                and column not in self._parts
                and tried_as.formula
                and tried_as.formula.usual_rate > 0
            ):
                self._first[Part.INSTALMENT] = column
                return tried_as
        return Loans.seen_in(self._sample, slots_of)


def _slots_that_count(card: Scorecard, schema: PredictingSchema) -> set[int]:
    on_card = {criterion.name for criterion in card.criteria}
    gated = {gate.slot for gate in schema.gates}
    columns = [column for column in schema.columns if column.name in on_card or column.slot in gated]
    return {slot for column in columns for slot in column.ratio or (column.slot,)}


def _reachable(seen: Floats, now: float, part: Part, held: list[Column]) -> Floats:
    """Any value, if there is none yet."""
    usual = _usual(seen)
    if part is Part.AMOUNT:
        return usual[~(usual >= now)]
    # A shorter term raises the instalment, so it is only tried where that can be allowed for.
    return usual[usual != now] if part is Part.TERM and not held else usual[~(usual <= now)]


def _usual(seen: Floats) -> Floats:
    return np.unique(seen[seen > 0])


def _thinned(values: Floats, most: int) -> Floats:
    return values[np.linspace(0, len(values) - 1, min(most, len(values))).astype(np.int64)]
