"""Rounds and matches of Micro-Whist for tests."""

from random import Random

from qtcards.api import PLAYER, Ask, Card, Seed, parse_cards
from qtcards_micro_whist import MicroWhist
from qtcards_micro_whist.match import Match
from qtcards_micro_whist.round import DECK, Course, Round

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


def make_round(yours, computers, turned, *, opener=PLAYER, bids=(), played=""):
    dealt, turned = (parse_cards(yours), parse_cards(computers)), turned and Card.parse(turned)
    rest = tuple(card for card in DECK if card not in (*dealt[0], *dealt[1], turned))
    return Round(Course(len(dealt[0]), turned, opener, bids, parse_cards(played)), dealt, rest)


def make_match(round, phase="play", **options):
    return Match(Seed(1), OPTIONS | options, round, phase)


def random_round(size, seed, steps=None):
    """A round after `steps` legal choices at random; by default, finished."""
    chance = Random(f"{size} {seed}")
    cards = tuple(chance.sample(DECK, len(DECK)))
    course = Course(size, cards[2 * size] if size < 10 else None, chance.randrange(2))
    round = Round(course, (cards[:size], cards[size : 2 * size]), cards[2 * size + 1 :])
    for _ in range(2 + 2 * size if steps is None else steps):
        round = round.after(chance.choice(mover(round).choices()))
    return round


def mover(round):
    return round.view(round.course.to_move)


def moves(match):
    return [offer.move for offer in GAME.offers(match)]


def played(match, line):
    for move in line.split():
        assert move in moves(match)
        match = GAME.play(match, move)
    return match


def advice(match, purpose, seed=0):
    legal = tuple(offer.move for offer in GAME.offers(match) if not offer.foul)
    view = GAME.view(match, GAME.turn(match))
    return GAME.advise(Ask(view, legal, purpose=purpose, options=match.options, seed=seed))
