"""Rules of thumb for imagined passes and plays: the plain duties first, and else the fitted judgement."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, inf

from qtcards.api import JACK, QUEEN, Card, Round, ace_high
from qtcards_trick_games.hearts import judgement, moon
from qtcards_trick_games.hearts.judgement import QUEEN_OF_SPADES

JACK_OF_DIAMONDS, JACK_POINTS = Card(JACK, "D"), -10
_weight = judgement.KNOWN.__getitem__


def passing_order(round: Round, hand: Sequence[Card]) -> list[Card]:
    """Each card of the pass is judged with the earlier ones gone, so that a short suit gets emptied."""
    kept, order = sorted(hand, key=ace_high), list[Card]()
    prize = JACK_OF_DIAMONDS if round.options["jack"] else None
    for to_go in (3, 2, 1, 1):
        worths = {card: fsum(map(_weight, traits)) for card, traits in judgement.passes(kept, to_go)}
        if prize in worths:
            worths[JACK_OF_DIAMONDS] = -inf
        ranked = sorted(kept, key=worths.__getitem__, reverse=True)
        if len(order) == 3 or not kept:
            break
        order.append(ranked[0])
        kept.remove(ranked[0])
    return order + ranked


def choose_card(round: Round, hand: Sequence[Card], legal: Sequence[Card]) -> Card:
    points = penalties(round)
    if choice := duty(round, hand, legal, points):
        return choice
    if round.options["jack"] and round.trick and JACK_OF_DIAMONDS in legal:
        legal = [card for card in legal if card != JACK_OF_DIAMONDS] or legal
    choice, most = legal[0], -inf
    for card, traits in judgement.plays(round, hand, legal, points):
        if (worth := fsum(map(_weight, traits))) > most:
            choice, most = card, worth
    return choice


def penalties(round: Round) -> Sequence[int]:
    """The points of each seat, without the jack of diamonds."""
    if not round.options["jack"] or JACK in round.unplayed["D"]:
        return round.points
    taker = next((trick.winner for trick in round.tricks if JACK_OF_DIAMONDS in trick.cards), None)
    return [points - JACK_POINTS * (seat == taker) for seat, points in enumerate(round.points)]


def duty(round: Round, hand: Sequence[Card], legal: Sequence[Card], points: Sequence[int]) -> Card | None:
    """Shoot the moon or stop it, shed the queen of spades, or cash the jack of diamonds."""
    trick, best, total = round.trick, round.best, sum(points)
    if points[round.turn] == total and (card := moon.shoot(round, hand, legal, total)):
        return card
    threatened = total >= moon.IN_SIGHT and total in points and points[round.turn] != total
    if threatened and trick and (card := moon.stop(round, legal, points.index(total))):
        return card
    if trick and QUEEN_OF_SPADES in legal and (best.suit != "S" or ace_high(best) > QUEEN):
        return QUEEN_OF_SPADES
    if trick and round.options["jack"] and best.suit == "D" and JACK_OF_DIAMONDS in legal:
        wins = ace_high(best) < JACK and (len(trick) == 3 or round.unplayed["D"][-1] == JACK)
        return JACK_OF_DIAMONDS if wins else None
    return None
