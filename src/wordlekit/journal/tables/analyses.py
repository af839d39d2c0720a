"""Results that took long to work out, and can be worked out again, such as reviews."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from wordlekit.home.failures import GARBLED, ignoring_cache_failures
from wordlekit.journal.tables.database import Database


def stored_results(db: Database, keys: Mapping[str, str]) -> dict[str, Any]:
    """Return the cached result of each subject in `keys` whose stored key still matches."""
    results = {}
    for subject, key, result in db.read("SELECT * FROM analyses"):
        if keys.get(subject) == key:
            with suppress(*GARBLED):
                results[subject] = json.loads(result)
    return results


def store_results(db: Database, results: Mapping[str, Any], keys: Mapping[str, str]) -> None:
    """Cache each subject's result with its key. A failure to write is only a warning."""
    rows = [(subject, keys[subject], json.dumps(result)) for subject, result in results.items()]
    with ignoring_cache_failures():
        db.write("REPLACE INTO analyses VALUES (?, ?, ?)", *rows)
