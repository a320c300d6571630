"""What the table tells of the score."""

import json

import pytest

from qtcards.api import PLAYER, ScoreLine, Seed, parse_cards
from qtcards.engine import narration
from qtcards.i18n import say
from qtcards_oh_hell import OhHell
from qtcards_trick_games.hearts import Hearts
from qtcards_trick_games.spades import Spades
from support.cases import case
from support.tricks import Plain, Tens, moves, options_of, piles, played, position, random_states

THREE = "AS KS 2C / QS 3H 3C / JS 4D 4C"
ALL_PLAYED = "AS QS JS KS 3H 4D 3C 4C 2C"


def opened(game, name):
    save = json.loads(case(name))
    match = game.deal(Seed(save["deal"]), options_of(game, **save["options"]))
    for move, _ in save["moves"][: save["at"]]:
        match = game.play(match, move)
    return match


def said(rows):
    return [list(map(say, row)) for row in rows]


def test_a_made_bid_that_loses_points_is_explained_by_its_bags():
    table = Spades().table(opened(Spades(), "spades-bag-out.qtcards"))
    assert said(table.notice.rows) == [
        ["", "You & Ben", "Mia & Cleo"],
        ["Took / bid", "10/4+3", "3/3+0"],
        ["Bid made", "+70", "+30"],
        ["Nil made", "", "+100"],
        ["Bags", "+3", ""],
        ["Ten bags", "-100", ""],
        ["This round", "-27", "+130"],
        ["Total", "52", "318"],
    ]
    heading, *_, last, totals = said(table.sheet.rows)
    assert (heading[0], last[1], totals[1:]) == ("to 200", "10/4+3 ✓ -27\n52", ["2 bags\n52", "8 bags\n318"])
    assert table.counters == {"bags": 12}
    heard = say(narration.columns_of(table.notice)[0])
    assert (
        heard
        == "You & Ben: Took / bid 10/4+3, Bid made +70, Bags +3, Ten bags -100, This round -27, Total 52"
    )


def test_a_moon_is_announced_and_the_plates_agree():
    game = Hearts()
    match = opened(game, "hearts-moon.qtcards")
    while match.phase != "scored":
        match = game.play(match, moves(game, match)[0])
    table = game.table(match)
    assert say(table.notice.text) == "Ben shot the moon."
    assert said(table.notice.rows)[1] == ["Shooting the moon", "+26", "+26", "0", "+26"]
    assert [say(seat.detail) for seat in table.seats] == ["26 points", "26 points", "0 points", "26 points"]


def test_the_players_moon_is_counted_and_told_in_the_ending():
    suits = " / ".join(" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CSHD")
    line = "2C 2S 2H 2D claim"
    game, match = position(Hearts, suits, f"{line} next {line}", {"passes": 0}, target=50)
    assert game.table(match).counters == {"moons": 2}
    assert say(game.outcome(match).text).startswith("You shot the moon. You win with 0 points")


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (Hearts(), {"jack": True, "target": 50}),
        (Hearts(), {"seats": 3, "moon": "subtract", "target": 50}),
        (Spades(), {"blind": True, "exchange": True}),
        (Spades(), {"nil-counts": False, "bags": False, "minimum": 4}),
        *((OhHell(), {"scoring": one, "rounds": 7}) for one in ("tricks", "exact", "penalty", "squares")),
    ],
    ids=lambda value: (
        type(value).__name__ if not isinstance(value, dict) else " ".join(map(str, value.values()))
    ),
)
def test_the_lines_of_the_bundled_games_add_up_to_their_scores(game, options):
    scored = [
        match for deal in (1, 2) for match in random_states(game, deal, **options) if match.phase == "scored"
    ]
    for match in scored:
        round, lines = match.round, game.score_lines(match.round)
        sums = [sum(line.points for line in lines if line.seat in round.side(s)) for s in range(round.sides)]
        assert tuple(sums) == match.results[-1].points
        assert {line.counter for line in lines} <= {"", *game.info.counters}
    assert len(scored) > 3


def test_without_lines_a_sentence_tells_the_score_and_the_sheet_runs_on():
    game, match = position(Plain, THREE, f"{ALL_PLAYED} next", {"dealer": 2})
    assert game.table(played(game, match, ALL_PLAYED)).sheet.rows[2] == ("2", "+1\n2", "+1\n2", "+1\n2")
    notice = game.table(position(Plain, THREE, ALL_PLAYED)[1]).notice
    assert (say(notice.text), notice.rows) == ("Your points in this round: 1.", ())


def test_points_that_no_line_explains_get_a_row():
    class Sloppy(Plain):
        def score_lines(self, round):
            return [ScoreLine(PLAYER, "First trick", 1)]

    game, match = position(Sloppy, THREE, ALL_PLAYED)
    assert said(game.table(match).notice.rows)[1:3] == [
        ["First trick", "+1", "", ""],
        ["Other points", "0", "+1", "+1"],
    ]


def test_a_variant_that_scores_anew_does_not_get_its_parents_explanation():
    class Tricks(OhHell):
        def score(self, round):
            return round.taken

    game, match = position(Tricks, "AS / 3D / 2S", "bid1 bid0 bid1 AS 3D 2S", {"turned": "9H"})
    assert game.table(match).notice.rows == ()


@pytest.mark.parametrize(("jack", "shown"), [(False, "QS"), (True, "JD QS")])
def test_the_queen_lies_face_up_on_the_tricks_of_whoever_took_her(jack, shown):
    hands = "2C 2D 3D / AC AD 4D / 3C JD 2H / 4C QS 3H"
    game, match = position(Hearts, hands, "2C AC 3C 4C AD JD QS 2D", {"passes": 0}, jack=jack)
    pile = piles(game.table(match))["tricks1"]
    assert pile.cards[pile.face_down :] == parse_cards(shown)


def test_cards_that_share_their_worth_stay_face_down():
    game, match = position(Tens, "AS JH / TS JS / QS QH", "AS TS QS", {"pack": (), "passes": 0})
    assert piles(game.table(match))["tricks0"].face_down == 3


def test_the_sheet_outlasts_a_seat_that_drops_out():
    class Knockout(Plain):
        def deal_round(self, seed, options, earlier):
            return super().deal_round(seed, {**options, "seats": 4 - len(earlier)}, earlier)

    game = Knockout()
    *_, match = random_states(game, 1)
    *_, last_round, totals = game.table(match).sheet.rows
    assert [cell.split("\n")[-1] for cell in last_round[1:]] == [*totals[1:]] == [*map(str, match.totals)]


@pytest.mark.parametrize(
    ("bids", "news"),
    [("bid0 bid1 bid1 bid1", "You lost your nil."), ("bid1 bid0 bid1 bid1", "Mia made a nil.")],
)
def test_a_nil_is_announced_at_the_table_and_in_the_review(bids, news):
    game, match = position(Spades, "AH / 2H / 3H / 4H", f"{bids} AH 2H 3H 4H")
    assert say(game.table(match).notice.text) == news
    assert say(game.review(match, 0)[0].comment).startswith(news)
    assert ("you bid Nil" in say(game.reviews(match)[0])) == bids.startswith("bid0")
