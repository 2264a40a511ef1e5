"""A study's chapter."""

from collections.abc import Sequence

import numpy as np

from bot.ui import Words, counted, listed, naming, number, percent, pick
from core.teaching.testing import Predictions

title = Words("HASIL DAN PEMBAHASAN", "RESULTS AND DISCUSSION")
ready = Words(
    "📄 Bab hasil: data, perhitungan dengan angkanya, pengujian, dan gambar. "
    "Sunting sesuai pedoman kampus Anda.",
    "📄 A results chapter: the data, the working with its numbers, the tests and the figures. Edit it to "
    "your institution's rules.",
)
data_title = Words("Data", "The data")
row_label = Words("Baris", "Row")
numbers_caption = Words(
    "Ringkasan kolom angka, dengan simpangan baku populasi",
    "The numeric columns, with the population's standard deviation",
)
categories_caption = Words("Ringkasan kolom kategori", "The categorical columns")
all_rounds = Words("Semua putaran", "All rounds")
rounds_go_on = Words(
    "Langkah yang sama diulang sampai setiap aturan terpakai satu kali, atau sampai ε terkecil tepat 0,5. "
    "Aturan dengan ε di atas 0,5 mendapat α negatif, sehingga suaranya dibalik.",
    "The same steps repeat until every rule has been used once, or the lowest ε is just 0.5. A rule whose "
    "ε is above 0.5 gets a negative α, which turns its vote round.",
)
rounds_limited = naming(number, "Di sini putaran dibatasi {} kali.", "Here the rounds are limited to {}.")
textbook_intro = Words(
    "Pada varian ini tiap weak learner adalah satu kelompok nilai, misalnya satu kuartil, yang hanya "
    "bersuara untuk barisnya sendiri dan dipakai satu kali. Hasilnya dapat berbeda dari AdaBoost dengan "
    "decision stump, seperti di scikit-learn atau Weka.",
    "In this variant each weak learner is one group of values, such as a quartile, which votes only on its "
    "own rows and is used once. Its results can differ from those of AdaBoost with decision stumps, as in "
    "scikit-learn or Weka.",
)
other_models = naming(
    number,
    "Model untuk {} kelas lainnya dibuat dengan cara yang sama.",
    "The other {} classes' models are made in the same way.",
)
trained_again = Words(
    "Model di atas belajar dari semua baris. Untuk pengujian, model dilatih ulang tanpa baris ujinya.",
    "The model above learned from every row. For the test it is trained again without the test rows.",
)
components = Words(
    "Kedua sumbunya adalah komponen utama (PCA), yaitu dua arah tempat data paling menyebar.",
    "Its axes are principal components (PCA): the two directions in which the data spreads most.",
)
walk_caption = naming(str, "Pergeseran mean pada perjalanan {}", "The mean's shifts in walk {}")
weights_title = Words("Bobot awal", "Starting weights")
weights_intro = Words(
    "Baris berkelas +1 sebanyak n₊ dan yang lain sebanyak n₋. Bobot awal dipilih agar kedua sisi sama berat:",
    "There are n₊ rows of class +1 and n₋ others. The starting weights make the two sides equally heavy:",
)
learner_title = Words("Pengklasifikasi lemah (weak learner)", "Weak learners")
one_row_title = Words("Contoh klasifikasi satu baris", "Classifying one row")
one_row_is = naming(str, "Jadi baris itu diklasifikasikan sebagai {}.", "So the row is classified as {}.")
test_title = Words("Pengujian", "The test")
matrix_intro = Words(
    "Matriks konfusi menghitung baris uji menurut kelas asli dan kelas "
    "prediksinya; yang benar ada di diagonal.",
    "The confusion matrix counts the test rows by their true and predicted class; the "
    "right ones lie on its diagonal.",
)
measures_caption = Words(
    "Presisi, recall, F1, dan AUC tiap kelas, dengan rata-rata makronya",
    "Precision, recall, F1 and AUC by class, with their macro means",
)
roc_caption = Words(
    "Kurva ROC dan akurasi uji menurut banyaknya putaran",
    "ROC curves, and test accuracy by the number of rounds",
)
mean_shift_title = Words("Pengelompokan dengan Mean Shift", "Clustering with Mean Shift")
walks_caption = Words(
    "Perjalanan mean, dengan bandwidth perjalanan pertama", "The walks, with the first one's bandwidth"
)
placement_title = Words("Penempatan jurusan", "The placement")
placement_intro = Words(
    "Untuk penempatan, hasil Mean Shift diperiksa lagi: siswa yang nilainya jelas lebih kuat di jurusan "
    "lain mengikuti nilainya sendiri, dan siswa NOISE mendapat jurusan dengan nilai terbaiknya.",
    "For the placement, Mean Shift's result is checked: a pupil whose marks are clearly stronger elsewhere "
    "goes by their own marks, and a NOISE pupil gets the major of their best mark.",
)
choosing_title = Words("Pemilihan bandwidth", "Choosing the bandwidth")
tried_caption = Words("Bandwidth yang dicoba", "The bandwidths that were tried")
clusters_title = Words("Klaster yang terbentuk", "The clusters")
members_label = Words("anggota", "members")
centres_caption = Words(
    "Banyaknya anggota dan rata-rata tiap klaster, dalam satuan asli",
    "Each cluster's size and mean, in the original units",
)
clusters_caption = Words("Klaster hasil Mean Shift", "The clusters of Mean Shift")
quality_title = Words("Mutu klaster", "The clusters' quality")
silhouette_intro = naming(
    str,
    "Silhouette membandingkan a, yaitu rata-rata jarak sebuah baris ke klasternya sendiri, dengan b (bukan "
    "bandwidth), yaitu "
    "rata-rata jaraknya ke klaster lain yang terdekat. Nilai semua baris lalu "
    "dirata-ratakan. Untuk baris {}:",
    "The silhouette compares a, a row's mean distance to its own cluster, with b (not the bandwidth), its "
    "mean distance to the "
    "nearest other. It is then averaged over all rows. For row {}:",
)
davies_bouldin_intro = Words(
    "Indeks Davies-Bouldin membandingkan S, yaitu rata-rata jarak anggota ke pusatnya, dengan d, yaitu "
    "jarak antarpusat. R terbesar tiap klaster lalu dirata-ratakan. Untuk K1 dan K2:",
    "The Davies-Bouldin index compares S, the members' mean distance to their centre, with d, the distance "
    "between centres. Each cluster's largest R is then averaged. For K1 and K2:",
)
agreement_legend = Words(
    "Adjusted Rand index bernilai 1 jika klaster sama persis dengan kelas, dan sekitar 0 jika kecocokannya "
    "hanya kebetulan. Kemurnian adalah bagian baris yang kelasnya sama dengan kelas terbanyak di "
    "klasternya; baris NOISE (N) dihitung salah.",
    "The adjusted Rand index is 1 if the clusters equal the classes, and about 0 if they agree only by "
    "chance. Purity is the share of rows whose class is the commonest in their "
    "cluster; NOISE rows (N) count as wrong.",
)


