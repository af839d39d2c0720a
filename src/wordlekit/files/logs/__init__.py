"""Logs of real games, and lists of past answers."""

EXPORT_FORMAT = "wordlekit games"
EXPORT_VERSION = 1
