"""What the kinds of mistake are called, and the sentence in which a score adds up."""

from wordlekit.reviews.mistakes import Mistake

MISTAKE_NAMES = {
    Mistake.OPENER: "Weak opener",
    Mistake.FIXED_SECOND_GUESS: "Fixed second guess",
    Mistake.IGNORED_CLUE: "Ignored clue",
    Mistake.UNLIKELY_WORD: "Unlikely word",
    Mistake.USED_ANSWER: "Earlier answer",
    Mistake.TRAP: "Trap",
    Mistake.WASTED_TURN: "Wasted turn",
    Mistake.WEAK_LETTERS: "Weak letters",
}


def luck_figure(luck_cost: float) -> str:
    return f"{round(luck_cost, 2) + 0:+.2f}"  # adding 0 turns -0.0 into 0.0


def how_it_adds_up(par: float, given_away: float, luck_cost: float, places: int) -> str:
    """The luck takes up the rounding, so that the figures shown add up to the score."""
    score = round(par + given_away + luck_cost, places)
    par, given_away = round(par, places), round(given_away, places)
    luck = round(score - par - given_away, places)
    choices = f"{given_away:.{places}f}" if given_away else "nothing"
    colours = f"{luck:.{places}f}" if luck else "nothing"
    if luck < 0:
        colours = f"saved you {-luck:.{places}f}"
    return f"Par was {par:.{places}f}. Your choices cost {choices}, and the colours {colours}."
