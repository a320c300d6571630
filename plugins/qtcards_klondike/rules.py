"""The rules and layout of Klondike."""

from dataclasses import replace

from qtcards import api
from qtcards.api import Advice, Ask, Cards, Offer, Options, Position, Seed, Stack, Table, Text
from qtcards_klondike.about import INFO

STOCK, WASTE = "s1", "t1"
FOUNDATIONS = {"H": "f1", "C": "f2", "D": "f3", "S": "f4"}


class Klondike(api.Patience):
    info = INFO

    def stacks(self, options: Options) -> list[Stack]:
        draw, passes = int(options["draw"]), int(options["passes"])
        return [
            api.Stock(1, 0, 0, draw=draw, redeals=passes - 1 if passes else None),
            api.Waste(1, 1, 0, fanned=draw),
            *(api.Foundation(n + 1, 3 + n, 0, suit, gives_back=True) for n, suit in enumerate(FOUNDATIONS)),
            *(api.Column(n + 1, n, 1, api.ALTERNATE_COLOURS, kings_only=True, face_down=n) for n in range(7)),
        ]

    def lay_out(self, seed: Seed, options: Options) -> dict[str, Cards]:
        cards = iter(seed.shuffled(api.deck()))
        columns = {f"c{size}": tuple(next(cards) for _ in range(size)) for size in range(1, 8)}
        return {**columns, STOCK: tuple(cards)}

    def is_safe(self, state: Position, cards: Cards, source: Stack) -> bool:
        # Drawing three, a card taken from the middle of a pass changes what the next pass shows.
        if source.id == WASTE and state.options["draw"] == 3 and state.piles[STOCK] and not last_pass(state):
            return False
        return is_spare(state, cards[0])

    def offers(self, state: Position) -> list[Offer]:
        """A redeal that would show nothing to play is idle. All its cards have been seen."""
        offers = super().offers(state)
        if state.piles[STOCK] or any(self.places(state, card) for card in next_pass(state)):
            return offers
        return [replace(offer, idle=True) if offer.move == STOCK else offer for offer in offers]

    def places(self, state: Position, card: api.Card) -> list[Stack]:
        """Where `card` could go if it lay on top of the waste."""
        _, waste, *stacks = self.stacks(state.options)
        return [stack for stack in stacks if self.refusal(state, (card,), waste, stack) is None]

    def table(self, state: Position) -> Table:
        table, passes = super().table(state), state.options["passes"]
        spent = (replace(p, slot="") if p.id == STOCK and last_pass(state) else p for p in table.piles)
        status = Text("Pass {n} of {passes}", n=state.redeals + 1, passes=passes) if passes else ""
        return replace(table, piles=tuple(spent), status=status)

    def advise(self, ask: Ask) -> Advice:
        from qtcards_klondike import hints

        return hints.advise(self, ask)


def is_spare(state: Position, card: api.Card) -> bool:
    """Whether no card can need it in a column, even by way of one that comes back from an ace pile."""
    home = {suit: len(state.piles[id]) for suit, id in FOUNDATIONS.items()}
    other_colour = min(home[suit] for suit in ("CS" if card.red else "DH"))
    return card.rank <= 2 or card.rank <= min(other_colour + 1, min(home.values()) + 3)


def last_pass(state: Position) -> bool:
    return state.redeals + 1 == state.options["passes"]


def next_pass(state: Position) -> Cards:
    """The cards of the waste that a redeal would bring to the top, if none were played."""
    waste, draw = state.piles[WASTE], int(state.options["draw"])
    return waste[draw - 1 : -1 : draw] + waste[-1:]
