"""The commands of majors."""

from enum import StrEnum

from bot.datasets.calls import AddRows, Export, ListRows, Lock, RunMethod
from bot.datasets.results import Result
from bot.majors import major_words
from bot.reading import REMOVING, Call, Option, Options, after_at, verbs, word
from bot.ui import Button

# The options that shape a run of Mean Shift, and a placement.
RUNNING = Option.BUKU | Option.BANDWIDTH | Option.ACAK | Option.MULAI
_SCALES = Option.RELATIF | Option.MENTAH
PLACING = RUNNING | _SCALES
CHOOSING = Option.PILIHAN | _SCALES


class AddPupil(AddRows, name="tambah_siswa", alias="add_pupil"): ...


class ListPupils(ListRows, name="siswa", alias="pupils"): ...


class FindMajors(RunMethod, name="jurusan", alias="majors"):
    ways = (
        PLACING | Option.REST,
        PLACING | Option.KELAS | Option.GRAFIK,
        CHOOSING | Option.REST,
        CHOOSING | Option.KELAS,
        Option.BUKU | _SCALES | Option.BANDWIDTH | Option.KURVA,
    )


class QuotaVerb(StrEnum):
    MINIMUM = "minimal"
    CLEAR = "hapus"


class SetQuotas(Call, name="kuota", alias="quota"):
    verb: QuotaVerb | None = word(verbs(QuotaVerb, MINIMUM="min", CLEAR=", ".join(["off", *REMOVING])))
    text: str = ""


class SetElectives(Call, name="pilihan", alias="electives"):
    text: str = ""


class FormClasses(Call, name="rombel", alias="form_classes"):
    text: str = ""


class MovePupil(Call, name="pindah", alias="move"):
    text: str = ""
    # In place of a move: tell who else the change with this revision moved.
    after: int | None = after_at(int, "[0-9]{1,9}")


def newcomers_button(result: Result) -> Button:
    return Button(major_words.newcomers_button(), Lock(result=result, newcomers="baru"))


def letters_button() -> Button:
    return Button(major_words.letters_button(), Export(None, Options(rest="surat")))
