"""Adding, listing, correcting and deleting rows, and their history."""

from collections.abc import Sequence

from bot.datasets.kinds import DESCRIBED, people
from bot.ui import Words, bold, code, counted, listed, naming, number, pick, quoted
from core.data import Kind

in_the_example = Words(
    "Ini dataset contoh. Untuk data Anda sendiri, pindah lewat /dataset.",
    "This is the example dataset. For your own data, switch with /datasets.",
)
whole_line_button = Words("Baris itu utuh, simpan", "That line is whole: save it")
no_columns = Words(
    "Dataset ini belum punya kolom. Kirim berkasnya, atau buat kolom dengan "
    f"{code('/kriteria tambah NAMA')}.",
    f"This dataset has no columns yet. Send its file, or add one with {code('/criteria tambah NAME')}.",
)
skip_button = Words("Tidak diketahui", "Not known")
try_again = Words("Kirim lagi, atau /batal.", "Send it again, or /cancel.")
why_button = Words("Lihat alasannya", "See why")
delete_button = Words("Hapus", "Delete")
ask_which_to_edit = Words(
    f"Baris mana, dan apa yang diubah? Misalnya: {code('#3 nama=Ani Lestari')}",
    f"Which row, and what should change? For example: {code('#3 name=Ani Lestari')}",
)
ask_which_to_delete = Words(
    f"Baris mana yang dihapus? Misalnya: {code('#3 #4')}", f"Which rows? For example: {code('#3 #4')}"
)
edited = Words("✏️ Perubahan tersimpan.", "✏️ Change saved.")
unchanged = Words(
    "Isinya sudah begitu, jadi tidak ada yang berubah.", "It already says that, so nothing changed."
)
nothing_to_undo = Words("Tidak ada perubahan Anda yang bisa diurungkan.", "You have no change to undo.")
not_the_last_change = Words(
    "Itu bukan lagi perubahan terakhir Anda, jadi tidak saya urungkan. Lihat /riwayat.",
    "That is no longer your last change, so I left it. See /history.",
)
opened_since = Words(
    f"Perubahan itu dibuat sebelum dataset dibuka untuk grup. Tutup dulu dengan {code('/dataset tutup')}.",
    "That change was made before the dataset was opened to the group. "
    f"Close it first with {code('/datasets tutup')}.",
)
history_title = Words("Riwayat (WIB)", "History (WIB, UTC+7)")
older_button = Words("Lebih lama", "Older")
someone = Words("Seseorang", "Someone")
was_undone = Words("diurungkan", "undone")
edit_button = Words("Ubah", "Edit")
saved_briefly = naming(str, "✅ Tersimpan: {}", "✅ Saved: {}")
skipped_headings = naming(listed, "Kolom yang dilewati: {}.", "Columns passed over: {}.")
dataset_full = naming(
    number,
    "Satu dataset menampung paling banyak {} baris. Buat dataset baru lewat /dataset.",
    "A dataset holds at most {} rows. Make a new one with /datasets.",
)
ask_name = naming(
    code,
    "Siapa namanya?\nAtau kirim semuanya sekaligus: {}\nTulis - untuk isian yang tidak "
    "diketahui, /batal untuk berhenti.",
    "What is the name?\nOr send it all at once: {}\nWrite - for a value that is not known, /cancel to stop.",
)
nobody_found = naming(
    quoted,
    "Tidak ada yang cocok dengan {}. Coba sebagian namanya saja.",
    "Nothing matches {}. Try part of the name.",
)
ask_what_to_edit = naming(code, "Apa yang diubah? Misalnya: {}", "What should change? For example: {}")
already_recorded = naming(
    str,
    "Untuk #{} ini sudah dicatat. Jika keliru, betulkan dengan /ubah.",
    "This is already recorded for #{}. If it is wrong, correct it with /edit.",
)
deleted = naming(str, "🗑 Dihapus: {}", "🗑 Deleted: {}")


def no_such_row(wanted: str, kind: Kind) -> str:
    list_command = DESCRIBED[kind].listing()
    return pick(
        f"Tidak ada baris {quoted(wanted)}. Lihat nomor dan namanya di {list_command}.",
        f"There is no row {quoted(wanted)}. See the numbers and names with {list_command}.",
    )


def which_row(wanted: str, *, more: bool) -> str:
    rest = (
        pick(" Jika tidak ada di sini, sebut nomornya.", " If it isn't here, give its number.")
        if more
        else ""
    )
    return pick(f"{quoted(wanted)} yang mana?", f"Which {quoted(wanted)}?") + rest


def no_such_class(wanted: str, classes: Sequence[str]) -> str:
    known = (
        pick(f" Yang ada: {listed(classes, 20)}.", f" There are: {listed(classes, 20)}.") if classes else ""
    )
    return pick(f"Tidak ada kelas {quoted(wanted)}.", f"There is no class {quoted(wanted)}.") + known


