"""A user's solver gets true results, whatever it keeps, draws or gets wrong."""

import json
import random
import shutil
import signal
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from support import WORDLE, refusal, wordle, wordle_json

from wordlekit import InputError, Lexicon, Plan, autogame, compare, load_lexicon

SLIPS = "autogame", "--all", "--answers", "umpy.txt", "--strategy", "slips_once.py:choose"


@pytest.fixture(autouse=True)
def solvers(home):
    shutil.copytree(Path(__file__).with_name("solvers"), ".", dirs_exist_ok=True)


def at_random(position):
    return random.choice(list(position.candidates()))


def by_numpy(position):
    return str(np.random.choice(list(position.candidates())))


def test_a_random_solver_is_level_with_the_built_in_one():
    arguments = "--strategy", "at_random.py:choose", "--strategy", "random"
    own, _ = wordle_json("autogame", "-n", "400", *arguments)["runs"]
    assert len({game["guesses"][0] for game in own["results"]}) > 300
    assert abs(own["paired"]["difference"]) < 3 * own["paired"]["standard_error"]


@pytest.mark.parametrize("solver", [at_random, by_numpy])
def test_games_are_independent_and_repeat_with_their_seed(bundled, solver):
    run = autogame(bundled, ["crane"] * 20, strategy=solver)
    assert len({game.guesses for game in run.results}) == 20
    assert run.results[:5] == autogame(bundled, ["crane"] * 5, strategy=solver).results
    assert run.results != autogame(bundled, ["crane"] * 20, strategy=solver, seed=1).results


def test_the_global_generators_are_restored(bundled):
    def draws(after):
        random.seed(5)
        np.random.seed(5)
        after()
        return random.random(), np.random.random()

    assert draws(lambda: autogame(bundled, 3, strategy=at_random)) == draws(lambda: None)


@pytest.mark.parametrize("opener", [(), ("--opener", "crane")])
def test_a_solver_may_keep_state(opener):
    (run,) = wordle_json("autogame", "-n", "20", "--strategy", "stateful.py:choose", *opener)[
        "runs"
    ]
    assert (run["games"], run["complete"]) == (20, True)


def test_each_file_keeps_its_own_imports_and_name():
    both = "--strategy", "alice/solver.py:choose", "--strategy", "bob/solver.py:choose"
    alice, bob = wordle_json("autogame", "--all", "--answers", "umpy.txt", *both)["runs"]
    assert (alice["opener"], bob["opener"]) == ("bumpy", "jumpy")
    assert alice["strategy"] != bob["strategy"]


def test_an_illegal_guess_keeps_the_finished_games():
    stopped = wordle(*SLIPS, "--csv", "games.csv", "--json", status=2)
    (run,) = json.loads(stopped.stdout)["runs"]
    assert (run["games"], run["complete"]) == (2, False)
    assert "--on-error" in stopped.stderr
    assert len(pd.read_csv("games.csv")) == 2


def test_an_illegal_guess_may_lose_one_game():
    (run,) = wordle_json(*SLIPS, "--on-error", "lose")["runs"]
    assert (run["wins"], run["errors"]["illegal"]) == (2, 1)
    assert run["mean_score"] == pytest.approx((1 + 2 + 7) / 3)


def test_a_lost_game_still_shows_its_error():
    assert "First error: Strategy slips_once" in wordle(*SLIPS, "--on-error", "lose").stdout


@pytest.mark.parametrize(
    "player",
    [
        "autogame --strategy=at_random.py:choose",
        "openers --strategy=at_random.py:choose",
        "autogame --bot=at_random.py",
    ],
)
def test_no_report_overwrites_the_solver(player):
    assert "overwritten" in refusal(*player.split(), "--csv", "at_random.py")


