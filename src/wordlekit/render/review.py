"""A review: the whole game at a glance, and each turn in detail."""

from collections.abc import Container, Iterable, Iterator, Sequence

from rich.columns import Columns
from rich.console import Group, RenderableType, RenderResult, group
from rich.table import Table
from rich.text import Text

from wordlekit.analysis.mistakes import Mistake
from wordlekit.analysis.reasons import FEW_WORDS, board_to_show, is_about_places, letter_counts
from wordlekit.analysis.review import Review, RowReview
from wordlekit.core.errors import counted, listed
from wordlekit.core.grading import Row, group_by_feedback
from wordlekit.core.position import Position
from wordlekit.render.tables import AsManyAsFit, PlainTable
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import PlayedRows, row_line
from wordlekit.render.typical import typical_chart, typical_line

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
    """Return the guesses that the colours saved. As with the percentile, more is luckier."""
    return f"{round(-luck_cost, 2) + 0:+.2f}"  # adding 0 turns -0.0 into 0.0


def how_it_adds_up(par: float, given_away: float, luck_cost: float, places: int) -> str:
    """Return the sentences that split a score into par, the cost of the choices, and luck.

    The luck takes up the rounding, so that the figures shown add up to the score.
    """
    score = round(par + given_away + luck_cost, places)
    par = round(par, places)
    given_away = round(given_away, places)
    luck = round(score - par - given_away, places)
    choices = f"{given_away:.{places}f}" if given_away else "next to nothing"
    colours = f"{luck:.{places}f}" if luck else "next to nothing"
    if luck < 0:
        colours = f"saved you {-luck:.{places}f}"
    return f"Par was {par:.{places}f}. Your choices cost {choices}, and the colours {colours}."


_MUCH_LUCK = 0.3  # guesses
_SOME_LUCK = 0.05
_TERMS = {
    "Par": "The guesses that the solver expects to need, before the game begins.",
    "Cost": "The guesses that your word added, on average, compared with the solver's word.",
    "Luck": "The guesses that the colours then saved you. A game's luck is out of 100, where 50 "
    "is usual. More is luckier.",
    "Score": "Par, plus every cost, minus every turn's luck. A loss counts as one more turn.",
    "Skill": "100 for the solver's word, and 0 for a wasted turn. The game's skill leaves out the "
    "opener and forced turns.",
    "Mistake": "It cost more than 0.1 guesses, and a word that people know was better.",
    "Forced": "There was nothing to do but try a likely word, or it was too late to win.",
    "Expected": "The guesses that a word leads to on average, itself included.",
    "Likely": "The words that fit and that together hold 97% of the chance.",
    "Group": "Likely words that would give a guess the same colours. Many small groups are good.",
    "Trap": "Several likely words that differ in a letter or two, such as those in -ATCH.",
}


@group()
def review_report(review: Review, painter: Painter) -> RenderResult:
    """Yield a review that fits one screen: the result, the turns, and the one that mattered."""
    yield headline(review, painter)
    yield from _overview_section(review, painter)
    turn = review.key_turn
    row = review.rows[turn]
    yield Text()
    if len(review.rows) > 1:
        yield Text("The turn that mattered", "dim")
    yield _turn_title(review, turn, painter)
    is_left_to_the_coach = row.mistake is not None and not (row.is_lesson or row.is_win)
    if not (is_left_to_the_coach or row.is_sound_with_past_answers):
        yield Text(row.remark)
    yield from _luck_note(row)
    for other in review.rows:
        yield from _past_answers_note(other, painter)


@group()
def full_review_report(review: Review, painter: Painter) -> RenderResult:
    """Yield the result, every turn in order, and the solver's own game."""
    yield headline(review, painter)
    if typical := review.typical:
        yield typical_chart(review.record, typical, painter.theme)
    yield from _overview_section(review, painter)
    if review.record.rules.boards > 1:
        yield Text()
        yield PlayedRows(review.record.game, painter)
    for turn in range(len(review.rows)):
        yield Text()
        if turn == review.key_turn and len(review.rows) > 1:
            yield Text("The turn that mattered", "dim")
        yield _turn_title(review, turn, painter)
        yield turn_detail(review, turn, painter)
    yield Text()
    yield Text("The solver's own game, with familiar words", "bold")
    yield solvers_game(review, painter)


def _overview_section(review: Review, painter: Painter) -> Iterator[RenderableType]:
    yield Text()
    yield overview(review, painter)
    if review.record.rules.boards > 1:
        yield Text("On several boards most of these figures are estimates.", "dim")


def _turn_title(review: Review, turn: int, painter: Painter) -> Text:
    word = painter.upper(review.rows[turn].guess)
    return Text(f"{turn + 1}. {word}{verdict(review, turn)}", "bold")


