"""What a file leaves open, and what the user has said about it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from bot.reading import key


class Topic(StrEnum):
    """An answer is stored under its topic and what it is about, so renaming one needs a migration."""

    SHEET = "sheet"
    HEADER = "header"
    KIND = "kind"
    OUTCOME_COLUMN = "outcome_column"
    # About a word, what it means; about a column of two words, which is good.
    OUTCOME = "outcome"
    # Whether a column was known when people applied.
    KNOWN = "known"
    # Whether a column that is no subject's is a major of its own.
    MAJOR = "major"
    DECIMALS = "decimals"
    ZEROS = "zeros"
    SCALE = "scale"
    STORED_UNIT = "stored_unit"
    FILE_UNIT = "file_unit"
    TERM = "term"
    STORED_TERM = "stored_term"
    # Whether a subject's own column stands over its terms', where they disagree.
    OVERALL = "overall"
    NAMESAKES = "namesakes"
    # Whether wishes that name no major name the school's own.
    PROGRAMMES = "programmes"
    # Which pupil an answer to a form is from; and whether it is from the one whose name is nearly the same.
    WHO = "who"
    MISSPELT = "misspelt"
    # The date of a list of loans, and whether files of this shape are such lists.
    AS_OF = "as_of"
    RUNNING = "running"
    # Never asked: a caption or the preview's buttons set these.
    COLUMN = "column"
    TARGET = "target"
    OTHER_WORDS = "other_words"
    MEANING = "meaning"
    AFRESH = "afresh"
    # A choice on a screen of several, until that screen is done.
    PENCILLED = "pencilled"

    def of(self, about: str = "") -> str:
        return f"{self}:{about}"


YES, NO, SAME = "yes", "no", "same"


class Question(Exception):
    """Reading cannot go on until this is answered."""

    def __init__(
        self,
        topic: Topic,
        about: str = "",
        options: tuple[str, ...] = (),
        example: str = "",
        guesses: Mapping[str, str] | None = None,
        shortcuts: Mapping[str, tuple[str, ...]] | None = None,
    ) -> None:
        """With `guesses` it asks the same of several things, each of which has an answer of its own."""
        super().__init__(topic)
        self.topic = topic
        self.about = about
        self.options = options
        self.example = example
        self.guesses = guesses or {}
        # For some of the options, those of the question that would follow.
        self.shortcuts = shortcuts or {}


@dataclass(frozen=True)
class Answers:
    given: dict[str, str] = field(default_factory=dict)
    # Those about an earlier file of this shape. They count where `given` is silent.
    remembered: dict[str, str] = field(default_factory=dict)
    # Those that the file has had a use for.
    used: dict[str, str] = field(default_factory=dict)

    def get(self, topic: Topic, about: str = "", among: Collection[str] | None = None) -> str | None:
        answer = self.given.get(topic.of(about), self.remembered.get(topic.of(about)))
        if answer is None or (among is not None and answer not in among):
            return None
        self.used[topic.of(about)] = answer
        return answer

    def named(self, topic: Topic, options: Mapping[str, str]) -> str | None:
        """The option that an answer names, however it is typed. `options` has each under its names."""
        answer = self.given.get(topic.of(), self.remembered.get(topic.of(), ""))
        alike = (option for name, option in options.items() if answer and key(name) == key(answer))
        if found := options.get(answer) or next(alike, None):
            self.used[topic.of()] = answer
        return found

    def abouts(self, topic: Topic) -> list[str]:
        return [
            name.partition(":")[2] for name in self.remembered | self.given if name.startswith(topic.of())
        ]

    def is_fresh(self, topic: Topic, about: str) -> bool:
        """Only what is said of this very file changes a setting that the dataset has."""
        return topic.of(about) in self.given

    def need(self, question: Question) -> str:
        answer = self.get(question.topic, question.about, question.options)
        if answer is None:
            raise question
        return answer

    def need_each(self, question: Question) -> dict[str, str]:
        found = {each: self.get(question.topic, each, question.options) for each in question.guesses}
        if unanswered := {each: question.guesses[each] for each, answer in found.items() if answer is None}:
            raise Question(question.topic, question.about, question.options, question.example, unanswered)
        return {each: answer for each, answer in found.items() if answer is not None}
