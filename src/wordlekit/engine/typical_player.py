"""A simulated player who plays the English game as people do, and knows no past answers.

It opens with one of people's openers. On each later turn it does one of three things:

- It plays a word that fits, drawn by its *ease*: how easily the word comes to mind.
- It *probes* with a word of useful letters, in a trap or while many words fit.
- It is *stuck*, since no word comes to mind, and plays some everyday word.

Many games are played at once, on NumPy arrays. Nothing here needs a compile.
"""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from wordlekit.core.grading import Row, grade
from wordlekit.core.loader import bundled_file, bundled_lexicon
from wordlekit.core.notation import GREEN, GREY, YELLOW
from wordlekit.engine.kernels import Array
from wordlekit.real.answers import LENGTH
from wordlekit.real.game import ROUNDS

PLAYER_FILE = "typical-player.json"
GAMES = 700  # for each answer
BACKGROUND_SHARE = 0.15

_LETTERS = 26
_LEAST_WEIGHT = 256  # of a word that the player knows, unless it is a familiar one
_EVERYDAY_WORDS = 1000  # the commonest without a repeated letter, for a guess that need not fit
_TRAP_GREENS = 3
_NOTICED = 0.08  # the ease of a word that the player notices half of the time
_MANY = 12  # noticed words


class Habits(NamedTuple):
    """The fitted constants. The first eight weigh the traits that add up to the log of an ease."""

    frequent: float
    likely: float  # as an answer: not a plural, a name or an obscure word
    usual_letters: float  # for their places
    usual_pairs: float  # of neighbouring letters
    middle_vowel: float
    outer_vowel: float  # a vowel at the start, or one other than E at the end
    no_repeats: float
    neighbours: float  # how many words differ from it by one letter
    blank: float  # the log of the ease with which nothing comes to mind, at the second guess
    effort: float  # how much that falls with each further turn, as people think longer
    spread: float  # how much it differs between players: its standard deviation
    trap: float  # the chance of a probe in a trap: most tiles green, and more words than turns
    explore: float  # the chance of a probe while very many words fit


@dataclass
class _Games:
    """Games in step. Word `word[i]` still fits game `game[i]`, and `game` is in rising order."""

    game: Array
    word: Array
    tried: Array  # for each game and letter, whether it was played
    greens: Array  # for each game, the most that one row had
    talent: Array  # for each game, its player's: a draw from the standard normal distribution

    def total(self, values: Array) -> Array:
        """For each game, the sum of the values of the words that fit."""
        return np.bincount(self.game, values[self.word], len(self.greens))


