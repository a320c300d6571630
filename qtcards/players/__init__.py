"""What computer players share, whatever the game: guessed deals, play-outs, levels and chances.

The method is determinized Monte Carlo search. A game guesses deals with `determinization`, and says how a
choice is played out on one. `search` then finds the best choice, and `chances` what a hint may say of each.
"""
