"""What the server answers. Every route is under the game's code."""

import json
import secrets
from pathlib import Path
from typing import Annotated, TypeVar

import font_fredoka_one
import font_source_sans_pro
import msgspec
from flask import Flask, Response, abort, g, render_template, request, send_file
from werkzeug.exceptions import HTTPException

from game.engine.gruble.state import BOXES
from game.language import spoken
from game.phones.desk import Desk, Refused, Typed
from game.phones.throttle import Throttle
from game.phones.views import texts, view
from game.storage.paths import assets
from game.storage.sets import MASCOTS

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


class Claim(msgspec.Struct, forbid_unknown_fields=True):
    seat: int


class Words(msgspec.Struct, forbid_unknown_fields=True):
    boxes: Annotated[list[Typed], msgspec.Meta(max_length=len(BOXES))]
    done: bool = False


def make_app(desk: Desk, authority: str) -> Flask:
    """`authority` is the HOST:PORT that phones are given."""
    app = Flask(__name__, static_folder=None, template_folder=assets() / "phone")
    root, throttle, files = f"/{desk.code}", Throttle(), _files()

    @app.before_request
    def guard() -> None:
        # A page from elsewhere can point a name of its own at this address, but it cannot change the Host that is sent.
        if request.headers.get("Host") != authority:
            abort(421, "this server does not go by that name")
        knows_the_code = secrets.compare_digest(request.path.split("/")[1].encode(errors="replace"), desk.code.encode())
        g.seat = desk.seat_of(request.cookies.get(_COOKIE, "")) if knows_the_code else None
        if not throttle.allows((request.remote_addr, knows_the_code) if g.seat is None else g.seat):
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

    @app.get(root, strict_slashes=False)
    def page() -> str:
        return render_template("index.html", code=desk.code, language=spoken())

    @app.get(f"{root}/files/<name>")
    def file(name: str) -> Response:
        return send_file(files[name], _TYPES[files[name].suffix]) if name in files else abort(404, "no such file")

    @app.get(f"{root}/texts")
    def page_texts() -> Response:
        return _json(texts())

    @app.get(f"{root}/state")
    def state() -> Response:
        return _json({**view(desk, g.seat), "language": spoken()})

    @app.post(f"{root}/seat")
    def take_a_seat() -> Response:
        claim = _body(Claim)
        if g.seat is not None:
            raise Refused("this phone has a seat already")
        token, g.seat = desk.take(claim.seat), claim.seat
        response = state()
        # A cookie rather than storage, because it still works if a continued game gets another port.
        response.set_cookie(_COOKIE, token, _COOKIE_SECONDS, path=root, httponly=True, samesite="Strict")
        return response

    @app.post(f"{root}/leave")
    def leave_the_seat() -> Response:
        _body(dict)
        if g.seat is not None:
            desk.leave(g.seat)
            g.seat = None
        return state()

    @app.post(f"{root}/words")
    def write() -> Response:
        if g.seat is None:
            abort(403, "this phone has no seat")
        words = _body(Words)
        desk.write(g.seat, words.boxes, done=words.done)
        return state()

    return app


def _body(kind: type[T]) -> T:
    # A form on another site cannot send this type.
    if request.mimetype != "application/json":
        abort(415, "the body must be application/json")
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        abort(400, f"malformed request: {ascii(str(error))[1:200]}")


def _json(data: object) -> Response:
    return Response(json.dumps(data), mimetype="application/json")


def _files() -> dict[str, Path]:
    """The only files that are served. A name is looked up here, and never made into a path."""
    art = assets() / "art"
    paths = [
        *(assets() / "phone").glob("*.js"),
        assets() / "phone" / "phone.css",
        art / "icon.svg",
        art / "backdrop.svg",
    ]
    paths += [art / "golems" / f"{mascot}.svg" for mascot in MASCOTS]
    return {path.name: path for path in paths} | {
        "headings.ttf": Path(font_fredoka_one.font_files["FredokaOne"]),
        "body.ttf": Path(font_source_sans_pro.font_files_ttf["SourceSansProSemibold"]),
    }
