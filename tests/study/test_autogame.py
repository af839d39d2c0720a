import csv
from pathlib import Path

import pytest
from support import Terminal, reference, refusal, word_file, wordle, wordle_json

from wordlekit import Position, Solver, load_lexicon

RHYMES = "bat cat hat mat cob hub"


def run_of(*options):
    (run,) = wordle_json("autogame", *options)["runs"]
    return run


@pytest.mark.slow
def test_the_default_is_a_thousand_seeded_games():
    run = run_of()
    assert (run["games"], run["strategy"], run["length"], run["opener"]) == (
        1000,
        "best",
        5,
        Solver().choose(Position(load_lexicon())),
    )
    assert run["total_guesses"] == sum(int(n) * games for n, games in run["histogram"].items())
    assert run["mean"] == run["total_guesses"] / run["wins"]
    assert (
        run_of("-n", 5)["results"] == run["results"][:5] != run_of("-n", 5, "--seed", 1)["results"]
    )


@pytest.mark.slow
def test_the_report():
    report = wordle("autogame", "-n", 50).stdout
    for part in ("50 games", "Wins 50", "standard error", "█", "Hardest"):
        assert part in report
    assert "Won in" in wordle("autogame", "--answer", "guano").stdout


@pytest.mark.slow
def test_secrets_in_order_with_repeats_and_an_unknown_one():
    secrets = word_file("secrets.txt", "moist zzzzq crane moist")
    run = run_of("--secrets", secrets, "--csv", "games.csv")
    outcomes = [("moist", True), ("zzzzq", False), ("crane", True), ("moist", True)]
    assert [(game["answer"], game["won"]) for game in run["results"]] == outcomes
    rows = list(csv.DictReader(Path("games.csv").read_text().splitlines()))
    assert [row["guesses"].split() for row in rows] == [game["guesses"] for game in run["results"]]
    assert run_of("--answer", "zzzzq")["mean"] is None


@pytest.mark.slow
def test_comparisons_share_their_secrets_and_rank_by_score():
    options = (
        "-n",
        40,
        "--strategy",
        "random",
        "--strategy",
        "entropy",
        "--opener",
        "fuzzy",
        "--opener",
        "crane",
    )
    runs = wordle_json("autogame", *options)["runs"]
    assert len({tuple(game["answer"] for game in run["results"]) for run in runs}) == 1
    ranked = sorted(runs, key=lambda run: run["mean_score"])
    table = [line.lower().split()[:2] for line in wordle("autogame", *options).stdout.splitlines()]
    assert table[1:5] == [[run["strategy"], run["opener"]] for run in ranked]


@pytest.mark.slow
def test_lengths_in_one_table():
    runs = wordle_json("autogame", "-n", 3, "--length", 5, "--length", 6)["runs"]
    assert [len(run["results"][0]["answer"]) for run in runs] == [5, 6]


def test_a_forced_sequence_is_left_on_a_win_or_when_the_mode_forbids_it():
    secrets = "--secrets", word_file("secrets.txt", "crane moist civic")
    games = run_of(*secrets, "--opener", "crane,moist", "--hard")["results"]
    assert [game["guesses"][:2] for game in games[:2]] == [["crane"], ["crane", "moist"]]
    assert games[2]["guesses"][1].startswith("c")


@pytest.mark.slow
def test_every_board_is_solved():
    run = run_of("-n", 30, "--boards", 4)
    assert run["losses"] == 0
    assert all(set(game["answers"]) <= set(game["guesses"]) for game in run["results"])


@pytest.mark.slow
def test_the_adversary_is_beaten_in_four():
    lists = "--answers", reference("answers-2315.txt"), "--words", reference("guesses-12972.txt")
    (game,) = run_of("--absurd", "--opener", "agile,snort,dumpy", *lists)["results"]
    assert game["guesses"] == ["agile", "snort", "dumpy", "chuck"]


@pytest.mark.slow
def test_a_tree_is_written_and_verified():
    words = "--words", word_file("rhymes.txt", RHYMES)
    total = run_of("--all", "--strategy", "optimal", "--tree", "tree.txt", *words)["total_guesses"]
    assert "Sound" in wordle("verify", "tree.txt", "--total", total, *words).stdout
    assert "total" in refusal("verify", "tree.txt", "--total", total - 1, *words, status=1)
    assert "No strategy" in refusal(
        "autogame", "--strategy", "optimal", "--rounds", 2, *words, status=1
    )
    assert (
        "lost" in wordle("autogame", "--all", "--rounds", 2, "--tree", "t", *words, status=1).stderr
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("-n 5 --all", "-n cannot be combined with --all"),
        ("--tree t.txt", "--tree needs --all"),
        ("--all --tree t.txt --strategy random", "random draws at random"),
        ("--strategy clever", "no strategy 'clever'"),
        ("--opener zzzzq", "ZZZZQ is not in the word list"),
        ("--strategy optimal", "--strategy optimal takes at most 5,000 candidates"),
        ("--strategy optimal --boards 2", "--strategy optimal plays one board"),
        ("--csv nowhere/games.csv", "its folder does not exist"),
        ("--words rhymes.txt --csv rhymes.txt", "overwritten while in use"),
    ],
)
@pytest.mark.slow
def test_refusals(options, cause):
    word_file("rhymes.txt", RHYMES)
    (message,) = refusal("autogame", *options.split()).splitlines()
    assert cause in message


@pytest.mark.slow
def test_a_fall_back_on_entropy_is_said():
    assert "ranked by information" in wordle("autogame", "-n", 2, "--effort", 1).stdout
    assert "Ranked by information" in wordle("solve", "--length", 6).stdout
    assert "information" not in wordle("autogame", "-n", 2).stdout


@pytest.mark.slow
def test_openers_are_ranked_by_whole_games():
    options = "--words", word_file("rhymes.txt", RHYMES), "--strategy", "optimal"
    ranked = wordle_json("openers", *options)["openers"]
    for opener in ranked[0], ranked[-1]:
        run = run_of("--all", "--opener", opener["word"], *options)
        assert (opener["total_guesses"], opener["proven"]) == (run["total_guesses"], True)
    assert [opener["mean"] for opener in ranked] == sorted(opener["mean"] for opener in ranked)
    (own,) = wordle_json("openers", ranked[-1]["word"], *options)["openers"]
    assert own["cost"] == pytest.approx(ranked[-1]["mean"] - ranked[0]["mean"])
    assert "against the best" in wordle("openers", "cob", "hub", *options).stdout


@pytest.mark.slow
def test_openers_finds_the_published_ten():
    lists = "--answers", reference("answers-2315.txt"), "--words", reference("guesses-12972.txt")
    found = wordle_json("openers", "--strategy", "optimal", *lists)["openers"]
    published = list(csv.DictReader(reference("optimal-openers.csv").read_text().splitlines()))[:10]
    assert [(o["word"], o["total_guesses"]) for o in found] == [
        (row["opener"], int(row["total_guesses"])) for row in published
    ]


@pytest.mark.slow
def test_a_long_search_shows_progress_and_stops_at_ctrl_c():
    endless = word_file(
        "endless.txt", " ".join(letter * 5 for letter in "abcdefghijklmnopqrstuvwxyz")
    )
    with Terminal(
        "autogame", "--strategy", "optimal", "--words", endless, "--rounds", 30
    ) as terminal:
        terminal.see("Playing")
        terminal.send("\x03")
        assert terminal.status() == 130
        assert terminal.output.rfind("\x1b[?25h") > terminal.output.rfind("\x1b[?25l")
