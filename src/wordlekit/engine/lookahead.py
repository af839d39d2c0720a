"""The strategies that search: `optimal` tries every guess, `best` the most promising ones."""

from dataclasses import replace
from typing import ClassVar

import numpy as np

from wordlekit.core.errors import InputError, NoStrategyError, counted
from wordlekit.core.rules import Mode
from wordlekit.engine import book
from wordlekit.engine.greedy import Entropy
from wordlekit.engine.kernels import Array
from wordlekit.engine.kernels.table import new_table
from wordlekit.engine.node import Candidates, Node
from wordlekit.engine.pool import ThreadPool
from wordlekit.engine.results import Progress, Suggestion
from wordlekit.engine.root_search import Result, RootSearch, Settings
from wordlekit.engine.strategy import Strategy, suggestion

MOST_OPTIMAL_CANDIDATES = 5000
_MOST_OPTIMAL_PAIRS = 300_000_000  # of candidate and guess; a frame holds a pattern for each
_LARGE_LEXICON = 500  # candidates at the start, past which proving the opener takes hours
_OPENERS_PROVED = 5

_SCREENING = Settings(width=3, loss_cost=20)
_SCREENED_PAIRS = 50_000_000
_FEWEST_SCREENED = 60


class Searching(Strategy):
    """What the two share."""

    def __init__(self, workers: ThreadPool, progress: Progress) -> None:
        super().__init__(workers, progress)
        self._table = new_table()

    def shortlist(self, node: Node, count: int) -> list[int]:
        """Promising words: many are estimated, and the best of those get a narrow search."""
        board = node.boards[0].thinned(_SCREENED_PAIRS // len(node.legal))
        if node.turns == 1:
            return list(board.words[:count])
        contest = self._contest(node, _SCREENING, board, spare=max(_FEWEST_SCREENED, 4 * count))
        return [result.word for result in contest.run(contest.options, count, self.progress)]

    def _contest(
        self,
        node: Node,
        settings: Settings,
        board: Candidates | None = None,
        spare: int = 0,
        sift: bool = True,
    ) -> RootSearch:
        board = board or node.boards[0]
        return RootSearch(node, board, settings, self._table, self.workers, spare=spare, sift=sift)


class Optimal(Searching):
    """The least expected number of guesses with every game won."""

    def check(self, node: Node) -> None:
        if node.position.game.rules.boards > 1:
            raise InputError("--strategy optimal plays one board. With --boards, use best.")
        most = min(MOST_OPTIMAL_CANDIDATES, _MOST_OPTIMAL_PAIRS // max(len(node.legal), 1))
        if (count := len(node.boards[0])) > most:
            raise InputError(
                f"--strategy optimal takes at most {most:,} candidates, and there are "
                f"{count:,}. Narrow them with --answers, or use --strategy best."
            )

    def rank(self, node: Node, top: int, seed: int) -> list[Suggestion]:
        self.check(node)
        board = node.boards[0]
        if len(board) == 1:
            return _last_guess(node, top)
        if node.turns > 1:
            if not node.position.game.turns_used and len(board) > _LARGE_LEXICON:
                openers = self.shortlist(node, max(top, _OPENERS_PROVED))
                contest = self._contest(node, Settings(), sift=False)
                if results := contest.run(node.legal.searchsorted(openers), top, self.progress):
                    return [_priced(node, Settings(), result, least=0) for result in results]
            if results := self._leaders(node, top):
                return [_priced(node, Settings(), result, results[0].cost) for result in results]
        raise NoStrategyError(
            f"No strategy wins every game: {counted(len(board), 'candidate')} cannot all be found "
            f"in {counted(node.turns, 'turn')}. Raise --rounds, or use --strategy best."
        )

    def choose(self, node: Node, seed: int) -> str:
        if _is_obvious(node) and len(node.boards[0]) <= node.turns:
            return node.word(node.boards[0].words[0])
        return super().choose(node, seed)

    def _leaders(self, node: Node, top: int) -> list[Result]:
        """Sifting finds the winner faster, but a guess that it drops may still come second."""
        contest = self._contest(node, Settings())
        winner = contest.run(contest.options, 1, self.progress)
        if top == 1 or not winner:
            return winner
        contest = self._contest(node, Settings(), sift=False)
        others = contest.options[contest.words[contest.options] != winner[0].word]
        return winner + contest.run(others, top - 1, self.progress)


class Best(Searching):
    """Search of limited width under the weights, in which a loss is dear but allowed.

    Its effort is set by the position alone, never by the clock. Positions too large to
    search, and games on several boards, are ranked by `Entropy`.
    """

    # Hard and strict mode have more traps to see, and fewer guesses to rate.
    SETTINGS: ClassVar[dict[Mode, Settings]] = {
        Mode.NORMAL: Settings(width=12, loss_cost=20),
        Mode.HARD: Settings(width=32, loss_cost=20),
        Mode.STRICT: Settings(width=32, loss_cost=20),
    }
    _MOST_PAIRS = 120_000_000  # of candidate and guess: bounds the memory
    _MOST_HEAVY_PAIRS = 20_000_000  # the same with candidates counted by weight: bounds the time
    _MORE_OPENERS = 75
    _MOST_BOUNDED = 200  # candidates for which a proof is tried by bounds
    _MOST_PROVED = 16  # and by a search of every guess

    def __init__(self, workers: ThreadPool, progress: Progress) -> None:
        super().__init__(workers, progress)
        self._greedy = Entropy(workers, progress)

    def rank(self, node: Node, top: int, seed: int) -> list[Suggestion]:
        if not self._can_search(node):
            return self._greedy.rank(node, top, seed)
        if node.turns == 1 or len(node.boards[0]) == 1:
            return _last_guess(node, top)
        settings, results, unsearched = self._search(node, top)
        least = self._least_possible(node)
        ranked = [_priced(node, settings, result, least) for result in results]
        return ranked + [suggestion(node, word) for word in unsearched]

    def choose(self, node: Node, seed: int) -> str:
        if not self._can_search(node):
            return self._greedy.choose(node, seed)
        if _is_obvious(node):
            return node.word(node.boards[0].words[0])
        return node.word(self._search(node, 1)[1][0].word)

    def expected_guesses(self, node: Node, guess: str) -> float:
        """As in `Suggestion`, if `guess` is played first. It may be any string of letters."""
        board = node.boards[0]
        patterns = node.encoded.patterns(guess, board.words)
        group_weights = np.bincount(patterns, board.weights, node.encoded.win + 1)[:-1]

        def weighted_rest(pattern: int) -> float:
            rest = 1.0  # a loss counts as one more turn
            if node.turns > 1:
                rest = self._expected_from(node.after(guess, pattern))
            return float(group_weights[pattern] * rest)

        heaviest_first = np.argsort(-group_weights, kind="stable")[
            : np.count_nonzero(group_weights)
        ]
        return 1 + sum(self.workers.map(weighted_rest, heaviest_first)) / board.total

    def _expected_from(self, node: Node) -> float:
        if _is_obvious(node) or not self._can_search(node):
            return self.expected_guesses(node, self.choose(node, 0))
        settings, results, _ = self._search(node, 1)
        return _reported_cost(settings, results[0]) / node.boards[0].total

    def _can_search(self, node: Node) -> bool:
        if node.position.game.rules.boards > 1:
            return False
        if node.turns == 1 or book.is_opening(node.position):
            return True
        board, guesses = node.boards[0], len(node.legal)
        heavy = board.total / max(node.encoded.weights[0], 1) if not node.widened else len(board)
        return (
            len(board) * guesses <= self._MOST_PAIRS and heavy * guesses <= self._MOST_HEAVY_PAIRS
        )

    def _search(self, node: Node, top: int) -> tuple[Settings, list[Result], Array]:
        """The results within the width, and the next most promising words to make up `top`."""
        settings = self.SETTINGS[node.position.game.rules.mode]
        # The opening comes from the book, so it can afford to try many more guesses.
        more = self._MORE_OPENERS if book.is_opening(node.position) else 0
        contest = self._contest(node, settings, spare=top + more)
        searched, others = np.split(contest.options, [contest.width + more])
        results = contest.run(searched, top, self.progress)
        return (
            settings,
            results,
            contest.words[others[: top - len(results)]],
        )

    def _least_possible(self, node: Node) -> int:
        """A bound on the reported cost of every legal guess, however it is followed up."""
        if len(node.boards[0]) > self._MOST_BOUNDED:
            return 0
        contest = self._contest(node, Settings(width=0, loss_cost=1), sift=False)
        if len(node.boards[0]) <= self._MOST_PROVED:
            return contest.run(contest.options, 1, self.progress)[0].cost
        return int(contest.ratings[contest.options[0]])


def _is_obvious(node: Node) -> bool:
    """With one turn or two candidates left, nothing beats the likeliest word."""
    return node.turns == 1 or len(node.boards[0]) <= 2


def _reported_cost(settings: Settings, result: Result) -> int:
    """The cost with a loss counted as one more turn, in place of the search's own charge."""
    return result.cost - (settings.loss_cost - 1) * result.lost


def _priced(node: Node, settings: Settings, result: Result, least: int) -> Suggestion:
    cost, total = _reported_cost(settings, result), node.boards[0].total
    return replace(
        suggestion(node, result.word),
        expected_guesses=cost / total,
        loss_probability=result.lost / total,
        proven=cost == least,
    )


def _last_guess(node: Node, top: int) -> list[Suggestion]:
    """The ranking for one turn or one candidate, in which a miss costs just one more."""
    board = node.boards[0]
    costs = (2 * board.total - board.weights[:top]).tolist()
    return [
        _priced(node, Settings(loss_cost=1), Result(cost, 0, cost - board.total, word), costs[0])
        for cost, word in zip(costs, board.words, strict=False)
    ]
