"""The columns that are never stored. These rules run before a file's draft is, for every kind of data."""

import re
from dataclasses import dataclass, replace

import numpy as np

from bot.credit.loan_headings import hints_at_outcome, is_asked_of_applicants
from bot.credit.outcomes import outcome_word
from bot.importing.files.classify import traces
from bot.importing.files.classify.rules import Basis, Rule, Verdict, verdict_of
from bot.importing.files.column import Cells
from bot.importing.files.draft import Sheet
from bot.majors.mark_headings import MARK_AND_GRADE, names_subject, subject_and_mark
from bot.reading import (
    ADDRESS,
    ADDRESS_PARTS,
    ASKS_A_MAJOR,
    ASKS_A_WISH,
    CONTACT,
    OF_ONE_LOAN,
    RELATIVES,
    REMARKS,
    Role,
    any_word,
    heading_key,
    unit_of,
    yes_or_no,
)
from bot.reading.dates import MONTH
from core.data import Unit, limits

_DATE = re.compile(
    r"(?:[0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}|[0-9]{1,2}[-/. ][0-9]{1,2}[-/. ][0-9]{2,4})(?:[ t].*)?"
    rf"|(?:[^0-9]{{1,30}}, ?)?(?:[0-9]{{1,2}}[-/. ])?{MONTH}[-/. ](?:[0-9]{{1,2}}, )?[0-9]{{2,4}}(?: .*)?"
    rf"|[0-9]{{1,2}}-{MONTH}|[0-9]{{1,2}}[-/]20[0-9]{{2}}|20[0-9]{{2}}-[01][0-9]",
    re.IGNORECASE,
)
# With its leading zero lost to a spreadsheet, a mobile number is only a number; an NISN starts with zero.
_BARE_NUMBER = re.compile(r"(?:62)?8[0-9]{8,11}(?<!000)|0[0-9]{9}|[0-9](?:\.[0-9]+)?e\+15", re.IGNORECASE)
_HASH = re.compile(r"\$\w{1,8}\$\S{20,}|[0-9a-f-]{32,}|pbkdf2\S+|https?://\S+", re.IGNORECASE)
_NAME = re.compile(r"[^\W\d_][^\W\d_.'’`,-]*+(?:[ .'’`,-]++[^\W\d_]*+){0,7}|\S{1,24}|[^\W\d_]{1,20} ?\S{1,8}")
# "Tempat tinggal: kontrak" is a criterion; with a house number it is not.
_DWELLING = any_word("domisili, tempat tinggal, tinggal di, lokasi")
_PROSE = any_word(
    f"{REMARKS.pattern}, desc, description, deskripsi, uraian, alasan, reason, memo, title, kendala, info,"
    "informasi, kunjungan, kronologi, penyebab"
)
_HEALTH = any_word(
    "penyakit, kesehatan, diagnos\\w+, kebutuhan khusus, disabilitas, illness, disease, medical"
)
_OF_A_PERSON = any_word(
    "no, nomor, user, member, cust\\w*, person, client, borrower, applicant, nasabah, debitur, anggota, "
    "siswa, first, last, middle, depan, belakang, panggilan"
)
_OF_A_GROUP = any_word(
    "sektor, sector, produk, product, cabang, branch, kantor, unit, bank, dealer, kelompok, jenis, "
    "pekerjaan, usaha, wilayah, region, ao, rm, petugas, officer"
)
_FEW_GROUPS = 20
_PERSONAL = any_word("anak ke, saudara, berat badan, tinggi badan, lingkar kepala")
_SPAN_OR_DATE = any_word("periode, jatuh tempo, years, months, days")
_MOST_MONTHS = 1200
_ENOUGH_TO_TELL = 8
_FEW_REMARKS = 16
_NAME_WITHIN = 4
WITHHELD = (Role.PRIVATE, Role.IDENTIFIER, Role.DATE, Role.TEXT)


@dataclass(frozen=True)
class Seen:
    cells: Cells
    sheet: Sheet

    @property
    def heading(self) -> str:
        return heading_key(self.cells.label)

    @property
    def repeats(self) -> bool:
        """Whether it groups people, as against telling them apart."""
        return 0 < self.cells.distinct <= min(self.cells.filled / 4, limits.LEVELS)

    def mostly(self, pattern: re.Pattern[str], *, whole: bool = True) -> bool:
        return self.cells.share(pattern.fullmatch if whole else pattern.search) > 0.5

    def counts_up_to(self, most: float) -> bool:
        return self.cells.numeric and bool(self.cells.filled) and np.abs(self.cells.numbers).max() <= most


