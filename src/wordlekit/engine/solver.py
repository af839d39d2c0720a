"""The way to ask the engine. NumPy and Numba load only when the opening book has no answer."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from wordlekit.core.draw import scramble
from wordlekit.core.errors import InputError, NoStrategyError
from wordlekit.core.grading import Row
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.position import Position
from wordlekit.engine import book, compiling
from wordlekit.engine.effort import DEFAULT_LEVEL, effort_at
from wordlekit.engine.guess_pool import GuessPool, read_guess_pool, usual_guess_pool
from wordlekit.engine.proof_interface import ProofOptions, Verdict
from wordlekit.engine.results import Progress, Suggestion, ValuedReplies
from wordlekit.engine.strategies import DEFAULT_STRATEGY, StrategyLike, as_strategy
from wordlekit.engine.strategy import Question, Workspace
from wordlekit.engine.threads import ThreadPool

Answer = TypeVar("Answer")

MAX_TOP = 1000

# The expected guesses after an opener. Each takes a long search, and most games repeat one.
_opener_values: dict[tuple[object, ...], float] = {}
_opener_locks: dict[tuple[object, ...], threading.Lock] = {}


def check_top(top: int) -> None:
    """Raise InputError unless `top` is a number of suggestions that may be asked for."""
    if not 1 <= top <= MAX_TOP:
        raise InputError(f"`top` takes 1 to {MAX_TOP:,}.")


class Solver:
    """Advice from one strategy. Keep it for many questions: it remembers what it has searched.

    `strategy` is a name, or a function from a `Position` to a word. `effort` says how hard `best`
    searches. `guesses` limits the words to play: all, familiar or possible. The default is
    all, but familiar in the other bundled languages. `seed` feeds the strategies that draw at
    random. `threads` defaults to every core and never changes the advice.
    `progress(done, total)` is called during a search.
    """

    def __init__(
        self,
        strategy: StrategyLike = DEFAULT_STRATEGY,
        *,
        seed: int = 0,
        threads: int | None = None,
        progress: Progress | None = None,
        effort: int = DEFAULT_LEVEL,
        guesses: str | None = None,
    ) -> None:
        self.traits = as_strategy(strategy)
        self.strategy = self.traits.name
        self.seed = seed
        self.pool = ThreadPool(1 if self.traits.is_plain else threads)
        self._level = effort
        self._effort = effort_at(effort)
        self.guesses = None if guesses is None else read_guess_pool(guesses)
        self._takes_named_openers = self.traits.has_book and effort <= DEFAULT_LEVEL
        self._workspace = Workspace(self.pool, progress) if progress else Workspace(self.pool)

    def suggest(self, position: Position, top: int = 5) -> list[Suggestion]:
        """Return up to `top` guesses, best first; none if the game is over or no word fits."""
        check_top(top)
        return self._fit_suggestions(self._question(position, top))

    def choose(self, position: Position) -> str | None:
        """Return the first suggestion's word, or None if the game is over or no word fits."""
        first = self.first_choice(position)
        return first.word if first else None

    def cancel(self) -> None:
        """Make a running question, asked by another thread, raise `CancelledError`."""
        self.pool.cancel()

    # The rest serves wordlekit's own commands, and is not part of the public API.

    def first_choice(self, position: Position, draw: int = 0) -> Suggestion | None:
        """Return the first suggestion, perhaps without the figures that take longer to find.

        A random strategy draws afresh for each number `draw`.
        """
        question = self._question(position, draw=draw)
        strategy = self.traits
        first: Suggestion | None
        if known := self._look_up(question):
            first = known[0]
        elif strategy.choose:
            first = self._ask(question, strategy.choose)
        else:
            first = self._ask(question, lambda asked: strategy.rank(asked)[0])
        if first and self._withholds(position, first.word):
            return self._fit_suggestions(question)[0]
        return first

    def draw(
        self, start: Position, games: Sequence[tuple[Row, ...]], numbers: Sequence[int]
    ) -> list[str | None]:
        """Return a random strategy's next word for many games that have had as many turns.

        Where it is None, ask `first_choice` with that game's number.
        """
        turn = len(games[0])
        if not self.traits.draw or turn >= self.traits.random_turns:
            return [None] * len(games)
        self.pool.raise_if_stopped()
        seeds = [scramble(self.seed, number, turn) for number in numbers]
        unfit = start.lexicon.unfit.words
        words = self.traits.draw(self._question(start), games, seeds)
        return [None if word in unfit else word for word in words]

    def play_on(
        self, position: Position, secrets: Sequence[str]
    ) -> tuple[str | None, dict[str, tuple[str, ...]]]:
        """Return the word to play on one board, and the remaining guesses of some `secrets`.

        Where the word is None, ask `first_choice`.
        """
        question = self._question(position)
        play_on = self.traits.play_on
        if not play_on or not position.game.turns_used or self._look_up(question):
            return None, {}
        played = self._ask(question, lambda asked: play_on(asked, secrets))
        if not played:
            return None, {}
        word, games = played
        if word in position.lexicon.unfit.words:
            return None, {}
        return word, games

    def suggest_among(
        self, position: Position, pool: GuessPool, top: int = 1, *, prove: bool = True
    ) -> list[Suggestion]:
        """Return the best words of `pool` to play now, if the strategy then plays as it likes."""
        question = replace(self._question(position, top), offered=pool, prove=prove)
        try:
            return self._fit_suggestions(question)
        except NoStrategyError:  # no word of the pool wins every game, though another word may
            return []

    def check(self, position: Position) -> None:
        """Raise InputError if the strategy cannot handle the position."""
        if self.traits.check:
            self._ask(self._question(position), self.traits.check)

    def expected_guesses(self, position: Position, guess: str) -> float:
        """Return the expected guesses if `guess` is played and `best` plays on.

        Beside named openers, any other opener is valued on the weights that they were valued on.
        """
        question = self._question(position)
        named = book.named_openers(question) if self._takes_named_openers else []
        known = next((pick.expected_guesses for pick in named if pick.word == guess), None)
        if not named and self.traits.has_book:
            known = book.expected_guesses(question, guess)
        if known:
            return known

        def search(question: Question) -> float:
            from wordlekit.engine.strategies.best import expected_guesses

            return expected_guesses(question, guess)

        def search_once(question: Question) -> float:
            key = book.key(question), question.effort, guess
            with _opener_locks.setdefault(key, threading.Lock()):  # other threads wait for it
                if key not in _opener_values:
                    _opener_values[key] = search(question)
                return _opener_values[key]

        if named and position.lexicon.opener_lexicon:
            question = self._question(replace(position, lexicon=position.lexicon.opener_lexicon()))
        return self._ask(question, search if position.game.turns_used else search_once) or 0.0

    def appraise(self, position: Position, guess: str) -> tuple[str, float, float]:
        """Return the solver's word, and the expected guesses after it and after `guess`."""

        def search(question: Question) -> tuple[str, float, float] | None:
            from wordlekit.engine.strategies.best import appraise

            return appraise(question, guess)

        question = self._question(position)
        is_searched = self.traits.has_book and not self._look_up(question)
        if is_searched and position.game.turns_used:
            appraisal = self._ask(question, search)
            if appraisal and not self._withholds(position, appraisal[0]):
                return appraisal
        best = self.choose(position) or guess
        ideal = self.expected_guesses(position, best)
        expected = ideal if guess == best else self.expected_guesses(position, guess)
        return best, ideal, expected

    def shortlist(self, position: Position, count: int) -> list[str]:
        """Return up to `count` promising guesses, found by a quick search."""

        def search(question: Question) -> list[str]:
            from wordlekit.engine.node import node_of
            from wordlekit.engine.shortlists import shortlist
            from wordlekit.engine.strategies import several_boards

            node = node_of(question)
            if len(node.boards) > 1:
                return list(map(node.word, several_boards.shortlist(question, count)))
            return list(map(node.word, shortlist(question, count, max(60, 4 * count))))

        words = self._ask(self._question(position), search) or []
        return [word for word in words if not self._withholds(position, word)]

    def promising_pairs(self, position: Position, count: int) -> list[tuple[str, str]]:
        """Return up to `count` promising two-word openings, found by estimates alone."""

        def search(question: Question) -> list[tuple[str, str]]:
            from wordlekit.engine.shortlists import promising_pairs

            return promising_pairs(question, count)

        pairs = self._ask(self._question(position), search) or []
        return [pair for pair in pairs if not any(self._withholds(position, w) for w in pair)]

    def value_replies(
        self, position: Position, opener: str, progress: Progress
    ) -> list[ValuedReplies]:
        """Return promising familiar words, with their figures, for each colouring of `opener`."""

        def search(question: Question) -> list[ValuedReplies]:
            from wordlekit.engine.second_guesses import value_replies

            return value_replies(question, opener, progress)

        return self._ask(self._question(position), search) or []

    def prove_openers(self, position: Position, top: int | None) -> list[Verdict]:
        """Return the best `top` of all legal first guesses, by exact search; with None, all."""

        def search(question: Question) -> list[Verdict]:
            from wordlekit.engine.opener_proof import OpenerProof

            return OpenerProof(question, top).run()

        return self._ask(self._question(position), search) or []

    def run_proofs_with(self, options: ProofOptions) -> None:
        """Set where this solver's later proofs run, are saved and report their progress."""
        self._workspace.proof = options

    @property
    def key(self) -> str:
        """All that this solver's advice depends on, for the key of a cache."""
        return f"{self.strategy} seed={self.seed} effort={self._level} guesses={self.guesses}"

    def guess_pool(self, lexicon: Lexicon) -> GuessPool:
        """Return the words that this solver plays in games with that lexicon."""
        usual = GuessPool.ALL if self.traits.is_exact else usual_guess_pool(lexicon)
        return self.guesses or usual

    def twin(self) -> "Solver":
        """Return a `best` solver with the same limits, which does not wait for this one."""
        return Solver(threads=self.pool.threads, effort=self._level, guesses=self.guesses)

    def warm_up_meanwhile(self, position: Position) -> None:
        """Load, or compile, what advice on this game will need, while the user thinks."""
        compiling.warm_up_in_background(self.traits, position)

    def _question(self, position: Position, top: int = 1, draw: int = 0) -> Question:
        seed = scramble(self.seed, draw, position.game.turns_used) if self.traits.is_random else 0
        pool = self.guess_pool(position.lexicon)
        return Question(position, self._workspace, top, self._effort, seed, pool)

    def _withholds(self, position: Position, word: str) -> bool:
        """Return whether a word is unfit for this solver to suggest.

        An exact strategy, and a function of the user's, may play any legal word.
        """
        return not (self.traits.is_exact or self.traits.is_plain) and position.withholds(word)

    def _fit_suggestions(self, question: Question) -> list[Suggestion]:
        """Return the strategy's ranking, in which the next words move up to replace unfit ones."""
        position = question.position
        asked = question
        while True:
            ranked = self._look_up(asked) or self._ask(asked, self.traits.rank) or []
            fit = [pick for pick in ranked if not self._withholds(position, pick.word)]
            if len(fit) >= question.top or len(ranked) < asked.top:
                break
            asked = replace(asked, top=asked.top + question.top - len(fit))
        if ranked and not fit:  # a candidate is always legal, and always tells something
            word = position.fit_to_show(position.candidates(position.game.open_boards[0]))[0]
            return [Suggestion(word, position.chance_of(word))]
        return fit[: question.top]

    def _look_up(self, question: Question) -> list[Suggestion] | None:
        """Return the suggestions that need no search: the named openers, or the book's."""
        if self._takes_named_openers and (named := book.named_openers(question)):
            return named[: question.top]
        return book.look_up(question) if self.traits.has_book else None

    def _ask(self, question: Question, answer: Callable[[Question], Answer]) -> Answer | None:
        """Call `answer` on the pool's thread. Return None if the game is over or no word fits."""

        def job() -> Answer | None:
            if self.traits.is_compiled:
                compiling.await_warm_up()
            return answer(question) if self._has_candidates(question) else None

        return None if question.position.game.over else self.pool.run(job)

    def _has_candidates(self, question: Question) -> bool:
        position = question.position
        if self.traits.is_plain:
            return all(map(position.candidates, position.game.open_boards))
        from wordlekit.engine.node import node_of

        return all(node_of(question).boards)
