"""Two models whose only steps make a card loose: one takes talon cards in turn, and one as it needs them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from qtcards.patience.position import Position
from qtcards.patience.rules import Rules
from qtcards.patience.solver.faces import BIT, FACES, LEVELS, OF_LEVEL, mask_of, members
from qtcards.patience.solver.search import Model
from qtcards.patience.solver.stock_and_waste.arrangements import least_helpers, movable, unbroken
from qtcards.patience.solver.stock_and_waste.layout import Layout
from qtcards.patience.solver.stock_and_waste.real_moves import Stage, advance, first_stage, real_moves
from qtcards.patience.solver.talon import UNLIMITED, Talons

Node: TypeAlias = tuple[int, int, int]
"""The dealt faces, the talon's number, and the faces *at hand*: talon cards that can be taken at any time."""
Step: TypeAlias = tuple[int, ...]
"""The sets of faces that come loose, in order."""


class _LooseModel(Model[Node, Step]):
    """A `checked` model takes a step only if it finds real moves for it. It is slower, and proves no loss."""

    def __init__(self, game: Rules, state: Position, checked: bool) -> None:
        self._layout = layout = Layout(game, state)
        self._checked, self.weights_name = checked, layout.weights_name
        if checked:
            self.price *= 3
        self._talons = Talons(layout.declaration.stock.draw if layout.declaration.stock else 1, folded=True)
        self._first_step: Step = ()
        self._masks: dict[bytes, int] = {}
        self._stages: dict[Node, Stage] = {}

    def is_complete(self) -> bool:
        return not self._checked

    def progress(self, node: Node) -> int:
        dealt, _, _ = node
        return dealt

    def moves(self, path: Sequence[tuple[Step, Node]]) -> list[str] | None:
        return real_moves(self._layout, [*self._first_step, *(faces for step, _ in path for faces in step)])

    def _faces_of(self, talon: int) -> int:
        cards = self._talons[talon].cards
        if (faces := self._masks.get(cards)) is None:
            faces = self._masks[cards] = mask_of(cards)
        return faces

    def _with_safe_moves(self, dealt: int, talon: int, at_hand: int, step: Step) -> tuple[Node, Step]:
        """Dominance: see `TableauRules.safe_faces`. Loose cards count as home if they all could be.

        A card that must be taken in its turn stays, since its going may shift the others.
        """
        layout = self._layout
        outside = layout.deck & ~self._faces_of(talon)
        while True:
            home, free = unbroken(outside ^ dealt ^ at_hand), layout.front(dealt).heads | at_hand
            if not (safe := layout.safe(home) & free):
                return (dealt, talon, at_hand), step
            face = next(members(safe))
            dealt &= ~layout.leaving.get(face, 0)
            at_hand &= ~BIT[face]
            step += (BIT[face],)

    def _is_real(self, node: Node, child: Node, step: Step) -> bool:
        if not self._checked:
            return True
        if node == self.start:
            stage = advance(self._layout, first_stage(self._layout), self._first_step + step)
        else:
            stage = advance(self._layout, self._stages[node], step)
        if stage:
            self._stages.setdefault(child, stage)
        return stage is not None


