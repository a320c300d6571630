"""Winning lines: checking them, tidying them, and keeping them true while the game goes on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from qtcards.patience.position import Position, holder
from qtcards.patience.rules import Rules, tableau_of
from qtcards.patience.tableau import card_of, overrides
from qtcards.rules.cards import Card

_MOST_TAPS = 400
_LONGEST_CLEAN_UP = 1000
_LONGEST_DETOUR = 40
_MOST_REPAIRS = 200


class Line(NamedTuple):
    """Moves, with the position before each and after the last."""

    moves: list[str]
    states: list[Position]


def won(game: Rules, state: Position, moves: Sequence[str]) -> Line | None:
    """The line, if the game takes every move and is won by the last."""
    states = replay(game, state, moves)
    return Line(list(moves), states) if len(states) > len(moves) and _is_won(game, states[-1]) else None


def replay(game: Rules, state: Position, line: Sequence[str]) -> list[Position]:
    """The position before each move and after the last, as far as the game takes them."""
    states = [state]
    if overrides(game, "offers", "allows", "play", "outcome"):
        for move in line:
            if not _takes(game, states[-1], move):
                break
            states.append(game.play(states[-1], move))
        return states
    clears = tableau_of(game, state).clears
    try:
        for move in line:
            if clears and game.outcome(state):
                break
            states.append(state := game.play(state, move))
    except ValueError:
        pass  # `Patience.play` refuses what is not on offer.
    return states


def tidy(game: Rules, line: Line) -> list[str]:
    """Where cards are moved twice and once would do, or not at all, leave the rest out."""
    moves, states = list(line.moves), list(line.states)
    at, next_move = len(moves) - 1, dict[Card | None, int]()
    while at >= 0:
        later = next_move.get(card := card_of(moves[at]))
        if card and later and later < at + _LONGEST_DETOUR and _shorten(game, moves, states, at, later):
            next_move = {
                card_of(moves[n]): n for n in range(min(len(moves), at + _LONGEST_DETOUR) - 1, at, -1)
            }
            at = min(at, len(moves) - 1)
        else:
            next_move[card], at = at, at - 1
    # Rules of a game's own might depend on the way in which a position was reached.
    doubtful = len(moves) < len(line.moves) and overrides(
        game, "refusal", "offers", "allows", "play", "outcome"
    )
    return line.moves if doubtful and not won(game, states[0], moves) else moves


def _shorten(game: Rules, moves: list[str], states: list[Position], first: int, second: int) -> bool:
    """Try to do without one of two moves of a card, or both."""
    card, between = card_of(moves[first]), moves[first + 1 : second]
    assert card
    start, end = holder(states[first], card) or "", holder(states[second + 1], card) or ""
    # A pile that no move has touched is still the very same tuple.
    left, ready = states[first + 1].piles, states[second].piles
    trials = []
    if left[start] is ready[start]:
        trials.append(between if start == end else [*between, moves[second]])
    if start != end and left[end] is ready[end]:
        trials.append([moves[second], *between])
    for trial in trials:
        reached = replay(game, states[first], trial)
        if len(reached) > len(trial) and reached[-1] == states[second + 1]:
            moves[first : second + 1], states[first : second + 2] = trial, reached
            return True
    return False


def follow(game: Rules, state: Position, line: Sequence[str]) -> list[str] | None:
    """The shortest end of the line that wins from here; or else one repaired after clean-up ran ahead."""
    starts = [at for at in range(len(line) + 1) if at == len(line) or game.allows(state, line[at])]
    for at in reversed(starts):
        if won(game, state, line[at:]):
            return list(line[at:])
    tableau, latest = tableau_of(game, state), len(line) - 1
    if not tableau.clears and not any(home.whole_run for home in tableau.foundations):
        # Every card in play has its last move still to come.
        last = {card_of(move): at for at, move in enumerate(line)}
        latest = min(
            (last.get(card, latest) for id in tableau.to_empty for card in state.piles[id]), default=latest
        )
    repairs = (with_clean_up(game, state, line[at:]) for at in range(latest, -1, -1)[:_MOST_REPAIRS])
    return next((repair for repair in repairs if repair is not None), None)


def with_clean_up(game: Rules, state: Position, line: Sequence[str]) -> list[str] | None:
    """The line, with each safe move made as soon as automatic clean-up would; None if it then fails.

    Clean-up can then only run ahead along the line, so it holds with clean-up on or off.
    """
    tableau, moves = tableau_of(game, state), []
    stock = next(
        (s for s in tableau.stocks if s.to and s.to[0] in tableau.talon and not tableau.clears), None
    )

    def play(move: str | None) -> None:
        nonlocal state
        for _ in range(_LONGEST_CLEAN_UP):
            if move:
                state = game.play(state, move)
                moves.append(move)
            if game.outcome(state) or not (move := safe_move(game, state)):
                return

    play(None)
    for move in line:
        if game.outcome(state):
            break
        card = card_of(move)
        if stock and move == stock.id:
            # Once a card has left the waste early, it takes another number of taps to reach the next.
            continue
        if stock and card:
            in_talon = holder(state, card) in tableau.talon
            for _ in range(_MOST_TAPS if in_talon else 0):
                found = state.piles[stock.to[0]][-1:] == (card,) or holder(state, card) not in tableau.talon
                if found or not _takes(game, state, stock.id):
                    break
                play(stock.id)
        if _takes(game, state, move):
            play(move)
        elif not card or holder(state, card) not in tableau.homes:
            # Its place may have gone home, and then so can the card.
            home = next(
                (m for s in tableau.foundations if _takes(game, state, m := f"{card}>{s.notation}")), None
            )
            if home is None:
                return None
            play(home)
    return moves if _is_won(game, state) else None


def leaving_most_to_clean_up(game: Rules, state: Position, line: Sequence[str]) -> list[str]:
    """Leave out each move to a foundation that can wait until clean-up makes it for the player."""
    moves, foundations = list(line), {stack.notation for stack in tableau_of(game, state).foundations}
    states = replay(game, state, line)
    for at in reversed(range(len(line))):
        is_by_hand = line[at].partition(">")[2] in foundations and line[at] != safe_move(game, states[at])
        rest = with_clean_up(game, states[at], moves[at + 1 :]) if is_by_hand else None
        if rest and at + len(rest) <= len(moves):
            moves[at:] = rest
    return moves


def safe_move(game: Rules, state: Position) -> str | None:
    """The move that automatic clean-up makes next."""
    if overrides(game, "offers"):
        return next((offer.move for offer in game.offers(state) if offer.safe), None)
    offers = game._offers_to(state, tableau_of(game, state).foundations)
    return next((offer.move for offer in offers if offer.safe), None)


def _takes(game: Rules, state: Position, move: str) -> bool:
    if game.outcome(state) or not game.allows(state, move):
        return False
    return not overrides(game, "offers") or any(o.move == move and not o.foul for o in game.offers(state))


def _is_won(game: Rules, state: Position) -> bool:
    outcome = game.outcome(state)
    return outcome is not None and outcome.result == "won"
