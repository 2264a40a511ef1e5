"""What the bot says when a message is not for it, or not for this sender."""

from bot.ui import Words, bold, code, counted, naming, number, pick

help_button = Words("Bantuan", "Help")
edits_do_nothing = Words(
    "Pesan yang disunting tidak saya jalankan. Untuk membetulkan baris yang sudah tersimpan, pakai /ubah; "
    "selain itu, kirim sebagai pesan baru.",
    "I don't run edited messages. To correct a stored row, use /edit; otherwise send a new message.",
)
stale_button = Words(
    "Tombol ini sudah tidak berlaku, jadi tidak ada yang berubah. Kirim perintahnya lagi bila perlu.",
    "This button no longer applies, so nothing changed. Send the command again if you need it.",
)
not_your_form = Words(
    "Pertanyaan ini untuk anggota lain. Kirim perintah Anda sendiri.",
    "This question is for another member. Send your own command.",
)
anonymous_answer = Words(
    "Tidak ada pertanyaan yang menunggu jawaban admin anonim, jadi ini tidak disimpan. "
    "Ketik perintahnya, jangan lewat tombol.",
    "No question is waiting for an anonymous admin, so this was not saved. "
    "Type the command instead of pressing its button.",
)
admins_only = Words(
    "Hanya admin grup yang boleh melakukan ini. Mintalah bantuan admin.",
    "Only the group's admins may do this. Ask one of them.",
)
pupils_commands = Words(
    "Di kelas ini Anda bisa memakai /nilai_saya, /hasil_saya, dan /hapus_data. "
    "Perintah lain hanya untuk admin grup, atau untuk data Anda sendiri.",
    "In this class you can use /my_marks, /my_result and /erase. "
    "Other commands are for the group's admins, or for your own data.",
)
officers_commands = Words(
    "Sebagai petugas, Anda bisa memakai /tambah_pelanggan, /antrean, /pelanggan, "
    "/nilai_kredit, /ubah, dan /hapus "
    "untuk pengajuan Anda sendiri. Selebihnya hanya untuk admin grup.",
    "As an officer you can use /add_customer, /queue, /customers, /credit, /edit and /delete on your own "
    "applications. The rest is for the group's admins.",
)
link_revoked = Words(
    "Tautan tim ini sudah dicabut. Minta tautan baru di grup.",
    "This team's link has been revoked. Ask for a new one in the group.",
)
may_still_erase = Words(
    "Data Anda masih bisa dihapus dengan /hapus_data.", "You can still erase your data with /erase."
)
erase_mine_button = Words("Hapus data saya di sini", "Erase my data here")
own_data_button = Words("Ke data saya sendiri", "To my own data")
private_view_button = Words("Buka di chat pribadi (admin)", "Open in private (admins)")
rest_in_file = Words("… Selengkapnya ada di berkas.", "… The rest is in the file.")
not_your_row = naming(
    str,
    "Baris #{} ditambahkan orang lain. Hanya dia atau admin grup yang boleh mengubahnya.",
    "Row #{} was added by someone else. Only they or an admin may change it.",
)
read_only = naming(
    bold,
    "🔒 {} sedang dikunci admin, jadi tidak ada yang diubah. Untuk bereksperimen, ambil "
    "salinannya lewat /dataset salin.",
    "🔒 An admin has locked {}, so nothing was changed. To experiment, take a copy with /datasets copy.",
)
too_many_datasets = naming(
    str,
    "Satu chat menampung paling banyak {} dataset. Hapus yang tidak terpakai lewat /dataset.",
    "A chat holds at most {} datasets. Erase one that you don't need with /datasets.",
)


def unknown_command(name: str, nearest: str) -> str:
    return pick(
        f"Perintah “{name[:40]}” tidak ada. Mungkin maksud Anda /{nearest}?",
        f"There is no command “{name[:40]}”. Did you mean /{nearest}?",
    )


def closed(name: str, rows: int, *, team: bool) -> str:
    way = (
        pick("petugas memakai tautan dari /tim", "officers use the link from /team")
        if team
        else pick("siswa memakai tautan dari /kelas", "pupils use the link from /class")
    )
    size = counted(rows, "baris", "row")
    return pick(
        f"🔒 Dataset {bold(name)} ({size}) tertutup: isinya tidak ditampilkan atau diubah di grup. "
        f"Admin bisa membukanya di chat pribadi; {way}.",
        f"🔒 The dataset {bold(name)} ({size}) is closed: it is not shown or changed in the group. "
        f"Admins can use it in a private chat; {way}.",
    )


def writing_to(dataset: str, group: str, *, team: bool = False) -> str:
    return f"{'🏦' if team else '🏫'} {bold(dataset[:50])}" + (f" · {group[:50]}" if group else "")


def no_longer_in_group(*, team: bool) -> str:
    group = pick("grup tim", "team's group") if team else pick("grup kelas", "class's group")
    return pick(
        f"Anda bukan anggota {group} ini lagi. Data Anda di sini masih bisa dihapus dengan /hapus_data.",
        f"You are no longer in this {group}. You can still erase your data here with /erase.",
    )


disk_nearly_full = Words(
    "⚠️ Tidak tersimpan: disk server hampir penuh. Data lama aman, dan tetap bisa dibaca atau dihapus. "
    "Beri tahu pengelola bot.",
    "⚠️ Not saved: the server's disk is nearly full. Earlier data is safe, and can still be read or "
    "erased. Tell whoever runs the bot.",
)
anonymous_form = Words(
    "Pertanyaan ini untuk anggota lain, yaitu admin anonim. Jika itu Anda, matikan "
    "“Tetap Anonim” di hak admin "
    "Anda, lalu kirim perintahnya lagi.",
    "This question is for an anonymous admin. If that is you, switch “Remain Anonymous” off in your admin "
    "rights, and send the command again.",
)


def over_quota(used: int, size: int, quota: int) -> str:
    taken, more, most = (number(each / 10**6, 1) for each in (used, size, quota))
    return pick(
        f"⚠️ Tidak tersimpan: Anda sudah memakai {taken} dari {most} MB, dan ini perlu {more} MB lagi. "
        f"Riwayat, salinan, dan pratinjau ikut dihitung. Tutup pratinjau dengan /batal, hapus yang tidak "
        f"dipakai dengan {code('/dataset hapus')}, atau minta pengelola bot menaikkan TIMBANG_QUOTA.",
        f"⚠️ Not saved: you have used {taken} of {most} MB, and this needs {more} MB more. History, copies "
        f"and previews count too. Close previews with /cancel, erase what you do not need with "
        f"{code('/datasets delete')}, or ask whoever runs the bot to raise TIMBANG_QUOTA.",
    )
