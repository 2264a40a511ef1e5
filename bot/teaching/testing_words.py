"""A classifier's test."""

import numpy as np

from bot.ui import Words, bold, listed, naming, number, percent, pick, quoted
from core.teaching.testing import Predictions, Tested

matrix_title = Words(
    "Matriks konfusi (baris: asli, kolom: prediksi)", "Confusion matrix (rows: true, columns: predicted)"
)
matrix_in_file = Words(
    "Matriks konfusinya ada di berkas yang menyusul.", "The confusion matrix is in the file that follows."
)
matrix_corner = Words("asli \\ prediksi", "true \\ predicted")
mean = Words("rata-rata", "mean")
no_better = Words("⚠️ Belum terbukti lebih baik daripada tebakan acak.", "⚠️ It is not shown to beat chance.")
few_rows = Words(
    "⚠️ Baris ujinya sedikit, jadi angka ini mudah berubah.",
    "⚠️ There are few test rows, so these figures can swing.",
)
running_loans = Words(
    "⚠️ Di sini pinjaman yang masih berjalan dihitung menurut keadaannya sekarang. Untuk memutuskan "
    "kredit, pakai /evaluasi tanpa tambahan.",
    "⚠️ Here running loans count as they stand today. To decide credit, use /evaluate alone.",
)
predictions_button = Words("Prediksi tiap baris", "Each row's prediction")
predictions_sheet = Words("Prediksi", "Predictions")
roc_title = Words("Kurva ROC", "ROC curve")
rounds_title = Words("Akurasi per putaran", "Accuracy by round")
round_label = Words("putaran", "round")
accuracy_label = Words("akurasi", "accuracy")
false_rate = Words("laju positif palsu", "false positive rate")
true_rate = Words("laju positif benar (recall)", "true positive rate (recall)")
untested = naming(
    listed,
    "Tidak ada baris uji untuk kelas {}, karena barisnya terlalu sedikit.",
    "No test row is of the class {}: it has too few.",
)
too_few = naming(
    quoted,
    "Kelas {} terlalu sedikit barisnya: setelah data uji dipisahkan, tidak ada yang tersisa untuk "
    "dipelajari. Tambah barisnya, atau kecilkan bagian ujinya.",
    "The class {} has too few rows: with the test rows set aside, none is left to learn from. Add some, or "
    "test on a smaller share.",
)


def method_name(*, textbook: bool) -> str:
    return pick("AdaBoost cara buku", "textbook AdaBoost") if textbook else pick("kartu skor", "scorecard")


def title(*, textbook: bool) -> str:
    return pick("Evaluasi: ", "Evaluation: ") + method_name(textbook=textbook)


def accuracy(own: Predictions) -> str:
    share, right, rows = bold(percent(own.accuracy, 2)), number(own.confusion.trace()), number(len(own.truth))
    return pick(f"Akurasi {share}: {right} dari {rows} benar.", f"Accuracy {share}: {right} of {rows} right.")


def measure_names() -> list[str]:
    return [pick("presisi", "precision"), "recall", "F1", "AUC"]


def short_measure_names() -> list[str]:
    return [pick("pres.", "prec."), "rec.", "F1", "AUC"]


def method(found: Tested) -> str:
    tests, rows = int((found.folds > 0).sum()), len(found.folds)
    if found.split.share:
        return pick(
            f"Model belajar dari {number(rows - tests)} baris, lalu diuji pada "
            f"{number(tests)} baris lain; tiap "
            f"kelas terbagi sebanding.",
            f"It learned from {number(rows - tests)} rows and was tested on {number(tests)} others, with "
            f"each class split alike.",
        )
    return pick(
        f"Validasi silang {found.folds.max()} lipatan: tiap baris diuji oleh model "
        f"yang tidak belajar darinya.",
        f"{found.folds.max()}-fold cross-validation: each row is tested by a model "
        f"that did not learn from it.",
    )


def other_method(found: Tested, *, textbook: bool) -> str:
    name, share = (
        method_name(textbook=not textbook),
        percent((found.card if textbook else found.textbook).accuracy, 2),
    )
    floor = percent(np.bincount(found.card.truth).max() / len(found.card.truth), 2)
    return pick(
        f"Pembanding: {name} {share}; selalu menebak kelas terbanyak {floor}.",
        f"To compare: {name} {share}; always the commonest class {floor}.",
    )


def other_method_button(*, textbook: bool) -> str:
    return pick("Kartu skor", "Scorecard") if textbook else pick("Cara buku", "By the book")


def split_button(*, share: bool) -> str:
    return pick("Uji 20%", "Test on 20%") if share else pick("10 lipatan", "10 folds")
