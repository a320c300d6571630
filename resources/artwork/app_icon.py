"""The application icon: two cards on felt, with signs large enough for 16 pixels."""

from artwork.palette import CLASSIC, PAPER
from artwork.paths import placed
from artwork.signs import SIGNS
from artwork.svg import at, document, element, gradient, group, patch, rect


def draw() -> str:
    return document(
        256,
        256,
        element("defs", gradient("felt", "#2fa866", "#126238")),
        rect(10, 14, 236, 234, 50, fill="#0b4426"),
        rect(10, 8, 236, 234, 50, fill="url(#felt)"),
        _card(at(97, 122, turn=-14), "#f1efe9", _sign("heart", -21, -38, 0.54)),
        _card(at(156, 130, turn=10), PAPER, _sign("spade", 0, 0, 0.94)),
    )


def _sign(suit: str, x: float, y: float, scale: float) -> str:
    return patch(placed(SIGNS[suit], x, y, scale), CLASSIC[suit].sign)


def _card(place: str, paper: str, face: str) -> str:
    shadow = rect(-61, -80, 120, 166, 16, fill="#04240f", fill_opacity=0.35)
    return group(shadow, rect(-57, -80, 114, 160, 13, fill=paper), face, transform=place)
