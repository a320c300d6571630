"""Deals that are proved winnable, for the bundled options whose search for one can be slow."""

from __future__ import annotations

import json

from qtcards.api import Options
from qtcards.engine.guarded_game import GuardedGame
from qtcards_resources import FOLDER

LISTS = FOLDER / "winnable-deals.json"
"""Deal numbers by `list_name`. `packaging/winnable_deals.py` writes it."""


def list_name(game_id: str, options: Options) -> str:
    """It holds only the options that decide whether a deal can be won."""
    return " ".join([game_id, *(f"{key}={value}" for key, value in options.items())])


def listed_deals(game: GuardedGame, options: Options) -> list[int]:
    if not game.is_bundled:
        return []
    lists: dict[str, list[int]] = json.loads(LISTS.read_bytes())
    words = set(list_name(game.info.id, options).split())
    return next((deals for name, deals in lists.items() if words.issuperset(name.split())), [])
