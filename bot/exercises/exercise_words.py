"""Setting, doing and scoring an exercise."""

from bot.ui import Help, Words, bold, code, number, pick

which = Words("Latihan yang mana?", "Which exercise?")
start_button = Words("Mulai latihan", "Start the exercise")
hint_button = Words("💡 Petunjuk", "💡 A hint")
skip_button = Words("Lihat cara hitungnya", "Show the working")
again_button = Words("Latihan lagi dengan angka baru", "Practise with new numbers")
refresh_button = Words("Perbarui", "Refresh")
try_button = Words("Coba sendiri", "Try it myself")
right = Words("✅ Benar.", "✅ Right.")
not_yet = Words("Belum tepat. Coba sekali lagi.", "Not quite. Try once more.")
the_working = Words("Begini cara hitungnya:", "This is the working:")
too_round = Words(
    "Pembulatannya terlalu kasar. Tulis dengan lebih banyak angka desimal.",
    "That is rounded too far. Give more decimals.",
)
no_longer_open = Words(
    "Latihan ini sudah tidak berlaku untuk Anda. Berlatihlah sendiri dengan /latihan.",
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
        "tersendat, dan nilainya, dengan “/latihan nilai”.",
        "In a group, each student gets their own by a link. The lecturer sees who is stuck, and the "
        "scores, with “/exercise scores”.",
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


def how_it_goes(topic: str) -> str:
    return pick(
        f"📝 {bold(f'Latihan {topic_name(topic)}')}. Jawab dengan angka; tiga desimal sudah cukup. Petunjuk "
        f"memotong separuh nilai langkah itu.",
        f"📝 {bold(f'{topic_name(topic)} exercise')}. Answer with a number; three decimals will do. A hint "
        f"costs half of that step's score.",
    )


def step_of(step: int, steps: int) -> str:
    return pick(f"Langkah {step} dari {steps}", f"Step {step} of {steps}")


def unread(numbers: int) -> str:
    wanted = (
        pick("satu angka, misalnya 0,25", "one number, such as 0.25")
        if numbers == 1
        else pick(f"{numbers} angka, dipisah spasi", f"{numbers} numbers with spaces between")
    )
    return pick(
        f"Tulis {wanted}. Untuk berhenti dulu, kirim /batal.",
        f"Write {wanted}. To stop for now, send /cancel.",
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
