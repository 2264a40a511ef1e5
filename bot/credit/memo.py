"""/ekspor memo: one decision on one page."""

from bot.credit import credit_words, records
from bot.credit import record_words as say
from bot.credit.customer_fields import SUBMITTER_FIELD
from bot.datasets.calls import Export
from bot.datasets.kinds import about
from bot.datasets.targets import find_row, with_rows
from bot.engine import Context
from bot.reading import Options
from bot.reading.dates import today
from bot.ui import Attachment, Refusal, Reply, bold, day_text, number, shortened, title
from bot.ui.documents import Grid, Text, as_docx
from bot.ui.sheets import file_name
from core.credit.book import DECISION, STAGE, CreditSchema, Decision, is_application
from core.data import REFERENCE, SUBMITTER, Kind, Row
from storage.datasets import Dataset

# What one page holds.
_MOST_CRITERIA, _MOST_REASONS, _LONGEST_CELL, _LONGEST_LINE, _LONGEST_NOTE = 14, 6, 40, 190, 560


async def send_memo(context: Context, wanted: str) -> Reply:
    """For an application that is still open it holds today's advice, to decide from."""
    if not wanted:
        raise Refusal(say.which_memo())
    dataset = with_rows(context.dataset(Kind.CUSTOMERS))
    row = await find_row(context, dataset, wanted, lambda found: Export(None, Options(rest=f"memo #{found}")))
    if not row[DECISION] and not is_application(row):
        raise Refusal(say.no_memo(title(row)))
    decision = row[DECISION] or await records.with_grounds(context, dataset, row, Decision(accepted=False))
    return await context.file(
        lambda: _memo(dataset, context.owner.title, row, decision), f"{bold(say.memo_title())} · {title(row)}"
    )


def _memo(dataset: Dataset[CreditSchema], lender: str, row: Row, decision: Decision) -> Attachment:
    schema, decided = dataset.schema, row[DECISION] is not None
    facts = [
        (say.applicant_label(), title(row, 80)),
        (about(schema).reference.label(), row[REFERENCE]),
        (SUBMITTER_FIELD.label(), row[SUBMITTER]),
        (say.decided_by(), decision.author if decided else ""),
        (say.date_label(), credit_words.day_of(decision)),
        (say.advice_label(), records.advice_text(schema, decision)),
    ]
    verdict = credit_words.verdict(1 if decision.accepted else -1) if decided else say.undecided()
    summed, others, why = (
        _within_a_page(decision),
        records.other_inputs(decision),
        say.why(decision) if decided else "",
    )
    warned = say.warnings(decision, lent=row[STAGE] is not None, changed=records.changed_since(schema, row))
    blocks: list[Text | Grid] = [
        Text(say.memo_title(), 16, bold=True),
        *([Text(shortened(lender, 90))] if lender else []),
        Text(f"{credit_words.decision_label()}: {verdict}", 13, bold=True, gap=6),
        *([Text(why)] if why else []),
        *(
            Text(shortened(each.replace("⚠️", "(!)"), _LONGEST_LINE), bold=True)
            for each in warned.splitlines()
        ),
        Text("", 4),
        Grid([[name, shortened(text, _LONGEST_LINE)] for name, text in facts if text], (0.22, 0.78)),
        Text(say.reasons_title(), 11, bold=True, gap=8),
        *(
            Text(shortened(each.replace("⚠️", "(!)"), _LONGEST_LINE), 9)
            for each in decision.reasons[:_MOST_REASONS]
        ),
        *(
            [Text("", 4), Grid([say.memo_headers(), *summed], (0.44, 0.44, 0.12), ruled=True)]
            if summed
            else [Text(say.not_kept())]
        ),
        *([Text(shortened(say.other_inputs(others), _LONGEST_NOTE), 9, gap=6)] if others else []),
        Text("", gap=6),
        Grid([[say.decided_by(), say.checked_by()], ["\n\n" + "." * 50] * 2], (0.5, 0.5)),
    ]
    footer = " · ".join([shortened(dataset.name, 60), f"#{row.number}", say.printed(day_text(today()))])
    return as_docx(file_name("memo", dataset.name, str(row.number)), blocks, footer)


def _within_a_page(decision: Decision) -> list[list[str]]:
    """The weakest criteria share a line, so that it still adds up."""
    summed = records.sum_of(decision)
    weakest = sorted(decision.parts, key=lambda part: -abs(part[1]))[_MOST_CRITERIA:]
    shown = [line for line in summed if line[0] not in dict(weakest)]
    if weakest:
        rest = number(sum(points for _, points in weakest), signed=True)
        shown.insert(_MOST_CRITERIA + 1, (credit_words.other_criteria(), "", rest))
    return [[shortened(cell, _LONGEST_CELL) for cell in line] for line in shown]
