"""Logs of real games, and lists of past answers."""
