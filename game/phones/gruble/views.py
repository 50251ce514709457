"""What one phone is told. Of another seat's sheet, it is only ever told what the big screen shows."""

from typing import Any

from msgspec.structs import asdict

from game.engine.gruble.scoring import has_sheets_left, match_totals, match_winners, points_for, standing_in, totals
from game.engine.gruble.state import Phase, State
from game.language import _
from game.phones.gruble.desk import Desk, SheetStatus
from game.storage.gruble import MASCOTS


def view(desk: Desk, phone: str) -> dict[str, Any]:
    table, seat = desk.look(), desk.last_seat_of(phone)
    if seat is None:
        return _joining(desk, table)
    told = {**_player(table, seat), "sheet": desk.sheet_number(seat), "late": _late(desk, phone, seat)}
    if phone not in desk.taken:
        return told | _joining(desk, table)
    boxes, handed_in = desk.sheet(seat)
    state, stage = table.state, _stage(table, seat, handed_in=handed_in)
    told |= {"stage": stage, "left": table.time_left[seat], "revisions": [typed.revision for typed in boxes]}
    told["mayLeave"] = desk.may_leave(seat)
    if stage not in ("writing", "done", "judging", "over"):
        return told
    standings = [standing_in(groups, seat) for groups in state.judgements]
    return told | {
        "sheetLanguage": state.components.language,
        "letters": state.letters,
        "categories": [state.components.title(category) for category in state.categories],
        "words": state.sheets[seat] if seat in state.finished else [typed.text for typed in boxes],
        "marks": [{"standing": mark.name.lower(), "points": points_for(mark, len(state.seats))} for mark in standings],
        "total": totals(state)[seat],
        "won": seat in match_winners(state),
        "hints": table.hints.get(seat, ()),
        "match": _match_text(state, seat),
        "goesOn": has_sheets_left(state),
        "floor": desk.floor.told_to(seat),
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
        "mistake": _("Handed in by mistake? Ask the table to reopen your sheet."),
        "keyboard": _("{name} now writes at the big screen."),
        "computer": _("The computer now plays for {name}."),
        "handedOver": _("The sheet has left this phone."),
        "freed": _("The table has freed {name}'s seat."),
        "you": _("This is {name}'s sheet"),
        "wrongName": _("Not you? Ask the table to free this seat."),
        "unsent": _("Not at the table yet:"),
        "lateWaiting": _("These came late. The table is asked whether they count:"),
        "lateAccepted": _("These came late, and the table lets them count:"),
        "lateRefused": _("These came late, and the table left them out:"),
        "stranded": _("These were for an earlier sheet, and may never have reached the table:"),
        "dismiss": _("Close"),
        "paused": _("Paused"),
        "covered": _("The sheet is covered, and the clock stands still."),
        "bell": _("Pencils down!"),
        "sending": _("Sending your last words…"),
        "timeUp": _("The time is up."),
        "handingIn": _("Handing in…"),
        "field": _("{category}, starting with {letter}"),
        "empty": _("Empty: {count}"),
        "timeLeft": _("Time left"),
        "noLimit": _("No limit"),
        "categories": _("Category cards"),
        "back": _("Back"),
        "next": _("Next"),
        "finish": _("Hand it in"),
        "sure": _("Finished writing?"),
        "final": _("Only the table can reopen the sheet afterwards."),
        "stay": _("Keep writing"),
        "done": _("Handed in. The others are still writing."),
        "judging": _("Look at the big screen. Your points show here."),
        "over": _("The game is over. Stay on this page for a rematch."),
        "between": _("Stay on this page for the next sheet."),
        "hint": _("Hint"),
        "won": _("You win!"),
        "points": _("Points"),
        "object": _("Object"),
        "ballot": _("Objection!"),
        "counts": _("It counts"),
        "countsNot": _("It does not count"),
        "lookUp": _("Look up"),
        "lookUpHint": _("Look a word up"),
        "alone": _("Alone"),
        "shared": _("Shared"),
        "nothing": _("Nothing"),
        "connecting": _("Waiting for the table…"),
        "offline": _("Waiting for the table. Your words are kept on this phone."),
        "stale": _("Waiting for the table. This is the last that it said."),
        "rescan": _("If this lasts, scan the code again."),
        "gone": _("This game has moved on. Scan the code on the big screen."),
    }


def _player(table: SheetStatus, seat: int) -> dict[str, Any]:
    mascot, members = MASCOTS[table.state.mascot(seat)], ", ".join(table.state.seats[seat].members)
    return {"seat": seat, "name": table.names[seat], "mascot": mascot, "members": members}


def _match_text(state: State, seat: int) -> str:
    if not (series := state.options.match):
        return ""
    text = _("Sheet {number} of {count}. Points in the match: {points}.")
    return text.format(number=series.number, count=series.sheets, points=match_totals(state)[seat])


def _joining(desk: Desk, table: SheetStatus) -> dict[str, Any]:
    seats = [{**_player(table, seat), "taken": desk.is_taken(seat)} for seat in table.phone_seats]
    return {"stage": "join", "seats": seats}


def _late(desk: Desk, phone: str, seat: int) -> list[dict[str, Any]]:
    """None once the sheet is open to this phone again, so that it writes them in the usual way."""
    own = [word for word in desk.late if (word.phone, word.seat) == (phone, seat)]
    return [] if desk.is_open_to(phone, seat) else [{**asdict(word.typed), "fate": word.fate} for word in own]


def _stage(table: SheetStatus, seat: int, *, handed_in: bool) -> str:
    if seat not in table.phone_seats:
        return "computer" if table.state.seats[seat].bot else "keyboard"
    if table.state.phase in (Phase.JUDGE, Phase.OVER):
        return "judging" if table.state.phase is Phase.JUDGE else "over"
    if table.running:
        return "done" if handed_in else "writing"
    if handed_in:
        return "resting"
    return "paused" if table.begun else "waiting"