def _luck_note(row: RowReview) -> Iterator[Text]:
    """Yield a note on the luck of the turn that mattered. Beside a mistake, only much counts."""
    if abs(row.luck_cost) >= (_MUCH_LUCK if row.is_lesson else _SOME_LUCK):
        effect = "kind, and saved you" if row.luck_cost < 0 else "unkind, and cost you"
        yield Text(f"The colours were {effect} {abs(row.luck_cost):.1f} guesses.")


def _past_answers_note(row: RowReview, painter: Painter) -> Iterator[Text]:
    """Yield a note if the guess was a good one only given the past answers."""
    if row.cost_with_past_answers is not None:
        yield Text(
            f"{painter.upper(row.guess)} was sound given past answers, which the helper knows. "
            f"It costs {row.cost_with_past_answers:.2f} with them, and {row.cost:.2f} without."
        )


def headline(review: Review, painter: Painter, *, is_brief: bool = False) -> Group:
    """Return the top of a review: first the result, and then the judgement."""
    record = review.record
    answers = ", ".join(map(painter.alphabet.answer, review.answers))
    result = f"{'The answer was' if len(review.answers) == 1 else 'The answers were'} {answers}."
    if record.won:
        result = f"You won in {counted(len(review.rows), 'guess', 'guesses')}! {result}"
    elif record.over and not record.gave_up:
        result += f" A loss counts as {record.counted_score}."
    lines = [Text(result, "bold")]
    if typical := review.typical:
        lines.append(typical_line(record, typical))
    if not (is_brief and typical):
        lines.append(Text(how_it_adds_up(review.par, review.given_away, review.luck_cost, 1)))
    notes = [] if review.skill is None else [f"Skill {review.skill}, luck {review.luck}."]
    if review.ignores_past_answers:
        notes.append("Past answers are ignored.")
    if notes and not is_brief:
        lines.append(Text(" ".join(notes)))
    return Group(*lines)


def verdict(review: Review, turn: int) -> str:
    """Return what follows a turn's title: the win, or else the kind of mistake."""
    label = _turn_label(review, turn)
    return f": {label.lower()}" if label else ""


def _turn_label(review: Review, turn: int) -> str:
    """Return a turn's entry under Verdict: the win, a habit, a kind of mistake, or ""."""
    row = review.rows[turn]
    if row.is_win:
        return "The win"
    if row.is_habit:
        return "Fixed second guess" if turn else "Usual opener"
    if not (row.mistake and row.is_lesson):
        return ""
    if row.mistake is Mistake.WEAK_LETTERS and is_about_places(review.positions[turn], row):
        return "Letter places"
    return MISTAKE_NAMES[row.mistake]


