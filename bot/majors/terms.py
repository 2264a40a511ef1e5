"""A school term, counted from the first of the three years: "3", or "2 tahun 2025/2026"."""

import re

from bot.reading import heading_key, vocabulary

_NUMBERS = vocabulary(
    {
        "1": "1, i, satu, ganjil, gasal",
        "2": "2, ii, dua, genap",
        "3": "3, iii, tiga",
        "4": "4, iv, empat",
        "5": "5, v, lima",
        "6": "6, vi, enam",
    }
    | {str(number): str(number) for number in range(7, 13)}
)
_HALVES = ("ganjil", "gasal", "genap")
_ANY = "|".join(sorted(_NUMBERS, key=len, reverse=True))
SEMESTER = "semester|smester|semes|smstr|smtr|smst|smt|sem|sm|term"
_TERM = re.compile(rf"\b(?:(?:{SEMESTER}) (?:ke )?({_ANY})|s ([1-6])|(ganjil|gasal|genap))\b")
_SEVERAL = re.compile(rf"\b(?:{_ANY}) (?:(?:s d|sd|sampai|dan|hingga) (?:{SEMESTER})? ?)?(?:{_ANY})\b")
_YEAR = re.compile(r"\b(?:tahun (?:\w*ajaran )?)?(20[0-9]{2}) ((?:20)?[0-9]{2})\b")
_GRADE = re.compile(
    r"\b(?:kelas|kls|tingkat) (xii|xi|x|ix|viii|vii|1[0-2]|[7-9])\b|^(xii|xi|x|ix|viii|vii)\b"
)
# The words that a term is written in, to take them out of a heading.
WORDS = re.compile("|".join(each.pattern for each in (_TERM, _YEAR, _GRADE)))


def number_of(word: str) -> str:
    """Of a cell or sub-heading under "Semester"."""
    return _NUMBERS.get(heading_key(word), "")


def term_in(text: str, *, with_grade: bool = True) -> str:
    """Empty where it names none, or several."""
    name = heading_key(text)
    found = list(_TERM.finditer(name))
    words = {next(filter(None, each.groups())) for each in found}
    # "Semester 3 (Ganjil)" is one term.
    numbers = {_NUMBERS[word] for word in words - set(_HALVES) or words}
    if len(numbers) != 1 or _is_span(name[found[0].start() :]):
        return ""
    years = (each for each in _YEAR.finditer(name) if int(each[2]) % 100 == (int(each[1]) + 1) % 100)
    term = numbers.pop() + (f" tahun {year[1]}/{int(year[1]) + 1}" if (year := next(years, None)) else "")
    grade = _GRADE.search(name) if with_grade else None
    return in_year(term, year_of(grade[1] or grade[2])) if grade else term


def year_of(class_name: str) -> int:
    """0, 1 or 2 years after the school's first; 0 where the class does not say."""
    grade = re.match(r"(?:kelas )?(xii|xi|viii|ix|1[12]|[89])(?![0-9iv])", heading_key(class_name))
    return (2 if grade[1] in ("xii", "12", "ix", "9") else 1) if grade else 0


def in_year(term: str, year: int) -> str:
    """The first term of class XI is the third."""
    number, gap, rest = term.partition(" ")
    return f"{int(number) + 2 * year}{gap}{rest}" if number in ("1", "2") else term


def _is_span(name: str) -> bool:
    """Such as "semester 1-5", and unlike "semester 1 (satu)"."""
    found = _SEVERAL.match(re.sub(rf"^(?:{SEMESTER}) ", "", name))
    first, *_, last = found[0].split() if found else ("", "")
    return bool(found) and _NUMBERS[first] != _NUMBERS[last] and last not in _HALVES


def heading_of(subject: str, term: str) -> str:
    return f"{subject} (semester {term})"
