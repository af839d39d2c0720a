"""The real puzzle in plain Python: its calendar, past answers and weights, and one game of it."""
