from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import TOY, lexicons, position_of, reference

from wordlekit import Lexicon, Mode, Rules, Solver, autogame, load_lexicon
from wordlekit.core.grading import group_by_feedback
from wordlekit.engine import book
from wordlekit.engine.effort import LEVELS
from wordlekit.engine.strategies import STRATEGIES
from wordlekit.engine.strategy import Question, Workspace

BEST = Solver()
RILLS = Lexicon({"drill": 4, "frill": 3, "grill": 2, "krill": 1, "fudge": 0})


@pytest.mark.parametrize("strategy", ["best", "optimal"])
def test_with_two_turns_a_trap_gets_a_word_that_tells_it_apart(strategy):
    assert Solver(strategy).choose(position_of(RILLS, rounds=2)) == "fudge"


@pytest.mark.parametrize("strategy", ["best", "entropy", "minimax", "frequency", "coverage"])
def test_the_last_turn_takes_the_likeliest_candidate(strategy):
    assert Solver(strategy).choose(position_of(RILLS, rounds=1)) == "drill"


def test_among_equals_a_candidate_then_the_more_familiar_word():
    lexicon = Lexicon({"zzt": 0, "hat": 1, "bat": 1, "hob": 0})
    assert [pick.word for pick in BEST.suggest(position_of(lexicon), 3)] == ["hat", "bat", "hob"]


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("mode", Mode)
def test_every_strategy_wins_the_toy_lexicon(strategy, mode):
    run = autogame(TOY, strategy=strategy, rules=Rules(mode, 9))
    assert (run.wins, run.losses) == (9, 0)


@given(lexicons(most=25), st.sampled_from(Mode), st.integers(1, 5))
def test_expected_guesses_is_what_playing_on_gives(lexicon, mode, rounds):
    first = BEST.suggest(position_of(lexicon, mode=mode, rounds=rounds))[0]
    games = autogame(lexicon, rules=Rules(mode, rounds)).results
    cost = sum(lexicon.weights[g.answer] * (len(g.guesses) + (not g.won)) for g in games)
    assert games[0].guesses[0] == first.word
    assert first.expected_guesses == pytest.approx(cost / sum(lexicon.weights.values()))


def test_proven_means_the_published_optimum(original):
    proofs = 0
    for line in reference("optimal-positions.csv").read_text().splitlines()[1:]:
        mode, rows, remaining, total = line.split(",")
        for pick in BEST.suggest(position_of(original, rows, mode=mode)):
            if pick.proven:
                assert round(pick.expected_guesses * int(remaining)) == int(total)
                proofs += 1
    assert proofs > 20


@pytest.mark.parametrize("mode", Mode)
def test_advice_depends_on_the_position_alone(bundled, mode):
    position = position_of(bundled, "crane=bbybb", mode=mode)
    used = Solver(threads=3)
    used.suggest(position_of(bundled, "crane=bbybb sloth=bbbbb", mode=mode))
    advice = Solver(threads=1).suggest(position)
    assert used.suggest(position) == advice
    assert used.suggest(position, 1) == advice[:1]
    assert used.choose(position) == advice[0].word


def from_book(position, top=1, **more):
    return book.look_up(Question(position, Workspace(), top, **more))


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.slow
def test_the_book_is_what_the_engine_says(bundled, mode):
    start = position_of(bundled, mode=mode)
    solver = Solver(replace(STRATEGIES["best"], has_book=False))
    (opener,) = from_book(start)
    assert [opener] == solver.suggest(start, 1)
    assert opener.expected_guesses == pytest.approx(solver.expected_guesses(start, opener.word))
    for feedback in sorted(group_by_feedback(opener.word, bundled).keys() - {"ggggg"})[::4]:
        position = start.after(opener.word, feedback)
        fit = [pick for pick in from_book(position, book.TOP) if not position.withholds(pick.word)]
        assert fit == solver.suggest(position, book.TOP)[: len(fit)]


def test_the_book_is_not_used_for_another_question(bundled):
    start = position_of(bundled)
    assert from_book(replace(start, excluded=frozenset(["slate"]))) is None
    assert from_book(position_of(bundled, rounds=5)) is None
    assert from_book(position_of(bundled.with_guesses(["zzzzz"]))) is None
    assert from_book(start, effort=LEVELS[1]) is None


@pytest.mark.parametrize("guess", ["xviii", "fuffy"])  # these leave the most words
@pytest.mark.slow
def test_the_standard_game_is_searched_after_any_first_row(bundled, guess):
    assert BEST.first_choice(position_of(bundled).after(guess, ".....")).fallback is None


@pytest.mark.slow
def test_an_opener_outside_the_book_is_searched_or_says_that_it_was_not(bundled):
    changed = position_of(Lexicon({**bundled.weights, "about": 2048}), rounds=7)
    (searched,), (ranked,) = BEST.suggest(changed, 1), Solver(effort=1).suggest(changed, 1)
    assert (searched.word, searched.fallback) == (BEST.choose(position_of(bundled)), None)
    assert (ranked.expected_guesses, ranked.fallback) == (None, "too_large")
    assert autogame(bundled, ["crane"], effort=1).fallback == "too_large"


@pytest.mark.parametrize(("mode", "mean", "losses"), [("normal", 3.45, 0), ("hard", 3.54, 2)])
def test_real_puzzles(bundled, mode, mean, losses):
    run = autogame(bundled, reference("real-puzzles.txt").read_text().split(), rules=Rules(mode))
    assert run.losses <= losses
    assert (run.total_guesses + 7 * run.losses) / run.games <= mean


def test_unusual_answers_are_solved(bundled):
    assert autogame(bundled, ["guano", "snafu", "kazoo", "indie", "books"]).losses == 0


def test_entropy_on_the_original_lists(original):
    run = autogame(original, strategy="entropy", opener="salet")
    assert run.losses == 0
    assert run.mean <= 3.44


@pytest.mark.parametrize("length", [4, 8])
@pytest.mark.slow
def test_other_lengths(length):
    lexicon = load_lexicon(length=length)
    assert autogame(lexicon, lexicon.answers[::200]).losses == 0


def test_on_several_boards_a_sure_word_comes_first(bundled):
    sure = position_of(bundled, "crane=bbbbb=ggggb humpy=bbbbb=bbbbb lokes=bbbbb=bbybb", boards=2)
    assert list(sure.candidates(1)) == [BEST.choose(sure)] == ["crank"]


def test_random_strategies_draw_afresh_in_each_game_but_follow_the_seed(bundled):
    def games(strategy, seed):
        run = autogame(bundled, ["crane"] * 12, strategy=strategy, seed=seed)
        return [game.guesses for game in run.results]

    assert games("random", 1) == games("random", 1) != games("random", 2)
    assert len(set(games("random", 1))) == 12
    openers = {guesses[0] for guesses in games("coverage", 1)}
    assert len(openers) > 1
    assert all(len(set(word)) == 5 for word in openers)
