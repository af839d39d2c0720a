"""Keep the helper's place, so that its rows survive leaving it, and a kill."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from wordlekit.advice.hints import HelpStep
from wordlekit.core.game import Game
from wordlekit.core.notation import Notation
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode
from wordlekit.real.weights import RealPuzzle
from wordlekit.solve.rows import read_turn, with_turn
from wordlekit.store.failures import GARBLED, despite_failure
from wordlekit.store.helper_rows import HelperPlace, store_place, stored_place
from wordlekit.store.real_games import stored_game


class Place(NamedTuple):
    position: Position
    step: HelpStep | None = None


def keep_place(position: Position, puzzle: RealPuzzle | None, step: HelpStep) -> None:
    """A finished game that is no real puzzle is forgotten, so that the next starts afresh."""
    game, place = position.game, None
    if (game.turns_used or position.excluded) and (puzzle or not game.over):
        rows = (f"{word}={','.join(game.feedback_at(n))}" for n, word in enumerate(game.guesses))
        place = HelperPlace(" ".join(rows), " ".join(sorted(position.excluded)), int(step))
    despite_failure(lambda: store_place(_name(position, puzzle), place), None)


def find_place(start: Position, puzzle: RealPuzzle | None) -> Place | None:
    """Where this game was left, unless the puzzle's saved game goes on from there: then that."""
    with suppress(*GARBLED):
        left = despite_failure(lambda: stored_place(_name(start, puzzle)), None)
        saved = despite_failure(lambda: stored_game(puzzle.number), None) if puzzle else None
        rows = left.rows.split() if left else []
        if saved and saved.guesses and saved.feedback:
            whole = [f"{w}={marks}" for w, marks in zip(saved.guesses, saved.feedback, strict=True)]
            if whole[: len(rows)] == rows:
                rules = replace(start.game.rules, mode=saved.rules.mode)
                return Place(_with_rows(replace(start, game=Game(rules)), whole))
        if left:
            start = replace(start, excluded=start.excluded | set(left.excluded.split()))
            return Place(_with_rows(start, rows), HelpStep(left.step))
    return None


def _with_rows(position: Position, rows: list[str]) -> Position:
    for row in rows:
        position = with_turn(position, read_turn(row, position, Notation()))
    return position


def _name(position: Position, puzzle: RealPuzzle | None) -> str:
    if puzzle:
        return str(puzzle.number)
    return f"{position.lexicon.fingerprint} {replace(position.game.rules, mode=Mode.NORMAL)}"
