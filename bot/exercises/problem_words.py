"""The exercises' questions, each as its short name and its text; and mistakes, as a name and a hint."""

from collections.abc import Callable, Sequence

from bot.ui import Words, bold, code, lines, listed, pick

Pair = tuple[str, str]


def _pair(indonesian: Pair, english: Pair) -> Callable[[], Pair]:
    return lambda: pick(indonesian, english)


credit_intro = Words(
    "Riwayat pelanggan Anda (y = +1 diterima, −1 ditolak):",
    "Your customers' history (y = +1 accepted, −1 refused):",
)
majors_intro = Words("Nilai siswa Anda:", "Your pupils' marks:")
weight_label = Words("bobot", "weight")
error_hint = Words(
    "Cari baris yang masuk kelompok itu, tetapi y-nya berbeda dari h. Jumlahkan bobotnya.",
    "Find the rows in that group whose y differs from h, and add up their weights.",
)
alpha_hint = Words(
    "α = ½ ln((1 − ε) / ε), dengan logaritma natural.", "α = ½ ln((1 − ε) / ε), with the natural logarithm."
)
total_hint = Words(
    "Kalikan bobot yang benar dengan e^(−α) dan yang salah dengan e^α. Yang tidak tercakup tetap. Lalu "
    "jumlahkan semuanya.",
    "Multiply right rows' weights by e^(−α) and wrong ones' by e^α. Uncovered "
    "rows stay. Then add them all up.",
)
new_weight_hint = Words(
    "Baris ini salah ditebak, jadi bobot barunya w × e^α / Z.",
    "This row was guessed wrongly, so its new weight is w × e^α / Z.",
)
vote_hint = Words("Suara = Σ α × h, dengan tandanya.", "Vote = Σ α × h, with its sign.")
bandwidth_hint = Words(
    "b = (nilai tertinggi − nilai terendah di seluruh tabel) / banyak jurusan.",
    "b = (highest − lowest mark in the whole table) / number of majors.",
)
distance_hint = Words(
    "Kuadratkan selisih tiap mapel, jumlahkan, lalu akarkan.",
    "Square each subject's difference, add them up, and take the root.",
)
members_hint = Words(
    "Hitung jarak tiap siswa ke mean. Anggota adalah yang jaraknya kurang dari b.",
    "Work out each pupil's distance to the mean. Members are those closer than b.",
)
mean_hint = Words(
    "Untuk tiap mapel, rata-ratakan nilai para anggota saja.",
    "For each subject, average the members' marks alone.",
)

