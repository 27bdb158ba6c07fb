"""Seeded choices that depend on neither Python's version nor the package under test."""

import hashlib

RANKS = "3456789TJQKA2"
FACES = [rank + suit for suit in "cdhs" for rank in RANKS]
JOKERS = ["LJ", "BJ"]

# Knuth's 64-bit linear congruential generator, of which only the high half is used.
MULTIPLIER = 6364136223846793005
INCREMENT = 1442695040888963407


class Chooser:
    """It has `shuffle`, so it also serves as a caller's own shuffler."""

    def __init__(self, *labels):
        seed = hashlib.sha256(" ".join(map(str, labels)).encode()).digest()
        self.state = int.from_bytes(seed[:8], "little")

    def below(self, bound):
        self.state = (self.state * MULTIPLIER + INCREMENT) % 2**64
        return (self.state >> 32) * bound >> 32

    def between(self, least, most):
        return least + self.below(most - least + 1)

    def one_in(self, count):
        return self.below(count) == 0

    def pick(self, items):
        return items[self.below(len(items))]

    def shuffle(self, items):
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def shuffled(self, items):
        order = list(items)
        self.shuffle(order)
        return order

    def some(self, items, least, most):
        return self.shuffled(items)[: self.between(least, most)]
