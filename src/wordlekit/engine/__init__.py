"""Ranking and search on NumPy arrays. `solver` is the way in, and loads Numba only on demand."""
