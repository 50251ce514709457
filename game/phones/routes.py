"""What guards every route, in any game. Each is under the game's code."""

import json
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

import msgspec
from flask import Flask, Response, abort, g, request, send_file
from werkzeug.exceptions import HTTPException

from game.phones.seats import PhoneSeats, Refused, new_token, phone_of
from game.phones.throttle import Throttle
from game.storage.paths import assets

T = TypeVar("T")

_COOKIE = "seat"
_COOKIE_SECONDS = 90 * 24 * 60 * 60
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
# Named here because Windows reads them from its registry, where they can be wrong.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


def guarded_app(seats: PhoneSeats, authority: str, files: Mapping[str, Path]) -> Flask:
    """`authority` is the HOST:PORT that phones are given. A name is looked up in `files`, never made into a path."""
    app, throttle = Flask(__name__, static_folder=None, template_folder=assets() / "phone"), Throttle()

    @app.before_request
    def guard() -> None:
        # A page from elsewhere can point a name of its own at this address, but it cannot change the Host that is sent.
        if request.headers.get("Host") != authority:
            abort(421, "this server does not go by that name")
        knows_the_code = secrets.compare_digest(
            request.path.split("/")[1].encode(errors="replace"), seats.code.encode()
        )
        g.token = request.cookies.get(_COOKIE) or new_token()
        g.phone = phone_of(g.token)
        seat = seats.seat_of(g.phone) if knows_the_code else None
        if not throttle.allows((request.remote_addr, knows_the_code) if seat is None else seat):
            abort(429, "too many requests; wait a second")
        if not knows_the_code:
            abort(404, "there is no game at this address")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> Response:
        return Response(f"{error.description}\n", error.code, mimetype="text/plain")

    @app.errorhandler(Refused)
    def conflict(error: Refused) -> Response:
        return Response(f"{error}\n", 409, mimetype="text/plain")

    @app.get(f"/{seats.code}/files/<name>")
    def file(name: str) -> Response:
        return send_file(files[name], _TYPES[files[name].suffix]) if name in files else abort(404, "no such file")

    return app


def with_token(response: Response, root: str) -> Response:
    """A phone gets its token before it asks for a seat, so that the seat is its own even if the answer is lost.

    A cookie rather than storage, because it still works if a continued game gets another port.
    """
    if request.cookies.get(_COOKIE) != g.token:
        response.set_cookie(_COOKIE, g.token, _COOKIE_SECONDS, path=root, httponly=True, samesite="Strict")
    return response


def json_body(kind: type[T]) -> T:
    # A form on another site cannot send this type.
    if request.mimetype != "application/json":
        abort(415, "the body must be application/json")
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        abort(400, f"malformed request: {ascii(str(error))[1:200]}")


def json_response(data: object) -> Response:
    return Response(json.dumps(data), mimetype="application/json")
