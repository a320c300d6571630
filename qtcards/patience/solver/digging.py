"""Games in alternate colours whose runs move freely and whose foundations give cards back.

There a card that has left the talon, or the place that it was dealt to, is *loose*: it can move to and fro
between like parents and its foundation. The search forgets where the loose cards lie, and allows a move if
some arrangement of them does. That can only add lines, so "lost" holds; `arranging` finds a win's real moves.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from qtcards.patience.solver.arrangements import movable, safe_faces, unbroken
from qtcards.patience.solver.arranging import Stage, advance, arrange, first_stage
from qtcards.patience.solver.declaration import FACES, faces_in
from qtcards.patience.solver.pit import Pit
from qtcards.patience.solver.talon import UNLIMITED, Talons

Node: TypeAlias = tuple[int, int, int]
"""The faces that lie where they were dealt; the talon's number; and its faces that are always at hand."""
Step: TypeAlias = tuple[int, ...]
"""The sets of faces that come loose, in order."""

_ANY_TURN, _TRUSTED = 1 << 60, 4
# Points for each card: taken needlessly; in the talon; loose but far from home; passed on a limited pass.
_TAKEN, _HELD, _BUILT, _PASSED = 11, 46, 27, 38


class _Digging:
    """With `careful`, a step is taken only if real moves are found for it. "Lost" then proves nothing."""

    overhead, most_kept = 1, 150_000
    start: Node

    def __init__(self, pit: Pit, careful: bool) -> None:
        self._pit, self._careful = pit, careful
        self._first_step: Step = ()
        self._talons = Talons(pit.declaration.stock.draw if pit.declaration.stock else 1, folded=True)
        self._held: dict[bytes, int] = {}
        self._stages: dict[Node, Stage] = {}

    def spell(self, path: Sequence[tuple[Step, Node]]) -> list[str] | None:
        return arrange(self._pit, [*self._first_step, *(faces for step, _ in path for faces in step)])

    def _holds(self, cards: bytes) -> int:
        if (held := self._held.get(cards)) is None:
            held = self._held[cards] = sum(1 << face for face in cards)
        return held

    def _settle(self, dealt: int, talon: int, at_hand: int, step: Step) -> tuple[Node, Step]:
        """Make the safe moves."""
        pit = self._pit
        unheld = pit.deck ^ self._holds(self._talons.talons[talon].cards)
        while movers := safe_faces(unbroken(unheld ^ dealt ^ at_hand)) & (pit.front(dealt).heads | at_hand):
            bit = movers & -movers
            if bit & at_hand:
                at_hand ^= bit
            else:
                dealt ^= pit.leaving[bit.bit_length() - 1]
            step += (bit,)
        return (dealt, talon, at_hand), step

    def _can_take(self, node: Node, child: Node, step: Step) -> bool:
        if not self._careful:
            return True
        if node == self.start:
            stage = advance(self._pit, first_stage(self._pit), self._first_step + step)
        else:
            stage = advance(self._pit, self._stages[node], step)
        if stage:
            self._stages.setdefault(child, stage)
        return stage is not None


