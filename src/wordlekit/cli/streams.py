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
    """A logging handler that prints each message as a notice."""

    def emit(self, record: logging.LogRecord) -> None:
        notice(record.getMessage())


def prepare_streams() -> None:
    """Make the streams safe for any character, and send the library's notices to stderr."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    logger = logging.getLogger("wordlekit")
    logger.setLevel(logging.INFO)
    logger.handlers = [_Notices()]


def notice(message: str) -> None:
    """Print a message on stderr, with the arguments that it names spelt as options."""
    with suppress(OSError):
        sys.stdout.flush()  # so that the two streams stay in order
    with suppress(OSError):
        print(with_options(message), file=sys.stderr, flush=True)


def report_problems(problems: Sequence[str], most: int) -> None:
    """Print up to `most` problems as notices, and count the rest."""
    for problem in problems[:most]:
        notice(problem)
    if unshown := problems[most:]:
        notice(f"And {counted(len(unshown), 'more problem')}.")


def show_json(value: object, alphabet: Alphabet | None = None) -> None:
    """Print a value as one line of JSON.

    It goes straight to stdout, since Rich would wrap it. Escapes keep it whole in any encoding.
    """
    if alphabet and alphabet.writing.spellings:  # final forms, as the list wrote them
        value = json.loads(alphabet.writing.spell_all(json.dumps(value, ensure_ascii=False)))
    print(json.dumps(value, ensure_ascii=sys.stdout.encoding.lower() != "utf-8"))


def show_words(text: str) -> None:
    """Print words. If the stream's encoding would lose letters, they go out as UTF-8."""
    if not can_show(text) and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    sys.stdout.write(text)


def can_show(text: str) -> bool:
    """Return whether the encoding of stdout has every character of the text."""
    return text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding) == text


def is_interactive() -> bool:
    """Return whether both stdin and stdout are terminals."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def is_full_screen_possible() -> bool:
    """Return whether all three streams are on a terminal that can draw the full screen."""
    is_dumb = os.environ.get("TERM") in ("dumb", "unknown")
    return is_interactive() and sys.stderr.isatty() and not is_dumb and can_show("▄🟩")


def ask(prompt: str) -> str | None:
    """Prompt for a line and return it stripped, or None at the end of the input."""
    line = _read_from_terminal(prompt) if is_interactive() else _read_from_pipe(prompt)
    if line is None:
        return None
    if len(line) > MAX_LINE:
        raise InputError(f"Too long: a line takes at most {MAX_LINE:,} characters.")
    return line.lstrip("\ufeff").strip()


def ask_until_taken(prompt: str, take: Callable[[str], bool]) -> bool:
    """Give each line to `take` until that returns True. Return False if the user leaves.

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


def _read_from_terminal(prompt: str) -> str | None:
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


def _read_from_pipe(prompt: str) -> str | None:
    print(prompt, end="", flush=True)
    line = sys.stdin.buffer.readline(4 * MAX_LINE + 8)  # a character has up to four bytes
    rest = line
    while rest and not rest.endswith(b"\n"):  # the rest of an overlong line is never held whole
        rest = sys.stdin.buffer.readline(1 << 16)
    print()  # a pipe echoes nothing
    return _decode_line(line).rstrip("\r\n") if line else None


def _decode_line(line: bytes) -> str:
    """Decode a line from a pipe, as UTF-8 if possible.

    Windows takes a pipe for the local code page, though most programs send UTF-8.
    """
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode(sys.stdin.encoding, "replace")


def confirm(question: str) -> bool:
    """Ask a question, and return whether the reply is yes."""
    return (ask(f"{question} [y/N] ") or "").lower() in ("y", "yes")


def choose(question: str, choices: Sequence[str]) -> str:
    """List the choices, and return the one whose number or beginning is typed.

    Anything else comes back as it was typed.
    """
    for number, choice in enumerate(choices[:_MOST_LISTED], 1):
        print(f"{number:3}  {printable(choice, 70)}")
    typed = ask(f"{question} ") or ""
    numbered = {str(number): choice for number, choice in enumerate(choices, 1)}
    exact = {choice.lower(): choice for choice in choices}
    if chosen := numbered.get(typed) or exact.get(typed.lower()):
        return chosen
    matches = [choice for choice in choices if typed and choice.lower().startswith(typed.lower())]
    return matches[0] if len(matches) == 1 else typed
