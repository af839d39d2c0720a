"""What must hold in every command, whatever the input and the surroundings."""

import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import ROOT, WORDLE, Terminal, imported_by, refusal, run_measured, word_file, wordle

from wordlekit import Position, Solver, __version__, load_lexicon

pytestmark = pytest.mark.slow

COMMANDS = [
    "--help",
    "play --seed 1",
    "solve",
    "solve crane=..yg.",
    "autogame -n 20",
    "review crane guano",
    "stats",
    "words stats",
    "words export bundled",
]
OPENER = Solver(guesses="familiar").choose(Position(load_lexicon()))
HOSTILE = "[red]x[link=y]\x1b[2J\x1b]0;z\a=1+1'--"


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))


def test_the_version_is_printed():
    assert wordle("--version", cold=True).stdout == f"wordlekit {__version__}\n"


def test_the_shell_can_complete_a_command():
    completing = {"_WORDLE_COMPLETE": "complete_bash", "COMP_WORDS": "wordle au", "COMP_CWORD": "1"}
    assert wordle(env=completing).stdout.split() == ["autogame"]


def test_a_bare_command_in_a_pipe_prints_the_help():
    assert wordle().stdout == wordle("--help").stdout


@pytest.mark.parametrize(
    "command", ["--help", "stats", "play --seed 1", "solve {opener}=..y..", "solve"]
)
def test_numba_and_textual_load_only_when_needed(command):
    command = command.format(opener=OPENER)
    stdin = "crane\nought\n" if "play" in command else ""
    assert not {"numba", "numpy", "textual"} & imported_by(*command.split(), stdin=stdin)


@pytest.mark.parametrize("strategy", ["frequency", "random"])
def test_filtering_needs_no_compile(strategy):
    assert "numba" not in imported_by("solve", "crane=..yg.", "--hard", "--strategy", strategy)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_closed_pipe(command):
    reader, writer = os.pipe()
    os.close(reader)
    streams = {"stdin": subprocess.DEVNULL, "stdout": writer, "stderr": subprocess.PIPE}
    result = subprocess.run([*WORDLE, *command.split()], **streams)
    os.close(writer)
    assert result.returncode == 1
    assert [line for line in result.stderr.splitlines() if b"add --today" not in line] == []


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*WORDLE, "stats"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, "No space" in result.stderr) == (1, True)
    assert "No space" in wordle("autogame", "-n", 2, "--csv", "/dev/full", status=1).stderr


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_narrow_encoding(command, encoding):
    env = {"PYTHONIOENCODING": encoding, "LC_ALL": "C"}
    output = wordle(*command.split(), stdin="größe\nought\n", env=env).stdout
    assert output
    assert "??" not in output


def test_exported_words_survive_a_narrow_encoding():
    result = wordle(
        "words", "export", word_file("a.txt", "книга"), env={"PYTHONIOENCODING": "ascii"}
    )
    assert result.stdout == "книга\n"


@pytest.mark.parametrize("command", ["play --plain", "solve --plain"])
@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0)])
@pytest.mark.slow
def test_ctrl_c_and_ctrl_d_at_a_prompt(command, key, status):
    with Terminal(*command.split()) as terminal:
        terminal.see("Guess 1/6")
        time.sleep(0.2)  # readline shows its prompt just before it starts to listen
        terminal.send(key)
        assert terminal.status() == status


@pytest.mark.parametrize(
    "command",
    [
        "play",
        "solve",
        "autogame",
        "openers",
        "review crane",
        "verify t",
        "words stats",
        "words find",
    ],
)
@pytest.mark.slow
def test_ctrl_c_in_every_command(command):
    os.mkfifo("slow")
    with (
        subprocess.Popen(
            [*WORDLE, *command.split(), "--words", "slow"], stderr=subprocess.PIPE
        ) as process,
        Path("slow").open("w"),
    ):  # opens once the command is reading
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (130, b"")


def test_ctrl_c_during_the_first_compile():
    env = os.environ | {"WORDLE_HOME": "empty"}
    with subprocess.Popen(
        [*WORDLE, "warmup"], stderr=subprocess.PIPE, text=True, env=env
    ) as process:
        assert "Compiling" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (130, "")


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        ("autogame -n 0", "1<=x"),
        ("autogame -n 99999999999999999999", "x<=10000000."),
        ("autogame -n 5000000 --json", "at most 1,000,000 games"),
        ("autogame --rounds 1000000000", "--rounds takes 1 to 100."),
        ("play --rounds -1", "--rounds takes 1 to 100."),
        ("play --boards 1000000000", "--boards takes 1 to 8."),
        ("play --length 1000000000", "x<=10."),
        ("solve --top 0", "--top takes 1 to 1,000."),
        ("solve --top 1000000000", "--top takes 1 to 1,000."),
        ("solve --threads 1000000", "x<=256."),
        ("solve --effort 99", "x<=4."),
        ("openers --top 1000000000", "--top takes 1 to 200"),
    ],
)
def test_an_extreme_number_is_refused_with_its_limit(command, limit):
    assert limit in refusal(*command.split(), preexec_fn=capped)


