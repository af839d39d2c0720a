"""Read word files as people keep them: bytes, then a table, then one column, then clean words."""
