"""The computer player: it tries its choices on many guessed deals, and drops those that fall behind."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import combinations
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from qtcards.rules.cards import SUITS, Card, Cards
from qtcards.rules.info import Options
from qtcards.tricks.guessing import guesses
from qtcards.tricks.helpers import ace_high
from qtcards.tricks.imagining import imagine, lead_over_rivals, quick_bid, succeeded, with_other_passes
from qtcards.tricks.proofs import sure_cards, sure_tricks
from qtcards.tricks.round import Choice, View
from qtcards.tricks.rules import TrickRules


class Effort(NamedTuple):
    """Work is counted, not timed, so that a seed gives the same move on any machine."""

    cards: int
    """The imagined cards that may be played for one decision."""
    least_deals: int
    """Every choice is tried on this many guessed deals."""
    most_deals: int
    caution: float
    """By so many standard errors a choice must beat the rule of thumb's, or noise would decide."""
    lapses: float = 0.0
    """The share of its choices that it makes at a glance, as a person who is not quite attending does."""


LEVELS = {
    "casual": Effort(0, 4, 4, caution=math.inf, lapses=1.0),
    "club": Effort(0, 8, 8, caution=2.0, lapses=0.5),
    "strong": Effort(14_000, 16, 200, caution=0.5),
}
HINT = Effort(30_000, 48, 320, caution=0.5)
_GLANCE = Effort(0, 1, 1, caution=0)
_CAUTION_ALONE = 1.0
"""The least where everyone plays alone: real rivals stray further from the imagined play than partners."""
_BID_DEALS_ALONE = 64
"""There a bid also changes how all the others play, so that fewer deals would drop a good one by chance."""
_BATCH = 8
_CLEARLY_WORSE = 2.0
"""In standard errors."""
_SURELY_WORSE, _GRAVE = 3.0, 0.3
"""A mistake costs so many standard errors, and such a share of what the luck of the cards can swing."""


class Prospect(NamedTuple):
    chance: float
    """Of making the bid or, where nobody bids, of doing better than the average of the others."""
    cost: float
    """The points that it gives away, if it is clearly a mistake, or else 0."""


class Decision(NamedTuple):
    choice: Choice
    prospects: dict[Choice, Prospect]
    """Of the choices that were tried, if they were to be weighed."""
    sure: bool
    """The choice makes sure of the bid, and some other does not."""


def effort_of(options: Options) -> Effort:
    return LEVELS.get(str(options.get("level")), LEVELS["strong"])


def decide(
    rules: TrickRules,
    view: View,
    choices: Sequence[Choice],
    effort: Effort,
    seed: int,
    *,
    weigh_all: bool = False,
) -> Decision:
    """With `weigh_all` the choices get prospects, even those that are out of the question."""
    chance = Random(f"{seed} {sorted(view.hand)} {view.round.bids} {view.round.plays()}")
    cards = [choice for choice in choices if isinstance(choice, Card)]
    bids = [choice for choice in choices if isinstance(choice, int)]
    stands_for: dict[Choice, Choice] = {choice: choice for choice in choices}
    sure = False
    if cards:
        safe = _safe_cards(rules, view, cards, effort)
        habit = rules.quick_card(view.round, sorted(view.hand, key=ace_high), safe) if len(safe) > 1 else None
        sure, has_thumb = len(safe) < len(cards), habit is not None
        safe.sort(key=lambda card: card != habit)
        alike = _alike(rules, view, safe + cards)
        stands_for.update(alike.items())
        shortlist: Sequence[Choice] = list(dict.fromkeys(alike[card] for card in safe))
    else:
        passes = [choice for choice in choices if not isinstance(choice, Card | int)]
        shortlist = _likely_bids(rules, view, bids, effort) if bids else _likely_passes(rules, view, passes)
        has_thumb = not bids or rules.estimate(view.round, view.hand) is not None
    if effort.lapses and chance.random() < effort.lapses and _may_lapse(rules, view, shortlist[0]):
        # Even a glance notices a card that carries points.
        effort, (first, *rest) = _GLANCE, shortlist
        shortlist = [
            first,
            *(one for one in rest if not (isinstance(one, Card) and rules.card_points(view.round, one))),
        ]
    elif not has_thumb:
        effort = effort._replace(caution=0)
    elif view.round.sides == view.round.seats:
        least = min(_BID_DEALS_ALONE, effort.most_deals) if bids else effort.least_deals
        effort = effort._replace(least_deals=least, caution=max(effort.caution, _CAUTION_ALONE))
    if (len(shortlist) == 1 or effort.caution == math.inf) and not weigh_all:
        return Decision(shortlist[0], {}, sure)
    extras = stands_for.values() if weigh_all and (cards or bids) else ()
    race = _Race(rules, view, list(dict.fromkeys([*shortlist, *extras])), chance)
    best = race.run(list(shortlist), effort)
    if not weigh_all:
        return Decision(best, {}, sure)
    best = race.likelier_for_nothing(shortlist, best)
    tried = {choice: stand_in for choice, stand_in in stands_for.items() if stand_in in race.leads}
    return Decision(best, {choice: race.prospect(stand_in, best) for choice, stand_in in tried.items()}, sure)


