"""What everyday words can ask for. `phrases.toml` has the ways of asking, under the same names."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.talking import talking_words as say
from bot.ui import Words
from core.data import Kind


@dataclass(frozen=True)
class Intent:
    commands: Sequence[str] = ()
    # With these, the commands are buttons. Without, the one command only shows something, and is run.
    words: Words | None = None
    # The kinds of row whose name it takes from the message.
    about: Sequence[Kind] = ()

    @property
    def command(self) -> str:
        return "".join(self.commands[:1])


def _offer(words: Words, *commands: str) -> Intent:
    return Intent(commands, words)


EXPLAIN, OTHER = "explain", "other"
# Small talk is like a part of many messages, and erasing is no thing to suggest.
NEVER_SECOND = ("welcome", "help", "cancel", "erase")
_SHOWN = {
    "welcome": "/start",
    "help": "/bantuan",
    "cancel": "/batal",
    "file": "/impor",
    "export": "/ekspor",
    "export_majors": "/ekspor jurusan",
    "export_credit": "/ekspor kredit",
    "export_pupils": "/ekspor siswa",
    "export_customers": "/ekspor pelanggan",
    "export_classes": "/ekspor rombel",
    "letters": "/ekspor surat",
    "steps": "/langkah",
    "steps_credit": "/langkah kredit",
    "steps_majors": "/langkah jurusan",
    "scores": "/latihan nilai",
    "evaluate": "/evaluasi",
    "classify": "/klasifikasi",
    "cluster": "/klaster",
    "datasets": "/dataset",
    "general": "/data",
    "criteria": "/kriteria",
    "chart": "/jurusan grafik",
    "electives": "/pilihan",
    "my_result": "/hasil_saya",
    "refused": "/pelanggan status=ditolak",
    "accepted": "/pelanggan status=diterima",
    "bad": "/pelanggan status=macet",
    "queue": "/antrean",
    "scorecard": "/aturan",
    "monitor": "/pantau",
}
_ABOUT_SOMEONE = {
    "edit": ("/ubah", [*Kind]),
    "delete": ("/hapus", [*Kind]),
    "history": ("/riwayat", [*Kind]),
    "pupils": ("/siswa", [Kind.PUPILS]),
    "majors": ("/jurusan", [Kind.PUPILS]),
    "customers": ("/pelanggan", [Kind.CUSTOMERS]),
    "credit": ("/nilai_kredit", [Kind.CUSTOMERS]),
    "memo": ("/ekspor memo", [Kind.CUSTOMERS]),
}
INTENTS = {
    **{name: Intent([command]) for name, command in _SHOWN.items()},
    **{name: Intent([command], about=kinds) for name, (command, kinds) in _ABOUT_SOMEONE.items()},
    EXPLAIN: Intent(),
    OTHER: Intent(),
    "thanks": _offer(say.thanks),
    "english": _offer(say.offer, "/bahasa en"),
    "indonesian": _offer(say.offer, "/bahasa id"),
    "language": _offer(say.offer, "/bahasa id", "/bahasa en"),
    "privacy": _offer(say.privacy, "/hapus_data"),
    "cost": _offer(say.no_charge, "/bantuan"),
    "example": _offer(say.example, "/contoh"),
    "undo": _offer(say.undo, "/urungkan", "/riwayat"),
    "erase": _offer(say.erasing, "/hapus_data", "/dataset baru"),
    "template": _offer(say.files, "/ekspor siswa templat", "/ekspor pelanggan templat"),
    "thesis": _offer(say.thesis, "/ekspor laporan", "/evaluasi", "/langkah"),
    "exercise": _offer(say.exercise, "/latihan kredit", "/latihan jurusan"),
    "new_dataset": _offer(say.offer, "/dataset baru"),
    "add": _offer(say.adding, "/tambah_siswa", "/tambah_pelanggan", "/impor"),
    "add_general": _offer(say.adding, "/tambah", "/impor"),
    "add_pupil": _offer(say.adding, "/tambah_siswa", "/impor"),
    "add_customer": _offer(say.adding, "/tambah_pelanggan", "/impor"),
    "quota": _offer(say.offer, "/kuota"),
    "lock": _offer(say.offer, "/kunci"),
    "move": Intent(["/pindah"], say.moving, [Kind.PUPILS]),
    "my_marks": _offer(say.offer, "/nilai_saya"),
    "class_group": _offer(say.class_in_a_group, "/bantuan kelas"),
    "publish": _offer(say.in_a_group, "/kelas umumkan"),
    "team": _offer(say.team_in_a_group, "/bantuan tim"),
    "classes": _offer(say.offer, "/rombel"),
    "cutoff": _offer(say.offer, "/ambang"),
}
