"""Drop the guesses that a position no longer needs, and pack the rest into a new frame.

A guess asks yes-or-no *questions*, two for each tile: "is this letter here?" and, for the
k-th copy of a letter, "are there at least k?". Its feedback is exactly the answers to them.
"""

import numpy as np

from wordlekit.engine.compiling.decorators import hot_subroutine, subroutine
from wordlekit.engine.kernels import HARD, STRICT, Array
from wordlekit.engine.kernels.frame import Search, Subgame, build_frame

# With fewer candidates than this, sifting the guesses takes longer than the search.
WORTH_SIFTING = 40


@hot_subroutine
def is_worth_sifting(search: Search, candidates: int) -> bool:
    """Return whether to drop the redundant guesses of a position with this many candidates."""
    # A search of limited width keeps all guesses, so that its shortlist depends on the
    # position alone and not on the way there.
    return not search.width and search.mode != STRICT and candidates >= WORTH_SIFTING


@subroutine
def narrow_subgame(search: Search, subgame: Subgame, keep: Array, sift: bool) -> Subgame:
    """Return the position in a frame of its own, with the guesses marked in `keep`.

    With `sift`, the redundant guesses are first unmarked in `keep`.
    """
    frame = subgame.frame
    members = subgame.members
    count = len(members)
    weights = np.empty(count, np.int64)
    words = np.empty(count, np.int64)
    columns = np.empty(count, np.int64)
    rows = np.empty(count, np.int64)
    for row in range(count):
        weights[row] = frame.weights[members[row]]
        words[row] = frame.words[members[row]]
        columns[row] = frame.columns[members[row]]
        rows[row] = row
    if sift:
        _drop_redundant(search, frame.letters, columns, keep)
    own_frame = build_frame(search, frame.letters, keep, weights, words, columns)
    return Subgame(own_frame, rows, subgame.turns, subgame.clues)


@subroutine
def _drop_redundant(search: Search, letters: Array, candidates: Array, keep: Array) -> None:
    """Unmark each guess that is no candidate and is no better than one that stays.

    In normal mode, a question to which all candidates give the same answer is idle. If
    another guess asks all of a guess's other questions, its groups are the same or finer,
    here and in every later position, and finer groups never cost more.

    In hard mode a yes binds later guesses, so more questions may be worse. Only questions
    that always get a no are idle, and the other guess has to ask exactly the same rest.
    """
    length = len(letters)
    kinds = 2 * length * search.letter_count
    asked = np.empty((len(keep), 2 * length), np.int64)
    sizes = _list_questions(search, letters, candidates, keep, asked)
    is_candidate = _zeros(len(keep))
    for row in range(len(candidates)):
        is_candidate[candidates[row]] = 1

    # Bit i of askers[i // 64 * kinds + q]: the i-th guess to stay asks question q.
    askers = _zeros((len(keep) // 64 + 2 * length + 2) * kinds)
    staying = 0
    for size in range(2 * length, -1, -1):  # a guess that could replace another comes first
        if search.mode == HARD:
            staying = -(-staying // 64) * 64  # round up, so that each size starts a new block
        first_block = staying // 64 if search.mode == HARD else 0
        for guess in range(len(keep)):
            if sizes[guess] != size:
                continue
            questions = asked[guess, :size]
            rivals = askers[first_block * kinds : -(-staying // 64) * kinds]
            if not is_candidate[guess] and _any_guess_asks_all(rivals, kinds, questions):
                keep[guess] = False
                continue
            for question in range(size):
                askers[staying // 64 * kinds + questions[question]] |= 1 << (staying % 64)
            staying += 1


@subroutine
def _list_questions(
    search: Search, letters: Array, candidates: Array, keep: Array, asked: Array
) -> Array:
    """Fill `asked` with each kept guess's questions that are not idle, and return their counts.

    A guess that is not kept has a count of -1.
    """
    yeses = _zeros(2 * len(letters) * search.letter_count)
    for row in range(len(candidates)):
        _fill_word_questions(letters, candidates[row], search.letter_count, asked[0])
        for question in range(asked.shape[1]):
            yeses[asked[0, question]] += 1
    # In hard mode a question that always gets a yes is not idle, so no count may equal this.
    always = -1 if search.mode == HARD else len(candidates)
    sizes = np.empty(len(keep), np.int64)
    for guess in range(len(keep)):
        sizes[guess] = -1
        if keep[guess]:
            questions = asked[guess]
            _fill_word_questions(letters, guess, search.letter_count, questions)
            size = 0
            for question in range(len(questions)):
                questions[size] = questions[question]
                size += (yeses[questions[size]] != 0) & (yeses[questions[size]] != always)
            sizes[guess] = size
    return sizes


@hot_subroutine
def _fill_word_questions(letters: Array, word: int, letter_count: int, questions: Array) -> None:
    """Fill `questions` with those that a word asks as a guess.

    They are also the questions to which it says yes as the answer.
    """
    length = len(letters)
    for place in range(length):
        letter = letters[place, word]
        earlier = 0
        for other in range(place):
            earlier += letters[other, word] == letter
        questions[place] = place * letter_count + letter
        questions[length + place] = (length + earlier) * letter_count + letter


@hot_subroutine
def _any_guess_asks_all(askers: Array, kinds: int, questions: Array) -> bool:
    """Return whether any one guess in `askers` asks all of `questions`."""
    for block in range(0, len(askers), kinds):
        guesses = -1
        for question in range(len(questions)):
            guesses &= askers[np.uint64(block + questions[question])]
        if guesses:
            return True
    return False


@subroutine
def _zeros(count: int) -> Array:
    array = np.empty(count, np.int64)  # np.zeros takes much longer to compile
    for place in range(count):
        array[place] = 0
    return array
