"""Verdicts and the scorecard as sheets."""

from collections.abc import Sequence

from bot.credit import card_view, models
from bot.credit import credit_words as say
from bot.credit.customer_fields import VERDICTS
from bot.credit.decisions import Decisions, ScorecardDecisions
from bot.credit.spans import by_name, outcome_words, span_text
from bot.datasets import export_words
from bot.datasets.results import Build, Result
from bot.datasets.row_sheets import criteria_columns, row_sheet
from bot.engine import Context
from bot.reading import Option, Options
from bot.reading.dates import today
from bot.ui import Words
from bot.ui.sheets import CHANCE, MONEY, PRECISE, WHOLE, Sheet, SheetColumn
from core.credit.learning import Learned
from core.credit.predicting import PredictingSchema
from core.data import Kind
from storage.datasets import Revealed


def decision_sheets(decisions: Decisions, *, with_summary: bool) -> list[Sheet]:
    rows, schema = decisions.applicants, decisions.schema
    words = VERDICTS | (
        dict(zip((1, -1), outcome_words(schema), strict=True)) if decisions.wording.names_outcomes else {}
    )
    verdicts = [words[each] for each in decisions.verdicts.tolist()]
    reasons = [reasons_cell([*decisions.cautions(at), *decisions.reasons(at, 3)]) for at in range(len(rows))]
    by_card = isinstance(decisions, ScorecardDecisions)
    results = [
        SheetColumn("keputusan", verdicts),
        SheetColumn("peluang", decisions.chances.round(6).tolist(), CHANCE),
        SheetColumn("suara", decisions.scores.round(6).tolist(), WHOLE if by_card else PRECISE),
        SheetColumn("alasan", reasons),
    ]
    sheets = [row_sheet(say.decisions_sheet(), rows, [*criteria_columns(rows), *results])]
    if with_summary:
        counts = [
            SheetColumn("keputusan", list(words.values())),
            SheetColumn(export_words.count(), list(map(verdicts.count, words.values()))),
        ]
        sheets.append(Sheet(export_words.summary_sheet(), counts, decisions.footer().splitlines()))
    return sheets + (
        [card_sheet(schema, decisions.learned)]
        if isinstance(decisions, ScorecardDecisions) and with_summary
        else []
    )


def reasons_cell(reasons: Sequence[str]) -> str:
    """A spreadsheet would take a leading plus for a formula."""
    return "; ".join(reasons).replace("+ ", "(+) ").replace("− ", "(−) ")


def card_sheet(schema: PredictingSchema, learned: Learned) -> Sheet:
    columns = by_name(schema)
    lines = [(name, "", points, None, None) for name, points in card_view.totals(schema, learned)]
    rows: list[tuple[str, str, int, int | None, float | None]] = [*lines]
    for criterion in learned.card.criteria:
        for line in criterion.lines:
            count = line.good + line.bad
            span = span_text(columns[criterion.name], line.span)
            rows.append((criterion.name, span, line.points, count, line.share_good))
    headers = (*say.card_headers(), f"% {outcome_words(schema)[0]}")
    described = zip(headers, zip(*rows, strict=True), ("", "", WHOLE, MONEY, CHANCE), strict=True)
    stamp = [] if learned.version or not schema.lends else [say.unlocked_card(today())]
    stamp += [say.weighted_counts()] if learned.running and learned.running.young else []
    notes = [line for note in (*stamp, *card_view.card_notes(schema, learned)) for line in note.splitlines()]
    return Sheet(say.card_title(), [SheetColumn(*each) for each in described], notes)


async def _sheets(context: Context, dataset: Revealed[PredictingSchema], options: Options) -> Build:
    decisions = await models.decisions(context, dataset, options)
    return lambda whole: decision_sheets(decisions, with_summary=whole)


_TITLE = Words("Keputusan kredit", "Credit decisions")
CREDIT = Result(Kind.CUSTOMERS, "kredit, credit, nilai_kredit", _TITLE, [Option.BUKU], _sheets, copies=0)
