import pytest

from qtcards.api import PLAYER, Card, Seed, Text
from qtcards.i18n import say
from qtcards_micro_whist.rules import COMPUTER, DECK
from support.whist import (
    GAME,
    LEVELS,
    OPTIONS,
    Dealt,
    advice,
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


def test_the_hint_for_the_opening_question_is_to_open():
    assert advice(GAME.deal(Seed(1), OPTIONS), "hint").move == "open"


def test_a_hint_gives_the_chance_of_every_choice():
    hint = advice(make_round("AH KH QH", "TS JS TD", "TH"), "hint")
    assert hint.move == "bid3"
    assert hint.chances == pytest.approx({"bid0": 0, "bid1": 0, "bid2": 0, "bid3": 1})


def test_the_chance_of_a_lone_card_is_the_share_of_cards_that_it_beats():
    # Four trumps and one spade beat the king; the other thirteen cards do not.
    hint = advice(make_round("KS", "TD", "TH"), "hint")
    assert hint.chances == pytest.approx({"bid0": 5 / 18, "bid1": 13 / 18})


def test_hints_come_from_the_expert_at_every_level():
    round = make_round("AH JS KD TC", "TS QS TD AC", "TH")
    first, *others = (advice(with_options(round, level=level), "hint") for level in LEVELS)
    assert others == [first, first]


def test_with_the_contract_gone_the_hint_is_to_spoil():
    round = make_round("AS KD TD", "TS QD JC", "TH", bids=(0, 1), played="AS TS")
    hint = advice(round, "hint")
    assert set(hint.chances.values()) == {0}
    assert "spoil" in hint.reason.message


def test_only_finished_rounds_can_be_reviewed():
    match = played(make_round("AS", "QS", "TH", bids=(1, 1)), "AS QS")
    assert not GAME.reviews(match)
    match = played(match, "gather next")
    assert [title.values for title in GAME.reviews(match)] == [{"n": 1, "bid": 1, "taken": 1}]
    assert moves(match)


@pytest.mark.parametrize("size", [1, 4, 10])
def test_a_review_has_a_frame_for_each_choice_with_both_hands_open(size):
    frames = review(random_round(size, 1), level="expert")
    beliefs = [frame for frame in frames if frame.title == Text("What the computer believed")]
    assert len(beliefs) == {1: 1, 4: 2, 10: 0}[size]
    assert len(frames) == 1 + 2 + 2 * size + len(beliefs)
    for frame in frames:
        assert sorted(card for pile in frame.table.piles for card in pile.cards) == sorted(DECK)
        assert all(pile.owner is None for pile in frame.table.piles)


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


def test_in_round_ten_the_bids_have_chances_even_if_none_can_be_forced():
    cards = Seed(986766330).shuffled(DECK, 10)
    hint = advice(Dealt([cards[:10], cards[10:]], None, PLAYER).start(), "hint")
    assert 0.1 < hint.chances[hint.move] < 1
    assert "if the computer slips" in say(hint.reason)
