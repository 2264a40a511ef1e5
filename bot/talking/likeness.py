"""Which intents a message is most like: ridge regression on the words and letter runs of their phrases."""

import re
import tomllib
from collections import Counter
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bot.talking import glossary
from bot.talking.wording import plain_words

_LETTERS, _RIDGE = 4, 0.5
# A word counts for more than a pair of words, and that for more than a run of letters.
_WEIGHTS = {"word": 1.0, "pair": 0.6, "run": 0.35}
_TERMS_A_PHRASE = 3


@dataclass(frozen=True)
class _Fitted:
    intents: list[str]
    words: frozenset[str]
    places: dict[tuple[str, str], int]
    rarity: NDArray[np.float32]
    # A row for each feature, and a column for each intent.
    votes: NDArray[np.float32]


def _features(words: str) -> set[tuple[str, str]]:
    typed = re.sub("[0-9]+", "0", words).split()
    return {
        *(("word", each) for each in [*typed, *("_term" for _ in glossary.terms_in(words))]),
        *(("pair", " ".join(each)) for each in pairwise(["^", *typed, "$"])),
        *(
            ("run", f" {each} "[at : at + _LETTERS])
            for each in typed
            for at in range(len(each) + 3 - _LETTERS)
        ),
    }


def phrases() -> list[tuple[str, str]]:
    """Each with its intent's name."""
    written = tomllib.loads(files(__package__).joinpath("phrases.toml").read_text(encoding="utf-8"))
    terms = glossary.names()
    return [
        (name, phrase.strip().format(terms[(at * _TERMS_A_PHRASE + turn) % len(terms)]))
        for name, text in written.items()
        for at, phrase in enumerate(re.split(r"[|\n]", text.strip()))
        for turn in range(_TERMS_A_PHRASE if "{}" in phrase else 1)
    ]


@cache
def _fitted() -> _Fitted:
    names, texts = zip(*phrases(), strict=True)
    said = [plain_words(each, glossary.KNOWN) for each in texts]
    found = list(map(_features, said))
    counts = Counter(feature for each in found for feature in sorted(each))
    places = {feature: at for at, feature in enumerate(counts)}
    rarity = np.array([_WEIGHTS[kind] * np.log(1 + len(said) / n) for (kind, _), n in counts.items()], "f")
    table = np.zeros((len(said), len(places)), "f")
    for row, each in zip(table, found, strict=True):
        held = [places[feature] for feature in each]
        row[held] = rarity[held] / np.linalg.norm(rarity[held])
    intents = list(dict.fromkeys(names))
    wanted = np.equal.outer(names, intents).astype("f")
    votes = table.T @ np.linalg.solve(table @ table.T + _RIDGE * np.eye(len(said), dtype="f"), wanted)
    return _Fitted(intents, frozenset(" ".join(said).split()) | glossary.KNOWN, places, rarity, votes)


def known_words() -> frozenset[str]:
    return _fitted().words


def ranked(words: str) -> list[tuple[str, float]]:
    """The likeliest first. A phrase itself scores near 0.7, and words that none has score 0."""
    fitted = _fitted()
    held = sorted(fitted.places[each] for each in _features(words) if each in fitted.places)
    rarity = fitted.rarity[held]
    scores = rarity @ fitted.votes[held] / (np.linalg.norm(rarity) or 1)
    return sorted(zip(fitted.intents, scores.tolist(), strict=True), key=lambda each: -each[1])
