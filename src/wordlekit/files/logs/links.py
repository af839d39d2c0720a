"""The links beside a share. Other sites head their shares "Wordle" too, and add their address."""

import re

from wordlekit.core.errors import InputError, quoted

_LINK = re.compile(
    r"[<(]?(?:https?://|\b(?=www\.)"
    r"|(?<![\w.@/-])(?=[\w.-]{0,60}(?i:wordle)[\w-]{0,30}\.(?!png|jpe?g|gif|webp)[a-z]{2}))"
    r"(?P<host>[\w.-]+)\S*"
)
_OF_THE_TIMES = re.compile(
    r"(?:.*\.)?(?:nytimes\.com|nyt\.com|nyti\.ms|powerlanguage\.co\.uk|scoredle\.\w+)"
)
_LIKE_WORDLE = re.compile(r"w[oö]+r[dt]e?l|[eou]rl?dle|palabra|parole|sutom|\bterm\.ooo|\btermo\b")
_ABOUT_WORDLE = re.compile("analy[sz]|stats|solver|bot|hint|league")  # these are no games


def unknown_site(text: str) -> str | None:
    """Return the host of the first link in a share that is not known to go with the Times's game.

    Raises InputError if a link is to another game like it.
    """
    if "." not in text:
        return None
    hosts = [link["host"].lower().rstrip(".") for link in _LINK.finditer(text)]
    others = [host for host in hosts if not _OF_THE_TIMES.fullmatch(host)]
    for host in others:
        if _LIKE_WORDLE.search(host) and not _ABOUT_WORDLE.search(host):
            raise InputError(f"it is a game of {quoted(host)}, and not the Times's puzzle")
    return others[0] if others else None


def without_links(text: str) -> str:
    """Return the text without its links."""
    return _LINK.sub("", text) if "." in text else text
