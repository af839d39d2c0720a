"""People's files. The readers of text, tables, JSON and workbooks here serve `words` and `logs`."""
