"""Pictures of each game's real table. The thinking process deals, so that no game's code runs here."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QPixmap

from qtcards.api import RULES, Table
from qtcards.engine.guarded_game import GuardedGame
from qtcards.engine.moment import Moment
from qtcards.flow.game_flow import GameFlow
from qtcards.i18n import current_language, tr
from qtcards.thinking import jobs
from qtcards.ui.table.picture import table_picture
from qtcards.ui.table.view import TableView
from qtcards.ui.widgets import pixel_files

SIZE = QSizeF(560, 316)


class Thumbnails:
    """In the deck and felt of the given table. They are kept on disk."""

    def __init__(
        self, flow: GameFlow, table_view: TableView, after_drawing: Callable[[], None] = lambda: None
    ) -> None:
        self._after_drawing = after_drawing
        self._thinker, self._folder = flow.thinker, flow.user_files.folders.cache / "thumbnails"
        self._deck, self._felt = table_view.table_scene.deck, table_view.felt
        self._ratio, self._code_date = table_view.devicePixelRatioF(), cache(_code_date)

    def fetch(self, game: GuardedGame, width: int, then: Callable[[QPixmap], object]) -> None:
        """At once if it is on disk."""

        def deliver(picture: QPixmap) -> None:
            scaled = picture.scaledToWidth(
                round(width * self._ratio), Qt.TransformationMode.SmoothTransformation
            )
            scaled.setDevicePixelRatio(self._ratio)
            then(scaled)

        def draw(table: Table) -> None:
            moment = Moment(None, table, (), RULES, None)
            picture = table_picture(game.say, moment, SIZE, ratio, self._deck, self._felt)
            pixel_files.save(file, subject, {"table": picture})
            deliver(picture)
            self._after_drawing()

        halved = width <= SIZE.width() / 2  # A quarter of the pixels is read in a quarter of the time.
        file, ratio = self._folder / f"{game.id}{'.half' * halved}.pixels", self._ratio / (1 + halved)
        look = (*self._deck.look, self._felt, ratio, current_language(), tr("You"))
        subject = (*look, self._code_date(game.package))
        if found := pixel_files.load(file, subject, (SIZE * ratio).toSize(), ratio).get("table"):
            deliver(found)
        else:
            self._thinker.ask(self, game, jobs.typical_table, game.options(), then=draw)

    def cancel(self) -> None:
        self._thinker.cancel(self)


def _code_date(package: str) -> tuple[str, int]:
    """Where a game's code is and when it last changed, since its table may have changed with it."""
    file = Path(getattr(sys.modules.get(package), "__file__", None) or "")
    sources = [file, *file.parents[:3], *(file.parent.glob("*.py") if file.stem == "__init__" else ())]
    with suppress(OSError):  # A module in an archive has the archive's date.
        return str(file), max((path.stat().st_mtime_ns for path in sources if path.is_file()), default=0)
    return str(file), 0
