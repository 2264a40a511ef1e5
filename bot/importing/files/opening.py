"""Opens a file in a child process, where one stray far cell can exhaust only that process's memory."""

import asyncio
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE
from collections.abc import Awaitable, Callable
from pathlib import Path

from bot.importing.files.failure import Unreadable, Why

_SECONDS = 60
_SECRETS = ("TELEGRAM_BOT_TOKEN", "DATABASE_URL")


async def open_file(fetch: Callable[[], Awaitable[bytes]]) -> bytes:
    """The file's draft, as `draft.load` takes it. The process starts up while the file is fetched."""
    environment = {name: value for name, value in os.environ.items() if name not in _SECRETS}
    # Each BLAS thread reserves address space, which the memory cap counts.
    environment |= {"OPENBLAS_NUM_THREADS": "1", "PYTHONPATH": str(Path(__file__).parents[3])}
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "bot.importing.files.child"),
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        env=environment,
    )
    try:
        draft, _ = await asyncio.wait_for(child.communicate(await fetch()), _SECONDS)
    except TimeoutError as error:
        raise Unreadable(Why.TOO_SLOW) from error
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    if child.returncode:
        # The workbook library aborts when it is refused memory.
        unnamed = Why.FAR_CELL if child.returncode < 0 else Why.CORRUPT
        raise Unreadable(next((why for why in Why if why == child.returncode), unnamed))
    return draft
