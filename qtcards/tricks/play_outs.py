"""Plays a round to its end on a guessed deal, with every seat following the game's heuristics."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from math import fsum
from random import Random

from qtcards.players.search import Payoff, PlayOut
from qtcards.rules.cards import Card
from qtcards.tricks.helpers import ace_high
from qtcards.tricks.inference import guesses
from qtcards.tricks.round import Choice, Round, View, copied, has_partners
from qtcards.tricks.rules import TrickRules, is_bidding, place_bid, place_card, points_of_sides

_SLIPS = 0.25
"""The share of their cards that rivals play at random. Without it, plans count on the heuristic alone."""


def play_outs(rules: TrickRules, view: View, chance: Random, *, passing: bool) -> Iterator[PlayOut[Choice]]:
    """One for each guessed deal, without end."""
    for hands in guesses(rules, view, chance):
        luck = [chance.random() for _ in range(view.round.left + 1)]
        yield partial(
            play_out, rules, view, with_other_passes(rules, view, hands) if passing else hands, luck
        )


def play_out(
    rules: TrickRules, view: View, guess: Sequence[list[Card]], luck: Sequence[float], choice: Choice
) -> Payoff:
    """How the round ends, if the seat makes `choice` and the cards lie as in `guess`.

    `luck` holds a number from 0 to 1 for each trick, from which the cards played at random follow.
    If the choice is a pass, the other seats have passed already: see `with_other_passes`.
    """
    round = copied(view.round)
    hands = [hand[:] for hand in guess]
    if isinstance(choice, Card):
        hands[view.seat].remove(choice)
        place_card(rules, round, choice)
    elif isinstance(choice, int):
        place_bid(round, choice)
        _finish_bidding(rules, round, hands)
    else:
        receiver = (view.seat + round.pass_to) % round.seats
        hands[view.seat] = [card for card in hands[view.seat] if card not in choice]
        hands[receiver] = sorted([*hands[receiver], *choice], key=ace_high)
        round.turn = (round.dealer + 1) % round.seats
        _finish_bidding(rules, round, hands)
    _finish_tricks(rules, round, hands, luck, view.seat)
    return payoff(rules, round, view.seat)


def payoff(rules: TrickRules, round: Round, seat: int) -> Payoff:
    """The value is the lead of the seat's side over the average of the others, in points of this round.

    It succeeds if it makes its bid or, where nobody bids, if it has a lead.
    """
    points = points_of_sides(rules.outlook(round), round)
    own = points[seat % round.sides]
    others = (fsum(points) - own) / (round.sides - 1)
    lead = others - own if rules.lowest_wins else own - others
    return Payoff(lead, lead > 0 if round.bids[seat] is None else 0 in rules.needs(round, seat))


def quick_bid(rules: TrickRules, round: Round, hand: Sequence[Card]) -> int:
    estimate = rules.estimate(round, hand)
    wish = round.size / round.seats if estimate is None else estimate
    return min(rules.legal_bids(round), key=lambda bid: abs(bid - wish))


def with_other_passes(rules: TrickRules, view: View, hands: Sequence[list[Card]]) -> list[list[Card]]:
    """The hands once all but this seat have passed. That is done once a deal, since it is slow."""
    round = view.round
    given = [
        () if seat == view.seat else rules.quick_pass(round, hand)[: round.passes]
        for seat, hand in enumerate(hands)
    ]
    kept = [[card for card in hand if card not in gone] for hand, gone in zip(hands, given, strict=True)]
    return [sorted([*hand, *given[seat - round.pass_to]], key=ace_high) for seat, hand in enumerate(kept)]


def _finish_bidding(rules: TrickRules, round: Round, hands: Sequence[list[Card]]) -> None:
    while is_bidding(rules, round):
        place_bid(round, quick_bid(rules, round, hands[round.turn]))
    round.turn = rules.first_leader(round, hands)


def _finish_tricks(
    rules: TrickRules, round: Round, hands: Sequence[list[Card]], luck: Sequence[float], own_seat: int
) -> None:
    # Where there are partners, every seat keeps to the heuristic, so that each can count on its own.
    slip_rate = 0 if has_partners(round) else _SLIPS
    while round.left:
        seat = round.turn
        hand = hands[seat]
        legal = rules.legal_cards(round, hand) if round.left > 1 else hand
        card = legal[0]
        if len(legal) > 1:
            # Each seat reads other digits of the trick's number, and later digits tell whether it slips.
            draw = luck[round.left] * 64**seat % 1
            slips = seat != own_seat and draw * 60 % 1 < slip_rate
            chosen = None if slips else rules.quick_card(round, hand, legal)
            card = chosen or legal[int(draw * len(legal))]
        hand.remove(card)
        place_card(rules, round, card)
