"""`wordle play`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from wordlekit.cli import options
from wordlekit.cli.options import ListOptions, RuleOptions, at_most_one, with_option_groups
from wordlekit.cli.screens import run_full_screen
from wordlekit.cli.terminal import is_full_screen_possible
from wordlekit.core.errors import InputError, printable
from wordlekit.core.notation import Notation
from wordlekit.core.wordlist import BUNDLED
from wordlekit.store.settings import ThemeName, load_settings


@with_option_groups
def play(
    *,
    daily: Annotated[bool, Option("--daily", help="Play today's puzzle.")] = False,
    resume: Annotated[bool, Option("--continue", help="Go on with an unfinished game.")] = False,
    seed: Annotated[
        int | None, Option(metavar="N", help="The same seed gives the same word.")
    ] = None,
    answer: Annotated[
        list[str] | None, Option(metavar="WORD", help="Practise on this word; one for each board.")
    ] = None,
    mode: RuleOptions,
    boards: options.Boards = 1,
    absurd: options.Absurd = False,
    length: options.Length = None,
    plain: Annotated[bool, Option("--plain", help="Play line by line, as in a pipe.")] = False,
    theme: Annotated[
        ThemeName | None, Option(help="For this game only; see wordle settings.")
    ] = None,
    symbols: options.Symbols = Notation.symbols,
    lists: ListOptions,
) -> None:
    """Play a game."""
    from wordlekit.cli.play_lines import play_lines
    from wordlekit.play import setup
    from wordlekit.store.history import History

    at_most_one(daily=daily, answer=answer or None, seed=seed, **{"continue": resume})
    notation, rules, history = Notation(symbols), mode.rules(boards, absurd), History()
    if resume:
        if (mode, lists, boards, absurd, length) != (RuleOptions(), ListOptions(), 1, False, None):
            raise InputError("--continue keeps the game's own rules and words. Drop the others.")
        session = setup.resume(history)
    else:
        words = None if lists.words == BUNDLED else _label(lists.words)
        kind = setup.Setup(lists.lexicon(length), rules, words, _label(lists.answers))
        if daily:
            session = kind.daily(history)
        elif answer:
            session = kind.practise(history, options.split_commas(answer))
        else:
            session = kind.draw(history, seed)
    if plain or not is_full_screen_possible():
        play_lines(session, notation, theme)
    else:
        from wordlekit.tui.game import GameScreen

        settings = load_settings()
        run_full_screen(
            lambda: GameScreen(session), replace(settings, theme=theme or settings.theme)
        )


def _label(source: str | None) -> str | None:
    """A list's name without its folder, which is no one else's business in a shared result."""
    return source and printable(Path(source).name)
