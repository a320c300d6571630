"""Klondike, and any game like it: one deck, built in alternate colours, whose foundations give cards back.

A card is *dealt* while it lies where the deal put it, and a *head* if it lies there face up. Once it has left
that place or the talon it is *loose*: it can move to and fro between its two parents and its foundation. The
tableau model drowns in those moves, and leaves one deal in ten undecided. These models forget where loose
cards lie. `arrangements` asks whether they can lie anywhere at all, and `real_moves` turns a win into moves.
"""
