"""Group chats give each player's games, and `wordle friends` their standings."""

import html
import json
import re
import zipfile
from pathlib import Path
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import wordle, wordle_json

from wordlekit import GameRecord
from wordlekit.core.errors import InputError
from wordlekit.core.grading import grade
from wordlekit.files.logs.chats import chat_entries
from wordlekit.files.logs.entry import Entry, Problem
from wordlekit.files.logs.read_log import read_log
from wordlekit.files.reading import MAX_BYTES, AmbiguityError, ReadOptions
from wordlekit.journal.standings import infer_openers
from wordlekit.real.answers import bundled_answers

CHATS = Path(__file__).parent / "cases" / "chats"
TEXT_FORMS = [
    "4/17/22, 7:29\u202fPM - {}: {}\n",
    "2023-12-20, 5:46 p.m. - {}: {}\n",
    "13.6.2018 klo 21.25.15 - {}: {}\n",
    "\u200e[28.01.22, 10:53:53] {}: {}\n",
    "[5/1/22 10:12 AM] {}: {}\r\n",
    "١٣\u200f/٢\u200f/٢٠٢٦، ٨:٠٥ ص - {}: {}\n",
    "\u200f[۱۴۰۴/۱۱/۲۴،\u200f ۸:۰۵:۰۰] {}: {}\n",
    "2026. 2. 13. 오전 8:05 - {}: {}\n",
    "[2026/2/13 上午8:05:00] {}: {}\n",
    "13.02.26 г., 8:05 ч. - {}: {}\n",
    "13/2/26, 8:05 पूर्वाह्न - {}: {}\n",
    "2026-02-13 08 h 05 - {}: {}\n",
    "08:05, 13/02/2026 - {}: {}\n",
    "[2/13/2026 8:05 AM] {}\n{}\n\n",
    "May 17, 2022  5:29:42 PM\n{}\n{}\n\n",
]
NAMES = st.sampled_from(["Me", "李 🎉", "+44 7700 900123", "a:b", "[red]", "Zoë <3", "Summer"])
CHATTER = st.text("abc é!", min_size=1).map("so".__add__) | st.sampled_from(
    ["> Wordle 9 1/6\n> 🟩🟩🟩🟩🟩", "Worldle #12 3/6", "Loved “Wordle 9 1/6\n🟩🟩🟩🟩🟩”"]
)
HARMLESS = ["", "*", "!", " 🎉", " <This message was edited>"]
MARKS = ["+", "?", "^", "❌", " ❌", " :(", " :x:", " but I lost"]


def as_text(form):
    return lambda said: "".join(form.format(*message) for message in said)


def as_json(form):
    return lambda said: json.dumps({"messages": [form(*message) for message in said]})


def as_messenger(said):
    garbled = [[part.encode().decode("latin-1") for part in message] for message in said]
    write = as_json(lambda name, text: {"sender_name": name, "timestamp_ms": 1, "content": text})
    return write(reversed(garbled))


def as_csv(said):
    return "Author,Content\n" + as_text('"{}","{}"\n')(said)


def as_html(said):
    page, last = "<html>", None
    for name, text in said:
        sender = f'<div class="from_name">\n{html.escape(name)}\n</div>' if name != last else ""
        body, last = html.escape(text).replace("\n", "<br>"), name
        page += f'<div class="message default">{sender}<div class="text">\n{body}\n</div></div>'
    return page


def telegram(name, text, id=None):
    parts = [text[:3], {"type": "bold", "text": text[3:]}]
    return {"from": name, "from_id": id, "text": parts}


def discord(name, text, id=None):
    return {"author": {"name": name, "id": id}, "content": text}


def slack(name, text, id=None):
    return {"user": id or name, "user_profile": {"real_name": name}, "ts": "1.1", "text": text}


WITH_IDS = [telegram, discord, slack]
WRITERS = [*map(as_text, TEXT_FORMS), *map(as_json, WITH_IDS), as_messenger, as_csv, as_html]


def read(text, options=None):
    """Each game as (player, puzzle, score), and the reason of each problem."""
    found = chat_entries(text, options or ReadOptions()).found
    return [(e.player, e.number, e.tries) if isinstance(e, Entry) else e.reason for e in found]


def summary(streak, results):
    return f"Your group is on a {streak} day streak! Here are yesterday's results:\n{results}"


def games(path):
    log = read_log(path, bundled_answers())
    return sorted((player, game.puzzle, game.score) for _, player, game, _ in log.entries)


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


