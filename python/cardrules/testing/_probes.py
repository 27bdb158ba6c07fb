"""Text to try as moves, for a game of which nothing is known."""

from .._basics.deck import DeckDefinition
from ._playing import play_on
from ._trial import Promise, Table, Trial

_PLAIN_CARDS = [str(card) for card in DeckDefinition.standard(jokers=2).cards]
PROBES_FOR_A_SWAP = 20
"""How many are tried on two games that a seat must not tell apart."""
_MOVES_WATCHED = 60
_TEXTS_OF_A_KIND = 16


def probe_texts(table: Table) -> list[str]:
    """Every card, some moves of each kind that a match lists, and near misses of those."""
    [seed] = table.seeds("probes", 1)
    trial = Trial(table, seed)
    by_kind: dict[str, set[str]] = {}
    with trial.keeping(Promise.LISTED):
        for _ in range(_MOVES_WATCHED):
            for move in trial.game.legal_moves():
                by_kind.setdefault(move.kind, set()).add(str(move))
            play_on(trial.game, 1, trial.rng.getrandbits(32))
    texts = _PLAIN_CARDS.copy()
    for kind, seen in by_kind.items():
        texts += trial.rng.sample(sorted(seen), min(len(seen), _TEXTS_OF_A_KIND))
        texts += [kind, *(f"{kind} {ending}" for ending in ("-1", "0", "99", "x"))]
        first, last = min(seen), max(seen)
        texts += [first[:1], last[:-1], f"{first} {last}"]
    return list(dict.fromkeys(texts))
