"""A class that sends its marks in private, and its teacher."""

from collections.abc import Sequence
from functools import partial

from bot.datasets.kinds import people
from bot.school import school_words
from bot.ui import Words, bold, code, lines, listed, naming, number, pick
from core.data import Kind
from core.majors.grouping import Status

join_button = Words("Buka chat pribadi", "Open the private chat")
no_link_yet = Words(
    "Belum ada tautan kelas. Minta admin mengirim /kelas.",
    "There is no class link yet. Ask an admin to send /class.",
)
not_in_the_group = Words(
    "Nilai tidak saya simpan dari grup. Jika nilai Anda telanjur tertulis, hapus pesannya. "
    "Pakai tautan kelas untuk masuk ke chat pribadi.",
    "I store no marks from the group. If you wrote yours here, delete the message. "
    "Use the class link to go to a private chat.",
)
dead_link = Words(
    "Tautan ini tidak berlaku, atau bukan untuk Anda. Mintalah tautan baru kepada admin grup.",
    "This link is not valid, or not for you. Ask the group's admin for a new one.",
)
not_in_a_class = Words(
    "Anda belum berada di kelas mana pun. Buka tautan yang dikirim guru di grup dengan /kelas.",
    "You are not in a class. Open the link that your teacher posts in the group with /class.",
)
joined_as_admin = Words(
    "Anda masuk sebagai admin. Semua perintah dan berkas di sini berlaku untuk dataset grup ini, "
    "dan jawabannya hanya terlihat oleh Anda.",
    "You are here as an admin. Every command and file now goes to this group's dataset, "
    "and only you see the answers.",
)
send_code = Words(
    "Nilai kelas ini sudah dimasukkan guru. Minta kode Anda kepadanya, "
    f"lalu kirim {code('/nilai_saya kode=KODE')}",
    "Your teacher has entered this class's marks. Ask them for your code, "
    f"then send {code('/my_marks kode=CODE')}",
)
wrong_code = Words(
    "Kode ini salah atau sudah dipakai. Periksa lagi, atau tanyakan kepada guru.",
    "This code is wrong or already used. Check it, or ask your teacher.",
)
own_fields_only = Words(
    "Anda hanya bisa mengisi nama, nilai, dan minat.",
    "You can set only your name, your marks and your interest.",
)
submissions_closed = Words(
    "Pengiriman sudah ditutup, jadi ini tidak disimpan. Hubungi guru jika ada yang keliru.",
    "Submissions are closed, so this was not saved. Ask your teacher if something is wrong.",
)
marks_saved = Words(
    "✅ Tersimpan. Kirim lagi jika ada yang keliru.", "✅ Saved. Send it again to correct it."
)
claimed = Words("✅ Ini data Anda.", "✅ This is your row.")
not_published = Words("Hasil belum diumumkan guru.", "Your teacher has not published the results yet.")
my_result_button = Words("Hasil saya", "My result")
your_classes = Words("Kelas Anda (▶ sedang dipakai):", "Your classes (▶ in use):")
left = Words(
    "Sekarang Anda memakai data Anda sendiri. Kembali ke kelas lewat /kelas.",
    "You are now on your own data. Go back to a class with /class.",
)
status_button = Words("Siapa yang sudah kirim", "Who has sent")
submitted = Words("Sudah mengirim", "Have sent")
waiting = Words("Sudah masuk, belum mengirim", "Joined, not sent yet")
unclaimed = Words("Kodenya belum dipakai", "Not claimed by a pupil")
codes_button = Words("Kode siswa", "Pupils' codes")
publish_button = Words("Umumkan hasil", "Publish results")
revoke_button = Words("Cabut tautan", "Revoke the link")
revoked = Words(
    "Tautan dicabut. Yang sudah mengirim tetap bisa melihat datanya. Kirim /kelas di grup untuk tautan baru.",
    "The link is revoked. Those who have sent can still see their own row. "
    "Send /class in the group for a new one.",
)
codes = Words(
    "Berikan tiap siswa kodenya sendiri. Setelah membuka tautan kelas, "
    f"ia mengirim {code('/nilai_saya kode=KODE')}.",
    f"Give each pupil their own code. After opening the class link, they send {code('/my_marks kode=CODE')}.",
)
which_to_erase = Words("Data mana yang akan dihapus?", "Which data should be erased?")
own_datasets_button = Words("Dataset chat ini", "This chat's datasets")
what_a_pupil_erases = Words(
    "Yang dihapus: nilai dan minat yang Anda kirim, tautan Anda ke kelas ini, dan nama Anda di riwayat.",
    "That is the marks and interests that you sent, your link to this class, and your name in the history.",
)
set_by_teacher = naming(
    listed,
    "Nilai {} sudah dibetulkan guru dan hanya bisa diubah olehnya. Kirim lagi tanpa mengubahnya.",
    "Your teacher has corrected {}, and only they can change it. Send it again with that as it is.",
)


