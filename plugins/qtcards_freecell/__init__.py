"""FreeCell, with Microsoft's deal numbers, and Baker's Game."""

from qtcards.api import hookimpl
from qtcards_freecell.rules import FreeCell

__all__ = ["FreeCell"]


@hookimpl
def qtcards_games() -> list[FreeCell]:
    return [FreeCell()]
