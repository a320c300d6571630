"""The hooks that a plugin may implement, in pluggy's project "qtcards"."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import pluggy

from qtcards.rules.game import Game

hookspec = pluggy.HookspecMarker("qtcards")


@hookspec
def qtcards_games() -> Iterable[Game[Any]]:
    """The games that a plugin brings. A wrapper gets, and returns, a list with each plugin's games."""
    raise NotImplementedError
