import re
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtcards.api import InputError, deck
from support.seahaven import GAME, deal, play

BOARD = (Path(__file__).parent / "deal_1.txt").read_text()
BARE = re.sub(r"(?m)^: |^Found.*\n", "", BOARD)
GENERATED = BARE.replace("6H -", "6H")
TYPED = {
    "clean": BOARD,
    "lower case": BOARD.lower(),
    "tens": BOARD.replace(" T", " 10"),
    "suit signs": re.sub(
        r"\b([2-9ATJQK])([CDHS])", lambda m: m[1] + "♣♦♥♠"["CDHS".index(m[2])] + "\ufe0f", BOARD
    ),
    "commas": BOARD.replace(" ", ", "),
    "tabs": BOARD.replace(" ", "\t"),
    "CRLF and blank lines": BOARD.replace("\n", "\r\n\r\n"),
    "title": "Cells are tight: my deal no. 1\n" + BOARD,
    "title on a bare board": "Seahaven Towers\n" + BARE,
    "no colons or foundations": BARE,
    "Freecell Solver's generator with -t": GENERATED,
    "Freecell Solver's generator": GENERATED.replace(" T", " 10"),
}


def read(text):
    return GAME.read_board(text, {})


def test_writing():
    assert GAME.write_board(deal(1)) == BOARD


@pytest.mark.parametrize("text", TYPED.values(), ids=TYPED)
def test_boards_as_people_type_them(text):
    assert read(text) == deal(1)


def test_every_position_of_a_game_comes_back():
    state = deal(1)
    for move in GAME.solve(state).moves:
        state = GAME.play(state, move)
        assert read(GAME.write_board(state)) == state


@pytest.mark.parametrize(
    ("text", "values"),
    [
        (BOARD.replace("9C", "JD"), {"line": 12, "card": "JD", "first": 3}),
        (BOARD.replace("H-0", "H-A"), {"line": 5, "card": "AH", "first": 1}),
        (BOARD.replace(" 4D", ""), {"line": 12, "cards": ("4D",)}),
        (BARE.replace(" AS", ""), {"line": 11, "cards": ("AS",)}),
        (BOARD.replace("5S", "5X"), {"line": 4, "word": "5X"}),
        (BARE.replace("JD", "JX"), {"line": 2, "word": "JX"}),
        (BOARD.replace("5S", "x" * 999), {"line": 4, "word": "x" * 20 + "…"}),
        (BOARD.replace("C-0", "C-14"), {"line": 1, "word": "C-14"}),
        (BOARD.replace("\n: KC", " KC"), {"line": 11, "found": 9, "count": 10}),
        (BOARD.replace(" 9C", "\n: 9C"), {"line": 13, "count": 10}),
        (BOARD.replace("6H -", "- - 6H"), {"line": 2, "count": 4}),
        (BOARD + "Freecells: -", {"line": 13}),
        ("Dear diary", {}),
    ],
)
def test_a_bad_board_is_refused_with_line_and_card(text, values):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert refusal.value.reason.values == values


SCRAPS = st.text(max_size=4) | st.sampled_from(["\n", ":", " - ", "AS", "10", "H-K", "\nFreecells: ", "\n: "])


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, len(BOARD)), st.integers(0, 6), SCRAPS), min_size=1, max_size=3))
def test_a_mangled_board_is_refused_or_holds_the_whole_deck(edits):
    text = BOARD
    for at, length, scrap in edits:
        text = text[:at] + scrap + text[at + length :]
    try:
        state = read(text)
    except InputError:
        return
    assert sorted(card for pile in state.piles.values() for card in pile) == sorted(deck())
    assert read(GAME.write_board(state)) == state


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs Freecell Solver")
@pytest.mark.parametrize("moves", [0, 30, 60])
def test_freecell_solver_reads_what_we_write(moves):
    board = GAME.write_board(play(deal(1), GAME.solve(deal(1)).moves[:moves]))
    answer = subprocess.run(
        ["fc-solve", "-g", "seahaven"], input=board, capture_output=True, text=True, check=True
    )
    assert "This game is solveable" in answer.stdout
