"""Proves a game of `OpenCells` lost, by visiting every position of a slightly easier game.

Cards are *alike* if they have the same parents and children, as the red sevens have in alternate colours.
Once a card is loose, the easier game forgets which of those alike it is. That halves the positions.

Each column, each card in a cell and each card at home has a prime. A position's key is their product, which
forgets their order, and tells whether a move leads anywhere new before the position is made.
"""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from itertools import islice
from math import prod
from typing import Literal, TypeAlias

from qtcards.patience.solver.building_rules import BuildingRules
from qtcards.patience.solver.declaration import FACES, faces_in
from qtcards.patience.solver.open_cells import OpenCells
from qtcards.patience.solver.primes import primes

Ending: TypeAlias = Literal["lost", "room", "unknown"]
"""Why a proof stopped. With "room", it met a position so open that a loss is unlikely."""

# A card is its face while it lies where it was dealt, and then `FACES` more than the first face alike.
_EMPTY = 0
_NOWHERE = -1
_ALL, _A_GAP = (1 << FACES) - 1, 1 << 2 * FACES


def exhaust(game: OpenCells, most: int) -> tuple[Ending, int]:
    """How it ended, and the positions visited.

    Only single cards move, so it gives up on a game in which a run moves further than they could.
    """
    rules, allowed, room = game.rules, game.allowed, game.cells
    with_no_room, with_a_gap, *_ = game.longest_runs[0]
    if with_no_room > 1 or (with_a_gap > 1 and rules.starters.bit_count() < FACES):
        return "unknown", 0
    known = _Piles(rules)
    top, takes, under, loose = known.top, known.takes, known.under, known.loose_top
    shows, uncovers, of_column, of_card = known.shows, known.uncovers, known.column_primes, known.card_primes
    topped, with_card, contents = cache(known.topped), cache(known.with_card), cache(known.contents)
    columns, cells = [*map(known.dealt, game.columns)], bytes(sorted(known.loose[face] for face in game.held))
    key = prod(of_column[column] for column in columns) * prod(of_card[card] for card in cells)
    waiting = [(key, columns, cells, sum(1 << face for face in game.home))]
    seen, places = {key}, range(len(columns))

    def reach(key: int, source: int, target: int, column: int, cells: bytes, home: int) -> None:
        """Take the top card of one column, or let `target` become `column`, or both."""
        after = columns[:]
        if source >= 0:
            after[source] = under[columns[source]]
        if target >= 0:
            after[target] = column
        seen.add(key)
        waiting.append((key, after, cells, home))

    while waiting and len(seen) < most:
        key, columns, cells, home = waiting.pop()
        (held, in_cells), free = contents(cells), room - len(cells)
        if _EMPTY in columns and game.is_roomy(free, columns.count(_EMPTY)):
            return "room", len(seen)
        wanted, safe = allowed(home)
        shown = 0
        for column in columns:
            shown |= shows[column]
        taken, on_top, buried = shown & _ALL, shown >> FACES & _ALL, shown >> 2 * FACES
        exposed = on_top | held
        if ready := exposed & wanted & ~buried:
            going, is_forced = _going_home(known, columns, cells, ready, safe)
            for source, card, face in going:
                if source == _NOWHERE:
                    child, rest = key // of_card[card], cells.replace(bytes((card,)), b"", 1)
                else:
                    child, rest = key // of_column[columns[source]] * of_column[under[columns[source]]], cells
                if (child := child * of_card[face]) not in seen:
                    reach(child, source, _NOWHERE, 0, rest, home | 1 << face)
            if is_forced:
                continue
        if free:
            # The last cell can wait until the card uncovered has a use.
            useful = -1 if free > 1 else taken | wanted | exposed << FACES | _A_GAP
            for source, column in enumerate(columns):
                if uncovers[column] & useful:
                    child = key // of_column[column] * of_column[under[column]] * of_card[loose[column]]
                    if child not in seen:
                        reach(child, source, _NOWHERE, 0, with_card(cells, loose[column]), home)
        for target in places if exposed & taken else ():
            if faces := takes[onto := columns[target]] & exposed:
                others = key // of_column[onto]
                for source in places if on_top & faces else ():
                    if top[column := columns[source]] & faces:
                        longer = topped(onto, loose[column])
                        child = others // of_column[column] * of_column[under[column]] * of_column[longer]
                        if child not in seen:
                            reach(child, source, target, longer, cells, home)
                for card, could_be, rest in in_cells if held & faces else ():
                    if could_be & faces:
                        longer = topped(onto, card)
                        if (child := others // of_card[card] * of_column[longer]) not in seen:
                            reach(child, _NOWHERE, target, longer, rest, home)
    return "unknown" if waiting else "lost", len(seen)


class _Piles:
    """The columns met so far, as parallel lists by their numbers, and the sets of cards in the cells."""

    def __init__(self, rules: BuildingRules) -> None:
        self._rules = rules
        self._could_be, self.loose = _alike(rules)
        self._numbers = {b"": _EMPTY}
        self.cards, self.under, self.loose_top = [b""], [_EMPTY], [0]
        self._primes, self.column_primes = primes(), [1]
        self.card_primes = [*islice(self._primes, 2 * FACES)]
        """Of the faces at home, and then of the loose cards in cells."""
        self.top, self.takes = [0], [rules.starters]
        """The faces that the top card could be, and those that go on it."""
        self.shows = [rules.starters]
        """Three masks in one: `takes`, `top`, and the covered cards that are not loose."""
        self.uncovers = [0]
        """Two masks in one: what the card under it could be, and what goes on that; or else `_A_GAP`."""

    def dealt(self, faces: bytes) -> int:
        """A card that was dealt onto a parent might as well have gone there, so the top run is loose."""
        if not faces:
            return _EMPTY
        face, left = faces[-1], self.dealt(faces[:-1])
        if left and self.takes[left] >> face & 1:
            return self.topped(left, self.loose[face])
        return self._number(faces, left)

    def topped(self, column: int, card: int) -> int:
        return self._number(self.cards[column] + bytes((card,)), column)

    def with_card(self, cells: bytes, card: int) -> bytes:
        return bytes(sorted((*cells, card)))

    def contents(self, cells: bytes) -> tuple[int, list[tuple[int, int, bytes]]]:
        """The faces that could be there; and each card, the faces that it could be, and the other cards."""
        cards = [(card, self._could_be[card], cells.replace(bytes((card,)), b"", 1)) for card in set(cells)]
        return sum(faces for _, faces, _ in cards), cards

    def _number(self, cards: bytes, left: int) -> int:
        if (number := self._numbers.setdefault(cards, len(self.cards))) == len(self.cards):
            card = cards[-1]
            self.cards.append(cards)
            self.under.append(left)
            self.column_primes.append(next(self._primes))
            self.loose_top.append(self.loose[card % FACES])
            self.top.append(self._could_be[card])
            self.takes.append(self._rules.takes[card % FACES])
            buried = sum(1 << face for face in cards[:-1] if face < FACES)
            self.shows.append((buried << FACES | self.top[number]) << FACES | self.takes[number])
            # A card alike that would take its place could go to a cell instead.
            opened = self.takes[left] & ~self.top[number]
            self.uncovers.append(opened << FACES | self.top[left] if left else _A_GAP)
        return number


def _alike(rules: BuildingRules) -> tuple[list[int], list[int]]:
    """For each card, the faces that it could be; and for each face, what it is once it is loose."""
    kinds = [(rules.goes_on[face], rules.takes[face], rules.starters >> face & 1) for face in range(FACES)]
    masks: dict[tuple[int, int, int], int] = defaultdict(int)
    for face, kind in enumerate(kinds):
        masks[kind] |= 1 << face
    could_be = [*(1 << face for face in range(FACES)), *(masks[kind] for kind in kinds)]
    return could_be, [FACES + kinds.index(kind) for kind in kinds]


def _going_home(
    known: _Piles, columns: list[int], cells: bytes, faces: int, safe: int
) -> tuple[list[tuple[int, int, int]], bool]:
    """Each way for one of these faces to go, as its column, its card and the face.

    If one is safe, it is the only way, and True says that no other move is needed.
    """
    piles = [known.cards[column] for column in columns]
    cards, ways = b"".join((*piles, cells)), []
    for face in faces_in(faces):
        card = face if face in cards else known.loose[face]
        own = [(source, card, face) for source, pile in enumerate(piles) if pile and pile[-1] == card]
        if card in cells:
            own.append((_NOWHERE, card, face))
        # Of two loose cards alike, the one in reach may not be the safe one.
        if own and safe >> face & 1 and cards.count(card) == 1:
            return own, True
        ways += own
    return ways, False
