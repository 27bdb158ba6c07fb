"""`Pledge`: a server's commitment to a match's chance. docs/fair-deals.md has the derivation."""

import hashlib
import re
import secrets
from collections.abc import Iterable, Mapping, Set
from itertools import islice

_SECRET_BYTES = 32
_LENGTH_BYTES = 8
_MOST_WORDS = 64
_HEX_DIGEST = re.compile(r"[0-9a-fA-F]{64}")


def read_hex(given: object, name: str) -> bytes:
    """The 32 bytes of a secret or a commitment. An error never repeats what was given."""
    if not isinstance(given, str):
        raise TypeError(f"a {name} must be text, not {type(given).__name__}")
    digits = str.strip(given)
    if not _HEX_DIGEST.fullmatch(digits):
        raise ValueError(f"a {name} must be 64 hex digits")
    return bytes.fromhex(digits)


class Pledge:
    """A secret that a server commits to before a match, and gives out after it.

    `Pledge()` draws a fresh one, and `Pledge(secret)` restores one. It serves one match.

    >>> pledge = Pledge()
    >>> game = new_game("hokm", seed=pledge.seed(["north", "east", "south", "west"]))
    """

    def __init__(self, secret: str | None = None) -> None:
        fresh = secret is None
        self._secret = secrets.token_bytes(_SECRET_BYTES) if fresh else read_hex(secret, "secret")

    @property
    def secret(self) -> str:
        """64 hex digits. Keep them until the match is over."""
        return self._secret.hex()

    @property
    def commitment(self) -> str:
        """SHA-256 of the secret's bytes, in hex. Publish it before the players give their words."""
        return hashlib.sha256(self._secret).hexdigest()

    def seed(self, words: Iterable[str]) -> bytes:
        """The match's seed, from the secret and a text for each seat, in seat order."""
        digest = hashlib.sha256(b"cardrules:pledge:" + self._secret)
        for word in read_words(words):
            encoded = str.encode(word, "utf-8", "surrogatepass")
            digest.update(len(encoded).to_bytes(_LENGTH_BYTES, "big") + encoded)
        return digest.digest()

    def __repr__(self) -> str:
        return f"<Pledge with the commitment {self.commitment}>"


def read_words(given: object) -> list[str]:
    if isinstance(given, str | bytes | Mapping | Set) or not isinstance(given, Iterable):
        raise TypeError(
            f"words must be a list with a text for each seat, not {type(given).__name__}"
        )
    words = list(islice(given, _MOST_WORDS + 1))
    if len(words) > _MOST_WORDS:
        raise ValueError("words must have one text for each seat, and no table has so many")
    for word in words:
        if not isinstance(word, str):
            raise TypeError(f"each seat's word must be text, not {type(word).__name__}")
    return words
