"""Proofs over all openers, pairs, the user's own strategy, and trees."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import TOY, WORDLE, Terminal, reference, refusal, word_file, wordle, wordle_json

from wordlekit import Plan, autogame, compare, rank_openers, review_game

RHYMES = "bat cat hat mat cob hub"


@pytest.fixture
def some_words(bundled):
    """Enough for a proof that takes a few seconds."""
    return "--words", word_file("words.txt", " ".join(bundled.answers[::3]))


def kept_lines(home):
    return sum(len(path.read_bytes().splitlines()) for path in home.glob("proofs/*"))


def wait_for_results(home, process):
    while kept_lines(home) < 20:
        assert process.poll() is None
        time.sleep(0.01)


@pytest.mark.slow
def test_the_whole_table_as_csv():
    options = "--words", word_file("rhymes.txt", RHYMES), "--rounds", 4
    ranking = wordle_json("openers", "--top", "all", "--csv", "all.csv", *options)
    rows = list(csv.DictReader(Path("all.csv").read_text().splitlines()))
    assert ranking["complete"] and len(rows) == 6
    assert rows[0]["total_guesses"] == str(ranking["best"]["total_guesses"])
    assert not wordle_json("openers", "--strategy", "optimal", *options)["complete"]
    assert "any opener" in refusal("openers", "--all", *options[:3], 2, status=1)


@pytest.mark.slow
def test_a_killed_proof_goes_on_where_it_was(home, some_words):
    command = "openers", "--top", "all", *some_words
    with subprocess.Popen([*WORDLE, *command], stdout=subprocess.DEVNULL) as process:
        wait_for_results(home, process)
        process.kill()
    (path,) = home.glob("proofs/*")
    path.write_bytes(path.read_bytes()[:-3])  # as if the kill had come in the middle of a line
    table = wordle_json(*command)["openers"]
    assert kept_lines(home) == len(table) + 2  # each word once, the broken line and a blank
    shutil.rmtree(home / "proofs")
    assert wordle_json("openers", "--all", "--top", 5, *some_words)["openers"] == table[:5]


@pytest.mark.slow
def test_a_proof_shows_its_leaders_and_stops_at_ctrl_c():
    with Terminal("openers", "--all") as terminal:
        terminal.see("left at this pace")
        terminal.see("Best so far")
        terminal.send("\x03")
        assert terminal.status() == 130


@pytest.mark.slow
def test_a_cluster_gives_the_same_table_though_a_worker_is_killed(home, some_words):
    pytest.importorskip("distributed")

    def dask(part, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.dask_{part}", "--no-dashboard"]
        loopback = "--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"
        return subprocess.Popen([*command, *loopback, *arguments], stderr=subprocess.DEVNULL)

    cluster = [dask("scheduler", "--port", "0", "--scheduler-file", "s.json")]
    try:
        worker = "--scheduler-file", "s.json", "--nthreads", "1", "--no-nanny"
        cluster += [dask("worker", *worker), dask("worker", *worker)]
        command = ["openers", "--top", "all", "--json", *some_words]
        alone = wordle(*command).stdout
        shutil.rmtree(home / "proofs")
        command += ["--scheduler", json.loads(Path("s.json").read_text())["address"]]
        with (
            Path("out").open("w") as out,
            subprocess.Popen([*WORDLE, *command], stdout=out) as proof,
        ):
            wait_for_results(home, proof)
            cluster[1].kill()
        assert Path("out").read_text() == alone
    finally:
        for process in cluster:
            process.kill()
            process.wait()


@pytest.mark.slow
def test_pairs_and_words_beyond_the_list():
    options = "--words", word_file("rhymes.txt", RHYMES), "--strategy", "optimal"
    found = wordle_json("openers", "--pairs", *options)
    best = found["best"]
    (run,) = wordle_json("autogame", "--all", "--opener", best["word"], *options)["runs"]
    assert (best["total_guesses"], found["complete"]) == (run["total_guesses"], False)
    own = wordle_json("openers", "chm,bat", "CHM", *options)["openers"]
    assert {opener["word"] for opener in own} == {"chm,bat", "chm"}


@pytest.mark.slow
def test_the_adversary_is_beaten_in_four():
    lists = "--answers", reference("answers-2315.txt"), "--words", reference("guesses-12972.txt")
    first = wordle_json("solve", "--absurd", "--top", 1, *lists)["suggestions"][0]
    assert (first["expected_guesses"], first["proven"]) == (4, True)
    assert (
        "Sound"
        in wordle("verify", reference("salet-indented.tree"), "--total", 7920, *lists).stdout
    )


@pytest.mark.slow
def test_your_own_strategy_is_paired_with_ours():
    Path("mine.py").write_text(
        "def choose(at):\n    print('hm')\n    return min(at.candidates())\n"
    )
    options = "autogame", "--all", "--words", word_file("rhymes.txt", RHYMES)
    (alone,) = wordle_json(*options, "--strategy", "mine.py:choose")["runs"]
    ours, mine = wordle_json(*options, "--strategy", "best", "--strategy", "mine:choose")["runs"]
    assert alone["paired"] == mine["paired"]
    assert mine["paired"]["difference"] == pytest.approx(mine["mean"] - ours["mean"])
    assert "Against best" in wordle(*options, "--strategy", "mine.py:choose").stdout


def test_its_faults_are_told_in_its_own_terms():
    Path("mine.py").write_text("def bad(at):\n    return 'zzzzz'\ndef broken(at):\n    1 / 0\n")
    assert "at the start" in refusal("autogame", "--strategy", "mine.py:bad")
    assert "no function" in refusal("autogame", "--strategy", "mine.py:gone")
    command = [*WORDLE, "autogame", "--strategy", "mine.py:broken"]
    error = subprocess.run(command, capture_output=True, text=True).stderr
    assert re.findall(r'File ".*?(\w+\.py)", line (\d+)', error) == [("mine.py", "4")]


@pytest.mark.slow
def test_the_page_of_a_tree_in_a_browser():
    browser = shutil.which("chromium") or pytest.skip("needs chromium")
    Path("<b>.py").write_text("def f(at):\n    return min(at.candidates())\n")
    words = "--words", word_file("rhymes.txt", RHYMES)
    wordle("autogame", "--all", "--strategy", "<b>.py:f", "--tree", "tree.html", *words)
    with Path("tree.html").open("a") as page:
        page.write(
            "<script>search.value = 'MAT'; search.dispatchEvent(new Event('input'))</script>"
        )
    quiet = "--disable-background-networking", "--disable-component-update", "--disable-sync"
    command = [browser, "--headless", "--no-first-run", "--disable-quic", *quiet, "--dump-dom"]
    if os.geteuid() == 0:
        command.append("--no-sandbox")
    command += [
        f"--user-data-dir={Path('profile').resolve()}",
        Path("tree.html").resolve().as_uri(),
    ]
    shown = subprocess.run(command, capture_output=True, text=True, timeout=60).stdout
    assert "1 found" in shown and "<details open" in shown and "&lt;b&gt;.py" in shown
    assert re.findall(r'<p data-word="(\w+)" data-upper="\w+">', shown) == ["mat"]


def test_results_are_tables_in_a_notebook():
    results = (
        autogame(TOY),
        compare(Plan(lexicons=[TOY])),
        rank_openers(TOY),
        review_game(TOY, ["kissen"]),
    )
    assert all(result._repr_html_().startswith("<table>") for result in results)
