"""Data and results as sheets. The first sheet of each is also its CSV."""

from collections.abc import Mapping, Sequence

import numpy as np

from bot.language import credit, majors
from bot.language import exporting as say
from bot.language.markup import clean
from bot.views import scorecard
from bot.views.clusters import cluster_means, cluster_numbers, real_clusters
from bot.views.criteria import by_name, outcome_words, span_text
from bot.views.decisions import Decisions, ScorecardDecisions
from bot.views.majors import major_name, shortfalls
from bot.views.pupil import Reasons
from bot.views.sheets import CHANCE, MARK, MONEY, PRECISE, WHOLE, Column, Sheet
from core import schema as model
from core.clustering import Clustered
from core.credit import Learned
from core.marks import known_mean, major_marks
from core.placing import Placed
from core.schema import Kind, Schema, Unit
from core.table import Bools, Ints, Table

# Scripts read these, so they are the same in either language.
_VERDICTS = {1: "Diterima", -1: "Ditolak", 0: "Belum pasti"}
_STATUSES = ("kelompok", "noise", "dipindah", "kuota", "manual")
_REFERENCES = {Kind.PUPILS: "NIS", Kind.CUSTOMERS: "no_rekening", Kind.GENERAL: "id"}


def data_sheet(rows: Table, subjects: Mapping[int, str | None]) -> Sheet:
    """`subjects` gives the heading of each of a ledger's subjects, or None where its major stands for it."""
    schema = rows.schema
    if schema.kind is Kind.PUPILS:
        values = [_values(rows, each, name) for each in schema.stored if (name := subjects[each.slot])]
        return Sheet(schema.kind, [*_who(rows), *_marks(rows), *values, *_references(rows)])
    words = {1: schema.outcome.good, 0: schema.outcome.bad, -1: ""}
    outcomes = (
        [Column("hasil", [words[each] for each in rows.outcomes.tolist()])]
        if schema.kind is Kind.CUSTOMERS
        else []
    )
    return Sheet(schema.kind, [*_who(rows), *_criteria(rows), *outcomes, *_references(rows)])


def decision_sheets(decisions: Decisions, *, with_summary: bool) -> list[Sheet]:
    rows, schema = decisions.applicants, decisions.schema
    words = _VERDICTS | (dict(zip((1, -1), outcome_words(schema), strict=True)) if schema.target else {})
    verdicts = [words[each] for each in decisions.verdicts.tolist()]
    reasons = ["; ".join([*decisions.cautions(at), *decisions.reasons(at, 3)]) for at in range(len(rows))]
    by_card = isinstance(decisions, ScorecardDecisions)
    results = [
        Column("keputusan", verdicts),
        Column("peluang", decisions.chances.round(6).tolist(), CHANCE),
        Column("suara", decisions.scores.round(6).tolist(), WHOLE if by_card else PRECISE),
        # A spreadsheet would take a leading plus for a formula.
        Column("alasan", [text.replace("+ ", "(+) ").replace("− ", "(−) ") for text in reasons]),
    ]
    sheets = [Sheet(say.decisions_sheet(), [*_who(rows), *_criteria(rows), *results, *_references(rows)])]
    if with_summary:
        counts = [
            Column("keputusan", list(words.values())),
            Column(say.count(), list(map(verdicts.count, words.values()))),
        ]
        sheets.append(Sheet(say.summary_sheet(), counts, decisions.footer().splitlines()))
    return sheets + (
        [card_sheet(schema, decisions.learned)]
        if isinstance(decisions, ScorecardDecisions) and with_summary
        else []
    )


def card_sheet(schema: Schema, learned: Learned) -> Sheet:
    columns = by_name(schema)
    lines = [(name, "", points, None, None) for name, points in scorecard.totals(schema, learned)]
    rows: list[tuple[str, str, int, int | None, float | None]] = [*lines]
    for criterion in learned.card.criteria:
        for line in criterion.lines:
            count = line.good + line.bad
            rows.append(
                (
                    criterion.name,
                    span_text(columns[criterion.name], line.span),
                    line.points,
                    count,
                    line.good / count,
                )
            )
    headers = (*say.card_headers(), f"% {outcome_words(schema)[0]}")
    described = zip(headers, zip(*rows, strict=True), ("", "", WHOLE, MONEY, CHANCE), strict=True)
    return Sheet(
        credit.card_title(), [Column(*each) for each in described], scorecard.card_notes(schema, learned)
    )


