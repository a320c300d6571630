"""The two-headed court figures. The origin is the centre of the card."""

from artwork import jack, king, queen, regalia
from artwork.palette import GOLD, INK, PAPER, Livery
from artwork.paths import along, oval
from artwork.svg import at, group, patch, pen, rect, shape, use
from artwork.trimmings import BEAD, OUTLINE

_ROBES = {"jack": jack.robe, "queen": queen.robe, "king": king.robe}
_HEADS = {"jack": jack.head, "queen": queen.head, "king": king.head}
_LOOKS_RIGHT = {
    ("king", "spade"),
    ("king", "diamond"),
    ("queen", "club"),
    ("queen", "heart"),
    ("jack", "spade"),
    ("jack", "diamond"),
}


def court(name: str, suit: str, livery: Livery) -> str:
    half = f"half_{name}_{suit}"
    return (
        rect(-62, -168, 124, 336, 62, fill=livery.backdrop)
        + group(_half(name, suit, livery), id=half)
        + use(half, transform="rotate(180)")
        + _belt(suit, livery)
    )


def _half(name: str, suit: str, livery: Livery) -> str:
    head = _HEADS[name](suit, livery)
    if (name, suit) in _LOOKS_RIGHT:
        head = group(head, transform="scale(-1 1)")
    held = group(_held(name, suit, livery), regalia.hand(livery), transform=at(76, 147))
    return pen(INK, OUTLINE, _ROBES[name](suit, livery), head, held, transform=at(0, -175))


def _held(name: str, suit: str, livery: Livery) -> str:
    if name == "king":
        return regalia.sword(livery)
    return regalia.flower(suit, livery) if name == "queen" else regalia.polearm(suit, livery)


def _belt(suit: str, livery: Livery) -> str:
    """Hides the seam between the halves; its clasp bears the suit."""
    return pen(
        INK,
        OUTLINE,
        rect(-106, -4.5, 212, 9, 4.5, fill=GOLD),
        patch(along("M-104 0L104 0", BEAD, 20), livery.fold),
        shape(oval(0, 0, 19), GOLD),
        shape(oval(0, 0, 15), PAPER, stroke_width=1),
    ) + use(suit, transform=at(0, 0, 0.2))
