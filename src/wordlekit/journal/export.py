"""The whole history as one document, for a backup or a move to another machine."""

import logging
from typing import Any

from wordlekit.core.errors import WordleError, counted
from wordlekit.files.logs.json_log import EXPORT_FORMAT, EXPORT_VERSION
from wordlekit.real.calendar import describe
from wordlekit.store.answers import known_answers, own_answers
from wordlekit.store.database import transaction
from wordlekit.store.drills import stored_cards
from wordlekit.store.failures import report_garbled
from wordlekit.store.games import History
from wordlekit.store.real_games import stored_games

_log = logging.getLogger(__name__)


def export_history(*, replaces_a_file: bool = False) -> dict[str, Any]:
    """An export that is empty, or lacks damaged games, may not replace what could be a backup."""
    with transaction():
        document: dict[str, Any] = {
            "format": EXPORT_FORMAT,
            "version": EXPORT_VERSION,
            "games": [game.to_json() for game in stored_games().values()],
            "past_answers": own_answers(),
            **History().export(),
            "drills": [card.to_json() for card in stored_cards().values()],
        }
        exported = len(document["games"]) + len(document["played"])
        damaged = History().count_rows() - exported
        document["played"] = _without_spoilers(document["played"])
    is_empty = not any(document[part] for part in ("games", "played", "past_answers", "drills"))
    if replaces_a_file and (damaged or is_empty):
        state = f"has {counted(damaged, 'damaged game')}" if damaged else "is empty"
        raise WordleError(
            f"The history {state}, so the existing file may hold more and is not replaced. "
            "Name a new file."
        )
    report_garbled(damaged)
    return document


def _without_spoilers(played: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """An unfinished game of a real puzzle is left out while the record lacks its word."""
    past, kept = known_answers(), []
    for row in played:
        if row["puzzle"] is None or row["finished"] or row["puzzle"] in past:
            kept.append(row)
        else:
            name = describe(row["puzzle"])
            _log.info(f"Your unfinished game of {name} is left out, as it would show the word.")
    return kept
