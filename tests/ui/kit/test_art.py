from xml.etree import ElementTree

import pytest

from game.storage.paths import assets
from game.ui.kit.svg import art

ART = assets() / "art"


def shown(element, mood):
    """What a whole parse finds in this mood."""
    for part in element:
        if part.get("class", mood) == mood:
            yield part.tag.rpartition("}")[2], {key: value for key, value in part.items() if key != "display"}
            yield from shown(part, mood)


@pytest.mark.parametrize("mood", ["calm", "cheer", "fierce", "ouch"])
def test_art_holds_the_parts_of_its_mood_however_deep_they_lie_and_no_others(mood):
    for file in ART.rglob("*.svg"):
        figure = art(f"{file.relative_to(ART).with_suffix('').as_posix()}#{mood}")

        _, *parts = ElementTree.fromstring(figure.markup).iter()

        assert [(part.tag, part.attrib) for part in parts] == list(shown(ElementTree.parse(file).getroot(), mood))
