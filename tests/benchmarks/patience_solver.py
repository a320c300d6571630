"""The general solver's speed and verdicts. All times are CPU, with tidying and replay included.

PYTHONPATH=tests python tests/benchmarks/patience_solver.py MEASURE [--deals N] [--first N] [NAME ...]

reference     against the verdicts of other solvers, and beside `fc-solve -l as` if that is installed
survey        won, lost and unknown over a row of deals, and the process's peak memory
quick-survey  the same with the budget of the live verdict
brief-survey  the same with the budget for picking a deal
mid-game      the live verdict along winning lines with random detours
new-deal      the time to find a winnable deal by search alone
"""

import argparse
import csv
import itertools
import math
import random
import resource
import shutil
import statistics
import subprocess
import time
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple

from qtcards.patience.lines import won
from qtcards.thinking import solving
from support.patiences import CASES, OTHERS, dealt

NAMES = {"": "freecell", "bakers=true": "bakers", "draw=1": "klondike-1", "draw=3": "klondike-3"}


class Row(NamedTuple):
    name: str
    deal: int
    verdict: str


def reference():
    """Verdicts of Freecell Solver 5.0.0 and lonelybot 0.2.3."""
    with Path(__file__).with_name("patience-verdicts.tsv").open() as file:
        return [
            Row(NAMES[r["option"]], int(r["deal"]), r["verdict"])
            for r in csv.DictReader(file, delimiter="\t")
        ]


def other_reference():
    """Verdicts of Solvitaire's complete search, which had about five seconds a deal."""
    with Path(__file__).with_name("other-verdicts.tsv").open() as file:
        return [Row(r["game"], int(r["deal"]), r["verdict"]) for r in csv.DictReader(file, delimiter="\t")]


def timed(name, deal, effort="full"):
    game, state = dealt(name, deal)
    start = time.process_time()
    solution = solving.solve(game, state, effort)
    seconds = time.process_time() - start
    assert solution.verdict != "winnable" or won(game, state, solution.moves), (name, deal)
    return solution.verdict, seconds


def summary(results):
    def within(limit, verdicts=("winnable", "lost")):
        return sum(verdict in verdicts and seconds <= limit for verdict, seconds in results) / len(results)

    counts, times = Counter(verdict for verdict, _ in results), [seconds for _, seconds in results]
    return (
        f"{counts['winnable']} won, {counts['lost']} lost, {counts['unknown']} unknown;"
        f" decided in 1 s {within(1):.1%}, in 5 s {within(5):.1%}; won in 5 s {within(5, ['winnable']):.1%};"
        f" median {1000 * statistics.median(times):.0f} ms, mean {1000 * statistics.mean(times):.1f} ms,"
        f" slowest {max(times):.2f} s"
    )


def freecell_solver_seconds(deal):
    game, state = dealt("freecell", deal)
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(["fc-solve", "-l", "as"], input=game.write_board(state), text=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def against_reference(name, _):
    rows = [row for row in reference() + other_reference() if row.name == name]
    with_peer, results, theirs = name == "freecell" and shutil.which("fc-solve"), [], []
    for row in rows:
        results.append(timed(name, row.deal))
        theirs.append(with_peer and freecell_solver_seconds(row.deal))
    wrong = [
        row.deal
        for row, (found, _) in zip(rows, results, strict=True)
        if {found, row.verdict} == {"winnable", "lost"}
    ]
    text = f"wrong {wrong}; {summary(results)}"
    if with_peer:
        for kinds in (["winnable"], ["lost"], ["winnable", "lost"]):
            chosen = [n for n, row in enumerate(rows) if row.verdict in kinds]
            ours, other = [results[n][1] for n in chosen], [theirs[n] for n in chosen]
            text += (
                f"\n  {' and '.join(kinds)}: mean {1000 * statistics.mean(ours):.1f} ms,"
                f" slowest {max(ours):.2f} s; fc-solve {1000 * statistics.mean(other):.1f} ms;"
                f" ratio {sum(ours) / sum(other):.2f}"
            )
    return text


def survey(name, deals, effort="full"):
    text = summary([timed(name, deal, effort) for deal in deals])
    return f"{text}; peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MiB"


def mid_game(name, deals):
    times = []
    for deal in deals:
        (game, state), chance = dealt(name, deal), random.Random(deal)
        line = solving.solve(game, state, "deal").moves
        for move in line[: chance.randrange(len(line) or 1)]:
            state = game.play(state, move)
        if line:
            state = game.play(state, chance.choice(game.offers(state)).move)
            start = time.process_time()
            solving.solve(game, state, "quick")
            times.append(1000 * (time.process_time() - start))
    return (
        f"median {statistics.median(times):.1f} ms of {len(times)}, slowest {max(times):.0f} ms"
        if times
        else "none"
    )


def new_deal(name, deals):
    times = []
    for key in deals:
        chance, start = random.Random(key), time.process_time()
        for tried in itertools.count():
            deal = dealt(name, chance.randrange(1, 2**31))
            if solving.solve(*deal, "glance" if tried else "deal").moves or time.process_time() - start > 5:
                break
        times.append(time.process_time() - start)
    times.sort()
    most = times[math.ceil(0.95 * len(times)) - 1]
    return f"median {statistics.median(times):.3f} s, 95% within {most:.3f} s"


def main():
    measures = {
        "reference": against_reference,
        "survey": survey,
        "quick-survey": partial(survey, effort="quick"),
        "brief-survey": partial(survey, effort="deal"),
        "mid-game": mid_game,
        "new-deal": new_deal,
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(CASES | OTHERS))
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--first", type=int, default=1)
    args = parser.parse_intermixed_args()
    for name in args.names or (NAMES.values() if args.measure == "reference" else CASES):
        print(
            f"{name}: {measures[args.measure](name, range(args.first, args.first + args.deals))}", flush=True
        )


if __name__ == "__main__":
    main()
