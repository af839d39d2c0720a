"""Which positions a round asks, how it judges them, and when they come back."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from support import played

from wordlekit import GameRecord, Journal, Solver, grade, import_logs, read_log
from wordlekit.analysis.judging import MARGIN
from wordlekit.analysis.mistakes import trap_of
from wordlekit.coach import schedule
from wordlekit.coach.exercises import MOST_CANDIDATES, Exercise
from wordlekit.coach.rounds import Round, RoundOptions
from wordlekit.home.failures import StoreError
from wordlekit.journal.drills import Drill, DrillKind
from wordlekit.real.answers import bundled_answers

TRAP = Drill(played("watch", "match"), DrillKind.TRAPS)
# A card as the first release with drills exported it.
FROZEN = {
    "position": "hard match=bgggg",
    "kind": "mistakes",
    "day": "2026-02-13",
    "is_real": True,
    "reviewed": "2026-03-01T12:00:00+00:00",
    "due": "2026-03-02T12:00:00+00:00",
    "stability": 0.212,
    "difficulty": 6.4133,
}


@pytest.fixture(autouse=True)
def wait(monkeypatch, late_in_2026):
    """Moves the clock on."""
    clock = [datetime(2026, 12, 1, 12).astimezone(UTC)]
    monkeypatch.setattr("time.time", lambda: clock[0].timestamp())
    return lambda **time: clock.insert(0, clock[0] + timedelta(**time))


def exercises(**options):
    return list(iter(Round(RoundOptions(**options), Journal()).advance, None))


def save_game(puzzle, *misses, **more):
    answer = bundled_answers()[puzzle]
    Journal().add(GameRecord([*misses, answer], puzzle=puzzle, **more))


def import_drills(drills):
    Path("export.json").write_text(json.dumps(Journal().export() | {"drills": drills}))
    return import_logs(Journal(), [read_log(Path("export.json"))])


def test_the_best_familiar_word_passes_and_a_step_into_the_trap_misses(bundled):
    exercise = Exercise(TRAP, bundled, Solver())
    best = exercise.choices[0]
    assert best.word in bundled.familiar
    assert exercise.verdict_on(best.word).passed
    miss = exercise.verdict_on("hatch")
    assert not miss.passed
    assert miss.better[0] == best
    assert miss.judged.cost > MARGIN


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("kind", ["second", "traps", "endgames"])
def test_generated_positions_are_what_their_kind_says(kind, hard):
    found = exercises(kind=DrillKind(kind), opener="slate", size=2, seed=3, hard=hard)
    assert len({exercise.drill.key for exercise in found}) == 2
    for exercise in found:
        position, likely = exercise.position, exercise.position.likely()
        assert exercise.drill.key.startswith("hard slate=" if hard else "normal slate=")
        assert len(position.candidates()) <= MOST_CANDIDATES
        assert position.allows(exercise.choices[0].word)
        if kind == "second":
            assert position.game.turns_used == 1
        else:
            assert any(not exercise.verdict_on(word).passed for word in likely)
        if kind == "traps":
            assert any(trap_of(position, word) for word in likely)


def test_a_seed_gives_the_same_positions():
    one, again, other = (
        [e.drill for e in exercises(kind=DrillKind.SECOND, size=3, seed=seed)] for seed in (1, 1, 2)
    )
    assert one == again != other


def test_a_miss_comes_back_tomorrow_and_each_pass_makes_the_wait_longer(wait):
    schedule.record(Journal(), TRAP, passed=True)
    assert not Journal().cards()
    schedule.record(Journal(), TRAP, passed=False)
    waits = []
    for passed in (True, True, True, False, True):
        (card,) = Journal().cards().values()
        waits.append((card.due - card.reviewed).days)
        wait(days=waits[-1] - 1)
        assert not schedule.due_cards([card], Journal().home.today)
        wait(days=1)
        assert schedule.due_cards([card], Journal().home.today)
        schedule.record(Journal(), TRAP, passed=passed)
    assert 1 == waits[0] < waits[1] < waits[2] < waits[3] > waits[4]


@pytest.mark.slow
def test_due_cards_come_first_then_mistakes_then_positions_after_the_usual_opener(wait):
    save_game(1700, "slate", "slate")
    schedule.record(Journal(), TRAP, passed=False)
    wait(hours=20)  # the next morning
    due, mistake, *_, generated = (exercise.drill for exercise in exercises(size=4, seed=1))
    assert due == TRAP
    assert (mistake.kind, mistake.is_real, mistake.game.guesses) == ("mistakes", True, ("slate",))
    assert (generated.day, generated.game.guesses[0]) == (None, "slate")


@pytest.mark.slow
def test_an_answered_mistake_waits_until_it_is_due(wait):
    save_game(1700, "slate", "slate")
    training = Round(RoundOptions(DrillKind.MISTAKES), Journal())
    exercise = training.advance()
    assert training.answer(exercise, exercise.choices[0].word).passed
    assert exercise.drill not in [e.drill for e in exercises(kind=DrillKind.MISTAKES)]
    wait(days=training.summary().days_to_wait)
    again = exercises(kind=DrillKind.MISTAKES)[0]
    assert (again.drill, again.played) == (exercise.drill, "slate")


@pytest.mark.slow
def test_a_round_mixes_kinds_and_turns():
    for puzzle in range(1700, 1712):
        save_game(puzzle, "slate", "fuzzy")
    Journal().numeric_reviews(Journal().games(), Solver())
    drills = [exercise.drill for exercise in exercises(seed=1)]
    assert len({drill.kind for drill in drills}) >= 3
    assert sum(drill.game.turns_used == 1 for drill in drills) <= len(drills) / 2


def test_playing_a_used_answer_is_no_drill():
    past = bundled_answers()
    # Of two words that differ in one letter, the one that was used already is played first.
    puzzle, used = next(
        (n, past[m])
        for n in range(1700, 0, -1)
        for m in range(n)
        if past[m][:4] == past[n][:4] and past[m] != past[n]
        if all(grade(word, past[m]) == grade(word, past[n]) for word in ("crane", "moist"))
    )
    save_game(puzzle, "crane", "moist", used, helped=True)
    asked = exercises(kind=DrillKind.MISTAKES)
    (analysis,) = Journal().numeric_reviews(Journal().games())
    assert analysis.rows[2].kind == "used_answer"
    assert 2 not in [exercise.drill.game.turns_used for exercise in asked]


def test_only_the_newest_games_are_analysed_before_a_round():
    for puzzle in range(1700, 1707):
        save_game(puzzle, "slate")
    training = Round(RoundOptions(size=1), Journal())
    training.advance()
    assert {one.record.puzzle for one in Journal().numeric_reviews(Journal().games())} == set(
        range(1702, 1707)
    )
    assert training.unanalysed == 2


def test_an_unreadable_history_is_not_taken_for_one_without_mistakes(home):
    (home / "history.sqlite3").write_text("no database" * 100)
    with pytest.raises(StoreError):
        exercises(kind=DrillKind.MISTAKES)
    assert exercises(kind=DrillKind.SECOND, size=1)


def test_the_schedule_moves_with_an_export_and_the_later_review_wins(wait, monkeypatch, tmp_path):
    schedule.record(Journal(), TRAP, passed=False)
    older = Journal().export()["drills"]
    wait(days=1)
    schedule.record(Journal(), TRAP, passed=True)
    newer, cards = Journal().export()["drills"], Journal().cards()
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    assert [import_drills(d).drills for d in (older, newer, newer, older)] == [1, 1, 0, 0]
    assert Journal().cards() == cards


@pytest.mark.parametrize(
    "damage",
    [
        {"position": "hard match=ggggg"},
        {"position": "hard cat=bbb"},
        {"position": "easy match=bgggg"},
        {"position": None},
        {"kind": "x"},
        {"day": 3},
        {"due": "2026-03-02"},
        {"reviewed": "0001-01-01T00:00+05:00"},
        {"stability": float("nan")},
        {"difficulty": 0},
    ],
    ids=str,
)
def test_a_damaged_card_is_reported_and_takes_no_other_with_it(damage):
    summary = import_drills([FROZEN | damage, FROZEN, 7])
    assert summary.problems == [f"export.json, drill {n}: it is damaged." for n in (1, 3)]
    assert Journal().export()["drills"] == [FROZEN]


def test_a_damaged_row_is_left_out_with_a_warning(home, caplog, monkeypatch):
    monkeypatch.setattr("wordlekit.home.failures._warned_of", set())
    schedule.record(Journal(), TRAP, passed=False)
    with closing(sqlite3.connect(home / "history.sqlite3", isolation_level=None)) as connection:
        connection.execute("UPDATE drills SET due = 'soon'")
    assert not Journal().cards()
    assert "1 damaged drill" in caplog.text


def test_the_wait_grows_for_one_who_comes_a_little_earlier_each_day(wait):
    journal = Journal()
    schedule.record(journal, TRAP, passed=False)
    wait(days=1, minutes=-5)
    schedule.record(journal, TRAP, passed=True)
    (card,) = journal.cards().values()
    assert card.due - card.reviewed > timedelta(days=1)


def test_a_mistake_with_one_likely_word_left_is_not_drilled():
    save_game(1700, "crane", "moist", "fuzzy")
    assert all(len(one.position.likely()) > 1 for one in exercises(kind=DrillKind.MISTAKES))
    assert Journal().review(Journal().real_game(1700)).rows[2].mistake
