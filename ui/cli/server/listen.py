"""Opens a port, or says why it can't, and runs an application on it until the person stops it."""

import asyncio
import errno
import signal
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from ui.cli.errors import BadInput


def open_port(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError, TypeError) as error:
        cause = getattr(error, "errno", None)
        if cause == errno.EADDRINUSE:
            raise BadInput(
                f"port {port} is already in use. Stop the program that has it (perhaps this game, in another "
                "terminal), or choose another with --port N."
            ) from error
        if cause == errno.EACCES:
            raise BadInput(f"you may not use port {port}. Choose one above 1023 with --port N.") from error
        raise BadInput(f"cannot listen on {host!r}: it must be an address of this machine") from error


def run_until_stopped(
    app: web.Application, listener: socket.socket, started: Callable[[], None], tls: ssl.SSLContext | None = None
) -> None:
    async def run() -> None:
        stopped = asyncio.Event()
        # Windows has no such handlers. There, Ctrl+C cancels this task.
        with suppress(NotImplementedError):
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, stopped.set)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.SockSite(runner, listener, ssl_context=tls).start()
            started()
            await stopped.wait()
        finally:
            await runner.cleanup()

    asyncio.run(run())
