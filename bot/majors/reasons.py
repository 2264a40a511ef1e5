"""Why one pupil is where they are, in words that a parent can follow."""

from functools import cached_property

import numpy as np

from bot.majors import major_words as say
from bot.majors.placement_view import major_name
from bot.majors.pupil_fields import INTEREST_FIELD, MOVE_FIELD
from bot.ui import MISSING, bold, lines, mark, number, paragraphs, table, title
from core.data import Floats
from core.majors.grouping import NO_MAJOR, Method, Status
from core.majors.marks import known_mean, ranked
from core.majors.placing import Placed


class Reasons:
    def __init__(self, placed: Placed) -> None:
        self._placed = placed
        self._sizes = np.bincount(placed.placement.clusters)
        self._ranked = ranked(placed.deciding)

    def text(self, index: int, name: str = "") -> str:
        placed = self._placed
        row = placed.pupils.row(index)
        unplaced = "NOISE" if placed.status[index] == Status.NOISE else say.no_place()
        headline = f"🎓 {name or title(row)}: {bold(major_name(placed, placed.given[index]) or unplaced)}"
        wishes = [
            f"{each.label()}: {each.shown(placed.pupils.schema, row)}"
            for each in (INTEREST_FIELD, MOVE_FIELD)
            if row[each.fact]
        ]
        marks = table([say.pupil_header(relative=placed.relative), *self.figures(index)])
        return paragraphs(
            lines(headline, *self.sentences(index)),
            lines(marks, *wishes, say.relative_marks() if placed.relative else ""),
        )

    def figures(self, index: int) -> list[list[str]]:
        """For each major: its name, their mark, and the average that it is compared with."""
        placed, own = self._placed, self._placed.marks[index]
        leads = placed.leads[index] if placed.relative else own - self._averages
        return [
            [major_name(placed, major), mark(own[major], 1), mark(own[major] - leads[major], 1)]
            + [MISSING if np.isnan(leads[major]) else number(leads[major], 1, signed=True)] * placed.relative
            for major in placed.offered
        ]

    @cached_property
    def _averages(self) -> Floats:
        return known_mean(self._placed.marks.T)

    def sentences(self, index: int, *, for_parents: bool = False) -> list[str]:
        """Parents get neither the clusters nor what is advice to the counsellor."""
        placed, status = self._placed, self._placed.status[index]
        given, best = int(placed.given[index]), int(self._ranked[index, 0])
        found = self._by_hand_or_seats(index) if status >= Status.QUOTA else []
        if placed.choice[index]:
            found.append(say.got_choice(major_name(placed, given), int(placed.choice[index])))
        if given == best and status != Status.MANUAL:
            strongest = say.strongest_in if placed.relative else say.best_mark
            found.append(strongest(major_name(placed, best), self._mark(index, best)))
        if for_parents:
            return found or [say.near_best(major_name(placed, given), self._mark(index, given))]
        if status < Status.QUOTA:
            found.insert(0 if status == Status.NOISE else len(found), self._by_cluster(index))
        lacking = [major_name(placed, each) for each in placed.offered[np.isnan(placed.points[index])]]
        advice = [
            self._runner_up(index),
            say.far_from_marks(major_name(placed, best)) if placed.far[index] else "",
        ]
        return list(filter(None, [*found, *advice, say.lacks_marks(lacking) if lacking else ""]))

    def _runner_up(self, index: int) -> str:
        placed = self._placed
        given, best = int(placed.given[index]), int(self._ranked[index, 0])
        other = best if given != best else int(self._ranked[index, :2][-1])
        gap = round(float(placed.deciding[index, given] - placed.deciding[index, other]), 2)
        # A major that had no seat for them is no alternative.
        refused = placed.wanted is not None and placed.displaced[index] and other == placed.wanted[index]
        if given in (NO_MAJOR, other) or np.isnan(gap) or refused:
            return ""
        name, own, close = (
            major_name(placed, other),
            self._mark(index, other),
            bool(placed.close[index]) and abs(gap) <= 1,
        )
        return (
            say.next_strongest(name, own, close=close)
            if placed.relative
            else say.runner_up(name, own, gap, close=close)
        )

    def _mark(self, index: int, major: int) -> str:
        placed = self._placed
        if placed.relative:
            return say.with_lead(mark(placed.marks[index, major], 1), placed.leads[index, major])
        return mark(placed.marks[index, major])

    def _by_cluster(self, index: int) -> str:
        placed = self._placed
        placement, cluster = placed.placement, placed.placement.clusters[index]
        if placement.status[index] == Status.NOISE:
            return say.is_noise()
        name = major_name(placed, placed.offered[placement.cluster_majors[cluster]])
        if placement.status[index] == Status.MOVED:
            return say.was_moved(name)
        return (
            ""
            if placement.method is Method.TOO_FEW
            else say.with_cluster(name, int(self._sizes[cluster]) - 1)
        )

    def _by_hand_or_seats(self, index: int) -> list[str]:
        placed = self._placed
        advice = major_name(placed, placed.found[index])
        if placed.status[index] == Status.HELD:
            return [say.came_after_lock(advice) if placed.given[index] == NO_MAJOR else say.stays_locked()]
        if placed.status[index] == Status.MANUAL or placed.wanted is None:
            return [say.by_counsellor(advice)]
        # Each choice that they did not get, or else the major that their marks suggest.
        missed = np.argsort(np.where(placed.ranks[index] > 0, placed.ranks[index], np.inf), kind="stable")
        count = placed.choice[index] - 1 if placed.choice[index] else placed.ranks[index].max()
        wanted = missed[:count].tolist() or [int(placed.wanted[index])]
        return [self._why_not(index, each) for each in wanted] if placed.displaced[index] else []

    def _why_not(self, index: int, wanted: int) -> str:
        placed, schema = self._placed, self._placed.pupils.schema
        major, own = schema.majors[wanted], placed.marks[index, wanted]
        if major.minimum is not None and not own >= major.minimum:
            return say.under_minimum(major.name, mark(own), major.minimum)
        for slot, least in major.floors:
            if not (score := placed.pupils.values[index, slot]) >= least:
                return say.under_floor(major.name, schema.at(slot).name, least, mark(score))
        lowest = placed.lowest_admitted[wanted]
        if own > lowest and not placed.ranks[index, wanted]:
            return say.askers_first(major.name)
        # The lowest mark explains nothing if it is that of a pupil who is there by a lock.
        return say.was_full(major.name, mark(own), "" if own > lowest else mark(lowest).strip(MISSING))
