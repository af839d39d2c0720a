"""A batch's shortcuts, and the book of openers, give the games that plain play gives."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import lexicons, position_of

from wordlekit import NoStrategyError, Position, Rules, Solver, autogame, load_lexicon
from wordlekit.core.languages import LANGUAGE_LISTS
from wordlekit.engine.strategies import STRATEGIES
from wordlekit.study import opener_book
from wordlekit.study.openers import find_rivals, play_opening, rival_count


def games(strategy, *arguments, **options):
    try:
        return autogame(*arguments, strategy=strategy, **options).results
    except NoStrategyError:
        return None


@given(lexicons(most=30), st.sampled_from(["best", "optimal"]), st.integers(2, 7))
@settings(max_examples=60)
def test_playing_ahead_changes_no_game(lexicon, name, rounds):
    plain = replace(STRATEGIES[name], play_on=None)
    rules = Rules(rounds=rounds)
    assert games(name, lexicon, rules=rules) == games(plain, lexicon, rules=rules)


def test_playing_ahead_changes_no_game_of_the_dictionary(bundled):
    plain = replace(STRATEGIES["best"], play_on=None)
    assert games("best", bundled, 500, opener="adieu") == games(plain, bundled, 500, opener="adieu")


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "pairs"), [("normal", False), ("normal", True), ("hard", False)])
def test_the_book_of_openers_is_what_play_gives(bundled, mode, pairs):
    solver = Solver()
    start = position_of(bundled, mode=mode)
    count = rival_count(10 if pairs else None, pairs=pairs)
    rivals = opener_book.known_rivals(solver, start, count, pairs=pairs)
    if not pairs:
        assert rivals == find_rivals(
            solver, start, dict.fromkeys(bundled.drawn, 1), count, pairs=False
        )
    played = play_opening(solver, start, rivals[-1], bundled.drawn)
    known = opener_book.known_run(solver, start, rivals[-1])
    assert (known.histogram, known.losses) == (played.histogram, played.losses)


def test_the_book_of_openers_is_not_used_for_another_question(bundled):
    assert opener_book.known_run(Solver(), position_of(bundled), "tarse")
    assert not opener_book.known_run(Solver(effort=1), position_of(bundled), "tarse")
    assert not opener_book.known_run(Solver("entropy"), position_of(bundled), "tarse")
    assert not opener_book.known_run(Solver(), position_of(bundled, rounds=5), "tarse")


@pytest.mark.slow
@pytest.mark.parametrize("code", LANGUAGE_LISTS)
def test_the_book_has_each_languages_first_suggestions(code):
    start = Position(load_lexicon(language=code))
    searching = Solver(replace(STRATEGIES["best"], has_book=False))
    assert Solver().suggest(start) == searching.suggest(start)
