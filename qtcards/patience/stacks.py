"""The usual kinds of pile in a patience, each with its own rule for what comes and goes."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import ClassVar, Literal

from qtcards.patience.builds import IN_SUIT, UP_OR_DOWN, Build
from qtcards.rules.cards import ACE, KING, Card, Cards, suit_name
from qtcards.rules.table import Pile
from qtcards.rules.text import Text, Words

# Made once, because every card is tried on every stack after every move.
COVERED = Text("That card is covered")
_NOTHING_GOES_HERE = Text("No card can be put there")
_ONE_AT_A_TIME = Text("Only one card at a time can go there")
_CELL_TAKEN = Text("That cell is taken")
_NO_RUN = Text("That card is covered by cards that do not form a run with it")
_KINGS_ONLY = Text("Only a king can go on an empty column")
_STAYS_HOME = Text("Nothing comes back from an ace pile")
_ACE_FIRST = Text("An ace pile starts with the ace of its suit")
_RISING = Text("An ace pile takes its own suit, in rising order")
_STAYS_ON_FOUNDATION = Text("Nothing comes back from a foundation")
_BASE_FIRST = Text("A foundation starts with a card of the base rank")
_RISING_ROUND = Text("A foundation takes its own suit, in rising order; the ace follows the king")
_WHOLE_SUIT = Text("Only a whole suit, from king to ace, can go there")
_PLACE_TAKEN = Text("That place is taken")
_SUIT_STAYS = Text("A finished suit does not come back")
_OUT_OF_PLAY = Text("That card is out of play")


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
        return COVERED if len(cards) > 1 else None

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
        is_run = len(cards) == 1 or all(map((self.run or self.build).fits, cards[1:], cards))
        return None if is_run else _NO_RUN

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
    base_rank: int | None = ACE
    """The rank that starts it; the ace follows the king. None: that of the card dealt to a foundation."""
    whole_run: bool = False
    """It takes a finished run, from the king down, in one move, and no single cards."""

    prefix = "f"
    preference = 0

    @property
    def notation(self) -> str:
        return "f" if self.suit else self.id

    def keeps(self, cards: Cards) -> Words | None:
        if self.gives_back:
            return super().keeps(cards)
        if self.whole_run:
            return _SUIT_STAYS
        return _STAYS_HOME if self.base_rank == ACE else _STAYS_ON_FOUNDATION

    def refuses(self, held: Cards, cards: Cards) -> Words | None:
        card, base = cards[0], self.base_rank or ACE
        if self.whole_run:
            return _WHOLE_SUIT if len(cards) <= KING - base else _PLACE_TAKEN if held else None
        if len(cards) > 1:
            return _ONE_AT_A_TIME
        if held:
            if card.suit == held[-1].suit and base != card.rank == held[-1].rank % KING + 1:
                return None
            return _RISING if base == ACE else _RISING_ROUND
        if card.rank == base and self.suit in (None, card.suit):
            return None
        return _ACE_FIRST if base == ACE else _BASE_FIRST

    def pile(self, cards: Cards, face_down: int) -> Pile:
        slot = self.suit or "A"
        if self.whole_run:
            name, slot = Text("suit pile {n}", n=self.number), ""
        elif self.base_rank != ACE:
            slot = str(Card(self.base_rank or ACE, ""))
            name = Text("foundation {n}, from {rank}", n=self.number, rank=slot.replace("T", "10"))
        elif self.suit:
            name = Text("the ace pile of {suit}", suit=suit_name(self.suit))
        else:
            name = Text("ace pile {n}", n=self.number)
        return Pile(self.id, name, cards, self.x, self.y, slot=slot)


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


@dataclass(frozen=True)
class Reserve(Stack):
    """Gives up its top card and takes none. Ids: r1, r2, ..."""

    _: KW_ONLY
    fan: Literal["none", "down", "right"] = "none"
    """Unless it is fanned, all but its top card lie face down."""
    fills: tuple[str, ...] = ()
    """A gap in one of these stacks is filled from here at once; later, only from the waste."""

    prefix = "r"

    def dealt_face_down(self, count: int) -> int:
        return max(0, count - 1) if self.fan == "none" else 0

    def pile(self, cards: Cards, face_down: int) -> Pile:
        name, span = {
            "none": (Text("the reserve"), None),
            "down": (Text("column {n}", n=self.number), 2.0),
            "right": (Text("fan {n}", n=self.number), 1.6),
        }[self.fan]
        slot = None if span else ""
        return Pile(
            self.id, name, cards, self.x, self.y, fan=self.fan, span=span, face_down=face_down, slot=slot
        )


@dataclass(frozen=True)
class Spot(Stack):
    """One card, covered by the spots that overlap it from lower down. List the top row first. Ids: p1, ..."""

    _: KW_ONLY
    face_down: bool = False
    """At the deal. The card turns up when it is uncovered."""

    def overlaps(self, other: Spot) -> bool:
        return abs(self.x - other.x) < 0.99 and 0 < self.y - other.y < 0.99

    def dealt_face_down(self, count: int) -> int:
        return count if self.face_down else 0

    def pile(self, cards: Cards, face_down: int) -> Pile:
        name = Text("place {n}", n=self.number)
        return Pile(self.id, name, cards, self.x, self.y, face_down=face_down, slot=None)


@dataclass(frozen=True)
class Discard(Stack):
    """Takes single cards by `build`, at one click. Clearing the table wins. Ids: d1, d2, ..."""

    build: Build = UP_OR_DOWN
    _: KW_ONLY
    fanned: int = 1

    prefix = "d"
    preference = 0

    def keeps(self, cards: Cards) -> Words | None:
        return _OUT_OF_PLAY

    def refuses(self, held: Cards, cards: Cards) -> Words | None:
        if len(cards) > 1:
            return _ONE_AT_A_TIME
        return None if not held or self.build.fits(cards[0], held[-1]) else self.build.rule

    def pile(self, cards: Cards, face_down: int) -> Pile:
        return Pile(self.id, Text("the discard pile"), cards, self.x, self.y, fan="right", fanned=self.fanned)


@dataclass(frozen=True)
class Pairs(Stack):
    """Where two free cards go whose ranks add up to `total`, when one is put on the other.

    A card of that rank goes alone, at one click. Clearing the table wins. Ids: d1, d2, ...
    """

    total: int = KING

    prefix = "d"
    preference = 0

    def keeps(self, cards: Cards) -> Words | None:
        return _OUT_OF_PLAY

    def refuses(self, held: Cards, cards: Cards) -> Words | None:
        if sum(card.rank for card in cards) == self.total:
            return None
        return Text("Put a card on one that makes {total} with it", total=self.total)

    def pile(self, cards: Cards, face_down: int) -> Pile:
        return Pile(self.id, Text("the discard pile"), cards, self.x, self.y)
