"""Which rows of a file are people that the dataset already has."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from core.credit.book import GOOD, STAGE
from core.data import CLASS, NAME, REFERENCE, SOURCE, STARTED, Ints, Table

NO_MATCH = -1
# Fewer shared people than this could be chance.
_EVIDENCE = 3
Key = Callable[[Table, int], Hashable]


@dataclass(frozen=True)
class Matches:
    # For each row of the file, its place in the dataset or NO_MATCH.
    places: Ints
    # Rows that share only a name or only a reference with someone from another file.
    namesakes: int


class _Matcher:
    def __init__(self, new: Table, old: Table, slots: list[int]) -> None:
        self.new, self.old = new, old
        self.pairs: dict[int, int] = {}
        self.any_class = False
        # NaN does not equal itself, and -0.0 does not share its bytes with 0.0.
        self._values = {
            id(table): np.nan_to_num(table.values[:, slots], nan=np.inf) + 0.0 for table in (new, old)
        }

    def values(self, table: Table, index: int) -> bytes:
        return bytes(self._values[id(table)][index].tobytes())

    def share_equal(self, row: int, place: int) -> float:
        equal = self._values[id(self.new)][row] == self._values[id(self.old)][place]
        return float(equal.mean()) if len(equal) else 0.0

    def pair(
        self, key: Key, allowed: Callable[[int, int], bool] = lambda _row, _place: True
    ) -> dict[int, int]:
        """Pairs, in order, the unmatched rows that have the same key; a key that is empty matches nothing."""
        if len(self.pairs) == min(len(self.new), len(self.old)):
            return {}
        taken = set(self.pairs.values())
        waiting = defaultdict(list)
        for place in reversed(range(len(self.old))):
            if place not in taken and (value := key(self.old, place)):
                waiting[value].append(place)
        found = {}
        for row in range(len(self.new)):
            places = waiting.get(key(self.new, row)) if row not in self.pairs else None
            # Only the next few are tried, or a thousand namesakes would take a million comparisons.
            for back in range(1, min(len(places), 8) + 1) if places else ():
                if places and allowed(row, places[-back]):
                    found[row] = places.pop(-back)
                    break
        self.pairs |= found
        return found

    def may_be_same(self, row: int, place: int) -> bool:
        """Two references or two classes are two people, and an applicant is not an old loan."""
        new, old = self.new, self.old
        differ = any(
            mine[row] and theirs[place] and _spelled(mine[row]) != _spelled(theirs[place])
            for mine, theirs in (
                (new[REFERENCE], old[REFERENCE]),
                *([] if self.any_class else [(new[CLASS], old[CLASS])]),
            )
        )
        applies = new[GOOD][row] is None and new[STAGE][row] is None
        lent = old[GOOD][place] is not None or old[STAGE][place] is not None
        return (
            not differ
            and self.same_start(row, place)
            and not (applies and lent and self.share_equal(row, place) < 1)
        )

    def same_start(self, row: int, place: int) -> bool:
        mine, theirs = self.new[STARTED][row], self.old[STARTED][place]
        return not mine or not theirs or mine == theirs

    def related_sources(self, evidence: Iterable[int]) -> set[str]:
        """The earlier files that this one is a version of: they have half of either's people in common."""
        shared = Counter(self.old[SOURCE][self.pairs[row]] for row in evidence)
        sizes = Counter(self.old[SOURCE])
        whole = shared.total() >= min(_EVIDENCE, len(self.old)) and 2 * shared.total() >= len(self.new)
        return {
            source
            for source, count in shared.items()
            if (whole and count >= min(_EVIDENCE, sizes[source]))
            or (count >= _EVIDENCE and 2 * count >= sizes[source])
            or (source == self.new[SOURCE][0] and 2 * count >= min(sizes[source], len(self.new)))
        }


@lru_cache(maxsize=256)
def _spelled(text: str) -> str:
    """X-1, X.1 and x1 are one class."""
    return re.sub(r"(?<![0-9])[\W_]+|[\W_]+(?![0-9])", "", re.sub(r"[\W_]+", " ", text.casefold()))


def moved_together(new: Table, old: Table) -> bool:
    """Whether nearly all the file's names are stored, in other classes and with no NIS to tell by."""
    if not all(new[CLASS]) or (all(new[REFERENCE]) and all(old[REFERENCE])):
        return False
    classes = defaultdict(set)
    for name, class_name in zip(old[NAME], old[CLASS], strict=True):
        classes[name.casefold()].add(_spelled(class_name))
    stored = (classes.get(name.casefold()) for name in new[NAME])
    moved = sum(
        bool(each and not each & {"", _spelled(own)}) for each, own in zip(stored, new[CLASS], strict=True)
    )
    return moved > _EVIDENCE and moved >= 0.7 * len(new)


