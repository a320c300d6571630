from dataclasses import replace
from itertools import islice

import pytest

from qtcards.api import PLAYER, Carry, InputError, Option, Seed, ace_high, deck, parse_cards
from qtcards.i18n import say
from qtcards.tricks.rules import signed
from qtcards_trick_games.hearts import Hearts, moon
from support.tricks import (
    LEVELS,
    advice,
    check_with_little_thought,
    moves,
    options_of,
    played,
    position,
    random_states,
)

GAME = Hearts()
CLUBS, DIAMONDS, HEARTS, SPADES = (" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDHS")
MIXED = (
    "2C 3C 4C 2D 3D 4D 2H 3H 4H 5H 2S 3S 4S / 5C 6C 7C 5D 6D 7D 6H 7H 8H 5S 6S 7S QS"
    " / 8C 9C TC JC QC KC AC 8D 9D 9H TH 8S 9S / TD JD QD KD AD JH QH KH AH TS JS KS AS"
)


def hearts(hands, line="", **options):
    return position(Hearts, hands, line, {"passes": 0}, **options)


def refusal(game, match, card):
    return say(game.why_not(match, Carry(parse_cards(card), "mat0")))


@pytest.mark.slow
def test_conforms(monkeypatch):
    class OneOption(Hearts):
        """Each value of an option costs a game, and each pass 286 trial moves."""

        info = replace(
            Hearts.info, options=(Option("jack", "", False), Option("target", "", 100, hidden=True))
        )

    check_with_little_thought(OneOption(), monkeypatch, games=0, moves=16)


def test_the_pass_goes_left_right_across_and_nowhere():
    starts = (match for match in random_states(GAME, 1, target=150) if not match.moves[-1])
    passes = [(match.round.pass_to, match.phase) for match in islice(starts, 5)]
    assert passes == [(1, "pass"), (3, "pass"), (2, "pass"), (0, "play"), (1, "pass")]


def test_the_two_of_clubs_leads():
    game, match = hearts(MIXED)
    assert moves(game, match) == ["2C"]
    assert refusal(game, match, "3C") == "The two of clubs leads"


@pytest.mark.parametrize(("seats", "size", "left_out", "lead"), [(3, 17, "2D", "2C"), (5, 10, "2C 2D", "3C")])
def test_three_and_five_leave_out_low_cards_and_never_pass_across(seats, size, left_out, lead):
    states = list(random_states(GAME, 1, seats=seats, target=100))
    assert [len(hand) for hand in states[0].hands] == [size] * seats
    assert set(deck()).difference(*states[0].hands) == set(parse_cards(left_out))
    assert [match.round.pass_to for match in states if not match.moves[-1]][:4] == [1, seats - 1, 0, 1]
    assert moves(GAME, states[seats]) == [lead]
    assert {sum(result.points) for result in states[-1].results} <= {26, 26 * (seats - 1)}


@pytest.mark.parametrize("seats", [3, 5])
def test_the_bot_plays_a_hand_for_three_and_five(seats):
    match = GAME.deal(Seed(1), options_of(GAME, seats=seats))
    while match.phase == "pass":
        match = GAME.play(match, moves(GAME, match)[0])
    while match.phase != "scored":
        move, view = "gather", GAME.view(match, match.round.turn)
        if match.phase == "play":
            request = {key: list(map(str, getattr(view, key))) for key in ("hand", "passed", "received")}
            request |= {"seats": seats, "seat": view.seat, "pass": "left"}
            request["played"] = [[seat, str(card)] for seat, card in match.round.plays()]
            request["legal"] = list(map(str, GAME.legal_cards(view.round, view.hand)))
            move = GAME.bot(request, options_of(GAME, level="casual"), 1)
        match = played(GAME, match, f"{move}!")
    with pytest.raises(InputError) as refused:
        GAME.bot(request | {"seats": 6}, options_of(GAME), 1)
    assert say(refused.value.reason) == '"seats" must be a whole number from 3 to 5'


@pytest.mark.parametrize(("jack", "points"), [(False, (-26, 0, 0, 0)), (True, (-36, 0, 0, 0))])
def test_the_moon_may_take_points_off(jack, points):
    hands = f"{CLUBS} / {SPADES} / {HEARTS} / {DIAMONDS}"
    assert hearts(hands, "2C 2S 2H 2D claim", jack=jack, moon="subtract")[1].results[0].points == points


