"""Chromium through Playwright and WebKit through its WebDriver, behind the few calls that the phone's tests need."""

import http.client
import json
import os
import shutil
import socket
from contextlib import contextmanager, suppress

from playwright.sync_api import sync_playwright

from tools.desktop import running, virtual_screen, wait_for

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
WEBKIT = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# WebKit's window is never narrower than its toolbar, so the page is shown enlarged in a wider one.
ZOOM = 1.5


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser
        browser.close()


class ChromiumTab:
    def __init__(self, context):
        self._page = context.new_page()

    def another(self):
        return ChromiumTab(self._page.context)

    def go(self, url):
        self._page.goto(url)

    def run(self, expression):
        return self._page.evaluate(expression)

    def tap(self, x, y):
        self._page.mouse.click(x, y)

    def press(self, keys):
        self._page.keyboard.type(keys)

    def close(self):
        self._page.close()


class WebDriver:
    """Playwright drives only its own build of WebKit. Debian's speaks the W3C's protocol."""

    def __init__(self, port):
        self._port, self._root = port, ""
        wait_for("WebKit's driver", self._is_up)
        session = self.ask("/session", capabilities={"alwaysMatch": {"timeouts": {"script": 10**9}}})
        self._root = f"/session/{session['sessionId']}"
        self.window = self.ask("/window", "GET")

    def ask(self, path, method="POST", **body):
        connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=60)
        try:
            connection.request(method, self._root + path, json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value

    def _is_up(self):
        with suppress(ConnectionError):
            return self.ask("/status", "GET")


@contextmanager
def webkit():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with virtual_screen("1280x1400") as display:
        plain = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        environment = os.environ | plain | {"DISPLAY": display, "GDK_DPI_SCALE": str(ZOOM)}
        with running([WEBKIT, "--host=127.0.0.1", f"--port={port}"], env=environment):
            driver = WebDriver(port)
            try:
                yield driver
            finally:
                driver.ask("", "DELETE")


class WebKitTab:
    def __init__(self, driver, window):
        self._driver, self._window = driver, window

    def another(self):
        return WebKitTab(self._driver, self._ask("/window/new", type="window")["handle"])

    def go(self, url):
        self._ask("/url", url=url)

    def run(self, expression):
        script = f"Promise.resolve({expression}).then(arguments[0], (error) => arguments[0](String(error)))"
        return self._ask("/execute/async", script=script, args=[])

    def tap(self, x, y):
        move = {"type": "pointerMove", "x": round(x * ZOOM), "y": round(y * ZOOM)}
        self._act("pointer", [move, *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))])

    def press(self, keys):
        keys = keys.replace("\n", "\ue006")
        self._act("key", [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")])

    def resize(self, width, height):
        toolbar = self._ask("/window/rect", "GET")["height"] - self.run("innerHeight") * ZOOM
        self._ask("/window/rect", width=round(width * ZOOM), height=round(height * ZOOM + toolbar))
        wait_for("the window's new size", lambda: self.run("innerWidth") == width)

    def close(self):
        self._ask("/window", "DELETE")

    def _act(self, device, actions):
        self._ask("/actions", actions=[{"type": device, "id": device, "actions": actions}])

    def _ask(self, path, method="POST", **body):
        if self._driver.window != self._window:
            self._driver.window = self._window
            self._driver.ask("/window", handle=self._window)
        return self._driver.ask(path, method, **body)
