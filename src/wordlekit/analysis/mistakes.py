"""Which kind of mistake a costly guess was, and whether a turn offered a real decision."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from wordlekit.core.grading import count_groups, grade, group_by_feedback
from wordlekit.core.notation import GREEN, GREY, YELLOW
from wordlekit.core.position import Position
from wordlekit.core.record import GameRecord
from wordlekit.core.rules import Mode, broken_rule


def wasted_tiles(position: Position, guess: str) -> list[str]:
    """Return, for each tile that was known to be wrong before it was played, the clue to that."""
    upper = position.lexicon.alphabet.upper
    clues = []
    for place, letter in enumerate(guess):
        for row in position.game.rows:
            showed = f"{upper(row.guess)} showed that"
            if letter in row.guess and letter not in row.revealed():
                clues.append(f"{showed} there is no {upper(letter)}")
                break
            if row.guess[place] == letter and row.feedback[place] in (YELLOW, GREY):
                clues.append(f"{showed} {upper(letter)} is not letter {place + 1}")
                break
    return list(dict.fromkeys(clues))


def dropped_letters(position: Position, guess: str) -> list[str]:
    """Return the clue for each green that the guess does not keep and each yellow that it lacks."""
    upper = position.lexicon.alphabet.upper
    clues = {}
    for row in position.game.rows:
        for place, (letter, mark) in enumerate(row.tiles()):
            showed = f"{upper(row.guess)} showed that"
            if mark == GREEN and guess[place] != letter:
                clues[letter] = f"{showed} letter {place + 1} is {upper(letter)}"
            elif mark == YELLOW and letter not in guess:
                clues[letter] = f"{showed} the word has {upper(letter)}"
    return list(clues.values())


_FEWEST_WORDS = {1: 3, 2: 4}  # in a trap with this many open places
_LEAST_CHANCE = {1: 0.0, 2: 0.25}  # any guess leaves some words that share three letters


class Trap(NamedTuple):
    """Several likely words that differ in only one or two places."""

    pattern: str  # such as -atch
    words: list[str]  # the likely words that match it
    chance: float  # that the answer is one of them

    def has(self, word: str) -> bool:
        """Return whether a word matches the trap's pattern."""
        return _matches(word, self.pattern)

    def extra_guesses(self, mode: Mode) -> float:
        """Return roughly what it costs on average to try the words in turn.

        In normal mode, a probe limits that to one guess.
        """
        in_turn = (len(self.words) - 2) / 2
        return self.chance * (min(1.0, in_turn) if mode is Mode.NORMAL else in_turn)


def trap_of(position: Position, guess: str) -> Trap | None:
    """Return the costliest trap that `guess` walks into, if any.

    The guess walks into a trap if it matches the words, and tells few of them apart.
    """
    weights = position.candidates()
    likely = position.likely()
    traps = []
    for feedback, group in group_by_feedback(guess, likely).items():
        open_places = len(guess) - feedback.count(GREEN)
        if open_places in _FEWEST_WORDS and len(group) > open_places:
            tiles = zip(guess, feedback, strict=True)
            pattern = "".join(letter if mark == GREEN else "-" for letter, mark in tiles)
            words = [word for word in likely if _matches(word, pattern)]
            chance = sum(weights[word] for word in words) / sum(weights.values())
            if len(words) >= _FEWEST_WORDS[open_places] and chance >= _LEAST_CHANCE[open_places]:
                traps.append(Trap(pattern, words, chance))
    return max(traps, key=lambda trap: trap.extra_guesses(position.game.rules.mode), default=None)


def _matches(word: str, pattern: str) -> bool:
    return all(wanted in ("-", letter) for letter, wanted in zip(word, pattern, strict=True))


MUCH_LIKELIER = 1.3  # times
_FEW_WORDS = 2
_FIXED_GAMES = 4  # the fewest games that can show a habit
_FIXED_FEEDBACKS = 3  # the fewest different first rows that can show a fixed second guess
_FIXED_SHARE = 1 / 3  # of the games with the same opener
_FEW_TO_CHOOSE_FROM = 10
_COSTLIEST_REASON = 0.8  # guesses; a cost beyond this comes from running out of turns
_SLIPS_OF_MEMORY = 1  # a guess that goes against more clues than this was meant as a probe
_FORCED_COST = 0.25  # between words of much the same weight, nobody can know which is heavier


