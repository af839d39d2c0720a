"""The words around a game: its title, its turn, its end, its help and its share text."""

import shlex
from itertools import zip_longest

from rich.text import Text

from wordlekit.analysis.stats import STANDARD, kind_of
from wordlekit.core.colours import GREEN, GREY, YELLOW
from wordlekit.core.errors import counted
from wordlekit.core.game import Game, Outcome
from wordlekit.core.grading import Row, grade
from wordlekit.core.notation import squares
from wordlekit.core.record import Record
from wordlekit.core.rules import Mode
from wordlekit.core.wordlist import DEFAULT_LENGTH
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import boards_across, stacked, tile, tile_lines

DAILY_NOTE = "This daily is wordlekit's own puzzle, not the New York Times's."


def title(record: Record) -> str:
    mode, kind = record.game.rules.mode, kind_of(record)
    traits = [
        record.daily is not None and f"daily {record.daily}",
        record.practice and "practice",
        mode is not Mode.NORMAL and mode,
        kind != STANDARD and kind,
    ]
    return " ".join(["wordlekit", ", ".join(t for t in traits if isinstance(t, str))]).strip()


def turn_label(game: Game) -> str:
    turn = game.turns_used + (not game.over)
    return f"Guess {turn}" + (f"/{game.rules.rounds}" if game.rules.rounds else "")


def ending(game: Game, answers: tuple[str, ...], painter: Painter) -> str:
    if game.won:
        return f"You won in {counted(game.turns_used, 'guess', 'guesses')}!"
    missed = [painter.upper(answers[board]) for board in game.open_boards]
    start = "You gave up." if game.outcome is Outcome.GAVE_UP else "Out of guesses."
    subject = "The word was" if len(missed) == 1 else "The words were"
    return f"{start} {'It could have been' if game.rules.absurd else subject} {', '.join(missed)}."


def rules_help(painter: Painter) -> Text:
    example = Row("speed", grade("speed", "abide"))
    meanings = {GREEN: "right place", YELLOW: "in the word, elsewhere", GREY: "not in the word"}
    lines = [
        Text.assemble(tile("a", mark, painter), " ", words) for mark, words in meanings.items()
    ]
    repeats = "Each letter of the word marks one tile. ABIDE has one E, so in SPEED only the first"
    lines += [Text(), Text(f"{repeats} E is marked:"), *tile_lines(example.tiles(), painter)]
    return stacked(lines)


def share_text(record: Record, painter: Painter, *, emoji: bool = True, width: int = 80) -> str:
    """The grid, which gives no letter away, and the command that plays the same game."""
    game, theme = record.game, painter.theme
    score = f"{game.turns_used if game.won else 'X'}" + f"/{game.rules.rounds}" * bool(
        game.rules.rounds
    )
    stars = {Mode.NORMAL: "", Mode.HARD: "*", Mode.STRICT: "**"}[game.rules.mode]
    name = "wordlekit" + (f" daily {record.daily}" if record.daily is not None else "")
    hinted = f" ({counted(record.hints, 'hint')})" if record.hints else ""
    lines = [f"{name}{' absurd' * game.rules.absurd} {score}{stars}{hinted}"]

    def marks(row: Row | None) -> str:
        if row is None:
            return ("\u3000" if emoji else " ") * record.length  # as wide as a square
        if not emoji:
            return painter.notation.write(row.feedback)
        return squares(row.feedback, high_contrast=theme.high_contrast, light=theme.light)

    across = boards_across(len(game.boards), 2 * record.length, width)
    for start in range(0, len(game.boards), across):
        turns = zip_longest(*game.boards[start : start + across])
        lines += [""] * (start > 0) + [" ".join(map(marks, rows)).rstrip() for rows in turns]
    return "\n".join([*lines, _replay_command(record)]).rstrip()


def _replay_command(record: Record) -> str:
    rules = record.game.rules
    if record.seed is None and not rules.absurd:
        return ""
    options = [
        ["--absurd"] if rules.absurd else ["--seed", str(record.seed)],
        [f"--{rules.mode}"] * (rules.mode is not Mode.NORMAL),
        ["--length", str(record.length)] * (record.length != DEFAULT_LENGTH),
        ["--boards", str(rules.boards)] * (rules.boards > 1),
        ["--rounds", str(rules.rounds)] * (not rules.has_usual_rounds),
        ["--words", record.words] if record.words else [],
        ["--answers", record.answers] if record.answers else [],
    ]
    return shlex.join(["wordle", "play", *(part for option in options for part in option)])
