"""Fits the weights that order the search of a building game, by an evolution strategy.

PYTHONPATH=tests python tests/benchmarks/patience_weights.py NAME [--seconds S] [--cap POSITIONS]

Each step searches one fresh deal with two opposite changes of the weights, and moves towards the better.
"""

import argparse
import gc
import itertools
import math
import random
import time

from qtcards.patience.solver.building import Building
from qtcards.patience.solver.open_cells import OpenCells
from qtcards.patience.solver.parking import Parking
from qtcards.patience.solver.search import Search
from qtcards.patience.solver.weights import WEIGHTS, Weights, kind_of
from support.patiences import dealt

SPREAD = 0.45


def effort(game, state, cap):
    """The logarithm of the positions spent. A search that fails is judged by how near it came."""
    if Building(game, state).declaration.tableau.cells:
        search = Search(Parking(OpenCells(game, state)))
        search.dive()
        return math.log(search.spent if search.run(cap) == "winnable" else 2 * cap)
    model = Building(game, state)
    model.narrow = True
    search = Search(model)
    verdict = search.run(cap)
    left = min(model.left(node)[2] for node in itertools.islice(search.ways, 0, None, 7))
    return math.log(search.spent) if verdict == "winnable" else math.log(cap) + 0.5 + left / 25


def fit(weights, measure, seconds, pace):
    """`measure(weights, deal)` is to be made small. Returns the mean of the later half of the steps."""
    logs, history, chance = [math.log(max(0.5, weight)) for weight in weights], [], random.Random(1)
    end = time.process_time() + seconds
    while time.process_time() < end:
        deal = 100_001 + len(history)
        noise = [chance.gauss(0, SPREAD) for _ in logs]
        up, down = (
            measure([round(math.exp(a + way * b)) for a, b in zip(logs, noise, strict=True)], deal)
            for way in (1, -1)
        )
        step = pace * max(-2, min(2, down - up)) / SPREAD
        history.append(logs := [log + step * change for log, change in zip(logs, noise, strict=True)])
    later = history[len(history) // 2 :]
    return [round(math.exp(sum(column) / len(later))) for column in zip(*later, strict=True)], len(history)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--cap", type=int, default=5000)
    parser.add_argument("--pace", type=float, default=0.008, help="more for a game with slow deals")
    args = parser.parse_args()
    kind = kind_of(Building(*dealt(args.name, 1)).rules)

    def measure(weights, deal):
        WEIGHTS[kind] = Weights(max(1, weights[0]), *weights[1:])
        gc.collect(0)
        return effort(*dealt(args.name, deal), args.cap)

    gc.disable()
    print(kind, *fit(WEIGHTS[kind], measure, args.seconds, args.pace))


if __name__ == "__main__":
    main()
