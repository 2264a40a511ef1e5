"""What the words of an outcome column mean: by the user's answer, by the vocabulary, or else a question."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from bot.credit.loan_headings import is_graded, names_decision, yes_is_good
from bot.credit.outcomes import (
    DECIDED,
    REPAID,
    Word,
    is_open,
    is_watched,
    likely_good,
    normal,
    outcome_word,
    own_words,
    stage_in,
)
from bot.importing.files.answers import Answers, Question, Topic
from bot.importing.files.column import Cells
from bot.reading import fold, heading_key, is_cross, is_error, is_no_number, key, yes_or_no
from bot.ui import plain
from core.credit.book import Outcome, Stage

GOOD, BAD, NO_OUTCOME = "good", "bad", "none"
MEANINGS = (GOOD, BAD, NO_OUTCOME)
REPAYMENT, DECISION = "repayment", "decision"
_GRADES = {
    word: f"kol {grade}"
    for grade, short in enumerate(("l", "dpk", "kl", "d", "m"), 1)
    for word in (str(grade), short)
}
BLANK = "( )"
_TICKS = {"v", "x", "✓", "√", "✔", "1", "ya", "y", "yes"}
_RANGE = re.compile(r"([0-9]+(?:\.[0-9]+)?) ?[-–] ?([0-9]+(?:\.[0-9]+)?)")


def spelling(word: str) -> str:
    """Unlike a `key`, it tells A+ from A-, and 1.0 not from 1."""
    return plain(float(word)) if re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]+)?", word) else fold(word)


@dataclass(frozen=True)
class Words:
    """The words of a column that is, or might be, the outcome."""

    cells: Cells

    @cached_property
    def of_cells(self) -> list[str]:
        """Each distinct cell's; empty for a blank."""
        signs = "+" in self.cells.texts
        words = [
            ""
            if (is_no_number(word) or is_error(word)) and not is_cross(word) and not (signs and word == "-")
            else spelling(word)
            for word in self.cells.words
        ]
        # Where a tick is all that is ever written, leaving it out says something too.
        ticks = {*words} - {""}
        return [word or BLANK for word in words] if len(ticks) == 1 and ticks < _TICKS else words

    @cached_property
    def counts(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for word, count in zip(self.of_cells, self.cells.counts.tolist(), strict=True):
            counts[word] += count
        del counts[""]
        return counts

    @cached_property
    def _graded(self) -> bool:
        # The regulator's grades start at 1.
        return is_graded(self.cells.label) and "0" not in self.counts

    def plain(self, word: str) -> str:
        """As the vocabulary has it: under "Kolektibilitas", 3 is "kol 3"."""
        # A sharia bank splits its grades into 3A, 3B and 3C.
        return normal(_GRADES.get(re.sub("(?<=^[1-5])[abc]$", "", word), word) if self._graded else word)

    def known(self, word: str) -> Word | None:
        return outcome_word(self.plain(word))

    def is_open(self, word: str) -> bool:
        return word not in ("-", BLANK) and is_open(word)

    @cached_property
    def known_share(self) -> float:
        counts = {word: count for word, count in self.counts.items() if not self.is_open(word)}
        known = sum(
            count for word, count in counts.items() if self.known(word) or is_watched(self.plain(word))
        )
        return known / max(sum(counts.values()), 1)

    @property
    def of_repayment(self) -> bool:
        return any(word.pair.repayment for word in map(self.known, self.counts) if word)

    @property
    def of_decisions(self) -> bool:
        return self.known_share >= 0.5 and not self.of_repayment

    def written(self, word: str) -> str:
        return self.cells.words[self.of_cells.index(word)] or word


@dataclass(frozen=True)
class Outcomes:
    words: Words
    # Each word's, one of `MEANINGS`.
    meanings: dict[str, str]
    # The dataset's two words; None if no row has an outcome.
    pair: Outcome | None

    @property
    def codes(self) -> NDArray[np.int8]:
        """For each row: 1 good, 0 bad, -1 none yet."""
        codes = [{GOOD: 1, BAD: 0}.get(self.meanings.get(word, ""), -1) for word in self.words.of_cells]
        return np.array(codes, dtype=np.int8)[self.words.cells.codes]

    def stage_of(self, word: str, *, listed: bool) -> Stage | None:
        """Outside a list of running loans, a loan with an outcome is taken to be over."""
        said = stage_in(self.words.plain(word))
        if self.meanings.get(word, NO_OUTCOME) == NO_OUTCOME:
            return said
        return said or Stage.RUNNING if listed else None

    def stages(self, *, listed: bool) -> list[Stage | None]:
        found = [self.stage_of(word, listed=listed) for word in self.words.of_cells]
        return [found[code] for code in self.words.cells.codes.tolist()]


def read_outcomes(cells: Cells, answers: Answers) -> Outcomes:
    words = Words(cells)
    said = {word: meaning for word in words.counts if (meaning := _said(words, word, answers))}
    known = {word: found for word in words.counts if (found := words.known(word))}
    pair = _pair(words, known, answers)
    meanings = {
        word: NO_OUTCOME for word in words.counts if words.is_open(word) or is_watched(words.plain(word))
    }
    # In a book of repayments, a row that was only approved or refused has no outcome.
    mixed = len({each.pair.repayment for each in known.values()}) > 1
    for word, each in known.items():
        meanings[word] = NO_OUTCOME if mixed and not each.pair.repayment else GOOD if each.good else BAD
    if said and answers.get(Topic.OTHER_WORDS):
        meanings = dict.fromkeys(words.counts, NO_OUTCOME)
    unknown = sorted(set(words.counts) - set(meanings), key=in_order)
    if len(unknown) == 2 and not known and not set(unknown) <= set(said):
        good = _good_of_two(words, unknown, said, answers)
        meanings |= {word: GOOD if word == good else BAD for word in unknown}
    meanings |= said
    if guesses := {words.written(word): _guess(word) for word in unknown if word not in meanings}:
        raise Question(Topic.OUTCOME, cells.label, MEANINGS, guesses=guesses)
    return Outcomes(words, meanings, pair if {GOOD, BAD} & set(meanings.values()) else None)


def in_order(word: str) -> tuple[int, str]:
    return len(word) * word.isdigit(), word


def _said(words: Words, word: str, answers: Answers) -> str | None:
    names = [word, words.plain(word)] if words.known(word) or is_watched(words.plain(word)) else [word]
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", word):
        ranges = filter(None, map(_RANGE.fullmatch, answers.abouts(Topic.OUTCOME)))
        names += [each[0] for each in ranges if float(each[1]) <= float(word) <= float(each[2])]
    return next(filter(None, (answers.get(Topic.OUTCOME, name, MEANINGS) for name in names)), None)


def _good_of_two(words: Words, two: list[str], said: dict[str, str], answers: Answers) -> str:
    """Not guessed for 0 and 1: a script that numbers "Layak" and "Tidak Layak" makes the good one 0."""
    for word, other in (two, two[::-1]):
        if said.get(word) in (GOOD, BAD):
            return word if said[word] == GOOD else other
    yes_good = yes_is_good(words.cells.label)
    if yes_good is not None and {yes_or_no(word) for word in two} == {True, False}:
        return next(word for word in two if yes_or_no(word) is yes_good)
    answer = answers.get(Topic.OUTCOME, words.cells.label)
    if answer is None or spelling(answer) not in two:
        raise Question(Topic.OUTCOME, words.cells.label, tuple(map(words.written, two)))
    return spelling(answer)


def _guess(word: str) -> str:
    return {True: GOOD, False: BAD, None: NO_OUTCOME}[likely_good(word)]


def _pair(words: Words, known: dict[str, Word], answers: Answers) -> Outcome:
    label = words.cells.label
    # "Loan_Status: Y" is granted, not repaid.
    granted = heading_key(label) == "loan status" and all(
        yes_or_no(word) is not None for word in words.counts
    )
    pair = DECIDED if names_decision(label) or granted else REPAID
    if known:
        counts: Counter[Word] = Counter()
        for word, meaning in known.items():
            counts[meaning] += words.counts[word]
        pair = own_words(counts)
    said = answers.get(Topic.MEANING, key(label), (REPAYMENT, DECISION))
    return (
        pair if not said or pair.repayment == (said == REPAYMENT) else DECIDED if pair.repayment else REPAID
    )
