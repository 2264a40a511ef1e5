"""Majors, seats, electives and clusters."""

from collections.abc import Sequence
from functools import partial

from bot.datasets.kinds import people
from bot.ui import MISSING, Words, bold, code, counted, listed, naming, number, percent, pick, quoted
from core.data import Kind, limits
from core.majors.grouping import FEWEST_TO_CLUSTER

_pupils = partial(people, Kind.PUPILS)
_CLOSE = Words(
    " Selisihnya tipis, jadi minat siswa layak didahulukan.",
    " It is a close call, so the pupil's wish should weigh.",
)
no_subjects = Words("belum ada mapel", "no subjects yet")
for_no_major = Words("Tanpa jurusan", "For no major")
interest_label = Words("Minat", "Interest")
placement_label = Words("Ditetapkan guru", "Placed by counsellor")
too_many_majors = Words(
    f"Satu dataset menampung paling banyak {limits.MAJORS} jurusan. Hapus salah satunya dulu.",
    f"A dataset holds at most {limits.MAJORS} majors. Remove one first.",
)
moved_heading = Words(
    "Beda dari kelompoknya, ikut nilai terbaiknya", "Unlike their cluster, so by their best mark"
)
manual_heading = Words("Ditetapkan guru", "Placed by the counsellor")
close_heading = Words("Selisih tipis, tanyakan minatnya", "Close calls, ask what they prefer")
incomplete_heading = Words(
    "Nilai belum lengkap, dinilai dari yang ada", "A mark is missing, placed on the rest"
)
unmarked_heading = Words("Belum punya nilai, belum ditempatkan", "No marks, not placed")
farthest_heading = Words("Terjauh dari pusat kelompoknya", "Farthest from their cluster's centre")
displaced_heading = Words("Tergeser dari pilihan pertama", "Displaced from their first choice")
seatless_heading = Words("Belum mendapat kursi", "Left without a seat")
nobody = Words("tidak ada", "nobody")
too_few = Words(
    f"Kurang dari {FEWEST_TO_CLUSTER} siswa terlalu sedikit untuk dikelompokkan, jadi sarannya diambil "
    f"dari nilai terbaik tiap siswa.",
    f"Under {FEWEST_TO_CLUSTER} pupils is too few to cluster, so each is advised by their best mark.",
)
relative_marks = Words(
    "Nilai relatif: tiap nilai dibandingkan dengan rata-rata kelasnya, karena "
    "cara guru menilai berbeda-beda.",
    "Relative marks: each is compared with its class's average, because teachers mark differently.",
)
textbook_ignores_seats = Words("Cara buku tidak memakai kuota.", "The textbook method ignores quotas.")
no_marks = Words(
    "Belum ada nilai yang dihitung untuk jurusan mana pun. Atur mapel tiap jurusan di /kriteria.",
    "No mark counts for any major yet. Set each major's subjects with /criteria.",
)
tie_rule = Words(
    "Nilai yang sama diurutkan menurut rata-rata, lalu nomor terkecil.",
    "Equal marks go to the higher average, then the lower number.",
)
seat_rule = Words(
    "Kursi diberikan dulu kepada yang memilihnya, menurut nilai asli.",
    "Seats go first to those who asked for them, by real marks.",
)
askers_first = naming(
    str, "{} sudah penuh oleh siswa yang memilihnya.", "{} is full with pupils who asked for it."
)
raw_button = Words("Coba nilai mentah", "Try raw marks")
keep_scale_button = Words("Pakai skala ini seterusnya", "Keep this scale")
lock_button = Words("🔒 Kunci hasil", "🔒 Lock this")
classes_button = Words("Bagi rombel", "Form classes")
letters_button = Words("Surat orang tua", "Letters to parents")
newcomers_button = Words("Tempatkan siswa baru", "Seat the newcomers")
newcomers_heading = Words("Belum ditempatkan sejak dikunci", "Not placed since the lock")
far_heading = Words("Pilihannya jauh dari nilainya, ajak bicara", "Wish far from their marks, talk to them")
by_hand_flag = Words("oleh guru", "by hand")
displaced_flag = Words("tergeser", "displaced")
far_flag = Words("jauh dari nilai", "far from marks")
incomplete_flag = Words("tak lengkap", "marks missing")
close_flag = Words("selisih tipis", "close call")
these_marks = Words("Nilai ini", "These marks")
not_stored = Words(
    "Nilai ini tidak disimpan. Untuk menyimpannya, pakai /tambah_siswa.",
    "These marks are not stored. To store them, use /add_pupil.",
)
give_a_seed = Words(
    "Di sini acak perlu angka, misalnya acak=7, agar hasilnya bisa diulang.",
    "Here the seed must be a number, such as seed=7, so that the result can be repeated.",
)
no_wish = Words("belum memilih", "no wish")
outside_wishes = Words("di luar pilihan", "none of their choices")
nth_choice = naming(str, "pilihan ke-{}", "choice {}")
stays_locked = Words(
    "Ia tetap di sini karena hasilnya sudah dikunci.", "They stay here because the result is locked."
)
came_after_lock = naming(
    str,
    "Ia belum ditempatkan sejak hasil dikunci. Saran dari nilainya: {}.",
    "They have not been placed since the lock. Their marks suggest {}.",
)
locked_as = naming(
    number,
    "🔒 Dikunci sebagai versi {}. Siswa hanya berpindah lewat /pindah.",
    "🔒 Locked as version {}. Pupils move only by /move.",
)
only_a_trial = Words(
    "Ini percobaan. Hasil yang dikunci tidak berubah.", "This is a trial. The locked result stays as it is."
)
release_first = Words(
    f"Jurusan sedang dikunci, jadi tidak bisa dihapus. Lepas dulu dengan {code('/kunci lepas jurusan')}.",
    f"The majors are locked, so none can be removed. Release them first with {code('/lock release majors')}.",
)
move_instead = Words(
    f"Pindahkan siswa dengan /pindah, misalnya {code('/pindah #5 XI-2 alasan=permintaan orang tua')}.",
    f"Move a pupil with /move, as in {code('/move #5 XI-2 reason=the parents asked')}.",
)
margin_title = Words("Seberapa unggul tiap siswa di jurusannya", "How strong each pupil is in their major")
margin_axis = Words(
    "selisih dengan jurusan terbaik lainnya (poin)", "lead over their best other major (points)"
)
raw_scale = Words("Skala: nilai mentah.", "Scale: raw marks.")
relative_scale = Words("Skala: relatif terhadap rata-rata kelas.", "Scale: relative to the class's average.")
is_noise = Words(
    "Pola nilainya tidak mirip kelompok mana pun (NOISE).", "Their marks resemble no cluster (NOISE)."
)
no_place = Words("belum ditempatkan", "not placed")
relative_button = Words("Coba nilai relatif", "Try relative marks")
quota_button = Words("Atur kuota", "Set seats")
curve_button = Words("Kurva bandwidth", "Bandwidth curve")
another_run_button = Words("Acak ulang", "Another run")
too_much_work = Words(
    "Bandwidth ini terlalu kecil untuk data ini: hitungannya akan sangat lama. "
    "Coba bandwidth= yang lebih besar.",
    "This bandwidth is too small for this data: it would take very long. Try a larger bandwidth=.",
)
no_electives = Words(
    "Tidak ada mapel pilihan di dataset ini. Kirim leger yang memuatnya, misalnya Fisika atau Ekonomi.",
    "This dataset has no elective. Send a ledger that has some, such as Fisika or Ekonomi.",
)
quota_title = Words("Kuota", "Seats")
quota_saved = Words("✅ Kuota tersimpan.", "✅ Seats saved.")
quota_cleared = Words("✅ Kuota dan nilai minimal dihapus.", "✅ Seats and minimum marks are cleared.")
clear_quota_button = Words("Hapus kuota", "Clear seats")
map_title = Words(
    "Makin ke arah panah, makin unggul di situ", "The further along an arrow, the stronger there"
)
moved_label = Words("beda dari kelompok", "unlike cluster")
reassigned_label = Words("minat/kuota/guru", "wish/seats/by hand")
by_marks_label = Words("sesuai nilai", "by marks")
by_wish_label = Words("ikut minat", "by wish")
by_seats_label = Words("kuota/guru", "seats/by hand")
seatless_label = Words("tanpa kursi", "no seat")
curve_title = Words("Bandwidth menentukan jumlah kelompok", "The bandwidth sets the number of clusters")
curve_caption = Words(
    "Garis: nilai tengah dari beberapa percobaan acak. Pita: rentangnya. Pita yang lebar berarti hasilnya "
    "bergantung pada titik awal.",
    "The line is the middle of several random runs, the band their range. Where the band is wide, the result "
    "depends on the starts.",
)
seats = Words("kursi", "seats")
average_mark = Words("nilai rata-rata", "average mark")
lowest_mark = Words("nilai terendah", "lowest mark")
subjects = Words("mata pelajaran", "subjects")
title = naming(_pupils, "🎓 Jurusan {}", "🎓 Majors for {}")
not_offered = naming(
    listed,
    "⚠️ Tidak ada nilai untuk {}, jadi jurusan itu tidak disarankan. Atur mapelnya di /kriteria.",
    "⚠️ There are no marks for {}, so it is not advised. Set its subjects with /criteria.",
)
below_minimum = naming(
    _pupils,
    "⚠️ {} tidak mencapai nilai minimal di jurusan yang masih punya kursi.",
    "⚠️ {} fell below the minimum mark of every major with a seat left.",
)
was_moved = naming(
    str,
    "Kelompoknya condong ke {}, tetapi yang diikuti adalah nilainya sendiri.",
    "Their cluster leans to {}, but their own marks come first.",
)
lacks_marks = naming(
    listed,
    "Nilai {} belum ada dan tidak dihitung sebagai 0.",
    "There is no mark for {}; it does not count as 0.",
)
place_button = naming(str, "Tetapkan {}", "Place in {}")
electives_title = naming(
    str, "📚 {} mapel pilihan terkuat tiap siswa", "📚 Each pupil's {} strongest electives"
)
ask_quota = naming(
    code,
    "Belum ada kuota. Berapa kursi tiap jurusan? Misalnya: {}",
    "No seats are set. How many does each major have? For example: {}",
)
component = naming(str, "komponen utama {}", "principal component {}")


