"""What people write beside a game, and what that says about its result.

A remark gives a result only if a whole clause of it is a known phrase. So "gave up" is a loss, and
"nearly gave up" and "Ben gave up" are merely unknown.
"""

import re
from enum import Enum, auto
from typing import NamedTuple


class Verdict(Enum):
    """What a remark says about its game."""

    LOST = auto()
    GAVE_UP = auto()
    UNFINISHED = auto()


class Remark(NamedTuple):
    """Text beside a game."""

    text: str
    verdict: Verdict | None = None  # None if it is not understood
    is_sure: bool = False  # that it means the verdict, and is about this game

    def unsure(self) -> "Remark":
        """Return this remark as one that may be about something else."""
        return self._replace(is_sure=False)


CROSSES = "❌✗✘✖❎🚫⛔🏳"
_NOT = r"(?:(?:did|could)(?: not|n['’]?t)|never|failed to|unable to)"
_PHRASES = {  # of two in one remark, as in "stuck, gave up", the earlier here decides
    Verdict.GAVE_UP: r"(?:gave|given?|giving)[ _-]?up|quit|abandoned|forfeit(?:ed)?|resigned"
    rf"|surrendered|dnf|{_NOT} (?:finish|complete)(?:e?d)?|ran out of time",
    Verdict.LOST: r"lost|loss|lose|fail(?:ed|ure)?|bust(?:ed)?|stumped|defeat(?:ed)?|beat me"
    rf"|no luck|unsolved|not solved|{_NOT} (?:get|got|solved?|find|found|guess(?:ed)?|crack|win)"
    r"|(?:ran )?out of (?:guesses|tries|turns)|game over|x(?: ?/ ?6)?",
    Verdict.UNFINISHED: r"(?:still )?(?:in[ _]progress|ongoing|playing|thinking|working on it)"
    r"|still (?:going|trying|guessing|stuck|open|at it)|unfinished|incomplete|paused|pending|wip"
    r"|so far|to be continued|tbc|(?:will |to )?(?:finish|continue) (?:it )?later|stuck"
    r"|(?:not|(?:have|has)(?: not|n['’]?t)) (?:yet )?(?:finished|done)(?: yet)?|not yet(?: solved)?"
    rf"|(?:{_NOT}|not) (?:finish|solved?|get)(?: it)? yet",
}
PHRASE = "|".join(_PHRASES.values())
_SIGH = r"oo+ps|u+gh+|a+rgh+|gr+|oo+f|ouch|damn|dang|darn|sigh|alas|meh|lol|nope"
_BEFORE = (
    rf"(?:(?:i|we|i['’](?:ve|m)|have|had to|a|just|sadly|finally|totally|tried and|game|x|{_SIGH}"
    r"|(?:result|status|note):) )*"
)
_AFTER = (
    r"(?: (?:(?:on )?(?:it|this|that)(?: one)?|the (?:game|word|answer)|today|again|here|early"
    rf"|badly|sadly|x|{_SIGH}|(?:after|at|on|in) (?:guess |row |turn |try )?"
    r"(?:[1-6]|one|two|three|four|five|six)(?: guesses| tries)?))*"
)
_REASON = r"(?: (?:because|as|since|when|and|after|due to) .*)?"
_CLAUSES = {
    verdict: re.compile(
        rf"{_BEFORE}(?P<phrase>{phrase}){_AFTER}{_REASON if verdict is Verdict.GAVE_UP else ''}"
    )
    for verdict, phrase in _PHRASES.items()
}
_CLAUSE_END = re.compile(r"[^\w\s'’/:-]|(?<!\w)['’/:_-]|['’/_-](?!\w)|\bso\b(?! far)")
_TAKES_IT_BACK = re.compile(
    r"\?|[✅✓✔]|\b(?:but|then|later|(?:al)?though|until|eventually|in the end|first|almost|nearly"
    r"|yet|not really|kidding|jk|yesterday|got|won|win|solved|finished|found|managed|lucky|phew)\b"
)
_MOOD = re.compile("stuck|thinking|playing")  # one may say these of a game that one won
_CROSS = re.compile(f"[{CROSSES}]|:x:")
_LONGEST = 500  # characters that are searched for a verdict

# Days, times and cheers for a win cast no doubt on one.
_SAYS_NOTHING = re.compile(
    r"\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|(?:january|february|march|april|may|june|july|august|september|october|november|december)"
    r"|20\d\d|(?:week|wordle|puzzle|day) ?#?[\d,]*|\d\d?(?::\d\d)+ ?(?:[ap]m)?|utc|gmt"
    r"|(?:i )?(?:won|win|solved(?: it)?|got it))\b"
    r"|(?<![:;=])(?<![:;=]-)[(\[/]|(?!\.\.\.)[\s.,;:!|#*_)\]{}<>=`'\"“”’•→✅✓✔🎉\ufe0f–—-]"
)
# Each is as likely to be a sigh or a cheer as a game's last word.
REMARK_WORD = (
    r"stuck|later|still|going|pause|quits|fails|loser|wrong|blank|dunno|maybe|never|again|sorry"
    r"|tough|lucky|close|tired|bored|nasty|awful|yikes|oopsy|drats|sucks|shame|phew|whew|easy|hard"
    rf"|nice|whoops|tricky|brutal|hm+|{_SIGH}"
)
_REMARK_WORD = re.compile(REMARK_WORD, re.I)


def read_remark(text: str) -> Remark | None:
    """Return the remark that a text makes, or None if it can have no bearing on a result.

    >>> read_remark("too hard, so I gave up").verdict, read_remark("nearly lost").verdict
    (<Verdict.GAVE_UP: 2>, None)
    """
    text = " ".join(text.split())
    said = _CROSS.sub(" x ", text[:_LONGEST].lower())
    if not _SAYS_NOTHING.sub("", said):
        return None
    clauses = [" ".join(clause.split()).rstrip(":") for clause in _CLAUSE_END.split(said)]
    for verdict, pattern in _CLAUSES.items():
        for clause in clauses:
            if match := pattern.fullmatch(clause):
                rest = " ".join(said.split()).replace(match["phrase"], "", 1)
                is_sure = not (_TAKES_IT_BACK.search(rest) or _MOOD.fullmatch(match["phrase"]))
                return Remark(text, verdict, is_sure)
    return Remark(text, Verdict.LOST if _CROSS.search(text) else None)


def is_remark_word(word: str) -> bool:
    """Return whether people write this word alone as a remark, as they do "stuck" and "oops"."""
    return bool(_REMARK_WORD.fullmatch(word))


def is_a_bare_mark(text: str) -> bool:
    """Return whether a text is only a sign such as X, whose meaning depends on where it stands."""
    return not re.search(r"[^\W\d_]{2}", text)
