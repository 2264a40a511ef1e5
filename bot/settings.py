"""Settings, from the environment or a `.env` file in the current folder."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from core.data import limits

FILE = ".env"


def _ids(text: object) -> object:
    return re.findall(r"[^\s,;\[\]]+", text) if isinstance(text, str) else text


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    telegram_bot_token: str = Field(default="", repr=False)
    telegram_api_url: str = Field(default="https://api.telegram.org", pattern=r"^https?://\S+$")
    telegram_webhook_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    database_url: str = Field(default="sqlite+aiosqlite:///timbang.db", repr=False)
    https_proxy: str | None = Field(default=None, repr=False)
    ssl_cert_file: Path | None = None
    port: int = Field(default=8080, ge=1, le=65535)
    # The address that the webhook listens on: by default only a proxy on the same machine reaches it.
    timbang_host: str = "127.0.0.1"
    timbang_allowed: Annotated[frozenset[int], NoDecode, BeforeValidator(_ids)] = frozenset()
    timbang_log: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"
    # How many seconds Telegram or the database may stay out of reach before the bot exits.
    timbang_patience: float = Field(default=300, gt=0)
    # In megabytes for each person; 0 for no limit.
    timbang_quota: int = Field(default=limits.QUOTA_MEGABYTES, ge=0)
