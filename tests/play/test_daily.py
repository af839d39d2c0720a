import hashlib
import os
import subprocess
import sys
from datetime import date

import pytest

from wordlekit import load_lexicon
from wordlekit.core.draw import draw_secrets
from wordlekit.core.languages import LANGUAGES
from wordlekit.play.daily import daily_number, daily_secrets, daily_word

POOL = 2271


def test_the_sequence_is_frozen_and_repeats_only_when_used_up():
    words = [daily_word(number) for number in range(1, POOL + 2)]
    words[316] = "ponce"  # as released; it is unfit, and its day has another word now
    assert len(set(words)) == POOL
    assert words[-1] == words[0]
    assert hashlib.sha256(" ".join(words).encode()).hexdigest()[:16] == "c62d3cad79c219cc"


@pytest.mark.parametrize(
    ("zone", "utc", "local_date"),
    [
        ("CST6CDT,M3.2.0,M11.1.0", "2026-06-02T04:00Z", date(2026, 6, 1)),  # Chicago, 23:00
        ("AEST-10", "2026-06-01T14:30Z", date(2026, 6, 2)),  # Sydney, 00:30
        ("CST6CDT,M3.2.0,M11.1.0", "2026-03-09T05:30Z", date(2026, 3, 9)),  # after a 23-hour day
        ("CST6CDT,M3.2.0,M11.1.0", "2026-11-02T05:30Z", date(2026, 11, 1)),  # in a 25-hour day
    ],
)
def test_the_puzzle_is_that_of_the_local_date(zone, utc, local_date):
    script = (
        "import time, datetime\n"
        f"time.time = lambda: datetime.datetime.fromisoformat('{utc}').timestamp()\n"
        "from wordlekit.play.daily import daily_number\n"
        "from wordlekit.home.home import Home\n"
        "print(daily_number(Home.of_user().today))"
    )
    output = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"TZ": zone})
    assert int(output) == daily_number(local_date)


@pytest.mark.parametrize(
    ("language", "digest"),
    [
        ("en", "c2949456a106cad5"),
        ("de", "0a5049e122998e75"),
        ("es", "fe53cc1bbf1fc16a"),
        ("fr", "a3f1039b1a3b514d"),
        ("it", "68ace8952d56798f"),
        ("nl", "06a587f6b6e93c0f"),
        ("pt", "2a04ac5acfca5459"),
    ],
)
def test_the_dailies_and_seeds_of_each_language_are_frozen(language, digest, nothing_unfit):
    lexicon = load_lexicon(language=language)
    drawn = [daily_secrets(number, language) for number in range(1, 1000)]
    drawn += [daily_secrets(60, language, boards) for boards in range(2, 9)]
    drawn += [draw_secrets(lexicon, seed) for seed in range(5000)]
    assert hashlib.sha256(repr(drawn).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_daily_gives_away_another_of_its_day(language):
    words = [word for boards in range(1, 9) for word in daily_secrets(400, language, boards)]
    assert len(set(words)) == sum(range(1, 9))