def not_a_major(text: str, majors: Sequence[str]) -> str:
    return pick(
        f"Tidak ada jurusan {quoted(text)}. Pilihannya: {listed(majors, 12)}.",
        f"There is no major {quoted(text)}. Choose from: {listed(majors, 12)}.",
    )


def not_a_pupil(name: str) -> str:
    return pick(
        f'{quoted(name)} tampaknya bukan siswa. Jika itu nama, tulis di antara tanda kutip (").',
        f'{quoted(name)} seems to be no pupil. If it is a name, write it in quotes (").',
    )


def noise_heading(*, suggested: bool) -> str:
    text = pick("tidak mirip kelompok mana pun", "like no cluster")
    return text + (pick("; saran dari nilai terbaiknya", "; advised by their best mark") if suggested else "")


def clustered(clusters: int, bandwidth: float, *, by_profile: bool, for_a_school: bool = False) -> str:
    found = counted(clusters, "kelompok", "cluster")
    basis = pick(" menurut keunggulan tiap siswa", " by each pupil's strengths") if by_profile else ""
    if not for_a_school:
        return f"Mean Shift: {found}{basis}, bandwidth {number(bandwidth, 4)}."
    reach = number(bandwidth, 1 if by_profile else 4)
    return f"Mean Shift: {found}{basis}" + pick(
        f"; dianggap mirip jika berjarak sampai {reach} poin.", f"; alike means within {reach} points."
    )


