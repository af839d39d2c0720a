"""The SQLite tables of the history. They are private to the journal."""
