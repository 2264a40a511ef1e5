"""What one sheet of a workbook says about another."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce

import numpy as np

from bot.credit.outcomes import section_outcome
from bot.importing.files.column import Cells
from bot.importing.files.draft import Sheet
from bot.importing.files.reshape.marks_apart import names_subjects
from bot.majors.mark_headings import is_part, names_subject
from bot.majors.subjects import is_summary
from bot.majors.terms import term_in
from bot.reading import Role, key
from core.data import limits


def subject_codes(sheets: list[Sheet]) -> list[Sheet]:
    """A list of codes and subjects gives the subjects for the headings or cells of the others."""
    codes: dict[str, str] = {}
    for sheet in (each for each in sheets if len(each.row_numbers) <= limits.COLUMNS):
        named = [
            cells
            for cells in sheet.columns[1:3]
            if cells.distinct == len(cells.codes) and cells.share(names_subject) >= 0.5
        ]
        if named and sheet.columns[0].role is not Role.NAME:
            before = sheet.columns[sheet.columns.index(named[0]) - 1]
            codes |= {
                key(code): name for code, name in zip(before.by_row(), named[0].by_row(), strict=True) if code
            }

    def decoded(cells: Cells) -> Cells:
        if names_subjects(cells) and cells.share(lambda word: key(word) in codes) > 0.5:
            return Cells.of(("Mapel",), [codes.get(key(word), word) for word in cells.by_row()])
        # A heading that is only a number is more likely a term or a test.
        return replace(
            cells,
            header=tuple(each if each.isdigit() else codes.get(key(each), each) for each in cells.header),
        )

    return [
        replace(sheet, columns=list(map(decoded, sheet.columns)))
        if codes and sheet.with_role(Role.NAME)
        else sheet
        for sheet in sheets
    ]


def sheets_named_for_a_part(sheets: list[Sheet]) -> list[Sheet]:
    """ "Pengetahuan" and "Keterampilan" are two rows for each pupil."""
    parts = [
        each for each in sheets if is_part(each.name) and not term_in(each.name) and not is_summary(each.name)
    ]
    parts = [each for each in parts if not any(map(str.isdigit, each.name)) and key(each.name) != "nilai"]
    return _stacked(sheets, parts, "Aspek", lambda name: name)


def sheets_named_for_an_outcome(sheets: list[Sheet]) -> list[Sheet]:
    return _stacked(sheets, [each for each in sheets if section_outcome(each.name)], "hasil", section_outcome)


def _stacked(
    sheets: list[Sheet], parts: list[Sheet], heading: str, word: Callable[[str], str]
) -> list[Sheet]:
    """The parts as one sheet, with a column that says which each row came from."""
    if len(parts) < 2 or len({tuple(cells.header for cells in each.columns) for each in parts}) > 1:
        return sheets
    columns = [
        replace(
            Cells.of(same[0].header, [cell for cells in same for cell in cells.as_given()]),
            withheld=same[0].withheld,
        )
        for same in zip(*(each.columns for each in parts), strict=True)
    ]
    telling = Cells.of((heading,), [word(each.name) for each in parts for _ in each.row_numbers])
    whole = replace(
        parts[0],
        name=" + ".join(each.name for each in parts),
        columns=[*columns, telling],
        row_numbers=np.concatenate([each.row_numbers for each in parts]),
        skipped=np.concatenate([each.skipped for each in parts]),
        shifted=np.concatenate([each.shifted for each in parts]),
    )
    return [whole, *(each for each in sheets if each not in parts)]


RULES: tuple[Callable[[list[Sheet]], list[Sheet]], ...] = (
    subject_codes,
    sheets_named_for_a_part,
    sheets_named_for_an_outcome,
)


def joined(sheets: list[Sheet]) -> list[Sheet]:
    return reduce(lambda found, rule: rule(found), RULES, sheets) if len(sheets) > 1 else sheets
