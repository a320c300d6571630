"""Prints what the computer players do on seeded positions, so that two versions or Pythons can be compared.

python tests/benchmarks/same_moves.py [GAME ...] [--deals N] > moves.txt

Each line is a move, a hint, or the digest of a table or a review. CPU times go to standard error.
"""

import argparse
import sys
import time
from collections import defaultdict
from dataclasses import replace
from hashlib import sha256
from itertools import cycle
from random import Random
from statistics import fmean

from qtcards.api import OPPONENTS, PLAYER, RULES, Ask, Result, Seed, TrickRules
from qtcards_micro_whist import MicroWhist
from qtcards_oh_hell import OhHell
from qtcards_trick_games.hearts import Hearts
from qtcards_trick_games.spades import Spades


class RulesAlone(OhHell):
    quick_card = TrickRules.quick_card
    estimate = TrickRules.estimate


GAMES = {
    "hearts": (Hearts, [{}, {"jack": True}]),
    "spades": (Spades, [{}]),
    "oh-hell": (OhHell, [{}, {"seats": 3}, {"seats": 5}]),
    "rules-alone": (RulesAlone, [{"seats": 3}]),
    "micro-whist": (MicroWhist, [{}, {"swapped": True, "opener": "computer"}]),
}
HINTS = 0.15
"""The share of the player's turns that also get a hint."""


def digest(thing):
    return sha256(repr(thing).encode()).hexdigest()[:12]


def later_round(kind, deal):
    """A game that deals some round of a match as its first, so that all passes and sizes occur."""

    class LaterRound(kind):
        def deal_round(self, seed, options, earlier):
            return super().deal_round(seed, options, [Result(0, (), (), (), ())] * (deal % 10))

    return LaterRound()


def lines(kind, changes, deal, times):
    """Of a match of Micro-Whist, or of one hand of another game. The levels take turns."""
    game, rounds = (kind(), 10) if kind is MicroWhist else (later_round(kind, deal), 1)
    options = {option.key: option.default for option in game.info.options} | changes
    levels = cycle(next((option for option in game.info.options if option.level), OPPONENTS).choices)
    match, chance = game.deal(Seed(deal), options), Random(deal)
    while len(match.results) < rounds:
        moves = tuple(offer.move for offer in game.offers(match) if offer.move != "claim")
        move, seat = moves[0], game.turn(match)
        if seat != RULES:
            view, level = game.view(match, seat), next(levels)
            start = time.process_time()
            move = game.advise(Ask(view, moves, purpose="play", options={"level": level}, seed=deal)).move
            times[level].append(1000 * (time.process_time() - start))
            if seat == PLAYER and chance.random() < HINTS:
                hint = game.advise(Ask(view, moves, purpose="hint", options=options, seed=deal))
                chances = sorted((one, round(odds, 9)) for one, odds in hint.chances.items())
                yield f"hint {hint.move} {digest((hint.reason, chances, sorted(hint.costs)))}"
        match = game.play(match, move)
        yield f"move {move}"
        yield f"table {digest(game.table(match))}"
    if kind is MicroWhist or match.round.size < 5:
        for frame in game.review(match, deal % rounds):
            table = replace(frame.table, badges=sorted(frame.table.badges.items()))
            yield f"frame {frame.mark} {digest((frame.title, frame.comment, table))}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(GAMES), help=f"of: {', '.join(GAMES)}")
    parser.add_argument("--deals", type=int, default=10)
    arguments = parser.parse_args()
    for name in arguments.games:
        kind, variants = GAMES[name]
        times = defaultdict(list)
        for deal in range(1, arguments.deals + 1):
            for line in lines(kind, variants[deal % len(variants)], deal, times):
                print(name, deal, line)
        means = ", ".join(f"{level} {fmean(spent):.1f}" for level, spent in times.items())
        print(f"{name}: mean CPU ms a move: {means}", file=sys.stderr)


if __name__ == "__main__":
    main()
