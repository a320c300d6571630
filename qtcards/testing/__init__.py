"""The conformance checks of `qtcards check`, for a plugin's own tests:

def test_conforms():
    check_game(MyGame())
"""

from qtcards.testing.trials import CheckFailed, check_game

__all__ = ["CheckFailed", "check_game"]
