"""Chats saved as JSON. The apps differ mostly in what they call the parts of a message."""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from wordlekit.core.errors import InputError
from wordlekit.files.logs.chat_messages import OPENING, Chat, Message, Person, may_hold_a_result

_LOOKS_LIKE_A_CHAT = re.compile(
    r'\s*(?:\{.*?"messages"\s*:\s*\[|\[.*?(?:"ts"\s*:\s*"\d+\.\d|"real_name"))', re.S
)


class _Form(NamedTuple):
    app: str
    keys: set[str]  # an object with all of these is a message
    text: str  # this and the rest are paths of keys
    name: str
    id: str = ""
    nickname: str = ""


_FORMS = [
    _Form("Telegram", {"from", "text"}, "text", "from", "from_id"),
    _Form(
        "Discord", {"author", "content"}, "content", "author.name", "author.id", "author.nickname"
    ),
    _Form("Slack", {"ts", "user", "text"}, "text", "user_profile.real_name", "user"),
    _Form("Slack", {"id", "profile"}, "", "profile.real_name", "id"),  # users.json: only names
    _Form("Messenger", {"sender_name", "content"}, "content", "sender_name"),
    _Form("Messenger", {"senderName", "text"}, "text", "senderName"),  # an encrypted chat
]


def json_chat(text: str) -> Chat | None:
    if not _LOOKS_LIKE_A_CHAT.match(text[:OPENING]):
        return None
    messages: list[Message] = []
    app = "JSON"

    def take_message(item: dict[str, Any]) -> dict[str, Any] | None:
        """Messages are dropped as they are parsed, so that a long chat needs little memory."""
        nonlocal app
        for form in _FORMS:
            if form.keys <= item.keys():
                app = form.app
                messages.append(_message(f"message {len(messages) + 1}", item, form))
                return None
        return item

    try:
        json.loads(text, object_hook=take_message)
    except (ValueError, RecursionError):
        raise InputError("its JSON is broken or cut off. Export the chat again.") from None
    is_newest_first = '"timestamp_ms"' in text[:OPENING]  # as Messenger writes it
    return Chat(f"a {app} chat", reversed(messages) if is_newest_first else messages)


def _message(place: str, item: dict[str, Any], form: _Form) -> Message:
    text, name = _text_at(item, form.text), _text_at(item, form.name)
    if form.app == "Messenger":
        text, name = _as_utf8(text), _as_utf8(name)
    sender = Person(name, _text_at(item, form.id), _text_at(item, form.nickname))
    if not may_hold_a_result(text) or item.get("forwarded_from", name) != name:
        return Message(place, sender, "")
    mentioned = item["mentions"] if isinstance(item.get("mentions"), list) else []
    mentions = (Person(*(_text_at(one, key) for key in Person._fields)) for one in mentioned)
    return Message(place, sender, text, _text_at(item, "timestamp"), tuple(mentions))


def _text_at(value: object, path: str) -> str:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    if isinstance(value, list):  # Telegram splits a text wherever its style changes
        parts = (part for part in value if _text_at(part, "type") != "blockquote")
        return "".join(part if isinstance(part, str) else _text_at(part, "text") for part in parts)
    return "" if value is None else str(value)


def _as_utf8(text: str) -> str:
    """Messenger writes the bytes of UTF-8 as if they were characters of Latin-1."""
    with suppress(UnicodeError):
        return text.encode("latin-1").decode()
    return text
