"""One plain sentence on what mattered in a turn."""

from typing import NamedTuple

from wordlekit.analysis.judging import Judgement, tells_nothing
from wordlekit.core.errors import counted
from wordlekit.core.grading import group_by_feedback
from wordlekit.core.position import Position
from wordlekit.core.rules import Mode, broken_rule

_GOOD = 90  # skill
_LUCKY, _UNLUCKY = 80, 20


class JudgedTurn(NamedTuple):
    before: Position
    after: Position
    judged: Judgement
    luck: int

    @property
    def guess(self) -> str:
        return self.after.game.guesses[-1]


def ignored_clue(turn: JudgedTurn) -> str | None:
    """A clue that the guess went against, where that was a mistake. To probe is not one."""
    game, alphabet = turn.before.game, turn.before.lexicon.alphabet
    had_to_fit = game.turns_left == 1 or tells_nothing(turn.before, turn.guess)
    mode = Mode.STRICT if had_to_fit else game.rules.mode
    return broken_rule(mode, turn.guess, game.rows, alphabet)


def remark(turn: JudgedTurn) -> str:
    before, judged = turn.before, turn.judged
    candidates, upper = before.candidates(), before.lexicon.alphabet.upper
    chance = candidates.get(turn.guess, 0) / sum(candidates.values())
    likeliest = next(iter(candidates))
    if tells_nothing(before, turn.guess):
        return "This word could not be the answer, and could tell you nothing new."
    if clue := ignored_clue(turn):
        return f"This word went against a clue: {clue}."
    if turn.after.game.won:
        return _on_a_win(chance, len(before.likely()))
    if not before.game.turns_used:
        return f"{_verdict(judged.skill)} opener, {_on_luck(turn)}"
    if judged.skill >= _GOOD:
        kind = "guess" if chance else "probe: it could not win, but split the words well"
        return f"A strong {kind}, {_on_luck(turn)}"
    if judged.best == likeliest:
        share = candidates[likeliest] / sum(candidates.values())
        return f"{upper(likeliest)} was the one to try: its chance of winning was {share:.0%}."
    words = before.likely()
    yours, best = (len(group_by_feedback(word, words)) for word in (turn.guess, judged.best))
    if best > yours:
        return f"{upper(judged.best)} would have split the words into {best} groups, not {yours}."
    return f"{upper(judged.best)} would have left groups that are easier to finish."


def _on_a_win(chance: float, likely: int) -> str:
    if chance > 0.9:
        return "The clues left one real choice, and you found it."
    if not chance:
        return "You found a word that the solver did not expect."
    odds = f"{chance:.0%}" if chance >= 0.01 else "less than 1%"
    return f"You won with a chance of {odds}, among {counted(likely, 'likely word')}."


def _verdict(skill: int) -> str:
    if skill >= _GOOD:
        return "A strong"
    return "A fair" if skill >= 70 else "A weak"


def _on_luck(turn: JudgedTurn) -> str:
    if turn.luck >= _LUCKY:
        return "and the colours were kind."
    return "and the colours were unkind." if turn.luck <= _UNLUCKY else "with ordinary luck."
