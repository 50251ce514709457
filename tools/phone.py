"""A phone with no screen, for the tests, the smoke test and the benchmark. It talks to 127.0.0.1 only."""

import http.client
import json
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import urlsplit


class Reply(NamedTuple):
    status: int
    body: bytes
    headers: Mapping[str, str]

    @property
    def json(self) -> Any:
        return json.loads(self.body)


class Phone:
    def __init__(self, url: str) -> None:
        address = urlsplit(url)
        if address.hostname != "127.0.0.1" or address.port is None:
            raise ValueError(f"{url} is not a server on 127.0.0.1")
        self.port, self.root = address.port, address.path
        self.cookie = ""
        self._revision = 0

    def send(self, method: str, path: str, body: bytes | None = None, **headers: str) -> Reply:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=20)
        try:
            connection.request(
                method, path, body, {"Content-Type": "application/json", "Cookie": self.cookie, **headers}
            )
            response = connection.getresponse()
            self.cookie = response.headers.get("Set-Cookie", self.cookie).partition(";")[0]
            return Reply(response.status, response.read(), dict(response.headers))
        finally:
            connection.close()

    def get(self, route: str = "/state") -> Reply:
        return self.send("GET", self.root + route)

    def post(self, route: str, **data: object) -> Reply:
        return self.send("POST", self.root + route, json.dumps(data).encode())

    def sit(self, seat: int) -> Reply:
        return self.post("/seat", seat=seat)

    def type(self, box: int, text: str, revision: int | None = None) -> Reply:
        self._revision += 1
        return self.post("/words", boxes=[{"box": box, "text": text, "revision": revision or self._revision}])
