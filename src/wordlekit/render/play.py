"""The words around a game: its title, its turn, its end, its help and its share text."""

import shlex
from collections.abc import Iterator
from datetime import timedelta
from itertools import zip_longest

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from wordlekit.analysis.typical import typical_for
from wordlekit.core.errors import counted
from wordlekit.core.game import Game, Outcome
from wordlekit.core.grading import Row, grade
from wordlekit.core.languages import ENGLISH, LANGUAGES
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loader import DEFAULT_LENGTH
from wordlekit.core.notation import GREEN, GREY, YELLOW, squares
from wordlekit.core.position import Position
from wordlekit.core.record import GameRecord
from wordlekit.core.rules import Mode, Rules
from wordlekit.home.home import Home
from wordlekit.journal.stats import STANDARD, Summary, kind_of, streak_day
from wordlekit.play.daily import daily_date, daily_number, time_to_next_daily
from wordlekit.real.calendar import date_of, puzzle_on
from wordlekit.render.tables import Bars, duration
from wordlekit.render.theme import Painter, Theme
from wordlekit.render.tiles import boards_across, stacked, tile, tile_lines
from wordlekit.render.typical import typical_chart, typical_line

DAILY_NOTE = "This daily is wordlekit's own puzzle, not the New York Times's."
FETCH_NOTE = "This word must be fetched from the New York Times. Only its date is sent."
FETCH_QUESTION = "May wordlekit go online for that?"
_MODES = {
    Mode.HARD: "Hard mode: greens stay in place, and revealed letters are reused.",
    Mode.STRICT: "Strict mode: each guess must fit every clue.",
}
_STARS = {Mode.NORMAL: "", Mode.HARD: "*", Mode.STRICT: "**"}
_SHARE_WIDTH = 80  # of the message that it is pasted into


def title(record: GameRecord) -> str:
    """Return a game's title, such as "wordlekit daily 12, hard" or "Wordle 1,700"."""
    mode = record.game.rules.mode
    kind = kind_of(record)
    traits = []
    if record.daily is not None:
        traits.append(f"daily {record.daily}")
    if record.practice:
        traits.append("practice")
    if mode is not Mode.NORMAL:
        traits.append(mode)
    if record.puzzle is not None:
        return ", ".join([f"Wordle {record.puzzle:,}", *traits])
    if kind != STANDARD:
        traits.append(kind)
    return f"wordlekit {', '.join(traits)}".strip()


def opening_note(record: GameRecord) -> str:
    """Return what the player should know before the first guess, or "" if there is nothing."""
    if record.puzzle is None:
        return "" if record.daily is None else DAILY_NOTE
    if record.practice:
        return f"This is practice: your game of {date_of(record.puzzle)} is saved already."
    return f"The real puzzle of {date_of(record.puzzle)}. It counts as your game of that day."


def turn_of(game: Game) -> int:
    """Return the number of the row that is being typed, or else of the last one."""
    return game.turns_used if game.over else game.turns_used + 1


def turn_label(game: Game, seconds: float | None = None) -> str:
    """Return a label such as "Guess 3/6", with the time so far if that is given."""
    label = f"Guess {turn_of(game)}{_rounds_suffix(game)}"
    return label if seconds is None else f"{label} ({duration(seconds)})"


def _time_taken(record: GameRecord) -> list[str]:
    """Return a line with the game's time, or no line if it was not timed."""
    return [] if record.seconds is None else [f"Time {duration(record.seconds)}"]


def _rounds_suffix(game: Game) -> str:
    """Return the "/6" of a score, or "" if the rounds are unlimited."""
    return f"/{game.rules.rounds}" if game.rules.rounds else ""