class Digging(_Digging):
    """A model for `Search` that takes a card from the talon only when a move needs it.

    That is the game itself where any card of the talon can be taken at any time, and otherwise an easier one.
    Its first `in_turn` cards keep to the stock's draw. A card whose level is not `minded` goes back to the
    talon after use, which makes the game easier still.
    """

    def __init__(
        self, pit: Pit, *, careful: bool = False, in_turn: int = 0, minded: range = range(13)
    ) -> None:
        super().__init__(pit, careful)
        self._minded = sum(15 << 4 * level for level in minded)
        self._met: dict[tuple[int, int], list[int]] = {}
        cards, turned, _ = pit.declaration.talon(pit.state)
        talon = self._talons.number(cards[:in_turn], min(turned, len(cards[:in_turn])), UNLIMITED)
        self.start, self._first_step = self._settle(pit.dealt, talon, self._holds(cards[in_turn:]), ())

    def cost(self, node: Node) -> int:
        dealt, talon, at_hand = node
        cost = self._pit.front(dealt).cost + _HELD * len(self._talons.talons[talon].cards)
        return cost and cost + _TAKEN * (FACES - at_hand.bit_count())

    def children(self, node: Node) -> list[tuple[Node, Step]]:
        dealt, talon, at_hand = node
        pit, talons = self._pit, self._talons
        cards = talons.talons[talon].cards
        held, (free, places), (heads, gaps, _) = self._holds(cards), talons.free(talon), pit.front(dealt)
        choice = at_hand | free
        if any(other & choice == choice != other for other in self._met.get((dealt, held), ())):
            return []
        if not pit.can_empty(dealt, held | at_hand):
            return []
        moves = [(1 << face, dealt ^ pit.leaving[face], talon) for face in faces_in(heads)]
        moves += [(1 << cards[index], dealt, talons.without(talon, index)) for index in places]
        loose, found = pit.deck ^ dealt ^ held ^ at_hand, []
        for bit, left, rest in moves:
            for taken in pit.needs.of(loose | bit, heads & ~bit, at_hand, gaps):
                child = self._settle(left, rest, at_hand ^ taken & self._minded, (taken | bit,))
                if self._is_news(node, *child):
                    found.append(child)
        return found

    def _is_news(self, node: Node, child: Node, step: Step) -> bool:
        """With the same cards dealt, more cards to choose from are never worse."""
        dealt, talon, at_hand = child
        met = self._met.setdefault((dealt, self._holds(self._talons.talons[talon].cards)), [])
        choice = at_hand | self._talons.free(talon)[0]
        if not all(choice & ~other for other in met) or not self._can_take(node, child, step):
            return False
        met.append(choice)
        return True


class DiggingInTurn(_Digging):
    """A model for `Search` whose talon shows its cards as the stock turns them. A step moves one card."""

    def __init__(self, pit: Pit, *, careful: bool = False) -> None:
        super().__init__(pit, careful)
        talon = pit.declaration.talon(pit.state)
        self._redeals = talon.redeals
        self._shown: dict[tuple[int, int], int] = {}
        self._movable: dict[tuple[int, int], int] = {}
        self._trust: dict[int, int] = {}
        number = self._talons.number(*talon)
        self.start, self._first_step = self._settle(pit.dealt, number, 0, ())

    def cost(self, node: Node) -> int:
        dealt, talon, _ = node
        cards, turned, redeals = self._talons.talons[talon]
        held = self._holds(cards)
        loose = self._pit.deck ^ dealt ^ held
        cost = (
            self._pit.front(dealt).cost + _HELD * len(cards) + _BUILT * (loose ^ unbroken(loose)).bit_count()
        )
        if redeals != UNLIMITED and cards:
            cost += _PASSED * (turned + 30 * (self._redeals - redeals))
        return cost

    def children(self, node: Node) -> list[tuple[Node, Step]]:
        dealt, talon, _ = node
        pit, talons = self._pit, self._talons
        cards = talons.talons[talon].cards
        (heads, gaps, _), held = pit.front(dealt), self._holds(cards)
        if (faces := self._movable.get((dealt, held))) is None:
            # The test is slow, and of use only where it has failed before.
            trust = self._trust.get(dealt, 0)
            alive = trust >= _TRUSTED or pit.can_empty(dealt, held)
            self._trust[dealt] = trust + 1 if alive else -10 * _TRUSTED
            faces = movable(pit.deck ^ dealt ^ held, heads, gaps, pit.levels) if alive else 0
            self._movable[dealt, held] = faces
        found = [
            self._settle(dealt ^ pit.leaving[face], talon, 0, (1 << face,))
            for face in faces_in(faces & heads)
        ]
        free, places = talons.free(talon)
        if faces & free:
            found += [
                self._settle(dealt, talons.without(talon, index), 0, (bit,))
                for index in reversed(places)
                if (bit := 1 << cards[index]) & faces
            ]
        return [child for child in found if self._is_news(node, *child)]

    def _is_news(self, node: Node, child: Node, step: Step) -> bool:
        """With endless redeals, a turn of the talon counts only if it frees a card that no other did."""
        if self._redeals != UNLIMITED:
            return self._can_take(node, child, step)
        dealt, talon, _ = child
        key = dealt, self._holds(self._talons.talons[talon].cards)
        free, shown = self._talons.free(talon)[0] | _ANY_TURN, self._shown.get(key, 0)
        if not free & ~shown or not self._can_take(node, child, step):
            return False
        self._shown[key] = shown | free
        return True
