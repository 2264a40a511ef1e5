"""Majors, seats, electives and clusters."""

from collections.abc import Sequence

from bot.language import pick
from bot.language.common import people
from bot.language.markup import bold, code
from bot.language.numbers import counted, listed, number, percent
from core.majors import FEWEST_TO_CLUSTER
from core.schema import Kind


def _pupils(count: int) -> str:
    return people(Kind.PUPILS, count)


def title(pupils: int) -> str:
    return pick(f"🎓 Jurusan {_pupils(pupils)}", f"🎓 Majors for {_pupils(pupils)}")


def noise_heading(*, suggested: bool) -> str:
    text = pick("tidak mirip kelompok mana pun", "like no cluster")
    return text + (pick("; saran dari nilai terbaiknya", "; advised by their best mark") if suggested else "")


def moved_heading() -> str:
    return pick("Dipindah ke nilai terbaiknya", "Moved to their best mark")


def manual_heading() -> str:
    return pick("Ditetapkan guru", "Placed by the counsellor")


def close_heading() -> str:
    return pick("Selisih tipis, tanyakan minatnya", "Close calls, ask what they prefer")


def incomplete_heading() -> str:
    return pick("Nilai belum lengkap, dinilai dari yang ada", "A mark is missing, placed on the rest")


def unmarked_heading() -> str:
    return pick("Belum punya nilai, belum ditempatkan", "No marks, not placed")


def farthest_heading() -> str:
    return pick("Terjauh dari pusat kelompoknya", "Farthest from their cluster's centre")


def displaced_heading() -> str:
    return pick("Tergeser dari pilihan pertama", "Displaced from their first choice")


def seatless_heading() -> str:
    return pick("Belum mendapat kursi", "Left without a seat")


def nobody() -> str:
    return pick("tidak ada", "nobody")


def too_few() -> str:
    return pick(
        f"Kurang dari {FEWEST_TO_CLUSTER} siswa terlalu sedikit untuk dikelompokkan, "
        "jadi tiap siswa mendapat "
        "jurusan dengan nilai terbaiknya.",
        f"Under {FEWEST_TO_CLUSTER} pupils is too few to cluster, so each gets the major of their best mark.",
    )


def clustered(clusters: int, bandwidth: float, *, by_profile: bool) -> str:
    found = counted(clusters, "kelompok", "cluster")
    basis = pick(" menurut keunggulan tiap siswa", " by each pupil's strengths") if by_profile else ""
    return f"Mean Shift: {found}{basis}, bandwidth {number(bandwidth, 4)}."


def textbook_run(epsilon: float, sum_of_squares: float, how: str) -> str:
    return pick(
        f"Cara buku, {how}: epsilon {number(epsilon, 6)}, jumlah kuadrat {number(sum_of_squares)}.",
        f"By the book, {how}: epsilon {number(epsilon, 6)}, sum of squares {number(sum_of_squares)}.",
    )


def which_run(runs: int, seed: int | None, *, given_starts: bool) -> str:
    if given_starts:
        return pick("dengan titik awal pilihan Anda", "from your starts")
    if seed is not None or runs == 1:
        return pick(f"satu percobaan (acak={seed or 0})", f"one run (acak={seed or 0})")
    return pick(f"yang terpadat dari {runs} percobaan", f"the tightest of {runs} runs")


def relative_marks() -> str:
    return pick(
        "Nilai relatif: semua mapel disetarakan dulu.",
        "Relative marks: every subject was put on one scale first.",
    )


def textbook_ignores_seats() -> str:
    return pick("Cara buku tidak memakai kuota.", "The textbook method ignores quotas.")


def not_offered(majors: Sequence[str]) -> str:
    return pick(
        f"⚠️ Tidak ada nilai untuk {listed(majors)}, jadi jurusan itu tidak disarankan. "
        "Atur mapelnya di /kriteria.",
        f"⚠️ There are no marks for {listed(majors)}, so it is not advised. Set its subjects with /criteria.",
    )


def no_marks() -> str:
    return pick(
        "Belum ada nilai yang dihitung untuk jurusan mana pun. Atur mapel tiap jurusan di /kriteria.",
        "No mark counts for any major yet. Set each major's subjects with /criteria.",
    )


