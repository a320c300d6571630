"""The computer player: it narrows its choices by heuristics and proofs, and searches among the rest."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from math import inf
from random import Random
from typing import NamedTuple

from qtcards.players import levels
from qtcards.players.chances import Prospect, likeliest_of_the_best, prospect
from qtcards.players.levels import Effort
from qtcards.players.search import PlayOut, Search
from qtcards.rules.cards import SUITS, Card, Cards
from qtcards.tricks.helpers import ace_high
from qtcards.tricks.payoffs import Appraiser
from qtcards.tricks.play_outs import play_outs, quick_bid, quick_card
from qtcards.tricks.proofs import sure_cards, sure_tricks
from qtcards.tricks.round import Choice, Round, View, has_partners
from qtcards.tricks.rules import TrickRules

_CAUTION_ALONE = 1.0
"""The least where everyone plays alone: real rivals stray further from the play-outs than partners do."""
_BID_DEALS_ALONE = 64
"""There a bid also changes how all the others play, so that fewer deals would drop a good one by chance."""
_DEALS_FOR_A_PASS = 48
"""A hint needs fewer for passes, of which the table shows no figures."""
_BIDS_FOR_A_ROUND, _BIDS_FOR_A_MATCH = 4, 8
"""How many bids near the estimate are tried. The score of a match may call for a bold one."""
_EXPOSURE_SLACK = 0.15
"""About one higher card more than the safest lead has against it."""


class Hint(NamedTuple):
    choice: Choice
    prospects: dict[Choice, Prospect]
    """Of every card or bid, and of the passes that were tried."""
    sure: bool
    """The choice makes sure of the bid, and some other does not."""
    covers: bool
    """Other leads were ruled out, to protect a partner who must take no trick."""
    even: int
    """How many other choices are about as good. Cards that the rules cannot tell apart count as one."""


class _Shortlist(NamedTuple):
    candidates: Sequence[Choice]
    has_heuristic: bool
    """Whether a heuristic chose the first candidate."""
    stand_ins: dict[Choice, Choice]
    """For each choice that a hint weighs, the one that is played out in its place."""
    sure: bool = False
    covers: bool = False


def choose(rules: TrickRules, view: View, choices: Sequence[Choice], effort: Effort, seed: int) -> Choice:
    chance = _chance(view, seed)
    shortlist = _shortlist(rules, view, choices, effort)
    first, *others = shortlist.candidates
    if effort.lapses and chance.random() < effort.lapses and _may_lapse(rules, view, first):
        effort = levels.LAPSE
        # Even a distracted player notices a card that carries points.
        others = [one for one in others if not (isinstance(one, Card) and rules.card_points(view.round, one))]
    else:
        effort = _adjusted(effort, view, shortlist)
    if not others or effort.caution == inf:
        return first
    candidates = [first, *others]
    return _search(rules, view, candidates, chance).best_of(candidates, effort)


def hint(rules: TrickRules, view: View, choices: Sequence[Choice], seed: int) -> Hint:
    shortlist = _shortlist(rules, view, choices, levels.HINT)
    candidates, stand_ins = shortlist.candidates, shortlist.stand_ins
    search = _search(rules, view, [*candidates, *stand_ins.values()], _chance(view, seed))
    effort = _adjusted(levels.HINT, view, shortlist)
    if not isinstance(candidates[0], Card | int):
        effort = effort._replace(least_deals=min(_DEALS_FOR_A_PASS, effort.least_deals))
    best = search.best_of(candidates, effort)
    best = likeliest_of_the_best(search, candidates, best)
    prospects = {choice: prospect(search, stand_in, best) for choice, stand_in in stand_ins.items()}
    even = {stand_in for choice, stand_in in stand_ins.items() if prospects[choice].is_even}
    return Hint(best, prospects, shortlist.sure, shortlist.covers, len(even - {best}))


def _chance(view: View, seed: int) -> Random:
    """Luck that is repeatable, yet different for each question."""
    return Random(f"{seed} {sorted(view.hand)} {view.round.bids} {view.round.plays()}")


def _search(rules: TrickRules, view: View, choices: Sequence[Choice], chance: Random) -> Search[Choice]:
    appraiser = Appraiser(rules, view)

    def appraised(play_out: Callable[[Choice], Round]) -> PlayOut[Choice]:
        return lambda choice: appraiser.payoff(play_out(choice))

    deals = play_outs(rules, view, chance, passing=not isinstance(choices[0], Card | int))
    return Search(map(appraised, deals), choices, length=view.round.seats * view.round.left)


def _adjusted(effort: Effort, view: View, shortlist: _Shortlist) -> Effort:
    if not shortlist.has_heuristic:
        return effort._replace(caution=0)
    if has_partners(view.round):
        return effort
    if isinstance(shortlist.candidates[0], int):
        least = max(effort.least_deals, min(_BID_DEALS_ALONE, effort.most_deals))
        effort = effort._replace(least_deals=least)
    return effort._replace(caution=max(effort.caution, _CAUTION_ALONE))


def _may_lapse(rules: TrickRules, view: View, default: Choice) -> bool:
    """Not where a plain duty may lie: with points in the trick, or when a partner counts on the seat."""
    round = view.round
    if has_partners(round):
        return isinstance(default, Card) and not round.trick and 0 not in round.bids
    at_stake = [*round.trick, default] if round.trick and isinstance(default, Card) else []
    return not any(rules.card_points(round, card) for card in at_stake)


def _shortlist(rules: TrickRules, view: View, choices: Sequence[Choice], effort: Effort) -> _Shortlist:
    if cards := [choice for choice in choices if isinstance(choice, Card)]:
        return _card_shortlist(rules, view, cards, effort)
    if bids := [choice for choice in choices if isinstance(choice, int)]:
        has_estimate = rules.estimate(view.round, view.hand) is not None
        return _Shortlist(_likely_bids(rules, view, bids, effort), has_estimate, {bid: bid for bid in bids})
    passes = _likely_passes(rules, view, [one for one in choices if not isinstance(one, Card | int)])
    return _Shortlist(passes, True, {cards: cards for cards in passes})


def _card_shortlist(rules: TrickRules, view: View, cards: list[Card], effort: Effort) -> _Shortlist:
    safe = _safe_cards(rules, view, sorted(cards, key=ace_high), effort)
    worthy = _covering_leads(rules, view, safe)
    hand, default = sorted(view.hand, key=ace_high), None
    if len(worthy) > 1:
        default = quick_card(rules, view.round, hand, worthy, for_match=not view.round.stands_alone)
    worthy.sort(key=lambda card: card != default)
    stand_ins = _equivalents(rules, view, worthy + cards)
    return _Shortlist(
        list(dict.fromkeys(stand_ins[card] for card in worthy)),
        has_heuristic=default is not None,
        stand_ins={card: stand_ins[card] for card in cards},
        sure=len(safe) < len(cards),
        covers=len(worthy) < len(safe),
    )


def _safe_cards(rules: TrickRules, view: View, cards: list[Card], effort: Effort) -> list[Card]:
    """Those that keep a sure contract, or else all."""
    round = view.round
    # A proof counts on no partner, so with one it is left to the levels that search too little.
    partner_ahead = bool(round.trick) and round.winner in round.side(view.seat)
    searches_well = effort.moves >= levels.LEVELS["strong"].moves
    if len(cards) == 1 or (has_partners(round) and (partner_ahead or searches_well)):
        return cards
    return sure_cards(rules, view, cards) or cards


def _covering_leads(rules: TrickRules, view: View, cards: list[Card]) -> list[Card]:
    """For a partner who must take no trick, the leads that are easiest to stay under. Otherwise all.

    The search would not insist, since the rivals of a play-out miss many chances to put that partner on lead.
    """
    round = view.round
    partners = [seat for seat in round.side(view.seat) if seat != view.seat]
    wards = [seat for seat in partners if None not in round.bids and rules.needs(round, seat) == range(1)]
    if round.trick or not wards:
        return cards

    def exposure(card: Card) -> float:
        """The share of its suit's unseen cards that would beat it, if the partner may hold some."""
        out = [other for other in view.unseen if other.suit == card.suit]
        if not out or all(card.suit in round.voids[seat] for seat in wards):
            return 0
        return sum(rules.beats(round, other, card) for other in out) / len(out)

    exposures = {card: exposure(card) for card in cards}
    return [card for card in cards if exposures[card] <= min(exposures.values()) + _EXPOSURE_SLACK]


