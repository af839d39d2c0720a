"""A review, as a table where there is room and row by row where there is not."""

from rich.console import Group, RenderableType
from rich.text import Text

from wordlekit.analysis.review import Review
from wordlekit.core.grading import Row
from wordlekit.render.tables import PlainTable
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import row_line

_TABLE_MARGIN = 40  # what the table needs beside a row and a word


def review_report(review: Review, painter: Painter, width: int) -> Group:
    rows = [
        (
            row_line(Row(row.guess, row.feedback), painter),
            f"{row.before:,}",
            f"{row.remaining:,}",
            painter.upper(row.best),
            f"{row.cost:.2f}",
            str(row.skill),
            str(row.luck),
        )
        for row in review.rows
    ]
    parts: list[RenderableType] = [Text(f"The answer was {painter.upper(review.answer)}.", "bold")]
    if width >= rows[0][0].cell_len + len(review.answer) + _TABLE_MARGIN:
        headings = "Your guess", "Before>", "After>", "Solver", "Cost>", "Skill>", "Luck>"
        parts += [Text(), PlainTable(headings, rows)]
    else:
        for tiles, before, after, best, cost, skill, luck in rows:
            parts += [Text(), tiles, Text(f"Words {before} to {after}; solver {best}")]
            parts.append(Text(f"Cost {cost}, skill {skill}, luck {luck}"))
    for number, row in enumerate(review.rows, 1):
        if row.ignored_clue:
            parts.append(Text(f"Row {number} ignored a clue: {row.ignored_clue}."))
    legend = "Before, after: words left. Cost: expected guesses lost against the solver."
    parts += [Text(legend, "dim"), Text(), Text("The solver's own game", "bold")]
    parts += [row_line(row, painter) for row in review.solver_rows]
    return Group(*parts)
