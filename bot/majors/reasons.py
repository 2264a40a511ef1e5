"""Why one pupil is where they are, in words that a parent can follow."""

import numpy as np

from bot.majors import major_words as say
from bot.majors.placement_view import major_name
from bot.ui import MISSING, bold, lines, mark, paragraphs, table, title
from core.majors.grouping import NO_MAJOR, Method, Status
from core.majors.ledger import INTEREST
from core.majors.marks import known_mean, ranked
from core.majors.placing import Placed


class Reasons:
    def __init__(self, placed: Placed, *, relative: bool) -> None:
        self._placed = placed
        self._relative = relative
        self._sizes = np.bincount(placed.placement.clusters)
        # The marks that decided, in the columns of all majors.
        self._deciding = np.full_like(placed.marks, np.nan)
        self._deciding[:, placed.offered] = placed.points
        self._ranked = ranked(self._deciding)

    def text(self, index: int) -> str:
        placed = self._placed
        row = placed.pupils.row(index)
        unplaced = "NOISE" if placed.status[index] == Status.NOISE else say.no_place()
        headline = f"🎓 {title(row)}: {bold(major_name(placed, placed.given[index]) or unplaced)}"
        columns = [placed.marks[index], known_mean(placed.marks.T), self._deciding[index]][
            : 2 + self._relative
        ]
        figures = [
            [major_name(placed, major), *(mark(each[major], 1) for each in columns)]
            for major in placed.offered
        ]
        interest = f"{say.interest_label()}: {', '.join(row[INTEREST])}" if row[INTEREST] else ""
        marks = table([say.pupil_header(relative=self._relative), *figures])
        return paragraphs(
            lines(headline, *self.sentences(index)),
            lines(marks, interest, say.relative_marks() if self._relative else ""),
        )

    def sentences(self, index: int) -> list[str]:
        placed = self._placed
        given, best = int(placed.given[index]), int(self._ranked[index, 0])
        found = (
            self._by_hand_or_seats(index) if placed.status[index] >= Status.QUOTA else self._by_cluster(index)
        )
        if given == best and placed.status[index] != Status.MANUAL:
            found.insert(
                1 if placed.status[index] == Status.NOISE else 0,
                say.best_mark(major_name(placed, best), self._mark(index, best)),
            )
        other = best if given != best else int(self._ranked[index, :2][-1])
        gap = round(float(self._deciding[index, given] - self._deciding[index, other]), 2)
        # A major that had no seat for them is no alternative.
        refused = placed.wanted is not None and placed.displaced[index] and other == placed.wanted[index]
        if given not in (NO_MAJOR, other) and not np.isnan(gap) and not refused:
            close = bool(placed.close[index]) and abs(gap) <= 1
            found.append(say.runner_up(major_name(placed, other), self._mark(index, other), gap, close=close))
        if placed.incomplete[index]:
            found.append(
                say.lacks_marks(
                    [major_name(placed, each) for each in placed.offered[np.isnan(placed.points[index])]]
                )
            )
        return found

    def _mark(self, index: int, major: int) -> str:
        return mark(self._deciding[index, major])

    def _by_cluster(self, index: int) -> list[str]:
        placed = self._placed
        placement, cluster = placed.placement, placed.placement.clusters[index]
        if placement.status[index] == Status.NOISE:
            return [say.is_noise()]
        name = major_name(placed, placed.offered[placement.cluster_majors[cluster]])
        if placement.status[index] == Status.MOVED:
            return [say.was_moved(name)]
        return (
            []
            if placement.method is Method.TOO_FEW
            else [say.with_cluster(name, int(self._sizes[cluster]) - 1)]
        )

    def _by_hand_or_seats(self, index: int) -> list[str]:
        placed = self._placed
        if placed.status[index] == Status.MANUAL or placed.wanted is None:
            return [say.by_counsellor(major_name(placed, placed.found[index]))]
        given, interest = major_name(placed, placed.given[index]), placed.pupils[INTEREST][index]
        sentences = [say.by_interest(given)] if given in interest else []
        if placed.displaced[index]:
            wanted = int(placed.wanted[index])
            major, own = placed.pupils.schema.majors[wanted], placed.marks[index, wanted]
            if major.minimum is not None and not own >= major.minimum:
                return [say.under_minimum(major.name, mark(own), major.minimum), *sentences]
            return [
                say.was_full(major.name, mark(own), mark(placed.lowest_admitted[wanted]).strip(MISSING)),
                *sentences,
            ]
        return sentences
