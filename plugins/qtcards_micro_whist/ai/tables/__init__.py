"""The computer's tables, and the scripts that write them. The game never imports the scripts."""
