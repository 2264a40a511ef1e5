"""Placements and electives as sheets."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bot.datasets import export_words
from bot.datasets.results import Build, Result
from bot.datasets.row_sheets import row_sheet
from bot.datasets.targets import in_class
from bot.engine import Context
from bot.majors import electives, placements, terms
from bot.majors import major_words as say
from bot.majors.calls import CHOOSING, PLACING
from bot.majors.mark_headings import read_heading
from bot.majors.placement_view import cluster_numbers, major_name, method_notes, shortfalls
from bot.majors.reasons import Reasons
from bot.majors.subjects import is_summary, subject_of
from bot.reading import Option, Options, key
from bot.ui import Words, clean
from bot.ui.sheets import LEAD, MARK, WHOLE, Sheet, SheetColumn
from core.data import Bools, Column, Ints, Kind, Table
from core.majors.grouping import Status
from core.majors.ledger import Pupils, PupilSchema
from core.majors.marks import known_mean, major_marks, over_terms
from core.majors.placing import Placed
from storage.datasets import Revealed

RESULT_COLUMNS = {
    "jurusan",
    "kelompok",
    "status",
    "catatan",
    "pilihan ke",
    "perhatian",
    "terpenuhi",
    "diminta",
}


def export_header(schema: PupilSchema, column: Column) -> str | None:
    """A subject's heading in an export; None where its major's column already is that subject."""
    majors = [major for major in schema.majors if column.slot in major.subjects]
    subject = subject_of(column.name)
    implied = [subject.major] if subject and subject.major else []
    as_named = [major.name for major in majors] == implied and column.weight == 1
    if as_named and majors and majors[0] == replace(majors[0], name=column.name, subjects=(column.slot,)):
        return None
    weighted = any(schema.at(slot).weight != 1 for major in majors for slot in major.subjects)
    clashes = key(column.name) in {key(major.name) for major in schema.majors}
    if as_named and not (
        clashes
        or weighted
        or read_heading((column.name,)) != (column.name, "", ())
        or is_summary(column.name)
        or key(column.name) in RESULT_COLUMNS
    ):
        return column.name
    weight = f" x{column.weight:g}" if column.weight != 1 else ""
    return f"{column.name} [{' + '.join(major.name for major in majors)}]{weight}"


_MAJORS_ON_A_PAGE, _LEADS_ON_A_PAGE = 6, 3
STATUSES = ("kelompok", "noise", "dipindah", "kuota", "manual", "minat", "dikunci")


def placement_sheets(placed: Placed, shown: Bools, options: Options, *, with_summary: bool) -> list[Sheet]:
    reasons = Reasons(placed)
    chosen = np.flatnonzero(shown).tolist()
    rows = Table.joined(placed.pupils.schema, [placed.pupils.take(shown), placed.unmarked])
    blank = [""] * len(placed.unmarked)
    names = [major_name(placed, major) for major in placed.given[shown].tolist()] + blank
    clusters = placed.placement.clusters
    statuses = [STATUSES[status] for status in placed.status[shown].tolist()] + ["noise"] * len(blank)
    remarks = [" ".join(reasons.sentences(at)) for at in chosen] + [say.unmarked_heading()] * len(blank)
    results = [
        SheetColumn("jurusan", names),
        SheetColumn("kelompok", [*cluster_numbers(clusters)[clusters[shown]].tolist(), *blank], WHOLE),
        SheetColumn("status", statuses),
        SheetColumn("catatan", remarks),
    ]
    everyone = row_sheet(export_words.everyone_sheet(), rows, [*mark_columns(rows), *results])
    everyone = replace(
        everyone,
        columns=[*everyone.columns, *_later_columns(placed, shown)],
        printed=len(rows.schema.majors) + 3,
    )
    if not with_summary:
        return [everyone]
    offered = rows.schema.majors
    members = [[at for at, name in enumerate(names) if name == major.name] for major in offered]
    marks = major_marks(rows)
    own = [marks[places, index] for index, places in enumerate(members)]
    figures = [
        SheetColumn("jurusan", [major.name for major in offered]),
        SheetColumn(export_words.count(), list(map(len, members)), WHOLE),
        SheetColumn(say.seats(), [major.seats for major in offered], WHOLE),
        SheetColumn(say.average_mark(), [float(known_mean(each[None])[0]) for each in own], MARK),
        SheetColumn(say.lowest_mark(), [float(np.fmin.reduce(each, initial=np.nan)) for each in own], MARK),
        SheetColumn(
            say.subjects(),
            [", ".join(rows.schema.at(slot).name for slot in major.subjects) for major in offered],
        ),
    ]
    unplaced = [say.unplaced(names.count(""))] if "" in names else []
    summary = Sheet(
        export_words.summary_sheet(),
        figures,
        list(map(clean, [*unplaced, *shortfalls(placed), *method_notes(placed, options)])),
    )
    return [
        everyone,
        summary,
        *(
            _working_sheet(everyone, placed).only(major.name, places)
            for major, places in zip(offered, members, strict=True)
        ),
    ]


def _later_columns(placed: Placed, shown: Bools) -> list[SheetColumn]:
    """Which choice each got, the leads that the relative scale compared, and what to look at."""
    blank = [None] * len(placed.unmarked)
    reasons = {
        say.by_hand_flag(): placed.status == Status.MANUAL,
        say.displaced_flag(): placed.displaced,
        say.far_flag(): placed.far,
        say.incomplete_flag(): placed.incomplete,
        "NOISE": placed.status == Status.NOISE,
        say.close_flag(): placed.close,
    }
    flags = np.select(list(reasons.values()), list(reasons), "")
    choices = [each or None for each in placed.choice[shown].tolist()]
    leads = [
        SheetColumn(
            f"selisih {major_name(placed, major)}",
            [*placed.leads[shown, major].round(2).tolist(), *blank],
            LEAD,
        )
        for major in (placed.offered.tolist() if placed.relative else ())
    ]
    return [
        *([SheetColumn("pilihan_ke", [*choices, *blank], WHOLE)] if placed.ranks.any() else []),
        *leads,
        SheetColumn("perhatian", [*flags[shown].tolist(), *blank]),
    ]


def _working_sheet(everyone: Sheet, placed: Placed) -> Sheet:
    """The same columns, with those first that fit a printed page."""
    majors = [major.name for major in placed.pupils.schema.majors][:_MAJORS_ON_A_PAGE]
    leads = [f"selisih {name}" for name in majors if len(majors) <= _LEADS_ON_A_PAGE]
    columns = {each.header: each for each in everyone.columns}
    wanted = dict.fromkeys(["no", "nama", "kelas", *majors, *leads, "minat", "pilihan_ke", "perhatian"])
    first = [columns[name] for name in wanted if name in columns]
    rest = [each for each in everyone.columns if not any(each is other for other in first)]
    return replace(everyone, columns=[*first, *rest], printed=len(first))


def elective_sheets(pupils: Pupils, subjects: Sequence[Column], picks: Ints) -> list[Sheet]:
    names = [*(subject.name for subject in subjects), ""]
    chosen = [
        SheetColumn(f"mapel_{rank}", [names[each] for each in column])
        for rank, column in enumerate(picks.T.tolist(), start=1)
    ]
    demand = np.bincount(picks[picks >= 0], minlength=len(subjects)).tolist()
    summary = [
        SheetColumn(header, cells)
        for header, cells in zip(say.demand_header(), (names[:-1], demand), strict=True)
    ]
    return [
        row_sheet(export_words.everyone_sheet(), pupils, chosen),
        Sheet(export_words.summary_sheet(), summary),
    ]


def mark_columns(rows: Pupils) -> list[SheetColumn]:
    """A major with one subject shows that subject's very numbers, because it is read back as that subject."""
    columns = []
    for major, marks in zip(rows.schema.majors, major_marks(rows).T, strict=True):
        exact = rows.values[:, major.subjects[0]] if len(major.subjects) == 1 else marks
        columns.append(
            SheetColumn(major.name, exact.tolist(), MARK if np.nan_to_num(exact % 1).any() else WHOLE)
        )
    return columns


