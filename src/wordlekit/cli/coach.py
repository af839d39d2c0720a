"""`wordle coach`."""

from typing import Annotated

from typer import Option

from wordlekit.cli import options, user
from wordlekit.cli.drawing import painter_for, show
from wordlekit.cli.options import ListOptions, PuzzleOptions, RuleOptions, with_option_groups
from wordlekit.cli.progress import ANALYSING, ProgressBar
from wordlekit.cli.streams import notice, show_json
from wordlekit.coach import habits
from wordlekit.coach.second_guesses import second_guesses
from wordlekit.core.errors import InputError
from wordlekit.core.game import Game
from wordlekit.core.position import Position
from wordlekit.core.rules import Rules
from wordlekit.engine.solver import Solver
from wordlekit.render.advice import puzzle_note
from wordlekit.render.coach import SecondGuessesReport, coach_report, habits_to_work_on


@with_option_groups
def coach(
    *,
    opener: Annotated[
        str | None, Option(metavar="WORD", help="Show what to play second after this opener.")
    ] = None,
    hard: Annotated[
        bool, Option("--hard", help="Second guesses for hard mode, or only hard games.")
    ] = False,
    past_answers: options.PastAnswers = False,
    language: options.Language = None,
    real: PuzzleOptions,
    as_json: options.Json = False,
) -> None:
    """See which of your habits cost you guesses."""
    rules = RuleOptions(hard=hard).rules()
    if opener is not None:
        if past_answers:
            raise InputError("For second guesses that know past answers, give --today or --puzzle.")
        show_second_guesses(opener, real, ListOptions(language), rules, as_json)
        return
    if real != PuzzleOptions():
        raise InputError("--today and --puzzle choose the day for second guesses. Add --opener.")
    language = options.chosen_language(language)
    with ProgressBar(ANALYSING) as bar:
        coaching = habits.coach(
            user.journal(),
            Solver(),
            bar.update,
            hard=hard,
            past_answers=past_answers,
            language=language,
        )
    if as_json:
        show_json(coaching.to_json())
        return
    in_language = options.language_argument(language)
    show(coach_report(coaching, in_language))
    if to_work_on := habits_to_work_on(coaching):
        print(f"To practise: wordle train{in_language}")
        if any(example.puzzle is not None for habit in to_work_on for example in habit.examples):
            option = " --past-answers" if past_answers else ""
            print(f"To see an example: wordle review --puzzle N{option}")


def show_second_guesses(
    opener: str, real: PuzzleOptions, lists: ListOptions, rules: Rules, as_json: bool
) -> None:
    """Search for what to play second after `opener`, and print the result."""
    puzzle = real.load(lists, None, rules)
    lexicon = puzzle.lexicon if puzzle else lists.lexicon(None)
    with ProgressBar("Searching second guesses") as bar:
        result = second_guesses(Solver(), Position(lexicon, Game(rules)), opener, bar.update)
    if puzzle:
        notice(puzzle_note(puzzle))
    if as_json:
        show_json(result.to_json(), lexicon.alphabet)
    else:
        show(SecondGuessesReport(result, painter_for(lexicon.alphabet)))
