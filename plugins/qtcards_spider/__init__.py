"""Spider, in one, two or four suits."""

from qtcards.api import hookimpl
from qtcards_spider.rules import Spider

__all__ = ["Spider"]


@hookimpl
def qtcards_games() -> list[Spider]:
    return [Spider()]