def _name(table: Table, index: int) -> str:
    return table[NAME][index].casefold()


def _reference(table: Table, index: int) -> str:
    # A spreadsheet drops the zeros in front of a number.
    return table[REFERENCE][index].casefold().lstrip("0")


def match(
    new: Table, old: Table, slots: list[int], *, trust_names: bool, applicants: bool, moved: bool
) -> Matches:
    """By NIS or account number, else by name and class.

    Weaker signs count only within a version of one file. Pupils who have `moved` may be in any class.
    """
    matcher = _Matcher(new, old, slots)
    pair, values, may_be_same = matcher.pair, matcher.values, matcher.may_be_same

    def is_not_a_new_application(row: int, place: int) -> bool:
        """A member's number stays the same from one loan to the next."""
        waiting = old[GOOD][place] is None and old[STAGE][place] is None
        same_loan = trust_names or not applicants or waiting or matcher.share_equal(row, place) == 1
        return same_loan and matcher.same_start(row, place)

    by_both = pair(
        lambda table, at: _reference(table, at) and (_reference(table, at), _name(table, at)),
        is_not_a_new_application,
    )
    pair(
        _reference,
        lambda row, place: not (new[NAME][row] and old[NAME][place]) and is_not_a_new_application(row, place),
    )
    # Any two tables number their rows from 1.
    unnamed = {row: place for row, place in matcher.pairs.items() if not new[NAME][row]}
    counts_up = "1" in map(str.strip, new[REFERENCE]) and slots and len(unnamed) >= _EVIDENCE
    if (
        counts_up
        and not trust_names
        and np.mean([matcher.share_equal(*each) for each in unnamed.items()]) < 0.5
    ):
        return Matches(np.full(len(new), NO_MATCH), len(unnamed))
    if slots:
        pair(
            lambda table, at: _name(table, at) and (_name(table, at), table[CLASS][at], values(table, at)),
            may_be_same,
        )
        pair(lambda table, at: _name(table, at) and (_name(table, at), values(table, at)), may_be_same)
    pair(
        lambda table, at: (
            _name(table, at) and table[CLASS][at] and (_name(table, at), _spelled(table[CLASS][at]))
        ),
        may_be_same,
    )
    pair(
        lambda table, at: _name(table, at) and table[STARTED][at] and (_name(table, at), table[STARTED][at]),
        may_be_same,
    )
    sure = set(matcher.pairs)

    nameless = pair(lambda table, at: not table[NAME][at] and values(table, at), may_be_same)
    by_name = pair(_name, may_be_same)
    matcher.any_class = moved
    by_name |= pair(_name, may_be_same) if moved else {}
    often = [Counter(map(str.casefold, table[NAME])) for table in (new, old)] if by_name else []
    unique = [row for row in by_name if all(counts[_name(new, row)] == 1 for counts in often)]
    related = matcher.related_sources([*sure, *nameless, *unique])
    # A number with another name is a corrected name only where most of that file's numbers keep theirs.
    by_number = pair(_reference, matcher.same_start)
    agree, clash = (Counter(old[SOURCE][place] for place in found.values()) for found in (by_both, by_number))
    doubtful = set()
    for row, place in (nameless | by_name | by_number).items():
        source = old[SOURCE][place]
        trusted = (
            agree[source] > clash[source] and is_not_a_new_application(row, place)
            if row in by_number
            else source in related
        )
        if not trusted and not (trust_names and row not in nameless):
            del matcher.pairs[row]
            doubtful |= set() if row in nameless else {row}

    # A corrected name, or a corrected row that has none, stands where it stood in its file.
    seen: Counter[str] = Counter()
    lines = {id(new): list(range(1, len(new) + 1)), id(old): []}
    for source in old[SOURCE]:
        seen[source] += 1
        lines[id(old)].append(seen[source] if source in related else 0)

    def is_correction(row: int, place: int) -> bool:
        alike = matcher.share_equal(row, place) >= (1 if new[NAME][row] else 0.5)
        return alike and old[SOURCE][place] in related and may_be_same(row, place)

    pair(lambda table, at: int(table.numbers[at]), is_correction)
    pair(lambda table, at: lines[id(table)][at], is_correction)
    places = np.full(len(new), NO_MATCH)
    places[list(matcher.pairs)] = list(matcher.pairs.values())
    return Matches(places, len(doubtful - matcher.pairs.keys()))
