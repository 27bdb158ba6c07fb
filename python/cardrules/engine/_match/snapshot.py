"""Takes one seat's view of a round."""

from typing import cast

from .._contract.listing import LaterMoves, Offered
from .._contract.moves import MoveT
from .._contract.options import RulesT
from .._contract.round import Round
from .._contract.view import CommonFields, ResultT, View, put_off_moves
from .timeline import Stop


def take_view(
    round: Round[RulesT, MoveT, ResultT],
    seat: int | None,
    game: str,
    version: int,
    legal_moves: Offered[MoveT],
    stop: Stop | None = None,
) -> View[RulesT, MoveT]:
    """`legal_moves` are those of the seat to move. A round with no such seat ended its match."""
    start, to_move, hands = round.start, round.to_move, round.hands
    is_over = to_move is None
    scores = round.scores() if is_over else start.scores
    own_moves = legal_moves if seat == to_move else ()
    common: CommonFields[RulesT, MoveT, ResultT] = {
        "game": game,
        "seat": seat,
        "phase": "over" if is_over else round.phase,
        "version": version,
        "to_move": to_move,
        "hand": () if seat is None else hands[seat],
        "hand_sizes": tuple(map(len, hands)),
        "legal_moves": () if isinstance(own_moves, LaterMoves) else own_moves,
        "scores": scores,
        "winners": round.winners(scores) if is_over else (),
        "round": start.round,
        "first": round.first,
        "last_round": round.result or start.last_round,
        "rules": round.rules,
        "history": round.history(seat),
    }
    if stop is not None:
        common["phase"], common["to_move"] = "over", None
        common["winners"], common["resigned"] = stop.winners, stop.resigned
        if stop.settlement is not None:
            common["scores"] = round._scores_with(stop.settlement)
            common["last_round"] = cast(ResultT, stop.settlement)
    view = round.view(seat, common)
    if isinstance(own_moves, LaterMoves):
        put_off_moves(view, own_moves)
    return view
