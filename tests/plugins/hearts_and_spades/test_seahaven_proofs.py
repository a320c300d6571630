"""A witness for each rule that can lead to "lost": a layout that the rule, if broken, calls lost."""

import pytest

from qtcards_hearts_and_spades.solver.layout import NAMES, NO_CARD, Layout, To
from qtcards_hearts_and_spades.solver.lines import Line, spell
from qtcards_hearts_and_spades.solver.search import search
from support.seahaven import attempt

WITNESSES = {
    "steps that are put off still come": ("KC / QH TH JH / JC / / QC / / QS JS", "KD QD KS KH"),
    "a king in a column may take the gap": ("QS QC TD / JD / 9D QH QD JS KH KC KS", "KD -"),
    "each held king is tried": ("QC / QS 9H 9S QH JS KS JD / JC QD JH TH TS / KC", "KD - KH"),
    "full cells freeze nothing while a card can hop": ("TH KC QD KH / JH JC KS / QC QH QS", "KD"),
    "a blocker can go to its parent": (
        "9D TC / QC 8S / KD KS QS TS QD JD JC 9S TD JS / 8H KC KH QH JH TH 9H",
        "- - - -",
    ),
    "a king that has moved blocks no more": (
        "KC TH QD / TC 8H JS KD / KS / QS QH JD KH / 8S TD TS QC JC 9S",
        "9H JH",
    ),
    "a longer run cannot wait": ("KS / TS JH TD / JC KC 8C TC QD / 9C QS JS JD / TH QH KD 9H KH QC", "-"),
    "nor can one further down": (
        "TC 9C / 7H JH JC 9S TS KC / KS QS JS 9D 7S 9H 8H QD / QC TD 6S QH JD / 8S KD TH KH",
        "- -",
    ),
    "a child follows the card uncovered": ("JH TH KC / 9H QS QH KD / QD / QC KH KS 9S TC TS JC JS", "- -"),
    "a child follows the hopper": (
        "KS TD / QH JC / TS TC QS JD JS / KC 9D / KD / 8S KH TH JH QC QD 9C",
        "9S",
    ),
    "a hopper uncovers the parent": (
        "KH / JC KC KS / TD 8C QC / QD JS 7D 9H TH 8D JD / TS KD TC QH 9D / 9S JH QS 9C",
        "-",
    ),
    "the last cell uncovers the parent": (
        "TD KD 9C QD / TC 9D TS JS JD KH / QH JH 7S 9H KC QC 8H KS TH / 9S 8S QS JC 7H",
        "- -",
    ),
    "the parent hops first": (
        "8H KD / JH TH QC QH TC JD JS / TD 8D QD / 7D 9H KC QS KH / TS KS 9D JC",
        "-",
    ),
    "the parent is uncovered and then hops": (
        "8H KC 8S TD / QS / QC TC 9H / 9C / 9S QH KS / 9D 7S JC / JS JH TH JD KH / KD TS",
        "QD",
    ),
    "to uncover a king is not quiet": (
        "TD 9D KH TS 8H KS 8S QC 9C QD TH / KC QH JS KD TC / QS JD JH JC 7S / 9H 9S",
        "-",
    ),
    "nor to uncover a held card's parent": ("QH KC TC / TD QS QC KH / JH / TS JD JC KD / 9C QD KS", "JS"),
    "a held king wants a column": ("JC TD QD JS QH TH / JD QS / KC QC KH KS JH", "KD"),
    "so does one on other cards": ("QH KH KC KD QD / QS KS /", "QC -"),
    "a held card leaves its cell, and a run moves through it": ("KD QC KC / JH QD KH QH JS KS / TS", "QS"),
}


def layout_of(columns, cells):
    def cards(names):
        return [NO_CARD if name == "-" else NAMES.index(name) for name in names.split()]

    return Layout([*map(cards, columns.split("/"))], cards(cells))


@pytest.mark.parametrize("moral", WITNESSES)
def test_no_rule_hides_a_win(moral):
    layout = layout_of(*WITNESSES[moral])
    verdict, steps, _ = search(layout)
    assert verdict == "winnable"
    line = Line(layout)
    for card, pile in (move.split(">") for move in spell(layout, steps).notation):
        assert attempt(line, NAMES.index(card), To(pile[0]))
    assert not any(line.columns) and not any(line.cells)


def test_a_search_that_is_cut_short_proves_nothing():
    assert search(layout_of(*WITNESSES["a longer run cannot wait"]), limit=0).verdict == "unknown"
