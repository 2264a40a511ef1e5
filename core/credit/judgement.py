"""Applicants judged by a scorecard and the lender's gates."""

from enum import IntEnum
from functools import cached_property

import numpy as np

from core.credit.learning import features_for
from core.credit.points import passing_points
from core.credit.predicting import Cases
from core.credit.scorecard import UNSEEN, Scorecard
from core.data import Bools, Ints

# A case this near the cut-off (odds within about a fifth) is for a person to review.
CLOSE_POINTS = 5
# A number this many times beyond the history's is more likely in another unit, or a 0 for a blank, than true.
_FAR = 5


class Verdict(IntEnum):
    REJECTED = -1
    UNDECIDED = 0
    ACCEPTED = 1


def with_policy(verdicts: Ints, applicants: Cases) -> Ints:
    """A broken gate refuses; one that cannot be checked holds an acceptance back."""
    for gate in applicants.schema.gates:
        values = applicants.column(applicants.schema.at(gate.slot))
        verdicts = np.where(gate.unchecked(values), np.minimum(verdicts, Verdict.UNDECIDED), verdicts)
        verdicts = np.where(gate.breaks(values), Verdict.REJECTED, verdicts)
    return verdicts


class Judgement:
    """The scorecard applied to some applicants."""

    def __init__(self, card: Scorecard, applicants: Cases) -> None:
        self.card = card
        self.applicants = applicants
        self._features = features_for(card, applicants)
        self.points = card.points(self._features)
        level = applicants.schema.cutoff_in_force
        self.passing = None if level is None or not card.criteria else passing_points(level)

    @cached_property
    def verdicts(self) -> Ints:
        if self.passing is None:
            return with_policy(np.full(len(self.points), Verdict.UNDECIDED), self.applicants)
        by_points = np.where(self.points >= self.passing, Verdict.ACCEPTED, Verdict.REJECTED)
        by_points[(self.points >= self.passing) & self.hangs_on_unknowns] = Verdict.UNDECIDED
        # Someone of whom nothing is known has not earned the average customer's verdict.
        return with_policy(np.where((self.lines == UNSEEN).all(axis=1), 0, by_points), self.applicants)

    @cached_property
    def lines(self) -> Ints:
        """A row an applicant and a column a criterion: the line of the card that applies."""
        found = [criterion.lines_of(self._features[criterion.name]) for criterion in self.card.criteria]
        return np.array(found, dtype=np.int64).reshape(len(found), len(self.points)).T

    @cached_property
    def parts(self) -> Ints:
        """Like `lines`, but their points."""
        found = [criterion.points_of(self._features[criterion.name]) for criterion in self.card.criteria]
        return np.array(found, dtype=np.int64).reshape(len(found), len(self.points)).T

    @cached_property
    def unusual(self) -> Bools:
        """Like `lines`: whether the history has nothing like this value."""
        unusual: Bools = self.lines == UNSEEN
        for index, criterion in enumerate(self.card.criteria):
            if criterion.seen is not None:
                values = self._features[criterion.name].values
                unusual[:, index] |= (values < criterion.seen[0]) | (values > criterion.seen[1])
        return unusual

    @cached_property
    def rare(self) -> Bools:
        """Like `lines`: whether the history has this value, but too seldom to score it."""
        rare = np.zeros(self.lines.shape, dtype=bool)
        for index, criterion in enumerate(self.card.criteria):
            for span in criterion.rare:
                rare[:, index] |= span.covers(self._features[criterion.name])
        return rare

    @cached_property
    def unknown(self) -> Bools:
        """Like `lines`: whether the value is blank, a word never seen, or a number on another scale."""
        unknown = np.zeros(self.lines.shape, dtype=bool)
        for index, criterion in enumerate(self.card.criteria):
            feature = self._features[criterion.name]
            if criterion.seen is None:
                strange = (self.lines[:, index] == UNSEEN) & ~self.rare[:, index]
            else:
                (low, high), values = criterion.seen, feature.values
                strange = ((values > _FAR * high) & (high > 0)) | ((low > 0) & (values < low / _FAR))
            unknown[:, index] = strange | np.isnan(feature.values)
        return unknown

    @cached_property
    def reach(self) -> tuple[Ints, Ints]:
        """The fewest and the most points that each applicant could have, whatever the unknown values are."""
        points = [[line.points for line in criterion.lines] for criterion in self.card.criteria]
        worst, best = (np.array(list(map(end, points)), dtype=np.int64) for end in (min, max))
        return (
            self.points + (self.unknown * np.minimum(worst - self.parts, 0)).sum(axis=1),
            self.points + (self.unknown * np.maximum(best - self.parts, 0)).sum(axis=1),
        )

    @cached_property
    def hangs_on_unknowns(self) -> Bools:
        """Whether the unknown values could put a loan on either side of the pass mark."""
        if self.passing is None or not self.applicants.schema.lends:
            return np.zeros(len(self.points), dtype=bool)
        fewest, most = self.reach
        return (fewest < self.passing) & (most >= self.passing)

    @cached_property
    def close(self) -> Bools:
        if self.passing is None:
            return np.zeros(len(self.points), dtype=bool)
        return np.asarray(np.abs(self.points - self.passing + 0.5) <= CLOSE_POINTS)

    @cached_property
    def reasons(self) -> Ints:
        """Each applicant's criteria, those that pushed hardest towards their verdict first."""
        favoured = self.points >= (self.card.base if self.passing is None else self.passing)
        return np.argsort(np.where(favoured[:, None], -self.parts, self.parts), axis=1, kind="stable")
