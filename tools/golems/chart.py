"""The manual's chart: each golem's wins, with their intervals, beside an even share."""

from game.bots.grumblestone.figures import Figures

_LABELS, _PANEL, _ROW, _TOP = 96, 220, 28, 44
_LEEWAY = 0.1
_REACH = 0.14
"""Each panel runs this far to either side of an even share."""


def chart(by_players: dict[int, Figures]) -> str:
    golems = sorted(next(iter(by_players.values())).games_by_golem)
    width, bottom = _LABELS + _PANEL * len(by_players), _TOP + _ROW * len(golems)
    parts = [f'<rect width="{width}" height="{bottom + 32}" rx="12" fill="#fff6e0"/>']
    parts += [_text(14, _TOP + _ROW * (n + 0.65), golem.title(), "start") for n, golem in enumerate(golems)]
    for number, (players, figures) in enumerate(by_players.items()):
        parts += _panel(figures, golems, 1 / players, _LABELS + _PANEL * (number + 0.5), bottom)
        parts.append(_text(_LABELS + _PANEL * (number + 0.5), 28, f"Wins with {players} players"))
    size = f'viewBox="0 0 {width} {bottom + 32}" width="{width}" font-family="sans-serif" font-size="14"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *parts, "</svg>\n"])


def _panel(figures: Figures, golems: list[str], even: float, middle: float, bottom: float) -> list[str]:
    def x(rate: float) -> float:
        return round(middle + (rate - even) / _REACH * (_PANEL / 2 - 10), 1)

    least, most = even - _LEEWAY, even + _LEEWAY
    band = f'x="{x(least)}" y="{_TOP}" width="{x(most) - x(least):.1f}" height="{bottom - _TOP}"'
    parts = [f'<rect {band} fill="#d5efc4"/>', f'<path d="M{middle} {_TOP}V{bottom}" stroke="#2f6e3a"/>']
    parts += [_text(x(rate), bottom + 20, f"{rate:.0%}") for rate in (least, even, most)]
    for number, golem in enumerate(golems):
        share, y = figures.golem(golem), _TOP + _ROW * (number + 0.5)
        low, high = share.interval
        parts.append(f'<path d="M{x(low)} {y}H{x(high)}" stroke="#2b1a33" stroke-width="2"/>')
        parts.append(f'<circle cx="{x(share.rate)}" cy="{y}" r="5" fill="#ffc933" stroke="#2b1a33" stroke-width="2"/>')
    return parts


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y:.1f}" text-anchor="{anchor}" fill="#2b1a33">{text}</text>'