def interest_button(major: str, rank: int) -> str:
    nth = f" {rank}" if rank > 1 else ""
    return pick(f"Minat{nth}: {major}", f"Interest{nth}: {major}")


released = naming(
    str,
    "Klaim atas baris #{} dilepas. Semua kode yang belum dipakai berganti: "
    f"ambil yang baru di {code('/kelas kode')}.",
    "Any claim on row #{} is released. Every unused code has changed: "
    f"get the new ones with {code('/class kode')}.",
)
class_data_button = naming(str, "Data saya di {}", "My data in {}")
left_group_button = naming(str, "Semua data grup {}", "All the data of {}")
data_of_group = naming(str, "semua data grup {}", "all the data of the group {}")
own_row = naming(str, "data Anda di {}", "your data in {}")


def invitation(dataset: str, rows: int, link: str, *, accepting: bool) -> str:
    size = people(Kind.PUPILS, rows)
    state = "" if accepting else pick("\nPengiriman nilai sudah ditutup.", "\nSubmissions are closed.")
    return pick(
        f"🏫 {bold(dataset)} ({size})\nBuka tautan ini untuk mengirim nilai lewat chat pribadi. "
        "Nilai Anda tidak akan "
        f"muncul di grup, dan hanya admin yang bisa melihatnya.\n{link}{state}",
        f"🏫 {bold(dataset)} ({size})\nOpen this link to send your marks in private. "
        "They will not appear in the "
        f"group, and only its admins can see them.\n{link}{state}",
    )


def which_class(names: Sequence[str], verb: str) -> str:
    return pick(
        f"Ada beberapa kelas bertautan: {listed(names)}. Pilih dulu di /dataset, "
        f"lalu kirim /kelas {verb} lagi.",
        f"Several classes have a link: {listed(names)}. Choose one with /datasets, "
        f"then send /class {verb} again.",
    )


def send_marks(subjects: Sequence[str], sample: str) -> str:
    return pick(
        f"Kirim nilai Anda ({listed(subjects, 25)}), misalnya: {code('/nilai_saya ' + sample)}",
        f"Send your marks ({listed(subjects, 25)}), for example: {code('/my_marks ' + sample)}",
    )


def only_interest(major: str) -> str:
    return pick(
        "Nilai Anda berasal dari guru dan hanya bisa diubah olehnya. Anda bisa mengisi minat: "
        f"{code('/nilai_saya minat=' + major)}",
        "Your marks come from your teacher, and only they can change them. You can set your interest: "
        f"{code('/my_marks minat=' + major)}",
    )


def your_major(major: str, status: Status) -> str:
    if not major:
        return pick(
            "🎓 Jurusan Anda belum ditetapkan. Silakan temui guru.",
            "🎓 You have no major yet. Please see your teacher.",
        )
    why = {
        Status.QUOTA: pick(
            "Berdasarkan minat, nilai, dan kursi yang tersedia.",
            "By your interest, your marks and the seats there are.",
        ),
        Status.WISH: pick("Sesuai pilihan Anda.", "As you chose."),
        Status.HELD: pick("Sesuai keputusan sekolah.", "As the school has decided."),
        Status.MANUAL: pick("Ditetapkan oleh guru.", "Chosen by your teacher."),
    }.get(status) or pick("Berdasarkan pola nilai Anda.", "By the pattern of your marks.")
    return pick(f"🎓 Jurusan Anda: {bold(major)}", f"🎓 Your major: {bold(major)}") + f"\n{why}"


