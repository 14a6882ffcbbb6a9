"""Starts the project's own server, or finds it running, and waits until it answers."""

import socket
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import httpx
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from pytest_taste.errors import TasteError
from pytest_taste.site.command import Command

# Node binds `localhost` to ::1 alone on some systems.
LOOPBACK_HOSTS = ("127.0.0.1", "localhost")
STILL_STARTING = (502, 503, 504)
POLL_SECONDS = 0.05
REQUEST_SECONDS = 10
# A command that was not told the port may read $PORT late, after it has started a database or an API.
OTHER_PORT_SECONDS = 30


@contextmanager
def start_server(serve: str, root: Path, env: Mapping[str, str], timeout: float) -> Iterator[str]:
    """Run the command `serve` on a free port, and give its address."""
    port = _free_port()
    with Command(serve.replace("{port}", str(port)), root, {**env, "PORT": str(port)}, is_server=True) as server:
        yield _wait_until_serving(server, port, timeout, names_the_port="{port}" in serve or "PORT" in serve)


def check_running(url: str, timeout: float) -> None:
    retrying = Retrying(
        retry=retry_if_exception_type(httpx.TransportError),
        stop=stop_after_attempt(4),
        wait=wait_exponential(multiplier=0.2),
        reraise=True,
    )
    try:
        status = retrying(_status, url, min(timeout, REQUEST_SECONDS))
    except httpx.TransportError as error:
        reason = str(error) or type(error).__name__
    else:
        if status not in STILL_STARTING:
            return
        reason = f"HTTP {status}"
    address = httpx.URL(url).copy_with(userinfo=b"", query=None)
    raise TasteError(f"{address} does not answer ({reason}). Start the app first, or let `serve` start it.")


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _status(url: str, timeout: float) -> int:
    # This only asks whether something answers. Whether to trust its certificate is up to the browser.
    use_proxies = httpx.URL(url).host not in (*LOOPBACK_HOSTS, "::1")
    with httpx.stream("GET", url, timeout=timeout, verify=False, trust_env=use_proxies) as response:
        return response.status_code


def _is_listening(host: str, port: int) -> bool:
    try:
        socket.create_connection((host, port), timeout=1).close()
    except OSError:
        return False
    return True


def _address(port: int, timeout: float) -> str | None:
    """Where the server answers, once it does."""
    if not any(_is_listening(host, port) for host in LOOPBACK_HOSTS):
        return None
    # Ask again now that it is up: both sides must get the same host name, however the start was timed.
    host = "127.0.0.1" if _is_listening("127.0.0.1", port) else "localhost"
    for url in (f"http://{host}:{port}", f"https://{host}:{port}"):
        try:
            return None if _status(url, timeout) in STILL_STARTING else url
        except httpx.TimeoutException:
            return None
        except httpx.TransportError:  # a server that speaks TLS hangs up on plain HTTP
            continue
    return None


def _wait_until_serving(server: Command, port: int, timeout: float, *, names_the_port: bool) -> str:
    remedy = "`serve` must listen on `{port}`, which is also $PORT."
    deadline, next_look = time.monotonic() + timeout, 0.0
    earlier: set[int] = set()
    while (remaining := deadline - time.monotonic()) > 0:
        if url := _address(port, min(remaining, REQUEST_SECONDS)):
            return url
        if (exit_code := server.wait(POLL_SECONDS)) is not None:
            raise server.failure(f"exited with code {exit_code} before it answered. `serve` must keep running.")
        if not names_the_port and time.monotonic() > next_look:
            ports = server.listening_ports()
            if port not in ports and (others := ports & earlier):
                raise server.failure(
                    f"listens on port {min(others)}, and not on {port}. {remedy} "
                    "If it only needs longer, start the command with `PORT={port}`."
                )
            earlier, next_look = ports, time.monotonic() + (OTHER_PORT_SECONDS if ports else 1)
    raise server.failure(f"did not answer on port {port} in {timeout:g} s. {remedy}")