class _Race:
    """All choices meet the same deals and the same luck, so that their differences show early."""

    def __init__(self, rules: TrickRules, view: View, choices: list[Choice], chance: Random) -> None:
        self._rules, self._view, self._chance = rules, view, chance
        self._guesses = guesses(rules, view, chance)
        self.leads: dict[Choice, list[float]] = {choice: [] for choice in choices}
        self._successes: dict[Choice, list[float]] = {choice: [] for choice in choices}

    def run(self, rivals: list[Choice], effort: Effort) -> Choice:
        """The best of `rivals`, whose first is the rule of thumb's choice."""
        round, habit = self._view.round, rivals[0]
        cost = round.seats * round.left
        deals = effort.least_deals
        self._try(list(self.leads), deals)
        spent = deals * len(self.leads) * cost
        while True:
            best = max(rivals, key=lambda choice: math.fsum(self.leads[choice]))
            rivals = [rival for rival in rivals if rival == best or not self._is_out(rival, best)]
            if len(rivals) == 1 or spent >= effort.cards or deals >= effort.most_deals:
                break
            self._try(rivals, _BATCH)
            deals, spent = deals + _BATCH, spent + _BATCH * len(rivals) * cost
        gain, error = self._difference(best, habit)
        return habit if gain <= effort.caution * error else best

    def likelier_for_nothing(self, choices: Sequence[Choice], best: Choice) -> Choice:
        """A choice that clearly succeeds more often than `best` and scores no worse, or else `best`."""
        free = [
            one for one in choices if self._is_likelier(one, best) and self._difference(one, best)[0] >= 0
        ]
        return max(free, key=lambda one: self._difference(one, best)[0], default=best)

    def prospect(self, choice: Choice, best: Choice) -> Prospect:
        """Its chance is above that of `best` only where that is clearly so, and is paid for in points."""
        chance, (cost, error) = self._chance_of(choice, best), self._difference(best, choice)
        safe_but_poor = chance == 1 and cost > _CLEARLY_WORSE * error
        if not (safe_but_poor or (cost > 0 and self._is_likelier(choice, best))):
            chance = min(chance, self._chance_of(best, best))
        mistake = cost > max(_SURELY_WORSE * error, _GRAVE * pstdev(self.leads[best] + self.leads[choice]))
        return Prospect(chance, cost if mistake else 0.0)

    def _chance_of(self, choice: Choice, best: Choice) -> float:
        """Measured against `best` on the deals that both met, since one may have met more."""
        own, standard = self._successes[choice], self._successes[best]
        level = fmean(standard) + _mean_gap(own, standard)[0]
        return own[0] if len(set(own)) == 1 else min(0.99, max(0.01, level))

    def _is_likelier(self, one: Choice, other: Choice) -> bool:
        gain, error = _mean_gap(self._successes[one], self._successes[other])
        return gain > _CLEARLY_WORSE * error

    def _try(self, choices: list[Choice], deals: int) -> None:
        rules, view, random = self._rules, self._view, self._chance.random
        for _ in range(deals):
            guess = next(self._guesses)
            if not isinstance(choices[0], Card | int):
                guess = with_other_passes(rules, view, guess)
            luck = [random() for _ in range(view.round.left + 1)]
            for choice in choices:
                round = imagine(rules, view, guess, choice, luck)
                lead = lead_over_rivals(rules, round, view.seat)
                self.leads[choice].append(lead)
                self._successes[choice].append(float(succeeded(rules, round, view.seat, lead)))

    def _is_out(self, choice: Choice, best: Choice) -> bool:
        gain, error = self._difference(best, choice)
        if not error and not gain:  # No deal has told them apart yet.
            return len(self.leads[choice]) >= 6 * _BATCH
        return gain > _CLEARLY_WORSE * error

    def _difference(self, one: Choice, other: Choice) -> tuple[float, float]:
        return _mean_gap(self.leads[one], self.leads[other])


