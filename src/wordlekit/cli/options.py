"""The options that mean the same in every command."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass, replace
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from wordlekit.cli import user
from wordlekit.cli.streams import notice
from wordlekit.core.errors import InputError, printable
from wordlekit.core.languages import ENGLISH, LANGUAGE_LISTS, LANGUAGES, read_language
from wordlekit.core.lexicon import MAX_LENGTH, MIN_LENGTH, Lexicon
from wordlekit.core.loader import BUNDLED, DEFAULT_LENGTH, build_lexicon
from wordlekit.core.record import WordSource
from wordlekit.core.rules import MAX_BOARDS, MAX_ROUNDS, Mode, Rules
from wordlekit.core.wordlist import WordList
from wordlekit.engine.effort import LEVELS
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.files.lists import language_list, open_lists
from wordlekit.files.reading import DateOrder, ReadOptions
from wordlekit.real.answers import LENGTH
from wordlekit.real.calendar import read_puzzle, todays_puzzle
from wordlekit.real.weights import RealPuzzle, real_puzzle

STRATEGY_HELP = (
    "best (the default), optimal, entropy, minimax, most-groups, frequency, coverage, random, "
    "typical, or FILE.py:NAME."
)


def length_option(help_text: str) -> Any:
    """Return the --length option, with this help text."""
    return Option("--length", metavar="N", min=MIN_LENGTH, max=MAX_LENGTH, help=help_text)


def puzzle_option(help_text: str) -> Any:
    """Return the --puzzle option, with this help text."""
    return Option("--puzzle", metavar="N|DATE", help=help_text)


def language_option(help_text: str) -> Any:
    """Return the --language option, whose help lists the codes before this text."""
    return Option("--language", metavar="CODE", help=f"{', '.join(LANGUAGES)}. {help_text}")


Language = Annotated[str | None, language_option("Default: as in wordle settings.")]
Length = Annotated[
    int | None,
    length_option("Letters in a word; 4 to 8 are bundled. Default: 5, or a list's only length."),
]
Boards = Annotated[
    int, Option("--boards", metavar="N", help=f"Words to find at once, up to {MAX_BOARDS}.")
]
Absurd = Annotated[
    bool, Option("--absurd", help="Play against a host that dodges for as long as it can.")
]
Symbols = Annotated[
    str, Option("--symbols", metavar="GYB", help="The characters for green, yellow and grey.")
]
Strategy = Annotated[str | None, Option("--strategy", metavar="S", help=STRATEGY_HELP)]
Threads = Annotated[
    int | None, Option("--threads", metavar="N", min=1, max=256, help="Default: every core.")
]
Effort = Annotated[
    int,
    Option(
        "--effort",
        metavar="N",
        min=min(LEVELS),
        max=max(LEVELS),
        help="How hard best searches. More is slower, and takes larger lists.",
    ),
]
Guesses = Annotated[
    GuessPool | None,
    Option(
        "--guesses",
        help="Suggest any word, only familiar ones, or only possible answers. "
        "Default: familiar in solve and in other languages, otherwise all.",
    ),
]
Sheet = Annotated[
    str | None, Option("--sheet", metavar="S", help="A workbook's sheet: a name or a number.")
]
Encoding = Annotated[
    str | None, Option("--encoding", metavar="E", help="A file's encoding, such as cp1251.")
]
DateOrderOption = Annotated[
    DateOrder | None, Option("--date-order", help="Whether 03/02/2026 starts with the day.")
]
PastAnswers = Annotated[
    bool, Option("--past-answers", help="Judge real games as one who knows the earlier answers.")
]
Yes = Annotated[
    bool, Option("--yes", help="Accept a day or a result that had to be inferred, without asking.")
]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]


@dataclass(frozen=True)
class FileOptions:
    """The options that say how to read a file of words."""

    column: Annotated[
        str | None,
        Option("--column", metavar="C", help="A file's column of words: a name, a number or all."),
    ] = None
    weight_column: Annotated[
        str | None,
        Option("--weight-column", metavar="C", help="The column that says how likely a word is."),
    ] = None
    sheet: Sheet = None
    encoding: Encoding = None

    @property
    def reading(self) -> ReadOptions:
        """These options in the form that the file readers take."""
        return ReadOptions(
            self.column, self.sheet, self.encoding, self.weight_column, home=user.home()
        )


@dataclass(frozen=True)
class _Lists:
    """The options that name word lists. As a base class, they come first in the help."""

    language: Language = None
    words: Annotated[
        str | None,
        Option(
            "--words", metavar="LIST", help="Replace the dictionary: a file or an imported list."
        ),
    ] = None
    answers: Annotated[
        str | None, Option("--answers", metavar="LIST", help="The only possible answers.")
    ] = None


@dataclass(frozen=True)
class ListOptions(FileOptions, _Lists):
    """The options that choose the word lists, and say how to read them."""

    @property
    def source(self) -> str | None:
        """The list that takes the place of the English dictionary, if any."""
        source = self.words if self.language is None else language_list(self.language, self.words)
        return None if source == BUNDLED else source

    @property
    def has_own_words(self) -> bool:
        """Whether a list of the user's gives the words or the answers."""
        return self.source not in (None, *LANGUAGE_LISTS.values()) or self.answers is not None

    def with_setting(self, *lengths: int | None, in_a_game: bool = False) -> "ListOptions":
        """Return these options with the language of the settings, unless they choose the words.

        Only English has other lengths than five, so any such length falls back to English.
        """
        if (self.language, self.words, self.answers) != (None, None, None):
            return self
        language = user.settings(in_a_game=in_a_game).language
        if language != ENGLISH and not set(lengths) <= {None, DEFAULT_LENGTH}:
            notice(f"{LANGUAGES[language].name} has only five-letter words, so these are English.")
            language = ENGLISH
        return replace(self, language=language)

    def open(self) -> tuple[WordList | None, WordList | None]:
        """Read the list of words and the list of answers. Either is None if it is not named."""
        return open_lists(self.source, self.answers, self.reading)

    def lexicon(self, length: int | None) -> Lexicon:
        """Build the lexicon that the options and the language setting choose."""
        return build_lexicon(*self.with_setting(length).open(), length)

    def word_source(self, length: int | None, *, in_a_game: bool = False) -> WordSource:
        """Return the chosen words in the form that a game's record keeps."""
        lists = self.with_setting(length, in_a_game=in_a_game)
        return WordSource.of(lists.lexicon(length), _label(lists.source), _label(lists.answers))


