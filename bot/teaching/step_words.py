"""The two textbook calculations, step by step."""

from collections.abc import Sequence

from bot.ui import Words, bold, code, counted, listed, naming, number, percent, pick

which = Words("Perhitungan yang mana?", "Which calculation?")
workbook_button = Words("Excel dengan rumus", "Excel with formulas")
before_merging = Words(
    "Berkas ini berhenti sebelum klaster kecil digabung; langkah itu ada di halaman terakhir /langkah.",
    "It stops before small clusters are merged; the last page of /steps has that.",
)
too_wide = Words(
    "Data ini terlalu lebar untuk lembar kerja berumus. Matikan sebagian kriteria di /kriteria.",
    "This data is too wide for a workbook of formulas. Switch some criteria off with /criteria.",
)
grouping_title = Words("Pembagian kelompok", "Grouping")
rules_title = Words("Aturan dan galat mentah", "Rules and raw errors")
group_header = Words("kelompok", "group")
wrong_header = Words("salah", "wrong")
raw_error_header = Words("galat", "error")
errors = Words(
    "1. ε = jumlah bobot baris yang tercakup dan salah ditebak.",
    "1. ε = the weight of the rows a rule covers and gets wrong.",
)
vote_title = Words("Pemungutan suara", "The vote")
votes_on_history = Words(
    "Belum ada baris yang perlu ditebak, jadi ini suara untuk data latih.",
    "No row waits for an answer, so these are the training rows' votes.",
)
walk_end = Words("akhir perjalanan", "a walk's end")
reach_of_first_walk = Words("bandwidth di akhir P1", "bandwidth at W1's end")
own_page_button = Words("📖 Baca sendiri", "📖 Read on my own")
others_page = Words(
    "Halaman ini dibalik oleh yang membukanya. Anda mendapat halaman sendiri di chat pribadi.",
    "Whoever opened this page turns it. You get your own in private.",
)
data_has_changed = Words(
    "ℹ️ Ini memakai data saat langkahnya dibuka. Kirim /langkah lagi untuk data terbaru.",
    "ℹ️ This keeps to the data that it began on. Send /steps again for today's.",
)
no_longer_there = Words(
    "Data untuk halaman ini sudah tidak tersedia. Kirim /langkah lagi.",
    "The data of this page is no longer available. Send /steps again.",
)
votes_title = Words("Suara", "Votes")
votes = Words(
    "Tiap baris masuk ke pusat yang paling banyak memberinya suara; jika seri, yang pertama.",
    "Each row joins the centre that gave it most votes; on a tie, the first.",
)
round_title = naming(str, "Putaran {}", "Round {}")
bounded = naming(
    str, "ε dibatasi menjadi {} agar α tidak tak hingga.", "ε is held at {}, so that α is finite."
)
stopped = naming(
    str,
    "Putaran berhenti di {}: ε-nya 0,5, sama dengan melempar koin.",
    "The rounds stopped at {}: its ε is 0.5, a coin toss.",
)
given_bandwidth = naming(bold, "b = {} (ditetapkan lebih dulu)", "b = {} (set beforehand)")
replay = naming(code, "Untuk mengulang persis: {}", "To repeat it exactly: {}")
walk_title = naming(str, "Perjalanan {}", "Walk {}")
walk_label = naming(str, "P{}", "W{}")
starts_at = naming(str, "Mulai dari {}.", "It starts at {}.")
sums = naming(str, "jumlah: {}", "sums: {}")
sum_of_squares = naming(number, "Jumlah kuadrat dalam kelompok: {}.", "Within-cluster sum of squares: {}.")


def page(title: str, at: int, pages: int) -> str:
    return f"{bold(title)} ({at}/{pages})"


def workbook(rows: int, of: int) -> str:
    text = pick(
        "Semua angka di berkas ini dihitung dengan rumus. Ubah sel kuning, dan sisanya mengikuti.",
        "Every figure in this workbook is a formula. Change a yellow cell, and the rest follows.",
    )
    part = pick(
        f"\n⚠️ Agar tetap bisa dibuka, isinya hanya {number(rows)} dari {number(of)} baris, "
        "jadi hasilnya berbeda dari chat.",
        f"\n⚠️ To stay usable it holds only {number(rows)} of {number(of)} rows, "
        "so its results differ from the chat's.",
    )
    return text + (part if rows < of else "")


def grouping(rows: int, good: str, bad: str) -> str:
    return pick(
        f"{good} diberi kode y = +1 dan {bad} y = −1. Tiap kriteria dibagi menjadi kelompok, lalu "
        f"{counted(rows, 'baris', '')} data latih dihitung per kelompok.",
        f"{good} is coded y = +1 and {bad} y = −1. Each criterion is split into groups, and the "
        f"{counted(rows, '', 'row')} of history are counted in each.",
    )


def rules(rows: int) -> str:
    return pick(
        "Tiap kelompok menjadi satu aturan (weak learner): h adalah mayoritasnya. "
        "Kelompok yang seri atau kosong tidak "
        "menjadi aturan. Galat mentah = salah / tercakup.\nBobot awal tiap baris: "
        f"1/{rows} = {number(1 / rows, 6)}.",
        "Each group makes one rule (learner): h is its majority. A tied or empty group makes none. "
        f"Raw error = wrong / covered.\nEach row starts with weight 1/{rows} = {number(1 / rows, 6)}.",
    )


