"""Every command with long input of many shapes, for the test of linear work and for its benchmark."""

import io

from bot.engine.services import Services
from bot.features import COMMANDS
from bot.terminal import Terminal

SHAPES = [
    *(
        "a ",
        "1 ",
        "ipa ",
        "umur ",
        "IPA 1 ",
        "x=1 ",
        "a=",
        "= ",
        "#1 ",
        "1,",
        "1.",
        "1-",
        "a,",
        "a;",
        "a: ",
        "siswa 1 ",
    ),
    *(
        "a\n",
        "Ani 1 2 3\n",
        "Nama IPA\n",
        '"',
        '"a ',
        " 'a",
        "“a ",
        "dan ",
        "kelas=a ",
        "s 1 ",
        "nilai ",
        "nama ",
    ),
    *("a", "1", " ", ",", "-", "/", "a/", "@1", "rp ", "1 jt ", "kol 1 ", "nis ", "jumlah ", "X-1 "),
]
_VERBS = {
    "kriteria": "umur, tambah, hapus, matikan, rasio, syarat, syarat umur >=, satuan, jurusan, "
    "jurusan T =, mapel, mapel IPA =, bobot, siswa tambah",
    "ubah": "siswa #1, pelanggan #1, siswa #1 minat=, pelanggan #1 hasil=",
    "hapus": "siswa",
    "dataset": "baru siswa, pakai, nama siswa, hapus",
    "kuota": "minimal, hapus, IPA=",
    "jurusan": "kelas=, mulai=, bandwidth=",
    "ekspor": "jurusan",
    "langkah": "jurusan",
    "riwayat": "siswa",
    "ambang": "rugi=",
    "tambah_siswa": "Ani, Nama IPS IPA\n, Fisika",
    "klasifikasi": "target=",
}
STARTS = [
    "/",
    *(
        f"/{command.name} {verb.strip(' ')} "
        for command in COMMANDS
        for verb in ["", *filter(None, _VERBS.get(command.name, "").split(","))]
    ),
]


def message(start, shape, length):
    # The last word keeps a pattern from matching all the way, which is where backtracking starts.
    return f"{start}{shape * ((length - len(start) - 3) // len(shape))}!z"


async def terminal_with_data(database):
    """The terminal takes messages of any length."""
    terminal = Terminal(Services(database, COMMANDS), io.StringIO())
    for line in (
        "/contoh",
        "/dataset baru umum u",
        "/kriteria umum tambah p, q kategori",
        "/tambah 1 a\n2 b",
    ):
        await terminal.send(line)
    return terminal
