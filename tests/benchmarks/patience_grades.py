"""Whether easy, medium and hard deals are apart, and how long it takes to find one.

PYTHONPATH=tests python tests/benchmarks/patience_grades.py [--deals N] [--first N] [NAME ...]

Each grade's deals are played again by the simple player, with other whims than those that graded them, and by
a second player. Where cards are hidden that one follows `Patience.advise`, which sees no hidden card. In open
games those hints win nearly always, so it is the solver, with a budget that allows little going back.
"""

import argparse
import itertools
import random
import time

from qtcards.api import PLAYER, Ask
from qtcards.patience import simple_player
from qtcards.patience.coach import PatienceSolver
from qtcards.patience.grading import WINS
from qtcards.patience.solver.portfolio import find
from support.patiences import EVERY_OPTION, dealt

TRIES, SMALL_BUDGET, MOST_MOVES = 4, 300, 600
MOST_SECONDS_TO_FIND = 1


def second_player_wins(game, state):
    if not any(state.face_down.values()):
        return find(game, state, SMALL_BUDGET).verdict == "winnable"
    for _ in range(MOST_MOVES):
        moves = tuple(offer.move for offer in game.offers(state) if not offer.idle)
        if game.outcome(state) or not moves:
            break
        ask = Ask(game.view(state, PLAYER), moves, purpose="hint", options=state.options, seed=0)
        if (move := game.advise(ask).move) is None:
            break
        state = game.play(state, move)
    return bool(game.outcome(state))


def deals_of(name, grade, count, first):
    """They are fewer if they take too long to find. Also returns the CPU time for each."""
    found, start = [], time.process_time()
    for number in itertools.count(first):
        game, state = dealt(name, number)
        if PatienceSolver(game).is_of_grade(state, grade):
            found.append((game, state))
        seconds = time.process_time() - start
        if len(found) == count or seconds > MOST_SECONDS_TO_FIND * (len(found) + 2):
            break
    return found, seconds / max(1, len(found))


def report(name, count, first):
    parts, chance = [], random.Random(1)
    for grade in WINS:
        deals, seconds = deals_of(name, grade, count, first)
        if len(deals) < count:
            return f"{grade} deals are too rare: {len(deals)} found"
        simple = sum(simple_player.wins(*deal, chance) for deal in deals * TRIES) / (TRIES * count)
        second = sum(second_player_wins(*deal) for deal in deals) / count
        parts.append(f"{grade}: simple {simple:.0%}, second {second:.0%}, found in {seconds:.2f} s")
    return "; ".join(parts)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", default=EVERY_OPTION, help=", ".join(EVERY_OPTION)
    )
    parser.add_argument("--deals", type=int, default=20, help="of each grade")
    parser.add_argument("--first", type=int, default=10_001)
    args = parser.parse_args()
    for name in args.names:
        print(f"{name}: {report(name, args.deals, args.first)}", flush=True)


if __name__ == "__main__":
    main()
