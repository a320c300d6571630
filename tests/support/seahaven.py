"""Positions and players for the tests and benchmarks of Hearts & Spades."""

import random
from dataclasses import replace

from qtcards.api import Position, Seed, deck, parse_cards
from qtcards.thinking import solving
from qtcards_hearts_and_spades import HeartsAndSpades
from qtcards_hearts_and_spades.game import layout_of
from qtcards_hearts_and_spades.solver.layout import NO_CARD, To, is_king
from qtcards_hearts_and_spades.solver.lines import Line

GAME = HeartsAndSpades()


def deal(number):
    return GAME.deal(Seed(number), {})


def position(**piles):
    """Only the piles named, such as c1="KS QS", hold cards."""
    blank = deal(1)
    return Position({id: parse_cards(piles.get(id, "")) for id in blank.piles}, blank.face_down, {})


def endgame(**piles):
    """The cards that the piles leave out are on their ace piles."""
    state, named = position(**piles), parse_cards(" ".join(piles.values()))
    homes = {
        f"f{n}": tuple(c for c in deck(suits=suit) if c not in named) for n, suit in enumerate("HCDS", 1)
    }
    return replace(state, piles={**state.piles, **homes})


def play(state, moves, game=GAME):
    for move in moves:
        state = game.play(state, move)
    return state


def useful_moves(state):
    return tuple(offer.move for offer in GAME.offers(state) if not offer.idle)


def clean_up(state):
    line = Line(layout_of(state))
    line.clean_up()
    return play(state, line.notation)


def hint(state, earlier=None):
    """As the window asks for one."""
    return solving.hint(GAME, state, {}, earlier)


def follow_hints(state, *, cleaning=False, detours=0, seed=0):
    """The moves of a win by hints, with some random moves, which keep the game winnable, thrown in."""
    chance, moves, seen, earlier = random.Random(seed), [], set(), None
    while not GAME.outcome(state := clean_up(state) if cleaning else state):
        if detours and chance.random() < 0.3:
            move = chance.choice(useful_moves(state))
            if GAME.solve(GAME.play(state, move)).verdict != "winnable":
                continue
            detours -= 1
            seen.clear()
        else:
            key = tuple(state.piles.values())
            assert key not in seen, "the hints loop"
            seen.add(key)
            earlier = hint(state, earlier)
            move = earlier.line[0]
            assert move in useful_moves(state)
        moves.append(move)
        state = GAME.play(state, move)
    return moves


def attempt(line, card, to):
    """Makes the move if the rules allow it."""
    run, free = line.pile_from(card), line.cells.count(NO_CARD)
    in_play = {*line.cells, *(held for column in line.columns for held in column)} - {NO_CARD}
    if to is To.COLUMN:
        can_be_lifted = len(run) <= free + 1 and run == list(range(card, card + len(run)))
        is_legal = can_be_lifted and ([] in line.columns if is_king(card) else line.is_top(card - 1))
    else:
        is_legal = len(run) == 1 and (free > 0 if to is To.CELL else card + 1 not in in_play)
    if is_legal:
        line.play(card, to)
    return is_legal


def simple_player_wins(state, chance):
    """Looks no move ahead: builds when it can, or else digs where a card for an ace pile lies shallowest."""
    line = Line(layout_of(state))
    while True:
        line.clean_up()
        columns = [column for column in line.columns if column]
        if not columns:
            return True
        runs = {}
        for column in columns:
            depth = len(column) - 1
            while depth and column[depth - 1] == column[depth] - 1:
                depth -= 1
            if depth or not is_king(column[0]):
                runs[column[depth]] = column
        builders = [*filter(None, line.cells), *chance.sample(list(runs), len(runs))]
        if any(attempt(line, card, To.COLUMN) for card in builders):
            continue
        in_play = {card for column in columns for card in column} | set(line.cells)
        choices = [
            (min((len(c) - c.index(card) for card in c if card + 1 not in in_play), default=9), head)
            for head, c in runs.items()
            if len(line.pile_from(head)) <= line.cells.count(NO_CARD)
        ]
        if not choices:
            return False
        _, head = min(choices, key=lambda choice: choice[0] + 2 * chance.random())
        for card in reversed(line.pile_from(head)):
            line.play(card, To.CELL)