def ending(game: Game, answers: tuple[str, ...], painter: Painter) -> str:
    """Return the message that ends a game: the win, or else the words that were missed."""
    if game.won:
        won = f"You won in {counted(game.turns_used, 'guess', 'guesses')}!"
        spelt = [painter.alphabet.answer(word) for word in answers]
        has_accents = spelt != [painter.upper(word) for word in answers]
        return f"{won} With accents: {', '.join(spelt)}." if has_accents else won
    missed = [painter.alphabet.answer(answers[board]) for board in game.open_boards]
    reason = "You gave up." if game.outcome is Outcome.GAVE_UP else "Out of guesses."
    if game.rules.absurd:
        subject = "It could have been"
    else:
        subject = "The word was" if len(missed) == 1 else "The words were"
    return f"{reason} {subject} {', '.join(missed)}."


def marks_legend(painter: Painter) -> Text:
    """Return a line that explains the three feedback symbols."""
    green, yellow, grey = tuple(painter.notation.symbols)
    return Text(f"Marks: {green} right place, {yellow} wrong place, {grey} not in the word.")


def rules_help(painter: Painter) -> Text:
    """Return what each colour means, with an example of a repeated letter."""
    example = Row("speed", grade("speed", "abide"))
    meanings = {GREEN: "right place", YELLOW: "in the word, elsewhere", GREY: "not in the word"}
    lines = [
        Text.assemble(tile("a", mark, painter), " ", words) for mark, words in meanings.items()
    ]
    repeats = "Each letter of the word marks one tile. ABIDE has one E, so in SPEED only the first"
    lines += [Text(), Text(f"{repeats} E is marked:"), *tile_lines(example.tiles(), painter)]
    return stacked(lines)


def game_help(record: GameRecord, painter: Painter) -> Text:
    """Return the help for a game: the colours, its mode's rule and its opening note."""
    lines = [Text("Guess the word. After each guess, the tiles show:"), rules_help(painter)]
    if record.game.rules.mode in _MODES:
        lines.append(Text(_MODES[record.game.rules.mode]))
    if note := opening_note(record):
        lines.append(Text(note))
    return stacked(lines)


def share_text(
    record: GameRecord,
    painter: Painter,
    home: Home,
    *,
    emoji: bool = True,
    counted_in: Lexicon | None = None,
) -> str:
    """Return the grid, which gives no letter away, and the command that plays the same game.

    With `counted_in`, one board shows how many likely words of that lexicon each row left.
    """
    game = record.game
    theme = painter.theme

    def marks(row: Row | None) -> str:
        if row is None:
            return ("\u3000" if emoji else " ") * record.source.length  # as wide as a square
        if not emoji:
            return painter.notation.write(row.feedback)
        return squares(row.feedback, high_contrast=theme.high_contrast, light=theme.light)

    lines = [share_heading(record)]
    if record.puzzle is not None:  # as the real game writes it
        lines.append("")
    if counted_in and len(game.boards) == 1:
        from wordlekit.analysis.review import positions_of  # a game starts without the reviews

        after = positions_of(game, counted_in, record.answers)[1:]
        lines += [marks(position.game.rows[-1]) + _words_left(position) for position in after]
    else:
        across = boards_across(len(game.boards), 2 * record.source.length, _SHARE_WIDTH)
        for start in range(0, len(game.boards), across):
            if start:
                lines.append("")
            turns = zip_longest(*game.boards[start : start + across])
            lines += [" ".join(map(marks, rows)).rstrip() for rows in turns]
    lines += _time_taken(record)  # on a line of its own, so that the heading keeps its usual form
    if record.puzzle is None:
        lines.append(_replay_command(record, home))
    return "\n".join(lines).rstrip()


def _words_left(position: Position) -> str:
    return "" if position.game.won else f" {len(position.likely()):,} left"


def share_heading(record: GameRecord) -> str:
    """Return the first line of the share text: which game it was, and its score."""
    game = record.game
    parts = ["wordlekit"]
    score = f"{game.turns_used if game.won else 'X'}{_rounds_suffix(game)}"
    if record.puzzle is not None:
        return f"Wordle {record.puzzle:,} {score}{'' if game.rules.mode is Mode.NORMAL else '*'}"
    if record.source.language != ENGLISH:
        parts.append(LANGUAGES[record.source.language].name)
    if record.daily is not None:
        parts.append(f"daily {record.daily}")
    if game.rules.absurd:
        parts.append("absurd")
    parts.append(f"{score}{_STARS[game.rules.mode]}")
    if record.hints:
        parts.append(f"({counted(record.hints, 'hint')})")
    return " ".join(parts)


