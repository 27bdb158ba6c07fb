"""The sentences of Hokm: its refusals, events, results and table."""

HOKM = {
    "hokm.redeal.not_played": "This table plays without redeals.",
    "hokm.redeal.honour": "A redeal needs five cards with no ace, king, queen or jack.",
    "hokm.redeal.too_many": "The cards have been dealt again twice, so trump must be named.",
    "hokm.discard_count": "Discard {wanted} cards, not {given}.",
    "observed.suit_was_void": "Seat {seat} has already failed to follow that suit.",
    "observed.no_deal_fits": "No deal of the unseen cards fits the suits that were not followed.",
    "event.hakem_drawn": "Turned up: {cards}. Seat {seat} got the first ace, and is Hakem.",
    "event.redeal_called": "Seat {seat} showed {cards} and asked for a redeal.",
    "event.card_offered": "Seat {seat} turned up {card}.",
    "event.card_offered.hidden": "Seat {seat} turned up a card.",
    "event.stock_drawn": "Seat {seat} took {taken} and discarded {discarded}.",
    "event.stock_drawn.hidden": "Seat {seat} took a card.",
    "event.trick_won": "Seat {seat} won the trick.",
    "hokm.result.win_for_hakem": "Tricks {tricks:-}: a win for the Hakem.",
    "hokm.result.win_against_hakem": "Tricks {tricks:-}: a win against the Hakem.",
    "hokm.result.bam_for_hakem": "Tricks {tricks:-}: a bam for the Hakem.",
    "hokm.result.bam_against_hakem": "Tricks {tricks:-}: a bam against the Hakem.",
    "hokm.result.kot_for_hakem": "Tricks {tricks:-}: a kot for the Hakem.",
    "hokm.result.kot_against_hakem": "Tricks {tricks:-}: a kot against the Hakem.",
    "hokm.table.seats": "Hakem: Seat {seat}. Trump: {trump:suit}. Tricks {tricks:-}.",
    "hokm.table.teams": (
        "Hakem: Seat {seat}. Trump: {trump:suit}. Tricks {tricks:-} (seats 0 and 2 first)."
    ),
    "hokm.table.no_trump_yet": "not named",
    "hokm.table.offered": "Top of the stock: {card} ({count} cards)",
    "hokm.table.trick": "Trick: {cards:, }",
    "hokm.table.card": "{card} (Seat {seat})",
}