def test_ctrl_c_keeps_the_finished_games():
    Path("slow.py").write_text(
        "import sys, time\nturns = []\n"
        "def choose(position):\n"
        "    turns.append(1)\n"
        "    if len(turns) == 30:\n"
        "        print('waiting', file=sys.stderr, flush=True)\n"
        "        time.sleep(60)\n"
        "    return next(iter(position.candidates()))\n"
    )
    command = [*WORDLE, "autogame", "--strategy", "slow.py:choose", "--csv", "games.csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stderr.readline().strip() == b"waiting"
        process.send_signal(signal.SIGINT)
        assert b"stopped after" in process.stdout.read()
    assert len(pd.read_csv("games.csv")) >= 4


def test_taking_the_candidates_for_a_list_gets_the_way_out():
    Path("first.py").write_text(
        "from random import choice\ndef choose(p):\n    return choice(p.candidates())\n"
    )
    command = [*WORDLE, "autogame", "--strategy", "first.py:choose"]
    failed = subprocess.run(command, capture_output=True, text=True)
    assert "choice(list(position.candidates()))" in failed.stderr


def test_games_that_form_no_tree_are_not_written_as_one():
    arguments = "--all", "--strategy", "at_random.py:choose"
    assert "played both" in wordle("autogame", *arguments, "--tree", "tree.txt", status=1).stderr
    assert not Path("tree.txt").exists()


def test_verify_names_the_layouts_that_it_reads():
    assert "Selby" in refusal("verify", "tree.json", "--answers", "tree-answers.txt", status=1)


def test_a_wrong_argument_works_or_is_named(bundled):
    assert autogame(bundled, 5, strategy="frequency").games == 5
    with pytest.raises(InputError, match="`lexicon`"):
        autogame(["crane", "slate"])
    with pytest.raises(InputError, match="`words`"):
        load_lexicon(["crane"])


def test_the_csv_pivots_and_the_library_gives_the_same_records():
    strategies = ["frequency", "random"]
    wordle("autogame", "-n", "9", *(f"--strategy={s}" for s in strategies), "--csv", "games.csv")
    table = pd.read_csv("games.csv")
    records = pd.DataFrame(
        compare(Plan(lexicons=[load_lexicon()], strategies=strategies, games=9)).records()
    )
    assert list(table) == list(records)
    scores = [t.pivot(index="game", columns="strategy", values="score") for t in (table, records)]
    assert scores[0].shape == (9, 2)
    assert scores[0].equals(scores[1])


def test_the_settings_repeat_the_run():
    first = wordle_json("autogame", "-n", "5", "--seed", "4", "--strategy", "random")
    settings = first["settings"]
    assert {"version", "words", "answers", "effort", "guesses"} <= set(settings)
    again = f"-n{settings['n']}", f"--seed={settings['seed']}", "--strategy", *settings["strategy"]
    assert wordle_json("autogame", *again) == first


def test_a_comparison_subtracts_and_names_its_baseline():
    shown = wordle("autogame", "-n", "60", "--strategy", "random", "--strategy", "best").stdout
    best, baseline = (line.split() for line in shown.splitlines()[1:3])
    assert float(best[4]) - float(baseline[4]) == pytest.approx(float(best[6]), abs=2e-4)
    assert "minus that of random" in shown
    assert "13,920 words; the secrets were drawn from 2,271" in shown


@pytest.mark.parametrize(
    "arguments",
    [
        "openers adieu --strategy typical --strategy best",
        "autogame --rounds 5 --rounds 6",
        "autogame --language es --language fr",
    ],
)
def test_a_repeated_option_is_not_dropped_in_silence(arguments):
    assert arguments.split()[-2] in refusal(*arguments.split())


def test_ties_for_the_hardest_word_are_counted():
    assert " tie at " in wordle("autogame", "-n", "400", "--strategy", "entropy").stdout


def test_a_lexicon_of_one_word_is_won_at_once():
    assert autogame(Lexicon(["crane"]), 3, strategy=at_random, review=True).mean == 1
