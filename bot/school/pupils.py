"""Pupils as a kind of data."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from bot.datasets import column_changes, criteria_words
from bot.datasets.calls import EditRow
from bot.datasets.column_changes import ADD, REMOVE, SWITCH_OFF, SWITCH_ON
from bot.datasets.fields import CLASS_FIELD, NAME_FIELD, Place, reference_field
from bot.datasets.kinds import Change, DataKind, KindWords, Passed
from bot.datasets.lookup import column_named, place_named
from bot.datasets.row_sheets import value_column
from bot.datasets.row_view import VALUES_IN_A_LIST
from bot.engine import Context
from bot.majors import major_words as say
from bot.majors import packages
from bot.majors.calls import AddPupil, FindMajors, ListPupils, MovePupil, SetElectives
from bot.majors.exports import MAJORS, export_header, mark_columns, term_columns
from bot.majors.mark_headings import read_heading
from bot.majors.pupil_fields import MOVE_FIELD, PLACEMENT_FIELD, PUPIL_FIELDS
from bot.majors.subjects import LANGUAGES, TOTALS, is_summary, subject_of
from bot.reading import Call, Option, Options, first_word, is_blank, key, unit_of, value_words
from bot.school import school_words
from bot.school.class_sheets import CLASS_LISTS
from bot.school.letters import send_letters
from bot.ui import Button, Refusal, Reply, Words, bold, lines, mark, number, shortened, table, title
from bot.ui.sheets import SheetColumn
from core.data import BY_HAND, Column, Kind, Row, Table, Unit
from core.majors import ledger
from core.majors.ledger import ELECTIVES, INTEREST, Pupils, PupilSchema, Scale
from core.majors.marks import major_marks, over_terms
from storage.datasets import Revealed

_ENDS_IN_CLASS = re.compile(r" ((?:XII|XI|X|IX|VIII|VII)[.-](?:[0-9]{1,2}|[A-Z]))$", re.IGNORECASE)


class PupilsKind(DataKind):
    kind, example, of_subjects = Kind.PUPILS, ledger.EXAMPLE, True
    words = KindWords(
        name=Words("Siswa", "Pupils"),
        row=Words("siswa", "pupil"),
        empty=Words("siswa", "pupils"),
        add=Words("Tambah siswa", "Add a pupil"),
        run=Words("Tentukan jurusan", "Find majors"),
        export=Words("Data siswa", "Pupils"),
        criteria=Words("Jurusan dan mapel", "Majors and subjects"),
        no_values=value_words.no_marks,
        sample_name="Ani Lestari",
    )
    add, listing, run = AddPupil, ListPupils, FindMajors
    reference = reference_field(Words("NIS", "NIS"), "NIS", long_numbers=False)
    fields, results = PUPIL_FIELDS, (MAJORS, CLASS_LISTS)
    changes = (
        Change(ADD, partial(column_changes.add, packages.with_subject)),
        Change(REMOVE, packages.remove_major_or_subject),
        SWITCH_ON,
        SWITCH_OFF,
        Change("jurusan, major, majors, paket", packages.set_major, packages.start_majors),
        Change("mapel, subject", packages.set_subject),
        Change("bobot, weight, weights", packages.set_weights),
        Change("skala, scale", packages.set_scale),
    )

    def run_button(self, class_name: str | None = None) -> Button:
        return Button(self.words.run(), FindMajors(Options(kelas=class_name)))

    def identity(self, heading: str) -> str:
        return subject.identity if (subject := subject_of(heading)) else key(heading)

    def names_a_column(self, heading: str) -> bool:
        return subject_of(heading) is not None

    def typed_heading(self, schema: PupilSchema, heading: str, found: Place | None) -> Place | Passed | None:
        # Where a dataset has one mark for languages, "B. Indo" is that mark.
        if found is None and self.identity(heading) in LANGUAGES:
            found = place_named(schema, "Bahasa")
        unwanted = found is None and (is_summary(heading) or unit_of(heading) is Unit.SEX)
        # As in a file, a column "Jurusan" is an earlier result and no counsellor's word.
        return Passed.SKIPPED if unwanted or found is PLACEMENT_FIELD else found

    def checked_name(self, row: Row, line: str) -> Row:
        if TOTALS.fullmatch(key(row.name)) and '"' not in line:
            raise Refusal(say.not_a_pupil(row.name))
        return row

    def name_and_more(self, text: str) -> dict[Place, str]:
        found = _ENDS_IN_CLASS.search(text)
        return (
            {NAME_FIELD: text[: found.start()], CLASS_FIELD: found[1]}
            if found
            else super().name_and_more(text)
        )

    def table_text(self, rows: Pupils) -> str:
        majors = rows.schema.majors
        if len(majors) > VALUES_IN_A_LIST:
            return ""
        header = ["", *(shortened(major.name, 6 if len(majors) < 4 else 4) for major in majors)]
        marks = zip(rows.rows(), major_marks(rows).tolist(), strict=True)
        return table(
            [header, *([title(row), *(mark(each, 1) for each in line)] for row, line in marks)], clip=True
        )

    def schema_text(self, schema: PupilSchema) -> str:
        def subject(column: Column) -> str:
            off = f" ({criteria_words.exclusion(column.left_out)})" if column.left_out else ""
            return column.name + (f" ×{number(column.weight)}" if column.weight != 1 else "") + off

        packed = {
            each.name: ", ".join(subject(schema.at(slot)) for slot in each.subjects) for each in schema.majors
        }
        others = ", ".join(subject(column) for column in schema.columns if column.slot not in schema.counted)
        return lines(
            *(f"{bold(name)}: {subjects or say.no_subjects()}" for name, subjects in packed.items()),
            others and f"{say.for_no_major()}: {others}",
            {Scale.RAW: say.raw_scale(), Scale.RELATIVE: say.relative_scale(), None: ""}[schema.scale],
            say.terms_averaged(schema.term_names) if len(schema.term_names) > 1 else "",
        )

    def detail_named(self, schema: PupilSchema, name: str) -> int | None:
        """Such as "Fisika semester 2"."""
        heading = read_heading((name,))
        subject = column_named(schema, heading.subject) if heading.term else None
        if not subject or column_named(schema, name):
            return None
        terms = schema.terms_of(subject).items()
        slots = [column.slot for term, column in terms if heading.term in (term, term.split()[0])]
        if not slots:
            raise Refusal(say.no_such_term(subject.name, heading.term, [term for term, _ in terms]))
        return slots[0]

    def detail_text(self, schema: PupilSchema, row: Row, column: Column) -> str:
        marks = {term.split()[0]: row.value(each) for term, each in schema.terms_of(column).items()}
        shown = [f"{term}: {mark(value)}" for term, value in marks.items() if not math.isnan(value)]
        return (
            (say.terms_overruled if column.slot in row[BY_HAND] else say.of_terms)("; ".join(shown))
            if len(shown) > 1
            else ""
        )

    async def edited(
        self, context: Context, dataset: Revealed[PupilSchema], old: Row, new: Row, call: EditRow
    ) -> tuple[Row, list[Button]]:
        """A term's mark that is changed makes the subject's the mean of its terms again."""
        schema, values = dataset.schema, Table.of(dataset.schema, [new]).values
        for subject in schema.columns:
            if any(new.cell(each) != old.cell(each) for each in schema.terms_of(subject).values()):
                new = new.with_value(subject.slot, float(over_terms(schema, subject, values)[0]))
                new = new.with_fact(BY_HAND, tuple(each for each in new[BY_HAND] if each != subject.slot))
        return new, []

    def instead_of_edit(self, schema: PupilSchema, row: Row, changes: Mapping[Place, str]) -> Call | None:
        """After a lock, a change of place is a move."""
        moves = [
            text
            for place, text in changes.items()
            if place is MOVE_FIELD or (place is PLACEMENT_FIELD and schema.locked_majors)
        ]
        if moves and (len(changes) > 1 or is_blank(moves[0])):
            raise Refusal(say.move_instead())
        return MovePupil(f"#{row.number} {moves[0]}") if moves else None

    def after_import(self, rows: Pupils) -> tuple[str, list[Button]]:
        wished = any(rows[ELECTIVES]) or any(rows[INTEREST])
        return "", [Button(school_words.demand_button(), SetElectives())] if wished else []

    async def other_export(self, context: Context, options: Options) -> Reply | None:
        is_letter, wanted = first_word(options.rest, dict.fromkeys(("surat", "letter", "letters"), True))
        if not is_letter:
            return None
        replace(options, rest=wanted).check(context.command, [Option.REST, Option.KELAS])
        return await send_letters(context, replace(options, rest=wanted))

    def details(self, rows: Pupils) -> list[SheetColumn]:
        return term_columns(rows)

    def value_columns(self, rows: Pupils, *, template: bool = False) -> list[SheetColumn]:
        headers = {column: export_header(rows.schema, column) for column in rows.schema.stored}
        # Nobody should fill in an average that is worked out anyway.
        sole = {column.name for column, header in headers.items() if header is None}
        majors = [each for each in mark_columns(rows) if not template or each.header in sole]
        return [
            *majors,
            *(value_column(rows, column, header) for column, header in headers.items() if header),
        ]
