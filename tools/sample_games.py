"""Games to show in the gallery, each stopped at a telling moment."""

import json
import random
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from game.engine import Match
from game.engine.gruble.state import BOXES
from game.engine.gruble.verdict import Verdict
from game.engine.grumblestone.moves import Assign, Deal, End, Place, Roll, Smash, Strike
from game.engine.grumblestone.state import State
from game.storage.gruble import gruble_set
from game.storage.gruble_dictionaries import full_lexicon

Record = dict[str, Any]

EXAMPLES = Path(__file__).resolve().parent.parent / "tests" / "examples"
NAMES = ("Mum", "Dad", "Grandpa", "Granny", "Big sister", "Uncle", "Cousin", "Neighbour")
CLASS = (
    "Ada, Aksel, Alma, Amir, Anna, Astrid, Elias, Ella, Emil, Emma, Filip, Frida, Hedda, Henrik, Ingrid, Isak, Jakob, "
    "Leah, Liam, Lucas, Maja, Nora, Oliver, Olivia, Oskar, Sara, Sofie, Theo, Åse"
)
LONGEST_NAMES = tuple(f"WWWWWWWWWWWWWWW{letter}" for letter in "ÆØÅWMQOG")
LONGEST_ANSWER = "Pneumonoultramicroscopic silicovolcanoconiosis pudding, warm"

_GREED = (Place, (Assign, Strike, Smash), (Deal, Roll, End))

_SHEET = (("B", 0, "animal"), ("M", 1, "dish"), ("P", 3, "capital"), ("S", 0, "job"), ("T", 3, "instrument"))
SHEETS = (
    "Badger Moose Panda Sloth Tractor Bagel Meatballs Pancake Soup Taco Berlin Madrid Paris Seoul Tokyo "
    "Baker Miner Pilot - Teacher Banjo Mandolin Piano Sitar Tuba",
    "Bear Moose Panda Seal Tiger Burger meatballs Pankake Stew Toast Bern Moscow Paris Sofia Tirana "
    "Builder Mechanic Plumber Sailor Tailor Bass - Piccolo Saxophone Trumpet",
    "Bat Mouse - Snake Tapir Borscht - Rubble Sushi Taco Berlin - Prague Stockholm - "
    "Butcher Model Pilot Singer Teacher Bongo Marimba Piano - Triangle",
    "Bear Mole Puma Swan Toad Biryani Moussaka Paella Salad Tagine Bogotá Manila - Santiago Tallinn "
    "Barber Midwife Potter Surgeon Tutor Bugle Maracas Panpipes Sitar Timpani",
)


def example(name: str, names: Sequence[str] = NAMES) -> Record:
    record: Record = json.loads((EXAMPLES / f"{name}.json").read_text(encoding="utf-8"))
    record["seats"] = [{**seat, "name": name} for seat, name in zip(record["seats"], names, strict=False)]
    return record


def fight_until(name: str, wanted: Callable[[State], bool], names: Sequence[str] = NAMES) -> Record:
    """An example game, cut at the last position that is `wanted`."""
    return cut(example(name, names), wanted)


def giant_fight(
    giant: str, power: str | None, golems: Sequence[str], names: Sequence[str] = NAMES, seed: int = 1
) -> Record:
    """A whole fight with the set of an example, so that tuning the shipped sets changes nothing. Played greedily."""
    record = example("giant-alone", names)
    card = {**record["components"]["giants"]["old-crag"], "price": [6, 8, 10, 12], "rage_every": 2, "tiles": 3}
    card |= {"hearts": [24, 45, 65, 85]} | ({"power": power} if power else {})
    seats = [{"name": name, "golem": golem} for name, golem in zip(names, golems, strict=False)]
    components = {**record["components"], "slot_costs": [1, 2, 2, 3, 3], "giants": {giant: card}}
    header = {"seed": seed, "options": {"giant": giant}, "seats": seats, "components": components}
    match, luck = Match.from_record({**record, **header, "moves": []}), random.Random(seed)
    while moves := match.rules.legal_moves(match.state):
        liked = next(found for kinds in _GREED if (found := [move for move in moves if isinstance(move, kinds)]))
        match.advance(luck.choice(liked))
    return match.to_record()


def cut(record: Record, wanted: Callable[[State], bool]) -> Record:
    steps = Match.from_record(record).steps
    last = max(number for number, step in enumerate(steps) if wanted(step.state))
    return {**record, "moves": record["moves"][: last + 1]}


def word_game(
    players: int,
    *,
    turns: int = 5,
    finished: bool = False,
    judged: int = 0,
    on_paper: Sequence[int] = (),
    on_phones: Sequence[int] = (),
    bots: Mapping[int, str] = {},
    crowded: bool = False,
    then: Sequence[Record] = (),
) -> Record:
    """Gruble after so many turns of building. If `crowded`, every name and many answers are at their longest."""
    names, luck = LONGEST_NAMES if crowded else NAMES, random.Random(players)
    seats = [
        {"name": names[seat], "paper": seat in on_paper, "phone": seat in on_phones, "bot": bots.get(seat)}
        for seat in range(players)
    ]
    header = {"format": 1, "game": "gruble", "seed": 7, "options": {"seconds": 300}, "seats": seats}
    match = Match.from_record({**header, "components": gruble_set("en"), "moves": []})
    for letter, die, card in _SHEET[:turns]:
        match.play({"do": "roll", "die": die, "face": letter})
        match.play({"do": "draw", "card": card})
    for seat in range(players if finished else 0):
        for box in BOXES if seat not in on_paper else ():
            text = (
                SHEETS[seat if seat < len(SHEETS) else luck.randrange(len(SHEETS))].split()[BOXES.index(box)].strip("-")
            )
            if crowded and luck.random() < 0.4:
                text = _SHEET[box.row - 1][0] + LONGEST_ANSWER[1:]
            match.play({"do": "write", "seat": seat, "row": box.row, "column": box.column, "text": text})
        match.play({"do": "finish", "seat": seat})
    lexicon = full_lexicon(match.state.components)
    for box in BOXES[:judged]:
        match.advance(Verdict.of(match.state, box, lexicon).move)
    for move in then:
        match.play(move)
    return match.to_record()
