"""A group's standings, from its chat. Nothing here is stored."""

import math
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations, islice
from statistics import fmean
from typing import Any

import numpy as np

from wordlekit.analysis.review import numeric_review
from wordlekit.core.errors import InputError
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.loader import build_lexicon
from wordlekit.core.record import GameRecord
from wordlekit.engine.feedback_table import feedback_table
from wordlekit.engine.kernels import Array
from wordlekit.engine.node import pattern_of
from wordlekit.engine.solver import Solver
from wordlekit.files.logs.read_log import LoggedGame
from wordlekit.journal.journal import Journal
from wordlekit.journal.stats import mean_of, mean_score, summarise
from wordlekit.journal.typical import against_typical, typical_means
from wordlekit.real.answers import PastAnswers
from wordlekit.real.calendar import date_of
from wordlekit.real.game import LOSS, real_record

SOLVER_PUZZLES = 30  # the latest; each one takes a search
MOST_COMPARED = 12  # players, head to head
REGULAR_GAMES = 30  # so many earn a rank, however many the others played
_HARDEST_DAYS = 3
_ENOUGH_DAYS = 5  # with a known answer, for a comparison; or half of a player's games
Scores = dict[int, int]  # by puzzle


@dataclass
class Standing:
    """One player's line in the standings."""

    name: str
    played: int
    won: int
    mean: float
    streak: int  # wins on consecutive days, up to the group's last day or the one before
    best_streak: int
    opener: str | None
    behind_solver: float | None  # guesses a game, on the puzzles that both played
    against_typical: float | None  # guesses a game more than the typical player, on the same days
    typical_days: int  # how many those are
    rank: int | None = None  # None with too few games


@dataclass
class HeadToHead:
    """How `name` did against `other`, on the days that both played."""

    name: str
    other: str
    won: int
    drawn: int
    lost: int


@dataclass
class HardDay:
    """A puzzle on which the group did badly, with its mean score."""

    puzzle: int
    date: str
    players: int
    mean: float


