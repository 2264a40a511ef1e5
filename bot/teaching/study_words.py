"""Clusters and classes of general data."""

from collections.abc import Sequence

from bot.ui import Words, bold, code, counted, listed, naming, number, pick, quoted

class_column = Words("kolom kelas", "the class column")
standardise_button = Words("Samakan skala", "Standardise")
standardised = Words(
    "Kolom distandarkan (rata-rata 0, simpangan baku 1).", "Columns are standardised (mean 0, deviation 1)."
)
no_points = Words(
    "Klaster memerlukan baris yang semua kolom angkanya terisi. Lihat kolomnya di /kriteria.",
    "Clustering takes rows with every numeric column filled. See the columns with /criteria.",
)
no_class = Words("Tanpa kolom kelas", "No class column")
no_class_set = Words(
    "✅ Tidak ada kolom kelas. /klaster memakai semua kolom angka.",
    "✅ There is no class column. /cluster uses every numeric one.",
)
centres = Words("pusat", "centre")
which_target = Words("Kolom mana yang berisi kelasnya?", "Which column holds the class?")
no_target_column = Words(
    "Klasifikasi memerlukan satu kolom kelas dengan 2 sampai 20 macam isian. "
    "Tambahkan lewat /kriteria atau berkas.",
    "Classifying takes a class column with 2 to 20 different values. Add one with /criteria or a file.",
)
evaluate_button = Words("Evaluasi", "Evaluate")
report_button = Words("Laporan Word", "Word report")
textbook_button = Words("Cara buku", "By the book")
one_against_the_rest = Words(
    "Tiap kelas punya modelnya sendiri, melawan semua kelas lain.",
    "Each class has a model of its own, against all the others.",
)
only_for_two_classes = Words(
    f"Ini hanya berlaku untuk dua kelas. Di sini yang menang adalah kelas dengan skor tertinggi. Untuk "
    f"satu kelas melawan sisanya: {code('/klasifikasi positif')}",
    f"This applies to two classes only. Here the class with the highest score wins. For one class against "
    f"the rest: {code('/classify positive')}",
)
as_measured = Words(
    "Kolom dipakai apa adanya, karena sebarannya setara.",
    "Columns are used as they are, since their spreads are alike.",
)
class_unused = naming(quoted, "Kolom kelas {} tidak ikut dipakai.", "The class column {} is not used.")
against_classes = naming(str, "Klaster terhadap {}", "Clusters against {}")
cluster_name = naming(str, "Klaster {}", "Cluster {}")
centre = naming(str, "pusat: {}", "centre: {}")
other_than = naming(str, "bukan {}", "not {}")
which_positive = naming(
    quoted,
    "Kelas {} mana yang menjadi +1? Kelas lainnya menjadi −1.",
    "Which class of {} is +1? The others are −1.",
)


def clusters_title(clusters: int, rows: int) -> str:
    return pick(
        f"{counted(clusters, 'klaster', '')} dari {counted(rows, 'baris', '')}",
        f"{counted(clusters, '', 'cluster')} in {counted(rows, '', 'row')}",
    )


def how_found(tried: int) -> str:
    chosen = pick(
        f"Bandwidth dipilih dari {tried} kandidat menurut silhouette. ",
        f"The bandwidth was chosen among {tried} by the silhouette. ",
    )
    return chosen * (tried > 1) + pick(
        "Kelompok yang sangat kecil digabung ke pusat terdekat.",
        "Very small clusters join the nearest centre.",
    )


def says_little(*, textbook: bool) -> str:
    return pick(
        "⚠️ Pada skala dan bandwidth ini hampir tidak ada pengelompokan, sehingga mutunya tidak bermakna.",
        "⚠️ At this scale and bandwidth there is hardly any clustering, so its quality means nothing.",
    ) + textbook * pick(
        " Bandwidth cara buku hanya cocok jika semua kolom berskala sama.",
        " The textbook's bandwidth suits only columns on one scale.",
    )


def skipped(count: int) -> str:
    return pick(
        f"{counted(count, 'baris', '')} dilewati karena ada angka yang kosong.",
        f"{counted(count, '', 'row')} left out for a missing number.",
    )


def target_set(column: str, positive: str, negative: str) -> str:
    return pick(
        f"✅ Kelas diambil dari {bold(column)}: {positive} = +1, {negative} = −1. "
        f"Ganti dengan {code('/klasifikasi target')}.",
        f"✅ The class is {bold(column)}: {positive} = +1, {negative} = −1. "
        f"Change it with {code('/classify target')}.",
    )


def classes_set(column: str, classes: Sequence[str]) -> str:
    return pick(
        f"✅ Kelas diambil dari {bold(column)}: {listed(classes, 20)}. Ganti dengan "
        f"{code('/klasifikasi target')}.",
        f"✅ The class is {bold(column)}: {listed(classes, 20)}. Change it with {code('/classify target')}.",
    )


def no_such_class(name: str, classes: Sequence[str]) -> str:
    return pick(
        f"Tidak ada kelas {quoted(name)}. Yang ada: {listed(classes, 20)}.",
        f"There is no class {quoted(name)}. There are: {listed(classes, 20)}.",
    )


def learned_from(rows: int, classes: Sequence[str], *, textbook: bool) -> str:
    how = pick("AdaBoost cara buku", "Textbook AdaBoost") if textbook else pick("Kartu skor", "A scorecard")
    return pick(
        f"{how} untuk tiap kelas, dari {counted(rows, 'baris', '')}: {listed(classes, 20)}.",
        f"{how} for each class, from {counted(rows, '', 'row')}: {listed(classes, 20)}.",
    )


def validity(silhouette: str, davies_bouldin: str, sampled: int) -> str:
    sample = pick(
        f", dari sampel {number(sampled)} baris", f", of a sample of {number(sampled)} rows"
    ) * bool(sampled)
    return pick(
        f"Silhouette {bold(silhouette)} (makin dekat 1 makin baik{sample})\nDavies-Bouldin "
        f"{bold(davies_bouldin)} (makin kecil makin baik)",
        f"Silhouette {bold(silhouette)} (nearer 1 is better{sample})\nDavies-Bouldin "
        f"{bold(davies_bouldin)} (lower is better)",
    )


def agreement(rand: str, purity: str) -> str:
    return pick(
        f"Adjusted Rand index {bold(rand)}, kemurnian {purity}.",
        f"Adjusted Rand index {bold(rand)}, purity {purity}.",
    )
