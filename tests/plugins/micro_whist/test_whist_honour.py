from random import Random

from qtcards.api import PLAYER, Card
from qtcards.i18n import say
from qtcards_micro_whist.revoke import find_proof
from qtcards_micro_whist.rules import COMPUTER, choices
from support.whist import (
    GAME,
    LEVELS,
    advice,
    after,
    game_of,
    make_round,
    mover,
    moves,
    played,
    random_round,
    with_options,
)

KING_LED = make_round("TS AC KC", "KS TC JC", "TH", opener=COMPUTER, bids=(1, 1), played="KS")


def proof_in(match):
    return find_proof(GAME.view(match, COMPUTER))


def facing_the_king_of_spades(**options):
    return with_options(KING_LED, honour=True, **options)


def test_any_card_is_accepted_but_fouls_are_marked():
    fouls = {offer.move: offer.foul for offer in GAME.offers(facing_the_king_of_spades())}
    assert fouls == {"TS": False, "AC": True, "KC": True}


def test_a_revoke_passes_until_it_is_proved_and_then_forfeits_the_match():
    match = played(facing_the_king_of_spades(), "AC gather TC KC gather")
    assert GAME.outcome(match) is None
    match = played(match, "TS")
    assert [str(play.card) for play in proof_in(match).suspects] == ["AC"]
    assert proof_in(match).shown == Card.parse("TS")
    outcome = GAME.outcome(match)
    assert (outcome.result, outcome.final, moves(match)) == ("lost", True, [])
    assert GAME.table(match).seats[COMPUTER].leaves


def test_the_accusation_names_the_rule_and_the_round_can_be_reviewed():
    match = played(facing_the_king_of_spades(), "AC gather TC KC gather TS")
    assert say(GAME.table(match).notice.text).endswith("You had to follow suit with spades.")
    assert list(map(say, GAME.reviews(match))) == ["Round 3: the revoke"]
    [frame] = [frame for frame in game_of(KING_LED).review(match, 0) if "revoke." in say(frame.comment)]
    assert (say(frame.title), frame.mark) == ("You play the ace of clubs", "mistake")


def test_in_round_ten_counting_proves_a_revoke_at_once():
    yours, computers = "TS AC KC QC JC TC AD KD QD JD", "AS KS QS JS AH KH QH JH TH TD"
    round = make_round(yours, computers, None, opener=COMPUTER, bids=(1, 1), played="AS")
    match = played(with_options(round, honour=True), "AC")
    assert (match.phase, proof_in(match).shown) == ("caught", None)


def test_play_and_hints_go_on_after_a_false_void():
    for level in LEVELS:
        match = played(facing_the_king_of_spades(level=level), "AC gather")
        move = advice(match, "play").move
        assert advice(played(match, move), "hint").move == "KC"


def test_every_revoke_is_caught_and_no_honest_player_is_accused():
    chance, caught = Random(1), 0
    for number in range(10_000):
        match, revoked, proof = random_round(1 + number % 10, number, steps=2), False, None
        while match.round.left and not proof:
            view = mover(match)
            legal = choices(view)
            card = chance.choice(view.hand if view.seat == PLAYER and chance.random() < 0.3 else legal)
            revoked |= card not in legal
            match = after(match, card)
            # While the play is honest, a sample of the moments keeps this test quick.
            if revoked or not match.round.left or chance.random() < 0.1:
                proof = proof_in(match)
        assert bool(proof) == revoked, match
        caught += revoked
    assert 1_000 < caught < 9_000
