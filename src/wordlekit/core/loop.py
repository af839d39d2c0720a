"""The one game loop, and the hosts that give it feedback. A strategy never sees a host.

Interactive programs call the loop's step, `take_turn`, as input arrives.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from wordlekit.core.game import Game
from wordlekit.core.grading import filter_candidates, grade, group_by_feedback
from wordlekit.core.lexicon import Lexicon
from wordlekit.core.notation import COLOURS, GREEN, YELLOW
from wordlekit.core.rules import Rules


@dataclass(frozen=True)
class SecretHost:
    """The usual host: a fixed secret for each board.

    >>> SecretHost(("cat", "dog")).respond(Game(Rules(boards=2)), "cot")
    ('gbg', 'bgb')
    """

    secrets: tuple[str, ...]

    def respond(self, game: Game, guess: str) -> tuple[str, ...]:
        """Return the feedback for `guess` on each open board."""
        return tuple(grade(guess, self.secrets[board]) for board in game.open_boards)

    def reveal(self, game: Game) -> tuple[str, ...]:
        """Return the answer of each board."""
        return self.secrets


@dataclass(frozen=True)
class AbsurdHost:
    """An adversary with no secret: it gives the feedback that leaves the most answers possible.

    >>> AbsurdHost(Lexicon(["cat", "bat", "hat"])).respond(Game(), "cat")
    ('bgg',)
    """

    lexicon: Lexicon

    def respond(self, game: Game, guess: str) -> tuple[str, ...]:
        """Return the feedback for `guess` that helps least, on the game's one board."""
        feedback, _ = adversarys_choice(guess, self.alive(game))
        return (feedback,)

    def alive(self, game: Game) -> list[str]:
        """Return the answers that fit every row so far."""
        return filter_candidates(self.lexicon.answers, game.rows)

    def reveal(self, game: Game) -> tuple[str, ...]:
        """Return a word that the adversary could claim to have had all along."""
        return tuple(self.alive(game)[:1])


def adversarys_choice(guess: str, alive: Iterable[str]) -> tuple[str, list[str]]:
    """Return the feedback that helps least, and the words that are still possible after it.

    >>> adversarys_choice("cat", ["cat", "bat", "hat"])
    ('bgg', ['bat', 'hat'])
    """
    groups = group_by_feedback(guess, alive)

    def help_given(feedback: str) -> tuple[int, int, int, list[int]]:
        """Return a sort key that is lowest for the feedback that helps least.

        A larger group helps less. On a tie, fewer greens and then fewer yellows help less.
        """
        from_the_left = [COLOURS.index(mark) for mark in feedback]
        size = len(groups[feedback])
        return -size, feedback.count(GREEN), feedback.count(YELLOW), from_the_left

    feedback = min(groups, key=help_given)
    return feedback, groups[feedback]


Host = SecretHost | AbsurdHost


def host_for(lexicon: Lexicon, secrets: tuple[str, ...]) -> Host:
    """Return the host that holds `secrets`, or the adversary if there are none.

    >>> host_for(Lexicon(["cat", "dog"]), ("cat",))
    SecretHost(secrets=('cat',))
    """
    return SecretHost(secrets) if secrets else AbsurdHost(lexicon)


def take_turn(game: Game, host: Host, guess: str) -> Game:
    """Return the game after `guess`, with the host's feedback.

    >>> take_turn(Game(), SecretHost(("cat",)), "cot").rows
    (Row(guess='cot', feedback='gbg'),)
    """
    return game.after(guess, *host.respond(game, guess))


def replay(rules: Rules, guesses: Iterable[str], answers: Sequence[str]) -> Game:
    """Return the game in which these guesses were played against these answers.

    >>> replay(Rules(), ["cot", "cat"], ["cat"]).won
    True
    """
    game = Game(rules)
    host = SecretHost(tuple(answers))
    for guess in guesses:
        game = take_turn(game, host, guess)
    return game


def play_out(game: Game, host: Host, player: Callable[[Game], str | None]) -> Game:
    """Let `player` guess until the game is over, and return the finished game.

    The player gives up by returning None.

    >>> play_out(Game(), SecretHost(("cat",)), lambda game: "dog").turns_used
    6
    """
    while not game.over:
        guess = player(game)
        game = game.given_up() if guess is None else take_turn(game, host, guess)
    return game
