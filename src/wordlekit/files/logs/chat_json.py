"""Chats saved as JSON: Telegram, Discord and Slack."""

import json
import re
from collections.abc import Iterator
from typing import Any

from wordlekit.core.errors import InputError
from wordlekit.files.logs.chat_messages import Message, may_hold_a_result

_OPENING = 20_000  # characters, by which a form is recognised
_LOOKS_LIKE_A_CHAT = re.compile(r'\s*(?:\{.*?"messages"\s*:\s*\[|\[.*?"ts"\s*:\s*"\d+\.\d)', re.S)
_Object = dict[str, Any]


def json_chat(text: str) -> Iterator[Message] | None:
    if not _LOOKS_LIKE_A_CHAT.match(text[:_OPENING]):
        return None
    messages: list[Message] = []
    count = 0

    def take_message(item: _Object) -> _Object | None:
        """Messages are dropped as they are parsed, so that a long chat needs little memory."""
        nonlocal count
        said = _telegram(item) or _discord(item) or _slack(item)
        if said is None:
            return item
        count += 1
        sender, words = said
        if sender and isinstance(sender, str) and may_hold_a_result(words):
            messages.append(Message(f"message {count}", sender, words, str(item.get("timestamp"))))
        return None

    try:
        json.loads(text, object_hook=take_message)
    except (ValueError, RecursionError):
        raise InputError("its JSON is broken or cut off. Export the chat again.") from None
    return iter(messages)


def _telegram(item: _Object) -> tuple[object, str] | None:
    if "from" not in item or "text" not in item:
        return None
    if item.get("forwarded_from", item["from"]) != item["from"]:
        return None, ""
    parts = item["text"] if isinstance(item["text"], list) else [item["text"]]
    return item["from"] or item.get("from_id"), "".join(map(_telegram_part, parts))


def _telegram_part(part: object) -> str:
    if isinstance(part, dict):
        return "" if part.get("type") == "blockquote" else str(part.get("text", ""))
    return str(part)


def _discord(item: _Object) -> tuple[object, str] | None:
    author = item.get("author")
    if not isinstance(author, dict) or "content" not in item:
        return None
    text = str(item["content"])
    mentions = item.get("mentions")
    for person in mentions if isinstance(mentions, list) else ():
        if isinstance(person, dict) and person.get("nickname"):  # the text has nicknames
            text = text.replace(f"@{person['nickname']}", f"@{person.get('name')}")
    return author.get("name"), text


def _slack(item: _Object) -> tuple[object, str] | None:
    if "ts" not in item or "text" not in item or "user" not in item:
        return None
    profile = item.get("user_profile")
    name = profile.get("real_name") if isinstance(profile, dict) else None
    return name or item["user"], str(item["text"])
