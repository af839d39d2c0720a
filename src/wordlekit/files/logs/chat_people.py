"""Who is who in a chat. A person is the export's id where it has one; a name is only a label."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches

from wordlekit.core.errors import printable, quoted
from wordlekit.files.logs.chat_forms import Person
from wordlekit.files.reading import AmbiguityError, ReadOptions

_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_MOST_OFFERED = 8  # people, in one question


class People:
    """The people of a chat, each with one label that no other person has."""

    def __init__(
        self, seen: Collection[Person], players: set[Person], options: ReadOptions
    ) -> None:
        """Label the people `seen`, who are in order of time, so that a new name replaces the old.

        `players` are those with a result. The user's names are matched against theirs.
        """
        own_labels = _unique_labels(seen)
        self.names = {own_labels.get(player, player.name) for player in players}
        self._options = replace(options, people=respell(options.people, self.names))
        self.labels = {person: self._owner(label) for person, label in own_labels.items()}
        self._labels_by_name: dict[str, set[str]] = defaultdict(set)
        for person, label in self.labels.items():
            for name in person:  # the name, the id and the nickname
                self._labels_by_name[tidy(name)].add(label)

    def meant_by(self, name: str, mentions: Iterable[Person]) -> set[str]:
        """Return the labels of those whom "@name" may mean, in a message with these `mentions`."""
        listed = {self.labels[person] for person in mentions if name in map(tidy, person)}
        if listed:
            return listed
        if name not in self._options.people and name in self._labels_by_name:
            return self._labels_by_name[name]
        return {self._owner(name)}

    def ask_about_doubles(self, authors: set[str], mentioned: set[str]) -> None:
        """Raise AmbiguityError if an author and a mentioned name may be the same person.

        Discord's text names an author by user name, but a mention by nickname. So a name that is
        only ever mentioned may be that of an author who never is.
        """
        given = self._options.people
        strangers = sorted(mentioned - {*self.labels.values(), *given, *given.values()})
        unmentioned = sorted(
            author for author in authors - mentioned if given.get(author) != author
        )
        if not strangers or not unmentioned:
            return
        name = get_close_matches(unmentioned[0], strangers, 1, cutoff=0)[0]
        others = get_close_matches(name, unmentioned, _MOST_OFFERED, cutoff=0)
        owners = {other: other for other in others} | {"Someone else": name}
        same = f"`person='{printable(name)}={printable(others[0])}'`"
        apart = f"`person='{printable(name)}={printable(name)}'`"
        raise AmbiguityError(
            f"{quoted(name)} is mentioned but never writes, and {quoted(others[0])} writes but is "
            f"never mentioned. If they are one person, add {same}. If not, add {apart}.",
            f"Who is {quoted(name)}?",
            {
                reply: replace(self._options, people={**given, name: owner})
                for reply, owner in owners.items()
            },
        )

    def _owner(self, name: str) -> str:
        """Return the person to whom the user says that a name belongs, or else the name itself.

        The user may say that A is B, and that B is C.
        """
        chain = [name]
        owner = self._options.people.get(name, name)
        while owner not in chain:
            chain.append(owner)
            owner = self._options.people.get(owner, owner)
        return min(chain[chain.index(owner) :])  # names that lead to each other are one person


def find_name(typed: str, names: Collection[str]) -> str | None:
    """Return the one name that the user means, whatever its case, spaces and punctuation."""
    if typed in names:
        return typed
    alike = [name for name in names if _normalise_name(name) == _normalise_name(typed)]
    return alike[0] if len(alike) == 1 else None


def respell(people: Mapping[str, str], names: Collection[str]) -> dict[str, str]:
    """Return the user's pairs of names as a log spells them."""
    return {
        find_name(name, names) or name: find_name(owner, names) or owner
        for name, owner in people.items()
    }


def _normalise_name(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold())) or name


def tidy(name: str) -> str:
    """Return a name without invisible marks, extra spaces or a leading "~ ".

    WhatsApp wraps a telephone number in invisible marks, and puts ~ before a stranger.
    """
    visible = _DIRECTION_MARKS.sub("", unicodedata.normalize("NFC", name))
    return " ".join(visible.split()).removeprefix("~ ")


def _unique_labels(seen: Collection[Person]) -> dict[Person, str]:
    """Return each person's latest name, followed by their id if somebody else has that name."""
    latest = {_identity(person): tidy(person.name) for person in seen if tidy(person.name)}
    name_counts = Counter(latest.values())
    labels = {}
    for person in seen:
        name = latest.get(_identity(person), person.id)
        is_shared = person.id and name_counts[name] > 1
        labels[person] = f"{name} ({person.id})" if is_shared else name
    return labels


def _identity(person: Person) -> tuple[str, str]:
    """Return a key that tells people apart: their id or, without one, their name."""
    return (person.id, "") if person.id else ("", tidy(person.name))