def textbook_run(epsilon: float, sum_of_squares: float, how: str) -> str:
    return pick(
        f"Cara buku, {how}: epsilon {number(epsilon, 6)}, jumlah kuadrat {number(sum_of_squares)}.",
        f"By the book, {how}: epsilon {number(epsilon, 6)}, sum of squares {number(sum_of_squares)}.",
    )


def which_run(runs: int, seed: int | None, *, given_starts: bool) -> str:
    if given_starts:
        return pick("dengan titik awal pilihan Anda", "from your starts")
    if seed is not None or runs == 1:
        return pick(f"satu percobaan (acak={seed or 0})", f"one run (seed={seed or 0})")
    return pick(f"yang terpadat dari {runs} percobaan", f"the tightest of {runs} runs")


def lenient(major: str, subject: str, lead: float, share: float) -> str:
    cause = "" if subject == major else pick(f", terutama {subject}", f", above all {subject}")
    return pick(
        f"⚠️ Nilai {major}{cause} tampaknya diberikan lebih murah: "
        f"rata-ratanya {number(lead, 1)} poin di atas yang "
        f"lain, sehingga menjadi nilai terbaik {percent(share)} siswa. Coba {code('/jurusan relatif')}.",
        f"⚠️ {major}{cause} seems leniently marked: it averages {number(lead, 1)} points above the rest, so "
        f"it is the best mark of {percent(share)} of pupils. Try {code('/majors relatif')}.",
    )


