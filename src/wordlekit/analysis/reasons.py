"""Why a guess was good or bad, in a sentence or two whose figures the player can check."""

from dataclasses import replace
from typing import TypeVar

from wordlekit.analysis.judging import Judgement
from wordlekit.analysis.mistakes import (
    MUCH_LIKELIER,
    Mistake,
    broken_clue,
    certain_words,
    is_out_of_reach,
    tells_nothing,
    trap_of,
    wasted_tiles,
)
from wordlekit.core.errors import counted, listed
from wordlekit.core.grading import count_groups, group_by_feedback
from wordlekit.core.position import Position
from wordlekit.real.calendar import date_of

FEW_WORDS = 12  # so many likely words can be shown one by one
_CLEARLY_MORE = 1.5  # times as many words, for one letter to be called better than another
_VOWELS = set("aeiou")
_Judged = TypeVar("_Judged", bound=Judgement)


def explained(position: Position, judged: _Judged) -> _Judged:
    """Return the judgement with its remark filled in.

    This needs no search, and does not depend on the answer.
    """
    if judged.forced:
        remark = _forced_turn_remark(position, judged.guess)
    elif judged.mistake:
        remark = _Comparison(position, judged).remark(judged.mistake)
    else:
        remark = _good_guess_remark(position, judged)
    return replace(judged, remark=remark)


def board_to_show(position: Position, guess: str, better: str | None) -> int:
    """Return the open board on which `better` gains most over `guess`.

    Given only one word, it is the board with the fewest likely words.
    """

    def gain(board: int) -> tuple[float, int]:
        likely = position.likely(board)
        return count_groups(better or guess, likely) / count_groups(guess, likely), -len(likely)

    boards = position.game.open_boards
    return boards[0] if len(boards) == 1 else max(boards, key=gain)


def letter_counts(position: Position, board: int, word: str) -> dict[str, int]:
    """Return, for each letter of `word` that has not been tried, how many likely words have it."""
    likely = position.likely(board)
    untried = position.game.untried(list(dict.fromkeys(word)))
    return {letter: sum(letter in other for other in likely) for letter in untried}


def is_about_places(position: Position, judged: Judgement) -> bool:
    """Return whether the better word tests the same new letters, and is not much likelier."""
    better = judged.alternatives[0].word
    letters = set(position.game.untried(list(judged.guess)))
    is_likelier = position.chance_of(better) > position.chance_of(judged.guess) + 0.1
    return bool(letters) and letters == set(position.game.untried(list(better))) and not is_likelier


def _forced_turn_remark(position: Position, guess: str) -> str:
    game = position.game
    if is_out_of_reach(position):
        turns = counted(game.turns_left or 0, "turn")
        return (
            f"It was too late to win: {len(game.open_boards)} boards were open, with {turns} left."
        )
    if guess in certain_words(position):
        where = " on one board" if game.rules.boards > 1 else ""
        return f"It was the only likely word{where}."
    return f"With {len(position.likely())} likely words left, there was nothing to do but try one."


def _good_guess_remark(position: Position, judged: Judgement) -> str:
    if not position.game.turns_used:
        return "A good opener."
    if tells_nothing(position, judged.guess):
        return "This word could not be the answer, and could tell you nothing new."
    if judged.cost > 0.25:
        return "No familiar word was clearly better."
    if position.chance_of(judged.guess):
        return "A good guess."
    return "A good probe: it could not win, but it split the words well."


