"""A row's values as bytes, in room that follows the filled cells.

Dense: a little-endian double for each slot. Sparse: the filled slots' doubles, their numbers as
16-bit integers, and a zero byte, so that its length is odd.
"""

from collections.abc import Sequence

import numpy as np

from core.data import Bools, Floats, Ints

_DENSE_BYTES, _SPARSE_BYTES = 8, 10
# SQLite keeps about so much of a row with its neighbours, and gives a longer one pages of its own.
_IN_PAGE_BYTES, _PAGE_BYTES = 950, 4096


def _sizes(filled: Bools) -> Ints:
    """Dense is quicker to read, so sparse has to save half."""
    dense, sparse = _DENSE_BYTES * filled.shape[1], _SPARSE_BYTES * filled.sum(axis=1) + 1
    return np.asarray(np.where((2 * sparse < dense) & (filled.shape[1] <= 2**16), sparse, dense))


def size_of(values: Floats) -> int:
    """The room that they take, which for a long row is in whole pages."""
    sizes = _sizes(~np.isnan(values))
    return int(
        np.where(
            sizes > _IN_PAGE_BYTES, -(-sizes // _PAGE_BYTES) * _PAGE_BYTES + _IN_PAGE_BYTES // 2, sizes
        ).sum()
    )


def packed(values: Floats) -> list[bytes]:
    values, filled = values.astype("<f8", copy=False), ~np.isnan(values)
    whole, size = values.tobytes(), _DENSE_BYTES * values.shape[1]
    rows = [whole[at * size : (at + 1) * size] for at in range(len(values))]
    for at in np.flatnonzero(_sizes(filled) % 2).tolist():
        slots = filled[at].nonzero()[0]
        rows[at] = values[at, slots].tobytes() + slots.astype("<u2").tobytes() + b"\0"
    return rows


def unpacked(rows: Sequence[bytes], width: int) -> Floats:
    # A row stored before a column was added is short, and bytes of all ones are NaN.
    padded = bytearray().join(
        [(b"" if len(row) % 2 else row).ljust(_DENSE_BYTES * width, b"\xff") for row in rows]
    )
    values = np.frombuffer(padded, dtype="<f8").reshape(len(rows), width)
    if sparse := {at: len(row) // _SPARSE_BYTES for at, row in enumerate(rows) if len(row) % 2}:
        figures = b"".join([rows[at][: _DENSE_BYTES * count] for at, count in sparse.items()])
        slots = b"".join([rows[at][_DENSE_BYTES * count : -1] for at, count in sparse.items()])
        places = np.repeat(list(sparse), list(sparse.values())), np.frombuffer(slots, "<u2")
        values[places] = np.frombuffer(figures, "<f8")
    values.flags.writeable = False
    return values
