"""Datasets, the examples, and erasure."""

from bot.language import pick
from bot.language.common import people
from bot.language.markup import bold, code
from bot.language.numbers import counted
from bot.language.values import quoted
from core.schema import Kind


def none_yet() -> str:
    return pick(
        "Chat ini belum punya dataset. Dataset dibuat sendiri saat Anda menambah data atau mengirim berkas.",
        "This chat has no dataset yet. One is made when you add a row or send a file.",
    )


def legend() -> str:
    return pick("▶ sedang dipakai. Cara mengatur: ", "▶ in use. To manage them: ") + code(
        pick("/bantuan dataset", "/help datasets")
    )


def new_button() -> str:
    return pick("Dataset baru", "New dataset")


def ask_name() -> str:
    return pick("Apa nama datasetnya?", "What is the dataset's name?")


def name_taken(name: str) -> str:
    return pick(
        f"Sudah ada dataset bernama {quoted(name)}. Pakai nama lain.",
        f"There is already a dataset named {quoted(name)}. Choose another name.",
    )


def no_such_dataset(name: str) -> str:
    return pick(
        f"Tidak ada dataset {quoted(name)}. Lihat daftarnya di /dataset.",
        f"There is no dataset {quoted(name)}. See the list with /datasets.",
    )


def created(name: str) -> str:
    return pick(
        f"✅ Dataset {bold(name)} dibuat dan sekarang dipakai. Kirim berkasnya, atau ketik datanya.",
        f"✅ The dataset {bold(name)} is made and in use. Send its file, or type its rows.",
    )


def switched(name: str, kind: Kind, rows: int) -> str:
    return pick(
        f"▶ Sekarang memakai {bold(name)} ({people(kind, rows)}).",
        f"▶ Now using {bold(name)} ({people(kind, rows)}).",
    )


def renamed(old: str, new: str) -> str:
    return pick(f"✅ {old} kini bernama {bold(new)}.", f"✅ {old} is now named {bold(new)}.")


def only_in_groups() -> str:
    return pick(
        "Ini hanya berlaku untuk dataset grup. Data chat pribadi hanya terlihat oleh Anda.",
        "This applies only to a group's datasets. A private chat's data is seen by you alone.",
    )


def sealed(name: str) -> str:
    return pick(
        f"{bold(name)} memuat data yang dikirim siswa secara pribadi, jadi tidak bisa dibuka untuk grup.",
        f"{bold(name)} holds what pupils sent in private, so it can never be opened to the group.",
    )


def confirm_opening(name: str, rows: int) -> str:
    size = counted(rows, "baris", "row")
    return pick(
        f"Buka {bold(name)} ({size})? Semua anggota grup akan bisa melihat dan menyalin seluruh isinya.",
        f"Open {bold(name)} ({size})? Every member of the group will be able to see and copy all of it.",
    )


def open_button() -> str:
    return pick("Ya, buka", "Yes, open it")


def opened(name: str) -> str:
    return pick(f"🔓 {bold(name)} kini terbuka untuk grup.", f"🔓 {bold(name)} is now open to the group.")


def closed(name: str) -> str:
    return pick(
        f"🔒 {bold(name)} kini tertutup. Grup hanya melihat jumlah barisnya.",
        f"🔒 {bold(name)} is now closed. The group sees only how many rows it has.",
    )


def copy_offer(name: str) -> str:
    return pick(
        f"Tekan tombol ini untuk menyalin {bold(name)} ke chat pribadi Anda. Salinannya bebas Anda ubah.",
        f"Press this to copy {bold(name)} to your private chat. The copy is yours to change.",
    )


def copy_button() -> str:
    return pick("Salin ke chat pribadi", "Copy to my private chat")


def copied(name: str, kind: Kind, rows: int) -> str:
    return pick(
        f"✅ Salinan {bold(name)} ({people(kind, rows)}) siap dipakai. Data grup tidak ikut berubah.",
        f"✅ Your copy {bold(name)} ({people(kind, rows)}) is ready. "
        "The group's data will not change with it.",
    )


def examples_loaded(customers: int, pupils: int, *, switched: bool) -> str:
    both = people(Kind.CUSTOMERS, customers), people(Kind.PUPILS, pupils)
    loaded = pick(
        f"✅ Dataset {bold('contoh')} siap: {both[0]} dan {both[1]}.",
        f"✅ The {bold('contoh')} datasets are ready: {both[0]} and {both[1]}.",
    )
    if switched:
        return loaded + pick(" Coba /nilai_kredit atau /jurusan.", " Try /credit or /majors.")
    return loaded + pick(
        " Grup tetap memakai datanya sendiri; coba contohnya lewat tombol di bawah.",
        " The group stays on its own data; try the examples with the buttons below.",
    )


def changed_example_name() -> str:
    return pick("contoh diubah", "contoh changed")


def changed_example_kept(name: str) -> str:
    return pick(
        f"Contoh yang sudah Anda ubah tetap tersimpan sebagai {bold(name)}.",
        f"The example that you changed is kept as {bold(name)}.",
    )


def back_to(name: str, kind: Kind) -> str:
    return pick(f"Kembali ke {name[:24]} ({kind})", f"Back to {name[:24]} ({kind})")


def nothing_to_erase() -> str:
    return pick("Tidak ada data untuk dihapus.", "There is no data to erase.")


def everything(datasets: int, rows: int) -> str:
    size = f"{counted(datasets, 'dataset', 'dataset')}, {counted(rows, 'baris', 'row')}"
    return pick(f"semua data chat ini ({size})", f"all of this chat's data ({size})")


def own_row(class_name: str) -> str:
    return pick(f"data Anda di {class_name}", f"your data in {class_name}")


def confirm_erasing(what: str) -> str:
    return pick(
        f"⚠️ Hapus {bold(what)} untuk selamanya? Riwayatnya ikut terhapus, dan ini tidak bisa diurungkan.",
        f"⚠️ Erase {bold(what)} for good? Its history goes too, and this cannot be undone.",
    )


def only_one_instead() -> str:
    return pick(
        f"Untuk satu dataset saja: {code('/dataset hapus NAMA')}",
        f"For one dataset only: {code('/datasets hapus NAME')}",
    )


def erase_button() -> str:
    return pick("Ya, hapus selamanya", "Yes, erase for good")


def changed_while_asking() -> str:
    return pick(
        "Datanya berubah sejak saya bertanya, jadi belum saya kerjakan. Kirim perintahnya lagi.",
        "The data has changed since I asked, so I did nothing. Send the command again.",
    )


def erased() -> str:
    return pick(
        "🗑 Sudah dihapus untuk selamanya. Pesan dan berkas lama di Telegram perlu Anda hapus sendiri.",
        "🗑 Erased for good. Old messages and files in Telegram are yours to delete.",
    )


def own_data_button() -> str:
    return pick("Mulai dengan data sendiri", "Start on my own data")


def back_to_own_data() -> str:
    return pick(
        "▶ Contoh ditinggalkan. Ketik data Anda sendiri, atau kirim berkasnya.",
        "▶ You have left the example. Type your own rows, or send their file.",
    )