def _equivalents(rules: TrickRules, view: View, cards: Iterable[Card]) -> dict[Card, Card]:
    """For each card, the first one that the rules cannot tell from it."""
    round = view.round
    others = (*view.unseen, *round.trick)

    def traits(card: Card) -> object:
        duels = [(rules.beats(round, card, other), rules.beats(round, other, card)) for other in others]
        return card.suit, rules.card_points(round, card), tuple(duels)

    first: dict[object, Card] = {}
    return {card: first.setdefault(traits(card), card) for card in cards}


def _likely_bids(rules: TrickRules, view: View, bids: list[int], effort: Effort) -> list[int]:
    """None below the sure tricks, and only nothing or a few near the estimate, if the game has one."""
    floor = sure_tricks(rules, view)
    bids = [bid for bid in bids if bid >= floor] or [max(bids)]
    wish = quick_bid(rules, view.round, view.hand)
    bids.sort(key=lambda bid: abs(bid - wish))
    if (estimate := rules.estimate(view.round, view.hand)) is None:
        return bids
    if effort.lapses and not has_partners(view.round):
        # A lapse may round the estimate the wrong way, and no more.
        beyond = [bid for bid in bids if (bid > estimate) != (bids[0] > estimate)]
        return [bids[0], *beyond[:1]]
    near = _BIDS_FOR_A_MATCH if _may_end_the_match(view.round) else _BIDS_FOR_A_ROUND
    return [bid for place, bid in enumerate(bids) if place < near or (bid == 0 and wish <= 3)]


def _may_end_the_match(round: Round) -> bool:
    return not round.stands_alone and len(round.earlier) + 1 >= (round.rounds or 0)


def _likely_passes(rules: TrickRules, view: View, passes: list[Cards]) -> list[Cards]:
    """Those among the cards that are best passed on, those that empty a suit, and the very opposite."""
    count = view.round.passes
    order = list(rules.quick_pass(view.round, view.hand))
    picks: list[Sequence[Card]] = list(combinations(order[: count + 2], count))
    for suit in SUITS:
        if sum(card.suit == suit for card in order) <= count:
            suit_first = sorted(order, key=lambda card: card.suit != suit)
            picks.append(suit_first[:count])
    picks.append(order[-count:])
    on_offer = {frozenset(cards): cards for cards in passes}
    found = [on_offer[cards] for cards in dict.fromkeys(map(frozenset, picks)) if cards in on_offer]
    if len(passes) == 2:  # A review compares the player's pass with the hint's.
        return list(dict.fromkeys([*found, *passes]))
    return found or [min(passes, key=lambda cards: sum(map(order.index, cards)))]
