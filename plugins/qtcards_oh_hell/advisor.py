"""The opponents and the hints: try each move on many guessed deals, and play them out by rule of thumb."""

from __future__ import annotations

import random
from dataclasses import dataclass
from itertools import islice

from qtcards.api import Advice, Ask, Card, Text, Words, trick_winner
from qtcards_oh_hell import thumb
from qtcards_oh_hell.guessing import guesses
from qtcards_oh_hell.round import Round, View, points
from qtcards_oh_hell.thumb import Play, encode

# The budget counts cards played, not seconds, so that a seed gives the same move on any machine.
_CARDS_PLAYED, _MOST_GUESSES = 48_000, 300
_FINALISTS = 3


@dataclass
class Tally:
    deals: int = 0
    made: int = 0
    margin: float = 0
    """Our points less the others' average, summed over the deals."""


def advise(ask: Ask) -> Advice:
    view: View = ask.view
    if ask.purpose == "play" and len(ask.moves) == 1:
        return Advice(ask.moves[0])
    if ask.purpose == "play" and ask.options["level"] == "casual":
        return Advice(_by_thumb(view))
    move, tallies = _by_trial(view, ask.moves, random.Random(ask.seed))
    chances = {move: tally.made / tally.deals for move, tally in tallies.items()}
    return Advice(move, _reason(view, move, chances), chances=chances)


def _by_thumb(view: View) -> str:
    round = view.round
    cards = {encode(card, round.trump): card for card in view.hand}
    if round.bidding:
        return f"bid{_thumb_bid(round, list(cards), round.forbidden_bid)}"
    hand, needed = thumb.hand_of(cards), round.result(view.seat).needed
    if not round.lying:
        return str(cards[thumb.lead(hand, needed)])
    led = encode(round.lying[0], round.trump)[0]
    best = encode(round.lying[trick_winner(round.lying, round.trump)], round.trump)
    return str(cards[thumb.follow(hand, needed, led, best, last=len(round.lying) == round.seats - 1)])


def _by_trial(view: View, moves: tuple[str, ...], chance: random.Random) -> tuple[str, dict[str, Tally]]:
    """Half the budget goes to all the moves, and half to the best few. Rivals meet the same deals."""
    round, deals = view.round, guesses(view, chance)
    tallies = {move: Tally() for move in moves}
    rivals = list(moves)
    trial = _Trial(view)
    for keep in (_FINALISTS, 1):
        cost = len(rivals) * round.seats * (len(view.hand) + 1)
        for cards in islice(deals, min(_MOST_GUESSES, _CARDS_PLAYED // 2 // cost)):
            hands = [thumb.hand_of(hand) for hand in cards]
            for move in rivals:
                trial.run(move, cards, hands, tallies[move])
        rivals = sorted(rivals, key=lambda move: -tallies[move].margin)[:keep]
    return rivals[0], tallies


class _Trial:
    """Plays the rest of the round on one guessed deal."""

    def __init__(self, view: View) -> None:
        round = self.round = view.round
        self.seat, self.leader = view.seat, round.leader
        self.bids = [round.bid(seat) or 0 for seat in range(round.seats)]
        self.taken = [round.taken(seat) for seat in range(round.seats)]
        self.lying = [encode(card, round.trump) for card in round.lying]
        self.plays = {str(card): encode(card, round.trump) for card in view.hand}

    def run(self, move: str, cards: list[list[Play]], hands: list[thumb.Hand], tally: Tally) -> None:
        bids, lying = self.bids, self.lying
        hands = [[ranks.copy() for ranks in hand] for hand in hands]
        if play := self.plays.get(move):
            hands[self.seat][play[0]].remove(play[1])
            lying = [*lying, play]
        else:
            bids = self._bids_after(int(move.removeprefix("bid")), cards)
        needed = [bid - taken for bid, taken in zip(bids, self.taken, strict=True)]
        thumb.play_out(hands, needed, self.leader, lying, len(self.plays))
        scores = [points(bid, bid - short) for bid, short in zip(bids, needed, strict=True)]
        ours = scores.pop(self.seat)
        tally.deals += 1
        tally.made += not needed[self.seat]
        tally.margin += ours - sum(scores) / len(scores)

    def _bids_after(self, bid: int, cards: list[list[Play]]) -> list[int]:
        round, bids = self.round, self.bids.copy()
        bids[self.seat] = bid
        for later in range(1, round.seats - len(round.bids)):
            seat = (self.seat + later) % round.seats
            hooked = round.hook and seat == round.dealer
            bids[seat] = _thumb_bid(round, cards[seat], round.size - sum(bids) if hooked else None)
        return bids


def _thumb_bid(round: Round, cards: list[Play], forbidden: int | None) -> int:
    shares = thumb.worth(round.seats, round.size)
    return thumb.choose_bid(sum(shares[card] for card in cards), round.size, forbidden)


def _reason(view: View, move: str, chances: dict[str, float]) -> Words:
    round = view.round
    if len(chances) == 1:
        return Text("you have no other choice")
    if round.bidding:
        return Text("you should make it about {n} times in 100", n=int(100 * chances[move] + 0.5))
    needed = round.result(view.seat).needed
    if not 0 <= needed <= len(view.hand):
        return Text("your bid is lost, so play for tricks and against the other bids")
    trick = (*round.lying, Card.parse(move))
    if trick_winner(trick, round.trump) < len(round.lying):
        return Text("lets this trick go") if needed else Text("stays under, as you want no more tricks")
    if not needed:
        return Text("you want no more tricks")
    if len(trick) == round.seats:
        return Text("takes a trick that you need")
    return Text("you need {count} more trick", "you need {count} more tricks", count=needed)
