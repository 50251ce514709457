"""The page and the window together, on the real clock and network, in Chromium. Screenshots go to dist/phones."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.gruble import PHONE, a_record, sheet_moves
from tools.desktop import wait_for

PICTURES = Path(__file__).parents[2] / "dist" / "phones"
KEYBOARD_UP = {"width": 360, "height": 330}
MARKUP = "<img src=x>&amp;"

expect.set_options(timeout=20_000)


@pytest.fixture
def a_phone(chromium):
    complaints, pages = [], []

    def a_phone(url):
        pages.append(page := chromium.new_page(viewport={"width": 360, "height": 640}, is_mobile=True))
        page.on("pageerror", lambda error: complaints.append(error.message))
        page.on("console", lambda said: "Content Security" in said.text and complaints.append(said.text))
        page.on("request", lambda sent: sent.url.startswith(url) or complaints.append(sent.url))
        page.goto(url)
        return page

    yield a_phone
    for page in pages:
        page.close()
    assert complaints == []


def photograph(page, name):
    page.screenshot(path=PICTURES / f"{name}.png")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def arrives(session, seat, box, text):
    wait_for(text, lambda: session.phones.desk.sheet(seat)[0][box].text == text)


def test_three_phones_and_a_keyboard_play_a_whole_game(start, a_phone):
    visitor, names = start(), ["Åse", MARKUP, "W" * 16]
    session = visitor.open(a_record([{}, *({**PHONE, "name": name} for name in names)], moves=sheet_moves()))
    first, second, third = phones = [a_phone(session.phones.server.url) for _ in names]
    for phone, name in zip(phones, names, strict=True):
        expect(phone.get_by_role("button", name=name)).to_be_enabled()
        photograph(phone, "joining")
        phone.get_by_role("button", name=name).click()
        expect(phone.get_by_role("heading")).to_have_text(f"You are in, {name}!")
    photograph(first, "waiting")
    visitor.wait(1)
    assert visitor.words.split("\n").count("joined") == 3

    visitor.click("start")
    visitor.type("bear")
    first.get_by_label("Animal, starting with B").click()
    first.set_viewport_size(KEYBOARD_UP)
    first.keyboard.type("bears\ncat\nfox\nmoose\nsnake\nBlyton")
    expect(first.get_by_label("Author, starting with B")).to_have_value("Blyton")
    for control in (first.get_by_role("timer"), first.get_by_text("Empty: 19", exact=True), first.locator("#next")):
        expect(control).to_be_in_viewport(ratio=1)
    assert first.evaluate(
        "[...document.querySelectorAll('input')].every(i => !i.spellcheck && i.autocomplete == 'off')"
    )
    photograph(first, "writing")

    # One reloads, and another loses the network.
    arrives(session, 1, 5, "Blyton")
    first.reload()
    expect(first.get_by_label("Author, starting with B")).to_have_value("Blyton")
    first.get_by_role("button", name="Back").click()
    expect(first.get_by_label("Animal, starting with S")).to_have_value("snake")
    second.context.set_offline(True)
    second.get_by_label("Animal, starting with B").fill(f"b{MARKUP}")
    expect(second.get_by_role("alert")).to_contain_text("Waiting for the table")
    photograph(second, "offline")
    second.context.set_offline(False)
    arrives(session, 2, 0, f"b{MARKUP}")

    visitor.click("pause")
    expect(first.get_by_role("heading")).to_have_text("Paused")
    expect(first.get_by_label("Animal, starting with S")).to_be_hidden()
    photograph(first, "paused")
    visitor.click("start")
    expect(first.get_by_label("Animal, starting with B")).to_be_focused()

    first.get_by_role("button", name="Hand it in").click()
    photograph(first, "handing-in")
    first.get_by_role("dialog").get_by_role("button", name="Hand it in").click()
    expect(first.get_by_text("Handed in. The others")).to_be_visible()

    # The third phone's word is still on its way when the bell rings.
    expect(third.get_by_label("Animal, starting with B")).to_be_visible()
    third.context.set_offline(True)
    third.get_by_label("Animal, starting with B").fill("badger")
    visitor.wait(session.clock.time_left[3])
    third.context.set_offline(False)
    arrives(session, 3, 0, "badger")
    expect(third.get_by_role("heading")).to_have_text("Pencils down!")
    visitor.wait(2)
    assert [sheet[0] for sheet in session.state.sheets] == ["bear", "bears", f"b{MARKUP}", "badger"]

    visitor.click("start", "next", "next")
    first.set_viewport_size({"width": 360, "height": 640})
    expect(first.locator(".stamp")).to_have_text(["= 1", "★ 3"])
    expect(second.locator("#answers .word").first).to_have_text(f"b{MARKUP}")
    photograph(first, "judging")
    visitor.click("skip")
    expect(first.get_by_text("You win!")).to_be_visible()
    expect(first.locator("#total")).to_have_text("16")
    expect(third.get_by_text("The game is over.")).to_be_visible()
    assert second.locator("img[src=x]").count() == 0


def test_words_typed_while_the_app_is_closed_arrive_when_the_game_is_continued(start, a_phone):
    visitor = start()
    visitor.app.choose_language("nb")
    session = visitor.open(a_record([PHONE, {}], moves=sheet_moves()))
    phone = a_phone(session.phones.server.url)
    phone.get_by_role("button", name="Player 1").click()
    visitor.click("start")
    phone.locator("#rows input").first.fill("bear")
    expect(phone.locator("#next")).to_have_text("Neste")
    visitor.wait(1.1)
    photograph(phone, "norwegian")

    visitor = start()
    phone.locator("#rows input").nth(1).fill("cat")
    visitor.click("continue", "game/0")
    phone.reload()
    visitor.click("start")

    expect(phone.locator("#rows input").nth(1)).to_have_value("cat")
    for box, word in enumerate(["bear", "cat"]):
        arrives(visitor.stage.scene.session, 0, box, word)


def test_phones_object_and_vote_on_an_open_card_and_look_a_word_up(start, a_phone):
    visitor = start()
    session = visitor.open(a_record([PHONE, PHONE], moves=sheet_moves(), open=["animal"]))
    first, second = phones = [a_phone(session.phones.server.url) for _ in range(2)]
    for seat, phone in enumerate(phones):
        phone.get_by_role("button", name=f"Player {seat + 1}").click()
    visitor.click("start")
    for seat, text in enumerate(("Bus broke down", "Bananas <i>ate</i> me")):
        phones[seat].get_by_label("Animal, starting with B").fill(text)
        arrives(session, seat, 0, text)
    visitor.wait(session.clock.time_left[0])
    visitor.wait(3)
    visitor.click("start")

    expect(first.locator("#objections")).to_contain_text("Bananas <i>ate</i> me")
    photograph(first, "objecting")
    with first.expect_response("**/object"):
        first.get_by_role("button", name="Object").click()
    visitor.wait(0.1)
    for phone in phones:
        phone.get_by_role("button", name="It does not count").click()
        expect(phone.locator("#vote-no")).to_have_attribute("aria-pressed", "true")
    photograph(second, "voting")
    visitor.watch(2)
    visitor.click(*["next"] * 5)
    assert session.state.judgements[0] == ((0,),)

    expect(second.locator("#floor-title")).to_have_text("Author, starting with B")
    second.get_by_label("Look a word up").fill("Blyton")
    second.keyboard.press("Enter")
    expect(second.get_by_text("It is in our list for this card.")).to_be_in_viewport()
    photograph(second, "looking-up")
