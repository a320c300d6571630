"""The rules, joined with the solver and the board format."""

from qtcards_hearts_and_spades.about import INFO
from qtcards_hearts_and_spades.rules import Rules


class HeartsAndSpades(Rules):
    info = INFO
