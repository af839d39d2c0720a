"""`wordle settings`."""

from dataclasses import replace
from typing import Annotated, Any

from typer import Option

from wordlekit.cli import user
from wordlekit.cli.options import language_option
from wordlekit.core.errors import printable
from wordlekit.core.languages import LANGUAGES, read_language
from wordlekit.home.settings import HelperWords, ThemeName, save_settings

_HELP = {True: "suggestions", False: "only nudges", None: "not chosen yet"}
_ONLINE = {True: "yes", False: "no", None: "ask first"}


def settings(
    language: Annotated[str | None, language_option("The real puzzle stays English.")] = None,
    theme: Annotated[ThemeName | None, Option(help="The colours of every command.")] = None,
    animation: Annotated[
        bool | None, Option("--animation/--no-animation", help="Whether tiles turn over.")
    ] = None,
    show_words: Annotated[
        bool | None,
        Option(
            "--show-words/--no-show-words",
            help="Whether the helper gives suggestions, or only nudges.",
        ),
    ] = None,
    guesses: Annotated[
        HelperWords | None, Option(help="The words that the helper suggests.")
    ] = None,
    online: Annotated[
        bool | None,
        Option("--online/--offline", help="Whether a game may fetch a real puzzle's word."),
    ] = None,
    share_counts: Annotated[
        bool | None,
        Option(
            "--share-counts/--no-share-counts",
            help="Whether a shared result counts the likely words left after each row.",
        ),
    ] = None,
    timer: Annotated[
        bool | None, Option("--timer/--no-timer", help="Whether new games are timed.")
    ] = None,
) -> None:
    """Show or change your preferences."""
    given: dict[str, Any] = {
        "language": None if language is None else read_language(language),
        "theme": theme,
        "animation": animation,
        "show_words": show_words,
        "guesses": guesses,
        "online": online,
        "share_counts": share_counts,
        "timer": timer,
    }
    changes = {name: value for name, value in given.items() if value is not None}
    old = user.settings()
    new = replace(old, **changes)
    if new != old:
        save_settings(user.home(), **changes)
    print(f"Language: {LANGUAGES[new.language].name}")
    print(f"Theme: {new.theme}")
    print(f"Animation: {'on' if new.animation else 'off'}")
    print(f"Timer: {'on' if new.timer else 'off'}")
    print(f"The helper gives: {_HELP[new.show_words]}")
    print(f"Words that it suggests: {new.guesses}")
    print(f"Fetch a real puzzle's word: {_ONLINE[new.online]}")
    print(f"Counts in a shared result: {'yes' if new.share_counts else 'no'}")
    print(f"Data folder: {printable(user.home().folder)}")
