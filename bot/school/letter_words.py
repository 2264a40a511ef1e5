"""The letter to parents."""

from functools import partial

from bot.datasets.kinds import people
from bot.ui import Words, code, naming, number, pick
from core.data import Kind

_DOTS = "." * 38
opening = Words(
    "Dengan hormat,\nBersama surat ini kami sampaikan hasil penempatan putra/putri Bapak/Ibu:",
    "Dear parent or guardian,\nWe are writing to tell you where your child has been placed:",
)
reasons_title = Words("Dasar penempatan", "The reasons")
closing = Words(
    "Mohon lembar di bawah ini diisi dan dikembalikan ke sekolah. Jika ada pertanyaan atau keberatan, "
    "silakan menghubungi guru BK. Atas perhatian Bapak/Ibu, kami ucapkan terima kasih.",
    "Please fill in the slip below and return it to the school. With any question or objection, "
    "please contact the school counsellor. Thank you.",
)
school_signs = Words(
    f"Hormat kami,\nGuru BK\n\n\n\n({_DOTS})", f"Yours sincerely,\nSchool counsellor\n\n\n\n({_DOTS})"
)
parent_signs = Words(
    f"Tanggal {'.' * 26}\nOrang tua/wali\n\n\n\n({_DOTS})",
    f"Date {'.' * 30}\nParent or guardian\n\n\n\n({_DOTS})",
)
cut_here = Words(f"{'- ' * 26}gunting di sini {'- ' * 26}", f"{'- ' * 28}cut here {'- ' * 28}")
slip_title = Words("Lembar persetujuan orang tua/wali", "Consent slip")
slip_choices = Words(
    f"[   ]  Setuju\n[   ]  Belum setuju, dan ingin bertemu guru BK\n\nCatatan: {'.' * 130}",
    f"[   ]  I agree\n[   ]  I do not agree yet, and would like to meet the "
    f"counsellor\n\nRemarks: {'.' * 130}",
)
class_line = naming(str, "Rombel: {}", "Class: {}")
of_class = naming(str, "kelas {}", "class {}")
addressed_to = naming(str, "Yth. Bapak/Ibu orang tua/wali dari\n{}", "To the parent or guardian of\n{}")
ready = naming(
    partial(people, Kind.PUPILS),
    "✉️ Surat untuk orang tua {}, satu halaman per siswa. Bagian atasnya dikosongkan untuk kop surat.",
    "✉️ Letters for the parents of {}, a page each. The top is left free for a letterhead.",
)
only_drafts = Words(
    "⚠️ Hasilnya belum dikunci, jadi surat ini bertanda DRAF. Kunci dulu dengan /kunci.",
    "⚠️ The result is not locked, so these are marked DRAFT. Lock it with /lock.",
)
no_letter_heading = Words("Belum ditempatkan, jadi tanpa surat", "Not placed, so no letter")
nobody_to_write_to = Words(
    "Siswa ini belum ditempatkan, jadi belum ada suratnya. Lihat /jurusan atau /rombel.",
    "They are not placed yet, so there is no letter. See /majors or /form_classes.",
)
too_many = naming(
    number,
    f"Satu berkas memuat paling banyak {{}} surat. Minta per kelas, misalnya "
    f"{code('/ekspor surat kelas=X-1')}.",
    f"A file holds at most {{}} letters. Ask for a class at a time, as in "
    f"{code('/export letters class=X-1')}.",
)


def title(*, draft: bool) -> str:
    return pick("DRAF · ", "DRAFT · ") * draft + pick(
        "Pemberitahuan Hasil Penempatan Siswa", "Your Child's Placement"
    )


def slip(pupil: str, result: str) -> str:
    return pick(
        f"Saya, orang tua/wali dari {pupil}, telah membaca hasil penempatannya ({result}) dan menyatakan:",
        f"As the parent or guardian of {pupil}, I have read their placement ({result}), and:",
    )
