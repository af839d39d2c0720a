"""What the reader of any form of chat gives: messages, and who sent them."""

from collections.abc import Iterable
from typing import NamedTuple

OPENING = 20_000  # characters, by which a form is recognised


class Person(NamedTuple):
    """As one message shows them. A part that the export lacks is empty."""

    name: str
    id: str = ""
    nickname: str = ""  # by which Discord mentions them


class Message(NamedTuple):
    place: str
    sender: Person
    text: str
    sent: str = ""  # the date and time, as they were written
    mentions: tuple[Person, ...] = ()


class Chat(NamedTuple):
    form: str  # for the user, such as "a WhatsApp chat"
    messages: Iterable[Message]  # the oldest first


def may_hold_a_result(text: str) -> bool:
    """A quick test that spares most chatter any further work."""
    return "/6" in text