@pytest.mark.parametrize("write", [as_messenger, as_text(TEXT_FORMS[0])])
def test_decomposed_unicode_changes_nothing(write):
    text = write([("Zoë", "Wordle 302 1/6\n🟩🟩🟩🟩🟩")])
    text = json.dumps(json.loads(text), ensure_ascii=False) if write is as_messenger else text
    Path("chat").write_text(normalize("NFD", text), encoding="utf-8")
    ((_, player, game, _),) = read_log("chat").entries
    assert (player, game.feedback) == ("Zoë", ("ggggg",))


def test_a_tables_rows_may_end_otherwise_than_the_lines_in_its_cells():
    assert read('Author,Content\rAnn,"Wordle 9 1/6\n🟩🟩🟩🟩🟩"\r') == [("Ann", 9, 1)]


POSTS = st.tuples(
    NAMES, st.integers(1, 6), st.sampled_from(HARMLESS + MARKS), st.booleans(), NAMES, CHATTER
)


@pytest.mark.parametrize("write", WRITERS)
@settings(max_examples=15)
@given(st.lists(POSTS, min_size=1, max_size=8))
def test_each_game_comes_back_right_or_is_reported(write, posts):
    said = []
    for puzzle, (name, score, mark, has_grid, other, chatter) in enumerate(posts, 100):
        grid = "\n\n" + "⬛🟨⬛⬛⬛\n" * (score - 1) + "🟩" * 5 if has_grid else ""
        said += [(other, chatter), (name, f"Wordle {puzzle} {score}/6{mark}{grid}")]
    found = chat_entries(write(said), ReadOptions()).found
    for puzzle, (item, post) in enumerate(zip(found, posts, strict=True), 100):
        name, score, mark, has_grid, *_ = post
        assert item.player == name
        if mark in HARMLESS or (has_grid and mark.startswith(" ")):
            assert (item.number, item.tries, len(item.feedback)) == (
                puzzle,
                score,
                score * has_grid,
            )
        else:
            assert f"'{mark.strip()}'" in item.reason


@pytest.mark.parametrize(
    "text",
    ["I got Wordle 9 3/6", "❌ Wordle 9 6/6", "Wordle 9 >6/6", "Wordle 9 0/6", "Wordle 9 ?/6"],
)
def test_a_doubtful_result_is_reported(text):
    (problem,) = chat_entries(TEXT_FORMS[0].format("Ann", text), ReadOptions()).found
    assert isinstance(problem, Problem)


@pytest.mark.parametrize("form", WITH_IDS)
def test_a_person_is_an_id_and_a_name_is_a_label(form):
    senders = [("Alex", "1"), ("Alex", "2"), ("Bea", "3"), ("Beatrix", "3"), ("", "3")]
    said = [(name, f"Wordle {n} 3/6", id) for n, (name, id) in enumerate(senders)]
    players = [player for player, *_ in read(as_json(form)(said))]
    assert players == ["Alex (1)", "Alex (2)", "Beatrix", "Beatrix", "Beatrix"]


def test_slacks_list_of_users_gives_the_names(tmp_path):
    with zipfile.ZipFile(tmp_path / "slack.zip", "w") as archive:
        archive.writestr("users.json", '[{"id": "U1", "profile": {"real_name": "Ann"}}]')
        archive.writestr("a/1.json", '[{"user": "U1", "ts": "1.1", "text": "Wordle 9 3/6"}]')
    assert games(tmp_path / "slack.zip") == [("Ann", 9, 3)]


def test_a_forwarded_share_is_not_its_senders():
    page = as_html([("Ann", "Wordle 9 3/6"), ("Ann", "Wordle 8 1/6"), ("Ann", "Wordle 7 2/6")])
    own = '<div class="text">\nWordle 8'
    forwarded = '<div class="forwarded body"><div class="from_name">Ben</div>' + own
    assert read(page.replace(own, forwarded)) == [("Ann", 9, 3), ("Ann", 7, 2)]


def test_a_pasted_message_is_not_its_senders():
    said = [("Ann", "[28/02, 07:00] Ben: Wordle 8 1/6\n🟩🟩🟩🟩🟩"), ("Ann", "Wordle 9 3/6")]
    assert read(as_text(TEXT_FORMS[0])(said)) == [("Ann", 9, 3)]


def test_a_mention_is_matched_whole_and_namesakes_are_reported():
    people = [("1", "sam_92", "Sam"), ("2", "sj", "Samantha"), ("3", "a", "Al"), ("4", "b", "Al")]
    message = discord("Wordle", summary(1, "👑 2/6: @Samantha <@3>\n3/6: @Sam\nX/6: @Al")) | {
        "timestamp": "2026-02-14T09:00:00",
        "mentions": [{"id": id, "name": name, "nickname": nick} for id, name, nick in people],
    }
    found = read(json.dumps({"messages": [message]}))
    wanted = [("sj", 1700, 2), ("a", 1700, 2), ("sam_92", 1700, 3)]
    assert found == [*wanted, "several people are called 'Al'"]


