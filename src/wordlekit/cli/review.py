"""`wordle review`."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from typer import Argument, Option

from wordlekit.analysis.review import typed_record
from wordlekit.cli import options
from wordlekit.cli.drawing import painter_for, show
from wordlekit.cli.logs import game_in_picture
from wordlekit.cli.options import ListOptions, PuzzleOptions, RuleOptions, with_option_groups
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.screens import run_full_screen
from wordlekit.cli.streams import (
    can_show,
    choose,
    confirm,
    is_full_screen_possible,
    is_interactive,
    notice,
    show_json,
)
from wordlekit.core.errors import InputError, WordleError
from wordlekit.core.notation import Notation
from wordlekit.core.record import GameRecord, WordSource
from wordlekit.core.rules import Mode, Rules
from wordlekit.engine.solver import Solver
from wordlekit.files.pictures.read_picture import is_picture
from wordlekit.journal.importing import why_no_day
from wordlekit.journal.journal import ConflictError, Journal
from wordlekit.play.setup import Setup
from wordlekit.real.calendar import describe, read_puzzle
from wordlekit.real.game import fits, with_answer
from wordlekit.real.weights import lexicon_of
from wordlekit.render.play import share_text
from wordlekit.render.review import review_report


@with_option_groups
def review(
    *,
    guesses: Annotated[
        list[str] | None,
        Argument(metavar="GUESS", help="The words of a game played anywhere, or a screenshot."),
    ] = None,
    answer: Annotated[
        str | None,
        Option(metavar="WORD[,WORD]", help="One for each board. Default: the last guess."),
    ] = None,
    real: PuzzleOptions,
    save: Annotated[bool, Option("--save", help="Keep it among your games.")] = False,
    overwrite: Annotated[
        bool, Option("--replace", help="With --save, replace that day's saved game.")
    ] = False,
    plain: Annotated[bool, Option("--plain", help="Print the review, as in a pipe.")] = False,
    share: Annotated[
        bool, Option("--share", help="Print the grid to share, with the likely words left.")
    ] = False,
    past_answers: options.PastAnswers = False,
    pool: options.Guesses = None,
    mode: RuleOptions,
    boards: options.Boards = 1,
    length: options.Length = None,
    symbols: options.Symbols = Notation.symbols,
    as_json: options.Json = False,
    lists: ListOptions,
) -> None:
    """See what each guess of a game cost, and why.

    Without guesses it asks for them on a terminal, and in a pipe takes your last game of play.
    """
    if share and as_json:
        raise InputError("Choose --share or --json, not both.")
    notation, rules, journal = Notation(symbols), mode.rules(boards), Journal()
    puzzle, words = real.load(lists, length, rules), options.split_commas(guesses)
    number = puzzle.number if puzzle else None
    is_full_screen = is_full_screen_possible() and not (plain or as_json or share)

    if guesses and is_picture(guesses[0]):
        options.require_real_game("A picture", lists, length, rules)
        record = _finished_game_in(guesses, rules, answer)
        if is_full_screen and not save:
            _enter_real_game(number, rules, record)
            return
        record = _on_a_day(record, number, journal, save=save)
    elif words and puzzle:
        record = typed_record(puzzle.lexicon, words, answer, rules)
        record = replace(record, source=WordSource(), puzzle=number)
        if not answer:
            record = _with_recorded_answer(record, journal, save=save)
    elif words:
        setup = Setup(lists.word_source(length), rules)
        record = replace(typed_record(setup.lexicon, words, answer, rules), source=setup.source)
        if save and record.is_standard:
            raise InputError("--save needs the day of the game. Add --today or --puzzle.")
    elif save:
        raise InputError("--save needs the guesses, or a screenshot.")
    else:
        saved = journal.real_game(puzzle.number) if puzzle else None
        if is_full_screen and not answer and not (saved and saved.guesses):
            if puzzle:
                _enter_real_game(number, rules)
            else:
                _enter_game(Setup(lists.word_source(length), rules))
            return
        has_game_options = length or boards > 1 or (mode, lists) != (RuleOptions(), ListOptions())
        if has_game_options or (answer and not puzzle):
            raise InputError("Those options need the guesses too: wordle review crane moist guano")
        record = _saved_game(saved, puzzle.number, answer) if puzzle else _last_game(journal)

    lexicon = puzzle.lexicon if puzzle else lexicon_of(record, journal.answers())
    painter = painter_for(lexicon.alphabet, notation)
    for word in dict.fromkeys([*record.guesses, *record.answers]):
        if word not in lexicon:
            notice(f"{painter.upper(word)} is not in the word list; it is taken as typed.")
    if not record.over and (share or (save and not record.is_standard)):
        purpose = "save" if save else "share"
        raise InputError(f"That game is not finished. Give all its guesses to {purpose} it.")
    if save:
        _save(journal, record, overwrite=overwrite)
    if share:
        print(share_text(record, painter, emoji=can_show("🟩"), counted_in=lexicon))
    elif is_full_screen:
        from wordlekit.tui.review import ReviewPage

        run_full_screen(lambda: ReviewPage(record, Solver(guesses=pool), past_answers=past_answers))
    else:
        with ProgressBar("Reviewing"):
            result = journal.review(record, Solver(guesses=pool), past_answers=past_answers)
        if as_json:
            show_json(result.to_json(), lexicon.alphabet)
        else:
            show(review_report(result, painter))


def _enter_real_game(puzzle: int | None, rules: Rules, picture: GameRecord | None = None) -> None:
    from wordlekit.tui.review_entry import ReviewEntryScreen

    hard = rules.mode is Mode.HARD
    run_full_screen(partial(ReviewEntryScreen, puzzle, hard=hard, picture=picture))


def _enter_game(setup: Setup) -> None:
    from wordlekit.tui.entry import EntryScreen

    if GameRecord(rules=setup.rules, source=setup.source).is_standard:
        _enter_real_game(None, setup.rules)
    else:
        run_full_screen(partial(EntryScreen, setup))


def _finished_game_in(paths: list[str], rules: Rules, answer: str | None) -> GameRecord:
    if len(paths) > 1:
        raise InputError("Review one picture at a time. To save several: wordle games import")
    record = game_in_picture(paths[0])
    if not record.over:
        raise InputError(
            "That game is not finished. For help with it, give the picture to: wordle solve"
        )
    if answer and not fits(record, answer.lower()):
        raise InputError("The colours in the picture do not fit that --answer.")
    return with_answer(replace(record, rules=rules), answer and answer.lower())


def _on_a_day(
    record: GameRecord, puzzle: int | None, journal: Journal, *, save: bool
) -> GameRecord:
    """A picture's game with its puzzle. A won game that is not saved can do without one."""
    days = journal.possible_days(record) if puzzle is None else [puzzle]
    if len(days) != 1 and not save and record.answers:
        return record
    if len(days) != 1 and is_interactive():
        named = {describe(day): day for day in [*days, *([] if days else [journal.today])]}
        reply = choose(f"{why_no_day(record, days)} Choose one, or type its date:", list(named))
        days = [named[reply] if reply in named else read_puzzle(reply)]
    if len(days) != 1:
        raise InputError(f"{why_no_day(record, days)} Name it with --today or --puzzle.")
    record, recorded = replace(record, puzzle=days[0]), journal.answer(days[0])
    if recorded and fits(record, recorded.word):
        return with_answer(record, recorded.word)
    if recorded and not save:
        raise InputError(
            f"That game does not fit the answer of {describe(days[0])}. Check the day."
        )
    if not record.answers:
        raise InputError(f"The answer of {describe(days[0])} is not known. Give --answer.")
    return record


