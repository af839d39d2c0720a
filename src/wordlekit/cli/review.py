"""`wordle review`."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from rich.text import Text
from typer import Argument, Option

from wordlekit.analysis.review import typed_record
from wordlekit.cli import options, user
from wordlekit.cli.drawing import painter_for, show
from wordlekit.cli.logs import screenshot_in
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
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.notation import Notation
from wordlekit.core.record import GameRecord
from wordlekit.core.rules import Mode, Rules
from wordlekit.core.validator import read_word
from wordlekit.engine.solver import Solver
from wordlekit.files.pictures.read_picture import Screenshot, is_picture
from wordlekit.journal.placing import Purpose
from wordlekit.journal.questions import YES, Question
from wordlekit.play.setup import Setup
from wordlekit.real.calendar import describe
from wordlekit.real.evidence import Evidence
from wordlekit.real.weights import lexicon_of, real_dictionary, uses_past_answers
from wordlekit.render.play import share_text
from wordlekit.render.review import full_review_report, review_report
from wordlekit.render.theme import Painter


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
    yes: options.Yes = False,
    plain: Annotated[bool, Option("--plain", help="Print the review, as in a pipe.")] = False,
    full: Annotated[
        bool, Option("--full", help="Print every turn in detail, and the solver's own game.")
    ] = False,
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
    options.at_most_one(share=share, json=as_json)
    options.at_most_one(share=share, full=full)
    notation = Notation(symbols)
    rules = mode.rules(boards)
    puzzle = real.number(lists, length, rules)
    words = options.split_commas(guesses)
    is_full_screen = is_full_screen_possible() and not (plain or full or as_json or share)
    # These are read now, so that nothing can fail once the game is saved.
    past = user.journal().answers()
    theme = user.settings().theme
    place = partial(_placed, puzzle=puzzle, answer=answer, save=save, overwrite=overwrite, yes=yes)

    if guesses and is_picture(guesses[0]):
        options.require_real_game("A picture", lists, length, rules)
        picture = _only_screenshot(guesses, may_lack_words=save)
        if is_full_screen and picture.record.over and not (save or answer):
            _enter_real_game(puzzle, rules, picture)
            return
        record = place(replace(picture.record, rules=rules), picture.evidence)
        if not record.guesses:
            return
    elif words and puzzle is not None:
        typed = [read_word(word, real_dictionary()) for word in words]
        record = place(_real_game_of(typed, rules, puzzle), Evidence())
    elif words:
        record = _typed_game(Setup(lists.word_source(length), rules), words, answer, save=save)
    elif save:
        raise InputError("--save needs the guesses, or a screenshot.")
    else:
        saved = None if puzzle is None else user.journal().real_game(puzzle)
        if is_full_screen and not answer and not (saved and saved.guesses):
            _enter_game(puzzle, rules, lists, length)
            return
        has_game_options = length or boards > 1 or (mode, lists) != (RuleOptions(), ListOptions())
        if has_game_options or (answer and puzzle is None):
            raise InputError("Those options need the guesses too: wordle review crane moist guano")
        record = _last_game() if puzzle is None else place(_with_words(saved, puzzle), Evidence())

    if is_full_screen:
        from wordlekit.tui.review import ReviewPage

        run_full_screen(lambda: ReviewPage(record, Solver(guesses=pool), past_answers=past_answers))
        return

    lexicon = record.source.lexicon()
    painter = painter_for(lexicon.alphabet, notation, theme)
    for word in dict.fromkeys([*record.guesses, *record.answers]):
        if word not in lexicon_of(record, past):
            notice(f"{painter.upper(word)} is not in the word list; it is taken as typed.")
    if share:
        if uses_past_answers(record, past_answers):
            lexicon = lexicon_of(record, past)
        _print_share(record, lexicon, painter)
        return
    with ProgressBar("Reviewing"):
        result = user.journal().review(record, Solver(guesses=pool), past_answers=past_answers)
    if as_json:
        show_json(result.to_json(), lexicon.alphabet)
    elif full:
        show(full_review_report(result, painter))
    else:
        show(review_report(result, painter), Text("For every turn, add --full.", "dim"))


def _print_share(record: GameRecord, lexicon: Lexicon, painter: Painter) -> None:
    if not record.over:
        raise InputError("That game is not finished. Give all its guesses to share it.")
    print(share_text(record, painter, user.home(), emoji=can_show("🟩"), counted_in=lexicon))


def _placed(
    record: GameRecord,
    evidence: Evidence,
    *,
    puzzle: int | None,
    answer: str | None,
    save: bool,
    overwrite: bool,
    yes: bool,
) -> GameRecord:
    """Have the journal place a real game, and put its questions to the user."""
    given = read_word(answer, real_dictionary()) if answer else None
    evidence = replace(evidence, puzzle=puzzle, answer=given, may_replace=overwrite)
    purpose = Purpose.REVIEW | Purpose.SAVE if save else Purpose.REVIEW
    journal = user.journal()
    while isinstance(placed := journal.place(record, evidence, purpose), Question):
        evidence = placed.inference if yes and placed.inference else _reply_to(placed)
    if save:
        notice(f"Your game of {describe(placed.puzzle or 0)} is saved.")
    return placed


def _reply_to(question: Question) -> Evidence:
    if not is_interactive():
        raise question.refusal()
    if question.takes_yes_or_no:
        return question.reply(YES if confirm(question.text) else "")
    print(question.problem)
    return question.reply(choose(question.prompt, list(question.choices)))


def _real_game_of(guesses: list[str], rules: Rules, puzzle: int) -> GameRecord:
    if rules.rounds and len(guesses) > rules.rounds:
        raise InputError(f"The game is over after row {rules.rounds}. Check the words.")
    return GameRecord(guesses, rules=rules, puzzle=puzzle)


def _typed_game(setup: Setup, words: list[str], answer: str | None, *, save: bool) -> GameRecord:
    record = replace(typed_record(setup.lexicon, words, answer, setup.rules), source=setup.source)
    if not save:
        return record
    if record.is_standard:
        raise InputError("--save needs the day of the game. Add --today or --puzzle.")
    if not record.over:
        raise InputError("That game is not finished. Give all its guesses to save it.")
    user.journal().add(record)
    notice("Your game is saved.")
    return record


def _enter_real_game(puzzle: int | None, rules: Rules, picture: Screenshot | None = None) -> None:
    from wordlekit.tui.review_entry import ReviewEntryScreen

    hard = rules.mode is Mode.HARD
    run_full_screen(partial(ReviewEntryScreen, puzzle, hard=hard, picture=picture))


def _enter_game(puzzle: int | None, rules: Rules, lists: ListOptions, length: int | None) -> None:
    from wordlekit.tui.entry import EntryScreen

    if puzzle is None:
        setup = Setup(lists.word_source(length), rules)
        if not GameRecord(rules=rules, source=setup.source).is_standard:
            run_full_screen(partial(EntryScreen, setup))
            return
    _enter_real_game(puzzle, rules)


def _only_screenshot(paths: list[str], *, may_lack_words: bool) -> Screenshot:
    if len(paths) > 1:
        raise InputError("Review one picture at a time. To save several: wordle games import")
    return screenshot_in(paths[0], may_lack_words=may_lack_words)


def _with_words(saved: GameRecord | None, puzzle: int) -> GameRecord:
    if saved is None or not saved.guesses:
        raise WordleError(f"No guesses are saved for {describe(puzzle)}. Give them in order.")
    return saved


def _last_game() -> GameRecord:
    if last := user.journal().last_played(finished=True):
        return last
    raise WordleError("No game is finished yet. Play one, or give its guesses in order.")
