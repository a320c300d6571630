from dataclasses import replace

import pytest

from qtcards.api import PLAYER, Button, Result, Seed, ace_high, parse_cards
from qtcards.i18n import say
from qtcards.players import levels
from qtcards.tricks import player
from qtcards_trick_games.spades import Spades
from support.tricks import (
    LEVELS,
    advice,
    check_with_little_thought,
    moves,
    options_of,
    piles,
    played,
    position,
)

GAME = Spades()
HANDS = (
    "2C 3C 9C 2D 3D 4D 2H 3H 4H 5H 2S 3S 4S / 5C 6C 7C 5D 6D 7D KH 7H 8H 5S 6S 7S QS"
    " / 8C 4C TC JC QC KC AC 8D 9D 9H TH 8S 9S / TD JD QD KD AD JH QH 6H AH TS JS KS AS"
)


def after(bids, taken, points=(0, 0)):
    return Result(3, bids, taken, (False,) * 4, points)


def score(bids, taken, *earlier, blind=False, **options):
    round = GAME.deal(Seed(1), options_of(GAME, **options)).round
    return GAME.score(replace(round, bids=bids, taken=taken, earlier=earlier, blind=[blind] + [False] * 3))


@pytest.mark.slow
def test_conforms(monkeypatch):
    check_with_little_thought(GAME, monkeypatch, games=0, moves=20)


@pytest.mark.parametrize(
    ("bids", "taken", "points"),
    [
        ((3, 3, 2, 4), (1, 3, 6, 3), [52, -70]),
        ((0, 3, 4, 4), (0, 4, 4, 5), [140, 72]),
        ((0, 3, 4, 4), (1, 4, 3, 5), [-60, 72]),
    ],
)
def test_scores(bids, taken, points):
    assert score(bids, taken) == points


def test_the_tenth_bag_costs_a_hundred_and_the_rest_carry_over():
    eight_bags, three_bags = after((1, 1, 1, 2), (5, 1, 5, 2)), ((2, 3, 2, 3), (4, 3, 3, 3))
    assert score(*three_bags, eight_bags) == [-57, 60]
    assert score(*three_bags, eight_bags, after(*three_bags)) == [43, 60]


def test_without_the_penalty_a_bag_is_only_a_point():
    eight_bags = after((1, 1, 1, 2), (5, 1, 5, 2))
    assert score((2, 3, 2, 3), (4, 3, 3, 3), eight_bags, bags=False) == [43, 60]


@pytest.mark.parametrize(("taken", "points"), [((1, 4, 3, 5), -139), ((2, 3, 5, 3), -57)])
def test_a_failed_nils_tricks_may_be_bags_that_do_not_help_the_partner(taken, points):
    assert score((0, 3, 4, 4), taken, **{"nil-counts": False})[0] == points
    round = GAME.deal(Seed(1), options_of(GAME, **{"nil-counts": False})).round
    assert GAME.needs(replace(round, bids=(0, 3, 4, 4), taken=taken), 2).start == 4 - taken[2]


def test_the_second_partner_brings_the_side_up_to_the_minimum_or_bids_nil():
    assert len(moves(*position(Spades, HANDS, minimum=4))) == 14
    game, match = position(Spades, HANDS, "bid1 bid1 bid3", {"dealer": 0}, minimum=4)
    assert moves(game, match)[:3] == ["bid0", "bid3", "bid4"]
    assert say(game.why_not(match, Button("bid1", "1"))) == "A side must bid from 4 to 13, unless you bid nil"


@pytest.mark.parametrize("level", LEVELS)
def test_the_minimum_does_not_drive_a_weak_hand_with_the_ace_of_spades_to_nil(level):
    hands = HANDS.replace("2S 3S 4S", "2S 3S AS", 1).replace("KS AS", "KS 4S")
    game, match = position(Spades, hands, "bid1 bid1 bid3", {"dealer": 0}, minimum=4, level=level)
    assert advice(game, match).move == "bid3"


@pytest.mark.parametrize(("partner", "expected"), [("same", "casual"), ("club", "club")])
def test_the_partner_may_have_a_level_of_its_own(partner, expected, monkeypatch):
    efforts = []
    monkeypatch.setattr(player, "choose", lambda rules, view, bids, effort, *_: efforts.append(effort) or 1)
    for line in ("bid1", "bid1 bid1", "bid1 bid1 bid1"):
        advice(*position(Spades, HANDS, line, level="casual", partner=partner))
    assert efforts == [levels.LEVELS[level] for level in ("casual", expected, "casual")]


def test_a_side_may_not_bid_more_than_thirteen():
    game, match = position(Spades, HANDS, "bid1 bid1 bid9 bid1", {"dealer": 0})
    assert match.phase == "play"
    game, match = position(Spades, HANDS, "bid1 bid9 bid1", {"dealer": 0})
    assert moves(game, match) == ["bid0", "bid1", "bid2", "bid3", "bid4"]
    assert say(game.why_not(match, Button("bid5", "5"))) == "A side may not bid more than 13"


@pytest.mark.parametrize(("line", "may_lead"), [("2D 5D 8D AD", False), ("2C 5C 8C TS", True)])
def test_spades_are_led_only_after_one_has_fallen(line, may_lead):
    assert ("AS" in moves(*position(Spades, HANDS, f"bid1 bid3 bid3 bid5 {line}"))) == may_lead


def behind(points, **options):
    match = GAME.deal(Seed(1), options_of(GAME, **options))
    results = (after((1, 1, 1, 1), (1, 1, 1, 1), (0, points)),) * 4
    return GAME.play(replace(match, phase="scored", results=results), "next")


