"""The helper's bookmarks as rows."""

from wordlekit.journal.bookmarks import Bookmark
from wordlekit.journal.tables.database import Database


def stored_bookmark(db: Database, name: str) -> Bookmark | None:
    """Return the bookmark of this name, if there is one."""
    found = db.read("SELECT rows, excluded FROM helper_rows WHERE game = ?", name)
    return Bookmark(*found[0]) if found else None


def store_bookmark(db: Database, name: str, bookmark: Bookmark | None) -> None:
    """Store a bookmark or, given None, delete it."""
    if bookmark:
        db.write("REPLACE INTO helper_rows VALUES (?, ?, ?)", [name, *bookmark])
    else:
        db.write("DELETE FROM helper_rows WHERE game = ?", [name])
