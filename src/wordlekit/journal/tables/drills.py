"""The schedule of drills as rows."""

from contextlib import suppress

from wordlekit.core.errors import counted
from wordlekit.home.failures import GARBLED, warn_once
from wordlekit.journal.drills import Card
from wordlekit.journal.tables.database import Database

_DAMAGED = (*GARBLED, KeyError, OverflowError, OSError)


def stored_cards(db: Database, only: str | None = None) -> dict[str, Card]:
    """Return all the cards, or just that of the key `only`, by their drills' keys.

    A damaged card stays in the file, and is reported.
    """
    query = "SELECT * FROM drills WHERE position = coalesce(?, position) ORDER BY position"
    rows = db.read(query, only)
    cards = []
    for row in rows:
        with suppress(*_DAMAGED):
            cards.append(Card.from_json(dict(row)))
    if damaged := len(rows) - len(cards):
        warn_once(f"The history has {counted(damaged, 'damaged drill')}, kept but left out.")
    return {card.drill.key: card for card in cards}


def stored_card(db: Database, key: str) -> Card | None:
    """Return the card of the drill with this key, if it has one."""
    return stored_cards(db, only=key).get(key)


def store_card(db: Database, card: Card) -> None:
    """Store a card, in place of any earlier card of its drill."""
    values = ":position, :kind, :day, :is_real, :reviewed, :due, :stability, :difficulty"
    db.write(f"REPLACE INTO drills VALUES ({values})", card.to_json())
