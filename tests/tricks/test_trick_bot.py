import pytest

from qtcards.api import Advice, InputError
from qtcards.i18n import say
from qtcards_oh_hell import OhHell
from qtcards_trick_games.hearts import Hearts
from qtcards_trick_games.spades import Spades
from support.tricks import options_of

OH_HELL = {
    "dealer": 3,
    "seats": 4,
    "tricks": 2,
    "turned": "9S",
    "seat": 1,
    "hand": ["2C", "AH"],
    "bids": [1, 1, 0, 1],
    "played": [[0, "KH"]],
    "legal": ["AH"],
}
HAND = ["2C", "3C", "4C", "5C", "2D", "3D", "4D", "2H", "3H", "4H", "QS", "KS", "AS"]


def reply(game, request):
    return game.bot(request, options_of(game, level="casual"), 1)


def test_a_card_and_a_bid():
    assert reply(OhHell(), OH_HELL) == "AH"
    request = {"dealer": 3, "seat": 0, "hand": HAND, "bids": [], "played": [], "legal": list(range(14))}
    assert reply(Spades(), request) in (3, 4)


def test_a_pass_is_asked_for_card_by_card():
    passed = []
    for _ in range(3):
        hand = [card for card in HAND if card not in passed]
        request = {"pass": "left", "seat": 2, "hand": hand, "passed": passed, "received": [], "played": []}
        passed = [*passed, reply(Hearts(), request | {"legal": hand})]
    assert len(set(passed) & set(HAND)) == 3


def test_a_stricter_referee_is_obeyed():
    request = OH_HELL | {"hand": ["AS", "KS"], "bids": [0], "played": [], "legal": [0, 1]}
    assert reply(OhHell(), request) == 1


def test_a_game_with_its_own_advice_answers_with_that():
    class Timid(OhHell):
        def advise(self, ask):
            return Advice(ask.moves[0])

    assert reply(Timid(), OH_HELL | {"hand": ["AS", "KS"], "bids": [0], "played": [], "legal": [0, 2]}) == 0


def test_no_card_is_turned_when_the_hands_take_them_all():
    request = {"seat": 0, "tricks": 13, "turned": None, "hand": HAND, "played": [], "legal": list(range(14))}
    assert reply(OhHell(), request) in range(1, 6)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"seat": 4}, '"seat" must be a whole number from 0 to 3'),
        ({"seat": 2}, "not the bot's turn"),
        ({"tricks": 13}, '"tricks" must be a whole number from 1 to 12'),
        ({"turned": None}, '"turned" must hold cards'),
        ({"hand": ["AH"]}, '"hand" must hold 2 cards'),
        ({"hand": "AH"}, '"hand" must hold cards'),
        ({"hand": ["KH", "AH"]}, "KH appears more than once"),
        ({"bids": [1, 1, 0, 0]}, '"bids" must list legal bids'),
        ({"bids": [1, 1]}, "KH is played out of turn"),
        ({"played": [["KH"]]}, '"played" must list pairs'),
        ({"played": [[5, "KH"]]}, '"played" must list pairs'),
        ({"legal": ["2C"]}, '"legal" must list some of: AH'),
        ({"hand": ["AH"], "played": [[0, "KH"], [1, "2C"]]}, "the bot could not have played 2C"),
        ({"legal": []}, '"legal" must list some of: AH'),
        ({"pass": "up"}, '"pass" must be one of'),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(change, complaint):
    with pytest.raises(InputError) as refusal:
        reply(OhHell(), OH_HELL | change)
    assert complaint in say(refusal.value.reason)
