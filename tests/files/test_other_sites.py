"""Another site's share is not the Times's puzzle. Its link shows that, or the day it was sent."""

from datetime import date
from pathlib import Path

import pytest
from support import home_on, wordle_json

from wordlekit import InputError, read_log
from wordlekit.files.reading import DateOrder, ReadOptions

FAULTS = Path(__file__).with_name("faults")
HOME = home_on(date(2027, 1, 2))
GRID = "⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"
LINK_PLACES = [
    "Wordle 1,700 2/6\n\n{grid}\n{link}",
    "Wordle 1,700 2/6\n\n{grid}\n\nPlay at {link}!",
    "Wordle 1,700 2/6\n\n{grid} {link}",
    "Wordle 1,700 2/6 {link}\n\n{grid}",
    "Wordle 1,700 2/6\n{link}\n{grid}",
    "Wordle 1,700 2/6 <{link}>",
]


def read(text, **options):
    Path("log").write_text(text, encoding="utf-8")
    return read_log("log", options=ReadOptions(home=HOME, **options))


def puzzles(log):
    """Those of the facts, and those of the games in doubt."""
    doubted = [entry.record.puzzle for entry in log.entries if entry.evidence.doubt]
    return [game.puzzle for game in log.games], doubted


def sent(stamp, *texts):
    return "".join(f"{stamp}, 08:00 - Ann: {text}\n" for text in texts)


@pytest.mark.parametrize("place", LINK_PLACES, ids=range(len(LINK_PLACES)))
class TestALinkInAnyPlace:
    def test_another_game_is_left_out(self, place):
        for link in "https://wordle.at", "wordle.global/de", "http://www.lapalabradeldia.com/":
            share = place.format(grid=GRID, link=link)
            for text in share, sent("2/13/26", share), f'Date,Result\n2026-02-13,"{share}"':
                with pytest.raises(InputError, match="not the Times's puzzle"):
                    read(text)

    def test_the_times_and_scoredle_are_fine(self, place):
        hosts = "www.nytimes.com/games/wordle", "nyti.ms/3x", "powerlanguage.co.uk", "scoredle.com"
        for host in hosts:
            assert puzzles(read(place.format(grid=GRID, link=f"https://{host}"))) == ([1700], [])

    def test_any_other_link_needs_the_day(self, place):
        for link in "https://tenor.com/view/wordle-gif-1", "https://news.example/wordle-is-hard":
            share = place.format(grid=GRID, link=link)
            assert puzzles(read(share)) == ([], [1700])
            for text in sent("2/13/26", share), f"2026-02-13\n{share}":
                assert puzzles(read(text)) == ([1700], [])


def test_the_link_of_the_next_result_is_not_this_ones():
    text = f"Wordle 1,700 2/6\n{GRID}\nWordle 1,701 2/6 https://wordle.at\n{GRID}"
    assert puzzles(read(text)) == ([1700], [])


STAMPS = [
    "2/13/26, 7:29\u202fPM - Ann: ",
    "[13.02.26, 10:53:53] Ann: ",
    "26/2/13 8:05 - Ann: ",
    "13.2.2026 klo 21.25.15 - Ann: ",
    "١٣\u200f/٢\u200f/٢٠٢٦، ٨:٠٥ ص - Ann: ",
    "2026. 2. 13. 오전 8:05 - Ann: ",
    "08:05, 13/02/2026 - Ann: ",
    "[2/13/2026 8:05 AM] Ann\n",
    "Feb 13, 2026  5:29:42 PM\nAnn\n",
]
CHATS = [
    *(stamp + "@" for stamp in STAMPS),
    'Author,Date,Content\nAnn,2026-02-13T08:05:00.0000000+00:00,"@"',
    '{"messages": [{"from": "Ann", "date": "2026-02-13T08:05:00", "text": "@"}]}',
    '{"messages": [{"author": {"name": "Ann"}, "timestamp": "2026-02-13T08:05", "content": "@"}]}',
    '{"messages": [{"sender_name": "Ann", "timestamp_ms": 1770984000000, "content": "@"}]}',
    '[{"user": "U1", "ts": "1770984000.000100", "text": "@"}]',
    '<html><div class="message default"><div class="pull_right date details" '
    'title="13.02.2026 08:05:00 UTC+01:00">08:05</div><div class="from_name">Ann</div>'
    '<div class="text">@</div></div>',
]


@pytest.mark.parametrize("chat", CHATS, ids=range(len(CHATS)))
def test_a_share_is_of_the_day_on_which_it_was_sent(chat):
    line_end = "<br>" if "<html>" in chat else "\\n" if chat.endswith(("}", "]")) else "\n"
    shares = line_end.join(f"Wordle {n} 3/6" for n in (412, 1690, 1699, 1700, 1701, 1815))
    log = read(chat.replace("@", shares))
    assert puzzles(log) == ([1699, 1700, 1701], [412, 1690])
    assert ["before the Times's puzzle 1815" in problem.reason for problem in log.unread] == [True]


def test_the_other_shares_settle_the_order_of_day_and_month():
    chat = sent("2/3/26", "Wordle 1717 3/6", "Wordle 1690 3/6") + sent("3/3/26", "Wordle 1718 3/6")
    chat += sent("4/3/26", "Wordle 1719 3/6")
    assert puzzles(read(chat)) == ([1717, 1718, 1719], [1690])
    assert puzzles(read(chat, date_order=DateOrder.MONTH_FIRST))[0] == [1690, 1718]


@pytest.mark.parametrize("puzzle", [1690, 1717])
def test_a_date_with_two_meanings_confirms_either(puzzle):
    assert puzzles(read(sent("2/3/26", f"Wordle {puzzle} 3/6"))) == ([puzzle], [])


@pytest.mark.parametrize("stamp", ["13/2/69", "13/2/2569", "1404/11/24"])
def test_a_date_of_another_era_casts_no_doubt(stamp):
    assert puzzles(read(sent(stamp, "Wordle 1700 3/6"))) == ([1700], [])


def test_the_archive_or_the_recorded_answer_explains_a_late_share():
    archived = "Archive June 20, 2021\nWordle 1 3/6"
    with_words = "Wordle 1700 2/6\n🟨⬛⬛⬛⬛ ||crane||\n🟩🟩🟩🟩🟩 ||mooch||"
    assert puzzles(read(sent("12/23/26", archived, with_words))) == ([1, 1700], [])


def test_a_share_below_another_days_date_is_in_doubt():
    assert puzzles(read("2026-12-23\nWordle 1,700 3/6")) == ([], [1700])


def test_a_summary_is_dated_in_any_locale():
    log = read_log(FAULTS / "discord-korean-date.txt", options=ReadOptions(home=HOME))
    assert puzzles(log) == ([1700, 1700], [])


def test_another_sites_share_gives_no_game():
    with pytest.raises(InputError, match=r"wordle\.at"):
        read_log(FAULTS / "clone-share.txt", options=ReadOptions(home=HOME))


def test_other_sites_games_do_not_count_in_the_standings(today):
    result = wordle_json("friends", FAULTS / "chat-with-clones.txt", env=today(HOME.today))
    assert {player["name"]: player["played"] for player in result["players"]} == {
        "Ann": 1,
        "Ben": 1,
    }


@pytest.mark.parametrize("space", [" ", "\xa0"])
def test_a_name_before_the_heading_is_another_games(space):
    with pytest.raises(InputError, match="another game"):
        read(f"Star{space}Wordle 1,700 2/6\n{GRID}")
