"""Every command that reads a dataset, on a class and on a province, to its last message."""

import numpy as np

from benchmarks.report import heading, line, seconds
from benchmarks.rig import ledger, loan_rows, rig
from tests.support import csv_bytes

COMMANDS = (
    "/siswa",
    "/siswa Murid 35x",
    "/ubah siswa #3 IPA=50",
    "/urungkan",
    "/riwayat siswa",
    "/jurusan",
    "/jurusan #5",
    "/jurusan buku",
    "/jurusan pilihan=2",
    "/jurusan kurva",
    "/kuota IPA=12",
    "/langkah jurusan",
    "/langkah jurusan excel",
    "/ekspor siswa",
    "/ekspor siswa csv",
    "/nilai_kredit",
    "/nilai_kredit #3",
    "/nilai_kredit buku",
    "/aturan pelanggan",
    "/evaluasi pelanggan",
    "/langkah kredit hal=10",
    "/langkah kredit excel",
    "/ekspor pelanggan",
    "/ekspor kredit",
    "/ambang 60",
    "/antrean",
    "/kunci kredit",
    "/pantau",
    "/ekspor memo #3",
    "/evaluasi pelanggan uji=20",
    "/pilihan",
    "/rombel",
    "/ekspor rombel",
    "/kunci jurusan",
    "/pindah #5 IPS alasan=banding",
    "/ekspor surat",
    "/ekspor laporan siswa",
    "/data",
    "/klasifikasi",
    "/evaluasi umum",
    "/ekspor evaluasi",
    "/klaster",
    "/klaster buku standar",
    "/langkah klaster",
    "/ekspor laporan umum",
    "/latihan kredit",
    "/batal",
    "murid 35x cocoknya masuk mana?",
    "/dataset",
    "/kriteria siswa",
    "/hapus siswa #7",
    "/bantuan",
)
SIZES = (36, 10_000, 100_000)


def _three_classes(rows):
    random, kinds = np.random.default_rng(5), np.arange(rows) % 3
    sizes = (random.normal(0, 2, (3, 6))[kinds] + random.normal(10, 1, (rows, 6))).round(2).tolist()
    named = (
        [*row, f"jenis {'abc'[kind]}" * (at > 3)]
        for at, (row, kind) in enumerate(zip(sizes, kinds, strict=True))
    )
    return csv_bytes([[*(f"ukuran {each}" for each in "pqrstu"), "kelas"], *named])


async def run(_):
    heading("Each command: first reply (last message)", "command", *(f"{size:,} rows" for size in SIZES))
    async with rig() as bot:
        people = [bot.telegram.person() for _ in SIZES]
        for person, size in zip(people, SIZES, strict=True):
            await bot.store(person, "leger.csv", ledger(size))
            await bot.store(person, "buku.csv", csv_bytes(loan_rows(size, applicants=4)))
            await bot.store(person, "tabel.csv", _three_classes(size), caption="jenis=umum")
        # The first chart and workbook pay for importing their libraries.
        for words in ("/jurusan acak=1", "/ekspor siswa templat", "halo"):
            await bot.ask(people[0], words)
            await bot.settle()
        for command in COMMANDS:
            cells = []
            for person in people:
                first, sent = await bot.timed(
                    person, lambda person=person, command=command: person.write(command)
                )
                await bot.settle()
                later = person.log[-1].at - sent.at
                refused = " †" * sent.text.startswith("⚠️")
                cells.append(seconds(first) + (f" ({seconds(first + later)})" if later else "") + refused)
            line(f"`{command}`", *cells)
        line("peak memory", "", "", f"{bot.megabytes():.0f} MB")
