"""Small sheets, hints, teams and matches on the page."""

import pytest

from game import language
from game.engine.gruble.moves import Judge
from game.storage.gruble import gruble_set
from tests.phones.test_fit import MISFITS
from tests.support.gruble import PHONE, a_record, sheet_moves


@pytest.mark.parametrize(("spoken", "which"), [("en", "Sheet 1 of 2"), ("nb", "Skjema 1 av 2")])
def test_a_team_of_children_writes_a_small_sheet_of_a_match_with_a_hint(serve, handset, spoken, which):
    language.speak(spoken)
    record = a_record([{**PHONE, "child": True, "members": ["Ann", "Bo"]}, PHONE], moves=sheet_moves("BKM"))
    options = {"seconds": 60, "size": 3, "match": {"sheets": 2}}
    table = serve(record=record | {"options": options, "components": gruble_set(spoken)})
    assert "Ann, Bo" in handset.scan(table).text
    table.resume()
    handset.tap("#seat-0")
    assert (handset.fields, table.hints(0)[1] in handset.text) == ([""] * 3, False)

    handset.tap("#rows label:nth-child(2) .hint")
    assert (table.hints(0)[1] in handset.text, handset.run(MISFITS)) == (True, [])

    handset.tap("#next").type(3, "Munch")
    table.tick(99)
    table.play(Judge(1, 1, ()))
    assert table.state.sheets[0][5] == "Munch"
    assert which in handset.wait().text
