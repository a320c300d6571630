"""Open positions as text, in the format of Freecell Solver.

A stack for which that format has no line gets one that starts with its id. Reading forgives what people and
editors do to a board.
"""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from dataclasses import replace

from qtcards.patience.position import Position
from qtcards.patience.stacks import Foundation, Reserve, Spot, Stack
from qtcards.patience.tableau import Rules, Tableau, declared_tableau, overrides, tableau_of
from qtcards.rules.cards import ACE, Card, Cards, Seed, deck
from qtcards.rules.info import Options
from qtcards.rules.text import InputError, Text

_SUIT_ORDER = "HCDS"
_RANKS = "0A23456789TJQK"
_SIGNS = str.maketrans("♣♧♦♢♥♡♠♤‐‑–—−", "CCDDHHSS-----", "\ufe0e\ufe0f\ufeff\u200b")
_WORD = re.compile(r"""[^\s,;:|"']+""")
_CARD = re.compile(r"(10|[A2-9TJQK])([CDHS])([1-9]?)")
_ACE_PILE = re.compile(r"([CDHS])-?(10|[0A2-9TJQK])")
_LABEL = re.compile(r"\W*\w+\s*:")
_FOUNDATIONS = ("FOUNDATIONS", "FOUNDATION", "FOUNDS")
_CELLS = ("FREECELLS", "FREECELL", "CELLS", "FC")
_COMMENT = re.compile(r"#.*|//.*")
_LONGEST_QUOTE = 20


def write_board(game: Rules, state: Position) -> str | None:
    like = _open_deal(game, state.options)
    if like is None or type(state) is not Position or _cards(state) != _cards(like):
        return None
    tableau, piles = tableau_of(game, state), state.piles
    homes, columns, cells = _ace_piles(tableau, like), _columns(tableau), tableau.cells
    rows = []
    if homes and all(_is_rising(piles[stack.id]) for stack in homes):
        heights = {piles[stack.id][0].suit: len(piles[stack.id]) for stack in homes if piles[stack.id]}
        suits = (suit for suit in _SUIT_ORDER if Card(ACE, suit) in _cards(like))
        rows.append(["Foundations:", *(f"{suit}-{_RANKS[heights.get(suit, 0)]}" for suit in suits)])
    else:
        homes = []
    if any(len(piles[cell.id]) > 1 for cell in cells):
        cells = []
    if cells:
        rows.append(["Freecells:", *(str(piles[cell.id][0]) if piles[cell.id] else "-" for cell in cells)])
    listed = {stack.id for stack in (*homes, *cells, *columns)}
    rows += [[f"{id}:", *map(str, piles[id])] for id in tableau.stacks if id not in listed]
    rows += [[":", *map(str, piles[column.id])] for column in columns]
    return "".join(" ".join(row) + "\n" for row in rows)


def read_board(game: Rules, text: str, options: Options) -> Position | None:
    like = _open_deal(game, options)
    if like is None:
        return None
    reader = _Reader(declared_tableau(game, options), like)
    for number, line in enumerate(text.splitlines(), 1):
        reader.read(number, line)
    reader.finish()
    state = replace(like, piles={id: reader.piles.get(id, ()) for id in like.piles})
    for id, line_number in reader.named.items():
        if not _can_hold(tableau_of(game, state).stacks[id], state.piles[id]):
            raise InputError(Text("Line {line}: that pile cannot hold these cards", line=line_number))
    return state


def _open_deal(game: Rules, options: Options) -> Position | None:
    """Some deal, to learn the cards from; None if the game hides cards or keeps more than a position."""
    if declared_tableau(game, options).stocks:
        return None
    state = game.deal(Seed(1), options)
    return state if type(state) is Position and not any(state.face_down.values()) else None


def _cards(state: Position) -> set[Card]:
    return {card for pile in state.piles.values() for card in pile}


def _columns(tableau: Tableau) -> list[Stack]:
    fans = (stack for stack in tableau.stacks.values() if isinstance(stack, Reserve))
    return [*tableau.columns, *fans]


def _ace_piles(tableau: Tableau, like: Position) -> list[Foundation]:
    """The foundations, if a suit and a rank tell all about each."""
    cards, homes = _cards(like), tableau.foundations
    plain = all(
        home.base_rank == ACE and not home.whole_run and not overrides(home, "refuses") for home in homes
    )
    return homes if plain and not any(card.copy for card in cards) else []


def _is_rising(cards: Cards) -> bool:
    return not cards or cards == deck(range(ACE, len(cards) + 1), cards[0].suit)


def _can_hold(stack: Stack, cards: Cards) -> bool:
    if isinstance(stack, Foundation) and not stack.whole_run and not overrides(stack, "refuses"):
        return not any(stack.refuses(cards[:n], (card,)) for n, card in enumerate(cards))
    return len(cards) < 2 or not isinstance(stack, Spot)