@pytest.mark.parametrize(
    ("times", "shared", "puzzles"),
    [
        (["14/2026 6:10 AM", "14/2026 11:20 PM", "16/2026 6:00 AM"], None, [1700, 1701, 1702]),
        (["13/2026 11:20 PM"], "1,700 3/6", [1700]),
        (["13/2026 11:20 PM"], "1,699 3/6", [1699]),
        (["13/2026 11:20 PM"], None, ["the day of this summary is unknown"]),
    ],
)
def test_a_summary_is_dated_by_its_streak_and_by_shares(times, shared, puzzles):
    text = f"[2/13/2026 8:00 AM] Ann\nWordle {shared}\n" if shared else ""
    for streak, time in enumerate(times, 1):
        text += f"[2/{time}] Wordle\n{summary(streak, '3/6: @Ann')}\n"
    assert set(read(text)) == {("Ann", n, 3) if isinstance(n, int) else n for n in puzzles}


def test_names_that_may_be_one_person_are_asked_about_and_the_advice_works():
    text = "[2/13/2026 8:00 AM] ann_92\nWordle 1,699 5/6\n"
    text += f"[2/14/2026 8:00 AM] Wordle\n{summary(1, '3/6: @Ann')}\n"
    with pytest.raises(AmbiguityError) as asked:
        read(text)
    advice = re.findall(r"`person='(.*?)=(.*?)'`", str(asked.value))
    advised = [ReadOptions(people={name: owner}) for name, owner in advice]
    assert advised == list(asked.value.replies.values())
    assert [read(text, options)[1] for options in advised] == [
        ("ann_92", 1700, 3),
        ("Ann", 1700, 3),
    ]


@pytest.mark.parametrize("people", [{}, {"Anne": "Ann"}, {"Anne": "Ann", "Ann": "Anne"}])
def test_similar_names_are_two_people_unless_the_user_joins_them(people):
    text = as_text(TEXT_FORMS[0])([("Ann", "Wordle 8 3/6"), ("Anne", "Wordle 9 3/6")])
    players = {player for player, *_ in read(text, ReadOptions(people=people))}
    assert players == ({"Ann"} if people else {"Ann", "Anne"})


@pytest.mark.parametrize("form", ["{1}\n", TEXT_FORMS[0]])
@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
def test_a_share_from_the_archive_is_marked(form, gap, tmp_path):
    shares = [f"Archive June 20, 2021{gap}Wordle 1 1/6\n\n🟩🟩🟩🟩🟩", "Wordle 302 3/6"]
    (tmp_path / "log.txt").write_text(as_text(form)(("Ann", s) for s in shares), encoding="utf-8")
    log = read_log(tmp_path / "log.txt")
    assert [(game.puzzle, game.from_archive) for game in log.games] == [(1, True), (302, False)]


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
    text = "".join(TEXT_FORMS[0].format("Ann", f"Wordle 302 {n}/6") for n in (3, 3, 4))
    Path("log").write_text(text, encoding="utf-8")
    log = read_log("log")
    assert ([game.score for game in log.games], [p.place for p in log.problems]) == (
        [3],
        ["line 3"],
    )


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
    assert infer_openers(group) == {"loyal": "crane", "fickle": None, "new": None}


def test_standings():
    result = wordle_json("friends", CHATS / "whatsapp.zip", "--month", "2026-02")
    players = [(p["name"], p["played"], p["won"], p["mean"]) for p in result["players"]]
    assert players == [("Player B", 2, 2, 3), ("Player A", 2, 2, 4)]
    assert [(duel["won"], duel["lost"]) for duel in result["head_to_head"]] == [(1, 1)]


@pytest.mark.slow
def test_neither_the_archive_nor_one_lucky_game_leads_the_standings(tmp_path):
    said = [("Ann", f"Wordle {n} 4/6") for n in range(301, 304)] + [("Ben", "Wordle 301 2/6")]
    said += [("Ben", f"Archive June 2{n}, 2021\nWordle {n + 1} 1/6") for n in range(3)]
    chat = tmp_path / "chat.txt"
    chat.write_text(as_text(TEXT_FORMS[0])(said), encoding="utf-8")
    players = wordle_json("friends", chat)["players"]
    assert [(p["name"], p["rank"], p["played"]) for p in players] == [
        ("Ann", 1, 3),
        ("Ben", None, 1),
    ]
    assert "1. Ann: 4.00 in 3 games\nNot ranked: Ben" in wordle("friends", chat).stdout
