"""Positions as text, in the format of Freecell Solver. Reading forgives what people and editors do to it."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field, replace

from qtcards.api import ACE, Card, Cards, InputError, Position, Text, deck

_ACE_PILES = {"H": "f1", "C": "f2", "D": "f3", "S": "f4"}
_RANKS = "0A23456789TJQK"
_SIGNS = str.maketrans("♣♧♦♢♥♡♠♤‐‑–—−", "CCDDHHSS-----", "\ufe0e\ufe0f\ufeff\u200b")
_WORD = re.compile(r"""[^\s,;:|"']+""")
_CARD = re.compile(r"(10|[A2-9TJQK])([CDHS])")
_ACE_PILE = re.compile(r"([CDHS])-?(10|[0A2-9TJQK])")
_LABEL = re.compile(r"\W*\w+\s*:")
_FOUNDATIONS = ("FOUNDATIONS", "FOUNDATION", "FOUNDS")
_CELLS = ("FREECELLS", "FREECELL", "CELLS", "FC")
_LONGEST_QUOTE = 20


def write_board(state: Position) -> str:
    piles = state.piles
    heights = (f"{suit}-{_RANKS[len(piles[id])]}" for suit, id in _ACE_PILES.items())
    cells = (str(piles[id][0]) if piles[id] else "-" for id in _ids(state, "w"))
    rows = [["Foundations:", *heights], ["Freecells:", *cells]]
    rows += [[":", *map(str, piles[id])] for id in _ids(state, "c")]
    return "".join(" ".join(row) + "\n" for row in rows)


def read_board(text: str, like: Position) -> Position:
    """The position that `text` describes, on the stacks of `like`."""
    cells, columns = _ids(like, "w"), _ids(like, "c")
    reader = _Reader(len(cells), len(columns))
    for number, line in enumerate(text.splitlines(), 1):
        reader.read(number, line)
    reader.finish()
    piles = dict.fromkeys(like.piles, Cards())
    piles.update(zip(cells, reader.cells or (), strict=False))
    piles.update(zip(columns, reader.columns, strict=True))
    piles.update((_ACE_PILES[suit], cards) for suit, cards in (reader.homes or {}).items())
    return replace(like, piles=piles)


def _ids(state: Position, prefix: str) -> list[str]:
    return [id for id in state.piles if id.startswith(prefix)]


@dataclass
class _Reader:
    cell_count: int
    column_count: int
    homes: dict[str, Cards] | None = None
    cells: list[Cards] | None = None
    columns: list[Cards] = field(default_factory=list)
    lines: dict[Card, int] = field(default_factory=dict)
    """Where each card was met."""
    line: int = 0

    def read(self, number: int, text: str) -> None:
        text = unicodedata.normalize("NFKC", text).translate(_SIGNS).strip()
        words = _WORD.findall(text)
        is_column = text.lstrip("\"'").startswith(":")
        if text.startswith("#") or not (words or is_column):
            return
        self.line = number
        label = "".join(words[:1]).upper()
        if label in _FOUNDATIONS:
            self._read_homes(words[1:])
        elif label in _CELLS and not self._is_title(words[1:], labelled=bool(_LABEL.match(text))):
            self._read_cells(words[1:])
        elif is_column or not self._is_title(words):
            self._read_column(words)

    def finish(self) -> None:
        if not self.lines:
            raise InputError(Text("There is no board in this text"))
        if len(self.columns) < self.column_count:
            raise InputError(
                Text(
                    "Line {line}: the board ends after {found} of {needed} columns (“:” is an empty one)",
                    line=self.line,
                    found=len(self.columns),
                    needed=self.column_count,
                )
            )
        if missing := tuple(str(card) for card in deck() if card not in self.lines):
            raise InputError(
                Text("Line {line}: the board ends without {cards}", line=self.line, cards=missing)
            )

    def _is_title(self, words: list[str], labelled: bool = False) -> bool:
        """A line before the board that is mostly not cards. A column with a slip in it is not one."""
        if labelled or self.columns or self.cells is not None or self.homes is not None:
            return False
        return 2 * sum(word == "-" or bool(_CARD.fullmatch(word.upper())) for word in words) < len(words)

    def _read_homes(self, words: list[str]) -> None:
        if self.homes is not None:
            raise InputError(Text("Line {line}: the ace piles are given twice", line=self.line))
        self.homes = {}
        for word in words:
            if not (match := _ACE_PILE.fullmatch(word.upper())):
                raise InputError(
                    Text(
                        "Line {line}: “{word}” is not an ace pile such as H-5",
                        line=self.line,
                        word=_quote(word),
                    )
                )
            if match[1] in self.homes:
                raise InputError(Text("Line {line}: the ace piles are given twice", line=self.line))
            self.homes[match[1]] = tuple(map(self._claim, deck(range(ACE, _rank(match[2]) + 1), match[1])))

    def _read_cells(self, words: list[str]) -> None:
        if self.cells is not None:
            raise InputError(Text("Line {line}: the cells are given twice", line=self.line))
        self.cells = [() if word == "-" else (self._card(word),) for word in words]
        if any(self.cells[self.cell_count :]):
            raise InputError(Text("Line {line}: there are only {n} cells", line=self.line, n=self.cell_count))

    def _read_column(self, words: list[str]) -> None:
        cards = () if words == ["-"] else tuple(map(self._card, words))
        if len(self.columns) == self.column_count:
            raise InputError(
                Text("Line {line}: there are only {n} columns", line=self.line, n=self.column_count)
            )
        self.columns.append(cards)

    def _card(self, word: str) -> Card:
        if not (match := _CARD.fullmatch(word.upper())):
            raise InputError(Text("Line {line}: “{word}” is not a card", line=self.line, word=_quote(word)))
        return self._claim(Card(_rank(match[1]), match[2]))

    def _claim(self, card: Card) -> Card:
        if card in self.lines:
            raise InputError(
                Text(
                    "Line {line}: {card} is already on line {first}",
                    line=self.line,
                    card=str(card),
                    first=self.lines[card],
                )
            )
        self.lines[card] = self.line
        return card


def _rank(word: str) -> int:
    return 10 if word == "10" else _RANKS.index(word)


def _quote(word: str) -> str:
    shown = "".join(letter if letter.isprintable() else "?" for letter in word[:_LONGEST_QUOTE])
    return shown + "…" if len(word) > _LONGEST_QUOTE else shown