def placement_sheets(
    placed: Placed, shown: Bools, notes: Sequence[str], *, relative: bool, with_summary: bool
) -> list[Sheet]:
    reasons = Reasons(placed, relative=relative)
    chosen = np.flatnonzero(shown).tolist()
    rows = Table.joined(placed.pupils.schema, [placed.pupils.take(shown), placed.unmarked])
    blank = [""] * len(placed.unmarked)
    names = [major_name(placed, major) for major in placed.given[shown].tolist()] + blank
    clusters = placed.placement.clusters
    results = [
        Column("jurusan", names),
        Column("kelompok", [*cluster_numbers(clusters)[clusters[shown]].tolist(), *blank], WHOLE),
        Column(
            "status", [_STATUSES[status] for status in placed.status[shown].tolist()] + ["noise"] * len(blank)
        ),
        Column(
            "catatan",
            [" ".join(reasons.sentences(at)) for at in chosen] + [majors.unmarked_heading()] * len(blank),
        ),
    ]
    everyone = Sheet(say.everyone_sheet(), [*_who(rows), *_marks(rows), *results, *_references(rows)])
    if not with_summary:
        return [everyone]
    offered = rows.schema.majors
    members = [[at for at, name in enumerate(names) if name == major.name] for major in offered]
    marks = major_marks(rows)
    own = [marks[places, index] for index, places in enumerate(members)]
    figures = [
        Column("jurusan", [major.name for major in offered]),
        Column(say.count(), list(map(len, members)), WHOLE),
        Column(say.seats(), [major.seats for major in offered], WHOLE),
        Column(say.average_mark(), [float(known_mean(each[None])[0]) for each in own], MARK),
        Column(say.lowest_mark(), [float(np.fmin.reduce(each, initial=np.nan)) for each in own], MARK),
        Column(
            say.subjects(),
            [", ".join(rows.schema.at(slot).name for slot in major.subjects) for major in offered],
        ),
    ]
    unplaced = [say.unplaced(names.count(""))] if "" in names else []
    summary = Sheet(say.summary_sheet(), figures, list(map(clean, [*unplaced, *shortfalls(placed), *notes])))
    return [
        everyone,
        summary,
        *(everyone.only(major.name, places) for major, places in zip(offered, members, strict=True)),
    ]


def elective_sheets(pupils: Table, subjects: Sequence[model.Column], picks: Ints) -> list[Sheet]:
    names = [*(subject.name for subject in subjects), ""]
    chosen = [
        Column(f"mapel_{rank}", [names[each] for each in column])
        for rank, column in enumerate(picks.T.tolist(), start=1)
    ]
    demand = np.bincount(picks[picks >= 0], minlength=len(subjects)).tolist()
    summary = [
        Column(header, cells)
        for header, cells in zip(majors.demand_header(), (names[:-1], demand), strict=True)
    ]
    return [
        Sheet(say.everyone_sheet(), [*_who(pupils), *chosen, *_references(pupils)]),
        Sheet(say.summary_sheet(), summary),
    ]


def cluster_sheets(clustered: Clustered) -> list[Sheet]:
    run, rows = clustered.run, clustered.rows
    results = [
        Column("kelompok", cluster_numbers(run.labels)[run.labels].tolist(), WHOLE),
        Column("status", [_STATUSES[alone] for alone in run.noise.tolist()]),
    ]
    labels = real_clusters(run)
    summary = [
        Column("kelompok", range(1, len(labels) + 1)),
        Column(say.count(), run.sizes[labels].tolist()),
        Column("catatan", [cluster_means(clustered, label) for label in labels]),
    ]
    notes = [
        majors.clustered(len(labels), run.bandwidth, by_profile=False),
        *([majors.skipped(clustered.skipped)] if clustered.skipped else []),
    ]
    return [
        Sheet(say.everyone_sheet(), [*_who(rows), *_criteria(rows), *results]),
        Sheet(say.summary_sheet(), summary, notes),
    ]


def _who(rows: Table) -> list[Column]:
    return [Column("no", rows.numbers.tolist(), WHOLE), Column("nama", rows.names)]


def _values(rows: Table, column: model.Column, header: str) -> Column:
    values = rows.column(column)
    if column.levels is None:
        whole = column.unit is Unit.MONEY and not np.nan_to_num(values % 1).any()
        return Column(header, values.tolist(), MONEY if whole else "")
    words = (*column.levels, "")
    return Column(header, [words[index] for index in np.nan_to_num(values, nan=-1).astype(np.int64).tolist()])


def _criteria(rows: Table) -> list[Column]:
    return [_values(rows, column, column.name) for column in rows.schema.stored]


def _marks(rows: Table) -> list[Column]:
    """A major with one subject shows that subject's very numbers, because it is read back as that subject."""
    columns = []
    for major, marks in zip(rows.schema.majors, major_marks(rows).T, strict=True):
        exact = rows.values[:, major.subjects[0]] if len(major.subjects) == 1 else marks
        columns.append(Column(major.name, exact.tolist(), MARK if np.nan_to_num(exact % 1).any() else WHOLE))
    return columns


def _references(rows: Table) -> list[Column]:
    decisions = [notes.decision for notes in rows.notes]
    columns = [
        Column("kelas", rows.class_names),
        Column(_REFERENCES[rows.schema.kind], rows.references, "@"),
        Column("minat", [", ".join(notes.interest) for notes in rows.notes]),
        Column("jurusan_manual", [notes.placement for notes in rows.notes]),
        Column(
            "keputusan_petugas",
            [_VERDICTS[1 if each.accepted else -1] if each else None for each in decisions],
        ),
        Column("tanggal_keputusan", [each.date if each else None for each in decisions]),
        Column("petugas", [each.author if each else None for each in decisions]),
        Column("peluang_keputusan", [each.chance if each else None for each in decisions], CHANCE),
    ]
    return [column for column in columns if any(column.cells)]