def _is(role: Role, why: Basis, when: object) -> Verdict | None:
    return Verdict(role, why) if when else None


def national_number_as_reference(seen: Seen) -> Verdict | None:
    is_own = seen.cells.role is Role.REFERENCE and not OF_ONE_LOAN.search(seen.heading)
    return _is(Role.PRIVATE, Basis.CONTENTS, is_own and seen.mostly(re.compile(traces.NIK)))


def kept_for_reference(seen: Seen) -> Verdict | None:
    # "No" may as well head a phone number.
    dialled = seen.cells.role is Role.NUMBER and seen.mostly(_BARE_NUMBER)
    kept = seen.cells.role not in (Role.VALUE, *WITHHELD) and not dialled
    return _is(seen.cells.role, Basis.HEADING, kept)


def only_yes_or_no(seen: Seen) -> Verdict | None:
    """ "NPWP: ada" says that there is one, and not what it is."""
    flags = seen.cells.share(lambda word: yes_or_no(word) is not None or word in ("0", "1")) == 1
    return _is(Role.VALUE, Basis.CONTENTS, flags and not ADDRESS_PARTS.fullmatch(seen.heading))


def years_at_an_address(seen: Seen) -> Verdict | None:
    of_address = ADDRESS.search(seen.heading) and not re.search(r"\b(rt|rw|no|nomor|kode|id)\b", seen.heading)
    return _is(Role.VALUE, Basis.BOTH, of_address and seen.counts_up_to(_MOST_MONTHS))


def span_of_time(seen: Seen) -> Verdict | None:
    return _is(
        Role.VALUE,
        Basis.BOTH,
        seen.cells.role is Role.DATE and _SPAN_OR_DATE.search(seen.heading) and seen.counts_up_to(360),
    )


def small_counts(seen: Seen) -> Verdict | None:
    """In "No. Dependents", No is short for "number of"."""
    is_count = seen.cells.role is Role.IDENTIFIER and seen.heading.startswith("no ") and seen.repeats
    return _is(Role.VALUE, Basis.BOTH, is_count and seen.cells.numeric and np.median(seen.cells.numbers) < 10)


def place_that_names_the_row(seen: Seen) -> Verdict | None:
    """In a table of provinces, nobody lives at "Provinsi"."""
    if not ADDRESS_PARTS.fullmatch(seen.heading):
        return None
    others = [each for each in seen.sheet.columns if not ADDRESS_PARTS.fullmatch(heading_key(each.label))]
    of_people = any(
        each.role not in (Role.VALUE, Role.NUMBER, Role.DATE)
        or unit_of(each.label) is not Unit.PLAIN
        or hints_at_outcome(each.label)
        or any(map(names_subject, each.header))
        for each in others
    )
    return _is(Role.VALUE, Basis.CONTENTS, not of_people)


def code_of_a_group(seen: Seen) -> Verdict | None:
    """ "Kode Sektor" and "Nama Produk" are categories."""
    is_subject = re.search(r"\b(mapel|matpel|pelajaran|subject)\b", seen.heading)
    of_group = (
        seen.repeats
        and not _OF_A_PERSON.search(seen.heading)
        and (seen.cells.distinct <= _FEW_GROUPS or _OF_A_GROUP.search(seen.heading))
    )
    groups = seen.cells.role is Role.IDENTIFIER and not RELATIVES.search(seen.heading)
    return _is(Role.VALUE, Basis.BOTH, groups and (is_subject or of_group) and not seen.mostly(_BARE_NUMBER))


def code_of_a_subject(seen: Seen) -> Verdict | None:
    """In a short list of codes and subjects."""
    columns = seen.sheet.columns
    is_code = seen.heading.startswith(("kode", "id")) and len(columns) < 6
    return _is(
        Role.VALUE,
        Basis.BOTH,
        is_code
        and any(
            each.distinct == len(each.codes) and each.share(names_subject) >= 0.5 for each in columns[1:3]
        ),
    )


def private_heading(seen: Seen) -> Verdict | None:
    role = Role.PRIVATE if RELATIVES.fullmatch(seen.heading) else seen.cells.role
    return _is(role, Basis.HEADING, seen.cells.role in WITHHELD)


def relatives_name(seen: Seen) -> Verdict | None:
    named = seen.cells.header and RELATIVES.fullmatch(heading_key(seen.cells.header[-1]))
    return _is(Role.PRIVATE, Basis.BOTH, named and not seen.cells.numeric and not seen.repeats)


