//! Hokm: which cards may be played, and who wins a trick.

mod order;
mod position;
mod score;
mod seating;
mod seen;
mod table;

use arrayvec::ArrayVec;
pub use order::for_each_in_order;
pub use position::Position;
pub use score::{Score, Tricks};
pub use seating::Seating;
pub use seen::{History, PastPlay, Seen};
pub use table::{OpenTrick, Outcome, Table};

use crate::refusal::{Refusal, single_card};
use cardrules_cards::{Card, CardSet, Face, Suit};

pub const NAME: &str = "Hokm";

/// Seats and their cards, in the order played.
pub type Trick = ArrayVec<(u8, Face), 4>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trump {
    Suit(Suit),
    /// No trump; A K ... 2.
    Saras,
    /// No trump; 2 3 ... K A.
    Naras,
    /// No trump; A 2 3 ... K.
    Taknaras,
}

impl Trump {
    pub const CALLS: [(&str, Self); 3] =
        [("saras", Self::Saras), ("naras", Self::Naras), ("taknaras", Self::Taknaras)];

    /// A card's place in its own suit, from 0 for the weakest to 12.
    #[inline]
    pub fn strength(self, card: Face) -> u8 {
        let rank = card.rank().index() as u8;
        let ace_high = if rank == 0 { 12 } else { rank - 1 };
        match self {
            Self::Suit(_) | Self::Saras => ace_high,
            Self::Naras => 12 - ace_high,
            Self::Taknaras => 12 - rank,
        }
    }

    #[inline]
    pub fn cards(self) -> CardSet {
        match self {
            Self::Suit(suit) => CardSet::suit(suit),
            _ => CardSet::EMPTY,
        }
    }

    /// Whether `card` takes the trick from `best`, which is winning it so far.
    #[inline]
    pub fn beats(self, card: Face, best: Face) -> bool {
        if card.suit() == best.suit() {
            self.strength(card) > self.strength(best)
        } else {
            self.cards().contains(card)
        }
    }
}

#[inline]
pub fn legal_cards(hand: CardSet, lead: Option<Suit>) -> CardSet {
    let following = lead.map_or(CardSet::EMPTY, |suit| hand & CardSet::suit(suit));
    if following.is_empty() { hand } else { following }
}

#[inline]
pub fn lead_suit(trick: &[(u8, Face)]) -> Option<Suit> {
    trick.first().and_then(|(_, card)| card.suit())
}

/// The seat and card that lead the trick so far.
#[inline]
pub fn trick_winner(trick: &[(u8, Face)], trump: Trump) -> Option<(u8, Face)> {
    trick.iter().copied().reduce(|best, next| if trump.beats(next.1, best.1) { next } else { best })
}

/// The cards that `seat` may add to `trick`, or why it may add none.
#[inline]
pub fn playable(
    hand: CardSet,
    trick: &[(u8, Face)],
    seat: Option<u8>,
    players: usize,
) -> Result<CardSet, Refusal> {
    if trick.len() >= players {
        return Err(Refusal::TrickComplete);
    }
    if let Some(seat) = seat.filter(|&seat| trick.iter().any(|turn| turn.0 == seat)) {
        return Err(Refusal::SeatAlreadyPlayed(seat));
    }
    Ok(legal_cards(hand, lead_suit(trick)))
}

/// The place in `hand` of the card that `named` plays, given what `playable` found.
#[inline]
pub fn check_play(
    hand: &[Card],
    named: &[Card],
    playable: Result<CardSet, Refusal>,
    lead: Option<Suit>,
) -> Result<usize, Refusal> {
    let card = single_card(named, NAME)?;
    let playable = playable?;
    let place = hand.iter().position(|&held| card.names(held));
    let place = place.ok_or(Refusal::NotInHand(CardSet::of(card.face)))?;
    match lead {
        Some(lead) if !playable.contains(card.face) => {
            Err(Refusal::MustFollowSuit { card: card.face, lead })
        }
        _ => Ok(place),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use cardrules_cards::text::scan_one;

    #[test]
    fn each_call_has_its_own_winner() {
        let cards = ["Kh", "Ah", "2h", "3c"].map(|text| scan_one(text).unwrap().face().unwrap());
        let trick: Trick = (0..).zip(cards).collect();
        let winner = |trump, from: usize| trick_winner(&trick[from..], trump).unwrap().0;
        assert_eq!(winner(Trump::Suit(Suit::CLUBS), 0), 3);
        assert_eq!(winner(Trump::Suit(Suit::DIAMONDS), 0), 1);
        assert_eq!(winner(Trump::Saras, 0), 1);
        assert_eq!(winner(Trump::Naras, 0), 2);
        assert_eq!(winner(Trump::Taknaras, 0), 1);
        assert_eq!(winner(Trump::Taknaras, 2), 2);
    }
}