@dataclass
class Standings:
    """A group's ranking, its head-to-head results and its hardest days."""

    month: str | None
    players: list[Standing]
    head_to_head: list[HeadToHead]
    hardest: list[HardDay]
    solver_played: int
    solver_mean: float | None

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def standings(
    logged: Iterable[LoggedGame],
    past: PastAnswers,
    unfinished: Container[int],
    month: str | None = None,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> Standings:
    """Rank the players of a chat, over all its games or those of one month.

    `month` is written as 2026-02. A loss counts as seven guesses. No statistic uses the answer of
    an `unfinished` puzzle, since it would hint at the word.
    """
    games = _results_by_player(logged, month)
    scores = {name: _scores(by_puzzle) for name, by_puzzle in games.items()}
    puzzles = sorted({puzzle for by_puzzle in scores.values() for puzzle in by_puzzle})
    known = [puzzle for puzzle in puzzles if puzzle in past and puzzle not in unfinished]
    solver_scores = _solver_scores(known[-SOLVER_PUZZLES:], past, on_progress)
    no_spoilers = {}
    for name, by_puzzle in games.items():
        no_spoilers[name] = [game for puzzle, game in by_puzzle.items() if puzzle not in unfinished]
    openers = infer_openers(no_spoilers)
    players = [
        _standing(name, by_puzzle, puzzles[-1], openers[name], solver_scores, no_spoilers[name])
        for name, by_puzzle in games.items()
    ]
    _rank(players)
    busiest = sorted(players, key=lambda player: -player.played)[:MOST_COMPARED]
    names = [player.name for player in players if player in busiest]
    duels = [_head_to_head(one, other, scores) for one, other in combinations(names, 2)]
    return Standings(
        month,
        players,
        [duel for duel in duels if duel.won or duel.drawn or duel.lost],
        _hardest_days(scores),
        len(solver_scores),
        mean_of(solver_scores.values()),
    )


def unfinished_puzzles(journal: Journal) -> set[int]:
    """Return the puzzles that must not be spoilt for the user.

    They are today's, tomorrow's and those begun in `wordle play`, unless the user has finished
    them.
    """
    begun = {game.puzzle for game in journal.played_games() if game.puzzle is not None}
    finished = {game.puzzle for game in journal.real_games() if game.over}
    return {n for n in (journal.today, journal.today + 1, *begun) if n not in finished}


def _rank(players: list[Standing]) -> None:
    """Sort the players in place, and give the regulars their ranks.

    The regulars come first, since a lucky day or two must not lead the standings.
    """
    enough = min(max(player.played for player in players) // 3 + 1, REGULAR_GAMES)
    players.sort(key=lambda p: (p.played < enough, p.mean, -p.played, p.name))
    for rank, player in enumerate(players, 1):
        player.rank = rank if player.played >= enough else None


def _results_by_player(
    logged: Iterable[LoggedGame], month: str | None
) -> dict[str, dict[int, GameRecord]]:
    """Return each player's results by puzzle, the earliest puzzle first.

    The first result of a day counts, but a later one with the same score may add its grid.
    """
    games: dict[str, dict[int, GameRecord]] = defaultdict(dict)
    for entry in logged:
        player = entry.player
        game = entry.record
        assert game.puzzle is not None
        is_in_period = month is None or str(date_of(game.puzzle)).startswith(month)
        has_result = bool(game.score) or game.won is False
        if player and is_in_period and has_result and not game.from_archive:
            earlier = games[player].get(game.puzzle)
            if earlier is None or (not earlier.feedback and earlier.score == game.score):
                games[player][game.puzzle] = game
    if not games:
        period = f" in {month}" if month else ""
        raise InputError(f"No named player has a result{period}. Give a chat or a group's table.")
    return {name: dict(sorted(by_puzzle.items())) for name, by_puzzle in games.items()}


def _scores(games: Mapping[int, GameRecord]) -> Scores:
    return {puzzle: game.score or LOSS for puzzle, game in games.items()}


def _solver_scores(
    puzzles: list[int], past: PastAnswers, on_progress: Callable[[int, int], None]
) -> Scores:
    """Return the solver's score on each puzzle."""
    solver = Solver()
    scores = {}
    for done, puzzle in enumerate(puzzles):
        on_progress(done, len(puzzles))
        unplayed = real_record(puzzle, answers=past[puzzle])
        scores[puzzle] = numeric_review(unplayed, solver, past).solver_score
    return scores


def _standing(
    name: str,
    games: Mapping[int, GameRecord],
    last_puzzle: int,
    opener: str | None,
    solver_scores: Scores,
    no_spoilers: Iterable[GameRecord],
) -> Standing:
    """Return one player's standing, without a rank."""
    summary = summarise(name, games.values(), last_puzzle)
    typical = against_typical(no_spoilers, typical_means)
    behind_solver = [
        (games[puzzle].score or LOSS) - solver_score
        for puzzle, solver_score in solver_scores.items()
        if puzzle in games
    ]
    enough = min(_ENOUGH_DAYS, summary.played / 2)
    behind_typical = None
    if typical and typical.games >= enough:
        behind_typical = typical.mean - typical.typical_mean
    return Standing(
        name,
        played=summary.played,
        won=summary.wins,
        mean=mean_score(games.values()) or LOSS,
        streak=summary.current_streak,
        best_streak=summary.max_streak,
        opener=opener,
        behind_solver=mean_of(behind_solver) if len(behind_solver) >= enough else None,
        against_typical=behind_typical,
        typical_days=typical.games if typical else 0,
    )


def _head_to_head(name: str, other: str, scores: dict[str, Scores]) -> HeadToHead:
    ours = scores[name]
    theirs = scores[other]
    gaps = [ours[puzzle] - theirs[puzzle] for puzzle in ours.keys() & theirs.keys()]
    won = sum(gap < 0 for gap in gaps)
    drawn = gaps.count(0)
    return HeadToHead(name, other, won, drawn, len(gaps) - won - drawn)


def _hardest_days(scores: dict[str, Scores]) -> list[HardDay]:
    """Return the days with the worst mean scores, the hardest first.

    In a group, at least two must have played: one bad game does not make a hard day.
    """
    by_puzzle = defaultdict(list)
    for player_scores in scores.values():
        for puzzle, score in player_scores.items():
            by_puzzle[puzzle].append(score)
    days = [
        HardDay(puzzle, str(date_of(puzzle)), len(day), fmean(day))
        for puzzle, day in by_puzzle.items()
        if len(day) >= min(2, len(scores))
    ]
    return sorted(days, key=lambda day: (-day.mean, -day.players, -day.puzzle))[:_HARDEST_DAYS]


_LATEST_GRIDS = 40
_FEWEST_GRIDS = 4
_OTHER_DAYS = 0.05  # the chance that someone with a usual opener plays another
_LEAST_FIT = 0.75  # the share of the grids that a usual opener must explain
_CERTAINTY = 0.98


def infer_openers(games: Mapping[str, Sequence[GameRecord]]) -> dict[str, str | None]:
    """Infer each player's usual opener from their grids, or give None if it is not certain.

    Each player's games must be in the order of their puzzles.
    """
    lexicon = build_lexicon()
    first_rows = {name: _latest_first_rows(played, lexicon) for name, played in games.items()}
    enough = {name: rows for name, rows in first_rows.items() if len(rows) >= _FEWEST_GRIDS}
    openers: dict[str, str | None] = dict.fromkeys(games)
    if not enough:
        return openers
    answers = sorted({str(answer) for rows in enough.values() for answer, _ in rows})
    by_answer = dict(zip(answers, feedback_table(lexicon, answers).T, strict=True))
    for name, rows in enough.items():
        fits = np.array([by_answer[str(answer)] == pattern_of(row) for answer, row in rows])
        word = _infer_opener(fits)
        openers[name] = None if word is None else lexicon.words[word]
    return openers


def _latest_first_rows(games: Sequence[GameRecord], lexicon: Lexicon) -> list[tuple[str, str]]:
    """Return the answer and the first row's colours of the latest games that have both."""
    known = (game for game in reversed(games) if game.feedback and game.answer in lexicon)
    return [(game.answers[0], game.feedback[0]) for game in islice(known, _LATEST_GRIDS)]


def _infer_opener(fits: Array) -> int | None:
    """Return the index of the word that is almost surely the usual opener, if there is one.

    `fits[day, word]` says whether the word gives that day's first row. By Bayes' rule, each word is
    weighed against every other, and against having no usual opener at all.
    """
    words = fits.shape[1]
    by_chance = np.maximum(fits.mean(axis=1, keepdims=True), 1 / words)
    if_it_fits = np.log(_OTHER_DAYS + (1 - _OTHER_DAYS) / by_chance.ravel())
    otherwise = math.log(_OTHER_DAYS)
    evidence = (if_it_fits - otherwise) @ fits + otherwise * len(fits)
    best = int(evidence.argmax())
    rivals = np.exp(np.append(evidence, math.log(words)) - max(evidence[best], 0))
    is_certain = rivals[best] / rivals.sum() >= _CERTAINTY
    return best if is_certain and fits[:, best].mean() >= _LEAST_FIT else None
