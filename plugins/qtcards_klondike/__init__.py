"""Klondike, drawing one card or three."""

from qtcards.api import hookimpl
from qtcards_klondike.rules import Klondike

__all__ = ["Klondike"]


@hookimpl
def qtcards_games() -> list[Klondike]:
    return [Klondike()]
