"""Files that cannot be read, each under words that its refusal must hold."""

import io
import zipfile

import xlsxwriter

from core.data import limits
from tests.support import FILES, LEDGER, csv_bytes, xlsx_bytes


def with_stray_cell(place):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for index, row in enumerate(LEDGER):
            sheet.write_row(index, 0, row)
        sheet.write(place, "x")
    return file.getvalue()


def _zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, content)
    return file.getvalue()


UNREADABLE = {
    "PDF": lambda: b"%PDF-1.7 ...",
    "foto": lambda: b"\xff\xd8\xff\xe0 JFIF",
    "rusak": lambda: xlsx_bytes(Leger=LEDGER)[:-300],
    "kata sandi": lambda: (FILES / "terkunci.xlsx").read_bytes(),
    "bukan berkas tabel": lambda: _zipped("word/document.xml", "<w/>"),
    "200 MiB": lambda: _zipped("xl/workbook.xml", bytes(limits.UNPACKED_BYTES + 1)),
    "20 MiB": lambda: bytes(limits.FILE_BYTES + 1),
    "200.000 baris": lambda: b"nama,IPA\n" + b"Ani,80\n" * (limits.ROWS + 1),
    "200 kolom": lambda: csv_bytes(
        [["nama", *(f"k{n}" for n in range(201)), "hasil"], ["Ani", *range(201), "diterima"]]
    ),
    "batas 200 kolom": lambda: b",".join([b"a"] * 600_000),
    "Tidak ada baris data": lambda: b"nama,IPA,IPS,Bahasa\n",
    "Ctrl+End": lambda: with_stray_cell("CQ1048576"),
    "tanda kutip": lambda: b'nama,IPA,IPS,Bahasa\n"Ani,80,70,60\nBudi,70,70,70\nCitra,60,70,80\n',
}
