//! What every refusal of a move gives, and the refusals about cards in any game.

use cardrules_cards::text::ReadError;
use cardrules_cards::{CardSet, Face};

use crate::sentence::Sentence;
use crate::unreadable::why_unreadable;

/// Why a move is refused, as data. Each game has its own type of refusal.
pub trait Refusal {
    /// The stable word that programs test.
    fn reason(&self) -> Reason;

    /// What to tell the player, with the cards at fault.
    fn sentence(&self) -> Sentence;
}

/// The reasons that rule checks give. Where several apply, the first here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    NoCard,
    InvalidCard,
    DuplicateCard,
    TrickComplete,
    SeatAlreadyPlayed,
    NotInHand,
    NotOnTable,
    MustFollowSuit,
    MustCapture,
    InvalidCapture,
    InvalidPattern,
    DoesNotBeat,
    AmbiguousPattern,
}

impl Reason {
    /// The value of this member of Python's `Reason`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NoCard => "no_card",
            Self::InvalidCard => "invalid_card",
            Self::DuplicateCard => "duplicate_card",
            Self::TrickComplete => "trick_complete",
            Self::SeatAlreadyPlayed => "seat_already_played",
            Self::NotInHand => "not_in_hand",
            Self::NotOnTable => "not_on_table",
            Self::MustFollowSuit => "must_follow_suit",
            Self::MustCapture => "must_capture",
            Self::InvalidCapture => "invalid_capture",
            Self::InvalidPattern => "invalid_pattern",
            Self::DoesNotBeat => "does_not_beat",
            Self::AmbiguousPattern => "ambiguous_pattern",
        }
    }

    /// Every reason, in the order declared.
    pub const ALL: [Self; 13] = [
        Self::NoCard,
        Self::InvalidCard,
        Self::DuplicateCard,
        Self::TrickComplete,
        Self::SeatAlreadyPlayed,
        Self::NotInHand,
        Self::NotOnTable,
        Self::MustFollowSuit,
        Self::MustCapture,
        Self::InvalidCapture,
        Self::InvalidPattern,
        Self::DoesNotBeat,
        Self::AmbiguousPattern,
    ];
}

/// A fault in the cards that a move names, whatever the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardRefusal {
    NoCard,
    Unreadable(Box<ReadError>),
    /// More than one, where a move is one card.
    Several(CardSet),
    NamedTwice(Face),
    NotInHand(CardSet),
}

impl Refusal for CardRefusal {
    fn reason(&self) -> Reason {
        match self {
            Self::NoCard => Reason::NoCard,
            Self::Unreadable(error) if matches!(**error, ReadError::Thrice(_)) => {
                Reason::DuplicateCard
            }
            Self::Unreadable(_) | Self::Several(_) => Reason::InvalidCard,
            Self::NamedTwice(_) => Reason::DuplicateCard,
            Self::NotInHand(_) => Reason::NotInHand,
        }
    }

    fn sentence(&self) -> Sentence {
        match *self {
            Self::NoCard => Sentence::new("no_card"),
            Self::Unreadable(ref error) => why_unreadable(error),
            Self::Several(cards) => Sentence::new("invalid_card.several").with("cards", cards),
            Self::NamedTwice(card) => Sentence::new("duplicate_card").with("card", card),
            Self::NotInHand(cards) => {
                let key = if cards.len() == 1 { "not_in_hand" } else { "not_in_hand.several" };
                Sentence::new(key).with("cards", cards)
            }
        }
    }
}

impl From<ReadError> for CardRefusal {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Twice(card) => Self::NamedTwice(card),
            other => Self::Unreadable(Box::new(other)),
        }
    }
}