def seats_header() -> list[str]:
    return pick(["", "siswa", "kursi", "terendah"], ["", "pupils", "seats", "lowest"])


def seats_short(count: int) -> str:
    return pick(
        f"⚠️ Kursi kurang {number(count)}. Tambah lewat /kuota.",
        f"⚠️ {counted(count, '', 'seat')} short. Add some with /quota.",
    )


def overbooked(major: str, extra: int) -> str:
    return pick(
        f"⚠️ Penetapan guru melebihi kuota {major} sebanyak {number(extra)}.",
        f"⚠️ The counsellor's placements exceed {major}'s seats by {number(extra)}.",
    )


def best_mark(major: str, mark: str) -> str:
    return pick(f"Nilai terbaiknya ada di {major} ({mark}).", f"Their best mark is in {major} ({mark}).")


def with_cluster(major: str, others: int) -> str:
    return pick(
        f"Pola nilainya mirip dengan {_pupils(others)} lain yang diarahkan ke {major}.",
        f"Their marks resemble those of {counted(others, '', 'other pupil')} advised to take {major}.",
    )


def by_counsellor(advice: str) -> str:
    return pick("Ditetapkan oleh guru.", "Placed by the counsellor.") + (
        pick(f" Saran dari nilainya: {advice}.", f" Their marks suggest {advice}.") if advice else ""
    )


def was_full(major: str, mark: str, lowest: str) -> str:
    bar = pick(
        f": nilai terendah yang diterima {lowest}, sedangkan nilainya {mark}",
        f": the lowest mark admitted is {lowest}, and theirs is {mark}",
    )
    tie = f" {tie_rule()}" if mark == lowest else ""
    return pick(f"{major} sudah penuh", f"{major} is full") + (bar if lowest else "") + "." + tie


def under_minimum(major: str, mark: str, minimum: float) -> str:
    return pick(
        f"{major} meminta nilai minimal {number(minimum)}, sedangkan nilainya {mark}.",
        f"{major} asks for at least {number(minimum)}, and their mark is {mark}.",
    )


def runner_up(major: str, mark: str, gap: float, *, close: bool) -> str:
    distance = number(abs(gap))
    relation = (
        pick("sama tinggi", "level")
        if not gap
        else pick(
            f"{distance} poin lebih {'rendah' if gap > 0 else 'tinggi'}",
            f"{distance} {'lower' if gap > 0 else 'higher'}",
        )
    )
    return (
        pick(
            f"Pilihan lain: {major}, nilai {mark} ({relation}).",
            f"Runner-up: {major}, mark {mark} ({relation}).",
        )
        + _CLOSE() * close
    )


def pupil_header(*, relative: bool) -> list[str]:
    return pick(["", "nilai", "rerata", "selisih"], ["", "mark", "average", "lead"])[: 3 + relative]


def not_electives(compulsory: Sequence[str], unknown: Sequence[str]) -> str:
    notes = [
        pick("Mapel wajib, jadi tidak dipilih: ", "Compulsory, so not chosen: ")
        + f"{listed(compulsory, 15)}.",
        pick(
            f"Tidak dikenali sebagai mapel: {listed(unknown)}. Jika itu mapel pilihan, "
            "masukkan ke salah satu jurusan lewat /kriteria.",
            f"Not known as a subject: {listed(unknown)}. If it is an elective, "
            "add it to a major with /criteria.",
        ),
    ]
    return "\n".join(note for note, names in zip(notes, (compulsory, unknown), strict=True) if names)


def demand_header() -> list[str]:
    return pick(["Mapel", "siswa"], ["Subject", "pupils"])


def quota_header() -> list[str]:
    return pick(["", "kursi", "minimal"], ["", "seats", "minimum"])


def sample_note(shown: int, rows: int) -> str:
    return pick(f"{number(shown)} dari {number(rows)} titik", f"{number(shown)} of {number(rows)} points")