def lenient(major: str, subject: str, lead: float, share: float) -> str:
    cause = "" if subject == major else pick(f", terutama {subject}", f", above all {subject}")
    return pick(
        f"⚠️ Nilai {major}{cause} tampaknya diberikan lebih murah: "
        f"rata-ratanya {number(lead, 1)} poin di atas yang "
        f"lain, sehingga menjadi nilai terbaik {percent(share)} siswa. Coba {code('/jurusan relatif')}.",
        f"⚠️ {major}{cause} seems leniently marked: it averages {number(lead, 1)} points above the rest, "
        "so it is "
        f"the best mark of {percent(share)} of pupils. Try {code('/majors relatif')}.",
    )


def interests_unused(count: int) -> str:
    return pick(
        f"Minat {_pupils(count)} berbeda dari saran ini. Minat didahulukan setelah kursi diatur di /kuota.",
        f"The interest of {_pupils(count)} differs from this advice. "
        "Interest comes first once /quota is set.",
    )


def seats_header() -> list[str]:
    return pick(["", "siswa", "kursi", "terendah"], ["", "pupils", "seats", "lowest"])


def seats_short(count: int) -> str:
    return pick(
        f"⚠️ Kursi kurang {number(count)}. Tambah lewat /kuota.",
        f"⚠️ {counted(count, '', 'seat')} short. Add some with /quota.",
    )


def below_minimum(count: int) -> str:
    return pick(
        f"⚠️ {_pupils(count)} tidak mencapai nilai minimal di jurusan yang masih punya kursi.",
        f"⚠️ {_pupils(count)} fell below the minimum mark of every major with a seat left.",
    )


def overbooked(major: str, extra: int) -> str:
    return pick(
        f"⚠️ Penetapan guru melebihi kuota {major} sebanyak {number(extra)}.",
        f"⚠️ The counsellor's placements exceed {major}'s seats by {number(extra)}.",
    )


def tie_rule() -> str:
    return pick(
        "Nilai yang sama diurutkan menurut rata-rata, lalu nomor terkecil.",
        "Equal marks go to the higher average, then the lower number.",
    )


def best_mark(major: str, mark: str) -> str:
    return pick(f"Nilai terbaiknya ada di {major} ({mark}).", f"Their best mark is in {major} ({mark}).")


def with_cluster(major: str, others: int) -> str:
    return pick(
        f"Pola nilainya mirip dengan {_pupils(others)} lain yang diarahkan ke {major}.",
        f"Their marks resemble those of {counted(others, '', 'other pupil')} advised to take {major}.",
    )


def is_noise() -> str:
    return pick(
        "Pola nilainya tidak mirip kelompok mana pun (NOISE).", "Their marks resemble no cluster (NOISE)."
    )


def was_moved(major: str) -> str:
    return pick(
        f"Kelompoknya condong ke {major}, tetapi nilainya sendiri lebih kuat di tempat lain, "
        "jadi ia dipindah.",
        f"Their cluster leans to {major}, but their own marks are stronger elsewhere, so they were moved.",
    )


def by_counsellor(advice: str) -> str:
    return pick("Ditetapkan oleh guru.", "Placed by the counsellor.") + (
        pick(f" Saran dari nilainya: {advice}.", f" Their marks suggest {advice}.") if advice else ""
    )


def by_interest(major: str) -> str:
    return pick(f"{major} sesuai dengan minatnya.", f"{major} is what they asked for.")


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
    advice = pick(
        " Selisihnya tipis, jadi minat siswa layak didahulukan.",
        " It is a close call, so the pupil's wish should weigh.",
    )
    return pick(
        f"Pilihan lain: {major}, nilai {mark} ({relation}).", f"Runner-up: {major}, mark {mark} ({relation})."
    ) + (advice if close else "")


def lacks_marks(majors: Sequence[str]) -> str:
    return pick(
        f"Nilai {listed(majors)} belum ada dan tidak dihitung sebagai 0.",
        f"There is no mark for {listed(majors)}; it does not count as 0.",
    )


def pupil_header(*, relative: bool) -> list[str]:
    return pick(["", "nilai", "rerata", "relatif"], ["", "mark", "average", "relative"])[: 3 + relative]


def no_place() -> str:
    return pick("belum ditempatkan", "not placed")


def place_button(major: str) -> str:
    return pick(f"Tetapkan {major}", f"Place in {major}")


def relative_button() -> str:
    return pick("Coba nilai relatif", "Try relative marks")


