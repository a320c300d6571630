"""What the tests of the proofs share: small positions, and every search that could call one lost."""

from dataclasses import replace

from qtcards.api import Seed, Text, parse_cards
from qtcards.patience.solver.choice import kind_of
from qtcards.patience.solver.portfolio import PORTFOLIO
from qtcards.patience.solver.search import Search
from support import small_games

GAMES = {f"{name}, {ranks}": game for ranks in (4, 5, 6) for name, game in small_games.games(ranks).items()}


def small_deal(name, number, *picks):
    game = GAMES[name]
    return game, small_games.wander(game, game.deal(Seed(number), {}), picks)


def board(name, text):
    """As in "s1 KS QS / c1 JH | TS". The stock lies face down, and so do the cards before a bar."""
    game, state = small_deal(name, 1)
    piles, face_down = dict.fromkeys(state.piles, ()), dict.fromkeys(state.piles, 0)
    for pile in text.split(" / "):
        id, cards = pile.split(maxsplit=1)
        piles[id] = parse_cards(cards.replace("|", ""))
        face_down[id] = len(piles[id]) if id == "s1" else len(cards.rpartition("|")[0].split())
    return game, replace(state, piles=piles, face_down=face_down)


def hides_a_win(game, state):
    """For a winnable position. In the solver, an earlier search that finds the win would mask the fault."""
    makers = dict.fromkeys(run.model for phase in PORTFOLIO[kind_of(game, state)] for run in phase.runs)
    models = (make(game, state) for make in makers)
    return any(model.is_complete() and Search(model).run(3000) == "exhausted" for model in models)


def with_rule(game, forbids):
    class Own(type(game)):
        def refusal(self, state, cards, source, target):
            if forbids(state, cards, source, target):
                return Text("No")
            return super().refusal(state, cards, source, target)

    return Own()
