"""Whether the loose cards can lie anywhere at all. Every argument that names cards is a set of faces."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from operator import or_
from typing import TypeAlias

from qtcards.patience.solver.faces import ALL, BASES, BIT, OF_SUIT, SUITS, mask_of, members

_BLACK, _RED = OF_SUIT[0] | OF_SUIT[1], OF_SUIT[2] | OF_SUIT[3]
_FIRST_OF_COLOUR = OF_SUIT[0] | OF_SUIT[2]
_Homes: TypeAlias = frozenset[int]
"""Each set of one level's cards that can be at home."""


def unbroken(cards: int) -> int:
    """Those that could all be at home, since every lower card of their suit is among them."""
    blocked = ALL & ~cards
    for levels in (1, 2, 4, 8):
        blocked |= blocked << (SUITS * levels)
    return cards & ~blocked


def lookalikes(cards: int) -> int:
    """The other face of each one's level and colour."""
    return (cards & _FIRST_OF_COLOUR) << 1 | (cards >> 1) & _FIRST_OF_COLOUR


def children_of(shown: int) -> tuple[int, int]:
    """The faces that have a parent among those shown, and those that have both."""
    below = shown >> SUITS
    other_colour = (below & _BLACK) << 2 | (below & _RED) >> 2
    others = lookalikes(other_colour)
    return other_colour | others, other_colour & others


def movable(loose: int, heads: int, gaps: int, levels: int) -> int:
    """Relaxation: a card may move if any arrangement of the loose cards has a place for it.

    The real position is one such arrangement. Going up the levels, this finds the cards that can be at home.
    Going down, it keeps those that the levels above can live with, and notes the places that they leave.
    """
    homes, climb = _subsets(loose & BASES), []
    for _ in range(levels - 1):
        cards = loose & BASES, loose >> SUITS & BASES, heads >> SUITS & BASES
        climb.append((homes, cards))
        homes = _homes_above(homes, cards)
        loose, heads = loose >> SUITS, heads >> SUITS
    homes, faces = _places_for_kings(homes, loose, gaps)
    for lower, cards in reversed(climb):
        homes, places = _places_below(lower, cards, homes)
        faces = faces << SUITS | places
    return faces | BASES


def _links(homes: _Homes, cards: tuple[int, int, int]) -> Iterator[tuple[int, int, int]]:
    """The cards at home on one level and on the next, and the faces of both that can then move."""
    loose, loose_above, heads_above = cards
    for home in homes:
        for home_above in _subsets(home & loose_above):
            built, shown = loose & ~home, loose_above & ~home_above | heads_above
            if _have_parents(built, shown):
                to_columns = sum(colour & BASES for colour in (_BLACK, _RED) if _spare(built, shown, colour))
                # A head can go home only if its children can do without it.
                needed = mask_of(h for h in members(heads_above) if not _have_parents(built, shown ^ BIT[h]))
                yield home, home_above, to_columns | (home & ~needed) << SUITS


@cache
def _homes_above(homes: _Homes, cards: tuple[int, int, int]) -> _Homes:
    return frozenset(above for _, above, _ in _links(homes, cards))


@cache
def _places_below(homes: _Homes, cards: tuple[int, int, int], homes_above: _Homes) -> tuple[_Homes, int]:
    kept = [(home, places) for home, above, places in _links(homes, cards) if above in homes_above]
    return frozenset(home for home, _ in kept), reduce(or_, (places for _, places in kept), 0)


@cache
def _places_for_kings(homes: _Homes, loose: int, gaps: int) -> tuple[_Homes, int]:
    spare = {home: gaps - (loose & ~home).bit_count() for home in homes}
    has_a_gap = any(count > 0 for count in spare.values())
    return frozenset(home for home in homes if spare[home] >= 0), BASES if has_a_gap else 0


def least_helpers(loose: int, heads: int, at_hand: int, gaps: int, levels: int) -> list[int]:
    """Dominance: the least sets of cards `at_hand` with whose help the loose cards can be arranged.

    A card at hand can be taken at any time, so what a larger set allows can be had later. For the same reason
    one goes home only for a loose card to follow it. The list is empty if no set will do.
    """
    followed = loose & unbroken(loose | at_hand)
    for distance in (1, 2, 4, 8):
        followed |= followed >> (SUITS * distance)
    return _from_level(levels, BASES, 0, loose, heads, at_hand, followed & at_hand, gaps)


@lru_cache(maxsize=15_000)
def _from_level(
    levels: int, home: int, built: int, loose: int, heads: int, at_hand: int, followed: int, gaps: int
) -> list[int]:
    """Works upwards, since a card's place depends only on the levels next to its own.

    Of the level below, `home` is at home and `built` in columns. The other sets begin with this level.
    """
    if not levels:
        return [0] if built.bit_count() <= gaps else []
    least: list[int] = []
    ways = _ways(home, built, loose & BASES, heads & BASES, at_hand & BASES, followed & BASES)
    above = loose >> SUITS, heads >> SUITS, at_hand >> SUITS, followed >> SUITS, gaps
    for taken, built_here, home_here in ways:
        for more in _from_level(levels - 1, home_here, built_here, *above):
            new = more << SUITS | taken
            if all(old & ~new for old in least):
                least = [old for old in least if new & ~old] + [new]
        if least == [0]:
            break
    return least


@cache
def _ways(
    home_below: int, built_below: int, loose: int, heads: int, at_hand: int, followed: int
) -> list[tuple[int, int, int]]:
    """Dominance: the ways to place one level, in which no card is in a column that need not be.

    At home, a card needs no parent and lets the next of its suit follow. Each way is the cards that it takes
    from those at hand, those in columns and those at home.
    """
    ways = []
    for built in _subsets(loose | at_hand):
        shown, optional = built | heads, built & (home_below | at_hand)
        if loose & ~home_below & ~built or not _have_parents(built_below, shown):
            continue
        if any(_have_parents(built_below, shown ^ (1 << suit)) for suit in members(optional)):
            continue
        for sent_home in _subsets(followed & home_below & ~built):
            ways.append((built & at_hand | sent_home, built, loose & ~built | sent_home))
    return sorted(ways)


def _have_parents(children: int, shown: int) -> bool:
    """Relaxation: a card may lie on either parent, so it is enough to count each colour.

    The real position is one such arrangement, although real moves may not lead to all the others.
    """
    return min(_spare(children, shown, _BLACK), _spare(children, shown, _RED)) >= 0


def _spare(children: int, shown: int, colour: int) -> int:
    """How many more children of one colour the cards shown could take."""
    return (shown & ~colour).bit_count() - (children & colour).bit_count()


@cache
def _subsets(suits: int) -> frozenset[int]:
    return frozenset(subset for subset in range(BASES + 1) if not subset & ~suits)
