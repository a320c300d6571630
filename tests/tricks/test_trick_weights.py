"""The fitted weights of Hearts and Oh Hell do their work, and the fitter can make such weights again."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import fmean

import pytest

from qtcards.api import RULES, Seed, ace_high
from qtcards.tricks.match import move_of
from qtcards.tricks.play_outs import quick_bid
from qtcards_oh_hell import OhHell
from qtcards_oh_hell import features as oh_hell
from qtcards_trick_games.hearts import Hearts
from qtcards_trick_games.hearts import features as hearts
from support.tricks import moves, options_of

FITTER = Path(__file__).parents[1] / "benchmarks/trick_weights.py"


def heuristic_move(game, match):
    round = match.round
    hand = sorted(match.hands[round.turn], key=ace_high)
    if match.phase == "pass":
        return move_of(tuple(game.quick_pass(round, hand)[: round.passes]))
    if match.phase == "bid":
        return move_of(quick_bid(game, round, hand))
    return move_of(game.quick_card(round, hand, game.legal_cards(round, hand)))


def lead_over_low_cards(game, deal):
    """The even seats follow the heuristics alone, and the odd ones bid two and play their lowest card."""
    match = game.deal(Seed(deal), options_of(game))
    while not match.results:
        if game.turn(match) == RULES:
            move = "gather"
        elif game.turn(match) % 2 == 0 or match.phase == "pass":
            move = heuristic_move(game, match)
        elif match.phase == "bid":
            move = "bid2" if "bid2" in moves(game, match) else "bid1"
        else:
            move = str(min(game.legal_cards(match.round, match.hands[game.turn(match)]), key=ace_high))
        match = game.play(match, move)
    lead = fmean(match.totals[::2]) - fmean(match.totals[1::2])
    return -lead if game.lowest_wins else lead


@pytest.mark.parametrize(("game", "least"), [(Hearts(), 5), (OhHell(), 2)], ids=["hearts", "oh-hell"])
def test_the_heuristics_alone_win_by_more_than_they_can_without_weights(game, least):
    """Hearts leads by 6.9 points a hand and Oh Hell by 3.4. With no weights they lead by 2.3 and 0.5."""
    assert fmean(lead_over_low_cards(game, deal) for deal in range(1, 151)) > least


@pytest.mark.parametrize(("game", "features"), [("hearts", hearts), ("oh-hell", oh_hell)])
def test_the_fitter_makes_weights_of_the_shipped_form_from_nothing(game, features, tmp_path):
    file = tmp_path / "weights.json"
    subprocess.run([sys.executable, FITTER, game, "--afresh", "--hands", "20", "--out", file], check=True)
    fitted, shipped = json.loads(file.read_bytes()), features.weights()
    shared = fitted.keys() & shipped.keys()
    assert len(shared) > 0.95 * len(fitted) > 100
    if game == "oh-hell":
        assert all(len(fitted[trait]) == len(shipped[trait]) for trait in shared)
        assert any(any(row) for row in fitted.values())
    assert fitted != {name: shipped.get(name) for name in fitted}
