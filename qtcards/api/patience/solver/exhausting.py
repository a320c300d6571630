"""Proves a game of `OpenCells` lost, by visiting every position of a slightly easier game.

Cards are *alike* if they have the same parents and children, as the red sevens have in alternate colours.
Once a card is loose, the easier game forgets which of those alike it is. That halves the positions.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from qtcards.api.patience.solver.building_rules import BuildingRules
from qtcards.api.patience.solver.declaration import FACES, faces_in
from qtcards.api.patience.solver.open_cells import OpenCells

# A card is its face while it lies where it was dealt, and then `FACES` more than the first face alike.
_NO_CARD = 2 * FACES
_EMPTY = bytes((_NO_CARD,))
"""Every column starts with this."""
_NOWHERE = -1


def exhaust(game: OpenCells, most: int) -> tuple[bool, int]:
    """Whether it is proved lost, and the positions visited.

    Only single cards move, so it gives up on a game in which a run moves further than they could.
    """
    rules, allowed, room = game.rules, game.allowed, game.cells
    if game.longest_run(0, 0) > 1 or (game.longest_run(0, 1) > 1 and rules.starters.bit_count() < FACES):
        return False, 0
    could_be, loose = _alike(rules)
    takes = [*rules.takes, *rules.takes, rules.starters]
    shown = dict(pair for cards in game.columns for pair in _with_top_run_loose(rules, cards, loose))
    terms: dict[bytes, int] = defaultdict(lambda: 1 << 6 * len(terms))
    """The sum of these counts the columns of each kind, whatever their order."""
    columns = [shown[_EMPTY + cards] for cards in game.columns]
    total, home = sum(terms[column] for column in columns), sum(1 << face for face in game.home)
    cells = bytes(sorted(loose[face][0] for face in game.held))
    waiting, seen = [(columns, (total, cells, home))], {(total, cells, home)}

    def reach(source: int, target: int, card: int, cells: bytes, home: int) -> None:
        """Take the top card of one column, or put `card` on one, or both."""
        after, new_total = columns[:], total
        if source >= 0:
            after[source] = shown.get(rest := columns[source][:-1], rest)
            new_total += terms[after[source]] - terms[columns[source]]
        if target >= 0:
            after[target] += loose[card]
            new_total += terms[after[target]] - terms[columns[target]]
        if (key := (new_total, cells, home)) not in seen:
            seen.add(key)
            waiting.append((after, key))

    while waiting and len(seen) < most:
        columns, (total, cells, home) = waiting.pop()
        tops, free = [column[-1] for column in columns], room - len(cells)
        wanted, safe = allowed(home)
        taken = on_top = twice = held = 0
        for card in tops:
            taken |= takes[card]
            twice |= on_top & could_be[card]
            on_top |= could_be[card]
        for card in cells:
            held |= could_be[card]
        # With so much room the game is nearly always won, and finding that out here would take long.
        if free + 2 * tops.count(_NO_CARD) > room:
            return False, len(seen)
        ready = (on_top | held) & wanted
        going, is_forced = _going_home(columns, cells, ready, safe, loose) if ready else ([], False)
        if is_forced:
            free = taken = 0
        for source, card in enumerate(tops) if free else ():
            if card != _NO_CARD:
                # The last cell can wait until the card uncovered has a use.
                under, others = columns[source][-2], on_top ^ could_be[card] | twice | held
                if (
                    free > 1
                    or could_be[under] & (taken | wanted)
                    or takes[under] & others
                    or under == _NO_CARD
                ):
                    reach(source, _NOWHERE, card, bytes(sorted(cells + loose[card])), home)
        for source, card in enumerate(tops) if on_top & taken else ():
            if faces := could_be[card] & taken:
                for target, onto in enumerate(tops):
                    if takes[onto] & faces:
                        reach(source, target, card, cells, home)
        for card in cells if held & taken else ():
            if faces := could_be[card] & taken:
                for target, onto in enumerate(tops):
                    if takes[onto] & faces:
                        reach(_NOWHERE, target, card, cells.replace(loose[card], b"", 1), home)
        for source, rest, face in going:
            reach(source, _NOWHERE, face, rest, home | 1 << face)
    return not waiting, len(seen)


def _alike(rules: BuildingRules) -> tuple[list[int], list[bytes]]:
    """For each card, the faces that it could be, and what it is once it is loose."""
    kinds = [(rules.goes_on[face], rules.takes[face], rules.starters >> face & 1) for face in range(FACES)]
    masks: dict[tuple[int, int, int], int] = defaultdict(int)
    for face, kind in enumerate(kinds):
        masks[kind] |= 1 << face
    could_be = [*(1 << face for face in range(FACES)), *(masks[kind] for kind in kinds), 0]
    return could_be, [bytes((FACES + kinds.index(kind),)) for kind in kinds] * 2


def _with_top_run_loose(
    rules: BuildingRules, dealt: bytes, loose: list[bytes]
) -> Iterator[tuple[bytes, bytes]]:
    """For each part of a dealt column. A card that was dealt onto a parent might as well have gone there."""
    for size in range(len(dealt) + 1):
        fixed = size
        while fixed > 1 and rules.goes_on[dealt[fixed - 1]] >> dealt[fixed - 2] & 1:
            fixed -= 1
        yield _EMPTY + dealt[:size], b"".join((_EMPTY, dealt[:fixed], *(loose[f] for f in dealt[fixed:size])))


def _going_home(
    columns: list[bytes], cells: bytes, faces: int, safe: int, loose: list[bytes]
) -> tuple[list[tuple[int, bytes, int]], bool]:
    """Each way for one of these faces to go, as its column, the cells after it, and the face.

    If one is safe, it is the only way, and True says that no other move is needed.
    """
    cards, ways = b"".join((*columns, cells)), []
    for face in faces_in(faces):
        card = face if face in cards else loose[face][0]
        own = [(source, cells, face) for source, column in enumerate(columns) if column[-1] == card]
        if card in cells:
            own.append((_NOWHERE, cells.replace(loose[face], b"", 1), face))
        # Of two loose cards alike, the one in reach may not be the safe one.
        if own and safe >> face & 1 and cards.count(card) == 1:
            return own, True
        ways += own
    return ways, False
