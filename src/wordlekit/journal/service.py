"""Fetch real answers from the New York Times's unofficial service, one day at a time.

No message quotes a reply, which could hold today's word. The modules for the network are slow to
import, so they are imported where they are used.
"""

import json
import logging
import os
import threading
from concurrent.futures import Future
from http import HTTPStatus

from wordlekit.core.errors import InputError, WordleError, printable
from wordlekit.core.version import __version__
from wordlekit.engine.results import Progress
from wordlekit.journal.journal import Journal
from wordlekit.real.answers import AnswerSource, gaps, read_real_word
from wordlekit.real.calendar import date_of, describe

_log = logging.getLogger(__name__)
TIMES_ADDRESS = "https://www.nytimes.com/svc/wordle/v2"
ADDRESS_VARIABLE = "WORDLE_ANSWERS_URL"
TIME_LIMIT = 10  # seconds for one day, from looking up the host to the last byte
SIZE_LIMIT = 16_384  # bytes; a reply has about 130
_CERTIFICATE_ADVICE = (
    "Check the clock and the system's certificates. On macOS, run Install Certificates.command "
    "in Python's folder."
)


class ServiceError(WordleError):
    """A puzzle's answer could not be fetched."""

    def __init__(self, puzzle: int, cause: str, way_out: str = "Try again later.") -> None:
        super().__init__(f"Could not fetch {describe(puzzle)}: {cause}. {way_out}")


class OfflineError(WordleError):
    """A puzzle's answer is not in the record, and fetching it is not allowed."""

    def __init__(self, puzzle: int) -> None:
        super().__init__(
            f"The word of {describe(puzzle)} is not in the record. "
            "To allow fetching it: wordle settings --online"
        )


def service_address() -> str:
    """Return the service's base URL, which an environment variable may override."""
    return (os.environ.get(ADDRESS_VARIABLE) or TIMES_ADDRESS).rstrip("/")


def may_fetch(online: bool | None) -> bool | None:
    """Return whether answers may be fetched, or None if the user has yet to be asked.

    `online` is the user's setting. An address in the environment counts as consent.
    """
    return True if os.environ.get(ADDRESS_VARIABLE) else online


def missing_puzzles(journal: Journal) -> list[int]:
    """Return the puzzles before today's whose answer is unknown, or rests on the user's game."""
    answers = journal.answers_with_sources().items()
    sure = {n: answer.word for n, answer in answers if answer.source is not AnswerSource.GAME}
    return [puzzle for gap in gaps(sure, journal.today) for puzzle in gap]


def update_record(journal: Journal, puzzles: list[int], progress: Progress) -> None:
    """Fetch and store the answers of these puzzles.

    Those that have come are stored even after a failure or an interruption.
    """
    fetched = {}
    try:
        for puzzle in puzzles:
            fetched[puzzle] = fetch_answer(puzzle, journal.today)
            progress(len(fetched), len(puzzles))
    finally:
        if fetched:
            journal.add_fetched(fetched)
            if len(fetched) < len(puzzles):
                _log.info(f"Added {len(fetched):,} of {len(puzzles):,} missing answers.")


def fetch_answer(puzzle: int, todays: int) -> str:
    """Fetch one puzzle's answer, or raise ServiceError. `todays` is today's puzzle."""
    from http.client import HTTPException, InvalidURL
    from ssl import SSLCertVerificationError
    from urllib.error import URLError

    if puzzle > todays:  # the service might give it away
        raise InputError(f"{describe(puzzle).capitalize()} is not out yet.")
    try:
        status, body = _get_in_time(f"{service_address()}/{date_of(puzzle)}.json")
    except TimeoutError:
        raise ServiceError(puzzle, f"no reply came within {TIME_LIMIT} seconds") from None
    except OSError as error:
        reason = error.reason if isinstance(error, URLError) else error
        if isinstance(reason, SSLCertVerificationError):
            cause = f"its certificate cannot be checked ({printable(reason.verify_message, 60)})"
            raise ServiceError(puzzle, cause, _CERTIFICATE_ADVICE) from None
        cause = f"no connection ({printable(getattr(reason, 'strerror', None) or reason, 60)})"
        raise ServiceError(puzzle, cause, "Check the network, and try again.") from None
    except (ValueError, InvalidURL):
        raise ServiceError(puzzle, "the address is wrong", f"Check {ADDRESS_VARIABLE}.") from None
    except HTTPException:
        raise ServiceError(puzzle, "the reply is broken") from None
    return _parse_reply(status, body, puzzle)


def _parse_reply(status: int, body: bytes, puzzle: int) -> str:
    """Validate the service's reply, and return the answer in it."""
    if HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST:
        raise ServiceError(puzzle, f"the service redirects elsewhere (HTTP {status})")
    if status != HTTPStatus.OK:
        raise ServiceError(puzzle, f"the service refused (HTTP {status})")
    if len(body) > SIZE_LIMIT:
        raise ServiceError(puzzle, "the reply is too large")
    try:
        reply = json.loads(body)
        day = reply["print_date"]
        answer = read_real_word(reply["solution"])
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise ServiceError(puzzle, "the reply is not a puzzle") from None
    if day != str(date_of(puzzle)):
        raise ServiceError(puzzle, "the reply is for another day")
    return answer


def _get_in_time(url: str) -> tuple[int, bytes]:
    """Return a URL's status and body, or raise TimeoutError after `TIME_LIMIT` seconds.

    A socket's time-out starts anew with each byte, so the total is timed from another thread.
    """
    reply: Future[tuple[int, bytes]] = Future()

    def work() -> None:
        try:
            reply.set_result(_get(url))
        except Exception as error:
            reply.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return reply.result(TIME_LIMIT)


def _get(url: str) -> tuple[int, bytes]:
    """Return a URL's status and body, without following redirects."""
    from urllib import request

    if not url.startswith(("http://", "https://")):
        raise ValueError("not a web address")
    opener = request.OpenerDirector()  # it has no handler for redirects
    for handler in (request.ProxyHandler(), request.HTTPHandler(), request.HTTPSHandler()):
        opener.add_handler(handler)
    opener.add_handler(request.UnknownHandler())  # for a kind of proxy that urllib lacks
    opener.addheaders = [("User-Agent", f"wordlekit/{__version__}")]
    with opener.open(url, timeout=2 * TIME_LIMIT) as response:
        return response.status, response.read(SIZE_LIMIT + 1)
