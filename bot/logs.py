"""Logs that say what happened and never what was said: no token, name or mark, at any level."""

import logging
import traceback
from pathlib import PurePath

_OURS = ("bot.", "core.", "storage.")


class Discreet(logging.Formatter):
    """Drops what may quote users or the token: an exception's text, and anything that a library wrote."""

    def format(self, record: logging.LogRecord) -> str:
        ours = record.name.startswith(_OURS)
        message = record.getMessage() if ours else f"reported at {record.module}:{record.lineno}"
        error = record.exc_info[1] if record.exc_info else None
        if error:
            frames = traceback.extract_tb(error.__traceback__)[-6:]
            places = " > ".join(
                f"{'/'.join(PurePath(frame.filename).parts[-2:])}:{frame.lineno}" for frame in frames
            )
            message += f" ({type(error).__name__} at {places})"
        return f"{self.formatTime(record)} {record.levelname} {record.name}: {message}"


def set_up(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for package in _OURS:
        logging.getLogger(package.rstrip(".")).setLevel(level)
