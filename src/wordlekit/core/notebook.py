"""Results as HTML tables, which is how a notebook shows them."""

from collections.abc import Iterable, Sequence
from html import escape


def html_table(caption: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Return an HTML table with its text escaped.

    >>> html_table("Pets", ["Word"], [["<cat>"]])
    '<table><caption>Pets</caption><tr><th>Word</th></tr><tr><td>&lt;cat&gt;</td></tr></table>'
    """
    head = "".join(f"<th>{escape(heading)}</th>" for heading in headings)
    body = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in rows)
    return f"<table><caption>{escape(caption)}</caption><tr>{head}</tr>{body}</table>"


def _cell(value: object) -> str:
    if isinstance(value, float):
        value = f"{value:.4f}"
    return f"<td>{'' if value is None else escape(str(value))}</td>"
