"""Pupils dealt into classes that are alike in size, sex and marks."""

import numpy as np

from core.data import Floats, Ints


def dealt(sexes: Ints, marks: Floats, classes: int) -> Ints:
    """Each pupil's class. Sizes, and each sex's count, differ by one at most."""
    marks = (
        np.nan_to_num(marks - np.nanmean(marks)).round(6)
        if np.isfinite(marks).any()
        else np.zeros(len(marks))
    )
    given = np.empty(len(marks), dtype=np.int64)
    given[np.lexsort((-marks, sexes))] = np.arange(len(marks)) % classes
    sizes = np.bincount(given, minlength=classes).clip(1)
    # The strongest class and the weakest trade the pair, of one sex, that brings them nearest.
    for _ in range(4 * classes):
        means = np.bincount(given, marks, classes) / sizes
        high, low = (np.flatnonzero(given == each) for each in (means.argmax(), means.argmin()))
        shift = (marks[high][:, None] - marks[low]) * (1 / max(len(high), 1) + 1 / max(len(low), 1))
        gaps = np.where(sexes[high][:, None] == sexes[low], np.abs(np.ptp(means) - shift), np.inf)
        if not gaps.size or gaps.min() >= np.ptp(means) - 1e-9:
            break
        one, other = np.unravel_index(gaps.argmin(), gaps.shape)
        given[high[one]], given[low[other]] = given[low[other]], given[high[one]]
    return given
