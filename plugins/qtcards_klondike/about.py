"""The game's name, options and help."""

from qtcards.api import Info, Option, Text, Topic, parse_cards

DRAWS = {1: Text("One card"), 3: Text("Three cards")}
PASSES = {0: Text("Unlimited"), 3: Text("Three")}

INFO = Info(
    "klondike",
    Text("Klondike"),
    Text("The classic solitaire: turn the stock and uncover the hidden cards."),
    order=4,
    aliases=("Solitaire", "Solitär"),
    tip=Text("Build down in alternating colours to uncover cards. Click the stock for more."),
    options=(
        Option("draw", Text("Draw"), 1, DRAWS, at_start=True, level=True),
        Option("passes", Text("Passes through the stock"), 0, PASSES, at_start=True),
    ),
    rules=(
        Topic(
            Text("Aim"),
            Text(
                "Move all 52 cards to the four ace piles, each in its own suit from the ace up to the king."
            ),
            parse_cards("AH 2H 3H 4H"),
        ),
        Topic(
            Text("Columns"),
            Text(
                "A card goes on the next higher card of the other colour, and takes along all that lie on "
                "it. Only a king may go on an empty column. A face-down card turns up when it is uncovered. "
                "The top card of an ace pile may come back to a column."
            ),
            parse_cards("KS QH JC TD"),
        ),
        Topic(
            Text("Stock and waste"),
            Text(
                "Click the stock to turn one card, or three, onto the waste. Only the top one can be played: "
                "here, the four. When the stock is empty, click its place to take the waste back in the same "
                "order. An option limits you to three passes."
            ),
            parse_cards("9C QD 4S"),
        ),
        Topic(
            Text("Good to know"),
            Text(
                "Uncover cards first where most are hidden, and empty a column only for a king. Not every "
                "deal can be won.\n\nWhen you draw three, each card that you take from the waste changes "
                "what the next pass shows, so automatic clean-up leaves that choice to you."
            ),
        ),
        Topic(
            Text("Credits"),
            Text(
                "Klondike is a traditional game from about 1900, and its inventor is unknown. Wes Cherry's "
                "Solitaire for Windows made it famous in 1990."
            ),
        ),
    ),
)
