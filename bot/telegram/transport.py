"""python-telegram-bot over aiohttp, which takes far less processor time a request than its default, httpx."""

import ssl
import urllib.request
import warnings
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import certifi
from telegram import Bot
from telegram.error import NetworkError, RetryAfter
from telegram.request import BaseRequest, RequestData
from telegram.warnings import PTBUserWarning

_SECONDS = 30
_FILE_SECONDS = 300


class Transport(BaseRequest):
    def __init__(self, root: str) -> None:
        address = urlsplit(root)
        # Looked up once: aiohttp's own `trust_env` does it in a thread for every request.
        direct = urllib.request.proxy_bypass(address.netloc) or address.hostname in (
            "127.0.0.1",
            "localhost",
            "::1",
        )
        proxy = None if direct else urllib.request.getproxies().get(address.scheme)
        secure = ssl.create_default_context(cafile=certifi.where()) if address.scheme == "https" else True
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=secure, limit=200), proxy=proxy
        )

    @property
    def read_timeout(self) -> float:
        return _SECONDS

    async def initialize(self) -> None:
        """The session is ready from the start."""

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *_: Any, **__: Any
    ) -> tuple[int, bytes]:
        files = request_data.multipart_data if request_data else {}
        form = aiohttp.FormData(request_data.json_parameters if request_data else {}, quote_fields=False)
        for field, (name, content, kind) in files.items():
            form.add_field(field, content, filename=name, content_type=kind)
        timeout = aiohttp.ClientTimeout(
            _FILE_SECONDS if files or method == "GET" else _SECONDS, sock_connect=10, sock_read=_SECONDS
        )
        try:
            async with self._session.request(
                method, url, data=form if request_data else None, timeout=timeout
            ) as response:
                # The library takes "too large" for a passing fault, which would be retried for ever.
                return 400 if response.status == 413 else response.status, await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            # Its text holds the address, and so the token.
            raise NetworkError(type(error).__name__) from None


def make_bot(token: str, root: str) -> tuple[Bot, Transport]:
    """Calls and downloads both go to `root`."""
    # It advises against fetching updates unparsed, which is how one that it cannot parse is stepped over.
    warnings.filterwarnings("ignore", category=PTBUserWarning)
    root, transport = root.rstrip("/"), Transport(root)
    return Bot(
        token, f"{root}/bot", f"{root}/file/bot", request=transport, get_updates_request=transport
    ), transport


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else float(wait)
