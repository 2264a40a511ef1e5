"""How good a credit model is, in plain words."""

from bot.datasets.kinds import people
from bot.ui import Words, bold, counted, fixed, number, percent, pick
from core.credit.evaluation import FEWEST_OF_EACH, FOLDS, Auc
from core.credit.monitoring import Tally
from core.data import Kind

title = Words("Evaluasi", "Evaluation")
in_full_button = Words("Matriks konfusi", "Confusion matrix")
useful = Words(
    "✅ Model ini terbukti lebih baik daripada tebakan acak.", "✅ This model clearly beats chance."
)
stand_in_cutoff = Words(
    "Ambang belum diatur, jadi angka di atas memakai peluang rata-rata.",
    "No cut-off is set, so these figures use the average chance.",
)
without_gates = Words("Syarat kebijakan tidak ikut dihitung di sini.", "Policy gates are not counted here.")
by_sex_button = Words("Menurut jenis kelamin", "By sex")
no_sex_column = Words("Dataset ini tidak mencatat jenis kelamin.", "This dataset does not record sex.")
cutoff_button = Words("Atur ambang", "Set the cut-off")
chart_title = Words("Penerimaan dan risiko pada tiap ambang", "Approvals and risk at each cut-off")
chart_guessing = Words("tanpa model", "with no model")


def too_little(good: str, bad: str, goods: int, bads: int) -> str:
    return pick(
        f"⚠️ Data terlalu sedikit untuk diuji dengan jujur: perlu minimal {FEWEST_OF_EACH} {good} dan "
        f"{FEWEST_OF_EACH} {bad}, baru ada {number(goods)} dan {number(bads)}. Tambah riwayatnya.",
        f"⚠️ There is too little data for an honest test: it takes at least {FEWEST_OF_EACH} {good} and "
        f"{FEWEST_OF_EACH} {bad}, and there are {number(goods)} and {number(bads)}. Add more history.",
    )


def auc(card: Auc, textbook: Auc, accuracy: float) -> str:
    figures = f"AUC {bold(fixed(card.value, 2))}"
    span = f"{fixed(card.low, 2)}–{fixed(card.high, 2)}"
    return pick(
        f"{figures} (hampir pasti dalam kisaran {span}); cara buku {fixed(textbook.value, 2)}. Tebakan acak "
        f"mendapat 0,50 dan model sempurna 1. Akurasi {percent(accuracy)}.",
        f"{figures} (almost surely within {span}); textbook {fixed(textbook.value, 2)}. Chance scores 0.50 "
        f"and a perfect model 1. Accuracy {percent(accuracy)}.",
    )


def method(kind: Kind, rows: int) -> str:
    return pick(
        f"Uji silang {FOLDS} bagian pada {people(kind, rows)}: "
        "tiap baris dinilai oleh model yang belum pernah melihatnya.",
        f"{FOLDS}-fold cross-validation on {people(kind, rows)}: "
        "each row is scored by a model that never saw it.",
    )


def copies(count: int) -> str:
    text = pick(
        f"{counted(count, 'baris', '')} hanya salinan baris lain, jadi tidak dihitung.",
        f"{counted(count, '', 'row is a copy', 'rows are copies')} of others, and not counted.",
    )
    return text if count else ""


def by_sex_header(good: str) -> list[str]:
    return ["", "n", pick("lolos", "passed"), good[:8]]


def by_sex_note(*, used: bool) -> str:
    return pick(
        "“lolos” adalah bagian yang akan diterima model; kolom terakhir adalah hasil sebenarnya. "
        + (
            "Jenis kelamin dipakai model."
            if used
            else "Model tidak memakai jenis kelamin, tetapi kriteria lain bisa terkait dengannya."
        ),
        "“passed” is the share that the model would accept; the last column is what really happened. "
        + (
            "The model uses sex."
            if used
            else "The model does not use sex, but other criteria may go with it."
        ),
    )


def chart_cutoff(cutoff: float) -> str:
    return pick("ambang ", "cut-off ") + percent(cutoff)


def at_cutoff(cutoff: float) -> str:
    return pick(f"Pada ambang {percent(cutoff, 1)}:", f"At a cut-off of {percent(cutoff, 1)}:")


def method_names() -> list[str]:
    return [pick("Kartu skor", "Scorecard"), pick("Cara buku", "Textbook")]


by_their_age = Words(
    "Pinjaman yang masih berjalan dihitung sesuai umurnya.",
    "Loans that are still running count by their age.",
)
not_the_locked_card = Words(
    "Ini menguji kartu dari data sekarang. Untuk kartu yang dikunci, lihat /pantau.",
    "This tests a card from today's data. For the locked card, see /monitor.",
)


def on_later_loans(tally: Tally, auc: float, bad: str) -> str:
    return pick(
        f"Uji waktu: belajar dari pinjaman lama saja, lalu menilai {number(tally.loans)} pinjaman terbaru. "
        f"AUC {bold(fixed(auc, 2))}; diperkirakan {number(tally.expected, 0)} {bad}, "
        f"nyatanya {number(tally.bad)}.",
        f"Over time: learned from the earlier loans alone, and tried on the {number(tally.loans)} latest. "
        f"AUC {bold(fixed(auc, 2))}; it expected {number(tally.expected, 0)} bad, and "
        f"there are {number(tally.bad)}.",
    )


def mistakes(hundred: str, good: str, bad: str, caught: str, lost: str) -> str:
    return pick(
        f"• dari {hundred} yang {bad}, {caught} tersaring\n"
        f"• dari {hundred} yang {good}, {lost} ikut tertolak",
        f"• of 100 bad customers ({bad}), it catches {caught}\n"
        f"• of 100 good ones ({good}), it turns away {lost}",
    )


def table_header() -> list[str]:
    return pick(["per 100", "tersaring", "tertolak"], ["per 100", "caught", "turned away"])


def chart_axes(bad: str) -> tuple[str, str]:
    across = pick("pemohon yang diterima (%)", "applicants accepted (%)")
    return across, pick(f"di antaranya {bad} (%)", f"of those, {bad} (%)")


everyone = Words("Terima semua", "Accept all")