not_divided = _pair(
    ("tidak dibagi n", "Jumlah semua bobot harus 1."),
    ("not divided by n", "All the weights must add up to 1."),
)
raw_error = _pair(
    ("galat mentah", "Itu galat mentah, yaitu salah dibagi tercakup. ε menjumlahkan bobot baris yang salah."),
    ("the raw error", "That is the raw error, wrong over covered. ε adds up the wrong rows' weights."),
)
counted_rows = _pair(
    ("menghitung baris", "Itu banyaknya baris yang salah. Yang dijumlahkan adalah bobotnya."),
    ("counted rows", "That is the number of wrong rows. Add up their weights instead."),
)
right_rows = _pair(
    ("bobot yang benar", "Itu bobot baris yang benar. ε adalah bobot yang salah."),
    ("the right rows", "That is the right rows' weight. ε is the wrong ones'."),
)
old_weights = _pair(
    ("bobot lama", "Anda memakai bobot awal. Pakai bobot setelah putaran 1."),
    ("the old weights", "You used the starting weights. Use those after round 1."),
)
base_ten = _pair(
    ("log basis 10", "Anda memakai log basis 10. Pakai ln."),
    ("log to base 10", "You used the logarithm to base 10. Use ln."),
)
base_two = _pair(
    ("log basis 2", "Anda memakai log basis 2. Pakai ln."),
    ("log to base 2", "You used the logarithm to base 2. Use ln."),
)
no_half = _pair(
    ("lupa ½", "Hampir: hasil ln masih harus dikalikan ½."),
    ("no ½", "Nearly: the ln still has to be halved."),
)
upside_down = _pair(
    ("pecahan terbalik", "Pecahannya terbalik: 1 − ε ada di atas."),
    ("fraction upside down", "The fraction is upside down: 1 − ε goes on top."),
)
signs_swapped = _pair(
    ("tanda α tertukar", "Tandanya tertukar. Baris yang salah menjadi lebih berat, yaitu × e^α."),
    ("α's sign swapped", "The signs are swapped. A wrong row grows heavier, by e^α."),
)
uncovered_as_right = _pair(
    ("tak tercakup dianggap benar", "Baris yang tidak tercakup aturan tidak dikalikan apa pun."),
    ("uncovered taken as right", "A row that the rule does not cover is not multiplied at all."),
)
uncovered_left_out = _pair(
    ("tak tercakup terlewat", "Bobot baris yang tidak tercakup tetap ikut dijumlahkan."),
    ("uncovered left out", "The uncovered rows' weights are still part of the sum."),
)
already_divided = _pair(
    (
        "sudah dibagi Z",
        "Jumlahnya baru menjadi 1 setelah dibagi Z. Yang ditanyakan adalah jumlah sebelum itu.",
    ),
    ("already divided", "They add up to 1 only after dividing by Z. Give the sum before that."),
)
not_normalised = _pair(
    ("lupa dibagi Z", "Hampir: masih harus dibagi Z."),
    ("not divided by Z", "Nearly: it still has to be divided by Z."),
)
no_sign = _pair(
    ("lupa tanda h", "Kalikan tiap α dengan h-nya, yaitu +1 atau −1."),
    ("no sign", "Multiply each α by its h, which is +1 or −1."),
)
no_alpha = _pair(
    ("lupa α", "Suara tiap aturan tidak sama berat: kalikan h dengan α."),
    ("no α", "The rules do not weigh the same: multiply h by α."),
)
range_only = _pair(
    ("tidak dibagi", "Itu rentangnya. Bagi lagi dengan banyak jurusan."),
    ("not divided", "That is the range. Divide it by the number of majors."),
)
by_pupils = _pair(
    ("dibagi banyak siswa", "Pembaginya adalah banyak jurusan, bukan banyak siswa."),
    ("divided by pupils", "Divide by the number of majors, not of pupils."),
)
no_root = _pair(
    ("lupa akar", "Hampir: itu kuadrat jaraknya. Akarkan."),
    ("no root", "Nearly: that is the squared distance. Take its root."),
)
no_squares = _pair(
    ("selisih dijumlahkan", "Itu jumlah selisihnya. Kuadratkan dulu tiap selisih, lalu akarkan jumlahnya."),
    (
        "differences added",
        "That is the sum of the differences. Square each first, and take the root of their sum.",
    ),
)
without_the_start = _pair(
    ("titik awal terlewat", "Siswa A berjarak 0 dari mean, jadi ia juga anggota."),
    ("start left out", "Pupil A is at distance 0 from the mean, so is a member too."),
)
everyone = _pair(
    ("semua siswa", "Itu rata-rata semua siswa. Pakai para anggota saja."),
    ("all pupils", "That is everyone's average. Use only the members."),
)
sums_only = _pair(
    ("tidak dibagi", "Itu jumlahnya. Bagi dengan banyak anggota."),
    ("not divided", "Those are the sums. Divide by the number of members."),
)
old_members = _pair(
    ("anggota lama", "Itu mean sebelumnya. Anggotanya sudah berubah."),
    ("the old members", "That is the mean before. The members have changed."),
)
bandwidth = _pair(
    ("bandwidth", "Berapa bandwidth (b), yaitu rentang semua nilai dibagi banyak jurusan?"),
    ("bandwidth", "What is the bandwidth (b): the range of all marks over the number of majors?"),
)


def criteria() -> dict[str, tuple[str, ...]]:
    return pick(
        {"gaji": ("rendah", "tinggi"), "rumah": ("sewa", "milik")},
        {"pay": ("low", "high"), "home": ("rented", "owned")},
    )


def start_weight(rows: int) -> Pair:
    return pick(
        ("bobot awal", f"Berapa bobot awal tiap baris dari {rows} baris ini?"),
        ("starting weight", f"What is the starting weight of each of these {rows} rows?"),
    )


