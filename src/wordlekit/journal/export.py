"""The whole history as one document, for a backup or a move to another machine."""

from typing import Any

from wordlekit.core.errors import WordleError, counted
from wordlekit.files.logs.game_json import EXPORT_FORMAT, EXPORT_VERSION
from wordlekit.store.database import transaction
from wordlekit.store.failures import report_garbled
from wordlekit.store.history import History
from wordlekit.store.past import own_answers
from wordlekit.store.real_games import stored_games


def export_history(*, replaces_a_file: bool = False) -> dict[str, Any]:
    """An export that is empty, or lacks damaged games, may not replace what could be a backup."""
    with transaction():
        document: dict[str, Any] = {
            "format": EXPORT_FORMAT,
            "version": EXPORT_VERSION,
            "games": [game.to_json() for game in stored_games().values()],
            "past_answers": own_answers(),
            **History().export(),
        }
        exported = len(document["games"]) + len(document["played"])
        damaged = History().count_rows() - exported
    if replaces_a_file and (damaged or not (exported or document["past_answers"])):
        state = f"has {counted(damaged, 'damaged game')}" if damaged else "is empty"
        raise WordleError(
            f"The history {state}, so the existing file may hold more and is not replaced. "
            "Name a new file."
        )
    report_garbled(damaged)
    return document
