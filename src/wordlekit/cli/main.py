"""The entry point: run a command, turn whatever ends it into an exit status, and leave."""

import gc
import os
import re
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, NoReturn

from wordlekit.core.errors import InputError, WordleError, WrongLengthError, printable

if TYPE_CHECKING:
    from wordlekit.home.home import Home

# Exit statuses
FAILED = 1
BAD_USAGE = 2
INTERRUPTED = 130


def main() -> NoReturn:
    """Run the command that the arguments name, and end the process with its exit status."""
    # Start-up makes a great many objects and no garbage, so collect far less often.
    gc.set_threshold(200_000, 20, 20)
    # A thread that comes back from a kernel would wait 5 ms for the interpreter lock.
    sys.setswitchinterval(0.0003)
    # NumPy would start threads for linear algebra, of which there is none here.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = INTERRUPTED
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, KeyboardInterrupt):
            stream.flush()
    # Everything is saved by now. A normal exit would wait for a compile that Ctrl-C cut short.
    os._exit(status)


def _with_dashed_colours_joined(arguments: list[str]) -> list[str]:
    """Return the arguments with colours that start with a dash joined to their guess.

    In `solve crane --yg-`, the colours would otherwise pass for an option.
    """
    joined: list[str] = []
    for argument in arguments:
        is_colours = re.fullmatch(r"-[-_.,gybx012]{2,}", argument.lower())
        follows_a_guess = len(joined) > 1 and joined[0] == "solve" and joined[-1].isalpha()
        if is_colours and follows_a_guess:
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def run(arguments: list[str], home: "Home | None" = None) -> int:
    """Run a command, by default in the user's home, and return its exit status."""
    # The imports are here so that Ctrl-C during them shows no traceback.
    import typer

    from wordlekit.cli.app import app
    from wordlekit.cli.streams import notice, prepare_streams
    from wordlekit.cli.user import at_home

    prepare_streams()
    try:
        with at_home(home):
            status = app(
                _with_dashed_colours_joined(arguments),
                prog_name="wordle",
                standalone_mode=False,
                windows_expand_args=False,
            )
        sys.stdout.flush()
        return status if isinstance(status, int) else 0
    except WordleError as error:
        way_out = " For other words, give --length." if isinstance(error, WrongLengthError) else ""
        notice("\n".join([f"{error}{way_out}", *getattr(error, "__notes__", [])]))
        return BAD_USAGE if isinstance(error, InputError) else FAILED
    except typer.TyperException as error:
        command = getattr(getattr(error, "ctx", None), "command_path", "wordle")
        notice(f"{printable(error.format_message(), 300)}\nSee: {command} --help")
        return BAD_USAGE
    except SystemExit as leaving:  # shell completion, or a closed pipe
        return leaving.code if isinstance(leaving.code, int) else FAILED
    except BrokenPipeError:
        return FAILED
    except OSError as error:
        where = f"{printable(error.filename)}: " if error.filename else ""
        notice(f"{where}{error.strerror or error}. Check the disk and its permissions.")
        return FAILED
    except MemoryError:
        notice("Out of memory. Use a shorter word list, or fewer games.")
        return FAILED
    except Exception as error:
        from wordlekit.cli.crash import report_crash

        with at_home(home):
            report_crash(error)
        return FAILED