class _Reader:
    """Takes a board line by line, and names the line of each fault."""

    def __init__(self, tableau: Tableau, like: Position) -> None:
        self.piles: dict[str, Cards] = {}
        self.named: dict[str, int] = {}
        """The line of each stack that was given by its id."""
        self.line = 0
        self._ids = {id.upper(): id for id in tableau.stacks}
        self._cells, self._columns = tableau.cells, _columns(tableau)
        self._homes = _ace_piles(tableau, like)
        self._deck = _cards(like)
        self._copies = Counter(card[:2] for card in self._deck)
        self._found = 0
        self._labels: set[str] = set()
        self._lines: dict[Card, int] = {}

    def read(self, number: int, text: str) -> None:
        text = _COMMENT.sub("", unicodedata.normalize("NFKC", text).translate(_SIGNS)).strip()
        words = _WORD.findall(text)
        is_column = text.lstrip("\"'").startswith(":")
        if not (words or is_column):
            return
        label, labelled = "".join(words[:1]).upper(), bool(_LABEL.match(text))
        known_label = label in (*_FOUNDATIONS, *_CELLS, *self._ids)
        if not (is_column or (labelled and known_label)) and self._is_complete() and _is_prose(words):
            return
        self.line = number
        if label in _FOUNDATIONS:
            self._read_homes(words[1:])
        elif label in _CELLS and (labelled or not self._is_title(words[1:])):
            self._read_cells(words[1:])
        elif labelled and not is_column and self._takes_id(label):
            self._read_named(self._ids[label], words[1:])
        elif is_column or not self._is_title(words):
            self._read_column(words)

    def finish(self) -> None:
        if not self._lines:
            raise InputError(Text("There is no board in this text"))
        if self._found < len(self._columns):
            raise InputError(
                Text(
                    "Line {line}: the board ends after {found} of {count} column (“:” is an empty one)",
                    "Line {line}: the board ends after {found} of {count} columns (“:” is an empty one)",
                    line=self.line,
                    found=self._found,
                    count=len(self._columns),
                )
            )
        if missing := tuple(map(str, sorted(self._deck - self._lines.keys()))):
            raise InputError(
                Text("Line {line}: the board ends without {cards}", line=self.line, cards=missing)
            )

    def _is_complete(self) -> bool:
        return self._found == len(self._columns) and len(self._lines) == len(self._deck)

    def _is_title(self, words: list[str]) -> bool:
        """A line before the board that is mostly not cards. A column with a slip in it is not one."""
        return not (self.piles or self._labels) and _is_prose(words)

    def _takes_id(self, label: str) -> bool:
        return label in self._ids and all(column.id != self._ids[label] for column in self._columns)

    def _read_homes(self, words: list[str]) -> None:
        self._claim_label("homes", Text("Line {line}: the ace piles are given twice", line=self.line))
        for word in words:
            match = _ACE_PILE.fullmatch(word.upper())
            if not match or not self._homes:
                raise InputError(
                    Text(
                        "Line {line}: “{word}” is not an ace pile such as H-5",
                        line=self.line,
                        word=_quote(word),
                    )
                )
            suit, height = match[1], _rank(match[2])
            self._claim_label(suit, Text("Line {line}: the ace piles are given twice", line=self.line))
            if height:
                free = (
                    home for home in self._homes if home.id not in self.piles and home.suit in (None, suit)
                )
                if (home := next(free, None)) is None:
                    raise InputError(Text("Line {line}: that pile cannot hold these cards", line=self.line))
                self.piles[home.id] = tuple(map(self._claim, deck(range(ACE, height + 1), suit)))

    def _read_cells(self, words: list[str]) -> None:
        self._claim_label("cells", Text("Line {line}: the cells are given twice", line=self.line))
        held = [() if word == "-" else (self._card(word),) for word in words]
        if any(held[len(self._cells) :]):
            raise InputError(
                Text(
                    "Line {line}: there is only {count} cell",
                    "Line {line}: there are only {count} cells",
                    line=self.line,
                    count=len(self._cells),
                )
            )
        for cell, cards in zip(self._cells, held, strict=False):
            if cards:
                self._put(cell.id, cards)

    def _read_named(self, id: str, words: list[str]) -> None:
        self._put(id, self._cards(words))
        self.named[id] = self.line

    def _read_column(self, words: list[str]) -> None:
        cards = self._cards(words)
        if self._found == len(self._columns):
            raise InputError(
                Text(
                    "Line {line}: there is only {count} column",
                    "Line {line}: there are only {count} columns",
                    line=self.line,
                    count=self._found,
                )
            )
        self.piles[self._columns[self._found].id] = cards
        self._found += 1

    def _put(self, id: str, cards: Cards) -> None:
        if id in self.piles:
            raise InputError(Text("Line {line}: that pile is given twice", line=self.line))
        self.piles[id] = cards

    def _claim_label(self, label: str, complaint: Text) -> None:
        if label in self._labels:
            raise InputError(complaint)
        self._labels.add(label)

    def _cards(self, words: list[str]) -> Cards:
        return () if words == ["-"] else tuple(map(self._card, words))

    def _card(self, word: str) -> Card:
        match = _CARD.fullmatch(word.upper())
        card = Card(_rank(match[1]), match[2], int(match[3] or 0)) if match else None
        if card is None or (card.copy and card not in self._deck):
            raise InputError(Text("Line {line}: “{word}” is not a card", line=self.line, word=_quote(word)))
        # Twins need not be numbered.
        twins = (card._replace(copy=copy) for copy in (card.copy, *range(self._copies[card[:2]])))
        return self._claim(next((twin for twin in twins if twin not in self._lines), card))

    def _claim(self, card: Card) -> Card:
        if card in self._lines:
            raise InputError(
                Text(
                    "Line {line}: {card} is already on line {first}",
                    line=self.line,
                    card=str(card),
                    first=self._lines[card],
                )
            )
        if card not in self._deck:
            raise InputError(Text("Line {line}: this game has no {card}", line=self.line, card=str(card)))
        self._lines[card] = self.line
        return card


def _is_prose(words: list[str]) -> bool:
    return 2 * sum(word == "-" or bool(_CARD.fullmatch(word.upper())) for word in words) < len(words)


def _rank(word: str) -> int:
    return 10 if word == "10" else _RANKS.index(word)


def _quote(word: str) -> str:
    shown = "".join(letter if letter.isprintable() else "?" for letter in word[:_LONGEST_QUOTE])
    return shown + "…" if len(word) > _LONGEST_QUOTE else shown