def childs_body_or_family(seen: Seen) -> Verdict | None:
    """A school's register has them. A study's table without names may be about nothing else."""
    of_pupil = any(re.search(r"\b(nisn?|nipd)\b", heading_key(each.label)) for each in seen.sheet.columns)
    return _is(Role.PRIVATE, Basis.HEADING, _PERSONAL.search(seen.heading) and of_pupil)


def health(seen: Seen) -> Verdict | None:
    told = _HEALTH.search(seen.heading) or seen.cells.share(traces.ILLNESS.search) > 0.3
    return _is(
        Role.PRIVATE, Basis.BOTH, told and not seen.cells.numeric and seen.cells.share(outcome_word) < 0.5
    )


def contact(seen: Seen) -> Verdict | None:
    reachable = re.compile("[0-9][0-9 .-]{6,}(?<!000)$|@")
    return _is(Role.PRIVATE, Basis.BOTH, CONTACT.search(seen.heading) and seen.mostly(reachable, whole=False))


def home_with_a_number(seen: Seen) -> Verdict | None:
    housed = seen.mostly(re.compile("[a-z].*[0-9]", re.IGNORECASE), whole=False)
    return _is(Role.PRIVATE, Basis.BOTH, _DWELLING.search(seen.heading) and housed and not seen.repeats)


def geography_in_words(seen: Seen) -> Verdict | None:
    """With numbers it is the subject."""
    return _is(
        Role.PRIVATE,
        Basis.BOTH,
        seen.heading == "geography" and seen.cells.number_share < 0.2 and seen.cells.filled,
    )


def private_by_its_looks(seen: Seen) -> Verdict | None:
    bare = unit_of(seen.cells.label) is not Unit.MONEY and seen.mostly(_BARE_NUMBER)
    found = bare or seen.mostly(traces.PRIVATE, whole=False) or seen.mostly(_HASH)
    return _is(Role.PRIVATE, Basis.CONTENTS, found)


def dates(seen: Seen) -> Verdict | None:
    return _is(Role.DATE, Basis.CONTENTS, seen.mostly(_DATE) and seen.cells.number_share < 0.5)


def remarks(seen: Seen) -> Verdict | None:
    """Unless they are a few short words, which may be the outcome or a purpose."""
    cells = seen.cells
    if not _PROSE.search(seen.heading) or cells.numeric or cells.share(outcome_word) >= 0.5:
        return None
    short = cells.share(lambda word: len(word.split()) <= 3) > 0.8
    few = cells.distinct <= min(_FEW_REMARKS, cells.filled / 3)
    return _is(Role.TEXT, Basis.BOTH, not (short and few))


def unheaded_names(seen: Seen) -> Verdict | None:
    """Where no heading says "Nama", the first column that could hold names does."""

    def could(cells: Cells) -> bool:
        wordy = cells.number_share < 0.2 and cells.distinct > 0.6 * len(cells.codes)
        name = heading_key(cells.label)
        # Such as "NM_PMJ".
        headed = cells.role is Role.VALUE or (
            name.startswith(("nama ", "nm ")) and cells.role is Role.IDENTIFIER
        )
        private = RELATIVES.search(name) or any(
            rule(Seen(cells, seen.sheet)) for rule in (contact, private_by_its_looks, dates)
        )
        return bool(headed and wordy and cells.share(_NAME.fullmatch) > 0.8 and not private)

    near = seen.sheet.columns[:_NAME_WITHIN]
    described = any(each.search(seen.heading) for each in (_PROSE, _HEALTH, _DWELLING))
    if (
        seen.cells not in near
        or seen.sheet.with_role(Role.NAME)
        or described
        or is_asked_of_applicants(seen.cells.label)
    ):
        return None
    return _is(Role.VALUE, Basis.CONTENTS, next(filter(could, near), None) is seen.cells)


def answers_to_a_choice(seen: Seen) -> Verdict | None:
    """A form's checkboxes give "Fisika, Kimia, Biologi", and a programme's name may be a long one."""
    subjects = (
        ASKS_A_WISH.match(seen.heading)
        and seen.cells.share(lambda word: names_subject(word.partition(",")[0])) > 0.5
    )
    programmes = (
        ASKS_A_WISH.match(seen.heading)
        and ASKS_A_MAJOR.search(seen.heading)
        and seen.cells.distinct <= limits.MAJORS
    )
    return _is(Role.VALUE, Basis.BOTH, subjects or programmes)


