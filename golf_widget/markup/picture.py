"""A still picture of a position, in SVG."""

from html import escape

from ..game.cards import SIGNS, Card
from ..game.position import Position
from ..game.scoring import column_score, columns, is_pair

_CARD_W, _CARD_H, _GAP, _EDGE = 44, 60, 6, 16
_SEAT_W = 3 * (_CARD_W + _GAP) + 2 * _GAP + 4
_CLOTH, _GOLD, _MINT = "#14603c", "#ffd75e", "#8ff0b4"


def draw(position: Position) -> str:
    seats = len(position.names)
    parts = [_seat(position, seat, _EDGE + seat * (_SEAT_W + _GAP * 2)) for seat in range(seats)]
    left = _EDGE + seats * (_SEAT_W + _GAP * 2) + _GAP
    parts.append(_middle(position, left))
    width, height = left + 2 * _CARD_W + 3 * _GAP + _EDGE + 8, 240
    hole = f"Hole {position.hole} of {position.holes}. " if position.hole else ""
    parts.append(_text(_EDGE, height - 14, hole + _status(position), anchor="start", size=13))
    for rule in position.rules.to_text().split(", ") if position.rules.house_rules else ():
        parts.append(_text(_EDGE, height, rule, anchor="start"))
        height += 16
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" role="img" '
        f'style="max-width:100%;height:auto" font-family="system-ui,sans-serif">'
        f"<title>{escape(position.to_text())}</title>"
        f'<rect width="{width}" height="{height}" rx="14" fill="{_CLOTH}"/>{"".join(parts)}</svg>'
    )


def _status(position: Position) -> str:
    if position.is_over:
        return "The hole is over."
    task = (
        "turn up a card" if position.is_opening or position.discarded else "place the card" if position.held else "draw"
    )
    return f"{_short(position.names[position.turn])} to {task}{'' if position.out is None else ': last turn'}."


def _short(name: str) -> str:
    name = "".join(letter for letter in name if letter.isprintable() or letter == "\u200d")
    return name if len(name) <= 16 else name[:15] + "…"


def _seat(position: Position, seat: int, left: int) -> str:
    layout = position.layouts[seat]
    to_move = seat == position.turn and not position.is_over
    edge = f' stroke="{_GOLD}" stroke-width="2"' if to_move else ""
    notes = [f"{'scores' if position.is_over else 'showing'} {position.showing[seat]}"]
    notes += [f"total {position.totals[seat]}"] if position.totals else []
    notes += ["out"] if seat == position.out else []
    parts = [
        f'<rect x="{left}" y="{_EDGE}" width="{_SEAT_W}" height="188" rx="10" fill="#0c472b"{edge}/>',
        _text(left + _SEAT_W / 2, 36, _short(position.names[seat]), size=14, fill=_GOLD if to_move else "#fff"),
        _text(left + _SEAT_W / 2, 53, " · ".join(notes)),
    ]
    for column, cards in enumerate(columns(layout)):
        x = left + _GAP + 5 + column * (_CARD_W + _GAP)
        parts += [_card(card, x, 64 + row * (_CARD_H + _GAP)) for row, card in enumerate(cards)]
        if is_pair(*cards):
            parts.append(f'<circle cx="{x + _CARD_W / 2}" cy="127" r="9" fill="{_MINT}" stroke="{_CLOTH}"/>')
            parts.append(_text(x + _CARD_W / 2, 131, str(column_score(*cards, position.rules)), fill="#06301c"))
    return "".join(parts)


def _middle(position: Position, left: int) -> str:
    right, centre = left + _CARD_W + 3 * _GAP, _CARD_W / 2
    parts = [
        _text(left + centre, 32, f"Stock {position.stock_size}"),
        _card(None, left, 40) if position.stock_size else _space(left, 40),
        _text(right + centre, 32, "Pile"),
        _card(position.pile[-1], right, 40) if position.pile else _space(right, 40),
    ]
    if position.held:
        x = (left + right) // 2
        parts += [_text(x + centre, 124, "Drawn" if position.drawn else "Taken"), _card(position.held, x, 132)]
    return "".join(parts)


def _box(x: int, y: int, paint: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{_CARD_W}" height="{_CARD_H}" rx="5" {paint}/>'


def _space(x: int, y: int) -> str:
    return _box(x, y, 'fill="none" stroke="#fff" stroke-opacity=".5" stroke-dasharray="4 3"')


def _card(card: Card | None, x: int, y: int) -> str:
    if card is None:
        diamond = f'<path d="M{x + 22} {y + 16}l10 14-10 14-10-14z" fill="none" stroke="#f3c9c9"/>'
        return _box(x, y, 'fill="#9c2433" stroke="#fff" stroke-width="2"') + diamond
    ink = "#c21b2c" if card.suit in "dhr" else "#1b1d22"
    rank = _text(x + _CARD_W / 2, y + 26, card.rank, size=22, fill=ink)
    sign = _text(x + _CARD_W / 2, y + 49, SIGNS[card.suit] + "\ufe0e", size=22, fill=ink)
    return _box(x, y, 'fill="#fffdf7"') + rank + sign


def _text(x: float, y: float, text: str, size: int = 11, fill: str = "#fff", anchor: str = "middle") -> str:
    style = f'font-size="{size}" font-weight="600" fill="{fill}" text-anchor="{anchor}"'
    return f'<text x="{x}" y="{y}" {style}>{escape(text)}</text>'
