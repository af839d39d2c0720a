"""The review of a game, turn by turn. A costly turn can be tried again before it is explained."""

from collections.abc import Sequence
from functools import partial

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalScroll
from textual.widgets import Static

from wordlekit.analysis.judging import Judgement, judge
from wordlekit.analysis.mistakes import Mistake
from wordlekit.analysis.reasons import board_to_show, explained
from wordlekit.analysis.review import Review, RowReview
from wordlekit.core.errors import counted
from wordlekit.core.grading import Row
from wordlekit.core.meanings import has_meanings
from wordlekit.core.position import Position
from wordlekit.core.record import GameRecord
from wordlekit.core.validator import validate_guess
from wordlekit.engine.solver import Solver
from wordlekit.files.pictures.read_picture import Screenshot
from wordlekit.render import review as view
from wordlekit.render.tables import section
from wordlekit.render.tiles import LARGE, MEDIUM, SMALL, PlayedRows, stacked, tile_lines
from wordlekit.render.typical import typical_chart
from wordlekit.tui.dropped_files import PASTE_A_PICTURE, PictureScreen
from wordlekit.tui.layout import USUAL_ROWS
from wordlekit.tui.pages import Page
from wordlekit.tui.shell import EnterRealGame
from wordlekit.tui.typing_screens import WordScreen

_ROOMY = 22  # lines, from which the whole game stays in view above the turn
_TALL = 36  # lines, from which there is room for the typical player's scores
_WIDE = 120  # columns, from which the turn is beside the game
_LINES_OF_TEXT = 17  # that stand with the board, when it is beside the turn
_OTHER_LINES = 18  # that the table of a long game leaves to the bars, the headline and the turn
_NOT_RETRIED = Mistake.OPENER, Mistake.USED_ANSWER