def quota_button() -> str:
    return pick("Atur kuota", "Set seats")


def curve_button() -> str:
    return pick("Kurva bandwidth", "Bandwidth curve")


def another_run_button() -> str:
    return pick("Acak ulang", "Another run")


def standardise_button() -> str:
    return pick("Samakan skala", "Standardise")


def too_much_work() -> str:
    return pick(
        "Bandwidth ini terlalu kecil untuk data ini: hitungannya akan sangat lama. "
        "Coba bandwidth= yang lebih besar.",
        "This bandwidth is too small for this data: it would take very long. Try a larger bandwidth=.",
    )


def electives_title(count: int) -> str:
    return pick(
        f"📚 {count} mapel pilihan terkuat tiap siswa", f"📚 Each pupil's {count} strongest electives"
    )


def no_electives() -> str:
    return pick(
        "Tidak ada mapel pilihan di dataset ini. Kirim leger yang memuatnya, misalnya Fisika atau Ekonomi.",
        "This dataset has no elective. Send a ledger that has some, such as Fisika or Ekonomi.",
    )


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


def quota_title() -> str:
    return pick("Kuota", "Seats")


def quota_header() -> list[str]:
    return pick(["", "kursi", "minimal"], ["", "seats", "minimum"])


def ask_quota(sample: str) -> str:
    return pick(
        f"Belum ada kuota. Berapa kursi tiap jurusan? Misalnya: {code(sample)}",
        f"No seats are set. How many does each major have? For example: {code(sample)}",
    )


def quota_saved() -> str:
    return pick("✅ Kuota tersimpan.", "✅ Seats saved.")


def quota_cleared() -> str:
    return pick("✅ Kuota dan nilai minimal dihapus.", "✅ Seats and minimum marks are cleared.")


def clear_quota_button() -> str:
    return pick("Hapus kuota", "Clear seats")


def clusters_title(clusters: int, rows: int) -> str:
    return pick(
        f"{counted(clusters, 'klaster', '')} dari {counted(rows, 'baris', '')}",
        f"{counted(clusters, '', 'cluster')} in {counted(rows, '', 'row')}",
    )


def cluster_name(number_: int) -> str:
    return pick(f"Klaster {number_}", f"Cluster {number_}")


def centre(values: str) -> str:
    return pick(f"rata-rata: {values}", f"mean: {values}")


def standardised() -> str:
    return pick(
        "Kolom distandarkan (rata-rata 0, simpangan baku 1).",
        "Columns are standardised (mean 0, deviation 1).",
    )


def skipped(count: int) -> str:
    return pick(
        f"{counted(count, 'baris', '')} dilewati karena ada angka yang kosong.",
        f"{counted(count, '', 'row')} left out for a missing number.",
    )


def no_points() -> str:
    return pick(
        "Klaster memerlukan baris yang semua kolom angkanya terisi. Lihat kolomnya di /kriteria.",
        "Clustering takes rows with every numeric column filled. See the columns with /criteria.",
    )


def map_title() -> str:
    return pick("Makin ke arah panah, makin unggul di situ", "The further along an arrow, the stronger there")


def moved_label() -> str:
    return pick("dipindah", "moved")


def reassigned_label() -> str:
    return pick("kuota/guru", "seats/by hand")


def seatless_label() -> str:
    return pick("tanpa kursi", "no seat")


def sample_note(shown: int, rows: int) -> str:
    return pick(f"{number(shown)} dari {number(rows)} titik", f"{number(shown)} of {number(rows)} points")


def component(index: int) -> str:
    return pick(f"komponen utama {index}", f"principal component {index}")


def curve_title() -> str:
    return pick("Bandwidth menentukan jumlah kelompok", "The bandwidth sets the number of clusters")


def curve_labels() -> tuple[str, str, str]:
    return pick(("kelompok", "baris NOISE", "yang dipakai"), ("clusters", "NOISE rows", "in use"))


def curve_caption() -> str:
    return pick(
        "Garis: nilai tengah dari beberapa percobaan acak. Pita: rentangnya. "
        "Pita yang lebar berarti hasilnya "
        "bergantung pada titik awal.",
        "The line is the middle of several random runs, the band their range. Where the band is wide, "
        "the result "
        "depends on the starts.",
    )


def named_count(name: str, count: int) -> str:
    return f"{bold(name)} ({number(count)})"
