"""What everyday words ask for. The first rule whose every part is in the message decides."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from bot.reading import any_word
from bot.talking import talking_words as say
from bot.ui import Words


class Way(Enum):
    # Only shows something, so it is run at once.
    RUN = auto()
    # Changes something, or could be meant otherwise, so it is a button.
    OFFER = auto()
    # Takes a pupil's or customer's name from the message.
    ABOUT = auto()


@dataclass(frozen=True)
class Intent:
    # Each part is some words, one of which must be there. A part that starts with "!" must not.
    parts: Sequence[str]
    commands: Sequence[str]
    way: Way = Way.RUN
    # What is said first, where a command alone is no answer.
    words: Words | None = None

    def fits(self, words: str) -> bool:
        return all(
            bool(_pattern(part.lstrip("!")).search(words)) != part.startswith("!") for part in self.parts
        )


_pattern = cache(any_word)


def _run(parts: str, command: str, way: Way = Way.RUN) -> Intent:
    return Intent(parts.split(" + "), [command], way)


def _offer(parts: str, words: Words, *commands: str) -> Intent:
    return Intent(parts.split(" + "), commands, Way.OFFER, words)


_ALL = "semua, akun, account, permanen, selamanya, bersih"
_HOW = "cara, bagaimana, how"
_DECIDE = (
    "layak, kelayakan, nilai, menilai, cek, check, analisa, analisis, acc, setuju, terima, tolak, "
    "lolos, skor, scoring, risiko, resiko, rekomendasi, saran, putus, keputusan, approve, "
    "approved, accept, reject, rejected, refused, eligible, assess, score, decide, risk, risky, "
    "worthy"
)

INTENTS = (
    _offer(
        "english, inggris + bahasa, speak, language, please, pakai, pake, ubah, switch, in, use, ngomong, "
        "^english$ + !nilai, mapel",
        say.offer,
        "/bahasa en",
    ),
    _offer(
        "indonesia, indonesian, indo + bahasa, speak, language, pakai, pake, ubah, switch + !nilai, mapel",
        say.offer,
        "/bahasa id",
    ),
    _offer("ubah, switch, pilih + bahasa, language + !nilai, jurusan, siswa, jadi, to", say.offer, "/bahasa"),
    _offer(
        "urungkan, undo, kembalikan, balikin, restore, revert, tidak sengaja, accidentally, oops, "
        "salah (hapus|ketik|tambah|kirim|pencet|klik), (batal|cancel) .*(tadi|barusan|terakhir|last)",
        say.undo,
        "/urungkan",
        "/riwayat",
    ),
    _run("^(batal|cancel|stop|berhenti|tidak jadi|gajadi|never ?mind)( \\w+){0,2}$", "/batal"),
    _offer(
        f"hapus, erase, reset, wipe, forget + {_ALL}, data saya, my data, ^(hapus|reset|erase) data$, "
        f"^reset$ + !siswa, pelanggan, baris, kuota",
        say.erasing,
        "/hapus_data",
    ),
    _offer("mulai dari (awal|nol), start over", say.offer, "/dataset baru", "/hapus_data"),
    _offer(
        "aman, privasi, privacy, rahasia, bocor, safe, secure, private, confidential, "
        "(simpan|stored) (di )?(mana|where), where .*stored + !kredit",
        say.privacy,
        "/hapus_data",
    ),
    _offer(
        "gratis, bayar, biaya, berbayar, free, cost, price + !kredit, pelanggan, seat, seats",
        say.no_charge,
        "/bantuan",
    ),
    _run(
        "latihan, soal, kuis, quiz, exercise, practice, practise, tugas, homework + nilai, skor, score, "
        "scores, rekap, siapa, who, hasil, progres, progress + !kredit",
        "/latihan nilai",
    ),
    _offer(
        "latihan, kuis, quiz, exercise, practice, practise, homework, (buat|kasih|minta|beri|contoh) soal, "
        "tugas + !akhir",
        say.exercise,
        "/latihan kredit",
        "/latihan jurusan",
    ),
    _offer(
        "skripsi, tesis, thesis, bab, chapter, tugas akhir, penelitian, research, "
        "(laporan|report) .*(word|docx), (buat|unduh|minta) (laporan|report) + !pelanggan, kredit",
        say.thesis,
        "/ekspor laporan",
        "/evaluasi",
        "/langkah",
    ),
    _run(
        "langkah, manual, step, steps, rumus, formula, perhitungan, hitungan, working, "
        "calculation + kredit, adaboost",
        "/langkah kredit",
    ),
    _run(
        "langkah, manual, step, steps, rumus, formula, perhitungan, hitungan, working, "
        "calculation + jurusan, shift, meanshift",
        "/langkah jurusan",
    ),
    _run(
        "langkah, manual, step by step, steps, rumus, formula, perhitungan, hitungan, "
        "calculation + !pertama, first, panduan",
        "/langkah",
    ),
    _offer(
        "templat, template, format, blanko + !rusak",
        say.files,
        "/ekspor siswa templat",
        "/ekspor pelanggan templat",
    ),
    _run("surat, letter, letters + !sehat", "/ekspor surat"),
    _run("memo", "/ekspor memo", Way.ABOUT),
    _run("unduh + rombel, absen, class list, daftar kelas", "/ekspor rombel"),
    _run("unduh, (ke|jadi|to|as|dalam|bentuk) berkas + jurusan", "/ekspor jurusan"),
    _run("unduh, (ke|jadi|to|as|dalam|bentuk) berkas + kredit, keputusan", "/ekspor kredit"),
    _run("unduh, (ke|jadi|to|as|dalam|bentuk) berkas + siswa + !hasil", "/ekspor siswa"),
    _run("unduh, (ke|jadi|to|as|dalam|bentuk) berkas + pelanggan + !hasil", "/ekspor pelanggan"),
    _run("unduh, (ke|jadi|to|as|dalam|bentuk) berkas, backup, minta berkas", "/ekspor"),
    _run(
        "kirim, punya, have, pakai, pake, tambah, baca, read + berkas, pdf, foto, sheet, sheets, angket, "
        "form, forms + !belum",
        "/impor",
    ),
    _run("^(kirim|berkas)( data)?$, (cara|bagaimana|how) .*kirim + !hasil", "/impor"),
    _offer("umumkan, pengumuman, publish, announce, kirim hasil", say.in_a_group, "/kelas umumkan"),
    _run("hasil saya, jurusan saya, my (result|major) + !siswa, pelanggan, cocok", "/hasil_saya"),
    _offer(
        "petugas, ao, tim, team, officer, officers, staff + tambah, undang, invite, "
        "akses, access, grup, group",
        say.team_in_a_group,
        "/bantuan tim",
    ),
    _offer("grup, group, tautan, link + !into, kelompok, data", say.class_in_a_group, "/bantuan kelas"),
    _run("belum, not, haven, hasn + pilih, memilih, isi, mengisi, jawab, answered, chosen", "/pilihan"),
    _offer(
        "kuota, quota, kursi, seats, kapasitas, daya tampung, capacity, maksimal, batasi", say.offer, "/kuota"
    ),
    _offer("pindah, move, transfer, tukar, swap + !dataset", say.moving, "/pindah"),
    _offer("kunci, lock, bekukan, freeze, finalisasi + !jawaban", say.offer, "/kunci"),
    _offer(
        "rombel, (bagi|pembagian|buat|susun|form) .*(kelas|classes), (split|divide) .*classes + !daftar",
        say.offer,
        "/rombel",
    ),
    _run("mapel pilihan, elective, electives, peminat, rekap pilihan", "/pilihan"),
    _offer("ambang, cutoff, cut off, threshold, batas (lolos|minimal|skor), passing", say.offer, "/ambang"),
    _run("antre, antrean, antrian, antri, queue, pending, menunggu, nunggu, waiting", "/antrean"),
    _run("pantau, monitor, monitoring, drift, psi", "/pantau"),
    _run(
        "akurasi, akurat, accuracy, accurate, evaluasi, evaluate, evaluation, confusion, konfusi, presisi, "
        "precision, recall, roc, auc, validasi, validation, dipercaya, reliable, performa, performance",
        "/evaluasi",
    ),
    _run("kartu skor, scorecard, aturan, rules, poin, points", "/aturan"),
    _run(
        "klaster, cluster, clustering, clusters, klasterisasi, pengelompokan, kelompok, "
        "mean ?shift + !siswa, jurusan",
        "/klaster",
    ),
    _run(
        "klasifikasi, classify, classification, prediksi, predict, "
        "adaboost + !kredit, pelanggan, jurusan, siswa",
        "/klasifikasi",
    ),
    _run(
        "riwayat, history, histori, log, siapa .*(ubah|hapus), who .*(ubah|changed|deleted|edited) + !kredit",
        "/riwayat",
    ),
    _run(
        "kriteria, criteria, bobot, weight, weights, kolom, column, columns, variabel, atribut", "/kriteria"
    ),
    _offer("dataset, datasets + baru, new, buat", say.offer, "/dataset baru"),
    _run("dataset, datasets", "/dataset"),
    _offer(
        "contoh, example, examples, sample, sampel, demo, dummy, "
        "(mau|ingin|pengen|want to|let me) (coba|try), coba dulu, ^coba$, ^try( it)?$",
        say.example,
        "/contoh",
    ),
    _offer(
        "tambah, catat, baru, new + siswa, nilai, marks, grades + !pelanggan, kredit",
        say.adding,
        "/tambah_siswa",
        "/impor",
    ),
    _offer("tambah, catat, baru, new + pelanggan, kredit", say.adding, "/tambah_pelanggan", "/impor"),
    _offer("tambah", say.adding, "/tambah_siswa", "/tambah_pelanggan", "/impor"),
    _run("hapus", "/hapus", Way.ABOUT),
    _run("ubah, salah, keliru, typo, wrong, harusnya, seharusnya + !jurusan apa", "/ubah", Way.ABOUT),
    _run(
        "pelanggan, siapa, who + macet, nunggak, menunggak, default, "
        "defaulted + !risiko, resiko, bakal, akan",
        "/pelanggan status=macet",
    ),
    _run(f"pelanggan + {_DECIDE}", "/nilai_kredit", Way.ABOUT),
    _run(
        "jurusan, cocok, ipa atau ips, ipa or ips, masuk (ipa|ips|bahasa), (anak|siswa) (ipa|ips), "
        "kelompok, sort, placement, penempatan, noise",
        "/jurusan",
        Way.ABOUT,
    ),
    _run(
        "kredit, layak, kelayakan, acc, (di)?(terima|tolak), approve, approved, "
        "rejected, refused, eligible + !kasih",
        "/nilai_kredit",
        Way.ABOUT,
    ),
    _run("grafik, chart, graph, diagram, plot", "/jurusan grafik"),
    _run("pelanggan", "/pelanggan", Way.ABOUT),
    _run("siswa, nilai, marks, grades", "/siswa", Way.ABOUT),
    _run("lihat, daftar, list, berapa, many + data, baris, rows", "/dataset"),
    _offer("terima kasih", say.thanks),
    _run(
        f"bantuan, bantu, help, tolong, menu, perintah, command, commands, fitur, features, panduan, "
        f"guide, tutorial, bingung, confused, lost, {_HOW}, bisa (apa|ngapain), ngapain, can you do, "
        f"tidak (ngerti|paham|mengerti)",
        "/bantuan",
    ),
    _run(
        "halo, mulai, start, begin, bot, siapa (kamu|ini|anda|lu), (kamu|ini|lu) (siapa|apa), who are you, "
        "what is this, apa ini, timbang",
        "/start",
    ),
    _offer(
        "^(ok|oke|okay|okey|sip|siap|mantap|mantab|keren|baik|ya|iya|yes|nice|great|cool|good|bye|dadah)\\b",
        say.thanks,
    ),
)
KNOWN = frozenset(
    word for each in INTENTS for part in each.parts for word in re.findall(r"(?<!\\)[a-z]{2,}", part)
)