class ReviewPage(PictureScreen, WordScreen):
    """The screen that steps through a game's review, and judges any word that is typed."""

    HORIZONTAL_BREAKPOINTS = [(0, "below"), (_WIDE, "beside")]
    BINDINGS = [
        Binding("right,down,space", "step(1)", "turn", key_display="←→", tooltip="Another turn."),
        Binding("left,up", "step(-1)"),
        Binding("enter", "enter", tooltip="Judge the word that you typed, or show the better one."),
        Binding("tab", "groups", "groups", tooltip="List the words of each group."),
        Binding("ctrl+e", "define", "define", tooltip="What the words of this turn mean."),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)", key_display="PgDn", tooltip="Scroll."),
        PASTE_A_PICTURE,
        Binding("f1,question_mark", "help", "terms", key_display="?"),
        Binding("escape", "back", "back"),
    ]

    def __init__(
        self,
        record: GameRecord,
        solver: Solver | None = None,
        turn: int | None = None,
        *,
        past_answers: bool = False,
    ) -> None:
        """Open the review on `turn`, or without one on the turn that mattered."""
        super().__init__(record.source.lexicon())
        self._record = record
        self._solver = solver or Solver()
        self._review: Review | None = None
        self._positions: Sequence[Position] = []
        self._past_answers = past_answers
        self._first_turn = turn
        self._turn = 0  # after the last comes the solver's own game
        self._hidden: set[int] = set()  # turns whose better word is not shown yet
        self._what_if: Judgement | None = None
        self.message = "Thinking..."

    def content(self) -> ComposeResult:
        with Container(id="review"):
            yield Static(id="game")
            yield VerticalScroll(Static(id="detail"), id="turn-detail", can_focus=False)

    def on_mount(self) -> None:
        job = partial(
            self.shell.journal.review, self._record, self._solver, past_answers=self._past_answers
        )
        self.ask(self._solver.pool, job, self._take_review)

    def _take_review(self, review: Review) -> None:
        self._review = review
        self._positions = review.positions
        self.message = ""
        self._turn = review.key_turn if self._first_turn is None else self._first_turn
        self._hidden = {
            turn
            for turn, row in enumerate(review.rows)
            if row.is_lesson and row.mistake not in _NOT_RETRIED and not row.is_win
        }

    @property
    def _row(self) -> RowReview | None:
        """The review of the current turn, or None while loading or on the solver's own game."""
        rows = self._review.rows if self._review else []
        return rows[self._turn] if self._turn < len(rows) else None

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "define" or has_meanings(self.lexicon)

    def action_step(self, turns: int) -> None:
        if self._review:
            self.cancel_job(self._solver.pool)
            self._turn = (self._turn + turns) % (len(self._review.rows) + 1)
            self.typed.clear()
            self._what_if = None
            self.message = ""
            self.query_one("#turn-detail").scroll_home(animate=False)

    def take_picture(self, picture: Screenshot) -> None:
        self.post_message(EnterRealGame(picture=picture))

    def can_type(self) -> bool:
        return self._row is not None

    def action_enter(self) -> None:
        if self.typed.word:
            self._judge(self._positions[self._turn])
        elif self._turn in self._hidden:
            self._hidden.remove(self._turn)
            self.message = ""
        else:
            self.action_step(1)

    def _judge(self, position: Position) -> None:
        """Validate the typed word, and judge it in the background."""
        typed = self.typed.word
        self.typed.clear()
        word = validate_guess(typed, position.lexicon, position.game)
        self.message = "Thinking..."
        solver = self._solver
        self.ask(
            solver.pool,
            lambda: explained(position, judge(solver, position, word)),
            self._take_what_if,
        )

    def _take_what_if(self, judged: Judgement) -> None:
        self._what_if = judged
        self.message = ""
        if not judged.mistake:
            self._hidden.discard(self._turn)

    def action_groups(self) -> None:
        if self._row:
            position = self._positions[self._turn]
            words = self._words_to_compare(self._row)

            def content() -> Group:
                return Group(
                    *(self._groups_view(position, w, len(position.lexicon)) for w in words)
                )

            self.app.push_screen(Page(f"The groups of turn {self._turn + 1}", content))

    def action_define(self) -> None:
        if self._review:
            words = [self.typed.word] if self.typed.word in self.lexicon else []
            if row := self._row:
                words += self._words_to_compare(row)
                if self._turn not in self._hidden:
                    words += [alternative.word for alternative in row.alternatives]
            else:
                words += self._review.solver_guesses
            self.show_meanings([*words, *self._review.answers])

    def action_help(self) -> None:
        what_if = Text("Type any word to see what it would have cost on this turn.")
        self.show_help("The terms of a review", lambda: Group(view.terms(), Text(), what_if))

    def action_back(self) -> None:
        if self.typed.word:
            self.typed.clear()
        else:
            self.action_leave()

    # Drawing

    def redraw(self) -> None:
        self.show(title="Review", message=self._input_line())
        if self._review:
            self.show(game=self._game_view(self._review), detail=self._detail_view(self._review))

    def _game_view(self, review: Review) -> RenderableType:
        """Return the headline, and as much of the whole game as there is room for."""
        width, height = self.app.size
        painter = self.painter
        if height < _ROOMY and width < _WIDE:
            return view.headline(review, painter, is_brief=True)
        parts: list[RenderableType] = [view.headline(review, painter), Text()]
        room = (height - _LINES_OF_TEXT) // len(review.rows)
        size = next((size for size in (LARGE, MEDIUM) if size.height <= room), SMALL)
        if width >= _WIDE and size != SMALL and self._record.rules.boards == 1:
            lines: list[Text] = []
            for row in review.rows:
                lines += tile_lines(Row(row.guess, row.feedback).tiles(), painter, size)
            parts.append(stacked(lines))
        most_rows = max(USUAL_ROWS, height - _OTHER_LINES)
        parts.append(view.overview(review, painter, self._turn, self._hidden, most_rows))
        typical = review.typical
        if typical and height >= _TALL:
            parts += [Text(), typical_chart(review.record, typical, painter.theme)]
        return Group(*parts)

    def _detail_view(self, review: Review) -> RenderableType:
        """Return the section on the current turn, or on the solver's own game."""
        width, height = self.app.size
        painter = self.painter
        row = self._row
        if row is None:
            return section(
                "The solver's own game, with familiar words", view.solvers_game(review, painter)
            )
        position = self._positions[self._turn]
        parts: list[RenderableType] = []
        is_one_board = self._record.rules.boards == 1
        if height < _ROOMY and width < _WIDE and is_one_board:  # the game is not in view
            shown = range(0 if self._turn in self._hidden else self._turn, self._turn + 1)
            parts += [view.guess_line(review, turn, painter) for turn in shown]
        if self._what_if:
            parts.append(self._what_if_text(self._what_if, row))
        if self._turn not in self._hidden:
            parts.append(view.turn_detail(review, self._turn, painter))
        elif not self._what_if:
            likely = counted(row.likely_before, "likely word")
            cost = f"{painter.upper(row.guess)} cost {row.cost:.2f} guesses, with {likely} left."
            parts.append(Text(f"{cost}\nCan you find a better word?"))
        if not is_one_board and self._turn in self._hidden:  # a retry needs them
            parts.append(PlayedRows(position.game, painter))
        if width >= _WIDE or height >= 2 * _ROOMY:
            words = self._words_to_compare(row)
            parts += [Text(), *(self._groups_view(position, word, 2 * _ROOMY) for word in words)]
        word = "" if is_one_board else f", {painter.upper(row.guess)}"
        title = (
            f"Turn {self._turn + 1} of {len(review.rows)}{word}{view.verdict(review, self._turn)}"
        )
        return section(title, *parts)

    def _what_if_text(self, what_if: Judgement, row: RowReview) -> Text:
        """Return the text that compares the cost of a typed word with that of the played one."""
        upper = self.painter.upper
        costs = (
            f"{upper(what_if.guess)} would cost {what_if.cost:.2f}, and your {upper(row.guess)} "
            f"cost {row.cost:.2f}."
        )
        if self._turn in self._hidden:  # its remark would name the better word
            return Text.assemble((costs, "bold"), "\nTry another word?")
        yours = f"\nYour {upper(row.guess)}:", "bold"  # or its remark would read as this word's
        return Text.assemble((costs, "bold"), f" {what_if.remark}\n", yours)

    def _words_to_compare(self, row: RowReview) -> list[str]:
        """Return any typed word, the played one, and the better one unless it is hidden."""
        words = [self._what_if.guess] if self._what_if else []
        words.append(row.guess)
        if row.alternatives and self._turn not in self._hidden:
            words.append(row.alternatives[0].word)
        return list(dict.fromkeys(words))

    def _groups_view(self, position: Position, word: str, most_words: int) -> Group:
        """Return a section that lists the groups into which `word` splits the candidates."""
        row = self._row
        better = row.alternatives[0].word if row and row.alternatives else None
        board = board_to_show(position, row.guess if row else word, better)
        groups = view.group_list(position, board, word, self.painter, most_words)
        title = f"The groups of {self.painter.upper(word)}{position.game.on_board(board)}"
        return section(title, groups, Text())

    def _input_line(self) -> Text:
        if self.message or self._row is None:
            return Text(self.message)
        if self.typed.word:
            return Text.assemble("What if: ", (self.painter.upper(self.typed.word), "bold"), "▏")
        if self._turn in self._hidden:
            return Text("Type a word, or Enter to be shown", "bold")
        return Text("What if? Type any word", "dim")
