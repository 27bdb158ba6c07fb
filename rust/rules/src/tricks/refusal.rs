//! Why a card is refused in a trick.

use cardrules_cards::{Face, Suit};

use crate::refusal::{CardRefusal, Reason, Refusal};
use crate::sentence::Sentence;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TrickRefusal {
    Cards(CardRefusal),
    TrickComplete,
    SeatAlreadyPlayed(u8),
    MustFollowSuit { card: Face, lead: Suit },
}

impl Refusal for TrickRefusal {
    fn reason(&self) -> Reason {
        match self {
            Self::Cards(refusal) => refusal.reason(),
            Self::TrickComplete => Reason::TrickComplete,
            Self::SeatAlreadyPlayed(_) => Reason::SeatAlreadyPlayed,
            Self::MustFollowSuit { .. } => Reason::MustFollowSuit,
        }
    }

    fn sentence(&self) -> Sentence {
        match *self {
            Self::Cards(ref refusal) => refusal.sentence(),
            Self::TrickComplete => Sentence::new("trick_complete"),
            Self::SeatAlreadyPlayed(seat) => {
                Sentence::new("seat_already_played").with("seat", usize::from(seat))
            }
            Self::MustFollowSuit { card, lead } => {
                Sentence::new("must_follow_suit").with("card", card).with("suit", lead)
            }
        }
    }
}

impl From<CardRefusal> for TrickRefusal {
    #[inline]
    fn from(refusal: CardRefusal) -> Self {
        Self::Cards(refusal)
    }
}