class _Comparison:
    """A mistaken guess beside a better word, with a remark for each kind of mistake."""

    def __init__(self, position: Position, judged: Judgement) -> None:
        self.position = position
        self.judged = judged
        self._better_word = judged.alternatives[0].word
        self._board = board_to_show(position, judged.guess, self._better_word)
        self._likely = position.likely(self._board)
        self._where = position.game.on_board(self._board)
        upper = position.lexicon.alphabet.upper
        self._guess = upper(judged.guess)
        self._better = upper(self._better_word)

    def remark(self, kind: Mistake) -> str:
        """Return the remark for this kind of mistake.

        A fixed second guess has none here, since only several games can show one.
        """
        remarks = {
            Mistake.OPENER: self._opener_remark,
            Mistake.IGNORED_CLUE: self._ignored_clue_remark,
            Mistake.UNLIKELY_WORD: self._unlikely_word_remark,
            Mistake.USED_ANSWER: self._used_answer_remark,
            Mistake.TRAP: self._trap_remark,
            Mistake.WASTED_TURN: self._wasted_turn_remark,
            Mistake.WEAK_LETTERS: self._weak_letters_remark,
        }
        return remarks[kind]()

    def _opener_remark(self) -> str:
        """Say what a weak opener wastes, and name a better one."""
        letters = set(self.judged.guess)
        better = set(self._better_word)
        vowels = len(letters & _VOWELS)
        if len(letters) < len(self.judged.guess) and len(better) > len(letters):
            return (
                f"{self._guess} repeats a letter, so it tests only {len(letters)}. "
                f"Open with {self._better}."
            )
        if vowels > max(2, len(better & _VOWELS)):
            return (
                f"{self._guess} spends {vowels} tiles on vowels, and consonants tell more. "
                f"Open with {self._better}."
            )
        return f"{self._evidence()} Open with {self._better}."

    def _ignored_clue_remark(self) -> str:
        """Name the clue that the guess is known to break, and give the evidence."""
        clue = broken_clue(self.position, self.judged.guess)
        if self.position.chance_of(self._better_word):
            return f"{self._guess} could not win: {clue}. {self._evidence()}"
        # The better word could not win either, so that is no reproach.
        is_wasted = wasted_tiles(self.position, self.judged.guess)
        fault = "wasted a tile" if is_wasted else "dropped a clue"
        return f"{self._guess} {fault}: {clue}. {self._evidence()}"

    def _unlikely_word_remark(self) -> str:
        """Give the small chance of a guess that fitted, beside what the better word offers."""
        guess = self.judged.guess
        lexicon = self.position.lexicon
        why = ""
        if lexicon.is_rare(guess) and lexicon.alphabet.letters.isascii():
            if _is_like_a_plural(guess) and not _is_like_a_plural(self._better_word):
                why = ": it ends like a plural, and plurals are almost never the answer"
            elif guess.endswith("ed") and not self._better_word.endswith("ed"):
                why = ": words in -ED are seldom the answer"
        fault = f"{self._guess} had a chance of {self._format_chance(guess)}{why}."
        if not self.position.chance_of(self._better_word):
            return f"{fault} Such a word is worth only what it can tell. {self._evidence()}"
        return f"{fault} {self._better} had a chance of {self._format_chance(self._better_word)}."

    def _used_answer_remark(self) -> str:
        """Say when the guess, which is known to be a past answer, was used."""
        day = date_of(self.position.lexicon.last_used[self.judged.guess])
        return (
            f"{self._guess} was the answer on {day}, and answers seldom repeat. {self._evidence()}"
        )

    def _trap_remark(self) -> str:
        """Name the trap that the guess is known to enter, and how the better word avoids it."""
        trap = trap_of(self.position, self.judged.guess)
        assert trap is not None
        pattern = self.position.lexicon.alphabet.upper(trap.pattern)
        step = (
            f"{self._guess} steps into the {pattern} trap: "
            f"{len(trap.words)} likely words have that shape."
        )
        guess_groups = count_groups(self.judged.guess, trap.words)
        better_groups = count_groups(self._better_word, trap.words)
        if better_groups > guess_groups:
            return (
                f"{step} {self._better} splits those into {better_groups} groups, "
                f"and {self._guess} into {guess_groups}."
            )
        return f"{step} {self._better} stays out of it, and leaves you free to test other letters."

    def _wasted_turn_remark(self) -> str:
        """Say why the guess could neither win nor tell enough."""
        if self.judged.guess in self.position.game.guesses:
            return (
                f"You had played {self._guess} already, so it told you nothing. {self._evidence()}"
            )
        if self._better_word in certain_words(self.position) and self._where:
            return (
                f"{self._better} was the one likely word of a board. Play such a word first: "
                "it must be played anyway, and its colours are free."
            )
        clue = None if self._where else broken_clue(self.position, self.judged.guess)
        could_not = f"{self._guess} could not win" + (f": {clue}." if clue else ".")
        if tells_nothing(self.position, self.judged.guess):
            could_not += " Nor could it tell you anything."
        return f"{could_not} {self._evidence()}"

    def _weak_letters_remark(self) -> str:
        """Show that the better word's letters, or their places, tell more."""
        if is_about_places(self.position, self.judged):
            return f"{self._better} tests the same new letters in better places. {self._evidence()}"
        return self._evidence()

    def _evidence(self) -> str:
        """Return a sentence on the plainest difference that speaks for the better word."""
        position = self.position
        guess = self.judged.guess
        better = self._better_word
        if position.chance_of(better) == 1:
            return f"{self._better} was the one word left."
        guess_chance = position.chance_of(guess)
        better_chance = position.chance_of(better)
        is_likelier = better_chance >= max(0.1, MUCH_LIKELIER * guess_chance)
        if is_likelier and len(self._likely) <= 3:
            return self._compare_chances()
        if len(self._likely) > FEW_WORDS and (on_letters := self._compare_letters()):
            return on_letters
        if on_groups := self._compare_groups():
            return on_groups
        if is_likelier:
            return self._compare_chances()
        return self._compare_finishes()

    def _compare_chances(self) -> str:
        """Return a sentence on the two words' chances of being the answer."""
        aim = "win at once" if len(self.position.game.open_boards) == 1 else "solve a board"
        sentence = (
            f"{self._better} had a chance of {self._format_chance(self._better_word)} to {aim}"
        )
        if self.position.chance_of(self.judged.guess):
            sentence += f", and {self._guess} of {self._format_chance(self.judged.guess)}"
        return f"{sentence}."

    def _compare_groups(self) -> str | None:
        """Return a sentence on how each word splits the likely ones, if the better makes more."""
        total = len(self._likely)
        guess_groups = count_groups(self.judged.guess, self._likely)
        better_groups = count_groups(self._better_word, self._likely)
        if better_groups <= guess_groups:
            return None
        if better_groups == total:
            split = f"tells the {total} likely words{self._where} apart"
        else:
            split = f"splits the {total:,} likely words{self._where} into {better_groups} groups"
        return f"{self._better} {split}; {self._guess} makes {counted(guess_groups, 'group')}."

    def _compare_finishes(self) -> str:
        """Return a sentence on how soon the game ends after each word."""
        guess_percent = round(100 * self._chance_within_two(self.judged.guess))
        better_percent = round(100 * self._chance_within_two(self._better_word))
        if better_percent > guess_percent and not self._where:
            return (
                f"With {self._better} and then the likeliest word, you win within two guesses "
                f"{better_percent}% of the time; with {self._guess}, {guess_percent}%."
            )
        guess_mean = self.judged.expected_guesses
        better_mean = self.judged.alternatives[0].expected_guesses
        return (
            f"The words that {self._better} leaves are quicker to finish: it takes "
            f"{better_mean:.2f} guesses on average, and {self._guess} {guess_mean:.2f}."
        )

    def _chance_within_two(self, word: str) -> float:
        """Return the chance of winning with `word`, or with the likeliest word after it."""
        weights = self.position.candidates(self._board)
        groups = group_by_feedback(word, weights).values()
        return sum(weights[likeliest] for likeliest, *_ in groups) / sum(weights.values())

    def _compare_letters(self) -> str | None:
        """Return a sentence on the better word's new letters, if they clearly tell more.

        A letter tells most when half of the words have it.
        """
        total = len(self._likely)
        upper = self.position.lexicon.alphabet.upper
        guess_counts = letter_counts(self.position, self._board, self.judged.guess)
        better_counts = letter_counts(self.position, self._board, self._better_word)
        gained = {
            letter: count
            for letter, count in better_counts.items()
            if letter not in guess_counts and 0 < count <= 2 * total / 3
        }
        if not gained:
            return None
        good = max(gained, key=lambda letter: gained[letter])
        given_up = {
            letter: count for letter, count in guess_counts.items() if letter not in better_counts
        }
        if any(min(count, total - count) >= gained[good] for count in given_up.values()):
            return None  # the player's own letter tells as much
        has_it = (
            f"Of the {total:,} likely words{self._where}, {gained[good]:,} had the letter "
            f"{upper(good)}"
        )
        poor = [letter for letter in given_up if _CLEARLY_MORE * given_up[letter] <= gained[good]]
        if poor:
            worst = min(poor, key=lambda letter: given_up[letter])
            rare = f"only {given_up[worst]:,}" if given_up[worst] else "none"
            return (
                f"{has_it} and {rare} had {upper(worst)}. "
                f"{self._better} tests {upper(good)}, and {self._guess} tests {upper(worst)}."
            )
        if len(better_counts) > len(guess_counts):
            tested = listed([upper(letter) for letter in better_counts])
            return (
                f"{self._better} tests {tested}; "
                f"{self._guess} tests only {counted(len(guess_counts), 'new letter')}. {has_it}."
            )
        return None

    def _format_chance(self, word: str) -> str:
        chance = self.position.chance_of(word)
        if chance < 0.01:
            return "under 1%"
        return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def _is_like_a_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is"))
