"""The commands that the engine itself offers or routes to. Features supply their handlers."""

from enum import StrEnum

from bot.engine import access_words
from bot.reading import KINDS, Call, verbs, word
from bot.ui import Button
from core.data import Kind


class ShowHelp(Call, name="bantuan", alias="help"):
    text: str = ""


class Understand(Call, name="tanya", alias="ask"):
    text: str = ""


class Cancel(Call, name="batal", alias="cancel"): ...


class Import(Call, name="impor", alias="import"):
    text: str = ""


class Erase(Call, name="hapus_data", alias="erase"):
    kind: Kind | None = word(KINDS)
    text: str = ""


class ClassVerb(StrEnum):
    STATUS = "status"
    CLOSE = "tutup"
    OPEN = "buka"
    REVOKE = "cabut"
    CODES = "kode"
    RELEASE = "lepas"
    PUBLISH = "umumkan"
    LEAVE = "keluar"
    USE = "pilih"


_CLASS_VERBS = verbs(ClassVerb, CODES="code", LEAVE="pribadi", PUBLISH="kirim")


class ManageClass(Call, name="kelas", alias="class"):
    verb: ClassVerb | None = word(_CLASS_VERBS)
    text: str = ""


class ManageTeam(ManageClass, name="tim", alias="team"): ...


def help_button() -> Button:
    return Button(access_words.help_button(), ShowHelp())


def leave_button(dataset_id: int | None = None) -> Button:
    return Button(access_words.own_data_button(), ManageClass(ClassVerb.LEAVE), dataset_id=dataset_id)


def ways_out() -> list[Button]:
    """What is left for someone who is no longer in a class's group."""
    return [Button(access_words.erase_mine_button(), Erase()), leave_button()]
