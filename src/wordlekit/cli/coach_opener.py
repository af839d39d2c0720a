"""`wordle coach --opener`."""

from wordlekit.cli.drawing import painter_for, show
from wordlekit.cli.options import ListOptions, PuzzleOptions
from wordlekit.cli.progress import ProgressBar
from wordlekit.cli.streams import notice, show_json
from wordlekit.coach.second_guesses import second_guesses
from wordlekit.core.game import Game
from wordlekit.core.loader import build_lexicon
from wordlekit.core.position import Position
from wordlekit.core.rules import Rules
from wordlekit.engine.solver import Solver
from wordlekit.render.advice import puzzle_note
from wordlekit.render.second_guesses import SecondGuessesReport


def show_second_guesses(opener: str, real: PuzzleOptions, rules: Rules, as_json: bool) -> None:
    puzzle = real.load(ListOptions(), None, rules)
    lexicon = puzzle.lexicon if puzzle else build_lexicon()
    with ProgressBar("Searching second guesses") as bar:
        result = second_guesses(Solver(), Position(lexicon, Game(rules)), opener, bar.update)
    if puzzle:
        notice(puzzle_note(puzzle))
    if as_json:
        show_json(result.to_json(), lexicon.alphabet)
    else:
        show(SecondGuessesReport(result, painter_for(lexicon.alphabet)))
