"""The window's end of the thinking process. A thread would make frames five to ten times slower."""

from __future__ import annotations

import pickle
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QProcess, QTimer

from qtcards.api import Text, Words
from qtcards.discovery.library import Library
from qtcards.engine.hosted import Hosted, PluginError, blaming
from qtcards.thinker import wire
from qtcards.ui.first_frame import FirstFrame
from qtcards.ui.messages import Messages

T = TypeVar("T")
PATIENCE_SECONDS = 20
_GRACE_MS = 250


class _Question(NamedTuple):
    game: Hosted
    request: bytes
    owner: object
    then: Callable[[Any], object] | None
    """None once it is cancelled."""
    failed: Callable[[], object] | None


class Thinker(QObject):
    """Questions are answered in order. The answer to a cancelled one is never delivered."""

    def __init__(self, library: Library, messages: Messages, first_frame: FirstFrame) -> None:
        super().__init__(first_frame.parent())
        self._library, self._messages, self._first_frame = library, messages, first_frame
        self._process: QProcess | None = None
        self._received = bytearray()
        self._waiting: deque[_Question] = deque()
        self._current: _Question | None = None
        self._deadline = QTimer(self, singleShot=True)
        self._deadline.timeout.connect(self._give_up)

    @property
    def busy(self) -> bool:
        return any(question and question.then for question in (self._current, *self._waiting))

    @property
    def process_id(self) -> int:
        return self._process.processId() if self._process else 0

    def ask(
        self,
        owner: object,
        game: Hosted,
        job: Callable[..., T],
        *arguments: object,
        then: Callable[[T], object],
        failed: Callable[[], object] | None = None,
    ) -> None:
        with blaming(game.plugin):
            request = wire.pack((self._library.source_of(game), game.id, pickle.dumps((job, arguments))))
        self._waiting.append(_Question(game, request, owner, then, failed))
        self._first_frame.then(self._send_next)

    def cancel(self, owner: object) -> None:
        self._waiting = deque(question for question in self._waiting if question.owner is not owner)
        if self._current and self._current.owner is owner and self._current.then:
            self._current = self._current._replace(then=None, failed=None)
            self._deadline.start(_GRACE_MS)

    def warm_up(self) -> QProcess:
        if not self._process:
            self._process = process = QProcess(self)
            process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
            process.readyReadStandardOutput.connect(self._read)
            process.finished.connect(self._died)
            program, *arguments = wire.worker_command()
            process.start(program, arguments)
        return self._process

    def stop(self) -> None:
        """End the process. The next question starts another, which reads the plugins afresh."""
        process, self._process, self._current = self._process, None, None
        self._received.clear()
        self._deadline.stop()
        if process:
            process.blockSignals(True)
            process.waitForStarted(1000)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()

    def _send_next(self) -> None:
        if self._waiting and not self._current:
            self._current = self._waiting.popleft()
            self.warm_up().write(self._current.request)
            self._deadline.start(round(PATIENCE_SECONDS * 1000))

    def _read(self) -> None:
        assert self._process
        self._received += self._process.readAllStandardOutput().data()
        if not self._current or len(self._received) < wire.HEADER + wire.length(self._received):
            return
        question, data, self._current = self._current, self._received[wire.HEADER :], None
        self._received.clear()
        self._deadline.stop()
        self._send_next()
        if question.then:
            with self._messages.reporting():
                with blaming(question.game.plugin):
                    answer = pickle.loads(data)
                if isinstance(answer, PluginError):
                    self._report(question, answer)
                else:
                    question.then(answer)

    def _died(self, code: int) -> None:
        self._abandon(Text("Its AI ended the thinking process (code {code}).", code=code))

    def _give_up(self) -> None:
        self._abandon(Text("Its AI gave no answer within {n} seconds.", n=PATIENCE_SECONDS))

    def _abandon(self, cause: Words) -> None:
        question = self._current
        self.stop()
        self._send_next()
        if question and question.then:
            self._report(question, PluginError(question.game.plugin, cause))

    def _report(self, question: _Question, error: PluginError) -> None:
        self._messages.plugin_failed(error)
        if question.failed:
            question.failed()
