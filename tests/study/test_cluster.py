"""Proofs on other processes: any executor, and a real Dask cluster on loopback."""

import json
import os
import pickle
import shutil
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from pathlib import Path
from unittest.mock import Mock

import pytest
from support import WORDLE, word_file

import wordlekit
from wordlekit import Lexicon, WordleError, prove_openers
from wordlekit.engine import proof_worker

RHYMES = ["bat", "cat", "hat", "mat", "cob", "hub"]

# Run in each worker. It notes what tasks do, and holds the tasks while `hold` exists.
SPY = """
import os, pathlib, time
from concurrent.futures import CancelledError
from wordlekit.engine import proof_worker

def note(event):
    pathlib.Path(f"{event}.{os.getpid()}.{time.monotonic_ns()}").touch()

def verdicts(*arguments, real=proof_worker.verdicts):
    note("began")
    while os.path.exists("hold"):
        time.sleep(0.02)
    try:
        return real(*arguments)
    except CancelledError:
        note("stopped")
        raise

def dask_setup(worker):
    proof_worker.verdicts = verdicts
"""


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def count(event, worker=None):
    return len(list(Path().glob(f"{event}.{worker.pid if worker else '*'}.*")))


class Cluster:
    def __init__(self):
        self.processes = []
        Path("spy.py").write_text(SPY)
        self.scheduler = self._dask("scheduler", "--port", "0")
        wait_until(lambda: Path("s.json").exists() and Path("s.json").read_text().endswith("}"))
        self.address = json.loads(Path("s.json").read_text())["address"]

    def _start(self, command, **options):
        self.processes.append(subprocess.Popen(command, text=True, **options))
        return self.processes[-1]

    def _dask(self, part, *arguments, **environment):
        command = [sys.executable, "-m", f"distributed.cli.dask_{part}", "--no-dashboard"]
        command += ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"]
        command += ["--scheduler-file", "s.json", *arguments]
        return self._start(command, stderr=subprocess.DEVNULL, env=os.environ | environment)

    def worker(self, *arguments, threads=1, **environment):
        options = "--no-nanny", "--nthreads", str(threads), "--local-directory", "."
        return self._dask("worker", *options, *arguments, **environment)

    def prove(self, words, *options):
        command = [*WORDLE, "openers", "--top", "all", "--json", "--scheduler", self.address]
        command += ["--words", word_file("words.txt", " ".join(words)), *options]
        return self._start(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


@pytest.fixture
def cluster():
    pytest.importorskip("distributed")
    cluster = Cluster()
    yield cluster
    for process in cluster.processes:
        process.kill()
        process.communicate()


def only_line(proof):
    errors = proof.communicate(timeout=60)[1].splitlines()
    lines = [line for line in errors if "no worker yet" not in line]
    assert (proof.returncode, len(lines)) == (1, 1), "\n".join(errors)
    return lines[0]


def test_any_executor_gives_the_same_table():
    with ThreadPoolExecutor(2) as executor:
        for words in RHYMES, RHYMES[1:]:
            shared = prove_openers(Lexicon(words), top=None, executor=executor)
            assert shared.openers == prove_openers(Lexicon(words), top=None).openers


def test_an_executor_with_other_code_is_refused(monkeypatch):
    with ThreadPoolExecutor(1) as executor:
        theirs = executor.submit(threading.get_ident).result()
        monkeypatch.setattr(
            proof_worker, "source_digest", lambda: str(threading.get_ident() == theirs)
        )
        with pytest.raises(WordleError, match="same wordlekit"):
            prove_openers(Lexicon(RHYMES), executor=executor)


def test_the_lexicon_goes_to_dask_once_and_not_with_the_tasks(bundled):
    cloudpickle = pytest.importorskip("cloudpickle")
    pytest.importorskip("distributed")
    from wordlekit.cli.cluster import DaskWorkers

    client, recipe = Mock(status="running"), pickle.dumps(bundled.words)
    workers = DaskWorkers(client)
    workers.prepare(recipe)
    for word in RHYMES:
        workers.submit([word], 10)
    (registered,) = client.register_plugin.call_args_list
    assert registered.args[0].recipe == recipe
    sizes = [len(cloudpickle.dumps(c.args)) for c in client.get_executor().submit.call_args_list]
    assert len(sizes) == len(RHYMES) and max(sizes) < len(recipe) / 10


@pytest.mark.slow
def test_a_late_worker_gets_a_task_for_each_thread(cluster, bundled):
    words = bundled.answers[:30]
    Path("hold").touch()
    first = cluster.worker("--preload", "spy.py")
    proof = cluster.prove(words)
    wait_until(lambda: count("began", first))
    late = cluster.worker("--preload", "spy.py", threads=6)
    wait_until(lambda: count("began", late) == 6)
    Path("hold").unlink()
    table = json.loads(proof.communicate(timeout=60)[0])["openers"]
    alone = prove_openers(Lexicon(words), top=None).openers
    assert {row["word"]: row["total_guesses"] for row in table} == {
        opener.word: opener.total_guesses for opener in alone
    }


@pytest.mark.slow
@pytest.mark.parametrize("change", ["an edit", "an older release"])
def test_a_worker_with_other_code_is_refused(cluster, home, change):
    copy = shutil.copytree(Path(wordlekit.__file__).parent, Path("other/wordlekit").absolute())
    if change == "an edit":
        with (copy / "core/grading.py").open("a") as source:
            source.write("GREEN = GREY\n")
    else:
        (copy / "engine/proof_worker.py").unlink()
        (copy / "cli/cluster.py").unlink()
    cluster.worker(PYTHONPATH=str(copy.parent))
    line = only_line(cluster.prove(["crane", "crate", "trace"]))
    assert "The worker at tcp://127.0.0.1:" in line and "refused" in line
    assert not any(path.read_text().strip() for path in home.glob("proofs/*"))


@pytest.mark.slow
def test_ctrl_c_stops_the_tasks_and_a_dead_scheduler_gives_one_line(cluster):
    # Many alike words: the first task would outlast the test.
    endless = ["".join(letters) + "zz" for letters in permutations("abcdefghijkl", 3)]
    cluster.worker("--preload", "spy.py")
    proof = cluster.prove(endless, "--rounds", "9")
    wait_until(lambda: count("began"))
    time.sleep(1)
    proof.send_signal(signal.SIGINT)
    assert "Traceback" not in proof.communicate(timeout=60)[1] and proof.returncode == 130
    wait_until(lambda: count("stopped"))

    Path("hold").touch()
    proof = cluster.prove(["crane", "crate", "trace"])
    wait_until(lambda: count("began") == 2)
    cluster.scheduler.kill()
    assert "broke off" in only_line(proof)
