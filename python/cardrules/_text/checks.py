"""The sentences of the rule checks, by the keys that the Rust refusals give."""

CHECKS: dict[str, str] = {
    # Any game.
    "legal": "{move} is legal.",
    "legal.held": "The hand holds {cards}.",
    "verbatim": "{message}",
    "no_card": "No card was chosen.",
    "invalid_card.too_long": "Card text is limited to 4,096 characters.",
    "invalid_card.too_many": "There are too many cards: the limit is {limit:,}.",
    "invalid_card.word": 'Cannot read "{word}". Cards are written like 7h, 10s or Kd.',
    "invalid_card.word.joker": (
        'Cannot read "{word}". If {letters} is a joker, write LJ (little) or BJ (big).'
    ),
    "invalid_card.no_suit": "{rank} needs a suit, as in {rank}h.",
    "invalid_card.some_suits": "Give a suit for every card or for none.",
    "invalid_card.some_suits.joker": (
        "Give a suit for every card or for none. "
        "If {letters} is a joker, write LJ (little) or BJ (big)."
    ),
    "invalid_card.not_one": '"{word}" is not exactly one card.',
    "invalid_card.unknown_kind": '"{word}" is not a kind of play.',
    "invalid_card.unknown_start": '"{word}" is not a rank that a play can start from.',
    "invalid_card.not_kickers": '"{word}" is not trios or a four with their kickers.',
    "invalid_card.not_a_reading": '"{word}" does not say which one play the cards stand for.',
    "invalid_card.five_of_rank": "A deck has only four cards of rank {rank}.",
    "invalid_card.joker": "{card} is a joker, and {game} has none.",
    "invalid_card.several": "Play one card, not {cards}.",
    "duplicate_card": "{card} is named twice.",
    "not_in_hand": "{cards} is not in the hand.",
    "not_in_hand.several": "{cards} are not in the hand.",
    # DouDizhu.
    "not_in_hand.ranks": "The hand holds no {cards:-}.",
    "not_in_hand.some_ranks": "The hand lacks {missing:-} to play {cards:-}.",
    "invalid_pattern": "{cards:-} is no pattern under these rules.",
    "invalid_pattern.declared": "{cards:-} is no {kind} under these rules.",
    "does_not_beat": "{cards:-} does not beat {to_beat:-}.",
    "ambiguous_pattern": '{cards:-} has several readings: add "as {kinds:" or "as }".',
    # Hokm.
    "trick_complete": "Every seat has played to this trick.",
    "seat_already_played": "Seat {seat} has already played to this trick.",
    "must_follow_suit": "{card} cannot be played while the hand can follow {suit:suit}.",
    # Pasur.
    "legal.capture": "{card} captures {cards}.",
    "legal.no_capture": "{card} captures nothing and stays on the table.",
    "duplicate_card.on_table": "{card} is already on the table.",
    "not_on_table": "{cards} is not on the table.",
    "not_on_table.several": "{cards} are not on the table.",
    "must_capture": "{card} can capture, so it must.",
    "invalid_capture.jack": "{card} cannot capture {cards}: a jack takes all numerals and jacks.",
    "invalid_capture.queen": "{card} cannot capture {cards}: a queen takes one queen.",
    "invalid_capture.king": "{card} cannot capture {cards}: a king takes one king.",
    "invalid_capture.numeral": (
        "{card} cannot capture {cards}: it takes numerals that add up to {total}."
    ),
}
