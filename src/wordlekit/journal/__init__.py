"""The user's real games and answers: saving, importing, exporting and statistics."""
