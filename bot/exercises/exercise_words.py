"""Setting, doing and scoring an exercise."""

from functools import partial

from bot.ui import Help, Words, bold, code, counted, listed, naming, number, pick, shortened

which = Words("Latihan yang mana?", "Which exercise?")
start_button = Words("Mulai latihan", "Start the exercise")
hint_button = Words("💡 Petunjuk", "💡 A hint")
skip_button = Words("Lihat cara hitungnya", "Show the working")
again_button = Words("Latihan lagi dengan angka baru", "Practise with new numbers")
refresh_button = Words("Perbarui", "Refresh")
try_button = Words("Coba sendiri", "Try it myself")
right = Words("✅ Benar.", "✅ Right.")
not_yet = Words("Belum tepat.", "Not quite.")
once_more = Words("Coba sekali lagi.", "Try once more.")
of_the_step_before = Words(
    "Itu jawaban langkah sebelumnya, jadi tidak saya hitung.",
    "That answers the step before, so it is not counted.",
)
ask_name = Words(
    "Tulis nama lengkap dan NIM Anda, untuk daftar nilai.",
    "Write your full name and student number, for the score sheet.",
)
own_name_button = naming(partial(shortened, width=30), "Pakai nama {}", "Use the name {}")
go_on_button = Words("Lanjutkan", "Go on")
paused = Words("Latihan dijeda. Jawaban Anda tersimpan.", "The exercise is paused. Your answers are saved.")
none_open = Words("Tidak ada latihan yang sedang dibuka.", "No exercise is open.")
close_in_the_group = Words("Kirim perintah ini di grup kelasnya.", "Send this in the class's group.")
closed = naming(
    listed,
    "{} ditutup. Nilainya tetap tersimpan.",
    "{} is closed. Its scores are kept.",
)
tries_erased = naming(
    number,
    "⚠️ {} percobaan telah dihapus. Siapa pun boleh menghapus datanya lalu mulai lagi dengan angka baru; "
    "lihat kolom waktu mulai.",
    "⚠️ Tries that were erased: {}. Anyone may erase their data and start again with new numbers; see the "
    "starting times.",
)
the_working = Words("Begini cara hitungnya:", "This is the working:")
too_round = Words(
    "Pembulatannya terlalu kasar. Tulis dengan lebih banyak angka desimal.",
    "That is rounded too far. Give more decimals.",
)
no_longer_open = Words(
    "Latihan ini sudah ditutup, atau tidak lagi berlaku untuk Anda. Berlatihlah sendiri dengan /latihan.",
    "This exercise is no longer open to you. Practise on your own with /exercise.",
)
none_set = Words(
    "Belum ada latihan yang Anda adakan. Kirim /latihan di grup kelas, tempat Anda menjadi admin.",
    "You have set no exercise. Send /exercise in a class's group where you are an admin.",
)
scores_in_private = Words(
    "Nilai latihan tidak ditampilkan di grup. Buka di chat pribadi:",
    "Scores are not shown in the group. Open them in private:",
)
nobody_yet = Words("Belum ada yang menjawab.", "Nobody has answered yet.")
only_opened = Words("Sudah membuka, belum menjawab", "Opened, no answer yet")
usual_mistakes = Words("Kesalahan terbanyak", "The commonest mistakes")
steps_legend = Words(
    "✓ langsung benar · ½ setelah petunjuk · ✗ melihat caranya",
    "✓ right at once · ½ after a hint · ✗ saw the working",
)
points_legend = Words(
    "Tiap langkah bernilai 1 jika langsung benar, 0,5 setelah petunjuk, dan 0 "
    "jika cara hitungnya ditunjukkan.",
    "A step scores 1 if right at once, 0.5 after a hint, and 0 if the working was shown.",
)
scores_sheet = Words("Nilai", "Scores")
key_sheet = Words("Kunci", "Keys")
help_ = Help(
    Words("Belajar dan data umum", "Teaching and general data"),
    Words("Latihan hitung dengan angka sendiri", "An exercise with your own numbers"),
    Words(
        "Di grup, tiap mahasiswa mendapat soalnya sendiri lewat tautan. Dosen melihat siapa yang "
        "tersendat, dan nilainya, dengan “/latihan nilai”. “/latihan tutup” mengakhirinya, dan “/latihan "
        "kredit baru” membuka putaran berikutnya.",
        "In a group, each student gets their own by a link. The lecturer sees who is stuck, and the "
        "scores, with “/exercise scores”. “/exercise close” ends it, and “/exercise "
        "credit new” opens the next round.",
    ),
    ("/latihan kredit", "/latihan jurusan"),
)


