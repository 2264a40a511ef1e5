"""Whether a loan book is a list of loans that are still running, and of what day."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.credit.loan_headings import part_of_loan
from bot.credit.outcomes import REPAID
from bot.importing.files.answers import NO, YES, Answers, Question, Topic
from bot.importing.files.classify.dates import days_of, fact_of
from bot.importing.files.classify.fields import FileField
from bot.importing.files.classify.outcome_words import BAD, Outcomes, read_outcomes
from bot.reading import Role, key
from bot.reading.dates import end_of_month, today
from core.credit.book import Stage
from core.credit.loans import Part
from core.credit.running import still_owing
from core.data import AS_OF, STARTED, Fact

# A few loans may be dated after their list, by a slip.
_MOST = 0.98
# Too few to learn from, so nothing hangs on the answer.
_FEWEST_LOANS = 30


def dates_of(fields: Sequence[FileField]) -> dict[Fact[date | None], list[date | None]]:
    dated = (each.cells[0] for each in fields if each.role is Role.LOAN_DATE)
    return {fact: days_of(cells) for cells in dated if (fact := fact_of(cells.label))}


def list_date(fields: Sequence[FileField], titled: str, answers: Answers) -> str:
    """Empty for a history of finished loans. `titled` is the date in its title or its name, if any."""
    column = next((each.cells[0] for each in fields if each.role is Role.OUTCOME), None)
    found = read_outcomes(column, answers) if column else None
    if not found or not found.pair or not found.pair.repayment:
        return ""
    not_bad = [word for word, meaning in found.meanings.items() if meaning != BAD]
    running = [word for word in not_bad if found.stage_of(word, listed=True) not in (None, Stage.ENDED)]
    if said := answers.get(Topic.AS_OF):
        answers.get(Topic.RUNNING)
        return "" if said == NO else said
    dates = dates_of(fields)
    if AS_OF in dates:
        return str(max(filter(None, dates[AS_OF])))
    starts = sorted(filter(None, dates.get(STARTED, ())))
    latest = starts[int(_MOST * (len(starts) - 1))] if starts else None
    titled = titled if not latest or titled >= str(latest) else ""
    if not running:
        return ""
    remembered = answers.get(Topic.RUNNING)
    if titled and (latest or remembered == YES):
        return titled
    worded = any(_says_running(found, word) for word in running)
    signs = _still_owed(fields, found) or (worded and (latest or titled))
    if remembered == NO or not (remembered or (signs and len(found.codes) >= _FEWEST_LOANS)):
        return ""
    last_month = today().replace(day=1) - timedelta(1)
    guesses = [titled] if titled else [min(end_of_month(latest), today()) if latest else last_month, today()]
    raise Question(Topic.AS_OF, options=(*dict.fromkeys(map(str, guesses)), NO), example=str(latest or ""))


def _says_running(found: Outcomes, word: str) -> bool:
    """ "Lancar" may; a 0 or a "Good" is from a study of finished loans."""
    known = found.words.known(word)
    return found.stage_of(word, listed=False) is not None or (known is not None and known.pair is REPAID)


def _still_owed(fields: Sequence[FileField], found: Outcomes) -> bool:
    """With no term beside it, a bare "Saldo" may as well be savings."""
    parts = [(each, part_of_loan(each.label)) for each in fields]
    has_term = any(part is Part.TERM for _, part in parts)
    return any(
        still_owing(each.cells[0].rough_numbers()[found.codes == 1])
        for each, part in parts
        if part is Part.BALANCE and (has_term or key(each.label) not in ("saldo", "balance"))
    )
