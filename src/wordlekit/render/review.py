"""A review: the whole game at a glance, and each turn in detail."""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderResult
from rich.table import Table
from rich.text import Text

from wordlekit.core.errors import counted
from wordlekit.core.grading import Row, group_by_feedback
from wordlekit.core.notation import GREEN, YELLOW
from wordlekit.core.position import Position
from wordlekit.render.tables import AsManyAsFit, PlainTable
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import PlayedRows, row_line
from wordlekit.reviews.mistakes import Mistake
from wordlekit.reviews.review import Review, RowReview

MISTAKE_NAMES = {
    Mistake.OPENER: "Weak opener",
    Mistake.FIXED_SECOND_GUESS: "Fixed second guess",
    Mistake.IGNORED_CLUE: "Ignored clue",
    Mistake.UNLIKELY_WORD: "Unlikely word",
    Mistake.USED_ANSWER: "Earlier answer",
    Mistake.TRAP: "Trap",
    Mistake.WASTED_TURN: "Wasted turn",
    Mistake.WEAK_LETTERS: "Weak letters",
}


def luck_figure(luck_cost: float) -> str:
    return f"{round(luck_cost, 2) + 0:+.2f}"  # adding 0 turns -0.0 into 0.0


def how_it_adds_up(par: float, given_away: float, luck_cost: float, places: int) -> str:
    """The luck takes up the rounding, so that the figures shown add up to the score."""
    score = round(par + given_away + luck_cost, places)
    par, given_away = round(par, places), round(given_away, places)
    luck = round(score - par - given_away, places)
    choices = f"{given_away:.{places}f}" if given_away else "nothing"
    colours = f"{luck:.{places}f}" if luck else "nothing"
    if luck < 0:
        colours = f"saved you {-luck:.{places}f}"
    return f"Par was {par:.{places}f}. Your choices cost {choices}, and the colours {colours}."


_MOST_NAMED = 12
_HEIGHTS, _ASCII_HEIGHTS = "▁▂▃▄▅▆▇█", "_.:-=+*#"
_TERMS = {
    "Par": "The guesses that the solver expects to need, before the game begins.",
    "Cost": "The guesses that your word added, on average, compared with the solver's word.",
    "Luck": "The guesses that the colours then added. Below 0, they were kind.",
    "Score": "Par, plus every cost, plus every luck. A loss counts as one more turn.",
    "Skill": "100 for the solver's word, and 0 for a wasted turn. The game's skill leaves out the "
    "opener and forced turns.",
    "Forced": "There was nothing to do but try one of the likely words.",
    "Expected": "The guesses that a word leads to on average, itself included.",
    "Likely": "The words that fit and that together hold 97% of the chance.",
    "Group": "Likely words that would give a guess the same colours. Many small groups are good. "
    "Each bar is a group, and the marked one came up.",
    "Trap": "Several likely words that differ in a letter or two, such as those in -ATCH.",
}


@dataclass
class ReviewReport:
    review: Review
    painter: Painter

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        review, painter = self.review, self.painter
        yield headline(review, painter)
        yield Text()
        yield overview(review, painter)
        if review.record.rules.boards > 1:
            yield Text("On several boards most of these figures are estimates.", "dim")
            yield Text()
            yield PlayedRows(review.record.game, painter)
        for number, row in enumerate(review.rows, 1):
            yield Text()
            yield Text(f"{number}. {painter.upper(row.guess)}{verdict(row)}", "bold")
            yield TurnDetail(row, painter)
        yield Text()
        yield Text("The solver's own game", "bold")
        yield solvers_game(review, painter)


def headline(review: Review, painter: Painter, *, is_brief: bool = False) -> Group:
    lines = [Text(how_it_adds_up(review.par, review.given_away, review.luck_cost, 1), "bold")]
    unknowable = sum(row.cost for row in review.rows if row.mistake is Mistake.USED_ANSWER)
    if unknowable and not is_brief:
        lines.append(Text(f"Of your choices' cost, {unknowable:.1f} was not knowing past answers."))
    skill = "" if review.skill is None else f" Skill {review.skill}."
    score = round(review.par + review.given_away + review.luck_cost, 6)
    is_lost = not review.rows[-1].is_win and score == len(review.rows) + 1
    loss = f" A loss counts as {score:.0f}." if is_lost else ""
    subject = "The answer was" if len(review.answers) == 1 else "The answers were"
    answers = ", ".join(map(painter.upper, review.answers))
    return Group(*lines, Text(f"{subject} {answers}.{loss}{skill}"))


def verdict(row: RowReview) -> str:
    """What follows a turn's title: the kind of mistake, if it was one."""
    return f": {MISTAKE_NAMES[row.mistake].lower()}" if row.mistake else ""


