"""The commands of majors."""

from enum import StrEnum

from bot.datasets.calls import AddRows, ListRows, RunMethod
from bot.reading import Call, Option, verbs, word

# The options that shape a run of Mean Shift, and a placement.
RUNNING = Option.BUKU | Option.BANDWIDTH | Option.ACAK | Option.MULAI
PLACING = RUNNING | Option.RELATIF
CHOOSING = Option.PILIHAN | Option.RELATIF


class AddPupil(AddRows, name="tambah_siswa", alias="add_pupil"): ...


class ListPupils(ListRows, name="siswa", alias="pupils"): ...


class FindMajors(RunMethod, name="jurusan", alias="majors"):
    ways = (
        PLACING | Option.REST,
        PLACING | Option.KELAS | Option.GRAFIK,
        CHOOSING | Option.REST,
        CHOOSING | Option.KELAS,
        Option.BUKU | Option.RELATIF | Option.BANDWIDTH | Option.KURVA,
    )


class QuotaVerb(StrEnum):
    MINIMUM = "minimal"
    CLEAR = "hapus"


class SetQuotas(Call, name="kuota", alias="quota"):
    verb: QuotaVerb | None = word(verbs(QuotaVerb, MINIMUM="min", CLEAR="off"))
    text: str = ""
