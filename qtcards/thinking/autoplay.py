"""Plays without a window, by the jobs that the window's coach and computer players use."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from qtcards.api import PLAYER, RULES, Advice, Card, Game, Options, Words
from qtcards.engine.guarded_game import GuardedGame
from qtcards.engine.moment import visible_cards
from qtcards.engine.record import Record
from qtcards.engine.session import Session
from qtcards.thinking import hinting, jobs, solving
from qtcards.thinking.hinting import Plan
from qtcards.thinking.solving import Judgement

RANDOM = "random"
_MOST_MOVES = 5000
"""A plugin's own hints may go round."""


class Played(NamedTuple):
    result: str
    score: int | None
    moves: list[str]
    reasons: list[Words]


class Adviser:
    """Gives what the window would under default settings. Like the window, it remembers its last line."""

    def __init__(self, game: Game[Any]) -> None:
        self._game, self._plan = game, Plan()
        self._judgement: Judgement | None = None

    def advice(self, session: Session) -> Advice:
        game, now, record = self._game, session.now, session.record
        if now.outcome or not now.choices:
            return Advice(None)
        if now.turn == RULES:
            return Advice(now.choices[0])
        if now.turn == PLAYER and session.game.abilities.solves:
            if session.has_hidden_cards:
                made = hinting.moves_made(record)
                advice, self._plan = hinting.fair_hint(game, now.state, session.ask(), made, self._plan)
                return advice
            if not (self._judgement and self._judgement.verdict == "lost"):
                self._judgement = solving.hint(game, now.state, record.options, self._judgement)
            if self._judgement.line:
                return Advice(self._judgement.line[0], self._judgement.reason)
        return jobs.advise(game, session.ask())


def next_advice(game: Game[Any], record: Record) -> Advice:
    """It keeps to the hints that led here since a card last turned up, or else they could go round."""
    guarded = GuardedGame(game, game.info.id)
    session, adviser = Session(guarded, record), Adviser(game)
    if guarded.abilities.solves:
        since = _last_discovery(session)
        for stop in (stop for stop in session.undo_stops(None) if stop >= since):
            earlier = Session(guarded, replace(record, at=stop))
            if adviser.advice(earlier).move != record.moves[stop].move:
                adviser = Adviser(game)
                break
    return adviser.advice(session)


def play_deals(game: Game[Any], options: Options, players: Sequence[object], deals: range) -> list[Played]:
    return [_play(game, options, players, deal) for deal in deals]


def result_of(game: Game[Any], session: Session) -> str:
    is_stuck = session.now.stuck or solving.dead_end(game, session.now.state)
    return session.record.result or ("no moves" if is_stuck else "in progress")


def _last_discovery(session: Session) -> int:
    """After how many moves the player last saw a card for the first time."""
    seen, last = set[Card](), 0
    for at in range(session.record.at + 1):
        if new := visible_cards(session.moment(at).table) - seen:
            seen, last = seen | new, at
    return last


def _play(game: Game[Any], options: Options, players: Sequence[object], deal: int) -> Played:
    """`players` has a level or `RANDOM` for each seat. The last one stands for any further seats."""
    session = Session.new(GuardedGame(game, game.info.id), options, deal)
    session.record.advisor_seed = deal
    adviser, chance, reasons = Adviser(game), Random(deal), dict[int, Words]()
    session.clean_up()
    while session.now.choices and session.record.at < _MOST_MOVES:
        seat = session.now.turn
        if players and seat != RULES:
            advice = _seats_move(game, session, players[min(seat, len(players) - 1)], chance)
        else:
            advice = adviser.advice(session)
        if advice.move is None:
            break
        reasons[session.record.at] = advice.reason
        session.play(advice.move, clean_up=True)
    result, moves = result_of(game, session), list(hinting.moves_made(session.record))
    return Played(result, session.record.score, moves, [reasons.get(at, "") for at in range(len(moves))])


def _seats_move(game: Game[Any], session: Session, player: object, chance: Random) -> Advice:
    if player == RANDOM:
        return Advice(chance.choice(session.now.choices))
    ask = replace(session.ask(), purpose="play", seed=session.record.advisor_seed)
    level = session.game.level_option
    if level:
        ask = replace(ask, options={**ask.options, level.key: player})  # type: ignore[dict-item]
    return jobs.advise(game, ask)
