"""Group chats give each player's games, and `wordle friends` their standings."""

import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import wordle_json

from wordlekit import GameRecord
from wordlekit.core.errors import InputError
from wordlekit.core.grading import grade
from wordlekit.files.logs.chats import chat_entries
from wordlekit.files.logs.read_log import read_log
from wordlekit.files.reading import MAX_BYTES, ReadOptions
from wordlekit.journal.standings import usual_openers
from wordlekit.real.answers import bundled_answers

CHATS = Path(__file__).parent / "cases" / "chats"
TEXT_FORMS = [
    "4/17/22, 7:29\u202fPM - {}: {}\n",
    "2023-12-20, 5:46 p.m. - {}: {}\n",
    "13.6.2018 klo 21.25.15 - {}: {}\n",
    "\u200e[28.01.22, 10:53:53] {}: {}\n",
    "[5/1/22 10:12 AM] {}: {}\r\n",
    "[2/13/2026 8:05 AM] {}\n{}\n\n",
    "May 17, 2022  5:29:42 PM\n{}\n{}\n\n",
]
JSON_FORMS = [
    lambda name, text: {"from": name, "text": [text[:3], {"type": "bold", "text": text[3:]}]},
    lambda name, text: {"author": {"name": name}, "content": text},
    lambda name, text: {
        "user": "U",
        "user_profile": {"real_name": name},
        "ts": "1.1",
        "text": text,
    },
]
NAMES = st.sampled_from(["Me", "李 🎉", "+44 7700 900123", "a:b", "[red]"])
CHATTER = st.text("abc é!", min_size=1).map("so".__add__) | st.sampled_from(
    ["I got Wordle 1,700 3/6 today", "> Wordle 9 1/6\n> 🟩🟩🟩🟩🟩", "Worldle #12 3/6"]
)


def games(path):
    log = read_log(path, bundled_answers())
    return sorted((player, game.puzzle, game.score) for _, player, game in log.entries)


@pytest.mark.parametrize("path", sorted(CHATS.iterdir()), ids=lambda path: path.name)
def test_each_form_gives_each_players_games(path):
    a = "Me" if "imessage" in path.name else "Player A"
    wanted = [(a, 1700, 3), (a, 1701, 5), ("Player B", 1700, 4), ("Player B", 1701, 2)]
    assert games(path) == (wanted[::2] if "summary" in path.name else wanted)


@pytest.mark.parametrize("line_end", ["\r", "\r\n"])
@pytest.mark.parametrize("name", ["discord.csv", "discord.txt", "imessage.txt", "slack.json"])
def test_line_ends_and_a_blank_first_line_change_nothing(name, line_end, tmp_path):
    text = "\n" + (CHATS / name).read_text(encoding="utf-8")
    (tmp_path / name).write_text(text, encoding="utf-8", newline=line_end)
    assert games(tmp_path / name) == games(CHATS / name)


@given(
    st.sampled_from(TEXT_FORMS + JSON_FORMS),
    st.lists(st.tuples(NAMES, st.integers(1, 6), NAMES, CHATTER), min_size=1, max_size=6),
)
def test_games_among_chatter_come_back_exactly(form, posts):
    said = []
    for puzzle, (name, score, other, chatter) in enumerate(posts, 100):
        grid = "⬛🟨⬛⬛⬛\n" * (score - 1) + "🟩" * 5
        said += [(other, chatter), (name, f"Wordle {puzzle} {score}/6\n\n{grid}")]
    if isinstance(form, str):
        text = "".join(form.format(*message) for message in said)
    else:
        text = json.dumps({"messages": [form(*message) for message in said]})
    found = [
        (entry.player, entry.tries, len(entry.feedback))
        for entry in chat_entries(text, ReadOptions()).found
    ]
    assert found == [(name, score, score) for name, score, *_ in posts]


@given(st.sampled_from(sorted(CHATS.iterdir())), st.integers(0, 10_000), st.binary(max_size=3))
def test_any_damage_gives_games_or_a_clear_error(chat, place, patch):
    content = chat.read_bytes()
    place %= len(content)
    Path(chat.name).write_bytes(content[:place] + patch + content[place + 1 :])
    try:
        games(Path(chat.name))
    except InputError as error:
        assert str(error).replace("\n", "").isprintable()


@pytest.mark.parametrize("stamp", ["2026-02-13 08:05 -", "[2026-02-13 08:05]"])
@pytest.mark.parametrize("game", ["crane moist mooch", "Wordle 1700 1/6\n🟩🟩🟩🟩🟩"])
def test_a_personal_log_is_no_chat(stamp, game):
    assert chat_entries(f"{stamp} {game}\n" * 2, ReadOptions()) is None


def test_a_chat_without_a_share_says_so():
    with pytest.raises(InputError, match="no message"):
        chat_entries("[12/20/26 9:12 AM] Guest: tough", ReadOptions())


def test_a_different_second_result_is_reported():
    text = "".join(TEXT_FORMS[0].format("Ann", f"Wordle 9 {n}/6") for n in (3, 3, 4))
    kept, problem = chat_entries(text, ReadOptions()).found
    assert (kept.tries, problem.place) == (3, "line 3")


def test_a_zip_that_expands_past_the_limit_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "chat.zip", "w") as archive:
        archive.writestr("_chat.txt", "hello")
        archive.infolist()[0].file_size = MAX_BYTES + 1
    with pytest.raises(InputError, match="unpacks to more"):
        games(tmp_path / "chat.zip")


def test_an_opener_is_named_only_if_it_is_usual():
    past = bundled_answers()

    def playing(words):
        days = enumerate(words, 1000)
        return [
            GameRecord((), past[n], puzzle=n, feedback=(grade(word, past[n]),)) for n, word in days
        ]

    group = {
        "loyal": playing(["crane"] * 18 + ["moist", "adieu"]),
        "fickle": playing([past[n] for n in range(20)]),
        "new": playing(["crane"] * 2),
    }
    assert usual_openers(group) == {"loyal": "crane", "fickle": None, "new": None}


def test_standings():
    result = wordle_json("friends", CHATS / "whatsapp.zip", "--month", "2026-02")
    players = [(p["name"], p["played"], p["won"], p["mean"]) for p in result["players"]]
    assert players == [("Player B", 2, 2, 3), ("Player A", 2, 2, 4)]
    assert [(duel["won"], duel["lost"]) for duel in result["head_to_head"]] == [(1, 1)]
