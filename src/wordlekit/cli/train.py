"""`wordle train`."""

from typing import Annotated

from rich.text import Text
from typer import Option

from wordlekit.cli import options, user
from wordlekit.cli.drawing import painter_for, show
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.screens import run_full_screen
from wordlekit.cli.streams import ask_until_taken, is_full_screen_possible
from wordlekit.coach.exercises import Exercise
from wordlekit.coach.rounds import ROUND_SIZE, Round, RoundOptions
from wordlekit.core.errors import InputError
from wordlekit.core.languages import read_language
from wordlekit.journal.drills import DrillKind
from wordlekit.render import train as words
from wordlekit.render.keyboard import LettersLeft
from wordlekit.render.play import marks_legend
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import PlayedRows

_MOST_POSITIONS = 100
_COMMANDS = "Type a guess, or :show, :skip, :quit or :help."


def train(
    kind: Annotated[
        DrillKind | None, Option(help="Only positions of this kind. Default: a mix.")
    ] = None,
    opener: Annotated[
        str | None,
        Option(metavar="WORD", help="Only games that open with this word. Default: your usual."),
    ] = None,
    size: Annotated[
        int, Option("-n", metavar="N", min=1, max=_MOST_POSITIONS, help="Positions in the round.")
    ] = ROUND_SIZE,
    seed: Annotated[
        int | None, Option(metavar="N", help="The same seed generates the same positions.")
    ] = None,
    hard: Annotated[bool, Option("--hard", help="Only positions in hard mode.")] = False,
    language: options.Language = None,
    plain: Annotated[bool, Option("--plain", help="Train line by line, as in a pipe.")] = False,
) -> None:
    """Practise on your own mistakes, traps and endgames."""

    settings = user.settings(in_a_game=True)
    language = read_language(language or settings.language)
    training = Round(RoundOptions(kind, opener, size, seed, hard, language), user.journal())
    if plain or not is_full_screen_possible():
        _train_by_lines(training, painter_for(training.lexicon.alphabet, theme=settings.theme))
        show(words.summary_text(training.summary()))
    else:
        from wordlekit.tui.train import TrainScreen

        screen = TrainScreen(training)
        run_full_screen(lambda: screen, settings)
        if screen.training.asked:
            show(words.summary_text(screen.training.summary()))


def _train_by_lines(training: Round, painter: Painter) -> None:
    while True:
        exercise = _next_exercise(training)
        if exercise is None:
            break
        if training.asked == 1:
            show(Text(words.RULE), marks_legend(painter), Text(_COMMANDS), Text())
        drill = exercise.drill
        heading = f"{training.asked}/{training.options.size}. {words.title(drill)}"
        show(Text(heading, "bold"), PlayedRows(drill.game, painter))
        show(LettersLeft(drill.game, painter), Text(words.task(exercise)))
        goes_on = _take_answer(training, exercise, painter)
        show(Text())
        if not goes_on:
            return
    if not training.asked:
        show(Text(words.nothing_to_ask(training)))


def _next_exercise(training: Round) -> Exercise | None:
    with ProgressBar("Finding a position"):
        return training.solver.pool.run(training.advance)


def _take_answer(training: Round, exercise: Exercise, painter: Painter) -> bool:
    """Ask until the position is answered or skipped. Return False if the user leaves."""

    def take(line: str) -> bool:
        command = line.lower()
        if command in ("?", ":help"):
            show(Text(words.HELP), Text(_COMMANDS))
            return False
        if command == ":skip":
            training.skip()
            return True
        if command.startswith(":") and command != ":show":
            raise InputError(f"There is no such command. {_COMMANDS}")
        guess = None if command == ":show" else training.read_guess(exercise, line)
        verdict = training.solver.pool.run(lambda: training.answer(exercise, guess))
        show(words.verdict_view(verdict, exercise, painter))
        return True

    return ask_until_taken("Your guess: ", take)
