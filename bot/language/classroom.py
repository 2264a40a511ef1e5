"""A class that sends its marks in private, and its teacher."""

from collections.abc import Sequence

from bot.language import pick
from bot.language.common import people
from bot.language.markup import bold, code
from bot.language.numbers import listed, number
from core.majors import Status
from core.schema import Kind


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


def join_button() -> str:
    return pick("Buka chat pribadi", "Open the private chat")


def no_link_yet() -> str:
    return pick(
        "Belum ada tautan kelas. Minta admin mengirim /kelas.",
        "There is no class link yet. Ask an admin to send /class.",
    )


def which_class(names: Sequence[str], verb: str) -> str:
    return pick(
        f"Ada beberapa kelas bertautan: {listed(names)}. Pilih dulu di /dataset, "
        f"lalu kirim /kelas {verb} lagi.",
        f"Several classes have a link: {listed(names)}. Choose one with /datasets, "
        f"then send /class {verb} again.",
    )


def not_in_the_group() -> str:
    return pick(
        "Nilai tidak saya simpan dari grup. Jika nilai Anda telanjur tertulis, hapus pesannya. "
        "Pakai tautan kelas untuk masuk ke chat pribadi.",
        "I store no marks from the group. If you wrote yours here, delete the message. "
        "Use the class link to go to a private chat.",
    )


def dead_link() -> str:
    return pick(
        "Tautan ini tidak berlaku, atau bukan untuk Anda. Minta tautan baru di grup dengan /kelas.",
        "This link is not valid, or not for you. Ask for a new one in the group with /class.",
    )


def not_in_a_class() -> str:
    return pick(
        "Anda belum berada di kelas mana pun. Buka tautan yang dikirim guru di grup dengan /kelas.",
        "You are not in a class. Open the link that your teacher posts in the group with /class.",
    )


def joined_as_admin() -> str:
    return pick(
        "Anda masuk sebagai admin. Semua perintah dan berkas di sini berlaku untuk dataset grup ini, "
        "dan jawabannya hanya terlihat oleh Anda.",
        "You are here as an admin. Every command and file now goes to this group's dataset, "
        "and only you see the answers.",
    )


def send_marks(subjects: Sequence[str], sample: str) -> str:
    return pick(
        f"Kirim nilai Anda ({listed(subjects, 25)}), misalnya: {code('/nilai_saya ' + sample)}",
        f"Send your marks ({listed(subjects, 25)}), for example: {code('/my_marks ' + sample)}",
    )


def send_code() -> str:
    return pick(
        "Nilai kelas ini sudah dimasukkan guru. Minta kode Anda kepadanya, "
        f"lalu kirim {code('/nilai_saya kode=KODE')}",
        "Your teacher has entered this class's marks. Ask them for your code, "
        f"then send {code('/my_marks kode=CODE')}",
    )


def only_interest(major: str) -> str:
    return pick(
        "Nilai Anda berasal dari guru dan hanya bisa diubah olehnya. Anda bisa mengisi minat: "
        f"{code('/nilai_saya minat=' + major)}",
        "Your marks come from your teacher, and only they can change them. You can set your interest: "
        f"{code('/my_marks minat=' + major)}",
    )


def set_by_teacher(subjects: Sequence[str]) -> str:
    return pick(
        f"Nilai {listed(subjects)} sudah dibetulkan guru dan hanya bisa diubah olehnya. "
        "Kirim lagi tanpa mengubahnya.",
        f"Your teacher has corrected {listed(subjects)}, and only they can change it. "
        "Send it again with that as it is.",
    )


def taken_over(count: int) -> str:
    return pick(
        f"⚠️ {people(Kind.PUPILS, count)} yang mengirim nilainya sendiri kini perlu kode untuk melihat "
        f"data dan hasilnya. Bagikan kodenya dari {code('/kelas kode')}.",
        f"⚠️ {people(Kind.PUPILS, count)} who sent their own marks now need a code to see "
        f"their row and result. Hand the codes out from {code('/class kode')}.",
    )


def wrong_code() -> str:
    return pick(
        "Kode ini salah atau sudah dipakai. Periksa lagi, atau tanyakan kepada guru.",
        "This code is wrong or already used. Check it, or ask your teacher.",
    )


def own_fields_only() -> str:
    return pick(
        "Anda hanya bisa mengisi nama, nilai, dan minat.",
        "You can set only your name, your marks and your interest.",
    )


def submissions_closed() -> str:
    return pick(
        "Pengiriman sudah ditutup, jadi ini tidak disimpan. Hubungi guru jika ada yang keliru.",
        "Submissions are closed, so this was not saved. Ask your teacher if something is wrong.",
    )


