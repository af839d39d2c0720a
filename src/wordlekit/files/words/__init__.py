"""Word files as people keep them: read a table, choose its column of words, and clean those."""
