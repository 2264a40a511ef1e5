"""Kills the real process at random moments, then checks that every message took effect exactly once."""

import asyncio
import random
import re
from collections import Counter
from dataclasses import dataclass

from core.data.facts import NAME
from core.data.schema import Kind
from storage import chats, database, rows
from storage.datasets import revealed
from storage.proof import CHECKED
from tests.harness import is_idle, start_program
from tests.standin import TOKEN
from tests.support import csv_bytes, until

_IMPORT_ROWS = 2500


@dataclass
class Outcome:
    rows: int
    lost: int
    doubled: int
    chats_out_of_order: int
    unanswered: int
    repeated_replies: int


async def run_with_kills(telegram, url, folder, *, messages, kills, imports, processes=1, seed=0):
    chance = random.Random(seed)
    people = [telegram.person(f"Pengguna{number}") for number in range(10)]
    importers = [telegram.person(f"Pengimpor{number}") for number in range(imports)]
    expected = {person: [] for person in people} | {
        person: [f"B{n}x" for n in range(_IMPORT_ROWS)] for person in importers
    }
    ledger = csv_bytes(
        [["nama", "IPA", "IPS", "Bahasa"], *([f"B{n}x", 80, 70, 60] for n in range(_IMPORT_ROWS))]
    )

    def press_simpan(sent):
        """On every copy of a preview, as someone who sees it twice might."""
        if sent.button("Simpan"):
            sent.chat.tap(sent, sent.button("Simpan")["callback_data"])

    telegram.on_sent = press_simpan

    def start():
        return start_program(
            folder, telegram_bot_token=TOKEN, telegram_api_url=telegram.url, database_url=url
        )

    def replies():
        return sum(len(person.log) for person in expected)

    async with database.opened(url) as opened:
        running = [await start() for _ in range(processes)]
        try:
            for turn in range(kills):
                before = replies()
                for person in importers[turn * imports // kills : (turn + 1) * imports // kills]:
                    person.send_file("leger.csv", ledger)
                for number in range(turn * messages // kills, (turn + 1) * messages // kills):
                    person = chance.choice(people)
                    expected[person].append(f"N{number}x")
                    person.write(f"/tambah_siswa N{number}x 80 70 60")
                await until(lambda before=before: replies() > before, 60)
                # Mostly in the thick of the typed rows, and sometimes late enough to meet an import.
                await asyncio.sleep(chance.uniform(0, chance.choice([0.03, 0.03, 0.9])))
                victim = chance.randrange(processes)
                running[victim].kill()
                await running[victim].wait()
                running[victim] = await start()
            await until(
                lambda: all(any("Tersimpan" in sent.text for sent in each.log) for each in importers), 120
            )
            await until(lambda: is_idle(telegram, opened), 120)
        finally:
            for process in running:
                process.kill()
                await process.wait()
        stored = {person: await _names(opened, person) for person in expected}
    answers = Counter(
        name for person in people for sent in person.log for name in re.findall(r"N\d+x", sent.text)
    )
    return Outcome(
        rows=sum(map(len, stored.values())),
        lost=sum((Counter(expected[each]) - Counter(stored[each])).total() for each in expected),
        doubled=sum((Counter(stored[each]) - Counter(expected[each])).total() for each in expected),
        chats_out_of_order=sum(stored[each] != expected[each] for each in expected),
        unanswered=messages - len(answers),
        repeated_replies=answers.total() - len(answers),
    )


async def _names(opened, person):
    dataset = (await chats.read(opened, person.id)).active.get(Kind.PUPILS)
    return list((await rows.everyone(opened, revealed(dataset, CHECKED)))[NAME]) if dataset else []
