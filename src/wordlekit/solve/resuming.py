"""Keep the helper's rows, so that they survive leaving it, and a kill."""

from contextlib import suppress
from dataclasses import replace

from wordlekit.core.game import Game
from wordlekit.core.position import Position
from wordlekit.home.failures import GARBLED, despite_failure
from wordlekit.journal.bookmarks import Bookmark, bookmark_name
from wordlekit.journal.journal import Journal
from wordlekit.solve.rows import with_rows


def save_bookmark(journal: Journal, position: Position, puzzle: int | None) -> None:
    """Bookmark a position. One at the start of a game removes the bookmark."""
    bookmark = None
    if position.game.turns_used or position.excluded:
        rows = " ".join(position.game.written_rows())
        bookmark = Bookmark(rows, " ".join(sorted(position.excluded)))
    despite_failure(lambda: journal.set_bookmark(bookmark_name(position, puzzle), bookmark), None)


def load_position(journal: Journal, start: Position, puzzle: int | None) -> Position | None:
    """Return the position at which a game was left, or None if there is none.

    That is the bookmark, unless the puzzle's saved game goes on from the bookmarked rows.
    """
    with suppress(*GARBLED):
        bookmark = despite_failure(lambda: journal.bookmark(bookmark_name(start, puzzle)), None)
        saved = None if puzzle is None else despite_failure(lambda: journal.real_game(puzzle), None)
        rows = bookmark.rows.split() if bookmark else []
        saved_rows = saved.game.written_rows() if saved else []
        if saved and saved_rows and saved_rows[: len(rows)] == rows:
            rules = replace(start.game.rules, mode=saved.rules.mode)
            return with_rows(replace(start, game=Game(rules)), saved_rows)
        if bookmark:
            start = replace(start, excluded=start.excluded | set(bookmark.excluded.split()))
            return with_rows(start, rows)
    return None
