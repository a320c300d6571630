"""Rounds and matches of Micro-Whist for tests."""

from dataclasses import replace
from functools import partial
from random import Random

from qtcards.api import PLAYER, Card, Deal, Seed, parse_cards
from qtcards_micro_whist import MicroWhist
from qtcards_micro_whist.rules import DECK, choices, move_of
from support import tricks

GAME = MicroWhist()
OPTIONS = {option.key: option.default for option in GAME.info.options}
LEVELS = ("beginner", "club", "expert")
REQUEST = {
    "round": 3,
    "trump": "H",
    "turned": "JH",
    "hand": ["AC", "TH"],
    "opener": False,
    "bids": [1, 1],
    "played": ["KS", "QS", "TD"],
    "legal": ["TH"],
}


class Dealt(MicroWhist):
    """Micro-Whist whose first round has these hands."""

    def __init__(self, hands, turned, opener):
        pack = tuple(card for card in DECK if card not in (*hands[0], *hands[1], turned))
        self.first = Deal(hands, pack=pack, turned=turned, dealer=1 - opener, rounds=10)

    def deal_round(self, seed, options, earlier):
        return super().deal_round(seed, options, earlier) if earlier else self.first

    def start(self):
        return self.deal(Seed(1), OPTIONS | {"opener": "player"})


def dealt_hands(match):
    plays = match.round.plays()
    return [hand + tuple(card for who, card in plays if who == s) for s, hand in enumerate(match.hands)]


def game_of(match):
    """The game that deals the first round of `match` again, as a review does."""
    return Dealt(dealt_hands(match), match.round.turned, 1 - match.round.dealer)


def after(match, choice):
    """A complete trick is gathered at once."""
    match = GAME.play(match, move_of(choice))
    return GAME.play(match, "gather") if match.phase == "gather" else match


def make_round(yours, computers, turned, *, opener=PLAYER, bids=(), played=""):
    match = Dealt([parse_cards(yours), parse_cards(computers)], turned and Card.parse(turned), opener).start()
    for choice in (*bids, *parse_cards(played)):
        match = after(match, choice)
    return match


def with_options(match, **options):
    return replace(match, round=replace(match.round, options={**match.round.options, **options}))


def random_round(size, seed, steps=None):
    """A round after `steps` legal choices at random; by default, finished."""
    chance = Random(f"{size} {seed}")
    cards = tuple(chance.sample(DECK, len(DECK)))
    turned = cards[2 * size] if size < 10 else None
    match = Dealt([cards[:size], cards[size : 2 * size]], turned, chance.randrange(2)).start()
    for _ in range(2 + 2 * size if steps is None else steps):
        match = after(match, chance.choice(choices(mover(match))))
    return match


def mover(match):
    return GAME.view(match, match.round.turn)


def played(match, line):
    for move in line.split():
        assert move in moves(match)
        match = GAME.play(match, move)
    return match


moves, advice = partial(tricks.moves, GAME), partial(tricks.advice, GAME)