def choice(rule: str, says: str, terms: str) -> str:
    return pick(
        f"2. ε terkecil: {bold(rule)}, h = {says}.\nε = {terms}",
        f"2. Lowest ε: {bold(rule)}, h = {says}.\nε = {terms}",
    )


def weights(right: str, wrong: str, total: str) -> str:
    return pick(
        f"4. Bobot baru = w × exp(−α·y·h) / Z.\nBenar (✓): × {right}\nSalah (✗): "
        f"× {wrong}\nTidak tercakup (·): tetap\nZ = jumlahnya = {total}",
        f"4. New weight = w × exp(−α·y·h) / Z.\nRight (✓): × {right}\nWrong (✗): "
        f"× {wrong}\nNot covered (·): as it was\nZ = their sum = {total}",
    )


def weights_header() -> list[str]:
    return pick(["baris", "lama", "baru"], ["row", "before", "after"])


def vote(good: str, bad: str) -> str:
    return pick(
        f"Suara = Σ α·h dari aturan yang mencakup baris itu. Di atas 0: {good}. Di bawah 0: {bad}.",
        f"Vote = Σ α·h over the rules that cover the row. Above 0: {good}. Below 0: {bad}.",
    )


def bandwidth_title() -> str:
    return "Bandwidth"


def bandwidth(high: str, low: str, columns: int, value: str) -> str:
    return (
        pick("b = (tertinggi − terendah) / banyak kolom", "b = (highest − lowest) / number of columns")
        + f"\n= ({high} − {low}) / {columns} = {bold(value)}"
    )


def walking(walks: int) -> str:
    return pick(
        "Tiap perjalanan mulai dari satu baris yang belum dikunjungi. Baris yang jaraknya kurang dari b "
        "menjadi anggota dan mendapat satu suara; mean lalu pindah ke rata-rata mereka, sampai pergeserannya "
        f"kurang dari epsilon. Di sini ada {number(walks)} perjalanan.",
        "Each walk starts at a row not yet visited. Rows closer than b are its members and get one vote; the "
        "mean then moves to their average, until it moves less than epsilon. This run has "
        f"{counted(walks, '', 'walk')}.",
    )


def step(count: int, mean: str, members: int, names: str, moved: str) -> str:
    who = f": {names}" if names else ""
    return pick(
        f"{bold(f'{count}.')} mean {mean}\n{number(members)} anggota{who}\nbergeser {moved}",
        f"{bold(f'{count}.')} mean {mean}\n{counted(members, '', 'member')}{who}\nmoves {moved}",
    )


def distance(name: str, terms: str, value: str) -> str:
    return pick(f"Contoh jarak, {name}: √({terms}) = {value}", f"A distance, to {name}: √({terms}) = {value}")


def new_mean(column: str, terms: str, members: int, value: str) -> str:
    formula = f"{column}: ({terms}) / {number(members)} = {value}"
    return pick(f"Contoh mean baru, {formula}", f"A new mean, in {formula}")


def then_merged(smallest: float, sizes: Sequence[int]) -> str:
    share, counts = percent(smallest), listed(list(map(number, sizes)), 25)
    return pick(
        f"Terakhir, klaster yang berisi kurang dari {share} baris dan NOISE digabung ke pusat terdekat. "
        f"Hasilnya {len(sizes)} klaster seperti di /klaster, dengan anggota {counts}.",
        f"Last, NOISE and clusters with under {share} of the rows join the nearest centre. That leaves the "
        f"{len(sizes)} of /cluster, with {counts} members.",
    )


def steps_skipped(count: int) -> str:
    return pick(f"… {number(count)} langkah serupa …", f"… {counted(count, '', 'more step')} …")


def new_cluster(end: str, half: str, cluster: int) -> str:
    return pick(
        f"Berhenti di {end}. Tidak ada pusat yang lebih dekat dari b/2 = {half}, "
        f"jadi ini pusat baru {bold(f'K{cluster}')}.",
        f"It stops at {end}. No centre is closer than b/2 = {half}, "
        f"so this is the new centre {bold(f'K{cluster}')}.",
    )


def merged(end: str, gap: str, half: str, cluster: int, before: str, after: str) -> str:
    return pick(
        f"Berhenti di {end}. Jaraknya ke {bold(f'K{cluster}')} {before} adalah {gap}, kurang dari b/2 = "
        f"{half}, jadi digabung: suaranya dijumlahkan dan pusatnya menjadi titik tengah {after}.",
        f"It stops at {end}. That is {gap} from {bold(f'K{cluster}')} {before}, less than b/2 = {half}, so "
        f"they merge: the votes add up and the centre becomes the midpoint {after}.",
    )


def naming_title(*, majors: bool) -> str:
    return (
        pick("Penamaan dan NOISE", "Naming and NOISE")
        if majors
        else pick("Klaster dan NOISE", "Clusters and NOISE")
    )


def naming_clusters(*, majors: bool) -> str:
    noise = pick("Kelompok yang hanya berisi satu baris adalah NOISE.", "A cluster of one is NOISE.")
    names = pick(
        "Menurut urutan terbentuknya, tiap kelompok lain mengambil jurusan dengan jumlah nilai tertinggi "
        "yang belum diambil.",
        "In the order they formed, each other cluster takes the major with its highest sum among those "
        "not yet taken.",
    )
    return f"{noise} {names}" if majors else noise
