"""Fits the weights of the patience solver's heuristics, by an evolution strategy.

PYTHONPATH=tests python tests/benchmarks/patience_weights.py [NAME ...] [--steps N] [--fresh] [--write]

Each step searches one deal, from 100,001 up, with two opposite changes of the weights, and moves towards the
better. Only positions are counted, so a command gives the same weights on every machine. Old and new weights
are then compared on deals from 200,001 up, and --write keeps the better in weights.json.
"""

import argparse
import itertools
import json
import math
import random
import statistics
from pathlib import Path

from qtcards.patience.solver import weights as fitted
from qtcards.patience.solver.choice import kind_of
from qtcards.patience.solver.portfolio import PORTFOLIO
from qtcards.patience.solver.search import Search
from qtcards.patience.solver.tableau.model import TableauModel
from support.patiences import dealt

GAMES = {
    "cells": "freecell",
    "cells in suit": "bakers",
    "whole runs": "spider-2",
    "any order": "yukon",
    "one pass": "forty-thieves",
    "other": "canfield",
    "talon in any order": "klondike-1",
    "talon in turn": "klondike-3",
    "discard": "golf",
    "pairs": "pyramid",
}
"""The game that each set of weights is fitted on."""
SPREAD, FLAT = 0.45, 20


def effort(name, weights, deal, cap):
    """The logarithm of the positions that the game's first search takes to win with these weights."""
    game, state = dealt(GAMES[name], deal)
    run = PORTFOLIO[kind_of(game, state)][0].runs[0]
    shipped, fitted.WEIGHTS[name] = fitted.WEIGHTS[name], weights
    try:
        search = Search(model := run.model(game, state))
    finally:
        fitted.WEIGHTS[name] = shipped
    assert model.weights_name == name
    if search.run(cap, run.order) == "won":
        return math.log(search.spent)
    # Where few deals are won so soon, a failure is judged by how near it came.
    sample = itertools.islice(search.reached, 0, None, 7)
    cards_left = min(model.remaining(node)[-1] for node in sample) if isinstance(model, TableauModel) else 0
    return math.log(cap) + 0.5 + cards_left / 25


def mean_effort(name, weights, deals, cap):
    return statistics.mean(effort(name, weights, deal, cap) for deal in deals)


def fit(name, start, steps, cap, pace):
    """The mean of the later half of the steps. No weight falls to zero, which could make a loss look won."""

    def weights_at(logs):
        return {key: max(1, round(math.exp(log))) for key, log in zip(start, logs, strict=True)}

    logs, history, chance = [math.log(max(1, weight)) for weight in start.values()], [], random.Random(1)
    for deal in range(100_001, 100_001 + steps):
        noise = [chance.gauss(0, SPREAD) for _ in logs]
        up, down = (
            effort(name, weights_at(a + sign * b for a, b in zip(logs, noise, strict=True)), deal, cap)
            for sign in (1, -1)
        )
        step = pace * max(-2, min(2, down - up)) / SPREAD
        history.append(logs := [log + step * change for log, change in zip(logs, noise, strict=True)])
    return weights_at(map(statistics.mean, zip(*history[steps // 2 :], strict=True)))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(GAMES))
    parser.add_argument("--steps", type=int, default=2000)
    parser.add_argument("--cap", type=int, default=5000, help="positions for each search")
    parser.add_argument("--pace", type=float, default=0.02)
    parser.add_argument("--compare", type=int, default=100, help="deals to compare on")
    parser.add_argument("--fresh", action="store_true", help="start from equal weights")
    parser.add_argument("--write", action="store_true")
    args = parser.parse_args()
    deals = range(200_001, 200_001 + args.compare)
    for name in args.names or GAMES:
        old = fitted.WEIGHTS[name]
        start = dict.fromkeys(old, FLAT) if args.fresh else old
        new = fit(name, start, args.steps, args.cap, args.pace)
        at_start, before, after = (
            mean_effort(name, weights, deals, args.cap) for weights in (start, old, new)
        )
        print(f"{name}: {new}")
        print(f"  mean log effort: start {at_start:.2f}, shipped {before:.2f}, new {after:.2f}", flush=True)
        if args.write and after < before:
            fitted.WEIGHTS[name] = new
            Path(fitted.__file__).with_suffix(".json").write_text(json.dumps(fitted.WEIGHTS, indent=2) + "\n")


if __name__ == "__main__":
    main()
