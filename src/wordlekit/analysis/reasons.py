"""Why a guess was good or bad, in a sentence or two whose figures the player can check."""

from dataclasses import replace
from typing import TypeVar

from wordlekit.analysis.judging import Judgement
from wordlekit.analysis.mistakes import (
    MUCH_LIKELIER,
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
    """With its remark. This needs no search, and does not depend on the answer."""
    if judged.forced:
        remark = _on_a_forced_turn(position, judged.guess)
    elif judged.mistake:
        remark = getattr(_Comparison(position, judged), judged.mistake)()
    else:
        remark = _on_a_good_guess(position, judged)
    return replace(judged, remark=remark)


def board_to_show(position: Position, guess: str, better: str | None) -> int:
    """The open board on which the two words differ most. With one word, that with fewest left."""

    def gain(board: int) -> tuple[float, int]:
        likely = position.likely(board)
        return count_groups(better or guess, likely) / count_groups(guess, likely), -len(likely)

    boards = position.game.open_boards
    return boards[0] if len(boards) == 1 else max(boards, key=gain)


def letter_counts(position: Position, board: int, word: str) -> dict[str, int]:
    """For each letter of `word` that has not been tried, how many likely words have it."""
    likely = position.likely(board)
    untried = position.game.untried(list(dict.fromkeys(word)))
    return {letter: sum(letter in other for other in likely) for letter in untried}


def is_about_places(position: Position, judged: Judgement) -> bool:
    """Return whether the better word tests the same new letters, and is not much likelier."""
    better = judged.alternatives[0].word
    letters = set(position.game.untried(list(judged.guess)))
    is_likelier = position.chance_of(better) > position.chance_of(judged.guess) + 0.1
    return bool(letters) and letters == set(position.game.untried(list(better))) and not is_likelier


def _on_a_forced_turn(position: Position, guess: str) -> str:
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


def _on_a_good_guess(position: Position, judged: Judgement) -> str:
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
    """A mistake beside a better word. Each kind has its remark in the method of its name."""

    def __init__(self, position: Position, judged: Judgement) -> None:
        self.position, self.judged = position, judged
        self._better_word = judged.alternatives[0].word
        self._board = board_to_show(position, judged.guess, self._better_word)
        self._likely = position.likely(self._board)
        self._where = position.game.on_board(self._board)
        upper = position.lexicon.alphabet.upper
        self._guess, self._better = upper(judged.guess), upper(self._better_word)

    def opener(self) -> str:
        letters, better = set(self.judged.guess), set(self._better_word)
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

    def ignored_clue(self) -> str:
        clue = broken_clue(self.position, self.judged.guess)
        if self.position.chance_of(self._better_word):
            return f"{self._guess} could not win: {clue}. {self._evidence()}"
        # The better word could not win either, so that is no reproach.
        is_wasted = wasted_tiles(self.position, self.judged.guess)
        fault = "wasted a tile" if is_wasted else "dropped a clue"
        return f"{self._guess} {fault}: {clue}. {self._evidence()}"

    def unlikely_word(self) -> str:
        guess, lexicon, why = self.judged.guess, self.position.lexicon, ""
        if lexicon.is_rare(guess) and lexicon.alphabet.letters.isascii():
            if _is_like_a_plural(guess) and not _is_like_a_plural(self._better_word):
                why = ": it ends like a plural, and plurals are almost never the answer"
            elif guess.endswith("ed") and not self._better_word.endswith("ed"):
                why = ": words in -ED are seldom the answer"
        fault = f"{self._guess} had a chance of {self._chance(guess)}{why}."
        if not self.position.chance_of(self._better_word):
            return f"{fault} Such a word is worth only what it can tell. {self._evidence()}"
        return f"{fault} {self._better} had a chance of {self._chance(self._better_word)}."

    def used_answer(self) -> str:
        day = date_of(self.position.lexicon.last_used[self.judged.guess])
        return (
            f"{self._guess} was the answer on {day}, and answers seldom repeat. {self._evidence()}"
        )

    def trap(self) -> str:
        trap = trap_of(self.position, self.judged.guess)
        assert trap is not None
        pattern = self.position.lexicon.alphabet.upper(trap.pattern)
        step = (
            f"{self._guess} steps into the {pattern} trap: "
            f"{len(trap.words)} likely words have that shape."
        )
        own, better = (count_groups(w, trap.words) for w in (self.judged.guess, self._better_word))
        if better > own:
            return (
                f"{step} {self._better} splits those into {better} groups, and {self._guess} "
                f"into {own}."
            )
        return f"{step} {self._better} stays out of it, and leaves you free to test other letters."

    def wasted_turn(self) -> str:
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

    def weak_letters(self) -> str:
        if is_about_places(self.position, self.judged):
            return f"{self._better} tests the same new letters in better places. {self._evidence()}"
        return self._evidence()

    def _evidence(self) -> str:
        """The plainest difference that speaks for the better word."""
        position, guess, better = self.position, self.judged.guess, self._better_word
        if position.chance_of(better) == 1:
            return f"{self._better} was the one word left."
        own_chance, chance = position.chance_of(guess), position.chance_of(better)
        aim = "win at once" if len(position.game.open_boards) == 1 else "solve a board"
        on_chance = f"{self._better} had a chance of {self._chance(better)} to {aim}"
        if own_chance:
            on_chance += f", and {self._guess} of {self._chance(guess)}"
        is_likelier = chance >= max(0.1, MUCH_LIKELIER * own_chance)
        if is_likelier and len(self._likely) <= 3:
            return f"{on_chance}."
        if len(self._likely) > FEW_WORDS and (on_letters := self._on_letters()):
            return on_letters
        own, more = (count_groups(word, self._likely) for word in (guess, better))
        if more > own:
            split = f"splits the {len(self._likely):,} likely words{self._where} into {more} groups"
            if more == len(self._likely):
                split = f"tells the {more} likely words{self._where} apart"
            return f"{self._better} {split}; {self._guess} makes {counted(own, 'group')}."
        if is_likelier:
            return f"{on_chance}."
        soon, sooner = (round(100 * self._chance_within_two(word)) for word in (guess, better))
        if sooner > soon and not self._where:
            return (
                f"With {self._better} and then the likeliest word, you win within two guesses "
                f"{sooner}% of the time; with {self._guess}, {soon}%."
            )
        figures = self.judged.alternatives[0].expected_guesses, self.judged.expected_guesses
        return (
            f"The words that {self._better} leaves are quicker to finish: it takes "
            f"{figures[0]:.2f} guesses on average, and {self._guess} {figures[1]:.2f}."
        )

    def _chance_within_two(self, word: str) -> float:
        weights = self.position.candidates(self._board)
        groups = group_by_feedback(word, weights).values()
        return sum(weights[likeliest] for likeliest, *_ in groups) / sum(weights.values())

    def _on_letters(self) -> str | None:
        """A letter tells most when half of the words have it."""
        total, upper = len(self._likely), self.position.lexicon.alphabet.upper
        own = letter_counts(self.position, self._board, self.judged.guess)
        better = letter_counts(self.position, self._board, self._better_word)
        gained = {x: n for x, n in better.items() if x not in own and 0 < n <= 2 * total / 3}
        if not gained:
            return None
        good = max(gained, key=gained.__getitem__)
        if any(min(n, total - n) >= gained[good] for x, n in own.items() if x not in better):
            return None  # the player's own letter tells as much
        has_it = (
            f"Of the {total:,} likely words{self._where}, {gained[good]:,} had the letter "
            f"{upper(good)}"
        )
        poor = {
            x: n for x, n in own.items() if x not in better and _CLEARLY_MORE * n <= gained[good]
        }
        if poor:
            worst = min(poor, key=poor.__getitem__)
            rare = f"only {poor[worst]:,}" if poor[worst] else "none"
            return (
                f"{has_it} and {rare} had {upper(worst)}. "
                f"{self._better} tests {upper(good)}, and {self._guess} tests {upper(worst)}."
            )
        if len(better) > len(own):
            tested = listed([upper(letter) for letter in better])
            return (
                f"{self._better} tests {tested}; "
                f"{self._guess} tests only {counted(len(own), 'new letter')}. {has_it}."
            )
        return None

    def _chance(self, word: str) -> str:
        chance = self.position.chance_of(word)
        if chance < 0.01:
            return "under 1%"
        return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def _is_like_a_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is"))
