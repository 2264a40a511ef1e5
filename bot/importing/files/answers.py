"""What a file leaves open, and what the user has said about it."""

from dataclasses import dataclass, field
from enum import StrEnum


class Topic(StrEnum):
    SHEET = "sheet"
    HEADER = "header"
    KIND = "kind"
    OUTCOME = "outcome"
    DECIMALS = "decimals"
    STORED_UNIT = "stored_unit"
    FILE_UNIT = "file_unit"
    # Never asked: the preview's buttons set these.
    COLUMN = "column"
    TARGET = "target"
    NAMESAKES = "namesakes"


class Question(Exception):
    """Reading cannot go on until this is answered."""

    def __init__(
        self, topic: Topic, about: str = "", options: tuple[str, ...] = (), example: str = ""
    ) -> None:
        super().__init__(topic)
        self.topic = topic
        self.about = about
        self.options = options
        self.example = example


@dataclass(frozen=True)
class Answers:
    given: dict[str, str] = field(default_factory=dict)

    def get(self, topic: Topic, about: str = "") -> str | None:
        return self.given.get(f"{topic}:{about}")

    def need(self, question: Question) -> str:
        answer = self.get(question.topic, question.about)
        if answer is None:
            raise question
        return answer

    def with_answer(self, topic: Topic, about: str, answer: str) -> "Answers":
        return Answers(self.given | {f"{topic}:{about}": answer})
