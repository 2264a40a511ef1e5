"""Every command that reads a dataset, on a class and on a province, to its last message."""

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
    "/aturan",
    "/evaluasi",
    "/langkah kredit hal=10",
    "/langkah kredit excel",
    "/ekspor pelanggan",
    "/ekspor kredit",
)
SIZES = (36, 10_000, 100_000)


async def run(_):
    heading("Each command: first reply (last message)", "command", *(f"{size:,} rows" for size in SIZES))
    async with rig() as bot:
        people = [bot.telegram.person() for _ in SIZES]
        for person, size in zip(people, SIZES, strict=True):
            await bot.store(person, "leger.csv", ledger(size))
            await bot.store(person, "buku.csv", csv_bytes(loan_rows(size, applicants=4)))
        # The first chart and workbook pay for importing their libraries.
        for words in ("/jurusan acak=1", "/ekspor siswa templat"):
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
                cells.append(seconds(first) + (f" ({seconds(first + later)})" if later else ""))
            line(f"`{command}`", *cells)
        line("peak memory", "", "", f"{bot.megabytes():.0f} MB")
