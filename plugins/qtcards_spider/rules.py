"""The rules and layout of Spider."""

from dataclasses import replace

from qtcards import api
from qtcards.api import Advice, Ask, Cards, Offer, Options, Position, Seed, Stack, Table, Text, Words
from qtcards_spider.about import INFO

STOCK = "s1"
COLUMNS = tuple(f"c{n + 1}" for n in range(10))
_DOWN = (5, 5, 5, 5, 4, 4, 4, 4, 4, 4)


class SuitPile(api.Foundation):
    def refuses(self, held: Cards, cards: Cards) -> Words | None:
        if len(cards) < api.KING:
            return Text("Only a whole suit, from king to ace, can go there")
        return Text("That place is taken") if held else None

    def keeps(self, cards: Cards) -> Words:
        return Text("A finished suit does not come back")

    def pile(self, cards: Cards, face_down: int) -> api.Pile:
        return api.Pile(self.id, Text("suit pile {n}", n=self.number), cards, self.x, self.y)


class Spider(api.Patience):
    info = INFO

    def stacks(self, options: Options) -> list[Stack]:
        return [
            api.Stock(1, 0, 0, to=COLUMNS),
            *(SuitPile(n + 1, 2 + n, 0) for n in range(8)),
            *(api.Column(n + 1, n, 1, api.ANY_SUIT, run=api.IN_SUIT, face_down=_DOWN[n]) for n in range(10)),
        ]

    def lay_out(self, seed: Seed, options: Options) -> dict[str, Cards]:
        suits = int(options["suits"])
        cards = seed.shuffled(api.deck(suits="SHCD"[:suits], copies=8 // suits))
        return {STOCK: cards[54:], **{id: cards[n:54:10] for n, id in enumerate(COLUMNS)}}

    def refusal(self, state: Position, cards: Cards, source: Stack, target: Stack) -> Words | None:
        if not cards and state.piles[STOCK] and must_fill([len(state.piles[id]) for id in COLUMNS]):
            return Text("Fill every empty column before you deal")
        return super().refusal(state, cards, source, target)

    def is_safe(self, state: Position, cards: Cards, source: Stack) -> bool:
        return True

    def offers(self, state: Position) -> list[Offer]:
        """Ordered so that a double-click prefers a card of the same suit."""

        def stays_in_suit(offer: Offer) -> bool:
            if not isinstance(carry := offer.gesture, api.Carry):
                return False
            return any(top.suit == carry.cards[0].suit for top in state.piles[carry.to][-1:])

        return sorted(super().offers(state), key=stays_in_suit, reverse=True)

    def table(self, state: Position) -> Table:
        deals = len(state.piles[STOCK]) // len(COLUMNS)
        status = Text("{count} row left to deal", "{count} rows left to deal", count=deals) if deals else ""
        return replace(super().table(state), height=4.4, status=status)

    def advise(self, ask: Ask) -> Advice:
        from qtcards_spider import hints

        return hints.advise(ask)


def must_fill(sizes: list[int]) -> bool:
    """Whether columns of these sizes bar a deal: one is empty, and there are cards enough for all."""
    return not all(sizes) and sum(sizes) >= len(sizes)
