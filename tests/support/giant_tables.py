"""Puts fights with a giant on the screen."""

from tests.support.grumblestone import MARKET, SHIELD, TILES, Golem, a_record, attack_of

ROLL = {"do": "roll", "dice": [1, 2], "giant": [1, 3]}
FIRE = {"do": "assign", "rows": [1], "columns": [2]}
STRIKE = {"do": "strike"}
SMASH = {"do": "smash", "tile": "fangs"}
_TILES = {**TILES, "fangs": ["AA"], "bar": ["...."], "beam": ["......"], "slab": ["......"] * 5}
_MAT = ["......", "......", "..A...", "..S...", "..G...", "......"]


def a_hero(golem="petrox", **details):
    """`FIRE` gives it 3 attack and 1 shield."""
    return Golem(golem, mat={**attack_of(3), (3, 2): SHIELD}, **details)


def a_fight(visitor, *moves, hero=None, allies=0, laid=("fangs", "beam"), **card):
    """With `ROLL` the giant's threat is 3 attack, 2 of them on the fangs in row 1, with 1 shield and 1 grumble."""
    deal = {"do": "deal", "drawn": list(MARKET), "giant": list(laid)}
    golems = [hero or a_hero(), *[Golem()] * allies]
    # A set needs two golems, so one more is drawn up than is seated.
    record = a_record(*golems, Golem(), tiles=_TILES, moves=[deal, *moves], giant="crag")
    giant = {"hearts": [20, 30, 40, 50], "price": [9] * 4, "tiles": len(laid), "rage_every": 99, "mat": _MAT}
    record["components"]["giants"] = {"crag": giant | card}
    return visitor.open({**record, "seats": record["seats"][:-1]})


def listen(visitor, monkeypatch):
    heard = []
    monkeypatch.setattr(visitor.stage.scene.timeline, "_sound", heard.append)
    return heard


def said_while_busy(visitor):
    said = set()
    while visitor.stage.scene.is_busy:
        visitor.wait(0.1)
        said |= set(visitor.words.split("\n"))
    return said
