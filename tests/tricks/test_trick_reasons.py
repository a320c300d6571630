"""The purposes that hints give, in positions where a club player would give the same."""

import pytest

from qtcards.api import JACK, PLAYER, Card, Text, parse_cards, trick_reason
from qtcards.i18n import say
from qtcards_oh_hell import OhHell
from qtcards_trick_games.hearts import Hearts
from qtcards_trick_games.spades import Spades
from support.tricks import Plain, Tens, position

NO_PACK = {"pack": ()}
NO_PASS = {"pack": (), "passes": 0}
HEARTS_ARE_TRUMPS = {"turned": "9H"}


def reason(kind, hands, line, choice, terms=None):
    game, match = position(kind, hands, line, terms)
    assert game.turn(match) == PLAYER
    return say(Text("Hint: {reason}", reason=trick_reason(game, game.view(match, PLAYER), choice)))


@pytest.mark.parametrize(
    ("hands", "line", "card", "purpose"),
    [
        ("KC 5C 2D / 2C 8C 6D / AC 7D QS / 4C 8D 2H", "2C AC 4C", "KC", "while the ace of clubs covers you"),
        ("AC 3C 4D / 2C 5D 6D / 5C 7D QS / 4C 8D 2H", "2C 5C 4C", "AC", "the trick holds no points"),
        ("AC 5C 4D / 3C 6C 2H / 4C 7D QS / 2C 8D 9D", "2C", "AC", "points are barred from this trick"),
        ("AC AD 2D / 2C 5D 6D / 3C 7D QS / 4C 8D 2H", "2C 3C 4C AC", "2D", "all the diamonds still out are"),
        ("AC JS 2D / 2C 5D 6D / 3C 7D QS / 4C 8D 2H", "2C 3C 4C AC", "JS", "flush out the queen of spades"),
        ("AS 3S 2D / 2C 5D 6D / 3C 7D QS / 4C 8D 2H", "2C 3C 4C", "AS", "before it catches the queen of"),
        ("3C QS 2S / 2C 5D 6D / 4C 7D 3S / AC 8D 2H", "2C 4C AC 3C 8D", "QS", "get rid of its 13 points"),
    ],
)
def test_where_points_are_penalties(hands, line, card, purpose):
    assert purpose in reason(Hearts, hands, line, Card.parse(card), NO_PASS)


def test_a_moon_is_known_from_the_score_alone():
    class NoMoon(Hearts):
        def score(self, round):
            return round.points

    hands = (
        "3C 2H AH 2D 3D 4D / 2C KH QH JH AD KD / 4C 3H 4H 5H 6H QS / 5C 7H 8H 9H TH 5D",
        "AC AH KH QH JH AD / 2C 2H 3H 4H 2D 3D / 4C 5H 6H 7H QS 4D / 5C 8H 9H TH 5D 6D",
    )
    stop = (hands[0].replace("2C", "AC").replace("3C", "2C"), "2C AC 4C 5C AD QS 5D 2D KH 3H 7H")
    shoot = (hands[1], "2C 4C 5C AC AD 2D 4D 5D")
    for (dealt, line), purpose in ((stop, "Mia cannot take them all"), (shoot, "go for all the points")):
        assert purpose in reason(Hearts, dealt, line, Card.parse("AH"), NO_PASS)
        assert purpose not in reason(NoMoon, dealt, line, Card.parse("AH"), NO_PASS)


@pytest.mark.parametrize(
    ("hands", "line", "card", "purpose"),
    [
        ("KH 2H 3C / 3H 4C 5C / 4H 9H 6C / AH 7C 2S", "bid1 bid1 bid0 bid1", "KH", "cover with a high card"),
        ("KH 2H 3C / 3H 4C 5C / 4H 9H 6C / AH 7C 2S", "bid1 bid0 bid1 bid1", "2H", "Mia must avoid tricks"),
        (
            "AH 2H 3C / 3H 4C 5C / 4H 9H 6C / KH 7C 2S",
            "bid1 bid1 bid1 bid1",
            "AH",
            "before it can be trumped",
        ),
        ("KH QH 3C / 3H 4C 5C / 4H 9H 6C / AH 7C 2S", "bid1 bid1 bid1 bid1", "KH", "drives out the ace of"),
        ("2H 3S 3C 4C / 3H 4H 5H 5C / 6H 7H 6C 8C / AH 7C 2S 9C", "bid1 " * 4, "2H", "so you can trump them"),
        (
            "AH AC AD 2D / 3H 4C 5D 6D / 4H 5C 7D 8D / 5H 6C 9D TD",
            "bid1 bid2 bid1 bid2 AH 3H 4H 5H AC 4C 5C 6C",
            "2D",
            "you need no overtricks",
        ),
    ],
)
def test_with_a_partner(hands, line, card, purpose):
    assert purpose in reason(Spades, hands, line, Card.parse(card), NO_PACK)


