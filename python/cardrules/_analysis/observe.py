"""A view for someone at a real table, who knows only their own cards and the public moves."""

from collections.abc import Iterable
from typing import Any

from .._basics.arguments import quote, whole
from .._basics.enums import Reason
from .._basics.errors import IllegalMove
from .._basics.types import Ranks
from .._native import make_verdict, require_ordered
from .._text import Sentence, spaced
from ..engine import Observer, Refusal, Turn
from ..engine._contract.chance import KEY_BYTES
from ..engine._contract.options import require_known_options
from ..engine._contract.round import AnyRound
from ..engine._contract.view import AnyView
from ..engine._match.dealer import Dealer
from ..engine._match.reading import GivenMove, listed_cards
from ..engine._match.setup import first_start
from ..engine._match.snapshot import take_view
from ..engine._registry import spec_of
from ..engine._spec import rules_for

_SECRET_OPTIONS = "deal", "seed", "shuffler"


def observe(
    game: str, seat: int, hand: Ranks, moves: Iterable[GivenMove | Turn[Any]] = (), **options: Any
) -> AnyView:
    """The view of `seat` after this deal's `moves`, for a bot to `choose` from or `evaluate`.

    `hand` is every card dealt to the seat so far, played ones too, in the order received.
    `options` are the game's, and the cards seen of its `kitty`, `table` or `stock`.
    DouDizhu also takes a landlord's twenty cards as `hand`, and as little of the kitty as is known.

    >>> view = observe("pasur", 1, "7h 9s Qc 2d", ["Kd"], table="Ac 3d 8s 5h")
    >>> [str(move) for move in view.legal_moves]
    ['2d x Ac 3d 5h', '2d x Ac 8s', '7h x Ac 3d', '9s', 'Qc']
    """
    spec = spec_of(game)
    if spec.observer is None:
        raise ValueError(f"there is no advice for {game}: its spec has no observer")
    for name in _SECRET_OPTIONS:
        if name in options:
            raise ValueError(f"observe takes no {name}: a seat does not know it")
    if isinstance(moves, str) or not isinstance(moves, Iterable):
        raise TypeError(f"moves must be a list of moves, not {type(moves).__name__}")
    require_ordered(moves, "moves")
    keywords = spec.observer.piles + spec.observer.facts
    require_known_options(spec.options, options, own=("moves", *keywords), refused=_SECRET_OPTIONS)
    seen = {name: options.pop(name) for name in keywords if name in options}
    first, scores = options.pop("first", None), options.pop("scores", None)
    dealer = Dealer(spec.round, rules_for(spec, options), bytes(KEY_BYTES), shuffler=None)
    start = first_start(dealer, 0 if first is None else first, scores)
    seat = whole(seat, "seat", 0, dealer.rules.players - 1)
    observer = spec.observer(spec.round, dealer.rules, seat, start)
    observer.set_up({"hand": hand, **seen})
    observer.deal_again()
    observer._require_known("at the start")
    for number, move in enumerate(moves, 1):
        if error := _replay(observer, number, move):
            raise error
        observer._require_known(f"after move {number}")
    round = observer.round
    if round.to_move is None:
        raise ValueError("those moves end the deal: give only the moves of the one in play")
    legal_moves = round.legal_moves(seat) if round.to_move == seat else ()
    view: AnyView = observer.as_seen(
        take_view(round, seat, spec.name, len(round.moves), legal_moves)
    )
    return view


def _replay(observer: Observer[AnyRound], number: int, move: object) -> IllegalMove | None:
    """Makes the move, or gives the error for it, which then has no traceback into the round."""
    cards = None if isinstance(move, Turn) else listed_cards(move)
    mover, given = observer.round.to_move, move.move if isinstance(move, Turn) else move
    try:
        if mover is None:
            raise Refusal(Reason.GAME_OVER, "observed.deal_over")
        if isinstance(move, Turn) and move.seat != mover:
            raise Refusal(Reason.NOT_YOUR_TURN, "not_your_turn", seat=mover)
        observer._make(mover, observer.read(given if cards is None else cards))
    except Refusal as refusal:
        text = quote(str(given) if cards is None else spaced(cards))
        why = refusal._sentence
        details = {"number": number, "move": text, "why": str(why), "cause": why.key}
        sentence = Sentence("observed.impossible", {**why.details, **details})
        return IllegalMove(make_verdict(refusal.reason, None, sentence, ()))
    return None
