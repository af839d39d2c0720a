"""A simulated player who plays the English game as people do, and knows no past answers.

It opens with one of people's openers. After that it plays a word that fits and comes to mind,
unless it *probes* with a word of useful letters: because no word comes to mind, because it is
in a trap, or because it knows too little yet. Many games are played at once, on NumPy arrays.
"""

import json
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from wordlekit.core.grading import Row, grade
from wordlekit.core.loader import bundled_file, bundled_lexicon
from wordlekit.core.notation import COLOURS, GREEN
from wordlekit.engine.kernels import Array
from wordlekit.real.game import ROUNDS

PLAYER_FILE = "typical-player.json"
GAMES = 1000  # for each answer

_LENGTH, _LETTERS = 5, 26
_LEAST_WEIGHT = 256  # of a word that the player knows, unless it is a familiar one
_PROBES = 1000  # a probe is one of so many of the commonest words without a repeated letter
_TRAP_GREENS = 3


class Habits(NamedTuple):
    """The fitted constants. The first five weigh the traits that make a word come to mind."""

    frequent: float
    likely: float  # as an answer: not a plural, a name or an obscure word
    common_letters: float
    usual_pairs: float  # of neighbouring letters
    no_repeats: float
    blank: float  # how easily nothing comes to mind, on the same logarithmic scale
    trap: float  # the chance of a probe in a trap
    explore: float  # the chance of a probe as the second guess, while many words fit


@dataclass
class _Games:
    """Games in step. Word `word[i]` still fits game `game[i]`, and `game` is in rising order."""

    game: Array
    word: Array
    tried: Array  # for each game and letter, whether it was played
    greens: Array  # for each game, the most that one row had

    def total(self, values: Array) -> Array:
        """For each game, the sum of the values of the words that fit."""
        return np.bincount(self.game, values[self.word], len(self.greens))


