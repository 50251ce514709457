"""An answer's standing in a player's words, for the window and the command line alike."""

from typing import NamedTuple

from game.engine.gruble.answers import Fault
from game.engine.gruble.finding import Doubt, Finding, Mark
from game.engine.gruble.proposal import Proposal
from game.engine.gruble.state import SheetBox, State
from game.engine.gruble.verdict import Verdict
from game.language import N_, _

HIDDEN = "•••••"

_DOUBTS = {
    Doubt.UNLISTED: N_("not in our lists"),
    Doubt.NO_LIST: N_("there is no list for this card"),
    Doubt.KIND_OF: N_("only {word} is listed"),
    Doubt.NOT_IN_FULL_LIST: N_("not in our list, which is complete"),
    Doubt.OWN_TITLE: N_("that is the card's own title"),
    Doubt.MEANT_OTHER_LETTER: N_("{word} does not start with {letter}"),
    Doubt.COARSE: N_("may be a coarse word"),
    Doubt.GIVEN_UP: N_("looks like giving up"),
}
# What one word of each classic list is.
_ONE_OF = {
    "girl-name": N_("a girl's name"),
    "boy-name": N_("a boy's name"),
    "surname": N_("a surname"),
    "country": N_("a country"),
    "capital": N_("a capital"),
    "town": N_("a town"),
    "river": N_("a river"),
    "island": N_("an island"),
    "mountain": N_("a mountain"),
    "animal": N_("an animal"),
    "bird": N_("a bird"),
    "fish": N_("a fish"),
    "insect": N_("an insect"),
    "tree": N_("a tree"),
    "flower": N_("a flower"),
    "dog-breed": N_("a dog breed"),
    "body-part": N_("a body part"),
    "fruit": N_("a fruit"),
    "vegetable": N_("a vegetable"),
    "spice": N_("a spice"),
    "dish": N_("a dish"),
    "sweet": N_("a sweet"),
    "drink": N_("a drink"),
    "clothing": N_("clothing"),
    "furniture": N_("furniture"),
    "tool": N_("a tool"),
    "kitchen": N_("a kitchen thing"),
    "vehicle": N_("a vehicle"),
    "car-make": N_("a make of car"),
    "game": N_("a game"),
    "instrument": N_("an instrument"),
    "brand": N_("a brand"),
    "job": N_("a job"),
    "author": N_("an author"),
    "musician": N_("a musician"),
    "athlete": N_("an athlete"),
    "historical-figure": N_("a historical figure"),
    "character": N_("a character"),
    "film": N_("a film"),
    "song": N_("a song"),
    "book": N_("a book"),
    "sport": N_("a sport"),
    "hobby": N_("a hobby"),
    "language": N_("a language"),
    "colour": N_("a colour"),
    "football-club": N_("a football club"),
}


class LookedUp(NamedTuple):
    fits: bool | None
    """None if only the table can say."""
    text: str


def box_title(state: State, box: SheetBox) -> str:
    title = state.components.title(state.categories[box.column - 1])
    return _("{category}, starting with {letter}").format(category=title, letter=state.letters[box.row - 1])


def look_up(verdict: Verdict, word: str) -> LookedUp:
    """What the referee would make of it as an answer in this box."""
    referee = verdict.referee
    proposal = Proposal(referee, [word], verdict.letter, classroom=verdict.state.options.classroom)
    finding, text = proposal.findings[0], finding_text(proposal, 0)
    if finding.mark is Mark.KNOWN and not finding.remembered:
        text = _("it is in our list for this card")
    elif finding.doubt in (Doubt.UNLISTED, Doubt.NO_LIST) and referee.dictionary.has(referee.key(word)):
        text = _("{finding}. It is in the dictionary").format(finding=text)
    return LookedUp(None if finding.is_doubtful else finding.counts, f"{text[:1].upper()}{text[1:]}.")


def finding_text(proposal: Proposal, seat: int) -> str:
    finding, letter = proposal.findings[seat], proposal.letter
    if finding.fault:
        faults = {
            Fault.BLANK: _("left it blank"),
            Fault.ONE_LETTER: _("only one letter"),
            Fault.OTHER_LETTER: _("does not start with {letter}") if letter else _("has no letters"),
            Fault.NONSENSE: _("not a word"),
        }
        return faults[finding.fault].format(letter=letter)
    if finding.remembered:
        return _("accepted before") if finding.mark is Mark.KNOWN else _("refused before")
    word = finding.listed_word or proposal.meant(seat).strip()
    word = HIDDEN if proposal.hides(word) else word
    if finding.listed_in:
        return _listing_text(finding, word, proposal.referee.category)
    if finding.hint and finding.doubt is Doubt.UNLISTED:
        return _("not in our lists, but {word} is").format(word=finding.hint)
    if finding.doubt:
        return _(_DOUBTS[finding.doubt]).format(word=word, letter=letter)
    if finding.mark is Mark.KNOWN:
        return _("an open card") if proposal.referee.is_open else _("known")
    return (_("meant {word}") if finding.mark is Mark.NEAR else _("a slip for {word}")).format(word=word)


def _listing_text(finding: Finding, word: str, category: str) -> str:
    one = _(_ONE_OF[finding.listed_in])
    if finding.counts:
        return _("{word} is listed as {one}").format(word=word, one=one)
    if finding.hint:
        return _("{word} is listed as {one}; perhaps {other} was meant").format(word=word, one=one, other=finding.hint)
    if category not in _ONE_OF:
        return _("{word} is listed as {one}, but not for this card").format(word=word, one=one)
    return _("{word} is listed as {one}, not {other}").format(word=word, one=one, other=_(_ONE_OF[category]))
