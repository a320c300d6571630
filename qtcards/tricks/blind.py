"""Whether to bid before looking at the cards. The seat guesses its own hand along with the others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from qtcards.players import levels
from qtcards.players.search import Payoff, PlayOut, Search
from qtcards.rules.cards import Card
from qtcards.tricks.inference import guesses
from qtcards.tricks.payoffs import Appraiser
from qtcards.tricks.play_outs import luck_for, play_out, quick_bid
from qtcards.tricks.round import View, copied
from qtcards.tricks.rules import TrickRules

_RAISES = {"look": 0, "look, and bid boldly": 2}
"""A seat that looks can still bid for the score, so a blind bid must beat that too."""


def bids_blind(rules: TrickRules, view: View, seed: int) -> bool:
    plans = [*_RAISES, "blind"]
    search = Search(_deals(rules, view, Random(seed)), plans, length=view.round.seats * view.round.size)
    search.best_of(plans, levels.BLIND)
    return all(search.gain("blind", plan).is_clear for plan in _RAISES)


def _deals(rules: TrickRules, view: View, chance: Random) -> Iterator[PlayOut[str]]:
    appraiser = Appraiser(rules, view)
    unseen_round = copied(view.round)
    unseen_round.blind[view.seat] = True
    blind_view = view._replace(round=unseen_round)

    def payoff(hands: Sequence[list[Card]], luck: Sequence[float], plan: str) -> Payoff:
        """Only the match counts: a side that is far behind has no use for points that lose it by less."""
        if plan == "blind":
            end = play_out(rules, blind_view, hands, luck, rules.blind_bid(view.round, view.seat) or 0)
        else:
            wish = quick_bid(rules, view.round, hands[view.seat]) + _RAISES[plan]
            bid = min(rules.legal_bids(view.round), key=lambda bid: abs(bid - wish))
            end = play_out(rules, view, hands, luck, bid)
        found = appraiser.payoff(end)
        return found._replace(value=found.match_chance)

    for hands in guesses(rules, view, chance):
        yield partial(payoff, hands, luck_for(view.round, chance))
