"""How many more points an Oh Hell opponent scores than a simple heuristic does on the same cards.

python tests/benchmarks/oh_hell.py [--matches N] [--first N] [--seats N ...]

Each match is played once with the field's player in every seat, and once with the contender in one seat.
The margin is the gain in that seat's lead over the others' average, with its standard error.
"""

import argparse
import math
import statistics
import time
from dataclasses import replace

from qtcards.api import RULES, Ask, Card, Seed, ace_high, trick_winner
from qtcards_oh_hell import OhHell

GAME = OhHell()


def simple(ask):
    """Counts aces, kings and trumps; wins cheaply while short of the bid, and otherwise ducks high."""
    round, seat, hand = ask.view.round, ask.view.seat, ask.view.hand
    if round.bidding:
        trumps = sum(1 if ace_high(card) >= 10 else 0.5 for card in hand if card.suit == round.trump)
        honours = sum({14: 1, 13: 0.5}.get(ace_high(card), 0) for card in hand if card.suit != round.trump)
        expected = (trumps + honours) * 4 / round.seats
        return min(ask.moves, key=lambda move: abs(int(move.removeprefix("bid")) - expected))
    cards = sorted(map(Card.parse, ask.moves), key=lambda card: (card.suit == round.trump, ace_high(card)))
    wants = round.taken(seat) != round.bid(seat)
    if not round.lying:
        return str(cards[-1 if wants else 0])
    winners = [card for card in cards if trick_winner((*round.lying, card), round.trump) == len(round.lying)]
    losers = [card for card in cards if card not in winners]
    return str((winners or cards)[0] if wants else losers[-1] if losers else cards[0])


def at_level(level):
    return lambda ask: GAME.advise(replace(ask, options={**ask.options, "level": level})).move


PLAYERS = {"simple": simple, "casual": at_level("casual"), "strong": at_level("strong")}


def play(players, deal, seat, times):
    """The lead of `seat` over the others' average, and the share of its bids that it made."""
    options = {"seats": len(players), "level": "strong", "rounds": 10, "hook": True}
    state = GAME.deal(Seed(deal), options)
    while moves := tuple(offer.move for offer in GAME.offers(state)):
        turn, move = GAME.turn(state), moves[0]
        if turn != RULES:
            start = time.process_time()
            move = players[turn](
                Ask(GAME.view(state, turn), moves, purpose="play", options=options, seed=deal)
            )
            if turn == seat and len(moves) > 1:
                times.append(1000 * (time.process_time() - start))
        state = GAME.play(state, move)
    totals = state.totals()
    made = statistics.mean(not line[seat].needed for line in state.finished_rounds)
    return totals.pop(seat) - statistics.mean(totals), made


def compare(contender, field, seats, deals):
    margins, made, field_made, times = [], [], [], []
    for deal in deals:
        seat, players = deal % seats, [PLAYERS[field]] * seats
        before, share = play(players, deal, seat, [])
        field_made.append(share)
        players[seat] = PLAYERS[contender]
        after, share = play(players, deal, seat, times)
        made.append(share)
        margins.append(after - before)
    error = statistics.stdev(margins) / math.sqrt(len(margins))
    print(
        f"{seats} seats, {contender} among {field}: {statistics.mean(margins):+.1f} ± {error:.1f} points"
        f" a match over {len(margins)}; bids made {statistics.mean(made):.0%}"
        f" against {statistics.mean(field_made):.0%};"
        f" mean {statistics.mean(times):.0f} ms, slowest {max(times):.0f} ms of CPU",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=40)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--seats", type=int, nargs="+", default=[3, 4, 5])
    args = parser.parse_args()
    for seats in args.seats:
        for contender, field in (("casual", "simple"), ("strong", "simple"), ("strong", "casual")):
            compare(contender, field, seats, range(args.first, args.first + args.matches))


if __name__ == "__main__":
    main()
