"""An answer's standing in a player's words, for the window and the command line alike."""

from game.engine.gruble.answers import Fault
from game.engine.gruble.referee import Finding, Mark
from game.language import _


def finding_text(finding: Finding, letter: str) -> str:
    if finding.fault:
        faults = {
            Fault.BLANK: _("left it blank"),
            Fault.ONE_LETTER: _("only one letter"),
            Fault.OTHER_LETTER: _("does not start with {letter}") if letter else _("has no letters"),
        }
        return faults[finding.fault].format(letter=letter)
    if finding.remembered:
        return _("accepted before") if finding.mark is Mark.KNOWN else _("refused before")
    if finding.mark is Mark.NEAR:
        return _("meant {word}?").format(word=finding.suggestion)
    return _("known") if finding.mark is Mark.KNOWN else _("not in our lists")
