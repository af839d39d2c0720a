"""Results that took long to work out. Each is kept with a key, and serves while that matches."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from wordlekit.store.database import transaction
from wordlekit.store.failures import GARBLED, only_a_cache


def stored_results(keys: Mapping[str, str]) -> dict[str, Any]:
    """The results for these subjects whose keys still match."""
    found = {}
    with transaction() as connection:
        for subject, key, result in connection.execute("SELECT * FROM analyses"):
            if keys.get(subject) == key:
                with suppress(*GARBLED):
                    found[subject] = json.loads(result)
    return found


def store_results(results: Mapping[str, Any], keys: Mapping[str, str]) -> None:
    rows = [(subject, keys[subject], json.dumps(result)) for subject, result in results.items()]
    with only_a_cache(), transaction(writes=True) as connection:
        connection.executemany("REPLACE INTO analyses VALUES (?, ?, ?)", rows)