class TypicalPlayer:
    """`openers` gives the share of games that open with each word. The rest open with any word."""

    def __init__(self, habits: Habits, openers: Mapping[str, float]) -> None:
        self.habits = habits
        self._lexicon = lexicon = bundled_lexicon()
        self.words = [
            word
            for word, weight in lexicon.weights.items()
            if weight >= _LEAST_WEIGHT or word in lexicon.familiar or word in openers
            if word not in lexicon.unfit
        ]
        self._index = {word: place for place, word in enumerate(self.words)}
        self._letters = _spell(self.words)
        self._places = _places_of_letters(self.words)
        self._has = self._places > 0
        self._letter_shares = self._has.mean(axis=0)
        self._pair_counts = np.bincount(
            _pairs(self._letters).ravel(), minlength=(_LETTERS + 1) ** 2
        )
        self._feedback = _feedback_table(self._places, self._places)
        self._probes = np.flatnonzero(self._has.sum(axis=1) == _LENGTH)[:_PROBES]
        self._ease = self._ease_of(self.words)
        self._opener_shares = np.array([openers.get(word, 0.0) for word in self.words])
        rest = max(0.0, 1 - self._opener_shares.sum())
        self._opener_shares += rest * self._ease / self._ease.sum()

    def _ease_of(self, words: Sequence[str]) -> Array:
        """How easily each word comes to mind, when it fits."""
        lexicon, letters = self._lexicon, _spell(words)
        has = _places_of_letters(words) > 0
        ranks = np.array([lexicon.index.get(word, len(lexicon)) for word in words])
        weights = np.array([lexicon.weights.get(word, 1) for word in words])
        habits = self.habits
        # Each trait is about 0 for an everyday word.
        strength = (
            habits.frequent * -np.log((ranks + 100) / 1000)
            + habits.likely * np.log(weights / lexicon.ordered_weights[0])
            + habits.common_letters * np.log(self._letter_shares[letters] / 0.25).mean(axis=1)
            + habits.usual_pairs
            * np.log((self._pair_counts[_pairs(letters)] + 1) / 100).mean(axis=1)
            + habits.no_repeats * (has.sum(axis=1) - _LENGTH)
        )
        return np.asarray(np.exp(strength))

    def distribution(
        self, answer: str, *, hard: bool = False, opener: str | None = None, games: int = GAMES
    ) -> list[float]:
        """The shares of games won in 1 to 6, then the share lost. They are the same on every run.

        No game is played to a win. Each turn notes the chance that it would have been won, and
        goes on with another word. That takes far fewer games for the same precision.
        """
        dice = np.random.default_rng(list(answer.encode()))
        colours = _feedback_table(self._places, _places_of_letters([answer]))[:, 0]
        is_answer = colours == _code(GREEN * _LENGTH)
        ease, rivals = self._ease_of([answer])[0], np.where(is_answer, 0, self._ease)

        shares = self._opener_shares
        if opener:
            shares = np.arange(len(self.words)) == self._index[opener]
        won = [float(shares[is_answer].sum())]
        if opener == answer:
            return won + [0.0] * ROUNDS
        guesses = _spread(np.where(is_answer, 0, shares), games)
        state = self._opened(guesses, colours)
        going_on = np.full(games, (1 - won[0]) / games)
        for turn in range(2, ROUNDS + 1):
            in_mind = state.total(rivals) + ease
            probing = self._chance_of_probe(state, in_mind, turn) * (not hard)
            winning = (1 - probing) * ease / in_mind
            won.append(float((going_on * winning).sum()))
            going_on *= 1 - winning
            if turn < ROUNDS:
                probes = dice.random(games) * (1 - winning) <= probing
                guesses = _draw(state, rivals, dice.random(games))
                guesses[probes] = self._probe(state, probes, dice, ~is_answer)
                state = self._after(state, guesses, colours)
        return [*won, float(going_on.sum())]

    def guess(self, rows: Sequence[Row], seed: int, *, hard: bool, is_last: bool) -> str | None:
        """The next word of one game, or None if no word that the player knows fits."""
        dice = np.random.default_rng(random.Random(f"{seed} {list(rows)}").getrandbits(64))
        if not rows:
            return self.words[dice.choice(len(self.words), p=self._opener_shares)]
        fits = np.ones(len(self.words), bool)
        for row in rows:
            feedback = _feedback_table(_places_of_letters([row.guess]), self._places)[0]
            fits &= feedback == _code(row.feedback)
        if not fits.any():
            return None
        words = np.flatnonzero(fits)
        tried = _places_of_letters([row.guess for row in rows]).any(axis=0, keepdims=True)
        greens = max(row.feedback.count(GREEN) for row in rows)
        state = _Games(np.zeros_like(words), words, tried, np.array([greens]))
        turn = ROUNDS if is_last else min(len(rows) + 1, ROUNDS - 1)
        probes = dice.random(1) < self._chance_of_probe(state, state.total(self._ease), turn)
        if probes[0] and not hard:
            unplayed = ~np.isin(self.words, [row.guess for row in rows])
            return self.words[self._probe(state, probes, dice, unplayed)[0]]
        return self.words[_draw(state, self._ease, dice.random(1))[0]]

    def _chance_of_probe(self, state: _Games, in_mind: Array, turn: int) -> Array:
        if turn == ROUNDS:  # a probe cannot win, so people think until they find a word
            return np.zeros(len(in_mind))
        habits, blank = self.habits, np.exp(self.habits.blank)
        # The number of words that the player notices: those that come sooner than a blank.
        noticed = state.total(self._ease / (self._ease + blank))
        on_purpose = habits.trap * (state.greens >= _TRAP_GREENS) * np.clip(noticed / 2 - 1, 0, 1)
        if turn == 2:
            on_purpose = np.maximum(on_purpose, habits.explore * noticed / (noticed + 10))
        return np.asarray(1 - (1 - on_purpose) * in_mind / (in_mind + blank))

    def _probe(
        self, state: _Games, probes: Array, dice: np.random.Generator, allowed: Array
    ) -> Array:
        """For each game that probes, a word of new letters that are common or split its words."""
        count = int(probes.sum())
        theirs = probes[state.game]
        game, word = (np.cumsum(probes) - 1)[state.game[theirs]], state.word[theirs]
        cells = (game[:, None] * _LETTERS + self._letters[word]).ravel()
        counts = np.bincount(cells, minlength=count * _LETTERS).reshape(count, _LETTERS)
        shares = np.minimum(1, counts / np.maximum(1, np.bincount(game, minlength=count))[:, None])
        worth = (4 * shares * (1 - shares) + self._letter_shares) * ~state.tried[probes]
        # Nobody weighs every word: each game takes the best of a few.
        pool = self._probes[allowed[self._probes]]
        thought_of = dice.choice(pool, (len(probes), 40))[probes]
        cells = np.arange(count)[:, None, None] * _LETTERS + self._letters[thought_of]
        best = worth.ravel()[cells].sum(axis=2).argmax(axis=1)
        return np.asarray(thought_of[np.arange(count), best])

    def _opened(self, guesses: Array, colours: Array) -> _Games:
        fits = self._feedback[guesses] == colours[guesses, None]
        game, word = np.divmod(np.flatnonzero(fits), len(self.words))
        return _Games(game, word, self._has[guesses], _GREENS[colours[guesses]])

    def _after(self, state: _Games, guesses: Array, colours: Array) -> _Games:
        seen = colours[guesses]
        cells = (guesses * len(self.words))[state.game] + state.word
        fits = self._feedback.ravel()[cells] == seen[state.game]
        tried, greens = state.tried | self._has[guesses], np.maximum(state.greens, _GREENS[seen])
        return _Games(state.game[fits], state.word[fits], tried, greens)


