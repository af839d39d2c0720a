"""What the helper draws of each board: its rows, and the one that is being typed or coloured."""

from collections.abc import Iterator
from dataclasses import replace

from wordlekit.core.grading import Row
from wordlekit.core.position import Position
from wordlekit.render.tiles import Tile
from wordlekit.solve.colouring import Colouring
from wordlekit.tui.board import BoardRows, typed_row
from wordlekit.tui.layout import USUAL_ROWS


def helper_boards(
    position: Position, typed: str, colouring: Colouring | None, *, with_empty_rows: bool
) -> Iterator[BoardRows]:
    game, length = position.game, position.lexicon.length
    letters = position.lexicon.alphabet.lower(typed.partition(" ")[0])
    if not letters.isalpha() or len(letters) > length:  # a command, or colours alone
        letters = ""
    for board, played in enumerate(game.boards):
        rows: list[list[Tile]] = [row.tiles() for row in played]
        if board in game.open_boards and not game.over:
            rows.append(typed_row(letters, length))
        label = f"Board {board + 1}" if game.rules.boards > 1 else ""
        shown = BoardRows(board, rows, label)
        if colouring and board in colouring.boards:
            guess, feedback = colouring.as_turn()
            rows[colouring.turn] = Row(guess, feedback[colouring.boards.index(board)]).tiles()
            if colouring.boards[colouring.cursor // length] == board:
                shown = replace(shown, cursor=(colouring.turn, colouring.cursor % length))
        if with_empty_rows:
            drawn = min(game.rules.rounds or USUAL_ROWS, USUAL_ROWS)
            rows += [typed_row("", length)] * (drawn - len(rows))
        yield shown
