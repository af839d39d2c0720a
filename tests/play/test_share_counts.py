"""A shared result with the likely words left after each row."""

from support import wordle, wordle_json

from wordlekit.files.logs.shares import shares_in

GUESSES = ["crane", "moist", "trace"]


def test_a_review_shares_its_counts_and_the_grid_reads_back():
    shared = wordle("review", "--puzzle", 1889, *GUESSES, "--share").stdout
    rows = wordle_json("review", "--puzzle", 1889, *GUESSES)["rows"]
    assert shared.startswith("Wordle 1,889 3/6\n\n")
    counts = [f" {len(row['likely_left'])} left" for row in rows[:-1]]
    assert [line[5:] for line in shared.splitlines()[2:]] == [*counts, ""]
    (entry,) = shares_in(shared, "")
    assert (entry.feedback, entry.guesses) == ([row["feedback"] for row in rows], [])


def test_play_obeys_the_setting():
    shared = wordle("review", "--puzzle", 1889, *GUESSES, "--share").stdout
    assert shared not in wordle("play", "--puzzle", 1889, stdin="\n".join(GUESSES)).stdout
    wordle("settings", "--share-counts")
    assert shared in wordle("play", "--puzzle", 1889, stdin="\n".join(GUESSES)).stdout
