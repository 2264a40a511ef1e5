"""The commands of credit. The last three serve every kind of data that predicts."""

from bot.credit import credit_words
from bot.datasets.calls import AddRows, ListRows, OfKind, OfKindWithOptions, RunMethod
from bot.reading import Option, Options, read_options
from bot.ui import Button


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
    ways = (Option.BUKU, Option.EXCEL)


class Evaluate(OfKindWithOptions, name="evaluasi", alias="evaluate"):
    ways = (Option.GRAFIK, Option.KELAMIN)


def rules_button(options: Options) -> Button:
    return Button(credit_words.rules_button(), ShowRules(options=options.method))


def evaluation_button() -> Button:
    return Button(credit_words.evaluation_button(), Evaluate())
