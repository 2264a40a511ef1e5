"""What reading the cells finds wrong."""

from dataclasses import dataclass, field


@dataclass(frozen=True, order=True)
class Problem:
    """A row that is left out."""

    sheet: str
    row: int
    cause: str


@dataclass(frozen=True)
class OddCells:
    """Cells of one column that could not be read as they stand. Their rows are kept."""

    column: str
    count: int
    # The first of them.
    sheet: str
    row: int
    text: str
    # What it was taken for; None if it was left empty.
    taken_for: float | None = None


@dataclass
class Findings:
    problems: list[Problem] = field(default_factory=list)
    odd: list[OddCells] = field(default_factory=list)
    # Wishes that name no major or subject. Their pupils are stored without them.
    unknown_interests: list[str] = field(default_factory=list)
    # Rows that only repeat a pupil.
    repeats: int = 0
    # Rows with another's name and marks, but no NIS to say that they are the same pupil.
    lookalikes: list[int] = field(default_factory=list)
