"""Which secret a seed stands for. Unlike `random`, this is the same in every Python."""

import hashlib
import math
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

from wordlekit.core.errors import InputError, counted
from wordlekit.core.lexicon import Lexicon


class _WeightedDraw:
    """A lottery with numbered tickets: an answer of twice the weight holds twice as many.

    Seed s draws ticket s * stride modulo the number of tickets, so close seeds draw far apart.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self.words = sorted(lexicon.drawn, key=scramble)
        weights = [lexicon.weights[word] for word in self.words]
        unit = math.gcd(*weights)
        totals = list(accumulate((weight // unit for weight in weights), initial=0))
        self.first_ticket = totals[:-1]  # of each word
        self.tickets = totals[-1]
        # A stride coprime to the number of tickets reaches them all, and `seed_for` can invert it.
        self.stride = self.tickets * 618 // 1000  # the golden ratio spreads the seeds evenly
        while math.gcd(self.stride, self.tickets) != 1:
            self.stride += 1

    def place(self, seed: int) -> int:
        """Return the index in `words` of the word that `seed` draws."""
        return bisect_right(self.first_ticket, seed * self.stride % self.tickets) - 1


_weighted_draw = lru_cache(maxsize=4)(_WeightedDraw)


def draw_secrets(lexicon: Lexicon, seed: int, boards: int = 1) -> tuple[str, ...]:
    """Draw a different answer for each board. A word's chance is in proportion to its weight.

    >>> [draw_secrets(Lexicon({"cat": 1, "dog": 0}), seed) for seed in (1, 2)]
    [('cat',), ('cat',)]
    """
    draw = _weighted_draw(lexicon)
    if len(draw.words) < boards:
        raise InputError(
            f"{boards} boards need {boards} answers, and the list has "
            f"{counted(len(draw.words), 'answer')}. Use fewer boards or a longer list."
        )
    places = [draw.place(seed)]
    while len(places) < boards:
        place = draw.place(scramble(seed, len(places)))
        while place in places:
            place = (place + 1) % len(draw.words)
        places.append(place)
    secrets = [draw.words[place] for place in places]
    # Unfit words keep their tickets, so that listing one changes no other seed's word.
    for board, secret in enumerate(secrets):
        if secret in lexicon.unfit:
            start = draw.place(scramble(seed, "again", board))
            others = draw.words[start:] + draw.words[:start]
            spare = (word for word in others if word not in lexicon.unfit and word not in secrets)
            secrets[board] = next(spare, secret)
    return tuple(secrets)


def seed_for(lexicon: Lexicon, secret: str) -> int | None:
    """Return a seed that draws `secret` on one board, or None if it cannot be drawn.

    >>> pets = Lexicon(["cat", "dog"])
    >>> draw_secrets(pets, seed_for(pets, "dog"))
    ('dog',)
    """
    draw = _weighted_draw(lexicon)
    if secret not in lexicon.answers:
        return None
    ticket = draw.first_ticket[draw.words.index(secret)]
    return ticket * pow(draw.stride, -1, draw.tickets) % draw.tickets


def scramble(*values: object) -> int:
    """Return a well-mixed 64-bit number that depends on `values` alone.

    >>> scramble("cat", 1) == scramble("cat", 1) != scramble("cat", 2)
    True
    """
    text = " ".join(map(str, values))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest())
