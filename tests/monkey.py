"""Several people doing things at random, and what must hold after each thing that they do."""

import random
import re
from collections import defaultdict

import numpy as np

from bot.classroom.my_row import claim_code
from bot.features import COMMANDS
from storage import datasets
from storage.encoding import load_schema
from storage.packing import unpacked
from tests.support import csv_bytes, readable

_SECRET = re.compile(r"zq\d+x", re.IGNORECASE)
# Names that pupils and ledgers share, so that imports take typed rows over.
_NAMES = ("Ani", "Budi", "Citra")
_WORDS = [
    *(
        "#1",
        "#2",
        "#3",
        "siswa",
        "pelanggan",
        "umum",
        "buku",
        "relatif",
        "csv",
        "kelas=X-1",
        "pilihan=2",
        "status",
    ),
    *(
        "IPA=77",
        "minat=IPS",
        "jurusan=IPA",
        "kelas=X-2",
        "hasil=ditolak",
        "tutup",
        "buka",
        "salin",
        "pakai",
        "80",
    ),
    *("jurusan", "kredit", "Ani", "hapus", "keluar", "lepas", "cabut", "-", '"', "=", "contoh", "kode"),
]
_OF_PUPILS = ["/hasil_saya", "/nilai_saya minat=IPS", "/hapus_data", "/kelas", "/kelas keluar", "/siswa"]
_OF_TEACHERS = [
    "/kelas umumkan",
    "/kelas status",
    "/rombel",
    "/kunci",
    "/kunci lepas",
    "/pindah #1 IPS karena banding",
    "/pilihan Fisika, Kimia",
    "/ekspor surat",
    "/urungkan",
    "/hapus #1",
    "/kelas lepas #1",
    "/siswa",
    "/kriteria",
]
_OF_GROUPS = [
    "/dataset buka",
    "/dataset tutup",
    "/dataset salin",
    "/siswa",
    "/pelanggan",
    "/kriteria",
    "/urungkan",
    "/hapus #1",
    "/riwayat",
]
_MISREAD = re.compile(
    "Saya tidak mengerti|tidak berlaku untuk perintah|tidak bisa dipakai bersama|Tidak ada kelas"
)


