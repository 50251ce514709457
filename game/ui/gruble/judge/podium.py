"""The end: the best on a podium, and the awards that their sheets have earned."""

from functools import lru_cache

from game.engine.gruble.awards import Award, InTune, RarestWord, awards
from game.engine.gruble.scoring import has_sheets_left, match_totals, places, totals
from game.engine.gruble.state import State
from game.language import _, listed, ngettext
from game.session.gruble.award_texts import award_words
from game.ui.common.celebration import crowning
from game.ui.common.characters import avatar
from game.ui.gruble import colours
from game.ui.gruble.labels import members_text
from game.ui.gruble.table import GrubleTable
from game.ui.kit import svg
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.svg import Figure
from game.ui.kit.text.typeset import printable, width_of
from game.ui.kit.theme import FOREST, GOLD, INK, NOTE, PEN, TEAL, WHITE, black, bold, display
from game.ui.kit.timeline import between
from game.ui.kit.widgets.controls import caption
from game.ui.kit.widgets.shapes import glow, header, slab

_CEREMONY = 3.0
_STEPS = {1: (1, GOLD), 2: (0.78, colours.SILVER), 3: (0.6, colours.BRONZE)}
"""By place: how tall, and of what."""


def winners_text(table: GrubleTable) -> str:
    state = table.state
    names = [name for name, place in zip(table.names, places(_points(state)), strict=True) if place == 1]
    if len(names) > 2:
        return _("{count} players share the win!").format(count=len(names))
    if has_sheets_left(state):
        text = ngettext("{names} wins this sheet!", "{names} share this sheet!", len(names))
    elif state.options.match:
        text = ngettext("{names} wins the match!", "{names} share the match!", len(names))
    else:
        text = ngettext("{names} wins!", "{names} share the win!", len(names))
    return text.format(names=listed(names))


def draw_podium(ui: Frame, table: GrubleTable, room: Box) -> None:
    earned, progress = awards(table.state, table.lexicon), ui.towards("ceremony", 1, _CEREMONY, start=0)
    if earned:
        room, shelf = room.down(REST, ui.prefs.by_text(136, 168), gap=10)
        for number, (award, box) in enumerate(zip(earned, shelf.columns(len(earned), 10), strict=True)):
            with ui.faded(between(progress, 0.8 + 0.06 * number, 0.87 + 0.06 * number)):
                _draw_award(ui, table, award, box)
    slab(ui, room, TEAL, 15, 3)
    ui.figure(_rays(room.w - 3, room.h - 3), room.at(1.5, 1.5))
    title, floor = room.inset(16, 0).down(72, REST)
    ui.text(winners_text(table), title.inset(0, 6), held_to(ui, black(42, WHITE), 47), "centre")
    points = _points(table.state)
    ranks = places(points)
    best = sorted((seat for seat in table.seats if ranks[seat] in _STEPS), key=ranks.__getitem__)
    # The winner stands in the middle, and the others fall away to either side.
    order = best[1::2][::-1] + best[::2]
    row = floor.middle(min(floor.w, 236 * len(order)))
    with ui.clipped(room.inset(1.5)):
        for seat, column in zip(order, row.columns(len(order), 6), strict=True):
            risen = between(progress, 0.2 * (3 - ranks[seat]), 0.2 * (3 - ranks[seat]) + 0.35)
            _draw_step(ui, table, seat, column.moved(0, round(column.h * (1 - risen))), ranks[seat], points[seat])


@lru_cache(maxsize=4)
def _rays(w: float, h: float) -> Figure:
    """They fan out from behind the winner."""
    side = [h * share for share in (0.88, 0.66, 0.44, 0.22)]
    rim = [(0.0, y) for y in side] + [(w * n / 11, 0.0) for n in range(1, 11)] + [(w, y) for y in reversed(side)]
    wedges = (svg.polygon([(w / 2, h), one, other]) for one, other in zip(rim[::2], rim[1::2], strict=True))
    return Figure(svg.path("".join(wedges), svg.paint(colours.DARK_TEAL)), Box(0, 0, w, h))


def _points(state: State) -> list[int]:
    """The sheet's own while a match goes on."""
    return totals(state) if has_sheets_left(state) else match_totals(state)


def _draw_step(ui: Frame, table: GrubleTable, seat: int, column: Box, place: int, points: int) -> None:
    share, metal = _STEPS[place]
    step = column.foot(max(92, round(column.h * 0.44 * share)))
    size = round(min(column.w, column.h * (0.45 if place == 1 else 0.4)))
    centre = step.cx, step.y - size / 2 + 4
    if place == 1:
        glow(ui, centre, size * 0.4, colours.MINT_GLOW, 12, 0.7)
    header(ui, step._replace(h=step.h + 6), metal, 12, 3)
    ui.standing_art(table.mascot(seat).art + "#cheer" * (place == 1), centre, size, 0.02 * ui.breath())
    if place == 1:
        crowning(ui, (step.cx, step.y - size * 1.02), size * 0.36)
    members, small = members_text(table.state.seats[seat].members), held_to(ui, bold(15), 19)
    members *= step.h > 108 and width_of(members, ui.grown(small)) <= step.w - 12
    face = step.inset(6, 5).middle(h=min(step.h - 10, 100 + 24 * bool(members)))
    name, team, score = face.down(REST, 24 * bool(members), 40)
    ui.add(Node(f"place/{seat}", step, _("Place {number}").format(number=place)))
    ui.text(table.names[seat], name, held_to(ui, black(28 if step.w > 150 else 19), 33), "centre")
    ui.text(members, team, small, "centre")
    text = ngettext("{count} point", "{count} points", points).format(count=points) if step.w > 150 else str(points)
    ui.text(text, score, held_to(ui, display(25, INK), 30), "centre")


def _draw_award(ui: Frame, table: GrubleTable, award: Award, box: Box) -> None:
    words = award_words(table.state, table.names, award)
    if isinstance(award, RarestWord):
        glyph, colour = "star", FOREST
    else:
        glyph, colour = ("equal", colours.BLUE) if isinstance(award, InTune) else ("column", colours.DARK_BRONZE)
    ours = _("Our own award. It gives no points.")
    ui.add(Node(f"award/{glyph}", box, f"{words.why}\n{ours}"))
    band, rest = box.down(34, REST)
    slab(ui, box, WHITE, 14, 3)
    header(ui, band, colour, 14, 3)
    caption(ui, band.inset(8, 2), words.title, held_to(ui, display(18, WHITE), 22), glyph)
    faces, text = rest.inset(9, 6).across(58 if len(words.seats) == 1 else 44, REST, gap=9)
    for seat, face in zip(words.seats, faces.rows(len(words.seats), 3), strict=True):
        avatar(ui, table.mascot(seat), face.centre, min(face.w, face.h), "cheer")
    feat, detail = text.down(REST, ui.prefs.by_text(38, 46))
    ui.text(printable(words.feat), feat, held_to(ui, bold(24, PEN), 29))
    ui.text(printable(words.detail), detail, held_to(ui, bold(15, NOTE), 19), top=True)
