"""Commands that a reply names, as someone who uses the bot in English would type them."""

import re
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from bot.engine.command import Command
from bot.ui import CODE

_COMMAND = re.compile(r"(?<![\w/:.])/([a-z_]+)")
_EXAMPLE = re.compile(f"(?<={CODE[0]})/[^{CODE[1]}]*")
_OPTION = re.compile(r"(?<= )[a-z]+(?==)")
_OPTIONS = {
    "acak": "seed", "mulai": "start", "pilihan": "electives", "kelas": "class", "versi": "version",
    "hal": "page", "uji": "test", "lipat": "folds", "putaran": "rounds", "minat": "interest",
    "jurusan": "major", "nama": "name", "hasil": "outcome", "alasan": "reason", "keputusan": "decision",
    "kursi": "seats", "mapel": "subjects", "tetap": "fixed", "rugi": "loss", "kode": "code",
    "positif": "positive",
}  # fmt: skip
_WORDS = {
    "siswa": "pupils", "pelanggan": "customers", "umum": "general", "jurusan": "majors",
    "kredit": "credit", "rombel": "classes", "klaster": "cluster", "klasifikasi": "classify",
    "evaluasi": "evaluation", "surat": "letters", "laporan": "report", "buku": "book",
    "relatif": "relative", "mentah": "raw", "standar": "standard", "kurva": "curve",
    "templat": "template", "baru": "new", "pakai": "use", "nama": "rename", "hapus": "delete",
    "buka": "open", "tutup": "close", "salin": "copy", "kunci": "lock", "lepas": "release",
    "tambah": "add", "matikan": "off", "aktifkan": "on", "rasio": "ratio", "syarat": "gate",
    "arah": "direction", "mapel": "subject", "bobot": "weight", "skala": "scale", "satuan": "unit",
    "minimal": "minimum", "nilai": "scores", "umumkan": "publish",
}  # fmt: skip
# What follows these is a row's own values.
_TAKING_VALUES = ("tambah", "nilai_saya")


def in_english(text: str, commands: Mapping[str, Command[Any]]) -> str:
    def example(found: re.Match[str]) -> str:
        name, *words = _OPTION.sub(lambda option: _OPTIONS.get(option[0], option[0]), found[0]).split(" ")
        # Only the leading words are the command's own. From the first other one on, they are the user's.
        own = (
            []
            if name[1:].startswith(_TAKING_VALUES)
            else list(takewhile(lambda word: word in _WORDS or word in ("csv", "excel"), words))
        )
        return " ".join([name, *(_WORDS.get(word, word) for word in own), *words[len(own) :]])

    return _COMMAND.sub(
        lambda found: f"/{commands[found[1]].alias}" if found[1] in commands else found[0],
        _EXAMPLE.sub(example, text),
    )
