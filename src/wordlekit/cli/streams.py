"""The standard streams: results on stdout; notices, progress and errors on stderr."""

import io
import json
import logging
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

from wordlekit.core.alphabet import Alphabet
from wordlekit.core.errors import InputError, counted, printable
from wordlekit.render.messages import with_options

_MOST_LISTED = 30  # choices
MAX_LINE = 1000  # characters at a prompt


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        notice(record.getMessage())


def prepare_streams() -> None:
    """Make the streams safe for any character, and send the library's notices to stderr."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    logger = logging.getLogger("wordlekit")
    logger.setLevel(logging.INFO)
    logger.handlers = [_Notices()]


def notice(message: str) -> None:
    with suppress(OSError):
        sys.stdout.flush()  # so that the two streams stay in order
    with suppress(OSError):
        print(with_options(message), file=sys.stderr, flush=True)


def report_problems(problems: Sequence[str], most: int) -> None:
    for problem in problems[:most]:
        notice(problem)
    if unshown := problems[most:]:
        notice(f"And {counted(len(unshown), 'more problem')}.")


def show_json(value: object, alphabet: Alphabet | None = None) -> None:
    """Straight to stdout, since Rich would wrap it. Escapes keep it whole in any encoding."""
    if alphabet and alphabet.writing.spellings:  # final forms, as the list wrote them
        value = json.loads(alphabet.writing.spell_all(json.dumps(value, ensure_ascii=False)))
    print(json.dumps(value, ensure_ascii=sys.stdout.encoding.lower() != "utf-8"))


def show_words(text: str) -> None:
    """Print words. If the stream's encoding would lose letters, they go out as UTF-8."""
    if not can_show(text) and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    sys.stdout.write(text)


def can_show(text: str) -> bool:
    return text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding) == text


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def is_full_screen_possible() -> bool:
    is_dumb = os.environ.get("TERM") in ("dumb", "unknown")
    return is_interactive() and sys.stderr.isatty() and not is_dumb and can_show("▄🟩")


def ask(prompt: str) -> str | None:
    """A line from the user, or None at the end of the input."""
    line = _edited_line(prompt) if is_interactive() else _piped_line(prompt)
    if line and len(line) > MAX_LINE:
        raise InputError(f"Too long: a line takes at most {MAX_LINE:,} characters.")
    return line and line.lstrip("\ufeff").strip()


def ask_until_taken(prompt: str, take: Callable[[str], bool]) -> bool:
    """Give each line to `take` until that returns True. False if the user leaves.

    An InputError from `take` is shown, and costs the user nothing.
    """
    while True:
        try:
            line = ask(prompt)
            if line is None or line.lower() == ":quit":
                return False
            if line and take(line):
                return True
        except InputError as refusal:
            notice(str(refusal))


def _edited_line(prompt: str) -> str | None:
    with suppress(ImportError):
        import readline  # noqa: F401 (gives `input` line editing and a history)
    try:
        return input(prompt)
    except EOFError:
        print()
        return None
    except KeyboardInterrupt:
        print()
        raise


def _piped_line(prompt: str) -> str | None:
    print(prompt, end="", flush=True)
    line = rest = sys.stdin.buffer.readline(4 * MAX_LINE + 8)  # a character has up to four bytes
    while rest and not rest.endswith(b"\n"):  # the rest of an overlong line is never held whole
        rest = sys.stdin.buffer.readline(1 << 16)
    print()  # a pipe echoes nothing
    return _decoded(line).rstrip("\r\n") if line else None


def _decoded(line: bytes) -> str:
    """Windows takes a pipe for the local code page, though most programs send UTF-8."""
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode(sys.stdin.encoding, "replace")


def confirm(question: str) -> bool:
    return (ask(f"{question} [y/N] ") or "").lower() in ("y", "yes")


def choose(question: str, choices: Sequence[str]) -> str:
    """The choice whose number or beginning is typed. Anything else comes back as it was typed."""
    for number, choice in enumerate(choices[:_MOST_LISTED], 1):
        print(f"{number:3}  {printable(choice, 70)}")
    typed = ask(f"{question} ") or ""
    begun = [choice for choice in choices if typed and choice.lower().startswith(typed.lower())]
    numbered = {str(number): choice for number, choice in enumerate(choices, 1)}
    exact = {choice.lower(): choice for choice in choices}
    return (
        numbered.get(typed) or exact.get(typed.lower()) or (begun[0] if len(begun) == 1 else typed)
    )
