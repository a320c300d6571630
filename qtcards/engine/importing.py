"""Turns whatever was opened or pasted (a save, a game code or a board) into a game."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from qtcards.api import InputError, Text
from qtcards.engine import codes, files
from qtcards.engine.hosted import Hosted
from qtcards.engine.record import FORMAT, SAVE_LIMIT, Record
from qtcards.engine.session import Session

BOARD_LIMIT = 64 * files.KIB


def read_text(path: Path) -> str:
    return files.decode(files.read_bytes(path, SAVE_LIMIT))


def session_from_text(text: str, games: Mapping[str, Hosted], likeliest: Hosted | None = None) -> Session:
    if len(text) > SAVE_LIMIT:
        raise files.too_large(SAVE_LIMIT)
    text = text.lstrip("\ufeff")
    if not text.strip():
        raise InputError(Text("It is empty."))
    if text.lstrip().startswith("{") or f'"{FORMAT}"' in text:
        return _imported(resume(Record.parse(_without_surroundings(text)), games))
    if codes.is_code(text):
        return _imported(resume(codes.read_code(text), games))
    refusals = []
    for game in sorted(games.values(), key=lambda game: game is not likeliest):
        if game.defines("read_board"):
            try:
                return session_from_board(text, game)
            except InputError as refusal:
                refusals.append(InputError(game.say(refusal.reason)))
    raise refusals[0] if refusals else InputError(Text("It is not a saved game, a game code or a board."))


def session_from_board(text: str, game: Hosted) -> Session:
    if len(text) > BOARD_LIMIT:
        raise files.too_large(BOARD_LIMIT)
    session = Session.new(game, game.options(), None, text)
    # Saves keep the game's own spelling, which later versions are surest to read.
    session.record.board = session.board() or text
    return _imported(session)


def _without_surroundings(text: str) -> str:
    """A pasted save may have words or a code fence around it. Its lines keep their numbers."""
    before, brace, rest = text.partition("{")
    return "\n" * before.count("\n") + brace + rest[: rest.rfind("}") + 1 or None]


def _imported(session: Session) -> Session:
    """A game that arrives finished does not count: it was counted then, or was someone else's."""
    session.record.counts &= not session.now.outcome
    return session


def resume(record: Record, games: Mapping[str, Hosted]) -> Session:
    if record.game not in games:
        raise InputError(Text("It needs the game “{game}”, whose plugin is missing.", game=record.game))
    return Session(games[record.game], record)