@cache
def typical_player() -> TypicalPlayer:
    """The player with the constants that `data/fit_typical.py` found."""
    fitted = json.loads(bundled_file(PLAYER_FILE).read_text(encoding="utf-8"))
    return TypicalPlayer(Habits(**fitted["habits"]), fitted["openers"])


def _spread(shares: Array, count: int) -> Array:
    """`count` words, each about as often as its share says."""
    running = np.cumsum(shares)
    return np.searchsorted(running, (np.arange(count) + 0.5) / count * running[-1])


def _draw(state: _Games, ease: Array, rolls: Array) -> Array:
    """For each game a word that fits, drawn by its ease. A game without one gets any word."""
    totals = state.total(ease)
    targets = np.cumsum(totals) - totals * rolls
    places = np.searchsorted(np.cumsum(ease[state.word]), targets)
    return np.asarray(np.append(state.word, 0)[places])


def _spell(words: Sequence[str]) -> Array:
    """A row for each word, of letters from 0 to 25."""
    codes = np.frombuffer("".join(words).encode("ascii"), np.uint8)
    return codes.reshape(-1, _LENGTH).astype(np.intp) - ord("a")


def _pairs(letters: Array) -> Array:
    """A number for each pair of neighbours. The start and the end count as a letter."""
    padded = np.pad(letters, ((0, 0), (1, 1)), constant_values=_LETTERS)
    return np.asarray(padded[:, :-1] * (_LETTERS + 1) + padded[:, 1:])


# The colours of one letter's tiles depend only on where the guess and the answer have that letter.
# So a feedback is a sum over the guess's letters, looked up in a small table that `grade` fills.
# The engine's own bulk grader would have to be compiled first.


def _code(feedback: str) -> int:
    """The feedback as a number in base 3, to which a grey tile adds nothing."""
    return sum(3**place * "byg".index(mark) for place, mark in enumerate(feedback))


def _with_letter(places: int, filler: str) -> str:
    return "".join("a" if places >> place & 1 else filler for place in range(_LENGTH))


_SETS = range(2**_LENGTH)
_ONE_LETTER = np.array(
    [[_code(grade(_with_letter(g, "x"), _with_letter(a, "y"))) for a in _SETS] for g in _SETS],
    np.uint8,
)
_GREENS = np.array([np.base_repr(code, 3).count("2") for code in range(len(COLOURS) ** _LENGTH)])


def _places_of_letters(words: Sequence[str]) -> Array:
    """For each word and letter, a bit for each place that has the letter."""
    letters = _spell(words)
    places = np.zeros((len(letters), _LETTERS), np.uint8)
    for place in range(_LENGTH):
        places[np.arange(len(letters)), letters[:, place]] |= 1 << place
    return places


def _feedback_table(guesses: Array, answers: Array) -> Array:
    """A row for each guess and a column for each answer, both given by their letters' places."""
    table = np.zeros((len(guesses), len(answers)), np.uint8)
    for letter in range(_LETTERS):
        having = np.flatnonzero(guesses[:, letter])
        table[having] += _ONE_LETTER[:, answers[:, letter]][guesses[having, letter]]
    return table
