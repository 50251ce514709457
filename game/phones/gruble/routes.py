"""The routes of Gruble's page."""

from pathlib import Path
from typing import Annotated

import font_fredoka_one
import font_source_sans_pro
import msgspec
from flask import Flask, Response, abort, g, render_template

from game.engine.gruble.state import BOXES
from game.language import spoken
from game.phones.gruble.desk import Desk, Typed
from game.phones.gruble.views import texts, view
from game.phones.routes import guarded_app, json_body, json_response, seat_cookie
from game.phones.seats import Refused
from game.storage.gruble import MASCOTS
from game.storage.paths import assets


class Claim(msgspec.Struct, forbid_unknown_fields=True):
    seat: int


class Words(msgspec.Struct, forbid_unknown_fields=True):
    boxes: Annotated[list[Typed], msgspec.Meta(max_length=len(BOXES))]
    done: bool = False


def make_app(desk: Desk, authority: str) -> Flask:
    app, root = guarded_app(desk, authority, _files()), f"/{desk.code}"

    @app.get(root, strict_slashes=False)
    def page() -> str:
        return render_template("index.html", code=desk.code, language=spoken())

    @app.get(f"{root}/texts")
    def page_texts() -> Response:
        return json_response(texts())

    @app.get(f"{root}/state")
    def state() -> Response:
        return json_response({**view(desk, g.seat), "language": spoken()})

    @app.post(f"{root}/seat")
    def take_a_seat() -> Response:
        claim = json_body(Claim)
        if g.seat is not None:
            raise Refused("this phone has a seat already")
        token, g.seat = desk.take(claim.seat), claim.seat
        return seat_cookie(state(), token, root)

    @app.post(f"{root}/leave")
    def leave_the_seat() -> Response:
        json_body(dict)
        if g.seat is not None:
            desk.leave(g.seat)
            g.seat = None
        return state()

    @app.post(f"{root}/words")
    def write() -> Response:
        if g.seat is None:
            abort(403, "this phone has no seat")
        words = json_body(Words)
        desk.write(g.seat, words.boxes, done=words.done)
        return state()

    return app


def _files() -> dict[str, Path]:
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
