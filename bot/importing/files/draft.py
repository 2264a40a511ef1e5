"""A file's tables, with private columns already gone: what a preview keeps until **Simpan**."""

import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from bot.importing.files.column import Cells
from bot.reading import (
    Role,
)
from core.data import Bools, Ints

_ARRAYS = ("codes", "readings", "odd")


@dataclass(frozen=True, eq=False)
class Sheet:
    name: str
    # From the title above the table, if it names one.
    class_name: str
    # As a spreadsheet program numbers them.
    row_numbers: Ints
    # Those that are nobody: KKM, totals, signatures.
    skipped: Ints
    # Rows of a text file with more separators than the header, whose values have slid.
    shifted: Bools
    columns: list[Cells]
    # Likewise from the title: whose term and which subject's marks these are.
    term: str = ""
    subject: str = ""
    # Likewise the date of a list of loans, as 2026-06-30.
    as_of: str = ""
    # Whether its rows are answers to a form. They are then in the order that they were given in.
    is_form: bool = False
    # Whether Timbang wrote it. This is worked out from the file's name, and is not in a draft.
    exported: bool = False

    def with_role(self, role: Role) -> Cells | None:
        return next((column for column in self.columns if column.role is role), None)

    @property
    def headerless(self) -> bool:
        return not any(column.header for column in self.columns)


def dump(sheets: Sequence[Sheet]) -> bytes:
    arrays: dict[str, Any] = {}
    for at, sheet in enumerate(sheets):
        arrays |= {
            f"{at}.rows": sheet.row_numbers,
            f"{at}.skipped": sheet.skipped,
            f"{at}.shifted": sheet.shifted,
        }
        for index, column in enumerate(sheet.columns):
            arrays |= {f"{at}.{index}.{name}": getattr(column, name) for name in _ARRAYS}
            arrays |= {} if column.units is None else {f"{at}.{index}.units": column.units}
            arrays[f"{at}.{index}.texts"] = _bytes("\n".join(column.texts))
    outline = [
        (
            sheet.name,
            sheet.class_name,
            [(each.header, each.withheld) for each in sheet.columns],
            sheet.term,
            sheet.subject,
            sheet.as_of,
            sheet.is_form,
        )
        for sheet in sheets
    ]
    file = io.BytesIO()
    # Compressing takes time, and is worth it where blank cells would take most of the room.
    columns = [column for sheet in sheets for column in sheet.columns]
    sparse = sum(each.filled for each in columns) < sum(len(each.codes) for each in columns) / 4
    (np.savez_compressed if sparse else np.savez)(file, outline=_bytes(json.dumps(outline)), **arrays)
    return file.getvalue()


def load(content: bytes) -> list[Sheet]:
    with np.load(io.BytesIO(content)) as arrays:

        def column(place: str, header: list[str], withheld: str) -> Cells:
            codes, readings, odd = (arrays[f"{place}.{name}"] for name in _ARRAYS)
            texts = arrays[f"{place}.texts"].tobytes().decode().split("\n")
            return Cells(tuple(header), codes, texts, readings, odd, arrays.get(f"{place}.units"), withheld)

        return [
            Sheet(
                name,
                class_name,
                arrays[f"{at}.rows"],
                arrays[f"{at}.skipped"],
                arrays[f"{at}.shifted"],
                [column(f"{at}.{index}", *traits) for index, traits in enumerate(columns)],
                *titled,
            )
            for at, (name, class_name, columns, *titled) in enumerate(json.loads(arrays["outline"].tobytes()))
        ]


def _bytes(text: str) -> Any:
    return np.frombuffer(text.encode(), dtype=np.uint8)
