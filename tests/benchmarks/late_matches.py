"""Matches from a late score: the strong level against itself when it is told no score.

python tests/benchmarks/late_matches.py hearts|spades [--scores N] [--first N]

Each score is played out twice on the same cards, with the player in two opposite seats and then in the other
two. The margin is the share of matches that it wins, less its rival's share. The player was tuned on scores
from 5,001 up.
"""

import argparse
import time
from dataclasses import replace
from random import Random
from statistics import fmean, stdev

from qtcards.api import RULES, Ask, Result, Seed
from qtcards.tricks.match import dealt
from qtcards_trick_games.hearts import Hearts
from qtcards_trick_games.spades import Spades

SHORT_CUTS = ("claim", "finish")


def hearts_score(chance):
    """One seat is within five of the hundred, and the others are within twelve of each other."""
    lowest = chance.randint(55, 80)
    totals = [chance.randint(95, 99), *(lowest + chance.randint(0, 12) for _ in range(3))]
    return Result(0, (None,) * 4, (0,) * 4, (False,) * 4, tuple(chance.sample(totals, 4)))


def spades_score(chance):
    """Each side has 440 to 499, of which the last digit is its bags."""
    totals = chance.randint(440, 499), chance.randint(440, 499)
    return Result(0, (1,) * 4, (1 + totals[0] % 10, 1 + totals[1] % 10, 1, 1), (True,) * 4, totals)


GAMES = {"hearts": (Hearts(), hearts_score), "spades": (Spades(), spades_score)}


def late_match(game, score, number):
    """Empty rounds follow the score, so that every dealer and every pass occurs."""
    result = score(Random(number))
    empty = result._replace(taken=(1,) * 4, points=(0,) * len(result.points))
    options = {option.key: option.default for option in game.info.options}
    return dealt(game, Seed(number), options, (result, *[empty] * (number % 4)))


def margin_of(game, match, own_seats, times):
    """1 if one of `own_seats` wins the match, and -1 if another does."""
    while not game.outcome(match):
        seat, moves = game.turn(match), tuple(o.move for o in game.offers(match) if o.move not in SHORT_CUTS)
        move = moves[0]
        if seat != RULES and len(moves) > 1:
            view = game.view(match, seat)
            if seat not in own_seats:
                view = view._replace(round=replace(view.round, earlier=(), stands_alone=True))
            start = time.process_time()
            ask = Ask(view, moves, purpose="play", options=match.round.options, seed=1)
            move = game.advise(ask).move
            if seat in own_seats:
                times.append(time.process_time() - start)
        match = game.play(match, move)
    best = (min if game.lowest_wins else max)(match.totals)
    return fmean(1 if side in own_seats else -1 for side, total in enumerate(match.totals) if total == best)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--scores", type=int, default=300)
    parser.add_argument("--first", type=int, default=1)
    arguments = parser.parse_args()
    (game, score), margins, times = GAMES[arguments.game], [], []
    for number in range(arguments.first, arguments.first + arguments.scores):
        match = late_match(game, score, number)
        margins.append(fmean(margin_of(game, match, seats, times) for seats in ((0, 2), (1, 3))))
        if len(margins) % 20 == 0 or len(margins) == arguments.scores:
            print(
                f"{arguments.game}: {fmean(margins):+.1%} ± {stdev(margins) / len(margins) ** 0.5:.1%}"
                f" of {len(margins)} scores; a choice takes {fmean(times):.2f} s, at most {max(times):.2f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
