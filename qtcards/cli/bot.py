"""`bot`: one JSON request a line in, one JSON reply a line out."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from itertools import count
from typing import Any

from qtcards.api import InputError, Options
from qtcards.cli.context import about, chosen_game, chosen_options
from qtcards.engine import documents
from qtcards.engine.guarded_game import GuardedGame

REQUEST_LIMIT = 64 * documents.KIB


def bot(arguments: Namespace) -> None:
    game = chosen_game(arguments)
    if not game.abilities.has_bot:
        raise InputError(f"{game.id} has no bot")
    options = _options(game, arguments.level, chosen_options(game, arguments))
    for number in count(1):
        if not (line := sys.stdin.buffer.readline(REQUEST_LIMIT + 1)):
            return
        if line.strip():
            with about(f"line {number}"), game.calling(with_input=True) as rules:
                reply = json.dumps(rules.bot(_request(line), options, arguments.seed))
            print(reply, flush=True)


def _options(game: GuardedGame, level: str | None, chosen: dict[str, object]) -> Options:
    option = game.level_option
    levels = {str(value): value for value in option.choices} if option else {}
    if level is not None and level not in levels:
        raise InputError(f"{game.id} has no level {level!r}; its levels are: {', '.join(levels) or 'none'}")
    if option and levels and (level or option.key not in chosen):
        chosen[option.key] = levels[level or list(levels)[-1]]
    return game.options(chosen)


def _request(line: bytes) -> dict[str, Any]:
    if len(line) > REQUEST_LIMIT:
        raise documents.too_large(REQUEST_LIMIT)
    try:
        request = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise InputError(f"the request is not JSON: {error}") from error
    if not isinstance(request, dict):
        raise InputError("the request must be a JSON object")
    return request
