import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from support import TOY, lexicons, position_of

from wordlekit import InputError, Journal, Mode, Position, Rules, Solver, grade, validate_guess
from wordlekit.analysis.corrections import likely_typos
from wordlekit.engine.strategies import STRATEGIES
from wordlekit.play.setup import Setup
from wordlekit.solve.advising import Adviser
from wordlekit.solve.commands import run_command
from wordlekit.solve.helper import HelperSession
from wordlekit.solve.rows import corrected

SOLVERS = {name: Solver(name) for name in STRATEGIES if name != "optimal"}


@pytest.mark.parametrize("answer", ["guano", "shelf", "vivid"])
def test_a_wrong_tile_that_leaves_no_word_is_found(bundled, answer):
    guesses, found = ["crane", "moist", "build", "gawky"], 0
    truth = [grade(guess, answer) for guess in guesses]
    for row, place in [(0, 0), (0, 3), (1, 2), (2, 4)]:
        typed = list(truth)
        wrong = "g" if truth[row][place] != "g" else "b"
        typed[row] = truth[row][:place] + wrong + truth[row][place + 1 :]
        position = position_of(bundled, " ".join(map("{}={}".format, guesses, typed)))
        if not position.candidates():
            offers = likely_typos(position)
            assert all(tuple(corrected(position, fix).candidates()) == fix.words for fix in offers)
            is_found = (row + 1, truth[row]) in [(fix.row, fix.feedback) for fix in offers]
            assert is_found or len(offers) == 3  # three likelier slips may crowd it out
            found += is_found
    assert found


TOKENS = [
    "undo",
    "edit",
    "fix",
    "drop",
    "list",
    "new",
    "help",
    "?",
    "try",
    "hint",
    "all",
    "1",
    "2",
    "0",
    "²",
    "",
]
TOKENS += [
    "define",
    "wissen",
    "größer",
    "..gggg",
    "gggggg",
    "yyyyyy",
    "......",
    "=",
    ",",
    ":",
    "[/]",
    "\x1b",
]


@given(
    st.lists(st.text() | st.lists(st.sampled_from(TOKENS), max_size=4).map(" ".join)),
    st.integers(1, 2),
)
def test_any_line_at_the_prompt_is_obeyed_or_refused_without_a_change(lines, boards):
    helper = HelperSession(Journal(), position_of(TOY, boards=boards), Adviser(SOLVERS["best"]))
    for line in lines:
        before = helper.position
        try:
            run_command(line, helper, helper.adviser.full_help(helper.quick_help()))
        except InputError as error:
            assert helper.position is before
            assert str(error).isprintable()


class Games(RuleBasedStateMachine):
    """A game under any rules, followed in `solve` as it is played and saved."""

    @initialize(lexicon=lexicons(), data=st.data())
    def begin(self, lexicon, data):
        boards = data.draw(st.integers(1, min(3, len(lexicon.answers))))
        mode = data.draw(st.sampled_from(Mode)) if boards == 1 else Mode.NORMAL
        absurd = boards == 1 and data.draw(st.booleans())
        rules = Rules(mode, data.draw(st.none() | st.integers(1, 8)), boards, absurd)
        self.session = Setup.of(lexicon, rules, words="toy").draw(
            Journal(), data.draw(st.integers())
        )
        self.helper = HelperSession(
            Journal(), Position(lexicon, self.session.game), Adviser(SOLVERS["best"])
        )

    @rule(strategy=st.sampled_from(sorted(SOLVERS)))
    def suggestions_are_legal(self, strategy):
        suggestions = SOLVERS[strategy].suggest(self.helper.position)
        assert bool(suggestions) != self.session.game.over
        for pick in suggestions:
            validate_guess(pick.word, self.session.lexicon, self.session.game)

    @precondition(lambda self: not self.session.game.over)
    @rule(data=st.data())
    def guess_then_undo_and_redo(self, data):
        before = self.helper.position
        word = data.draw(st.sampled_from(before.lexicon.words))
        if not before.allows(word):
            with pytest.raises(InputError):
                self.session.guess(word)
            return
        self.session.guess(word)
        turn = word, self.session.game.feedback_at(before.game.turns_used)
        self.helper.add(turn)
        self.helper.undo()
        assert self.helper.position == before
        self.helper.add(turn)

    @precondition(lambda self: self.session.game.turns_used)
    @rule()
    def a_resumed_game_equals_the_original(self):
        saved = Journal().last_played(id=self.session.record.id)
        assert saved == self.session.record
        assert saved.source.lexicon().fingerprint == self.session.lexicon.fingerprint

    @invariant()
    def the_secret_is_among_the_candidates(self):
        assert self.helper.position.game == self.session.game
        for board, answer in enumerate(self.session.answers):
            assert answer in self.helper.position.candidates(board)


TestGames = Games.TestCase
TestGames.settings = settings(max_examples=60, stateful_step_count=15)
