"""`wordle review`."""

from dataclasses import dataclass, replace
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
from wordlekit.real.answers import PastAnswers
from wordlekit.real.calendar import describe
from wordlekit.real.evidence import Evidence
from wordlekit.real.weights import lexicon_of, real_dictionary, uses_past_answers
from wordlekit.render.play import share_text
from wordlekit.render.review import full_review_report, review_report
from wordlekit.render.theme import Painter


@dataclass(frozen=True)
class _Request:
    """The options that say which game to review, and whether to save it."""

    guesses: list[str]  # as typed, or the path of a screenshot
    answer: str | None
    puzzle: int | None
    rules: Rules
    rule_options: RuleOptions
    lists: ListOptions
    length: int | None
    save: bool
    overwrite: bool
    yes: bool

    @property
    def words(self) -> list[str]:
        """The guesses, split at any commas."""
        return options.split_commas(self.guesses)

    @property
    def has_game_options(self) -> bool:
        """Whether any option sets the rules or the words."""
        return (
            self.length is not None
            or self.rules.boards > 1
            or self.rule_options != RuleOptions()
            or self.lists != ListOptions()
        )

    def setup(self) -> Setup:
        """Load the word list, and return the kind of game that the options describe."""
        return Setup(self.lists.word_source(self.length), self.rules)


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
    request = _Request(
        guesses=guesses or [],
        answer=answer,
        puzzle=real.number(lists, length, rules),
        rules=rules,
        rule_options=mode,
        lists=lists,
        length=length,
        save=save,
        overwrite=overwrite,
        yes=yes,
    )
    is_full_screen = is_full_screen_possible() and not (plain or full or as_json or share)
    # These are read now, so that nothing can fail once the game is saved.
    past = user.journal().answers()
    theme = user.settings().theme

    record = _game_to_review(request, is_full_screen=is_full_screen)
    if record is None:
        return
    if is_full_screen:
        from wordlekit.tui.review import ReviewPage

        run_full_screen(lambda: ReviewPage(record, Solver(guesses=pool), past_answers=past_answers))
        return

    lexicon = record.source.lexicon()
    painter = painter_for(lexicon.alphabet, notation, theme)
    _warn_about_unknown_words(record, past, painter)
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


def _game_to_review(request: _Request, *, is_full_screen: bool) -> GameRecord | None:
    """Return the game from a screenshot, the typed guesses or the journal. Save it if asked to.

    None means that there is nothing more to do: an entry screen has taken the game, or it was saved
    without its words.
    """
    if request.guesses and is_picture(request.guesses[0]):
        return _game_from_picture(request, is_full_screen=is_full_screen)
    if request.guesses and request.puzzle is not None:
        return _typed_real_game(request)
    if request.guesses:
        return _typed_game(request)
    if request.save:
        raise InputError("--save needs the guesses, or a screenshot.")
    return _saved_game(request, is_full_screen=is_full_screen)


def _game_from_picture(request: _Request, *, is_full_screen: bool) -> GameRecord | None:
    """Return the game in a screenshot, or None if the entry screen took it or it has no words."""
    options.require_real_game("A picture", request.lists, request.length, request.rules)
    if len(request.guesses) > 1:
        raise InputError("Review one picture at a time. To save several: wordle games import")
    picture = screenshot_in(request.guesses[0], may_lack_words=request.save)
    if is_full_screen and picture.record.over and not (request.save or request.answer):
        _open_real_game_entry(request, picture)
        return None
    record = _place(replace(picture.record, rules=request.rules), picture.evidence, request)
    return record if record.guesses else None


def _typed_real_game(request: _Request) -> GameRecord:
    """Return the typed guesses as a game of the real puzzle, and save it if asked to."""
    rules = request.rules
    guesses = [read_word(word, real_dictionary()) for word in request.words]
    if rules.rounds and len(guesses) > rules.rounds:
        raise InputError(f"The game is over after row {rules.rounds}. Check the words.")
    return _place(GameRecord(guesses, rules=rules, puzzle=request.puzzle), Evidence(), request)


