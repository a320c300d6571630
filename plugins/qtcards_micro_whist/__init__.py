"""Micro-Whist: two-handed bidding against a computer that cannot see your cards."""

from qtcards.api import hookimpl
from qtcards_micro_whist.game import MicroWhist

__all__ = ["MicroWhist"]


@hookimpl
def qtcards_games() -> list[MicroWhist]:
    return [MicroWhist()]
