"""The largest table, a nearly empty one, and erasing on a database of a gigabyte."""

import numpy as np

from benchmarks.load import meanwhile
from benchmarks.report import heading, judged, line, seconds
from benchmarks.rig import ledger, rig

_ROWS, _COLUMNS = 200_000, 200
_HEADER = ",".join(f"k{at}x" for at in range(_COLUMNS)) + "\n"


async def run(_):
    heading("Room", "what", "measured", "target")
    async with rig() as bot:
        stranger, file = bot.telegram.person(), bot.folder / "timbang.db"
        rows = "".join(f"{at % 7},{at % 9}\n" for at in range(72_000))
        await bot.store(
            stranger, "a.csv", (_HEADER + "1," * (_COLUMNS - 1) + "1\n" + rows).encode(), "jenis=umum"
        )
        await bot.stop()
        line(
            "a 290 KB file of 200 headings and nearly empty rows, stored",
            f"{file.stat().st_size / 1e6:.1f} MB",
            "",
        )
        await bot.start()
        owners = [bot.telegram.person() for _ in range(3)]
        for person in owners:
            await _fill(bot, person)
        await bot.stop()
        await bot.start()
        took = await bot.ask(owners[0], "/ekspor umum")
        await bot.settle()
        peak = bot.megabytes()
        line(
            f"exporting 200,000 × 200, in {seconds(took)}",
            judged(f"{peak:.0f} MB", peak < 1000, "export"),
            "< 1 GB",
        )
        size = f"{file.stat().st_size / 1e6:,.0f} MB"
        nobody, pupil = bot.telegram.person(), bot.telegram.person()
        await bot.store(pupil, "leger.csv", ledger(36))
        line(f"`/hapus_data` with no data, on {size}", seconds(await bot.ask(nobody, "/hapus_data")), "")
        for name, person in (("36 rows", pupil), ("200,000 × 200", owners[0])):
            took = []
            longest = max(await meanwhile(bot, _erase(bot, person, took)))
            told = f"erasing {name} there (first word in {seconds(took[0])}, done in {seconds(took[1])})"
            line(f"{told}: another chat's longest wait", judged(seconds(longest), longest < 1, name), "< 1 s")


async def _fill(bot, person):
    """In parts, since a file holds at most 20 MiB."""
    part = _ROWS // 8
    for start in range(0, _ROWS, part):
        values = np.random.default_rng(start).integers(10, 99, (part, _COLUMNS)).tolist()
        rows = "".join(f"B{start + at}x,{','.join(map(str, row))}\n" for at, row in enumerate(values))
        await bot.store(person, "lebar.csv", f"nama,{_HEADER}{rows}".encode(), "jenis=umum")


async def _erase(bot, person, took):
    _, question = await bot.timed(person, lambda: person.write("/hapus_data"))
    seen = len(person.log)
    whole, done = await bot.timed(
        person, lambda: person.tap(question, question.button("selamanya")["callback_data"])
    )
    took += [whole - (done.at - person.log[seen].at), whole]
