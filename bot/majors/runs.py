"""`acak=baru`: a run of Mean Shift unlike those that were just shown."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Protocol, TypeVar

from bot.engine import Context
from bot.reading import NEW_SEED, Options
from core.majors.meanshift import Run
from storage.datasets import Revealed

_MOST_TRIES, _REMEMBERED, _FEW_ROWS = 24, 3, 500


class _HasARun(Protocol):
    @property
    def run(self) -> Run | None: ...


T = TypeVar("T", bound=_HasARun)


async def another_run(
    context: Context, dataset: Revealed, options: Options, run: Callable[[Options], Awaitable[T]]
) -> tuple[T, Options]:
    """The result, and the options that give it again. Some data has only one result, whatever the starts."""
    cache, place = context.services.cache, ("runs shown", replace(options.method, acak=None, mulai=None))
    shown, used = cache.get(dataset, place, dataset.revision) or (), options
    for _ in range(_MOST_TRIES if dataset.row_count <= _FEW_ROWS else 1):
        used = replace(options, acak=1 + secrets.randbelow(999_999)) if options.acak == NEW_SEED else options
        found = await run(used)
        mark = found.run and round(found.run.sum_of_squares, 6)
        if used is options or mark not in shown:
            break
    if found.run and not options.view:
        cache.put(dataset.id, place, dataset.revision, (*shown, mark)[-_REMEMBERED:], 0)
    return found, used
