"""Whether a file holds pupils, customers or something else."""

from collections.abc import Sequence

from bot.credit.loan_headings import hints_at_outcome, is_asked_of_applicants, is_vague
from bot.datasets.lookup import column_named
from bot.importing.files.answers import Answers, Question, Topic
from bot.importing.files.classify.ledger import TAGGED
from bot.importing.files.classify.loan_rules import words_of
from bot.importing.files.column import Cells
from bot.importing.files.draft import Sheet
from bot.majors.mark_headings import names_subject
from bot.reading import ASKS_A_MAJOR, ASKS_A_WISH, Role, any_word, heading_key, unit_of
from core.data import Kind, Schema, Unit

_OF_PUPILS = any_word(
    "nis, nisn, nipd, siswa, peserta didik, murid, kkm, rombel, rapor, raport, mapel, iq, psikotes"
)
_OF_MARKS = any_word(
    "jurusan, peminatan, ujian, un, uts, uas, semester, ukk, prakerin, sikap, kelulusan, ekskul, prestasi"
)
_OF_CUSTOMERS = any_word(
    "nasabah, pelanggan, debitur, pemohon, peminjam, rekening, tenor, hasil, "
    "peluang, pinjaman, kredit, plafond?,"
    "angsuran, pembiayaan, deposito, principal, disbursement, tabungan, koperasi, jaminan, agunan, "
    "kolektibilitas, loans?, credit, "
    "borrower, customer, unpaid, applicant, debt, default"
)
_OF_A_HOUSEHOLD = any_word("ayah, ibu, wali, ortu, orang tua")


def kind_of(sheets: Sequence[Sheet], file_name: str, answers: Answers, in_use: Sequence[Schema]) -> Kind:
    """`in_use` are the schemas of the chat's current datasets."""
    if answer := answers.get(Topic.KIND, among=tuple(Kind)):
        return Kind(answer)
    columns = [cells for sheet in sheets for cells in sheet.columns]
    for schema in in_use:
        found = {column_named(schema, cells.label) for cells in columns}
        if schema.stored and not {column for column in schema.criteria() if column.ratio is None} - found:
            return schema.kind
    columns = [cells for cells in columns if cells.role is not Role.AGE]
    pupils = _signs_of_pupils(columns) + 2 * any(sheet.subject for sheet in sheets)
    customers = _signs_of_customers(columns)
    if max(pupils, customers) < 2:
        pupils += 2 * bool(
            _OF_PUPILS.search(heading_key(file_name)) or _OF_MARKS.search(heading_key(file_name))
        )
        customers += 2 * bool(_OF_CUSTOMERS.search(heading_key(file_name).replace("hasil", "")))
    # A school's list may say who has paid their fees.
    clear = max(pupils, customers) >= max(2, 3 * min(pupils, customers))
    # A general dataset with no columns yet is waiting for a file, but perhaps not for a ledger.
    waiting = any(schema.kind is Kind.GENERAL and not schema.columns for schema in in_use)
    if clear != waiting:
        return Kind.GENERAL if waiting else Kind.PUPILS if pupils > customers else Kind.CUSTOMERS
    raise Question(Topic.KIND, options=tuple(Kind))


def _signs_of_pupils(columns: list[Cells]) -> int:
    columns = [cells for cells in columns if not (cells.withheld and names_subject(cells.label))]
    named = [
        cells
        for cells in columns
        if any(names_subject(each) or TAGGED.fullmatch(each) for each in cells.header)
    ]
    return (
        2 * sum(not cells.filled or cells.share(lambda word: word[0].isdigit()) >= 0.5 for cells in named)
        + 2 * bool(_OF_PUPILS.search(heading_key(" ".join(cells.label for cells in columns))))
        + min(len({found for cells in columns for found in _OF_MARKS.findall(heading_key(cells.label))}), 2)
        + 4 * any(heading_key(cells.label) in ("nis", "nisn", "nipd") for cells in columns)
        + 2
        * any(
            cells.role is Role.INTEREST
            or (
                ASKS_A_WISH.match(heading_key(cells.label))
                and (cells.share(names_subject) > 0.5 or ASKS_A_MAJOR.search(heading_key(cells.label)))
            )
            for cells in columns
        )
        + 2
        * any(
            not cells.numeric and cells.distinct > 2 and cells.share(names_subject) > 0.5 for cells in columns
        )
    )


def _signs_of_customers(columns: list[Cells]) -> int:
    """A school's register has the parents' income."""
    own = [cells for cells in columns if not _OF_A_HOUSEHOLD.search(heading_key(cells.label))]
    worded = [cells for cells in own if (words := words_of(cells)) and words.known_share >= 0.5]
    terms = {found for cells in own for found in _OF_CUSTOMERS.findall(heading_key(cells.label))}
    return (
        3 * any(hints_at_outcome(cells.label) and not is_vague(cells.label) for cells in worded)
        + bool(worded)
        + sum(unit_of(cells.label) in (Unit.MONEY, Unit.AGE) for cells in own)
        + min(len(terms), 3)
        + (bool(terms) and sum(is_asked_of_applicants(cells.label) for cells in own) > 2)
    )
