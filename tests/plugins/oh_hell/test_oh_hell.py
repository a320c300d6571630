from dataclasses import replace
from pathlib import Path

import pytest

from qtcards.api import PLAYER, Button, Carry, parse_cards
from qtcards.engine.importing import session_from_text
from qtcards.i18n import say
from qtcards_oh_hell import OhHell
from support.toys import BUNDLED
from support.tricks import LEVELS, advice, check_with_little_thought, moves, position, random_states

GAME = OhHell()


def oh_hell(hands, line="", dealer=2, **options):
    """Hearts are trumps."""
    return position(OhHell, hands, line, {"turned": "9H", "dealer": dealer}, **options)


@pytest.mark.slow
def test_conforms(monkeypatch):
    check_with_little_thought(GAME, monkeypatch, games=0, moves=10)


@pytest.mark.parametrize(
    ("bids", "hook", "legal"),
    [
        ("bid1", True, "bid0 bid1 bid2"),
        ("bid1 bid0", True, "bid0 bid2"),
        ("bid1 bid1", True, "bid1 bid2"),
        ("bid2 bid1", True, "bid0 bid1 bid2"),
        ("bid1 bid0", False, "bid0 bid1 bid2"),
    ],
)
def test_only_the_dealer_is_hooked(bids, hook, legal):
    assert moves(*oh_hell("AS KS / AC KC / AD KD", bids, hook=hook)) == legal.split()


def test_the_forbidden_bid_is_shown_and_explained():
    game, match = oh_hell("AS KS / AC KC / AD KD", "bid1 bid0", dealer=PLAYER)
    reason, notice = "The dealer may not make the bids add up to 2", game.table(match).notice
    assert [button.move for button in notice.buttons] == ["bid0", "bid1", "bid2"]
    assert reason in say(notice.text)
    assert say(game.why_not(match, Button("bid1", "1"))) == reason


def test_suit_must_be_followed_but_nobody_must_trump():
    game, match = oh_hell("2S 3H / AS KS / 2H 4D", "bid0 bid0 bid0 AS", dealer=PLAYER)
    assert moves(game, match) == ["2H", "4D"]
    match = game.play(match, "2H")
    assert moves(game, match) == ["2S"]
    assert say(game.why_not(match, Carry(parse_cards("3H"), "mat0"))) == "You must follow suit: play spades"


@pytest.mark.parametrize(
    ("scoring", "points"),
    [("tricks", (12, 10, 0)), ("exact", (12, 10, 0)), ("penalty", (12, 10, -2)), ("squares", (14, 10, 0))],
)
def test_scorings(scoring, points):
    hands, tricks = "AS KS / 3D 4D / 2S 3S", "AS 3D 2S KS 4D 3S"
    assert oh_hell(hands, f"bid2 bid0 bid2 {tricks}", scoring=scoring)[1].results[0].points == points
    missed = oh_hell(hands, f"bid1 bid0 bid2 {tricks}", scoring=scoring)[1].results[0].points[PLAYER]
    assert missed == {"tricks": 2, "penalty": -1}.get(scoring, 0)


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ({"seats": 3, "rounds": 7}, "7 6 5 4 3 2 1"),
        ({"seats": 5, "rounds": 19}, "10 9 8 7 6 5 4 3 2 1 2 3 4 5 6 7 8 9 10"),
        ({"seats": 6, "rising": True}, "1 2 3 4 5 6 7 8"),
        ({"seats": 7, "rounds": 19, "rising": True}, "1 2 3 4 5 6 7 6 5 4 3 2 1"),
    ],
)
def test_a_whole_match_passes_the_deal_round(options, sizes):
    starts = [match.round for match in random_states(GAME, 2, **options) if not match.moves[-1]]
    assert [str(round.size) for round in starts] == sizes.split()
    assert [round.turn for round in starts] == [n % options["seats"] for n in range(len(starts))]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hands", "line", "right"),
    [
        ("AH / 2C / 3C", "", "bid1"),
        ("AH KH QH / 2C 3C 4C / 5C 6C 7C", "", "bid3"),
        ("2H 3D / KS 4C / 5S 5C", "bid1 bid1 bid1 KS 5S", "2H"),
    ],
)
def test_plain_cases(hands, line, right, level):
    assert advice(*oh_hell(hands, line, dealer=PLAYER if line else 2, level=level)).move == right


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("case", "right"), [("early-trump", "TD"), ("underbid", "bid3")])
def test_no_level_throws_away_a_sure_contract_or_bids_below_its_sure_tricks(case, right, level):
    code = Path(__file__).with_name(f"oh-hell-casual-{case}.code").read_text()
    ask = session_from_text(code, BUNDLED).ask()
    ask = replace(ask, options={**ask.options, "level": level})
    assert {GAME.advise(replace(ask, seed=seed)).move for seed in range(5)} == {right}
