"""Oh Hell, for three to five seats."""

from qtcards.api import hookimpl
from qtcards_oh_hell.game import OhHell

__all__ = ["OhHell"]


@hookimpl
def qtcards_games() -> list[OhHell]:
    return [OhHell()]
