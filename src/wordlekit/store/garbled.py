"""A stored game that makes no sense stays in the file, and takes no other game with it."""

import logging
from functools import cache

from wordlekit.core.errors import counted

GARBLED = ValueError, TypeError, AttributeError, IndexError  # what senseless values raise

_log = logging.getLogger(__name__)


@cache  # so that it is said once
def report_garbled(games: int) -> None:
    if games:
        _log.warning(f"The history has {counted(games, 'damaged game')}, kept but not counted.")
