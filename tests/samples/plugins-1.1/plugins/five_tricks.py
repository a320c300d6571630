from dataclasses import dataclass, replace

from qtcards import api
from qtcards.api import Text

TRUMP = "S"


@dataclass(frozen=True)
class State:
    hands: tuple[api.Cards, ...]
    rest: api.Cards
    won: tuple[api.Cards, ...] = ((), ())
    trick: api.Cards = ()
    leader: int = api.PLAYER


class FiveTricks(api.Game[State]):
    info = api.Info(
        "five-tricks", "Five Tricks", Text("Take three of five. Spades are trumps."), kind="tricks"
    )

    def deal(self, seed, options):
        cards = seed.shuffled(api.deck([api.ACE, 10, api.JACK, api.QUEEN, api.KING]))
        return State((api.sorted_hand(cards[:5]), cards[5:10]), rest=cards[10:])

    def turn(self, state):
        return api.RULES if len(state.trick) == 2 else (state.leader + len(state.trick)) % 2

    def offers(self, state):
        if self.turn(state) == api.RULES:
            return [api.Offer("gather")]  # Played after a pause, so that the trick can be seen.
        cards = api.playable(state.hands[self.turn(state)], state.trick)
        return [api.Offer(str(card), api.Carry((card,), "trick", one_click=True)) for card in cards]

    def play(self, state, move):
        if move == "gather":
            winner = (state.leader + api.trick_winner(state.trick, TRUMP)) % 2
            won = tuple(pile + state.trick if seat == winner else pile for seat, pile in enumerate(state.won))
            return replace(state, won=won, trick=(), leader=winner)
        card = api.Card.parse(move)
        hands = tuple(tuple(other for other in hand if other != card) for hand in state.hands)
        return replace(state, hands=hands, trick=(*state.trick, card))

    def outcome(self, state):
        if state.trick or any(state.hands):
            return None
        return api.Outcome("won" if len(state.won[0]) > len(state.won[1]) else "lost")

    def table(self, state):
        piles = [
            api.Pile("rest", Text("the pack"), state.rest, 0, 1, face_down=len(state.rest)),
            api.Pile("trick", Text("the trick"), state.trick, 3, 1, fan="hand", span=2),
        ]
        seats = []
        for seat, name, y in ((0, Text("You"), 2), (1, Text("Computer"), 0)):
            hand, won = state.hands[seat], state.won[seat]
            piles.append(api.Pile(f"hand{seat}", name, hand, 2, y, fan="hand", span=4, owner=seat, slot=None))
            piles.append(api.Pile(f"won{seat}", Text("tricks won"), won, 6, y, face_down=len(won)))
            tricks = Text("{count} trick", "{count} tricks", count=len(won) // 2)
            seats.append(api.Seat(name, 0, y + 0.25, detail=tricks, active=self.turn(state) == seat))
        return api.Table(7, 3, tuple(piles), seats=tuple(seats))

    def why_not(self, state, attempt):
        return Text("Play a card of your hand to the trick, and follow suit")

    def view(self, state, seat):
        return state.hands[seat], state.trick

    def advise(self, ask):
        _, trick = ask.view
        cards = sorted(map(api.Card.parse, ask.moves), key=lambda c: (c.suit == TRUMP, api.ace_high(c)))
        if not trick:
            return api.Advice(str(cards[-1]), Text("it is your strongest card"))
        if winners := [card for card in cards if api.trick_winner((*trick, card), TRUMP) == 1]:
            return api.Advice(str(winners[0]), Text("it is the cheapest card that wins"))
        return api.Advice(str(cards[0]), Text("no card can win this trick"))


@api.hookimpl
def qtcards_games():
    return [FiveTricks()]
