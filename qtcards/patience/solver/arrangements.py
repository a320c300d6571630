"""Whether the loose cards of `digging` can lie anywhere at all, worked out level by level.

Arguments such as `loose` are sets of faces. Within one level they are sets of suits, black in the low two
bits. Each card that is not home needs a parent, of which there are two, so counting by colour is enough.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache

from qtcards.patience.solver.declaration import SUIT

_BLACK, _EVEN = 3 * SUIT, 5 * SUIT
_DECK = 15 * SUIT


def unbroken(cards: int) -> int:
    """Those of the faces whose suit has all its lower ones among them too."""
    missing = ~cards & _DECK
    missing |= missing << 4
    missing |= missing << 8
    missing |= missing << 16
    return cards & ~(missing | missing << 32)


@lru_cache(maxsize=50_000)
def safe_faces(home: int) -> int:
    """The next faces to go home that are at most two above the other colour and three above their twin."""
    heights = [(home & SUIT << suit).bit_count() for suit in range(4)]
    return sum(
        1 << 4 * height + suit
        for suit, height in enumerate(heights)
        if height <= min(heights[suit ^ 2], heights[suit ^ 3], heights[suit ^ 1] + 1) + 1
    )


def twins(cards: int) -> int:
    """The faces of the same level and colour."""
    return (cards & _EVEN) << 1 | cards >> 1 & _EVEN


def with_parents(shown: int) -> tuple[int, int]:
    """The faces that have a parent among those shown, and those that have both."""
    parents = (shown >> 4 & _BLACK) << 2 | shown >> 6 & _BLACK
    others = twins(parents)
    return parents | others, parents & others


def movable(loose: int, heads: int, gaps: int, levels: int) -> int:
    """The faces that some arrangement has a place for. `heads` are the dealt cards that lie face up.

    Going up the levels, it finds the sets of suits that can still be home. Going down, it keeps those that
    the levels above can live with.
    """
    homes, rising = _parts(loose & 15), []
    for shift in range(0, 4 * levels - 4, 4):
        local = loose >> shift & 255 | (heads >> shift & 240) << 4
        rising.append((homes, local))
        homes = _next_homes(homes, local)
    homes, faces = _top_level(homes, loose >> 4 * len(rising), gaps)
    for lower, local in reversed(rising):
        homes, places = _kept_homes(lower, local, homes)
        faces = faces << 4 | places
    return faces | 15


class Needs:
    """Finds the least sets of talon cards with whose help the loose cards can be arranged."""

    def __init__(self, levels: int) -> None:
        self._levels = levels
        self._known: dict[tuple[int, ...], list[int]] = {}

    def of(self, loose: int, heads: int, held: int, gaps: int) -> list[int]:
        if len(self._known) > 70_000:
            self._known.clear()
        # A talon card is worth sending home only if a loose card can follow it.
        home = unbroken(loose | held)
        worth = loose & home
        for shift in (4, 8, 16, 32):
            worth |= worth >> shift
        return self._above(self._levels, 15, loose, heads, held, worth & held, gaps)

    def _above(
        self, levels: int, lower: int, loose: int, heads: int, held: int, worth: int, gaps: int
    ) -> list[int]:
        """`lower` holds the suits that are home up to here, and those of the cards that need a parent."""
        if not levels:
            return [0] if (lower >> 4).bit_count() <= gaps else []
        key = (levels, lower, loose, heads, held, worth, gaps)
        if (sets := self._known.get(key)) is None:
            sets = []
            for taken, following in _choices(lower, loose & 15, heads & 15, held & 15, worth & 15):
                for more in self._above(
                    levels - 1, following, loose >> 4, heads >> 4, held >> 4, worth >> 4, gaps
                ):
                    new = more << 4 | taken
                    if all(old & ~new for old in sets):
                        sets = [old for old in sets if new & ~old] + [new]
                if sets == [0]:
                    break
            self._known[key] = sets
        return sets


@cache
def _choices(lower: int, loose: int, heads: int, held: int, worth: int) -> list[tuple[int, int]]:
    """The talon cards that one level takes, and its `lower` for the next. No card stays out needlessly."""
    rising, children = lower & 15, lower >> 4
    choices = []
    for built in _members(_parts(loose | held)):
        optional = built & (rising | held)
        shown = built | heads
        if loose & ~rising & ~built or min(_spare(children, shown)) < 0:
            continue
        if any(optional >> suit & 1 and min(_spare(children, shown ^ 1 << suit)) >= 0 for suit in range(4)):
            continue
        for fetched in _members(_parts(worth & rising & ~built)):
            choices.append((built & held | fetched, loose & ~built | fetched | built << 4))
    return sorted(choices)


def _members(sets: int) -> Iterator[int]:
    """`sets` has a bit for each set of suits."""
    return (suits for suits in range(16) if sets >> suits & 1)


@cache
def _parts(suits: int) -> int:
    return sum(1 << part for part in range(16) if not part & ~suits)


def _spare(children: int, parents: int) -> tuple[int, int]:
    """Places left over for black cards and for red ones."""
    black, red = (children & 3).bit_count(), (children & 12).bit_count()
    return (parents & 12).bit_count() - black, (parents & 3).bit_count() - red


@cache
def _ways(local: int, home: int) -> list[tuple[int, int]]:
    """Each set of suits that can be home a level higher, and the faces of both levels that can then move.

    `local` holds the loose cards of a level, those of the next, and the heads of the next.
    """
    ways = []
    for above in _members(_parts(home & local >> 4)):
        black, red = _spare(local & 15 & ~home, local >> 4 & 15 & ~above | local >> 8)
        if black >= 0 and red >= 0:
            # A head can go home only if its children can do without it.
            needed = local >> 8 & ((0 if black else 12) | (0 if red else 3))
            ways.append((above, (3 if black else 0) | (12 if red else 0) | (home & ~needed) << 4))
    return ways


@cache
def _next_homes(homes: int, local: int) -> int:
    return sum({1 << above for home in _members(homes) for above, _ in _ways(local, home)})


@cache
def _kept_homes(homes: int, local: int, homes_above: int) -> tuple[int, int]:
    kept = places = 0
    for home in _members(homes):
        for above, faces in _ways(local, home):
            if homes_above >> above & 1:
                kept |= 1 << home
                places |= faces
    return kept, places


@cache
def _top_level(homes: int, loose: int, gaps: int) -> tuple[int, int]:
    needs = {home: (loose & ~home).bit_count() for home in _members(homes)}
    kept = sum(1 << home for home, need in needs.items() if need <= gaps)
    return kept, 15 if any(need < gaps for need in needs.values()) else 0
