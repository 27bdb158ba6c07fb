"""The sentences of Joker: its refusals, events, results and table."""

JOKER = {
    "joker.unreadable_draw": "That is not a move: write one such as draw 0.",
    "joker.no_such_position": "Draw a position from 0 to {last}.",
    "event.card_drawn": "Seat {seat} drew {card} from Seat {source}.",
    "event.card_drawn.hidden": "Seat {seat} drew a card from Seat {source}.",
    "event.pair_discarded": "Seat {seat} discarded the pair {cards}.",
    "event.went_out": "Seat {seat} went out.",
    "joker.result": "Seat {seat} ended with the joker.",
    "joker.result.left_out": "Seat {seat} ended with the odd card. {odd} was left out.",
    "joker.table.by_color": (
        "{gone} of {all} pairs by color are gone. The draw is from Seat {seat}."
    ),
    "joker.table.by_rank": "{gone} of {all} pairs by rank are gone. The draw is from Seat {seat}.",
}
