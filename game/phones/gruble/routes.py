"""The routes of Gruble's page."""

from pathlib import Path
from typing import Annotated

import font_fredoka_one
import font_source_sans_pro
import msgspec
from flask import Flask, Response, abort, g, render_template

from game.engine.gruble.moves import LONGEST_TEXT
from game.engine.gruble.state import BOXES
from game.language import spoken
from game.phones.gruble.desk import Desk
from game.phones.gruble.notes import Typed
from game.phones.gruble.views import texts, view
from game.phones.routes import guarded_app, json_body, json_response, with_token
from game.storage.gruble import MASCOTS
from game.storage.paths import assets


class Claim(msgspec.Struct, forbid_unknown_fields=True):
    seat: int


class Words(msgspec.Struct, forbid_unknown_fields=True):
    boxes: Annotated[list[Typed], msgspec.Meta(max_length=len(BOXES))]
    done: bool = False
    sheet: int | None = None
    """The one that they were typed on, so that they never land on another seat's or another game's."""


class Challenge(msgspec.Struct, forbid_unknown_fields=True):
    box: int
    seat: int


class Vote(msgspec.Struct, forbid_unknown_fields=True):
    ballot: int
    counts: bool


class Query(msgspec.Struct, forbid_unknown_fields=True):
    box: int
    word: Annotated[str, msgspec.Meta(min_length=1, max_length=LONGEST_TEXT)]


def make_app(desk: Desk, authority: str) -> Flask:
    files = _files()
    app, root = guarded_app(desk, authority, files), f"/{desk.code}"
    # The page asks for them all at once. Found import by import, each would wait for the last on a slow network.
    modules = sorted(name for name in files if name.endswith(".js"))

    @app.get(root, strict_slashes=False)
    def page() -> str:
        return render_template("index.html", code=desk.code, language=spoken(), texts=texts(), modules=modules)

    @app.get(f"{root}/texts")
    def page_texts() -> Response:
        return json_response(texts())

    @app.get(f"{root}/state")
    def state() -> Response:
        return with_token(json_response({**view(desk, g.phone), "language": spoken()}), root)

    @app.post(f"{root}/seat")
    def take_a_seat() -> Response:
        desk.take(json_body(Claim).seat, g.phone)
        return state()

    @app.post(f"{root}/leave")
    def leave_the_seat() -> Response:
        json_body(dict)
        desk.leave(g.phone)
        return state()

    @app.post(f"{root}/words")
    def write() -> Response:
        if (seat := desk.last_seat_of(g.phone)) is None:
            abort(403, "this phone has no seat")
        words = json_body(Words)
        if words.sheet not in (None, desk.sheet_number(seat)):
            abort(409, "these words are for another sheet")
        desk.write(g.phone, seat, words.boxes, done=words.done)
        return state()

    def seat_on_the_floor() -> int:
        if (seat := desk.seat_of(g.phone)) is None or seat not in desk.look().phone_seats:
            abort(403, "this phone has no seat")
        return seat

    @app.post(f"{root}/object")
    def object_to_an_answer() -> Response:
        seat_on_the_floor()
        challenge = json_body(Challenge)
        desk.floor.object_to(challenge.box, challenge.seat)
        return state()

    @app.post(f"{root}/vote")
    def cast_a_vote() -> Response:
        seat, vote = seat_on_the_floor(), json_body(Vote)
        desk.floor.vote(vote.ballot, seat, counts=vote.counts)
        return state()

    @app.post(f"{root}/look-up")
    def look_a_word_up() -> Response:
        seat, query = seat_on_the_floor(), json_body(Query)
        desk.floor.look_up(query.box, seat, query.word)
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
