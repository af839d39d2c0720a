"""When to ask a position again, by the spaced repetition of FSRS."""

import time
from collections.abc import Iterable
from datetime import UTC, date, datetime

import fsrs

from wordlekit.journal.tables.database import Database
from wordlekit.journal.tables.drills import Card, Drill, DrillKind, store_card, stored_card

# Without learning steps a position never returns the same day, when its word is still in mind.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def now() -> datetime:
    return datetime.fromtimestamp(time.time(), UTC)


def today() -> date:
    return now().astimezone().date()


def due_day(card: Card) -> date:
    """A card is due for all of its local day, so that a daily round may come at any hour."""
    return card.due.astimezone().date()


def due_cards(cards: Iterable[Card]) -> list[Card]:
    """The longest overdue first."""
    return sorted((card for card in cards if due_day(card) <= today()), key=lambda card: card.due)


def record(db: Database, drill: Drill, *, passed: bool) -> None:
    """Store an answer. A generated position joins the schedule only when it is failed."""
    with db.transaction(writes=True):
        card = stored_card(db, drill.key)
        if card or not passed or drill.kind is DrillKind.MISTAKES:
            store_card(db, _reviewed(drill, card, passed))


def _reviewed(drill: Drill, card: Card | None, passed: bool) -> Card:
    moment = now()
    memory = fsrs.Card(card_id=0, due=moment)
    if card:
        memory = fsrs.Card(
            card_id=0,
            state=fsrs.State.Review,
            stability=card.stability,
            difficulty=card.difficulty,
            due=card.due,
            last_review=min(card.reviewed, moment),  # another machine's clock may be ahead
        )
    rating = fsrs.Rating.Good if passed else fsrs.Rating.Again
    memory, _ = _SCHEDULER.review_card(memory, rating, moment)
    assert memory.stability is not None and memory.difficulty is not None
    drill = card.drill if card else drill
    return Card(drill, moment, memory.due, memory.stability, memory.difficulty)
