"""A simulated player who plays the English game as people do, and knows no past answers.

It opens with one of people's openers. On each later turn it usually draws a word that fits, by its
*appeal*: how easily the word comes to mind, and how much its letters would tell. Otherwise it
*probes*, with the everyday word whose letters would tell most: by choice, or since no word that
fits comes to mind.

Many games are played at once, on NumPy arrays. Nothing here needs a compile.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from wordlekit.core.grading import Row, grade
from wordlekit.core.loader import bundled_file, bundled_lexicon
from wordlekit.core.notation import GREEN, GREY, YELLOW
from wordlekit.engine.kernels import Array
from wordlekit.real.answers import LENGTH
from wordlekit.real.game import ROUNDS

PLAYER_FILE = "typical-player.json"
GAMES = 700  # for each answer

_LETTERS = 26
_LEAST_WEIGHT = 256  # of a word that the player knows, unless it is a familiar one
_EVERYDAY_WORDS = 1000  # the commonest without a repeated letter
_COMMONEST = 300  # about this many words come to mind equally often
_TRAP_GREENS = 3


class Habits(NamedTuple):
    """The constants that were fitted to the games of real players."""

    # The weights of what adds up to the log of a word's appeal:
    frequent: float
    likely: float  # as an answer: not a plural, a name or an obscure word
    usual_pairs: float  # of neighbouring letters
    usual_vowels: float  # one in the middle, none at the start, and none but E at the end
    telling: float  # the worth of its letters, which counts for less with each turn
    blank: float  # the log of the appeal of "nothing comes to mind", which competes with the words
    # What adds up to the log of the odds of a probe by choice:
    probe: float
    green: float  # for each green place
    trap: float  # most places are green, and more likely words fit than turns are left
    # What each of its vowels adds to the log of an opener's share:
    opening_vowel: float


class _Games(NamedTuple):
    """Games in step. Word `word[i]` still fits game `game[i]`, and `game` is in rising order."""

    game: Array
    word: Array
    tried: Array  # for each game and letter, whether it was played
    greens: Array  # for each game and place, whether it was ever green

    def total(self, values: Array) -> Array:
        """Return for each game the sum of `values`, which has one for each item of `word`."""
        return np.bincount(self.game, values, len(self.tried))

    def draw(self, appeal: Array, games: Array, rolls: Array) -> Array:
        """Draw by appeal a word that fits each of `games`, or any word if none does."""
        totals = self.total(appeal)
        targets = np.cumsum(totals)[games] - totals[games] * rolls
        return np.asarray(np.append(self.word, 0)[np.searchsorted(np.cumsum(appeal), targets)])

    def copies(self, games: Array) -> "_Games":
        """Return a copy of each of `games`, which may name one game several times."""
        sizes = np.bincount(self.game, minlength=len(self.tried))
        game = np.repeat(np.arange(len(games)), sizes[games])
        shifts = np.cumsum(sizes)[games] - np.cumsum(sizes[games])
        word = self.word[np.arange(len(game)) + shifts[game]]
        return _Games(game, word, self.tried[games], self.greens[games])


class TypicalPlayer:
    """A simulated player with the given habits.

    `openers` says how often each word opens a real game, relative to the others.
    """

    def __init__(self, habits: Habits, openers: Mapping[str, float]) -> None:
        self.habits = habits
        lexicon = bundled_lexicon(LENGTH)
        self._lexicon = lexicon
        self.words = [
            word
            for word, weight in lexicon.weights.items()
            if weight >= _LEAST_WEIGHT or word in lexicon.familiar or word in openers
            if word not in lexicon.unfit
        ]
        self._places = _places_of_letters(self.words)
        self._feedback = _feedback_table(self._places, self._places)
        self._has_letter = self._places > 0
        self._everyday = np.flatnonzero(self._has_letter.sum(axis=1) == LENGTH)[:_EVERYDAY_WORDS]
        # Each word's letters, a row for each place, and whether each is the first of its kind.
        self._letters = _spell(self.words).T.copy()
        self._is_first = np.array([_is_first_at(place, self.words) for place in range(LENGTH)])

        self._letter_shares = (_places_of_letters(lexicon.drawn) > 0).mean(axis=0)
        pairs = _neighbour_pairs(_spell(lexicon.drawn))
        self._pair_counts = np.bincount(pairs.ravel(), minlength=(_LETTERS + 1) ** 2)
        self._likelihood = self._likelihood_of(self.words)
        self._ease = self._ease_of(self.words)

        vowels = np.array([sum(map(word.count, "aeiou")) for word in self.words])
        shares = np.array([openers.get(word, 0.0) for word in self.words])
        shares *= np.exp(habits.opening_vowel * vowels)
        self._opener_shares = shares / shares.sum()

    def distribution(
        self, answer: str, *, hard: bool = False, opener: str | None = None, games: int = GAMES
    ) -> list[float]:
        """Return the shares of games won in 1 to 6, then the share lost. Every run gives the same.

        No game is played to a win. Each turn notes the chance that it would have been won. Then
        `games` games go on with another word, each standing for an equal part of those not yet won.
        That takes far fewer games for the same precision.
        """
        if opener == answer:
            return [1.0] + [0.0] * ROUNDS
        dice = np.random.default_rng(list(answer.encode()))
        places = _places_of_letters([answer])
        ease = self._ease_of([answer])[0]
        feedback = _feedback_table(self._places, places)[:, 0]
        is_wrong = feedback != _feedback_code(GREEN * LENGTH)
        everyday = self._everyday[is_wrong[self._everyday]]

        shares = np.isin(self.words, opener).astype(float) if opener else self._opener_shares
        openers = np.flatnonzero(shares * is_wrong)
        state = self._open_games(openers, feedback)
        going_on = shares[openers]
        won = [float(shares[~is_wrong].sum())]
        for turn in range(2, ROUNDS + 1):
            worth, appeal = self._weigh(state, turn)
            rivals = appeal * is_wrong[state.word]
            # The answer is weighed apart, since it may be a word that the player would never guess.
            answer_appeal = self._appeal(ease, worth[:, places[0] > 0].sum(axis=1), turn)
            in_mind = answer_appeal + state.total(rivals)
            probing = self._probe_chances(state, in_mind, turn, hard)
            winning = (1 - probing) * (answer_appeal / in_mind)
            won.append(float((going_on * winning).sum()))
            going_on = going_on * (1 - winning)
            if turn < ROUNDS:
                chosen = _resample(going_on, games)
                guesses = state.draw(rivals, chosen, dice.random(games))
                probes = dice.random(games) * (1 - winning[chosen]) < probing[chosen]
                guesses[probes] = self._best_probes(worth[chosen[probes]], everyday)
                state = self._after(state.copies(chosen), guesses, feedback)
                going_on = np.full(games, going_on.sum() / games)
        return [*won, float(going_on.sum())]

    def guesses(
        self, games: Sequence[Sequence[Row]], seeds: Sequence[int], *, hard: bool, is_last: bool
    ) -> list[str | None]:
        """Return the next word of games that have had as many turns, each drawn by its own seed.

        It is None where no word that the player knows fits.
        """
        # The two halves of a seed are two rolls, each between 0 and 1.
        halves = np.array([divmod(seed % 2**64, 2**32) for seed in seeds])
        probe_rolls, word_rolls = (halves.T + 0.5) / 2**32
        if not games[0]:
            openers = np.searchsorted(np.cumsum(self._opener_shares), word_rolls)
            return [self.words[opener] for opener in openers.tolist()]
        state = self._state_of(games)
        turn = ROUNDS if is_last else min(len(games[0]) + 1, ROUNDS - 1)
        worth, appeal = self._weigh(state, turn)
        in_mind = state.total(appeal)
        chosen = state.draw(appeal, np.arange(len(games)), word_rolls)
        probes = probe_rolls < self._probe_chances(state, in_mind, turn, hard)
        chosen[probes] = self._best_probes(worth[probes], self._everyday)
        return [
            self.words[word] if has_a_word else None
            for word, has_a_word in zip(chosen.tolist(), (in_mind > 0).tolist(), strict=True)
        ]

    def _state_of(self, games: Sequence[Sequence[Row]]) -> _Games:
        """Work out from each game's rows the words that fit, the letters tried and the greens."""
        fits = np.ones((len(games), len(self.words)), np.bool_)
        tried = np.zeros((len(games), _LETTERS), np.bool_)
        greens = np.zeros((len(games), LENGTH), np.bool_)
        for rows in zip(*games, strict=True):
            words, word_of_game = np.unique([row.guess for row in rows], return_inverse=True)
            played = _places_of_letters(words.tolist())
            seen = np.array([_feedback_code(row.feedback) for row in rows], np.uint8)
            fits &= _feedback_table(played, self._places)[word_of_game] == seen[:, None]
            tried |= played[word_of_game] > 0
            greens |= _GREENS[seen]
        game, word = np.divmod(np.flatnonzero(fits), len(self.words))
        return _Games(game, word, tried, greens)

    def _likelihood_of(self, words: Sequence[str]) -> Array:
        """Return how likely each word is as an answer, where the likeliest word has 1."""
        weights = [self._lexicon.weights.get(word, 1) for word in words]
        return np.asarray(np.divide(weights, self._lexicon.ordered_weights[0]))

    def _ease_of(self, words: Sequence[str]) -> Array:
        """Return how easily each word comes to mind, whatever the clues."""
        lexicon = self._lexicon
        habits = self.habits
        ranks = np.array([lexicon.index.get(word, len(lexicon)) for word in words])
        pairs = np.log(self._pair_counts[_neighbour_pairs(_spell(words))] + 1).mean(axis=1)
        middle_vowel = np.array([word[LENGTH // 2] in "aeiou" for word in words], int)
        outer_vowel = np.array([word[0] in "aeiou" or word[-1] in "aiou" for word in words], int)
        log_ease = (
            habits.frequent * -np.log(ranks + _COMMONEST)
            + habits.likely * np.log(self._likelihood_of(words))
            + habits.usual_pairs * pairs
            + habits.usual_vowels * (middle_vowel - outer_vowel)
        )
        return np.asarray(np.exp(log_ease))

    def _appeal(self, ease: Array, worth: Array, turn: int) -> Array:
        """Return the appeal of words on a turn, from their ease and the worth of their letters."""
        return np.asarray(ease * np.exp(self.habits.telling / (turn - 1) * worth))

    def _weigh(self, state: _Games, turn: int) -> tuple[Array, Array]:
        """Return the worth of each letter in each game, and the appeal of each word that fits.

        A new letter is worth more if it is common, and if about half of the words that fit have it.
        """
        cells = state.game * _LETTERS + self._letters.take(state.word, axis=1)
        is_first = self._is_first.take(state.word, axis=1)
        likelihood = self._likelihood[state.word]
        having = np.bincount(cells.ravel(), (is_first * likelihood).ravel(), state.tried.size)
        totals = np.maximum(state.total(likelihood), self._likelihood.min())  # none may fit
        shares = having.reshape(-1, _LETTERS) / totals[:, None]
        worth = (self._letter_shares + 4 * shares * (1 - shares)) * ~state.tried
        word_worth = (worth.take(cells) * is_first).sum(axis=0)
        return worth, self._appeal(self._ease[state.word], word_worth, turn)

    def _probe_chances(self, state: _Games, in_mind: Array, turn: int, hard: bool) -> Array:
        """Return each game's chance of a probe. `in_mind` is the total appeal of its words."""
        if hard:
            return np.zeros(len(in_mind))
        habits = self.habits
        greens = state.greens.sum(axis=1)
        too_many = state.total(self._likelihood[state.word]) > ROUNDS + 1 - turn
        in_trap = (greens >= _TRAP_GREENS) & too_many
        odds = np.exp(habits.probe + habits.green * greens + habits.trap * in_trap)
        by_choice = odds / (1 + odds) if turn < ROUNDS else 0
        stuck = np.exp(habits.blank) / (np.exp(habits.blank) + in_mind)
        return np.asarray(by_choice + (1 - by_choice) * stuck)

    def _best_probes(self, worth: Array, pool: Array) -> Array:
        """Return for each row of `worth` the word of the pool whose letters are worth most."""
        # Sums of whole numbers are exact, so the best word is the same on every machine.
        points = np.rint(100 * worth).astype(np.float32) @ self._has_letter[pool].T.astype(
            np.float32
        )
        return np.asarray(pool[points.argmax(axis=1)])

    def _open_games(self, guesses: Array, feedback: Array) -> _Games:
        """Start a game with each of `guesses`. `feedback` is that of the answer to each word."""
        fits = self._feedback[guesses] == feedback[guesses, None]
        game, word = np.divmod(np.flatnonzero(fits), len(self.words))
        return _Games(game, word, self._has_letter[guesses], _GREENS[feedback[guesses]])

    def _after(self, state: _Games, guesses: Array, feedback: Array) -> _Games:
        """Return the games after each has played its word of `guesses`."""
        seen = feedback[guesses]
        cells = (guesses * len(self.words))[state.game] + state.word
        fits = self._feedback.take(cells) == seen[state.game]
        tried = state.tried | self._has_letter[guesses]
        greens = state.greens | _GREENS[seen]
        return _Games(state.game[fits], state.word[fits], tried, greens)


@cache
def typical_player() -> TypicalPlayer:
    """Return the player that `data/scripts/fit_typical.py` fitted."""
    fitted = json.loads(bundled_file(PLAYER_FILE).read_text(encoding="utf-8"))
    return TypicalPlayer(Habits(**fitted["habits"]), fitted["openers"])


def _resample(shares: Array, count: int) -> Array:
    """Return `count` indices into `shares`, each about as often as its share says."""
    running = np.cumsum(shares)
    return np.asarray(np.searchsorted(running, (np.arange(count) + 0.5) / count * running[-1]))


def _spell(words: Sequence[str]) -> Array:
    """Return a row for each word, with its letters as numbers from 0 to 25."""
    codes = np.frombuffer("".join(words).encode("ascii"), np.uint8)
    return codes.reshape(-1, LENGTH).astype(np.intp) - ord("a")


def _is_first_at(place: int, words: Sequence[str]) -> list[bool]:
    """Return for each word whether its letter at `place` occurs at no earlier place."""
    return [word.index(word[place]) == place for word in words]


def _neighbour_pairs(letters: Array) -> Array:
    """Return a number for each pair of neighbours. The start and the end count as a letter."""
    padded = np.pad(letters, ((0, 0), (1, 1)), constant_values=_LETTERS)
    return np.asarray(padded[:, :-1] * (_LETTERS + 1) + padded[:, 1:])


# The colours of one letter's tiles depend only on where the guess and the answer have that letter.
# So a feedback is a sum over the guess's letters, looked up in a small table that `grade` fills.
# The bulk grader in `feedback_table.py` would have to be compiled first.


@cache
def _feedback_code(feedback: str) -> int:
    """Return the feedback as a number in base 3, to which a grey tile adds nothing."""
    digits = [(GREY, YELLOW, GREEN).index(mark) for mark in feedback]
    return sum(digit * int(3**place) for place, digit in enumerate(digits))


def _with_letter(places: int, filler: str) -> str:
    """Return a word with "a" at the places whose bits are set, and `filler` at the others."""
    return "".join("a" if places >> place & 1 else filler for place in range(LENGTH))


def _one_letter_codes() -> Array:
    """Return the feedback code that one letter adds, by its places in the guess and the answer."""
    place_sets = range(2**LENGTH)
    table = np.zeros((len(place_sets), len(place_sets)), np.uint8)
    answers = [_with_letter(places, "y") for places in place_sets]
    for places in place_sets:
        guess = _with_letter(places, "x")
        table[places] = [_feedback_code(grade(guess, answer)) for answer in answers]
    return table


def _green_places(code: int) -> list[bool]:
    """Return for each place whether it is green in the feedback with this code."""
    return [code // 3**place % 3 == 2 for place in range(LENGTH)]


_ONE_LETTER = _one_letter_codes()
_GREENS = np.array([_green_places(code) for code in range(3**LENGTH)])


def _places_of_letters(words: Sequence[str]) -> Array:
    """Return a table of words by letters, with a bit for each place that has the letter."""
    letters = _spell(words)
    places = np.zeros((len(words), _LETTERS), np.uint8)
    for place in range(LENGTH):
        places[np.arange(len(words)), letters[:, place]] |= 1 << place
    return places


def _feedback_table(guesses: Array, answers: Array) -> Array:
    """Return the feedback codes, with a row for each guess and a column for each answer.

    Both are given by their letters' places.
    """
    table = np.zeros((len(guesses), len(answers)), np.uint8)
    for letter in np.flatnonzero(guesses.any(axis=0)):
        having = np.flatnonzero(guesses[:, letter])
        table[having] += _ONE_LETTER[:, answers[:, letter]][guesses[having, letter]]
    return table
