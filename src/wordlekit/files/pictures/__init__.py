"""Screenshots of a game. Pillow and NumPy load only when one is read."""
