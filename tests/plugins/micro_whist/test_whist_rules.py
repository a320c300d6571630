from random import Random

import pytest

from qtcards.api import PLAYER, Button, Card, Carry, Seed
from qtcards.i18n import say
from qtcards_micro_whist.review import steps
from qtcards_micro_whist.rules import COMPUTER, DECK
from support.whist import GAME, OPTIONS, make_round, moves, played


def finished_match(deal, **options):
    match, chance = GAME.deal(Seed(deal), OPTIONS | options), Random(deal)
    while not GAME.outcome(match):
        match = GAME.play(match, chance.choice(moves(match)))
    return match


def starts(match):
    """Each round as it was dealt."""
    return [steps(GAME, match, index)[0].before for index in range(10)]


def test_the_deck_is_ten_to_ace_of_each_suit():
    assert sorted(map(str, DECK)) == sorted(rank + suit for rank in "AKQJT" for suit in "CDHS")


def test_round_n_deals_n_cards_each_from_the_whole_deck_and_the_last_has_no_trumps():
    deals = starts(finished_match(1))
    assert [tuple(map(len, deal.hands)) for deal in deals] == [(n, n) for n in range(1, 11)]
    for deal in deals[:9]:
        assert sorted((*deal.hands[0], *deal.hands[1], deal.round.turned, *deal.pack)) == sorted(DECK)
        assert deal.round.trump == deal.round.turned.suit
    assert deals[9].round.turned is None
    assert deals[9].round.trump is None


def test_the_player_decides_who_opens_after_seeing_the_first_card():
    match = GAME.deal(Seed(1), OPTIONS)
    assert len(GAME.view(match, PLAYER).hand) == 1
    assert moves(match) == ["open", "pass"]
    assert GAME.turn(played(match, "open")) == PLAYER
    assert GAME.turn(played(match, "pass")) == COMPUTER


def test_the_opener_bids_freely_and_the_bids_may_not_add_up():
    match = make_round("AS KS QS", "AD KD QD", "TH", opener=COMPUTER)
    assert moves(match) == ["bid0", "bid1", "bid2", "bid3"]
    match = played(match, "bid1")
    assert moves(match) == ["bid0", "bid1", "bid3"]
    assert GAME.why_not(match, Button("bid2", "2")).values == {"bid": 2, "n": 3}


@pytest.mark.parametrize(
    ("hand", "legal"),
    [("TS AH AC", ["TS"]), ("TD AH AC", ["AH"]), ("TD AD AC", ["TD", "AD", "AC"])],
    ids=["follow suit", "else trump", "else anything"],
)
def test_what_may_answer_a_lead(hand, legal):
    round = make_round(hand, "KS QS JS", "TH", opener=COMPUTER, bids=(0, 0), played="KS")
    assert sorted(moves(round)) == sorted(legal)


@pytest.mark.parametrize(
    ("hand", "bids", "lead", "reason"),
    [
        ("TS AC", (0, 0), "KS", "You must follow suit"),
        ("AH AC", (0, 0), "KS", "you must trump"),
        ("AH AC", (0,), "", "The bids come first"),
    ],
)
def test_a_refused_card_is_explained(hand, bids, lead, reason):
    match = make_round(hand, "KS QS", "TH", opener=COMPUTER, bids=bids, played=lead)
    assert reason in GAME.why_not(match, Carry((Card.parse("AC"),), "mat0")).message


@pytest.mark.parametrize(
    ("lead", "reply", "winner"),
    [("KS", "AS", COMPUTER), ("JS", "TS", PLAYER), ("AS", "TH", COMPUTER), ("TS", "AD", PLAYER)],
)
def test_the_winner_of_a_trick_leads_to_the_next(lead, reply, winner):
    match = make_round(f"{lead} TC", f"{reply} JC", "QH", bids=(0, 0))
    match = played(match, f"{lead} {reply} gather")
    assert match.round.taken[winner] == 1
    assert GAME.turn(match) == winner


@pytest.mark.parametrize(
    ("bids", "contracts", "next_opener"),
    [((2, 1), [1, 0], PLAYER), ((1, 0), [0, 1], COMPUTER), ((1, 2), [0, 0], COMPUTER)],
    ids=["opener scores", "an overtrick misses", "both miss"],
)
def test_only_an_exact_bid_scores_and_decides_who_opens(bids, contracts, next_opener):
    match = played(make_round("AS KS", "QS JS", "TH", bids=bids), "AS QS gather KS JS gather")
    assert match.totals == contracts
    assert GAME.turn(played(match, "next")) == next_opener


def test_most_contracts_win_and_equal_contracts_draw():
    results = set()
    for match in map(finished_match, range(1, 25)):
        lead = match.totals[PLAYER] - match.totals[COMPUTER]
        results.add(((lead > 0) - (lead < 0), GAME.outcome(match).result))
        assert not moves(match)
    assert results == {(1, "won"), (0, "drawn"), (-1, "lost")}


def test_the_rematch_swaps_every_hand_and_compares_the_results():
    first = finished_match(3)
    second = finished_match(3, **GAME.outcome(first).rematch.options)
    for before, after in zip(starts(first), starts(second), strict=True):
        assert list(map(set, after.hands[::-1])) == list(map(set, before.hands))
        assert after.round.turned == before.round.turned
    outcome = GAME.outcome(second)
    assert outcome.text.values["all_mine"] == first.totals[PLAYER] + second.totals[PLAYER]
    assert outcome.text.values["all_theirs"] == first.totals[COMPUTER] + second.totals[COMPUTER]
    assert outcome.rematch is None


def test_the_computers_card_lies_above_the_players_and_its_hand_shows_only_after_the_round():
    match = played(make_round("AS", "QS", "TH", bids=(1, 1)), "AS")
    assert {pile.id: pile for pile in GAME.table(match).piles}["hand1"].owner == COMPUTER
    match = played(match, "QS")
    height = {str(card): pile.y for pile in GAME.table(match).piles for card in pile.cards}
    assert height["QS"] < height["AS"]
    shown = {pile.id: pile for pile in GAME.table(played(match, "gather")).piles}["hand1"]
    assert (shown.cards, shown.owner) == ((Card.parse("QS"),), None)


@pytest.mark.parametrize(("first_move", "opener"), [("open", COMPUTER), ("pass", PLAYER)])
def test_the_rematch_gives_the_opening_to_the_same_cards_and_shows_the_score_to_beat(first_move, opener):
    first, chance = played(GAME.deal(Seed(3), OPTIONS), first_move), Random(3)
    while not GAME.outcome(first):
        first = GAME.play(first, chance.choice(moves(first)))
    second = GAME.deal(Seed(3), OPTIONS | GAME.outcome(first).rematch.options)
    assert (GAME.turn(second), moves(second)) == (opener, ["bid0", "bid1"])
    assert say(GAME.table(second).sheet.rows[-1][1]) == f"0, to beat {first.totals[COMPUTER]}"


def test_a_rematch_saved_before_the_opener_was_fixed_still_asks():
    assert moves(GAME.deal(Seed(3), OPTIONS | {"swapped": True})) == ["open", "pass"]


def test_at_the_end_the_table_tells_the_match_and_not_its_last_round():
    match = finished_match(3)
    assert say(GAME.table(match).notice.text) == "Contracts: you {}, the computer {}.".format(*match.totals)


def test_the_sheet_shows_tricks_over_bids_and_a_tick_for_the_contract():
    match = make_round("AS KS", "QS JS", "TH", bids=(2, 1), played="AS QS KS JS")
    assert GAME.table(match).sheet.rows[2] == ("1", "2/2 ✓", "0/1")