def marks_saved() -> str:
    return pick("✅ Tersimpan. Kirim lagi jika ada yang keliru.", "✅ Saved. Send it again to correct it.")


def claimed() -> str:
    return pick("✅ Ini data Anda.", "✅ This is your row.")


def not_published() -> str:
    return pick("Jurusan belum diumumkan guru.", "Your teacher has not published the majors yet.")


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
        Status.MANUAL: pick("Ditetapkan oleh guru.", "Chosen by your teacher."),
    }.get(status) or pick("Berdasarkan pola nilai Anda.", "By the pattern of your marks.")
    return pick(f"🎓 Jurusan Anda: {bold(major)}", f"🎓 Your major: {bold(major)}") + f"\n{why}"


def my_result_button() -> str:
    return pick("Hasil saya", "My result")


def interest_button(major: str) -> str:
    return pick(f"Minat: {major}", f"Interest: {major}")


def your_classes() -> str:
    return pick("Kelas Anda (▶ sedang dipakai):", "Your classes (▶ in use):")


def left() -> str:
    return pick(
        "Sekarang Anda memakai data Anda sendiri. Kembali ke kelas lewat /kelas.",
        "You are now on your own data. Go back to a class with /class.",
    )


def status_button() -> str:
    return pick("Siapa yang sudah kirim", "Who has sent")


def submitted() -> str:
    return pick("Sudah mengirim", "Have sent")


def waiting() -> str:
    return pick("Sudah masuk, belum mengirim", "Joined, not sent yet")


def unclaimed() -> str:
    return pick("Kodenya belum dipakai", "Not claimed by a pupil")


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


def codes_button() -> str:
    return pick("Kode siswa", "Pupils' codes")


def publish_button() -> str:
    return pick("Umumkan hasil", "Publish results")


def revoke_button() -> str:
    return pick("Cabut tautan", "Revoke the link")


def revoked() -> str:
    return pick(
        "Tautan dicabut. Yang sudah mengirim tetap bisa melihat datanya. "
        "Kirim /kelas di grup untuk tautan baru.",
        "The link is revoked. Those who have sent can still see their own row. "
        "Send /class in the group for a new one.",
    )


def codes() -> str:
    return pick(
        "Berikan tiap siswa kodenya sendiri. Setelah membuka tautan kelas, "
        f"ia mengirim {code('/nilai_saya kode=KODE')}.",
        "Give each pupil their own code. After opening the class link, "
        f"they send {code('/my_marks kode=CODE')}.",
    )


def released(row: int) -> str:
    return pick(
        f"Klaim atas baris #{row} dilepas. Semua kode yang belum dipakai berganti: "
        f"ambil yang baru di {code('/kelas kode')}.",
        f"Any claim on row #{row} is released. Every unused code has changed: "
        f"get the new ones with {code('/class kode')}.",
    )


def only_in_private(verb: str) -> str:
    return pick(
        f"{code('/kelas ' + verb)} hanya berlaku di chat pribadi.",
        f"{code('/class ' + verb)} applies only in a private chat.",
    )


def confirm_publishing(pupils: int, reachable: int, class_name: str | None) -> str:
    only = pick(f" kelas {class_name} saja", f" of class {class_name} only") if class_name else ""
    return pick(
        f"Umumkan hasil ini untuk {people(Kind.PUPILS, pupils)}{only}? "
        f"{number(reachable)} orang akan langsung menerima "
        "hasilnya sendiri. Hasil tidak berubah sampai Anda mengumumkan lagi.",
        f"Publish this for {people(Kind.PUPILS, pupils)}{only}? "
        f"{number(reachable)} will get their own result at once. "
        "It stays as it is until you publish again.",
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


def which_to_erase() -> str:
    return pick("Data mana yang akan dihapus?", "Which data should be erased?")


def own_datasets_button() -> str:
    return pick("Dataset chat ini", "This chat's datasets")


def class_data_button(name: str) -> str:
    return pick(f"Data saya di {name}", f"My data in {name}")


def what_a_pupil_erases() -> str:
    return pick(
        "Yang dihapus: nilai dan minat yang Anda kirim, tautan Anda ke kelas ini, dan nama Anda di riwayat.",
        "That is the marks and interests that you sent, your link to this class, "
        "and your name in the history.",
    )


def school_keeps(group: str) -> str:
    admins = pick("admin grup", "the admins of the group") + (f" {group}" if group else "")
    return pick(
        "Nama dan nilai yang dimasukkan sekolah tetap tersimpan, begitu juga jurusan yang diumumkan darinya. "
        f"Untuk menghapusnya, hubungi guru Anda ({admins}).",
        "Names and marks that the school entered remain, and so does a major published from them. "
        f"To have those erased, ask your teacher ({admins}).",
    )
