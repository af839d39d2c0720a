"""Suggestions, hints and corrections, for play and solve alike."""
