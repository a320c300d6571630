import random
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from qtcards.api import Seed
from qtcards_hearts_and_spades import HeartsAndSpades
from qtcards_hearts_and_spades.game import layout_of
from qtcards_hearts_and_spades.solver.layout import NAMES, NO_CARD, Layout, To, is_king, number
from qtcards_hearts_and_spades.solver.lines import Line, spell
from qtcards_hearts_and_spades.solver.search import search
from support.seahaven import GAME, attempt, deal, play, position, simple_player_wins, useful_moves

_, _LISTED = (Path(__file__).parent / "lost_deals.txt").read_text().split("\n", 1)
LOST = set(map(int, _LISTED.split()))


def single_moves(columns, cells, room):
    """Every position one card's move away. A card may go home when the next lower one is out of play."""
    in_play = {card for column in columns for card in column} | cells
    lifts = [(card, columns, cells - {card}) for card in cells]
    lifts += [(c[-1], (*columns[:i], c[:-1], *columns[i + 1 :]), cells) for i, c in enumerate(columns) if c]
    for card, left, held in lifts:
        if card + 1 not in in_play:
            yield left, held
        if len(held) < room:
            yield left, held | {card}
        for i, column in enumerate(left):
            if column[-1] == card - 1 if column else is_king(card):
                yield (*left[:i], (*column, card), *left[i + 1 :]), held


def can_be_won(layout, patience=2000):
    """Exhaustive search that prunes nothing but repeated positions. None if there are too many."""
    todo, seen = [(tuple(map(tuple, layout.columns)), frozenset(filter(None, layout.cells)))], set()
    while todo:
        columns, cells = todo.pop()
        if not cells and not any(columns):
            return True
        if len(seen) > patience:
            return None
        found = {(tuple(sorted(c)), w) for c, w in single_moves(columns, cells, len(layout.cells))} - seen
        seen |= found
        todo += sorted(found, key=lambda after: -sum(map(len, after[0])) - len(after[1]))
    return False


def check(layout):
    verdict, steps, _ = search(layout)
    truth = can_be_won(layout)
    assume(truth is not None)
    assert verdict == ("winnable" if truth else "lost")
    if verdict == "winnable":
        line = Line(layout)
        for card, pile in (move.split(">") for move in spell(layout, steps).notation):
            assert attempt(line, NAMES.index(card), To(pile[0]))
        assert not any(line.columns) and not any(line.cells)
    return verdict


def small_layout(seed):
    """A few high cards of each suit on a narrow table, where kings compete for the columns."""
    chance = random.Random(seed)
    cards = [number(rank, suit) for suit in "CDHS" for rank in range(chance.randint(8, 13), 14)]
    chance.shuffle(cards)
    cells = [cards.pop() if chance.random() < 0.3 else NO_CARD for _ in range(chance.randint(0, 4))]
    columns = [[] for _ in range(chance.randint(2, 6))]
    for card in cards:
        parents = [column for column in columns if column and column[-1] == card - 1]
        chance.choice(parents or columns).append(card)
    return Layout(columns, cells)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.integers(0, 2**32))
def test_small_positions_agree_with_exhaustive_search(seed):
    check(small_layout(seed))


def test_small_positions_have_both_verdicts():
    assert 10 < sum(search(small_layout(seed)).verdict == "lost" for seed in range(100)) < 80


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(1, 32_000), st.integers(10, 40), st.lists(st.integers(0, 99), min_size=2, max_size=8))
def test_mid_game_positions_agree_with_exhaustive_search(number, good_moves, slips):
    state = play(deal(number), GAME.solve(deal(number)).moves[:good_moves])
    for slip in slips:
        if moves := useful_moves(state):
            state = GAME.play(state, moves[slip % len(moves)])
    check(layout_of(state))


@pytest.mark.parametrize("deals", [range(1, 301), pytest.param(range(301, 3001), marks=pytest.mark.slow)])
def test_verdicts_match_freecell_solver_and_lines_win_under_the_rules(deals):
    for n in deals:
        solution = GAME.solve(deal(n))
        assert solution.verdict == ("lost" if n in LOST else "winnable")
        assert bool(GAME.outcome(play(deal(n), solution.moves))) == (n not in LOST)


def cards(names):
    return [NAMES.index(name) for name in names.split()]


def test_a_parent_is_dug_out_of_a_column_that_a_king_has_left():
    columns = ["6D KH 8C KC 6S QS", "JS TD 9D JD QH TC 9C", "KS 9S 8S 7S 6C 5C JC TS", "QC 7C 8D KD QD"]
    layout = Layout([*map(cards, columns), [], [], [], []], [*cards("7D"), NO_CARD])
    assert search(layout).verdict == "winnable"


@pytest.mark.parametrize(
    ("columns", "verdict"),
    [
        (["KC 9C 3C 8C 7C 6C 5C 4C", "QC JC TC"], "lost"),
        (["KC 3C 8C 7C 6C 5C 4C", "QC JC TC 9C"], "winnable"),
    ],
)
def test_a_run_of_five_moves_only_to_its_parent(columns, verdict):
    layout = Layout([*map(cards, columns)], [NO_CARD] * 4)
    assert search(layout).verdict == verdict
    assert can_be_won(layout) == (verdict == "winnable")


def test_a_king_gives_up_its_column_for_another():
    layout = Layout([cards("KC"), cards("QC JH KD JD QD KH QH")], [NO_CARD] * 2)
    line = spell(layout, search(layout).steps)
    assert line.notation[:2] == ["KC>w1", "KH>c1"]


def test_the_limit_gives_unknown_and_never_lost():
    layout = layout_of(deal(min(LOST)))
    assert search(layout, limit=5).verdict == "unknown"
    assert search(layout).verdict == "lost"


def test_a_won_game_needs_no_moves():
    solution = GAME.solve(position())
    assert (solution.verdict, solution.moves) == ("winnable", ())


def test_a_five_cell_variant_may_keep_the_solver():
    class FiveCells(HeartsAndSpades):
        cells = 5
        solve = HeartsAndSpades.solve

    game = FiveCells()
    state = game.deal(Seed(min(LOST)), {})
    assert game.outcome(play(state, game.solve(state).moves, game))
    assert game.read_board(game.write_board(state), {}) == state


def test_other_variants_lose_it():
    class ThreeCells(HeartsAndSpades):
        cells = 3

    game = ThreeCells()
    assert not game.has_solver
    assert game.grade(game.deal(Seed(1), {})) is None


@pytest.mark.parametrize("number", sorted(LOST)[:3])
def test_a_lost_deal_has_no_grade(number):
    assert GAME.grade(deal(number)) is None


def test_a_simple_player_wins_less_from_grade_to_grade():
    wins, chance = {"easy": [], "medium": [], "hard": [], None: []}, random.Random(0)
    for state in map(deal, range(1, 301)):
        wins[GAME.grade(state)] += [simple_player_wins(state, chance) for _ in range(3)]
    easy, medium, hard, lost = (sum(results) / len(results) for results in wins.values())
    assert easy > medium > hard > lost == 0
