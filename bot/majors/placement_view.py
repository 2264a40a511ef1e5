"""A class's placement as a message."""

from collections.abc import Callable, Sequence

import numpy as np

from bot.majors import major_words as say
from bot.reading import Options
from bot.ui import MISSING, bold, common_words, lines, listed, mark, number, paragraphs, shortened, table
from core.data import NAME, Bools, Column, Ints, Table
from core.majors import grouping, marks
from core.majors.grouping import NO_MAJOR, Method, Status
from core.majors.meanshift import Run, runs_for
from core.majors.placing import Placed, has_limits
from core.majors.walks import STEPS_IN_BANDWIDTH


def cluster_numbers(labels: Ints) -> Ints:
    """For each label, the number that users see: clusters count from 1, and NOISE comes after them."""
    return np.asarray(np.argsort(np.argsort(np.bincount(labels) == 1, kind="stable")) + 1)


# Up to this many rows are named in the message; more get counts and a file.
MOST_NAMED = 60
_MOST_IN_A_NOTE = 8


def name_of(rows: Table, index: int) -> str:
    return shortened(rows[NAME][index], 28) or f"#{rows.numbers[index]}"


def major_name(placed: Placed, major: int) -> str:
    return "" if major == NO_MAJOR else placed.pupils.schema.majors[major].name


def roll(heading: str, chosen: Bools, describe: Callable[[int], str], most: int) -> str:
    """A heading with its count, and as many of its members as `most` allows."""
    members = np.flatnonzero(chosen).tolist()
    names = [*map(describe, members[:most]), *[""] * (len(members) - most)]
    return say.named_count(heading, len(members)) + (f": {listed(names, most)}" if most and names else "")


def placement_text(placed: Placed, shown: Bools) -> str:
    """`shown` picks the pupils to report on: everyone, or one class."""
    most = MOST_NAMED if shown.sum() <= MOST_NAMED else 0
    few = _MOST_IN_A_NOTE if most or placed.wanted is not None or placed.locked else 0

    def name(index: int) -> str:
        return name_of(placed.pupils, index)

    def with_major(index: int) -> str:
        return " → ".join(filter(None, (name(index), major_name(placed, placed.given[index]))))

    def displacement(index: int) -> str:
        wanted = major_name(placed, placed.found[index] if placed.wanted is None else placed.wanted[index])
        return f"{name(index)} ({wanted} → {major_name(placed, placed.given[index]) or MISSING})"

    # Until seats are given out, NOISE has only a suggestion, and is listed apart.
    noise = shown & (placed.status == Status.NOISE)
    apart = noise & (placed.wanted is None and not placed.locked)
    rolls = [
        roll(major.name, shown & ~apart & (placed.given == index), name, most)
        for index, major in enumerate(placed.pupils.schema.majors)
        if index in placed.offered or index in placed.given
    ]
    if noise.any():
        heading = f"{roll('NOISE', noise, name, 0)}, {say.noise_heading(suggested=placed.run is None)}"
        rolls.append(lines(heading, ", ".join(map(with_major, np.flatnonzero(noise)[:most]))))
    notes = [
        roll(heading, chosen & shown, describe, limit)
        for heading, chosen, describe, limit in (
            (say.seatless_heading(), placed.displaced & (placed.given == NO_MAJOR), name, few),
            (say.newcomers_heading(), (placed.status == Status.HELD) & (placed.given == NO_MAJOR), name, few),
            (say.far_heading(), placed.far, with_major, most or few),
            (say.displaced_heading(), placed.displaced, displacement, most or few),
            (say.manual_heading(), placed.status == Status.MANUAL, with_major, few),
            (say.moved_heading(), (placed.status == Status.MOVED) & (placed.choice == 0), with_major, few),
            (say.close_heading(), placed.close & (placed.run is None), name, few),
            (say.incomplete_heading(), placed.incomplete, name, few),
        )
        if (chosen & shown).any()
    ]
    if placed.unmarked:
        everyone = np.ones(len(placed.unmarked), dtype=bool)
        notes.append(roll(say.unmarked_heading(), everyone, lambda at: name_of(placed.unmarked, at), few))
    return paragraphs(
        (paragraphs if most else lines)(*rolls),
        choices_text(placed, shown),
        seats_text(placed),
        lines(*notes, _farthest(placed, shown) if most else ""),
    )


