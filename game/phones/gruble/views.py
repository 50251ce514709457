"""What one phone is told. Nothing of another seat's sheet is ever in it."""

from typing import Any

from game.engine.gruble.scoring import points_for, standing_in, totals, winners
from game.engine.gruble.state import Phase
from game.language import _
from game.phones.gruble.desk import Desk, SheetStatus
from game.storage.gruble import MASCOTS


def view(desk: Desk, seat: int | None) -> dict[str, Any]:
    table = desk.look()
    if seat is None:
        seats = [{**_player(table, other), "taken": desk.is_taken(other)} for other in table.phone_seats]
        return {"stage": "join", "seats": seats}
    if seat not in table.phone_seats:
        return {"stage": "moved", **_player(table, seat)}
    boxes, handed_in = desk.sheet(seat)
    state, stage = table.state, _stage(table, handed_in=handed_in)
    told = {"stage": stage, **_player(table, seat), "left": table.time_left[seat]}
    if stage in ("waiting", "resting"):
        return told
    told["revisions"] = [typed.revision for typed in boxes]
    if stage == "paused":
        return told
    standings = [standing_in(groups, seat) for groups in state.judgements]
    return told | {
        "sheetLanguage": state.components.language,
        "letters": state.letters,
        "categories": [state.components.title(category) for category in state.categories],
        "words": [typed.text for typed in boxes],
        "marks": [{"standing": mark.name.lower(), "points": points_for(mark, len(state.seats))} for mark in standings],
        "total": totals(state)[seat],
        "won": seat in winners(state),
    }


def texts() -> dict[str, str]:
    """The page's own words, in the table's language."""
    return {
        "who": _("Who are you?"),
        "taken": _("taken"),
        "takenHelp": _("If your seat is taken, the table can free it on the big screen."),
        "hello": _("You are in, {name}!"),
        "waiting": _("The clock starts when the table says so."),
        "notMe": _("That is not me"),
        "resting": _("Handed in"),
        "later": _("The others are still writing."),
        "moved": _("{name} now writes at the big screen."),
        "unsent": _("These words did not reach the table. Show them, and let the table decide:"),
        "paused": _("Paused"),
        "covered": _("The sheet is covered, and the clock stands still."),
        "bell": _("Pencils down!"),
        "sending": _("Sending your last words…"),
        "field": _("{category}, starting with {letter}"),
        "empty": _("Empty: {count}"),
        "timeLeft": _("Time left"),
        "noLimit": _("No limit"),
        "categories": _("Category cards"),
        "back": _("Back"),
        "next": _("Next"),
        "finish": _("Hand it in"),
        "sure": _("Finished writing?"),
        "final": _("Nothing can be changed afterwards."),
        "stay": _("Keep writing"),
        "done": _("Handed in. The others are still writing."),
        "judging": _("Look at the big screen. Your points show here."),
        "over": _("The game is over. For a rematch, scan the new code."),
        "won": _("You win!"),
        "points": _("Points"),
        "alone": _("Alone"),
        "shared": _("Shared"),
        "nothing": _("Nothing"),
        "offline": _("No contact with the table. Your words are kept on this phone."),
        "gone": _("This game has moved on. Scan the code on the big screen."),
    }


def _player(table: SheetStatus, seat: int) -> dict[str, Any]:
    return {"seat": seat, "name": table.names[seat], "mascot": MASCOTS[table.state.mascot(seat)]}


def _stage(table: SheetStatus, *, handed_in: bool) -> str:
    if table.state.phase in (Phase.JUDGE, Phase.OVER):
        return "judging" if table.state.phase is Phase.JUDGE else "over"
    if table.running:
        return "done" if handed_in else "writing"
    if handed_in:
        return "resting"
    return "paused" if table.begun else "waiting"