def _typed_game(request: _Request) -> GameRecord:
    """Return the typed guesses as a game of no particular day, and save it if asked to."""
    setup = request.setup()
    record = typed_record(setup.lexicon, request.words, request.answer, setup.rules)
    record = replace(record, source=setup.source)
    if not request.save:
        return record
    if record.is_standard:
        raise InputError("--save needs the day of the game. Add --today or --puzzle.")
    if not record.over:
        raise InputError("That game is not finished. Give all its guesses to save it.")
    user.journal().add(record)
    notice("Your game is saved.")
    return record


def _saved_game(request: _Request, *, is_full_screen: bool) -> GameRecord | None:
    """Return the puzzle's saved game or, without a puzzle, the last finished game.

    The full screen asks for the guesses instead, unless the puzzle's are saved or an answer is
    given. The result is then None.
    """
    puzzle = request.puzzle
    saved = None if puzzle is None else user.journal().real_game(puzzle)
    if is_full_screen and not request.answer and not (saved and saved.guesses):
        _open_entry_screen(request)
        return None
    if request.has_game_options or (request.answer and puzzle is None):
        raise InputError("Those options need the guesses too: wordle review crane moist guano")
    if puzzle is None:
        return _last_finished_game()
    if saved is None or not saved.guesses:
        raise WordleError(f"No guesses are saved for {describe(puzzle)}. Give them in order.")
    return _place(saved, Evidence(), request)


def _last_finished_game() -> GameRecord:
    if last := user.journal().last_played(finished=True):
        return last
    raise WordleError("No game is finished yet. Play one, or give its guesses in order.")


def _place(record: GameRecord, evidence: Evidence, request: _Request) -> GameRecord:
    """Have the journal settle a real game's day and answer, and save the game if asked to.

    The journal's questions go to the user.
    """
    answer = read_word(request.answer, real_dictionary()) if request.answer else None
    evidence = replace(
        evidence, puzzle=request.puzzle, answer=answer, may_replace=request.overwrite
    )
    purpose = (Purpose.REVIEW | Purpose.SAVE) if request.save else Purpose.REVIEW
    journal = user.journal()
    outcome = journal.place(record, evidence, purpose)
    while isinstance(outcome, Question):
        evidence = outcome.inference if request.yes and outcome.inference else _ask_user(outcome)
        outcome = journal.place(record, evidence, purpose)
    if request.save:
        notice(f"Your game of {describe(outcome.puzzle or 0)} is saved.")
    return outcome


def _ask_user(question: Question) -> Evidence:
    """Return the evidence that the user's reply gives. Without a terminal, raise an error."""
    if not is_interactive():
        raise question.refusal()
    if question.takes_yes_or_no:
        return question.reply(YES if confirm(question.text) else "")
    print(question.problem)
    return question.reply(choose(question.prompt, list(question.choices)))


def _open_entry_screen(request: _Request) -> None:
    """Open the screen for typing in a game: that for a variant, or that for a real game."""
    from wordlekit.tui.entry import EntryScreen

    if request.puzzle is None:
        setup = request.setup()
        if not GameRecord(rules=request.rules, source=setup.source).is_standard:
            run_full_screen(partial(EntryScreen, setup))
            return
    _open_real_game_entry(request)


def _open_real_game_entry(request: _Request, picture: Screenshot | None = None) -> None:
    from wordlekit.tui.review_entry import ReviewEntryScreen

    hard = request.rules.mode is Mode.HARD
    run_full_screen(partial(ReviewEntryScreen, request.puzzle, hard=hard, picture=picture))


def _warn_about_unknown_words(record: GameRecord, past: PastAnswers, painter: Painter) -> None:
    lexicon = lexicon_of(record, past)
    for word in dict.fromkeys([*record.guesses, *record.answers]):
        if word not in lexicon:
            notice(f"{painter.upper(word)} is not in the word list; it is taken as typed.")


def _print_share(record: GameRecord, lexicon: Lexicon, painter: Painter) -> None:
    """Print the grid to share, with the likely words of `lexicon` left after each row."""
    if not record.over:
        raise InputError("That game is not finished. Give all its guesses to share it.")
    print(share_text(record, painter, user.home(), emoji=can_show("🟩"), counted_in=lexicon))
