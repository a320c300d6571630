"""Micro-Whist players to measure the computer against. They share no code with it.

A player is a function from a `View` and a `Random` to a choice.
"""

from functools import cache, lru_cache
from itertools import combinations
from math import comb

from qtcards.api import SUITS, ace_high, trick_winner

SAMPLES = 32


def careless(view, chance):
    return chance.choice(view.choices())


def rule_of_thumb(view, chance):
    """Bids its trumps and top cards; takes tricks cheaply until it has enough, then sheds high cards."""
    course, choices = view.course, view.choices()
    if course.bidding:
        plain = {14: 0.7, 13: 0.5, 12: 0.35, 11: 0.2, 10: 0.1}
        tricks = sum(min(1, plain[ace_high(card)] + 0.6 * (card.suit == course.trump)) for card in view.hand)
        return min(choices, key=lambda bid: abs(bid - tricks))
    wants = course.needs(view.seat) > 0
    cards = sorted(choices, key=lambda card: (card.suit == course.trump, ace_high(card)), reverse=wants)
    if not course.led:
        return cards[0]
    fitting = [card for card in cards if trick_winner((course.led, card), course.trump) == wants]
    return (fitting or cards)[-1]


def monte_carlo(view, chance):
    """Perfect-information Monte Carlo: the best choice over sampled hands, each played open."""
    course, choices = view.course, view.choices()
    if len(choices) == 1:
        return choices[0]
    theirs = [play for play in course.plays if play.seat != view.seat]
    pool = [
        card
        for card in view.unseen()
        if all(play.card in course.legal_cards((play.card, card), play.led) for play in theirs)
    ]
    count = course.size - len(theirs)
    few = comb(len(pool), count) <= SAMPLES
    hands = combinations(pool, count) if few else (chance.sample(pool, count) for _ in range(SAMPLES))
    totals = list(map(sum, zip(*(open_results(view, hand) for hand in hands), strict=True)))
    return chance.choice([c for c, total in zip(choices, totals, strict=True) if total == max(totals)])


def open_results(view, their_hand):
    """For each of `view.choices()`: 1, 0 or -1 as this seat, nobody or the other scores with best play."""
    course, trumps = view.course, view.course.trump is not None
    leading = course.leaders[-1] == view.seat
    leader = set(view.hand if leading else (*their_hand, course.led))
    cards = sorted((*view.hand, *their_hand, *filter(None, [course.led])), key=ace_high)
    rows = [[c for c in cards if c.suit == suit] for suit in sorted(SUITS, key=lambda s: s != course.trump)]
    suits = tuple("".join("L" if card in leader else "F" for card in row) for row in rows)
    place = {card: (s, i) for s, row in enumerate(rows) for i, card in enumerate(row)}

    def result(counts, need, other_need):
        own, other = counts if leading else counts[::-1]
        return (need in own) - (other_need in other)

    if course.bidding:
        counts, bids = _solve(suits, trumps), course.bids or range(course.size + 1)
        return [
            min(result(counts, bid, other) for other in bids if bid + other != course.size)
            for bid in view.choices()
        ]
    needs = course.needs(view.seat), course.needs(1 - view.seat)
    if course.led:
        return [result(_trick(suits, trumps, place[course.led], place[c]), *needs) for c in view.choices()]
    return [result(_lead(suits, trumps, place[card]), *needs) for card in view.choices()]


# A suit is a string that tells who holds each card, the Leader or the Follower, lowest first; trumps
# come first. A solved position is the sets of trick counts that the leader and the follower can force.
_SWAP = str.maketrans("LF", "FL")
_interned = lru_cache(maxsize=None)(lambda counts: counts)


def _cards(suits, holder, among):
    """Of cards that touch, only the highest."""
    return [(s, i) for s in among for i, h in enumerate(suits[s]) if h == holder != suits[s][i + 1 : i + 2]]


@cache
def _one_more(counts):
    return frozenset(count + 1 for count in counts)


def _trick(suits, trumps, led, reply):
    taken = reply > led if reply[0] == led[0] else trumps and reply[0] == 0
    left = list(suits)
    for s, i in (max(led, reply), min(led, reply)):
        left[s] = left[s][:i] + left[s][i + 1 :]
    if taken:
        left = [suit.translate(_SWAP) for suit in left]
    winner, loser = _solve((*left[:trumps], *sorted(left[trumps:])), trumps)
    return (loser, _one_more(winner)) if taken else (_one_more(winner), loser)


def _lead(suits, trumps, led):
    replies = _cards(suits, "F", led[:1]) or _cards(suits, "F", range(trumps)) or _cards(suits, "F", range(4))
    leader, follower = zip(*(_trick(suits, trumps, led, reply) for reply in replies), strict=True)
    return frozenset.intersection(*leader), frozenset.union(*follower)


@lru_cache(maxsize=500_000)
def _solve(suits, trumps):
    if not any(suits):
        return frozenset([0]), frozenset([0])
    leader, follower = zip(*(_lead(suits, trumps, led) for led in _cards(suits, "L", range(4))), strict=True)
    return _interned((frozenset.union(*leader), frozenset.intersection(*follower)))