def choices_text(placed: Placed, shown: Bools) -> str:
    """How many got their first choice, their second, and so on."""
    stated, choice = placed.ranks[shown].any(axis=1), placed.choice[shown]
    counts = {
        say.nth_choice(str(rank)): (choice == rank).sum() for rank in range(1, choice.max(initial=0) + 1)
    }
    counts |= {say.outside_wishes(): (stated & (choice == 0)).sum(), say.no_wish(): (~stated).sum()}
    return table([[label, number(count)] for label, count in counts.items() if count]) if stated.any() else ""


def seats_text(placed: Placed) -> str:
    if placed.wanted is None or not has_limits(placed.pupils.schema):
        return ""
    offered = placed.pupils.schema.majors
    rows = [
        [major.name, number(count), MISSING if major.seats is None else number(major.seats), mark(lowest)]
        for major, count, lowest in zip(offered, placed.headcounts, placed.lowest_admitted, strict=True)
    ]
    return lines(
        table([say.seats_header(), *rows]),
        *shortfalls(placed),
        say.seat_rule() if placed.relative or placed.ranks.any() else "",
        say.tie_rule(),
    )


def shortfalls(placed: Placed) -> list[str]:
    if placed.wanted is None:
        return []
    offered = placed.pupils.schema.majors
    free = [
        len(placed.given) if major.seats is None else major.seats - count
        for major, count in zip(offered, placed.headcounts, strict=True)
    ]
    seatless = int(((placed.given == NO_MAJOR) & (placed.status != Status.HELD)).sum())
    short = max(seatless - sum(max(each, 0) for each in free), 0)
    found = [
        say.seats_short(short) if short else "",
        say.below_minimum(seatless - short) if seatless > short else "",
        *(say.overbooked(major.name, -left) for major, left in zip(offered, free, strict=True) if left < 0),
    ]
    return list(filter(None, found))


def notices(placed: Placed, lenient: marks.Leniency | None) -> list[str]:
    offered = placed.pupils.schema.majors
    unoffered = [major.name for index, major in enumerate(offered) if index not in placed.offered]
    found = [
        say.not_offered(unoffered) if unoffered else "",
        say.lenient(offered[lenient.major].name, lenient.subject.name, lenient.lead, lenient.share)
        if lenient
        else "",
    ]
    return list(filter(None, found))


def method_text(placed: Placed, options: Options) -> str:
    placement = placed.placement
    if placement.method is Method.TOO_FEW:
        return say.too_few()
    clusters = int((placement.cluster_majors != NO_MAJOR).sum())
    return say.clustered(
        clusters,
        placement.bandwidth,
        by_profile=placement.method is Method.PROFILES,
        for_a_school=not (options.buku or options.bandwidth),
    )


def electives_text(pupils: Table, subjects: Sequence[Column], picks: Ints) -> str:
    demand = np.bincount(picks[picks >= 0], minlength=len(subjects))
    rows = [[subjects[index].name, number(demand[index])] for index in np.argsort(-demand, kind="stable")]
    each = [
        f"{bold(name_of(pupils, at))}: {', '.join(subjects[index].name for index in chosen if index >= 0)}"
        for at, chosen in enumerate(picks.tolist() if len(pupils) <= MOST_NAMED else ())
    ]
    return paragraphs(table([say.demand_header(), *rows]), lines(*each) or common_words.file_follows())


def _farthest(placed: Placed, shown: Bools) -> str:
    placement = placed.placement
    if placement.method is Method.TOO_FEW or placed.run:
        return ""
    members = grouping.farthest_members(placed.points, placement)[placement.cluster_majors != NO_MAJOR]
    members = members[shown[members]]
    return (
        f"{say.farthest_heading()}: {listed([name_of(placed.pupils, index) for index in members], 12)}"
        if len(members)
        else ""
    )


def method_notes(placed: Placed, options: Options) -> list[str]:
    """What a reader of the result should know, in the message and in the workbook alike."""
    lenient = None if placed.relative else marks.leniency(placed.pupils, placed.marks)
    notes = [
        *notices(placed, lenient),
        method_text(placed, options),
        run_text(placed.run, options) if placed.run else "",
        say.relative_marks() if placed.relative else "",
        say.locked_as(placed.locked)
        if placed.locked
        else say.only_a_trial() * bool(placed.pupils.schema.locked_majors),
        say.textbook_ignores_seats() if options.buku and has_limits(placed.pupils.schema) else "",
    ]
    return list(filter(None, notes))


def run_text(run: Run, options: Options) -> str:
    how = say.which_run(runs_for(len(run.labels)), options.acak, given_starts=options.mulai is not None)
    return say.textbook_run(run.bandwidth / STEPS_IN_BANDWIDTH, run.sum_of_squares, how)
