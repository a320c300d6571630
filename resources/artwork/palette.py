"""The colours of the decks."""

from dataclasses import dataclass, replace

PAPER = "#fffefb"
EDGE = "#9b9da3"
INK = "#221e2e"
WHITE = "#fff"
GOLD = "#f3bf45"
OLD_GOLD = "#c48a1f"
SKIN = "#fde3c8"
SKIN_SHADE = "#f0c19e"
BLUSH = "#f9c2ab"
LIPS = "#cf2f39"
STEEL = "#e9eff5"
STEEL_SHADE = "#a9b8ca"
WOOD = "#9a6234"
LEAF = "#3f9a55"
NAVY = "#1b3a78"


@dataclass(frozen=True)
class Livery:
    """A suit's printing colour, and what its court wears."""

    sign: str
    cloth: str
    fold: str
    trim: str
    backdrop: str


CLASSIC = {
    "club": Livery("#17171c", "#23705c", "#154c40", "#c9353a", "#e6f0e6"),
    "diamond": Livery("#d0162a", "#e0512b", "#ac331c", "#1f6580", "#fdf0d8"),
    "heart": Livery("#d0162a", "#cc2438", "#93152b", "#2a509e", "#fce9e4"),
    "spade": Livery("#17171c", "#36427f", "#222955", "#c9353a", "#e7eaf5"),
}

FOUR_COLOUR = {
    "club": replace(CLASSIC["club"], sign="#0c8034", cloth="#23904a", fold="#146433", trim="#6a3f8f"),
    "diamond": Livery("#1259d4", "#2a70d8", "#1a4a9e", "#e07a24", "#e3effc"),
    "heart": CLASSIC["heart"],
    "spade": replace(CLASSIC["spade"], cloth="#454659", fold="#2a2a38", backdrop="#eaeaee"),
}
