"""`timbang chat`."""

import sqlite3
import time
from contextlib import closing

from tests.harness import run_program
from tests.support import FILES, PUBLISHED_MAJORS, csv_rows, letters_by_major


async def test_with_no_token_it_says_how_to_get_one_and_gives_the_worked_examples(tmp_path):
    typed = "/contoh\n1\n/nilai_kredit buku\n/ekspor jurusan csv\n/ekspor jurusan csv\n"
    status, output, errors = await run_program(tmp_path, typed=typed)
    assert (status, "Traceback" in errors) == (0, False)
    for words in (
        "@BotFather",
        "[1] Nilai kredit",
        "Ditolak (peluang diterima 17%)",
        "−5,934800",
        "+6,326048",
        "jurusan_contoh-2.csv",
    ):
        assert words in output
    assert letters_by_major(csv_rows((tmp_path / "jurusan_contoh.csv").read_bytes())) == PUBLISHED_MAJORS


async def test_forms_imports_and_rows_outlive_the_program(tmp_path):
    typed = f"/tambah_pelanggan\nBudi\n44\n1\n2\n/impor hilang.csv\n/impor {FILES / 'siswa_titik_koma.csv'}\n"
    assert "hilang.csv tidak ditemukan" in (await run_program(tmp_path, "chat", typed=typed))[1]
    typed = f"ditolak\n/pelanggan #1\n/impor {FILES / 'siswa_titik_koma.csv'}\n1\n"
    typed += "/tambah_siswa A 1 2 3\\\nB 1 2 3"
    output = (await run_program(tmp_path, "chat", typed=typed))[1]
    assert "umur: 44\njk: L\nskor: 2\nHasil: Ditolak" in output
    assert "(total 26)" in output


async def test_a_database_of_the_first_format_opens_whole(tmp_path):
    """The dump never changes: a release that cannot pass this needs a migration."""
    with closing(sqlite3.connect(tmp_path / "timbang.db")) as connection:
        connection.executescript((FILES / "format_0001.sql").read_text(encoding="utf-8"))
        # Or its open form would be purged as two days old.
        connection.execute("UPDATE forms SET at = ?", [time.time()])
        connection.commit()
    typed = "Zaki\n/pelanggan #9\n/siswa #1\n/kriteria pelanggan\n/kriteria siswa\n"
    typed += "/kuota\n/ambang pelanggan\n/urungkan\n"
    output = (await run_program(tmp_path, "chat", typed=typed))[1]
    for words in (
        "(2/4) IPA",
        "diterima oleh Terminal (2 Jan 2027, peluang saat itu 24%)",
        "Minat: IPS\nDitetapkan guru: IPA",
        "beban: skor / umur",
        "umur minimal 21",
        "IPA: IPA ×2",
        "Ambang 60%",
        "Diurungkan: menghapus #20",
    ):
        assert words in output
