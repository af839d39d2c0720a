"""Chats and lists of answers as their apps and publishers really write them."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import refusal, wordle, wordle_json

from wordlekit import InputError, read_log
from wordlekit.files.logs.shares import shares_in

pytestmark = pytest.mark.usefixtures("late_in_2026")
FAULTS = Path(__file__).with_name("faults")
APP = FAULTS / "discord-app.txt"


@pytest.mark.parametrize(("name", "games"), [(APP.name, 45), ("discord-korean-date.txt", 2)])
def test_discords_app_is_read_in_any_locale(name, games):
    assert len(read_log(FAULTS / name).games) == games


def test_a_person_is_matched_as_a_player_is():
    players = wordle_json("friends", APP, "--person", "ben=ANN")["players"]
    assert sorted(player["name"] for player in players) == ["Ann", "Cy"]
    assert "'Ann', 'Ben', 'Cy'" in refusal("friends", APP, "--person", "Bne=Ann")


def test_a_comparison_says_its_days_and_needs_enough_of_them():
    assert "over 15 days" in wordle("friends", APP).stdout
    rows = [f"{puzzle},{name},4" for puzzle in range(1992, 2005) for name in ("Ann", "Ben")]
    Path("group.csv").write_text("\n".join(["puzzle,player,score", *rows]))
    player = wordle_json("friends", "group.csv")["players"][0]
    assert (player["against_typical"], player["typical_days"]) == (None, 1)


def test_a_date_may_be_in_three_columns():
    assert "3 known already" in wordle("past", "import", FAULTS / "split-date.csv").stdout


def test_answers_before_the_first_puzzle_are_called_so():
    notes = wordle("past", "import", FAULTS / "after-puzzle-zero.txt").stderr
    assert "2 answers that would fall before the first puzzle" in notes


def test_an_endless_grid_is_refused():
    Path("log.txt").write_text("Wordle 1,700 3/6\n" + "⬛🟨⬛⬛⬛\n" * 300_000, encoding="utf-8")
    with pytest.raises(InputError, match="300,000 rows"):
        read_log("log.txt")


def test_the_statistics_show_real_games():
    wordle("games", "import", APP, "--player", "ann")
    assert "Real games\nPlayed 15" in wordle("stats").stdout


@given(
    st.sampled_from(["7", "1700", "1,700"]),
    st.sampled_from(["1/6", "3/6", "3/6*", "6/6", "X/6"]),
    st.lists(st.text("🟩🟨⬛", min_size=5, max_size=5), min_size=1, max_size=7),
)
def test_a_bare_share_is_read_as_one_with_chatter_below_it(number, score, rows):
    share = f"Wordle {number} {score}\n\n" + "\n".join(rows)
    assert shares_in(share, "line 1") == shares_in(f"{share}\nphew", "line 1")
