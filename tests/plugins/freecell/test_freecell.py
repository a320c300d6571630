from dataclasses import replace

import pytest

from qtcards.api import ALTERNATE_COLOURS, Ask, Carry, Column, Patience, Seed, deck, parse_cards
from qtcards.i18n import say
from qtcards.testing import check_game
from qtcards_freecell import FreeCell
from support.hints import follow

GAME = FreeCell()
PLAIN, BAKERS = {"bakers": False}, {"bakers": True}
# Column by column, as printed by Freecell Solver's make-microsoft-freecell-board.
MICROSOFT = {
    1: "JD KD 2S 4C 3S 6D 6S/2D KC KS 5C TD 8S 9C/9H 9S 9D TS 4S 8D 2H/JC 5S QD QH TH QS 6H/"
    "5D AD JS 4H 8H 6C/7H QC AS AC 2C 3D/7C KH AH 4D JH 8C/5H 3H 3C 7S 7D TC",
    617: "7D TD TH KD 4C 4S JD/AD 7S QC 5H QS TS KS/5C QD 3H 9S 9C 2H KC/3S AC 9D 3C 9H 5D 4H/"
    "5S 6D 6S 8S 7C JC/8C 8H 8D 7H 6H 6C/2D AS 3D 4D 2C JH/AH KH TC JS 2S QH",
    11982: "AH 3D KD JC 6C JD KC/AS 3H 6H 5D 2C 7D 8D/4H QS 5S 5C TH 8H 2S/AC QC 4D 8C QH 9C 3S/"
    "2D 8S 9H 9D 6D 2H/6S 7H JH TD TC QD/TS AD 9S KH 4S 4C/JS KS 3C 7C 7S 5H",
}


def board(options=PLAIN, **piles):
    start = GAME.deal(Seed(1), options)
    return replace(start, piles={id: parse_cards(piles.get(id, "")) for id in start.piles})


def cleaned(state):
    while safe := next((offer for offer in GAME.offers(state) if offer.safe), None):
        state = GAME.play(state, safe.move)
    return state


def hint(state):
    moves = tuple(offer.move for offer in GAME.offers(state) if not offer.idle)
    return GAME.advise(Ask(state, moves, purpose="hint", options=state.options, seed=0))


def test_conforms():
    check_game(GAME, games=1, moves=30)


@pytest.mark.parametrize("number", MICROSOFT)
def test_deals_are_microsofts(number):
    piles = GAME.deal(Seed(number), PLAIN).piles
    assert [piles[f"c{n}"] for n in range(1, 9)] == list(map(parse_cards, MICROSOFT[number].split("/")))


def test_bakers_game_builds_in_suit():
    piles = {"c1": "9S", "c2": "TH", "c3": "TS"}
    assert [GAME.allows(board(PLAIN, **piles), move) for move in ("9S>c2", "9S>c3")] == [True, False]
    assert [GAME.allows(board(BAKERS, **piles), move) for move in ("9S>c2", "9S>c3")] == [False, True]


@pytest.mark.parametrize(
    ("free", "empty", "onto_card", "onto_empty"),
    [(0, 0, 1, None), (4, 0, 5, None), (0, 1, 2, 1), (2, 1, 6, 3), (1, 2, 8, 4), (0, 3, 8, 4)],
)
def test_a_run_is_as_long_as_single_moves_could_carry(free, empty, onto_card, onto_empty):
    run = parse_cards("QS JH TS 9H 8S 7H 6S 5H 4S 3H")
    fillers = iter(deck(suits="D"))
    taken = [f"w{n}" for n in range(1, 5 - free)] + [f"c{n}" for n in range(3, 9 - empty)]
    piles = {id: str(next(fillers)) for id in taken} | {"c1": " ".join(map(str, run))}
    for size in range(1, len(run) + 1):
        card = run[-size]
        parent = card._replace(rank=card.rank + 1, suit="C" if card.red else "H", copy=1)
        state = board(c2=str(parent), **piles)
        assert GAME.allows(state, f"{card}>c2") == (size <= onto_card)
        if empty:
            assert GAME.allows(state, f"{card}>c8") == (size <= onto_empty)


def test_a_run_that_is_too_long_is_explained():
    state = board(c1="9S 8H 7S", w1="KS", w2="KH", w3="KD", **{f"c{n}": f"{n}D" for n in range(2, 8)})
    reason = GAME.why_not(state, Carry(parse_cards("9S 8H 7S"), "c8"))
    assert say(reason) == "The free cells and empty columns let only 2 cards move there"


def test_clean_up_keeps_a_card_that_another_may_need():
    piles = {"c1": "3H 2H AH", "c2": "2S KD"}
    assert cleaned(board(PLAIN, **piles)).piles["f1"] == parse_cards("AH 2H")
    assert cleaned(board(BAKERS, **piles)).piles["f1"] == parse_cards("AH 2H 3H")


def test_following_hints_wins():
    assert follow(GAME, PLAIN, 1) == "won"


def test_hints_stop_on_the_deal_that_cannot_be_won():
    assert follow(GAME, PLAIN, 11982) == "stopped"


def test_a_hint_names_the_card_that_it_frees():
    home = {f"f{n}": " ".join(map(str, deck(range(1, 12), suit))) for n, suit in enumerate("HCDS", 1)}
    advice = hint(board(c1="QH KH", c2="QC KC", c3="QD KD", c4="QS KS", **home))
    assert say(advice.reason).startswith("frees the queen of")
    assert advice.move.startswith("K")


def test_a_variant_may_still_lift_the_limit_on_runs_or_bring_its_own_stacks():
    class Relaxed(FreeCell):
        def refusal(self, state, cards, source, target):
            return Patience.refusal(self, state, cards, source, target)

    class Plain(FreeCell):
        def stacks(self, options):
            return [Column(n + 1, n, 1, ALTERNATE_COLOURS) for n in range(8)]

    state = board(
        c1="9S 8H 7S", c8="TH", w1="KS", w2="KH", w3="KD", **{f"c{n}": f"{n}D" for n in range(2, 8)}
    )
    assert [game.allows(state, "9S>c8") for game in (GAME, Relaxed(), Plain())] == [False, True, False]
