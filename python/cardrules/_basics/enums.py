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
    """The move names a version that the game is not at, as after a double click."""
    GAME_OVER = "game_over"
    """The match has ended."""
    NOT_YOUR_TURN = "not_your_turn"
    """Another seat is to move."""
    UNREADABLE_MOVE = "unreadable_move"
    """The text names no move of this game."""
    WRONG_PHASE = "wrong_phase"
    """The move belongs to another phase, such as a bid during the card play."""
    INVALID_MOVE = "invalid_move"
    """The rules do not allow the move here, and no other reason fits."""
    NO_CARD = "no_card"
    """The move needs a card, and names none."""
    INVALID_CARD = "invalid_card"
    """A card cannot be read, or is not in this game's deck."""
    DUPLICATE_CARD = "duplicate_card"
    """A card is named twice."""
    TRICK_COMPLETE = "trick_complete"
    """Every seat has already played to this trick."""
    SEAT_ALREADY_PLAYED = "seat_already_played"
    """This seat has already played to this trick."""
    NOT_IN_HAND = "not_in_hand"
    """The hand does not hold a card that the move names."""
    NOT_ON_TABLE = "not_on_table"
    """A card to be captured is not on the table."""
    MUST_FOLLOW_SUIT = "must_follow_suit"
    """The hand holds the suit that was led, and the card is of another."""
    MUST_CAPTURE = "must_capture"
    """The card can capture, so it may not be laid down."""
    INVALID_CAPTURE = "invalid_capture"
    """The card cannot capture those cards."""
    MUST_LEAD = "must_lead"
    """There is nothing to beat, so the seat may not pass."""
    INVALID_PATTERN = "invalid_pattern"
    """The cards make no play under these rules, or not the kind that was declared."""
    DOES_NOT_BEAT = "does_not_beat"
    """The play does not beat the one on the table."""
    AMBIGUOUS_PATTERN = "ambiguous_pattern"
    """The cards can be read as several kinds, and the move must say which."""
    BID_TOO_LOW = "bid_too_low"
    """The bid is no higher than the last one."""
    MUST_BID = "must_bid"
    """The hand is too strong to pass, at a table with `must_bid`."""
