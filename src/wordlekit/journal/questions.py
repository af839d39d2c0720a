"""What the journal asks when it cannot place a game by the evidence alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from wordlekit.core.errors import InputError, quoted
from wordlekit.real.answers import is_real_word
from wordlekit.real.calendar import read_puzzle
from wordlekit.real.evidence import Evidence

YES = "Yes"


class Topic(Enum):
    """What a question is about."""

    DOUBT = auto()  # whether an inferred result is right
    DAY = auto()
    ANSWER = auto()
    REPLACE = auto()  # whether the game replaces what is saved for its day


_PROMPTS = {
    Topic.DOUBT: "Is it right as it is?",
    Topic.DAY: "Which day is it from?",
    Topic.ANSWER: "What was the answer?",
    Topic.REPLACE: "Replace it with this one?",
}
_WAYS_OUT = {
    Topic.DOUBT: "If it is right as it is, add `yes`.",
    Topic.DAY: "Name its day with `today` or `puzzle`.",
    Topic.ANSWER: "Give `answer`.",
    Topic.REPLACE: "To replace it, add `replace`.",
}


@dataclass(frozen=True)
class Question:
    """Something that only the user can say about a game.

    Each reply is new evidence, with which the front end tries to place the game again.
    """

    topic: Topic
    problem: str  # in whole sentences
    evidence: Evidence  # that led to the question
    choices: Mapping[str, Evidence] = field(default_factory=dict)  # the likeliest first
    inference: Evidence | None = None  # the journal's own best guess, which `yes` accepts
    days: Sequence[int] = ()  # every puzzle that the game may be of, the earliest first

    @property
    def text(self) -> str:
        """The problem, and the question that it leads to."""
        return f"{self.problem} {self.prompt}"

    @property
    def prompt(self) -> str:
        """The question alone."""
        return _PROMPTS[self.topic]

    @property
    def takes_yes_or_no(self) -> bool:
        """Whether the only choice is to agree."""
        return YES in self.choices

    def reply(self, text: str) -> Evidence:
        """Return the evidence that a choice, or a typed day or answer, gives."""
        if text in self.choices:
            return self.choices[text]
        if text and self.topic is Topic.DAY:
            return replace(self.evidence, puzzle=read_puzzle(text))
        if text and self.topic is Topic.ANSWER:
            if not is_real_word(text.lower()):
                raise InputError(f"{quoted(text)} cannot be an answer. Give five letters.")
            return replace(self.evidence, answer=text.lower())
        raise self.refusal()

    def refusal(self) -> InputError:
        """Return the error for a script, which cannot be asked. It names the option to add."""
        return InputError(f"{self.problem} {_WAYS_OUT[self.topic]}")
