"""Puts games on the screen, and plays moves there with the mouse."""

from game.engine.grumblestone.tiles import cornered
from game.ui.grumblestone.layout import cell_box
from tests.support import gruble
from tests.support.grumblestone import MARKET, Golem, a_record
from tools.visitor import grip_of

DEAL = {"do": "deal", "drawn": list(MARKET)}


def at(row, column):
    return cell_box((row, column)).centre


def a_turn(visitor, *, rivals=1, moves=(), **mine):
    return visitor.open(a_record(Golem(**mine), *[Golem()] * rivals, moves=[DEAL, *moves]))


def a_tumble(visitor, dice=(2, 5), *, moves=(), **details):
    return a_turn(visitor, moves=[{"do": "roll", "dice": list(dice)}, *moves], **details)


def a_shop(visitor, *, grumbles=12, moves=(), **details):
    """The slots hold sword, coin, blank, pair and hook, for 3, 4, 4, 5 and 5."""
    fired = {"do": "assign", "rows": [2], "columns": [5]}
    return a_tumble(visitor, moves=[fired, *moves], grumbles=grumbles, **details)


def lift(visitor, session, tile, over):
    """Holds the tile by its first cell."""
    visitor.hold(grip_of(session.state, tile), over)


def lay(visitor, session, move):
    """A gift goes by way of the ally."""
    lift(visitor, session, move.tile, f"ally/{move.seat}" if move.name == "give" else at(*move.cells[0]))
    visitor.point_at(at(*move.cells[0]))
    for key in "rrrrfrrr":
        if cornered(visitor.stage.pointer.carried.offsets) == cornered(move.cells):
            break
        visitor.key(key)
    visitor.release()
    visitor.settle()


def last_move(session):
    return session.match.to_record()["moves"][-1]


def move_count(session):
    return len(session.match.steps)


def a_writer(visitor, seats=2, **details):
    """The first shift's clock is running."""
    session = visitor.open(gruble.a_record(seats, moves=gruble.sheet_moves(), **details))
    visitor.click("start")
    return session


def a_judging(visitor, *answers):
    """The first box, B and Animal, face up. Each answer is a text, or `PAPER`."""
    seats = [gruble.PAPER if answer is gruble.PAPER else {} for answer in answers]
    moves = gruble.sheet_moves()
    for seat, answer in enumerate(answers):
        if answer is not gruble.PAPER:
            moves.append({"do": "write", "seat": seat, "row": 1, "column": 1, "text": answer})
        moves.append({"do": "finish", "seat": seat})
    session = visitor.open(gruble.a_record(seats, moves=moves))
    visitor.click("start")
    return session
