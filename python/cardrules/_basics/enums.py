"""The fixed vocabularies: ranks, suits and reasons for a refusal."""

from enum import Enum, StrEnum


class Rank(Enum):
    """A card's rank. Ranks have no order of their own: each game has a `sort_key`."""

    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    LITTLE_JOKER = "LJ"
    BIG_JOKER = "BJ"

    # Members are singletons, and Enum's own hash is a slow Python call.
    __hash__ = object.__hash__

    def __str__(self) -> str:
        return self._value_

    def __repr__(self) -> str:
        return f"Rank.{self._name_}"


class Suit(StrEnum):
    """A suit, equal to its letter."""

    CLUBS = "c"
    DIAMONDS = "d"
    HEARTS = "h"
    SPADES = "s"

    def __repr__(self) -> str:
        return f"Suit.{self._name_}"


class Reason(StrEnum):
    """Why a move is refused. Where several apply, the first here is given. The list may grow."""

    STALE_VERSION = "stale_version"
    GAME_OVER = "game_over"
    NOT_YOUR_TURN = "not_your_turn"
    UNREADABLE_MOVE = "unreadable_move"
    WRONG_PHASE = "wrong_phase"
    INVALID_MOVE = "invalid_move"
    NO_CARD = "no_card"
    INVALID_CARD = "invalid_card"
    DUPLICATE_CARD = "duplicate_card"
    TRICK_COMPLETE = "trick_complete"
    SEAT_ALREADY_PLAYED = "seat_already_played"
    NOT_IN_HAND = "not_in_hand"
    NOT_ON_TABLE = "not_on_table"
    MUST_FOLLOW_SUIT = "must_follow_suit"
    MUST_CAPTURE = "must_capture"
    INVALID_CAPTURE = "invalid_capture"
    MUST_LEAD = "must_lead"
    INVALID_PATTERN = "invalid_pattern"
    DOES_NOT_BEAT = "does_not_beat"
    AMBIGUOUS_PATTERN = "ambiguous_pattern"
    BID_TOO_LOW = "bid_too_low"
    MUST_BID = "must_bid"