def term_columns(rows: Pupils) -> list[SheetColumn]:
    """Blank where a subject's mark was set by hand, so that the terms' no longer count."""
    columns = []
    for subject in rows.schema.stored if len(rows.schema.term_names) > 1 else ():
        counts = over_terms(rows.schema, subject, rows.values) == rows.column(subject)
        for term, column in rows.schema.terms_of(subject).items():
            marks = np.where(counts, rows.column(column), np.nan)
            columns.append(SheetColumn(terms.heading_of(subject.name, term), marks.tolist()))
    return columns


async def _sheets(context: Context, dataset: Revealed[PupilSchema], options: Options) -> Build:
    if not options.pilihan:
        placed, shown = placements.reported(await placements.placed(context, dataset, options), options)
        return lambda whole: placement_sheets(placed, shown, options, with_summary=whole)
    rows = await context.table(dataset)

    def build(_whole: bool) -> list[Sheet]:
        shown, found = in_class(rows, options.kelas), electives.strongest(rows, options)
        return elective_sheets(rows.take(shown), found.subjects, found.picks[shown])

    return build


_WAYS = (PLACING | Option.KELAS, CHOOSING | Option.KELAS)
MAJORS = Result(Kind.PUPILS, "jurusan, majors", Words("Hasil jurusan", "Majors"), _WAYS, _sheets, copies=5)
