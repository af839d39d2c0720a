import string

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import lexicons, played

from wordlekit import (
    Game,
    IllegalGuessError,
    InputError,
    Lexicon,
    MalformedGuessError,
    Outcome,
    Position,
    Rules,
    filter_candidates,
    grade,
    validate_guess,
)
from wordlekit.core.loop import AbsurdHost, SecretHost, take_turn


def test_letters_left():
    game = played("firms", "noise", "silky", "visit", "birds")
    assert game.rewound(1).untried(string.ascii_lowercase) == "abcdfghjklmpqrtuvwxyz"
    assert game.untried(string.ascii_lowercase) == "acfghjmpquwxz"


def test_a_win_on_the_last_turn_is_a_win():
    assert played("firms", "noise", "firms", rounds=2).outcome is Outcome.WON
    lost = played("firms", "noise", "birds", rounds=2)
    assert lost.outcome is Outcome.OUT_OF_TURNS
    with pytest.raises(InputError, match="over"):
        lost.after("firms", "ggggg")


@pytest.mark.parametrize(
    ("answer", "guesses", "key", "state"),
    [
        ("shake", "shows", "s", "g"),
        ("shake", "stare least", "s", "g"),
        ("abide", "speed", "e", "y"),
    ],
)
def test_a_key_shows_the_best_state_it_has_had(answer, guesses, key, state):
    assert played(answer, *guesses.split()).key_states()[key] == state


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("cr4ne", MalformedGuessError, "letters only"),
        ("cran", MalformedGuessError, "Too short"),
        ("cranes", MalformedGuessError, "Too long"),
        ("crnae", IllegalGuessError, "not in the word list. Did you mean CRANE"),
    ],
)
def test_each_fault_has_its_message(bundled, text, error, message):
    with pytest.raises(error, match=message):
        validate_guess(text, bundled)


@pytest.mark.parametrize(
    ("mode", "answer", "first", "second", "message"),
    [
        ("hard", "cynic", "cecum", "candy", "two Cs"),
        ("hard", "cynic", "cecum", "occur", "letter 1 must be C"),
        ("hard", "firms", "noise", "sulky", "must contain I"),
        ("strict", "abbey", "crane", "place", "C is not in the word"),
        ("strict", "firms", "noise", "silos", "O is not in the word"),
        ("strict", "firms", "noise", "world", "O is not in the word"),
        ("strict", "firms", "noise", "skirt", "I cannot be letter 3"),
    ],
)
def test_the_broken_rule_is_named(bundled, mode, answer, first, second, message):
    with pytest.raises(IllegalGuessError, match=message):
        validate_guess(second, bundled, played(answer, first, mode=mode))


def test_hard_mode_allows_greys_again_and_yellows_in_place(bundled):
    assert validate_guess(" PLACE ", bundled, played("abbey", "crane", mode="hard")) == "place"


def test_a_solved_board_gets_no_more_rows():
    game, host = Game(Rules(boards=2)), SecretHost(("crane", "moist"))
    for guess in ("crane", "about", "moist"):
        game = take_turn(game, host, guess)
    assert game.won
    assert (game.rules.rounds, list(map(len, game.boards))) == (7, [1, 3])


def test_the_adversary_keeps_the_largest_group(original):
    game, host, left = Game(Rules(absurd=True)), AbsurdHost(original), []
    for guess in ("agile", "snort", "dumpy"):
        game = take_turn(game, host, guess)
        left.append(len(host.alive(game)))
    assert left == [263, 14, 1]
    assert take_turn(game, host, "chuck").won


@pytest.mark.parametrize(
    ("words", "feedback"),
    [("axx xxa", "ybb"), ("xax cab", "ybb"), ("xax bxx", "byb"), ("abc axx", "gbb")],
)
def test_the_adversary_breaks_ties_meanly(words, feedback):
    assert AbsurdHost(Lexicon(words.split())).respond(Game(), "abc") == (feedback,)


@pytest.mark.parametrize("guess", ["cranes", "cra", "cr4ne"])
def test_a_position_takes_only_guesses_of_its_lexicons_shape(bundled, guess):
    with pytest.raises(MalformedGuessError):
        Position(bundled).after(guess, "b" * len(guess))


@given(lexicons(), st.data())
def test_the_candidates_of_a_position_are_those_that_the_filter_keeps(lexicon, data):
    position = Position(lexicon)
    colours = st.text("gyb", min_size=lexicon.length, max_size=lexicon.length)
    words = st.sampled_from(lexicon.words)
    for guess in data.draw(st.lists(words, min_size=1, max_size=3)):
        feedback = data.draw(colours | words.map(lambda answer, g=guess: grade(g, answer)))
        if not position.game.over:
            position = Position(lexicon, position.game.after(guess, feedback))
    fitting = filter_candidates(lexicon.words, position.game.rows)
    likely = [word for word in fitting if lexicon.weights[word]]
    assert sorted(position.candidates()) == sorted(likely or fitting)
