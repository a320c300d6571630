from dataclasses import replace

from qtcards.api import hookimpl
from qtcards_hearts_and_spades import HeartsAndSpades


class FiveCells(HeartsAndSpades):
    info = replace(HeartsAndSpades.info, id="five-cells", name="Five Cells", summary="One cell more.")
    cells = 5


@hookimpl
def qtcards_games():
    return [FiveCells()]
