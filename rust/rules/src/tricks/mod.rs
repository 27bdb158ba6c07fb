//! A trick in any game: which cards may follow, and who wins it.

mod check;
mod open;
mod order;
mod refusal;
mod trump;

use arrayvec::ArrayVec;
use cardrules_cards::{CardSet, Face, Suit};

pub use check::{check_play, playable};
pub use open::{OpenTrick, Outcome};
pub use order::for_each_in_order;
pub use refusal::TrickRefusal;
pub use trump::Trump;

pub const MOST_PLAYERS: usize = 4;

/// A card in a trick, and who played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: u8,
    pub card: Face,
}

/// The turns of a trick, in the order played.
pub type Trick = ArrayVec<Turn, MOST_PLAYERS>;

/// The position of a game whose moves are single cards, played to tricks.
pub trait TrickPosition: crate::Position<Move = Face, Outcome = Outcome> {
    /// The game's name in messages.
    const NAME: &str;

    fn hand_to_move(&self) -> CardSet;

    /// The suit to follow, if a card has been led.
    fn lead(&self) -> Option<Suit>;
}

/// A hand must follow the suit that was led if it can.
#[inline]
pub fn legal_cards(hand: CardSet, lead: Option<Suit>) -> CardSet {
    let following = lead.map_or(CardSet::EMPTY, |suit| hand & CardSet::suit(suit));
    if following.is_empty() { hand } else { following }
}

#[inline]
pub fn lead_suit(trick: &[Turn]) -> Option<Suit> {
    trick.first().and_then(|turn| turn.card.suit())
}

/// The turn that is winning the trick so far.
#[inline]
pub fn trick_winner(trick: &[Turn], trump: Trump) -> Option<Turn> {
    trick
        .iter()
        .copied()
        .reduce(|best, next| if trump.beats(next.card, best.card) { next } else { best })
}

#[cfg(test)]
mod tests {
    use super::*;
    use cardrules_cards::text::scan_one;

    #[test]
    fn each_call_has_its_own_winner() {
        let cards = ["Kh", "Ah", "2h", "3c"].map(|text| scan_one(text).unwrap().face().unwrap());
        let trick: Trick = (0..).zip(cards).map(|(seat, card)| Turn { seat, card }).collect();
        let winner = |trump, from: usize| trick_winner(&trick[from..], trump).unwrap().seat;
        assert_eq!(winner(Trump::Suit(Suit::CLUBS), 0), 3);
        assert_eq!(winner(Trump::Suit(Suit::DIAMONDS), 0), 1);
        assert_eq!(winner(Trump::Saras, 0), 1);
        assert_eq!(winner(Trump::Naras, 0), 2);
        assert_eq!(winner(Trump::Taknaras, 0), 1);
        assert_eq!(winner(Trump::Taknaras, 2), 2);
    }
}