class Monkey:
    def __init__(self, bot, seed):
        self.bot, self.random, telegram = bot, random.Random(seed), bot.telegram
        self.teachers = [telegram.person(f"Guru{at}") for at in range(2)]
        self.pupils = [telegram.person(f"Murid{at}") for at in range(4)]
        self.people = [*self.teachers, *self.pupils, telegram.person("Luar")]
        self.groups = [
            telegram.group(self.teachers[:1], self.pupils),
            telegram.group(self.teachers[1:], [*self.pupils[:2], self.teachers[0]], title="Kelas Y"),
        ]
        self.groups[0].untold[self.pupils[3]] = "PARTICIPANT_ID_INVALID"
        self.ever_in = {group.id: {each.id for each in group.members} for group in self.groups}
        # For each secret word, the chats that may see it.
        self.audience = {}
        self.opened, self.claims = set(), defaultdict(set)
        # Who gave each row that no import has touched, and every version as last seen.
        self.givers, self.versions = {}, {}
        self.read, self.story = defaultdict(int), []
        self.counts = defaultdict(int)

    async def run(self, steps):
        for group in self.groups:
            (teacher,) = group.admins
            link = (await self._do(teacher, group, "/kelas")).link()
            for person in sorted(group.members, key=lambda each: each.id):
                await self._do(person, person, link)
        moves = {
            self._type_rows: 3, self._send_marks: 4, self._upload: 2, self._claim: 5, self._press: 5,
            self._follow_link: 2, self._usual: 7, self._babble: 5, self._undo: 1, self._come_or_go: 0.3,
        }  # fmt: skip
        for _ in range(steps):
            await self.random.choices(list(moves), list(moves.values()))[0]()
            # People usually answer what they were just asked.
            for _ in range(3):
                if self.random.random() < 0.8:
                    await self._go_on()

    def _secret(self, *chats):
        word = f"Zq{len(self.audience)}x"
        self.audience[word.lower()] = {chat.id for chat in chats}
        return word

    def _marks(self):
        return [self.random.randint(40, 99) for _ in range(3)]

    def _somewhere(self, people=None):
        person = self.random.choice(people or self.people)
        return person, self.random.choice(
            [person, person, *(each for each in self.groups if person in each.members)]
        )

    async def _type_rows(self):
        person, chat = self._somewhere()
        marks = " ".join(map(str, self._marks()))
        words = [
            f"/tambah_siswa {self._secret(chat)} {marks} kelas=X-1",
            f"/tambah_pelanggan {self._secret(chat)} 40 L 5 diterima kerja={self._secret(chat)}",
            f"/tambah_pelanggan {self._secret(chat)} 40 L 5",
            "/kriteria pelanggan tambah kerja kategori",
        ]
        await self._do(person, chat, self.random.choice(words))

    async def _send_marks(self):
        pupil = self.random.choice(self.pupils)
        name = self.random.choice([*_NAMES, self._secret(pupil)])
        await self._do(pupil, pupil, f"/nilai_saya {name} {' '.join(map(str, self._marks()))}")

    def _ledger(self, chat):
        names = self.random.sample(_NAMES, self.random.randint(1, 3))
        rows = [
            [self._secret(chat), name, self.random.choice(["X-1", "X.10"]), *self._marks()] for name in names
        ]
        return csv_bytes([["NIS", "nama", "kelas", "IPA", "IPS", "Bahasa"], *rows])

    async def _upload(self):
        person = self.random.choice([*self.teachers * 4, *self.people])
        await self._do(person, person, upload=self._ledger(person))

    async def _claim(self):
        pupil = self.random.choice(self.pupils)
        found = await self.bot.sql(
            f"SELECT visiting FROM chats WHERE id = {pupil.id} AND visiting IS NOT NULL"
        )
        if dataset := found and await datasets.by_id(self.bot.database, found[0][0]):
            number = self.random.randint(1, dataset.next_number)
            self.claims[dataset.id, number].add(pupil.id)
            reply = await self._do(pupil, pupil, f"/nilai_saya {claim_code(dataset, number)}")
            self.counts["claims"] += "Ini data Anda" in reply

    async def _usual(self):
        person, chat = self._somewhere()
        words = _OF_GROUPS if chat is not person else _OF_TEACHERS if person in self.teachers else _OF_PUPILS
        await self._do(person, chat, self.random.choice(words))

    async def _babble(self):
        person, chat = self._somewhere()
        name = self.random.choice([each.name for each in COMMANDS if each.name != "bahasa"])
        await self._do(
            person, chat, " ".join([f"/{name}", *self.random.sample(_WORDS, self.random.randint(0, 3))])
        )

    def _buttons(self, messages, field):
        return [
            (sent, label, button[field])
            for sent in messages
            for label, button in sent.buttons.items()
            if field in button
        ]

    async def _follow_link(self):
        links = self._buttons([sent for group in self.groups for sent in group.log], "url")
        person = self.random.choice(self.people)
        await self._do(person, person, f"/start {self.random.choice(links)[2].partition('start=')[2]}")

    async def _press(self):
        """Any button that the chat has ever shown, however old, and whoever it was for."""
        person, chat = self._somewhere()
        if buttons := [each for each in self._buttons(chat.log, "callback_data") if "/bahasa" not in each[2]]:
            await self._do(person, chat, button=self.random.choice(buttons))

    async def _go_on(self):
        person, chat, replies = self.last
        for wanted in (
            "Mereka orang",
            "Simpan",
            "Ya, buka",
            "Umumkan",
            "Data saya di",
            "Ya, hapus",
            "Urungkan",
        ):
            rare = (
                wanted in ("Ya, hapus", "Urungkan") and person in self.teachers and self.random.random() < 0.7
            )
            buttons = [each for each in self._buttons(replies, "callback_data") if each[1].startswith(wanted)]
            if buttons and not rare and (wanted != "Urungkan" or "?" in replies):
                await self._do(person, chat, button=buttons[0])
                return

    async def _come_or_go(self):
        group, pupil = self.groups[0], self.random.choice(self.pupils)
        group.members ^= {pupil}

    async def _undo(self):
        teacher = self.random.choice(self.teachers)

        async def export():
            return [
                sent.content for sent in await self._do(teacher, teacher, "/ekspor siswa csv") if sent.content
            ]

        before = await export()
        changes = [
            "/ubah siswa #1 IPA=1 kelas=X-9",
            "/hapus siswa #2",
            "/kriteria siswa hapus IPS",
            "/tambah_siswa A 1 2 3",
        ]
        if change := self.random.choice([*changes, ""]):
            done = "Urungkan" in (await self._do(teacher, teacher, change)).labels
        else:
            preview = await self._do(teacher, teacher, upload=self._ledger(teacher))
            await self._go_on()
            await self._go_on()
            done = "dataset baru" not in preview and "Urungkan" in self.last[2].labels
        if before and done:
            assert "Diurungkan" in await self._do(teacher, teacher, "/urungkan"), self._told()
            assert await export() == before, self._told()
            self.counts["undos"] += 1

    async def _do(self, person, chat, words="", *, upload=None, button=None):
        talk = self.bot.talk(person, chat)
        self.story.append(
            f"{person.name} in {getattr(chat, 'title', 'private')}: {words or button or upload}"
        )
        if button:
            sent, label, data = button
            shown = chat.shown.get(sent.id)
            replies = await talk.forge(sent, data)
            # Pressing for the page that is already shown changes nothing.
            assert replies or person.toasts[-1] or chat.shown.get(sent.id) is shown, self._told()
            assert not _MISREAD.search(replies.text) or "?" in sent.text or "Tidak ada kelas" in replies, (
                self._told()
            )
            if label == "Ya, buka" and "kini terbuka" in replies:
                self.opened.add(int(data.partition("|")[0], 16))
        else:
            replies = await (talk.upload("leger.csv", upload) if upload else talk(words))
            assert replies, self._told()
        self.story[-1] += f" -> {replies.text[:200]!r}"
        self.last = person, chat, replies
        await self._check(person)
        return replies

    async def _check(self, actor):
        found = await self.bot.sql(
            "SELECT rows.dataset_id, number, born, died, rows.name, reference, source, packed, "
            "chat_id, closed, schema FROM rows JOIN datasets ON datasets.id = rows.dataset_id"
        )
        versions = {tuple(row[:3]): row for row in found}
        self._check_nothing_destroyed(actor, versions)
        self.versions = versions
        for row in found:
            self.givers.setdefault((row.dataset_id, row.number), actor)
            self._widen_audience(row)
        for chat in (*self.people, *self.groups):
            for sent in chat.log[self.read[chat] :]:
                for word in _SECRET.findall(readable(sent)):
                    assert chat.id in self.audience[word.lower()], f"{word} in {sent.text!r}\n{self._told()}"
                    self.counts["secrets shown"] += 1
            self.read[chat] = len(chat.log)

    def _check_nothing_destroyed(self, actor, versions):
        standing = {place[:2]: row for place, row in versions.items() if row.died is None}
        for place, old in self.versions.items():
            in_charge = old.chat_id == actor.id or actor in getattr(
                self.bot.telegram.chats[old.chat_id], "admins", ()
            )
            if in_charge or (not old.source and self.givers[place[:2]] is actor):
                self.counts["own rows erased"] += not in_charge and place not in versions
                continue
            assert place in versions, self._told()
            now = standing.get(place[:2])
            assert old.died or (now and (now.name, now.packed) == (old.name, old.packed)), self._told()

    def _widen_audience(self, row):
        """What stands in a group's dataset is its admins', the group's once opened, and a claimant's."""
        group = self.bot.telegram.chats[row.chat_id]
        if group not in self.groups:
            return
        own, giver = [row.name, row.reference], self.givers[row.dataset_id, row.number]
        may_see = {each.id for each in group.admins}
        if row.source or giver not in self.pupils:
            may_see |= self.claims[row.dataset_id, row.number]
        everyone = {group.id} | self.ever_in[group.id]
        opened = row.dataset_id in self.opened and not row.closed and row.died is None
        for word in _SECRET.findall(" ".join([*own, *_levels(row)])):
            audience = self.audience[word.lower()]
            audience |= may_see | (everyone if opened or group.id in audience else set())

    def _told(self):
        return "\n".join(self.story[-12:])


def _levels(row):
    """The category words that this version of a row holds."""
    values = unpacked([row.packed], load_schema(row.schema).width)[0]
    columns = [each for each in load_schema(row.schema).columns if each.levels and each.slot < len(values)]
    return [each.levels[int(values[each.slot])] for each in columns if not np.isnan(values[each.slot])]
