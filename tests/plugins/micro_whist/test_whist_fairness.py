from dataclasses import replace
from random import Random

import pytest

from qtcards.api import PLAYER, Seed
from qtcards_micro_whist.ai import model
from qtcards_micro_whist.review import steps
from qtcards_micro_whist.rules import COMPUTER, choices
from support.whist import LEVELS, advice, game_of, mover, random_round, with_options


def decisions(seat):
    """A bid and a real choice of card, where there is one, from rounds of every size."""
    for size in range(1, 11):
        match = random_round(size, seat)
        turns = [step.before for step in steps(game_of(match), match, 0) if step.before.round.turn == seat]
        yield turns[0]
        yield from [turn for turn in turns[1:] if len(choices(mover(turn))) > 1][:1]


def with_hidden_cards_permuted(match, seat, chance):
    hidden = [*match.hands[1 - seat], *match.pack]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in match.hands)
    return replace(
        match, hands=hands, pack=tuple(map(swap.get, match.pack)), seed=Seed(chance.randrange(2, 10**6))
    )


@pytest.mark.parametrize(
    ("seat", "purpose", "level"), [*((COMPUTER, "play", level) for level in LEVELS), (PLAYER, "hint", "club")]
)
def test_no_decision_depends_on_a_card_that_the_seat_cannot_see(seat, purpose, level):
    chance, changed = Random(1), 0
    for round in decisions(seat):
        match = with_options(round, level=level)
        for _ in range(2):
            permuted = with_hidden_cards_permuted(match, seat, chance)
            changed += set(permuted.hands[1 - seat]) != set(match.hands[1 - seat])
            assert advice(permuted, purpose) == advice(match, purpose)
    assert changed > 20


def test_an_answer_does_not_depend_on_what_was_asked_before():
    def hints(rounds):
        for function in vars(model).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()
        return {(match.hands, match.moves): advice(match, "hint") for match in rounds}

    rounds = [match for match in decisions(PLAYER) if match.round.size in (3, 4, 5)]
    assert hints(rounds) == hints(reversed(rounds))