def _label(source: str | None) -> str | None:
    """Return a list's name without its folder, which a shared result must not reveal."""
    if source is None or source in LANGUAGE_LISTS.values():
        return source
    name = printable(Path(source).name)
    return f"./{name}" if name in LANGUAGE_LISTS.values() else name


@dataclass(frozen=True)
class RuleOptions:
    """The options that set the mode and the number of guesses."""

    hard: Annotated[
        bool, Option("--hard", help="Greens stay in place, and revealed letters are reused.")
    ] = False
    strict: Annotated[bool, Option("--strict", help="Each guess must fit every clue.")] = False
    rounds: Annotated[
        int | None,
        Option("--rounds", metavar="N", help=f"Guesses, up to {MAX_ROUNDS}. Default: boards + 5."),
    ] = None

    def rules(self, boards: int = 1, absurd: bool = False) -> Rules:
        """Return the rules that the options give. Refuse --hard together with --strict."""
        at_most_one(hard=self.hard, strict=self.strict)
        if self.hard:
            mode = Mode.HARD
        elif self.strict:
            mode = Mode.STRICT
        else:
            mode = Mode.NORMAL
        return Rules(mode, self.rounds, boards, absurd)


@dataclass(frozen=True)
class PuzzleOptions:
    """The options that name a day's real puzzle."""

    today: Annotated[
        bool, Option("--today", help="Today's real puzzle: allow for the answers already used.")
    ] = False
    puzzle: Annotated[str | None, puzzle_option("The same for another day's real puzzle.")] = None

    def number(self, lists: ListOptions, length: int | None, rules: Rules) -> int | None:
        """Return the number of the puzzle that the options name, or None if they name none.

        Raise InputError if the other options rule out the real game.
        """
        at_most_one(today=self.today, puzzle=self.puzzle)
        if self == PuzzleOptions():
            return None
        require_real_game("--today" if self.today else "--puzzle", lists, length, rules)
        return todays_puzzle(user.home().today) if self.puzzle is None else read_puzzle(self.puzzle)

    def load(
        self, lists: ListOptions, length: int | None, rules: Rules, *, in_a_game: bool = False
    ) -> RealPuzzle | None:
        """Return the named puzzle with the weights of its day, or None if none is named."""
        number = self.number(lists, length, rules)
        if number is None:
            return None
        journal = user.journal()
        past = journal.answers_for_a_game() if in_a_game else journal.answers()
        return real_puzzle(number, past)


def chosen_language(given: str | None) -> str:
    """Return the code of the given language, by default that of the settings."""
    return user.settings().language if given is None else read_language(given)


def language_argument(language: str) -> str:
    """Return the text that selects a language in a suggested command.

    It is empty for the language of the settings.
    """
    return "" if language == chosen_language(None) else f" --language {language}"


def is_real_game(lists: ListOptions, length: int | None, rules: Rules) -> bool:
    """Return whether these words and rules could be those of the real puzzle."""
    is_bundled = lists.source is None and lists.answers is None
    return is_bundled and length in (None, LENGTH) and rules.boards == 1 and not rules.absurd


def require_real_game(option: str, lists: ListOptions, length: int | None, rules: Rules) -> None:
    """Refuse `option` unless the words and the rules could be those of the real puzzle."""
    if not is_real_game(lists, length, rules):
        raise InputError(
            f"{option} is for the real game: one board, one answer and the English five-letter "
            "words. Drop it, or the other options."
        )


def at_most_one(**options: object) -> None:
    """Refuse options that exclude each other. None and False stand for one that is not given."""
    given = [name for name, value in options.items() if value is not None and value is not False]
    if len(given) > 1:
        first, second = (f"-{name}" if len(name) == 1 else f"--{name}" for name in given[:2])
        raise InputError(f"{first} cannot be combined with {second}. Drop one of them.")


def split_commas(values: list[str] | None) -> list[str]:
    """Return the words of a repeatable option, each of whose values may have commas."""
    return [word for value in values or () for word in value.split(",")]


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Let a command take a dataclass of options, which Typer then sees one by one."""
    parameters = inspect.signature(command).parameters
    groups = {
        name: inspect.signature(parameter.annotation).parameters
        for name, parameter in parameters.items()
        if isinstance(parameter.annotation, type) and is_dataclass(parameter.annotation)
    }

    @wraps(command)
    def regrouped(**values: Any) -> None:
        for name, members in groups.items():
            group_class = parameters[name].annotation
            values[name] = group_class(**{key: values.pop(key) for key in members})
        command(**values)

    flat: list[inspect.Parameter] = []
    for name, parameter in parameters.items():
        members = groups[name].values() if name in groups else [parameter]
        flat.extend(member.replace(kind=inspect.Parameter.KEYWORD_ONLY) for member in members)
    regrouped.__signature__ = inspect.Signature(flat)  # type: ignore[attr-defined]
    regrouped.__annotations__ = {member.name: member.annotation for member in flat}
    return regrouped
