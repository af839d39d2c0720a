"""What a player can learn from one guess: its cost, a better word, and one sentence on why."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from wordlekit.core.errors import counted, listed
from wordlekit.core.position import Position
from wordlekit.engine.guess_pool import GuessPool
from wordlekit.engine.solver import Solver
from wordlekit.real.calendar import date_of
from wordlekit.reviews.judging import Alternative, Judgement, judge
from wordlekit.reviews.mistakes import (
    MUCH_LIKELIER,
    Mistake,
    broken_clue,
    dropped_letters,
    separates_better,
    tells_nothing,
    trap_of,
    wasted_tiles,
)

_ALTERNATIVES = 3
_WORTH_NAMING = 0.005  # expected guesses by which an alternative is better
_AS_GOOD = 0.25  # expected guesses by which a further alternative may trail the first
_VOWELS = set("aeiou")


Judged = TypeVar("Judged", bound=Judgement)


def familiar_choices(solver: Solver, position: Position) -> list[Alternative]:
    """The best few familiar words to play here, the one with the fewest expected guesses first."""
    if position.game.turns_used:
        picks = solver.suggest_among(position, GuessPool.FAMILIAR, _ALTERNATIVES)
    else:  # the openers are known already
        picks = [p for p in solver.suggest(position, 10) if p.word in position.lexicon.familiar]
    if position.game.rules.absurd:  # a review values guesses against a fixed answer
        picks = [replace(pick, expected_guesses=None) for pick in picks]
    valued = [
        Alternative(p.word, p.expected_guesses or solver.expected_guesses(position, p.word))
        for p in picks[:_ALTERNATIVES]
    ]
    return sorted(valued, key=lambda choice: choice.expected_guesses)


def explained(solver: Solver, position: Position, guess: str) -> Judgement:
    judged = judge(solver, position, guess)
    return explain(position, judged, familiar_choices(solver, position) if judged.cost else [])


def explain(
    position: Position, judged: Judged, choices: Sequence[Alternative], *, is_habitual: bool = False
) -> Judged:
    """Add the better words and a remark. `is_habitual` says that this word always comes second."""
    guess = judged.guess
    better = [c for c in choices if c.expected_guesses < judged.expected_guesses - _WORTH_NAMING]
    better = [c for c in better if c.expected_guesses < better[0].expected_guesses + _AS_GOOD]
    if position.game.rules.boards > 1:
        word = position.lexicon.alphabet.upper(better[0].word if better else judged.best)
        remark = f"{word} does more for the open boards." if judged.mistake else "A strong guess."
        return replace(judged, alternatives=better, remark=remark)
    if judged.forced:
        return replace(judged, alternatives=better, remark=_on_a_forced_turn(position))
    if not judged.mistake:
        return replace(judged, alternatives=better, remark=_on_a_good_guess(position, guess))
    kind = Mistake.FIXED_SECOND_GUESS if is_habitual else judged.mistake
    if kind is Mistake.TRAP and (trap := trap_of(position, guess)):
        better = [choice for choice in better if not trap.has(choice.word)]
    remark = _REMARKS[kind](_Comparison(position, guess, better[0].word if better else judged.best))
    if not better and kind is not Mistake.TRAP:
        remark += " No familiar word does better than yours."
    return replace(judged, mistake=kind, alternatives=better, remark=remark)


def _on_a_forced_turn(position: Position) -> str:
    likely = len(position.likely())
    if likely == 1:
        return "Only one word was likely, so there was nothing to decide."
    return f"With {likely} likely words left, there was nothing to do but try one."


def _on_a_good_guess(position: Position, guess: str) -> str:
    if not position.game.turns_used:
        return "A strong opener."
    if guess in position.candidates():
        return "A strong guess."
    if tells_nothing(position, guess):
        return "This word could not be the answer, and could tell you nothing new."
    return "A strong probe: it could not win, but it split the words well."


@dataclass(frozen=True)
class _Comparison:
    """A costly guess beside a better word. Each method is the remark on one kind of mistake."""

    position: Position
    guess: str
    better: str

    def opener(self) -> str:
        guess, letters = self._upper(self.guess), set(self.guess)
        advice = f"Open with {self._upper(self.better)}"
        if len(letters) < len(self.guess) and len(set(self.better)) > len(letters):
            return f"{guess} repeats a letter, so it tests only {len(letters)}. {advice}."
        if len(letters & _VOWELS) > max(2, len(set(self.better) & _VOWELS)):
            vowels = len(letters & _VOWELS)
            return f"{guess} spends {vowels} tiles on vowels, and consonants tell more. {advice}."
        if tested := self._new_letters(self.position.likely()):
            return f"{advice}: it tests {tested}, which {guess} does not."
        return f"{advice}: it has its letters in places that tell more."

    def fixed_second_guess(self) -> str:
        guess = self._upper(self.guess)
        return f"You play {guess} second whatever the colours. Here {self._advice()}."

    def ignored_clue(self) -> str:
        shared = wasted_tiles(self.position, self.better) + dropped_letters(
            self.position, self.better
        )
        clue = broken_clue(self.position, self.guess, besides=shared)
        if clue is None:  # the better word goes against the same clues
            return self.weak_letters()
        return f"{self._upper(self.guess)} ignores a clue: {clue}. {self._advice()}."

    def unlikely_word(self) -> str:
        guess, lexicon = self._upper(self.guess), self.position.lexicon
        chance, advice = self._chance(self.guess), self._advice()
        if lexicon.is_rare(self.better):  # a good probe, but no example of a likely word
            likeliest = self.position.fit_to_show(self.position.candidates())[0]
            advice = f"{self._upper(likeliest)} had a chance of {self._chance(likeliest)}"
        if lexicon.is_rare(self.guess) and lexicon.alphabet.letters.isascii():
            if self.guess.endswith("s") and not self.guess.endswith(("ss", "us", "is")):
                why = "it ends like a plural, and plurals are almost never the answer"
                return f"{guess} had a chance of {chance}: {why}. {advice}."
            if self.guess.endswith("ed"):
                why = "words in -ED are seldom the answer"
                return f"{guess} had a chance of {chance}: {why}. {advice}."
        return f"{guess} fitted, but its chance was {chance}. {advice}."

    def used_answer(self) -> str:
        day = date_of(self.position.lexicon.last_used[self.guess])
        guess = self._upper(self.guess)
        return f"{guess} was the answer on {day}, and answers seldom repeat. {self._advice()}."

    def trap(self) -> str:
        trap = trap_of(self.position, self.guess)
        assert trap is not None
        pattern, better = self._upper(trap.pattern), self._upper(self.better)
        step = (
            f"{self._upper(self.guess)} steps into the {pattern} trap: "
            f"{len(trap.words)} likely words have that shape."
        )
        if not separates_better(self.better, self.guess, trap.words):
            return f"{step} {better} stays out of it."
        if tested := self._new_letters(trap.words):
            return f"{step} {better} tests {tested}, which tells more of them apart."
        return f"{step} {better} tells more of them apart."

    def wasted_turn(self) -> str:
        guess, likely = self._upper(self.guess), len(self.position.likely())
        if self.guess in self.position.game.guesses:
            return f"You had played {guess} already, so it told you nothing. {self._advice()}."
        left = f"{counted(likely, 'likely word')} left"
        if tells_nothing(self.position, self.guess):
            return f"With {left}, {guess} could not win or tell you anything. {self._advice()}."
        return f"With {left} it was time to win, and {guess} could not. {self._advice()}."

    def weak_letters(self) -> str:
        guess, likely = self._upper(self.guess), self.position.likely()
        useless = [
            letter
            for letter in self.position.game.untried(list(dict.fromkeys(self.guess)))
            if not any(letter in word for word in likely)
        ]
        fault = f"No likely word had {self._listed(useless, 'or')}, which {guess} tests. "
        if tested := self._new_letters(likely):
            lesson = f"worth testing {tested}, as {self._upper(self.better)} does."
            if useless:
                return f"{fault}It was {lesson}"
            return f"With {counted(len(likely), 'likely word')} left, it was {lesson}"
        if separates_better(self.better, self.guess, likely):
            return f"{self._upper(self.better)} tells more of the likely words apart than {guess}."
        return f"{self._advice()}."

    def _advice(self) -> str:
        """A clause on the better word: its chance if that is high, or else its letters."""
        better, position = self._upper(self.better), self.position
        if position.chance_of(self.better) == 1:
            return f"{better} was the one word left"
        if position.chance_of(self.better) >= max(
            0.1, MUCH_LIKELIER * position.chance_of(self.guess)
        ):
            return f"{better} had a chance of {self._chance(self.better)}"
        if tested := self._new_letters(position.likely()):
            return f"{better} tests {tested}"
        return f"{better} leaves words that are quicker to finish"

    def _new_letters(self, words: Sequence[str]) -> str:
        """The untried letters of the better word that split `words`, and that the guess lacks."""
        untried = self.position.game.untried(list(dict.fromkeys(self.better)))
        letters = [
            letter
            for letter in untried
            if letter not in self.guess and 0 < sum(letter in word for word in words) < len(words)
        ]
        return self._listed(letters, "and")

    def _listed(self, letters: Sequence[str], conjunction: str) -> str:
        return listed(list(map(self._upper, letters)), conjunction)

    def _chance(self, word: str) -> str:
        chance = self.position.chance_of(word)
        if chance < 0.01:
            return "under 1%"
        return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"

    def _upper(self, word: str) -> str:
        return self.position.lexicon.alphabet.upper(word)


_REMARKS: dict[Mistake, Callable[[_Comparison], str]] = {
    kind: getattr(_Comparison, kind.value) for kind in Mistake
}