def saved(kind: Kind, count: int, dataset: str, total: int) -> str:
    return pick(
        f"✅ {people(kind, count)} tersimpan di {bold(dataset)} (total {number(total)}).",
        f"✅ {people(kind, count)} saved in {bold(dataset)} ({number(total)} in all).",
    )


def not_saved(count: int) -> str:
    return pick(
        f"⚠️ {counted(count, 'baris', '')} tidak disimpan:", f"⚠️ {counted(count, '', 'line')} not saved:"
    )


def bad_line(line: int, cause: str) -> str:
    return pick(f"Baris {line}: {cause}", f"Line {line}: {cause}")


def cut_line(line: int, text: str) -> str:
    return pick(
        f"✂️ Baris {line} ({quoted(text)}) belum disimpan, karena mungkin terpotong oleh Telegram. "
        "Jika lanjutannya tidak menyusul, kirim baris itu lagi.",
        f"✂️ Line {line} ({quoted(text)}) is not saved yet, because Telegram may have cut it. "
        "If its rest does not follow, send that line again.",
    )


def rest_may_be_missing(last: str) -> str:
    reached = pick(f" Yang terakhir tersimpan: {last}.", f" The last one saved: {last}.") if last else ""
    return pick(
        f"⚠️ Telegram memecah pesan panjang, dan di grup sisanya mungkin tidak sampai kepada saya.{reached} "
        "Jika masih ada baris sesudahnya dan tidak saya jawab, kirim sebagai balasan pesan ini.",
        f"⚠️ Telegram splits a long message, and in a group the rest may not reach me.{reached} "
        "If more rows follow and I don't answer them, send them as a reply to this message.",
    )


def ask_value(column: str, wants: str, step: int, steps: int) -> str:
    return f"({step}/{steps}) {bold(column)}? {wants} " + pick(
        "Kirim - jika tidak diketahui.", "Send - if it is not known."
    )


def wants_a_number(bounds: str, unit: str, sample: str) -> str:
    within = f" {bounds}" if bounds else pick(f" dalam {unit}", f" in {unit}") if unit else ""
    return pick(f"Tulis angka{within}, misalnya {sample}.", f"Write a number{within}, such as {sample}.")


def wants_a_word(known: Sequence[str]) -> str:
    if not known:
        return pick("Tulis satu atau beberapa kata.", "Write a word or two.")
    return pick(
        f"Pilih atau tulis, misalnya {listed(known, 4)}.", f"Choose or write one, such as {listed(known, 4)}."
    )


def undo_earlier(what: str, dataset: str) -> str:
    return pick(
        "Langkah terakhir Anda (mengatur dataset atau kelas) tidak bisa diurungkan. "
        f"Urungkan yang sebelumnya, yaitu {what} di {bold(dataset)}?",
        "Your last step (managing a dataset or class) cannot be undone. Undo the one before it, "
        f"where you {what} in {bold(dataset)}?",
    )


def undo_elsewhere(what: str, dataset: str) -> str:
    return pick(
        f"Perubahan terakhir Anda ada di {bold(dataset)}, yang tidak sedang dipakai: {what}. Urungkan?",
        f"Your last change is in {bold(dataset)}, which is not in use: you {what}. Undo it?",
    )


def changed_since(row: int | None) -> str:
    what = pick("Pengaturannya", "The settings") if row is None else pick(f"Baris #{row}", f"Row #{row}")
    return pick(
        f"Tidak bisa diurungkan: {what.lower()} sudah diubah atau dipakai lagi sesudahnya. Betulkan langsung "
        "dengan /ubah, /hapus, atau /kriteria.",
        f"It cannot be undone: {what.lower()} changed or came into use afterwards. Correct it directly "
        "with /edit, /delete or /criteria.",
    )


def undone(what: str, dataset: str, total: int) -> str:
    size = counted(total, "baris", "row")
    return pick(
        f"↩️ Diurungkan: {what}. {bold(dataset)} kini berisi {size}.",
        f"↩️ Undone: {what}. {bold(dataset)} now has {size}.",
    )


def action(name: str, rows: str) -> str:
    return {
        "add": pick(f"menambah {rows}", f"added {rows}"),
        "edit": pick(f"mengubah {rows}", f"edited {rows}"),
        "delete": pick(f"menghapus {rows}", f"deleted {rows}"),
        "import": pick(f"mengimpor {rows}", f"imported {rows}"),
        "settings": pick("mengubah pengaturan", "changed a setting"),
        "open": pick("membuka dataset untuk grup", "opened the dataset to the group"),
        "create": pick("membuat dataset", "made the dataset"),
        "manage": pick("mengatur dataset", "managed the dataset"),
        "undo": pick("mengurungkan perubahan", "undid a change"),
        "erase": pick("menghapus datanya sendiri", "erased their own data"),
    }[name]


def new_and_changed(new: int, changed: int) -> str:
    return pick(
        f"{number(new)} baris baru, {number(changed)} berubah",
        f"{number(new)} new rows, {number(changed)} changed",
    )


own_cases = Words("Pengajuan Anda", "Your applications")
earlier_value = naming(str, "sebelumnya {}", "was {}")