def overview(
    review: Review, painter: Painter, marked: int | None = None, hidden: Container[int] = ()
) -> PlainTable:
    """The better words of the `hidden` turns are left out, so that the player can try again."""
    headings = " ", "Your guess", "Likely left>", "Cost>", "Luck>", "Skill>", "Better", "Mistake"
    rows = []
    for turn, row in enumerate(review.rows):
        after = review.positions[turn + 1]
        better = painter.upper(row.alternatives[0].word) if row.mistake and row.alternatives else ""
        cells = (
            ">" if turn == marked else "",
            guess_line(review, turn, painter, symbols=marked is None),
            " ".join(f"{len(after.likely(board)):,}" for board in after.game.open_boards),
            f"{row.cost:.2f}",
            luck_figure(row.luck_cost),
            "forced" if row.forced else str(row.skill),
            "?" if better and turn in hidden else better,
            MISTAKE_NAMES[row.mistake] if row.mistake else "",
        )
        rows.append(cells)
    return PlainTable(
        headings, rows, optional=("Skill>", "Luck>", "Mistake", "Better", "Likely left>")
    )


def guess_line(review: Review, turn: int, painter: Painter, *, symbols: bool = False) -> Text:
    """A turn's tiles. On several boards there is room only for its word."""
    row = review.rows[turn]
    if review.record.rules.boards > 1:
        return Text(painter.upper(row.guess))
    return row_line(Row(row.guess, row.feedback), painter, symbols=symbols)


def solvers_game(review: Review, painter: Painter) -> Group:
    game = review.solver_game
    lines = [row_line(row, painter) for row in game.rows]
    if game.rules.boards > 1:
        lines = [Text(", ".join(map(painter.upper, game.guesses)))]
    if not game.won:
        lines.append(Text("It stops there: it ran out of turns, or no word that it knows fits."))
    return Group(*lines)


def terms(names: Iterable[str] = tuple(_TERMS)) -> Table:
    table = Table.grid(padding=(0, 2))
    for name in names:
        table.add_row(Text(name, "bold"), Text(_TERMS[name]))
    return table


def group_list(position: Position, word: str, painter: Painter, most_words: int) -> Table:
    """The likely words by the colours that they would give `word`, the largest group first."""
    groups = group_by_feedback(word, position.likely(position.game.open_boards[0]))
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(justify="right", no_wrap=True)
    for feedback, words in sorted(groups.items(), key=lambda group: -len(group[1])):
        shown = position.fit_to_show(words)[:most_words]
        named = painter.upper(" ".join(shown)) + (" ..." if len(shown) < len(words) else "")
        tiles = row_line(Row(word, feedback), painter, symbols=False)
        table.add_row(tiles, Text(f"{len(words):,}", "dim"), Text(named))
    return table


@dataclass
class TurnDetail:
    row: RowReview
    painter: Painter

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        row, upper = self.row, self.painter.upper
        yield Text(row.remark)
        if row.alternatives and not row.forced:
            yours = f"Expected guesses: your {upper(row.guess)} {row.expected_guesses:.2f}, "
            better = [f"{upper(a.word)} {a.expected_guesses:.2f}" for a in row.alternatives]
            yield AsManyAsFit(Text(yours), better)
        if sum(row.groups.values()) > 2 and not row.forced:
            yield from self._pictures(options)
        if not row.is_win:
            left = f"{counted(row.likely_after, 'likely word')} left"
            if 0 < len(row.likely_left) <= _MOST_NAMED:
                yield Text.assemble((f"{left}: ", "dim"), upper(" ".join(row.likely_left)))
            else:
                yield Text(f"{left}; {row.remaining:,} fit.", "dim")

    def _pictures(self, options: ConsoleOptions) -> Iterator[Text]:
        """A bar for each group of likely words. The group that came up is marked."""
        row, theme = self.row, self.painter.theme
        splits: dict[str, Mapping[str, int]] = {row.guess: row.groups}
        if row.alternatives:
            splits[row.alternatives[0].word] = row.alternative_groups
        tallest = max(size for groups in splits.values() for size in groups.values())
        heights = _ASCII_HEIGHTS if options.ascii_only else _HEIGHTS
        for word, groups in splits.items():
            summary = f" {counted(len(groups), 'group')}, largest {max(groups.values())}"
            room = max(1, options.max_width - len(word) - len(summary) - 2)
            line = Text(f"{self.painter.upper(word)} ")
            for feedback, size in list(groups.items())[:room]:
                came_up = word == row.guess and feedback == row.feedback
                style = (theme.fill(YELLOW) or "reverse") if came_up else theme.fill(GREEN)
                line.append(heights[round((len(heights) - 1) * size / tallest)], style)
            if len(groups) > room:
                line.append("+", "dim")
            yield Text.assemble(line, (summary, "dim"))
