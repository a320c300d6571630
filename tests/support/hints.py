"""Follows a patience's own `advise`, which sees no hidden card."""

from qtcards.api import Ask, Seed


def follow(game, options, deal):
    """How the deal ends: "won", "stopped", or "looped" if a position comes back."""
    state, seen = game.deal(Seed(deal), options), set()
    while not game.outcome(state):
        position = (*state.piles.values(), *state.face_down.values(), state.redeals > 0)
        if position in seen:
            return "looped"
        seen.add(position)
        moves = tuple(offer.move for offer in game.offers(state) if not offer.idle)
        ask = Ask(game.view(state, 0), moves, purpose="hint", options=options, seed=0)
        if not moves or (move := game.advise(ask).move) is None:
            return "stopped"
        state = game.play(state, move)
    return "won"
