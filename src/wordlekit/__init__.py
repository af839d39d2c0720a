"""Wordle in the terminal, with a solver. The names in `__all__` are the public API.

They load on first use, so that importing the package loads neither NumPy nor Numba.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wordlekit.core.version import __version__ as __version__

if TYPE_CHECKING:
    from wordlekit.analysis.judging import Judgement
    from wordlekit.analysis.review import Review, RowReview, judge_guess, review, review_game
    from wordlekit.core.errors import (
        IllegalGuessError,
        InputError,
        MalformedGuessError,
        NoStrategyError,
        WordleError,
    )
    from wordlekit.core.game import Game, Outcome
    from wordlekit.core.grading import Row, filter_candidates, grade
    from wordlekit.core.lexicon import Lexicon
    from wordlekit.core.position import Position
    from wordlekit.core.record import GameRecord
    from wordlekit.core.rules import Mode, Rules
    from wordlekit.core.validator import validate_guess
    from wordlekit.engine.feedback_table import feedback_table
    from wordlekit.engine.results import Suggestion
    from wordlekit.engine.solver import Solver
    from wordlekit.files.logs.read_log import read_log
    from wordlekit.files.pictures.read_picture import read_picture
    from wordlekit.journal.importing import import_logs
    from wordlekit.journal.journal import Journal
    from wordlekit.journal.lexicons import load_lexicon
    from wordlekit.study.bot import bot_strategy
    from wordlekit.study.comparison import Plan, autogame, compare
    from wordlekit.study.openers import Opener, OpenerRanking, prove_openers, rank_openers
    from wordlekit.study.run import GameResult, Run

__all__ = [
    "Game",
    "GameRecord",
    "GameResult",
    "IllegalGuessError",
    "InputError",
    "Journal",
    "Judgement",
    "Lexicon",
    "MalformedGuessError",
    "Mode",
    "NoStrategyError",
    "Opener",
    "OpenerRanking",
    "Outcome",
    "Plan",
    "Position",
    "Review",
    "Row",
    "RowReview",
    "Rules",
    "Run",
    "Solver",
    "Suggestion",
    "WordleError",
    "autogame",
    "bot_strategy",
    "compare",
    "feedback_table",
    "filter_candidates",
    "grade",
    "import_logs",
    "judge_guess",
    "load_lexicon",
    "prove_openers",
    "rank_openers",
    "read_log",
    "read_picture",
    "review",
    "review_game",
    "validate_guess",
]

_MODULES = {
    "study.bot": ("bot_strategy",),
    "analysis.judging": ("Judgement",),
    "study.run": ("GameResult", "Run"),
    "study.comparison": ("Plan", "autogame", "compare"),
    "study.openers": ("Opener", "OpenerRanking", "prove_openers", "rank_openers"),
    "analysis.review": ("Review", "RowReview", "judge_guess", "review", "review_game"),
    "core.record": ("GameRecord",),
    "files.logs.read_log": ("read_log",),
    "files.pictures.read_picture": ("read_picture",),
    "journal.importing": ("import_logs",),
    "journal.journal": ("Journal",),
    "core.errors": (
        "IllegalGuessError",
        "InputError",
        "MalformedGuessError",
        "NoStrategyError",
        "WordleError",
    ),
    "core.game": ("Game", "Outcome"),
    "core.grading": ("Row", "filter_candidates", "grade"),
    "core.lexicon": ("Lexicon",),
    "core.position": ("Position",),
    "core.rules": ("Mode", "Rules"),
    "core.validator": ("validate_guess",),
    "engine.feedback_table": ("feedback_table",),
    "engine.results": ("Suggestion",),
    "engine.solver": ("Solver",),
    "journal.lexicons": ("load_lexicon",),
}


def __getattr__(name: str) -> object:
    """Import a public name from its module when it is asked for."""
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"wordlekit.{module}"), name)
    raise AttributeError(f"module 'wordlekit' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
