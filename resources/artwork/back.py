"""The back of the cards. The origin is the centre of the card."""

from artwork.palette import GOLD, NAVY, PAPER
from artwork.paths import around, oval, scattered, symmetric
from artwork.svg import at, circle, line, patch, pen, rect

_TILE_BLUE = "#2f5cab"
_PALE_BLUE = "#a9c4ee"
_PITCH = 24.5
_COLUMNS, _ROWS = 8, 12


def back() -> str:
    return (
        rect(-114, -164, 228, 328, 8, fill=NAVY)
        + rect(-108, -158, 216, 316, 4, fill="none", stroke=GOLD, stroke_width=2)
        + _field()
        + _medallion()
    )


def _field() -> str:
    """Interlocking circles: a four-pointed star on each tile, a lozenge where four tiles meet."""
    star = "M0-12.3Q2-2 12.3 0Q2 2 0 12.3Q-2 2-12.3 0Q-2-2 0-12.3Z"
    lozenge = "M0-5L5 0L0 5L-5 0Z"
    return (
        rect(-102, -151, 204, 302, 1, fill=_TILE_BLUE)
        + _tiled(star, _COLUMNS, _ROWS, _PALE_BLUE)
        + _tiled(lozenge, _COLUMNS - 1, _ROWS - 1, NAVY)
    )


def _tiled(motif: str, columns: int, rows: int, colour: str) -> str:
    strip = scattered(motif, [((column - (columns - 1) / 2) * _PITCH, 0) for column in range(columns)])
    return "".join(
        patch(strip, colour, transform=at(0, (row - (rows - 1) / 2) * _PITCH)) for row in range(rows)
    )


def _medallion() -> str:
    cartouche = symmetric("M0-98C12-72 66-58 66 0C66 58 12 72 0 98")
    petal = "M0-13C-9-22-8-34 0-46C8-34 9-22 0-13Z"
    ray = "M0-26C-4-32-3-38 0-44C3-38 4-32 0-26Z"
    finial = "M0-80C7-70 7-64 0-56C-7-64-7-70 0-80Z"
    return pen(
        GOLD,
        2.5,
        line(cartouche, 11, NAVY),
        patch(cartouche, NAVY),
        line(cartouche, 2.5),
        circle(0, 0, 52, fill="none", stroke_width=1.2),
        patch(around(petal, 8), PAPER),
        patch(around(ray, 8, start=22.5) + around(finial, 2) + oval(0, 0, 9), GOLD),
        patch(around("M0-21C-3-25-3-30 0-36C3-30 3-25 0-21Z", 8) + oval(0, 0, 4), _TILE_BLUE),
    )
