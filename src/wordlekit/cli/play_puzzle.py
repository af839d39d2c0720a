"""`wordle play --today` and `--puzzle`: open a real puzzle, and fetch its word if need be."""

from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.streams import ask, is_interactive
from wordlekit.core.rules import Mode
from wordlekit.journal.online import OfflineError, may_fetch
from wordlekit.play.real_puzzle import begin_puzzle, open_offline
from wordlekit.play.session import Session
from wordlekit.render.play import FETCH_NOTE, FETCH_QUESTION
from wordlekit.store.failures import despite_failure
from wordlekit.store.history import History
from wordlekit.store.settings import save_settings, settings_for_a_game

_REPLIES = {"y": True, "yes": True, "n": False, "no": False}


def puzzle_session(history: History, puzzle: int, mode: Mode) -> Session:
    if session := open_offline(history, puzzle, mode):
        return session
    allowed = may_fetch(settings_for_a_game().online)
    if allowed is None and is_interactive():
        allowed = _ask_permission()
    if not allowed:
        raise OfflineError(puzzle)
    from wordlekit.journal.answer_service import fetch_answer

    with ProgressBar("Fetching the puzzle"):
        answer = fetch_answer(puzzle)
    return begin_puzzle(history, puzzle, mode, answer)


def _ask_permission() -> bool | None:
    """A yes or a no is remembered. Anything else allows nothing, and is not."""
    print(FETCH_NOTE)
    allowed = _REPLIES.get((ask(f"{FETCH_QUESTION} [y/n] ") or "").lower())
    if allowed is not None:
        despite_failure(lambda: save_settings(online=allowed), None)
    return allowed
