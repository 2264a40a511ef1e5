"""The commands of credit. The cut-off, the rules and the evaluation serve all data that predicts."""

from bot.credit import credit_words
from bot.datasets.calls import AddRows, Export, ListRows, OfKind, OfKindWithOptions, RunMethod
from bot.reading import Call, Option, Options, after_at, read_options
from bot.ui import Button
from core.data import Row

# The ways to try a classifier on rows that it did not learn from.
TESTING = tuple(Option.BUKU | Option.PUTARAN | Option.ACAK | split for split in (Option.UJI, Option.LIPAT))


class AddCustomer(AddRows, name="tambah_pelanggan", alias="add_customer"): ...


class ListCustomers(ListRows, name="pelanggan", alias="customers"): ...


class Decide(RunMethod):
    @staticmethod
    def read_options(text: str) -> Options:
        """A column may be named like an option, so those with values stay in `rest` until it is known."""
        return read_options(text, lambda _name: True)


class DecideCredit(Decide, name="nilai_kredit", alias="credit"): ...


class SetCutoff(OfKind, name="ambang", alias="cutoff"): ...


class ShowRules(OfKindWithOptions, name="aturan", alias="rules"):
    ways = (Option.BUKU | Option.KELAS, Option.EXCEL | Option.VERSI, Option.EXCEL | Option.KELAS)


class Evaluate(OfKindWithOptions, name="evaluasi", alias="evaluate"):
    ways = (*(way | Option.GRAFIK for way in TESTING), Option.KELAMIN)


class Monitor(Call, name="pantau", alias="monitor"):
    ways = (Option.GRAFIK,)
    options: Options = Options()


class ShowQueue(Call, name="antrean", alias="queue"):
    # The number of the row that the page comes after.
    after: int | None = after_at(int, "[0-9]{1,9}")


def queue_button() -> Button:
    return Button(credit_words.queue_button(), ShowQueue())


def monitor_button() -> Button:
    return Button(credit_words.monitor_button(), Monitor())


def memo_button(row: Row) -> Button:
    return Button(credit_words.memo_button(), Export(None, Options(rest=f"memo #{row.number}")))


def rules_button(options: Options) -> Button:
    return Button(credit_words.rules_button(), ShowRules(options=options.method))


def evaluation_button() -> Button:
    return Button(credit_words.evaluation_button(), Evaluate())
