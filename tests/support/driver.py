"""Drives the real window as a player would: by mouse and key events."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog

from qtcards.api import PLAYER, RULES, Card, Carry, Press, Tap
from qtcards.discovery.library import Library
from qtcards.engine.home import Home
from qtcards.engine.moment import seen_from
from qtcards.engine.session import Session
from qtcards.ui.appearance import apply_language
from qtcards.ui.window import MainWindow

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


class Driver:
    def __init__(self, qtbot, size=(1024, 600), **settings):
        self.qtbot = qtbot
        self.home = Home()
        for name, value in {"speed": "off", **settings}.items():
            setattr(self.home.settings, name, value)
        self.library = Library(self.home.folders, self.home.settings)
        self.library.scan(until=self.home.settings.last_game)
        self.window = MainWindow(self.home, self.library)
        self.view, self.scene = self.window.page.view, self.window.page.view.table
        self.actions = self.window.commands_by_name
        self.heard = []
        self.window.messages.announced.connect(self.heard.append)
        if size:
            self.window.resize(*size)
        self.window.start()
        self.wait(lambda: self.window.first_frame.has_passed)
        self.activate()

    def activate(self):
        def active():
            self.window.activateWindow()
            return self.window.isActiveWindow() or self.window.messages.box

        self.wait(active)

    def quit(self):
        self.window.close()

    def dispose(self):
        self.quit()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        apply_language("en")
        for plugin in self.library.plugins:
            plugin.unload()

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)

    # What there is to see

    @property
    def session(self):
        return self.window.desk.play.session

    @property
    def record(self):
        return self.session.record

    @property
    def moves(self):
        return [step.move for step in self.record.moves[: self.record.at]]

    @property
    def status(self):
        return self.window.status.line.text()

    def pile(self, id):
        return " ".join(map(str, self.scene.layout.piles[id].cards))

    def dialog(self, kind=QDialog):
        def shown():
            return [dialog for dialog in self.window.findChildren(kind) if dialog.isVisible()]

        self.wait(shown)
        return shown()[-1]

    def ending(self):
        self.wait(lambda: self.window.dialogs.ending)
        return self.window.dialogs.ending

    def warning(self):
        """The text of the next warning, which is then closed."""
        self.wait(lambda: self.window.messages.box)
        box = self.window.messages.box
        text, self.details = box.text(), box.detailedText()
        self.push(box, "OK")
        return text

    def assert_scene_shows_the_game(self):
        """Once at rest, each card is where the rules have it, the right way up, and there are no others."""
        self.wait(lambda: not self.scene.motion.running)
        with self.session.game.calling() as game:
            table = game.table(self.session.now.state)
        items = [item for item in self.scene.items() if hasattr(item, "card")]
        assert sorted(item.card for item in items) == sorted(c for pile in table.piles for c in pile.cards)
        for pile in table.piles:
            area = self.scene.layout.area(pile).adjusted(-20, -20, 20, 20)
            for depth, card in enumerate(pile.cards):
                item, spot = self.scene.cards[card], self.scene.layout.spots[card]
                assert (item.x(), item.y(), item.zValue()) == pytest.approx(spot[:3])
                assert area.contains(item.pos())
                assert item.face_up == (depth >= seen_from(pile))
                assert item.transform().isIdentity()
                covers = (self.scene.layout.spots[above][:2] for above in pile.cards[depth + 1 :])
                assert item.isVisible() or spot[:2] in covers

    # Getting to a game

    def pick(self, game):
        """From the launcher."""
        tile = next(tile for tile in self.window.launcher.tiles if tile.game.id == game)
        QTest.mouseClick(tile.button, LEFT)
        self.wait(lambda: self.window.desk.play)

    def deal(self, game, number, **options):
        hosted = self.library.games[game]
        session = Session.new(hosted, hosted.options(options, strict=True), number)
        session.record.advisor_seed = number
        self.window.desk.put(session)
        QApplication.processEvents()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.keys("Ctrl+V")

    # Input

    def point(self, what):
        """A card such as "9C", a pile's id or a button's move."""
        layout = self.scene.layout
        if what in self.scene.buttons:
            return self.scene.buttons[what].center().toPoint()
        if what in layout.piles:
            return layout.top(layout.piles[what]).center().toPoint()
        return layout.showing(Card.parse(str(what))).center().toPoint()

    def click(self, *things, button=LEFT):
        for what in things:
            QTest.mouseClick(self.view.viewport(), button, pos=self.point(what))

    def double_click(self, what):
        point, viewport = self.point(what), self.view.viewport()
        QTest.mouseClick(viewport, LEFT, pos=point)
        QTest.mouseDClick(viewport, LEFT, pos=point)
        QTest.mouseRelease(viewport, LEFT, pos=point)

    def hover(self, what):
        QTest.mouseMove(self.view.viewport(), self.point(what))

    def lift(self, card, towards):
        """The first half of a drag. Returns where to let go."""
        start, viewport = self.point(card), self.view.viewport()
        grip = QPointF(start) - self.scene.layout.rect(Card.parse(str(card))).center()
        end = self.point(towards) + grip.toPoint()
        QTest.mousePress(viewport, LEFT, pos=start)
        QTest.mouseMove(viewport, (start + end) / 2)
        QTest.mouseMove(viewport, end)
        return end

    def let_go(self, point):
        QTest.mouseRelease(self.view.viewport(), LEFT, pos=point)

    def drag(self, card, to):
        self.let_go(self.lift(card, to))

    def keys(self, *sequences):
        for sequence in sequences:
            if not QApplication.activeWindow():
                self.activate()
            QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(sequence))

    def tool(self, name):
        QTest.mouseClick(self.actions.toolbar.widgetForAction(self.actions[name]), LEFT)

    def push(self, dialog, text):
        buttons = dialog.findChildren(QAbstractButton)
        QTest.mouseClick(next(b for b in buttons if b.text().replace("&", "") == text), LEFT)

    def make(self, move):
        """An offered move, by clicks."""
        match self.session.now.offer(move).gesture:
            case Carry(cards, one_click=True):
                self.click(cards[0])
            case Carry(cards, to):
                self.click(cards[0], to)
            case Tap(pile):
                self.click(pile)
            case Press():
                self.click(move)

    def until_my_move(self):
        """Lets the others play, clicking the felt to skip their pauses."""

        def mine():
            now = self.session.now
            if now.outcome or now.turn == PLAYER or (now.turn == RULES and now.offers[0].gesture):
                return True
            QTest.mouseClick(self.view.viewport(), LEFT, pos=QPointF(2, 2).toPoint())
            return False

        self.wait(mine)

    def play_until(self, done):
        """Makes the first legal move, again and again."""
        self.until_my_move()
        while not done():
            self.make(self.session.now.choices[0])
            self.until_my_move()
