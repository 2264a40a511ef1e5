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
# Stands for any term of the glossary.
_TERM = "istilah"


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
        *(("word", each) for each in [*typed, *[_TERM] * bool(glossary.terms_in(words))]),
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
    return [
        (name, phrase.strip().format(_TERM))
        for name, text in written.items()
        for phrase in re.split(r"[|\n]", text.strip())
    ]


@cache
def _fitted() -> _Fitted:
    from scipy.sparse import csr_array

    names, texts = zip(*phrases(), strict=True)
    said = [plain_words(each, glossary.KNOWN) for each in texts]
    found = [sorted(_features(each)) for each in said]
    counts = Counter(feature for each in found for feature in each)
    places = {feature: at for at, feature in enumerate(counts)}
    rarity = np.array([_WEIGHTS[kind] * np.log(1 + len(said) / n) for (kind, _), n in counts.items()], "f")
    held = [[places[feature] for feature in each] for each in found]
    weights = np.concatenate([rarity[each] / np.linalg.norm(rarity[each]) for each in held])
    table = csr_array((weights, np.concatenate(held), np.cumsum([0, *map(len, held)])))
    intents = list(dict.fromkeys(names))
    alike = (table @ table.T).toarray()
    alike[np.diag_indices_from(alike)] += _RIDGE
    votes = table.T @ np.linalg.solve(alike, np.equal.outer(names, intents).astype("f"))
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
