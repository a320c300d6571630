import pytest

from qtcards.api import PLAYER, Card, Text
from qtcards.i18n import say
from qtcards_micro_whist.rules import COMPUTER, DECK
from support.whist import (
    GAME,
    dealt_hands,
    game_of,
    make_round,
    moves,
    played,
    random_round,
    with_options,
)


def review(round, **options):
    return game_of(round).review(with_options(round, **options), 0)


def marked(round):
    return [frame for frame in review(round) if frame.mark]


def test_only_finished_rounds_can_be_reviewed():
    match = played(make_round("AS", "QS", "TH", bids=(1, 1)), "AS QS")
    assert not GAME.reviews(match)
    match = played(match, "gather next")
    assert [title.values for title in GAME.reviews(match)] == [{"n": 1, "bid": "1", "taken": 1}]
    assert moves(match)


@pytest.mark.parametrize("size", [1, 4, 10])
def test_a_review_has_a_frame_for_each_choice_with_both_hands_open(size):
    frames = review(random_round(size, 1), level="expert")
    beliefs = [frame for frame in frames if frame.title == Text("What the computer believed")]
    assert len(beliefs) == {1: 1, 4: 2, 10: 0}[size]
    assert len(frames) == 1 + 2 + 2 * size + len(beliefs)
    for frame in frames:
        assert sorted(card for pile in frame.table.piles for card in pile.cards) == sorted(DECK)
        assert all(pile.owner in (None, PLAYER) for pile in frame.table.piles)


def test_a_claimed_round_can_be_reviewed():
    match = played(make_round("AH KH", "TS JS", "TH", bids=(2, 1)), "claim")
    titles = [say(frame.title) for frame in review(match)]
    assert titles[-2:] == ["What the computer believed", "You claim the rest"]


def test_the_beliefs_are_those_of_the_level_that_played():
    round = make_round("AH KH", "TS JS", "TH", bids=(2, 1), played="AH TS KH JS")
    club, expert = (review(round, level=level)[3].table.badges for level in ("club", "expert"))
    assert set(club) == set(DECK) - {*dealt_hands(round)[COMPUTER], Card.parse("TH")}
    assert {badge.values["n"] for badge in club.values()} == {12}
    assert expert[Card.parse("AH")].values["n"] > 12


def test_bidding_nothing_with_the_ace_of_trumps_is_a_mistake():
    (frame,) = marked(make_round("AH", "TS", "TH", bids=(0, 0), played="AH TS"))
    assert (frame.mark, frame.title) == ("worst", Text("You bid {bid}", bid="0"))
    assert "a bid of 1" in say(frame.comment) and "100% instead of 0%" in say(frame.comment)


def test_a_sound_bid_that_meets_a_trump_is_bad_luck():
    assert {frame.mark for frame in marked(make_round("AS", "JH", "TH", bids=(1, 1), played="AS JH"))} == {
        "luck"
    }


def test_keeping_the_wrong_card_is_a_mistake():
    round = make_round("AC TC", "KS KC", "TH", opener=COMPUTER, bids=(1, 0), played="KS TC KC AC")
    (frame,) = [frame for frame in marked(round) if "card" in frame.title.values]
    assert frame.mark != "luck" and frame.comment.values["better"] == Card.parse("AC")


def test_a_rash_bid_is_a_mistake_even_if_it_comes_off():
    assert [frame.mark for frame in marked(make_round("AS", "JH", "TH", bids=(0, 0), played="AS JH"))] == [
        "worst"
    ]


def test_every_missed_round_has_a_mark_or_says_why_not():
    missed = [round for seed in range(12) if not (round := random_round(1 + seed % 4, seed)).totals[PLAYER]]
    assert len(missed) > 5
    for summary, *steps in map(review, missed):
        assert any(frame.mark for frame in steps) or "your chance never rose above" in say(summary.comment)
