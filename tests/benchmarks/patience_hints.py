"""How many deals are won by following every fair hint, beside the simple player on the same deals.

PYTHONPATH=tests python tests/benchmarks/patience_hints.py [--deals N] [--first N] [--player P] [NAME ...]

The hints were tuned on deals from 5,001 up. Automatic clean-up is on.
"""

import argparse
import math
import statistics
import time

from qtcards.engine.guarded_game import GuardedGame
from qtcards.engine.session import Session
from qtcards.thinking.autoplay import Adviser
from support.patiences import CASES

PLAYERS = {
    "fair": lambda game: Adviser(game).advice,
    "simple": lambda game: lambda session: game.advise(session.ask()),
}
MOST_MOVES = 3000


def follow(game, options, deal, advise, times):
    session = Session.new(GuardedGame(game, game.info.id), options, deal)
    session.clean_up()
    while session.now.choices:
        assert session.record.at < MOST_MOVES, f"the hints of deal {deal} go round"
        start = time.process_time()
        advice = advise(session)
        times.append(time.process_time() - start)
        if advice.move is None:
            break
        session.play(advice.move, clean_up=True)
    return session.record


def report(name, player, records, times):
    share = statistics.fmean(record.result == "won" for record in records)
    error = math.sqrt(share * (1 - share) / len(records))
    score = statistics.fmean(record.score or 0 for record in records)
    print(
        f"{name}, {player}: won {share:.1%} ± {error:.1%} of {len(records)}, mean score {score:.1f};"
        f" a hint takes {statistics.fmean(times):.3f} s of CPU, at worst {max(times):.2f} s",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", metavar="NAME", help=", ".join(CASES))
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--player", choices=PLAYERS)
    arguments = parser.parse_args()
    for name in arguments.names:
        for player in [arguments.player] if arguments.player else PLAYERS:
            (game, options), times, records = CASES[name], [], []
            for deal in range(arguments.first, arguments.first + arguments.deals):
                records.append(follow(game, options, deal, PLAYERS[player](game), times))
                if len(records) % 50 == 0 or len(records) == arguments.deals:
                    report(name, player, records, times)


if __name__ == "__main__":
    main()
