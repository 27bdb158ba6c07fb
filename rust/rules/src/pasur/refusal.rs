//! Why a capture is refused in Pasur.

use cardrules_cards::{CardSet, Face, Rank};

use super::capture::wanted_by;
use crate::refusal::{CardRefusal, Reason, Refusal};
use crate::sentence::Sentence;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PasurRefusal {
    Cards(CardRefusal),
    /// The card played is one of the table's.
    AlreadyOnTable(Face),
    NotOnTable(CardSet),
    MustCapture(Face),
    InvalidCapture {
        card: Face,
        selection: CardSet,
    },
}

impl Refusal for PasurRefusal {
    fn reason(&self) -> Reason {
        match self {
            Self::Cards(refusal) => refusal.reason(),
            Self::AlreadyOnTable(_) => Reason::DuplicateCard,
            Self::NotOnTable(_) => Reason::NotOnTable,
            Self::MustCapture(_) => Reason::MustCapture,
            Self::InvalidCapture { .. } => Reason::InvalidCapture,
        }
    }

    fn sentence(&self) -> Sentence {
        match *self {
            Self::Cards(ref refusal) => refusal.sentence(),
            Self::AlreadyOnTable(card) => {
                Sentence::new("duplicate_card.on_table").with("card", card)
            }
            Self::NotOnTable(cards) => {
                let key = if cards.len() == 1 { "not_on_table" } else { "not_on_table.several" };
                Sentence::new(key).with("cards", cards)
            }
            Self::MustCapture(card) => Sentence::new("must_capture").with("card", card),
            Self::InvalidCapture { card, selection } => {
                what_it_takes(card.rank()).with("card", card).with("cards", selection)
            }
        }
    }
}

/// The sentence that says what a card of this rank does capture.
fn what_it_takes(rank: Rank) -> Sentence {
    match rank {
        Rank::JACK => Sentence::new("invalid_capture.jack"),
        Rank::QUEEN => Sentence::new("invalid_capture.queen"),
        Rank::KING => Sentence::new("invalid_capture.king"),
        numeral => Sentence::new("invalid_capture.numeral").with("total", wanted_by(numeral)),
    }
}

impl From<CardRefusal> for PasurRefusal {
    #[inline]
    fn from(refusal: CardRefusal) -> Self {
        Self::Cards(refusal)
    }
}
