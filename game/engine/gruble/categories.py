"""What the referee knows of the shipped categories: what their answers are like, and which of them share words."""

from enum import Enum, auto


class Sort(Enum):
    THING = auto()
    FIRST_NAME = auto()
    SURNAME = auto()
    PLACE = auto()
    TITLE = auto()
    OTHER_NAME = auto()
    """Of a person, a band or a firm. Any category that is not shipped may hold such names too."""


COMPLETE = ("country", "capital")
"""Their lists can hold every right answer."""

_SORTS = {
    Sort.THING: "animal bird fish insect tree flower dog-breed body-part fruit vegetable spice dish sweet drink "
    "clothing furniture tool kitchen vehicle game instrument job sport hobby language colour "
    "baking topping breakfast toy pet bathroom school garden farm beach camping christmas weather chore feeling",
    Sort.FIRST_NAME: "girl-name boy-name",
    Sort.SURNAME: "surname",
    Sort.PLACE: "country capital town river island mountain holiday-place",
    Sort.TITLE: "film song book tv comic",
    Sort.OTHER_NAME: "author musician athlete historical-figure character brand car-make football-club shop typical",
}
_SORT_OF = {category: sort for sort, categories in _SORTS.items() for category in categories.split()}
SHIPPED_LISTS = tuple(_SORT_OF)

_NAMES = "girl-name boy-name surname"
_PEOPLE = "author musician athlete historical-figure"
_FOOD = "fruit vegetable spice dish sweet drink"
_ANIMALS = "animal bird fish insect dog-breed"
_PLACES = "country capital town river island mountain"
# A word of the lists on the right may well fit those on the left. It need not work both ways: any fish is an animal,
# but an animal that is missing from the list of fish is seldom one.
_BORROWS = {
    "girl-name boy-name": "surname character",
    "girl-name": "flower",
    f"surname character {_PEOPLE}": f"{_NAMES} {_PEOPLE}",
    "surname": "town river island mountain",
    "town river island mountain": "town surname",
    "town": "capital island football-club",
    "island": "country",
    "football-club": "town capital",
    "character film song book": "character film song book girl-name boy-name historical-figure game",
    "brand": "car-make sweet drink game surname",
    "car-make vehicle": "car-make",
    "animal": "bird fish insect dog-breed",
    "tree flower": "tree flower fruit spice",
    "fruit vegetable spice": "fruit vegetable spice tree",
    "dish": "fruit vegetable sweet fish",
    "sweet": "dish brand",
    "drink": "fruit brand",
    "colour": "flower fruit spice",
    "kitchen": f"{_FOOD} fish furniture tool",
    "furniture tool": "kitchen",
    "game sport hobby": "game sport hobby",
    "hobby": "instrument",
    "baking topping breakfast": f"{_FOOD} fish kitchen brand",
    "toy": "game character vehicle instrument animal brand sport tool",
    "pet": _ANIMALS,
    "shop": "brand job",
    "holiday-place": _PLACES,
    "tv comic": "character film book game",
    "bathroom": "furniture clothing brand tool kitchen",
    "school": "furniture tool job sport game hobby language instrument",
    "garden farm beach": f"{_ANIMALS} tree flower fruit vegetable spice tool vehicle furniture game",
    "farm": "job",
    "beach camping": "clothing sport sweet drink fruit",
    "camping": f"{_FOOD} tool kitchen game",
    "christmas": f"{_FOOD} song film character",
    "typical": f"{_FOOD} {_PEOPLE} {_PLACES} {_ANIMALS} clothing sport hobby brand character",
    "chore": "hobby",
}


def sort_of(category: str) -> Sort:
    return _SORT_OF.get(category, Sort.OTHER_NAME)


def related_to(category: str) -> set[str]:
    """A player's own category may hold words of any list."""
    if category not in _SORT_OF:
        return set(_SORT_OF)
    lenders = (lenders.split() for borrowers, lenders in _BORROWS.items() if category in borrowers.split())
    return {category}.union(*lenders)
