"""What the hall of fame keeps of a sheet."""

import pytest

from game.engine.gruble.moves import Judge
from game.session.gruble.honours import GrubleHonours
from tests.support.gruble import CATEGORIES, a_box


@pytest.mark.parametrize(("is_open", "rarest"), [(False, ["bittern"]), (True, [])])
def test_a_card_of_ones_own_has_the_rare_words_of_the_list_that_judges_it(is_open, rarest):
    cards = {card: card.title() for card in ("feathered", *CATEGORIES)}
    game = a_box(
        "bittern", "", category="feathered", categories=cards, lists={"feathered": "bird"}, open=["feathered"] * is_open
    )
    honours = GrubleHonours()

    honours.count("Mum", game.play(Judge(1, 1, ((0,),))).judge_the_rest().state, 0)
    list(honours.work())

    assert [rare.word for rare in honours.rarest["Mum"]] == rarest
