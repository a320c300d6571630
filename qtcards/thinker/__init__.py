"""The thinking process: what it is asked, and how. No Qt; `qtcards.ui.thinker` is the window's end."""

THINK_FLAG = "--think"
"""Makes an installer's program the thinking process."""