def accepting(*, now: bool) -> str:
    return (
        pick("Pengiriman dibuka.", "Submissions are open.")
        if now
        else pick("Pengiriman ditutup.", "Submissions are closed.")
    )


def accepting_button(*, then: bool) -> str:
    return (
        pick("Buka pengiriman", "Open submissions") if then else pick("Tutup pengiriman", "Close submissions")
    )


def only_in_private(verb: str) -> str:
    return pick(
        f"{code('/kelas ' + verb)} hanya berlaku di chat pribadi.",
        f"{code('/class ' + verb)} applies only in a private chat.",
    )


def confirm_publishing(pupils: int, reachable: int, class_name: str | None) -> str:
    only = pick(f" kelas {class_name} saja", f" of class {class_name} only") if class_name else ""
    return pick(
        f"Umumkan hasil ini untuk {people(Kind.PUPILS, pupils)}{only}? {number(reachable)} orang akan "
        "langsung menerima hasilnya sendiri. Hasilnya lalu dikunci: siswa hanya berpindah lewat /pindah.",
        f"Publish this for {people(Kind.PUPILS, pupils)}{only}? {number(reachable)} will get their own "
        "result at once. It is then locked: pupils move only by /move.",
    )


def published(reachable: int) -> str:
    promise = pick(
        " Jika ada yang tidak sampai, saya kabari.", " I will tell you of any that does not arrive."
    )
    return pick(
        f"✅ Diumumkan. {people(Kind.PUPILS, reachable)} dikirimi hasilnya masing-masing.",
        f"✅ Published. {people(Kind.PUPILS, reachable)} will each get their own result.",
    ) + (promise if reachable else "")


def not_sent(titles: Sequence[str]) -> str:
    return pick(
        f"⚠️ Tidak dikirimi karena sudah keluar dari grup: {listed(titles, 40)}.",
        f"⚠️ Not sent, because they have left the group: {listed(titles, 40)}.",
    )


def undelivered(title: str, dataset: str) -> str:
    return pick(
        f"⚠️ Hasil untuk {title} ({dataset}) tidak sampai: ia memblokir bot atau sudah keluar dari grup. "
        "Sampaikan langsung kepadanya.",
        f"⚠️ The result for {title} ({dataset}) did not arrive: they have blocked the bot or left the group. "
        "Tell them yourself.",
    )


def school_keeps(group: str) -> str:
    admins = pick("admin grup", "the admins of the group") + (f" {group}" if group else "")
    return pick(
        "Nama dan nilai yang dimasukkan sekolah tetap tersimpan, begitu juga jurusan yang diumumkan darinya. "
        f"Untuk menghapusnya, hubungi guru Anda ({admins}).",
        "Names and marks that the school entered remain, and so does a major published from them. "
        f"To have those erased, ask your teacher ({admins}).",
    )


unlike_the_lock = naming(
    partial(listed, most=30), "Berbeda dari hasil yang dikunci: {}.", "Unlike the locked result: {}."
)
tap_electives = naming(
    number,
    "Ketuk {} mapel pilihan Anda, mulai dari yang paling diinginkan. Ketukan berikutnya menjadi cadangan; "
    "ketuk lagi untuk membatalkan.",
    "Tap your {} electives, the most wanted first. Any more are reserves; tap one again to take it back.",
)
choose_button = Words("Pilihan saya", "My choices")


def your_class(room: str, subjects: Sequence[str]) -> str:
    if not room:
        return pick(
            "🏫 Rombel Anda belum ditetapkan. Silakan temui guru.",
            "🏫 You have no class yet. Please see your teacher.",
        )
    return lines(
        pick(f"🏫 Rombel Anda: {bold(room)}", f"🏫 Your class: {bold(room)}"),
        school_words.package_line(subjects) if subjects else "",
    )


what_a_student_erases = Words(
    "Nama, jawaban, dan nilai latihan Anda akan dihapus dari daftar dosen.",
    "Your name, answers and score will go from the lecturer's sheet.",
)
