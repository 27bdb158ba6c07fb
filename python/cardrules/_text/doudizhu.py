"""The sentences of DouDizhu: its refusals, events, results and table."""

DOUDIZHU = {
    "must_lead": "The seat that leads may not pass.",
    "bid_too_low": "A bid must be higher than {stake}.",
    "doudizhu.unreadable_bid": "Write a bid as in bid 2.",
    "observed.cards_used_up": "Too few such cards are left for seat {seat} to hold.",
    "observed.hand_too_small": "Seat {seat} has too few cards for that.",
    "event.cards_played": "Seat {seat} played {cards}.",
    "event.landlord_chosen": "Seat {seat} became landlord at stake {stake} with {kitty}.",
    "doudizhu.result.nobody_bid": "Nobody bid in ten deals.",
    "doudizhu.result.landlord": "The landlord won. Stake {stake}: {steps:, }.",
    "doudizhu.result.peasants": "The peasants won. Stake {stake}: {steps:, }.",
    "doudizhu.factor.bid": "bid {bid}",
    "doudizhu.factor.bomb": "x{factor} for a bomb",
    "doudizhu.factor.spring": "x{factor} for a spring",
    "doudizhu.factor.anti_spring": "x{factor} for an anti-spring",
    "doudizhu.table.no_bid": "No bid yet.",
    "doudizhu.table.bid": "Stake {stake}, by Seat {seat}.",
    "doudizhu.table.landlord": "Landlord: Seat {seat}. Stake {stake}. Kitty: {kitty}",
    "doudizhu.table.lead": "A free lead.",
    "doudizhu.table.to_beat": "To beat, from Seat {seat}: {cards} ({kind})",
}