def overview(
    review: Review,
    painter: Painter,
    marked: int | None = None,
    hidden: Container[int] = (),
    most_rows: int | None = None,
) -> PlainTable:
    """Return a table with a row for each turn: its tiles, its figures and its verdict.

    The better words of the `hidden` turns are left out, so that the player can try again.

    Of a game with more than `most_rows` turns, those around the `marked` one are shown.
    """
    headings = " ", "Your guess", "Likely left>", "Cost>", "Luck>", "Skill>", "Better", "Verdict"
    rows = []
    for turn, row in enumerate(review.rows):
        after = review.positions[turn + 1]
        better = painter.upper(row.alternatives[0].word) if row.is_lesson else ""
        cells = (
            ">" if turn == marked else "",
            guess_line(review, turn, painter, symbols=marked is None),
            _likely_by_board(after),
            f"{row.cost:.2f}",
            luck_figure(row.luck_cost),
            "forced" if row.forced else str(row.skill),
            "?" if better and turn in hidden else better,
            _turn_label(review, turn),
        )
        rows.append(cells)
    if most_rows:
        first = max(0, min((marked or 0) - most_rows // 2, len(rows) - most_rows))
        rows = rows[first : first + most_rows]
    return PlainTable(
        headings, rows, optional=("Skill>", "Luck>", "Verdict", "Better", "Likely left>")
    )


def _likely_by_board(position: Position) -> str:
    """Return how many words are likely on each board. A dash stands for a solved board."""
    game = position.game
    counts = (
        f"{len(position.likely(board)):,}" if board in game.open_boards else "-"
        for board in range(game.rules.boards)
    )
    return " ".join(counts) if game.open_boards else ""


def guess_line(review: Review, turn: int, painter: Painter, *, symbols: bool = False) -> Text:
    """Return a turn's tiles. On several boards there is room only for its word."""
    row = review.rows[turn]
    if review.record.rules.boards > 1:
        return Text(painter.upper(row.guess))
    return row_line(Row(row.guess, row.feedback), painter, symbols=symbols)


def solvers_game(review: Review, painter: Painter) -> Group:
    """Return the solver's own game against the same answers."""
    game = review.solver_game
    lines = [row_line(row, painter) for row in game.rows]
    if game.rules.boards > 1:
        lines = [Text(", ".join(map(painter.upper, game.guesses)))]
    if not game.won:
        lines.append(Text("It stops there: it ran out of turns, or no word that it knows fits."))
    return Group(*lines)


def terms(names: Iterable[str] = tuple(_TERMS)) -> Table:
    """Return a glossary of the named terms; by default, of all that a review uses."""
    table = Table.grid(padding=(0, 2))
    for name in names:
        table.add_row(Text(name, "bold"), Text(_TERMS[name]))
    return table


def group_list(
    position: Position, board: int, word: str, painter: Painter, most_words: int
) -> Table:
    """Return a table of a board's likely words, grouped by the colours that they give `word`.

    The largest group comes first, and each names up to `most_words` of its words.
    """
    groups = group_by_feedback(word, position.likely(board))
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(justify="right", no_wrap=True)
    for feedback, words in sorted(groups.items(), key=lambda group: -len(group[1])):
        shown = position.fit_to_show(words)[:most_words]
        named = painter.upper(" ".join(shown)) + (" ..." if len(shown) < len(words) else "")
        tiles = row_line(Row(word, feedback), painter, symbols=False)
        table.add_row(tiles, Text(f"{len(words):,}", "dim"), Text(named))
    return table


@group()
def turn_detail(review: Review, turn: int, painter: Painter) -> RenderResult:
    """Yield the remark on a turn and, after a mistake, the words or the counts that bear it out."""
    row = review.rows[turn]
    upper = painter.upper
    yield from _past_answers_note(row, painter)
    if not row.is_sound_with_past_answers:
        yield Text(row.remark)
    if turn == review.key_turn:
        yield from _luck_note(row)
    if row.alternatives and not (row.is_habit or row.is_sound_with_past_answers):
        yours = f"Expected guesses: your {upper(row.guess)} {row.expected_guesses:.2f}, "
        better = [f"{upper(a.word)} {a.expected_guesses:.2f}" for a in row.alternatives]
        yield AsManyAsFit(Text(yours), better)
        if turn:
            words = row.guess, row.alternatives[0].word
            yield from evidence(review.positions[turn], words, painter)
    if not row.is_win:
        left = f"{counted(row.likely_after, 'likely word')} left"
        if 0 < len(row.likely_left) <= FEW_WORDS:
            yield Text.assemble((f"{left}: ", "dim"), upper(" ".join(row.likely_left)))
            yield from _newly_likely_note(review.positions[turn], row.likely_left, painter)
        else:
            yield Text(f"{left}; {row.remaining:,} fit.", "dim")


def _newly_likely_note(before: Position, left: Sequence[str], painter: Painter) -> Iterator[Text]:
    """Yield a note on the words in `left` that were not likely before the turn.

    A word becomes likely as its rivals go. Unexplained, that looks like a miscount.
    """
    earlier = [word for board in before.game.open_boards for word in before.likely(board)]
    risen = [painter.upper(word) for word in left if word not in earlier]
    if risen and len(earlier) <= FEW_WORDS:
        yield Text(f"Until this turn, {listed(risen)} had been unlikely.", "dim")


def evidence(
    position: Position, words: Sequence[str], painter: Painter
) -> Iterator[RenderableType]:
    """Yield what bears out a remark on a guess and a better word: groups, or counts of letters."""
    board = board_to_show(position, words[0], words[-1])
    likely = len(position.likely(board))
    where = position.game.on_board(board)

    def words_split_off(word: str) -> int:
        return sum(min(n, likely - n) for n in letter_counts(position, board, word).values())

    if likely > FEW_WORDS:
        if words_split_off(words[-1]) <= words_split_off(words[0]):
            return  # the better word gains by where its letters stand, which counts do not show
        yield Text(f"How many of the {likely:,} likely words{where} had each new letter:", "dim")
        for word in words:
            counts = letter_counts(position, board, word).items()
            cells = [f"{painter.upper(letter)} {count:,}" for letter, count in counts]
            yield Text(f"{painter.upper(word)}  {', '.join(cells) or 'no new letter'}")
    elif likely > 1:
        yield Text(f"The {likely} likely words{where}, by the colours that each would give:", "dim")
        lists = [group_list(position, board, word, painter, FEW_WORDS) for word in words]
        yield Columns(lists, padding=(1, 4))
