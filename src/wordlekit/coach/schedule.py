"""When to ask a position again, by the spaced repetition of FSRS."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta

import fsrs

from wordlekit.journal.drills import Card, Drill, DrillKind
from wordlekit.journal.journal import Journal

# Without learning steps a position never returns the same day, when its word is still in mind.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def due_day(card: Card) -> date:
    """Return the local day on which a card is due.

    It is due for all of that day, so that a daily round may come at any hour.
    """
    return card.due.astimezone().date()


def due_cards(cards: Iterable[Card], today: date) -> list[Card]:
    """Return the cards that are due by `today`, the longest overdue first."""
    return sorted((card for card in cards if due_day(card) <= today), key=lambda card: card.due)


def record(journal: Journal, drill: Drill, *, passed: bool) -> None:
    """Store whether a drill was passed, and schedule it again.

    A generated position joins the schedule only when it is failed.
    """

    def updated(card: Card | None) -> Card | None:
        if card or not passed or drill.kind is DrillKind.MISTAKES:
            return _reschedule(
                drill, card, passed, datetime.fromtimestamp(journal.home.clock(), UTC)
            )
        return None

    journal.update_card(drill.key, updated)


def _reschedule(drill: Drill, card: Card | None, passed: bool, moment: datetime) -> Card:
    """Return a drill's card as FSRS schedules it after a pass or a failure at `moment`."""
    memory = fsrs.Card(card_id=0, due=moment)
    if card:
        # FSRS counts whole periods of 24 hours, and a drill is due by the calendar.
        days = (moment.astimezone().date() - card.reviewed.astimezone().date()).days
        memory = fsrs.Card(
            card_id=0,
            state=fsrs.State.Review,
            stability=card.stability,
            difficulty=card.difficulty,
            due=card.due,
            last_review=moment - timedelta(max(0, days)),  # another machine's clock may be ahead
        )
    rating = fsrs.Rating.Good if passed else fsrs.Rating.Again
    memory, _ = _SCHEDULER.review_card(memory, rating, moment)
    assert memory.stability is not None and memory.difficulty is not None
    drill = card.drill if card else drill
    return Card(drill, moment, memory.due, memory.stability, memory.difficulty)
