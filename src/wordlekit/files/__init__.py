"""Reading and writing files. `words` and `logs` share the readers of text, tables and JSON here."""
