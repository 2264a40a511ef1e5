"""python-telegram-bot over aiohttp, which takes far less processor time a request than its default, httpx."""

import ssl
import urllib.request
import warnings
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import certifi
import truststore
from telegram import Bot
from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData
from telegram.warnings import PTBUserWarning

from bot.engine import operator_words as say
from bot.settings import Settings
from bot.telegram.patience import Fatal

_THIS_MACHINE = ("127.0.0.1", "localhost", "::1")
_SECONDS = 30
_FILE_SECONDS = 300


# The first that fits names the cause.
_TROUBLES = (
    (aiohttp.ClientSSLError, "CERTIFICATE"),
    ((aiohttp.ClientProxyConnectionError, aiohttp.ClientHttpProxyError, aiohttp.InvalidURL), "PROXY"),
    (aiohttp.ClientConnectorDNSError, "NAME"),
    (aiohttp.ClientConnectorError, "REFUSED"),
    (TimeoutError, "SILENT"),
)


class Transport(BaseRequest):
    def __init__(self, settings: Settings) -> None:
        address = urlsplit(settings.telegram_api_url)
        # Looked up once: aiohttp's own `trust_env` does it in a thread for every request.
        direct = urllib.request.proxy_bypass(address.netloc) or address.hostname in _THIS_MACHINE
        given = settings.https_proxy if address.scheme == "https" else None
        proxy = None if direct else given or urllib.request.getproxies().get(address.scheme)
        secure = _trusting(settings.ssl_cert_file) if address.scheme == "https" else True
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=secure, limit=200),
            proxy=proxy if not proxy or "://" in proxy else f"http://{proxy}",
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
            raise NetworkError(
                next((name for kind, name in _TROUBLES if isinstance(error, kind)), "")
            ) from None


def _trusting(extra: Path | None) -> ssl.SSLContext:
    """School networks and antivirus programs put their certificates in the system's store."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(certifi.where())
    try:
        if extra:
            context.load_verify_locations(extra)
    except OSError as error:
        raise Fatal(say.bad_setting("SSL_CERT_FILE")) from error
    return context


def make_bot(settings: Settings) -> tuple[Bot, Transport]:
    """Calls and downloads go to the same server."""
    # It advises against fetching updates unparsed, which is how one that it cannot parse is stepped over.
    warnings.filterwarnings("ignore", category=PTBUserWarning)
    root, transport = settings.telegram_api_url.rstrip("/"), Transport(settings)
    return Bot(
        settings.telegram_bot_token,
        f"{root}/bot",
        f"{root}/file/bot",
        request=transport,
        get_updates_request=transport,
    ), transport
