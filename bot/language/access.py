"""What the bot says when a message is not for it, or not for this sender."""

from bot.language import pick
from bot.language.markup import bold
from bot.language.numbers import counted


def help_button() -> str:
    return pick("Bantuan", "Help")


def not_a_command() -> str:
    return pick(
        "Saya hanya mengerti perintah dan berkas. Ketik /bantuan, atau kirim berkas Excel atau CSV Anda.",
        "I only understand commands and files. Type /help, or send your Excel or CSV file.",
    )


def unknown_command(name: str, nearest: str) -> str:
    return pick(
        f"Perintah “{name[:40]}” tidak ada. Mungkin maksud Anda /{nearest}?",
        f"There is no command “{name[:40]}”. Did you mean /{nearest}?",
    )


def edits_do_nothing() -> str:
    return pick(
        "Pesan yang disunting tidak saya jalankan. Untuk membetulkan baris yang sudah tersimpan, "
        "pakai /ubah; "
        "selain itu, kirim sebagai pesan baru.",
        "I don't run edited messages. To correct a stored row, use /edit; otherwise send a new message.",
    )


def stale_button() -> str:
    return pick(
        "Tombol ini sudah tidak berlaku, jadi tidak ada yang berubah. Kirim perintahnya lagi bila perlu.",
        "This button no longer applies, so nothing changed. Send the command again if you need it.",
    )


def not_your_form() -> str:
    return pick(
        "Pertanyaan ini untuk anggota lain. Kirim perintah Anda sendiri.",
        "This question is for another member. Send your own command.",
    )


def anonymous_answer() -> str:
    return pick(
        "Tidak ada pertanyaan yang menunggu jawaban admin anonim, jadi ini tidak disimpan. "
        "Ketik perintahnya, jangan lewat tombol.",
        "No question is waiting for an anonymous admin, so this was not saved. "
        "Type the command instead of pressing its button.",
    )


def admins_only() -> str:
    return pick(
        "Hanya admin grup yang boleh melakukan ini. Mintalah bantuan admin.",
        "Only the group's admins may do this. Ask one of them.",
    )


def not_your_row(number: int) -> str:
    return pick(
        f"Baris #{number} ditambahkan orang lain. Hanya dia atau admin grup yang boleh mengubahnya.",
        f"Row #{number} was added by someone else. Only they or an admin may change it.",
    )


def pupils_commands() -> str:
    return pick(
        "Di kelas ini Anda bisa memakai /nilai_saya, /hasil_saya, dan /hapus_data. "
        "Perintah lain hanya untuk admin grup, atau untuk data Anda sendiri.",
        "In this class you can use /my_marks, /my_result and /erase. "
        "Other commands are for the group's admins, or for your own data.",
    )


def no_longer_in_group() -> str:
    return pick(
        "Anda bukan anggota grup kelas ini lagi. Data Anda di sini masih bisa dihapus dengan /hapus_data.",
        "You are no longer in this class's group. You can still erase your row with /erase.",
    )


def may_still_erase() -> str:
    return pick(
        "Data Anda masih bisa dihapus dengan /hapus_data.", "You can still erase your data with /erase."
    )


def erase_mine_button() -> str:
    return pick("Hapus data saya di kelas ini", "Erase my data in this class")


def own_data_button() -> str:
    return pick("Ke data saya sendiri", "To my own data")


def closed(name: str, rows: int) -> str:
    size = counted(rows, "baris", "row")
    return pick(
        f"🔒 Dataset {bold(name)} ({size}) tertutup: isinya tidak ditampilkan atau diubah di grup. "
        "Admin bisa membukanya di chat pribadi; siswa memakai tautan dari /kelas.",
        f"🔒 The dataset {bold(name)} ({size}) is closed: it is not shown or changed in the group. "
        "Admins can use it in a private chat; pupils use the link from /class.",
    )


def private_view_button() -> str:
    return pick("Buka di chat pribadi (admin)", "Open in private (admins)")


def writing_to(dataset: str, group: str) -> str:
    return f"🏫 {bold(dataset[:50])}" + (f" · {group[:50]}" if group else "")


def too_many_datasets(most: int) -> str:
    return pick(
        f"Satu chat menampung paling banyak {most} dataset. Hapus yang tidak terpakai lewat /dataset.",
        f"A chat holds at most {most} datasets. Erase one that you don't need with /datasets.",
    )


def rest_in_file() -> str:
    return pick("… Selengkapnya ada di berkas.", "… The rest is in the file.")
