"""Electives and classes."""

import math
from collections.abc import Sequence
from functools import partial

from bot.datasets.kinds import people
from bot.reading.dates import today
from bot.ui import Words, bold, code, counted, listed, naming, number, percent, pick
from bot.ui.dates import day_text
from core.data import Kind

PLAN_SAMPLE, OFFER_SAMPLE = "/rombel 8 mapel=4 kursi=36", "/pilihan Fisika=4, Ekonomi=3, Bahasa Jepang=2"
_pupils = partial(people, Kind.PUPILS)
_classes = partial(counted, indonesian="rombel", english="class", plural="classes")
_all = partial(listed, most=24)

offer_title = Words("📚 Mapel pilihan", "📚 Electives")
offer_saved = Words("✅ Tersimpan.", "✅ Saved.")
demand_button = Words("Rekap pilihan", "Who chose what")
offer_button = Words("Mapel pilihan", "Electives")
how_to_offer = Words(
    "Tulis mapel yang ditawarkan, masing-masing dengan jumlah rombel terbanyak yang sanggup diajar gurunya:\n"
    f"{code(OFFER_SAMPLE)}\nLalu kirim hasil angket siswa sebagai berkas, misalnya dari Google Forms.",
    "List the subjects on offer, each with the most classes that its teachers can take:\n"
    f"{code(OFFER_SAMPLE)}\nThen send the pupils' answers as a file, such as a Google Forms export.",
)
no_offer_yet = Words(
    "“mapel” dan “tetap” mengatur paket mapel pilihan, padahal yang dibagi di sini jurusan. "
    "Daftarkan dulu mapelnya lewat /pilihan, atau kirim /rombel tanpa keduanya.",
    "“subjects” and “fixed” shape packages of electives, but it is majors that are split here. "
    "Offer the subjects first with /electives, or leave both out.",
)
offer_waits = Words(
    f"Rombel yang dikunci tidak berubah. Lihat akibatnya dengan {code('/kunci rombel')}.",
    f"The locked classes stay as they are. See what would change with {code('/lock classes')}.",
)
plan_waits = Words(
    "Pengaturan baru tersimpan, dan baru berlaku jika Anda mengunci ulang.",
    "The new plan is saved, and applies only if you lock again.",
)
no_teacher_limits = Words(
    f"Batas guru belum diatur. Atur misalnya dengan {code('/pilihan Fisika=4, Kimia=3')}; sebutkan semua "
    f"mapel yang ditawarkan.",
    f"No teachers' limits are set. Set them as in "
    f"{code('/electives Fisika=4, Kimia=3')}, naming every subject on offer.",
)
too_many_electives = naming(
    number,
    "Paling banyak {} mapel pilihan. Hapus yang tidak dipakai dengan /pilihan hapus.",
    "At most {} electives can be offered. Take some off with /electives remove.",
)
demand_legend = naming(
    number,
    "perlu: rombel berisi {} siswa untuk semua peminat. guru: rombel yang sanggup diajar.",
    "need: classes of {} for all who ask. can: classes that its teachers can take.",
)
beyond_teachers = naming(
    _all, "⚠️ Peminat yang tidak tertampung gurunya: {}.", "⚠️ More ask than its teachers can take: {}."
)
asked_but_not_offered = naming(
    _all, "⚠️ Diminati, tetapi tidak ditawarkan: {}.", "⚠️ Asked for, but not on offer: {}."
)
silent_heading = Words("Belum memilih", "Have not answered")
all_answered = Words("Semua siswa sudah memilih.", "Everyone has answered.")
nobody_answered = Words(
    "Belum ada siswa yang memilih. Kirim hasil angketnya sebagai berkas, atau bagikan tautan /kelas di grup.",
    "Nobody has answered yet. Send the form's answers as a file, or share the /class link in a group.",
)

