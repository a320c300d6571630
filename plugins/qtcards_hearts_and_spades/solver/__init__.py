"""An exact solver for Seahaven Towers, with any number of cells and columns. It needs only Python.

`layout` numbers the cards, `search` finds whole steps, `lines` spells them as moves and tidies those, and
`hints` picks the next move.
"""
