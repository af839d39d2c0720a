"""Make a change that can be taken back, and undo or redo it."""

from collections.abc import Container, Iterator
from contextlib import contextmanager

from wordlekit.core.errors import InputError
from wordlekit.journal.answers import disagreements
from wordlekit.journal.played_games import drop_stale_practice
from wordlekit.journal.tables import changes
from wordlekit.journal.tables.answers import recorded_answers
from wordlekit.journal.tables.changes import Change
from wordlekit.journal.tables.database import Database
from wordlekit.real.answers import AnswerSource

__all__ = ["Change", "change", "redo", "undo", "withdraw"]


@contextmanager
def change(db: Database, description: str) -> Iterator[Change]:
    """Store all of the block or none of it. Within a larger change it is a part of that one."""
    made = Change(description)
    if db.in_progress.is_a_change:
        with db.savepoint():  # so that a refusal leaves nothing behind, even if it is caught
            yield made
        return
    with changes.noted(db, made):
        yield made
        drop_stale_practice(db)


def undo(db: Database) -> Change:
    """Take back the last change, so that `redo` can bring it back."""
    with db.transaction(writes=True):
        last = changes.latest_change(db, is_undone=False)
        if last is None:
            raise InputError("There is no change to undo.")
        return _reverse(db, last, is_undone=True)


def redo(db: Database) -> Change:
    """Bring back the change that was last undone. What has been saved since then stays."""
    with db.transaction():
        last = changes.latest_change(db, is_undone=True)
    if last is None:
        raise InputError("There is no undone change to bring back.")
    # Try it on a copy first, to find the puzzles where a game and an added answer would clash.
    with db.rehearsal():
        earlier = disagreements(db)
        changes.revert(db, last.number)
        answers = recorded_answers(db)
        clashes = {
            n for n in disagreements(db) - earlier if answers[n].source is AnswerSource.ADDED
        }
    return _reverse(db, last, is_undone=False, puzzles_to_keep=clashes)


def withdraw(db: Database, mistake: Change) -> None:
    """Take back a change and keep no note of it."""
    with db.transaction(writes=True):
        changes.revert(db, mistake.number)
        drop_stale_practice(db)


def _reverse(
    db: Database, earlier: Change, *, is_undone: bool, puzzles_to_keep: Container[int] = ()
) -> Change:
    """Revert a change, and return the reversal, which is noted as a change of its own."""
    reversal = Change(earlier.description)
    with changes.noted(db, reversal, is_undone=is_undone):
        reversal.kept = changes.revert(db, earlier.number, puzzles_to_keep)
        drop_stale_practice(db)
    return reversal
