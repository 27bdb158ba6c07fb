//! A trick of Hokm: which cards may follow, and who wins it.

use arrayvec::ArrayVec;
use cardrules_cards::{CardSet, Face, Suit};

use super::trump::Trump;

/// Seats and their cards, in the order played.
pub type Trick = ArrayVec<(u8, Face), 4>;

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
