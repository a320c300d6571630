"""Board text of open patiences. The tests of Hearts & Spades try the reader on what people type."""

import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtcards import api
from qtcards.api import InputError, Seed
from qtcards_freecell import FreeCell
from support import small_games
from support.cases import case
from support.patiences import CASES, dealt
from support.small_games import wander

FREECELL, PLAIN = CASES["freecell"]
OPEN = {name: CASES[name] for name in ("freecell", "eight-off", "black-hole")} | {
    "other base": (small_games.games(4)["cells"], {}),
    "two decks": (
        small_games.small(
            [*small_games.homes(13), *small_games.columns(3, api.ANY_SUIT)], {"c1": 9, "c2": 9}, 13, "HS", 2
        ),
        {},
    ),
}


@pytest.mark.parametrize("name", OPEN)
@settings(max_examples=8)
@given(st.integers(1, 1000), st.lists(st.integers(0, 2), max_size=25))
def test_a_board_comes_back_as_it_was_written(name, deal, picks):
    game, options = OPEN[name]
    state = wander(game, game.deal(Seed(deal), options), picks)
    assert game.read_board(game.write_board(state), options) == state


def test_freecell_writes_and_reads_freecell_solvers_format():
    board, (_, state) = case("freecell-board.txt"), dealt("freecell", 617)
    assert FREECELL.write_board(state).strip() == board.strip()
    commented = board.replace("4S JD", "4S JD  # the hard one") + "\nThanks for 2H of help!"
    assert FREECELL.read_board(commented, PLAIN) == state


def test_a_sentence_may_follow_the_board_but_a_column_may_not():
    game, state = dealt("hearts-and-spades", 1)
    assert game.read_board(case("board-thanks.txt"), {}) == state
    with pytest.raises(InputError):
        game.read_board(case("board-thanks.txt") + "\nAS 2S", {})


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs Freecell Solver")
@pytest.mark.parametrize(
    ("name", "preset"), [("freecell", "freecell"), ("bakers", "bakers_game"), ("eight-off", "eight_off")]
)
def test_freecell_solver_reads_our_boards_and_we_read_its_positions(name, preset):
    game, state = dealt(name, 2)
    command = ["fc-solve", "-g", preset, "-p", "-t"]
    answer = subprocess.run(
        command, input=game.write_board(state), capture_output=True, text=True, check=True
    )
    boards = [part for part in answer.stdout.split("\n\n") if part.startswith("Foundations")]
    positions = [game.read_board(board, state.options) for board in boards]
    assert [positions[0].piles[f"c{n}"] for n in range(1, 9)] == [state.piles[f"c{n}"] for n in range(1, 9)]
    assert game.outcome(positions[-1])


@pytest.mark.parametrize("name", ["klondike-1", "yukon", "golf"])
def test_a_game_that_hides_cards_has_no_board(name):
    game, state = dealt(name, 1)
    assert (game.write_board(state), game.read_board(case("freecell-board.txt"), state.options)) == (
        None,
        None,
    )


def test_a_format_of_a_games_own_is_not_mixed_with_ours():
    game = type("Own", (FreeCell,), {"write_board": lambda self, state: "mine"})()
    assert game.read_board(case("freecell-board.txt"), PLAIN) is None


def test_a_foundation_must_hold_what_play_could_have_put_there():
    game, options = OPEN["other base"]
    board = "f1: JH\n: TC TD TH TS JC JD JS QC QD QH QS KC KD KH KS\n:\n:"
    with pytest.raises(InputError) as refusal:
        game.read_board(board, options)
    assert refusal.value.reason.values == {"line": 1}
