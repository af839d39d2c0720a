"""The table of second guesses after an opener, and the few words to remember."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from wordlekit.coach.second_guesses import Reply, SecondGuesses
from wordlekit.core.errors import counted
from wordlekit.core.grading import Row
from wordlekit.core.rules import Mode
from wordlekit.render.tables import AsManyAsFit, PlainTable, decimals, percent, section
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import row_line

_ROWS = 12
_WIDE = 64  # columns from which the opener's tiles fit beside the symbols


@dataclass
class SecondGuessesReport:
    result: SecondGuesses
    painter: Painter

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        result = self.result
        mode = "" if result.mode is Mode.NORMAL else f", {result.mode} mode"
        shown, is_wide = result.replies[:_ROWS], options.max_width >= _WIDE
        table = PlainTable(
            ["Colours", "Games>", "Best", "Guesses>", "By heart", "Extra>"],
            [self._cells(reply, is_wide) for reply in shown],
            optional=["Extra>", "By heart"],
        )
        yield section(f"After {self.painter.upper(result.opener)}{mode}", table)
        extra = " Extra is what the word known by heart adds." if is_wide else ""
        yield Text(
            f"These colours come in {percent(sum(reply.share for reply in shown))} of games. "
            f"Guesses are those still to come, the best familiar reply included.{extra}",
            "dim",
        )
        yield Text()
        yield section("Words to remember")
        for remembered in result.remember:
            word = (self.painter.upper(remembered.word), "bold")
            label = Text.assemble(word, f" {percent(remembered.share):>4}  mostly on ")
            yield AsManyAsFit(label, list(map(self.painter.notation.write, remembered.feedbacks)))
        yield Text()
        yield Text(self._summary())

    def _cells(self, reply: Reply, is_wide: bool) -> list[str | Text]:
        painter = self.painter
        symbols = painter.notation.write(reply.feedback)
        likeliest = Text(f"({painter.upper(reply.likeliest)})", "dim")
        return [
            row_line(Row(self.result.opener, reply.feedback), painter) if is_wide else symbols,
            percent(reply.share),
            Text(painter.upper(reply.word), "bold"),
            decimals(reply.expected_guesses, 2),
            painter.upper(reply.remembered) if reply.remembered else likeliest,
            decimals(reply.loss, 2, "+"),
        ]

    def _summary(self) -> str:
        result = self.result
        why = "" if result.mode is Mode.NORMAL else "these words are illegal or weak, so "
        is_shown = any(reply.remembered is None for reply in result.replies[:_ROWS])
        where = " (in brackets above)" if is_shown else ""
        otherwise = (
            f"In the other {percent(result.unserved_share)} of games "
            f"{why}guess the likeliest word that fits{where}. "
        )
        return (
            f"{otherwise if result.unserved_share else ''}"
            f"Playing so costs {result.loss:.2f} guesses a game more than the whole table of "
            f"{counted(len(result.replies), 'colouring')}, which averages {result.mean:.2f}. "
            "--json gives the word for each."
        )
