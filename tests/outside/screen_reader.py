"""Plays part of both original games as a screen reader's user would, and checks what they are told.

It needs an X display with a window manager, xdotool, at-spi2-core, and a Python that has pyatspi:

    dbus-run-session /usr/bin/python3 tests/outside/screen_reader.py PATH/TO/qtcards
"""

import re
import subprocess
import sys
import tempfile

from atspi_reader import Reader

NUMBERS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RANKS = dict(zip("A23456789TJQK", [*NUMBERS, "jack", "queen", "king"], strict=True))
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
CARD = re.compile(rf"\b(?:{'|'.join(RANKS.values())}) of (?:{'|'.join(SUITS.values())})")
NEARLY_WON = "Foundations: H-K C-K D-K S-J\nFreecells: - - - -\n: QS KS\n" + ":\n" * 9
FEWEST_ROUNDS = 4


def spoken(code):
    return f"{RANKS[code[0]]} of {SUITS[code[1]]}"


def cards_in(texts):
    return {card for text in texts for card in CARD.findall(text.lower())}


def cards_on(names, pile):
    return cards_in(name for name in names if f", {pile}" in name)


def check_the_board(reader, qtcards):
    board = subprocess.check_output([qtcards, "deal", "hearts-and-spades", "1"], text=True)
    _, cells, *columns = (line.partition(":")[2].split() for line in board.splitlines())
    wanted = [f"the ace pile of {suit}, empty" for suit in SUITS.values()]
    for n, code in enumerate(cells, 1):
        wanted.append(f"cell {n}, empty" if code == "-" else f"{spoken(code)}, cell {n}")
    wanted += [f"{spoken(code)}, column {n}" for n, column in enumerate(columns, 1) for code in column]
    reader.named(wanted[-1])
    names = reader.wait("the table", reader.look)
    missing = [want for want in wanted if not any(f"{name},".startswith(f"{want},") for name in names)]
    assert len(wanted) == 58 and not missing, missing


def hearts_and_spades(qtcards):
    with Reader(qtcards, "play", "hearts-and-spades", "--deal", "1") as reader:
        check_the_board(reader, qtcards)
        reader.press("nine of clubs")
        reader.hears("the nine of clubs is selected")
        reader.press("ten of clubs")
        reader.hears("nine of clubs to column 8")
        reader.named("ten of clubs, column 8, under 1 card")
        reader.press("six of diamonds")
        reader.hears("selected")
        reader.press("eight of spades")
        reader.hears("only on the next higher card of its suit")

        reader.named("queen of spades").queryComponent().grabFocus()
        reader.wait("the focus", lambda: "queen of spades, column 4" in reader.focused)
        assert reader.type("Right") == "six of clubs, column 5"
        assert reader.type("Up") == "four of spades, column 5, under 1 card"

    with tempfile.NamedTemporaryFile("w", suffix=".txt") as board:
        print(NEARLY_WON, file=board, flush=True)
        with Reader(qtcards, "open", board.name) as reader:
            reader.press("king of spades")
            reader.hears("selected")
            reader.press("cell 1")
            reader.hears("You won!")


def whist_round(reader, size, told_before):
    """Returns how many cards were refused."""
    reader.wait("the hand", lambda: len(cards_on(reader.look(), "your hand")) == size)
    reader.named(f"the computer's hand, {size} card")
    reader.named("the pack, ")
    reader.hears("How many tricks")
    reader.named("1")
    names = reader.wait("the table", reader.look)
    hand = cards_on(names, "your hand")
    known = hand | cards_on(names, "trumps")
    assert known == cards_in([*told_before, *reader.heard]), "the deal is announced"
    reader.all_words.clear()
    reader.wait("the table", reader.look)
    for forbidden in (name for name in names if name.endswith("not allowed")):
        reader.press(forbidden)
        reader.hears("You cannot bid")
    bid = "0" if "0" in names else "1"
    reader.press(bid)
    reader.hears(f"You: Bid {bid}")
    refused, told, theirs = 0, list(reader.heard), set()
    for _ in range(size):
        reader.wait("my turn", lambda: re.search("Your (lead|turn)", reader.heard[-1]))
        theirs |= cards_in(text for text in reader.heard if "computer's side" in text)
        reader.wait("the table", reader.look)
        assert cards_in(reader.all_words) <= known | theirs, "a hidden card is given away"
        led = reader.heard[-1]
        for card in sorted(hand, key=lambda card: (card.split()[-1] in led, card)):  # A wrong suit first.
            reader.press(card)
            if reader.wait("an answer", lambda: reader.heard)[0].lower().startswith(f"{card} to your side"):
                break
            reader.hears("you must")
            refused += 1
        hand.remove(card)
        reader.hears("the trick")
        told += reader.heard
    result = reader.wait("the result", lambda: [t for t in reader.heard if re.search("contract|missed", t)])
    reader.named("Next round")
    shown = cards_on(reader.wait("the table", reader.look), "the computer's hand")
    assert len(shown) == size and shown <= cards_in(told + result) | theirs, "its cards are announced"
    return refused


def micro_whist(qtcards):
    with Reader(qtcards, "play", "micro-whist", "--deal", "1") as reader:
        first_deal = reader.hears("The cards are dealt")
        reader.press("I open")
        refused = 0
        for size in range(1, 10):
            refused += whist_round(reader, size, [first_deal] if size == 1 else [])
            reader.press("Next round")
            if refused and size >= FEWEST_ROUNDS:
                break
        assert refused, "no card was ever refused"
        reader.named("Score sheet: ")


if __name__ == "__main__":
    for game in (hearts_and_spades, micro_whist):
        print(game.__name__)
        game(sys.argv[1] if sys.argv[1:] else "qtcards")
    print("All checks passed.")