def _with_recorded_answer(typed: GameRecord, journal: Journal, *, save: bool) -> GameRecord:
    """`typed` takes its last guess for the answer. The record may know better."""
    assert typed.puzzle is not None
    recorded = journal.answer(typed.puzzle)
    words = replace(typed, answers=(), feedback=(), won=None, score=None)
    if recorded and fits(words, recorded.word):
        return with_answer(words, recorded.word)
    if save and len(words.guesses) == words.rules.rounds:
        raise InputError("A game of that length may be a loss, so --save needs --answer.")
    if recorded and not save:  # saving says itself what disagrees, and offers to replace it
        raise InputError(
            f"That game is not finished: it does not end with the answer of "
            f"{describe(typed.puzzle)}. Give all its guesses, or another --answer."
        )
    return typed


def _saved_game(saved: GameRecord | None, puzzle: int, answer: str | None) -> GameRecord:
    if saved is None or not saved.guesses:
        raise WordleError(f"No guesses are saved for {describe(puzzle)}. Give them in order.")
    if answer and not fits(saved, answer.lower()):
        raise InputError(f"Your saved game of {describe(puzzle)} does not fit that --answer.")
    if not (answer or saved.answers):
        raise WordleError(f"The answer of {describe(puzzle)} is not known. Give --answer.")
    return with_answer(saved, answer and answer.lower())


def _last_game(journal: Journal) -> GameRecord:
    if last := journal.last_played(finished=True):
        return last
    raise WordleError("No game is finished yet. Play one, or give its guesses in order.")


def _save(journal: Journal, record: GameRecord, *, overwrite: bool) -> None:
    try:
        journal.add(record, replace=overwrite)
    except ConflictError as conflict:
        if not (is_interactive() and confirm(f"{conflict} Replace it with this one?")):
            raise InputError(f"{conflict} To replace it, add --replace.") from None
        journal.add(record, replace=True)
    day = "" if record.puzzle is None else f" of {describe(record.puzzle)}"
    notice(f"Your game{day} is saved.")
