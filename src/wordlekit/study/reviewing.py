"""Put a run's games through the judge of reviews, to see where the solver gives guesses away."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple

from wordlekit.analysis.judging import Judgement, judge
from wordlekit.analysis.reasons import explained
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loop import replay
from wordlekit.core.position import Position
from wordlekit.engine.solver import Solver
from wordlekit.study.luck import luck_adjusted_mean
from wordlekit.study.run import GameResult, Run
from wordlekit.study.run_review import SMALL_COSTS, HabitCost, PoorMove, RunReview, TurnCost

_WORST_MOVES = 3
_MOST_OPENERS = 12  # each takes a search of its own, so the first few stand for the rest


class _Move(NamedTuple):
    game: int  # counted from 0
    position: Position
    judged: Judgement


def review_run(
    run: Run,
    solver: Solver,
    lexicon_of: Callable[[GameResult], Lexicon],
    chances: Mapping[str, int] | None,
    on_game: Callable[[], None],
) -> RunReview:
    """Judge the guesses of a run that has kept its results.

    `chances` weighs the secrets as they were drawn. Without them, the luck cannot be removed.
    """
    moves = _judge_games(run, solver, lexicon_of, on_game)
    first_moves = sum(not move.position.game.turns_used for move in moves)
    games_begun = sum(bool(game.guesses) for game in run.results)
    by_turn: dict[int, float] = defaultdict(float)
    cost_by_kind: dict[str, float] = defaultdict(float)
    turns_by_kind: dict[str, float] = defaultdict(float)
    for _, position, judged in moves:
        turn = position.game.turns_used + 1
        stands_for = games_begun / first_moves if turn == 1 else 1
        by_turn[turn] += judged.cost * stands_for / run.games
        if judged.cost:
            kind = str(judged.mistake or SMALL_COSTS)
            cost_by_kind[kind] += judged.cost * stands_for / run.games
            turns_by_kind[kind] += stands_for
    mean, error = luck_adjusted_mean(run, chances) if chances else (None, None)
    return RunReview(
        luck_adjusted_mean=mean,
        standard_error=error,
        given_away=sum(by_turn.values()),
        by_turn=[
            TurnCost(turn, sum(len(game.guesses) >= turn for game in run.results), cost)
            for turn, cost in sorted(by_turn.items())
        ],
        habits=[
            HabitCost(kind, round(turns_by_kind[kind]), cost)
            for kind, cost in sorted(cost_by_kind.items(), key=lambda item: -item[1])
        ],
        worst=_worst_moves(run, moves),
    )


def _judge_games(
    run: Run,
    solver: Solver,
    lexicon_of: Callable[[GameResult], Lexicon],
    on_game: Callable[[], None],
) -> list[_Move]:
    """Judge the guesses of every game in parallel. Of many different openers, judge a sample."""
    sampled = _games_for_the_openers(run)

    def judge_game(number: int) -> list[_Move]:
        result = run.results[number]
        lexicon = lexicon_of(result)
        game = replay(run.rules, result.guesses, result.answers)
        moves = []
        for turn in range(0 if number < sampled else 1, game.turns_used):
            before = game.rewound(turn)
            position = Position(lexicon, before)
            if all(map(position.candidates, before.open_boards)):
                judged = judge(solver, position, result.guesses[turn])
                # A new position, since this one now holds a long list of candidates.
                moves.append(_Move(number, Position(lexicon, before), judged))
        on_game()
        return moves

    by_game = solver.pool.run(lambda: solver.pool.map(judge_game, range(run.games)))
    return [move for moves in by_game for move in moves]


def _games_for_the_openers(run: Run) -> int:
    """Return how many games, from the first on, get their opener judged."""
    openers: set[str] = set()
    for number, game in enumerate(run.results):
        openers.update(game.guesses[:1])
        if len(openers) > _MOST_OPENERS:
            return number
    return run.games


def _worst_moves(run: Run, moves: list[_Move]) -> list[PoorMove]:
    """Return the few costliest mistakes, each once, from games whose words are fit to show."""
    worst: dict[tuple[object, ...], PoorMove] = {}
    for number, position, judged in sorted(moves, key=lambda move: -move.judged.cost):
        if len(worst) == _WORST_MOVES:
            break
        result = run.results[number]
        is_fit = position.lexicon.unfit.words.isdisjoint([*result.answers, *result.guesses])
        if judged.mistake and is_fit:
            move = PoorMove(
                game=number + 1,
                answer=" ".join(result.answers),
                rows=position.game.written_rows(),
                guess=judged.guess,
                better=judged.alternatives[0].word,
                cost=judged.cost,
                reason=explained(position, judged).remark,
            )
            worst.setdefault((position.game, judged.guess), move)
    return list(worst.values())
