"""The page on a small screen, in Chromium and in WebKit."""

import pytest

from game import language
from game.engine.gruble.moves import Judge
from tests.support.gruble import PHONE


@pytest.mark.parametrize(("top", "height"), [(0, 300), (120, 220)])
def test_the_box_being_typed_stays_above_a_keyboard_that_covers_the_page(session, handset, top, height):
    session.resume()
    handset.join(session).tap("#rows label:nth-child(4) input", then=0)
    handset.run(f"rig.raiseKeyboard({top}, {height})")

    for _row in (4, 5, 1):
        rows, field = handset.box("#rows"), handset.run("document.activeElement.getBoundingClientRect().toJSON()")
        assert top <= handset.box("#clock")["top"] < rows["top"] <= field["top"] + 1
        assert field["bottom"] - 1 <= rows["bottom"] < handset.box("#next")["bottom"] <= top + height
        handset.tab.press("\n")


MISFITS = """[...document.querySelectorAll("body *")].flatMap((node) => {
  const { left, right, width, height } = node.getBoundingClientRect();
  const isSmall = node.matches("button, input") && Math.min(width, height) < 43.9;
  // WebKit rounds the one up and the other down.
  const spills = node.matches("button") && node.scrollWidth > node.clientWidth + 1;
  return width && (left < 0 || right > 320.5 || isSmall || spills) ? [node.id || node.outerHTML] : [];
})"""


@pytest.mark.parametrize("spoken", ["en", "nb"])
def test_every_screen_fits_320_pixels_with_buttons_of_44(serve, handset, spoken):
    def check(screen):
        assert (handset.run(MISFITS), handset.run("document.documentElement.scrollWidth <= 320")) == ([], True), screen

    language.speak(spoken)
    table = serve([{**PHONE, "name": "W" * 16}, PHONE])
    handset.scan(table)
    check("joining")
    handset.tap("#seat-0")
    check("waiting")
    table.resume()
    handset.wait().type(1, "b" * 30).tap("#writer")
    check("whose-sheet")
    handset.tap("#mine").network(offline=True).type(2, "c" * 30)
    check("writing")
    handset.tap("#finish")
    check("handing-in")
    table.tick(99)
    table.play(Judge(1, 1, ((0,),)))
    handset.network(offline=False).wait()
    check("judging")
