"""Group chats, plain or zipped. Each form has a reader, which claims a text or declines it."""

import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator

from wordlekit.core.errors import InputError, printable
from wordlekit.files.decoding import decode
from wordlekit.files.logs.chat_json import json_chat
from wordlekit.files.logs.chat_messages import Message, games_in
from wordlekit.files.logs.chat_text import discord_csv, text_chat
from wordlekit.files.logs.entry import Found, Reading
from wordlekit.files.reading import MAX_BYTES, ReadOptions

_WORKBOOK_PARTS = {"[Content_Types].xml", "mimetype", "xl/workbook.xml"}
_CHAT_FILE = re.compile(r"(?!__MACOSX/).*\.(?:txt|json|csv)", re.I)
_DAMAGED = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, RuntimeError, EOFError, OSError)


def chat_entries(text: str, options: ReadOptions) -> Reading | None:
    messages = _messages(text)
    return None if messages is None else Reading("a chat", _games(messages))


def zipped_chat_entries(content: bytes, options: ReadOptions) -> Reading | None:
    """A zip that is no workbook is a chat: WhatsApp's one text, or Slack's file for each day."""
    if not content.startswith(b"PK") or not zipfile.is_zipfile(io.BytesIO(content)):
        return None
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if _WORKBOOK_PARTS.intersection(archive.namelist()):
                return None
            return Reading("a chat", _games(_unpacked(archive, options.encoding)))
    except InputError:  # which is a ValueError too
        raise
    except (*_DAMAGED, ValueError):
        raise InputError("the zip is damaged or has a password. Unpack it first.") from None


def _unpacked(archive: zipfile.ZipFile, encoding: str | None) -> Iterator[Message]:
    members = [member for member in archive.infolist() if _CHAT_FILE.fullmatch(member.filename)]
    if sum(member.file_size for member in members) > MAX_BYTES:
        raise InputError(f"it unpacks to more than {MAX_BYTES // 10**6} MB. Export a shorter chat.")
    if not members:
        raise InputError("it is a zip with no chat or workbook in it. Unpack it first.")
    for member in sorted(members, key=lambda member: member.filename):
        with archive.open(member) as file:
            text, _ = decode(file.read(member.file_size), encoding)
        name = f"{printable(member.filename)}, " if len(members) > 1 else ""
        for message in _messages(text) or ():
            yield message._replace(place=name + message.place) if name else message


def _messages(text: str) -> Iterator[Message] | None:
    if "\n" not in text:
        text = text.replace("\r", "\n")  # the line ends of old Macs
    return json_chat(text) or discord_csv(text) or text_chat(text)


def _games(messages: Iterator[Message]) -> list[Found]:
    if found := games_in(messages):
        return found
    raise InputError('no message of this chat shares a result, such as "Wordle 1,700 3/6".')
