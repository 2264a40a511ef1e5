"""Whose each row of a form or a test is: people type their own names and numbers badly."""

from collections import Counter, defaultdict

import numpy as np

from bot.importing.files.answers import NO, YES, Answers, Question, Topic
from bot.importing.files.match.matching import NO_MATCH, Matches
from bot.reading import key
from bot.ui import title
from core.data import CLASS, NAME, REFERENCE, Bools, Table
from core.majors.ledger import SEX, WISHES

NOBODY = "-"
# Of 100: a name this like the NIS's owner's is theirs, and one this like a pupil's is worth suggesting.
_AGREES, _SUGGESTS = 70, 82
# To suggest a pupil who has another row, such as in a second answer, it takes more.
_SUGGESTS_AGAIN = 92
_MOST_SUGGESTED, _MOST_OFFERED = 40, 4


class _Roll:
    def __init__(self, old: Table) -> None:
        self.old, self.names = old, list(map(key, old[NAME]))
        self._named, self._numbered = defaultdict(list), defaultdict(list)
        for place, (name, number) in enumerate(zip(self.names, old[REFERENCE], strict=True)):
            self._named[name].append(place)
            self._numbered[_number(number)].append(place)

    def named(self, name: str, class_name: str) -> list[int]:
        """Among namesakes, those of that class if any are."""
        found = self._named.get(name, []) if name else []
        return [
            each for each in found if _class_key(self.old[CLASS][each]) == _class_key(class_name)
        ] or found

    def numbered(self, number: str) -> list[int]:
        return self._numbered.get(_number(number), []) if _number(number) else []

    def nearest(self, name: str, class_name: str) -> list[int]:
        """The likest names, those of that class first among equals."""
        from rapidfuzz import fuzz, process

        found = (
            process.extract(name, self.names, scorer=fuzz.WRatio, score_cutoff=_SUGGESTS - 20, limit=20)
            if name
            else []
        )
        scores = {place: _likeness(name, self.names[place]) for _, _, place in found}
        own = {place: 5 * (_class_key(self.old[CLASS][place]) == _class_key(class_name)) for place in scores}
        return sorted(
            (place for place in scores if scores[place] >= _SUGGESTS),
            key=lambda place: -scores[place] - own[place],
        )

    def label(self, place: int) -> str:
        row = self.old.row(place)
        return " · ".join(filter(None, (title(row, 28), row[CLASS], row[REFERENCE])))


def whose(new: Table, old: Table, answers: Answers) -> tuple[Matches, Bools]:
    """The matches of the rows that count, and which rows those are: each pupil's last."""
    roll, places = _Roll(old), np.full(len(new), NO_MATCH)
    rows = list(zip(map(key, new[NAME]), new[REFERENCE], new[CLASS], strict=True))
    owners = [roll.numbered(number) for _, number, _ in rows]
    agreeing = [
        [each for each in own if _agrees(roll, name, each)]
        for (name, _, _), own in zip(rows, owners, strict=True)
    ]
    # The column may hold their numbers on the class's roll, and no NIS.
    trusted = sum(map(bool, owners)) < 10 or 2 * sum(map(bool, agreeing)) > sum(map(bool, owners))
    spoken_for = {each for (name, _, class_name) in rows for each in roll.named(name, class_name)}
    turns = Counter[str]()
    asks, suggested = not answers.get(Topic.WHO), dict[str, list[tuple[int, int]]]()
    for row, (name, _, class_name) in enumerate(rows):
        named, claimed = roll.named(name, class_name), owners[row] if trusted else []
        sure = agreeing[row] if claimed else named
        typed = " · ".join(filter(None, (new[NAME][row], class_name, new[REFERENCE][row])))
        # Namesakes who give nothing else are told apart by their turn and what they chose.
        turns[typed] += 1
        wished = ", ".join(each for fact in WISHES for each in new[fact][row])
        typed += f" ({turns[typed]}: {wished})" if len(named) > 1 else ""
        if len(sure) == 1:
            places[row] = sure[0]
        elif asks and (claimed or named):
            options = {
                roll.label(each): each
                for each in [
                    *(named or roll.nearest(name, class_name))[:_MOST_OFFERED],
                    *claimed[:_MOST_OFFERED],
                ]
            }
            places[row] = options.get(
                answers.need(Question(Topic.WHO, typed, (*options, NOBODY), YES * bool(claimed))), NO_MATCH
            )
        elif asks and len(suggested) < _MOST_SUGGESTED and (near := roll.nearest(name, class_name)):
            if near[0] in spoken_for and _likeness(name, roll.names[near[0]]) < _SUGGESTS_AGAIN:
                continue
            suggested.setdefault(f"{new[NAME][row]} → {roll.label(near[0])}", []).append((row, near[0]))
    said = answers.need_each(
        Question(Topic.MISSPELT, options=(YES, NO), guesses=dict.fromkeys(suggested, YES))
    )
    for row, place in (pair for label, pairs in suggested.items() if said[label] == YES for pair in pairs):
        places[row] = place
    counts = places == NO_MATCH
    counts[list({place: row for row, place in enumerate(places.tolist())}.values())] = True
    return Matches(places[counts], 0), counts


def without_the_schools_own(new: Table, old: Table, found: Matches) -> Table:
    """A pupil's class, NIS and sex are filled in from such a file, and never changed by it."""
    places = found.places.tolist()
    return new.with_facts(
        {
            fact: [
                own if place == NO_MATCH or not old[fact][place] else ""
                for own, place in zip(new[fact], places, strict=True)
            ]
            for fact in (CLASS, REFERENCE, SEX)
        }
    )


def _agrees(roll: _Roll, name: str, owner: int) -> bool:
    """Unless it is exactly someone else's name."""
    theirs = roll.names[owner]
    return (
        name == theirs
        or not name
        or not theirs
        or (not roll.named(name, "") and _likeness(name, theirs) >= _AGREES)
    )


def _likeness(typed: str, name: str) -> float:
    """Of 100. "M. Rizky" is as good as "Muhammad Rizky Pratama" with one slip."""
    from rapidfuzz import fuzz

    words = iter(name.split())
    shortened = len(typed) > 3 and all(any(each.startswith(word) for each in words) for word in typed.split())
    return max(fuzz.ratio(typed, name), fuzz.token_sort_ratio(typed, name), 88 * shortened)


def _number(text: str) -> str:
    return "".join(key(text).split()).lstrip("0")


def _class_key(text: str) -> str:
    """ "x 1", "X1" and "10.1" are one class."""
    words = key(text).removeprefix("kelas ").split() or [""]
    return "".join([{"10": "x", "11": "xi", "12": "xii"}.get(words[0], words[0]), *words[1:]])