still_a_draft = Words(
    "Ini masih rancangan: perubahan data bisa memindahkan siswa sampai Anda menguncinya.",
    "This is a draft: a change to the data can move pupils until you lock it.",
)
plan_cleared = Words("✅ Pengaturan rombel dihapus.", "✅ The plan for classes is cleared.")
no_class_heading = Words("Belum punya rombel", "Without a class")
under_half_heading = Words("Mendapat kurang dari separuh pilihannya", "Got under half their wishes")
silent_by_marks = naming(
    _pupils,
    "{} belum memilih, jadi ditempatkan menurut nilainya. Namanya ada di /pilihan.",
    "{} gave no wishes, and went by their marks. /electives names them.",
)
average = naming(str, "rerata {}", "average {}")
met_count = naming(number, "{} pilihan", "{} of their wishes")
count_button = naming(_classes, "Buat {}", "Form {}")
move_button = Words("Pindahkan", "Move")
nobody_placed = Words(
    "Belum ada siswa yang mendapat jurusan. Periksa /jurusan dulu.",
    "Nobody has a major yet. Check /majors first.",
)
too_many_pupils = naming(
    number,
    "Rombel dibagi untuk satu angkatan, paling banyak {} siswa. Pisahkan tiap angkatan ke dataset sendiri "
    "lewat /dataset.",
    "Classes are formed for one year group, of at most {} pupils. Give each its own dataset with /datasets.",
)
how_to_unfix = Words(
    f"Hapus paket tetap dengan {code('/rombel tetap=-')}.",
    f"Clear the fixed packages with {code('/form_classes fixed=-')}.",
)
fixed_leave_too_little = Words(
    "Paket tetap menghabiskan jatah guru, sehingga rombel lain kekurangan mapel. Tambah jatahnya di "
    "/pilihan, atau kurangi paket tetapnya.",
    "The fixed packages use up the teachers, and leave other classes short of subjects. Raise a limit with "
    "/electives, or fix fewer.",
)

has_no_class = Words("Ia belum punya rombel.", "They have no class yet.")
moved_by_school = Words("Rombel ini ditetapkan oleh guru BK.", "The counsellor chose this class.")
balanced = Words("Rombel dalam satu jurusan dibagi merata.", "A major's classes are made alike.")
asked_nothing = Words(
    "Ia tidak mengisi angket pilihan, jadi ditempatkan menurut nilainya dan kursi yang tersedia.",
    "They gave no wishes, so they were placed by their marks and the seats there were.",
)
not_taught = naming(_all, "{} tidak dibuka di rombel mana pun.", "No class has {}.")
got_reserve = naming(_all, "Ia mendapat pilihan cadangannya, {}.", "They got their reserve, {}.")
notice_title = naming(str, "Daftar Siswa {}", "Class List: {}")
major_line = naming(str, "Jurusan: {}", "Major: {}")
package_line = naming(_all, "Mata pelajaran pilihan: {}", "Electives: {}")


def demand_header() -> list[str]:
    return pick(["", "siswa", "perlu", "guru"], ["", "ask", "need", "can"])


def first_choices_header() -> list[str]:
    return pick(["", "pilihan 1", "kursi"], ["", "1st choice", "seats"])


def met_header() -> list[str]:
    return pick(["Mendapat", "siswa"], ["Got", "pupils"])


def notice_headers() -> list[str]:
    return pick(["No", "NIS", "Nama", "Kelas asal"], ["No", "NIS", "Name", "From class"])


def signature_block() -> list[str]:
    role = pick("Kepala Sekolah", "Head teacher")
    return [f"{'.' * 22}, {'.' * 26}", role + " " * 20, "", "", f"({'.' * 48})"]


def version_line(version: int) -> str:
    return (
        pick(f"versi {version}", f"version {version}") + f", {day_text(today())}"
        if version
        else pick("DRAF, belum dikunci", "DRAFT, not locked")
    )


def classes_title(classes: int, pupils: int) -> str:
    return pick(
        f"🏫 {_classes(classes)} untuk {_pupils(pupils)}", f"🏫 {_classes(classes)} for {_pupils(pupils)}"
    )


def wishes_met(met: int, asked: int) -> str:
    share = bold(percent(met / asked, 1))
    return pick(
        f"{share} pilihan terpenuhi ({number(met)} dari {number(asked)}).",
        f"{share} of wishes are met ({number(met)} of {number(asked)}).",
    )


def relief(subject: str, gained: int, lifted: int) -> str:
    gains = [
        pick(
            f"{_pupils(lifted)} lagi mendapat separuh pilihannya",
            f"{_pupils(lifted)} more would get half their wishes",
        )
        if lifted > 0
        else "",
        pick(
            f"setidaknya {number(gained)} pilihan lagi terpenuhi",
            f"at least {number(gained)} more wishes would be met",
        )
        if gained > 0
        else "",
    ]
    lead = pick(
        f"💡 Yang paling membantu adalah satu rombel lagi untuk {subject}",
        f"💡 One more class of {subject} would help most",
    )
    return f"{lead}: {', '.join(filter(None, gains))}."


def over_seats(room: str, size: int, seats: int) -> str:
    return pick(
        f"⚠️ {room} berisi {size} siswa, padahal kursinya {seats}.",
        f"⚠️ {room} has {size} pupils for {seats} seats.",
    )


def seats_short(pupils: int, classes: int, seats: int) -> str:
    short, needed = pupils - classes * seats, math.ceil(pupils / classes)
    return pick(
        f"Kursi kurang {short}: {_classes(classes)} × {seats} kursi tidak cukup untuk {_pupils(pupils)}. "
        f"Tambah rombelnya, pakai {code(f'kursi={needed}')}, atau hapus siswa yang sudah keluar.",
        f"{counted(short, '', 'seat')} short: {_classes(classes)} × {seats} seats "
        f"cannot hold {_pupils(pupils)}. "
        f"Add a class, use {code(f'seats={needed}')}, or delete pupils who have left.",
    )