class TypicalPlayer:
    """`openers` says how often each word opens a game, relative to the others."""

    def __init__(self, habits: Habits, openers: Mapping[str, float]) -> None:
        self.habits = habits
        self._lexicon = lexicon = bundled_lexicon(LENGTH)
        self.words = [
            word
            for word, weight in lexicon.weights.items()
            if weight >= _LEAST_WEIGHT or word in lexicon.familiar or word in openers
            if word not in lexicon.unfit
        ]
        self._index = {word: place for place, word in enumerate(self.words)}
        self._letters = _spell(self.words)
        self._places = _places_of_letters(self.words)
        self._feedback = _feedback_table(self._places, self._places)
        self._has = self._places > 0
        self._letter_shares = self._has.mean(axis=0)
        self._everyday = np.flatnonzero(self._has.sum(axis=1) == LENGTH)[:_EVERYDAY_WORDS]

        answers = _spell(lexicon.answers)
        self._tile_counts = np.bincount(_tiles(answers).ravel(), minlength=LENGTH * _LETTERS)
        self._pair_counts = np.bincount(_pairs(answers).ravel(), minlength=(_LETTERS + 1) ** 2)
        self._shape_counts = Counter(shape for word in lexicon.answers for shape in _shapes(word))
        self._ease = self._ease_of(self.words)
        self._noticed = self._ease / (self._ease + _NOTICED)

        self._opener_shares = np.array([openers.get(word, 0.0) for word in self.words])
        self._opener_shares /= self._opener_shares.sum()

    def distribution(
        self, answer: str, *, hard: bool = False, opener: str | None = None, games: int = GAMES
    ) -> list[float]:
        """The shares of games won in 1 to 6, then the share lost. They are the same on every run.

        No game is played to a win. Each turn notes the chance that it would have been won, and
        goes on with another word. That takes far fewer games for the same precision.
        """
        if opener == answer:
            return [1.0] + [0.0] * ROUNDS
        dice = np.random.default_rng(list(answer.encode()))
        feedback = _feedback_table(self._places, _places_of_letters([answer]))[:, 0]
        is_wrong = feedback != _code(GREEN * LENGTH)
        ease, rivals = self._ease_of([answer])[0], self._ease * is_wrong

        if opener:
            won, guesses = [0.0], np.full(games, self._index[opener])
        else:
            won = [float(self._opener_shares[~is_wrong].sum())]
            guesses = _in_proportion(self._opener_shares * is_wrong, games)
        state = self._opened(guesses, feedback, dice.standard_normal(games))
        going_on = np.full(games, (1 - won[0]) / games)
        for turn in range(2, ROUNDS + 1):
            in_mind = state.total(rivals) + ease
            probing, stuck = self._chances(state, in_mind, turn, hard)
            winning = (1 - probing - stuck) * ease / in_mind
            won.append(float((going_on * winning).sum()))
            going_on *= 1 - winning
            if turn < ROUNDS:
                rolls = dice.random(games) * (1 - winning)
                guesses = self._guesses(
                    state, rivals, rolls < probing, rolls < probing + stuck, dice
                )
                state = self._after(state, guesses, feedback)
        return [*won, float(going_on.sum())]

    def guess(self, rows: Sequence[Row], seed: int, *, hard: bool, is_last: bool) -> str | None:
        """The next word of one game, or None if no word that the player knows fits."""
        dice = np.random.default_rng(seed)
        if not rows:
            return self.words[dice.choice(len(self.words), p=self._opener_shares)]
        played = _places_of_letters([row.guess for row in rows])
        seen = np.array([[_code(row.feedback)] for row in rows])
        words = np.flatnonzero((_feedback_table(played, self._places) == seen).all(axis=0))
        if not len(words):
            return None
        # A strategy remembers nothing, so its talent is drawn afresh for each guess.
        tried, greens = played.max(axis=0, keepdims=True) > 0, _GREENS[seen].max(axis=0)
        state = _Games(np.zeros_like(words), words, tried, greens, dice.standard_normal(1))
        turn = ROUNDS if is_last else min(len(rows) + 1, ROUNDS - 1)
        probing, stuck = self._chances(state, state.total(self._ease), turn, hard)
        rolls = dice.random(1)
        guesses = self._guesses(state, self._ease, rolls < probing, rolls < probing + stuck, dice)
        return self.words[int(guesses[0])]

    def _ease_of(self, words: Sequence[str]) -> Array:
        lexicon, habits, letters = self._lexicon, self.habits, _spell(words)
        ranks = np.array([lexicon.index.get(word, len(lexicon)) for word in words])
        weights = np.array([lexicon.weights.get(word, 1) for word in words])
        # Each trait is scaled to be about 0 for an ordinary word.
        frequent = -np.log((ranks + 300) / 1000)
        likely = np.log(weights / lexicon.ordered_weights[0])
        usual_letters = np.log((self._tile_counts[_tiles(letters)] + 1) / 150).mean(axis=1)
        usual_pairs = np.log((self._pair_counts[_pairs(letters)] + 1) / 60).mean(axis=1)
        middle_vowel = np.isin(letters[:, LENGTH // 2], _spell(["aeiou"])) - 0.5
        outer_vowel = np.array([word[0] in "aeiou" or word[-1] in "aiou" for word in words])
        neighbours = np.log(1 + np.array([self._neighbours_of(word) for word in words])) - 1
        no_repeats = np.array([len(set(word)) - LENGTH for word in words])
        return np.asarray(
            np.exp(
                habits.frequent * frequent
                + habits.likely * likely
                + habits.usual_letters * usual_letters
                + habits.usual_pairs * usual_pairs
                + habits.middle_vowel * middle_vowel
                + habits.outer_vowel * outer_vowel
                + habits.no_repeats * no_repeats
                + habits.neighbours * neighbours
            )
        )

    def _neighbours_of(self, word: str) -> int:
        return sum(max(0, self._shape_counts[shape] - 1) for shape in _shapes(word))

    def _chances(self, state: _Games, in_mind: Array, turn: int, hard: bool) -> tuple[Array, Array]:
        """For each game, the chance of a probe and the chance of being stuck.

        `in_mind` is the total ease of the words that fit.
        """
        habits, probing = self.habits, np.zeros(len(in_mind))
        if hard:
            return probing, probing
        if turn < ROUNDS:
            noticed = state.total(self._noticed)
            turns_left = ROUNDS + 1 - turn
            in_trap = (state.greens >= _TRAP_GREENS) * np.clip(noticed - turns_left + 1, 0, 2) / 2
            exploring = habits.explore * noticed / (noticed + _MANY)
            probing = 1 - (1 - habits.trap * in_trap) * (1 - exploring)
        blank = np.exp(habits.blank - habits.effort * (turn - 2) - habits.spread * state.talent)
        return probing, (1 - probing) * blank / (blank + in_mind)

    def _guesses(
        self, state: _Games, ease: Array, probes: Array, misses: Array, dice: np.random.Generator
    ) -> Array:
        """A word for each game, never one with an ease of 0. `misses` includes the `probes`."""
        everyday = self._everyday[ease[self._everyday] > 0]
        count = len(probes)
        guesses = np.where(
            misses, dice.choice(everyday, count), _draw(state, ease, dice.random(count))
        )
        guesses[probes] = self._best_probes(state, probes, everyday)
        return guesses

    def _best_probes(self, state: _Games, probes: Array, pool: Array) -> Array:
        """For each game that probes, a word of new letters that are common or split its words."""
        count, theirs = int(probes.sum()), probes[state.game]
        game, word = (np.cumsum(probes) - 1)[state.game[theirs]], state.word[theirs]
        cells, noticed = game[:, None] * _LETTERS + self._letters[word], self._noticed[word]
        counts = np.bincount(cells.ravel(), noticed.repeat(LENGTH), count * _LETTERS)
        totals = np.bincount(game, noticed, count)[:, None] + 0.5  # and a word that is overlooked
        shares = np.minimum(1, counts.reshape(count, _LETTERS) / totals)
        worth = (4 * shares * (1 - shares) + self._letter_shares) * ~state.tried[probes]
        # Sums of whole numbers are exact, so the best word is the same on every machine.
        points = np.rint(100 * worth).astype(np.float32) @ self._has[pool].T.astype(np.float32)
        return np.asarray(pool[points.argmax(axis=1)])

    def _opened(self, guesses: Array, feedback: Array, talent: Array) -> _Games:
        """`feedback` is that of the answer to each word."""
        fits = self._feedback[guesses] == feedback[guesses, None]
        game, word = np.divmod(np.flatnonzero(fits), len(self.words))
        return _Games(game, word, self._has[guesses], _GREENS[feedback[guesses]], talent)

    def _after(self, state: _Games, guesses: Array, feedback: Array) -> _Games:
        seen = feedback[guesses]
        cells = (guesses * len(self.words))[state.game] + state.word
        fits = self._feedback.ravel()[cells] == seen[state.game]
        tried, greens = state.tried | self._has[guesses], np.maximum(state.greens, _GREENS[seen])
        return _Games(state.game[fits], state.word[fits], tried, greens, state.talent)


def calibrated(simulated: Array | Sequence[float], background: Array | Sequence[float]) -> Array:
    """Real scores depend less on the word than simulated ones, and more on who plays.

    So a share of the games follows one `background` distribution, whatever the word.
    """
    shares = [1 - BACKGROUND_SHARE, BACKGROUND_SHARE]
    return np.asarray(np.average([simulated, background], axis=0, weights=shares))


@cache
def typical_player() -> TypicalPlayer:
    return TypicalPlayer(Habits(**_fitted()["habits"]), _fitted()["openers"])


def typical_distribution(answer: str, *, hard: bool) -> Array:
    return calibrated(typical_player().distribution(answer, hard=hard), _fitted()["background"])


@cache
def _fitted() -> Any:
    """What `data/fit_typical.py` found."""
    return json.loads(bundled_file(PLAYER_FILE).read_text(encoding="utf-8"))


def _in_proportion(shares: Array, count: int) -> Array:
    """`count` words, each about as often as its share says."""
    running = np.cumsum(shares)
    return np.asarray(np.searchsorted(running, (np.arange(count) + 0.5) / count * running[-1]))


def _draw(state: _Games, ease: Array, rolls: Array) -> Array:
    """For each game a word that fits, drawn by its ease. A game without one gets any word."""
    totals = state.total(ease)
    targets = np.cumsum(totals) - totals * rolls
    places = np.searchsorted(np.cumsum(ease[state.word]), targets)
    return np.asarray(np.append(state.word, 0)[places])


def _spell(words: Sequence[str]) -> Array:
    """A row for each word, of letters from 0 to 25."""
    codes = np.frombuffer("".join(words).encode("ascii"), np.uint8)
    return codes.reshape(-1, LENGTH).astype(np.intp) - ord("a")


def _shapes(word: str) -> list[str]:
    """The word with each letter in turn left open, as in ?ower."""
    return [f"{word[:place]}?{word[place + 1 :]}" for place in range(LENGTH)]


def _tiles(letters: Array) -> Array:
    """A number for each letter in its place."""
    return np.asarray(letters + _LETTERS * np.arange(LENGTH))


def _pairs(letters: Array) -> Array:
    """A number for each pair of neighbours. The start and the end count as a letter."""
    padded = np.pad(letters, ((0, 0), (1, 1)), constant_values=_LETTERS)
    return np.asarray(padded[:, :-1] * (_LETTERS + 1) + padded[:, 1:])


# The colours of one letter's tiles depend only on where the guess and the answer have that letter.
# So a feedback is a sum over the guess's letters, looked up in a small table that `grade` fills.
# The bulk grader in `feedback_table.py` would have to be compiled first.


def _code(feedback: str) -> int:
    """The feedback as a number in base 3, to which a grey tile adds nothing."""
    digits = [(GREY, YELLOW, GREEN).index(mark) for mark in feedback]
    return sum(digit * int(3**place) for place, digit in enumerate(digits))


def _with_letter(places: int, filler: str) -> str:
    return "".join("a" if places >> place & 1 else filler for place in range(LENGTH))


_SETS = range(2**LENGTH)  # of places
_ONE_LETTER = np.array(
    [[_code(grade(_with_letter(g, "x"), _with_letter(a, "y"))) for a in _SETS] for g in _SETS],
    np.uint8,
)
_GREENS = np.array([np.base_repr(code, 3).count("2") for code in range(3**LENGTH)])


def _places_of_letters(words: Sequence[str]) -> Array:
    """For each word and letter, a bit for each place that has the letter."""
    letters, places = _spell(words), np.zeros((len(words), _LETTERS), np.uint8)
    for place in range(LENGTH):
        places[np.arange(len(words)), letters[:, place]] |= 1 << place
    return places


def _feedback_table(guesses: Array, answers: Array) -> Array:
    """A row for each guess and a column for each answer, both given by their letters' places."""
    table = np.zeros((len(guesses), len(answers)), np.uint8)
    for letter in np.flatnonzero(guesses.any(axis=0)):
        having = np.flatnonzero(guesses[:, letter])
        table[having] += _ONE_LETTER[:, answers[:, letter]][guesses[having, letter]]
    return table
