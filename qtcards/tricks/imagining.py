"""Plays a round to its end on a guessed deal, with every seat following the game's rules of thumb."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum

from qtcards.rules.cards import Card
from qtcards.tricks.helpers import ace_high
from qtcards.tricks.round import Choice, Round, View, copied
from qtcards.tricks.rules import TrickRules, is_bidding, place_bid, place_card, points_of_sides

_SLIPS = 0.25
"""The share of their cards that rivals play at random. Without it, plans count on just the rule of thumb."""


def imagine(
    rules: TrickRules, view: View, guess: Sequence[list[Card]], choice: Choice, luck: Sequence[float]
) -> Round:
    """The finished round, if the seat makes `choice` and the cards lie as in `guess`.

    If the choice is a pass, the other seats have passed already: see `with_other_passes`.
    """
    round, hands = copied(view.round), [hand[:] for hand in guess]
    if isinstance(choice, Card):
        hands[view.seat].remove(choice)
        place_card(rules, round, choice)
    else:
        if isinstance(choice, int):
            place_bid(round, choice)
        else:
            receiver = (view.seat + round.pass_to) % round.seats
            hands[view.seat] = [card for card in hands[view.seat] if card not in choice]
            hands[receiver] = sorted([*hands[receiver], *choice], key=ace_high)
            round.turn = (round.dealer + 1) % round.seats
        while is_bidding(rules, round):
            place_bid(round, quick_bid(rules, round, hands[round.turn]))
        round.turn = rules.first_leader(round, hands)
    play_out(rules, round, hands, luck, view.seat)
    return round


def play_out(
    rules: TrickRules, round: Round, hands: Sequence[list[Card]], luck: Sequence[float], own: int
) -> None:
    """`luck` holds a number from 0 to 1 for each trick, from which the cards played at random follow."""
    legal_cards, quick_card = rules.legal_cards, rules.quick_card
    # Where there are partners, every seat keeps to the rule of thumb, so that each can count on its own.
    slips = _SLIPS if round.sides == round.seats else 0
    while round.left:
        seat = round.turn
        hand = hands[seat]
        legal = legal_cards(round, hand) if round.left > 1 else hand
        if len(legal) == 1:
            card = legal[0]
        else:
            # Each seat reads other digits of the number, and the later ones tell whether it slips.
            number = luck[round.left] * 64**seat % 1
            habit = None if seat != own and number * 60 % 1 < slips else quick_card(round, hand, legal)
            card = habit or legal[int(number * len(legal))]
        hand.remove(card)
        place_card(rules, round, card)


def quick_bid(rules: TrickRules, round: Round, hand: Sequence[Card]) -> int:
    estimate = rules.estimate(round, hand)
    wish = round.size / round.seats if estimate is None else estimate
    return min(rules.legal_bids(round), key=lambda bid: abs(bid - wish))


def lead_over_rivals(rules: TrickRules, round: Round, seat: int) -> float:
    """How many points better the seat's side has done than the average of the others."""
    worths = points_of_sides(rules.outlook(round), round)
    own = worths[seat % round.sides]
    lead = own - (fsum(worths) - own) / (round.sides - 1)
    return -lead if rules.lowest_wins else lead


def succeeded(rules: TrickRules, round: Round, seat: int, lead: float) -> bool:
    """The bid was made or, where nobody bids, the side did better than the average of the others."""
    return lead > 0 if round.bids[seat] is None else 0 in rules.needs(round, seat)


def with_other_passes(rules: TrickRules, view: View, hands: Sequence[list[Card]]) -> list[list[Card]]:
    """The hands once all but this seat have passed. That is done once a deal, since it takes thought."""
    round = view.round
    given = [
        () if seat == view.seat else rules.quick_pass(round, hand)[: round.passes]
        for seat, hand in enumerate(hands)
    ]
    kept = [[card for card in hand if card not in gone] for hand, gone in zip(hands, given, strict=True)]
    return [sorted([*hand, *given[seat - round.pass_to]], key=ace_high) for seat, hand in enumerate(kept)]
