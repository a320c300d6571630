"""Steps through a finished part of a game, on a table of its own."""

from __future__ import annotations

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QHBoxLayout,
    QListWidget,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from qtcards.api import RULES, Frame
from qtcards.engine.moment import Moment
from qtcards.flow.events import Changed, Told
from qtcards.flow.game_flow import GameFlow
from qtcards.flow.patience_review import PatienceReview
from qtcards.i18n import capitalised, tr
from qtcards.rules.figures import percent
from qtcards.thinking import jobs
from qtcards.ui.dialogs.chance_chart import ChanceChart
from qtcards.ui.table.view import TableView
from qtcards.ui.widgets.boxes import Dialog
from qtcards.ui.widgets.fields import choice_box
from qtcards.ui.widgets.icons import icon
from qtcards.ui.widgets.text import plain_label


class ReviewDialog(Dialog):
    """A list of a part's steps beside the table at the chosen one."""

    def __init__(self, main_view: TableView, flow: GameFlow) -> None:
        parent, session = main_view.window(), flow.session
        self._game, self._state = session.game, session.now.state
        self._flow, self._thinker, self._events = flow, flow.thinker, flow.events
        titles = [self._game.say(title) for title in session.reviews()]
        self._patience: PatienceReview | None = None
        super().__init__(parent, tr("Review"))
        self.frames: list[Frame] = []
        self._arrows: dict[str, QPushButton] = {}
        self.table_view = TableView()
        self.table_view.setEnabled(False)
        self.table_view.set_felt(main_view.felt)
        self._scene, main_scene = self.table_view.table_scene, main_view.table_scene
        self._scene.deck, self._scene.motion.pace = main_scene.deck, main_scene.motion.pace
        self.parts = choice_box(dict(enumerate(titles)), len(titles) - 1, self._fetch)
        self.parts.setAccessibleName(tr("Part to review"))
        self.steps = QListWidget()
        self.steps.setWordWrap(True)
        self.steps.setAccessibleName(tr("Steps"))
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.steps.currentRowChanged.connect(self._show)
        self.comment = plain_label("", wrap=True, scale=1.1)
        self.comment.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.comment.setFixedHeight(3 * self.comment.fontMetrics().lineSpacing() + 4)
        self.chart = ChanceChart()
        self.chart.chosen.connect(self.steps.setCurrentRow)

        side = QWidget()
        side.setFixedWidth(max(270, min(self.parts.sizeHint().width(), 340)))
        arrows, column = QHBoxLayout(), QVBoxLayout(side)
        for name, label, step in (("previous", tr("Back"), -1), ("next", tr("Next"), 1)):
            button = self._arrows[name] = QPushButton(label, autoDefault=False)
            button.clicked.connect(lambda _=False, step=step: self._step(step))
            arrows.addWidget(button)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.parts)
        column.addWidget(self.steps)
        column.addLayout(arrows)
        table, row = QVBoxLayout(), QHBoxLayout()
        table.addWidget(self.table_view, 1)
        table.addWidget(self.chart)
        table.addWidget(self.comment)
        row.addLayout(table, 1)
        row.addWidget(side)
        self.content.addLayout(row)
        self.play_on = self.buttons.addButton(tr("Play On from Here"), QDialogButtonBox.ButtonRole.ActionRole)
        self.play_on.setAutoDefault(False)
        self.play_on.setVisible(False)
        self.play_on.clicked.connect(self._play_on)
        self.fit_screen(max(900, parent.width() - 60), max(520, parent.height() - 60))
        self.steps.setFocus()
        self.finished.connect(lambda: flow.thinker.cancel(self))
        if self._game.abilities.reviews:
            self._fetch(len(titles) - 1)
        else:
            self._review_patience()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._set_icons()
        return super().event(event)

    def _set_icons(self) -> None:
        for name, button in self._arrows.items():
            button.setIcon(icon(name))
        for row, frame in enumerate(self.frames):
            if frame.mark:
                self.steps.item(row).setIcon(icon("deal" if frame.mark == "luck" else "cross"))

    def _review_patience(self) -> None:
        record = self._flow.session.record
        if not (record.result or record.stuck):
            self._flow.turns.note_assistance()
            self._events.emit(Changed())
        self._patience = review = PatienceReview(self._flow.session, self._thinker, self._refresh)
        self.finished.connect(lambda: review.cancel())
        self.parts.hide()
        self._fill(review.frames)
        review.start()

    def _fetch(self, index: int) -> None:
        self._thinker.cancel(self)
        self._fill([])
        self.comment.setText(tr("Thinking it over…"))
        self._thinker.ask(
            self, self._game, jobs.review, self._state, index, then=self._fill, failed=self.reject
        )

    def _fill(self, frames: list[Frame]) -> None:
        self.steps.clear()
        self.frames = frames
        self._scene.begin(self._game.say)
        self.steps.addItems([""] * len(frames))
        self.chart.setVisible(bool(self._patience) or any(frame.chance is not None for frame in frames))
        self._refresh()
        self.play_on.setVisible(any(frame.resume is not None for frame in frames))
        self.steps.setCurrentRow(0)

    def _refresh(self) -> None:
        """A patience's review goes to the move that lost it, unless the player has begun to step through."""
        marks = {"mistake": tr("mistake"), "worst": tr("worst mistake"), "luck": tr("bad luck")}
        for row, frame in enumerate(self.frames):
            item, word = self.steps.item(row), marks.get(frame.mark or "")
            title = capitalised(self._game.say(frame.title))
            if frame.chance is not None:
                title = f"{title} ({self._game.say(percent(frame.chance))})"
            item.setText(f"{title} – {word}" if word else title)
            font = item.font()
            if word and self._patience and not font.bold() and self.steps.currentRow() == 0:
                self.steps.setCurrentRow(row)
            font.setBold(bool(word))
            item.setFont(font)
        self._set_icons()
        if self.steps.currentRow() >= 0:
            self._show_words(self.steps.currentRow())

    def _play_on(self) -> None:
        resume = self.frames[self.steps.currentRow()].resume
        self.accept()
        with self._events.reporting():
            self._flow.put(self._flow.session.resumed_at(resume or 0))

    def _step(self, step: int) -> None:
        self.steps.setCurrentRow(max(0, min(self.steps.currentRow() + step, len(self.frames) - 1)))

    def _show(self, row: int) -> None:
        if 0 <= row < len(self.frames):
            frame, scene = self.frames[row], self._scene
            same_cards = scene.cards.keys() == {card for pile in frame.table.piles for card in pile.cards}
            scene.present(
                [Moment(None, frame.table, (), RULES, None)], animate=same_cards and bool(scene.motion.pace)
            )
            self.play_on.setEnabled(frame.resume is not None and self._flow.session.can_resume)
            if self._patience:
                self._point_out_move(frame)
            self._show_words(row)
            self._events.emit(Told("announcement", self.comment.text()))

    def _point_out_move(self, frame: Frame) -> None:
        session = self._flow.session
        if frame.resume is not None and frame.resume < session.record.at:
            offer = session.moment(frame.resume).offer(session.record.moves[frame.resume].move)
            if offer:
                self._scene.show_hint(offer, {}, warning=bool(frame.mark))

    def _show_words(self, row: int) -> None:
        frame, chance = self.frames[row], ""
        if frame.chance is not None and not self._patience:
            chance = tr("Your chance: {n}.", n=percent(frame.chance))
        elif frame.chance is not None and self._flow.session.has_hidden_cards:
            chance = tr(
                "The solver wins about {n} of the deals that fit what you had seen.",
                n=percent(frame.chance),
            )
        words = self._game.say(self._patience.summary if self._patience else frame.comment)
        self.comment.setText(" ".join(filter(None, (words, chance) if self._patience else (chance, words))))
        self.chart.show_frames(self.frames, row)
