"""Board text of open patiences. The tests of Hearts & Spades try the reader on what people type."""

import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtcards import api
from qtcards.api import InputError, Seed
from qtcards.engine.importing import session_from_text
from qtcards.i18n import say
from qtcards_freecell import FreeCell
from support import small_games
from support.cases import case
from support.patiences import CASES, dealt
from support.plugins import BUNDLED
from support.small_games import wander

FREECELL, PLAIN = CASES["freecell"]
OPEN = {name: CASES[name] for name in ("freecell", "eight-off")} | {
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


@pytest.mark.parametrize("name", ["klondike-1", "yukon", "tripeaks", "pyramid"])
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


GOLF = """Talon: 3S TS 9H 2H 3H AD 7H 3D 5H 8D KH 7D AS 5S TH JH
Foundations: 2S
QD 5C 2D 4S 6S
QC 4D 9C 5D 4H
KC JD TD QH AC
3C JS JC 7S 8H
4C 6H 8C 9D AH
2C QS 6C KS 9S
KD 6D 8S 7C TC
"""
"""PySolFC's deal 2, from the tests of Shlomi Fish's black-hole-solitaire."""
BLACK_HOLE = case("black-hole-board.txt")


def read(name, text):
    game, options = CASES[name]
    return game.read_board(text, options)


def test_black_hole_writes_and_reads_the_format_of_pysolfc():
    game, state = dealt("black-hole", 2)
    assert (game.write_board(state), read("black-hole", BLACK_HOLE)) == (BLACK_HOLE, state)


def test_golf_writes_and_reads_the_format_of_pysolfc():
    game, state = CASES["golf"][0], read("golf", GOLF)
    assert (game.write_board(state), state.face_down["s1"]) == (GOLF, 16)
    assert game.play(state, "s1").piles["d1"] == api.parse_cards("2S 3S")


def test_the_positions_that_black_hole_solitaire_displays_are_read():
    shown = "[START BOARD]\nFoundations: 2C\nTalon:\n:\n: 3S\n:\n:\n:\n: 4H\n:\n[END BOARD]\n"
    game, state = CASES["golf"][0], read("golf", shown)
    assert game.write_board(state) == "Talon:\nFoundations: 2C\n\n3S\n\n\n\n4H\n\n"
    assert len(state.piles["d1"]) == 50


@pytest.mark.parametrize("name", ["golf", "black-hole"])
@settings(max_examples=25)
@given(st.integers(1, 1000), st.lists(st.integers(0, 2), min_size=10, max_size=45))
def test_a_board_with_a_discard_pile_loses_only_the_order_of_the_played_cards(name, deal, picks):
    game, options = CASES[name]
    state = wander(game, game.deal(Seed(deal), options), picks)
    *played, top = state.piles["d1"]
    again = game.read_board(game.write_board(state), options)
    assert (again.piles, again.face_down) == ({**state.piles, "d1": (*sorted(played), top)}, state.face_down)


def test_a_black_hole_board_that_names_its_whole_discard_pile_is_read():
    game, state = dealt("black-hole", 2)
    board = "d1: AS 2C\n" + "".join(f": {line}\n" for line in BLACK_HOLE.replace(" 2C", "").splitlines()[1:])
    assert read("black-hole", board) == game.play(state, "2C>d1")


@pytest.mark.parametrize(("name", "board"), [("golf", GOLF), ("black-hole", BLACK_HOLE)])
def test_empty_lines_are_no_columns_where_none_is_missing(name, board):
    assert read(name, "My deal\n\n" + board.replace("\n", "\n\n") + "Good luck!") == read(name, board)


@pytest.mark.parametrize(
    ("name", "board", "complaint"),
    [
        ("black-hole", BLACK_HOLE.replace(" 2C", ""), "ends without 2C"),
        ("black-hole", BLACK_HOLE.replace("KD 2D 5D\n", ""), "16 of 17 columns"),
        ("black-hole", BLACK_HOLE.replace("KD 2D 5D\n", "") + "\n", "ends without"),
        ("black-hole", BLACK_HOLE.replace("Foundations: AS\n", ""), "Foundations: AS"),
        ("golf", GOLF.replace(" 9D", ""), "ends without 9D"),
        ("golf", GOLF.partition("\n")[2], "Talon: "),
        ("golf", GOLF.replace("9D", "9X"), "Line 7: “9X” is not a card"),
    ],
)
def test_a_slip_in_a_board_with_a_discard_pile_is_named(name, board, complaint):
    with pytest.raises(InputError) as refusal:
        session_from_text(board, BUNDLED)
    assert complaint in say(refusal.value.reason) and BUNDLED[name].name in say(refusal.value.reason)