def start_weight_help(rows: int, weight: str) -> Pair:
    return pick(
        "Semua baris sama berat, dan jumlahnya 1.", "All rows weigh the same, and add up to 1."
    ), f"w = 1 / {rows} = {weight}"


def error(nth: int, rule: str, says: str) -> Pair:
    return f"ε{nth}", pick(
        f"Putaran {nth} memilih aturan {bold(rule)}, dengan h = {says}. Berapa ε-nya? Baris di luar "
        f"kelompok itu tidak dihitung.",
        f"Round {nth} takes the rule {bold(rule)}, with h = {says}. What is its ε? Rows "
        f"outside that group do not count.",
    )


def error_working(rows: str, total: str) -> str:
    return pick(
        f"Yang tercakup dan salah: baris {rows}. ε = {total}", f"Covered and wrong: row {rows}. ε = {total}"
    )


def alpha(nth: int, error: str) -> Pair:
    return f"α{nth}", pick(f"Dengan ε = {error}, berapa α-nya?", f"With ε = {error}, what is its α?")


def total(rule: str, alpha: str) -> Pair:
    return "Z", pick(
        f"Perbarui bobot menurut aturan {bold(rule)}, dengan α = {alpha}. Berapa Z, yaitu jumlah semua "
        f"bobot sebelum dinormalkan?",
        f"Update the weights by the rule {bold(rule)}, with α = {alpha}. What is Z, the sum of all weights "
        f"before they are normalised?",
    )


def new_weight(row: int, total: str) -> Pair:
    return pick(
        ("bobot baru", f"Dengan Z = {total}, berapa bobot baru baris {row}?"),
        ("new weight", f"With Z = {total}, what is the new weight of row {row}?"),
    )


def vote(groups: Sequence[str], rules: Sequence[str]) -> Pair:
    return pick(
        (
            "suara",
            lines(
                f"Seorang pemohon memiliki {' dan '.join(groups)}. Berapa suaranya dari dua putaran ini?",
                *rules,
            ),
        ),
        (
            "vote",
            lines(
                f"An applicant has {' and '.join(groups)}. What is their vote from these two rounds?", *rules
            ),
        ),
    )


def distance(one: str, other: str) -> Pair:
    return pick(
        ("jarak", f"Berapa jarak Euclid dari {one} ke {other}?"),
        ("distance", f"What is the Euclidean distance from {one} to {other}?"),
    )


def members(start: str, bandwidth: str) -> Pair:
    return pick(
        (
            "anggota",
            f"Perjalanan mulai dengan mean di {start}, dan b = {bandwidth}. Ada berapa anggotanya, yaitu "
            f"siswa yang jaraknya kurang dari b?",
        ),
        (
            "members",
            f"A walk starts with its mean at {start}, and b = {bandwidth}. How many pupils are its "
            f"members, being closer than b?",
        ),
    )


def members_working(distances: Sequence[str], names: Sequence[str]) -> str:
    return pick(
        f"Jaraknya: {'; '.join(distances)}. Anggotanya {len(names)}: {listed(names)}.",
        f"The distances: {'; '.join(distances)}. It has {len(names)} members: {listed(names)}.",
    )


def mean(nth: int, names: Sequence[str]) -> Pair:
    return f"mean {nth}", pick(
        f"Anggotanya kini {listed(names)}. Di mana mean barunya? Tulis tiga angka, misalnya "
        f"{code('70,5; 68; 81,25')}.",
        f"The members are now {listed(names)}. Where is the new mean? Write three numbers, such as "
        f"{code('70.5; 68; 81.25')}.",
    )


def shift(before: str, after: str) -> Pair:
    return pick(
        ("pergeseran", f"Seberapa jauh mean bergeser dari {before} ke {after}?"),
        ("shift", f"How far does the mean shift from {before} to {after}?"),
    )


def distance_to_mean(name: str, mean: str) -> Pair:
    return pick(
        ("jarak ke mean", f"Berapa jarak {name} ke mean baru {mean}?"),
        ("distance to mean", f"How far is {name} from the new mean {mean}?"),
    )