class Mistake(StrEnum):
    """The kinds of mistake: the main reasons why a guess can cost more than the solver's."""

    OPENER = "opener"
    FIXED_SECOND_GUESS = "fixed_second_guess"  # only several games can show this one
    IGNORED_CLUE = "ignored_clue"
    UNLIKELY_WORD = "unlikely_word"
    USED_ANSWER = "used_answer"
    TRAP = "trap"
    WASTED_TURN = "wasted_turn"
    WEAK_LETTERS = "weak_letters"


def classify(position: Position, guess: str, best: str, cost: float) -> Mistake:
    """Return the main reason why `guess` cost more than the solver's word."""
    if not position.game.turns_used:
        return Mistake.OPENER
    if position.game.rules.boards > 1:
        is_wasted = tells_nothing(position, guess) or best in certain_words(position)
        return Mistake.WASTED_TURN if is_wasted else Mistake.WEAK_LETTERS
    if guess in position.candidates():
        return _classify_candidate(position, guess, best, cost)
    return _classify_probe(position, guess, best, cost)


def avoids(kind: Mistake, position: Position, guess: str, other: str) -> bool:
    """Return whether `other` is free of the fault of `guess`, and so can serve as the example."""
    match kind:
        case Mistake.IGNORED_CLUE:
            if wasted_tiles(position, other):
                return False
            return broken_clue(position, guess) not in dropped_letters(position, other)
        case Mistake.UNLIKELY_WORD | Mistake.USED_ANSWER:
            chance = position.chance_of(other)
            lexicon = position.lexicon
            if kind is Mistake.USED_ANSWER and other in lexicon.last_used:
                return False
            if lexicon.is_rare(guess) and not chance:  # a probe will do, unless it is as rare
                return not lexicon.is_rare(other)
            return chance >= max(0.01, MUCH_LIKELIER * position.chance_of(guess))
        case Mistake.WASTED_TURN:
            return tells_nothing(position, guess) or position.chance_of(other) > 0
        case Mistake.TRAP:
            trap = trap_of(position, guess)
            is_hard = position.game.rules.mode is not Mode.NORMAL
            if not trap or trap.has(other):
                return False
            # In hard mode it is enough to stay out of the trap, since its greens cannot be undone.
            return is_hard or count_groups(other, trap.words) > count_groups(guess, trap.words)
    return True


def certain_words(position: Position) -> list[str]:
    """Return the word of each open board on which only one is likely."""
    by_board = map(position.likely, position.game.open_boards)
    return [likely[0] for likely in by_board if len(likely) == 1]


def _classify_candidate(position: Position, guess: str, best: str, cost: float) -> Mistake:
    """Return the kind of mistake of a guess that could be the answer."""
    lexicon = position.lexicon
    likely = position.likely()
    chance = position.chance_of(guess)
    best_chance = position.chance_of(likely[0])
    is_used = guess in lexicon.last_used
    # A guess that is 30 points less likely to win costs about 0.3 guesses.
    is_about_chance = best_chance - chance >= _main_part(cost)
    # Among a few words, one that fits is meant to win, and this one hardly could.
    is_a_long_shot = len(likely) <= _FEW_TO_CHOOSE_FROM and chance < best_chance / 2
    if is_used and (is_about_chance or is_a_long_shot):
        return Mistake.USED_ANSWER
    if lexicon.is_rare(guess) and not is_used and guess not in likely:
        return Mistake.UNLIKELY_WORD
    if _steps_into_a_trap(position, guess, best, cost):
        return Mistake.TRAP
    if is_about_chance and position.chance_of(best) >= MUCH_LIKELIER * chance:
        return Mistake.UNLIKELY_WORD
    return Mistake.WEAK_LETTERS


def _classify_probe(position: Position, guess: str, best: str, cost: float) -> Mistake:
    """Return the kind of mistake of a guess that cannot be the answer, by design or not."""
    if guess in position.game.guesses:
        return Mistake.WASTED_TURN
    wasted = wasted_tiles(position, guess)
    dropped = dropped_letters(position, guess)
    if not (wasted or dropped or broken_clue(position, guess)):
        return Mistake.UNLIKELY_WORD  # it fits, but is not among the answers
    keeps_a_letter = any(set(row.revealed()) & set(guess) for row in position.game.rows)
    was_meant_to_win = keeps_a_letter and (not dropped or len(wasted + dropped) <= _SLIPS_OF_MEMORY)
    if was_meant_to_win or position.game.turns_left == 1:
        return Mistake.IGNORED_CLUE
    is_time_to_win = len(position.likely()) <= _FEW_WORDS or position.chance_of(best) >= 0.5
    if is_time_to_win:
        return Mistake.WASTED_TURN
    if wasted:
        return Mistake.IGNORED_CLUE
    if tells_nothing(position, guess):
        return Mistake.WASTED_TURN
    return Mistake.TRAP if _steps_into_a_trap(position, guess, best, cost) else Mistake.WEAK_LETTERS


