"""A variant of a bundled game that overrides its rules: nothing comes back from an ace pile."""

from dataclasses import replace

from qtcards import api
from qtcards_klondike import Klondike


class ShortKlondike(Klondike):
    info = replace(Klondike.info, id="short-klondike", name="Short Klondike")

    def refusal(self, state, cards, source, target):
        if isinstance(source, api.Foundation):
            return api.Text("Nothing comes back from an ace pile")
        return super().refusal(state, cards, source, target)


@api.hookimpl
def qtcards_games():
    return [ShortKlondike()]
