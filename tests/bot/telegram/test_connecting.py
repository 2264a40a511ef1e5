"""Certificates, proxies, the first start, and settings that cannot be read."""

import asyncio
import os
import ssl

import pytest
import trustme

from bot.settings import Settings
from bot.telegram.patience import Fatal
from bot.telegram.server import name_of_bot
from storage.engines import parse_url
from tests.harness import run_program, start_program
from tests.standin import TOKEN, Telegram
from tests.support import free_port, until


def settings(url, **others):
    return Settings(_env_file=None, telegram_bot_token=TOKEN, telegram_api_url=url, **others)


@pytest.fixture
async def secure(tmp_path, monkeypatch):
    """The stand-in behind a certificate that only `school.pem` vouches for."""
    for name in ("SSL_CERT_FILE", "HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1", "bot.test").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "school.pem")
    stand_in = await Telegram().start(certificate=context)
    yield stand_in
    await stand_in.stop()


async def test_a_networks_own_certificate_is_named_and_can_be_trusted(secure, tmp_path):
    url = f"https://127.0.0.1:{secure.port}"
    with pytest.raises(Fatal, match="certificate is not trusted"):
        await name_of_bot(settings(url))
    with pytest.raises(Fatal, match="SSL_CERT_FILE is not valid"):
        await name_of_bot(settings(url, ssl_cert_file=tmp_path / "none.pem"))
    assert await name_of_bot(settings(url, ssl_cert_file=tmp_path / "school.pem")) == "timbang_bot"


async def test_a_proxy_from_the_settings_file_is_used_and_named(secure, tmp_path):
    async def pour(reader, writer):
        while data := await reader.read(4096):
            writer.write(data)
        writer.close()

    async def tunnel(reader, writer):
        assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"CONNECT bot.test:443")
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", secure.port)
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await asyncio.gather(pour(reader, far_writer), pour(far_reader, writer), return_exceptions=True)

    port, file = free_port(), tmp_path / ".env"
    file.write_text(f"HTTPS_PROXY=127.0.0.1:{port}\nSSL_CERT_FILE={tmp_path / 'school.pem'}\n")
    chosen = Settings(_env_file=file, telegram_bot_token=TOKEN, telegram_api_url="https://bot.test")
    with pytest.raises(Fatal, match="the proxy refuses"):
        await name_of_bot(chosen)
    async with await asyncio.start_server(tunnel, "127.0.0.1", port):
        assert await name_of_bot(chosen) == "timbang_bot"


async def test_a_refused_connection_is_named():
    with pytest.raises(Fatal, match="connection was refused"):
        await name_of_bot(settings(f"http://127.0.0.1:{free_port()}"))


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
async def test_the_first_start_takes_a_token_checks_it_and_keeps_it(telegram, tmp_path):
    (tmp_path / ".env").write_text("TELEGRAM_BOT_TOKEN=\nTIMBANG_LOG=ERROR\n")
    keyboard, terminal = os.openpty()
    process = await start_program(tmp_path, stdin=terminal, telegram_api_url=telegram.url)
    os.write(keyboard, f"halo\n123456:wrong-wrong-wrong\nUse this token: {TOKEN} Keep it secure\n".encode())
    person = telegram.person()
    person.write("/start")
    await until(lambda: person.log, 30)
    process.terminate()
    output = (await process.communicate())[0].decode()
    for end in (keyboard, terminal):
        os.close(end)
    assert [words in output for words in ("no token", "refuses", "t.me/timbang_bot", TOKEN)] == [True] * 3 + [
        False
    ]
    assert (tmp_path / ".env").read_text() == f"TELEGRAM_BOT_TOKEN={TOKEN}\nTIMBANG_LOG=ERROR\n"


async def test_settings_that_cannot_be_read_get_one_line(tmp_path):
    (tmp_path / ".env").write_text("TELEGRAM_BOT_TOKEN=1", encoding="utf-16")
    status, _, errors = await run_program(tmp_path)
    assert (status, len(errors.splitlines()), "UTF-8" in errors) == (1, 1, True)


async def test_the_terminal_takes_dragged_paths_and_is_left_with_a_word(tmp_path):
    (file := tmp_path / "nilai kelas (1).csv").write_text("nama,IPA,IPS\nAni,1,2\n")
    escaped = "".join(f"\\{each}" if each in " ()" else each for each in str(file))
    typed = f"{escaped} \n& '{file}'\n\"{file}\"\n/impor {escaped}\n"
    typed += f"{file.as_uri()}\n{tmp_path}/hilang.csv\nkeluar\n/contoh\n"
    status, output, _ = await run_program(tmp_path, "chat", typed=typed)
    assert (status, output.count("1 siswa akan disimpan"), "contoh siap" in output) == (0, 5, False)
    assert "hilang.csv" in output


def test_a_providers_address_is_passed_on_with_what_the_driver_knows():
    url = parse_url("postgres://ani:p%40ss@db.example.org/timbang?sslmode=require&channel_binding=require")
    assert url.query == {"dsn": "postgresql://ani:p%40ss@db.example.org/timbang?sslmode=require"}