def _steps_into_a_trap(position: Position, guess: str, best: str, cost: float) -> bool:
    """Return whether a trap that the solver's word avoids is the main reason for the cost."""
    trap = trap_of(position, guess)
    if trap is None:
        return False
    is_costly = trap.extra_guesses(position.game.rules.mode) >= _main_part(cost)
    return is_costly and avoids(Mistake.TRAP, position, guess, best)


def _main_part(cost: float) -> float:
    """Return how many guesses a reason must account for to be the main one."""
    return min(cost, _COSTLIEST_REASON) / 2


def broken_clue(position: Position, guess: str) -> str | None:
    """Return one clue that the guess goes against, in words, or None if it fits them all."""
    clues = wasted_tiles(position, guess) + dropped_letters(position, guess)
    if clues:
        return clues[0]
    return broken_rule(Mode.STRICT, guess, position.game.rows, position.lexicon.alphabet)


def is_forced(position: Position, guess: str, best: str, cost: float) -> bool:
    """Return whether there was nothing to do but try one of the likely words, as the player did.

    That is so on the last turn, and where no word that might win tells the others apart and no
    probe does better: with one or two words left, or in a trap in hard mode. On several boards it
    is so when the guess is the one likely word of a board, and once the game cannot be won.
    """
    if position.game.rules.boards > 1:
        return is_out_of_reach(position) or guess in certain_words(position)
    likely = position.likely()
    if guess not in likely or best not in likely or cost > _FORCED_COST:
        return False
    if position.game.turns_left == 1:
        return True
    return all(count_groups(word, likely) <= 2 for word in likely)


def is_out_of_reach(position: Position) -> bool:
    """Return whether more boards are open than turns are left. No word then costs anything."""
    turns = position.game.turns_left
    return turns is not None and len(position.game.open_boards) > turns


def tells_nothing(position: Position, guess: str) -> bool:
    """Return whether the guess can neither solve an open board nor rule out any word on one."""
    boards = position.game.open_boards
    return all(_tells_nothing_of(position.candidates(board), guess) for board in boards)


def _tells_nothing_of(candidates: Mapping[str, int], guess: str) -> bool:
    """Return whether the guess is no candidate, and gets the same colours from them all."""
    if guess in candidates or not candidates:
        return False
    feedbacks = (grade(guess, word) for word in candidates)
    first = next(feedbacks)
    return all(feedback == first for feedback in feedbacks)


def habitual_guesses(games: Sequence[GameRecord]) -> set[tuple[int, str]]:
    """Return a player's usual openers and fixed second guesses, each with its turn, from 0."""
    openers = Counter(game.guesses[0] for game in games if game.guesses)
    least = max(_FIXED_GAMES, _FIXED_SHARE * openers.total())
    usual = {(0, word) for word, times in openers.items() if times >= least}
    return usual | {(1, word) for word in fixed_second_guesses(games)}


def fixed_second_guesses(games: Iterable[GameRecord]) -> frozenset[str]:
    """Return the words that a player keeps playing second, whatever the opener's colours were."""
    by_opener: Counter[str] = Counter()
    first_rows = defaultdict(list)
    for game in games:
        if len(game.guesses) > 1 and game.feedback:
            by_opener[game.guesses[0]] += 1
            first_rows[game.guesses[1]].append((game.guesses[0], game.feedback[0]))

    def is_fixed(rows: list[tuple[str, str]]) -> bool:
        openers = {opener for opener, _ in rows}
        occasions = sum(by_opener[opener] for opener in openers)
        is_usual = len(rows) >= max(_FIXED_GAMES, _FIXED_SHARE * occasions)
        return is_usual and len(set(rows)) >= _FIXED_FEEDBACKS

    return frozenset(word for word, rows in first_rows.items() if is_fixed(rows))
