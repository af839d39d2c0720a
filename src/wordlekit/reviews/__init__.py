"""What each guess of a game cost, and why."""
