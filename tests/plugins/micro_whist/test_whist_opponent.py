import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.sparring import open_handed
from benchmarks.whist_exploitability import margins, with_seed
from benchmarks.whist_open_hands import solve as solve_open_hands
from benchmarks.whist_small_rounds import solve as solve_small_round
from qtcards.api import PLAYER, Card, trick_winner
from qtcards_micro_whist.ai import bits, hindsight, levels, open_hands, small_rounds
from qtcards_micro_whist.ai.belief import thinned
from qtcards_micro_whist.ai.knowledge import Knowledge
from qtcards_micro_whist.rules import COMPUTER, choices, is_bidding, spoken_bids, tricks_needed
from support.whist import GAME, LEVELS, after, make_round, mover, random_round

CASES = [json.loads(line) for line in Path(__file__).with_name("whist-cases.jsonl").read_bytes().splitlines()]


def quick(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def request_of(view):
    """As much of the bot protocol as the referee's solver reads."""
    round = view.round
    return {
        "round": round.size,
        "trump": round.trump,
        "hand": list(map(str, view.hand)),
        "opener": round.dealer != view.seat,
        "bids": spoken_bids(round),
        "played": [str(card) for _, card in round.plays()],
        "legal": [str(choice) if isinstance(choice, Card) else choice for choice in choices(view)],
    }


@st.composite
def unfinished_rounds(draw, sizes=range(1, 11)):
    size = draw(st.sampled_from(sizes))
    return random_round(size, draw(st.integers(0, 10**6)), draw(st.integers(0, 2 * size + 1)))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_the_expert_avoids_the_known_blunders(case):
    assert {GAME.bot(case["ask"], {"level": "expert"}, seed) for seed in range(2)} <= set(case["right"])


@pytest.mark.parametrize(("size", "value"), [(1, 150 / 342), (2, 0.299)])
@pytest.mark.parametrize("strategy", [small_rounds.strategy, with_seed("expert", 0)], ids=["mixed", "seeded"])
def test_the_first_two_rounds_cannot_be_exploited(strategy, size, value):
    assert margins(strategy, size) == pytest.approx([value, -value], abs=0.01)


def test_the_best_response_does_exploit_a_beginner():
    assert sum(margins(with_seed("beginner", 0), 1)) > 0.05


@quick(40)
@given(unfinished_rounds(sizes=[10]))
def test_round_ten_is_played_perfectly(round):
    view = mover(round)
    results = dict(
        zip(choices(view), open_handed(request_of(view), tuple(map(str, view.unseen))), strict=True)
    )
    assert results[levels.choose(view, "expert", 0)] == max(results.values())


@quick(60)
@given(unfinished_rounds(sizes=range(1, 6)))
def test_the_table_agrees_with_trying_every_line_by_the_rules(match):
    def can_force(match):
        if match.results:
            return match.results[0].made[PLAYER]
        view = mover(match)
        return (any if view.seat == PLAYER else all)(can_force(after(match, c)) for c in choices(view))

    while is_bidding(match.round):
        match = after(match, choices(mover(match))[1 % match.round.size])
    assert (hindsight.prospect(GAME, match, PLAYER) >= hindsight.SECURE) == can_force(match)


@pytest.mark.parametrize(("stride", "size"), [(4001, 1), pytest.param(1, 2, marks=pytest.mark.slow)])
def test_the_tables_are_what_their_scripts_compute(stride, size):
    solved = {}
    for hands in open_hands.positions()[::stride]:
        row = b"".join(outlook.row() for outlook in solve_open_hands(*hands, solved))
        assert open_hands.rows()[open_hands.key(*hands)] == row
    shipped = json.loads((Path(small_rounds.__file__).parent / small_rounds.FILE).read_bytes())
    of_size = {name: odds for name, odds in shipped.items() if name.count("x") == size}
    assert solve_small_round(size) == of_size


@quick(100)
@given(unfinished_rounds(sizes=range(1, 10)))
def test_the_bit_model_agrees_with_the_rules(match):
    view, round = mover(match), match.round
    known = Knowledge(view)
    assert known.mask(match.hands[1 - view.seat]) in known.their_hands()
    if not is_bidding(round):
        assert known.stage.needs == (tricks_needed(round, view.seat), tricks_needed(round, 1 - view.seat))
        assert sum(bits.playable(known.hand, known.stage.led)) == known.mask(choices(view))
    for card in view.hand if round.trick else ():
        assert bits.beats(known.bit[card], known.stage.led) == trick_winner((*round.trick, card), round.trump)


@quick(25)
@given(unfinished_rounds())
def test_after_any_careless_play_choices_are_legal_and_beliefs_add_up(round):
    view = mover(round)
    held = round.hands[1 - view.seat]
    for level in LEVELS:
        assert levels.choose(view, level, 0) in choices(view)
        belief = levels.believe(view, level, 0)
        assert sum(belief.values()) == pytest.approx(len(held))
        assert all(belief[card] > 0 for card in held)


def test_only_the_expert_reads_the_bid():
    def top_trump(level, bid):
        view = mover(make_round("AH KH QH", "TS JS TD", "TH", bids=(bid,)))
        return levels.believe(view, level, 0)[Card.parse("AH")]

    assert 0 < top_trump("expert", 0) < 0.05
    assert top_trump("expert", 3) > 1.5 * top_trump("club", 3)
    assert top_trump("club", 0) == top_trump("club", 3) == pytest.approx(3 / 16)


def test_only_the_beginner_forgets_a_void():
    view = mover(make_round("AC KC QC", "TS JS TD", "TH", opener=COMPUTER, bids=(1, 1), played="TS AC"))
    for card in map(Card.parse, ("AS", "AH")):
        assert [levels.believe(view, level, 0)[card] > 0 for level in LEVELS] == [True, False, False]


def test_thinning_keeps_the_likely_hands_and_the_total_weight():
    belief = [(0, 500.0), *((hand, 1.0) for hand in range(1, 1001))]
    kept = thinned(belief, 50, Random(1))
    assert len(kept) == 50
    assert (0, 500.0) in kept
    assert sum(weight for _, weight in kept) == pytest.approx(1500)


@pytest.mark.slow
def test_the_club_player_beats_the_beginner_on_the_same_cards():
    margin = 0
    for deal in range(60):
        for seat in (PLAYER, COMPUTER):
            match = random_round(6, deal, steps=0)
            while not match.results:
                view = mover(match)
                match = after(match, levels.choose(view, "club" if view.seat == seat else "beginner", deal))
            margin += match.totals[seat] - match.totals[1 - seat]
    assert margin > 0


def test_the_club_player_does_not_keep_the_card_that_must_win_a_trick_too_many():
    round = make_round(
        "JS KH QH KS", "KC AS QD QS", "AH", opener=COMPUTER, bids=(1, 1), played="KC KH QH QD JS"
    )
    assert {str(levels.choose(mover(round), "club", seed)) for seed in range(30)} == {"AS"}
