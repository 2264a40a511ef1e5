"""Adding, listing, correcting and deleting rows, and their history."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from bot.language import pick
from bot.language.common import people
from bot.language.markup import bold, code
from bot.language.numbers import counted, listed, number, percent
from bot.language.values import quoted
from core.schema import Kind
from core.table import Decision

_WIB = timedelta(hours=7)


def local_time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC) + _WIB


def saved(kind: Kind, count: int, dataset: str, total: int) -> str:
    return pick(
        f"✅ {people(kind, count)} tersimpan di {bold(dataset)} (total {number(total)}).",
        f"✅ {people(kind, count)} saved in {bold(dataset)} ({number(total)} in all).",
    )


def saved_briefly(titles: str) -> str:
    return pick(f"✅ Tersimpan: {titles}", f"✅ Saved: {titles}")


def in_the_example() -> str:
    return pick(
        "Ini dataset contoh. Untuk data Anda sendiri, pindah lewat /dataset.",
        "This is the example dataset. For your own data, switch with /datasets.",
    )


def not_saved(count: int) -> str:
    return pick(
        f"⚠️ {counted(count, 'baris', '')} tidak disimpan:", f"⚠️ {counted(count, '', 'line')} not saved:"
    )


def bad_line(line: int, cause: str) -> str:
    return pick(f"Baris {line}: {cause}", f"Line {line}: {cause}")


def not_a_pupil(name: str) -> str:
    return pick(
        f'{quoted(name)} tampaknya bukan siswa. Jika itu nama, tulis di antara tanda kutip (").',
        f'{quoted(name)} seems to be no pupil. If it is a name, write it in quotes (").',
    )


def skipped_headings(names: Sequence[str]) -> str:
    return pick(f"Kolom yang dilewati: {listed(names)}.", f"Columns passed over: {listed(names)}.")


def cut_line(line: int, text: str) -> str:
    return pick(
        f"✂️ Baris {line} ({quoted(text)}) belum disimpan, karena mungkin terpotong oleh Telegram. "
        "Jika lanjutannya tidak menyusul, kirim baris itu lagi.",
        f"✂️ Line {line} ({quoted(text)}) is not saved yet, because Telegram may have cut it. "
        "If its rest does not follow, send that line again.",
    )


def whole_line_button() -> str:
    return pick("Baris itu utuh, simpan", "That line is whole: save it")


def rest_may_be_missing(last: str) -> str:
    reached = pick(f" Yang terakhir tersimpan: {last}.", f" The last one saved: {last}.") if last else ""
    return pick(
        f"⚠️ Telegram memecah pesan panjang, dan di grup sisanya mungkin tidak sampai kepada saya.{reached} "
        "Jika masih ada baris sesudahnya dan tidak saya jawab, kirim sebagai balasan pesan ini.",
        f"⚠️ Telegram splits a long message, and in a group the rest may not reach me.{reached} "
        "If more rows follow and I don't answer them, send them as a reply to this message.",
    )


def dataset_full(most: int) -> str:
    return pick(
        f"Satu dataset menampung paling banyak {number(most)} baris. Buat dataset baru lewat /dataset.",
        f"A dataset holds at most {number(most)} rows. Make a new one with /datasets.",
    )


def no_columns() -> str:
    return pick(
        "Dataset ini belum punya kolom. Kirim berkasnya, atau buat kolom dengan "
        f"{code('/kriteria tambah NAMA')}.",
        f"This dataset has no columns yet. Send its file, or add one with {code('/criteria tambah NAME')}.",
    )


def ask_name(line: str) -> str:
    return pick(
        f"Siapa namanya?\nAtau kirim semuanya sekaligus: {code(line)}\nTulis - untuk isian yang tidak "
        "diketahui, /batal untuk berhenti.",
        f"What is the name?\nOr send it all at once: {code(line)}\nWrite - for a value that is not "
        "known, /cancel to stop.",
    )


def ask_value(column: str, hint: str, step: int, steps: int) -> str:
    return f"({step}/{steps}) {bold(column)}" + (f" ({hint})?" if hint else "?")


def ask_outcome(good: str, bad: str) -> str:
    return pick(
        f"Bagaimana hasilnya: {good}, {bad}, atau belum ada (-)?",
        f"What was the outcome: {good}, {bad}, or none yet (-)?",
    )


def skip_button() -> str:
    return pick("Tidak diketahui", "Not known")


def applicant_button() -> str:
    return pick("Belum ada (pemohon)", "None yet (applicant)")


def try_again() -> str:
    return pick("Kirim lagi, atau /batal.", "Send it again, or /cancel.")


def applicant() -> str:
    return pick("pemohon", "applicant")


def class_label() -> str:
    return pick("Kelas", "Class")


def reference_label(kind: Kind) -> str:
    return {Kind.PUPILS: "NIS", Kind.CUSTOMERS: pick("No. rekening", "Account"), Kind.GENERAL: "ID"}[kind]


def outcome_label() -> str:
    return pick("Hasil", "Outcome")


def decision_label() -> str:
    return pick("Keputusan", "Decision")


def interest_label() -> str:
    return pick("Minat", "Interest")


def placement_label() -> str:
    return pick("Ditetapkan guru", "Placed by counsellor")


def decided(decision: Decision) -> str:
    verdict = pick("diterima", "accepted") if decision.accepted else pick("ditolak", "rejected")
    chance = (
        ""
        if decision.chance is None
        else pick("peluang saat itu ", "chance then ") + percent(decision.chance)
    )
    facts = ", ".join(filter(None, (decision.author, decision.date, chance)))
    return pick(f"{verdict} petugas", f"{verdict} by an officer") + (f" ({facts})" if facts else "")


def nobody_found(search: str) -> str:
    return pick(
        f"Tidak ada yang cocok dengan {quoted(search)}. Coba sebagian namanya saja.",
        f"Nothing matches {quoted(search)}. Try part of the name.",
    )


def why_button() -> str:
    return pick("Lihat alasannya", "See why")


def delete_button() -> str:
    return pick("Hapus", "Delete")


def ask_which_to_edit() -> str:
    return pick(
        f"Baris mana, dan apa yang diubah? Misalnya: {code('#3 nama=Ani Lestari')}",
        f"Which row, and what should change? For example: {code('#3 name=Ani Lestari')}",
    )


def ask_what_to_edit(sample: str) -> str:
    return pick(
        f"Apa yang diubah? Misalnya: {code(sample)}", f"What should change? For example: {code(sample)}"
    )


def ask_which_to_delete() -> str:
    return pick(
        f"Baris mana yang dihapus? Misalnya: {code('#3 #4')}", f"Which rows? For example: {code('#3 #4')}"
    )


def edited() -> str:
    return pick("✏️ Perubahan tersimpan.", "✏️ Change saved.")


def unchanged() -> str:
    return pick(
        "Isinya sudah begitu, jadi tidak ada yang berubah.", "It already says that, so nothing changed."
    )


def already_recorded(row: int) -> str:
    return pick(
        f"Untuk #{row} ini sudah dicatat. Jika keliru, betulkan dengan /ubah.",
        f"This is already recorded for #{row}. If it is wrong, correct it with /edit.",
    )


def deleted(titles: str) -> str:
    return pick(f"🗑 Dihapus: {titles}", f"🗑 Deleted: {titles}")


def nothing_to_undo() -> str:
    return pick("Tidak ada perubahan Anda yang bisa diurungkan.", "You have no change to undo.")


def not_the_last_change() -> str:
    return pick(
        "Itu bukan lagi perubahan terakhir Anda, jadi tidak saya urungkan. Lihat /riwayat.",
        "That is no longer your last change, so I left it. See /history.",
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


def opened_since() -> str:
    return pick(
        "Perubahan itu dibuat sebelum dataset dibuka untuk grup. "
        f"Tutup dulu dengan {code('/dataset tutup')}.",
        "That change was made before the dataset was opened to the group. "
        f"Close it first with {code('/datasets tutup')}.",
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


def history_title() -> str:
    return pick("Riwayat (WIB)", "History (WIB, UTC+7)")


def older_button() -> str:
    return pick("Lebih lama", "Older")


def someone() -> str:
    return pick("Seseorang", "Someone")


def was_undone() -> str:
    return pick("diurungkan", "undone")


def action(name: str, rows: str) -> str:
    return {
        "add": pick(f"menambah {rows}", f"added {rows}"),
        "edit": pick(f"mengubah {rows}", f"edited {rows}"),
        "delete": pick(f"menghapus {rows}", f"deleted {rows}"),
        "import": pick(f"mengimpor {rows}", f"imported {rows}"),
        "settings": pick("mengubah pengaturan", "changed a setting"),
        "open": pick("membuka dataset untuk grup", "opened the dataset to the group"),
        "create": pick("membuat dataset", "made the dataset"),
        "manage": pick("mengatur dataset atau kelas", "managed the dataset or class"),
        "undo": pick("mengurungkan perubahan", "undid a change"),
        "erase": pick("menghapus datanya sendiri", "erased their own data"),
    }[name]


def new_and_changed(new: int, changed: int) -> str:
    return pick(
        f"{number(new)} baris baru, {number(changed)} berubah",
        f"{number(new)} new rows, {number(changed)} changed",
    )


def edit_button() -> str:
    return pick("Ubah", "Edit")