class AtHandModel(_LooseModel):
    """Takes a card from the talon only with a move that needs it.

    As it stands, this is the game itself only where the talon's cards can be taken in any order.
    """

    price = 8.0

    def __init__(
        self,
        game: Rules,
        state: Position,
        *,
        checked: bool = False,
        in_turn: int = 0,
        spent: range = range(LEVELS),
    ) -> None:
        """Only the first `in_turn` cards keep to the draw. Only cards of the `spent` levels get used up."""
        super().__init__(game, state, checked)
        self._spent = sum(OF_LEVEL[level] for level in spent)
        self.finds_wins = self._layout.any_order and len(spent) == LEVELS
        self._choices_met: dict[tuple[int, int], list[int]] = {}
        talon, at_hand = self._opened_talon(in_turn)
        self.start, self._first_step = self._with_safe_moves(self._layout.dealt, talon, at_hand, ())

    def heuristic(self, node: Node) -> int:
        dealt, talon, at_hand = node
        weights = self._layout.weights
        points = self._layout.front(dealt).points + weights["talon"] * len(self._talons[talon].cards)
        return points + weights["taken"] * (FACES - at_hand.bit_count()) if points else 0

    def children(self, node: Node) -> list[tuple[Node, Step]]:
        dealt, talon, at_hand = node
        layout, talons = self._layout, self._talons
        in_talon = self._faces_of(talon) | at_hand
        if self._is_dominated(node, by_equals=False):
            return []
        heads, gaps, _ = layout.front(dealt)
        cards = talons[talon].cards
        moves = [(BIT[face], dealt ^ layout.leaving[face], talon) for face in members(heads)]
        moves += [(BIT[cards[index]], dealt, talons.without(talon, index)) for index in talons.free(talon)]
        loose, found = layout.deck ^ dealt ^ in_talon, []
        for card, still_dealt, rest in moves:
            for helpers in least_helpers(loose | card, heads & ~card, at_hand, gaps, layout.levels):
                left_at_hand = self._after_taking(at_hand, helpers)
                child, step = self._with_safe_moves(still_dealt, rest, left_at_hand, (helpers | card,))
                if not self._is_dominated(child, by_equals=True) and self._is_real(node, child, step):
                    key, choice = self._choice(child)
                    self._choices_met.setdefault(key, []).append(choice)
                    found.append((child, step))
        return found

    def _opened_talon(self, in_turn: int) -> tuple[int, int]:
        """Relaxation: all cards but the first few are at hand, and there is no end to the redeals.

        Whether one of the first is free depends only on those before it, and the last of them counts as free.
        """
        cards, turned, _ = self._layout.declaration.talon(self._layout.state)
        first, rest = cards[:in_turn], cards[in_turn:]
        return self._talons.number(first, min(turned, len(first)), UNLIMITED), mask_of(rest)

    def _after_taking(self, at_hand: int, helpers: int) -> int:
        """Relaxation: a helper whose level is not `spent` goes back to hand. It can be taken again."""
        return at_hand & ~(helpers & self._spent)

    def _choice(self, node: Node) -> tuple[tuple[int, int], int]:
        dealt, talon, at_hand = node
        return (dealt, self._faces_of(talon)), at_hand | self._talons.free_faces(talon)

    def _is_dominated(self, node: Node, *, by_equals: bool) -> bool:
        """Dominance: with all else alike, a position that has more cards to choose from can take the rest."""
        key, choice = self._choice(node)
        met = self._choices_met.get(key, ())
        return any(other & choice == choice and (by_equals or other != choice) for other in met)


class InTurnModel(_LooseModel):
    """The talon shows its cards as the stock turns them. A step makes one card loose."""

    price = 2.2

    def __init__(self, game: Rules, state: Position, *, checked: bool = False) -> None:
        super().__init__(game, state, checked)
        talon = self._layout.declaration.talon(state)
        self._redeals = talon.redeals
        self._freed: dict[tuple[int, int], int] = {}
        self._placeable: dict[tuple[int, int], int] = {}
        number = self._talons.number(*talon)
        self.start, self._first_step = self._with_safe_moves(self._layout.dealt, number, 0, ())

    def heuristic(self, node: Node) -> int:
        dealt, talon, _ = node
        layout, weights, undealt = self._layout, self._layout.weights, self._talons[talon]
        loose = layout.deck ^ dealt ^ self._faces_of(talon)
        points = layout.front(dealt).points + weights["built"] * (loose ^ unbroken(loose)).bit_count()
        if undealt.cards:
            points += weights["talon"] * len(undealt.cards)
            points += weights["turned"] * undealt.turned_since(self._redeals)
        return points

    def children(self, node: Node) -> list[tuple[Node, Step]]:
        dealt, talon, _ = node
        layout, talons, in_talon = self._layout, self._talons, self._faces_of(talon)
        heads, gaps, _ = layout.front(dealt)
        if (placeable := self._placeable.get((dealt, in_talon))) is None:
            placeable = movable(layout.deck ^ dealt ^ in_talon, heads, gaps, layout.levels)
            self._placeable[dealt, in_talon] = placeable
        cards = talons[talon].cards
        moves = [(face, dealt ^ layout.leaving[face], talon) for face in members(heads & placeable)]
        for index in reversed(talons.free(talon)):
            if BIT[cards[index]] & placeable:
                moves.append((cards[index], dealt, talons.without(talon, index)))
        found = []
        for face, still_dealt, rest in moves:
            child, step = self._with_safe_moves(still_dealt, rest, 0, (BIT[face],))
            if self._frees_a_new_card(child) and self._is_real(node, child, step):
                key = child[0], self._faces_of(rest)
                self._freed[key] = self._freed.get(key, 0) | talons.free_faces(rest)
                found.append((child, step))
        return found

    def _frees_a_new_card(self, node: Node) -> bool:
        """Dominance: with endless redeals and all else alike, a turn of the talon must free a new card.

        A line takes one of the free cards first, and the talon after that does not depend on the turn.
        """
        dealt, talon, _ = node
        freed = self._freed.get((dealt, self._faces_of(talon)))
        return self._redeals != UNLIMITED or freed is None or bool(self._talons.free_faces(talon) & ~freed)