def majors_need(classes: int, seats: int, needs: Sequence[str]) -> str:
    return pick(
        f"Dengan {seats} kursi per rombel, jurusan-jurusan ini perlu {_classes(classes)}: {_all(needs)}. "
        "Tambah rombel atau kursinya, atau batasi isi tiap jurusan dengan /kuota.",
        f"At {seats} seats each, these majors need {_classes(classes)}: {_all(needs)}. "
        "Add classes or seats, or limit each major with /quota.",
    )


def too_many_classes(classes: int, most: int) -> str:
    return pick(
        f"{_classes(classes)} terlalu banyak; untuk data ini paling banyak {most}. Kurangi rombelnya atau "
        f"tambah kursinya.",
        f"{_classes(classes)} is too many; this data allows {most}. Ask for fewer, "
        f"or for more seats in each.",
    )


def more_fixed_than_classes(packages: int, classes: int) -> str:
    return pick(
        f"Ada {packages} paket tetap untuk {_classes(classes)}. Tambah rombelnya atau kurangi paketnya.",
        f"There are {packages} fixed packages for {_classes(classes)}. Add classes, or fix fewer.",
    )


def package_too_large(package: Sequence[str], size: int) -> str:
    return pick(
        f"Paket {_all(package)} berisi lebih dari {size} mapel. Pisahkan antarpaket dengan titik koma, "
        f"atau pakai {code(f'mapel={len(package)}')}.",
        f"The package {_all(package)} has more than {size} subjects. Put semicolons between packages, or "
        f"use {code(f'subjects={len(package)}')}.",
    )


def too_few_subjects(subjects: int, size: int) -> str:
    return pick(
        f"Tiap rombel perlu {size} mapel, tetapi yang ditawarkan dan ada gurunya baru {subjects}. Tambah "
        f"lewat /pilihan, atau kecilkan mapel=.",
        f"Each class needs {size} subjects, but only {subjects} on offer have a teacher. Add some with "
        f"/electives, or lower subjects=.",
    )


def too_many_subjects(subjects: int, size: int) -> str:
    return pick(
        f"{size} dari {subjects} mapel memberi terlalu banyak kemungkinan paket. Kurangi yang ditawarkan "
        f"lewat /pilihan, atau kecilkan mapel=.",
        f"{size} of {subjects} subjects gives too many possible packages. Offer fewer with /electives, or "
        f"lower subjects=.",
    )


def fixed_beyond_teachers(subject: str, needed: int, most: int) -> str:
    return pick(
        f"Paket tetap memakai {subject} di {_classes(needed)}, padahal gurunya hanya sanggup {most}. Ubah "
        f"salah satunya, misalnya {code(f'/pilihan {subject}={needed}')}.",
        f"The fixed packages have {subject} in {_classes(needed)}, but its teachers can take {most}. "
        f"Change either, as in {code(f'/electives {subject}={needed}')}.",
    )


def teachers_short(classes: int, size: int, taught: int) -> str:
    return pick(
        f"Guru kurang: {_classes(classes)} × {size} mapel perlu {classes * size} jatah mengajar, sedangkan "
        f"yang ada {taught}. "
        f"Tambah {classes * size - taught} lewat /pilihan, atau kurangi rombel atau mapelnya.",
        f"Too few teachers: {_classes(classes)} × {size} subjects need {classes * size} classes taught, "
        f"and they can take {taught}. "
        f"Add {classes * size - taught} with /electives, or ask for fewer classes or subjects.",
    )


def got(subjects: Sequence[str], asked: int) -> str:
    if len(subjects) == asked:
        return pick("Semua mata pelajaran pilihannya terpenuhi.", "They got every subject that they chose.")
    named = f": {_all(subjects)}" if subjects else ""
    return pick(
        f"Dari {asked} pilihannya, {len(subjects)} terpenuhi{named}.",
        f"Of their {asked} choices, they got {len(subjects)}{named}.",
    )


def not_in_package(subjects: Sequence[str], *, explained: bool) -> str:
    why = pick(
        " Tiap rombel mengikuti satu paket, yang disusun agar pilihan seluruh siswa terpenuhi sebanyak "
        "mungkin dengan guru dan kursi yang ada.",
        " Each class takes one package, chosen to meet as many of all pupils' wishes as "
        "the teachers and seats allow.",
    )
    return (
        pick(
            f"{_all(subjects)} tidak ada di paket rombel ini.",
            f"This class's package lacks {_all(subjects)}.",
        )
        + why * explained
    )
