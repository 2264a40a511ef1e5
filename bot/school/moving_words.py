"""Locks, moves and waiting lists."""

import math
from collections.abc import Sequence
from functools import partial

from bot.datasets.kinds import people
from bot.ui import MISSING, Words, bold, code, counted, listed, naming, number, pick
from core.data import Kind
from core.majors.ledger import Sorting

_pupils = partial(people, Kind.PUPILS)
_some = partial(listed, most=30)
_SORTINGS = {Sorting.MAJORS: Words("jurusan", "majors"), Sorting.CLASSES: Words("rombel", "classes")}

not_locked = Words("Tidak ada yang sedang dikunci.", "Nothing is locked.")
majors_stay_locked = Words(
    f"Jurusan masih dikunci; lepas dengan {code('/kunci lepas jurusan')}.",
    f"The majors are still locked; {code('/lock release majors')} frees them.",
)
release_classes_first = Words(
    f"Rombel sedang dikunci. Lepas dulu dengan {code('/kunci lepas rombel')}.",
    f"The classes are locked. Release them first with {code('/lock release classes')}.",
)
nothing_would_change = naming(
    number,
    "🔒 Versi {} masih berlaku, dan data terbaru tidak mengubahnya.",
    "🔒 Version {} stands, and today's data would not change it.",
)
ask_to_relock = Words(
    "Susun ulang semuanya? Daftar dan surat yang sudah dicetak tidak berlaku lagi.",
    "Redo it all? Lists and letters that were printed will no longer hold.",
)
relock_button = Words("Ya, susun ulang", "Yes, redo it")
lists_button = Words("Daftar rombel", "Class lists")
publish_button = Words("Umumkan hasil", "Publish results")
locked_without = naming(
    _pupils,
    "⚠️ {} belum mendapat tempat. Tempatkan lewat /pindah.",
    "⚠️ No place yet for {}. Give them one with /move.",
)
newcomers_seated = naming(
    _some,
    "✅ Ditempatkan di kursi yang kosong: {}. Siswa lain tidak berpindah.",
    "✅ Given free seats: {}. Nobody else moved.",
)
kept_for_waiting = Words(
    "Kursi yang kosong disimpan untuk daftar tunggu; lihat /pindah.",
    "The free seats are kept for the waiting lists; see /move.",
)
under_minimum = naming(
    str,
    "⚠️ Ia belum memenuhi syarat minimal {}; lihat /kuota.",
    "⚠️ They do not meet the minimum for {}; see /quota.",
)
no_newcomers = Words("Semua siswa sudah mendapat tempat.", "Everyone has a place.")
newcomers_wait = naming(
    _pupils,
    "🔒 Hasil sudah dikunci, jadi tidak ada yang berpindah. {} belum mendapat tempat.",
    "🔒 The result is locked, so nobody moved. No place yet for {}.",
)
other_package = Words("paket lain", "another package")
lock_first = Words(
    "Siswa dipindahkan setelah hasilnya dikunci; sebelum itu susunannya masih berubah mengikuti data.",
    "Pupils are moved once the result is locked; until then it follows the data.",
)
places_are = naming(_some, "Tujuan yang ada: {}.", "The places are: {}.")
reason_label = Words("Alasan", "Reason")
swapped_with = naming(str, "bertukar dengan #{}", "swapped with #{}")
nobody_else_moved = Words(
    "Alasannya tercatat. Siswa lain tidak berpindah.", "The reason is on record. Nobody else moved."
)
no_seat_to_swap = naming(
    str,
    "{} belum punya kursi untuk ditukar. Pilih tempat yang masih kosong.",
    "{} has no seat to swap. Choose a place with room.",
)
swap_button = naming(str, "Tukar dengan {}", "Swap with {}")
wait_button = Words("Masuk daftar tunggu", "Join the waiting list")
no_longer_waiting = naming(str, "✅ {} tidak ada di daftar tunggu lagi.", "✅ {} is on no waiting list now.")
from_waiting_list = Words("dari daftar tunggu", "from the waiting list")
seat_is_free = Words(
    "🪑 Ada kursi kosong untuk siswa di daftar tunggu.", "🪑 A seat is free for someone on a waiting list."
)
moves_title = Words("Perpindahan siswa", "Moves")
no_moves = Words("Belum ada yang dipindahkan.", "Nobody has been moved.")
waiting_title = Words("Daftar tunggu", "Waiting lists")
how_to_move = Words(
    f"Untuk memindahkan, kirim nama atau nomornya, misalnya {code('/pindah #5')}.",
    f"To move a pupil, send their name or number, as in {code('/move #5')}.",
)


def locked(sorting: Sorting, version: int) -> str:
    what = _SORTINGS[sorting]()
    return pick(
        f"🔒 {what.capitalize()} dikunci sebagai versi {version}. Data baru tidak memindahkan siapa pun; "
        f"siswa hanya berpindah lewat /pindah.",
        f"🔒 The {what} are locked as version {version}. New data moves nobody; pupils move only by /move.",
    )