def topic_name(topic: str) -> str:
    return "AdaBoost" if topic == "kredit" else "Mean Shift"


def invitation(topic: str) -> str:
    return pick(
        f"📝 Latihan {topic_name(topic)}: tiap orang mendapat angkanya sendiri, di chat pribadi. Nilainya "
        f"hanya terlihat oleh admin grup, lewat {code('/latihan nilai')}.",
        f"📝 {topic_name(topic)} exercise: everyone gets their own numbers, in private. Only the group's "
        f"admins see the scores, with {code('/exercise scores')}.",
    )


def how_it_goes(topic: str, *, recorded: bool) -> str:
    return pick(
        f"📝 {bold(f'Latihan {topic_name(topic)}')}. Jawab dengan angka; tiga desimal "
        f"sudah cukup. Tiap langkah "
        "bernilai penuh jika langsung benar, separuh setelah petunjuk atau sekali "
        "salah, dan nol jika masih salah.",
        f"📝 {bold(f'{topic_name(topic)} exercise')}. Answer with a number; three "
        f"decimals will do. A step scores "
        "in full if right at once, half after a hint or one mistake, and nothing if it is still wrong.",
    ) + recorded * pick(" Hanya percobaan ini yang dinilai.", " Only this try is scored.")


def own_score(exercise: str, score: float, steps: int) -> str:
    return pick(
        f"{exercise}: {bold(number(score))} dari 100, setelah {steps} langkah",
        f"{exercise}: {bold(number(score))} of 100, after {counted(steps, '', 'step')}",
    )


def step_of(step: int, steps: int) -> str:
    return pick(f"Langkah {step} dari {steps}", f"Step {step} of {steps}")


def unread(numbers: int) -> str:
    wanted = (
        pick("satu angka, misalnya 0,25", "one number, such as 0.25")
        if numbers == 1
        else pick(f"{numbers} angka, dipisah titik koma", f"{numbers} numbers with semicolons between")
    )
    return pick(
        f"Itu tidak saya hitung sebagai jawaban. Tulis hasil akhirnya saja: {wanted}. "
        f"Untuk berhenti dulu, kirim /batal.",
        f"That is not counted as an answer. Write only the result: {wanted}. To stop for now, send /cancel.",
    )


def finished(score: float, *, recorded: bool) -> str:
    told = pick(" Nilai ini tercatat untuk dosen Anda.", " It is on record for your lecturer.") * recorded
    return (
        pick(
            f"🏁 Selesai. Nilai Anda {bold(number(score))} dari 100.",
            f"🏁 Done. You scored {bold(number(score))} of 100.",
        )
        + told
    )


def done(finished: int, started: int, mean: float) -> str:
    average = pick(
        f", rata-rata nilai {number(mean, 1)}", f", with a mean score of {number(mean, 1)}"
    ) * bool(finished)
    return pick(
        f"📝 {finished} dari {started} mahasiswa selesai{average}.",
        f"📝 {finished} of {started} students have finished{average}.",
    )


def still_at(step: int, name: str) -> str:
    return pick(f"Masih di langkah {step}, {name}", f"Still at step {step}, {name}")


def stuck(name: str, minutes: int, *, hinted: bool) -> str:
    return (
        name
        + " 💡" * hinted
        + pick(f" ({number(minutes)} mnt)", f" ({number(minutes)} min)") * (minutes >= 3)
    )


def steps_header() -> list[str]:
    return ["", "✓", "½", "✗"]