def curve_labels() -> tuple[str, str, str]:
    return pick(("kelompok", "baris NOISE", "yang dipakai"), ("clusters", "NOISE rows", "in use"))


def named_count(name: str, count: int) -> str:
    return f"{bold(name)} ({number(count)})"


def unplaced(count: int) -> str:
    return pick(
        f"Tanpa jurusan: {counted(count, 'siswa', '')}.", f"With no major: {counted(count, '', 'pupil')}."
    )


terms_averaged = naming(
    listed, "Nilai tiap mapel adalah rata-rata semester {}.", "Each mark is the mean of terms {}."
)


of_terms = naming(str, " (semester {})", " (term {})")
terms_overruled = naming(
    str, " (diubah manual; semester {} tidak dipakai)", " (set by hand; term {} not used)"
)


def no_such_term(subject: str, term: str, stored: Sequence[str]) -> str:
    known = pick(f" Yang ada: semester {listed(stored)}.", f" Stored: term {listed(stored)}.") * bool(stored)
    return pick(
        f"Nilai {subject} semester {term} belum ada di dataset ini.{known} Kirim leger semester itu dulu.",
        f"This dataset has no term {term} of {subject}.{known} Send that term's ledger first.",
    )


def not_on_offer(text: str, offered: Sequence[str]) -> str:
    if not offered:
        return pick(
            f"{quoted(text)} tidak dikenali sebagai mapel. Daftarkan dulu lewat /pilihan.",
            f"{quoted(text)} is not known as a subject. Offer it first with /electives.",
        )
    return pick(
        f"{quoted(text)} tidak ditawarkan. Pilihannya: {listed(offered, 20)}.",
        f"{quoted(text)} is not on offer. Choose from: {listed(offered, 20)}.",
    )


def got_choice(major: str, rank: int) -> str:
    if rank == 1:
        return pick(f"{major} adalah pilihan pertamanya.", f"{major} is their first choice.")
    return pick(f"{major} adalah pilihan ke-{rank}.", f"{major} is their choice number {rank}.")


def far_from_marks(major: str) -> str:
    return pick(
        f"⚠️ Nilainya jauh lebih kuat di {major}; bicarakan dengannya.",
        f"⚠️ Their marks are far stronger in {major}; talk it over with them.",
    )


def with_lead(mark: str, lead: float) -> str:
    side = pick("di atas", "above") if lead > 0 else pick("di bawah", "below")
    gap = f"{number(abs(lead), 1)} {side}" if round(lead, 1) else pick("sama dengan", "level with")
    return pick(f"{mark}; {gap} rata-rata kelas", f"{mark}; {gap} the class's average")


def strongest_in(major: str, mark: str) -> str:
    return pick(
        f"Dibanding teman sekelasnya, ia paling kuat di {major} (nilai {mark}).",
        f"Beside their classmates, they are strongest in {major} (mark {mark}).",
    )


def next_strongest(major: str, mark: str, *, close: bool) -> str:
    return (
        pick(f"Pilihan lain: {major} (nilai {mark}).", f"Runner-up: {major} (mark {mark}).")
        + _CLOSE() * close
    )


def floor(major: str, subject: str, least: float) -> str:
    return pick(
        f"{major} mensyaratkan {subject} minimal {number(least)}",
        f"{major} asks for {subject} of at least {number(least)}",
    )


def under_floor(major: str, subject: str, least: float, own: str) -> str:
    if own == MISSING:
        return floor(major, subject, least) + pick("; nilainya belum ada.", ", and they have none yet.")
    return floor(major, subject, least) + pick(f", sedangkan nilainya {own}.", f", and theirs is {own}.")


def includes_test(major: str, test: str) -> str:
    return pick(
        f"Nilai {major} sudah mencakup {test}, yang disetarakan dengan nilai rapor.",
        f"The mark for {major} includes {test}, rescaled to the other marks.",
    )


def near_best(major: str, mark: str) -> str:
    return pick(
        f"{major} termasuk bidang terkuatnya (nilai {mark}).",
        f"{major} is among their strongest fields (mark {mark}).",
    )


def from_and_to(origin: str, place: str) -> str:
    return (pick(f"dari {origin} ", f"from {origin} ") if origin else "") + pick(f"ke {place}", f"to {place}")