def table_caption(count: int, caption: str) -> str:
    return f"{pick('Tabel', 'Table')} {count}. {caption}"


def figure_caption(count: int, caption: str) -> str:
    return f"{pick('Gambar', 'Figure')} {count}. {caption}"


def _in_a_sentence(caption: str) -> str:
    return caption[:1].lower() + caption[1:]


def table_shows(count: int, caption: str) -> str:
    return pick(f"Tabel {count} menyajikan", f"Table {count} shows") + f" {_in_a_sentence(caption)}."


def figure_shows(count: int, caption: str) -> str:
    return pick(f"Gambar {count} menampilkan", f"Figure {count} shows") + f" {_in_a_sentence(caption)}."


def round_captions(count: int) -> list[str]:
    return pick(
        [f"Aturan dengan ε terkecil pada putaran {count}", f"Bobot sebelum dan sesudah putaran {count}"],
        [f"The rules with the lowest ε in round {count}", f"The weights before and after round {count}"],
    )


def walk_header() -> list[str]:
    return pick(["iterasi", "mean", "anggota", "pergeseran"], ["step", "mean", "members", "shift"])


def traits(count: int, high: Sequence[str], low: Sequence[str]) -> str:
    told = [
        *[pick(f"tinggi pada {listed(high)}", f"high in {listed(high)}")] * bool(high),
        *[pick(f"rendah pada {listed(low)}", f"low in {listed(low)}")] * bool(low),
    ]
    usual = pick("dekat dengan rata-rata di semua kolom", "near the average in every column")
    return pick(f"K{count} ", f"K{count} is ") + (pick(", tetapi ", ", but ").join(told) or usual) + "."


def footer(dataset: str, day: str) -> str:
    return pick(
        f"Dihitung dengan Timbang dari dataset {dataset}, {day}",
        f"Computed with Timbang from the dataset {dataset}, {day}",
    )


