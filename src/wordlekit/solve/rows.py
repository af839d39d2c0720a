"""The rows of a game played elsewhere, as a person types and corrects them."""

import re
from collections.abc import Iterable
from dataclasses import replace

from wordlekit.analysis.corrections import Correction
from wordlekit.core.errors import IllegalGuessError, InputError, quoted
from wordlekit.core.notation import Notation
from wordlekit.core.position import Position
from wordlekit.core.validator import read_word, validate_guess

Turn = tuple[str, tuple[str, ...]]  # a guess, and its feedback on each open board


def read_turn(text: str, position: Position, notation: Notation, played: str | None = None) -> Turn:
    """Read `word=colours` or `word colours`. Colours alone belong to the word `played`."""
    lexicon = position.lexicon

    def read_colours(part: str) -> tuple[str, ...]:
        boards = part.split(",")
        spaced = part.split()  # spaces may separate the boards too
        if len(boards) == 1 and len(spaced) == len(position.game.open_boards) > 1:
            boards = spaced
        return tuple(notation.read(board, lexicon.length) for board in boards)

    word, *rest = re.split(r"\s*=\s*|\s+", text.strip(), maxsplit=1)
    is_word = lexicon.alphabet.lower(word).isalpha()
    if played and "=" not in text:
        try:
            return played, read_colours(text)
        except InputError:
            if not is_word or notation.spells(text):
                raise
    if not rest or not rest[0]:
        example = notation.example(lexicon.length)
        raise InputError(
            f"{quoted(text.strip())} is not a row. Write a word and its colours: WORD={example}"
        )
    return read_word(word, lexicon), read_colours(rest[0])


def paired_rows(arguments: Iterable[str]) -> list[str]:
    """Return rows from arguments in which a word's colours may follow it without `=`.

    >>> paired_rows(["crane", "..yg.", "moist=....g"])
    ['crane ..yg.', 'moist=....g']
    """
    rows: list[str] = []
    for argument in arguments:
        is_bare_word = bool(rows) and rows[-1].isalpha()
        # On several boards, a word has several colourings.
        are_more_colours = bool(rows) and Notation().spells(argument)
        if "=" not in argument and (is_bare_word or are_more_colours):
            rows[-1] += f" {argument}"
        else:
            rows.append(argument)
    return rows


def with_turn(position: Position, turn: Turn) -> Position:
    """Return the position after one more turn."""
    guess, feedback = turn
    return replace(position, game=position.game.after(guess, *feedback))


def with_rows(position: Position, rows: Iterable[str]) -> Position:
    """Return the position after these rows, which are written in the default notation."""
    for row in rows:
        position = with_turn(position, read_turn(row, position, Notation()))
    return position


def with_turn_changed(position: Position, row: int, turn: Turn) -> Position:
    """Return the position with one row, counted from 1, replaced. The rows after it stay."""
    game = position.game
    changed = with_turn(replace(position, game=game.rewound(row - 1)), turn)
    for later in range(row, game.turns_used):
        changed = with_turn(changed, (game.guesses[later], game.feedback_at(later)))
    return changed


def corrected(position: Position, correction: Correction) -> Position:
    """Return the position with one row's colours changed as the correction says."""
    boards = [list(rows) for rows in position.game.boards]
    rows = boards[correction.board - 1]
    rows[correction.row - 1] = rows[correction.row - 1]._replace(feedback=correction.feedback)
    return replace(position, game=replace(position.game, boards=tuple(map(tuple, boards))))


def why_illegal(position: Position, guess: str) -> str | None:
    """Return why our own game would refuse this guess, or None if it would take it."""
    try:
        validate_guess(guess, position.lexicon, position.game)
    except IllegalGuessError as error:
        return str(error)
    return None
