"""What a pupil's row records beside its marks."""

import re

from bot.datasets.fields import Field
from bot.engine import Rank
from bot.majors import major_words as say
from bot.reading import Role, is_blank, key, vocabulary
from bot.ui import Refusal
from core.majors.ledger import INTEREST, PLACEMENT, Major, PupilSchema

_LIST = re.compile(r"[,;>|/]| (?:atau|dan) ")
_STREAMS = vocabulary({"ipa": "ipa, mipa, mia, ia", "ips": "ips, iis, is", "bahasa": "bahasa, ibb, bhs"})


def stream_of(text: str) -> str:
    """ "ipa", "ips" or "bahasa" for any spelling of these; otherwise empty."""
    return _STREAMS.get(key(text), "")


def major_named(schema: PupilSchema, text: str) -> Major | None:
    majors = {key(major.name): major for major in schema.majors}
    return majors.get(key(text)) or majors.get(stream_of(text))


def read_major(schema: PupilSchema, text: str) -> str:
    if major := major_named(schema, text):
        return major.name
    raise Refusal(say.not_a_major(text, [major.name for major in schema.majors]))


def read_interest(schema: PupilSchema, text: str) -> tuple[str, ...]:
    """'IPA', or 'IPA, IPS' with the first choice first."""
    return tuple(dict.fromkeys(read_major(schema, part) for part in _LIST.split(text) if not is_blank(part)))


class _Interest(Field[tuple[str, ...]]):
    def read(self, schema: PupilSchema, text: str) -> tuple[str, ...]:
        return read_interest(schema, text)

    def write(self, value: tuple[str, ...]) -> str:
        return ", ".join(value)

    def knows(self, schema: PupilSchema, text: str) -> bool:
        return major_named(schema, text) is not None


class _Placement(Field[str]):
    def read(self, schema: PupilSchema, text: str) -> str:
        return read_major(schema, text)


INTEREST_FIELD = _Interest(
    INTEREST, ("minat", "interest"), say.interest_label, "minat", Role.INTEREST, Rank.PUPIL
)
PLACEMENT_FIELD = _Placement(
    PLACEMENT, ("jurusan", "major"), say.placement_label, "jurusan_manual", who=Rank.ADMIN, first_stays=True
)
PUPIL_FIELDS = (INTEREST_FIELD, PLACEMENT_FIELD)