def test_blind_nil_is_offered_face_down_when_a_hundred_behind():
    assert "blind" not in moves(GAME, behind(24, blind=True)) + moves(GAME, behind(25))
    match = behind(25, blind=True)
    assert moves(GAME, match) == ["look", "blind"]
    assert (piles(GAME.table(match))["hand0"].face_down, GAME.view(match, PLAYER).hand) == (13, ())
    assert len(moves(GAME, played(GAME, match, "look"))) == 14
    match = played(GAME, match, "blind")
    assert (piles(GAME.table(match))["hand0"].face_down, match.round.bids[PLAYER]) == (0, 0)
    assert [score((0, 3, 4, 4), (n, 4, 4, 5 - n), blind=True)[0] for n in (0, 1)] == [240, -159]


def test_a_computer_chooses_whether_to_bid_blind_without_seeing_its_hand():
    match = played(GAME, behind(-25, blind=True), "bid3")
    assert [offer.move for offer in GAME.offers(match) if not offer.foul] == ["look", "blind"]
    assert (GAME.view(match, 1).hand, len(GAME.view(match, 1).unseen)) == ((), 52)
    looked, blind = played(GAME, match, "look"), played(GAME, match, "blind")
    assert (len(GAME.view(looked, 1).hand), len(moves(GAME, looked))) == (13, 14)
    assert (blind.round.bids, blind.round.blind) == ([3, 0, None, None], [False, True, False, False])
    assert (len(GAME.view(blind, 1).hand), GAME.view(blind, 3).hand) == (13, ())
    assert say(GAME.table(blind).seats[1].detail) == "Bid Nil blind"


def test_a_blind_nil_gives_two_cards_and_gets_any_two_back():
    assert played(GAME, behind(25, blind=True), "blind bid3 look bid3 bid3").phase == "play"
    match = played(GAME, behind(25, blind=True, exchange=True), "blind bid3 look bid3 bid3")
    assert say(GAME.table(match).notice.text) == "Choose 2 cards to pass to Ben."
    gift, dealt = GAME.offers(match)[0], match.hands
    match = GAME.play(match, gift.move)
    assert (GAME.turn(match), len(GAME.view(match, 2).hand)) == (2, 15)
    assert (GAME.view(match, 2).received, GAME.view(match, 1).received) == (
        tuple(sorted(gift.gesture.cards)),
        (),
    )
    match = played(GAME, match, gift.move)
    assert (match.phase, GAME.turn(match), match.hands) == ("play", PLAYER, dealt)
    assert set(GAME.table(match).badges) == set(gift.gesture.cards)


def test_two_blind_partners_exchange_once():
    match = played(GAME, behind(-25, blind=True, exchange=True), "bid3 blind bid3 blind")
    givers = []
    while match.phase == "exchange":
        givers.append(GAME.turn(match))
        match = GAME.play(match, moves(GAME, match)[0])
    assert (givers, [len(hand) for hand in match.hands]) == ([1, 3], [13] * 4)


@pytest.mark.parametrize("level", LEVELS)
def test_in_the_exchange_the_nil_gives_higher_cards_than_it_gets(level):
    match = played(GAME, behind(-25, blind=True, exchange=True, level=level), "bid3 blind bid3 look bid3")
    ranks = []
    for _ in range(2):
        move = advice(GAME, match).move
        ranks.append(sum(map(ace_high, parse_cards(move[5:].replace(",", " ")))))
        match = played(GAME, match, move)
    assert ranks[0] > 18 > 12 > ranks[1]
    assert advice(GAME, match, "hint").move in moves(GAME, match)


def test_a_computers_plain_bid_in_an_old_save_counts_as_made_after_a_look():
    match = played(GAME, behind(-25, blind=True), "bid3")
    old, new = played(GAME, match, "bid0"), played(GAME, match, "look bid0")
    assert replace(old, moves=()) == replace(new, moves=())
    assert not any(old.round.blind)


@pytest.mark.parametrize(
    ("totals", "over"), [((499, 0), False), ((500, 0), True), ((510, 510), False), ((0, -500), True)]
)
def test_the_end_of_the_match(totals, over):
    assert GAME.match_over(GAME.deal(Seed(1), options_of(GAME)).round, totals) == over


@pytest.mark.parametrize("level", LEVELS)
def test_it_covers_its_partners_nil(level):
    game, match = position(Spades, HANDS, "bid0 bid3 bid3 bid5 9C 5C", level=level)
    assert all(advice(game, match, seed=seed).move in ("TC", "JC", "QC", "KC", "AC") for seed in range(3))


@pytest.mark.parametrize("level", LEVELS)
def test_it_does_not_overtake_its_partner_for_nothing(level):
    game, match = position(Spades, HANDS, "bid1 bid3 bid3 bid5 2H KH 9H", level=level)
    assert all(advice(game, match, seed=seed).move != "AH" for seed in range(3))


@pytest.mark.parametrize(("deal", "is_safe"), [(13, False), (64, False), (65, False), (38, True), (61, True)])
def test_it_bids_nil_on_low_cards_but_not_on_a_short_queen_of_spades(deal, is_safe):
    match = GAME.deal(Seed(deal), options_of(GAME))
    assert (advice(GAME, match).move == "bid0") == is_safe


@pytest.mark.parametrize("level", LEVELS)
def test_it_never_bids_below_its_top_spades(level):
    hands = HANDS.replace("2S 3S 4S", "AS KS QS", 1).replace("7S QS", "7S 2S").replace("JS KS AS", "JS 3S 4S")
    assert all(int(advice(*position(Spades, hands, level=level), seed=s).move[3:]) >= 3 for s in range(3))
