"""The coach: the player's habits priced in guesses, second guesses, and drills."""