def data_intro(name: str, rows: int, columns: int, blanks: int) -> str:
    gaps = (
        pick(f"Ada {number(blanks)} sel yang kosong.", f"{number(blanks)} cells are empty.")
        if blanks
        else pick("Tidak ada sel yang kosong.", "No cell is empty.")
    )
    return (
        pick(
            f"Dataset {name} terdiri atas {number(rows)} baris dan {columns} kolom. ",
            f"The dataset {name} has {number(rows)} rows and {columns} columns. ",
        )
        + gaps
    )


def first_rows(count: int, *, in_part: bool) -> str:
    return (
        pick(f"Cuplikan data: {count} baris pertama", f"The first {count} rows")
        + pick(" (sebagian kolom)", " (some columns)") * in_part
    )


def numbers_header() -> list[str]:
    return pick(
        ["Kolom", "terendah", "tertinggi", "rata-rata", "simpangan baku"],
        ["Column", "lowest", "highest", "mean", "standard deviation"],
    )


def categories_header() -> list[str]:
    return pick(["Kolom", "Isi (banyaknya)"], ["Column", "Values (count)"])


def errors_header() -> list[str]:
    return [pick("aturan", "rule"), "ε"]


def rounds_header() -> list[str]:
    return [*pick(["putaran", "aturan"], ["round", "rule"]), "h", "ε", "α"]


def card_header() -> list[str]:
    return pick(["kriteria", "rentang", "n₊", "n₋", "poin"], ["criterion", "range", "n₊", "n₋", "points"])


def tried_header() -> list[str]:
    return ["bandwidth", pick("klaster", "clusters"), "silhouette"]


def boosting_title(*, textbook: bool) -> str:
    return pick("Klasifikasi dengan AdaBoost", "Classifying with AdaBoost") + (
        "" if textbook else pick(" (kartu skor)", " (a scorecard)")
    )


def classes_intro(rows: int, counts: Sequence[str], first: str, *, many: bool) -> str:
    text = pick(
        f"Model belajar dari {number(rows)} baris yang kelasnya diketahui: {listed(counts, 20)}. ",
        f"The model learns from the {number(rows)} rows whose class is known: {listed(counts, 20)}. ",
    )
    if not many:
        return text + pick(f"{first} diberi kode +1.", f"{first} is coded +1.")
    return text + pick(
        f"AdaBoost membedakan dua kelas, jadi dibuat satu model untuk tiap kelas (+1) melawan semua kelas "
        f"lain (−1), lalu kelas dengan skor tertinggi dipilih. Perhitungan berikut adalah untuk {first}.",
        f"AdaBoost tells two classes apart, so each class (+1) gets a model against all others (−1), and "
        f"the highest score wins. The working below is for {first}.",
    )


def _of_all(shown: int, lines: int) -> str:
    return pick(f" ({shown} dari {lines} baris)", f" ({shown} of {lines} lines)") * (shown < lines)


def rounds_caption(name: str, shown: int, rounds: int) -> str:
    return pick(f"Putaran AdaBoost untuk {name}", f"AdaBoost's rounds for {name}") + _of_all(shown, rounds)


def card_caption(name: str, shown: int, lines: int) -> str:
    return pick(f"Kartu skor untuk {name}", f"The scorecard for {name}") + _of_all(shown, lines)


def learner_intro(passes: int, shrink: float) -> str:
    return pick(
        f"Metode ini adalah Real AdaBoost (Schapire dan Singer, 1999). Satu weak learner membelah satu "
        f"kriteria, lalu memberi tiap sisi skor h dari jumlah bobot kedua kelas di sisi itu, W₊ dan W₋. "
        f"Skor dikecilkan dengan faktor {number(shrink)}, dan bobot baris yang sudah tertebak menjadi "
        f"lebih ringan. Semua kriteria dikunjungi {passes} kali, dan tiap weak learner memadukan semua titik "
        f"belah menurut kekuatan buktinya.",
        f"The method is Real AdaBoost (Schapire and Singer, 1999). A learner splits one criterion, and "
        f"gives each side a score h from the two classes' weights there, W₊ and W₋. "
        f"The score is shrunk by {number(shrink)}, and rows that it gets right grow lighter. Every "
        f"criterion is visited {passes} times, and each learner blends all cuts by their evidence.",
    )


def learner_example(side: str, good: int, bad: int) -> str:
    return pick(
        f"Sebagai contoh satu belahan pada bobot awal, sisi {side} berisi {number(good)} baris +1 dan "
        f"{number(bad)} baris −1:",
        f"As an example of one cut at the starting weights, the side {side} holds {number(good)} rows of "
        f"+1 and {number(bad)} of −1:",
    )


