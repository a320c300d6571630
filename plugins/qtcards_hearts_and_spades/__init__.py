"""Hearts & Spades, the patience also known as Seahaven Towers."""

from qtcards.api import hookimpl
from qtcards_hearts_and_spades.game import HeartsAndSpades

__all__ = ["HeartsAndSpades"]


@hookimpl
def qtcards_games() -> list[HeartsAndSpades]:
    return [HeartsAndSpades()]
