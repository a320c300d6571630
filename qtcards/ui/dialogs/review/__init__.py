"""The review: the steps of a game, beside a table of its own."""

from __future__ import annotations

from qtcards.flow.game_flow import GameFlow
from qtcards.ui.dialogs.review.match import MatchReviewDialog
from qtcards.ui.dialogs.review.patience import PatienceReviewDialog
from qtcards.ui.table.view import TableView


def open_review(main_view: TableView, flow: GameFlow) -> None:
    kind = MatchReviewDialog if flow.session.game.abilities.reviews else PatienceReviewDialog
    kind(main_view, flow).open()