@pytest.mark.parametrize(
    ("command", "last"), [("play --answer crane", "crane"), ("solve", "ggggg")]
)
def test_a_line_of_ten_megabytes(command, last):
    result = wordle(*command.split(), stdin="a" * 10**7 + f"\n{last}\n", preexec_fn=capped)
    assert result.stderr.endswith("Too long: a line takes at most 1,000 characters.\n")
    assert "in 1 guess" in result.stdout


def test_a_file_with_a_line_of_ten_megabytes():
    Path("long.txt").write_text("a" * 10**7)
    assert len(refusal("words", "export", "long.txt", preexec_fn=capped)) < 200


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory in kilobytes")
def test_memory_does_not_grow_with_the_number_of_games():
    def peak(games):
        return run_measured("autogame", "-n", games, "--words", word_file("a.txt", "cat dog"))[1]

    assert peak(400_000) < peak(20_000) + 10_000


@pytest.mark.parametrize(
    "command",
    [
        "play --answer {}",
        "play --words {}",
        "play --theme {}",
        "play --language {}",
        "words define {}",
        "solve {}",
        "solve crane={}",
        "solve --strategy {}",
        "review {}",
        "words import {} a.txt",
        "words export a.txt --encoding {}",
        "words find {}",
        "--{}",
        "{}",
    ],
)
def test_markup_and_escape_codes_in_arguments_stay_text(command):
    word_file("a.txt", "cat")
    message = refusal(*(part.format(HOSTILE) for part in command.split()))
    assert message.replace("\n", "").isprintable()


def test_markup_and_escape_codes_in_files_and_guesses_stay_text():
    name = word_file(HOSTILE, f"cat dog yak {HOSTILE}")
    # So many control characters in so short a file would otherwise pass for binary.
    played = wordle(
        "play", "--words", name, "--encoding", "utf-8", stdin=f"{HOSTILE}\n[/]\n:giveup\n"
    )
    for output in (played.stdout, played.stderr, wordle("stats").stdout):
        assert "[red]x[link=y]" in output
        assert "\x1b" not in output


def test_a_damaged_or_unwritable_compile_cache():
    command = "solve", "crane=..yg.", "--strategy", "entropy", "--json"
    own = {"env": {"WORDLE_HOME": "own"}, "cold": True}
    first = wordle(*command, **own)
    assert "Compiling" in first.stderr
    assert not wordle(*command, **own).stderr
    for number, file in enumerate(Path("own").glob("cache/kernels/*/*")):
        content = file.read_bytes()
        file.write_bytes(
            [b"", content[:-9], content[:999] + b"\xff" * 99 + content[1098:]][number % 3]
        )
    assert wordle(*command, **own).stdout == first.stdout
    assert not wordle(*command, **own).stderr
    Path("file").touch()
    unwritable = wordle(*command, env={"WORDLE_HOME": "file/home"}, cold=True)
    assert (unwritable.stdout, unwritable.stderr.count("Cannot write")) == (first.stdout, 1)


@pytest.mark.parametrize("content", [b"", b"\x1f\x8b cut off", None])
def test_a_damaged_book_changes_nothing_but_the_wait(content):
    package = Path(shutil.copytree(ROOT / "src" / "wordlekit", "copy/wordlekit"))
    book = Path(shutil.copytree(ROOT / "data", package / "data"), "opening-book.tsv.gz")
    book.unlink() if content is None else book.write_bytes(content)
    result = wordle("solve", f"{OPENER}=.yy..", env={"PYTHONPATH": "copy"})
    assert "book is damaged" in result.stderr
    assert result.stdout == wordle("solve", f"{OPENER}=.yy..").stdout


@pytest.mark.parametrize(
    "content",
    ["", "[1]", '{"theme": ["x"], "animation": 3, "language": {}}', "[" * 10**5],
    ids=range(4),
)
def test_damaged_settings_fall_back_to_the_defaults(home, content):
    (home / "settings.json").write_text(content)
    assert "Theme: dark" in wordle("settings").stdout
    wordle("settings", "--theme", "light", "--no-animation")
    assert "Theme: light\nAnimation: off" in wordle("settings").stdout
