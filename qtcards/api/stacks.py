"""The usual kinds of pile in a patience, each with its own rule for what comes and goes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import ClassVar

from qtcards.api.cards import ACE, KING, Card, Cards, suit_name
from qtcards.api.table import Pile
from qtcards.api.text import Text, Words


@dataclass(frozen=True)
class Build:
    """Which card goes on which: `fits(card, onto)`, and the same rule in words."""

    fits: Callable[[Card, Card], bool]
    rule: Words


IN_SUIT = Build(
    lambda card, onto: card.rank + 1 == onto.rank and card.suit == onto.suit,
    Text("A card goes only on the next higher card of its suit"),
)
ALTERNATE_COLOURS = Build(
    lambda card, onto: card.rank + 1 == onto.rank and card.red != onto.red,
    Text("A card goes only on the next higher card of the other colour"),
)
ANY_SUIT = Build(
    lambda card, onto: card.rank + 1 == onto.rank,
    Text("A card goes only on a card of the next higher rank"),
)

# Made once, because every card is tried on every stack after every move.
_COVERED = Text("That card is covered")
_NOTHING_GOES_HERE = Text("No card can be put there")
_ONE_AT_A_TIME = Text("Only one card at a time can go there")
_CELL_TAKEN = Text("That cell is taken")
_NO_RUN = Text("That card is covered by cards that do not form a run with it")
_KINGS_ONLY = Text("Only a king can go on an empty column")
_STAYS_HOME = Text("Nothing comes back from an ace pile")
_ACE_FIRST = Text("An ace pile starts with the ace of its suit")
_RISING = Text("An ace pile takes its own suit, in rising order")


@dataclass(frozen=True)
class Stack:
    """A pile that gives up its top card and takes none. Subclass it for rules of your own."""

    number: int
    x: float
    y: float

    prefix: ClassVar[str] = "p"
    preference: ClassVar[int] = 2
    """A double-click goes to the kind of stack with the lowest."""

    @cached_property
    def id(self) -> str:
        return f"{self.prefix}{self.number}"

    @property
    def notation(self) -> str:
        """How a move names this stack."""
        return self.id

    def keeps(self, cards: Cards) -> Words | None:
        """Why these top cards cannot be lifted; None if they can."""
        return _COVERED if len(cards) > 1 else None

    def refuses(self, held: Cards, cards: Cards) -> Words | None:
        """Why `cards` cannot go on those `held` here; None if they can."""
        return _NOTHING_GOES_HERE

    def dealt_face_down(self, count: int) -> int:
        return 0

    def pile(self, cards: Cards, face_down: int) -> Pile:
        """How it looks."""
        return Pile(self.id, Text("pile {n}", n=self.number), cards, self.x, self.y, face_down=face_down)


@dataclass(frozen=True)
class Cell(Stack):
    """Holds any one card. Ids: w1, w2, ..."""

    prefix = "w"
    preference = 3

    def refuses(self, held: Cards, cards: Cards) -> Words | None:
        return _CELL_TAKEN if held else _ONE_AT_A_TIME if len(cards) > 1 else None

    def pile(self, cards: Cards, face_down: int) -> Pile:
        return Pile(self.id, Text("cell {n}", n=self.number), cards, self.x, self.y)


@dataclass(frozen=True)
class Column(Stack):
    """A fan that is built on, and whose runs move together. Ids: c1, c2, ..."""

    build: Build = IN_SUIT
    _: KW_ONLY
    run: Build | None = None
    """What holds a run together, if that is not `build`."""
    kings_only: bool = False
    """Only a king may start the column anew."""
    face_down: int = 0
    """At the deal. A card turns up when it is uncovered."""

    prefix = "c"
    preference = 1

    def keeps(self, cards: Cards) -> Words | None:
        return None if all(map((self.run or self.build).fits, cards[1:], cards)) else _NO_RUN

    def refuses(self, held: Cards, cards: Cards) -> Words | None:
        if held:
            return None if self.build.fits(cards[0], held[-1]) else self.build.rule
        return _KINGS_ONLY if self.kings_only and cards[0].rank != KING else None

    def dealt_face_down(self, count: int) -> int:
        return min(self.face_down, count)

    def pile(self, cards: Cards, face_down: int) -> Pile:
        name, slot = Text("column {n}", n=self.number), "K" if self.kings_only else ""
        return Pile(self.id, name, cards, self.x, self.y, fan="down", face_down=face_down, slot=slot)


@dataclass(frozen=True)
class Foundation(Stack):
    """An ace pile, built up in suit. Ids: f1, f2, ...; in moves, plain f if the suit is fixed."""

    suit: str | None = None
    _: KW_ONLY
    gives_back: bool = False

    prefix = "f"
    preference = 0

    @property
    def notation(self) -> str:
        return "f" if self.suit else self.id

    def keeps(self, cards: Cards) -> Words | None:
        return super().keeps(cards) if self.gives_back else _STAYS_HOME

    def refuses(self, held: Cards, cards: Cards) -> Words | None:
        card = cards[0]
        if len(cards) > 1:
            return _ONE_AT_A_TIME
        if held:
            return None if IN_SUIT.fits(held[-1], card) else _RISING
        return None if card.rank == ACE and self.suit in (None, card.suit) else _ACE_FIRST

    def pile(self, cards: Cards, face_down: int) -> Pile:
        if self.suit:
            name = Text("the ace pile of {suit}", suit=suit_name(self.suit))
        else:
            name = Text("ace pile {n}", n=self.number)
        return Pile(self.id, name, cards, self.x, self.y, slot=self.suit or "A")


@dataclass(frozen=True)
class Waste(Stack):
    """Where a stock's cards are turned up. Ids: t1, t2, ..."""

    fanned: int = 1

    prefix = "t"

    def pile(self, cards: Cards, face_down: int) -> Pile:
        return Pile(self.id, Text("the waste"), cards, self.x, self.y, fan="right", fanned=self.fanned)


@dataclass(frozen=True)
class Stock(Stack):
    """Face-down cards. A tap, whose move is the id (s1, s2, ...), turns `draw` onto each stack in `to`."""

    to: tuple[str, ...] = ("t1",)
    _: KW_ONLY
    draw: int = 1
    redeals: int | None = 0
    """How often the cards may be taken back from `to`; None for no limit."""

    prefix = "s"

    def dealt_face_down(self, count: int) -> int:
        return count

    def pile(self, cards: Cards, face_down: int) -> Pile:
        slot = "" if self.redeals == 0 else "redeal"
        return Pile(self.id, Text("the stock"), cards, self.x, self.y, face_down=face_down, slot=slot)