def _mean_gap(one: list[float], other: list[float]) -> tuple[float, float]:
    """The mean by which `one` did better on the deals that both met, and its standard error."""
    gaps = [a - b for a, b in zip(one, other, strict=False)]
    mean = fmean(gaps)
    return mean, math.sqrt(math.fsum([(gap - mean) ** 2 for gap in gaps])) / len(gaps)


def _may_lapse(rules: TrickRules, view: View, habit: Choice) -> bool:
    """Not where a plain duty may lie: with points in the trick, or when a partner counts on the seat."""
    round = view.round
    if round.sides < round.seats:
        return isinstance(habit, Card) and not round.trick and 0 not in round.bids
    at_stake = [*round.trick, habit] if round.trick and isinstance(habit, Card) else []
    return not any(rules.card_points(round, card) for card in at_stake)


def _safe_cards(rules: TrickRules, view: View, cards: list[Card], effort: Effort) -> list[Card]:
    """Those that keep a sure contract, or else all, from low to high."""
    round, cards = view.round, sorted(cards, key=ace_high)
    if len(cards) == 1:
        return cards
    # A proof counts on no partner, so with one it is left to the levels that search too little.
    partner_ahead = bool(round.trick) and round.winner in round.side(view.seat)
    if round.sides == round.seats or not (partner_ahead or effort.cards >= LEVELS["strong"].cards):
        return sure_cards(rules, view, cards) or cards
    return cards


def _alike(rules: TrickRules, view: View, cards: list[Card]) -> dict[Card, Card]:
    """For each card, the first one that the rules cannot tell from it."""
    round, first = view.round, dict[object, Card]()
    others = (*view.unseen, *round.trick)

    def traits(card: Card) -> object:
        duels = [(rules.beats(round, card, other), rules.beats(round, other, card)) for other in others]
        return card.suit, rules.card_points(round, card), tuple(duels)

    return {card: first.setdefault(traits(card), card) for card in cards}


def _likely_bids(rules: TrickRules, view: View, bids: list[int], effort: Effort) -> list[int]:
    """None below the sure tricks, and only nothing or a few near the estimate, if the game has one."""
    floor = sure_tricks(rules, view)
    bids = [bid for bid in bids if bid >= floor] or [max(bids)]
    wish = quick_bid(rules, view.round, view.hand)
    bids.sort(key=lambda bid: abs(bid - wish))
    if (estimate := rules.estimate(view.round, view.hand)) is None:
        return bids
    if effort.lapses and view.round.sides == view.round.seats:
        # A glance may round the estimate the wrong way, and no more.
        return [bids[0], *[bid for bid in bids if (bid > estimate) != (bids[0] > estimate)][:1]]
    return [bid for place, bid in enumerate(bids) if place < 4 or (bid == 0 and wish <= 3)]


def _likely_passes(rules: TrickRules, view: View, passes: list[Cards]) -> list[Cards]:
    """Those among the cards that are best passed on, those that empty a suit, and the very opposite."""
    count, order = view.round.passes, list(rules.quick_pass(view.round, view.hand))
    short_suits = [[card for card in order if card.suit == suit] for suit in SUITS]
    picks = [
        *combinations(order[: count + 2], count),
        *(list(dict.fromkeys(suit + order))[:count] for suit in short_suits if len(suit) <= count),
        order[-count:],
    ]
    on_offer = {frozenset(cards): cards for cards in passes}
    found = [on_offer[cards] for cards in dict.fromkeys(map(frozenset, picks)) if cards in on_offer]
    return found or [min(passes, key=lambda cards: sum(map(order.index, cards)))]
