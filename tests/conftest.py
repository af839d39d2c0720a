"""Every test gets its own data folder. All share one cache of compiled kernels."""

import os
import socket
import subprocess
import tempfile
from datetime import date
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from in_process import note_environment
from mock_service import MockService
from support import WORDLE, set_today

from wordlekit import load_lexicon

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

CLOCK = Path(__file__).with_name("clock")
KERNELS = Path(__file__).parents[1] / ".kernel_cache"
# A port that is ours and takes no connection, so that no test can reach the real service.
CLOSED_PORT = socket.socket()
CLOSED_PORT.bind(("127.0.0.1", 0))


def pytest_sessionstart(session):
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "COLORTERM", "COLUMNS", "LINES"):
        os.environ.pop(name, None)
    os.environ["PYTHONIOENCODING"] = "utf-8"
    os.environ["WORDLE_ANSWERS_URL"] = f"http://127.0.0.1:{CLOSED_PORT.getsockname()[1]}"
    os.environ["no_proxy"] = "127.0.0.1"
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(CLOCK), os.getenv("PYTHONPATH")]))
    try:
        (KERNELS / "cache").mkdir(parents=True, exist_ok=True)
        os.environ["WORDLE_HOME"] = str(KERNELS)
    except OSError:
        os.environ["WORDLE_HOME"] = tempfile.mkdtemp()
    note_environment()
    if not hasattr(session.config, "workerinput"):
        compiles = [subprocess.Popen([*WORDLE, "warmup", "--length", n]) for n in "56"]
        assert [process.wait() for process in compiles] == [0, 0]
    # The kernels' folder is settled at its first use, which must not be inside one test.
    from wordlekit.engine.compiling import warm_up
    from wordlekit.engine.strategies import STRATEGIES

    warm_up(STRATEGIES["best"], 5)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "cache").symlink_to(Path(os.environ["WORDLE_HOME"], "cache"))
    monkeypatch.setenv("WORDLE_HOME", str(folder))
    monkeypatch.chdir(tmp_path)
    return folder


@pytest.fixture
def service(monkeypatch):
    """A mock of the answers' service. It also stands in for the default address."""
    with MockService() as mock:
        monkeypatch.setenv("WORDLE_ANSWERS_URL", mock.address)
        monkeypatch.setattr("wordlekit.journal.service.TIMES_ADDRESS", mock.address)
        yield mock


@pytest.fixture(scope="session")
def bundled():
    return load_lexicon()


@pytest.fixture(scope="session")
def original():
    from support import reference

    return load_lexicon(reference("guesses-12972.txt"), reference("answers-2315.txt"))


@pytest.fixture
def today():
    """The environment in which a command takes the given ISO date for today."""
    return lambda day: {"TESTS_TODAY": str(day)}


@pytest.fixture
def late_in_2026(monkeypatch, today):
    set_today(monkeypatch, date(2026, 12, 20))
    for name, value in today("2026-12-20").items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def nothing_unfit(monkeypatch):
    """Seeds and days draw as they would if no word were unfit."""
    monkeypatch.setattr("wordlekit.core.unfit.Unfit.__contains__", lambda self, word: False)
