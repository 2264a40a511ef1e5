"""A locked card, and how the next one would differ from it."""

from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from core.credit import monitoring
from core.credit.book import STAGE, CardInForce, CreditSchema
from core.credit.judgement import Judgement
from core.credit.learning import History, Learned, outcomes
from core.credit.monitoring import Watch
from core.credit.predicting import Cases
from core.credit.scorecard import Scorecard
from core.data import STARTED, Bools, Table


@dataclass(frozen=True)
class Version:
    """It is stored as JSON, so renaming a field of it, or of anything in it, needs a migration."""

    learned: Learned
    # As it was then, to print the card by.
    schema: CreditSchema
    # The rows that it never saw are those after `last_row`, and those that were still applications.
    last_row: int
    waiting: tuple[int, ...]

    @staticmethod
    def of(learned: Learned, table: Table[CreditSchema], number: int, day: date) -> "Version":
        waiting = (outcomes(table) < 0) & np.array([stage is None for stage in table[STAGE]])
        return Version(
            replace(learned, version=number, locked_on=day),
            table.with_only_what_stands().schema,
            int(table.numbers.max()),
            tuple(table.numbers[waiting].tolist()),
        )

    def in_force(self) -> CardInForce:
        used = {criterion.name for criterion in self.learned.card.criteria}
        slots = (
            slot
            for each in self.schema.columns
            if each.name in used
            for slot in (each.slot, *(each.ratio or ()))
        )
        return CardInForce(self.learned.version or 0, tuple(sorted(set(slots))))

    def watched(self, table: Cases, past: History) -> Watch:
        running = self.learned.running
        later = self.later(table)
        return monitoring.watched(
            self.learned.card, running.curve if running else None, table, past, ~later, later
        )

    def later(self, table: Table) -> Bools:
        """An old loan from a list that came late is unseen, but not later."""
        unseen = (table.numbers > self.last_row) | np.isin(table.numbers, self.waiting)
        since = (self.learned.running and self.learned.running.as_of) or date.min
        return np.asarray(unseen & [not day or day > since for day in table[STARTED]])


@dataclass(frozen=True)
class Differences:
    added: list[str]
    dropped: list[str]
    # For each criterion on both, the largest change in anyone's points; the largest first.
    moved: dict[str, int]
    # Of the people compared: how many, and whose advice would turn either way.
    people: int
    now_accepted: int
    now_rejected: int


def differences(old: Scorecard, new: Scorecard, people: Cases) -> Differences:
    before, after = Judgement(old, people), Judgement(new, people)
    was, now = (
        {criterion.name: judged.parts[:, at] for at, criterion in enumerate(judged.card.criteria)}
        for judged in (before, after)
    )
    changes = {name: now[name] - was[name] for name in now if name in was}
    moved = {name: int(each[np.abs(each).argmax()]) for name, each in changes.items() if each.any()}
    return Differences(
        [name for name in now if name not in was],
        [name for name in was if name not in now],
        dict(sorted(moved.items(), key=lambda each: -abs(each[1]))),
        len(people),
        int(((before.verdicts < 1) & (after.verdicts == 1)).sum()),
        int(((before.verdicts > -1) & (after.verdicts == -1)).sum()),
    )
