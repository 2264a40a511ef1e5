"""Clusters and classes of general data."""

from bot.ui import Words, bold, code, counted, naming, pick, quoted

class_column = Words("kolom kelas", "the class column")
standardise_button = Words("Samakan skala", "Standardise")
standardised = Words(
    "Kolom distandarkan (rata-rata 0, simpangan baku 1).", "Columns are standardised (mean 0, deviation 1)."
)
no_points = Words(
    "Klaster memerlukan baris yang semua kolom angkanya terisi. Lihat kolomnya di /kriteria.",
    "Clustering takes rows with every numeric column filled. See the columns with /criteria.",
)
which_target = Words("Kolom mana yang berisi kelasnya?", "Which column holds the class?")
no_target_column = Words(
    "Klasifikasi memerlukan satu kolom kelas dengan 2 sampai 20 macam isian. "
    "Tambahkan lewat /kriteria atau berkas.",
    "Classifying takes a class column with 2 to 20 different values. Add one with /criteria or a file.",
)
cluster_name = naming(str, "Klaster {}", "Cluster {}")
centre = naming(str, "rata-rata: {}", "mean: {}")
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
