"""The review of a game on several boards."""

from rich.console import Group
from rich.text import Text

from wordlekit.render.review import how_it_adds_up, luck_figure
from wordlekit.render.tables import PlainTable
from wordlekit.render.theme import Painter
from wordlekit.render.tiles import PlayedRows
from wordlekit.reviews.boards_review import BoardsReview


def boards_report(review: BoardsReview, painter: Painter) -> Group:
    skill = "" if review.skill is None else f" Skill {review.skill}."
    own = review.solvers_game
    ending = "" if own.won else " It did not solve every board."
    return Group(
        Text(how_it_adds_up(review.par, review.given_away, review.luck_cost, 1), "bold"),
        Text(f"The answers were {', '.join(map(painter.upper, review.answers))}.{skill}"),
        Text(),
        _turns(review, painter),
        Text("On several boards most of these figures are estimates.", "dim"),
        Text(),
        PlayedRows(review.game, painter),
        Text(),
        Text("The solver's own game", "bold"),
        Text(f"{', '.join(map(painter.upper, own.guesses))}.{ending}"),
    )


def _turns(review: BoardsReview, painter: Painter) -> PlainTable:
    headings = "Your guess", "Words left", "Cost>", "Luck>", "Skill>", "Better"
    rows = [
        (
            painter.upper(row.guess),
            " ".join("-" if left is None else f"{left:,}" for left in row.remaining),
            f"{row.cost:.2f}",
            luck_figure(row.luck_cost),
            "forced" if row.forced else str(row.skill),
            painter.upper(row.best) if row.is_mistake else "",
        )
        for row in review.rows
    ]
    return PlainTable(headings, rows, optional=("Words left", "Skill>"))