def points_intro(even: int, doubling: int) -> str:
    return pick(
        f"Skor semua weak learner dijumlahkan per kriteria, dikalibrasi dengan cara Platt, lalu dibulatkan "
        f"menjadi poin. Jumlah {even} poin berarti peluang 50%, dan tiap tambahan "
        f"{doubling} poin menggandakan odds-nya.",
        f"The learners' scores are summed for each criterion, calibrated by Platt's method, and rounded to "
        f"points. {even} points is a chance of 50%, and every {doubling} more doubles the odds.",
    )


def one_row_intro(row: str, *, textbook: bool) -> str:
    if textbook:
        return pick(
            f"Suara baris {row} adalah jumlah α·h dari semua aturan yang mencakupnya:",
            f"The vote of row {row} is the sum of α·h over the rules that cover it:",
        )
    return pick(
        f"Poin baris {row} dijumlahkan dari kartu (S), lalu diubah menjadi peluang (P):",
        f"The points of row {row} are added up from the card (S), and turned into a chance (P):",
    )


def measures_intro(name: str, true: int, false: int, missed: int) -> str:
    return pick(
        f"Untuk kelas {name} ada {true} positif benar (TP), {false} positif palsu (FP), "
        f"dan {missed} negatif palsu (FN):",
        f"The class {name} has {true} true positives (TP), {false} false positives (FP) and {missed} false "
        f"negatives (FN):",
    )


def commonest_mistake(own: Predictions, names: Sequence[str]) -> str:
    wrong = own.confusion - np.diag(own.confusion.diagonal())
    true, said = divmod(int(wrong.argmax()), len(names))
    return pick(
        f"Kesalahan terbanyak adalah {names[true]} yang diprediksi sebagai "
        f"{names[said]} ({wrong.max()} baris).",
        f"The commonest mistake is {names[true]} predicted as {names[said]} "
        f"({counted(int(wrong.max()), '', 'row')}).",
    ) * bool(wrong.any())


def points_of(rows: int, columns: Sequence[str]) -> str:
    return pick(
        f"Mean Shift mengelompokkan {number(rows)} baris menurut jarak Euclid pada "
        f"kolom {listed(columns, 15)}.",
        f"Mean Shift groups {number(rows)} rows by Euclidean distance over {listed(columns, 15)}.",
    )


def standardising(column: str, row: str) -> str:
    return pick(
        f"Sebagai contoh, {column} pada baris {row} distandarkan menjadi:",
        f"For example, {column} in row {row} is standardised as:",
    )


def choosing_intro(smallest: float, nearly: float, bandwidth: float, sampled: int) -> str:
    sample = pick(
        f" Pencarian memakai sampel {number(sampled)} baris; baris lain ikut pusat terdekat.",
        f" The search uses a sample of {number(sampled)} rows; the others join the nearest centre.",
    )
    return pick(
        f"Kandidat bandwidth diambil dari sebaran jarak antarbaris. Pada tiap kandidat, klaster yang berisi "
        f"kurang dari {percent(smallest)} baris digabung ke pusat terdekat. "
        f"Di antara kandidat yang silhouette-nya setidaknya {percent(nearly)} dari yang tertinggi, dipilih "
        f"yang klasternya paling banyak, yaitu b = {number(bandwidth, 4)}.",
        f"Candidate bandwidths come from the spread of distances between rows. At each, a cluster with "
        f"under {percent(smallest)} of the rows joins the nearest centre. "
        f"Of those whose silhouette is at least {percent(nearly)} of the highest, the one with most "
        f"clusters is taken: b = {number(bandwidth, 4)}.",
    ) + sample * bool(sampled)


def clusters_found(clusters: int, noise: int, *, merged: bool) -> str:
    small = (
        pick(", lalu klaster yang terlalu kecil digabung", ", and clusters that are too small are merged")
        * merged
    )
    alone = pick(f" dan {number(noise)} baris NOISE", f" and {counted(noise, '', 'NOISE row')}") * bool(noise)
    return pick(
        f"Setelah semua perjalanan selesai, tiap baris masuk ke pusat yang paling banyak memberinya "
        f"suara{small}. Hasil akhirnya {clusters} klaster{alone}. Klaster itu dinomori ulang, dan "
        f"rata-rata anggotanya dapat berbeda dari titik henti perjalanan.",
        f"When all walks have ended, each row joins the centre that gave it most votes{small}. The result "
        f"is {counted(clusters, '', 'cluster')}{alone}. They are numbered anew, and their members' means "
        f"can differ from where the walks stopped.",
    )
