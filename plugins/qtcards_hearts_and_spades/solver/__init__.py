"""An exact solver for Seahaven Towers, with any number of cells and columns. It needs only Python.

`layout` numbers the cards and `masks` packs them into bits. `steps` lists the whole steps from a position and
`search` finds those that win. `lines` spells them as a player's moves.
"""
