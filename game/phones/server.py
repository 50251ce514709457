"""Runs waitress on one address, in a thread, so that it can be stopped cleanly."""

import logging
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

LARGEST_BODY = 16 * 1024
IDLE_SECONDS = 5
LONGEST_CONNECTION = 30
MOST_CONNECTIONS = 96


class Server:
    def __init__(self, make_app: Callable[[str], Flask], code: str, host: str, wanted_port: int = 0) -> None:
        """`make_app` is told the HOST:PORT. It takes any free port if the wanted one is not. Raises `OSError`."""
        listener = _listen(host, wanted_port)
        self.host, self.port = host, int(listener.getsockname()[1])
        authority = f"[{host}]:{self.port}" if ":" in host else f"{host}:{self.port}"
        self.url = f"http://{authority}/{code}"
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._sockets: dict[int, Any] = {}
        self._waitress: Any = create_server(
            make_app(authority),
            map=self._sockets,
            sockets=[listener],
            threads=2,
            ident="Grumblebox",
            # waitress refuses a body that reaches its limit.
            max_request_body_size=LARGEST_BODY + 1,
            max_request_header_size=LARGEST_BODY,
            connection_limit=2 * MOST_CONNECTIONS,
            channel_timeout=IDLE_SECONDS,
            cleanup_interval=1,
            log_socket_errors=False,
        )
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._serve, name="phones", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        with suppress(OSError):
            self._waitress.pull_trigger()
        self._thread.join()

    def _serve(self) -> None:
        # waitress's own `run` cannot be stopped, and its `close` leaves threads running.
        try:
            while not self._stopping.is_set():
                wasyncore.loop(timeout=0.5, map=self._sockets, count=1)
                self._drop_the_stalled()
        finally:
            self._waitress.task_dispatcher.shutdown()
            wasyncore.close_all(self._sockets)

    def _drop_the_stalled(self) -> None:
        """waitress times out silence, but not a request that drips in, and when it is full it stops listening."""
        unserved = [channel for channel in self._waitress.active_channels.values() if not channel.requests]
        too_old = time.time() - LONGEST_CONNECTION
        for number, channel in enumerate(unserved):
            # The oldest come first. A phone whose idle connection goes just opens another.
            if number < len(unserved) - MOST_CONNECTIONS or channel.creation_time < too_old:
                channel.handle_close()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with suppress(OSError):
        return socket.create_server((host, port), family=family)
    return socket.create_server((host, 0), family=family)