def released(sortings: Sequence[Sorting]) -> str:
    what = pick(" dan ", " and ").join(_SORTINGS[each]() for each in sortings)
    return pick(f"🔓 {what.capitalize()} mengikuti data lagi.", f"🔓 The {what} follow the data again.")


def would_change(version: int, changes: Sequence[str]) -> str:
    return pick(
        f"🔒 Versi {version} masih berlaku. Jika disusun ulang, {_pupils(len(changes))} "
        f"berpindah: {_some(changes)}.",
        f"🔒 Version {version} stands. Redoing it would move {_pupils(len(changes))}: {_some(changes)}.",
    )


def also_moved(changes: Sequence[str], sorting: Sorting, *, others: bool) -> str:
    what, count = _SORTINGS[sorting](), len(changes)
    return pick(
        f"↔️ Perubahan ini mengubah {what} {_pupils(count)}{' lain' * others}: "
        f"{listed(changes, 15)}.\nAgar tidak ada yang berpindah lagi, pakai {code(f'/kunci {what}')}.",
        f"↔️ This moved {counted(count, '', 'other pupil' if others else 'pupil')}: "
        f"{listed(changes, 15)}.\nTo keep everyone in place, use {code(f'/lock {what}')}.",
    )


def more_seats(sorting: Sorting) -> str:
    how = code("/rombel kursi=37") if sorting is Sorting.CLASSES else "/kuota"
    return pick(f"Kursi bisa ditambah lewat {how}.", f"Seats can be added with {how}.")


def no_seat_left(pupils: Sequence[str], sorting: Sorting) -> str:
    return pick(
        f"⚠️ Tidak ada kursi kosong untuk {_some(pupils)}. ", f"⚠️ No seat is free for {_some(pupils)}. "
    ) + more_seats(sorting)


def already_there(pupil: str, place: str) -> str:
    return pick(f"{pupil} sudah di {place}.", f"{pupil} is in {place} already.")


def cannot_swap(partner: str, place: str) -> str:
    return pick(
        f"{partner} tidak ada di {place}, jadi tidak bisa ditukar. Kirim /pindah lagi.",
        f"{partner} is not in {place}, so there is no swap. Send /move again.",
    )


def ask_reason(pupil: str, place: str) -> str:
    return pick(
        f"Apa alasan {pupil} dipindahkan ke {place}? Alasannya dicatat.",
        f"Why is {pupil} moving to {place}? It goes on record.",
    )


def ask_where(pupil: str, origin: str, suits: str) -> str:
    if not origin:
        return pick(
            f"{pupil} belum mendapat tempat. Tempatkan di mana?", f"{pupil} has no place yet. Where to?"
        )
    now = bold(origin) + (f" ({suits})" if suits else "")
    return pick(f"{pupil} sekarang di {now}. Pindahkan ke mana?", f"{pupil} is in {now}. Where to?")


def moved(pupil: str, origin: str, place: str, suits: str) -> str:
    return f"✅ {pupil}: {origin or MISSING} → {bold(place)}" + (f" ({suits})" if suits else "")


def of_wishes(got: int, asked: int) -> str:
    return pick(f"{got} dari {asked} pilihan", f"{got} of {asked} wishes")


def free_seats(count: float) -> str:
    if math.isinf(count):
        return ""
    return pick(f"sisa {number(count)}", f"{number(count)} free") if count > 0 else pick("penuh", "full")


def full(place: str, pupil: str, *, swaps: bool) -> str:
    if not swaps:
        return pick(
            f"{bold(place)} sudah penuh. {pupil} bisa masuk daftar tunggu.",
            f"{bold(place)} is full. {pupil} can join its waiting list.",
        )
    return pick(
        f"{bold(place)} sudah penuh. {pupil} bisa masuk daftar tunggu, atau bertukar dengan siswa yang "
        f"paling sedikit dirugikan:",
        f"{bold(place)} is full. {pupil} can join its waiting list, or swap with one "
        f"of those who would lose least:",
    )


def swap_entry(pupil: str, now: str, then: str, place: str) -> str:
    if not now and not then:
        return pick(f"• {pupil}: tidak memilih keduanya", f"• {pupil}: chose neither")
    neither = pick("bukan pilihannya", "not their choice")
    return pick(
        f"• {pupil}: kini {now or neither}, di {place} {then or neither}",
        f"• {pupil}: now {now or neither}, in {place} {then or neither}",
    )


def now_waiting(pupil: str, place: str, nth: int) -> str:
    return pick(
        f"✅ {pupil} menunggu kursi di {place}, urutan ke-{nth}. Saya kabari jika ada yang kosong.",
        f"✅ {pupil} is number {nth} on the waiting list for {place}. I will tell you when a seat is free.",
    )