def marks_in_words(seen: Seen) -> Verdict | None:
    """Such as "85 (Baik)" and "Kimia 85"."""
    worded = (
        not seen.cells.numeric
        and seen.cells.share(lambda word: MARK_AND_GRADE.fullmatch(word) or subject_and_mark(word)) > 0.5
    )
    return _is(Role.VALUE, Basis.CONTENTS, worded)


def sentences(seen: Seen) -> Verdict | None:
    """Several words a cell, and most cells unlike any other; or whole sentences, however often."""
    cells = seen.cells
    wordy = cells.number_share < 0.5 and cells.share(lambda word: len(word.split()) >= 3) > 0.5
    own = cells.distinct > 0.6 * cells.filled and (cells.filled > 2 or len(cells.codes) >= _ENOUGH_TO_TELL)
    # A few rows of "SHM No. 12" or "1 sampai 2 juta" prove nothing.
    enough = cells.filled >= 2 * _ENOUGH_TO_TELL or not is_asked_of_applicants(cells.label)
    long = cells.share(lambda word: len(word.split()) >= 2 * traces.WORDS_OF_A_NOTE) > 0.5
    sparse_notes = cells.filled < len(cells.codes) / 2 and wordy and not is_asked_of_applicants(cells.label)
    return _is(
        Role.TEXT, Basis.CONTENTS, (wordy and own and enough) or long or (sparse_notes and not seen.repeats)
    )


def text_unlike_anyone_elses(seen: Seen) -> Verdict | None:
    cells = seen.cells
    fewest = 4 * _ENOUGH_TO_TELL if is_asked_of_applicants(cells.label) else _ENOUGH_TO_TELL
    words = int(cells.odd.sum())
    own = words > limits.LEVELS or (cells.filled >= fewest and words > 0.8 * cells.filled)
    return _is(Role.IDENTIFIER, Basis.CONTENTS, own and not cells.numeric)


def serial_numbers(seen: Seen) -> Verdict | None:
    """Long whole numbers of one length, each its own, that start alike or only go up."""
    cells, numbers = seen.cells, seen.cells.numbers
    if not cells.numeric or cells.distinct < max(_ENOUGH_TO_TELL, 0.95 * len(cells.codes)):
        return None
    low, high = numbers.min(), numbers.max()
    one_length = low >= 10_000 and len(f"{low:.0f}") == len(f"{high:.0f}") and not (numbers % 1).any()
    serial = high - low < 0.05 * low or (np.diff(numbers) > 0).all() or low >= 1e11
    sums = (
        unit_of(cells.label) is Unit.MONEY or is_asked_of_applicants(cells.label) or not (numbers % 50).any()
    )
    return _is(Role.IDENTIFIER, Basis.CONTENTS, one_length and serial and not sums)


def numbers_too_long_for_a_sum(seen: Seen) -> Verdict | None:
    """Ten digits or more, and not round: a pension's or a card's number."""
    numbers = seen.cells.numbers[seen.cells.numbers != 0]
    long = len(numbers) > 2 and ((numbers >= 1e9) & (numbers % 1 == 0) & (numbers % 100 != 0)).mean() > 0.8
    is_sum = unit_of(seen.cells.label) is Unit.MONEY or is_asked_of_applicants(seen.cells.label)
    return _is(Role.IDENTIFIER, Basis.CONTENTS, long and not is_sum)


RULES: tuple[Rule[Seen], ...] = (
    national_number_as_reference,
    kept_for_reference,
    only_yes_or_no,
    years_at_an_address,
    span_of_time,
    small_counts,
    place_that_names_the_row,
    code_of_a_group,
    code_of_a_subject,
    answers_to_a_choice,
    unheaded_names,
    private_heading,
    relatives_name,
    childs_body_or_family,
    health,
    contact,
    home_with_a_number,
    geography_in_words,
    private_by_its_looks,
    dates,
    remarks,
    marks_in_words,
    sentences,
    text_unlike_anyone_elses,
    serial_numbers,
    numbers_too_long_for_a_sum,
)


def without_private(sheet: Sheet) -> Sheet:
    return replace(sheet, columns=[_screened(Seen(cells, sheet)) for cells in sheet.columns])


def _screened(seen: Seen) -> Cells:
    if seen.cells.withheld:
        return seen.cells
    cells, role = seen.cells, verdict_of(RULES, seen).role
    if role not in WITHHELD:
        return traces.without_traces(cells)
    # Which rows had the same cell stays known, to tell namesakes apart.
    size = len(cells.texts)
    return Cells(
        cells.header, cells.codes, [""] * size, np.full((2, size), np.nan), np.zeros(size, bool), None, role
    )
