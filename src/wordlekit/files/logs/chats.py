"""The games in a group chat, plain or zipped."""

import io
import lzma
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator

from wordlekit.core.errors import InputError, printable
from wordlekit.files.decoding import decode
from wordlekit.files.logs.chat_days import date_shares, day_text
from wordlekit.files.logs.chat_forms import Chat, Message, Person, may_hold_a_result, read_chat
from wordlekit.files.logs.chat_people import People
from wordlekit.files.logs.chat_summaries import SUMMARY, mentioned_names, summary_games
from wordlekit.files.logs.entry import Entry, Found, Problem, Reading
from wordlekit.files.logs.shares import shares_in
from wordlekit.files.reading import MAX_BYTES, ReadOptions

_WORKBOOK_PARTS = {"[Content_Types].xml", "mimetype", "xl/workbook.xml"}
_CHAT_FILE = re.compile(r"(?!__MACOSX/).*\.(?:txt|json|csv|html)", re.I)
_QUOTED_LINE = re.compile(r"^(?:>|&gt;)(?!!).*", re.M)
_DAMAGED = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, RuntimeError, EOFError, OSError)


def chat_entries(text: str, options: ReadOptions) -> Reading | None:
    """Return the games in an exported chat, or None if the text is no chat."""
    chat = read_chat(text)
    return _read_games(chat.form, chat.messages, options) if chat else None


def zipped_chat_entries(content: bytes, options: ReadOptions) -> Reading | None:
    """Return the games in a zipped chat, or None if the file is a workbook or no zip.

    The zip may hold WhatsApp's one text, or Slack's file for each day.
    """
    if not content.startswith(b"PK") or not zipfile.is_zipfile(io.BytesIO(content)):
        return None
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if _WORKBOOK_PARTS.intersection(archive.namelist()):
                return None
            chats = list(_unpack_chats(archive, options.encoding))
    except InputError:  # which is a ValueError too
        raise
    except (*_DAMAGED, ValueError):
        raise InputError("the zip is damaged or has a password. Unpack it first.") from None
    if not chats:
        raise InputError("it is a zip with no chat or workbook in it. Unpack it first.")
    messages = (
        message._replace(place=f"{name}, {message.place}") if len(chats) > 1 else message
        for name, chat in chats
        for message in chat.messages
    )
    _, first_chat = chats[0]
    return _read_games(first_chat.form, messages, options)


def _unpack_chats(archive: zipfile.ZipFile, encoding: str | None) -> Iterator[tuple[str, Chat]]:
    """Yield the name and the chat of each file in a zip that holds one, in order of name."""
    members = [member for member in archive.infolist() if _CHAT_FILE.fullmatch(member.filename)]
    if sum(member.file_size for member in members) > MAX_BYTES:
        raise InputError(f"it unpacks to more than {MAX_BYTES // 10**6} MB. Export a shorter chat.")
    for member in sorted(members, key=lambda member: member.filename):
        with archive.open(member) as file:
            text, _ = decode(file.read(member.file_size), encoding)
        if chat := read_chat(text):
            yield printable(member.filename), chat


def _read_games(form: str, messages: Iterable[Message], options: ReadOptions) -> Reading:
    """Return the results that the messages share or list in summaries, each with its player."""
    seen: dict[Person, None] = {}  # in the order in which they were last seen
    posts: list[tuple[Person, list[Found]]] = []
    shares_of_day: dict[str, list[Found]] = defaultdict(list)
    summaries = []
    for message in messages:
        is_summary = "results" in message.text and SUMMARY.search(message.text)
        for person in message.mentions if is_summary else [message.sender]:
            seen.pop(person, None)  # so that they move to the end
            seen[person] = None
        if is_summary:
            summaries.append(message)
        elif may_hold_a_result(message.text):
            has_quote = ">" in message.text or "&gt;" in message.text
            own_words = _QUOTED_LINE.sub("", message.text) if has_quote else message.text
            shares = shares_in(own_words, message.place)
            posts.append((message.sender, shares))
            shares_of_day[day_text(message.sent)] += shares
    date_shares(shares_of_day, options)
    players = {sender for sender, _ in posts}
    for summary in summaries:
        players.update(summary.mentions, map(Person, mentioned_names(summary)))
    people = People(seen, players, options)
    found = [_with_player(item, people.labels[sender]) for sender, items in posts for item in items]
    if summaries:
        found += _games_in_summaries(summaries, found, people, options)
    if not found:
        raise InputError('no message of this chat shares a result, such as "Wordle 1,700 3/6".')
    return Reading(form, found, names=people.names)


def _games_in_summaries(
    summaries: list[Message], shares: list[Found], people: People, options: ReadOptions
) -> list[Found]:
    """Return an entry or a problem for each result in Discord's summaries.

    The players' `shares` help to date them.
    """
    # In reverse, so that a player's first share of a puzzle is the one that stays.
    scores = {
        (share.player, share.number): share.tries
        for share in reversed(shares)
        if isinstance(share, Entry)
    }
    listed = list(summary_games(summaries, people, scores, options))
    authors = {player for player, _ in scores if player}
    people.ask_about_doubles(authors, {item.player for item in listed if item.player})
    return listed


def _with_player(item: Found, player: str) -> Found:
    """Return a result with its player set, or a problem if the player has no name."""
    if not player:
        return Problem(item.place, "its sender is not named")
    if isinstance(item, Problem):
        return item._replace(player=player)
    item.player = player
    return item
