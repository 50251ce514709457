"""A player's phone: a browser's tab, whose clock and network the test drives through `phone_rig.js`."""

import json
from pathlib import Path

from flask import Response, request

from game.phones.gruble.routes import make_app
from tools.desktop import wait_for

RIG = Path(__file__).with_name("phone_rig.js")


def rigged_app(desk, authority):
    app, path = make_app(desk, authority), f"/{desk.code}/rig.js"
    app.add_url_rule(
        path, "rig", lambda: Response(f"{{{RIG.read_text(encoding='utf-8')}}}", mimetype="text/javascript")
    )

    @app.before_request
    def spare_the_backdrop():
        """No check looks at it, so no browser need paint it."""
        return Response(status=204) if request.path.endswith("backdrop.svg") else None

    @app.after_request
    def add_the_rig(response):
        if response.mimetype == "text/html":
            response.data = response.get_data(as_text=True).replace("<head>", f'<head><script src="{path}"></script>')
        return response

    return app


class Handset:
    def __init__(self, tab):
        self.tab, self.run = tab, tab.run

    def scan(self, session, *, delay=0):
        """`delay` is the seconds that each answer takes."""
        self.put_away()
        self.tab.go(f"{session.phones.server.url}#{delay * 1000}")
        wait_for("the page's scripts", lambda: self.run("window.rig?.hasAsked"))
        return self if delay else self.wait()

    def put_away(self):
        errors = self.run("window.rig?.errors ?? []")
        self.tab.go("about:blank")
        wait_for("a blank page", lambda: self.run("!window.rig"))
        assert errors == []

    def join(self, session, seat=0):
        return self.scan(session).tap(f"#seat-{seat}")

    def wait(self, seconds=1.5):
        assert self.run(f"rig.pass({seconds * 1000})") is None
        return self

    def sleep(self, seconds):
        self.run(f"rig.sleep({seconds * 1000})")
        return self.wait()

    def network(self, **faults):
        self.run(f"void Object.assign(rig, {json.dumps(faults)})")
        return self

    def box(self, selector):
        return self.run(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")

    def tap(self, selector, *, then=1.5):
        box = self.box(selector)
        assert box["width"], f"{selector} is not shown"
        self.tab.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return self.wait(then)

    def type(self, row, text):
        self.tap(f"#rows label:nth-child({row}) input", then=0)
        self.tab.press(text)
        return self.wait()

    def hand_in(self):
        return self.tap("#finish").tap("#hand-in")

    @property
    def text(self):
        """All that can be read, apart from what is in the fields."""
        return " ".join(self.run("document.body.innerText").split())

    @property
    def fields(self):
        """Empty if the sheet is covered."""
        return self.run("[...document.querySelectorAll('input')].filter((f) => f.offsetParent).map((f) => f.value)")

    @property
    def loose(self):
        """What it says of words that are not on the sheet."""
        return " ".join(self.run("document.getElementById('loose').innerText").split())