def test_no_points_fall_on_the_first_trick_unless_there_is_nothing_else():
    assert set(moves(*hearts(f"{CLUBS} / {SPADES} / {HEARTS} / {DIAMONDS}", "2C"))) == set(SPADES.split()) - {
        "QS"
    }
    assert len(moves(*hearts(f"{CLUBS} / {HEARTS} / {SPADES} / {DIAMONDS}", "2C"))) == 13


@pytest.mark.parametrize(
    ("line", "may_lead"),
    [("", False), ("8S KS 2S 5S", False), ("8S KS 2S QS", True), ("8C AH 3C 6C", True)],
)
def test_hearts_are_led_only_after_a_heart_or_the_queen_has_fallen(line, may_lead):
    assert any(move[1] == "H" for move in moves(*hearts(MIXED, f"2C 5C AC TD {line}"))) == may_lead


@pytest.mark.parametrize(("jack", "points"), [(False, (0, 26, 26, 26)), (True, (-10, 26, 26, 26))])
def test_all_the_points_shoot_the_moon(jack, points):
    game, match = hearts(f"{CLUBS} / {SPADES} / {HEARTS} / {DIAMONDS}", "2C 2S 2H 2D claim", jack=jack)
    assert game.table(match).sheet.rows[1][1:] == tuple(f"{signed(n)}\n{n}" for n in points)


@pytest.mark.parametrize(("jack", "sums"), [(False, {26, 78}), (True, {16, 68})])
def test_the_match_ends_at_the_target_and_the_lowest_score_wins(jack, sums):
    *earlier, last = (
        match for match in random_states(GAME, 2, jack=jack, target=50) if match.phase == "scored"
    )
    assert {sum(result.points) for result in last.results} <= sums
    assert max(earlier[-1].totals) < 50 <= max(last.totals)
    outcome = GAME.outcome(last)
    assert [standing.score for standing in outcome.standings] == sorted(last.totals)
    assert (outcome.result == "lost") == (last.totals[PLAYER] > min(last.totals))


@pytest.mark.parametrize("level", LEVELS)
def test_it_sheds_the_queen_of_spades(level):
    assert advice(*hearts(MIXED, "2C 5C AC TD 8S KS 2S", level=level)).move == "QS"


@pytest.mark.parametrize("level", LEVELS)
def test_it_takes_a_heart_to_stop_a_moon_shot(level):
    hands = (
        "3C AC KC QC JC TC 9C 8C 7C 6C 5C 4C KH / 2H 3H 4H 5H 6H 7H 2D 3D 4D 5D 6D 7D 8D"
        " / 9H TH JH 9D TD JD QD KD QH QS 2S 3S 4S / 2C AD AH 8H 5S 6S 7S 8S 9S TS JS KS AS"
    )
    line = (
        "2C AC 2D 9D  KC 2H QS AD  QC 3H 9H AS  JC 4H TH KS  TC 5H JH JS  9C 6H QH TS  8C 3D JD 9S"
        "  7C 4D QD 8S  KH 7H KD"
    )
    assert advice(*hearts(hands, line, level=level)).move == "AH"


def test_its_heuristic_shoots_the_moon_with_a_hand_of_winners_only():
    def lead(hand):
        others = " / 2C 3D 4D 2H / 3C 5D 3H QS / 4C 6D 7D 5H"
        game, match = position(Hearts, hand + others, "2C 3C 4C AC", {"passes": 0, "pack": ()})
        own = sorted(match.hands[PLAYER], key=ace_high)
        return moon.shoot(match.round, own, game.legal_cards(match.round, own), taken=1)

    assert str(lead("AC AD KD AH")) == "AD"
    assert lead("AC AD KD 4H") is None


def test_its_heuristic_passes_a_bare_queen_and_keeps_a_jack_that_counts():
    hand = parse_cards("QS 2S JD 2C 3C 4C 5C 6C 2H 3H 4H 5H 6H")
    for jack in (False, True):
        order = GAME.quick_pass(hearts(MIXED, jack=jack)[1].round, hand)
        assert sorted(order) == sorted(hand)
        assert "QS" in map(str, order[:3])
        assert ("JD" in map(str, order[:3])) != jack