@pytest.mark.parametrize(
    ("hands", "line", "card", "purpose"),
    [
        (
            "AH AC 2D / 3C 4C 5D / 6C 7C 8D",
            "bid2 bid0 bid0",
            "AH",
            "draws trumps, to protect the ace of clubs",
        ),
        ("AH KC 2C / AC 4C 5D / 6C 7C 8D", "bid1 bid1 bid0 2C 4C 6C 7C", "KC", "try for the trick"),
        (
            "AH 2D KC 2C / AD AC 4C 5D / 3D 6C 7C 8D",
            "bid1 bid1 bid0 2D AD 3D AC 6C",
            "KC",
            "count on the ace",
        ),
        ("2D AC 8C / AD 4C 5D / 3D 6C 7C", "bid1 bid1 bid0 2D AD 3D 4C 6C", "AC", "eight of clubs to lose"),
        (
            "2D AC 8C / AD 4C 5D / 3D 6C 7C",
            "bid2 bid1 bid1 2D AD 3D 4C 6C",
            "8C",
            "win as cheaply as you can",
        ),
    ],
)
def test_with_an_exact_bid(hands, line, card, purpose):
    assert purpose in reason(OhHell, hands, line, Card.parse(card), HEARTS_ARE_TRUMPS)


@pytest.mark.parametrize(
    ("bid", "purpose"),
    [
        (0, "aim to lose every trick, and shed the ace of hearts when you can"),
        (1, "count on the ace of hearts, and plan to lose the ace of clubs"),
        (2, "count on the ace of hearts and the ace of clubs"),
        (3, "count on the ace of hearts and the ace of clubs, and hope for 1 more"),
    ],
)
def test_a_bid_names_the_cards_that_it_counts_on(bid, purpose):
    hands = "AH AC 2D 2S 3S / 3C 4C 5D 4S 5S / 6C 7C 8D 6S 7S / 8C 9C 9D 8S 9S"
    assert reason(OhHell, hands, "", bid, HEARTS_ARE_TRUMPS) == f"Hint: {purpose}"


@pytest.mark.parametrize(
    ("cards", "purpose"),
    [
        ("QS AC KC", "the queen of spades has too few low cards to guard it"),
        ("AC KC AD", "they are high enough to win unwanted tricks, and it leaves you with no diamonds"),
    ],
)
def test_a_pass_says_what_it_gets_rid_of(cards, purpose):
    hands = "QS 2S AC KC 3C AD / 3S 4S 2C 4C 2D 2H / 5S 6S 5C 6C 3D 3H / 7S 8S 7C 8C 4D 4H"
    assert reason(Hearts, hands, "", parse_cards(cards)) == f"Hint: {purpose}"


def test_high_means_high_in_the_games_own_order():
    hands, terms = "KS QS 2D / TS 2S 3D / 3S 4S 4D", {"pack": (), "passes": 0}

    class TenAboveKing(Tens):
        ORDER = (2, 3, 4, JACK, 12, 13, 10)

    assert "drives out the ten of spades" in reason(TenAboveKing, hands, "", Card.parse("KS"), terms)


def test_a_card_that_beats_trumps_is_one():
    bower = Card.parse("JD")

    class Bower(Plain):
        def beats(self, round, card, best):
            return card == bower or (best != bower and super().beats(round, card, best))

    assert "draws trumps" in reason(Bower, "JD 2C / AH 3C / AD 4C", "", bower, NO_PACK)
    assert "out the jack of diamonds" in reason(Bower, "AH KH / JD 3C / AD 4C", "", Card.parse("AH"), NO_PACK)


def test_a_game_in_which_the_later_of_equal_cards_wins_has_reasons():
    class LaterWins(Plain):
        def beats(self, round, card, best):
            return card == best or super().beats(round, card, best)

    said = reason(LaterWins, "AH 2C / KH 3C / AD 4C", "", 1, NO_PACK)
    assert said == "Hint: count on the ace of hearts, which nothing can beat"


def test_the_reason_for_a_pass_asks_for_no_score_before_the_bids():
    class FewestMisses(Plain):
        lowest_wins = True

        def legal_bids(self, round):
            return range(round.size + 1)

        def score(self, round):
            return [abs(bid - taken) for bid, taken in zip(round.bids, round.taken, strict=True)]

    terms = {"pack": (), "passes": 1, "pass_to": 1}
    said = reason(FewestMisses, "AH KH 2C / 2H 3C 4C / 3H 5C 6C", "", parse_cards("2C"), terms)
    assert said == "Hint: it leaves you with no clubs"


def test_one_of_a_run_is_not_shed_as_if_it_were_the_danger():
    hands, line = (
        "KC QC JC 2D / AC 5D 6H 7H / 3C 4D 8H 9H / 4C 3D 2H 3H",
        "bid0 bid1 bid1 bid1 2D 5D 4D 3D AC 3C 4C",
    )
    assert reason(Spades, hands, line, Card.parse("QC")) == "Hint: your clubs are equals, so any will do"
