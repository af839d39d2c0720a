"""`wordle play`."""

from dataclasses import replace
from datetime import date
from typing import Annotated

from typer import Option

from wordlekit.cli import options, user
from wordlekit.cli.options import ListOptions, RuleOptions, at_most_one, with_option_groups
from wordlekit.cli.play_lines import play_lines
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.screens import run_full_screen
from wordlekit.cli.streams import ask, is_full_screen_possible, is_interactive
from wordlekit.core.errors import InputError, quoted
from wordlekit.core.languages import LANGUAGES, read_language
from wordlekit.core.notation import Notation
from wordlekit.core.rules import Mode, Rules
from wordlekit.home.failures import despite_failure
from wordlekit.home.settings import ThemeName, save_settings
from wordlekit.journal.journal import Journal
from wordlekit.play import setup
from wordlekit.play.challenge import challenge_code, read_challenge
from wordlekit.play.daily import daily_number
from wordlekit.play.session import Session
from wordlekit.real.calendar import read_puzzle, todays_puzzle
from wordlekit.render.play import FETCH_NOTE, FETCH_QUESTION, play_command

_REPLIES = {"y": True, "yes": True, "n": False, "no": False}


@with_option_groups
def play(
    *,
    daily: Annotated[
        bool, Option("--daily", help="Play our own daily puzzle, also on several boards.")
    ] = False,
    day: Annotated[
        str | None,
        Option("--date", metavar="DATE", help="Play an earlier daily, such as 2026-03-01."),
    ] = None,
    today: Annotated[
        bool, Option("--today", help="Play today's real puzzle. Its word is fetched online.")
    ] = False,
    puzzle: Annotated[str | None, options.puzzle_option("Play that day's real puzzle.")] = None,
    resume: Annotated[bool, Option("--continue", help="Go on with an unfinished game.")] = False,
    seed: Annotated[
        int | None, Option(metavar="N", help="The same seed gives the same word.")
    ] = None,
    answer: Annotated[
        list[str] | None, Option(metavar="WORD", help="Practise on this word; one for each board.")
    ] = None,
    challenge: Annotated[
        str | None, Option(metavar="CODE", help="Play the word that a friend has set.")
    ] = None,
    make_challenge: Annotated[
        str | None, Option(metavar="WORD", help="Print a command that sets a friend this word.")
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
    daily = daily or day is not None
    others = {
        "continue": resume,
        "make-challenge": make_challenge,
        "today": today,
        "puzzle": puzzle,
    }
    at_most_one(daily=daily, answer=answer or None, seed=seed, challenge=challenge, **others)
    secrets = options.split_commas(answer if make_challenge is None else [make_challenge])
    if challenge is not None:
        words, language = read_challenge(challenge)
        secrets = list(words)
        lists = _lists_for_challenge(lists, language)
        boards = len(secrets)
        length = length or len(secrets[0])
    notation = Notation(symbols)
    rules = mode.rules(boards, absurd)
    journal = user.journal()
    if resume:
        if (mode, lists, boards, absurd, length) != (RuleOptions(), ListOptions(), 1, False, None):
            raise InputError("--continue keeps the game's own rules and words. Drop the others.")
        session = setup.resume(journal)
    elif today or puzzle is not None:
        option = "--today" if today else "--puzzle"
        options.require_real_game(option, lists, length, rules)
        if not rules.has_usual_rounds:
            raise InputError(f"The real game has six guesses. Drop --rounds, or {option}.")
        number = todays_puzzle(user.home().today) if puzzle is None else read_puzzle(puzzle)
        session = puzzle_session(journal, number, rules.mode)
    else:
        kind = setup.Setup(lists.word_source(length, in_a_game=True), rules)
        if daily:
            session = kind.daily(journal, None if day is None else daily_number(_read_date(day)))
        elif secrets:
            session = kind.practise(journal, secrets)
        else:
            session = kind.draw(journal, seed)
    settings = user.settings(in_a_game=True)
    settings = replace(settings, theme=theme or settings.theme)
    if make_challenge is not None:
        code = challenge_code(tuple(session.record.answers), session.record.source.language)
        print(play_command(session.record, "--challenge", code))
    elif plain or not is_full_screen_possible():
        play_lines(session, notation, settings.theme)
    else:
        from wordlekit.tui.game import GameScreen

        run_full_screen(lambda: GameScreen(session), settings)


def _lists_for_challenge(lists: ListOptions, language: str) -> ListOptions:
    """Return the list options in a challenge's language, whatever the settings say."""
    if lists.language is not None and read_language(lists.language) != language:
        raise InputError(f"That challenge is in {LANGUAGES[language].name}. Drop --language.")
    return lists if lists.words else replace(lists, language=language)


def _read_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise InputError(f"{quoted(text)} is no date. Write it like 2026-03-01.") from None


def puzzle_session(journal: Journal, puzzle: int, mode: Mode) -> Session:
    """Return a session of a real puzzle, and fetch its word if that is needed and allowed."""
    from wordlekit.journal.service import OfflineError, fetch_answer, may_fetch

    if session := setup.open_offline(journal, puzzle, mode):
        return session
    allowed = may_fetch(user.settings(in_a_game=True).online)
    if allowed is None and is_interactive():
        allowed = _ask_permission()
    if not allowed:
        raise OfflineError(puzzle)
    with ProgressBar("Fetching the puzzle"):
        answer = fetch_answer(puzzle, journal.today)
    return setup.Setup(rules=Rules(mode)).real_puzzle(journal, puzzle, answer, fetched=True)


def _ask_permission() -> bool | None:
    """Ask whether the puzzle may be fetched, and save a yes or a no in the settings.

    Any other reply gives None, which allows nothing and is not saved.
    """
    print(FETCH_NOTE)
    reply = ask(f"{FETCH_QUESTION} [y/n] ") or ""
    allowed = _REPLIES.get(reply.lower())
    if allowed is not None:
        despite_failure(lambda: save_settings(user.home(), online=allowed), None)
    return allowed
