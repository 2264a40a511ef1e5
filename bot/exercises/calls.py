"""The command of exercises."""

import re
from typing import Self

from bot.reading import Call, key, vocabulary, word

_TOPICS = vocabulary(
    {"kredit": "kredit, credit, adaboost, nilai_kredit", "jurusan": "jurusan, majors, meanshift, klaster"}
)
_VERBS = vocabulary(
    {
        "nilai": "nilai, scores, skor, status, hasil",
        "baru": "baru, new, ulang, again",
        "tutup": "tutup, close, selesai",
    }
)


class Practise(Call, name="latihan", alias="exercise"):
    topic: str | None = word(_TOPICS)
    verb: str | None = word(_VERBS)

    @classmethod
    def parse(cls, text: str) -> Self:
        """The two words may come in either order."""
        words = re.sub("(?i)mean shift", "meanshift", text).split()
        return super().parse(" ".join(sorted(words, key=lambda each: key(each) not in _TOPICS)))
