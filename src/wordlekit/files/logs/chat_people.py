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
    """Gives each person one label, which no other person has."""

    def __init__(
        self, seen: Collection[Person], players: set[Person], options: ReadOptions
    ) -> None:
        """Label the people `seen`, who are in order of time, so that a new name replaces the old.

        `players` are those with a result. The user's names are matched against theirs.
        """
        latest = {_key(person): tidy(person.name) for person in seen if tidy(person.name)}
        bearers = Counter(latest.values())
        own_labels = {}
        for person in seen:
            name = latest.get(_key(person), person.id)
            is_shared = person.id and bearers[name] > 1
            own_labels[person] = f"{name} ({person.id})" if is_shared else name
        self.names = {own_labels.get(player, player.name) for player in players}
        self._options = replace(options, people=respell(options.people, self.names))
        self.labels = {person: self._owner(label) for person, label in own_labels.items()}
        self._called: dict[str, set[str]] = defaultdict(set)
        for person, label in self.labels.items():
            for called in person:
                self._called[tidy(called)].add(label)

    def meant_by(self, name: str, mentions: Iterable[Person]) -> set[str]:
        """The labels of those whom "@name" may mean, in a message with these `mentions`."""
        listed = {self.labels[person] for person in mentions if name in map(tidy, person)}
        if not listed and name not in self._options.people and name in self._called:
            return self._called[name]
        return listed or {self._owner(name)}

    def ask_about_doubles(self, authors: set[str], mentioned: set[str]) -> None:
        """Discord's text names an author by user name, but a mention by nickname.

        So a name that is only ever mentioned may be that of an author who never is.
        """
        given = self._options.people
        strangers = sorted(mentioned - {*self.labels.values(), *given, *given.values()})
        unmentioned = sorted(a for a in authors - mentioned if given.get(a) != a)
        if not strangers or not unmentioned:
            return
        name = get_close_matches(unmentioned[0], strangers, 1, cutoff=0)[0]
        others = get_close_matches(name, unmentioned, _MOST_OFFERED, cutoff=0)
        owners = {other: other for other in others} | {"Someone else": name}
        same, apart = (f"`person='{printable(name)}={printable(o)}'`" for o in (others[0], name))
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
        """Whose name the user says it is. They may say that A is B, and that B is C."""
        chain = [name]
        while (owner := self._options.people.get(chain[-1], chain[-1])) not in chain:
            chain.append(owner)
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
    """WhatsApp wraps a telephone number in invisible marks, and puts ~ before a stranger."""
    visible = _DIRECTION_MARKS.sub("", unicodedata.normalize("NFC", name))
    return " ".join(visible.split()).removeprefix("~ ")


def _key(person: Person) -> tuple[str, str]:
    return (person.id, "") if person.id else ("", tidy(person.name))
