"""The court cards."""

from artwork.palette import Livery
from artwork.svg import at, use


def court(name: str, suit: str, livery: Livery) -> str:
    return use(
        f"glyph{11 + ['jack', 'queen', 'king'].index(name)}", transform=at(0, 0, 1.2), fill=livery.cloth
    )
