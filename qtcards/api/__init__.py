"""All that a plugin may import. A plugin is a module with one hook:

@hookimpl
def qtcards_games():
    return [MyGame()]
"""

import pluggy

from qtcards.api.cards import (
    ACE,
    JACK,
    KING,
    QUEEN,
    SUITS,
    UNKNOWN,
    Card,
    Cards,
    Seed,
    deck,
    parse_cards,
    suit_name,
)
from qtcards.api.game import Game
from qtcards.api.info import API_VERSION, Info, Option, Options, Topic
from qtcards.api.moves import PLAYER, RULES, Carry, Offer, Outcome, Press, Rematch, Tap
from qtcards.api.patience import Patience, Position
from qtcards.api.stacks import (
    ALTERNATE_COLOURS,
    ANY_SUIT,
    IN_SUIT,
    Build,
    Cell,
    Column,
    Foundation,
    Stack,
    Stock,
    Waste,
)
from qtcards.api.table import Button, Notice, Pile, Seat, Sheet, Table
from qtcards.api.text import InputError, Text, Words
from qtcards.api.thinking import Advice, Ask, Frame, Grade, Solution
from qtcards.api.tricks import ace_high, playable, sorted_hand, trick_winner

hookimpl = pluggy.HookimplMarker("qtcards")

__all__ = [
    "ACE",
    "ALTERNATE_COLOURS",
    "ANY_SUIT",
    "API_VERSION",
    "IN_SUIT",
    "JACK",
    "KING",
    "PLAYER",
    "QUEEN",
    "RULES",
    "SUITS",
    "UNKNOWN",
    "Advice",
    "Ask",
    "Build",
    "Button",
    "Card",
    "Cards",
    "Carry",
    "Cell",
    "Column",
    "Foundation",
    "Frame",
    "Game",
    "Grade",
    "Info",
    "InputError",
    "Notice",
    "Offer",
    "Option",
    "Options",
    "Outcome",
    "Patience",
    "Pile",
    "Position",
    "Press",
    "Rematch",
    "Seat",
    "Seed",
    "Sheet",
    "Solution",
    "Stack",
    "Stock",
    "Table",
    "Tap",
    "Text",
    "Topic",
    "Waste",
    "Words",
    "ace_high",
    "deck",
    "hookimpl",
    "parse_cards",
    "playable",
    "sorted_hand",
    "suit_name",
    "trick_winner",
]
