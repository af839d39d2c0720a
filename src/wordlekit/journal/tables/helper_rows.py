"""The rows of each game that the helper was left in."""

from typing import NamedTuple

from wordlekit.journal.tables.database import Database

# Rows are kept under their lexicon's fingerprint. These languages have gained words since they
# were released, and go on under the one that they had then.
FIRST_FINGERPRINTS = {
    "es": "85aea0ce180fe4534f8fa4e9cf6d5f32",
    "fr": "665d2810b749a6fb444e14d77f9c4165",
    "nl": "beb433afa42f3c1c168801e86158ae2d",
    "pt": "f8d2576046242f63b849e7450297fcd4",
}


class HelperPlace(NamedTuple):
    rows: str  # as `wordle solve` takes them, separated by spaces
    excluded: str
    step: int


def stored_place(db: Database, game: str) -> HelperPlace | None:
    found = db.read("SELECT rows, excluded, step FROM helper_rows WHERE game = ?", game)
    return HelperPlace(*found[0]) if found else None


def store_place(db: Database, game: str, place: HelperPlace | None) -> None:
    """None forgets the game."""
    if place:
        db.write("REPLACE INTO helper_rows VALUES (?, ?, ?, ?)", [game, *place])
    else:
        db.write("DELETE FROM helper_rows WHERE game = ?", [game])
