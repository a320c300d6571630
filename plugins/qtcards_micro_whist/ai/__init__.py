"""The computer player. Its only input is a `View`, and it remembers nothing between questions."""
