"""Datasets, the examples, and erasure."""

from collections.abc import Sequence

from bot.datasets.kinds import DESCRIBED, people
from bot.ui import Words, bold, code, counted, listed, naming, pick, quoted
from core.data import Kind

which_data = Words("Untuk data yang mana?", "For which data?")
example_button = Words("Coba contoh", "Try the example")
list_button = Words("Lihat daftar", "See the list")
none_yet = Words(
    "Chat ini belum punya dataset. Dataset dibuat sendiri saat Anda menambah data atau mengirim berkas.",
    "This chat has no dataset yet. One is made when you add a row or send a file.",
)
new_button = Words("Dataset baru", "New dataset")
ask_name = Words("Apa nama datasetnya?", "What is the dataset's name?")
only_in_groups = Words(
    "Ini hanya berlaku untuk dataset grup. Data chat pribadi hanya terlihat oleh Anda.",
    "This applies only to a group's datasets. A private chat's data is seen by you alone.",
)
open_button = Words("Ya, buka", "Yes, open it")
copy_button = Words("Salin ke chat pribadi", "Copy to my private chat")
changed_example_name = Words("contoh diubah", "contoh changed")
nothing_to_erase = Words("Tidak ada data untuk dihapus.", "There is no data to erase.")
only_one_instead = Words(
    f"Untuk satu dataset saja: {code('/dataset hapus NAMA')}",
    f"For one dataset only: {code('/datasets hapus NAME')}",
)
erase_button = Words("Ya, hapus selamanya", "Yes, erase for good")
changed_while_asking = Words(
    "Datanya berubah sejak saya bertanya, jadi belum saya kerjakan. Kirim perintahnya lagi.",
    "The data has changed since I asked, so I did nothing. Send the command again.",
)
erased = Words(
    "🗑 Sudah dihapus untuk selamanya. Pesan dan berkas lama di Telegram perlu Anda hapus sendiri.",
    "🗑 Erased for good. Old messages and files in Telegram are yours to delete.",
)
own_data_button = Words("Mulai dengan data sendiri", "Start on my own data")
back_to_own_data = Words(
    "▶ Contoh ditinggalkan. Ketik data Anda sendiri, atau kirim berkasnya.",
    "▶ You have left the example. Type your own rows, or send their file.",
)
name_taken = naming(
    quoted,
    "Sudah ada dataset bernama {}. Pakai nama lain.",
    "There is already a dataset named {}. Choose another name.",
)
no_such_dataset = naming(
    quoted,
    "Tidak ada dataset {}. Lihat daftarnya di /dataset.",
    "There is no dataset {}. See the list with /datasets.",
)
created = naming(
    bold,
    "✅ Dataset {} dibuat dan sekarang dipakai. Kirim berkasnya, atau ketik datanya.",
    "✅ The dataset {} is made and in use. Send its file, or type its rows.",
)
sealed = naming(
    bold,
    "{} memuat data yang dikirim siswa secara pribadi, jadi tidak bisa dibuka untuk grup.",
    "{} holds what pupils sent in private, so it can never be opened to the group.",
)
opened = naming(bold, "🔓 {} kini terbuka untuk grup.", "🔓 {} is now open to the group.")
closed = naming(
    bold,
    "🔒 {} kini tertutup. Grup hanya melihat jumlah barisnya.",
    "🔒 {} is now closed. The group sees only how many rows it has.",
)
copy_offer = naming(
    bold,
    "Tekan tombol ini untuk menyalin {} ke chat pribadi Anda. Salinannya bebas Anda ubah.",
    "Press this to copy {} to your private chat. The copy is yours to change.",
)
changed_example_kept = naming(
    bold,
    "Contoh yang sudah Anda ubah tetap tersimpan sebagai {}.",
    "The example that you changed is kept as {}.",
)
confirm_erasing = naming(
    bold,
    "⚠️ Hapus {} untuk selamanya? Riwayatnya ikut terhapus, dan ini tidak bisa diurungkan.",
    "⚠️ Erase {} for good? Its history goes too, and this cannot be undone.",
)


def empty(kind: Kind, dataset: str) -> str:
    rows = DESCRIBED[kind].words.empty()
    return pick(
        f"Dataset {bold(dataset)} belum berisi {rows}. "
        "Tambahkan lewat tombol di bawah, kirim berkas Excel atau CSV, atau coba /contoh.",
        f"The dataset {bold(dataset)} has no {rows} yet. "
        "Add some with the button below, send an Excel or CSV file, or try /example.",
    )


def legend() -> str:
    return pick("▶ sedang dipakai. Cara mengatur: ", "▶ in use. To manage them: ") + code(
        pick("/bantuan dataset", "/help datasets")
    )


def switched(name: str, kind: Kind, rows: int) -> str:
    return pick(
        f"▶ Sekarang memakai {bold(name)} ({people(kind, rows)}).",
        f"▶ Now using {bold(name)} ({people(kind, rows)}).",
    )


def renamed(old: str, new: str) -> str:
    return pick(f"✅ {old} kini bernama {bold(new)}.", f"✅ {old} is now named {bold(new)}.")


def confirm_opening(name: str, rows: int) -> str:
    size = counted(rows, "baris", "row")
    return pick(
        f"Buka {bold(name)} ({size})? Semua anggota grup akan bisa melihat dan menyalin seluruh isinya.",
        f"Open {bold(name)} ({size})? Every member of the group will be able to see and copy all of it.",
    )


def copied(name: str, kind: Kind, rows: int) -> str:
    return pick(
        f"✅ Salinan {bold(name)} ({people(kind, rows)}) siap dipakai. Data grup tidak ikut berubah.",
        f"✅ Your copy {bold(name)} ({people(kind, rows)}) is ready. "
        "The group's data will not change with it.",
    )


def examples_loaded(sizes: Sequence[str], *, switched: bool) -> str:
    loaded = pick(
        f"✅ Dataset {bold('contoh')} siap: {' dan '.join(sizes)}.",
        f"✅ The {bold('contoh')} datasets are ready: {' and '.join(sizes)}.",
    )
    if switched:
        return loaded + pick(" Coba /nilai_kredit atau /jurusan.", " Try /credit or /majors.")
    return loaded + pick(
        " Grup tetap memakai datanya sendiri; coba contohnya lewat tombol di bawah.",
        " The group stays on its own data; try the examples with the buttons below.",
    )


def back_to(name: str, kind: Kind) -> str:
    return pick(f"Kembali ke {name[:24]} ({kind})", f"Back to {name[:24]} ({kind})")


def everything(datasets: int, rows: int) -> str:
    size = f"{counted(datasets, 'dataset', 'dataset')}, {counted(rows, 'baris', 'row')}"
    return pick(f"semua data chat ini ({size})", f"all of this chat's data ({size})")


read_only_label = Words("dikunci", "locked")
made_read_only = naming(
    listed,
    "🔒 {} dikunci: anggota bisa melihat dan menyalinnya, tetapi tidak mengubahnya. "
    "Buka lagi dengan /dataset buka.",
    "🔒 {} is locked: members can see and copy it, but not change it. Unlock it with /datasets open.",
)
made_changeable = naming(listed, "🔓 Anggota bisa mengubah {} lagi.", "🔓 Members can change {} again.")