def _replay_command(record: GameRecord, home: Home) -> str:
    """Return the command that plays the same secret again, or "" if there is none."""
    if record.daily is not None:
        is_todays = record.daily == daily_number(home.today)
        date_option = [] if is_todays else ["--date", str(daily_date(record.daily))]
        return play_command(record, "--daily", *date_option)
    if record.game.rules.absurd:
        return play_command(record, "--absurd")
    return "" if record.seed is None else play_command(record, "--seed", str(record.seed))


def play_command(record: GameRecord, *secret_options: str) -> str:
    """Return the command that starts a game with the saved game's rules and words."""
    rules = record.game.rules
    command = ["wordle", "play", *secret_options]
    if rules.mode is not Mode.NORMAL:
        command.append(f"--{rules.mode}")
    if record.source.length != DEFAULT_LENGTH:
        command += ["--length", str(record.source.length)]
    if rules.boards > 1:
        command += ["--boards", str(rules.boards)]
    if not rules.has_usual_rounds:
        command += ["--rounds", str(rules.rounds)]
    if record.source.words and record.source.language == ENGLISH:
        command += ["--words", record.source.words]
    elif record.source.words or "--challenge" not in secret_options:
        # English is named too, since a friend's settings may choose another language.
        command += ["--language", record.source.language]
    if record.source.answers:
        command += ["--answers", record.source.answers]
    return shlex.join(command)


_MOST_SCORES = 8  # that are listed even if no game has had them


def result_panel(record: GameRecord, stats: Summary, theme: Theme, home: Home) -> Group:
    """Return the score, beside the typical player's and the user's other games of its kind."""
    parts: list[RenderableType] = [Text(share_heading(record), "bold")]
    parts += [*map(Text, _time_taken(record)), *_streak_and_countdown(record, stats, home)]
    charts: dict[str, RenderableType] = {}
    if typical := typical_for(record):
        parts.append(typical_line(record, typical))
        charts["Typical"] = typical_chart(record, typical, theme)
    if stats.played and not record.practice:
        score = str(record.game.turns_used) if record.game.won else "X"
        charts["Your games"] = Bars(_games_by_score(stats, record.rules), theme, marked=score)
    if len(charts) < 2:
        return Group(*parts, *charts.values())
    columns = (Column(heading, ratio=1, header_style="dim not bold") for heading in charts)
    side_by_side = Table(*columns, box=None, padding=(0, 1, 0, 0), expand=True)
    side_by_side.add_row(*charts.values())
    return Group(*parts, side_by_side)


def _streak_and_countdown(record: GameRecord, stats: Summary, home: Home) -> Iterator[Text]:
    """Yield the streak and the time to the next puzzle, or else that practice is not counted."""
    if record.practice:
        yield Text("Practice is not counted.", "dim")
        return
    is_real = record.puzzle is not None
    if stats.current_streak and (is_real or streak_day(record) is not None):
        yield Text(f"Streak {stats.current_streak:,}, longest {stats.max_streak:,}")
    if record.puzzle == puzzle_on(home.today) or record.daily == daily_number(home.today):
        hours, minutes = divmod(time_to_next_daily(home) // timedelta(minutes=1), 60)
        yield Text(f"Next {'puzzle' if is_real else 'daily'} in {hours}h {minutes:02}m")


def _games_by_score(tally: Summary, rules: Rules) -> dict[str, int]:
    """Return how many games had each score, with the losses under "X".

    Each board takes a guess to win, so no score is below the number of boards.
    """
    possible = range(rules.boards, (rules.rounds or 0) + 1)
    scores = set(tally.histogram)
    if len(possible) <= _MOST_SCORES:
        scores.update(possible)
    counts = {str(score): tally.histogram[score] for score in sorted(scores)}
    if tally.played > tally.wins:
        counts["X"] = tally.played - tally.wins
    return counts
