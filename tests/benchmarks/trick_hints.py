"""The figures that hints show, beside what then happens to a player who follows them against strong seats.

python tests/benchmarks/trick_hints.py GAME [--decisions N] [--first N]

Each deal gives one hand. Its decisions share one outcome, so they tell less than as many hands would.
"""

import argparse
import time
from collections import defaultdict
from itertools import count
from statistics import fmean

from qtcards.api import PLAYER, RULES, Ask, Seed
from tricks import GAMES, one_hand

POINTS_A_ROW = 4


def followed_hints(game, deal, times):
    """The hints of the player's real choices, and the hand's result."""
    options = {option.key: option.default for option in game.info.options}
    match, hints = game.deal(Seed(deal), options), []
    while not match.results:
        seat = game.turn(match)
        moves = tuple(offer.move for offer in game.offers(match) if offer.move not in ("claim", "finish"))
        move = moves[0]
        if seat != RULES and len(moves) > 1:
            start, purpose = time.process_time(), "hint" if seat == PLAYER else "play"
            advice = game.advise(Ask(game.view(match, seat), moves, purpose=purpose, options=options, seed=0))
            times[purpose].append(time.process_time() - start)
            hints += [advice] * (seat == PLAYER)
            move = advice.move
        match = game.play(match, move)
    return hints, match.results[0]


def report(title, pairs, row_of, form):
    rows = defaultdict(list)
    for shown, happened in pairs:
        rows[row_of(shown)].append((shown, happened))
    for _, row in sorted(rows.items()):
        shown, happened = map(fmean, zip(*row, strict=True))
        print(f"{title} shown {shown:{form}}, happened {happened:{form}}, in {len(row)} decisions")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--decisions", type=int, default=1000)
    parser.add_argument("--first", type=int, default=1)
    arguments = parser.parse_args()
    chances, points, times = [], [], defaultdict(list)
    for deal in count(arguments.first):
        hints, result = followed_hints(one_hand(GAMES[arguments.game], deal), deal, times)
        chances += [(hint.chances[hint.move], result.made[PLAYER]) for hint in hints if hint.chances]
        points += [(hint.points[hint.move], result.points[PLAYER]) for hint in hints if hint.points]
        if len(chances or points) >= arguments.decisions:
            break
    print(f"{arguments.game}: {deal - arguments.first + 1} hands")
    report("chance", chances, lambda chance: min(4, int(5 * chance)), ".0%")
    if not chances:
        report("points", points, lambda shown: shown // POINTS_A_ROW, ".1f")
    for purpose, seconds in times.items():
        print(f"{purpose}: {fmean(seconds):.2f} s of CPU, at most {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
