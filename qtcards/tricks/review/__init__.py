"""A finished round, step by step with the cards open. Each choice is judged on what the player could know."""
