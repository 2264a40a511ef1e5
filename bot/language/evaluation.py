"""How good a credit model is, in plain words."""

from bot.language import pick
from bot.language.common import people
from bot.language.markup import bold
from bot.language.numbers import counted, fixed, number, percent
from core.evaluation import FEWEST_OF_EACH, FOLDS, Auc, Rates
from core.schema import Kind


def title() -> str:
    return pick("Evaluasi", "Evaluation")


def useful() -> str:
    return pick(
        "✅ Model ini terbukti lebih baik daripada tebakan acak.", "✅ This model clearly beats chance."
    )


def too_little(good: str, bad: str, goods: int, bads: int) -> str:
    return pick(
        f"⚠️ Data terlalu sedikit untuk diuji dengan jujur: perlu minimal {FEWEST_OF_EACH} {good} dan "
        f"{FEWEST_OF_EACH} {bad}, baru ada {number(goods)} dan {number(bads)}. Tambah riwayatnya.",
        f"⚠️ There is too little data for an honest test: it takes at least {FEWEST_OF_EACH} {good} and "
        f"{FEWEST_OF_EACH} {bad}, and there are {number(goods)} and {number(bads)}. Add more history.",
    )


def in_plain_words(kind: Kind, good: str, bad: str, rates: Rates, cutoff: float) -> str:
    hundred = people(kind, 100)
    caught, lost = (bold(number(100 * share, 0)) for share in (rates.caught, rates.turned_away))
    if kind is Kind.GENERAL:
        return pick(
            f"Pada ambang {percent(cutoff, 1)}:\n• dari {hundred} {bad}, {caught} ditebak benar\n"
            f"• dari {hundred} {good}, {lost} ditebak salah",
            f"At a cut-off of {percent(cutoff, 1)}:\n• of {hundred} that are {bad}, it gets {caught} right\n"
            f"• of {hundred} that are {good}, it gets {lost} wrong",
        )
    return pick(
        f"Pada ambang {percent(cutoff, 1)}:\n• dari {hundred} yang {bad}, {caught} tersaring\n"
        f"• dari {hundred} yang {good}, {lost} ikut tertolak",
        f"At a cut-off of {percent(cutoff, 1)}:\n• of 100 bad customers ({bad}), it catches {caught}\n"
        f"• of 100 good ones ({good}), it turns away {lost}",
    )


def stand_in_cutoff() -> str:
    return pick(
        "Ambang belum diatur, jadi angka di atas memakai peluang rata-rata.",
        "No cut-off is set, so these figures use the average chance.",
    )


def table_header(kind: Kind) -> list[str]:
    if kind is Kind.GENERAL:
        return pick(["per 100", "−1 benar", "+1 salah"], ["per 100", "−1 right", "+1 wrong"])
    return pick(["per 100", "tersaring", "tertolak"], ["per 100", "caught", "turned away"])


def method_names(kind: Kind) -> list[str]:
    everyone = pick("Semua +1", "All +1") if kind is Kind.GENERAL else pick("Terima semua", "Accept all")
    return [pick("Kartu skor", "Scorecard"), pick("Cara buku", "Textbook"), everyone]


def auc(card: Auc, textbook: Auc, accuracy: float) -> str:
    figures = f"AUC {bold(fixed(card.value, 2))}"
    span = f"{fixed(card.low, 2)}–{fixed(card.high, 2)}"
    return pick(
        f"{figures} (hampir pasti dalam kisaran {span}); cara buku {fixed(textbook.value, 2)}. "
        "Tebakan acak mendapat 0,50 dan model "
        f"sempurna 1. Akurasi {percent(accuracy)}.",
        f"{figures} (almost surely within {span}); textbook {fixed(textbook.value, 2)}. "
        "Chance scores 0.50 and a perfect model 1. "
        f"Accuracy {percent(accuracy)}.",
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


def without_gates() -> str:
    return pick("Syarat kebijakan tidak ikut dihitung di sini.", "Policy gates are not counted here.")


def by_sex_button() -> str:
    return pick("Menurut jenis kelamin", "By sex")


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


def no_sex_column() -> str:
    return pick("Dataset ini tidak mencatat jenis kelamin.", "This dataset does not record sex.")


def cutoff_button() -> str:
    return pick("Atur ambang", "Set the cut-off")


def chart_title() -> str:
    return pick("Penerimaan dan risiko pada tiap ambang", "Approvals and risk at each cut-off")


def chart_axes(kind: Kind, bad: str) -> tuple[str, str]:
    if kind is Kind.GENERAL:
        return pick("ditebak +1 (%)", "predicted +1 (%)"), pick(
            "di antaranya salah (%)", "of those, wrong (%)"
        )
    return pick("pemohon yang diterima (%)", "applicants accepted (%)"), pick(
        f"di antaranya {bad} (%)", f"of those, {bad} (%)"
    )


def chart_cutoff(cutoff: float) -> str:
    return pick("ambang ", "cut-off ") + percent(cutoff)


def chart_guessing() -> str:
    return pick("tanpa model", "with no model")
